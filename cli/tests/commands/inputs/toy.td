// An instruction set with a syntax, and two CPUs for it.
include "schedgen.td"

def WriteALU : SchedWrite;
def WriteMul : SchedWrite;
def WriteDiv : SchedWrite;

class Binary<string name, SchedWrite write> : Op<[write], [Reg], [Reg, Reg]> {
  string AsmString = name # " $def0, $use0, $use1";
}
def ADD : Binary<"add", WriteALU>;
def MUL : Binary<"mul", WriteMul>;
def DIV : Binary<"div", WriteDiv>;
def BNZ : Op<[WriteALU], [], [Reg, Imm]> {
  string AsmString = "bnz $use0, $use1";
  let isBranch = true;
}

def Fast : Cpu<"fast"> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 16;
}
let SchedModel = Fast in {
  def ALU : ProcResource<2>;
  def Multiplier : ProcResource<1>;
  def : WriteRes<WriteALU, [ALU]>;
  def : WriteRes<WriteMul, [Multiplier]> { let Latency = 3; }
  def : WriteRes<WriteDiv, [Multiplier]> { let Latency = 9; }
}

def Slow : DerivedCpu<"slow", Fast>;
let SchedModel = Slow in {
  def : WriteRes<WriteMul, [Multiplier, ALU]> { let Latency = 5; }
  def : WriteRes<WriteDiv, []> { let Unsupported = true; }
}
