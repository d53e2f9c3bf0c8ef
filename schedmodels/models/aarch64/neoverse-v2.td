// Arm Neoverse V2: out of order, with seventeen pipelines. Its SVE is not modelled.
//
// Figures: what llvm-mca 22 gives for `neoverse-v2`. It has none for the atomic instructions, which
// here cost what an exclusive store does.
// These are that model's figures, faults included.
// schedgen: allow-file(wider-form-cheaper)

def V2 : Cpu<"neoverse-v2"> {
  let IssueWidth = 6;
  let MicroOpBufferSize = 320;
  let LoopMicroOpBufferSize = 16;
  let LoadLatency = 4;
  let MispredictPenalty = 10;
}

// A cost that is written inside another record, where no `let` reaches it.
class V2Cost<int latency, list<ProcResourceKind> resources, list<int> busy = [], int uops = 1>
    : OwnCost<latency, resources, busy, uops> {
  let SchedModel = V2;
}

class V2IsZeroRegister<int operand>
    : CheckAny<[CheckRegOperand<operand, WZR>, CheckRegOperand<operand, XZR>]>;

// `cheap` if the check holds, and otherwise `usual`.
class V2Choice<MCInstPredicate check, SchedWrite cheap, SchedWrite usual>
    : SchedWriteVariant<[SchedVar<MCSchedPredicate<check>, [cheap]>,
                         SchedVar<NoSchedPred, [usual]>]> {
  let SchedModel = V2;
}

