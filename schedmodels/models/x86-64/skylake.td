// Intel Skylake: out of order, with eight ports.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `skylake`. That source prices a
// 32-bit division as a 64-bit one.
// These are that model's figures, faults included.
// schedgen: allow-file(wider-form-cheaper)

def Skylake : Cpu<"skylake"> {
  let IssueWidth = 6;
  let MicroOpBufferSize = 224;
  let LoopMicroOpBufferSize = 50;
  let LoadLatency = 5;
  let MispredictPenalty = 14;
}

let SchedModel = Skylake in {
  // Ports 0, 1, 5 and 6 compute. 2 and 3 load, 7 forms a store's address, and 4 takes its data.
  foreach port = 0...7 in
  def P # port : ProcResource<1>;

  // A group is any one of its ports.
  def P01 : ProcResGroup<[P0, P1]>;
  def P05 : ProcResGroup<[P0, P5]>;
  def P06 : ProcResGroup<[P0, P6]>;
  def P15 : ProcResGroup<[P1, P5]>;
  def P015 : ProcResGroup<[P0, P1, P5]>;
  def P0156 : ProcResGroup<[P0, P1, P5, P6]>;
  def P23 : ProcResGroup<[P2, P3]>;
  def P237 : ProcResGroup<[P2, P3, P7]>;
  // Every micro-op waits for its port in one queue.
  def PortScheduler : ProcResGroup<[P0, P1, P2, P3, P4, P5, P6, P7]> { let BufferSize = 60; }
  // It sits behind port 0, which is free again a cycle later.
  def FPDivider : ProcResource<1>;
  def Divider : ProcResource<1>;

  // ---- Memory ----

  foreach write = [WriteLoad, WriteLoadScalar, WriteFoldInt, WriteFoldScalar] in
  def : Cost<write, 5, [P23]>;
  foreach write = [WriteLoad128, WriteFold128] in
  def : Cost<write, 6, [P23]>;
  def : Cost<WriteFold256, 7, [P23]>;
  def : ReadAdvance<ReadAfterInt, 5>;
  def : ReadAdvance<ReadAfterScalar, 5>;
  def : ReadAdvance<ReadAfter128, 6>;
  foreach read = [ReadAfter256, ReadAfter512] in
  def : ReadAdvance<read, 7>;

  foreach write = [WriteStore, WriteStoreBack] in
  def : Cost<write, 1, [P237, P4]>;
  def : Cost<WriteStoreVector, 1, [P237, P4], uops = 2>;
  def : Cost<WritePush, 2, [P237, P4, P0156], uops = 3>;
  def : Cost<WritePop, 6, [P23, P0156], uops = 2>;

  // ---- Integers ----

  foreach write = [WriteALU, WriteMove, WriteConstant32, WriteConstant64] in
  def : Cost<write, 1, [P0156]>;
  foreach write = [WriteAddCarry, WriteSignFill, WriteShift] in
  def : Cost<write, 1, [P06]>;
  foreach write = [WriteLEA, WriteBitOp] in
  def : Cost<write, 1, [P15]>;
  foreach write = [WriteMul, WriteBitCount, WriteTrailingZeros] in
  def : Cost<write, 3, [P1]>;
  def : Cost<WriteShiftByCL, 3, [P06], [3], uops = 3>;
  def : Cost<WriteByteSwap64, 2, [P06, P15], uops = 2>;
  def : Cost<WriteMulWide32, 4, [P1, P06, P0156], uops = 3>;
  def : Cost<WriteMulWide64, 4, [P1, P5], uops = 2>;
  // schedgen: allow(divider-not-held) LLVM's model holds it only when the divisor is in memory.
  foreach write = [WriteDiv32, WriteDiv64] in
  def : Cost<write, 76, [P0, P1, P5, P6, P05, P0156], [7, 2, 8, 3, 1, 11], uops = 32>;
  foreach write = [WriteSignedDiv32, WriteSignedDiv64] in
  def : Cost<write, 102, [P0, P1, P5, P6, P06, P0156], [4, 2, 4, 8, 14, 34], uops = 66>;
  def : Cost<WriteNop, 1, []>;

  // A condition that needs two flags takes a micro-op for each.
  def SkylakeOneFlag : OwnCost<1, [P06]>;
  def SkylakeTwoFlags : OwnCost<2, [P06], [2], uops = 2>;
  def SkylakeCondition : SchedWriteVariant<[SchedVar<NeedsTwoFlags, [SkylakeTwoFlags]>,
                                            SchedVar<NoSchedPred, [SkylakeOneFlag]>]>;
  def : SchedAlias<WriteCMov, SkylakeCondition>;
  def : SchedAlias<WriteSetCC, SkylakeCondition>;

  def : Cost<WriteJump, 1, [P06]>;
  def : Cost<WriteJumpIndirect, 1, [P6]>;
  def : Cost<WriteCall, 3, [P06, P237, P4, P0156], uops = 4>;
  def : Cost<WriteCallIndirect, 3, [P6, P237, P4, P0156], uops = 4>;
  def : Cost<WriteReturn, 7, [P6, P23, P0156], uops = 3>;

  // ---- Floating point ----

  foreach write = [WriteFAdd, WriteFMul, WriteFMulAdd, WriteFMinMax] in
  def : Cost<write, 4, [P01]>;
  def : Cost<WriteFDiv32, 11, [P0, FPDivider], [1, 3]>;
  def : Cost<WriteFDiv64, 14, [P0, FPDivider], [1, 4]>;
  def : Cost<WriteFSqrt32, 12, [P0, FPDivider], [1, 3]>;
  def : Cost<WriteFSqrt64, 18, [P0, FPDivider], [1, 6]>;
  def : Cost<WriteFCompare, 2, [P0]>;

  foreach write = [WriteFResize, WriteIntToFloat] in
  def : Cost<write, 5, [P5, P01], uops = 2>;
  def : Cost<WriteFloatToInt, 6, [P0, P01], uops = 2>;
  // Between a single and a 64-bit integer, there is a shuffle more.
  def : OpLatency<6, (instrs VCVTSI642SSrr), [P5, P01]> {
    let ReleaseAtCycles = [2, 1];
    let NumMicroOps = 3;
  }
  def : OpLatency<7, (instrs VCVTTSS2SI64rr), [P0, P5, P01]> { let NumMicroOps = 3; }

  // ---- Vectors ----

  foreach write = [WriteVecMove, WriteVecALU] in
  def : Cost<write, 1, [P015]>;
  foreach write = [WriteVecCompare, WriteVecShift] in
  def : Cost<write, 1, [P01]>;
  foreach write = [WriteVecShuffle, WriteMoveToVector] in
  def : Cost<write, 1, [P5]>;
  foreach write = [WriteMoveFromVector, WriteSignMask] in
  def : Cost<write, 2, [P0]>;
  def : Cost<WriteVecMul16, 5, [P01]>;
  def : Cost<WriteVecMul32, 10, [P01], [2], uops = 2>;

  // ---- Zero idioms: the renamer does them, with no port and no wait for the sources ----

  def SkylakeRenamed : OwnCost<0, []>;
  defm SkylakeZeroALU : ZeroIdiom<SkylakeRenamed, WriteALU, ZeroingALU>;
  defm SkylakeZeroVecALU : ZeroIdiom<SkylakeRenamed, WriteVecALU, ZeroingVecALU>;
  defm SkylakeZeroVecCompare : ZeroIdiom<SkylakeRenamed, WriteVecCompare, ZeroingVecCompare>;
  def : IsZeroIdiomFunction<[
    DepBreakingClass<!listconcat(ZeroingALU, ZeroingVecALU, ZeroingVecCompare), SameSources>
  ]>;

  def : ExpectLatency<6, (instrs ADD64rm)>;
  def : ExpectThroughput<"0.25", (instrs ADD64rr)>;
  def : ExpectThroughput<"1", (instrs MOV64mr, VPSHUFBrr)>;
}
