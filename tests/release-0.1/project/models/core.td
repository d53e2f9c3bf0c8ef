include "schedgen.td"
include "ops.td"

def Core : Cpu<"core"> {
  let MicroOpBufferSize = 32;
}
let SchedModel = Core in {
  def ALU : ProcResource<2>;
  def : WriteRes<WriteALU, [ALU]>;
#ifdef WITH_SPARE
  def Spare
      : ProcResource<0x1>; // Not wired up yet.
#endif
  defm Vector : Units;
  foreach n = [0, 1] in def "Port é" # n : ProcResource<1>;
  def Slow : SchedWriteRes<[ALU]> { let Latency = 9; }
  def Twice : SchedWriteRes<[ALU, ALU]>;
  def : InstRW<[Twice], (instregex "^(ADD|" # "NOTHING)$")>;
  // schedgen: allow(unused-resource) It arrives with the next stepping.
  def Excused : ProcResource<1>;
}
