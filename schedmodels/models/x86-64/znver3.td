// AMD Zen 3: out of order, with separate schedulers for integers and floating point.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `znver3`. The exception is a
// comparison of a register with itself, which here still takes its cycle.
// These are that model's figures, faults included.
// schedgen: allow-file(wider-form-cheaper)

def Zen3 : Cpu<"znver3"> {
  let IssueWidth = 6;
  let MicroOpBufferSize = 256;
  let LoopMicroOpBufferSize = 96;
  let LoadLatency = 4;
  let HighLatency = 25;
  let MispredictPenalty = 13;
  let PostRAScheduler = true;
}

// These also give zero for equal sources, and this core knows it.
defvar Zen3ZeroingVecALU = !listconcat(ZeroingVecALU, [VANDNPSrr, VANDNPDrr, VPANDNrr]);

let SchedModel = Zen3 in {
  foreach n = 0...3 in {
    def ZenALU # n : ProcResource<1>;
    def ZenFP # n : ProcResource<1>;
  }
  def ZenBranchOnly : ProcResource<1>;
  def ZenAGU : ProcResource<3>;
  def ZenALU : ProcResGroup<[ZenALU0, ZenALU1, ZenALU2, ZenALU3]>;
  def ZenShift : ProcResGroup<[ZenALU1, ZenALU2]>;
  def ZenSelect : ProcResGroup<[ZenALU0, ZenALU3]>;
  def ZenBranch : ProcResGroup<[ZenALU0, ZenBranchOnly]>;
  def ZenIntScheduler
      : ProcResGroup<[ZenALU0, ZenALU1, ZenALU2, ZenALU3, ZenBranchOnly, ZenAGU]> {
    let BufferSize = 96;
  }

  // Two pipes carry values in and out of the vector registers. Only one of them can store.
  def ZenFPTransfer : ProcResource<2>;
  def ZenFPStore : ProcResource<1> { let Super = ZenFPTransfer; }
  def ZenFP : ProcResGroup<[ZenFP0, ZenFP1, ZenFP2, ZenFP3]>;
  def ZenFPMul : ProcResGroup<[ZenFP0, ZenFP1]>;
  def ZenFPAdd : ProcResGroup<[ZenFP2, ZenFP3]>;
  def ZenVecMul : ProcResGroup<[ZenFP0, ZenFP3]>;
  def ZenShuffle : ProcResGroup<[ZenFP1, ZenFP2]>;
  def ZenFPScheduler : ProcResGroup<[ZenFP0, ZenFP1, ZenFP2, ZenFP3, ZenFPTransfer]> {
    let BufferSize = 64;
  }

  // Three accesses a cycle, of which two can be stores.
  def ZenMemory : ProcResource<3>;
  def ZenLoad : ProcResource<3> { let Super = ZenMemory; let BufferSize = 72; }
  def ZenStore : ProcResource<2> { let Super = ZenMemory; let BufferSize = 64; }
  def : LoadQueue<ZenLoad>;
  def : StoreQueue<ZenStore>;

  def : RetireControlUnit<256, 8>;
  def ZenIntRegisters : RegisterFile<192, [GPR], [1], [true], 6>;
  def ZenVectorRegisters : RegisterFile<160, [VR], [1], [true], 6>;

  // ---- Memory. A folded load or store travels in its instruction's micro-op ----

  foreach write = [WriteLoad, WritePop] in
  def : Cost<write, 5, [ZenAGU, ZenLoad]>;
  foreach write = [WriteLoadScalar, WriteLoad128] in
  def : Cost<write, 8, [ZenFPTransfer, ZenLoad]>;
  def : Cost<WriteFoldInt, 4, [ZenAGU, ZenLoad], uops = 0>;
  def : ReadAdvance<ReadAfterInt, 4>;
  foreach write = [WriteFoldScalar, WriteFold128, WriteFold256] in
  def : Cost<write, 7, [ZenFPTransfer, ZenLoad], uops = 0>;
  foreach read = [ReadAfterScalar, ReadAfter128, ReadAfter256, ReadAfter512] in
  def : ReadAdvance<read, 7>;

  foreach write = [WriteStore, WritePush] in
  def : Cost<write, 1, [ZenAGU, ZenStore], [1, 2]>;
  def : Cost<WriteStoreBack, 1, [ZenAGU, ZenStore], uops = 0>;
  def : Cost<WriteStoreVector, 1, [ZenFPStore, ZenStore]>;

  // ---- Integers ----

  foreach write = [WriteALU, WriteSignFill, WriteBitOp, WriteByteSwap64, WriteBitCount] in
  def : Cost<write, 1, [ZenALU]>;
  def : Cost<WriteConstant32, 1, [ZenALU], [2]>;
  foreach write = [WriteConstant64, WriteAddCarry] in
  def : Cost<write, 1, [ZenALU], [4]>;
  foreach write = [WriteShift, WriteShiftByCL] in
  def : Cost<write, 1, [ZenShift]>;
  def : Cost<WriteTrailingZeros, 2, [ZenShift], uops = 2>;
  def : Cost<WriteCMov, 1, [ZenSelect]>;
  def : Cost<WriteSetCC, 1, [ZenSelect], [2]>;
  def : Cost<WriteMul, 3, [ZenALU1]>;
  foreach write = [WriteMulWide32, WriteMulWide64] in
  def : Cost<write, 3, [ZenALU1], [3], uops = 2>;
  foreach write = [WriteDiv32, WriteSignedDiv32] in
  def : Cost<write, 13, [ZenALU0], [13], uops = 2>;
  foreach write = [WriteDiv64, WriteSignedDiv64] in
  def : Cost<write, 17, [ZenALU0], [17], uops = 2>;
  def : Cost<WriteNop, 0, [ZenALU]>;

  // A scaled index, or three parts to add, takes a second cycle.
  def ZenSimpleLEA : OwnCost<1, [ZenAGU]>;
  def ZenComplexLEA : OwnCost<2, [ZenALU], uops = 2>;
  def ZenLEA : SchedWriteVariant<[SchedVar<IsComplexAddress, [ZenComplexLEA]>,
                                  SchedVar<NoSchedPred, [ZenSimpleLEA]>]>;
  def : SchedAlias<WriteLEA, ZenLEA>;

  foreach write = [WriteJump, WriteJumpIndirect, WriteCall, WriteCallIndirect] in
  def : Cost<write, 1, [ZenBranch]>;
  def : Cost<WriteReturn, 5, [ZenAGU, ZenLoad, ZenBranch]>;

  // ---- Floating point ----

  foreach write = [WriteFAdd, WriteFResize] in
  def : Cost<write, 3, [ZenFPAdd]>;
  def : Cost<WriteFMinMax, 1, [ZenFPMul]>;
  def : Cost<WriteFMul, 3, [ZenFPMul]>;
  def : Cost<WriteFMulAdd, 4, [ZenFPMul]>;
  def : Cost<WriteFDiv32, 11, [ZenFP1], [3]>;
  def : Cost<WriteFDiv64, 13, [ZenFP1], [5]>;
  def : Cost<WriteFSqrt32, 15, [ZenFP1], [5]>;
  def : Cost<WriteFSqrt64, 21, [ZenFP1], [9]>;
  def : Cost<WriteFCompare, 4, [ZenFPMul], [2], uops = 2>;
  def : Cost<WriteIntToFloat, 3, [ZenFPAdd], [2], uops = 2>;
  def : Cost<WriteFloatToInt, 2, [ZenFPAdd], [2], uops = 2>;

  // ---- Vectors ----

  foreach write = [WriteVecALU, WriteVecCompare] in
  def : Cost<write, 1, [ZenFP]>;
  foreach write = [WriteVecShift, WriteVecShuffle] in
  def : Cost<write, 1, [ZenShuffle]>;
  foreach write = [WriteVecMul16, WriteVecMul32] in
  def : Cost<write, 3, [ZenVecMul]>;
  foreach write = [WriteMoveToVector, WriteMoveFromVector] in
  def : Cost<write, 1, [ZenFPTransfer], [2]>;
  def : Cost<WriteSignMask, 1, [ZenFP2]>;

  // ---- What the renamer does by itself: copies and zero idioms ----

  foreach write = [WriteMove, WriteVecMove] in
  def : Cost<write, 0, []>;
  def : IsOptimizableRegisterMove<[
    InstructionEquivalenceClass<[MOV32rr, MOV64rr, VMOVAPSrr, VMOVDQArr], TruePred>
  ]>;

  def ZenRenamed : OwnCost<0, []>;
  defm ZenZeroALU : ZeroIdiom<ZenRenamed, WriteALU, ZeroingALU>;
  defm ZenZeroVecALU : ZeroIdiom<ZenRenamed, WriteVecALU, Zen3ZeroingVecALU>;
  defm ZenZeroVecCompare : ZeroIdiom<ZenRenamed, WriteVecCompare, ZeroingVecCompare>;
  def : IsZeroIdiomFunction<[
    DepBreakingClass<!listconcat(ZeroingALU, Zen3ZeroingVecALU, ZeroingVecCompare), SameSources>
  ]>;

  // With equal sources these do their work, but the result does not depend on the register.
  def : IsDepBreakingFunction<[
    DepBreakingClass<[SBB32rr, SBB64rr, VPCMPEQBrr, VPCMPEQWrr, VPCMPEQDrr], SameSources>,
    DepBreakingClass<[CMP32rr, CMP64rr], CheckSameRegOperand<0, 1>>
  ]>;

  def : ExpectLatency<5, (instrs ADD64rm, MOV64rm)>;
  def : ExpectThroughput<"1/3", (instrs MOV64rm, LEA64r)>;
}
