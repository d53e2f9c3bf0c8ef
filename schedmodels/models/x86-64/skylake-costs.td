// Part of skylake.td: the rest of the instruction set.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `skylake`. A write has the figures of
// most of its opcodes.
// These are that model's figures, faults included.
// schedgen: allow-file(load-faster-than-register, wider-form-cheaper)

let SchedModel = Skylake in {
  foreach write = [WriteAES, WriteFEstimate, WriteFEstimateY, WriteX87Mul] in
  def : Cost<write, 4, [P0]>;
  foreach write = [WriteBitChange, WriteBitTest] in
  def : Cost<write, 1, [P06]>;
  foreach write = [WriteBitDeposit, WriteBitScan, WriteCRC, WriteDoubleShift, WriteMulWide8,
      WriteX87CMov] in
  def : Cost<write, 3, [P1]>;
  def : Cost<WriteBitField, 2, [P06, P15], uops = 2>;
  def : Cost<WriteCarrylessMul, 6, [P5]>;
  def : Cost<WriteCompareExchange, 8, [P0156, P06, P23, P237, P4], [1, 2, 1, 1, 1], uops = 6>;
  // schedgen: allow(divider-not-held) LLVM's model holds it only when the divisor is in memory.
  def : Cost<WriteDiv16, 76, [P0, P0156, P05, P1, P5, P6], [7, 11, 1, 2, 8, 3], uops = 32>;
  foreach write = [WriteDiv8, WriteSignedDiv8] in
  def : Cost<write, 25, [Divider, P0], [10, 1]>;
  def : Cost<WriteDoubleShiftByCL, 6, [P0156, P06, P1], [1, 2, 1], uops = 4>;
  def : Cost<WriteExchange, 2, [P0156], [3], uops = 3>;
  def : Cost<WriteExchangeAdd, 7, [P0156, P23, P237, P4], [2, 1, 1, 1], uops = 5>;
  def : Cost<WriteExchangeMemory, 10, [P0156, P06, P23, P237, P4, P6], [3, 1, 1, 1, 1, 1], uops = 8>;
  foreach write = [WriteExtractLane, WriteVecTest, WriteVecTestY] in
  def : Cost<write, 3, [P0, P5], uops = 2>;
  foreach write = [WriteExtractPart, WriteVecBroadcastY, WriteVecBroadcastZ, WriteVecCompare64,
      WriteVecCompare64Y, WriteVecExtendY, WriteVecExtendZ, WriteVecInsertPartY,
      WriteVecInsertPartZ, WriteVecPermuteTwo, WriteVecPermuteTwoY, WriteVecPermuteTwoZ,
      WriteVecPermuteY, WriteVecPermuteZ, WriteVecSumDifferences, WriteVecSumDifferencesY,
      WriteVecTruncate, WriteVecTruncateY, WriteVecTruncateZ, WriteX87Add] in
  def : Cost<write, 3, [P5]>;
  foreach write = [WriteFAddY, WriteFCompareLanes, WriteFCompareLanesY, WriteFCompareToMask,
      WriteFCompareToMaskY, WriteFConvert, WriteFConvertY, WriteFMinMaxY, WriteFMulAddY, WriteFMulY]
      in
  def : Cost<write, 4, [P01]>;
  foreach write = [WriteFAddZ, WriteFCompareToMaskZ, WriteFConvertZ, WriteFDiv32Z, WriteFDiv64Z,
      WriteFEstimateZ, WriteFMinMaxZ, WriteFMulAddZ, WriteFMulZ, WriteFNarrowZ, WriteFRoundZ,
      WriteFShuffleZ, WriteFSqrt32Z, WriteFSqrt64Z, WriteFWidenZ, WriteVecALUZ, WriteVecBlendZ,
      WriteVecCompareToMaskZ, WriteVecCompareZ, WriteVecMoveZ, WriteVecMul16Z, WriteVecMul32Z,
      WriteVecMul64Z, WriteVecPackZ, WriteVecShiftAllZ, WriteVecShiftEachZ, WriteVecShiftZ,
      WriteVecShuffleZ, WriteVecSumDifferencesZ] in
  def : Lacks<write>;
  def : Cost<WriteFDiv32Y, 11, [FPDivider, P0], [5, 1]>;
  def : Cost<WriteFDiv64Y, 14, [FPDivider, P0], [8, 1]>;
  foreach write = [WriteFHorizontal, WriteFHorizontalY] in
  def : Cost<write, 6, [P01, P5], [1, 2], uops = 3>;
  foreach write = [WriteFNarrow, WriteFWiden] in
  def : Cost<write, 5, [P01, P5], uops = 2>;
  foreach write = [WriteFNarrowY, WriteFWidenY] in
  def : Cost<write, 7, [P01, P5], uops = 2>;
  foreach write = [WriteFRound, WriteFRoundY] in
  def : Cost<write, 8, [P01], [2], uops = 2>;
  foreach write = [WriteFShuffle, WriteFShuffleY, WriteMaskShift, WriteVecBroadcast, WriteVecExtend,
      WriteVecPack, WriteVecPackY, WriteVecPermute, WriteVecShuffleY] in
  def : Cost<write, 1, [P5]>;
  def : Cost<WriteFSqrt32Y, 12, [FPDivider, P0], [6, 1]>;
  def : Cost<WriteFSqrt64Y, 18, [FPDivider, P0], [12, 1]>;
  def : Cost<WriteFence, 1, [P23, P4], uops = 2>;
  foreach write = [WriteFold512, WriteLoad256, WriteLoad512, WriteLoadMasked512, WriteX87Load] in
  def : Cost<write, 7, [P23]>;
  foreach write = [WriteGather16, WriteGather8] in
  def : Cost<write, 5, [P23]>;
  def : Cost<WriteGather2, 18, [P0, P015, P23, P5], [1, 1, 2, 1], uops = 5>;
  def : Cost<WriteGather4, 20, [P0, P015, P23, P5], [1, 1, 4, 1], uops = 5>;
  def : Cost<WriteInsertLane, 2, [P5], [2], uops = 2>;
  def : Cost<WriteLeave, 7, [P0156, P23], [2, 1], uops = 3>;
  def : Cost<WriteLoadControl, 7, [P0, P0156, P23], uops = 3>;
  def : Cost<WriteLoadMasked128, 7, [P015, P23], uops = 2>;
  def : Cost<WriteLoadMasked256, 8, [P015, P23], uops = 2>;
  def : Cost<WriteLoadSwapped, 6, [P15, P23], uops = 2>;
  def : Cost<WriteLowestBit, 1, [P15]>;
  foreach write = [WriteMask, WriteMoveFromMask, WriteVecALUY, WriteVecBlend, WriteVecBlendY,
      WriteVecMoveY] in
  def : Cost<write, 1, [P015]>;
  foreach write = [WriteMoveString, WriteX87Microcode] in
  def : Cost<write, 100, [P0156]>;
  foreach write = [WriteMoveToMask, WriteX87Move] in
  def : Cost<write, 1, [P0156]>;
  def : Cost<WriteMulWide16, 4, [P0156, P06, P1], [2, 1, 1], uops = 4>;
  def : Cost<WriteSecondResult, 3, [], uops = 0>;
  def : Cost<WriteSecondResultLoaded, 8, [], uops = 0>;
  def SkylakeStoreOneFlag : OwnCost<2, [P06, P237, P4], uops = 3>;
  def SkylakeStoreTwoFlags : OwnCost<3, [P06, P237, P4], [2, 1, 1], uops = 4>;
  def SkylakeStoreCondition : SchedWriteVariant<[SchedVar<NeedsTwoFlags, [SkylakeStoreTwoFlags]>,
                                                 SchedVar<NoSchedPred, [SkylakeStoreOneFlag]>]>;
  def : SchedAlias<WriteSetCCStore, SkylakeStoreCondition>;
  def : Cost<WriteSignedDiv16, 102, [P0, P0156, P06, P1, P5, P6], [4, 34, 14, 2, 4, 8], uops = 66>;
  foreach write = [WriteStoreControl, WriteStorePart] in
  def : Cost<write, 2, [P237, P4, P5], uops = 3>;
  def : Cost<WriteStoreString, 2, [P0156, P237, P4], uops = 3>;
  def : Cost<WriteStoreSwapped, 2, [P15, P237, P4], uops = 3>;
  foreach write = [WriteStoreVectorY, WriteStoreVectorZ] in
  def : Cost<write, 1, [P237, P4], uops = 2>;
  def : Cost<WriteStringCompare, 10, [P0], [3], uops = 3>;
  def : Cost<WriteSystem, 18, [P0156, P06, P5, P6], [5, 1, 1, 1], uops = 8>;
  foreach write = [WriteVecCompareToMask, WriteVecCompareToMaskY, WriteVecCompareY,
      WriteVecShiftEach, WriteVecShiftEachY, WriteVecShiftY] in
  def : Cost<write, 1, [P01]>;
  foreach write = [WriteVecHorizontal, WriteVecHorizontalY] in
  def : Cost<write, 3, [P015, P5], [1, 2], uops = 3>;
  foreach write = [WriteVecMul16Y, WriteVecMul64, WriteVecMul64Y] in
  def : Cost<write, 5, [P01]>;
  def : Cost<WriteVecMul32Y, 10, [P01], [2], uops = 2>;
  foreach write = [WriteVecSelect, WriteVecSelectY] in
  def : Cost<write, 2, [P015], [2], uops = 2>;
  def : Cost<WriteVecShiftAll, 2, [P01, P5], uops = 2>;
  def : Cost<WriteVecShiftAllY, 4, [P01, P5], uops = 2>;
  def : Cost<WriteX87Compare, 2, [P0]>;
  def : Cost<WriteX87Constant, 1, [P05], [2], uops = 2>;
  def : Cost<WriteX87Div, 15, [P0]>;
  def : Cost<WriteX87Sign, 1, [P0]>;
  def : Cost<WriteX87Sqrt, 21, [FPDivider, P0], [7, 1]>;
  def : Cost<WriteX87Store, 4, [P237, P4, P5], uops = 3>;
  def : Cost<WriteZeroUpper, 0, [], uops = 4>;

  // ---- Zero idioms ----

  defm SkylakeZeroingVecALU : KnownZeroIdiom<SkylakeRenamed, WriteVecALU, [PSUBBrr, PSUBDrr,
      PSUBQrr, PSUBWrr, PXORrr, XORPDrr, XORPSrr]>;
  defm SkylakeZeroingVecALUY : KnownZeroIdiom<SkylakeRenamed, WriteVecALUY, [VPSUBBYrr, VPSUBDYrr,
      VPSUBQYrr, VPSUBWYrr, VPXORYrr, VXORPDYrr, VXORPSYrr]>;
  defm SkylakeZeroingVecCompare : KnownZeroIdiom<SkylakeRenamed, WriteVecCompare, [PCMPGTBrr,
      PCMPGTDrr, PCMPGTWrr]>;
  defm SkylakeZeroingVecCompare64 : KnownZeroIdiom<SkylakeRenamed, WriteVecCompare64, [PCMPGTQrr,
      VPCMPGTQrr]>;
  defm SkylakeZeroingVecCompare64Y : KnownZeroIdiom<SkylakeRenamed, WriteVecCompare64Y,
      [VPCMPGTQYrr]>;
  defm SkylakeZeroingVecCompareY : KnownZeroIdiom<SkylakeRenamed, WriteVecCompareY, [VPCMPGTBYrr,
      VPCMPGTDYrr, VPCMPGTWYrr]>;

  // ---- Opcodes that cost other than their kind of work does ----

  def : Exactly<(instrs ADC16i16, ADC32i32, ADC64i32, ADC8i8, CWD, SBB16i16, SBB32i32, SBB64i32,
      SBB8i8), [],
      2, [P0156, P06], uops = 2>;
  def : Exactly<(instrs ADC16mi, ADC16mi8, ADC32mi, ADC32mi8, ADC64mi32, ADC64mi8, ADC8mi, SBB16mi,
      SBB16mi8, SBB32mi, SBB32mi8, SBB64mi32, SBB64mi8, SBB8mi), [],
      8, [P0156, P06, P23, P237, P4], [1, 2, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs ADC16mr, ADC32mr, ADC64mr, ADC8mr, SBB16mr, SBB32mr, SBB64mr, SBB8mr),
      [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      8, [P0156, P06, P23, P237, P4], [1, 2, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs ADD_F32m, ADD_F64m, ILD_F16m, ILD_F32m, ILD_F64m, SUBR_F32m, SUBR_F64m,
      SUB_F32m, SUB_F64m, VBROADCASTSDZ256rm, VBROADCASTSDZrm, VBROADCASTSSZ128rm,
      VBROADCASTSSZ256rm, VBROADCASTSSZrm, VPBROADCASTBZ256rm, VPBROADCASTBZrm, VPBROADCASTDZ256rm,
      VPBROADCASTDZrm, VPBROADCASTQZ256rm, VPBROADCASTQZrm, VPBROADCASTWZ256rm, VPBROADCASTWZrm,
      VPMOVDBZ128mr, VPMOVDBZ256mr, VPMOVDBZmr, VPMOVDWZ128mr, VPMOVDWZ256mr, VPMOVDWZmr,
      VPMOVQBZ128mr, VPMOVQBZ256mr, VPMOVQBZmr, VPMOVQDZ128mr, VPMOVQDZ256mr, VPMOVQDZmr,
      VPMOVQWZ128mr, VPMOVQWZ256mr, VPMOVQWZmr, VPMOVSXBDZ256rm, VPMOVSXBDZrm, VPMOVSXBQZ256rm,
      VPMOVSXBQZrm, VPMOVSXBWZ256rm, VPMOVSXDQZ256rm, VPMOVSXWDZ256rm, VPMOVSXWQZ256rm,
      VPMOVSXWQZrm, VPMOVWBZ128mr, VPMOVWBZ256mr, VPMOVWBZmr, VPMOVZXBDYrm, VPMOVZXBDZ256rm,
      VPMOVZXBDZrm, VPMOVZXBQYrm, VPMOVZXBQZ256rm, VPMOVZXBQZrm, VPMOVZXBWYrm, VPMOVZXBWZ256rm,
      VPMOVZXDQYrm, VPMOVZXDQZ256rm, VPMOVZXWDZ256rm, VPMOVZXWQYrm, VPMOVZXWQZ256rm, VPMOVZXWQZrm),
      [],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs ADD_FI16m, ADD_FI32m, SUBR_FI16m, SUBR_FI32m, SUB_FI16m, SUB_FI32m), [],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs BTC16mi8, BTC32mi8, BTC64mi8, BTR16mi8, BTR32mi8, BTR64mi8, BTS16mi8,
      BTS32mi8, BTS64mi8, SAR16m1, SAR16mi, SAR32m1, SAR32mi, SAR64m1, SAR64mi, SAR8m1, SAR8mi,
      SHL16m1, SHL16mi, SHL32m1, SHL32mi, SHL64m1, SHL64mi, SHL8m1, SHL8mi, SHR16m1, SHR16mi,
      SHR32m1, SHR32mi, SHR64m1, SHR64mi, SHR8m1, SHR8mi), [],
      6, [P06, P23, P237, P4], uops = 4>;
  def : Exactly<(instrs BTC16mr, BTC32mr, BTC64mr, BTR16mr, BTR32mr, BTR64mr, BTS16mr, BTS32mr,
      BTS64mr), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      6, [P0156, P23, P237, P4], uops = 3>;
  def : Exactly<(instrs CALL64m), [],
      7, [P0156, P23, P237, P4, P6], uops = 5>;
  def : Exactly<(instrs CVTDQ2PDrm, VCVTDQ2PDZ128rm, VCVTDQ2PDZ128rmb, VCVTDQ2PDrm, VCVTPH2PSYrm,
      VCVTTPS2QQZ128rm, VCVTTPS2QQZ128rmb, VCVTTPS2UQQZ128rm, VCVTTPS2UQQZ128rmb), [],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs CVTPS2PDrm, VCVTPH2PSrm, VCVTPS2PDZ128rm, VCVTPS2PDZ128rmb, VCVTPS2PDrm),
      [],
      9, [P01, P23], uops = 2>;
  def : Exactly<(instrs CVTSI2SDrm_Int, CVTSI2SSrm_Int, CVTSI642SDrm_Int, CVTSI642SSrm_Int,
      CVTSS2SDrm_Int, VCVTDQ2PDZ128rmbkz, VCVTDQ2PDZ128rmkz, VCVTSI2SDZrm_Int, VCVTSI2SDrm_Int,
      VCVTSI2SSZrm_Int, VCVTSI2SSrm_Int, VCVTSI642SDZrm_Int, VCVTSI642SDrm_Int, VCVTSI642SSZrm_Int,
      VCVTSI642SSrm_Int, VCVTSS2SDZrm_Int, VCVTSS2SDrm, VCVTSS2SDrm_Int, VCVTTPS2QQZ128rmbkz,
      VCVTTPS2QQZ128rmkz, VCVTTPS2UQQZ128rmbkz, VCVTTPS2UQQZ128rmkz, VCVTUSI2SDZrm_Int,
      VCVTUSI2SSZrm_Int, VCVTUSI642SDZrm_Int, VCVTUSI642SSZrm_Int), [ReadAfterScalar],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs CVTSI642SSrr_Int, VCVTSI642SSrr_Int), [],
      6, [P01, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs CVTSS2SI64rr_Int, CVTTSS2SI64rr_Int, VCVTSS2SI64rr_Int, VCVTTSS2SI64rr_Int),
      [],
      7, [P0, P01, P5], uops = 3>;
  def : Exactly<(instrs DIV16m, DIV32m, DIV64m, DIV8m), [],
      29, [Divider, P0, P23], [10, 1, 1], uops = 2>;
  def : Exactly<(instrs DIVR_F32m, DIVR_F64m), [],
      27, [P0, P23], uops = 2>;
  def : Exactly<(instrs DIVR_FI16m, DIVR_FI32m), [],
      30, [P0, P23, P5], uops = 3>;
  def : Exactly<(instrs DIV_F32m, DIV_F64m), [],
      22, [P0, P23], uops = 2>;
  def : Exactly<(instrs DIV_FI16m, DIV_FI32m), [],
      25, [P0, P23, P5], uops = 3>;
  def : Exactly<(instrs DIV_FPrST0, DIV_FST0r, DIV_FrST0), [],
      20, [P0]>;
  def : Exactly<(instrs ENDBR64, INT3, LOCK_PREFIX, REP_PREFIX, TRAP), [],
      100, [P0156]>;
  def : Exactly<(instrs FLDCW16m), [],
      7, [P0, P05, P23], uops = 3>;
  def : Exactly<(instrs FLDENVm), [],
      62, [P0, P0156, P05, P06, P23], [2, 39, 5, 10, 8], uops = 64>;
  def : Exactly<(instrs FNCLEX), [],
      4, [P0156], [4], uops = 4>;
  def : Exactly<(instrs FNSTCW16m), [],
      2, [P237, P4, P6], uops = 3>;
  def : Exactly<(instrs FNSTSW16r), [],
      3, [P0, P0156], uops = 2>;
  def : Exactly<(instrs FNSTSWm), [],
      3, [P0, P237, P4], uops = 3>;
  def : Exactly<(instrs FSTENVm), [],
      106, [P0, P0156, P06, P1, P237, P4, P5, P6], [9, 30, 21, 1, 11, 11, 16, 1], uops = 100>;
  def : Exactly<(instrs IDIV16m, IDIV32m, IDIV64m, IDIV8m), [],
      28, [P0, P0156, P23, P5], [2, 1, 1, 4], uops = 8>;
  def : Exactly<(instrs IMUL16rmi, IMUL16rmi8), [],
      8, [P0156, P1, P23], uops = 3>;
  def : Exactly<(instrs IMUL16rri, IMUL16rri8), [],
      4, [P0156, P1], uops = 2>;
  def : Exactly<(instrs INSERTPSrmi, VINSERTPSZrmi, VINSERTPSrmi, VMOVDDUPZ128rmkz, VMOVHPDZ128rm,
      VMOVHPSZ128rm, VMOVLPDZ128rm, VMOVLPSZ128rm, VPMOVSXBDZ128rmkz, VPMOVSXBQZ128rmkz,
      VPMOVSXBWZ128rmkz, VPMOVSXDQZ128rmkz, VPMOVSXWDZ128rmkz, VPMOVSXWQZ128rmkz, VPMOVZXBDZ128rmkz,
      VPMOVZXBQZ128rmkz, VPMOVZXBWZ128rmkz, VPMOVZXDQZ128rmkz, VPMOVZXWDZ128rmkz,
      VPMOVZXWQZ128rmkz), [ReadAfterScalar],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs KMOVBkk, KMOVBrk, KMOVDkk, KMOVDrk, KMOVQkk, KMOVQrk, KMOVWkk, KMOVWrk,
      SYSCALL), [],
      1, [P0156]>;
  def : Exactly<(instrs KMOVBmk, KMOVDmk, KMOVQmk, KMOVWmk, PUSH64i32, ST_F32m, ST_F64m), [],
      1, [P237, P4]>;
  def : Exactly<(instrs LD_F0), [],
      1, [P05]>;
  def : Exactly<(instrs LFENCE, WAIT, XGETBV), [],
      2, [P0156], [2], uops = 2>;
  def : Exactly<(instrs MOVDDUPrm, MOVSHDUPrm, MOVSLDUPrm, VMOVAPDZ128rmk, VMOVAPDZ128rmkz,
      VMOVAPSZ128rmk, VMOVAPSZ128rmkz, VMOVDDUPrm, VMOVDQA32Z128rmk, VMOVDQA32Z128rmkz,
      VMOVDQA64Z128rmk, VMOVDQA64Z128rmkz, VMOVDQU16Z128rmk, VMOVDQU16Z128rmkz, VMOVDQU32Z128rmk,
      VMOVDQU32Z128rmkz, VMOVDQU64Z128rmk, VMOVDQU64Z128rmkz, VMOVDQU8Z128rmk, VMOVDQU8Z128rmkz,
      VMOVSHDUPrm, VMOVSLDUPrm, VMOVUPDZ128rmk, VMOVUPDZ128rmkz, VMOVUPSZ128rmk, VMOVUPSZ128rmkz),
      [],
      6, [P23]>;
  def : Exactly<(instrs MULX32rm), [WriteSecondResultLoaded],
      9, [P0156, P06, P1, P23], uops = 5>;
  def : Exactly<(instrs MULX32rr), [WriteSecondResult],
      4, [P0156, P06, P1], uops = 4>;
  def : Exactly<(instrs MULX64rm), [WriteSecondResultLoaded],
      9, [P1, P23, P5], uops = 4>;
  def : Exactly<(instrs MULX64rr), [WriteSecondResult],
      4, [P1, P5], uops = 3>;
  def : Exactly<(instrs MUL_F32m, MUL_F64m), [],
      11, [P0, P23], uops = 2>;
  def : Exactly<(instrs MUL_FI16m, MUL_FI32m), [],
      14, [P0, P23, P5], uops = 3>;
  def : Exactly<(instrs PAUSE), [],
      4, [P0156, P6], [3, 1], uops = 4>;
  def : Exactly<(instrs PINSRBrmi, PINSRDrmi, PINSRQrmi, PINSRWrmi, VPINSRBZrmi, VPINSRBrmi,
      VPINSRDZrmi, VPINSRDrmi, VPINSRQZrmi, VPINSRQrmi, VPINSRWZrmi, VPINSRWrmi), [ReadAfterScalar],
      6, [P23, P5], uops = 2>;
  def : Exactly<(instrs PSLLDrm, PSLLQrm, PSLLWrm, PSRADrm, PSRAWrm, PSRLDrm, PSRLQrm, PSRLWrm,
      VPSLLDZ128rm, VPSLLDrm, VPSLLQZ128rm, VPSLLQrm, VPSLLWZ128rm, VPSLLWrm, VPSRADZ128rm,
      VPSRADrm, VPSRAQZ128rm, VPSRAWZ128rm, VPSRAWrm, VPSRLDZ128rm, VPSRLDrm, VPSRLQZ128rm,
      VPSRLQrm, VPSRLWZ128rm, VPSRLWrm), [ReadAfter128],
      7, [P01, P23], uops = 2>;
  def : Exactly<(instrs PUSH64rmm), [],
      6, [P0156, P23, P237, P4], uops = 4>;
  def : Exactly<(instrs ROL16m1, ROL16mi, ROL32m1, ROL32mi, ROL64m1, ROL64mi, ROL8m1, ROL8mi,
      ROR16m1, ROR16mi, ROR32m1, ROR32mi, ROR64m1, ROR64mi, ROR8m1, ROR8mi), [],
      7, [P06, P23, P237, P4], [2, 1, 1, 1], uops = 5>;
  def : Exactly<(instrs ROL16mCL, ROL32mCL, ROL64mCL, ROL8mCL, ROR16mCL, ROR32mCL, ROR64mCL,
      ROR8mCL, SAR16mCL, SAR32mCL, SAR64mCL, SAR8mCL, SHL16mCL, SHL32mCL, SHL64mCL, SHL8mCL,
      SHR16mCL, SHR32mCL, SHR64mCL, SHR8mCL), [],
      8, [P06, P23, P237, P4], [3, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs ROL16r1, ROL32r1, ROL64r1, ROL8r1, ROR16r1, ROR32r1, ROR64r1, ROR8r1), [],
      2, [P06], [2], uops = 2>;
  def : Exactly<(instrs ROUNDSDmi_Int, ROUNDSSmi_Int, VRNDSCALESDZrmi_Int, VRNDSCALESSZrmi_Int,
      VROUNDSDmi_Int, VROUNDSSmi_Int), [ReadAfterScalar],
      14, [P01, P23], [2, 1], uops = 3>;
  def : Exactly<(instrs SAHF), [],
      1, [P06]>;
  def : Exactly<(instrs SHLD16mrCL, SHLD32mrCL, SHLD64mrCL, SHRD16mrCL, SHRD32mrCL, SHRD64mrCL),
      [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      11, [P0156, P06, P1, P23, P237], [1, 2, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs SHLD16mri8, SHLD32mri8, SHLD64mri8, SHRD16mri8, SHRD32mri8, SHRD64mri8),
      [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      9, [P0156, P1, P23, P237], uops = 4>;
  def : Exactly<(instrs ST_FP32m, ST_FP64m, ST_FP80m, VEXTRACTF128mri, VEXTRACTF32X4Z256mri,
      VEXTRACTF32X4Zmri, VEXTRACTF32X8Zmri, VEXTRACTF64X2Z256mri, VEXTRACTF64X2Zmri,
      VEXTRACTF64X4Zmri, VEXTRACTI128mri, VEXTRACTI32X4Z256mri, VEXTRACTI32X4Zmri,
      VEXTRACTI32X8Zmri, VEXTRACTI64X2Z256mri, VEXTRACTI64X2Zmri, VEXTRACTI64X4Zmri), [],
      1, [P237, P4], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbi, VALIGNDZ256rmi, VALIGNQZ256rmbi, VALIGNQZ256rmi),
      [ReadAfter256],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbik, VALIGNDZ256rmik, VALIGNQZ256rmbik, VALIGNQZ256rmik),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbikz, VALIGNDZ256rmikz, VALIGNQZ256rmbikz, VALIGNQZ256rmikz),
      [ReadAfter256, ReadAfter256],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rri, VALIGNDZ256rrik, VALIGNDZ256rrikz, VALIGNQZ256rri,
      VALIGNQZ256rrik, VALIGNQZ256rrikz), [],
      1, [P5]>;
  def : LacksOpcodes<(instrs VALIGNDZrmbi, VALIGNDZrmbik, VALIGNDZrmbikz, VALIGNDZrmi, VALIGNDZrmik,
      VALIGNDZrmikz, VALIGNDZrri, VALIGNDZrrik, VALIGNDZrrikz, VALIGNQZrmbi, VALIGNQZrmbik,
      VALIGNQZrmbikz, VALIGNQZrmi, VALIGNQZrmik, VALIGNQZrmikz, VALIGNQZrri, VALIGNQZrrik,
      VALIGNQZrrikz)>;
  def : Exactly<(instrs VBLENDMPDZ128rmk, VBLENDMPSZ128rmk, VPBLENDMBZ128rmk, VPBLENDMDZ128rmk,
      VPBLENDMQZ128rmk, VPBLENDMWZ128rmk), [ReadAfter128, ReadAfter128],
      8, [P015, P23], [2, 1], uops = 3>;
  def : Exactly<(instrs VBLENDMPDZ128rrk, VBLENDMPDZ256rrk, VBLENDMPSZ128rrk, VBLENDMPSZ256rrk,
      VPBLENDMBZ128rrk, VPBLENDMBZ256rrk, VPBLENDMDZ128rrk, VPBLENDMDZ256rrk, VPBLENDMQZ128rrk,
      VPBLENDMQZ256rrk, VPBLENDMWZ128rrk, VPBLENDMWZ256rrk), [],
      2, [P015], [2], uops = 2>;
  def : Exactly<(instrs VBLENDMPDZ256rmk, VBLENDMPSZ256rmk), [ReadAfter256, ReadAfter256],
      9, [P015, P23], [2, 1], uops = 3>;
  def : Exactly<(instrs VBROADCASTF32X4Z256rm, VBROADCASTF32X4Zrm, VBROADCASTF32X8Zrm,
      VBROADCASTF64X2Z256rm, VBROADCASTF64X2Zrm, VBROADCASTF64X4Zrm, VBROADCASTI32X4Z256rm,
      VBROADCASTI32X4Zrm, VBROADCASTI32X8Zrm, VBROADCASTI64X2Z256rm, VBROADCASTI64X2Zrm,
      VBROADCASTI64X4Zrm, VPBROADCASTBYrm, VPBROADCASTWYrm), [],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VBROADCASTSSZ128rr, VPBROADCASTBrr, VPBROADCASTWrr, VPERMBZ128rr,
      VPERMBZ128rrk, VPERMBZ128rrkz, VPERMWZ128rr, VPERMWZ128rrk, VPERMWZ128rrkz), [],
      3, [P5]>;
  def : Exactly<(instrs VCVTDQ2PDYrm, VCVTDQ2PDZ256rm, VCVTDQ2PDZ256rmb, VCVTPS2PDYrm,
      VCVTPS2PDZ256rm, VCVTPS2PDZ256rmb, VCVTTPS2QQZ256rm, VCVTTPS2QQZ256rmb, VCVTTPS2UQQZ256rm,
      VCVTTPS2UQQZ256rmb), [],
      11, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZ128rmbk, VCVTDQ2PDZ128rmk, VCVTTPS2QQZ128rmbk, VCVTTPS2QQZ128rmk,
      VCVTTPS2UQQZ128rmbk, VCVTTPS2UQQZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbk, VCVTDQ2PDZ256rmk, VCVTPS2PDZ256rmbk, VCVTPS2PDZ256rmk,
      VCVTTPS2QQZ256rmbk, VCVTTPS2QQZ256rmk, VCVTTPS2UQQZ256rmbk, VCVTTPS2UQQZ256rmk),
      [ReadAfter128, ReadAfter128],
      11, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbkz, VCVTDQ2PDZ256rmkz, VCVTPS2PDZ256rmbkz,
      VCVTPS2PDZ256rmkz, VCVTTPS2QQZ256rmbkz, VCVTTPS2QQZ256rmkz, VCVTTPS2UQQZ256rmbkz,
      VCVTTPS2UQQZ256rmkz), [ReadAfter128],
      11, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTPD2DQYrm, VCVTPD2PSYrm, VCVTTPD2DQYrm, VCVTTPD2QQZ256rm,
      VCVTTPD2QQZ256rmb, VCVTTPD2UQQZ256rm, VCVTTPD2UQQZ256rmb), [],
      13, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTPS2PDZ128rmbk, VCVTPS2PDZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      9, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTPS2PDZ128rmbkz, VCVTPS2PDZ128rmkz), [ReadAfterScalar],
      9, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTQQ2PDZ128rr, VCVTQQ2PDZ128rrk, VCVTQQ2PDZ128rrkz, VCVTTPD2QQZ128rr,
      VCVTTPD2QQZ128rrk, VCVTTPD2QQZ128rrkz, VCVTTPD2UQQZ128rr, VCVTTPD2UQQZ128rrk,
      VCVTTPD2UQQZ128rrkz, VCVTUQQ2PDZ128rr, VCVTUQQ2PDZ128rrk, VCVTUQQ2PDZ128rrkz), [],
      5, [P01, P5], uops = 2>;
  def : Exactly<(instrs VCVTQQ2PDZ256rr, VCVTQQ2PDZ256rrk, VCVTQQ2PDZ256rrkz, VCVTTPD2QQZ256rr,
      VCVTTPD2QQZ256rrk, VCVTTPD2QQZ256rrkz, VCVTTPD2UQQZ256rr, VCVTTPD2UQQZ256rrk,
      VCVTTPD2UQQZ256rrkz, VCVTUQQ2PDZ256rr, VCVTUQQ2PDZ256rrk, VCVTUQQ2PDZ256rrkz), [],
      7, [P01, P5], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ128rm, VCVTTPD2QQZ128rmb, VCVTTPD2UQQZ128rm, VCVTTPD2UQQZ128rmb),
      [],
      11, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPD2QQZ128rmbk, VCVTTPD2QQZ128rmk, VCVTTPD2UQQZ128rmbk,
      VCVTTPD2UQQZ128rmk), [ReadAfter128, ReadAfter128],
      11, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPD2QQZ128rmbkz, VCVTTPD2QQZ128rmkz, VCVTTPD2UQQZ128rmbkz,
      VCVTTPD2UQQZ128rmkz), [ReadAfter128],
      11, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPD2QQZ256rmbk, VCVTTPD2QQZ256rmk, VCVTTPD2UQQZ256rmbk,
      VCVTTPD2UQQZ256rmk), [ReadAfter256, ReadAfter256],
      13, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPD2QQZ256rmbkz, VCVTTPD2QQZ256rmkz, VCVTTPD2UQQZ256rmbkz,
      VCVTTPD2UQQZ256rmkz), [ReadAfter256],
      13, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPS2QQZ128rr, VCVTTPS2QQZ128rrk, VCVTTPS2QQZ128rrkz, VCVTTPS2QQZ256rr,
      VCVTTPS2QQZ256rrk, VCVTTPS2QQZ256rrkz, VCVTTPS2UQQZ128rr, VCVTTPS2UQQZ128rrk,
      VCVTTPS2UQQZ128rrkz, VCVTTPS2UQQZ256rr, VCVTTPS2UQQZ256rrk, VCVTTPS2UQQZ256rrkz), [],
      4, [P01]>;
  def SkylakeGatherMask : OwnCost<5, [], uops = 0>;
  def : Exactly<(instrs VGATHERDPDZ128rm, VGATHERDPDZ256rm, VGATHERDPDZrm, VGATHERDPSZ128rm,
      VGATHERDPSZ256rm, VGATHERDPSZrm, VGATHERQPDZ128rm, VGATHERQPDZ256rm, VGATHERQPDZrm,
      VGATHERQPSZ128rm, VGATHERQPSZ256rm, VGATHERQPSZrm, VPGATHERDDZ128rm, VPGATHERDDZ256rm,
      VPGATHERDDZrm, VPGATHERDQZ128rm, VPGATHERDQZ256rm, VPGATHERDQZrm, VPGATHERQDZ128rm,
      VPGATHERQDZ256rm, VPGATHERQDZrm, VPGATHERQQZ128rm, VPGATHERQQZ256rm, VPGATHERQQZrm),
      [SkylakeGatherMask],
      5, [P23]>;
  def : Exactly<(instrs VGATHERDPSYrm, VPGATHERDDYrm), [WriteSecondResultLoaded],
      22, [P0, P015, P23, P5], [1, 1, 8, 1], uops = 5>;
  def : Exactly<(instrs VINSERTF128rmi, VINSERTI128rmi), [ReadAfter128],
      7, [P015, P23], uops = 2>;
  def : Exactly<(instrs VINSERTF32X4Z256rmi, VINSERTF32X4Zrmi, VINSERTF64X2Z256rmi,
      VINSERTF64X2Zrmi, VINSERTI32X4Z256rmi, VINSERTI32X4Zrmi, VINSERTI64X2Z256rmi,
      VINSERTI64X2Zrmi, VPERMBZ128rm, VPERMWZ128rm, VPMOVSXBDZrmkz, VPMOVSXBWZ256rmkz,
      VPMOVSXDQZ256rmkz, VPMOVSXWDZ256rmkz, VPMOVSXWQZrmkz, VPMOVZXBDZrmkz, VPMOVZXBWZ256rmkz,
      VPMOVZXDQZ256rmkz, VPMOVZXWDZ256rmkz, VPMOVZXWQZrmkz), [ReadAfter128],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VMOVAPDZ256rmk, VMOVAPDZ256rmkz, VMOVAPSZ256rmk, VMOVAPSZ256rmkz,
      VMOVDDUPYrm, VMOVDQA32Z256rmk, VMOVDQA32Z256rmkz, VMOVDQA64Z256rmk, VMOVDQA64Z256rmkz,
      VMOVDQU16Z256rmk, VMOVDQU16Z256rmkz, VMOVDQU32Z256rmk, VMOVDQU32Z256rmkz, VMOVDQU64Z256rmk,
      VMOVDQU64Z256rmkz, VMOVDQU8Z256rmk, VMOVDQU8Z256rmkz, VMOVSHDUPYrm, VMOVSLDUPYrm,
      VMOVUPDZ256rmk, VMOVUPDZ256rmkz, VMOVUPSZ256rmk, VMOVUPSZ256rmkz), [],
      7, [P23]>;
  def : Exactly<(instrs VMOVDDUPZ128rm, VPBROADCASTBZ128rm, VPBROADCASTBrm, VPBROADCASTDZ128rm,
      VPBROADCASTQZ128rm, VPBROADCASTWZ128rm, VPBROADCASTWrm, VPMOVSXBDZ128rm, VPMOVSXBQZ128rm,
      VPMOVSXBWZ128rm, VPMOVSXDQZ128rm, VPMOVSXWDZ128rm, VPMOVSXWQZ128rm, VPMOVZXBDZ128rm,
      VPMOVZXBQZ128rm, VPMOVZXBWZ128rm, VPMOVZXDQZ128rm, VPMOVZXWDZ128rm, VPMOVZXWQZ128rm), [],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZ128rmk, VPMOVSXBDZ128rmk, VPMOVSXBQZ128rmk, VPMOVSXBWZ128rmk,
      VPMOVSXDQZ128rmk, VPMOVSXWDZ128rmk, VPMOVSXWQZ128rmk, VPMOVZXBDZ128rmk, VPMOVZXBQZ128rmk,
      VPMOVZXBWZ128rmk, VPMOVZXDQZ128rmk, VPMOVZXWDZ128rmk, VPMOVZXWQZ128rmk), [ReadAfterScalar,
      ReadAfterScalar],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPADDBZ128rr, VPADDBZ128rrk, VPADDBZ128rrkz, VPADDBZ256rr, VPADDBZ256rrk,
      VPADDBZ256rrkz, VPADDDZ128rr, VPADDDZ128rrk, VPADDDZ128rrkz, VPADDDZ256rr, VPADDDZ256rrk,
      VPADDDZ256rrkz, VPADDQZ128rr, VPADDQZ128rrk, VPADDQZ128rrkz, VPADDQZ256rr, VPADDQZ256rrk,
      VPADDQZ256rrkz, VPADDWZ128rr, VPADDWZ128rrk, VPADDWZ128rrkz, VPADDWZ256rr, VPADDWZ256rrk,
      VPADDWZ256rrkz, VPSUBBZ128rr, VPSUBBZ128rrk, VPSUBBZ128rrkz, VPSUBBZ256rr, VPSUBBZ256rrk,
      VPSUBBZ256rrkz, VPSUBDZ128rr, VPSUBDZ128rrk, VPSUBDZ128rrkz, VPSUBDZ256rr, VPSUBDZ256rrk,
      VPSUBDZ256rrkz, VPSUBQZ128rr, VPSUBQZ128rrk, VPSUBQZ128rrkz, VPSUBQZ256rr, VPSUBQZ256rrk,
      VPSUBQZ256rrkz, VPSUBWZ128rr, VPSUBWZ128rrk, VPSUBWZ128rrkz, VPSUBWZ256rr, VPSUBWZ256rrk,
      VPSUBWZ256rrkz, VPTERNLOGDZ128rri, VPTERNLOGDZ128rrik, VPTERNLOGDZ128rrikz, VPTERNLOGDZ256rri,
      VPTERNLOGDZ256rrik, VPTERNLOGDZ256rrikz, VPTERNLOGQZ128rri, VPTERNLOGQZ128rrik,
      VPTERNLOGQZ128rrikz, VPTERNLOGQZ256rri, VPTERNLOGQZ256rrik, VPTERNLOGQZ256rrikz), [],
      1, [P01]>;
  def : Exactly<(instrs VPBLENDMBZ256rmk, VPBLENDMDZ256rmk, VPBLENDMQZ256rmk, VPBLENDMWZ256rmk),
      [ReadAfter256, ReadAfter256],
      8, [P015, P23], [2, 1], uops = 3>;
  def : Exactly<(instrs VPBLENDVBYrmr), [ReadAfter256],
      8, [P015, P23], [2, 1], uops = 3>;
  def : Exactly<(instrs VPERMBZ128rmk, VPERMI2BZ128rmk, VPERMI2BZ128rmkz, VPERMI2DZ128rmbk,
      VPERMI2DZ128rmbkz, VPERMI2DZ128rmk, VPERMI2DZ128rmkz, VPERMI2PDZ128rmbk, VPERMI2PDZ128rmbkz,
      VPERMI2PDZ128rmk, VPERMI2PDZ128rmkz, VPERMI2PSZ128rmbk, VPERMI2PSZ128rmbkz, VPERMI2PSZ128rmk,
      VPERMI2PSZ128rmkz, VPERMI2QZ128rmbk, VPERMI2QZ128rmbkz, VPERMI2QZ128rmk, VPERMI2QZ128rmkz,
      VPERMI2WZ128rmk, VPERMI2WZ128rmkz, VPERMT2BZ128rmk, VPERMT2BZ128rmkz, VPERMT2DZ128rmbk,
      VPERMT2DZ128rmbkz, VPERMT2DZ128rmk, VPERMT2DZ128rmkz, VPERMT2PDZ128rmbk, VPERMT2PDZ128rmbkz,
      VPERMT2PDZ128rmk, VPERMT2PDZ128rmkz, VPERMT2PSZ128rmbk, VPERMT2PSZ128rmbkz, VPERMT2PSZ128rmk,
      VPERMT2PSZ128rmkz, VPERMT2QZ128rmbk, VPERMT2QZ128rmbkz, VPERMT2QZ128rmk, VPERMT2QZ128rmkz,
      VPERMT2WZ128rmk, VPERMT2WZ128rmkz, VPERMWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPERMBZ128rmkz, VPERMI2BZ128rm, VPERMI2DZ128rm, VPERMI2DZ128rmb,
      VPERMI2PDZ128rm, VPERMI2PDZ128rmb, VPERMI2PSZ128rm, VPERMI2PSZ128rmb, VPERMI2QZ128rm,
      VPERMI2QZ128rmb, VPERMI2WZ128rm, VPERMT2BZ128rm, VPERMT2DZ128rm, VPERMT2DZ128rmb,
      VPERMT2PDZ128rm, VPERMT2PDZ128rmb, VPERMT2PSZ128rm, VPERMT2PSZ128rmb, VPERMT2QZ128rm,
      VPERMT2QZ128rmb, VPERMT2WZ128rm, VPERMWZ128rmkz, VPMOVSXBDZrmk, VPMOVSXBWZ256rmk,
      VPMOVSXDQZ256rmk, VPMOVSXWDZ256rmk, VPMOVSXWQZrmk, VPMOVZXBDZrmk, VPMOVZXBWZ256rmk,
      VPMOVZXDQZ256rmk, VPMOVZXWDZ256rmk, VPMOVZXWQZrmk), [ReadAfter128, ReadAfter128],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBDZ256rmk, VPMOVSXBQZ256rmk, VPMOVSXBQZrmk, VPMOVSXWQZ256rmk,
      VPMOVZXBDZ256rmk, VPMOVZXBQZ256rmk, VPMOVZXBQZrmk, VPMOVZXWQZ256rmk), [ReadAfterScalar,
      ReadAfterScalar],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBDZ256rmkz, VPMOVSXBQZ256rmkz, VPMOVSXBQZrmkz, VPMOVSXWQZ256rmkz,
      VPMOVZXBDZ256rmkz, VPMOVZXBQZ256rmkz, VPMOVZXBQZrmkz, VPMOVZXWQZ256rmkz), [ReadAfterScalar],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPSLLDYrm, VPSLLDZ256rm, VPSLLQYrm, VPSLLQZ256rm, VPSLLWYrm, VPSLLWZ256rm,
      VPSRADYrm, VPSRADZ256rm, VPSRAQZ256rm, VPSRAWYrm, VPSRAWZ256rm, VPSRLDYrm, VPSRLDZ256rm,
      VPSRLQYrm, VPSRLQZ256rm, VPSRLWYrm, VPSRLWZ256rm), [ReadAfter128],
      8, [P01, P23], uops = 2>;
  def : Exactly<(instrs VPTESTMBZ128rr, VPTESTMBZ128rrk, VPTESTMBZ256rr, VPTESTMBZ256rrk,
      VPTESTMDZ128rr, VPTESTMDZ128rrk, VPTESTMDZ256rr, VPTESTMDZ256rrk, VPTESTMQZ128rr,
      VPTESTMQZ128rrk, VPTESTMQZ256rr, VPTESTMQZ256rrk, VPTESTMWZ128rr, VPTESTMWZ128rrk,
      VPTESTMWZ256rr, VPTESTMWZ256rrk, VPTESTNMBZ128rr, VPTESTNMBZ128rrk, VPTESTNMBZ256rr,
      VPTESTNMBZ256rrk, VPTESTNMDZ128rr, VPTESTNMDZ128rrk, VPTESTNMDZ256rr, VPTESTNMDZ256rrk,
      VPTESTNMQZ128rr, VPTESTNMQZ128rrk, VPTESTNMQZ256rr, VPTESTNMQZ256rrk, VPTESTNMWZ128rr,
      VPTESTNMWZ128rrk, VPTESTNMWZ256rr, VPTESTNMWZ256rrk), [],
      1, [P015]>;
  def : Exactly<(instrs XAM_F), [],
      2, [P0]>;
  def SkylakeExchanged : OwnCost<2, [], uops = 0>;
  def : Exactly<(instrs XCHG16rr, XCHG32rr, XCHG64rr, XCHG8rr), [SkylakeExchanged],
      2, [P0156], [3], uops = 3>;
  def : Exactly<(instrs XCH_F), [],
      17, [P0, P0156, P05, P1, P5, P6], [2, 4, 2, 1, 2, 4], uops = 15>;
}
