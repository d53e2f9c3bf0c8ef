// SiFive P670: four instructions per cycle, out of order. Its vector unit is left out.
//
// Figures: what LLVM 22, the model behind llvm-mca, gives for `sifive-p670`. It has none for
// fences and EBREAK, which here cost what a store and ECALL do.

def P670 : Cpu<"sifive-p670"> {
  let Features = [Compressed, Zba, Zbb, Zbs, FusesLui];
  let IssueWidth = 4;
  let MicroOpBufferSize = 160;
  let LoadLatency = 4;
  let MispredictPenalty = 9;
}

// A division takes an issue port for a cycle, and a divider for `busy` cycles.
class P670Division<SchedWrite write, ProcResourceKind port, ProcResourceKind divider, int cycles, int busy>
    : WriteRes<write, [port, divider]> {
  let Latency = cycles;
  let ReleaseAtCycles = [1, busy];
}

let SchedModel = P670 in {
  // Port 0 also reaches system registers, port 1 the multiplier, and ports 2 and 3 branches.
  foreach port = 0...3 in
  def P670Integer # port : ProcResource<1>;
  def P670AnyInteger : ProcResGroup<[P670Integer0, P670Integer1, P670Integer2, P670Integer3]>;
  def P670Branch : ProcResGroup<[P670Integer2, P670Integer3]>;
  def P670Divider : ProcResource<1>;
  def P670Memory : ProcResource<2>;
  // Port 0 also leads to the integer registers, and port 1 to the divider.
  def P670Float0 : ProcResource<1>;
  def P670Float1 : ProcResource<1>;
  def P670AnyFloat : ProcResGroup<[P670Float0, P670Float1]>;
  def P670FPDivider : ProcResource<1>;

  foreach write = [WriteALU, WriteBits, WriteBitPick] in
  def : WriteRes<write, [P670AnyInteger]>;
  def : WriteRes<WriteNop, []>;
  foreach write = [WriteMul, WritePopCount, WriteFFromInteger] in
  def : WriteRes<write, [P670Integer1]> { let Latency = 2; }
  def : P670Division<WriteDiv32, P670Integer1, P670Divider, 20, 19>;
  def : P670Division<WriteDiv64, P670Integer1, P670Divider, 35, 34>;

  def : WriteRes<WriteBranch, [P670Branch]>;
  def : WriteRes<WriteFarJump, [P670Branch, P670AnyInteger]> { let NumMicroOps = 2; }
  def : WriteRes<WriteCSR, [P670Integer0]>;

  foreach write = [WriteStore, WriteFence] in
  def : WriteRes<write, [P670Memory]>;
  foreach write = [WriteAtomic, WriteStoreConditional] in
  def : WriteRes<write, [P670Memory]> { let Latency = 3; }
  foreach write = [WriteLoadNarrow, WriteLoad] in
  def : WriteRes<write, [P670Memory]> { let Latency = 4; }
  def : WriteRes<WriteLoadFloat, [P670Memory]> { let Latency = 5; }

  foreach write = [WriteFAddS, WriteFAddD, WriteFSelectS, WriteFSelectD, WriteFConvert] in
  def : WriteRes<write, [P670AnyFloat]> { let Latency = 2; }
  foreach write = [WriteFMulS, WriteFMulD] in
  def : WriteRes<write, [P670AnyFloat]> { let Latency = 3; }
  foreach write = [WriteFMAS, WriteFMAD] in
  def : WriteRes<write, [P670AnyFloat]> { let Latency = 4; }
  foreach write = [WriteFCompare, WriteFToInteger] in
  def : WriteRes<write, [P670Float0]> { let Latency = 2; }
  def : P670Division<WriteFDivS, P670Float1, P670FPDivider, 6, 6>;
  def : P670Division<WriteFDivD, P670Float1, P670FPDivider, 11, 11>;
  def : P670Division<WriteFSqrtS, P670Float1, P670FPDivider, 18, 17>;
  def : P670Division<WriteFSqrtD, P670Float1, P670FPDivider, 33, 32>;

  def : ExpectThroughput<"0.25", (instrs ADD, SH1ADD, C_MV)>;
  def : ExpectLatency<4, (instrs LD, FMADD_D)>;
}