let SchedModel = V2 in {
  def V2Branch : ProcResource<2>;
  // Four integer pipelines do single-cycle work only, and two of them write the link register.
  def V2Linking : ProcResource<2>;
  def V2Simple : ProcResource<2>;
  def V2Complex0 : ProcResource<1>;
  def V2Complex1 : ProcResource<1>;
  def V2Complex : ProcResGroup<[V2Complex0, V2Complex1]>;
  def V2Integer : ProcResGroup<[V2Linking, V2Simple, V2Complex0, V2Complex1]>;
  // Four pipelines can set the flags, but only three in one cycle.
  def V2Flagging : ProcResGroup<[V2Linking, V2Complex0, V2Complex1]>;
  def V2Flags : ProcResource<3>;
  // Two of the three load pipelines also find the addresses of stores.
  def V2Address : ProcResource<2>;
  def V2LoadOnly : ProcResource<1>;
  def V2Load : ProcResGroup<[V2Address, V2LoadOnly]>;
  def V2StoreData : ProcResource<2>;
  foreach n = 0...3 in
  def V2Vector # n : ProcResource<1>;
  def V2Vector : ProcResGroup<[V2Vector0, V2Vector1, V2Vector2, V2Vector3]>;
  def V2Vector01 : ProcResGroup<[V2Vector0, V2Vector1]>;
  def V2Vector02 : ProcResGroup<[V2Vector0, V2Vector2]>;
  def V2Vector13 : ProcResGroup<[V2Vector1, V2Vector3]>;
  def V2Vector23 : ProcResGroup<[V2Vector2, V2Vector3]>;

  // ---- Costs that depend on the operands ----

  // A left shift by up to four places is free in arithmetic. In a test, any shift costs.
  defvar IsShort = CheckImmOperandLT<3, 5>;
  def V2LongFlags : OwnCost<2, [V2Complex, V2Flags]>;
  def : SchedAlias<WriteAddShifted, V2Choice<IsShort, WriteALU, WriteAddExtended>>;
  def : SchedAlias<WriteFlagsShifted, V2Choice<IsShort, WriteFlags, V2LongFlags>>;
  def : SchedAlias<WriteTestShifted, V2Choice<CheckZeroOperand<3>, WriteFlags, V2LongFlags>>;

  def V2FunnelShift : OwnCost<3, [V2Complex, V2Integer], uops = 2>;
  def : SchedAlias<WriteExtract, V2Choice<CheckSameRegOperand<1, 2>, WriteALU, V2FunnelShift>>;

  // Only one of the two multipliers can add.
  def V2Multiply : OwnCost<2, [V2Complex]>;
  def V2MultiplyAdd : OwnCost<2, [V2Complex0]>;
  foreach write = [WriteMulW, WriteMulX] in
  def : SchedAlias<write, V2Choice<V2IsZeroRegister<3>, V2Multiply, V2MultiplyAdd>>;

  // Renaming alone copies a general register, and makes a zero.
  def V2Renamed : OwnCost<0, []>;
  def V2MoveToFPR : OwnCost<3, [V2Complex0]>;
  def : InstRW<[V2Choice<CheckAll<[V2IsZeroRegister<1>, CheckZeroOperand<3>]>, V2Renamed,
                         WriteALU>],
               (instrs ORRWrs, ORRXrs)>;
  def : InstRW<[V2Choice<CheckAll<[CheckIsImmOperand<1>, CheckZeroOperand<1>, CheckZeroOperand<2>]>,
                         V2Renamed, WriteALU>],
               (instrs MOVZWi, MOVZXi)>;
  def : InstRW<[V2Choice<CheckZeroOperand<1>, V2Renamed, WriteVecConstantD>],
               (instrs MOVID, MOVIv2d_ns)>;
  def : SchedAlias<WriteMoveToFPR, V2Choice<V2IsZeroRegister<1>, V2Renamed, V2MoveToFPR>>;

  // For a vector register, scaling an index by 2 or 16 takes an integer pipeline.
  def V2ScaledLoad : OwnCost<7, [V2Integer, V2Load], uops = 2>;
  def V2ScaledStore : OwnCost<2, [V2Integer, V2Address, V2Vector01], uops = 3>;
  def V2IndexedLoad : V2Choice<CheckZeroOperand<4>, WriteLoadFP, V2ScaledLoad>;
  def V2IndexedStore : V2Choice<CheckZeroOperand<4>, WriteStoreFP, V2ScaledStore>;
  def : SchedAlias<WriteLoadQIndexed, V2IndexedLoad>;
  def : SchedAlias<WriteStoreQIndexed, V2IndexedStore>;
  def : InstRW<[V2IndexedLoad], (instrs LDRHroW, LDRHroX)>;
  def : InstRW<[V2IndexedStore], (instrs STRHroW, STRHroX)>;

  // ---- Forwarding: a sum reaches the next of its kind early ----

  def : ReadAdvance<ReadAddend, 1, [V2MultiplyAdd]>;
  def : ReadAdvance<ReadFAddend, 2, [WriteFMulAdd, WriteVecFMulAddD, WriteVecFMulAddQ]>;
  def : ReadAdvance<ReadAccumulator, 3,
                    [WriteVecMulAddD, WriteVecMulAddQ, WriteVecMulAddLong, WriteVecAccumulateD,
                     WriteVecAccumulateQ, WriteVecAccumulateLong, WriteVecShiftAccumulateD,
                     WriteVecShiftAccumulateQ]>;
  def V2ReadDotSum : SchedReadAdvance<2, [WriteVecDotD, WriteVecDotQ]>;
  def : InstRW<[WriteVecDotD, V2ReadDotSum], (instrs SDOTv8i8, UDOTv8i8)>;
  def : InstRW<[WriteVecDotQ, V2ReadDotSum], (instrs SDOTv16i8, UDOTv16i8)>;

  // ---- Integers ----

  foreach write = [WriteBarrier, WriteHint, WriteSystem] in
  def : Cost<write, 1, []>;
  def : Cost<WriteBranch, 1, [V2Branch]>;
  def : Cost<WriteCall, 1, [V2Branch, V2Linking], uops = 2>;
  def : Cost<WriteAddress, 1, [V2Flagging]>;
  foreach write = [WriteCompareIf, WriteFlags] in
  def : Cost<write, 1, [V2Flagging, V2Flags]>;
  foreach write = [WriteALU, WriteBitfield, WriteConstant, WriteLogicShifted, WriteSelect] in
  def : Cost<write, 1, [V2Integer]>;
  foreach write = [WriteAddExtended, WriteBitfieldInsert, WriteFlagsExtended] in
  def : Cost<write, 2, [V2Complex]>;
  def : Cost<WriteChecksum, 2, [V2Complex0]>;
  def : Cost<WriteMulHigh, 3, [V2Complex]>;
  def : Cost<WriteDivW, 12, [V2Complex0], [12]>;
  def : Cost<WriteDivX, 20, [V2Complex0], [20]>;

  // ---- Memory ----

  def : Cost<WriteNewBase, 1, [V2Integer]>;
  foreach write = [WriteStore, WriteStoreIndexed, WriteStoreOrdered, WriteStorePairSteppingW,
                   WriteStorePairSteppingX, WriteStorePairW, WriteStorePairX, WriteStoreStepping,
                   WriteStoreUnscaled] in
  def : Cost<write, 1, [V2StoreData, V2Address], uops = 2>;
  foreach write = [WriteStoreFP, WriteStoreFPIndexed, WriteStoreFPUnscaled, WriteStorePairD,
                   WriteStorePairS, WriteStoreQ, WriteStoreQUnscaled] in
  def : Cost<write, 2, [V2Address, V2Vector01], uops = 2>;
  foreach write = [WriteStorePairQ, WriteStorePairSteppingQ] in
  def : Cost<write, 2, [V2Address, V2Vector01], [1, 2], uops = 3>;
  foreach write = [WriteStoreFPStepping, WriteStorePairSteppingD, WriteStorePairSteppingS,
                   WriteStoreQStepping] in
  def : Cost<write, 2, [V2Integer, V2Address, V2Vector01], uops = 3>;
  foreach write = [WriteLoadSecondW, WriteLoadSecondX] in
  def : Cost<write, 4, [], uops = 0>;
  foreach write = [WriteLoad, WriteLoadIndexed, WriteLoadOrdered, WriteLoadStepping,
                   WriteLoadUnscaled, WritePrefetch] in
  def : Cost<write, 4, [V2Load]>;
  foreach write = [WriteLoadFirstSteppingW, WriteLoadFirstSteppingX, WriteLoadFirstW,
                   WriteLoadFirstX] in
  def : Cost<write, 4, [V2Load], uops = 2>;
  def : Cost<WriteLoadSecondSW, 5, [], uops = 0>;
  def : Cost<WriteLoadLiteral, 5, [V2Flagging, V2Load], uops = 2>;
  foreach write = [WriteLoadFirstSW, WriteLoadFirstSteppingSW] in
  def : Cost<write, 5, [V2Integer, V2Load], [1, 3], uops = 5>;
  foreach write = [WriteAtomic, WriteStoreExclusive] in
  def : Cost<write, 5, [V2StoreData, V2Load, V2Address], uops = 3>;
  foreach write = [WriteLoadSecondD, WriteLoadSecondQ, WriteLoadSecondS] in
  def : Cost<write, 6, [], uops = 0>;
  foreach write = [WriteLoadFPStepping, WriteLoadQStepping] in
  def : Cost<write, 6, [V2Integer, V2Load], uops = 2>;
  foreach write = [WriteLoadFirstSteppingD, WriteLoadFirstSteppingS] in
  def : Cost<write, 6, [V2Integer, V2Load], uops = 3>;
  def : Cost<WriteLoadFirstSteppingQ, 6, [V2Integer, V2Load], [2, 2], uops = 5>;
  foreach write = [WriteLoadFP, WriteLoadFPIndexed, WriteLoadFPUnscaled, WriteLoadQ,
                   WriteLoadQUnscaled] in
  def : Cost<write, 6, [V2Load]>;
  foreach write = [WriteLoadFirstD, WriteLoadFirstS] in
  def : Cost<write, 6, [V2Load], uops = 2>;
  def : Cost<WriteLoadFirstQ, 6, [V2Load], [2], uops = 3>;
  def : Cost<WriteLoadFPLiteral, 7, [V2Flagging, V2Load], uops = 2>;

  // ---- Floating point ----

  foreach write = [WriteFAdd, WriteFConstant, WriteFCopy, WriteFSelect] in
  def : Cost<write, 2, [V2Vector]>;
  def : Cost<WriteFCompare, 2, [V2Vector0]>;
  def : Cost<WriteMoveToGPR, 2, [V2Vector01], [2], uops = 2>;
  def : Cost<WriteIntToFloat, 3, [V2Complex0]>;
  def : Cost<WriteFMul, 3, [V2Vector]>;
  def : Cost<WriteFloatToInt, 3, [V2Vector01], [2]>;
  foreach write = [WriteFResize, WriteFRound] in
  def : Cost<write, 3, [V2Vector02]>;
  def : Cost<WriteFMulAdd, 4, [V2Vector]>;
  def : Cost<WriteFSqrtS, 9, [V2Vector02], [2]>;
  def : Cost<WriteFDivS, 10, [V2Vector02], [2]>;
  def : Cost<WriteFDivD, 15, [V2Vector02], [8]>;
  def : Cost<WriteFSqrtD, 16, [V2Vector02], [8]>;

  // ---- NEON ----

  foreach write = [WriteLaneCopy, WriteVecAbsD, WriteVecAbsLong, WriteVecAbsQ, WriteVecAddD,
                   WriteVecAddLong, WriteVecAddQ, WriteVecCipher, WriteVecCompareD,
                   WriteVecCompareQ, WriteVecConstantD, WriteVecConstantQ, WriteVecCountD,
                   WriteVecCountQ, WriteVecFAddD, WriteVecFAddQ, WriteVecFCompareD,
                   WriteVecFCompareQ, WriteVecFEstimateQ, WriteVecFMinMaxD, WriteVecFMinMaxQ,
                   WriteVecFPairwiseD, WriteVecFPairwiseQ, WriteVecHalveD, WriteVecHalveQ,
                   WriteVecLogicD, WriteVecLogicQ, WriteVecMinMaxD, WriteVecMinMaxQ, WriteVecNarrow,
                   WriteVecNarrowHigh, WriteVecPairwiseD, WriteVecPairwiseQ, WriteVecPermuteD,
                   WriteVecPermuteQ, WriteVecSaturateD, WriteVecSaturateQ, WriteVecSelectD,
                   WriteVecSelectQ, WriteVecSplatLaneD, WriteVecSplatLaneQ, WriteVecTableKeep1,
                   WriteVecTestD, WriteVecTestQ] in
  def : Cost<write, 2, [V2Vector]>;
  foreach write = [WriteVecTable1, WriteVecTable2] in
  def : Cost<write, 2, [V2Vector01]>;
  def : Cost<WriteLaneExtract, 2, [V2Vector01], [2], uops = 2>;
  foreach write = [WriteVecNarrowShift, WriteVecShiftD, WriteVecShiftInsertD, WriteVecShiftInsertQ,
                   WriteVecShiftLong, WriteVecShiftQ] in
  def : Cost<write, 2, [V2Vector13]>;
  foreach write = [WriteVecSplatD, WriteVecSplatQ] in
  def : Cost<write, 3, [V2Complex0]>;
  foreach write = [WriteVecDotD, WriteVecDotQ, WriteVecFMulD, WriteVecFMulQ] in
  def : Cost<write, 3, [V2Vector]>;
  foreach write = [WriteVecFConvert1D, WriteVecFConvert2D, WriteVecFConvert2S, WriteVecFEstimateD,
                   WriteVecFResize, WriteVecFRound2D, WriteVecFRound2S, WriteVecMulLong] in
  def : Cost<write, 3, [V2Vector02]>;
  def : Cost<WriteVecReduce4, 3, [V2Vector13]>;
  def : Cost<WriteVecPolynomial, 3, [V2Vector23]>;
  foreach write = [WriteVecFMulAddD, WriteVecFMulAddQ, WriteVecFStepD, WriteVecFStepQ] in
  def : Cost<write, 4, [V2Vector]>;
  foreach write = [WriteVecFReduce, WriteVecTableKeep2] in
  def : Cost<write, 4, [V2Vector], [2], uops = 2>;
  def : Cost<WriteVecTable3, 4, [V2Vector01], [2], uops = 2>;
  def : Cost<WriteVecTable4, 4, [V2Vector01], [3], uops = 3>;
  foreach write = [WriteVecMulAddD, WriteVecMulAddLong, WriteVecMulAddQ, WriteVecMulD,
                   WriteVecMulHighD, WriteVecMulHighQ, WriteVecMulQ] in
  def : Cost<write, 4, [V2Vector02]>;
  foreach write = [WriteVecFConvert1S, WriteVecFConvert4S, WriteVecFRound4S] in
  def : Cost<write, 4, [V2Vector02], [2], uops = 2>;
  foreach write = [WriteVecAccumulateD, WriteVecAccumulateLong, WriteVecAccumulateQ,
                   WriteVecNarrowSaturate, WriteVecShiftAccumulateD, WriteVecShiftAccumulateQ,
                   WriteVecShiftRoundD, WriteVecShiftRoundQ, WriteVecShiftSaturateD,
                   WriteVecShiftSaturateQ] in
  def : Cost<write, 4, [V2Vector13]>;
  def : Cost<WriteLaneInsert, 5, [V2Complex0, V2Vector], uops = 2>;
  def : Cost<WriteVecReduce8, 5, [V2Vector, V2Vector13], uops = 2>;
  def : Cost<WriteVecTableKeep3, 6, [V2Vector], [3], uops = 3>;
  def : Cost<WriteVecTableKeep4, 6, [V2Vector], [5], uops = 5>;
  def : Cost<WriteVecReduce16, 6, [V2Vector13], [2], uops = 2>;
  foreach write = [WriteVecFDiv2S, WriteVecFSqrt2S] in
  def : Cost<write, 10, [V2Vector02], [5]>;
  def : Cost<WriteVecFSqrt4S, 10, [V2Vector02], [9]>;
  def : Cost<WriteVecFDiv4S, 10, [V2Vector02], [10]>;
  def : Cost<WriteVecFDiv2D, 15, [V2Vector02], [14]>;
  def : Cost<WriteVecFSqrt2D, 16, [V2Vector02], [15]>;

  // ---- NEON loads and stores ----

  foreach write = [WriteVecStore1D, WriteVecStore1Q, WriteVecStore2D] in
  def : Cost<write, 2, [V2Address, V2Vector01], uops = 2>;
  foreach write = [WriteVecStore2Q, WriteVecStore3D, WriteVecStore4D] in
  def : Cost<write, 2, [V2Address, V2Vector01], [2, 2], uops = 4>;
  def : Cost<WriteVecStore3Q, 2, [V2Address, V2Vector01], [3, 3], uops = 6>;
  def : Cost<WriteVecStore4Q, 2, [V2Address, V2Vector01], [4, 4], uops = 8>;
  foreach write = [WriteVecStoreLane1, WriteVecStoreLane2, WriteVecStoreStructs2D] in
  def : Cost<write, 4, [V2Address, V2Vector01], [1, 2], uops = 3>;
  def : Cost<WriteVecStoreStructs2Q, 4, [V2Address, V2Vector01], [2, 4], uops = 6>;
  foreach write = [WriteVecStoreLane3, WriteVecStoreStructs3D] in
  def : Cost<write, 5, [V2Address, V2Vector01], [2, 4], uops = 6>;
  def : Cost<WriteVecStoreLane4, 6, [V2Address, V2Vector01], [1, 3], uops = 4>;
  def : Cost<WriteVecStoreStructs4D, 6, [V2Address, V2Vector01], [2, 6], uops = 8>;
  def : Cost<WriteVecStoreStructs3Q, 6, [V2Address, V2Vector01], [3, 6], uops = 9>;
  foreach write = [WriteVecLoad1D, WriteVecLoad1Q] in
  def : Cost<write, 6, [V2Load]>;
  foreach write = [WriteVecLoad2D, WriteVecLoad2Q] in
  def : Cost<write, 6, [V2Load], [2], uops = 2>;
  foreach write = [WriteVecLoad3D, WriteVecLoad3Q] in
  def : Cost<write, 6, [V2Load], [3], uops = 3>;
  def : Cost<WriteVecStoreStructs4Q, 7, [V2Address, V2Vector01], [4, 12], uops = 16>;
  foreach write = [WriteVecLoad4D, WriteVecLoad4Q] in
  def : Cost<write, 7, [V2Load], [4], uops = 4>;
  foreach write = [WriteVecLoadAll1D, WriteVecLoadAll1Q, WriteVecLoadLane1] in
  def : Cost<write, 8, [V2Load, V2Vector], uops = 2>;
  foreach write = [WriteVecLoadAll2D, WriteVecLoadAll2Q, WriteVecLoadLane2,
                   WriteVecLoadStructs2D] in
  def : Cost<write, 8, [V2Load, V2Vector], [1, 2], uops = 3>;
  def : Cost<WriteVecLoadStructs2Q, 8, [V2Load, V2Vector], [2, 2], uops = 4>;
  foreach write = [WriteVecLoadAll3D, WriteVecLoadLane3, WriteVecLoadStructs3D] in
  def : Cost<write, 8, [V2Load, V2Vector], [2, 3], uops = 5>;
  foreach write = [WriteVecLoadAll3Q, WriteVecLoadStructs3Q] in
  def : Cost<write, 8, [V2Load, V2Vector], [3, 3], uops = 6>;
  foreach write = [WriteVecLoadAll4D, WriteVecLoadLane4, WriteVecLoadStructs4D] in
  def : Cost<write, 8, [V2Load, V2Vector], [3, 4], uops = 7>;
  def : Cost<WriteVecLoadAll4Q, 8, [V2Load, V2Vector], [4, 4], uops = 8>;
  def : Cost<WriteVecLoadStructs4Q, 9, [V2Load, V2Vector], [6, 4], uops = 10>;

  // ---- Opcodes that differ from others of their kind ----

  def : InstRW<[WriteNewBase, V2Cost<2, [V2Integer, V2Address, V2Vector01], [1, 1, 2], uops = 4>],
               (instregex "STPQpre$")>;
  def : InstRW<[V2Cost<2, [V2Vector]>], (instregex "PMULL(v1i64|v2i64)$")>;
  def : InstRW<[V2Cost<4, [V2Address, V2Vector01], [2, 4], uops = 6>], (instregex "ST4i64$")>;
  def : InstRW<[WriteNewBase, V2Cost<4, [V2Address, V2Vector01], [2, 4], uops = 6>],
               (instregex "ST4i64_POST$")>;
  def : InstRW<[V2Cost<4, [V2Vector02], [2], uops = 2>], (instregex "(FCVTL|FCVTN)v4i16$",
               "FCVTLv8i16$", "(FRECPE|FRSQRTE)v4f32$")>;
  def : InstRW<[V2Cost<4, [V2Vector02], [2], uops = 2>, ReadDefault], (instregex "FCVTNv8i16$")>;
  def : InstRW<[V2Cost<5, [V2Address, V2Vector01], [4, 8], uops = 12>], (instregex "ST4Fourv2d$")>;
  def : InstRW<[WriteNewBase, V2Cost<5, [V2Address, V2Vector01], [4, 8], uops = 12>],
               (instregex "ST4Fourv2d_POST$")>;

  def : ExpectThroughput<"1/6", (instrs ADDXri, CSELXr)>;
  def : ExpectLatency<4, (instrs LDRXui, FMADDDrrr)>;
}
