// Rocket: one instruction per cycle, in order.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `rocket-rv64`. It has none for
// fences and EBREAK, which here cost what a store and ECALL do.

def Rocket : Cpu<"rocket-rv64"> {
  let Features = [Compressed];
  let IssueWidth = 1;
  let MicroOpBufferSize = 0;
  let LoadLatency = 3;
  let MispredictPenalty = 3;
}

let SchedModel = Rocket in {
  // With no buffer, a busy unit stalls the whole core.
  let BufferSize = 0 in {
    def RocketALU : ProcResource<1>;
    def RocketMultiplier : ProcResource<1>;
    def RocketBranch : ProcResource<1>;
    def RocketMemory : ProcResource<1>;
    def RocketFPU : ProcResource<1>;
  }
  // A division runs beside later instructions.
  let BufferSize = 1 in {
    def RocketDivider : ProcResource<1>;
    def RocketFPDivider : ProcResource<1>;
  }

  // A write takes one cycle unless it says otherwise.
  def : WriteRes<WriteALU, [RocketALU]>;
  def : WriteRes<WriteNop, []>;
  foreach write = [WriteBits, WriteBitPick, WritePopCount] in
  def : WriteRes<write, []> { let Unsupported = true; }
  def : WriteRes<WriteMul, [RocketMultiplier]> { let Latency = 4; }
  // The dividers are not pipelined: they are busy until the result is out.
  def : WriteRes<WriteDiv32, [RocketDivider]> { let Latency = 34; let ReleaseAtCycles = [34]; }
  def : WriteRes<WriteDiv64, [RocketDivider]> { let Latency = 33; let ReleaseAtCycles = [33]; }

  def : WriteRes<WriteBranch, [RocketBranch]>;
  def : WriteRes<WriteFarJump, [RocketALU, RocketBranch]> { let NumMicroOps = 2; }
  def : WriteRes<WriteCSR, []>;
  def : WriteRes<WriteFence, [RocketMemory]>;

  def : WriteRes<WriteLoadNarrow, [RocketMemory]> { let Latency = 3; }
  foreach write = [WriteLoad, WriteLoadFloat, WriteAtomic] in
  def : WriteRes<write, [RocketMemory]> { let Latency = 2; }
  foreach write = [WriteStore, WriteStoreConditional] in
  def : WriteRes<write, [RocketMemory]>;

  foreach write = [WriteFCompare, WriteFConvert, WriteFToInteger, WriteFFromInteger] in
  def : WriteRes<write, [RocketFPU]> { let Latency = 2; }
  foreach write = [WriteFAddS, WriteFSelectS] in
  def : WriteRes<write, [RocketFPU]> { let Latency = 4; }
  foreach write = [WriteFAddD, WriteFSelectD] in
  def : WriteRes<write, [RocketFPU]> { let Latency = 6; }
  foreach write = [WriteFMulS, WriteFMAS] in
  def : WriteRes<write, [RocketFPU]> { let Latency = 5; }
  foreach write = [WriteFMulD, WriteFMAD] in
  def : WriteRes<write, [RocketFPU]> { let Latency = 7; }
  foreach write = [WriteFDivS, WriteFDivD, WriteFSqrtS] in
  def : WriteRes<write, [RocketFPDivider]> { let Latency = 20; let ReleaseAtCycles = [20]; }
  def : WriteRes<WriteFSqrtD, [RocketFPDivider]> { let Latency = 25; let ReleaseAtCycles = [25]; }

  // `schedgen check` fails if an edit above breaks one of these.
  def : ExpectLatency<2, (instrs LW, LD)>;
  def : ExpectLatency<4, (instregex "MUL")>;
  def : ExpectThroughput<"20", (instrs FDIV_S, FDIV_D)>;
}
