// Intel Sapphire Rapids: out of order, with twelve ports.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `sapphirerapids`.

def SapphireRapids : Cpu<"sapphirerapids"> {
  let IssueWidth = 6;
  let MicroOpBufferSize = 512;
  let LoopMicroOpBufferSize = 72;
  let LoadLatency = 5;
  let MispredictPenalty = 14;
  let Features = [FeatureAVX512];
}

let SchedModel = SapphireRapids in {
  // Ports are numbered in hexadecimal. 0, 1, 5, 6 and B compute, 2, 3 and A load, 7 and 8 form a
  // store's address, and 4 and 9 take its data.
  foreach port = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B"] in
  def SPR # port : ProcResource<1>;

  // Three queues hold the micro-ops that wait for these.
  def SPR0156B : ProcResGroup<[SPR0, SPR1, SPR5, SPR6, SPRB]> { let BufferSize = 112; }
  def SPR2378A : ProcResGroup<[SPR2, SPR3, SPR7, SPR8, SPRA]> { let BufferSize = 72; }
  def SPR49 : ProcResGroup<[SPR4, SPR9]> { let BufferSize = 48; }
  def SPR06 : ProcResGroup<[SPR0, SPR6]>;

  def : ReadAdvance<ReadAfterInt, 5>;
  foreach read = [ReadAfterScalar, ReadAfter128] in
  def : ReadAdvance<read, 6>;
  foreach read = [ReadAfter256, ReadAfter512] in
  def : ReadAdvance<read, 7>;

  def : Cost<WriteCMov, 1, [SPR06]>;
  def : Cost<WriteSetCC, 2, [SPR06], [2], uops = 2>;
}
