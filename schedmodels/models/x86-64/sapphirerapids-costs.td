// Part of sapphirerapids.td: the costs.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `sapphirerapids`. A write has the figures of
// most of its opcodes.
// These are that model's figures, faults included.
// schedgen: allow-file(memory-form-mismatch, twins-disagree, wider-form-cheaper)

let SchedModel = SapphireRapids in {
  def SPR01 : ProcResGroup<[SPR0, SPR1]>;
  def SPR015 : ProcResGroup<[SPR0, SPR1, SPR5]>;
  def SPR0156 : ProcResGroup<[SPR0, SPR1, SPR5, SPR6]>;
  def SPR05 : ProcResGroup<[SPR0, SPR5]>;
  def SPR056 : ProcResGroup<[SPR0, SPR5, SPR6]>;
  def SPR15 : ProcResGroup<[SPR1, SPR5]>;
  def SPR15B : ProcResGroup<[SPR1, SPR5, SPRB]>;
  def SPR23 : ProcResGroup<[SPR2, SPR3]>;
  def SPR23A : ProcResGroup<[SPR2, SPR3, SPRA]>;
  def SPR78 : ProcResGroup<[SPR7, SPR8]>;

  foreach write = [WriteAES, WriteVecMul16, WriteVecMul16Y] in
  def : Cost<write, 5, [SPR01]>;
  foreach write = [WriteALU, WriteConstant32, WriteConstant64] in
  def : Cost<write, 1, [SPR0156B]>;
  foreach write = [WriteAddCarry, WriteJump, WriteJumpIndirect, WriteShift, WriteSignFill] in
  def : Cost<write, 1, [SPR06]>;
  foreach write = [WriteBitChange, WriteBitTest, WriteLEA] in
  def : Cost<write, 1, [SPR1]>;
  foreach write = [WriteBitCount, WriteBitDeposit, WriteBitScan, WriteCRC, WriteDoubleShift,
      WriteMul, WriteMulWide8, WriteTrailingZeros, WriteX87CMov] in
  def : Cost<write, 3, [SPR1]>;
  def : Cost<WriteBitField, 6, [SPR06, SPR1], uops = 2>;
  foreach write = [WriteBitOp, WriteLowestBit] in
  def : Cost<write, 2, [SPR15B]>;
  def : Cost<WriteByteSwap64, 2, [SPR06, SPR1], uops = 2>;
  def : Cost<WriteCall, 3, [SPR49, SPR78], uops = 2>;
  def : Cost<WriteCallIndirect, 3, [SPR06, SPR49, SPR78], uops = 3>;
  foreach write = [WriteCarrylessMul, WriteExtractPart, WriteFCompareToMask, WriteFCompareToMaskY,
      WriteFCompareToMaskZ, WriteMoveToMask, WriteMoveToVector, WriteVecBroadcastY,
      WriteVecBroadcastZ, WriteVecCompare64, WriteVecCompare64Y, WriteVecCompareToMask,
      WriteVecCompareToMaskY, WriteVecCompareToMaskZ, WriteVecExtendY, WriteVecExtendZ,
      WriteVecInsertPartY, WriteVecInsertPartZ, WriteVecPack, WriteVecPackY, WriteVecPackZ,
      WriteVecPermuteTwo, WriteVecPermuteTwoY, WriteVecPermuteTwoZ, WriteVecPermuteY,
      WriteVecPermuteZ, WriteVecSumDifferences, WriteVecSumDifferencesY, WriteVecSumDifferencesZ,
      WriteX87Add] in
  def : Cost<write, 3, [SPR5]>;
  def : Cost<WriteCompareExchange, 12, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [1, 2, 1, 1, 1], uops = 6>;
  foreach write = [WriteDiv16, WriteSignedDiv16] in
  def : Cost<write, 16, [SPR0156B, SPR1], [1, 3], uops = 4>;
  foreach write = [WriteDiv32, WriteSignedDiv32] in
  def : Cost<write, 15, [SPR0156B, SPR1], [1, 3], uops = 4>;
  foreach write = [WriteDiv64, WriteSignedDiv64] in
  def : Cost<write, 18, [SPR1], [3], uops = 3>;
  foreach write = [WriteDiv8, WriteSignedDiv8] in
  def : Cost<write, 17, [SPR1], [3], uops = 3>;
  def : Cost<WriteDoubleShiftByCL, 5, [SPR0156B, SPR06, SPR1], uops = 3>;
  def : Cost<WriteExchange, 2, [SPR0156B], [3], uops = 3>;
  def : Cost<WriteExchangeAdd, 12, [SPR0156B, SPR23A, SPR49, SPR78], [2, 1, 1, 1], uops = 5>;
  def : Cost<WriteExchangeMemory, 39, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [4, 1, 1, 1, 1], uops = 8>;
  def : Cost<WriteExtractLane, 4, [SPR0, SPR15], uops = 2>;
  foreach write = [WriteFAdd, WriteFAddY] in
  def : Cost<write, 3, [SPR15]>;
  def : Cost<WriteFAddZ, 3, [SPR05]>;
  foreach write = [WriteFCompare, WriteMoveFromMask, WriteMoveFromVector, WriteSignMask] in
  def : Cost<write, 3, [SPR0]>;
  foreach write = [WriteFCompareLanes, WriteFCompareLanesY, WriteFConvert, WriteFConvertY,
      WriteFMinMax, WriteFMinMaxY, WriteFMul, WriteFMulAdd, WriteFMulAddY, WriteFMulY] in
  def : Cost<write, 4, [SPR01]>;
  foreach write = [WriteFConvertZ, WriteFEstimate, WriteFEstimateY, WriteFMinMaxZ, WriteFMulAddZ,
      WriteFMulZ, WriteX87Mul] in
  def : Cost<write, 4, [SPR0]>;
  foreach write = [WriteFDiv32, WriteFDiv32Y] in
  def : Cost<write, 11, [SPR0]>;
  def : Cost<WriteFDiv32Z, 17, [SPR0, SPR05], [2, 1], uops = 3>;
  foreach write = [WriteFDiv64, WriteFDiv64Y] in
  def : Cost<write, 14, [SPR0]>;
  def : Cost<WriteFDiv64Z, 23, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Cost<WriteFEstimateZ, 7, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Cost<WriteFHorizontal, 6, [SPR15, SPR5], [1, 2], uops = 3>;
  def : Cost<WriteFHorizontalY, 5, [SPR15, SPR5], [1, 2], uops = 3>;
  foreach write = [WriteFNarrow, WriteFResize, WriteFWiden] in
  def : Cost<write, 5, [SPR01, SPR5], uops = 2>;
  foreach write = [WriteFNarrowY, WriteFWidenY, WriteIntToFloat] in
  def : Cost<write, 7, [SPR01, SPR5], uops = 2>;
  foreach write = [WriteFNarrowZ, WriteFWidenZ] in
  def : Cost<write, 7, [SPR0, SPR5], uops = 2>;
  foreach write = [WriteFRound, WriteFRoundY] in
  def : Cost<write, 8, [SPR01], [2], uops = 2>;
  def : Cost<WriteFRoundZ, 8, [SPR0], [2], uops = 2>;
  foreach write = [WriteFShuffle, WriteFShuffleY, WriteFShuffleZ, WriteVecBroadcast,
      WriteVecPermute, WriteVecShuffleZ, WriteX87Compare] in
  def : Cost<write, 1, [SPR5]>;
  foreach write = [WriteFSqrt32, WriteFSqrt32Y] in
  def : Cost<write, 12, [SPR0]>;
  def : Cost<WriteFSqrt32Z, 19, [SPR0, SPR05], [2, 1], uops = 3>;
  foreach write = [WriteFSqrt64, WriteFSqrt64Y] in
  def : Cost<write, 18, [SPR0]>;
  def : Cost<WriteFSqrt64Z, 31, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Cost<WriteFence, 2, [SPR06]>;
  def : Cost<WriteFloatToInt, 7, [SPR0, SPR01], uops = 2>;
  foreach write = [WriteFold128, WriteFoldScalar, WriteLoad128, WriteLoadScalar, WriteX87Load] in
  def : Cost<write, 7, [SPR23A]>;
  foreach write = [WriteFold256, WriteFold512, WriteLoad256, WriteLoad512] in
  def : Cost<write, 8, [SPR23A]>;
  foreach write = [WriteFoldInt, WritePop] in
  def : Cost<write, 5, [SPR23A]>;
  def : Cost<WriteGather16, 30, [SPR0, SPR23A, SPR5], [1, 16, 2], uops = 19>;
  def : Cost<WriteGather2, 20, [SPR0, SPR015, SPR15, SPR23A], [1, 1, 1, 2], uops = 5>;
  def : Cost<WriteGather4, 29, [SPR0, SPR015, SPR15, SPR23A], [1, 1, 2, 4], uops = 8>;
  def : Cost<WriteGather8, 28, [SPR0, SPR23A, SPR5], [1, 8, 2], uops = 11>;
  foreach write = [WriteInsertLane, WriteVecTruncateY] in
  def : Cost<write, 4, [SPR15, SPR5], uops = 2>;
  def : Cost<WriteLeave, 6, [SPR0156B, SPR23A], [2, 1], uops = 3>;
  def : Cost<WriteLoad, 6, [SPR23A]>;
  def : Cost<WriteLoadControl, 7, [SPR0, SPR015, SPR06, SPR23A], uops = 4>;
  def : Cost<WriteLoadMasked128, 8, [SPR015, SPR23A], uops = 2>;
  def : Cost<WriteLoadMasked256, 9, [SPR015, SPR23A], uops = 2>;
  def : Cost<WriteLoadMasked512, 9, [SPR05, SPR23A], uops = 2>;
  def : Cost<WriteLoadSwapped, 6, [SPR1, SPR23A], uops = 2>;
  foreach write = [WriteMask, WriteVecCompareZ, WriteVecShiftEachZ, WriteVecShiftZ, WriteX87Sign] in
  def : Cost<write, 1, [SPR0]>;
  def : Cost<WriteMaskShift, 4, [SPR5]>;
  def : Cost<WriteMove, 0, [SPR0156B]>;
  def : Cost<WriteMoveString, 7, [SPR0156B, SPR23A, SPR49, SPR78], [4, 1, 1, 1], uops = 7>;
  def : Cost<WriteMulWide16, 5, [SPR0156B, SPR06, SPR1], [2, 1, 1], uops = 4>;
  def : Cost<WriteMulWide32, 4, [SPR0156B, SPR06, SPR1], uops = 3>;
  def : Cost<WriteMulWide64, 4, [SPR1, SPR5], uops = 2>;
  foreach write = [WriteNop, WriteVecMove, WriteVecMoveY, WriteVecMoveZ] in
  def : Cost<write, 1, [], uops = 0>;
  foreach write = [WritePush, WriteStore, WriteStoreVector, WriteStoreVectorY, WriteStoreVectorZ] in
  def : Cost<write, 12, [SPR49, SPR78], uops = 2>;
  def : Cost<WriteReturn, 7, [SPR06, SPR23A], uops = 2>;
  def : Cost<WriteSecondResult, 3, [], uops = 0>;
  def : Cost<WriteSecondResultLoaded, 8, [], uops = 0>;
  def : Cost<WriteSetCCStore, 13, [SPR06, SPR49, SPR78], [2, 1, 1], uops = 4>;
  def : Cost<WriteShiftByCL, 2, [SPR06], [2], uops = 2>;
  def : Cost<WriteStoreBack, 6, [SPR49, SPR78], uops = 2>;
  def : Cost<WriteStoreControl, 12, [SPR0, SPR06, SPR49, SPR78], uops = 4>;
  def : Cost<WriteStorePart, 14, [SPR0, SPR49, SPR78], uops = 3>;
  def : Cost<WriteStoreString, 7, [SPR0156B, SPR49, SPR78], [2, 1, 1], uops = 4>;
  def : Cost<WriteStoreSwapped, 12, [SPR1, SPR49, SPR78], uops = 3>;
  def : Cost<WriteStringCompare, 11, [SPR0], [3], uops = 3>;
  foreach write = [WriteSystem, WriteX87Microcode] in
  def : Cost<write, 100, [SPR0156]>;
  foreach write = [WriteVecALU, WriteVecALUY, WriteVecBlend, WriteVecBlendY, WriteVecSelect] in
  def : Cost<write, 1, [SPR015]>;
  foreach write = [WriteVecALUZ, WriteVecBlendZ] in
  def : Cost<write, 1, [SPR05]>;
  foreach write = [WriteVecCompare, WriteVecCompareY, WriteVecShift, WriteVecShiftEach,
      WriteVecShiftEachY, WriteVecShiftY] in
  def : Cost<write, 1, [SPR01]>;
  foreach write = [WriteVecExtend, WriteVecShuffle, WriteVecShuffleY] in
  def : Cost<write, 1, [SPR15]>;
  foreach write = [WriteVecHorizontal, WriteVecHorizontalY] in
  def : Cost<write, 2, [SPR015, SPR15], [1, 2], uops = 3>;
  def : Cost<WriteVecMul16Z, 5, [SPR0]>;
  foreach write = [WriteVecMul32, WriteVecMul32Y] in
  def : Cost<write, 10, [SPR01], [2], uops = 2>;
  def : Cost<WriteVecMul32Z, 10, [SPR0], [2], uops = 2>;
  foreach write = [WriteVecMul64, WriteVecMul64Y] in
  def : Cost<write, 15, [SPR01], [3], uops = 3>;
  def : Cost<WriteVecMul64Z, 15, [SPR0], [3], uops = 3>;
  def : Cost<WriteVecSelectY, 3, [SPR015], [3], uops = 3>;
  def : Cost<WriteVecShiftAll, 2, [SPR01, SPR15], uops = 2>;
  def : Cost<WriteVecShiftAllY, 4, [SPR01, SPR5], uops = 2>;
  foreach write = [WriteVecShiftAllZ, WriteVecTest] in
  def : Cost<write, 4, [SPR0, SPR5], uops = 2>;
  def : Cost<WriteVecTestY, 6, [SPR0, SPR5], uops = 2>;
  def : Cost<WriteVecTruncate, 2, [SPR15, SPR5], uops = 2>;
  def : Cost<WriteVecTruncateZ, 4, [SPR5], [2], uops = 2>;
  def : Cost<WriteX87Constant, 1, [SPR05], [2], uops = 2>;
  def : Cost<WriteX87Div, 15, [SPR0]>;
  def : Cost<WriteX87Move, 1, [SPR0156]>;
  def SPRX87Root : ProcResource<1>;
  def : Cost<WriteX87Sqrt, 21, [SPR0, SPRX87Root], [1, 7]>;
  def : Cost<WriteX87Store, 4, [SPR4, SPR49, SPR5], uops = 3>;
  def : Cost<WriteZeroUpper, 0, [], uops = 0>;

  // ---- Opcodes that cost other than their kind of work does ----

  def : Exactly<(instrs ADC16mi, ADC16mi8, ADC32mi, ADC32mi8, ADC64mi32, ADC64mi8, SBB16mi,
      SBB16mi8, SBB32mi, SBB32mi8, SBB64mi32, SBB64mi8), [],
      12, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], uops = 5>;
  def : Exactly<(instrs ADC16mr, ADC32mr, ADC64mr, SBB16mr, SBB32mr, SBB64mr), [ReadDefault,
      ReadDefault, ReadDefault, ReadAfterInt],
      12, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [2, 1, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs ADC8mi, SBB8mi), [],
      13, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], uops = 5>;
  def : Exactly<(instrs ADC8mr, SBB8mr), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      13, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [2, 1, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs ADD64ri8, DEC64r, INC64r, MOV64rr, SUB64ri8), [],
      1, [], uops = 0>;
  def : Exactly<(instrs ADD8mi, AND8mi, DEC8m, INC8m, NEG8m, NOT8m, OR8mi, SUB8mi, XOR8mi), [],
      13, [SPR0156B, SPR23A, SPR49, SPR78], uops = 4>;
  def : Exactly<(instrs ADD8mr, AND8mr, OR8mr, SUB8mr, XOR8mr), [ReadDefault, ReadDefault,
      ReadDefault, ReadAfterInt],
      13, [SPR0156B, SPR23A, SPR49, SPR78], uops = 4>;
  def : Exactly<(instrs ADD_FI16m, ADD_FI32m, SUBR_FI16m, SUBR_FI32m, SUB_FI16m, SUB_FI32m), [],
      13, [SPR23A, SPR5], [1, 2], uops = 3>;
  // schedgen: allow(sibling-left-out) LLVM's model gives the forms with a 16-bit immediate 1 cycle.
  def : Exactly<(instrs AND16ri8, AND16rr, AND32i32, AND32ri, AND32ri8, AND32rr, AND64i32,
      AND64ri32, AND64ri8, AND64rr, AND8i8, AND8ri, AND8rr, OR16ri8, OR16rr, OR32i32, OR32ri,
      OR32ri8, OR32rr, OR64i32, OR64ri32, OR64ri8, OR64rr, OR8i8, OR8ri, OR8rr, TEST16rr, TEST32i32,
      TEST32ri, TEST32rr, TEST64i32, TEST64ri32, TEST64rr, TEST8i8, TEST8ri, TEST8rr, XOR16ri8,
      XOR16rr, XOR32i32, XOR32ri, XOR32ri8, XOR32rr, XOR64i32, XOR64ri32, XOR64ri8, XOR64rr, XOR8i8,
      XOR8ri, XOR8rr), [],
      2, [SPR0156B]>;
  def : Exactly<(instrs AND64rm, OR64rm, XOR64rm), [ReadAfterInt],
      7, [SPR0156B, SPR23A], uops = 2>;
  def : Exactly<(instrs BSWAP32r), [],
      1, [SPR1]>;
  def : Exactly<(instrs BT16mr, BT32mr), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      11, [SPR0156B, SPR06, SPR1, SPR15B, SPR23A], [4, 2, 1, 2, 1], uops = 10>;
  def : Exactly<(instrs BT64mr), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      10, [SPR0156B, SPR06, SPR1, SPR23A], [5, 2, 1, 1], uops = 9>;
  def : Exactly<(instrs BT64rr, BTC64rr, BTR64rr, BTS64rr, BZHI32rr, BZHI64rr), [],
      3, [SPR1]>;
  def : Exactly<(instrs BTC16mr, BTC32mr, BTR16mr, BTR32mr, BTS16mr, BTS32mr), [ReadDefault,
      ReadDefault, ReadDefault, ReadAfterInt],
      18, [SPR0156B, SPR06, SPR1, SPR15B, SPR23A, SPR49, SPR78], [3, 2, 1, 2, 1, 1, 1], uops = 11>;
  def : Exactly<(instrs BTC64mr, BTR64mr, BTS64mr), [ReadDefault, ReadDefault, ReadDefault,
      ReadAfterInt],
      17, [SPR0156B, SPR06, SPR1, SPR23A, SPR49, SPR78], [4, 2, 1, 1, 1, 1], uops = 10>;
  def : Exactly<(instrs BZHI32rm, BZHI64rm), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      8, [SPR1, SPR23A], uops = 2>;
  def : Exactly<(instrs CALL64m), [],
      7, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], uops = 5>;
  def : Exactly<(instrs CBW, CDQE, CWDE, MOVSHDUPrr, MOVSLDUPrr, SHUFPDrri, SHUFPSrri, VMOVSHDUPYrr,
      VMOVSHDUPZ128rr, VMOVSHDUPZ128rrk, VMOVSHDUPZ128rrkz, VMOVSHDUPZ256rr, VMOVSHDUPZ256rrk,
      VMOVSHDUPZ256rrkz, VMOVSHDUPrr, VMOVSLDUPYrr, VMOVSLDUPZ128rr, VMOVSLDUPZ128rrk,
      VMOVSLDUPZ128rrkz, VMOVSLDUPZ256rr, VMOVSLDUPZ256rrk, VMOVSLDUPZ256rrkz, VMOVSLDUPrr,
      VPMOVQDZ128rr, VSHUFPDYrri, VSHUFPDZ128rri, VSHUFPDZ128rrik, VSHUFPDZ128rrikz, VSHUFPDZ256rri,
      VSHUFPDZ256rrik, VSHUFPDZ256rrikz, VSHUFPDrri, VSHUFPSYrri, VSHUFPSZ128rri, VSHUFPSZ128rrik,
      VSHUFPSZ128rrikz, VSHUFPSZ256rri, VSHUFPSZ256rrik, VSHUFPSZ256rrikz, VSHUFPSrri), [],
      1, [SPR15]>;
  def : Exactly<(instrs CMOV16rm, CMOV32rm, CMOV64rm), [ReadAfterInt],
      7, [SPR06, SPR23A], uops = 2>;
  def : Exactly<(instrs CMPXCHG8rm), [],
      13, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [1, 2, 1, 1, 1], uops = 6>;
  def : Exactly<(instrs COMISDrm, COMISSrm, UCOMISDrm, UCOMISSrm, VCOMISDZrm, VCOMISDrm, VCOMISSZrm,
      VCOMISSrm, VUCOMISDZrm, VUCOMISDrm, VUCOMISSZrm, VUCOMISSrm), [ReadAfterScalar],
      8, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs CPUID), [],
      18, [SPR0, SPR01, SPR06, SPR1, SPR49, SPR5, SPR78], [2, 1, 10, 6, 1, 5, 1], uops = 26>;
  def : Exactly<(instrs CVTDQ2PDrm, CVTPS2PDrm, VCVTDQ2PDZ128rm, VCVTDQ2PDZ128rmb, VCVTDQ2PDrm,
      VCVTPS2PDZ128rm, VCVTPS2PDZ128rmb, VCVTPS2PDrm, VCVTTPS2QQZ128rm, VCVTTPS2QQZ128rmb,
      VCVTTPS2UQQZ128rm, VCVTTPS2UQQZ128rmb), [],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs CVTSD2SI64rm_Int, CVTSS2SI64rm_Int, CVTSS2SIrm_Int, CVTTSD2SI64rm_Int,
      CVTTSS2SI64rm_Int, CVTTSS2SIrm_Int, VCVTSD2SI64Zrm_Int, VCVTSD2SI64rm_Int,
      VCVTSD2USI64Zrm_Int, VCVTSS2SI64Zrm_Int, VCVTSS2SI64rm_Int, VCVTSS2SIZrm_Int, VCVTSS2SIrm_Int,
      VCVTSS2USI64Zrm_Int, VCVTSS2USIZrm_Int, VCVTTSD2SI64Zrm_Int, VCVTTSD2SI64rm_Int,
      VCVTTSD2USI64Zrm_Int, VCVTTSS2SI64Zrm_Int, VCVTTSS2SI64rm_Int, VCVTTSS2SIZrm_Int,
      VCVTTSS2SIrm_Int, VCVTTSS2USI64Zrm_Int, VCVTTSS2USIZrm_Int), [],
      12, [SPR0, SPR01, SPR23A], uops = 3>;
  def : Exactly<(instrs CVTSD2SIrm_Int, CVTTSD2SIrm_Int, VCVTSD2SIZrm_Int, VCVTSD2SIrm_Int,
      VCVTSD2USIZrm_Int, VCVTTSD2SIZrm_Int, VCVTTSD2SIrm_Int, VCVTTSD2USIZrm_Int), [],
      26, [SPR0, SPR01, SPR23A], uops = 3>;
  def : Exactly<(instrs CVTSI2SDrm_Int, CVTSI2SSrm_Int, CVTSI642SDrm_Int, CVTSS2SDrm_Int,
      VCVTDQ2PDZ128rmbkz, VCVTDQ2PDZ128rmkz, VCVTPS2PDZ128rmbkz, VCVTPS2PDZ128rmkz,
      VCVTSI2SDZrm_Int, VCVTSI2SDrm_Int, VCVTSI2SSZrm_Int, VCVTSI2SSrm_Int, VCVTSI642SDZrm_Int,
      VCVTSI642SDrm_Int, VCVTSS2SDZrm_Int, VCVTSS2SDrm, VCVTSS2SDrm_Int, VCVTTPS2QQZ128rmbkz,
      VCVTTPS2QQZ128rmkz, VCVTTPS2UQQZ128rmbkz, VCVTTPS2UQQZ128rmkz, VCVTUSI2SDZrm_Int,
      VCVTUSI2SSZrm_Int, VCVTUSI642SDZrm_Int), [ReadAfterScalar],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs CVTSI642SSrm_Int, VCVTSI642SSZrm_Int, VCVTSI642SSrm_Int,
      VCVTUSI642SSZrm_Int), [ReadAfterScalar],
      12, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs CVTSI642SSrr_Int, VCVTSI642SSZrr_Int, VCVTSI642SSrr, VCVTSI642SSrr_Int,
      VCVTUSI642SSZrr_Int), [],
      8, [SPR01, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs CVTSS2SI64rr_Int, CVTTSS2SI64rr_Int, VCVTSS2SI64Zrr_Int, VCVTSS2SI64rr_Int,
      VCVTSS2USI64Zrr_Int, VCVTTSS2SI64Zrr_Int, VCVTTSS2SI64rr, VCVTTSS2SI64rr_Int,
      VCVTTSS2USI64Zrr_Int), [],
      8, [SPR0, SPR01, SPR5], uops = 3>;
  def : Exactly<(instrs CWD), [],
      2, [SPR0156B, SPR06], uops = 2>;
  def : Exactly<(instrs DIV16m, IDIV16m), [],
      20, [SPR0156B, SPR1, SPR23A], [1, 3, 1], uops = 5>;
  def : Exactly<(instrs DIV32m, IDIV32m), [],
      19, [SPR0156B, SPR1, SPR23A], [1, 3, 1], uops = 5>;
  def : Exactly<(instrs DIV8m, IDIV8m), [],
      22, [SPR1], [3], uops = 3>;
  def : Exactly<(instrs DIVPDrm, VDIVPDZ128rm, VDIVPDZ128rmb, VDIVPDrm, VSQRTPDZ128mbkz,
      VSQRTPDZ128mkz), [ReadAfter128],
      20, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs DIVR_F32m, DIVR_F64m), [],
      27, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs DIVR_FI16m, DIVR_FI32m), [],
      30, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs DIVSDrm_Int, VDIVSDZrm_Int, VDIVSDrm_Int), [ReadAfterScalar],
      20, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs DIV_FI16m, DIV_FI32m), [],
      25, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs DIV_FPrST0, DIV_FST0r, DIV_FrST0), [],
      20, [SPR0]>;
  def : Exactly<(instrs ENDBR64, LOCK_PREFIX, REP_PREFIX), [],
      100, [SPR0156]>;
  def : Exactly<(instrs EXTRACTPSmri, VEXTRACTPSZmri, VEXTRACTPSmri, VPMOVQDZ256mr, VPMOVQDZmr), [],
      12, [SPR49, SPR5, SPR78], uops = 3>;
  def : Exactly<(instrs FLDCW16m), [],
      7, [SPR0, SPR05, SPR23A], uops = 3>;
  def : Exactly<(instrs FLDENVm), [],
      62, [SPR0, SPR05, SPR06, SPR23, SPR23A], [2, 5, 10, 39, 8], uops = 64>;
  def : Exactly<(instrs FNCLEX), [],
      4, [SPR0156], [4], uops = 4>;
  def : Exactly<(instrs FNSTCW16m), [],
      2, [SPR4, SPR49, SPR6], uops = 3>;
  def : Exactly<(instrs FNSTSW16r), [],
      3, [SPR0, SPR0156], uops = 2>;
  def : Exactly<(instrs FNSTSWm), [],
      3, [SPR0, SPR4, SPR49], uops = 3>;
  def : Exactly<(instrs FSTENVm), [],
      106, [SPR0, SPR0156, SPR06, SPR1, SPR4, SPR49, SPR5, SPR6], [9, 11, 21, 1, 30, 11, 16, 1], uops = 100>;
  def : Exactly<(instrs HADDPDrm, HADDPSrm, HSUBPDrm, HSUBPSrm, VHADDPDrm, VHADDPSrm, VHSUBPDrm,
      VHSUBPSrm), [ReadAfter128],
      12, [SPR15, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs ILD_F16m, ILD_F32m, ILD_F64m), [],
      10, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs IMUL16rmi, IMUL16rmi8), [],
      9, [SPR0156B, SPR1, SPR23A], uops = 3>;
  def : Exactly<(instrs IMUL16rri, IMUL16rri8), [],
      4, [SPR0156B, SPR1], uops = 2>;
  def : Exactly<(instrs JMP_1, JMP_4), [],
      0, [], uops = 0>;
  def : Exactly<(instrs KMOVBkm, KMOVDkm, KMOVQkm, KMOVWkm), [],
      7, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs KMOVBmk, MOV8mi, MOV8mr), [],
      13, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs KMOVQkr, PALIGNRrri, VPALIGNRYrri, VPALIGNRZ128rri, VPALIGNRZ256rri,
      VPALIGNRZrri, VPALIGNRrri), [],
      1, [SPR5]>;
  def : Exactly<(instrs LD_F0), [],
      1, [SPR05]>;
  def : Exactly<(instrs MFENCE), [],
      3, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs MOV16rm, MOV8rm, MOVZX16rm8), [],
      6, [SPR0156B, SPR23A], uops = 2>;
  def : Exactly<(instrs MOV16rr, MOV8rr), [],
      1, [SPR0156B]>;
  def : Exactly<(instrs MOV32rm, MOV64rm, MOVZX32rm16, MOVZX32rm8, MOVZX64rm16, MOVZX64rm8,
      PREFETCHW), [],
      5, [SPR23A]>;
  def : Exactly<(instrs MOVBE16mr), [],
      12, [SPR06, SPR49, SPR78], uops = 3>;
  def : Exactly<(instrs MOVBE16rm), [],
      7, [SPR0156B, SPR06, SPR23A], uops = 3>;
  def : Exactly<(instrs MOVBE64mr), [],
      12, [SPR06, SPR1, SPR49, SPR78], uops = 4>;
  def : Exactly<(instrs MOVBE64rm), [],
      7, [SPR06, SPR1, SPR23A], uops = 3>;
  def : Exactly<(instrs MOVDDUPrm, MOVSHDUPrm, MOVSLDUPrm, VMOVDDUPZ128rm, VMOVDDUPrm,
      VMOVSHDUPZ128rm, VMOVSHDUPrm, VMOVSLDUPZ128rm, VMOVSLDUPrm), [],
      7, [SPR23A]>;
  def : Exactly<(instrs MOVLPDrm, MOVLPSrm, PINSRBrmi, PINSRDrmi, PINSRQrmi, PINSRWrmi,
      VMOVLPDZ128rm, VMOVLPDrm, VMOVLPSZ128rm, VMOVLPSrm, VPINSRBZrmi, VPINSRBrmi, VPINSRDZrmi,
      VPINSRDrmi, VPINSRQZrmi, VPINSRQrmi, VPINSRWZrmi, VPINSRWrmi), [ReadAfterScalar],
      8, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs MOVNTDQmr), [],
      512, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs MOVNTPDmr, MOVNTPSmr), [],
      518, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs MOVSB), [],
      8, [SPR0156B, SPR23A, SPR49, SPR78], [4, 1, 1, 1], uops = 7>;
  def : Exactly<(instrs MOVSDrr, MOVSSrr, VMOVSDZrr, VMOVSDrr, VMOVSSZrr, VMOVSSrr), [],
      1, [SPR015]>;
  def : Exactly<(instrs MOVSX16rm8), [],
      6, [SPR15B, SPR23A], uops = 2>;
  def : Exactly<(instrs MOVSX16rr8, MOVSX32rr16, MOVSX32rr8, MOVSX64rr16, MOVSX64rr32, MOVSX64rr8),
      [],
      1, [SPR15B]>;
  def : Exactly<(instrs MOVZX32rr8, MOVZX64rr8), [],
      0, [SPR0156B]>;
  def : Exactly<(instrs MUL_FI16m, MUL_FI32m), [],
      14, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs PALIGNRrmi, VPALIGNRZ128rmi, VPALIGNRrmi), [ReadAfter128],
      8, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs PAUSE), [],
      140, [SPR06, SPR5], uops = 2>;
  def : Exactly<(instrs PCMPISTRIrmi, VPCMPISTRIrmi), [ReadAfter128],
      31, [SPR0, SPR23A], [3, 1], uops = 4>;
  def : Exactly<(instrs PEXTRBmri, PEXTRWmri, VPEXTRBZmri, VPEXTRBmri, VPEXTRWZmri, VPEXTRWmri), [],
      19, [SPR15, SPR49, SPR78], uops = 3>;
  def : Exactly<(instrs PEXTRDmri, PEXTRQmri, VPEXTRDZmri, VPEXTRDmri, VPEXTRQZmri, VPEXTRQmri,
      VPMOVQDZ128mr), [],
      12, [SPR15, SPR49, SPR78], uops = 3>;
  def : Exactly<(instrs PMADDUBSWrm, PMADDWDrm, PMULDQrm, PMULHRSWrm, PMULHUWrm, PMULHWrm, PMULLWrm,
      PMULUDQrm, VPMADDUBSWZ128rm, VPMADDUBSWrm, VPMADDWDZ128rm, VPMADDWDrm, VPMULDQZ128rm,
      VPMULDQZ128rmb, VPMULDQrm, VPMULHRSWZ128rm, VPMULHRSWrm, VPMULHUWZ128rm, VPMULHUWrm,
      VPMULHWZ128rm, VPMULHWrm, VPMULLWZ128rm, VPMULLWrm, VPMULUDQZ128rm, VPMULUDQZ128rmb,
      VPMULUDQrm), [ReadAfter128],
      13, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs PMULLDrm, VPMULLDZ128rm, VPMULLDZ128rmb, VPMULLDrm), [ReadAfter128],
      18, [SPR01, SPR23A], [2, 1], uops = 3>;
  def : Exactly<(instrs PREFETCHNTA, PREFETCHT0, PREFETCHT1, PREFETCHT2), [],
      0, [SPR23A]>;
  def : Exactly<(instrs PSLLDrm, PSLLQrm, PSLLWrm, PSRADrm, PSRAWrm, PSRLDrm, PSRLQrm, PSRLWrm,
      VPSLLDZ128rm, VPSLLDrm, VPSLLQZ128rm, VPSLLQrm, VPSLLWZ128rm, VPSLLWrm, VPSRADZ128rm,
      VPSRADrm, VPSRAQZ128rm, VPSRAWZ128rm, VPSRAWrm, VPSRLDZ128rm, VPSRLDrm, VPSRLQZ128rm,
      VPSRLQrm, VPSRLWZ128rm, VPSRLWrm), [ReadAfter128],
      8, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs PTESTrm, VPTESTrm), [ReadAfter128],
      9, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs PUSH64r), [],
      1, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs PUSH64rmm), [],
      1, [SPR23A, SPR49, SPR78], uops = 3>;
  def : Exactly<(instrs RDTSC), [],
      18, [SPR0156B, SPR06, SPR1, SPR5], [5, 6, 3, 1], uops = 15>;
  def : Exactly<(instrs REX64_PREFIX), [],
      1, []>;
  def : Exactly<(instrs ROL16m1, ROL16mCL, ROL16mi, ROL32m1, ROL32mCL, ROL32mi, ROL64m1, ROL64mCL,
      ROL64mi, ROR16m1, ROR16mCL, ROR16mi, ROR32m1, ROR32mCL, ROR32mi, ROR64m1, ROR64mCL, ROR64mi,
      SAR16mCL, SAR32mCL, SAR64mCL, SHL16mCL, SHL32mCL, SHL64mCL, SHR16mCL, SHR32mCL, SHR64mCL), [],
      12, [SPR06, SPR23A, SPR49, SPR78], [2, 1, 1, 1], uops = 5>;
  def : Exactly<(instrs ROL16r1, ROL16ri, ROL32r1, ROL32ri, ROL64r1, ROL64ri, ROL8r1, ROL8ri,
      ROR16r1, ROR16ri, ROR32r1, ROR32ri, ROR64r1, ROR64ri, ROR8r1, ROR8ri), [],
      1, [SPR06], [2], uops = 2>;
  def : Exactly<(instrs ROL8m1, ROL8mi, ROR8m1, ROR8mi), [],
      13, [SPR06, SPR23A, SPR49, SPR78], [2, 1, 1, 1], uops = 5>;
  def : Exactly<(instrs SAHF), [],
      4, [SPR06], [2], uops = 2>;
  def : Exactly<(instrs SAR8m1, SAR8mi, SHL8m1, SHL8mi, SHR8m1, SHR8mi), [],
      13, [SPR06, SPR23A, SPR49, SPR78], uops = 4>;
  def : Exactly<(instrs SARX32rm, SARX64rm, SHLX32rm, SHLX64rm, SHRX32rm, SHRX64rm), [ReadDefault,
      ReadDefault, ReadDefault, ReadAfterInt],
      8, [SPR06, SPR23A], uops = 2>;
  def : Exactly<(instrs SARX32rr, SARX64rr, SHLX32rr, SHLX64rr, SHRX32rr, SHRX64rr), [],
      3, [SPR06]>;
  def : Exactly<(instrs SFENCE), [],
      2, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs SHLD16mrCL, SHLD32mrCL, SHLD64mrCL, SHRD16mrCL, SHRD32mrCL, SHRD64mrCL),
      [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      12, [SPR0156B, SPR06, SPR1, SPR23A, SPR49, SPR78], uops = 6>;
  def : Exactly<(instrs SHLD16mri8, SHLD32mri8, SHLD64mri8, SHRD32mri8, SHRD64mri8), [ReadDefault,
      ReadDefault, ReadDefault, ReadAfterInt],
      12, [SPR0156B, SPR1, SPR23A, SPR49, SPR78], uops = 5>;
  def : Exactly<(instrs SHRD16mri8), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      13, [SPR0156B, SPR1, SPR23A, SPR49, SPR78], uops = 5>;
  def : Exactly<(instrs SHUFPDrmi, SHUFPSrmi, VSHUFPDZ128rmbi, VSHUFPDZ128rmi, VSHUFPDrmi,
      VSHUFPSZ128rmbi, VSHUFPSZ128rmi, VSHUFPSrmi), [ReadAfter128],
      8, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs SQRTPDm, VSQRTPDZ128m, VSQRTPDZ128mb, VSQRTPDm), [],
      24, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs SQRTSDm_Int, VSQRTSDZm_Int, VSQRTSDm_Int), [ReadAfterScalar],
      24, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs STOSB), [],
      8, [SPR0156B, SPR49, SPR78], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs ST_F32m, ST_F64m), [],
      1, [SPR4, SPR49]>;
  def : Exactly<(instrs ST_FP32m, ST_FP64m, ST_FP80m), [],
      1, [SPR4, SPR49], uops = 2>;
  def : Exactly<(instrs SYSCALL), [],
      1, [SPR0156]>;
  def : Exactly<(instrs TEST16mi, TEST32mi, TEST64mi32, TEST8mi), [],
      7, [SPR0156B, SPR23A], uops = 2>;
  def : Exactly<(instrs TEST16mr, TEST32mr, TEST64mr, TEST8mr), [ReadDefault, ReadDefault,
      ReadDefault, ReadAfterInt],
      7, [SPR0156B, SPR23A], uops = 2>;
  def : Exactly<(instrs TST_F, XAM_F), [],
      2, [SPR0]>;
  def : Exactly<(instrs VADDPDZ128rrkz, VADDPDZ256rrkz, VADDPSZ128rrkz, VADDPSZ256rrkz,
      VSUBPDZ128rrkz, VSUBPDZ256rrkz, VSUBPSZ128rrkz, VSUBPSZ256rrkz), [],
      4, [SPR15]>;
  def : Exactly<(instrs VADDPDZrrk, VADDPDZrrkz, VADDPSZrrk, VADDPSZrrkz, VSUBPDZrrk, VSUBPDZrrkz,
      VSUBPSZrrk, VSUBPSZrrkz), [],
      4, [SPR05]>;
  def : Exactly<(instrs VBLENDVPDYrmr, VBLENDVPSYrmr, VPBLENDVBYrmr), [ReadAfter256],
      10, [SPR015, SPR23A], [3, 1], uops = 4>;
  def : Exactly<(instrs VBLENDVPDrmr, VBLENDVPSrmr, VPBLENDVBrmr), [ReadAfter128],
      9, [SPR015, SPR23A], [3, 1], uops = 4>;
  def : Exactly<(instrs VBLENDVPDrrr, VBLENDVPSrrr, VPBLENDVBrrr), [],
      3, [SPR015], [3], uops = 3>;
  def : Exactly<(instrs VCMPPDZ128rmbi, VCMPPDZ128rmi, VCMPPSZ128rmbi, VCMPPSZ128rmi, VPCMPBZ128rmi,
      VPCMPDZ128rmbi, VPCMPDZ128rmi, VPCMPEQBZ128rm, VPCMPEQDZ128rm, VPCMPEQDZ128rmb,
      VPCMPEQQZ128rm, VPCMPEQQZ128rmb, VPCMPEQWZ128rm, VPCMPGTBZ128rm, VPCMPGTDZ128rm,
      VPCMPGTDZ128rmb, VPCMPGTQZ128rm, VPCMPGTQZ128rmb, VPCMPGTWZ128rm, VPCMPQZ128rmbi,
      VPCMPQZ128rmi, VPCMPUBZ128rmi, VPCMPUDZ128rmbi, VPCMPUDZ128rmi, VPCMPUQZ128rmbi,
      VPCMPUQZ128rmi, VPCMPUWZ128rmi, VPCMPWZ128rmi, VPTESTMBZ128rm, VPTESTMDZ128rm,
      VPTESTMDZ128rmb, VPTESTMQZ128rm, VPTESTMQZ128rmb, VPTESTMWZ128rm, VPTESTNMBZ128rm,
      VPTESTNMDZ128rm, VPTESTNMDZ128rmb, VPTESTNMQZ128rm, VPTESTNMQZ128rmb, VPTESTNMWZ128rm),
      [ReadAfter128],
      3, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VCMPPDZ128rmbik, VCMPPDZ128rmik, VCMPPSZ128rmbik, VCMPPSZ128rmik,
      VPCMPBZ128rmik, VPCMPDZ128rmbik, VPCMPDZ128rmik, VPCMPEQBZ128rmk, VPCMPEQDZ128rmbk,
      VPCMPEQDZ128rmk, VPCMPEQQZ128rmbk, VPCMPEQQZ128rmk, VPCMPEQWZ128rmk, VPCMPGTBZ128rmk,
      VPCMPGTDZ128rmbk, VPCMPGTDZ128rmk, VPCMPGTQZ128rmbk, VPCMPGTQZ128rmk, VPCMPGTWZ128rmk,
      VPCMPQZ128rmbik, VPCMPQZ128rmik, VPCMPUBZ128rmik, VPCMPUDZ128rmbik, VPCMPUDZ128rmik,
      VPCMPUQZ128rmbik, VPCMPUQZ128rmik, VPCMPUWZ128rmik, VPCMPWZ128rmik, VPTESTMBZ128rmk,
      VPTESTMDZ128rmbk, VPTESTMDZ128rmk, VPTESTMQZ128rmbk, VPTESTMQZ128rmk, VPTESTMWZ128rmk,
      VPTESTNMBZ128rmk, VPTESTNMDZ128rmbk, VPTESTNMDZ128rmk, VPTESTNMQZ128rmbk, VPTESTNMQZ128rmk,
      VPTESTNMWZ128rmk), [ReadAfter128, ReadAfter128],
      3, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VCMPPDZ256rmbi, VCMPPDZ256rmi, VCMPPSZ256rmbi, VCMPPSZ256rmi, VPCMPBZ256rmi,
      VPCMPDZ256rmbi, VPCMPDZ256rmi, VPCMPEQBZ256rm, VPCMPEQDZ256rm, VPCMPEQDZ256rmb,
      VPCMPEQQZ256rm, VPCMPEQQZ256rmb, VPCMPEQWZ256rm, VPCMPGTBZ256rm, VPCMPGTDZ256rm,
      VPCMPGTDZ256rmb, VPCMPGTQZ256rm, VPCMPGTQZ256rmb, VPCMPGTWZ256rm, VPCMPQZ256rmbi,
      VPCMPQZ256rmi, VPCMPUBZ256rmi, VPCMPUDZ256rmbi, VPCMPUDZ256rmi, VPCMPUQZ256rmbi,
      VPCMPUQZ256rmi, VPCMPUWZ256rmi, VPCMPWZ256rmi, VPTESTMBZ256rm, VPTESTMDZ256rm,
      VPTESTMDZ256rmb, VPTESTMQZ256rm, VPTESTMQZ256rmb, VPTESTMWZ256rm, VPTESTNMBZ256rm,
      VPTESTNMDZ256rm, VPTESTNMDZ256rmb, VPTESTNMQZ256rm, VPTESTNMQZ256rmb, VPTESTNMWZ256rm),
      [ReadAfter256],
      3, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VCMPPDZ256rmbik, VCMPPDZ256rmik, VCMPPSZ256rmbik, VCMPPSZ256rmik,
      VPCMPBZ256rmik, VPCMPDZ256rmbik, VPCMPDZ256rmik, VPCMPEQBZ256rmk, VPCMPEQDZ256rmbk,
      VPCMPEQDZ256rmk, VPCMPEQQZ256rmbk, VPCMPEQQZ256rmk, VPCMPEQWZ256rmk, VPCMPGTBZ256rmk,
      VPCMPGTDZ256rmbk, VPCMPGTDZ256rmk, VPCMPGTQZ256rmbk, VPCMPGTQZ256rmk, VPCMPGTWZ256rmk,
      VPCMPQZ256rmbik, VPCMPQZ256rmik, VPCMPUBZ256rmik, VPCMPUDZ256rmbik, VPCMPUDZ256rmik,
      VPCMPUQZ256rmbik, VPCMPUQZ256rmik, VPCMPUWZ256rmik, VPCMPWZ256rmik, VPTESTMBZ256rmk,
      VPTESTMDZ256rmbk, VPTESTMDZ256rmk, VPTESTMQZ256rmbk, VPTESTMQZ256rmk, VPTESTMWZ256rmk,
      VPTESTNMBZ256rmk, VPTESTNMDZ256rmbk, VPTESTNMDZ256rmk, VPTESTNMQZ256rmbk, VPTESTNMQZ256rmk,
      VPTESTNMWZ256rmk), [ReadAfter256, ReadAfter256],
      3, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VCMPPDZrmbi, VCMPPDZrmi, VCMPPSZrmbi, VCMPPSZrmi, VPCMPBZrmi, VPCMPDZrmbi,
      VPCMPDZrmi, VPCMPEQBZrm, VPCMPEQDZrm, VPCMPEQDZrmb, VPCMPEQQZrm, VPCMPEQQZrmb, VPCMPEQWZrm,
      VPCMPGTBZrm, VPCMPGTDZrm, VPCMPGTDZrmb, VPCMPGTQZrm, VPCMPGTQZrmb, VPCMPGTWZrm, VPCMPQZrmbi,
      VPCMPQZrmi, VPCMPUBZrmi, VPCMPUDZrmbi, VPCMPUDZrmi, VPCMPUQZrmbi, VPCMPUQZrmi, VPCMPUWZrmi,
      VPCMPWZrmi, VPTESTMBZrm, VPTESTMDZrm, VPTESTMDZrmb, VPTESTMQZrm, VPTESTMQZrmb, VPTESTMWZrm,
      VPTESTNMBZrm, VPTESTNMDZrm, VPTESTNMDZrmb, VPTESTNMQZrm, VPTESTNMQZrmb, VPTESTNMWZrm),
      [ReadAfter512],
      3, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VCMPPDZrmbik, VCMPPDZrmik, VCMPPSZrmbik, VCMPPSZrmik, VPCMPBZrmik,
      VPCMPDZrmbik, VPCMPDZrmik, VPCMPEQBZrmk, VPCMPEQDZrmbk, VPCMPEQDZrmk, VPCMPEQQZrmbk,
      VPCMPEQQZrmk, VPCMPEQWZrmk, VPCMPGTBZrmk, VPCMPGTDZrmbk, VPCMPGTDZrmk, VPCMPGTQZrmbk,
      VPCMPGTQZrmk, VPCMPGTWZrmk, VPCMPQZrmbik, VPCMPQZrmik, VPCMPUBZrmik, VPCMPUDZrmbik,
      VPCMPUDZrmik, VPCMPUQZrmbik, VPCMPUQZrmik, VPCMPUWZrmik, VPCMPWZrmik, VPTESTMBZrmk,
      VPTESTMDZrmbk, VPTESTMDZrmk, VPTESTMQZrmbk, VPTESTMQZrmk, VPTESTMWZrmk, VPTESTNMBZrmk,
      VPTESTNMDZrmbk, VPTESTNMDZrmk, VPTESTNMQZrmbk, VPTESTNMQZrmk, VPTESTNMWZrmk), [ReadAfter512,
      ReadAfter512],
      3, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDYrm, VCVTDQ2PDZ256rm, VCVTDQ2PDZ256rmb, VCVTPH2PSYrm, VCVTPH2PSrm,
      VCVTPS2PDYrm, VCVTPS2PDZ256rm, VCVTPS2PDZ256rmb, VCVTTPS2QQZ256rm, VCVTTPS2QQZ256rmb,
      VCVTTPS2UQQZ256rm, VCVTTPS2UQQZ256rmb), [],
      12, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZ128rmbk, VCVTDQ2PDZ128rmk, VCVTPS2PDZ128rmbk, VCVTPS2PDZ128rmk,
      VCVTTPS2QQZ128rmbk, VCVTTPS2QQZ128rmk, VCVTTPS2UQQZ128rmbk, VCVTTPS2UQQZ128rmk),
      [ReadAfterScalar, ReadAfterScalar],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbk, VCVTDQ2PDZ256rmk, VCVTPS2PDZ256rmbk, VCVTPS2PDZ256rmk,
      VCVTTPS2QQZ256rmbk, VCVTTPS2QQZ256rmk, VCVTTPS2UQQZ256rmbk, VCVTTPS2UQQZ256rmk),
      [ReadAfter128, ReadAfter128],
      12, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbkz, VCVTDQ2PDZ256rmkz, VCVTPS2PDZ256rmbkz,
      VCVTPS2PDZ256rmkz, VCVTTPS2QQZ256rmbkz, VCVTTPS2QQZ256rmkz, VCVTTPS2UQQZ256rmbkz,
      VCVTTPS2UQQZ256rmkz), [ReadAfter128],
      12, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZrm, VCVTDQ2PDZrmb), [],
      12, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZrmbk, VCVTDQ2PDZrmk), [ReadAfter256, ReadAfter256],
      12, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZrmbkz, VCVTDQ2PDZrmkz), [ReadAfter256],
      12, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VCVTPH2PSYrr), [],
      8, [SPR01, SPR5], uops = 2>;
  def : Exactly<(instrs VCVTPH2PSrr, VPERMWZ128rrk, VPERMWZ128rrkz, VPERMWZ256rrk, VPERMWZ256rrkz),
      [],
      6, [SPR01, SPR5], uops = 2>;
  def : Exactly<(instrs VCVTPS2PDZrm, VCVTPS2PDZrmb, VCVTTPS2QQZrm, VCVTTPS2QQZrmb, VCVTTPS2UQQZrm,
      VCVTTPS2UQQZrmb), [],
      13, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VCVTPS2PDZrmbk, VCVTPS2PDZrmk, VCVTTPS2QQZrmbk, VCVTTPS2QQZrmk,
      VCVTTPS2UQQZrmbk, VCVTTPS2UQQZrmk), [ReadAfter256, ReadAfter256],
      13, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VCVTPS2PDZrmbkz, VCVTPS2PDZrmkz, VCVTTPS2QQZrmbkz, VCVTTPS2QQZrmkz,
      VCVTTPS2UQQZrmbkz, VCVTTPS2UQQZrmkz), [ReadAfter256],
      13, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VDIVPDYrm, VDIVPDZ256rm, VDIVPDZ256rmb, VSQRTPDZ256mbkz, VSQRTPDZ256mkz),
      [ReadAfter256],
      21, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VDIVPDZ128rmbk, VDIVPDZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      20, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VDIVPDZ128rmbkz, VDIVPDZ128rmkz, VSQRTPDZ128mbk, VSQRTPDZ128mk),
      [ReadAfter128, ReadAfter128],
      20, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VDIVPDZ256rmbk, VDIVPDZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      21, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VDIVPDZ256rmbkz, VDIVPDZ256rmkz, VSQRTPDZ256mbk, VSQRTPDZ256mk),
      [ReadAfter256, ReadAfter256],
      21, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VDIVPDZrm, VDIVPDZrmb), [ReadAfter512],
      30, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VDIVPDZrmbk, VDIVPDZrmk), [ReadAfter512, ReadAfter512, ReadAfter512],
      30, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VDIVPDZrmbkz, VDIVPDZrmkz), [ReadAfter512, ReadAfter512],
      30, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VDIVPSZrrk, VDIVPSZrrkz), [],
      18, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Exactly<(instrs VDIVSDrm), [ReadAfterScalar],
      19, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VEXTRACTF128mri, VEXTRACTF32X4Z256mri, VEXTRACTF32X4Zmri, VEXTRACTF32X8Zmri,
      VEXTRACTF64X2Z256mri, VEXTRACTF64X2Zmri, VEXTRACTF64X4Zmri, VEXTRACTI128mri,
      VEXTRACTI32X4Z256mri, VEXTRACTI32X4Zmri, VEXTRACTI32X8Zmri, VEXTRACTI64X2Z256mri,
      VEXTRACTI64X2Zmri, VEXTRACTI64X4Zmri), [],
      12, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VGATHERDPDZ128rm, VGATHERQPDZ128rm, VGATHERQPSZ128rm, VPGATHERDQZ128rm,
      VPGATHERQDZ128rm, VPGATHERQQZ128rm), [WriteSecondResultLoaded],
      20, [SPR0, SPR15, SPR23A], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VGATHERDPDZ256rm, VGATHERQPDZ256rm, VGATHERQPSZ256rm, VPGATHERDQZ256rm,
      VPGATHERQDZ256rm, VPGATHERQQZ256rm), [WriteSecondResultLoaded],
      28, [SPR0, SPR15, SPR23A], [1, 2, 4], uops = 7>;
  def : Exactly<(instrs VGATHERDPSYrm, VPGATHERDDYrm), [WriteSecondResultLoaded],
      30, [SPR0, SPR015, SPR15, SPR23A], [1, 1, 2, 8], uops = 12>;
  def : Exactly<(instrs VGATHERDPSZ128rm, VPGATHERDDZ128rm), [WriteSecondResultLoaded],
      27, [SPR0, SPR15, SPR23A], [1, 2, 4], uops = 7>;
  def : Exactly<(instrs VGATHERDPSZ256rm, VPGATHERDDZ256rm), [WriteSecondResultLoaded],
      29, [SPR0, SPR15, SPR23A], [1, 2, 8], uops = 11>;
  def : Exactly<(instrs VGATHERDPSrm, VPGATHERDDrm), [WriteSecondResultLoaded],
      28, [SPR0, SPR015, SPR15, SPR23A], [1, 1, 2, 4], uops = 8>;
  def : Exactly<(instrs VHADDPDrr, VHADDPSrr, VHSUBPDrr, VHSUBPSrr), [],
      5, [SPR15, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VINSERTF128rmi, VINSERTF32X4Z256rmi, VINSERTF64X2Z256rmi, VINSERTI128rmi,
      VINSERTI32X4Z256rmi, VINSERTI64X2Z256rmi), [ReadAfter128],
      9, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VINSERTF32X4Zrmi, VINSERTF64X2Zrmi, VINSERTI32X4Zrmi, VINSERTI64X2Zrmi),
      [ReadAfter128],
      9, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VINSERTF32X8Zrmi, VINSERTF64X4Zrmi, VINSERTI32X8Zrmi, VINSERTI64X4Zrmi),
      [ReadAfter256],
      9, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VLDMXCSR), [],
      7, [SPR0, SPR06, SPR23A], uops = 3>;
  def : Exactly<(instrs VMOVDDUPYrm, VMOVDDUPZ256rm, VMOVDDUPZrm, VMOVSHDUPYrm, VMOVSHDUPZ256rm,
      VMOVSHDUPZrm, VMOVSLDUPYrm, VMOVSLDUPZ256rm, VMOVSLDUPZrm), [],
      8, [SPR23A]>;
  def : Exactly<(instrs VMOVDDUPZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      8, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZ128rmkz), [ReadAfterScalar],
      8, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZ256rmk, VMOVSHDUPZ256rmk, VMOVSLDUPZ256rmk), [ReadAfter256,
      ReadAfter256],
      9, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZ256rmkz, VMOVSHDUPZ256rmkz, VMOVSLDUPZ256rmkz), [ReadAfter256],
      9, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZrmk, VMOVSHDUPZrmk, VMOVSLDUPZrmk), [ReadAfter512, ReadAfter512],
      9, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZrmkz, VMOVSHDUPZrmkz, VMOVSLDUPZrmkz), [ReadAfter512],
      9, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDQU16Z128rmk, VMOVDQU16Z128rmkz, VMOVDQU16Z256rmk, VMOVDQU16Z256rmkz,
      VMOVDQU8Z128rmk, VMOVDQU8Z128rmkz, VMOVDQU8Z256rmk, VMOVDQU8Z256rmkz), [],
      11, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDQU16Z128rrk, VMOVDQU16Z128rrkz, VMOVDQU16Z256rrk, VMOVDQU16Z256rrkz,
      VMOVDQU8Z128rrk, VMOVDQU8Z128rrkz, VMOVDQU8Z256rrk, VMOVDQU8Z256rrkz, VPADDBZ128rrk,
      VPADDBZ128rrkz, VPADDBZ256rrk, VPADDBZ256rrkz, VPADDWZ128rrk, VPADDWZ128rrkz, VPADDWZ256rrk,
      VPADDWZ256rrkz, VPBLENDMBZ128rrk, VPBLENDMBZ256rrk, VPBLENDMWZ128rrk, VPBLENDMWZ256rrk,
      VPSUBBZ128rrk, VPSUBBZ128rrkz, VPSUBBZ256rrk, VPSUBBZ256rrkz, VPSUBWZ128rrk, VPSUBWZ128rrkz,
      VPSUBWZ256rrk, VPSUBWZ256rrkz), [],
      3, [SPR015]>;
  def : Exactly<(instrs VMOVDQU16Zrmk, VMOVDQU16Zrmkz, VMOVDQU8Zrmk, VMOVDQU8Zrmkz), [],
      11, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVDQU16Zrrk, VMOVDQU16Zrrkz, VMOVDQU8Zrrk, VMOVDQU8Zrrkz, VPADDBZrrk,
      VPADDBZrrkz, VPADDWZrrk, VPADDWZrrkz, VPBLENDMBZrrk, VPBLENDMWZrrk, VPSUBBZrrk, VPSUBBZrrkz,
      VPSUBWZrrk, VPSUBWZrrkz), [],
      3, [SPR05]>;
  def : Exactly<(instrs VMOVDQU8Zmrk), [],
      12, [SPR0156B, SPR49, SPR78], [1, 2, 2], uops = 5>;
  def : Exactly<(instrs VMOVMSKPDYrr, VMOVMSKPSYrr), [],
      5, [SPR0]>;
  def : Exactly<(instrs VMOVNTDQYmr), [],
      507, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTDQZ128mr), [],
      477, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTDQZ256mr, VMOVNTPSmr), [],
      470, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTDQZmr, VMOVNTPDmr), [],
      473, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTDQmr), [],
      521, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPDYmr), [],
      542, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPDZ128mr), [],
      550, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPDZ256mr), [],
      474, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPDZmr), [],
      464, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPSYmr), [],
      494, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPSZ128mr), [],
      475, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPSZ256mr), [],
      476, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVNTPSZmr), [],
      471, [SPR49, SPR78], uops = 2>;
  def : Exactly<(instrs VMOVSHDUPZ128rmk, VMOVSLDUPZ128rmk), [ReadAfter128, ReadAfter128],
      8, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VMOVSHDUPZ128rmkz, VMOVSLDUPZ128rmkz), [ReadAfter128],
      8, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZ128rmk, VPABSWZ128rmk, VPADDSBZ128rmkz, VPADDSWZ128rmkz,
      VPADDUSBZ128rmkz, VPADDUSWZ128rmkz, VPAVGBZ128rmkz, VPAVGWZ128rmkz, VPMAXSBZ128rmkz,
      VPMAXSWZ128rmkz, VPMAXUBZ128rmkz, VPMAXUWZ128rmkz, VPMINSBZ128rmkz, VPMINSWZ128rmkz,
      VPMINUBZ128rmkz, VPMINUWZ128rmkz, VPSUBSBZ128rmkz, VPSUBSWZ128rmkz, VPSUBUSBZ128rmkz,
      VPSUBUSWZ128rmkz), [ReadAfter128, ReadAfter128],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZ128rmkz, VPABSWZ128rmkz), [ReadAfter128],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZ128rrk, VPABSBZ128rrkz, VPABSBZ256rrk, VPABSBZ256rrkz, VPABSWZ128rrk,
      VPABSWZ128rrkz, VPABSWZ256rrk, VPABSWZ256rrkz, VPADDSBZ128rrk, VPADDSBZ128rrkz,
      VPADDSBZ256rrk, VPADDSBZ256rrkz, VPADDSWZ128rrk, VPADDSWZ128rrkz, VPADDSWZ256rrk,
      VPADDSWZ256rrkz, VPADDUSBZ128rrk, VPADDUSBZ128rrkz, VPADDUSBZ256rrk, VPADDUSBZ256rrkz,
      VPADDUSWZ128rrk, VPADDUSWZ128rrkz, VPADDUSWZ256rrk, VPADDUSWZ256rrkz, VPAVGBZ128rrk,
      VPAVGBZ128rrkz, VPAVGBZ256rrk, VPAVGBZ256rrkz, VPAVGWZ128rrk, VPAVGWZ128rrkz, VPAVGWZ256rrk,
      VPAVGWZ256rrkz, VPMAXSBZ128rrk, VPMAXSBZ128rrkz, VPMAXSBZ256rrk, VPMAXSBZ256rrkz,
      VPMAXSWZ128rrk, VPMAXSWZ128rrkz, VPMAXSWZ256rrk, VPMAXSWZ256rrkz, VPMAXUBZ128rrk,
      VPMAXUBZ128rrkz, VPMAXUBZ256rrk, VPMAXUBZ256rrkz, VPMAXUWZ128rrk, VPMAXUWZ128rrkz,
      VPMAXUWZ256rrk, VPMAXUWZ256rrkz, VPMINSBZ128rrk, VPMINSBZ128rrkz, VPMINSBZ256rrk,
      VPMINSBZ256rrkz, VPMINSWZ128rrk, VPMINSWZ128rrkz, VPMINSWZ256rrk, VPMINSWZ256rrkz,
      VPMINUBZ128rrk, VPMINUBZ128rrkz, VPMINUBZ256rrk, VPMINUBZ256rrkz, VPMINUWZ128rrk,
      VPMINUWZ128rrkz, VPMINUWZ256rrk, VPMINUWZ256rrkz, VPSLLWZ128rik, VPSLLWZ128rikz,
      VPSLLWZ256rik, VPSLLWZ256rikz, VPSRAWZ128rik, VPSRAWZ128rikz, VPSRAWZ256rik, VPSRAWZ256rikz,
      VPSRLWZ128rik, VPSRLWZ128rikz, VPSRLWZ256rik, VPSRLWZ256rikz, VPSUBSBZ128rrk, VPSUBSBZ128rrkz,
      VPSUBSBZ256rrk, VPSUBSBZ256rrkz, VPSUBSWZ128rrk, VPSUBSWZ128rrkz, VPSUBSWZ256rrk,
      VPSUBSWZ256rrkz, VPSUBUSBZ128rrk, VPSUBUSBZ128rrkz, VPSUBUSBZ256rrk, VPSUBUSBZ256rrkz,
      VPSUBUSWZ128rrk, VPSUBUSWZ128rrkz, VPSUBUSWZ256rrk, VPSUBUSWZ256rrkz), [],
      3, [SPR01]>;
  def : Exactly<(instrs VPABSBZ256rmk, VPABSWZ256rmk, VPADDSBZ256rmkz, VPADDSWZ256rmkz,
      VPADDUSBZ256rmkz, VPADDUSWZ256rmkz, VPAVGBZ256rmkz, VPAVGWZ256rmkz, VPMAXSBZ256rmkz,
      VPMAXSWZ256rmkz, VPMAXUBZ256rmkz, VPMAXUWZ256rmkz, VPMINSBZ256rmkz, VPMINSWZ256rmkz,
      VPMINUBZ256rmkz, VPMINUWZ256rmkz, VPSUBSBZ256rmkz, VPSUBSWZ256rmkz, VPSUBUSBZ256rmkz,
      VPSUBUSWZ256rmkz), [ReadAfter256, ReadAfter256],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZ256rmkz, VPABSWZ256rmkz), [ReadAfter256],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZrmk, VPABSWZrmk, VPADDSBZrmkz, VPADDSWZrmkz, VPADDUSBZrmkz,
      VPADDUSWZrmkz, VPAVGBZrmkz, VPAVGWZrmkz, VPMAXSBZrmkz, VPMAXSWZrmkz, VPMAXUBZrmkz,
      VPMAXUWZrmkz, VPMINSBZrmkz, VPMINSWZrmkz, VPMINUBZrmkz, VPMINUWZrmkz, VPSUBSBZrmkz,
      VPSUBSWZrmkz, VPSUBUSBZrmkz, VPSUBUSWZrmkz), [ReadAfter512, ReadAfter512],
      11, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZrmkz, VPABSWZrmkz), [ReadAfter512],
      11, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VPABSBZrrk, VPABSBZrrkz, VPABSWZrrk, VPABSWZrrkz, VPADDSBZrrk, VPADDSBZrrkz,
      VPADDSWZrrk, VPADDSWZrrkz, VPADDUSBZrrk, VPADDUSBZrrkz, VPADDUSWZrrk, VPADDUSWZrrkz,
      VPAVGBZrrk, VPAVGBZrrkz, VPAVGWZrrk, VPAVGWZrrkz, VPMAXSBZrrk, VPMAXSBZrrkz, VPMAXSWZrrk,
      VPMAXSWZrrkz, VPMAXUBZrrk, VPMAXUBZrrkz, VPMAXUWZrrk, VPMAXUWZrrkz, VPMINSBZrrk, VPMINSBZrrkz,
      VPMINSWZrrk, VPMINSWZrrkz, VPMINUBZrrk, VPMINUBZrrkz, VPMINUWZrrk, VPMINUWZrrkz, VPSLLWZrik,
      VPSLLWZrikz, VPSRAWZrik, VPSRAWZrikz, VPSRLWZrik, VPSRLWZrikz, VPSUBSBZrrk, VPSUBSBZrrkz,
      VPSUBSWZrrk, VPSUBSWZrrkz, VPSUBUSBZrrk, VPSUBUSBZrrkz, VPSUBUSWZrrk, VPSUBUSWZrrkz), [],
      3, [SPR0]>;
  def : Exactly<(instrs VPACKSSDWZ128rmk, VPACKSSWBZ128rmk, VPACKUSDWZ128rmk, VPACKUSWBZ128rmk,
      VPERMBZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ128rmkz, VPACKSSWBZ128rmkz, VPACKUSDWZ128rmkz, VPACKUSWBZ128rmkz,
      VPERMBZ128rmkz, VPMOVSXBWZ256rmk, VPMOVZXBWZ256rmk), [ReadAfter128, ReadAfter128],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ128rrk, VPACKSSDWZ128rrkz, VPACKSSDWZ256rrk, VPACKSSDWZ256rrkz,
      VPACKSSDWZrrk, VPACKSSDWZrrkz, VPACKSSWBZ128rrk, VPACKSSWBZ128rrkz, VPACKSSWBZ256rrk,
      VPACKSSWBZ256rrkz, VPACKSSWBZrrk, VPACKSSWBZrrkz, VPACKUSDWZ128rrk, VPACKUSDWZ128rrkz,
      VPACKUSDWZ256rrk, VPACKUSDWZ256rrkz, VPACKUSDWZrrk, VPACKUSDWZrrkz, VPACKUSWBZ128rrk,
      VPACKUSWBZ128rrkz, VPACKUSWBZ256rrk, VPACKUSWBZ256rrkz, VPACKUSWBZrrk, VPACKUSWBZrrkz,
      VPBROADCASTBrZ128rr, VPBROADCASTBrZ256rr, VPBROADCASTBrZrr, VPBROADCASTDrZ128rr,
      VPBROADCASTDrZ256rr, VPBROADCASTDrZrr, VPBROADCASTQrZ128rr, VPBROADCASTQrZ256rr,
      VPBROADCASTQrZrr, VPBROADCASTWrZ128rr, VPBROADCASTWrZ256rr, VPBROADCASTWrZrr, VPERMBZ128rrk,
      VPERMBZ128rrkz, VPERMBZ256rrk, VPERMBZ256rrkz, VPERMBZrrk, VPERMBZrrkz, VPMOVSXBWZ256rrk,
      VPMOVSXBWZ256rrkz, VPMOVSXBWZrrk, VPMOVSXBWZrrkz, VPMOVZXBWZ256rrk, VPMOVZXBWZ256rrkz,
      VPMOVZXBWZrrk, VPMOVZXBWZrrkz), [],
      5, [SPR5]>;
  def : Exactly<(instrs VPACKSSDWZ256rmk, VPACKSSWBZ256rmk, VPACKUSDWZ256rmk, VPACKUSWBZ256rmk,
      VPERMBZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ256rmkz, VPACKSSWBZ256rmkz, VPACKUSDWZ256rmkz, VPACKUSWBZ256rmkz,
      VPERMBZ256rmkz, VPMOVSXBWZrmk, VPMOVZXBWZrmk), [ReadAfter256, ReadAfter256],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZrmk, VPACKSSWBZrmk, VPACKUSDWZrmk, VPACKUSWBZrmk, VPERMBZrmk),
      [ReadAfter512, ReadAfter512, ReadAfter512],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZrmkz, VPACKSSWBZrmkz, VPACKUSDWZrmkz, VPACKUSWBZrmkz,
      VPERMBZrmkz), [ReadAfter512, ReadAfter512],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPADDBZ128rmk, VPADDWZ128rmk, VPSUBBZ128rmk, VPSUBWZ128rmk), [ReadAfter128,
      ReadAfter128, ReadAfter128],
      11, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDBZ128rmkz, VPADDWZ128rmkz, VPBLENDMBZ128rmk, VPBLENDMWZ128rmk,
      VPSUBBZ128rmkz, VPSUBWZ128rmkz), [ReadAfter128, ReadAfter128],
      11, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDBZ256rmk, VPADDWZ256rmk, VPSUBBZ256rmk, VPSUBWZ256rmk), [ReadAfter256,
      ReadAfter256, ReadAfter256],
      11, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDBZ256rmkz, VPADDWZ256rmkz, VPBLENDMBZ256rmk, VPBLENDMWZ256rmk,
      VPSUBBZ256rmkz, VPSUBWZ256rmkz), [ReadAfter256, ReadAfter256],
      11, [SPR015, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDBZrmk, VPADDWZrmk, VPSUBBZrmk, VPSUBWZrmk), [ReadAfter512,
      ReadAfter512, ReadAfter512],
      11, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDBZrmkz, VPADDWZrmkz, VPBLENDMBZrmk, VPBLENDMWZrmk, VPSUBBZrmkz,
      VPSUBWZrmkz), [ReadAfter512, ReadAfter512],
      11, [SPR05, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDSBZ128rmk, VPADDSWZ128rmk, VPADDUSBZ128rmk, VPADDUSWZ128rmk,
      VPAVGBZ128rmk, VPAVGWZ128rmk, VPMAXSBZ128rmk, VPMAXSWZ128rmk, VPMAXUBZ128rmk, VPMAXUWZ128rmk,
      VPMINSBZ128rmk, VPMINSWZ128rmk, VPMINUBZ128rmk, VPMINUWZ128rmk, VPSUBSBZ128rmk,
      VPSUBSWZ128rmk, VPSUBUSBZ128rmk, VPSUBUSWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDSBZ256rmk, VPADDSWZ256rmk, VPADDUSBZ256rmk, VPADDUSWZ256rmk,
      VPAVGBZ256rmk, VPAVGWZ256rmk, VPMAXSBZ256rmk, VPMAXSWZ256rmk, VPMAXUBZ256rmk, VPMAXUWZ256rmk,
      VPMINSBZ256rmk, VPMINSWZ256rmk, VPMINUBZ256rmk, VPMINUWZ256rmk, VPSUBSBZ256rmk,
      VPSUBSWZ256rmk, VPSUBUSBZ256rmk, VPSUBUSWZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      11, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPADDSBZrmk, VPADDSWZrmk, VPADDUSBZrmk, VPADDUSWZrmk, VPAVGBZrmk,
      VPAVGWZrmk, VPMAXSBZrmk, VPMAXSWZrmk, VPMAXUBZrmk, VPMAXUWZrmk, VPMINSBZrmk, VPMINSWZrmk,
      VPMINUBZrmk, VPMINUWZrmk, VPSUBSBZrmk, VPSUBSWZrmk, VPSUBUSBZrmk, VPSUBUSWZrmk),
      [ReadAfter512, ReadAfter512, ReadAfter512],
      11, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VPALIGNRYrmi, VPALIGNRZ256rmi), [ReadAfter256],
      9, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZ128rmik), [ReadAfter128, ReadAfter128, ReadAfter128],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZ128rmikz, VPMOVSXBDZrmk, VPMOVSXDQZ256rmk, VPMOVSXWDZ256rmk,
      VPMOVSXWQZrmk, VPMOVZXBDZrmk, VPMOVZXDQZ256rmk, VPMOVZXWDZ256rmk, VPMOVZXWQZrmk),
      [ReadAfter128, ReadAfter128],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZrmi), [ReadAfter512],
      9, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPBROADCASTBYrm, VPBROADCASTBZ256rm, VPBROADCASTBZrm, VPBROADCASTWYrm,
      VPBROADCASTWZ256rm, VPBROADCASTWZrm), [],
      9, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPBROADCASTBZ128rm, VPBROADCASTBrm, VPBROADCASTWZ128rm, VPBROADCASTWrm), [],
      8, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPERMBZ128rm, VPMAXSQZ128rm, VPMAXSQZ128rmb, VPMAXUQZ128rm, VPMAXUQZ128rmb,
      VPMINSQZ128rm, VPMINSQZ128rmb, VPMINUQZ128rm, VPMINUQZ128rmb), [ReadAfter128],
      10, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPERMBZ128rr, VPMAXSQZ128rr, VPMAXSQZ128rrk, VPMAXSQZ128rrkz, VPMAXSQZ256rr,
      VPMAXSQZ256rrk, VPMAXSQZ256rrkz, VPMAXSQZrr, VPMAXSQZrrk, VPMAXSQZrrkz, VPMAXUQZ128rr,
      VPMAXUQZ128rrk, VPMAXUQZ128rrkz, VPMAXUQZ256rr, VPMAXUQZ256rrk, VPMAXUQZ256rrkz, VPMAXUQZrr,
      VPMAXUQZrrk, VPMAXUQZrrkz, VPMINSQZ128rr, VPMINSQZ128rrk, VPMINSQZ128rrkz, VPMINSQZ256rr,
      VPMINSQZ256rrk, VPMINSQZ256rrkz, VPMINSQZrr, VPMINSQZrrk, VPMINSQZrrkz, VPMINUQZ128rr,
      VPMINUQZ128rrk, VPMINUQZ128rrkz, VPMINUQZ256rr, VPMINUQZ256rrk, VPMINUQZ256rrkz, VPMINUQZrr,
      VPMINUQZrrk, VPMINUQZrrkz, VPMOVQDZ256rr, VPMOVQDZrr, VPSHUFBZrrk, VPSHUFBZrrkz, VPSHUFHWZrik,
      VPSHUFHWZrikz, VPSHUFLWZrik, VPSHUFLWZrikz, VPUNPCKHBWZrrk, VPUNPCKHBWZrrkz, VPUNPCKHWDZrrk,
      VPUNPCKHWDZrrkz, VPUNPCKLBWZrrk, VPUNPCKLBWZrrkz, VPUNPCKLWDZrrk, VPUNPCKLWDZrrkz), [],
      3, [SPR5]>;
  def : Exactly<(instrs VPERMI2BZ128rm, VPERMT2BZ128rm), [ReadAfter128, ReadAfter128],
      11, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2BZ128rmk, VPERMI2BZ128rmkz, VPERMT2BZ128rmk, VPERMT2BZ128rmkz),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      13, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2BZ128rr, VPERMI2BZ256rr, VPERMT2BZ128rr, VPERMT2BZ256rr), [],
      5, [SPR015, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMI2BZ128rrk, VPERMI2BZ128rrkz, VPERMI2BZ256rrk, VPERMI2BZ256rrkz,
      VPERMI2WZ128rr, VPERMI2WZ256rr, VPERMT2BZ128rrk, VPERMT2BZ128rrkz, VPERMT2BZ256rrk,
      VPERMT2BZ256rrkz, VPERMT2WZ128rr, VPERMT2WZ256rr), [],
      7, [SPR015, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMI2BZ256rm, VPERMT2BZ256rm), [ReadAfter256, ReadAfter256],
      12, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2BZ256rmk, VPERMI2BZ256rmkz, VPERMT2BZ256rmk, VPERMT2BZ256rmkz),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      14, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2BZrm, VPERMT2BZrm), [ReadAfter512, ReadAfter512],
      12, [SPR05, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2BZrmk, VPERMI2BZrmkz, VPERMT2BZrmk, VPERMT2BZrmkz), [ReadAfter512,
      ReadAfter512, ReadAfter512],
      14, [SPR05, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2BZrr, VPERMT2BZrr), [],
      5, [SPR05, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMI2BZrrk, VPERMI2BZrrkz, VPERMI2WZrr, VPERMT2BZrrk, VPERMT2BZrrkz,
      VPERMT2WZrr), [],
      7, [SPR05, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMI2WZ128rm), [ReadAfter128, ReadAfter128],
      14, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZ128rmk, VPERMI2WZ128rmkz), [ReadAfter128, ReadAfter128,
      ReadAfter128],
      16, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZ128rrk, VPERMI2WZ128rrkz, VPERMI2WZ256rrk, VPERMI2WZ256rrkz,
      VPERMT2WZ128rrk, VPERMT2WZ128rrkz, VPERMT2WZ256rrk, VPERMT2WZ256rrkz), [],
      9, [SPR015, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMI2WZ256rm), [ReadAfter256, ReadAfter256],
      15, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZ256rmk, VPERMI2WZ256rmkz), [ReadAfter256, ReadAfter256,
      ReadAfter256],
      17, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZrm), [ReadAfter512, ReadAfter512],
      15, [SPR05, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZrmk, VPERMI2WZrmkz), [ReadAfter512, ReadAfter512, ReadAfter512],
      17, [SPR05, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZrrk, VPERMI2WZrrkz, VPERMT2WZrrk, VPERMT2WZrrkz), [],
      9, [SPR05, SPR5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMT2WZ128rm), [ReadAfter128, ReadAfter128],
      13, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMT2WZ128rmk, VPERMT2WZ128rmkz), [ReadAfter128, ReadAfter128,
      ReadAfter128],
      15, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMT2WZ256rm), [ReadAfter256, ReadAfter256],
      14, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMT2WZ256rmk, VPERMT2WZ256rmkz), [ReadAfter256, ReadAfter256,
      ReadAfter256],
      16, [SPR015, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMT2WZrm), [ReadAfter512, ReadAfter512],
      14, [SPR05, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMT2WZrmk, VPERMT2WZrmkz), [ReadAfter512, ReadAfter512, ReadAfter512],
      16, [SPR05, SPR23A, SPR5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMWZ128rm), [ReadAfter128],
      10, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      13, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZ128rmkz), [ReadAfter128, ReadAfter128],
      13, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZ128rr, VPERMWZ256rr), [],
      4, [SPR01, SPR5], uops = 2>;
  def : Exactly<(instrs VPERMWZ256rm), [ReadAfter256],
      11, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      13, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZ256rmkz), [ReadAfter256, ReadAfter256],
      13, [SPR01, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZrm), [ReadAfter512],
      11, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZrmk), [ReadAfter512, ReadAfter512, ReadAfter512],
      13, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZrmkz), [ReadAfter512, ReadAfter512],
      13, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VPERMWZrr), [],
      4, [SPR0, SPR5], uops = 2>;
  def : Exactly<(instrs VPERMWZrrk, VPERMWZrrkz), [],
      6, [SPR0, SPR5], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZ128rmk, VPMULHRSWZ128rmk, VPMULHUWZ128rmk, VPMULHWZ128rmk,
      VPMULLWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      14, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZ128rmkz, VPMULHRSWZ128rmkz, VPMULHUWZ128rmkz, VPMULHWZ128rmkz,
      VPMULLWZ128rmkz), [ReadAfter128, ReadAfter128],
      14, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZ128rrk, VPMADDUBSWZ128rrkz, VPMADDUBSWZ256rrk,
      VPMADDUBSWZ256rrkz, VPMULHRSWZ128rrk, VPMULHRSWZ128rrkz, VPMULHRSWZ256rrk, VPMULHRSWZ256rrkz,
      VPMULHUWZ128rrk, VPMULHUWZ128rrkz, VPMULHUWZ256rrk, VPMULHUWZ256rrkz, VPMULHWZ128rrk,
      VPMULHWZ128rrkz, VPMULHWZ256rrk, VPMULHWZ256rrkz, VPMULLWZ128rrk, VPMULLWZ128rrkz,
      VPMULLWZ256rrk, VPMULLWZ256rrkz), [],
      7, [SPR01]>;
  def : Exactly<(instrs VPMADDUBSWZ256rmk, VPMULHRSWZ256rmk, VPMULHUWZ256rmk, VPMULHWZ256rmk,
      VPMULLWZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      14, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZ256rmkz, VPMULHRSWZ256rmkz, VPMULHUWZ256rmkz, VPMULHWZ256rmkz,
      VPMULLWZ256rmkz), [ReadAfter256, ReadAfter256],
      14, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZrmk, VPMULHRSWZrmk, VPMULHUWZrmk, VPMULHWZrmk, VPMULLWZrmk),
      [ReadAfter512, ReadAfter512, ReadAfter512],
      14, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZrmkz, VPMULHRSWZrmkz, VPMULHUWZrmkz, VPMULHWZrmkz, VPMULLWZrmkz),
      [ReadAfter512, ReadAfter512],
      14, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDUBSWZrrk, VPMADDUBSWZrrkz, VPMULHRSWZrrk, VPMULHRSWZrrkz,
      VPMULHUWZrrk, VPMULHUWZrrkz, VPMULHWZrrk, VPMULHWZrrkz, VPMULLWZrrk, VPMULLWZrrkz), [],
      7, [SPR0]>;
  def : Exactly<(instrs VPMADDWDZ128rmk, VPMULDQZ128rmbk, VPMULDQZ128rmk, VPMULUDQZ128rmbk,
      VPMULUDQZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      13, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMADDWDZ128rmkz, VPMULDQZ128rmbkz, VPMULDQZ128rmkz, VPMULUDQZ128rmbkz,
      VPMULUDQZ128rmkz), [ReadAfter128, ReadAfter128],
      13, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMAXSQZ128rmbk, VPMAXSQZ128rmk, VPMAXUQZ128rmbk, VPMAXUQZ128rmk,
      VPMINSQZ128rmbk, VPMINSQZ128rmk, VPMINUQZ128rmbk, VPMINUQZ128rmk), [ReadAfter128,
      ReadAfter128, ReadAfter128],
      10, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZ128rmbkz, VPMAXSQZ128rmkz, VPMAXUQZ128rmbkz, VPMAXUQZ128rmkz,
      VPMINSQZ128rmbkz, VPMINSQZ128rmkz, VPMINUQZ128rmbkz, VPMINUQZ128rmkz), [ReadAfter128,
      ReadAfter128],
      10, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZ256rm, VPMAXSQZ256rmb, VPMAXUQZ256rm, VPMAXUQZ256rmb, VPMINSQZ256rm,
      VPMINSQZ256rmb, VPMINUQZ256rm, VPMINUQZ256rmb), [ReadAfter256],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZ256rmbk, VPMAXSQZ256rmk, VPMAXUQZ256rmbk, VPMAXUQZ256rmk,
      VPMINSQZ256rmbk, VPMINSQZ256rmk, VPMINUQZ256rmbk, VPMINUQZ256rmk), [ReadAfter256,
      ReadAfter256, ReadAfter256],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZ256rmbkz, VPMAXSQZ256rmkz, VPMAXUQZ256rmbkz, VPMAXUQZ256rmkz,
      VPMINSQZ256rmbkz, VPMINSQZ256rmkz, VPMINUQZ256rmbkz, VPMINUQZ256rmkz), [ReadAfter256,
      ReadAfter256],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZrm, VPMAXSQZrmb, VPMAXUQZrm, VPMAXUQZrmb, VPMINSQZrm, VPMINSQZrmb,
      VPMINUQZrm, VPMINUQZrmb, VPSHUFHWZmikz, VPSHUFLWZmikz), [ReadAfter512],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZrmbk, VPMAXSQZrmk, VPMAXUQZrmbk, VPMAXUQZrmk, VPMINSQZrmbk,
      VPMINSQZrmk, VPMINUQZrmbk, VPMINUQZrmk, VPSHUFBZrmk, VPUNPCKHBWZrmk, VPUNPCKHWDZrmk,
      VPUNPCKLBWZrmk, VPUNPCKLWDZrmk), [ReadAfter512, ReadAfter512, ReadAfter512],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMAXSQZrmbkz, VPMAXSQZrmkz, VPMAXUQZrmbkz, VPMAXUQZrmkz, VPMINSQZrmbkz,
      VPMINSQZrmkz, VPMINUQZrmbkz, VPMINUQZrmkz, VPSHUFBZrmkz, VPSHUFHWZmik, VPSHUFLWZmik,
      VPUNPCKHBWZrmkz, VPUNPCKHWDZrmkz, VPUNPCKLBWZrmkz, VPUNPCKLWDZrmkz), [ReadAfter512,
      ReadAfter512],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMOVDBZ128mr, VPMOVDBZ256mr, VPMOVDWZ128mr, VPMOVDWZ256mr, VPMOVQBZ256mr,
      VPMOVQWZ128mr, VPMOVQWZ256mr, VPMOVWBZ128mr, VPMOVWBZ256mr), [],
      12, [SPR15, SPR49, SPR5, SPR78], uops = 4>;
  def : Exactly<(instrs VPMOVDBZmr, VPMOVDWZmr, VPMOVQBZmr, VPMOVQWZmr, VPMOVWBZmr), [],
      12, [SPR49, SPR5, SPR78], [1, 2, 1], uops = 4>;
  def : Exactly<(instrs VPMOVMSKBYrr), [],
      4, [SPR0]>;
  def : Exactly<(instrs VPMOVQBZ128mr), [],
      20, [SPR15, SPR49, SPR5, SPR78], uops = 4>;
  def : Exactly<(instrs VPMOVSXBDYrm, VPMOVSXBDZ256rm, VPMOVSXBDZrm, VPMOVSXBQYrm, VPMOVSXBQZ256rm,
      VPMOVSXBQZrm, VPMOVSXBWYrm, VPMOVSXBWZ256rm, VPMOVSXDQYrm, VPMOVSXDQZ256rm, VPMOVSXWDYrm,
      VPMOVSXWDZ256rm, VPMOVSXWQYrm, VPMOVSXWQZ256rm, VPMOVSXWQZrm, VPMOVZXBDYrm, VPMOVZXBDZ256rm,
      VPMOVZXBDZrm, VPMOVZXBQYrm, VPMOVZXBQZ256rm, VPMOVZXBQZrm, VPMOVZXBWYrm, VPMOVZXBWZ256rm,
      VPMOVZXDQYrm, VPMOVZXDQZ256rm, VPMOVZXWDYrm, VPMOVZXWDZ256rm, VPMOVZXWQYrm, VPMOVZXWQZ256rm,
      VPMOVZXWQZrm), [],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBDZ256rmk, VPMOVSXBQZ256rmk, VPMOVSXBQZrmk, VPMOVSXWQZ256rmk,
      VPMOVZXBDZ256rmk, VPMOVZXBQZ256rmk, VPMOVZXBQZrmk, VPMOVZXWQZ256rmk), [ReadAfterScalar,
      ReadAfterScalar],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBDZ256rmkz, VPMOVSXBQZ256rmkz, VPMOVSXBQZrmkz, VPMOVSXWQZ256rmkz,
      VPMOVZXBDZ256rmkz, VPMOVZXBQZ256rmkz, VPMOVZXBQZrmkz, VPMOVZXWQZ256rmkz), [ReadAfterScalar],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBDZrmkz, VPMOVSXDQZ256rmkz, VPMOVSXWDZ256rmkz, VPMOVSXWQZrmkz,
      VPMOVZXBDZrmkz, VPMOVZXDQZ256rmkz, VPMOVZXWDZ256rmkz, VPMOVZXWQZrmkz), [ReadAfter128],
      11, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBWZ128rmk, VPMOVZXBWZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMOVSXBWZ128rmkz, VPMOVZXBWZ128rmkz), [ReadAfterScalar],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPMOVSXBWZ128rrk, VPMOVSXBWZ128rrkz, VPMOVZXBWZ128rrk, VPMOVZXBWZ128rrkz,
      VPSHUFBZ128rrk, VPSHUFBZ128rrkz, VPSHUFBZ256rrk, VPSHUFBZ256rrkz, VPSHUFHWZ128rik,
      VPSHUFHWZ128rikz, VPSHUFHWZ256rik, VPSHUFHWZ256rikz, VPSHUFLWZ128rik, VPSHUFLWZ128rikz,
      VPSHUFLWZ256rik, VPSHUFLWZ256rikz, VPUNPCKHBWZ128rrk, VPUNPCKHBWZ128rrkz, VPUNPCKHBWZ256rrk,
      VPUNPCKHBWZ256rrkz, VPUNPCKHWDZ128rrk, VPUNPCKHWDZ128rrkz, VPUNPCKHWDZ256rrk,
      VPUNPCKHWDZ256rrkz, VPUNPCKLBWZ128rrk, VPUNPCKLBWZ128rrkz, VPUNPCKLBWZ256rrk,
      VPUNPCKLBWZ256rrkz, VPUNPCKLWDZ128rrk, VPUNPCKLWDZ128rrkz, VPUNPCKLWDZ256rrk,
      VPUNPCKLWDZ256rrkz), [],
      3, [SPR15]>;
  def : Exactly<(instrs VPMOVSXBWZ256rmkz, VPMOVZXBWZ256rmkz), [ReadAfter128],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMOVSXBWZrmkz, VPMOVZXBWZrmkz), [ReadAfter256],
      13, [SPR23A, SPR5], uops = 2>;
  def : Exactly<(instrs VPMULLDZ128rmbk, VPMULLDZ128rmk), [ReadAfter128, ReadAfter128,
      ReadAfter128],
      18, [SPR01, SPR23A], [2, 1], uops = 3>;
  def : Exactly<(instrs VPMULLDZ128rmbkz, VPMULLDZ128rmkz), [ReadAfter128, ReadAfter128],
      18, [SPR01, SPR23A], [2, 1], uops = 3>;
  def : Exactly<(instrs VPMULLQZ128rm, VPMULLQZ128rmb), [ReadAfter128],
      23, [SPR01, SPR23A], [3, 1], uops = 4>;
  def : Exactly<(instrs VPMULLQZ128rmbk, VPMULLQZ128rmk), [ReadAfter128, ReadAfter128,
      ReadAfter128],
      23, [SPR01, SPR23A], [3, 1], uops = 4>;
  def : Exactly<(instrs VPMULLQZ128rmbkz, VPMULLQZ128rmkz), [ReadAfter128, ReadAfter128],
      23, [SPR01, SPR23A], [3, 1], uops = 4>;
  def : Exactly<(instrs VPSHUFBZ128rmk, VPUNPCKHBWZ128rmk, VPUNPCKHWDZ128rmk, VPUNPCKLBWZ128rmk,
      VPUNPCKLWDZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSHUFBZ128rmkz, VPSHUFHWZ128mik, VPSHUFLWZ128mik, VPUNPCKHBWZ128rmkz,
      VPUNPCKHWDZ128rmkz, VPUNPCKLBWZ128rmkz, VPUNPCKLWDZ128rmkz), [ReadAfter128, ReadAfter128],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSHUFBZ256rmk, VPUNPCKHBWZ256rmk, VPUNPCKHWDZ256rmk, VPUNPCKLBWZ256rmk,
      VPUNPCKLWDZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSHUFBZ256rmkz, VPSHUFHWZ256mik, VPSHUFLWZ256mik, VPUNPCKHBWZ256rmkz,
      VPUNPCKHWDZ256rmkz, VPUNPCKLBWZ256rmkz, VPUNPCKLWDZ256rmkz), [ReadAfter256, ReadAfter256],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSHUFHWZ128mikz, VPSHUFLWZ128mikz), [ReadAfter128],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSHUFHWZ256mikz, VPSHUFLWZ256mikz), [ReadAfter256],
      11, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSLLDYrm, VPSLLDZ256rm, VPSLLQYrm, VPSLLQZ256rm, VPSLLWYrm, VPSLLWZ256rm,
      VPSRADYrm, VPSRADZ256rm, VPSRAQZ256rm, VPSRAWYrm, VPSRAWZ256rm, VPSRLDYrm, VPSRLDZ256rm,
      VPSRLQYrm, VPSRLQZ256rm, VPSRLWYrm, VPSRLWZ256rm), [ReadAfter128],
      9, [SPR01, SPR23A], uops = 2>;
  def : Exactly<(instrs VPSLLDZrm, VPSLLQZrm, VPSLLWZrm, VPSRADZrm, VPSRAQZrm, VPSRAWZrm, VPSRLDZrm,
      VPSRLQZrm, VPSRLWZrm), [ReadAfter128],
      9, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VPTESTYrm), [ReadAfter256],
      12, [SPR0, SPR23A, SPR5], uops = 3>;
  def : Exactly<(instrs VRCP14PDZm, VRCP14PDZmb, VRCP14PSZm, VRCP14PSZmb, VRSQRT14PDZm,
      VRSQRT14PDZmb, VRSQRT14PSZm, VRSQRT14PSZmb), [],
      14, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VRCP14PDZmbk, VRCP14PDZmk, VRCP14PSZmbk, VRCP14PSZmk, VRSQRT14PDZmbk,
      VRSQRT14PDZmk, VRSQRT14PSZmbk, VRSQRT14PSZmk), [ReadAfter512, ReadAfter512],
      14, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VRCP14PDZmbkz, VRCP14PDZmkz, VRCP14PSZmbkz, VRCP14PSZmkz, VRSQRT14PDZmbkz,
      VRSQRT14PDZmkz, VRSQRT14PSZmbkz, VRSQRT14PSZmkz), [ReadAfter512],
      14, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VRSQRT14PDZr, VRSQRT14PSZr, VRSQRT14PSZrk), [],
      6, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Exactly<(instrs VRSQRT14PDZrk, VRSQRT14PDZrkz, VRSQRT14PSZrkz), [],
      9, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Exactly<(instrs VSHUFPDYrmi, VSHUFPDZ256rmbi, VSHUFPDZ256rmi, VSHUFPSYrmi, VSHUFPSZ256rmbi,
      VSHUFPSZ256rmi), [ReadAfter256],
      9, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ128rmbik, VSHUFPDZ128rmik, VSHUFPSZ128rmbik, VSHUFPSZ128rmik),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      8, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ128rmbikz, VSHUFPDZ128rmikz, VSHUFPSZ128rmbikz, VSHUFPSZ128rmikz),
      [ReadAfter128, ReadAfter128],
      8, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ256rmbik, VSHUFPDZ256rmik, VSHUFPSZ256rmbik, VSHUFPSZ256rmik),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      9, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ256rmbikz, VSHUFPDZ256rmikz, VSHUFPSZ256rmbikz, VSHUFPSZ256rmikz),
      [ReadAfter256, ReadAfter256],
      9, [SPR15, SPR23A], uops = 2>;
  def : Exactly<(instrs VSQRTPDYm, VSQRTPDZ256m, VSQRTPDZ256mb), [],
      25, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs VSQRTPDZm), [],
      38, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VSQRTPDZmbk, VSQRTPDZmk), [ReadAfter512, ReadAfter512],
      31, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VSQRTPDZmbkz, VSQRTPDZmkz), [ReadAfter512],
      31, [SPR0, SPR05, SPR23A], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VSQRTPDZrk, VSQRTPDZrkz), [],
      32, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Exactly<(instrs VSQRTPSZrk, VSQRTPSZrkz), [],
      20, [SPR0, SPR05], [2, 1], uops = 3>;
  def : Exactly<(instrs VSQRTSDm), [ReadAfterScalar],
      23, [SPR0, SPR23A], uops = 2>;
  def : Exactly<(instrs WAIT), [],
      2, [SPR0156], [2], uops = 2>;
  def : Exactly<(instrs XADD8rm), [],
      13, [SPR0156B, SPR23A, SPR49, SPR78], [2, 1, 1, 1], uops = 5>;
  def SPRExchanged : OwnCost<2, [], uops = 0>;
  def : Exactly<(instrs XCHG16rr, XCHG32rr, XCHG64rr, XCHG8rr), [SPRExchanged],
      2, [SPR0156B], [3], uops = 3>;
  def : Exactly<(instrs XCHG64rm), [],
      39, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [5, 1, 1, 1, 1], uops = 9>;
  def : Exactly<(instrs XCHG8rm), [],
      40, [SPR0156B, SPR06, SPR23A, SPR49, SPR78], [4, 1, 1, 1, 1], uops = 8>;
  def : Exactly<(instrs XCH_F), [],
      17, [SPR0, SPR0156, SPR05, SPR1, SPR5, SPR6], [2, 4, 2, 1, 2, 4], uops = 15>;
  def : Exactly<(instrs XGETBV), [],
      4, [SPR0156B, SPR056, SPR06, SPR1], [7, 3, 8, 5], uops = 23>;
}
