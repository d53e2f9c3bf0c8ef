// Arm Neoverse N1: out of order, with eight pipelines.
//
// Figures: what llvm-mca 22 gives for `neoverse-n1`. It has none for the atomic instructions, which
// here cost what an exclusive store does.
// These are that model's figures, faults included.
// schedgen: allow-file(wider-form-cheaper)

def N1 : Cpu<"neoverse-n1"> {
  let IssueWidth = 3;
  let MicroOpBufferSize = 128;
  let LoopMicroOpBufferSize = 16;
  let LoadLatency = 4;
  let MispredictPenalty = 11;
}

// A cost that is written inside another record, where no `let` reaches it.
class N1Cost<int latency, list<ProcResourceKind> resources, list<int> busy = [], int uops = 1>
    : OwnCost<latency, resources, busy, uops> {
  let SchedModel = N1;
}

let SchedModel = N1 in {
  def N1Branch : ProcResource<1>;
  // Two integer pipelines do single-cycle work only. The third does everything.
  def N1Simple : ProcResource<2>;
  def N1Complex : ProcResource<1>;
  def N1Integer : ProcResGroup<[N1Simple, N1Complex]>;
  def N1Address : ProcResource<2>;
  def N1StoreData : ProcResource<2>;
  def N1Vector0 : ProcResource<1>;
  def N1Vector1 : ProcResource<1>;
  def N1Vector : ProcResGroup<[N1Vector0, N1Vector1]>;

  // ---- Costs that depend on the operands ----

  // A left shift by up to four places is free. Any other needs the complex pipeline.
  def N1LongShift : OwnCost<2, [N1Complex]>;
  def N1AddShifted : SchedWriteVariant<[SchedVar<IsShortLeftShift, [WriteALU]>,
                                        SchedVar<NoSchedPred, [N1LongShift]>]>;
  foreach write = [WriteAddShifted, WriteFlagsShifted] in
  def : SchedAlias<write, N1AddShifted>;

  def N1FunnelShift : OwnCost<3, [N1Complex, N1Integer], uops = 2>;
  def N1Extract : SchedWriteVariant<[SchedVar<IsRotation, [WriteALU]>,
                                     SchedVar<NoSchedPred, [N1FunnelShift]>]>;
  def : SchedAlias<WriteExtract, N1Extract>;

  // ---- Integers ----

  foreach write = [WriteBarrier, WriteHint, WriteSystem] in
  def : Cost<write, 1, []>;
  def : Cost<WriteBranch, 1, [N1Branch]>;
  def : Cost<WriteCall, 1, [N1Branch, N1Integer], uops = 2>;
  foreach write = [WriteALU, WriteAddress, WriteBitfield, WriteCompareIf, WriteConstant, WriteFlags,
                   WriteLogicShifted, WriteSelect] in
  def : Cost<write, 1, [N1Integer]>;
  foreach write = [WriteAddExtended, WriteBitfieldInsert, WriteChecksum, WriteFlagsExtended,
                   WriteMulW, WriteTestShifted] in
  def : Cost<write, 2, [N1Complex]>;
  def : Cost<WriteMulX, 4, [N1Complex], [3]>;
  def : Cost<WriteMulHigh, 5, [N1Complex], [3]>;
  def : Cost<WriteDivW, 12, [N1Complex], [5]>;
  def : Cost<WriteDivX, 20, [N1Complex], [5]>;

  // ---- Memory ----

  def : Cost<WriteNewBase, 1, [N1Integer]>;
  foreach write = [WriteStore, WriteStoreIndexed, WriteStoreOrdered, WriteStoreStepping,
                   WriteStoreUnscaled] in
  def : Cost<write, 1, [N1StoreData, N1Address], uops = 2>;
  foreach write = [WriteStorePairSteppingW, WriteStorePairSteppingX, WriteStorePairW,
                   WriteStorePairX] in
  def : Cost<write, 1, [N1StoreData, N1Address], [1, 2], uops = 3>;
  foreach write = [WriteStoreFP, WriteStoreFPIndexed, WriteStoreFPStepping, WriteStorePairS,
                   WriteStorePairSteppingS] in
  def : Cost<write, 2, [N1Address, N1Vector], uops = 2>;
  foreach write = [WriteStorePairD, WriteStorePairSteppingD, WriteStoreQ, WriteStoreQIndexed,
                   WriteStoreQStepping] in
  def : Cost<write, 2, [N1Address, N1Vector], [2, 2], uops = 4>;
  def : Cost<WriteStoreFPUnscaled, 2, [N1Integer, N1Address], uops = 2>;
  def : Cost<WriteStoreQUnscaled, 2, [N1Integer, N1Address], [2, 2], uops = 4>;
  foreach write = [WriteStorePairQ, WriteStorePairSteppingQ] in
  def : Cost<write, 3, [N1Address, N1Vector], [4, 2], uops = 6>;
  foreach write = [WriteLoadSecondQ, WriteLoadSecondW, WriteLoadSecondX] in
  def : Cost<write, 4, [], uops = 0>;
  foreach write = [WriteLoad, WriteLoadFirstW, WriteLoadIndexed, WriteLoadLiteral, WriteLoadOrdered,
                   WriteLoadStepping, WriteLoadUnscaled, WritePrefetch] in
  def : Cost<write, 4, [N1Address]>;
  foreach write = [WriteLoadFirstQ, WriteLoadFirstSteppingW, WriteLoadFirstSteppingX,
                   WriteLoadFirstX] in
  def : Cost<write, 4, [N1Address], [2], uops = 2>;
  foreach write = [WriteLoadSecondD, WriteLoadSecondS, WriteLoadSecondSW] in
  def : Cost<write, 5, [], uops = 0>;
  foreach write = [WriteLoadFPLiteral, WriteLoadFPStepping, WriteLoadFPUnscaled, WriteLoadQStepping,
                   WriteLoadQUnscaled] in
  def : Cost<write, 5, [N1Address]>;
  foreach write = [WriteLoadFirstSteppingD, WriteLoadFirstSteppingS] in
  def : Cost<write, 5, [N1Address], [2], uops = 2>;
  foreach write = [WriteLoadFP, WriteLoadFPIndexed, WriteLoadFirstSW, WriteLoadFirstSteppingSW,
                   WriteLoadQ] in
  def : Cost<write, 5, [N1Integer, N1Address], uops = 2>;
  foreach write = [WriteLoadFirstD, WriteLoadFirstS] in
  def : Cost<write, 5, [N1Integer, N1Address], [1, 2], uops = 3>;
  foreach write = [WriteAtomic, WriteStoreExclusive] in
  def : Cost<write, 5, [N1StoreData, N1Address], [1, 2], uops = 3>;
  def : Cost<WriteLoadQIndexed, 6, [N1Integer, N1Address], uops = 2>;
  def : Cost<WriteLoadFirstSteppingQ, 7, [N1Address], [2], uops = 2>;

  // ---- Floating point ----

  foreach write = [WriteFAdd, WriteFConstant, WriteFCopy, WriteFSelect] in
  def : Cost<write, 2, [N1Vector]>;
  def : Cost<WriteFCompare, 2, [N1Vector0]>;
  def : Cost<WriteMoveToGPR, 2, [N1Vector1]>;
  def : Cost<WriteMoveToFPR, 3, [N1Complex]>;
  foreach write = [WriteFMul, WriteFResize] in
  def : Cost<write, 3, [N1Vector]>;
  def : Cost<WriteFRound, 3, [N1Vector0]>;
  def : Cost<WriteFMulAdd, 4, [N1Vector]>;
  def : Cost<WriteFloatToInt, 4, [N1Vector0, N1Vector1], uops = 2>;
  def : Cost<WriteIntToFloat, 6, [N1Complex, N1Vector0], uops = 2>;
  foreach write = [WriteFDivS, WriteFSqrtS] in
  def : Cost<write, 10, [N1Vector0], [7]>;
  def : Cost<WriteFDivD, 15, [N1Vector0], [7]>;
  def : Cost<WriteFSqrtD, 17, [N1Vector0], [7]>;

  // ---- NEON ----

  foreach write = [WriteLaneCopy, WriteVecAbsD, WriteVecAbsLong, WriteVecAbsQ, WriteVecAddD,
                   WriteVecAddLong, WriteVecAddQ, WriteVecCompareD, WriteVecCompareQ,
                   WriteVecConstantD, WriteVecConstantQ, WriteVecCountD, WriteVecCountQ,
                   WriteVecDotD, WriteVecDotQ, WriteVecFAddD, WriteVecFAddQ, WriteVecFCompareD,
                   WriteVecFCompareQ, WriteVecFConvert1D, WriteVecFConvert1S, WriteVecFEstimateQ,
                   WriteVecFMinMaxD, WriteVecFMinMaxQ, WriteVecFPairwiseD, WriteVecFPairwiseQ,
                   WriteVecHalveD, WriteVecHalveQ, WriteVecLogicD, WriteVecLogicQ, WriteVecMinMaxD,
                   WriteVecMinMaxQ, WriteVecMulAddD, WriteVecMulAddQ, WriteVecMulD, WriteVecMulQ,
                   WriteVecNarrow, WriteVecNarrowHigh, WriteVecPairwiseD, WriteVecPairwiseQ,
                   WriteVecPermuteD, WriteVecPermuteQ, WriteVecSaturateD, WriteVecSaturateQ,
                   WriteVecSelectD, WriteVecSelectQ, WriteVecSplatLaneD, WriteVecSplatLaneQ,
                   WriteVecTable1, WriteVecTable2, WriteVecTableKeep1, WriteVecTestD,
                   WriteVecTestQ] in
  def : Cost<write, 2, [N1Vector]>;
  foreach write = [WriteVecCipher, WriteVecPolynomial] in
  def : Cost<write, 2, [N1Vector0]>;
  foreach write = [WriteLaneExtract, WriteVecNarrowShift, WriteVecShiftD, WriteVecShiftInsertD,
                   WriteVecShiftInsertQ, WriteVecShiftLong, WriteVecShiftQ] in
  def : Cost<write, 2, [N1Vector1]>;
  foreach write = [WriteVecSplatD, WriteVecSplatQ] in
  def : Cost<write, 3, [N1Complex]>;
  foreach write = [WriteVecFMulD, WriteVecFMulQ] in
  def : Cost<write, 3, [N1Vector]>;
  foreach write = [WriteVecFConvert2D, WriteVecFConvert2S, WriteVecFEstimateD, WriteVecFResize,
                   WriteVecFRound2D, WriteVecFRound2S] in
  def : Cost<write, 3, [N1Vector0]>;
  def : Cost<WriteVecReduce4, 3, [N1Vector1]>;
  foreach write = [WriteVecFMulAddD, WriteVecFMulAddQ, WriteVecFStepD, WriteVecFStepQ] in
  def : Cost<write, 4, [N1Vector]>;
  def : Cost<WriteVecTable4, 4, [N1Vector], [3], uops = 3>;
  foreach write = [WriteVecTable3, WriteVecTableKeep2] in
  def : Cost<write, 4, [N1Vector], [4], uops = 4>;
  foreach write = [WriteVecMulAddLong, WriteVecMulHighD, WriteVecMulLong] in
  def : Cost<write, 4, [N1Vector0]>;
  foreach write = [WriteVecFConvert4S, WriteVecFRound4S] in
  def : Cost<write, 4, [N1Vector0], [2], uops = 2>;
  foreach write = [WriteVecAccumulateD, WriteVecAccumulateLong, WriteVecAccumulateQ,
                   WriteVecNarrowSaturate, WriteVecShiftAccumulateD, WriteVecShiftAccumulateQ,
                   WriteVecShiftRoundD, WriteVecShiftRoundQ, WriteVecShiftSaturateD,
                   WriteVecShiftSaturateQ] in
  def : Cost<write, 4, [N1Vector1]>;
  def : Cost<WriteLaneInsert, 5, [N1Complex, N1Vector], uops = 2>;
  def : Cost<WriteVecFReduce, 5, [N1Vector]>;
  def : Cost<WriteVecReduce8, 5, [N1Vector, N1Vector1], uops = 2>;
  def : Cost<WriteVecMulHighQ, 5, [N1Vector0], [2], uops = 2>;
  def : Cost<WriteVecTableKeep3, 6, [N1Vector], [3], uops = 3>;
  def : Cost<WriteVecTableKeep4, 6, [N1Vector], [5], uops = 5>;
  def : Cost<WriteVecReduce16, 6, [N1Vector1], [2], uops = 2>;
  foreach write = [WriteVecFDiv2S, WriteVecFDiv4S, WriteVecFSqrt2S, WriteVecFSqrt4S] in
  def : Cost<write, 10, [N1Vector0], [7]>;
  def : Cost<WriteVecFDiv2D, 15, [N1Vector0], [7]>;
  def : Cost<WriteVecFSqrt2D, 17, [N1Vector0], [7]>;

  // ---- NEON loads and stores ----

  foreach write = [WriteVecStore1D, WriteVecStore1Q] in
  def : Cost<write, 2, [N1Address, N1Vector], uops = 2>;
  def : Cost<WriteVecStore2D, 2, [N1Address, N1Vector], [1, 2], uops = 3>;
  foreach write = [WriteVecStore2Q, WriteVecStore4D] in
  def : Cost<write, 2, [N1Address, N1Vector], [2, 2], uops = 4>;
  def : Cost<WriteVecStore3D, 3, [N1Address, N1Vector], [2, 3], uops = 5>;
  foreach write = [WriteVecStoreLane1, WriteVecStoreLane2, WriteVecStoreStructs2D] in
  def : Cost<write, 4, [N1Address, N1Vector], uops = 2>;
  foreach write = [WriteVecStore3Q, WriteVecStoreLane3] in
  def : Cost<write, 4, [N1Address, N1Vector], [3, 3], uops = 6>;
  foreach write = [WriteVecLoad1D, WriteVecLoad1Q] in
  def : Cost<write, 5, [N1Address]>;
  foreach write = [WriteVecLoad2D, WriteVecLoad2Q] in
  def : Cost<write, 5, [N1Address], [2], uops = 2>;
  foreach write = [WriteVecStoreStructs2Q, WriteVecStoreStructs3D] in
  def : Cost<write, 5, [N1Address, N1Vector], [2, 2], uops = 4>;
  def : Cost<WriteVecStoreLane4, 5, [N1Address, N1Vector], [3, 3], uops = 6>;
  def : Cost<WriteVecStore4Q, 5, [N1Address, N1Vector], [4, 4], uops = 8>;
  foreach write = [WriteVecLoad3D, WriteVecLoad3Q] in
  def : Cost<write, 6, [N1Address], [3], uops = 3>;
  def : Cost<WriteVecStoreStructs3Q, 6, [N1Address, N1Vector], [3, 3], uops = 6>;
  foreach write = [WriteVecLoad4D, WriteVecLoad4Q] in
  def : Cost<write, 6, [N1Address], [4], uops = 4>;
  foreach write = [WriteVecLoadAll1D, WriteVecLoadAll1Q, WriteVecLoadLane1] in
  def : Cost<write, 7, [N1Address, N1Vector], uops = 2>;
  foreach write = [WriteVecLoadAll2D, WriteVecLoadAll2Q, WriteVecLoadLane2, WriteVecLoadStructs2D,
                   WriteVecLoadStructs2Q] in
  def : Cost<write, 7, [N1Address, N1Vector], [2, 2], uops = 4>;
  foreach write = [WriteVecLoadAll3D, WriteVecLoadAll3Q, WriteVecLoadLane3] in
  def : Cost<write, 7, [N1Address, N1Vector], [2, 3], uops = 5>;
  def : Cost<WriteVecStoreStructs4D, 7, [N1Address, N1Vector], [3, 3], uops = 6>;
  foreach write = [WriteVecLoadStructs3D, WriteVecLoadStructs3Q] in
  def : Cost<write, 8, [N1Address, N1Vector], [3, 3], uops = 6>;
  def : Cost<WriteVecLoadStructs4D, 8, [N1Address, N1Vector], [3, 4], uops = 7>;
  foreach write = [WriteVecLoadAll4D, WriteVecLoadAll4Q, WriteVecLoadLane4] in
  def : Cost<write, 8, [N1Address, N1Vector], [4, 4], uops = 8>;
  def : Cost<WriteVecStoreStructs4Q, 9, [N1Address, N1Vector], [6, 6], uops = 12>;
  def : Cost<WriteVecLoadStructs4Q, 10, [N1Address, N1Vector], [4, 4], uops = 8>;

  // ---- Opcodes that differ from others of their kind ----

  def : InstRW<[N1Cost<1, [N1StoreData, N1Address], uops = 2>], (instregex "STPWi$")>;
  def : InstRW<[N1Cost<2, [N1Vector]>], (instregex "SQSHRUN(v2i32_shift|v4i16_shift|v8i8_shift)$",
               "(SHL|SRSHR|SSHR|URSHR|USHR)d$")>;
  def : InstRW<[N1Cost<2, [N1Vector]>, ReadAccumulator], (instregex "(SSRA|USRA)d$")>;
  def : InstRW<[N1Cost<2, [N1Vector]>, ReadDefault],
               (instregex "SQSHRUN(v16i8_shift|v4i32_shift|v8i16_shift)$", "(SLI|SRI)d$")>;
  def : InstRW<[N1Cost<3, [N1Complex]>], (instregex "FMOVXDHighr$")>;
  def : InstRW<[N1Cost<3, [N1Vector]>],
               (instregex "FCVTZ[SU]S[WX][SD]ri$")>;
  def : InstRW<[N1Cost<3, [N1Vector0]>], (instregex "PMULLv8i8$")>;
  def : InstRW<[N1Cost<4, [N1Address, N1Vector], [3, 3], uops = 6>], (instregex "ST4i64$")>;
  def : InstRW<[WriteNewBase, N1Cost<4, [N1Address, N1Vector], [3, 3], uops = 6>],
               (instregex "ST4i64_POST$")>;
  def : InstRW<[N1Cost<4, [N1Vector0]>], (instregex "MUL(v2i32|v4i16)$")>;
  def : InstRW<[N1Cost<4, [N1Vector0]>, ReadAccumulator], (instregex "(MLA|MLS)(v2i32|v4i16)$")>;
  def : InstRW<[N1Cost<4, [N1Vector0], [2], uops = 2>], (instregex "(FCVTL|FCVTN)v4i16$",
               "FCVTLv8i16$", "(FRECPE|FRSQRTE)v4f32$", "PMULLv16i8$")>;
  def : InstRW<[N1Cost<4, [N1Vector0], [2], uops = 2>, ReadDefault], (instregex "FCVTNv8i16$")>;
  def : InstRW<[N1Cost<5, [N1Address, N1Vector], [3, 3], uops = 6>], (instregex "ST3i64$")>;
  def : InstRW<[WriteNewBase, N1Cost<5, [N1Address, N1Vector], [3, 3], uops = 6>],
               (instregex "ST3i64_POST$")>;
  def : InstRW<[N1Cost<5, [N1Vector0], [2], uops = 2>], (instregex "MUL(v4i32|v8i16)$")>;
  def : InstRW<[N1Cost<5, [N1Vector0], [2], uops = 2>, ReadAccumulator],
               (instregex "(MLA|MLS)(v4i32|v8i16)$")>;
  def : InstRW<[N1Cost<6, [N1Address, N1Vector], [4, 4], uops = 8>], (instregex "ST4Fourv2d$")>;
  def : InstRW<[WriteNewBase, N1Cost<6, [N1Address, N1Vector], [4, 4], uops = 8>],
               (instregex "ST4Fourv2d_POST$")>;
  def : InstRW<[N1Cost<6, [N1Integer, N1Address], uops = 2>, ReadIndexed],
               (instregex "(LDRHroW|LDRHroX)$")>;
  def : InstRW<[N1Cost<7, [N1Integer, N1Address, N1Vector], uops = 3>, ReadIndexed, ReadIndexed],
               (instregex "(STRHroW|STRHroX)$")>;
  def : InstRW<[N1Cost<7, [N1Integer, N1Address], [1, 2], uops = 3>, WriteLoadSecondQ],
               (instregex "LDPQi$")>;

  def : ExpectThroughput<"1/3", (instrs ADDXri, CSELXr)>;
  def : ExpectLatency<4, (instrs LDRXui, MADDXrrr, FMADDDrrr)>;
}
