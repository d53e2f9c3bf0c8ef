// Part of znver4.td: the costs that differ from Zen 3.
//
// Figures: what LLVM 22.1, the model behind llvm-mca, gives for `znver4`. A write has the figures of
// most of its opcodes.
// These are that model's figures, faults included.
// schedgen: allow-file(twins-disagree, wider-form-cheaper)

let SchedModel = Zen4 in {
  def ZenFP123 : ProcResGroup<[ZenFP1, ZenFP2, ZenFP3]>;

  foreach write = [WriteALU, WriteBitCount, WriteBitOp, WriteByteSwap64, WriteLowestBit,
      WriteSignFill] in
  def : Cost<write, 1, [ZenALU]>;
  foreach write = [WriteAddCarry, WriteConstant64] in
  def : Cost<write, 1, [ZenALU], [4]>;
  def : Cost<WriteBitScan, 1, [ZenALU1]>;
  def : Cost<WriteCMov, 1, [ZenSelect]>;
  foreach write = [WriteCall, WriteCallIndirect, WriteJump, WriteJumpIndirect] in
  def : Cost<write, 1, [ZenBranch]>;
  def : Cost<WriteCarrylessMul, 4, [ZenFPMul], [3], uops = 4>;
  def : Cost<WriteConstant32, 1, [ZenALU], [2]>;
  foreach write = [WriteDiv16, WriteSignedDiv16] in
  def : Cost<write, 10, [ZenALU0], [10], uops = 2>;
  foreach write = [WriteDiv32, WriteSignedDiv32] in
  def : Cost<write, 12, [ZenALU0], [12], uops = 2>;
  foreach write = [WriteDiv64, WriteSignedDiv64] in
  def : Cost<write, 18, [ZenALU0], [18], uops = 2>;
  foreach write = [WriteDiv8, WriteSignedDiv8] in
  def : Cost<write, 9, [ZenALU0], [9], uops = 2>;
  foreach write = [WriteFAdd, WriteFResize] in
  def : Cost<write, 3, [ZenFPAdd]>;
  foreach write = [WriteFAddZ, WriteFNarrow, WriteFRoundZ] in
  def : Cost<write, 3, [ZenFPAdd], [2]>;
  def : Cost<WriteFCompare, 4, [ZenFPMul], [2], uops = 2>;
  foreach write = [WriteFCompareLanes, WriteFCompareToMaskZ, WriteFMinMax, WriteFMinMaxZ,
      WriteVecShiftAll, WriteVecShiftAllY, WriteVecShiftAllZ] in
  def : Cost<write, 2, [ZenFPMul], [2]>;
  foreach write = [WriteFCompareLanesY, WriteFCompareToMask, WriteFCompareToMaskY, WriteFMinMaxY] in
  def : Cost<write, 2, [ZenFPMul]>;
  def : Cost<WriteFConvertY, 4, [ZenFPAdd]>;
  foreach write = [WriteFConvertZ, WriteFWidenZ, WriteIntToFloat] in
  def : Cost<write, 4, [ZenFPAdd], [2], uops = 2>;
  def : Cost<WriteFDiv32, 11, [ZenFP1], [3]>;
  def : Cost<WriteFDiv32Z, 11, [ZenFP1], [6]>;
  def : Cost<WriteFDiv64, 13, [ZenFP1], [5]>;
  def : Cost<WriteFDiv64Z, 13, [ZenFP1], [10]>;
  def : Cost<WriteFEstimate, 4, [ZenFPMul]>;
  def : Cost<WriteFEstimateY, 5, [ZenFPMul]>;
  def : Cost<WriteFEstimateZ, 5, [ZenFPMul], [2]>;
  foreach write = [WriteFHorizontal, WriteFHorizontalY] in
  def : Cost<write, 4, [ZenFP2], [2], uops = 3>;
  def : Cost<WriteFMul, 3, [ZenFPMul]>;
  foreach write = [WriteFMulAdd, WriteFMulAddZ] in
  def : Cost<write, 4, [ZenFPMul], [2]>;
  def : Cost<WriteFMulZ, 3, [ZenFPMul], [2]>;
  def : Cost<WriteFNarrowY, 3, [ZenFPAdd], [2], uops = 2>;
  def : Cost<WriteFNarrowZ, 3, [ZenFPAdd], [4], uops = 2>;
  foreach write = [WriteFShuffleZ, WriteVecShuffleZ] in
  def : Cost<write, 1, [ZenShuffle], [2]>;
  def : Cost<WriteFSqrt32, 15, [ZenFP1], [5]>;
  def : Cost<WriteFSqrt32Z, 15, [ZenFP1], [10]>;
  def : Cost<WriteFSqrt64, 21, [ZenFP1], [9]>;
  def : Cost<WriteFSqrt64Z, 21, [ZenFP1], [18]>;
  def : Cost<WriteFloatToInt, 5, [ZenFPAdd], [5], uops = 2>;
  foreach write = [WriteFold128, WriteFold256, WriteFold512, WriteFoldScalar] in
  def : Cost<write, 7, [ZenFPTransfer, ZenLoad], uops = 0>;
  def : Cost<WriteFoldInt, 4, [ZenAGU, ZenLoad], uops = 0>;
  foreach write = [WriteLoad, WritePop] in
  def : Cost<write, 5, [ZenAGU, ZenLoad]>;
  foreach write = [WriteLoad128, WriteLoadScalar] in
  def : Cost<write, 8, [ZenFPTransfer, ZenLoad]>;
  foreach write = [WriteMask, WriteMoveFromMask] in
  def : Cost<write, 1, [ZenFPAdd]>;
  foreach write = [WriteMove, WriteVecBlendZ, WriteVecMove, WriteVecMoveZ] in
  def : Cost<write, 0, []>;
  foreach write = [WriteMoveFromVector, WriteMoveToVector] in
  def : Cost<write, 1, [ZenFPTransfer], [2]>;
  def : Cost<WriteMoveToMask, 1, [ZenFPTransfer]>;
  def : Cost<WriteMul, 3, [ZenALU1]>;
  foreach write = [WriteMulWide32, WriteMulWide64] in
  def : Cost<write, 3, [ZenALU1], [3], uops = 2>;
  def : Cost<WriteNop, 0, [ZenALU]>;
  foreach write = [WritePush, WriteStore] in
  def : Cost<write, 1, [ZenAGU, ZenStore], [1, 2]>;
  def : Cost<WriteReturn, 5, [ZenAGU, ZenBranch, ZenLoad]>;
  def : Cost<WriteSetCC, 1, [ZenSelect], [2]>;
  foreach write = [WriteShift, WriteShiftByCL, WriteTrailingZeros] in
  def : Cost<write, 1, [ZenShift]>;
  def : Cost<WriteSignMask, 1, [ZenFP2]>;
  def : Cost<WriteStoreBack, 1, [ZenAGU, ZenStore], uops = 0>;
  def : Cost<WriteStoreVector, 1, [ZenFPStore, ZenStore]>;
  foreach write = [WriteVecALU, WriteVecCompare] in
  def : Cost<write, 1, [ZenFP]>;
  foreach write = [WriteVecALUZ, WriteVecCompareToMaskZ, WriteVecCompareZ] in
  def : Cost<write, 1, [ZenFP], [2]>;
  foreach write = [WriteVecBroadcastY, WriteVecBroadcastZ] in
  def : Cost<write, 1, [ZenFP1]>;
  foreach write = [WriteVecExtend, WriteVecExtendY, WriteVecPack, WriteVecPackY, WriteVecTruncate,
      WriteVecTruncateY] in
  def : Cost<write, 2, [ZenShuffle]>;
  foreach write = [WriteVecExtendZ, WriteVecPermuteTwoY, WriteVecPermuteY] in
  def : Cost<write, 4, [ZenShuffle], [2]>;
  def : Cost<WriteVecHorizontal, 2, [ZenFP0], [2], uops = 3>;
  def : Cost<WriteVecHorizontalY, 3, [ZenFP0], [3], uops = 3>;
  foreach write = [WriteVecMul16, WriteVecMul32] in
  def : Cost<write, 3, [ZenVecMul]>;
  foreach write = [WriteVecMul16Z, WriteVecMul32Z, WriteVecMul64Z] in
  def : Cost<write, 3, [ZenVecMul], [2]>;
  foreach write = [WriteVecPackZ, WriteVecPermute] in
  def : Cost<write, 2, [ZenShuffle], [2]>;
  def : Cost<WriteVecPermuteTwo, 3, [ZenShuffle], [2]>;
  foreach write = [WriteVecPermuteTwoZ, WriteVecPermuteZ, WriteVecTruncateZ] in
  def : Cost<write, 5, [ZenShuffle], [2]>;
  foreach write = [WriteVecShift, WriteVecShuffle] in
  def : Cost<write, 1, [ZenShuffle]>;
  def : Cost<WriteVecShiftEachZ, 1, [ZenShuffle], [2], uops = 2>;
  def : Cost<WriteVecShiftZ, 1, [ZenFPMul]>;
  def : Cost<WriteVecSumDifferencesZ, 4, [ZenFP], [4]>;

  // ---- Zero idioms ----

  defm Zen4ZeroingVecALU : KnownZeroIdiom<ZenRenamed, WriteVecALU, [VANDNPDZ128rr, VANDNPSZ128rr,
      VPANDNDZ128rr, VPANDNQZ128rr, VPSUBBZ128rr, VPSUBDZ128rr, VPSUBQZ128rr, VPSUBWZ128rr,
      VPXORDZ128rr, VPXORQZ128rr, VXORPDZ128rr, VXORPSZ128rr]>;
  defm Zen4ZeroingVecALUY : KnownZeroIdiom<ZenRenamed, WriteVecALUY, [VANDNPDZ256rr, VANDNPSZ256rr,
      VPANDNDZ256rr, VPANDNQZ256rr, VPSUBBZ256rr, VPSUBDZ256rr, VPSUBQZ256rr, VPSUBWZ256rr,
      VPXORDZ256rr, VPXORQZ256rr, VXORPDZ256rr, VXORPSZ256rr]>;
  defm Zen4ZeroingVecALUZ : KnownZeroIdiom<ZenRenamed, WriteVecALUZ, [VANDNPDZrr, VANDNPSZrr,
      VPANDNDZrr, VPANDNQZrr, VPXORDZrr, VPXORQZrr, VXORPDZrr, VXORPSZrr]>;
  defm Zen4ZeroingVecCompareToMask : KnownZeroIdiom<ZenRenamed, WriteVecCompareToMask,
      [VPCMPGTBZ128rr, VPCMPGTDZ128rr, VPCMPGTQZ128rr, VPCMPGTWZ128rr]>;
  defm Zen4ZeroingVecCompareToMaskY : KnownZeroIdiom<ZenRenamed, WriteVecCompareToMaskY,
      [VPCMPGTBZ256rr, VPCMPGTDZ256rr, VPCMPGTQZ256rr, VPCMPGTWZ256rr]>;
  // LLVM prices these as it does an addition of half the width.
  defm Zen4ZeroingWide : KnownZeroIdiom<ZenRenamed, WriteVecALUY, [VPCMPGTBZrr, VPCMPGTDZrr,
      VPCMPGTQZrr, VPCMPGTWZrr, VPSUBBZrr, VPSUBDZrr, VPSUBQZrr, VPSUBWZrr]>;

  // ---- Opcodes that cost other than their kind of work does ----

  def : Exactly<(instrs BLSI32rm, BLSI64rm, BLSMSK32rm, BLSMSK64rm, BLSR32rm, BLSR64rm), [],
      5, [ZenAGU, ZenALU, ZenLoad], uops = 2>;
  def : Exactly<(instrs BSF16rm, BSF32rm, BSF64rm, BSR16rm, BSR32rm, BSR64rm), [ReadAfterInt],
      5, [ZenAGU, ZenALU1, ZenLoad], uops = 2>;
  def : Exactly<(instrs BSR16rr, BSR32rr, BSR64rr), [],
      1, [ZenALU1]>;
  def : Exactly<(instrs CMPPDrmi, CMPPSrmi, MAXPDrm, MAXPSrm, MINPDrm, MINPSrm, VCMPPDrmi,
      VCMPPSrmi, VMAXPDZ128rm, VMAXPDZ128rmb, VMAXPDrm, VMAXPSZ128rm, VMAXPSZ128rmb, VMAXPSrm,
      VMINPDZ128rm, VMINPDZ128rmb, VMINPDrm, VMINPSZ128rm, VMINPSZ128rmb, VMINPSrm), [ReadAfter128],
      9, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs CMPSDrmi_Int, MAXSDrm_Int, MINSDrm_Int, VCMPSDrmi_Int, VMAXSDZrm_Int,
      VMAXSDrm, VMAXSDrm_Int, VMINSDZrm_Int, VMINSDrm, VMINSDrm_Int), [ReadAfterScalar],
      8, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs CVTPD2PSrm, VCVTDQ2PSYrm, VCVTDQ2PSZ256rm, VCVTDQ2PSZ256rmb, VCVTPD2PSrm,
      VCVTUDQ2PSZ256rm, VCVTUDQ2PSZ256rmb), [],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs CVTPD2PSrr, VCVTDQ2PSYrr, VCVTDQ2PSZ256rr, VCVTDQ2PSZ256rrk,
      VCVTDQ2PSZ256rrkz, VCVTPD2PSrr, VCVTUDQ2PSZ256rr, VCVTUDQ2PSZ256rrk, VCVTUDQ2PSZ256rrkz), [],
      3, [ZenFPAdd]>;
  def : Exactly<(instrs CVTSD2SI64rm_Int, CVTSD2SIrm_Int, CVTTSD2SI64rm_Int, CVTTSD2SIrm_Int,
      VCVTSD2SI64Zrm_Int, VCVTSD2SI64rm_Int, VCVTSD2SIZrm_Int, VCVTSD2SIrm_Int, VCVTSD2USI64Zrm_Int,
      VCVTSD2USIZrm_Int, VCVTTSD2SI64Zrm_Int, VCVTTSD2SIZrm_Int, VCVTTSD2USI64Zrm_Int,
      VCVTTSD2USIZrm_Int), [],
      8, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs CVTSD2SI64rr_Int, CVTSD2SIrr_Int, CVTTSD2SI64rr_Int, CVTTSD2SIrr_Int,
      KMOVBkk, KMOVBrk, KMOVDkk, KMOVDrk, KMOVQkk, KMOVQrk, KMOVWkk, KMOVWrk, VCVTSD2SI64Zrr_Int,
      VCVTSD2SI64rr_Int, VCVTSD2SIZrr_Int, VCVTSD2SIrr_Int, VCVTSD2USI64Zrr_Int, VCVTSD2USIZrr_Int,
      VCVTTSD2SI64Zrr_Int, VCVTTSD2SI64rr, VCVTTSD2SIZrr_Int, VCVTTSD2SIrr, VCVTTSD2USI64Zrr_Int,
      VCVTTSD2USIZrr_Int), [],
      1, [ZenFPAdd]>;
  def : Exactly<(instrs CVTSI2SDrm_Int, CVTSI642SDrm_Int, VCVTSI2SDZrm_Int, VCVTSI2SDrm_Int,
      VCVTSI642SDZrm_Int, VCVTSI642SDrm_Int, VCVTUSI2SDZrm_Int, VCVTUSI642SDZrm_Int),
      [ReadAfterScalar],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs CVTSI2SSrr_Int, CVTSI642SSrr_Int, VCVTDQ2PDYrr, VCVTDQ2PDZ256rr,
      VCVTDQ2PDZ256rrk, VCVTDQ2PDZ256rrkz, VCVTDQ2PSZrr, VCVTDQ2PSZrrk, VCVTDQ2PSZrrkz,
      VCVTQQ2PDZ256rr, VCVTQQ2PDZ256rrk, VCVTQQ2PDZ256rrkz, VCVTSI2SSZrr_Int, VCVTSI2SSrr,
      VCVTSI2SSrr_Int, VCVTSI642SSZrr_Int, VCVTSI642SSrr, VCVTSI642SSrr_Int, VCVTTPD2QQZ256rr,
      VCVTTPD2QQZ256rrk, VCVTTPD2QQZ256rrkz, VCVTTPD2UQQZ256rr, VCVTTPD2UQQZ256rrk,
      VCVTTPD2UQQZ256rrkz, VCVTUDQ2PSZrr, VCVTUDQ2PSZrrk, VCVTUDQ2PSZrrkz, VCVTUQQ2PDZ256rr,
      VCVTUQQ2PDZ256rrk, VCVTUQQ2PDZ256rrkz, VCVTUSI2SSZrr_Int, VCVTUSI642SSZrr_Int), [],
      3, [ZenFPAdd], [2], uops = 2>;
  def : Exactly<(instrs KMOVBmk, KMOVDmk, KMOVQmk, KMOVWmk), [],
      1, [ZenFPTransfer]>;
  def : Exactly<(instrs MAXPDrr, MAXPSrr, MINPDrr, MINPSrr, VMAXPDrr, VMAXPSZ128rr, VMAXPSZ128rrk,
      VMAXPSZ128rrkz, VMAXPSrr, VMINPDrr, VMINPSZ128rr, VMINPSZ128rrk, VMINPSZ128rrkz, VMINPSrr),
      [],
      2, [ZenFPMul]>;
  def : Exactly<(instrs PABSBrr, PABSDrr, PABSWrr, PADDSBrr, PADDSWrr, PADDUSBrr, PADDUSWrr,
      PAVGBrr, PAVGWrr, PSIGNBrr, PSIGNDrr, PSIGNWrr, PSLLDQri, PSRLDQri, PSUBSBrr, PSUBSWrr,
      PSUBUSBrr, PSUBUSWrr, VMAXPDZ256rr, VMAXPDZ256rrk, VMAXPDZ256rrkz, VMINPDZ256rr,
      VMINPDZ256rrk, VMINPDZ256rrkz, VPABSBZ128rr, VPABSBZ128rrk, VPABSBZ128rrkz, VPABSBrr,
      VPABSDZ128rr, VPABSDZ128rrk, VPABSDZ128rrkz, VPABSDrr, VPABSQZ128rr, VPABSQZ128rrk,
      VPABSQZ128rrkz, VPABSWZ128rr, VPABSWZ128rrk, VPABSWZ128rrkz, VPABSWrr, VPADDSBZ128rr,
      VPADDSBZ128rrk, VPADDSBZ128rrkz, VPADDSBrr, VPADDSWZ128rr, VPADDSWZ128rrk, VPADDSWZ128rrkz,
      VPADDSWrr, VPADDUSBZ128rr, VPADDUSBZ128rrk, VPADDUSBZ128rrkz, VPADDUSBrr, VPADDUSWZ128rr,
      VPADDUSWZ128rrk, VPADDUSWZ128rrkz, VPADDUSWrr, VPAVGBZ128rr, VPAVGBZ128rrk, VPAVGBZ128rrkz,
      VPAVGBrr, VPAVGWZ128rr, VPAVGWZ128rrk, VPAVGWZ128rrkz, VPAVGWrr, VPCMPEQQrr, VPMAXSQZ128rr,
      VPMAXSQZ128rrk, VPMAXSQZ128rrkz, VPMAXSQZ256rr, VPMAXSQZ256rrk, VPMAXSQZ256rrkz, VPMAXSQZrr,
      VPMAXSQZrrk, VPMAXSQZrrkz, VPMAXUQZ128rr, VPMAXUQZ128rrk, VPMAXUQZ128rrkz, VPMAXUQZ256rr,
      VPMAXUQZ256rrk, VPMAXUQZ256rrkz, VPMAXUQZrr, VPMAXUQZrrk, VPMAXUQZrrkz, VPMINSQZ128rr,
      VPMINSQZ128rrk, VPMINSQZ128rrkz, VPMINSQZ256rr, VPMINSQZ256rrk, VPMINSQZ256rrkz, VPMINSQZrr,
      VPMINSQZrrk, VPMINSQZrrkz, VPMINUQZ128rr, VPMINUQZ128rrk, VPMINUQZ128rrkz, VPMINUQZ256rr,
      VPMINUQZ256rrk, VPMINUQZ256rrkz, VPMINUQZrr, VPMINUQZrrk, VPMINUQZrrkz, VPROLDZ128ri,
      VPROLDZ128rik, VPROLDZ128rikz, VPROLDZ256ri, VPROLDZ256rik, VPROLDZ256rikz, VPROLDZri,
      VPROLDZrik, VPROLDZrikz, VPROLQZ128ri, VPROLQZ128rik, VPROLQZ128rikz, VPROLQZ256ri,
      VPROLQZ256rik, VPROLQZ256rikz, VPROLQZri, VPROLQZrik, VPROLQZrikz, VPRORDZ128ri,
      VPRORDZ128rik, VPRORDZ128rikz, VPRORDZ256ri, VPRORDZ256rik, VPRORDZ256rikz, VPRORDZri,
      VPRORDZrik, VPRORDZrikz, VPRORQZ128ri, VPRORQZ128rik, VPRORQZ128rikz, VPRORQZ256ri,
      VPRORQZ256rik, VPRORQZ256rikz, VPRORQZri, VPRORQZrik, VPRORQZrikz, VPSHUFBYrr, VPSHUFBZ128rr,
      VPSHUFBZ128rrk, VPSHUFBZ128rrkz, VPSHUFBZ256rr, VPSHUFBZ256rrk, VPSHUFBZ256rrkz, VPSHUFBZrr,
      VPSHUFBZrrk, VPSHUFBZrrkz, VPSIGNBrr, VPSIGNDrr, VPSIGNWrr, VPSLLDQYri, VPSLLDQZ256ri,
      VPSLLDQZri, VPSLLDQri, VPSRLDQYri, VPSRLDQZ256ri, VPSRLDQZri, VPSRLDQri, VPSUBSBZ128rr,
      VPSUBSBZ128rrk, VPSUBSBZ128rrkz, VPSUBSBrr, VPSUBSWZ128rr, VPSUBSWZ128rrk, VPSUBSWZ128rrkz,
      VPSUBSWrr, VPSUBUSBZ128rr, VPSUBUSBZ128rrk, VPSUBUSBZ128rrkz, VPSUBUSBrr, VPSUBUSWZ128rr,
      VPSUBUSWZ128rrk, VPSUBUSWZ128rrkz, VPSUBUSWrr), [],
      2, [ZenFPMul], [2]>;
  def : Exactly<(instrs PACKSSDWrm, PACKSSWBrm, PACKUSDWrm, PACKUSWBrm, PALIGNRrmi, VALIGNDZ128rmbi,
      VALIGNDZ128rmi, VALIGNQZ128rmbi, VALIGNQZ128rmi, VPACKSSDWZ128rm, VPACKSSDWrm,
      VPACKSSWBZ128rm, VPACKSSWBrm, VPACKUSDWZ128rm, VPACKUSDWrm, VPACKUSWBZ128rm, VPACKUSWBrm,
      VPALIGNRZ128rmi, VPALIGNRrmi, VPSLLDYrm, VPSLLDZ256rm, VPSLLQYrm, VPSLLQZ256rm, VPSLLWYrm,
      VPSLLWZ256rm, VPSRADYrm, VPSRADZ256rm, VPSRAQZ256rm, VPSRAWYrm, VPSRAWZ256rm, VPSRLDYrm,
      VPSRLDZ256rm, VPSRLQYrm, VPSRLQZ256rm, VPSRLWYrm, VPSRLWZ256rm), [ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs PMOVSXBDrm, PMOVSXBQrm, PMOVSXBWrm, PMOVSXDQrm, PMOVSXWDrm, PMOVSXWQrm,
      PMOVZXBDrm, PMOVZXBQrm, PMOVZXBWrm, PMOVZXDQrm, PMOVZXWDrm, PMOVZXWQrm, VPMOVSXBDZ128rm,
      VPMOVSXBDrm, VPMOVSXBQZ128rm, VPMOVSXBQrm, VPMOVSXBWZ128rm, VPMOVSXBWrm, VPMOVSXDQZ128rm,
      VPMOVSXDQrm, VPMOVSXWDZ128rm, VPMOVSXWDrm, VPMOVSXWQZ128rm, VPMOVSXWQrm, VPMOVZXBDZ128rm,
      VPMOVZXBDrm, VPMOVZXBQZ128rm, VPMOVZXBQrm, VPMOVZXBWZ128rm, VPMOVZXBWrm, VPMOVZXDQZ128rm,
      VPMOVZXDQrm, VPMOVZXWDZ128rm, VPMOVZXWDrm, VPMOVZXWQZ128rm, VPMOVZXWQrm), [],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs RSQRTPSm, VRSQRT14PDZ128m, VRSQRT14PDZ128mb, VRSQRT14PDZ256m,
      VRSQRT14PDZ256mb, VRSQRT14PSZ128m, VRSQRT14PSZ128mb, VRSQRT14PSZ256m, VRSQRT14PSZ256mb,
      VRSQRTPSYm, VRSQRTPSm), [],
      11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs RSQRTPSr, RSQRTSSr_Int, VPERMDYrr, VPERMPDYri, VPERMPSYrr, VPERMQYri,
      VRSQRTPSYr, VRSQRTPSr, VRSQRTSSr_Int), [],
      4, [ZenFP1]>;
  def : Exactly<(instrs RSQRTSSm_Int, VRSQRTSSm_Int), [ReadAfterScalar],
      11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs SARX32rm, SARX64rm, SHLX32rm, SHLX64rm, SHRX32rm, SHRX64rm), [ReadDefault,
      ReadDefault, ReadDefault, ReadAfterInt],
      5, [ZenAGU, ZenLoad, ZenShift], uops = 2>;
  def : Exactly<(instrs TZCNT16rr), [],
      1, [ZenALU]>;
  def : Exactly<(instrs VALIGNDZ128rmbik, VALIGNDZ128rmik, VALIGNQZ128rmbik, VALIGNQZ128rmik,
      VPACKSSDWZ128rmk, VPACKSSWBZ128rmk, VPACKUSDWZ128rmk, VPACKUSWBZ128rmk, VPALIGNRZ128rmik),
      [ReadAfter128, ReadAfter128, ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ128rmbikz, VALIGNDZ128rmikz, VALIGNQZ128rmbikz, VALIGNQZ128rmikz,
      VPACKSSDWZ128rmkz, VPACKSSWBZ128rmkz, VPACKUSDWZ128rmkz, VPACKUSWBZ128rmkz,
      VPALIGNRZ128rmikz), [ReadAfter128, ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ128rri, VALIGNQZ128rri), [],
      3, [ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ128rrik, VALIGNDZ128rrikz, VALIGNQZ128rrik, VALIGNQZ128rrikz), [],
      1, [ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZ256rri, VALIGNQZ256rri, VPERMBZ256rr, VPERMBZ256rrk, VPERMBZ256rrkz,
      VPERMDZ256rr, VPERMDZ256rrk, VPERMDZ256rrkz, VPERMI2PDZ256rr, VPERMI2PDZ256rrk,
      VPERMI2PDZ256rrkz, VPERMI2PSZ256rr, VPERMI2PSZ256rrk, VPERMI2PSZ256rrkz, VPERMPDZ256rr,
      VPERMPDZ256rrk, VPERMPDZ256rrkz, VPERMPSZ256rr, VPERMPSZ256rrk, VPERMPSZ256rrkz, VPERMQZ256rr,
      VPERMQZ256rrk, VPERMQZ256rrkz, VPERMT2PDZ256rr, VPERMT2PDZ256rrk, VPERMT2PDZ256rrkz,
      VPERMT2PSZ256rr, VPERMT2PSZ256rrk, VPERMT2PSZ256rrkz, VPERMWZ256rr, VPERMWZ256rrk,
      VPERMWZ256rrkz), [],
      4, [ZenShuffle], [2]>;
  def : Exactly<(instrs VALIGNDZrmbi, VALIGNDZrmi, VALIGNQZrmbi, VALIGNQZrmi, VPACKSSDWZrm,
      VPACKSSWBZrm, VPACKUSDWZrm, VPACKUSWBZrm, VPALIGNRZrmi, VPROLDZmbikz, VPROLDZmikz,
      VPROLQZmbikz, VPROLQZmikz, VPRORDZmbikz, VPRORDZmikz, VPRORQZmbikz, VPRORQZmikz),
      [ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VALIGNDZrmbik, VALIGNDZrmik, VALIGNQZrmbik, VALIGNQZrmik, VPACKSSDWZrmk,
      VPACKSSWBZrmk, VPACKUSDWZrmk, VPACKUSWBZrmk, VPALIGNRZrmik), [ReadAfter512, ReadAfter512,
      ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VALIGNDZrmbikz, VALIGNDZrmikz, VALIGNQZrmbikz, VALIGNQZrmikz,
      VPACKSSDWZrmkz, VPACKSSWBZrmkz, VPACKUSDWZrmkz, VPACKUSWBZrmkz, VPALIGNRZrmikz, VPROLDZmbik,
      VPROLDZmik, VPROLQZmbik, VPROLQZmik, VPRORDZmbik, VPRORDZmik, VPRORQZmbik, VPRORQZmik),
      [ReadAfter512, ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VALIGNDZrri, VALIGNQZrri), [],
      2, [ZenShuffle]>;
  def : Exactly<(instrs VALIGNDZrrik, VALIGNDZrrikz, VALIGNQZrrik, VALIGNQZrrikz), [],
      1, [ZenShuffle], [2]>;
  def : Exactly<(instrs VBLENDMPDZrmk, VBLENDMPSZrmk), [ReadAfter512, ReadAfter512],
      8, [ZenFPMul, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VBLENDMPDZrrk, VBLENDMPSZrrk), [],
      1, [ZenFPMul], [2]>;
  def : Exactly<(instrs VBROADCASTSDYrr, VBROADCASTSDZ256rr, VBROADCASTSDZrr, VBROADCASTSSYrr,
      VBROADCASTSSZ256rr, VBROADCASTSSZrr, VPERMPDZ256ri, VPERMPDZ256rik, VPERMPDZ256rikz,
      VPERMPDZri, VPERMPDZrik, VPERMPDZrikz, VSHUFF32X4Z256rri, VSHUFF32X4Z256rrik,
      VSHUFF32X4Z256rrikz, VSHUFF32X4Zrri, VSHUFF32X4Zrrik, VSHUFF32X4Zrrikz, VSHUFF64X2Z256rri,
      VSHUFF64X2Z256rrik, VSHUFF64X2Z256rrikz, VSHUFF64X2Zrri, VSHUFF64X2Zrrik, VSHUFF64X2Zrrikz,
      VSHUFI32X4Z256rri, VSHUFI32X4Z256rrik, VSHUFI32X4Z256rrikz, VSHUFI32X4Zrri, VSHUFI32X4Zrrik,
      VSHUFI32X4Zrrikz, VSHUFI64X2Z256rri, VSHUFI64X2Z256rrik, VSHUFI64X2Z256rrikz, VSHUFI64X2Zrri,
      VSHUFI64X2Zrrik, VSHUFI64X2Zrrikz), [],
      2, [ZenFP1]>;
  def : Exactly<(instrs VCVTDQ2PDYrm, VCVTDQ2PDZ256rm, VCVTDQ2PDZ256rmb, VCVTQQ2PDZ256rm,
      VCVTQQ2PDZ256rmb, VCVTTPD2QQZ128rm, VCVTTPD2QQZ128rmb, VCVTTPD2UQQZ128rm, VCVTTPD2UQQZ128rmb,
      VCVTUQQ2PDZ256rm, VCVTUQQ2PDZ256rmb), [],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbk, VCVTDQ2PDZ256rmk, VCVTTPD2QQZ128rmbk, VCVTTPD2QQZ128rmk,
      VCVTTPD2UQQZ128rmbk, VCVTTPD2UQQZ128rmk), [ReadAfter128, ReadAfter128],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTDQ2PDZ256rmbkz, VCVTDQ2PDZ256rmkz, VCVTTPD2QQZ128rmbkz,
      VCVTTPD2QQZ128rmkz, VCVTTPD2UQQZ128rmbkz, VCVTTPD2UQQZ128rmkz), [ReadAfter128],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTDQ2PDZrm, VCVTDQ2PDZrmb, VCVTQQ2PDZrm, VCVTQQ2PDZrmb, VCVTUQQ2PDZrm,
      VCVTUQQ2PDZrmb), [],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTDQ2PDZrmbk, VCVTDQ2PDZrmk), [ReadAfter256, ReadAfter256],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTDQ2PDZrmbkz, VCVTDQ2PDZrmkz), [ReadAfter256],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTDQ2PDZrr, VCVTDQ2PDZrrk, VCVTDQ2PDZrrkz, VCVTQQ2PDZrr, VCVTQQ2PDZrrk,
      VCVTQQ2PDZrrkz, VCVTUQQ2PDZrr, VCVTUQQ2PDZrrk, VCVTUQQ2PDZrrkz), [],
      4, [ZenFPAdd], [4], uops = 4>;
  def : Exactly<(instrs VCVTDQ2PSZ256rmbk, VCVTDQ2PSZ256rmk, VCVTUDQ2PSZ256rmbk, VCVTUDQ2PSZ256rmk),
      [ReadAfter256, ReadAfter256],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTDQ2PSZ256rmbkz, VCVTDQ2PSZ256rmkz, VCVTUDQ2PSZ256rmbkz,
      VCVTUDQ2PSZ256rmkz), [ReadAfter256],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTDQ2PSZrm, VCVTDQ2PSZrmb, VCVTTPD2QQZ256rm, VCVTTPD2QQZ256rmb,
      VCVTTPD2UQQZ256rm, VCVTTPD2UQQZ256rmb, VCVTUDQ2PSZrm, VCVTUDQ2PSZrmb), [],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PSZrmbk, VCVTDQ2PSZrmk, VCVTUDQ2PSZrmbk, VCVTUDQ2PSZrmk),
      [ReadAfter512, ReadAfter512],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTDQ2PSZrmbkz, VCVTDQ2PSZrmkz, VCVTUDQ2PSZrmbkz, VCVTUDQ2PSZrmkz),
      [ReadAfter512],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTPD2PSYrm), [],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTPD2PSYrr), [],
      6, [ZenFPAdd], [2], uops = 2>;
  def : Exactly<(instrs VCVTPD2PSZrm), [],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 4>;
  def : Exactly<(instrs VCVTPD2PSZrr, VCVTPS2PDZrr, VCVTPS2PDZrrk, VCVTPS2PDZrrkz), [],
      6, [ZenFPAdd], [4], uops = 4>;
  def : Exactly<(instrs VCVTPS2PDZrm, VCVTPS2PDZrmb), [],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTPS2PDZrmbk, VCVTPS2PDZrmk), [ReadAfter256, ReadAfter256],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTPS2PDZrmbkz, VCVTPS2PDZrmkz), [ReadAfter256],
      13, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTQQ2PDZ256rmbk, VCVTQQ2PDZ256rmk, VCVTUQQ2PDZ256rmbk, VCVTUQQ2PDZ256rmk),
      [ReadAfter256, ReadAfter256],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTQQ2PDZ256rmbkz, VCVTQQ2PDZ256rmkz, VCVTUQQ2PDZ256rmbkz,
      VCVTUQQ2PDZ256rmkz), [ReadAfter256],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VCVTQQ2PDZrmbk, VCVTQQ2PDZrmk, VCVTUQQ2PDZrmbk, VCVTUQQ2PDZrmk),
      [ReadAfter512, ReadAfter512],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTQQ2PDZrmbkz, VCVTQQ2PDZrmkz, VCVTUQQ2PDZrmbkz, VCVTUQQ2PDZrmkz),
      [ReadAfter512],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 3>;
  def : Exactly<(instrs VCVTTPD2QQZ128rr, VCVTTPD2QQZ128rrk, VCVTTPD2QQZ128rrkz, VCVTTPD2UQQZ128rr,
      VCVTTPD2UQQZ128rrk, VCVTTPD2UQQZ128rrkz), [],
      3, [ZenFPAdd], [2]>;
  def : Exactly<(instrs VCVTTPD2QQZ256rmbk, VCVTTPD2QQZ256rmk, VCVTTPD2UQQZ256rmbk,
      VCVTTPD2UQQZ256rmk), [ReadAfter256, ReadAfter256],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZ256rmbkz, VCVTTPD2QQZ256rmkz, VCVTTPD2UQQZ256rmbkz,
      VCVTTPD2UQQZ256rmkz), [ReadAfter256],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZrm, VCVTTPD2QQZrmb, VCVTTPD2UQQZrm, VCVTTPD2UQQZrmb), [],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZrmbk, VCVTTPD2QQZrmk, VCVTTPD2UQQZrmbk, VCVTTPD2UQQZrmk),
      [ReadAfter512, ReadAfter512],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZrmbkz, VCVTTPD2QQZrmkz, VCVTTPD2UQQZrmbkz, VCVTTPD2UQQZrmkz),
      [ReadAfter512],
      10, [ZenFPAdd, ZenFPTransfer, ZenLoad], [4, 1, 1], uops = 2>;
  def : Exactly<(instrs VCVTTPD2QQZrr, VCVTTPD2QQZrrk, VCVTTPD2QQZrrkz, VCVTTPD2UQQZrr,
      VCVTTPD2UQQZrrk, VCVTTPD2UQQZrrkz), [],
      3, [ZenFPAdd], [4], uops = 2>;
  def : Exactly<(instrs VCVTTPS2QQZ256rm, VCVTTPS2QQZ256rmb, VCVTTPS2UQQZ256rm, VCVTTPS2UQQZ256rmb),
      [],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTTPS2QQZ256rmbk, VCVTTPS2QQZ256rmk, VCVTTPS2UQQZ256rmbk,
      VCVTTPS2UQQZ256rmk), [ReadAfter128, ReadAfter128],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTTPS2QQZ256rmbkz, VCVTTPS2QQZ256rmkz, VCVTTPS2UQQZ256rmbkz,
      VCVTTPS2UQQZ256rmkz), [ReadAfter128],
      11, [ZenFPAdd, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VCVTTPS2QQZ256rr, VCVTTPS2QQZ256rrk, VCVTTPS2QQZ256rrkz, VCVTTPS2UQQZ256rr,
      VCVTTPS2UQQZ256rrk, VCVTTPS2UQQZ256rrkz), [],
      4, [ZenFPAdd]>;
  def : Exactly<(instrs VEXTRACTI32X4Z256rri, VEXTRACTI32X4Zrri, VEXTRACTI32X8Zrri,
      VEXTRACTI64X2Z256rri, VEXTRACTI64X2Zrri, VEXTRACTI64X4Zrri, VINSERTI128rri,
      VINSERTI32X4Z256rri, VINSERTI32X4Zrri, VINSERTI32X8Zrri, VINSERTI64X2Z256rri,
      VINSERTI64X2Zrri, VINSERTI64X4Zrri, VPERMQZ256ri, VPERMQZ256rik, VPERMQZ256rikz, VPERMQZri,
      VPERMQZrik, VPERMQZrikz), [],
      1, [ZenFP1]>;
  def : Exactly<(instrs VFMADD132PDZ128m, VFMADD132PDZ128mb, VFMADD132PDm, VFMADD132PSZ128m,
      VFMADD132PSZ128mb, VFMADD132PSm, VFMADD213PDZ128m, VFMADD213PDZ128mb, VFMADD213PDm,
      VFMADD213PSZ128m, VFMADD213PSZ128mb, VFMADD213PSm, VFMADD231PDZ128m, VFMADD231PDZ128mb,
      VFMADD231PDm, VFMADD231PSZ128m, VFMADD231PSZ128mb, VFMADD231PSm, VFMSUB132PDZ128m,
      VFMSUB132PDZ128mb, VFMSUB132PDm, VFMSUB132PSZ128m, VFMSUB132PSZ128mb, VFMSUB132PSm,
      VFMSUB213PDZ128m, VFMSUB213PDZ128mb, VFMSUB213PDm, VFMSUB213PSZ128m, VFMSUB213PSZ128mb,
      VFMSUB213PSm, VFMSUB231PDZ128m, VFMSUB231PDZ128mb, VFMSUB231PDm, VFMSUB231PSZ128m,
      VFMSUB231PSZ128mb, VFMSUB231PSm, VFNMADD132PDZ128m, VFNMADD132PDZ128mb, VFNMADD132PDm,
      VFNMADD132PSZ128m, VFNMADD132PSZ128mb, VFNMADD132PSm, VFNMADD213PDZ128m, VFNMADD213PDZ128mb,
      VFNMADD213PDm, VFNMADD213PSZ128m, VFNMADD213PSZ128mb, VFNMADD213PSm, VFNMADD231PDZ128m,
      VFNMADD231PDZ128mb, VFNMADD231PDm, VFNMADD231PSZ128m, VFNMADD231PSZ128mb, VFNMADD231PSm,
      VFNMSUB132PDZ128m, VFNMSUB132PDZ128mb, VFNMSUB132PDm, VFNMSUB132PSZ128m, VFNMSUB132PSZ128mb,
      VFNMSUB132PSm, VFNMSUB213PDZ128m, VFNMSUB213PDZ128mb, VFNMSUB213PDm, VFNMSUB213PSZ128m,
      VFNMSUB213PSZ128mb, VFNMSUB213PSm, VFNMSUB231PDZ128m, VFNMSUB231PDZ128mb, VFNMSUB231PDm,
      VFNMSUB231PSZ128m, VFNMSUB231PSZ128mb, VFNMSUB231PSm), [ReadAfter128, ReadAfter128],
      11, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VFMADD132PDZ128mbk, VFMADD132PDZ128mbkz, VFMADD132PDZ128mk,
      VFMADD132PDZ128mkz, VFMADD132PSZ128mbk, VFMADD132PSZ128mbkz, VFMADD132PSZ128mk,
      VFMADD132PSZ128mkz, VFMADD213PDZ128mbk, VFMADD213PDZ128mbkz, VFMADD213PDZ128mk,
      VFMADD213PDZ128mkz, VFMADD213PSZ128mbk, VFMADD213PSZ128mbkz, VFMADD213PSZ128mk,
      VFMADD213PSZ128mkz, VFMADD231PDZ128mbk, VFMADD231PDZ128mbkz, VFMADD231PDZ128mk,
      VFMADD231PDZ128mkz, VFMADD231PSZ128mbk, VFMADD231PSZ128mbkz, VFMADD231PSZ128mk,
      VFMADD231PSZ128mkz, VFMSUB132PDZ128mbk, VFMSUB132PDZ128mbkz, VFMSUB132PDZ128mk,
      VFMSUB132PDZ128mkz, VFMSUB132PSZ128mbk, VFMSUB132PSZ128mbkz, VFMSUB132PSZ128mk,
      VFMSUB132PSZ128mkz, VFMSUB213PDZ128mbk, VFMSUB213PDZ128mbkz, VFMSUB213PDZ128mk,
      VFMSUB213PDZ128mkz, VFMSUB213PSZ128mbk, VFMSUB213PSZ128mbkz, VFMSUB213PSZ128mk,
      VFMSUB213PSZ128mkz, VFMSUB231PDZ128mbk, VFMSUB231PDZ128mbkz, VFMSUB231PDZ128mk,
      VFMSUB231PDZ128mkz, VFMSUB231PSZ128mbk, VFMSUB231PSZ128mbkz, VFMSUB231PSZ128mk,
      VFMSUB231PSZ128mkz, VFNMADD132PDZ128mbk, VFNMADD132PDZ128mbkz, VFNMADD132PDZ128mk,
      VFNMADD132PDZ128mkz, VFNMADD132PSZ128mbk, VFNMADD132PSZ128mbkz, VFNMADD132PSZ128mk,
      VFNMADD132PSZ128mkz, VFNMADD213PDZ128mbk, VFNMADD213PDZ128mbkz, VFNMADD213PDZ128mk,
      VFNMADD213PDZ128mkz, VFNMADD213PSZ128mbk, VFNMADD213PSZ128mbkz, VFNMADD213PSZ128mk,
      VFNMADD213PSZ128mkz, VFNMADD231PDZ128mbk, VFNMADD231PDZ128mbkz, VFNMADD231PDZ128mk,
      VFNMADD231PDZ128mkz, VFNMADD231PSZ128mbk, VFNMADD231PSZ128mbkz, VFNMADD231PSZ128mk,
      VFNMADD231PSZ128mkz, VFNMSUB132PDZ128mbk, VFNMSUB132PDZ128mbkz, VFNMSUB132PDZ128mk,
      VFNMSUB132PDZ128mkz, VFNMSUB132PSZ128mbk, VFNMSUB132PSZ128mbkz, VFNMSUB132PSZ128mk,
      VFNMSUB132PSZ128mkz, VFNMSUB213PDZ128mbk, VFNMSUB213PDZ128mbkz, VFNMSUB213PDZ128mk,
      VFNMSUB213PDZ128mkz, VFNMSUB213PSZ128mbk, VFNMSUB213PSZ128mbkz, VFNMSUB213PSZ128mk,
      VFNMSUB213PSZ128mkz, VFNMSUB231PDZ128mbk, VFNMSUB231PDZ128mbkz, VFNMSUB231PDZ128mk,
      VFNMSUB231PDZ128mkz, VFNMSUB231PSZ128mbk, VFNMSUB231PSZ128mbkz, VFNMSUB231PSZ128mk,
      VFNMSUB231PSZ128mkz), [ReadAfter128, ReadAfter128, ReadAfter128],
      11, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VFMADD132PDZ128r, VFMADD132PDZ128rk, VFMADD132PDZ128rkz, VFMADD132PDr,
      VFMADD132PSZ128r, VFMADD132PSZ128rk, VFMADD132PSZ128rkz, VFMADD132PSr, VFMADD213PDZ128r,
      VFMADD213PDZ128rk, VFMADD213PDZ128rkz, VFMADD213PDr, VFMADD213PSZ128r, VFMADD213PSZ128rk,
      VFMADD213PSZ128rkz, VFMADD213PSr, VFMADD231PDZ128r, VFMADD231PDZ128rk, VFMADD231PDZ128rkz,
      VFMADD231PDr, VFMADD231PSZ128r, VFMADD231PSZ128rk, VFMADD231PSZ128rkz, VFMADD231PSr,
      VFMSUB132PDZ128r, VFMSUB132PDZ128rk, VFMSUB132PDZ128rkz, VFMSUB132PDr, VFMSUB132PSZ128r,
      VFMSUB132PSZ128rk, VFMSUB132PSZ128rkz, VFMSUB132PSr, VFMSUB213PDZ128r, VFMSUB213PDZ128rk,
      VFMSUB213PDZ128rkz, VFMSUB213PDr, VFMSUB213PSZ128r, VFMSUB213PSZ128rk, VFMSUB213PSZ128rkz,
      VFMSUB213PSr, VFMSUB231PDZ128r, VFMSUB231PDZ128rk, VFMSUB231PDZ128rkz, VFMSUB231PDr,
      VFMSUB231PSZ128r, VFMSUB231PSZ128rk, VFMSUB231PSZ128rkz, VFMSUB231PSr, VFNMADD132PDZ128r,
      VFNMADD132PDZ128rk, VFNMADD132PDZ128rkz, VFNMADD132PDr, VFNMADD132PSZ128r, VFNMADD132PSZ128rk,
      VFNMADD132PSZ128rkz, VFNMADD132PSr, VFNMADD213PDZ128r, VFNMADD213PDZ128rk,
      VFNMADD213PDZ128rkz, VFNMADD213PDr, VFNMADD213PSZ128r, VFNMADD213PSZ128rk,
      VFNMADD213PSZ128rkz, VFNMADD213PSr, VFNMADD231PDZ128r, VFNMADD231PDZ128rk,
      VFNMADD231PDZ128rkz, VFNMADD231PDr, VFNMADD231PSZ128r, VFNMADD231PSZ128rk,
      VFNMADD231PSZ128rkz, VFNMADD231PSr, VFNMSUB132PDZ128r, VFNMSUB132PDZ128rk,
      VFNMSUB132PDZ128rkz, VFNMSUB132PDr, VFNMSUB132PSZ128r, VFNMSUB132PSZ128rk,
      VFNMSUB132PSZ128rkz, VFNMSUB132PSr, VFNMSUB213PDZ128r, VFNMSUB213PDZ128rk,
      VFNMSUB213PDZ128rkz, VFNMSUB213PDr, VFNMSUB213PSZ128r, VFNMSUB213PSZ128rk,
      VFNMSUB213PSZ128rkz, VFNMSUB213PSr, VFNMSUB231PDZ128r, VFNMSUB231PDZ128rk,
      VFNMSUB231PDZ128rkz, VFNMSUB231PDr, VFNMSUB231PSZ128r, VFNMSUB231PSZ128rk,
      VFNMSUB231PSZ128rkz, VFNMSUB231PSr), [],
      4, [ZenFPMul]>;
  def Zen4GatherMask : OwnCost<5, [], uops = 0>;
  def : Exactly<(instrs VGATHERDPDYrm, VGATHERDPDZ128rm, VGATHERDPDZ256rm, VGATHERDPDZrm,
      VGATHERDPDrm, VGATHERDPSYrm, VGATHERDPSZ128rm, VGATHERDPSZ256rm, VGATHERDPSZrm, VGATHERDPSrm,
      VGATHERQPDYrm, VGATHERQPDZ128rm, VGATHERQPDZ256rm, VGATHERQPDZrm, VGATHERQPDrm, VGATHERQPSYrm,
      VGATHERQPSZ128rm, VGATHERQPSZ256rm, VGATHERQPSZrm, VGATHERQPSrm, VPGATHERDDYrm,
      VPGATHERDDZ128rm, VPGATHERDDZ256rm, VPGATHERDDZrm, VPGATHERDDrm, VPGATHERDQYrm,
      VPGATHERDQZ128rm, VPGATHERDQZ256rm, VPGATHERDQZrm, VPGATHERDQrm, VPGATHERQDYrm,
      VPGATHERQDZ128rm, VPGATHERQDZ256rm, VPGATHERQDZrm, VPGATHERQDrm, VPGATHERQQYrm,
      VPGATHERQQZ128rm, VPGATHERQQZ256rm, VPGATHERQQZrm, VPGATHERQQrm), [Zen4GatherMask],
      5, [ZenAGU, ZenLoad]>;
  def : Exactly<(instrs VHADDPDYrm, VHADDPSYrm, VHSUBPDYrm, VHSUBPSYrm), [ReadAfter256],
      11, [ZenFP2, ZenFPTransfer, ZenLoad], [2, 1, 1], uops = 4>;
  def : Exactly<(instrs VINSERTI128rmi, VINSERTI32X4Z256rmi, VINSERTI32X4Zrmi, VINSERTI64X2Z256rmi,
      VINSERTI64X2Zrmi), [ReadAfter128],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VINSERTI32X8Zrmi, VINSERTI64X4Zrmi, VPERM2I128rmi, VPERMQZ256mbikz,
      VPERMQZ256mikz), [ReadAfter256],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VMAXPDZ128rmbk, VMAXPDZ128rmk, VMAXPSZ128rmbk, VMAXPSZ128rmk,
      VMINPDZ128rmbk, VMINPDZ128rmk, VMINPSZ128rmbk, VMINPSZ128rmk), [ReadAfter128, ReadAfter128,
      ReadAfter128],
      9, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VMAXPDZ128rmbkz, VMAXPDZ128rmkz, VMAXPSZ128rmbkz, VMAXPSZ128rmkz,
      VMINPDZ128rmbkz, VMINPDZ128rmkz, VMINPSZ128rmbkz, VMINPSZ128rmkz), [ReadAfter128,
      ReadAfter128],
      9, [ZenFPMul, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VMAXSDrr, VMINSDrr), [],
      1, [ZenFPMul]>;
  def : Exactly<(instrs VMOVDDUPZ128rr, VMOVDDUPZ128rrk, VMOVDDUPZ128rrkz, VMOVDDUPZ256rr,
      VMOVDDUPZ256rrk, VMOVDDUPZ256rrkz, VMOVDDUPZrr, VMOVDDUPZrrk, VMOVDDUPZrrkz, VPERMBZ128rr,
      VPERMBZ128rrk, VPERMBZ128rrkz, VPERMWZ128rr, VPERMWZ128rrk, VPERMWZ128rrkz), [],
      2, [ZenShuffle], [2]>;
  def : Exactly<(instrs VPACKSSDWYrm, VPACKSSDWZ256rm, VPACKSSWBYrm, VPACKSSWBZ256rm, VPACKUSDWYrm,
      VPACKUSDWZ256rm, VPACKUSWBYrm, VPACKUSWBZ256rm, VPALIGNRYrmi, VPALIGNRZ256rmi),
      [ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPACKSSDWZ256rmk, VPACKSSWBZ256rmk, VPACKUSDWZ256rmk, VPACKUSWBZ256rmk,
      VPALIGNRZ256rmik), [ReadAfter256, ReadAfter256, ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPACKSSDWZ256rmkz, VPACKSSWBZ256rmkz, VPACKUSDWZ256rmkz, VPACKUSWBZ256rmkz,
      VPALIGNRZ256rmikz), [ReadAfter256, ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPBLENDMBZrmk, VPBLENDMDZrmk, VPBLENDMQZrmk, VPBLENDMWZrmk), [ReadAfter512,
      ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenVecMul], [1, 1, 2]>;
  def : Exactly<(instrs VPBLENDMBZrrk, VPBLENDMDZrrk, VPBLENDMQZrrk, VPBLENDMWZrrk), [],
      1, [ZenVecMul], [2]>;
  def : Exactly<(instrs VPBROADCASTBZ256rm, VPBROADCASTBZrm, VPBROADCASTDZ256rm, VPBROADCASTDZrm,
      VPBROADCASTQZ256rm, VPBROADCASTQZrm, VPBROADCASTWZ256rm, VPBROADCASTWZrm, VPERMQZ256mbi,
      VPERMQZ256mi, VPERMQZmbi, VPERMQZmi), [],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPERMBZ128rm, VPERMWZ128rm), [ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZ128rmk, VPERMI2BZ128rmk, VPERMI2BZ128rmkz, VPERMI2DZ128rmbk,
      VPERMI2DZ128rmbkz, VPERMI2DZ128rmk, VPERMI2DZ128rmkz, VPERMI2QZ128rmbk, VPERMI2QZ128rmbkz,
      VPERMI2QZ128rmk, VPERMI2QZ128rmkz, VPERMI2WZ128rmk, VPERMI2WZ128rmkz, VPERMT2BZ128rmk,
      VPERMT2BZ128rmkz, VPERMT2DZ128rmbk, VPERMT2DZ128rmbkz, VPERMT2DZ128rmk, VPERMT2DZ128rmkz,
      VPERMT2QZ128rmbk, VPERMT2QZ128rmbkz, VPERMT2QZ128rmk, VPERMT2QZ128rmkz, VPERMT2WZ128rmk,
      VPERMT2WZ128rmkz, VPERMWZ128rmk), [ReadAfter128, ReadAfter128, ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZ128rmkz, VPERMI2BZ128rm, VPERMI2DZ128rm, VPERMI2DZ128rmb,
      VPERMI2QZ128rm, VPERMI2QZ128rmb, VPERMI2WZ128rm, VPERMT2BZ128rm, VPERMT2DZ128rm,
      VPERMT2DZ128rmb, VPERMT2QZ128rm, VPERMT2QZ128rmb, VPERMT2WZ128rm, VPERMWZ128rmkz),
      [ReadAfter128, ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZ256rm, VPERMDZ256rm, VPERMDZ256rmb, VPERMQZ256rm, VPERMQZ256rmb,
      VPERMWZ256rm), [ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZ256rmk, VPERMDZ256rmbk, VPERMDZ256rmk, VPERMI2BZ256rmk,
      VPERMI2BZ256rmkz, VPERMI2DZ256rmbk, VPERMI2DZ256rmbkz, VPERMI2DZ256rmk, VPERMI2DZ256rmkz,
      VPERMI2QZ256rmbk, VPERMI2QZ256rmbkz, VPERMI2QZ256rmk, VPERMI2QZ256rmkz, VPERMI2WZ256rmk,
      VPERMI2WZ256rmkz, VPERMQZ256rmbk, VPERMQZ256rmk, VPERMT2BZ256rmk, VPERMT2BZ256rmkz,
      VPERMT2DZ256rmbk, VPERMT2DZ256rmbkz, VPERMT2DZ256rmk, VPERMT2DZ256rmkz, VPERMT2QZ256rmbk,
      VPERMT2QZ256rmbkz, VPERMT2QZ256rmk, VPERMT2QZ256rmkz, VPERMT2WZ256rmk, VPERMT2WZ256rmkz,
      VPERMWZ256rmk), [ReadAfter256, ReadAfter256, ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZ256rmkz, VPERMDZ256rmbkz, VPERMDZ256rmkz, VPERMI2BZ256rm,
      VPERMI2DZ256rm, VPERMI2DZ256rmb, VPERMI2QZ256rm, VPERMI2QZ256rmb, VPERMI2WZ256rm,
      VPERMQZ256rmbkz, VPERMQZ256rmkz, VPERMT2BZ256rm, VPERMT2DZ256rm, VPERMT2DZ256rmb,
      VPERMT2QZ256rm, VPERMT2QZ256rmb, VPERMT2WZ256rm, VPERMWZ256rmkz), [ReadAfter256,
      ReadAfter256],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZrm, VPERMDZrm, VPERMDZrmb, VPERMQZrm, VPERMQZrmb, VPERMWZrm),
      [ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZrmk, VPERMDZrmbk, VPERMDZrmk, VPERMI2BZrmk, VPERMI2BZrmkz,
      VPERMI2DZrmbk, VPERMI2DZrmbkz, VPERMI2DZrmk, VPERMI2DZrmkz, VPERMI2QZrmbk, VPERMI2QZrmbkz,
      VPERMI2QZrmk, VPERMI2QZrmkz, VPERMI2WZrmk, VPERMI2WZrmkz, VPERMQZrmbk, VPERMQZrmk,
      VPERMT2BZrmk, VPERMT2BZrmkz, VPERMT2DZrmbk, VPERMT2DZrmbkz, VPERMT2DZrmk, VPERMT2DZrmkz,
      VPERMT2QZrmbk, VPERMT2QZrmbkz, VPERMT2QZrmk, VPERMT2QZrmkz, VPERMT2WZrmk, VPERMT2WZrmkz,
      VPERMWZrmk), [ReadAfter512, ReadAfter512, ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZrmkz, VPERMDZrmbkz, VPERMDZrmkz, VPERMI2BZrm, VPERMI2DZrm,
      VPERMI2DZrmb, VPERMI2QZrm, VPERMI2QZrmb, VPERMI2WZrm, VPERMQZrmbkz, VPERMQZrmkz, VPERMT2BZrm,
      VPERMT2DZrm, VPERMT2DZrmb, VPERMT2QZrm, VPERMT2QZrmb, VPERMT2WZrm, VPERMWZrmkz),
      [ReadAfter512, ReadAfter512],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPERMBZrr, VPERMBZrrk, VPERMBZrrkz, VPERMDZrr, VPERMDZrrk, VPERMDZrrkz,
      VPERMI2PDZrr, VPERMI2PDZrrk, VPERMI2PDZrrkz, VPERMI2PSZrr, VPERMI2PSZrrk, VPERMI2PSZrrkz,
      VPERMPDZrr, VPERMPDZrrk, VPERMPDZrrkz, VPERMPSZrr, VPERMPSZrrk, VPERMPSZrrkz, VPERMT2PDZrr,
      VPERMT2PDZrrk, VPERMT2PDZrrkz, VPERMT2PSZrr, VPERMT2PSZrrk, VPERMT2PSZrrkz, VPERMWZrr,
      VPERMWZrrk, VPERMWZrrkz), [],
      5, [ZenShuffle], [2]>;
  def : Exactly<(instrs VPERMDYrm, VPERMPSYrm), [ReadAfter256],
      11, [ZenAGU, ZenFP1, ZenLoad]>;
  def : Exactly<(instrs VPERMI2PDZ128rr, VPERMI2PDZ128rrk, VPERMI2PDZ128rrkz, VPERMI2PSZ128rr,
      VPERMI2PSZ128rrk, VPERMI2PSZ128rrkz, VPERMT2PDZ128rr, VPERMT2PDZ128rrk, VPERMT2PDZ128rrkz,
      VPERMT2PSZ128rr, VPERMT2PSZ128rrk, VPERMT2PSZ128rrkz), [],
      3, [ZenShuffle], [2]>;
  def : Exactly<(instrs VPERMILPDYrr, VPERMILPDZ128rr, VPERMILPDZ128rrk, VPERMILPDZ128rrkz,
      VPERMILPDZ256rr, VPERMILPDZ256rrk, VPERMILPDZ256rrkz, VPERMILPDZrr, VPERMILPDZrrk,
      VPERMILPDZrrkz, VPERMILPSYrr, VPERMILPSZ128rr, VPERMILPSZ128rrk, VPERMILPSZ128rrkz,
      VPERMILPSZ256rr, VPERMILPSZ256rrk, VPERMILPSZ256rrkz, VPERMILPSZrr, VPERMILPSZrrk,
      VPERMILPSZrrkz), [],
      2, [ZenFP123], [2]>;
  def : Exactly<(instrs VPERMILPDZrm, VPERMILPDZrmb, VPERMILPSZrm, VPERMILPSZrmb), [ReadAfter512],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VPERMILPDZrmbk, VPERMILPDZrmk, VPERMILPSZrmbk, VPERMILPSZrmk),
      [ReadAfter512, ReadAfter512, ReadAfter512],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VPERMILPDZrmbkz, VPERMILPDZrmkz, VPERMILPSZrmbkz, VPERMILPSZrmkz),
      [ReadAfter512, ReadAfter512],
      10, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VPERMPDYmi, VPERMQYmi), [],
      11, [ZenAGU, ZenFP1, ZenLoad]>;
  def : Exactly<(instrs VPERMQZ256mbik, VPERMQZ256mik), [ReadAfter256, ReadAfter256],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPERMQZmbik, VPERMQZmik), [ReadAfter512, ReadAfter512],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPERMQZmbikz, VPERMQZmikz), [ReadAfter512],
      8, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VPERMQZrr, VPERMQZrrk, VPERMQZrrkz), [],
      1, [ZenShuffle], uops = 2>;
  def : Exactly<(instrs VPHADDDYrm, VPHADDWYrm, VPHSUBDYrm, VPHSUBWYrm), [ReadAfter256],
      10, [ZenFP0, ZenFPTransfer, ZenLoad], [3, 1, 1], uops = 4>;
  def : Exactly<(instrs VPMOVSXBDZ128rmk, VPMOVSXBQZ128rmk, VPMOVSXBWZ128rmk, VPMOVSXDQZ128rmk,
      VPMOVSXWDZ128rmk, VPMOVSXWQZ128rmk, VPMOVZXBDZ128rmk, VPMOVZXBQZ128rmk, VPMOVZXBWZ128rmk,
      VPMOVZXDQZ128rmk, VPMOVZXWDZ128rmk, VPMOVZXWQZ128rmk), [ReadAfterScalar, ReadAfterScalar],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPMOVSXBDZ128rmkz, VPMOVSXBQZ128rmkz, VPMOVSXBWZ128rmkz, VPMOVSXDQZ128rmkz,
      VPMOVSXWDZ128rmkz, VPMOVSXWQZ128rmkz, VPMOVZXBDZ128rmkz, VPMOVZXBQZ128rmkz, VPMOVZXBWZ128rmkz,
      VPMOVZXDQZ128rmkz, VPMOVZXWDZ128rmkz, VPMOVZXWQZ128rmkz), [ReadAfterScalar],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle]>;
  def : Exactly<(instrs VPROLDZmbi, VPROLDZmi, VPROLQZmbi, VPROLQZmi, VPRORDZmbi, VPRORDZmi,
      VPRORQZmbi, VPRORQZmi), [],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VPSLLDZrm, VPSLLQZrm, VPSLLWZrm, VPSRADZrm, VPSRAQZrm, VPSRAWZrm, VPSRLDZrm,
      VPSRLQZrm, VPSRLWZrm), [ReadAfter128],
      8, [ZenFPTransfer, ZenLoad, ZenShuffle], [1, 1, 2]>;
  def : Exactly<(instrs VPTESTMBZ128rrk, VPTESTMDZ128rrk, VPTESTMQZ128rrk, VPTESTMWZ128rrk,
      VPTESTNMBZ128rrk, VPTESTNMDZ128rrk, VPTESTNMQZ128rrk, VPTESTNMWZ128rrk), [],
      3, [ZenFPMul], [3]>;
  def : Exactly<(instrs VPTESTMBZ256rr, VPTESTMBZ256rrk, VPTESTMDZ256rr, VPTESTMDZ256rrk,
      VPTESTMQZ256rr, VPTESTMQZ256rrk, VPTESTMWZ256rr, VPTESTMWZ256rrk, VPTESTNMBZ256rr,
      VPTESTNMBZ256rrk, VPTESTNMDZ256rr, VPTESTNMDZ256rrk, VPTESTNMQZ256rr, VPTESTNMQZ256rrk,
      VPTESTNMWZ256rr, VPTESTNMWZ256rrk), [],
      4, [ZenFPMul], [4]>;
  def : Exactly<(instrs VPTESTMBZrrk, VPTESTMDZrrk, VPTESTMQZrrk, VPTESTMWZrrk, VPTESTNMBZrrk,
      VPTESTNMDZrrk, VPTESTNMQZrrk, VPTESTNMWZrrk), [],
      5, [ZenFPMul], [5]>;
  def : Exactly<(instrs VRSQRT14PDZ128mbk, VRSQRT14PDZ128mk, VRSQRT14PSZ128mbk, VRSQRT14PSZ128mk),
      [ReadAfter128, ReadAfter128],
      11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZ128mbkz, VRSQRT14PDZ128mkz, VRSQRT14PSZ128mbkz,
      VRSQRT14PSZ128mkz), [ReadAfter128],
      11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZ128r, VRSQRT14PDZ128rk, VRSQRT14PDZ128rkz, VRSQRT14PDZ256r,
      VRSQRT14PDZ256rk, VRSQRT14PDZ256rkz, VRSQRT14PSZ128r, VRSQRT14PSZ128rk, VRSQRT14PSZ128rkz,
      VRSQRT14PSZ256r, VRSQRT14PSZ256rk, VRSQRT14PSZ256rkz), [],
      5, [ZenFPMul], [2]>;
  def : Exactly<(instrs VRSQRT14PDZ256mbk, VRSQRT14PDZ256mk, VRSQRT14PSZ256mbk, VRSQRT14PSZ256mk),
      [ReadAfter256, ReadAfter256],
      11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZ256mbkz, VRSQRT14PDZ256mkz, VRSQRT14PSZ256mbkz,
      VRSQRT14PSZ256mkz), [ReadAfter256],
      11, [ZenFP1, ZenFPTransfer, ZenLoad]>;
  def : Exactly<(instrs VRSQRT14PDZm, VRSQRT14PDZmb, VRSQRT14PSZm, VRSQRT14PSZmb), [],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VRSQRT14PDZmbk, VRSQRT14PDZmk, VRSQRT14PSZmbk, VRSQRT14PSZmk),
      [ReadAfter512, ReadAfter512],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs VRSQRT14PDZmbkz, VRSQRT14PDZmkz, VRSQRT14PSZmbkz, VRSQRT14PSZmkz),
      [ReadAfter512],
      12, [ZenFP1, ZenFPTransfer, ZenLoad], [2, 1, 1]>;
  def : Exactly<(instrs XCHG16rm, XCHG8rm), [],
      7, [ZenAGU, ZenALU, ZenLoad], [1, 2, 1], uops = 2>;
  def Zen4ExchangedPart : OwnCost<1, [], uops = 0>;
  def : Exactly<(instrs XCHG16rr, XCHG8rr), [Zen4ExchangedPart],
      1, [ZenALU], [2], uops = 2>;
  def Zen4Exchanged : OwnCost<0, [], uops = 0>;
  def : Exactly<(instrs XCHG32rr, XCHG64rr), [Zen4Exchanged],
      0, [], uops = 2>;
}
