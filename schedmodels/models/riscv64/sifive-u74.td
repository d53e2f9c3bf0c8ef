// SiFive U74: two instructions per cycle, in order.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `sifive-u74`. It has none for
// fences and EBREAK, which here cost what a store and ECALL do.

def U74 : Cpu<"sifive-u74"> {
  let Features = [Compressed];
  let IssueWidth = 2;
  let MicroOpBufferSize = 0;
  let LoadLatency = 3;
  let MispredictPenalty = 3;
}

// A division passes through pipe B in its first cycle, and holds a divider until its last.
class U74Division<SchedWrite write, ProcResourceKind pipe, ProcResourceKind divider, int cycles>
    : WriteRes<write, [pipe, divider]> {
  let Latency = cycles;
  let ReleaseAtCycles = [1, !sub(cycles, 1)];
}

let SchedModel = U74 in {
  let BufferSize = 0 in {
    // Memory goes down pipe A. Branches, multiplications and floating point go down pipe B.
    def U74PipeA : ProcResource<1>;
    def U74PipeB : ProcResource<1>;
    def U74EitherPipe : ProcResGroup<[U74PipeA, U74PipeB]>;
    def U74Divider : ProcResource<1>;
    def U74FPDivider : ProcResource<1>;
  }

  // Integer results take three cycles, but a late read saves two of them. So dependent additions
  // issue back to back, while an address must wait.
  def : ReadAdvance<ReadLate, 2,
                    [WriteALU, WriteMul, WriteDiv32, WriteDiv64, WriteLoadNarrow, WriteLoad,
                     WriteBits, WriteBitPick, WritePopCount]>;
  let Latency = 3 in {
    foreach write = [WriteALU, WriteBitPick] in
    def : WriteRes<write, [U74EitherPipe]>;
    foreach write = [WriteLoadNarrow, WriteLoad, WriteAtomic] in
    def : WriteRes<write, [U74PipeA]>;
    foreach write = [WriteMul, WriteBranch, WriteBits, WritePopCount] in
    def : WriteRes<write, [U74PipeB]>;
    def : WriteRes<WriteFarJump, [U74EitherPipe, U74PipeB]> { let NumMicroOps = 2; }
  }
  def : U74Division<WriteDiv32, U74PipeB, U74Divider, 34>;
  def : U74Division<WriteDiv64, U74PipeB, U74Divider, 66>;

  def : WriteRes<WriteNop, []>;
  def : WriteRes<WriteCSR, [U74PipeB]>;
  def : WriteRes<WriteFence, [U74PipeA]>;
  foreach write = [WriteStore, WriteStoreConditional] in
  def : WriteRes<write, [U74PipeA]>;
  def : WriteRes<WriteLoadFloat, [U74PipeA]> { let Latency = 2; }

  foreach write = [WriteFSelectS, WriteFSelectD, WriteFCompare, WriteFConvert, WriteFToInteger,
                   WriteFFromInteger] in
  def : WriteRes<write, [U74PipeB]> { let Latency = 3; }
  foreach write = [WriteFAddS, WriteFMulS, WriteFMAS] in
  def : WriteRes<write, [U74PipeB]> { let Latency = 5; }
  foreach write = [WriteFAddD, WriteFMulD, WriteFMAD] in
  def : WriteRes<write, [U74PipeB]> { let Latency = 7; }
  foreach write = [WriteFDivS, WriteFSqrtS] in
  def : U74Division<write, U74PipeB, U74FPDivider, 27>;
  foreach write = [WriteFDivD, WriteFSqrtD] in
  def : U74Division<write, U74PipeB, U74FPDivider, 56>;

  def : ExpectThroughput<"0.5", (instrs ADD, ADDI)>;
  def : ExpectThroughput<"65", (instrs DIV, REM)>;
  def : ExpectLatency<7, (instrs FADD_D, FMADD_D)>;
}
