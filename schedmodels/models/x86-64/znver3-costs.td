// Part of znver3.td: the rest of the instruction set.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `znver3`. A write has the figures of
// most of its opcodes.
// These are that model's figures, faults included.
// schedgen: allow-file(memory-form-mismatch, wider-form-cheaper)

let SchedModel = Zen3 in {
  foreach write = [WriteAES, WriteFMulAddY] in
  def : Cost<write, 4, [ZenFPMul]>;
  def : Cost<WriteBitChange, 2, [ZenShift], [2], uops = 2>;
  foreach write = [WriteBitDeposit, WriteCRC] in
  def : Cost<write, 3, [ZenALU1]>;
  foreach write = [WriteBitField, WriteBitTest] in
  def : Cost<write, 1, [ZenShift]>;
  def : Cost<WriteBitScan, 3, [ZenALU1], [3], uops = 6>;
  def : Cost<WriteCarrylessMul, 4, [ZenFPMul], [4], uops = 4>;
  def : Cost<WriteCompareExchange, 3, [ZenALU], [12], uops = 6>;
  foreach write = [WriteDiv16, WriteSignedDiv16] in
  def : Cost<write, 11, [ZenALU0], [11], uops = 2>;
  foreach write = [WriteDiv8, WriteSignedDiv8] in
  def : Cost<write, 10, [ZenALU0], [10], uops = 2>;
  def : Cost<WriteDoubleShift, 2, [ZenShift], [3], uops = 4>;
  def : Cost<WriteDoubleShiftByCL, 2, [ZenShift], [3], uops = 5>;
  def : Cost<WriteExchange, 0, [], uops = 2>;
  def : Cost<WriteExchangeAdd, 5, [ZenAGU, ZenALU, ZenLoad, ZenStore], [2, 1, 1, 1]>;
  def : Cost<WriteExchangeMemory, 6, [ZenAGU, ZenALU, ZenLoad], [1, 2, 1], uops = 2>;
  foreach write = [WriteExtractLane, WriteInsertLane] in
  def : Cost<write, 1, [ZenFPTransfer], [2], uops = 2>;
  foreach write = [WriteExtractPart, WriteVecBroadcastY, WriteVecBroadcastZ, WriteVecInsertPartY,
      WriteVecInsertPartZ, WriteVecPermuteY, WriteVecPermuteZ] in
  def : Cost<write, 2, [ZenFP1]>;
  foreach write = [WriteFAddY, WriteFConvert, WriteFConvertY, WriteFNarrow, WriteFRound,
      WriteFRoundY, WriteFWiden, WriteX87Add] in
  def : Cost<write, 3, [ZenFPAdd]>;
  foreach write = [WriteFAddZ, WriteFCompareToMaskZ, WriteFConvertZ, WriteFDiv32Z, WriteFDiv64Z,
      WriteFEstimateZ, WriteFMinMaxZ, WriteFMulAddZ, WriteFMulZ, WriteFNarrowZ, WriteFRoundZ,
      WriteFShuffleZ, WriteFSqrt32Z, WriteFSqrt64Z, WriteFWidenZ, WriteVecALUZ, WriteVecBlendZ,
      WriteVecCompareToMaskZ, WriteVecCompareZ, WriteVecMoveZ, WriteVecMul16Z, WriteVecMul32Z,
      WriteVecMul64Z, WriteVecPackZ, WriteVecShiftAllZ, WriteVecShiftEachZ, WriteVecShiftZ,
      WriteVecShuffleZ, WriteVecSumDifferencesZ] in
  def : Lacks<write>;
  foreach write = [WriteFCompareLanes, WriteFCompareLanesY, WriteFCompareToMask,
      WriteFCompareToMaskY, WriteFMinMaxY, WriteVecBlend, WriteVecSelect, WriteVecSelectY] in
  def : Cost<write, 1, [ZenFPMul]>;
  foreach write = [WriteFDiv32Y, WriteX87Div] in
  def : Cost<write, 11, [ZenFP1], [3]>;
  def : Cost<WriteFDiv64Y, 13, [ZenFP1], [5]>;
  foreach write = [WriteFEstimate, WriteFEstimateY, WriteFMulY, WriteX87Mul] in
  def : Cost<write, 3, [ZenFPMul]>;
  def : Cost<WriteFHorizontal, 6, [ZenFP2], [2], uops = 4>;
  def : Cost<WriteFHorizontalY, 6, [ZenFP2], [2], uops = 3>;
  def : Cost<WriteFNarrowY, 6, [ZenFPAdd], [2], uops = 2>;
  foreach write = [WriteFShuffle, WriteFShuffleY, WriteMaskShift, WriteVecBroadcast, WriteVecExtend,
      WriteVecPack, WriteVecPackY, WriteVecPermute, WriteVecShiftAll, WriteVecShiftAllY,
      WriteVecShiftEach, WriteVecShiftEachY, WriteVecShiftY, WriteVecShuffleY] in
  def : Cost<write, 1, [ZenShuffle]>;
  def : Cost<WriteFSqrt32Y, 15, [ZenFP1], [5]>;
  def : Cost<WriteFSqrt64Y, 21, [ZenFP1], [9]>;
  def : Cost<WriteFWidenY, 4, [ZenFPAdd], [2], uops = 2>;
  def : Cost<WriteFence, 1, [ZenMemory], [30]>;
  def : Cost<WriteFold512, 7, [ZenFPTransfer, ZenLoad]>;
  foreach write = [WriteGather16, WriteGather2, WriteGather4, WriteGather8, WriteX87Load] in
  def : Cost<write, 5, [ZenAGU, ZenLoad]>;
  def : Cost<WriteLeave, 1, [ZenALU]>;
  foreach write = [WriteLoad256, WriteLoad512, WriteLoadMasked128, WriteLoadMasked256,
      WriteLoadMasked512] in
  def : Cost<write, 8, [ZenFPTransfer, ZenLoad]>;
  def : Cost<WriteLoadControl, 5, [ZenAGU, ZenALU, ZenLoad], [1, 6, 1]>;
  def : Cost<WriteLoadSwapped, 5, [ZenAGU, ZenALU, ZenLoad]>;
  def : Cost<WriteLowestBit, 2, [ZenALU], [2], uops = 2>;
  foreach write = [WriteMask, WriteMoveFromMask, WriteVecALUY, WriteVecCompare64,
      WriteVecCompare64Y, WriteVecCompareToMask, WriteVecCompareToMaskY, WriteVecCompareY] in
  def : Cost<write, 1, [ZenFP]>;
  foreach write = [WriteMoveString, WriteStoreString, WriteSystem, WriteX87Microcode] in
  def : Cost<write, 100, [ZenALU], [100], uops = 100>;
  foreach write = [WriteMoveToMask, WriteX87Move] in
  def : Cost<write, 1, [ZenALU], [4]>;
  def : Cost<WriteMulWide16, 3, [ZenALU1], [3], uops = 3>;
  def : Cost<WriteMulWide8, 3, [ZenALU1], [3]>;
  def : Cost<WriteSecondResult, 3, [], uops = 0>;
  def : Cost<WriteSecondResultLoaded, 7, [], uops = 0>;
  def : Cost<WriteSetCCStore, 2, [ZenAGU, ZenSelect, ZenStore], [1, 2, 1], uops = 2>;
  def : Cost<WriteStoreControl, 2, [ZenAGU, ZenALU, ZenStore], [1, 60, 1], uops = 2>;
  def : Cost<WriteStorePart, 2, [ZenFPStore, ZenStore], uops = 2>;
  def : Cost<WriteStoreSwapped, 1, [ZenAGU, ZenALU, ZenStore], [1, 4, 1], uops = 2>;
  foreach write = [WriteStoreVectorY, WriteStoreVectorZ] in
  def : Cost<write, 1, [ZenFPStore, ZenStore]>;
  def : Cost<WriteStringCompare, 2, [ZenFP], [8], uops = 4>;
  foreach write = [WriteVecBlendY, WriteVecMoveY] in
  def : Cost<write, 0, []>;
  foreach write = [WriteVecExtendY, WriteVecExtendZ, WriteVecTruncate, WriteVecTruncateY,
      WriteVecTruncateZ] in
  def : Cost<write, 4, [ZenShuffle], [3], uops = 2>;
  def : Cost<WriteVecHorizontal, 2, [ZenFP0], [2], uops = 4>;
  def : Cost<WriteVecHorizontalY, 2, [ZenFP0], [2], uops = 3>;
  foreach write = [WriteVecMul16Y, WriteVecMul32Y, WriteVecMul64, WriteVecMul64Y] in
  def : Cost<write, 3, [ZenVecMul]>;
  foreach write = [WriteVecPermuteTwo, WriteVecPermuteTwoY, WriteVecPermuteTwoZ] in
  def : Cost<write, 5, [ZenFP1], uops = 2>;
  foreach write = [WriteVecSumDifferences, WriteVecSumDifferencesY] in
  def : Cost<write, 3, [ZenFP], [2]>;
  foreach write = [WriteVecTest, WriteVecTestY] in
  def : Cost<write, 1, [ZenFPStore, ZenShuffle], uops = 2>;
  def : Cost<WriteX87CMov, 7, [ZenALU], [28], uops = 7>;
  def : Cost<WriteX87Compare, 3, [ZenFPMul], [2]>;
  def : Cost<WriteX87Constant, 11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Cost<WriteX87Sign, 1, [ZenFPMul], [2]>;
  def : Cost<WriteX87Sqrt, 22, [ZenFP1], [23]>;
  def : Cost<WriteX87Store, 1, [ZenAGU, ZenStore], [1, 2]>;
  def : Cost<WriteZeroUpper, 0, [ZenFP]>;

  // ---- Zero idioms ----

  defm Zen3ZeroingVecALUY : KnownZeroIdiom<ZenRenamed, WriteVecALUY, [VANDNPDYrr, VANDNPSYrr,
      VPANDNYrr, VPSUBBYrr, VPSUBDYrr, VPSUBQYrr, VPSUBWYrr, VPXORYrr, VXORPDYrr, VXORPSYrr]>;
  defm Zen3ZeroingVecCompare64 : KnownZeroIdiom<ZenRenamed, WriteVecCompare64, [VPCMPGTQrr]>;
  defm Zen3ZeroingVecCompare64Y : KnownZeroIdiom<ZenRenamed, WriteVecCompare64Y, [VPCMPGTQYrr]>;
  defm Zen3ZeroingVecCompareY : KnownZeroIdiom<ZenRenamed, WriteVecCompareY, [VPCMPGTBYrr,
      VPCMPGTDYrr, VPCMPGTWYrr]>;

  // ---- Opcodes that cost other than their kind of work does ----

  def : Exactly<(instrs ADC8mr, SBB8mr), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      1, [ZenAGU, ZenALU, ZenLoad, ZenStore], [1, 7, 1, 1]>;
  def : Exactly<(instrs ADD16i16, ADD32i32, ADD64i32, ADD8i8, AND16i16, AND32i32, AND64i32, AND8i8,
      KMOVBkk, KMOVBrk, KMOVDkk, KMOVDrk, KMOVQkk, KMOVQrk, KMOVWkk, KMOVWrk, LZCNT16rr, MOV16ri,
      MOV16rr, MOV8ri, MOV8rr, MOVSX16rr8, MOVZX16rr8, OR16i16, OR32i32, OR64i32, OR8i8, POPCNT16rr,
      SUB16i16, SUB32i32, SUB64i32, SUB8i8, XOR16i16, XOR32i32, XOR64i32, XOR8i8), [],
      1, [ZenALU], [4]>;
  def : Exactly<(instrs ADD_FI16m, ADD_FI32m, MUL_FI16m, MUL_FI32m, SUBR_FI16m, SUBR_FI32m,
      SUB_FI16m, SUB_FI32m), [],
      5, [ZenAGU, ZenFP, ZenLoad], [1, 24, 1], uops = 2>;
  def : Exactly<(instrs BEXTR32rm, BEXTR64rm, BZHI32rm, BZHI64rm), [ReadDefault, ReadDefault,
      ReadDefault, ReadAfterInt],
      5, [ZenAGU, ZenLoad, ZenShift], uops = 2>;
  def : Exactly<(instrs BLSI32rm, BLSI64rm, BLSMSK32rm, BLSMSK64rm, BLSR32rm, BLSR64rm), [],
      6, [ZenAGU, ZenALU, ZenLoad], [1, 2, 1], uops = 3>;
  def : Exactly<(instrs BSF16rm, BSF32rm, BSF64rm), [ReadAfterInt],
      7, [ZenAGU, ZenALU1, ZenLoad], [1, 3, 1], uops = 8>;
  def : Exactly<(instrs BSR16rm, BSR32rm, BSR64rm), [ReadAfterInt],
      8, [ZenAGU, ZenALU1, ZenLoad], [1, 4, 1], uops = 8>;
  def : Exactly<(instrs BSR16rr, BSR32rr, BSR64rr), [],
      4, [ZenALU1], [4], uops = 6>;
  def : Exactly<(instrs BT16mi8, BT32mi8, BT64mi8, RORX32mi, RORX64mi), [],
      5, [ZenAGU, ZenLoad, ZenShift], uops = 2>;
  def : Exactly<(instrs BT16mr, BT32mr, BT64mr), [ReadDefault, ReadDefault, ReadDefault,
      ReadAfterInt],
      5, [ZenAGU, ZenLoad, ZenShift], uops = 7>;
  def : Exactly<(instrs BTC16mi8, BTC32mi8, BTC64mi8, BTR16mi8, BTR32mi8, BTR64mi8, BTS16mi8,
      BTS32mi8, BTS64mi8), [],
      7, [ZenAGU, ZenLoad, ZenShift, ZenStore], [2, 1, 1, 1], uops = 4>;
  def : Exactly<(instrs BTC16mr, BTC32mr, BTC64mr, BTR16mr, BTR32mr, BTR64mr, BTS16mr, BTS32mr,
      BTS64mr), [ReadDefault, ReadDefault, ReadDefault, ReadAfterInt],
      7, [ZenAGU, ZenLoad, ZenShift, ZenStore], [2, 1, 1, 1], uops = 9>;
  def : Exactly<(instrs BZHI32rr, BZHI64rr), [],
      1, [ZenShift]>;
  def : Exactly<(instrs CALL64m), [],
      1, [ZenBranch]>;
  def : Exactly<(instrs CMPXCHG8rm), [],
      7, [ZenAGU, ZenALU, ZenLoad], [1, 12, 1], uops = 5>;
  def : Exactly<(instrs CVTSI2SDrm_Int, CVTSI2SSrm_Int, CVTSI642SDrm_Int, CVTSI642SSrm_Int,
      VCVTSI2SDZrm_Int, VCVTSI2SDrm_Int, VCVTSI2SSZrm_Int, VCVTSI2SSrm_Int, VCVTSI642SDZrm_Int,
      VCVTSI642SDrm_Int, VCVTSI642SSZrm_Int, VCVTSI642SSrm_Int, VCVTUSI2SDZrm_Int,
      VCVTUSI2SSZrm_Int, VCVTUSI642SDZrm_Int, VCVTUSI642SSZrm_Int), [ReadAfterScalar],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs DIVR_FI16m, DIVR_FI32m, DIV_FI16m, DIV_FI32m), [],
      5, [ZenAGU, ZenFP, ZenLoad], [1, 62, 1], uops = 2>;
  def : Exactly<(instrs ENDBR64, FNSTSWm, LOCK_PREFIX, REP_PREFIX), [],
      100, [ZenALU], [100], uops = 100>;
  def : Exactly<(instrs FNSTCW16m, FNSTSW16r), [],
      1, [ZenALU]>;
  def : Exactly<(instrs IMUL16m, MUL16m), [],
      7, [ZenAGU, ZenALU1, ZenLoad], [1, 3, 1], uops = 4>;
  def : Exactly<(instrs IMUL16rmi, IMUL16rmi8), [],
      8, [ZenAGU, ZenALU1, ZenLoad], [1, 4, 1], uops = 2>;
  def : Exactly<(instrs IMUL16rri, IMUL16rri8), [],
      4, [ZenALU1], [4], uops = 2>;
  def : Exactly<(instrs KMOVBkm, KMOVDkm, KMOVQkm, KMOVWkm), [],
      5, [ZenAGU, ZenLoad]>;
  def : Exactly<(instrs LD_F0), [],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs MFENCE), [],
      1, [ZenALU], [100]>;
  def : Exactly<(instrs MOV16rm, MOV8rm, MOVSX16rm8, MOVZX16rm8), [],
      5, [ZenAGU, ZenLoad], [3, 1]>;
  def : Exactly<(instrs MOVBE16rm), [],
      4, [ZenAGU, ZenALU, ZenLoad], [1, 4, 1]>;
  def : Exactly<(instrs MOVHPDmr, MOVHPSmr, VMOVHPDmr, VMOVHPSmr), [],
      2, [ZenFPStore, ZenStore], uops = 2>;
  def : Exactly<(instrs MULX32rm, MULX64rm), [WriteSecondResultLoaded],
      8, [ZenAGU, ZenALU1, ZenLoad], uops = 2>;
  def : Exactly<(instrs MULX32rr, MULX64rr), [WriteSecondResult],
      4, [ZenALU1], uops = 2>;
  def : Exactly<(instrs PABSBrr, PABSDrr, PABSWrr, PADDSBrr, PADDSWrr, PADDUSBrr, PADDUSWrr,
      PAVGBrr, PAVGWrr, PSIGNBrr, PSIGNDrr, PSIGNWrr, PSUBSBrr, PSUBSWrr, PSUBUSBrr, PSUBUSWrr,
      VBLENDMPDZ256rrk, VBLENDMPSZ256rrk, VBLENDPDYrri, VBLENDPSYrri, VPABSBYrr, VPABSBrr,
      VPABSDYrr, VPABSDrr, VPABSWYrr, VPABSWrr, VPADDSBYrr, VPADDSBrr, VPADDSWYrr, VPADDSWrr,
      VPADDUSBYrr, VPADDUSBrr, VPADDUSWYrr, VPADDUSWrr, VPAVGBYrr, VPAVGBrr, VPAVGWYrr, VPAVGWrr,
      VPCMPEQQYrr, VPCMPEQQrr, VPSIGNBYrr, VPSIGNBrr, VPSIGNDYrr, VPSIGNDrr, VPSIGNWYrr, VPSIGNWrr,
      VPSUBSBYrr, VPSUBSBrr, VPSUBSWYrr, VPSUBSWrr, VPSUBUSBYrr, VPSUBUSBrr, VPSUBUSWYrr,
      VPSUBUSWrr), [],
      1, [ZenFPMul]>;
  def : Exactly<(instrs PBLENDWrri, VPBLENDDYrri, VPBLENDDrri, VPBLENDWYrri, VPBLENDWrri), [],
      1, [ZenFP]>;
  def : Exactly<(instrs PDEP32rm, PDEP64rm, PEXT32rm, PEXT64rm), [ReadAfterInt],
      5, [ZenAGU, ZenALU, ZenLoad]>;
  def : Exactly<(instrs PINSRBrmi, PINSRDrmi, PINSRQrmi, PINSRWrmi, VPINSRBZrmi, VPINSRBrmi,
      VPINSRDZrmi, VPINSRDrmi, VPINSRQZrmi, VPINSRQrmi, VPINSRWZrmi, VPINSRWrmi), [ReadAfterScalar],
      8, [ZenFPTransfer, ZenLoad], [3, 1]>;
  def : Exactly<(instrs PUSH64rmm), [],
      6, [ZenAGU, ZenLoad, ZenStore], [2, 1, 2], uops = 2>;
  def : Exactly<(instrs ROL16m1, ROL16mCL, ROL16mi, ROL32m1, ROL32mCL, ROL32mi, ROL64m1, ROL64mCL,
      ROL64mi, ROL8m1, ROL8mCL, ROL8mi, ROR16m1, ROR16mCL, ROR16mi, ROR32m1, ROR32mCL, ROR32mi,
      ROR64m1, ROR64mCL, ROR64mi, ROR8m1, ROR8mCL, ROR8mi, SAR16m1, SAR16mCL, SAR16mi, SAR32m1,
      SAR32mCL, SAR32mi, SAR64m1, SAR64mCL, SAR64mi, SAR8m1, SAR8mCL, SAR8mi, SHL16m1, SHL16mCL,
      SHL16mi, SHL32m1, SHL32mCL, SHL32mi, SHL64m1, SHL64mCL, SHL64mi, SHL8m1, SHL8mCL, SHL8mi,
      SHR16m1, SHR16mCL, SHR16mi, SHR32m1, SHR32mCL, SHR32mi, SHR64m1, SHR64mCL, SHR64mi, SHR8m1,
      SHR8mCL, SHR8mi), [],
      5, [ZenAGU, ZenLoad, ZenShift, ZenStore], [2, 1, 1, 1], uops = 2>;
  def : Exactly<(instrs RSQRTPSm, VRSQRT14PDZ128m, VRSQRT14PDZ128mb, VRSQRT14PDZ256m,
      VRSQRT14PDZ256mb, VRSQRT14PSZ128m, VRSQRT14PSZ128mb, VRSQRT14PSZ256m, VRSQRT14PSZ256mb,
      VRSQRTPSYm, VRSQRTPSm), [],
      10, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs RSQRTPSr, RSQRTSSr_Int, VPERM2F128rri, VPERM2I128rri, VRSQRT14PDZ128r,
      VRSQRT14PDZ128rk, VRSQRT14PDZ128rkz, VRSQRT14PDZ256r, VRSQRT14PDZ256rk, VRSQRT14PDZ256rkz,
      VRSQRT14PSZ128r, VRSQRT14PSZ128rk, VRSQRT14PSZ128rkz, VRSQRT14PSZ256r, VRSQRT14PSZ256rk,
      VRSQRT14PSZ256rkz, VRSQRTPSYr, VRSQRTPSr, VRSQRTSSr_Int), [],
      3, [ZenFP1]>;
  def : Exactly<(instrs RSQRTSSm_Int, VRSQRTSSm_Int), [ReadAfterScalar],
      10, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs SAHF), [],
      1, [ZenALU3]>;
  def : Exactly<(instrs SFENCE), [],
      1, [ZenMemory]>;
  def : Exactly<(instrs SHLD16mrCL, SHLD16mri8, SHLD32mrCL, SHLD32mri8, SHLD64mrCL, SHLD64mri8,
      SHRD16mrCL, SHRD16mri8, SHRD32mrCL, SHRD32mri8, SHRD64mrCL, SHRD64mri8), [ReadDefault,
      ReadDefault, ReadDefault, ReadAfterInt],
      6, [ZenAGU, ZenLoad, ZenShift], [1, 1, 4], uops = 6>;
  def : Exactly<(instrs TZCNT16rr), [],
      2, [ZenALU], [4], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbi, VALIGNDZ256rmi, VALIGNQZ256rmbi, VALIGNQZ256rmi),
      [ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ256rmbik, VALIGNDZ256rmik, VALIGNQZ256rmbik, VALIGNQZ256rmik),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ256rmbikz, VALIGNDZ256rmikz, VALIGNQZ256rmbikz, VALIGNQZ256rmikz),
      [ReadAfter256, ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ256rri, VALIGNDZ256rrik, VALIGNDZ256rrikz, VALIGNQZ256rri,
      VALIGNQZ256rrik, VALIGNQZ256rrikz), [],
      1, [ZenShuffle]>;
  def : LacksOpcodes<(instrs VALIGNDZrmbi, VALIGNDZrmbik, VALIGNDZrmbikz, VALIGNDZrmi, VALIGNDZrmik,
      VALIGNDZrmikz, VALIGNDZrri, VALIGNDZrrik, VALIGNDZrrikz, VALIGNQZrmbi, VALIGNQZrmbik,
      VALIGNQZrmbikz, VALIGNQZrmi, VALIGNQZrmik, VALIGNQZrmikz, VALIGNQZrri, VALIGNQZrrik,
      VALIGNQZrrikz)>;
  def : Exactly<(instrs VBLENDMPDZ256rmk, VBLENDMPSZ256rmk), [ReadAfter256, ReadAfter256],
      8, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VBLENDPDYrmi, VBLENDPSYrmi), [ReadAfter256],
      8, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VBROADCASTSDZ256rm, VBROADCASTSDZrm, VBROADCASTSSZ128rm, VBROADCASTSSZ256rm,
      VBROADCASTSSZrm, VPERMPDZ256mbi, VPERMPDZ256mi, VPERMPDZmbi, VPERMPDZmi), [],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VBROADCASTSSZ128rr), [],
      2, [ZenFP1]>;
  def : Exactly<(instrs VCVTDQ2PDYrm, VCVTDQ2PDZ256rm, VCVTDQ2PDZ256rmb, VCVTPH2PSYrm, VCVTPS2PDYrm,
      VCVTPS2PDZ256rm, VCVTPS2PDZ256rmb, VCVTQQ2PDZ256rm, VCVTQQ2PDZ256rmb, VCVTUQQ2PDZ256rm,
      VCVTUQQ2PDZ256rmb), [],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbk, VCVTDQ2PDZ256rmk, VCVTPS2PDZ256rmbk, VCVTPS2PDZ256rmk),
      [ReadAfter128, ReadAfter128],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbkz, VCVTDQ2PDZ256rmkz, VCVTPS2PDZ256rmbkz,
      VCVTPS2PDZ256rmkz), [ReadAfter128],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTQQ2PDZ256rmbk, VCVTQQ2PDZ256rmk, VCVTUQQ2PDZ256rmbk, VCVTUQQ2PDZ256rmk),
      [ReadAfter256, ReadAfter256],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTQQ2PDZ256rmbkz, VCVTQQ2PDZ256rmkz, VCVTUQQ2PDZ256rmbkz,
      VCVTUQQ2PDZ256rmkz), [ReadAfter256],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTQQ2PDZ256rr, VCVTQQ2PDZ256rrk, VCVTQQ2PDZ256rrkz, VCVTUQQ2PDZ256rr,
      VCVTUQQ2PDZ256rrk, VCVTUQQ2PDZ256rrkz), [],
      4, [ZenFPAdd], [2], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ256rm, VCVTTPD2QQZ256rmb, VCVTTPD2UQQZ256rm, VCVTTPD2UQQZ256rmb),
      [],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ256rmbk, VCVTTPD2QQZ256rmk, VCVTTPD2UQQZ256rmbk,
      VCVTTPD2UQQZ256rmk), [ReadAfter256, ReadAfter256],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ256rmbkz, VCVTTPD2QQZ256rmkz, VCVTTPD2UQQZ256rmbkz,
      VCVTTPD2UQQZ256rmkz), [ReadAfter256],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ256rr, VCVTTPD2QQZ256rrk, VCVTTPD2QQZ256rrkz, VCVTTPD2UQQZ256rr,
      VCVTTPD2UQQZ256rrk, VCVTTPD2UQQZ256rrkz), [],
      6, [ZenFPAdd], [2], uops = 2>;
  def : Exactly<(instrs VCVTTPS2QQZ256rm, VCVTTPS2QQZ256rmb, VCVTTPS2UQQZ256rm, VCVTTPS2UQQZ256rmb),
      [],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTTPS2QQZ256rmbk, VCVTTPS2QQZ256rmk, VCVTTPS2UQQZ256rmbk,
      VCVTTPS2UQQZ256rmk), [ReadAfter128, ReadAfter128],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTTPS2QQZ256rmbkz, VCVTTPS2QQZ256rmkz, VCVTTPS2UQQZ256rmbkz,
      VCVTTPS2UQQZ256rmkz), [ReadAfter128],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTTPS2QQZ256rr, VCVTTPS2QQZ256rrk, VCVTTPS2QQZ256rrkz, VCVTTPS2UQQZ256rr,
      VCVTTPS2UQQZ256rrk, VCVTTPS2UQQZ256rrkz), [],
      3, [ZenFPAdd]>;
  def : Exactly<(instrs VEXTRACTF128mri, VEXTRACTI128mri), [],
      11, [ZenFP0, ZenFPStore, ZenStore], uops = 2>;
  def : Exactly<(instrs VEXTRACTF128rri, VEXTRACTI128rri), [],
      4, [ZenFP0]>;
  def : Exactly<(instrs VEXTRACTF32X4Z256mri, VEXTRACTF32X4Zmri, VEXTRACTF32X8Zmri,
      VEXTRACTF64X2Z256mri, VEXTRACTF64X2Zmri, VEXTRACTF64X4Zmri, VEXTRACTI32X4Z256mri,
      VEXTRACTI32X4Zmri, VEXTRACTI32X8Zmri, VEXTRACTI64X2Z256mri, VEXTRACTI64X2Zmri,
      VEXTRACTI64X4Zmri), [],
      1, [ZenFPStore, ZenStore]>;
  def Zen3GatherMask : OwnCost<5, [], uops = 0>;
  def : Exactly<(instrs VGATHERDPDYrm, VGATHERDPDZ128rm, VGATHERDPDZ256rm, VGATHERDPDZrm,
      VGATHERDPDrm, VGATHERDPSYrm, VGATHERDPSZ128rm, VGATHERDPSZ256rm, VGATHERDPSZrm, VGATHERDPSrm,
      VGATHERQPDYrm, VGATHERQPDZ128rm, VGATHERQPDZ256rm, VGATHERQPDZrm, VGATHERQPDrm, VGATHERQPSYrm,
      VGATHERQPSZ128rm, VGATHERQPSZ256rm, VGATHERQPSZrm, VGATHERQPSrm, VPGATHERDDYrm,
      VPGATHERDDZ128rm, VPGATHERDDZ256rm, VPGATHERDDZrm, VPGATHERDDrm, VPGATHERDQYrm,
      VPGATHERDQZ128rm, VPGATHERDQZ256rm, VPGATHERDQZrm, VPGATHERDQrm, VPGATHERQDYrm,
      VPGATHERQDZ128rm, VPGATHERQDZ256rm, VPGATHERQDZrm, VPGATHERQDrm, VPGATHERQQYrm,
      VPGATHERQQZ128rm, VPGATHERQQZ256rm, VPGATHERQQZrm, VPGATHERQQrm), [Zen3GatherMask],
      5, [ZenAGU, ZenLoad]>;
  def : Exactly<(instrs VHADDPDYrm, VHADDPSYrm, VHSUBPDYrm, VHSUBPSYrm), [ReadAfter256],
      13, [ZenFP2, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VINSERTF128rmi), [ReadAfter128],
      11, [ZenAGU, ZenFP0, ZenLoad]>;
  def : Exactly<(instrs VINSERTF32X4Z256rmi, VINSERTF32X4Zrmi, VINSERTF64X2Z256rmi,
      VINSERTF64X2Zrmi), [ReadAfter128],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VINSERTF32X8Zrmi, VINSERTF64X4Zrmi, VPERMPDZ256mbikz, VPERMPDZ256mikz,
      VSHUFF32X4Z256rmbi, VSHUFF32X4Z256rmi, VSHUFF64X2Z256rmbi, VSHUFF64X2Z256rmi,
      VSHUFI32X4Z256rmbi, VSHUFI32X4Z256rmi, VSHUFI64X2Z256rmbi, VSHUFI64X2Z256rmi), [ReadAfter256],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VMASKMOVPDYmr, VMASKMOVPSmr, VPMASKMOVDmr, VPMASKMOVQYmr), [],
      1, [ZenFPStore, ZenStore], [6, 1], uops = 18>;
  def : Exactly<(instrs VMASKMOVPDmr, VPMASKMOVQmr), [],
      1, [ZenFPStore, ZenStore], [4, 1], uops = 10>;
  def : Exactly<(instrs VMASKMOVPSYmr, VPMASKMOVDYmr), [],
      1, [ZenFPStore, ZenStore], [12, 1], uops = 42>;
  def : Exactly<(instrs VMOVAPDZ128rrk, VMOVAPDZ128rrkz, VMOVAPSZ128rrk, VMOVAPSZ128rrkz,
      VMOVDQA32Z128rrk, VMOVDQA32Z128rrkz, VMOVDQA64Z128rrk, VMOVDQA64Z128rrkz, VMOVDQU16Z128rrk,
      VMOVDQU16Z128rrkz, VMOVDQU32Z128rrk, VMOVDQU32Z128rrkz, VMOVDQU64Z128rrk, VMOVDQU64Z128rrkz,
      VMOVDQU8Z128rrk, VMOVDQU8Z128rrkz, VMOVUPDZ128rrk, VMOVUPDZ128rrkz, VMOVUPSZ128rrk,
      VMOVUPSZ128rrkz), [],
      0, []>;
  def : Exactly<(instrs VPBLENDDYrmi), [ReadAfter256],
      8, [ZenFP, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPBLENDMBZ256rmk, VPBLENDMDZ256rmk, VPBLENDMQZ256rmk, VPBLENDMWZ256rmk),
      [ReadAfter256, ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenVecMul]>;
  def : Exactly<(instrs VPBLENDMBZ256rrk, VPBLENDMDZ256rrk, VPBLENDMQZ256rrk, VPBLENDMWZ256rrk), [],
      1, [ZenVecMul]>;
  def : Exactly<(instrs VPBROADCASTBZ256rm, VPBROADCASTBZrm, VPBROADCASTDZ256rm, VPBROADCASTDZrm,
      VPBROADCASTQZ256rm, VPBROADCASTQZrm, VPBROADCASTWZ256rm, VPBROADCASTWZrm, VPERMQZmbi,
      VPERMQZmi), [],
      9, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPERM2F128rmi), [ReadAfter256],
      10, [ZenAGU, ZenFP1, ZenLoad]>;
  def : Exactly<(instrs VPERMBZ128rm, VPERMWZ128rm), [ReadAfter128],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZ128rmk, VPERMI2BZ128rmk, VPERMI2BZ128rmkz, VPERMI2DZ128rmbk,
      VPERMI2DZ128rmbkz, VPERMI2DZ128rmk, VPERMI2DZ128rmkz, VPERMI2QZ128rmbk, VPERMI2QZ128rmbkz,
      VPERMI2QZ128rmk, VPERMI2QZ128rmkz, VPERMI2WZ128rmk, VPERMI2WZ128rmkz, VPERMT2BZ128rmk,
      VPERMT2BZ128rmkz, VPERMT2DZ128rmbk, VPERMT2DZ128rmbkz, VPERMT2DZ128rmk, VPERMT2DZ128rmkz,
      VPERMT2QZ128rmbk, VPERMT2QZ128rmbkz, VPERMT2QZ128rmk, VPERMT2QZ128rmkz, VPERMT2WZ128rmk,
      VPERMT2WZ128rmkz, VPERMWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZ128rmkz, VPERMI2BZ128rm, VPERMI2DZ128rm, VPERMI2DZ128rmb,
      VPERMI2QZ128rm, VPERMI2QZ128rmb, VPERMI2WZ128rm, VPERMT2BZ128rm, VPERMT2DZ128rm,
      VPERMT2DZ128rmb, VPERMT2QZ128rm, VPERMT2QZ128rmb, VPERMT2WZ128rm, VPERMWZ128rmkz),
      [ReadAfter128, ReadAfter128],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZ128rr, VPERMBZ128rrk, VPERMBZ128rrkz, VPERMBZ256rr, VPERMBZ256rrk,
      VPERMBZ256rrkz, VPERMBZrr, VPERMBZrrk, VPERMBZrrkz, VPERMDYrr, VPERMDZ256rr, VPERMDZ256rrk,
      VPERMDZ256rrkz, VPERMDZrr, VPERMDZrrk, VPERMDZrrkz, VPERMQZ256rr, VPERMQZ256rrk,
      VPERMQZ256rrkz, VPERMQZrr, VPERMQZrrk, VPERMQZrrkz, VPERMWZ128rr, VPERMWZ128rrk,
      VPERMWZ128rrkz, VPERMWZ256rr, VPERMWZ256rrk, VPERMWZ256rrkz, VPERMWZrr, VPERMWZrrk,
      VPERMWZrrkz), [],
      5, [ZenFP1], uops = 2>;
  def : Exactly<(instrs VPERMBZ256rm, VPERMDZ256rm, VPERMDZ256rmb, VPERMQZ256rm, VPERMQZ256rmb,
      VPERMWZ256rm), [ReadAfter256],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZ256rmk, VPERMDZ256rmbk, VPERMDZ256rmk, VPERMI2BZ256rmk,
      VPERMI2BZ256rmkz, VPERMI2DZ256rmbk, VPERMI2DZ256rmbkz, VPERMI2DZ256rmk, VPERMI2DZ256rmkz,
      VPERMI2QZ256rmbk, VPERMI2QZ256rmbkz, VPERMI2QZ256rmk, VPERMI2QZ256rmkz, VPERMI2WZ256rmk,
      VPERMI2WZ256rmkz, VPERMQZ256rmbk, VPERMQZ256rmk, VPERMT2BZ256rmk, VPERMT2BZ256rmkz,
      VPERMT2DZ256rmbk, VPERMT2DZ256rmbkz, VPERMT2DZ256rmk, VPERMT2DZ256rmkz, VPERMT2QZ256rmbk,
      VPERMT2QZ256rmbkz, VPERMT2QZ256rmk, VPERMT2QZ256rmkz, VPERMT2WZ256rmk, VPERMT2WZ256rmkz,
      VPERMWZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZ256rmkz, VPERMDZ256rmbkz, VPERMDZ256rmkz, VPERMI2BZ256rm,
      VPERMI2DZ256rm, VPERMI2DZ256rmb, VPERMI2QZ256rm, VPERMI2QZ256rmb, VPERMI2WZ256rm,
      VPERMQZ256rmbkz, VPERMQZ256rmkz, VPERMT2BZ256rm, VPERMT2DZ256rm, VPERMT2DZ256rmb,
      VPERMT2QZ256rm, VPERMT2QZ256rmb, VPERMT2WZ256rm, VPERMWZ256rmkz), [ReadAfter256,
      ReadAfter256],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZrm, VPERMDZrm, VPERMDZrmb, VPERMQZrm, VPERMQZrmb, VPERMWZrm),
      [ReadAfter512],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZrmk, VPERMDZrmbk, VPERMDZrmk, VPERMQZrmbk, VPERMQZrmk, VPERMWZrmk),
      [ReadAfter512, ReadAfter512, ReadAfter512],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMBZrmkz, VPERMDZrmbkz, VPERMDZrmkz, VPERMQZrmbkz, VPERMQZrmkz,
      VPERMWZrmkz), [ReadAfter512, ReadAfter512],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMDYrm), [ReadAfter256],
      12, [ZenAGU, ZenFP1, ZenLoad], [1, 2, 1], uops = 2>;
  def : Exactly<(instrs VPERMI2PDZ128rm, VPERMI2PDZ128rmb, VPERMI2PSZ128rm, VPERMI2PSZ128rmb,
      VPERMT2PDZ128rm, VPERMT2PDZ128rmb, VPERMT2PSZ128rm, VPERMT2PSZ128rmb), [ReadAfter128,
      ReadAfter128],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMI2PDZ128rmbk, VPERMI2PDZ128rmbkz, VPERMI2PDZ128rmk, VPERMI2PDZ128rmkz,
      VPERMI2PSZ128rmbk, VPERMI2PSZ128rmbkz, VPERMI2PSZ128rmk, VPERMI2PSZ128rmkz, VPERMT2PDZ128rmbk,
      VPERMT2PDZ128rmbkz, VPERMT2PDZ128rmk, VPERMT2PDZ128rmkz, VPERMT2PSZ128rmbk,
      VPERMT2PSZ128rmbkz, VPERMT2PSZ128rmk, VPERMT2PSZ128rmkz), [ReadAfter128, ReadAfter128,
      ReadAfter128],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMI2PDZ128rr, VPERMI2PDZ128rrk, VPERMI2PDZ128rrkz, VPERMI2PDZ256rr,
      VPERMI2PDZ256rrk, VPERMI2PDZ256rrkz, VPERMI2PDZrr, VPERMI2PDZrrk, VPERMI2PDZrrkz,
      VPERMI2PSZ128rr, VPERMI2PSZ128rrk, VPERMI2PSZ128rrkz, VPERMI2PSZ256rr, VPERMI2PSZ256rrk,
      VPERMI2PSZ256rrkz, VPERMI2PSZrr, VPERMI2PSZrrk, VPERMI2PSZrrkz, VPERMPDZ256rr, VPERMPDZ256rrk,
      VPERMPDZ256rrkz, VPERMPDZrr, VPERMPDZrrk, VPERMPDZrrkz, VPERMPSYrr, VPERMPSZ256rr,
      VPERMPSZ256rrk, VPERMPSZ256rrkz, VPERMPSZrr, VPERMPSZrrk, VPERMPSZrrkz, VPERMT2PDZ128rr,
      VPERMT2PDZ128rrk, VPERMT2PDZ128rrkz, VPERMT2PDZ256rr, VPERMT2PDZ256rrk, VPERMT2PDZ256rrkz,
      VPERMT2PDZrr, VPERMT2PDZrrk, VPERMT2PDZrrkz, VPERMT2PSZ128rr, VPERMT2PSZ128rrk,
      VPERMT2PSZ128rrkz, VPERMT2PSZ256rr, VPERMT2PSZ256rrk, VPERMT2PSZ256rrkz, VPERMT2PSZrr,
      VPERMT2PSZrrk, VPERMT2PSZrrkz), [],
      7, [ZenFP1], uops = 2>;
  def : Exactly<(instrs VPERMI2PDZ256rm, VPERMI2PDZ256rmb, VPERMI2PSZ256rm, VPERMI2PSZ256rmb,
      VPERMPDZ256rmbkz, VPERMPDZ256rmkz, VPERMPSZ256rmbkz, VPERMPSZ256rmkz, VPERMT2PDZ256rm,
      VPERMT2PDZ256rmb, VPERMT2PSZ256rm, VPERMT2PSZ256rmb), [ReadAfter256, ReadAfter256],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMI2PDZ256rmbk, VPERMI2PDZ256rmbkz, VPERMI2PDZ256rmk, VPERMI2PDZ256rmkz,
      VPERMI2PSZ256rmbk, VPERMI2PSZ256rmbkz, VPERMI2PSZ256rmk, VPERMI2PSZ256rmkz, VPERMPDZ256rmbk,
      VPERMPDZ256rmk, VPERMPSZ256rmbk, VPERMPSZ256rmk, VPERMT2PDZ256rmbk, VPERMT2PDZ256rmbkz,
      VPERMT2PDZ256rmk, VPERMT2PDZ256rmkz, VPERMT2PSZ256rmbk, VPERMT2PSZ256rmbkz, VPERMT2PSZ256rmk,
      VPERMT2PSZ256rmkz), [ReadAfter256, ReadAfter256, ReadAfter256],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMI2PDZrm, VPERMI2PDZrmb, VPERMI2PSZrm, VPERMI2PSZrmb, VPERMPDZrmbkz,
      VPERMPDZrmkz, VPERMPSZrmbkz, VPERMPSZrmkz, VPERMT2PDZrm, VPERMT2PDZrmb, VPERMT2PSZrm,
      VPERMT2PSZrmb), [ReadAfter512, ReadAfter512],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMI2PDZrmbk, VPERMI2PDZrmbkz, VPERMI2PDZrmk, VPERMI2PDZrmkz,
      VPERMI2PSZrmbk, VPERMI2PSZrmbkz, VPERMI2PSZrmk, VPERMI2PSZrmkz, VPERMPDZrmbk, VPERMPDZrmk,
      VPERMPSZrmbk, VPERMPSZrmk, VPERMT2PDZrmbk, VPERMT2PDZrmbkz, VPERMT2PDZrmk, VPERMT2PDZrmkz,
      VPERMT2PSZrmbk, VPERMT2PSZrmbkz, VPERMT2PSZrmk, VPERMT2PSZrmkz), [ReadAfter512, ReadAfter512,
      ReadAfter512],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMILPDYrm, VPERMILPDZ256rm, VPERMILPDZ256rmb, VPERMILPSYrm,
      VPERMILPSZ256rm, VPERMILPSZ256rmb), [ReadAfter256],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPERMILPDYrr, VPERMILPDZ128rr, VPERMILPDZ128rrk, VPERMILPDZ128rrkz,
      VPERMILPDZ256rr, VPERMILPDZ256rrk, VPERMILPDZ256rrkz, VPERMILPDrr, VPERMILPSYrr,
      VPERMILPSZ128rr, VPERMILPSZ128rrk, VPERMILPSZ128rrkz, VPERMILPSZ256rr, VPERMILPSZ256rrk,
      VPERMILPSZ256rrkz, VPERMILPSrr), [],
      3, [ZenShuffle]>;
  def : Exactly<(instrs VPERMILPDZ128rm, VPERMILPDZ128rmb, VPERMILPDrm, VPERMILPSZ128rm,
      VPERMILPSZ128rmb, VPERMILPSrm), [ReadAfter128],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPERMILPDZ128rmbk, VPERMILPDZ128rmk, VPERMILPSZ128rmbk, VPERMILPSZ128rmk),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPERMILPDZ128rmbkz, VPERMILPDZ128rmkz, VPERMILPSZ128rmbkz,
      VPERMILPSZ128rmkz), [ReadAfter128, ReadAfter128],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPERMILPDZ256rmbk, VPERMILPDZ256rmk, VPERMILPSZ256rmbk, VPERMILPSZ256rmk),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPERMILPDZ256rmbkz, VPERMILPDZ256rmkz, VPERMILPSZ256rmbkz,
      VPERMILPSZ256rmkz), [ReadAfter256, ReadAfter256],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPERMPDYmi), [],
      13, [ZenAGU, ZenFP1, ZenLoad], [1, 2, 1], uops = 3>;
  def : Exactly<(instrs VPERMPDYri, VPERMQYri), [],
      6, [ZenFP1], uops = 2>;
  def : Exactly<(instrs VPERMPDZ256mbik, VPERMPDZ256mik, VSHUFF32X4Z256rmbikz, VSHUFF32X4Z256rmikz,
      VSHUFF64X2Z256rmbikz, VSHUFF64X2Z256rmikz, VSHUFI32X4Z256rmbikz, VSHUFI32X4Z256rmikz,
      VSHUFI64X2Z256rmbikz, VSHUFI64X2Z256rmikz), [ReadAfter256, ReadAfter256],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMPDZ256rm, VPERMPDZ256rmb, VPERMPSZ256rm, VPERMPSZ256rmb),
      [ReadAfter256],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMPDZmbik, VPERMPDZmik, VSHUFF32X4Zrmbikz, VSHUFF32X4Zrmikz,
      VSHUFF64X2Zrmbikz, VSHUFF64X2Zrmikz, VSHUFI32X4Zrmbikz, VSHUFI32X4Zrmikz, VSHUFI64X2Zrmbikz,
      VSHUFI64X2Zrmikz), [ReadAfter512, ReadAfter512],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMPDZmbikz, VPERMPDZmikz, VSHUFF32X4Zrmbi, VSHUFF32X4Zrmi,
      VSHUFF64X2Zrmbi, VSHUFF64X2Zrmi, VSHUFI32X4Zrmbi, VSHUFI32X4Zrmi, VSHUFI64X2Zrmbi,
      VSHUFI64X2Zrmi), [ReadAfter512],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMPDZrm, VPERMPDZrmb, VPERMPSZrm, VPERMPSZrmb), [ReadAfter512],
      14, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VPERMPSYrm), [ReadAfter256],
      14, [ZenAGU, ZenFP1, ZenLoad], [1, 2, 1], uops = 3>;
  def : Exactly<(instrs VPERMQYmi), [],
      12, [ZenAGU, ZenFP1, ZenLoad], [1, 2, 1], uops = 2>;
  def : Exactly<(instrs VPERMQZmbik, VPERMQZmik), [ReadAfter512, ReadAfter512],
      9, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPERMQZmbikz, VPERMQZmikz), [ReadAfter512],
      9, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPHADDDYrm, VPHADDWYrm, VPHSUBDYrm, VPHSUBWYrm), [ReadAfter256],
      9, [ZenFP0, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VPMOVDBZ128mr, VPMOVDBZ256mr, VPMOVDBZmr, VPMOVDWZ128mr, VPMOVDWZ256mr,
      VPMOVDWZmr, VPMOVQBZ128mr, VPMOVQBZ256mr, VPMOVQBZmr, VPMOVQDZ128mr, VPMOVQDZ256mr,
      VPMOVQDZmr, VPMOVQWZ128mr, VPMOVQWZ256mr, VPMOVQWZmr, VPMOVSXBDYrm, VPMOVSXBDZ256rm,
      VPMOVSXBDZrm, VPMOVSXBQYrm, VPMOVSXBQZ256rm, VPMOVSXBQZrm, VPMOVSXBWYrm, VPMOVSXBWZ256rm,
      VPMOVSXBWZrm, VPMOVSXDQYrm, VPMOVSXDQZ256rm, VPMOVSXDQZrm, VPMOVSXWDYrm, VPMOVSXWDZ256rm,
      VPMOVSXWDZrm, VPMOVSXWQYrm, VPMOVSXWQZ256rm, VPMOVSXWQZrm, VPMOVWBZ128mr, VPMOVWBZ256mr,
      VPMOVWBZmr, VPMOVZXBDYrm, VPMOVZXBDZ256rm, VPMOVZXBDZrm, VPMOVZXBQYrm, VPMOVZXBQZ256rm,
      VPMOVZXBQZrm, VPMOVZXBWYrm, VPMOVZXBWZ256rm, VPMOVZXBWZrm, VPMOVZXDQYrm, VPMOVZXDQZ256rm,
      VPMOVZXDQZrm, VPMOVZXWDYrm, VPMOVZXWDZ256rm, VPMOVZXWDZrm, VPMOVZXWQYrm, VPMOVZXWQZ256rm,
      VPMOVZXWQZrm), [],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VPMOVSXBDZ256rmk, VPMOVSXBQZ256rmk, VPMOVSXBQZrmk, VPMOVSXWQZ256rmk,
      VPMOVZXBDZ256rmk, VPMOVZXBQZ256rmk, VPMOVZXBQZrmk, VPMOVZXWQZ256rmk), [ReadAfterScalar,
      ReadAfterScalar],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VPMOVSXBDZ256rmkz, VPMOVSXBQZ256rmkz, VPMOVSXBQZrmkz, VPMOVSXWQZ256rmkz,
      VPMOVZXBDZ256rmkz, VPMOVZXBQZ256rmkz, VPMOVZXBQZrmkz, VPMOVZXWQZ256rmkz), [ReadAfterScalar],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VPMOVSXBDZrmk, VPMOVSXBWZ256rmk, VPMOVSXDQZ256rmk, VPMOVSXWDZ256rmk,
      VPMOVSXWQZrmk, VPMOVZXBDZrmk, VPMOVZXBWZ256rmk, VPMOVZXDQZ256rmk, VPMOVZXWDZ256rmk,
      VPMOVZXWQZrmk), [ReadAfter128, ReadAfter128],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VPMOVSXBDZrmkz, VPMOVSXBWZ256rmkz, VPMOVSXDQZ256rmkz, VPMOVSXWDZ256rmkz,
      VPMOVSXWQZrmkz, VPMOVZXBDZrmkz, VPMOVZXBWZ256rmkz, VPMOVZXDQZ256rmkz, VPMOVZXWDZ256rmkz,
      VPMOVZXWQZrmkz), [ReadAfter128],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VPMOVSXBWZrmk, VPMOVSXDQZrmk, VPMOVSXWDZrmk, VPMOVZXBWZrmk, VPMOVZXDQZrmk,
      VPMOVZXWDZrmk), [ReadAfter256, ReadAfter256],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VPMOVSXBWZrmkz, VPMOVSXDQZrmkz, VPMOVSXWDZrmkz, VPMOVZXBWZrmkz,
      VPMOVZXDQZrmkz, VPMOVZXWDZrmkz), [ReadAfter256],
      11, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 3]>;
  def : Exactly<(instrs VRSQRT14PDZ128mbk, VRSQRT14PDZ128mk, VRSQRT14PSZ128mbk, VRSQRT14PSZ128mk),
      [ReadAfter128, ReadAfter128],
      10, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZ128mbkz, VRSQRT14PDZ128mkz, VRSQRT14PSZ128mbkz,
      VRSQRT14PSZ128mkz), [ReadAfter128],
      10, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZ256mbk, VRSQRT14PDZ256mk, VRSQRT14PSZ256mbk, VRSQRT14PSZ256mk),
      [ReadAfter256, ReadAfter256],
      10, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZ256mbkz, VRSQRT14PDZ256mkz, VRSQRT14PSZ256mbkz,
      VRSQRT14PSZ256mkz), [ReadAfter256],
      10, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VSHUFF32X4Z256rmbik, VSHUFF32X4Z256rmik, VSHUFF64X2Z256rmbik,
      VSHUFF64X2Z256rmik, VSHUFI32X4Z256rmbik, VSHUFI32X4Z256rmik, VSHUFI64X2Z256rmbik,
      VSHUFI64X2Z256rmik), [ReadAfter256, ReadAfter256, ReadAfter256],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs VSHUFF32X4Zrmbik, VSHUFF32X4Zrmik, VSHUFF64X2Zrmbik, VSHUFF64X2Zrmik,
      VSHUFI32X4Zrmbik, VSHUFI32X4Zrmik, VSHUFI64X2Zrmbik, VSHUFI64X2Zrmik), [ReadAfter512,
      ReadAfter512, ReadAfter512],
      9, [ZenFP1, ZenFPTransfer, ZenLoad], uops = 3>;
  def : Exactly<(instrs XAM_F), [],
      1, [ZenShuffle], [2], uops = 2>;
  def : Exactly<(instrs XCHG16rm, XCHG8rm), [],
      7, [ZenAGU, ZenALU, ZenLoad], [1, 2, 1], uops = 5>;
  def Zen3ExchangedPart : OwnCost<1, [], uops = 0>;
  def : Exactly<(instrs XCHG16rr, XCHG8rr), [Zen3ExchangedPart],
      1, [ZenALU], [2], uops = 2>;
  def Zen3Exchanged : OwnCost<0, [], uops = 0>;
  def : Exactly<(instrs XCHG32rr, XCHG64rr), [Zen3Exchanged],
      0, [], uops = 2>;
}
