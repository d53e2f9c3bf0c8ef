// Part of icelake-server.td: the rest of the instruction set.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `icelake-server`. A write has the figures of
// most of its opcodes.
// These are that model's figures, faults included.
// schedgen: allow-file(wider-form-cheaper)

let SchedModel = IceLake in {
  def : Cost<WriteCompareExchange, 8, [P0156, P06, P23, P4, P7], [1, 2, 1, 1, 1], uops = 6>;
  def : Cost<WriteExchangeAdd, 7, [P0156, P23, P4, P7], [2, 1, 1, 1], uops = 5>;
  def : Cost<WriteExchangeMemory, 10, [P0156, P06, P23, P4, P6, P7], [3, 1, 1, 1, 1, 1], uops = 8>;
  def : Cost<WriteExtractLane, 3, [P0, P15], uops = 2>;
  foreach write = [WriteFAddZ, WriteFMulAddZ, WriteFMulZ] in
  def : Cost<write, 4, [P0]>;
  foreach write = [WriteFCompareToMask, WriteFCompareToMaskY, WriteFCompareToMaskZ, WriteMaskShift,
      WriteVecCompareToMask, WriteVecCompareToMaskY, WriteVecCompareToMaskZ] in
  def : Cost<write, 4, [P5]>;
  foreach write = [WriteFConvertZ, WriteFMinMaxZ] in
  def : Cost<write, 4, [P05]>;
  def : Cost<WriteFDiv32Z, 18, [FPDivider, P0, P5], [10, 2, 1], uops = 3>;
  def : Cost<WriteFDiv64Z, 23, [FPDivider, P0, P5], [16, 2, 1], uops = 3>;
  def : Cost<WriteFEstimateZ, 4, [P0, P5], [2, 1], uops = 3>;
  foreach write = [WriteFNarrowZ, WriteFWidenZ] in
  def : Cost<write, 7, [P05, P5], uops = 2>;
  def : Cost<WriteFRoundZ, 8, [P05], [2], uops = 2>;
  foreach write = [WriteFShuffleZ, WriteMoveToMask, WriteVecShuffleZ] in
  def : Cost<write, 1, [P5]>;
  def : Cost<WriteFSqrt32Z, 20, [FPDivider, P0, P5], [12, 2, 1], uops = 3>;
  def : Cost<WriteFSqrt64Z, 32, [FPDivider, P0, P5], [24, 2, 1], uops = 3>;
  foreach write = [WriteFence, WriteStoreVectorY, WriteStoreVectorZ] in
  def : Cost<write, 1, [P4, P7], uops = 2>;
  def : Cost<WriteGather16, 25, [P0, P015, P0156, P23], [1, 1, 1, 16], uops = 5>;
  def : Cost<WriteGather8, 21, [P0, P015, P0156, P23], [1, 1, 1, 8], uops = 5>;
  def : Cost<WriteInsertLane, 2, [P15, P5], uops = 2>;
  foreach write = [WriteLoad512, WriteLoadMasked512] in
  def : Cost<write, 8, [P015, P23], uops = 2>;
  foreach write = [WriteMask, WriteVecCompareZ, WriteVecShiftEachZ, WriteVecShiftZ] in
  def : Cost<write, 1, [P0]>;
  def : Cost<WriteMoveFromMask, 3, [P0]>;
  def : Cost<WriteStoreControl, 2, [P4, P5, P7], uops = 3>;
  foreach write = [WriteStorePart, WriteStoreSwapped] in
  def : Cost<write, 2, [P15, P4, P7], uops = 3>;
  def : Cost<WriteStoreString, 2, [P0156, P4, P7], uops = 3>;
  foreach write = [WriteVecALUZ, WriteVecBlendZ, WriteVecMoveZ] in
  def : Cost<write, 1, [P05]>;
  foreach write = [WriteVecExtend, WriteVecShuffleY] in
  def : Cost<write, 1, [P15]>;
  foreach write = [WriteVecHorizontal, WriteVecHorizontalY] in
  def : Cost<write, 3, [P015, P15], [1, 2], uops = 3>;
  def : Cost<WriteVecMul16Z, 5, [P05]>;
  def : Cost<WriteVecMul32Z, 10, [P05], [2], uops = 2>;
  foreach write = [WriteVecMul64, WriteVecMul64Y] in
  def : Cost<write, 15, [P01], [3], uops = 3>;
  def : Cost<WriteVecMul64Z, 15, [P0], [3], uops = 3>;
  foreach write = [WriteVecPack, WriteVecPackY, WriteVecPackZ, WriteVecPermute,
      WriteVecSumDifferencesZ] in
  def : Cost<write, 3, [P5]>;
  def : Cost<WriteVecShiftAll, 2, [P01, P15], uops = 2>;
  def : Cost<WriteVecShiftAllZ, 4, [P0, P5], uops = 2>;
  foreach write = [WriteVecTruncate, WriteVecTruncateY, WriteVecTruncateZ] in
  def : Cost<write, 4, [P5], [2], uops = 2>;
  def : Cost<WriteX87Store, 4, [P4, P5, P7], uops = 3>;

  // ---- Zero idioms ----

  defm IceLakeZeroingVecALU : KnownZeroIdiom<SkylakeRenamed, WriteVecALU, [VPSUBBZ128rr,
      VPSUBDZ128rr, VPSUBQZ128rr, VPSUBWZ128rr, VPXORDZ128rr, VPXORQZ128rr, VXORPDZ128rr,
      VXORPSZ128rr]>;
  defm IceLakeZeroingVecALUY : KnownZeroIdiom<SkylakeRenamed, WriteVecALUY, [VPSUBBZ256rr,
      VPSUBDZ256rr, VPSUBQZ256rr, VPSUBWZ256rr, VPXORDZ256rr, VPXORQZ256rr, VXORPDZ256rr,
      VXORPSZ256rr]>;
  defm IceLakeZeroingVecALUZ : KnownZeroIdiom<SkylakeRenamed, WriteVecALUZ, [VPXORDZrr, VPXORQZrr,
      VXORPDZrr, VXORPSZrr]>;
  // LLVM prices these as it does those of half the width.
  defm IceLakeZeroingSubZ : KnownZeroIdiom<SkylakeRenamed, WriteVecALUY, [VPSUBBZrr, VPSUBDZrr,
      VPSUBQZrr, VPSUBWZrr]>;

  // ---- Opcodes that cost other than their kind of work does ----

  def : Exactly<(instrs CVTDQ2PDrm, VCVTDQ2PDrm), [],
      11, [P0, P23, P5], uops = 3>;
  def : Exactly<(instrs CVTDQ2PDrr, VCVTDQ2PDrr, VCVTQQ2PDZ128rr, VCVTQQ2PDZ128rrk,
      VCVTQQ2PDZ128rrkz, VCVTQQ2PDZ256rr, VCVTQQ2PDZ256rrk, VCVTQQ2PDZ256rrkz, VCVTTPD2QQZ128rr,
      VCVTTPD2QQZ128rrk, VCVTTPD2QQZ128rrkz, VCVTTPD2QQZ256rr, VCVTTPD2QQZ256rrk,
      VCVTTPD2QQZ256rrkz, VCVTTPD2UQQZ128rr, VCVTTPD2UQQZ128rrk, VCVTTPD2UQQZ128rrkz,
      VCVTTPD2UQQZ256rr, VCVTTPD2UQQZ256rrk, VCVTTPD2UQQZ256rrkz, VCVTUQQ2PDZ128rr,
      VCVTUQQ2PDZ128rrk, VCVTUQQ2PDZ128rrkz, VCVTUQQ2PDZ256rr, VCVTUQQ2PDZ256rrk,
      VCVTUQQ2PDZ256rrkz), [],
      4, [P01]>;
  def : Exactly<(instrs CVTSI2SDrm_Int, CVTSI2SSrm_Int, CVTSI642SDrm_Int, CVTSI642SSrm_Int,
      VCVTSI2SDZrm_Int, VCVTSI2SDrm_Int, VCVTSI2SSZrm_Int, VCVTSI2SSrm_Int, VCVTSI642SDZrm_Int,
      VCVTSI642SDrm_Int, VCVTSI642SSZrm_Int, VCVTSI642SSrm_Int, VCVTUSI2SDZrm_Int,
      VCVTUSI2SSZrm_Int, VCVTUSI642SDZrm_Int, VCVTUSI642SSZrm_Int), [ReadAfterScalar],
      9, [P1, P23], uops = 2>;
  def : Exactly<(instrs EXTRACTPSmri, VEXTRACTPSZmri, VEXTRACTPSmri), [],
      2, [P4, P5, P7], uops = 3>;
  def : Exactly<(instrs IMUL16rm), [ReadAfterInt],
      8, [P0156, P1, P23], uops = 3>;
  def : Exactly<(instrs KMOVBkk, KMOVDkk, KMOVQkk, KMOVWkk), [],
      1, [P0]>;
  def : Exactly<(instrs KMOVBkm, KMOVDkm, KMOVQkm, KMOVWkm), [],
      7, [P0156, P23, P5], uops = 3>;
  def : Exactly<(instrs KMOVBmk, KMOVDmk, KMOVQmk, KMOVWmk), [],
      1, [P4, P7], uops = 2>;
  def : Exactly<(instrs KMOVBrk, KMOVDrk, KMOVQrk, KMOVWrk), [],
      3, [P0]>;
  def : Exactly<(instrs MOVHPDrm, MOVHPSrm, MOVLPDrm, MOVLPSrm, VMOVHPDrm, VMOVHPSrm, VMOVLPDrm,
      VMOVLPSrm), [ReadAfterScalar],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs MOVSDrr, MOVSSrr, VBLENDMPDZ128rrk, VBLENDMPDZ256rrk, VBLENDMPSZ128rrk,
      VBLENDMPSZ256rrk, VMOVSDZrr, VMOVSDrr, VMOVSSZrr, VMOVSSrr, VPADDBZ128rr, VPADDBZ128rrk,
      VPADDBZ128rrkz, VPADDBZ256rr, VPADDBZ256rrk, VPADDBZ256rrkz, VPADDBZrr, VPADDBZrrk,
      VPADDBZrrkz, VPADDDZ128rr, VPADDDZ128rrk, VPADDDZ128rrkz, VPADDDZ256rr, VPADDDZ256rrk,
      VPADDDZ256rrkz, VPADDDZrr, VPADDDZrrk, VPADDDZrrkz, VPADDQZ128rr, VPADDQZ128rrk,
      VPADDQZ128rrkz, VPADDQZ256rr, VPADDQZ256rrk, VPADDQZ256rrkz, VPADDQZrr, VPADDQZrrk,
      VPADDQZrrkz, VPADDWZ128rr, VPADDWZ128rrk, VPADDWZ128rrkz, VPADDWZ256rr, VPADDWZ256rrk,
      VPADDWZ256rrkz, VPADDWZrr, VPADDWZrrk, VPADDWZrrkz, VPBLENDMBZ128rrk, VPBLENDMBZ256rrk,
      VPBLENDMDZ128rrk, VPBLENDMDZ256rrk, VPBLENDMQZ128rrk, VPBLENDMQZ256rrk, VPBLENDMWZ128rrk,
      VPBLENDMWZ256rrk, VPSUBBZ128rrk, VPSUBBZ128rrkz, VPSUBBZ256rrk, VPSUBBZ256rrkz, VPSUBBZrrk,
      VPSUBBZrrkz, VPSUBDZ128rrk, VPSUBDZ128rrkz, VPSUBDZ256rrk, VPSUBDZ256rrkz, VPSUBDZrrk,
      VPSUBDZrrkz, VPSUBQZ128rrk, VPSUBQZ128rrkz, VPSUBQZ256rrk, VPSUBQZ256rrkz, VPSUBQZrrk,
      VPSUBQZrrkz, VPSUBWZ128rrk, VPSUBWZ128rrkz, VPSUBWZ256rrk, VPSUBWZ256rrkz, VPSUBWZrrk,
      VPSUBWZrrkz, VPTERNLOGDZ128rri, VPTERNLOGDZ128rrik, VPTERNLOGDZ128rrikz, VPTERNLOGDZ256rri,
      VPTERNLOGDZ256rrik, VPTERNLOGDZ256rrikz, VPTERNLOGDZrri, VPTERNLOGDZrrik, VPTERNLOGDZrrikz,
      VPTERNLOGQZ128rri, VPTERNLOGQZ128rrik, VPTERNLOGQZ128rrikz, VPTERNLOGQZ256rri,
      VPTERNLOGQZ256rrik, VPTERNLOGQZ256rrikz, VPTERNLOGQZrri, VPTERNLOGQZrrik, VPTERNLOGQZrrikz),
      [],
      1, [P015]>;
  def : Exactly<(instrs MOVSHDUPrr, MOVSLDUPrr, SHUFPDrri, SHUFPSrri, VBROADCASTSSrr, VMOVSHDUPYrr,
      VMOVSHDUPZ128rr, VMOVSHDUPZ128rrk, VMOVSHDUPZ128rrkz, VMOVSHDUPZ256rr, VMOVSHDUPZ256rrk,
      VMOVSHDUPZ256rrkz, VMOVSHDUPrr, VMOVSLDUPYrr, VMOVSLDUPZ128rr, VMOVSLDUPZ128rrk,
      VMOVSLDUPZ128rrkz, VMOVSLDUPZ256rr, VMOVSLDUPZ256rrk, VMOVSLDUPZ256rrkz, VMOVSLDUPrr,
      VSHUFPDYrri, VSHUFPDZ128rri, VSHUFPDZ128rrik, VSHUFPDZ128rrikz, VSHUFPDZ256rri,
      VSHUFPDZ256rrik, VSHUFPDZ256rrikz, VSHUFPDrri, VSHUFPSYrri, VSHUFPSZ128rri, VSHUFPSZ128rrik,
      VSHUFPSZ128rrikz, VSHUFPSZ256rri, VSHUFPSZ256rrik, VSHUFPSZ256rrikz, VSHUFPSrri), [],
      1, [P15]>;
  def : Exactly<(instrs PACKSSDWrm, PACKSSWBrm, PACKUSDWrm, PACKUSWBrm, VPACKSSDWZ128rm,
      VPACKSSDWrm, VPACKSSWBZ128rm, VPACKSSWBrm, VPACKUSDWZ128rm, VPACKUSDWrm, VPACKUSWBZ128rm,
      VPACKUSWBrm), [ReadAfter128],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs PALIGNRrmi, VPALIGNRZ128rmi, VPALIGNRrmi), [ReadAfter128],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs PALIGNRrri, VPALIGNRYrri, VPALIGNRZ128rri, VPALIGNRZ128rrik,
      VPALIGNRZ128rrikz, VPALIGNRZ256rri, VPALIGNRZ256rrik, VPALIGNRZ256rrikz, VPALIGNRZrri,
      VPALIGNRZrrik, VPALIGNRZrrikz, VPALIGNRrri), [],
      1, [P5]>;
  def : Exactly<(instrs PAUSE), [],
      140, [P0156, P6], [3, 1], uops = 4>;
  def : Exactly<(instrs PINSRBrmi, PINSRDrmi, PINSRQrmi, PINSRWrmi, VPINSRBZrmi, VPINSRBrmi,
      VPINSRDZrmi, VPINSRDrmi, VPINSRQZrmi, VPINSRQrmi, VPINSRWZrmi, VPINSRWrmi), [ReadAfterScalar],
      6, [P15, P23], uops = 2>;
  def : Exactly<(instrs PMOVSXBDrm, PMOVSXBQrm, PMOVSXBWrm, PMOVSXDQrm, PMOVSXWDrm, PMOVSXWQrm,
      PMOVZXBDrm, PMOVZXBQrm, PMOVZXBWrm, PMOVZXDQrm, PMOVZXWDrm, PMOVZXWQrm, VPMOVSXBDZ128rm,
      VPMOVSXBDrm, VPMOVSXBQZ128rm, VPMOVSXBQrm, VPMOVSXBWZ128rm, VPMOVSXBWrm, VPMOVSXDQZ128rm,
      VPMOVSXDQrm, VPMOVSXWDZ128rm, VPMOVSXWDrm, VPMOVSXWQZ128rm, VPMOVSXWQrm, VPMOVZXBDZ128rm,
      VPMOVZXBDrm, VPMOVZXBQZ128rm, VPMOVZXBQrm, VPMOVZXBWZ128rm, VPMOVZXBWrm, VPMOVZXDQZ128rm,
      VPMOVZXDQrm, VPMOVZXWDZ128rm, VPMOVZXWDrm, VPMOVZXWQZ128rm, VPMOVZXWQrm), [],
      7, [P15, P23], uops = 2>;
  def : Exactly<(instrs SHUFPDrmi, SHUFPSrmi, VSHUFPDZ128rmbi, VSHUFPDZ128rmi, VSHUFPDrmi,
      VSHUFPSZ128rmbi, VSHUFPSZ128rmi, VSHUFPSrmi), [ReadAfter128],
      7, [P15, P23], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbi, VALIGNDZ256rmi, VALIGNQZ256rmbi, VALIGNQZ256rmi,
      VPMAXSQZ256rm, VPMAXSQZ256rmb, VPMAXUQZ256rm, VPMAXUQZ256rmb, VPMINSQZ256rm, VPMINSQZ256rmb,
      VPMINUQZ256rm, VPMINUQZ256rmb), [ReadAfter256],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbik, VALIGNDZ256rmik, VALIGNQZ256rmbik, VALIGNQZ256rmik,
      VPMAXSQZ256rmbk, VPMAXSQZ256rmk, VPMAXUQZ256rmbk, VPMAXUQZ256rmk, VPMINSQZ256rmbk,
      VPMINSQZ256rmk, VPMINUQZ256rmbk, VPMINUQZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rmbikz, VALIGNDZ256rmikz, VALIGNQZ256rmbikz, VALIGNQZ256rmikz,
      VPMAXSQZ256rmbkz, VPMAXSQZ256rmkz, VPMAXUQZ256rmbkz, VPMAXUQZ256rmkz, VPMINSQZ256rmbkz,
      VPMINSQZ256rmkz, VPMINUQZ256rmbkz, VPMINUQZ256rmkz), [ReadAfter256, ReadAfter256],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZ256rri, VALIGNDZ256rrik, VALIGNDZ256rrikz, VALIGNDZrri,
      VALIGNDZrrik, VALIGNDZrrikz, VALIGNQZ256rri, VALIGNQZ256rrik, VALIGNQZ256rrikz, VALIGNQZrri,
      VALIGNQZrrik, VALIGNQZrrikz, VPMAXSQZ128rr, VPMAXSQZ128rrk, VPMAXSQZ128rrkz, VPMAXSQZ256rr,
      VPMAXSQZ256rrk, VPMAXSQZ256rrkz, VPMAXSQZrr, VPMAXSQZrrk, VPMAXSQZrrkz, VPMAXUQZ128rr,
      VPMAXUQZ128rrk, VPMAXUQZ128rrkz, VPMAXUQZ256rr, VPMAXUQZ256rrk, VPMAXUQZ256rrkz, VPMAXUQZrr,
      VPMAXUQZrrk, VPMAXUQZrrkz, VPMINSQZ128rr, VPMINSQZ128rrk, VPMINSQZ128rrkz, VPMINSQZ256rr,
      VPMINSQZ256rrk, VPMINSQZ256rrkz, VPMINSQZrr, VPMINSQZrrk, VPMINSQZrrkz, VPMINUQZ128rr,
      VPMINUQZ128rrk, VPMINUQZ128rrkz, VPMINUQZ256rr, VPMINUQZ256rrk, VPMINUQZ256rrkz, VPMINUQZrr,
      VPMINUQZrrk, VPMINUQZrrkz, VPMOVQDZ128rr, VPMOVQDZ256rr, VPMOVQDZrr), [],
      3, [P5]>;
  def : Exactly<(instrs VALIGNDZrmbi, VALIGNDZrmi, VALIGNQZrmbi, VALIGNQZrmi, VPMAXSQZrm,
      VPMAXSQZrmb, VPMAXUQZrm, VPMAXUQZrmb, VPMINSQZrm, VPMINSQZrmb, VPMINUQZrm, VPMINUQZrmb),
      [ReadAfter512],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZrmbik, VALIGNDZrmik, VALIGNQZrmbik, VALIGNQZrmik, VPMAXSQZrmbk,
      VPMAXSQZrmk, VPMAXUQZrmbk, VPMAXUQZrmk, VPMINSQZrmbk, VPMINSQZrmk, VPMINUQZrmbk, VPMINUQZrmk),
      [ReadAfter512, ReadAfter512, ReadAfter512],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VALIGNDZrmbikz, VALIGNDZrmikz, VALIGNQZrmbikz, VALIGNQZrmikz, VPMAXSQZrmbkz,
      VPMAXSQZrmkz, VPMAXUQZrmbkz, VPMAXUQZrmkz, VPMINSQZrmbkz, VPMINSQZrmkz, VPMINUQZrmbkz,
      VPMINUQZrmkz), [ReadAfter512, ReadAfter512],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VBLENDMPDZ128rmk, VBLENDMPSZ128rmk, VMOVSHDUPZ128rmk, VMOVSLDUPZ128rmk,
      VPBLENDMBZ128rmk, VPBLENDMDZ128rmk, VPBLENDMQZ128rmk, VPBLENDMWZ128rmk), [ReadAfter128,
      ReadAfter128],
      7, [P015, P23], uops = 2>;
  def : Exactly<(instrs VBLENDMPDZ256rmk, VBLENDMPSZ256rmk, VMOVDDUPZ256rmk, VMOVSHDUPZ256rmk,
      VMOVSLDUPZ256rmk, VPBLENDMBZ256rmk, VPBLENDMDZ256rmk, VPBLENDMQZ256rmk, VPBLENDMWZ256rmk),
      [ReadAfter256, ReadAfter256],
      8, [P015, P23], uops = 2>;
  def : Exactly<(instrs VBLENDMPDZrrk, VBLENDMPSZrrk), [],
      2, [P015], [2], uops = 2>;
  def : Exactly<(instrs VBROADCASTF32X4Z256rm, VBROADCASTF32X4Zrm, VBROADCASTF32X8Zrm,
      VBROADCASTF64X2Z256rm, VBROADCASTF64X2Zrm, VBROADCASTF64X4Zrm, VBROADCASTI32X4Z256rm,
      VBROADCASTI32X4Zrm, VBROADCASTI32X8Zrm, VBROADCASTI64X2Z256rm, VBROADCASTI64X2Zrm,
      VBROADCASTI64X4Zrm, VBROADCASTSDZ256rm, VBROADCASTSDZrm, VBROADCASTSSZ256rm, VBROADCASTSSZrm,
      VMOVAPDZ256rm, VMOVAPDZ256rmk, VMOVAPDZ256rmkz, VMOVAPSZ256rm, VMOVAPSZ256rmk,
      VMOVAPSZ256rmkz, VMOVDDUPZ256rm, VMOVDDUPZrm, VMOVDQA32Z256rm, VMOVDQA32Z256rmk,
      VMOVDQA32Z256rmkz, VMOVDQA64Z256rm, VMOVDQA64Z256rmk, VMOVDQA64Z256rmkz, VMOVDQU16Z256rm,
      VMOVDQU16Z256rmk, VMOVDQU16Z256rmkz, VMOVDQU32Z256rm, VMOVDQU32Z256rmk, VMOVDQU32Z256rmkz,
      VMOVDQU64Z256rm, VMOVDQU64Z256rmk, VMOVDQU64Z256rmkz, VMOVDQU8Z256rm, VMOVDQU8Z256rmk,
      VMOVDQU8Z256rmkz, VMOVSHDUPZ256rm, VMOVSHDUPZrm, VMOVSLDUPZ256rm, VMOVSLDUPZrm, VMOVUPDZ256rm,
      VMOVUPDZ256rmk, VMOVUPDZ256rmkz, VMOVUPSZ256rm, VMOVUPSZ256rmk, VMOVUPSZ256rmkz,
      VPBROADCASTDZ256rm, VPBROADCASTDZrm, VPBROADCASTQZ256rm, VPBROADCASTQZrm), [],
      8, [P015, P23], uops = 2>;
  def : Exactly<(instrs VBROADCASTSSZ128rm, VMOVAPDZ128rm, VMOVAPDZ128rmk, VMOVAPDZ128rmkz,
      VMOVAPSZ128rm, VMOVAPSZ128rmk, VMOVAPSZ128rmkz, VMOVDDUPZ128rm, VMOVDQA32Z128rm,
      VMOVDQA32Z128rmk, VMOVDQA32Z128rmkz, VMOVDQA64Z128rm, VMOVDQA64Z128rmk, VMOVDQA64Z128rmkz,
      VMOVDQU16Z128rm, VMOVDQU16Z128rmk, VMOVDQU16Z128rmkz, VMOVDQU32Z128rm, VMOVDQU32Z128rmk,
      VMOVDQU32Z128rmkz, VMOVDQU64Z128rm, VMOVDQU64Z128rmk, VMOVDQU64Z128rmkz, VMOVDQU8Z128rm,
      VMOVDQU8Z128rmk, VMOVDQU8Z128rmkz, VMOVSHDUPZ128rm, VMOVSLDUPZ128rm, VMOVUPDZ128rm,
      VMOVUPDZ128rmk, VMOVUPDZ128rmkz, VMOVUPSZ128rm, VMOVUPSZ128rmk, VMOVUPSZ128rmkz,
      VPBROADCASTDZ128rm, VPBROADCASTQZ128rm), [],
      7, [P015, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDYrm), [],
      13, [P0, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTDQ2PDZrm, VCVTDQ2PDZrmb, VCVTPS2PDZrm, VCVTPS2PDZrmb, VCVTTPD2QQZ256rm,
      VCVTTPD2QQZ256rmb, VCVTTPD2UQQZ256rm, VCVTTPD2UQQZ256rmb), [],
      11, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZrmbk, VCVTDQ2PDZrmk, VCVTPS2PDZrmbk, VCVTPS2PDZrmk,
      VCVTTPD2QQZ256rmbk, VCVTTPD2QQZ256rmk, VCVTTPD2UQQZ256rmbk, VCVTTPD2UQQZ256rmk),
      [ReadAfter256, ReadAfter256],
      11, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZrmbkz, VCVTDQ2PDZrmkz, VCVTPS2PDZrmbkz, VCVTPS2PDZrmkz,
      VCVTTPD2QQZ256rmbkz, VCVTTPD2QQZ256rmkz, VCVTTPD2UQQZ256rmbkz, VCVTTPD2UQQZ256rmkz),
      [ReadAfter256],
      11, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PDZrrk, VCVTDQ2PDZrrkz), [],
      4, [P05]>;
  def : Exactly<(instrs VCVTPD2DQYrm, VCVTPD2DQrm, VCVTTPD2DQYrm, VCVTTPD2DQrm), [],
      8, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTPD2PSYrm), [],
      14, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTPS2DQZrrk, VCVTPS2DQZrrkz, VCVTTPD2QQZrrk, VCVTTPD2QQZrrkz,
      VCVTTPD2UQQZrrk, VCVTTPD2UQQZrrkz, VCVTTPS2DQZrrk, VCVTTPS2DQZrrkz, VCVTTPS2QQZrrk,
      VCVTTPS2QQZrrkz, VCVTTPS2UDQZrrk, VCVTTPS2UDQZrrkz, VCVTTPS2UQQZrrk, VCVTTPS2UQQZrrkz), [],
      3, [P05]>;
  def : Exactly<(instrs VCVTPS2PDZ128rm, VCVTPS2PDZ128rmb, VCVTTPD2QQZ128rm, VCVTTPD2QQZ128rmb,
      VCVTTPD2UQQZ128rm, VCVTTPD2UQQZ128rmb), [],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTPS2PDZ128rmbk, VCVTPS2PDZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTPS2PDZ128rmbkz, VCVTPS2PDZ128rmkz), [ReadAfterScalar],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTPS2PDZrrk, VCVTPS2PDZrrkz), [],
      3, [P05], [2], uops = 2>;
  def : Exactly<(instrs VCVTSD2USIZrm_Int, VCVTSS2USI64Zrm_Int, VCVTTSD2USIZrm_Int,
      VCVTTSS2USI64Zrm_Int), [],
      12, [P0, P01, P23], uops = 3>;
  def : Exactly<(instrs VCVTSI642SSZrr_Int, VCVTUSI642SSZrr_Int), [],
      6, [P01, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VCVTSS2SI64Zrr_Int, VCVTSS2USI64Zrr_Int, VCVTTSS2SI64Zrr_Int,
      VCVTTSS2USI64Zrr_Int), [],
      7, [P0, P01, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPD2QQZ128rmbk, VCVTTPD2QQZ128rmk, VCVTTPD2UQQZ128rmbk,
      VCVTTPD2UQQZ128rmk), [ReadAfter128, ReadAfter128],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ128rmbkz, VCVTTPD2QQZ128rmkz, VCVTTPD2UQQZ128rmbkz,
      VCVTTPD2UQQZ128rmkz), [ReadAfter128],
      10, [P01, P23], uops = 2>;
  def : Exactly<(instrs VCVTTPS2DQYrr), [],
      3, [P01]>;
  def : Exactly<(instrs VCVTTPS2QQZ128rr, VCVTTPS2QQZ128rrk, VCVTTPS2QQZ128rrkz, VCVTTPS2UQQZ128rr,
      VCVTTPS2UQQZ128rrk, VCVTTPS2UQQZ128rrkz), [],
      5, [P01, P5], uops = 2>;
  def : Exactly<(instrs VCVTTPS2QQZ256rr, VCVTTPS2QQZ256rrk, VCVTTPS2QQZ256rrkz, VCVTTPS2UQQZ256rr,
      VCVTTPS2UQQZ256rrk, VCVTTPS2UQQZ256rrkz), [],
      7, [P01, P5], uops = 2>;
  def : Exactly<(instrs VCVTTPS2QQZrm, VCVTTPS2QQZrmb, VCVTTPS2UQQZrm, VCVTTPS2UQQZrmb), [],
      12, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPS2QQZrmbk, VCVTTPS2QQZrmk, VCVTTPS2UQQZrmbk, VCVTTPS2UQQZrmk),
      [ReadAfter256, ReadAfter256],
      12, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VCVTTPS2QQZrmbkz, VCVTTPS2QQZrmkz, VCVTTPS2UQQZrmbkz, VCVTTPS2UQQZrmkz),
      [ReadAfter256],
      12, [P01, P23, P5], uops = 3>;
  def : Exactly<(instrs VGATHERDPDZ128rm, VGATHERQPDZ128rm, VGATHERQPSZ128rm, VPGATHERDQZ128rm,
      VPGATHERQDZ128rm, VPGATHERQQZ128rm), [WriteSecondResultLoaded],
      17, [P0, P015, P0156, P23], [1, 1, 1, 2], uops = 5>;
  def : Exactly<(instrs VGATHERDPDZ256rm, VGATHERDPSZ128rm, VGATHERQPDZ256rm, VGATHERQPSZ256rm,
      VPGATHERDDZ128rm, VPGATHERDQZ256rm, VPGATHERQDZ256rm, VPGATHERQQZ256rm),
      [WriteSecondResultLoaded],
      19, [P0, P015, P0156, P23], [1, 1, 1, 4], uops = 5>;
  def : Exactly<(instrs VGATHERDPDZrm, VGATHERDPSZ256rm, VGATHERQPDZrm, VGATHERQPSZrm,
      VPGATHERDDZ256rm, VPGATHERDQZrm, VPGATHERQDZrm, VPGATHERQQZrm), [WriteSecondResultLoaded],
      21, [P0, P015, P0156, P23], [1, 1, 1, 8], uops = 5>;
  def : Exactly<(instrs VGATHERDPSZrm, VPGATHERDDZrm), [WriteSecondResultLoaded],
      25, [P0, P015, P0156, P23], [1, 1, 1, 16], uops = 5>;
  def : Exactly<(instrs VINSERTF32X4Z256rmi, VINSERTF32X4Zrmi, VINSERTF64X2Z256rmi,
      VINSERTF64X2Zrmi, VINSERTI32X4Z256rmi, VINSERTI32X4Zrmi, VINSERTI64X2Z256rmi,
      VINSERTI64X2Zrmi), [ReadAfter128],
      8, [P015, P23], uops = 2>;
  def : Exactly<(instrs VINSERTF32X8Zrmi, VINSERTF64X4Zrmi, VINSERTI32X8Zrmi, VINSERTI64X4Zrmi,
      VMOVDDUPZ256rmkz, VMOVSHDUPZ256rmkz, VMOVSLDUPZ256rmkz), [ReadAfter256],
      8, [P015, P23], uops = 2>;
  def : Exactly<(instrs VMASKMOVPDYmr, VMASKMOVPDmr, VMASKMOVPSYmr, VMASKMOVPSmr, VPMASKMOVDYmr,
      VPMASKMOVDmr, VPMASKMOVQYmr, VPMASKMOVQmr), [],
      2, [P0, P4, P7], uops = 3>;
  def : Exactly<(instrs VMOVDDUPZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      7, [P015, P23], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZ128rmkz), [ReadAfterScalar],
      7, [P015, P23], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZrmk, VMOVSHDUPZrmk, VMOVSLDUPZrmk), [ReadAfter512, ReadAfter512],
      8, [P015, P23], uops = 2>;
  def : Exactly<(instrs VMOVDDUPZrmkz, VMOVSHDUPZrmkz, VMOVSLDUPZrmkz), [ReadAfter512],
      8, [P015, P23], uops = 2>;
  def : Exactly<(instrs VMOVDI2PDIZrm, VMOVQI2PQIZrm), [],
      6, [P015, P23], uops = 2>;
  def : Exactly<(instrs VMOVDQU8Zmr, VMOVDQU8Zmrk), [],
      2, [P15, P4, P7], [1, 2, 2], uops = 5>;
  def : Exactly<(instrs VMOVHPDZ128rm, VMOVHPSZ128rm, VMOVLPDZ128rm, VMOVLPSZ128rm,
      VPMOVSXBDZ128rmkz, VPMOVSXBQZ128rmkz, VPMOVSXBWZ128rmkz, VPMOVSXDQZ128rmkz, VPMOVSXWDZ128rmkz,
      VPMOVSXWQZ128rmkz, VPMOVZXBDZ128rmkz, VPMOVZXBQZ128rmkz, VPMOVZXBWZ128rmkz, VPMOVZXDQZ128rmkz,
      VPMOVZXWDZ128rmkz, VPMOVZXWQZ128rmkz), [ReadAfterScalar],
      7, [P15, P23], uops = 2>;
  def : Exactly<(instrs VMOVSDZrm, VMOVSSZrm), [],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs VMOVSHDUPZ128rmkz, VMOVSLDUPZ128rmkz), [ReadAfter128],
      7, [P015, P23], uops = 2>;
  def : Exactly<(instrs VPACKSSDWYrm, VPACKSSDWZ256rm, VPACKSSWBYrm, VPACKSSWBZ256rm, VPACKUSDWYrm,
      VPACKUSDWZ256rm, VPACKUSWBYrm, VPACKUSWBZ256rm), [ReadAfter256],
      11, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ128rmk, VPACKSSWBZ128rmk, VPACKUSDWZ128rmk, VPACKUSWBZ128rmk),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ128rmkz, VPACKSSWBZ128rmkz, VPACKUSDWZ128rmkz, VPACKUSWBZ128rmkz),
      [ReadAfter128, ReadAfter128],
      10, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ256rmk, VPACKSSWBZ256rmk, VPACKUSDWZ256rmk, VPACKUSWBZ256rmk),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      11, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZ256rmkz, VPACKSSWBZ256rmkz, VPACKUSDWZ256rmkz, VPACKUSWBZ256rmkz),
      [ReadAfter256, ReadAfter256],
      11, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZrm, VPACKSSWBZrm, VPACKUSDWZrm, VPACKUSWBZrm), [ReadAfter512],
      11, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZrmk, VPACKSSWBZrmk, VPACKUSDWZrmk, VPACKUSWBZrmk), [ReadAfter512,
      ReadAfter512, ReadAfter512],
      11, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPACKSSDWZrmkz, VPACKSSWBZrmkz, VPACKUSDWZrmkz, VPACKUSWBZrmkz),
      [ReadAfter512, ReadAfter512],
      11, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRYrmi, VPALIGNRZ256rmi), [ReadAfter256],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZ128rmik), [ReadAfter128, ReadAfter128, ReadAfter128],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZ128rmikz), [ReadAfter128, ReadAfter128],
      7, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZ256rmik), [ReadAfter256, ReadAfter256, ReadAfter256],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZ256rmikz), [ReadAfter256, ReadAfter256],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZrmi), [ReadAfter512],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZrmik), [ReadAfter512, ReadAfter512, ReadAfter512],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPALIGNRZrmikz), [ReadAfter512, ReadAfter512],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPBLENDMBZrrk, VPBLENDMDZrrk, VPBLENDMQZrrk, VPBLENDMWZrrk), [],
      2, [P05]>;
  def : Exactly<(instrs VPBROADCASTBZ256rm, VPBROADCASTBZrm, VPBROADCASTWZ256rm, VPBROADCASTWZrm),
      [],
      8, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPERMI2DZ128rm, VPERMI2DZ128rmb, VPERMI2PDZ128rm, VPERMI2PDZ128rmb,
      VPERMI2PSZ128rm, VPERMI2PSZ128rmb, VPERMI2QZ128rm, VPERMI2QZ128rmb, VPERMT2DZ128rm,
      VPERMT2DZ128rmb, VPERMT2PDZ128rm, VPERMT2PDZ128rmb, VPERMT2PSZ128rm, VPERMT2PSZ128rmb,
      VPERMT2QZ128rm, VPERMT2QZ128rmb, VPMAXSQZ128rmbkz, VPMAXSQZ128rmkz, VPMAXUQZ128rmbkz,
      VPMAXUQZ128rmkz, VPMINSQZ128rmbkz, VPMINSQZ128rmkz, VPMINUQZ128rmbkz, VPMINUQZ128rmkz),
      [ReadAfter128, ReadAfter128],
      9, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPERMI2DZ128rmbk, VPERMI2DZ128rmbkz, VPERMI2DZ128rmk, VPERMI2DZ128rmkz,
      VPERMI2PDZ128rmbk, VPERMI2PDZ128rmbkz, VPERMI2PDZ128rmk, VPERMI2PDZ128rmkz, VPERMI2PSZ128rmbk,
      VPERMI2PSZ128rmbkz, VPERMI2PSZ128rmk, VPERMI2PSZ128rmkz, VPERMI2QZ128rmbk, VPERMI2QZ128rmbkz,
      VPERMI2QZ128rmk, VPERMI2QZ128rmkz, VPERMT2DZ128rmbk, VPERMT2DZ128rmbkz, VPERMT2DZ128rmk,
      VPERMT2DZ128rmkz, VPERMT2PDZ128rmbk, VPERMT2PDZ128rmbkz, VPERMT2PDZ128rmk, VPERMT2PDZ128rmkz,
      VPERMT2PSZ128rmbk, VPERMT2PSZ128rmbkz, VPERMT2PSZ128rmk, VPERMT2PSZ128rmkz, VPERMT2QZ128rmbk,
      VPERMT2QZ128rmbkz, VPERMT2QZ128rmk, VPERMT2QZ128rmkz, VPMAXSQZ128rmbk, VPMAXSQZ128rmk,
      VPMAXUQZ128rmbk, VPMAXUQZ128rmk, VPMINSQZ128rmbk, VPMINSQZ128rmk, VPMINUQZ128rmbk,
      VPMINUQZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      9, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPERMI2WZ128rm, VPERMT2WZ128rm), [ReadAfter128, ReadAfter128],
      13, [P015, P23, P5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZ128rmk, VPERMI2WZ128rmkz, VPERMT2WZ128rmk, VPERMT2WZ128rmkz),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      13, [P015, P23, P5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZ128rr, VPERMI2WZ128rrk, VPERMI2WZ128rrkz, VPERMI2WZ256rr,
      VPERMI2WZ256rrk, VPERMI2WZ256rrkz, VPERMI2WZrr, VPERMI2WZrrk, VPERMI2WZrrkz, VPERMT2WZ128rr,
      VPERMT2WZ128rrk, VPERMT2WZ128rrkz, VPERMT2WZ256rr, VPERMT2WZ256rrk, VPERMT2WZ256rrkz,
      VPERMT2WZrr, VPERMT2WZrrk, VPERMT2WZrrkz), [],
      7, [P015, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMI2WZ256rm, VPERMT2WZ256rm), [ReadAfter256, ReadAfter256],
      14, [P015, P23, P5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZ256rmk, VPERMI2WZ256rmkz, VPERMT2WZ256rmk, VPERMT2WZ256rmkz),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      14, [P015, P23, P5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZrm, VPERMT2WZrm), [ReadAfter512, ReadAfter512],
      14, [P015, P23, P5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMI2WZrmk, VPERMI2WZrmkz, VPERMT2WZrmk, VPERMT2WZrmkz), [ReadAfter512,
      ReadAfter512, ReadAfter512],
      14, [P015, P23, P5], [1, 1, 2], uops = 4>;
  def : Exactly<(instrs VPERMWZ128rm), [ReadAfter128],
      12, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      12, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZ128rmkz), [ReadAfter128, ReadAfter128],
      12, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZ128rr, VPERMWZ128rrk, VPERMWZ128rrkz, VPERMWZ256rr, VPERMWZ256rrk,
      VPERMWZ256rrkz, VPERMWZrr, VPERMWZrrk, VPERMWZrrkz), [],
      6, [P5], [2], uops = 2>;
  def : Exactly<(instrs VPERMWZ256rm), [ReadAfter256],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZ256rmkz), [ReadAfter256, ReadAfter256],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZrm), [ReadAfter512],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZrmk), [ReadAfter512, ReadAfter512, ReadAfter512],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPERMWZrmkz), [ReadAfter512, ReadAfter512],
      13, [P23, P5], [1, 2], uops = 3>;
  def : Exactly<(instrs VPMAXSQZ128rm, VPMAXSQZ128rmb, VPMAXUQZ128rm, VPMAXUQZ128rmb, VPMINSQZ128rm,
      VPMINSQZ128rmb, VPMINUQZ128rm, VPMINUQZ128rmb), [ReadAfter128],
      9, [P23, P5], uops = 2>;
  def : Exactly<(instrs VPMOVDBZ128mr, VPMOVDBZ256mr, VPMOVDBZmr, VPMOVDWZ128mr, VPMOVDWZ256mr,
      VPMOVDWZmr, VPMOVQBZ128mr, VPMOVQBZ256mr, VPMOVQBZmr, VPMOVQWZ128mr, VPMOVQWZ256mr,
      VPMOVQWZmr, VPMOVWBZ128mr, VPMOVWBZ256mr, VPMOVWBZmr), [],
      5, [P4, P5, P7], [1, 2, 1], uops = 4>;
  def : Exactly<(instrs VPMOVQDZ128mr, VPMOVQDZ256mr, VPMOVQDZmr), [],
      4, [P4, P5, P7], uops = 3>;
  def : Exactly<(instrs VPMOVSXBDZ128rmk, VPMOVSXBQZ128rmk, VPMOVSXBWZ128rmk, VPMOVSXDQZ128rmk,
      VPMOVSXWDZ128rmk, VPMOVSXWQZ128rmk, VPMOVZXBDZ128rmk, VPMOVZXBQZ128rmk, VPMOVZXBWZ128rmk,
      VPMOVZXDQZ128rmk, VPMOVZXWDZ128rmk, VPMOVZXWQZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      7, [P15, P23], uops = 2>;
  def : Exactly<(instrs VPSLLDZrm, VPSLLQZrm, VPSLLWZrm, VPSRADZrm, VPSRAQZrm, VPSRAWZrm, VPSRLDZrm,
      VPSRLQZrm, VPSRLWZrm), [ReadAfter128],
      8, [P0, P23], uops = 2>;
  def : Exactly<(instrs VPTESTMBZ128rr, VPTESTMBZ128rrk, VPTESTMBZ256rr, VPTESTMBZ256rrk,
      VPTESTMDZ128rr, VPTESTMDZ128rrk, VPTESTMDZ256rr, VPTESTMDZ256rrk, VPTESTMQZ128rr,
      VPTESTMQZ128rrk, VPTESTMQZ256rr, VPTESTMQZ256rrk, VPTESTMWZ128rr, VPTESTMWZ128rrk,
      VPTESTMWZ256rr, VPTESTMWZ256rrk, VPTESTNMBZ128rr, VPTESTNMBZ128rrk, VPTESTNMBZ256rr,
      VPTESTNMBZ256rrk, VPTESTNMDZ128rr, VPTESTNMDZ128rrk, VPTESTNMDZ256rr, VPTESTNMDZ256rrk,
      VPTESTNMQZ128rr, VPTESTNMQZ128rrk, VPTESTNMQZ256rr, VPTESTNMQZ256rrk, VPTESTNMWZ128rr,
      VPTESTNMWZ128rrk, VPTESTNMWZ256rr, VPTESTNMWZ256rrk), [],
      4, [P5]>;
  def : Exactly<(instrs VRSQRT14PDZm, VRSQRT14PDZmb, VRSQRT14PSZm, VRSQRT14PSZmb), [],
      16, [P0, P23, P5], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VRSQRT14PDZmbk, VRSQRT14PDZmk, VRSQRT14PSZmbk, VRSQRT14PSZmk),
      [ReadAfter512, ReadAfter512],
      16, [P0, P23, P5], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VRSQRT14PDZmbkz, VRSQRT14PDZmkz, VRSQRT14PSZmbkz, VRSQRT14PSZmkz),
      [ReadAfter512],
      16, [P0, P23, P5], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VRSQRT14PDZr, VRSQRT14PDZrk, VRSQRT14PDZrkz, VRSQRT14PSZr, VRSQRT14PSZrk,
      VRSQRT14PSZrkz), [],
      9, [P0, P5], [2, 1], uops = 3>;
  def : Exactly<(instrs VSHUFPDYrmi, VSHUFPDZ256rmbi, VSHUFPDZ256rmi, VSHUFPSYrmi, VSHUFPSZ256rmbi,
      VSHUFPSZ256rmi), [ReadAfter256],
      8, [P15, P23], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ128rmbik, VSHUFPDZ128rmik, VSHUFPSZ128rmbik, VSHUFPSZ128rmik),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      7, [P15, P23], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ128rmbikz, VSHUFPDZ128rmikz, VSHUFPSZ128rmbikz, VSHUFPSZ128rmikz),
      [ReadAfter128, ReadAfter128],
      7, [P15, P23], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ256rmbik, VSHUFPDZ256rmik, VSHUFPSZ256rmbik, VSHUFPSZ256rmik),
      [ReadAfter256, ReadAfter256, ReadAfter256],
      8, [P15, P23], uops = 2>;
  def : Exactly<(instrs VSHUFPDZ256rmbikz, VSHUFPDZ256rmikz, VSHUFPSZ256rmbikz, VSHUFPSZ256rmikz),
      [ReadAfter256, ReadAfter256],
      8, [P15, P23], uops = 2>;
  def IceLakeExchanged : OwnCost<2, [], uops = 0>;
  def : Exactly<(instrs XCHG16rr, XCHG32rr, XCHG64rr, XCHG8rr), [IceLakeExchanged],
      2, [P0156], [3], uops = 3>;
}
