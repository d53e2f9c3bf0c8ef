// Arm Cortex-A55: two instructions per cycle, in order.
//
// Figures: what llvm-mca 22 gives for `cortex-a55`. It has none for the atomic instructions, which
// here cost what an exclusive store does.
// These are that model's figures, faults included.
// schedgen: allow-file(wider-form-cheaper)

def A55 : Cpu<"cortex-a55"> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 0;
  let LoadLatency = 4;
  let MispredictPenalty = 8;
  let PostRAScheduler = true;
}

// A cost that is written inside another record, where no `let` reaches it.
class A55Cost<int latency, list<ProcResourceKind> resources, list<int> busy = [], int uops = 1>
    : OwnCost<latency, resources, busy, uops> {
  let SchedModel = A55;
}

// The results that the integer pipelines forward among themselves.
defvar A55Forwarded = [WriteALU, WriteFlags, WriteAddShifted, WriteFlagsShifted, WriteAddExtended,
                       WriteFlagsExtended, WriteLogicShifted, WriteTestShifted, WriteConstant,
                       WriteSelect, WriteCompareIf, WriteAddress, WriteBitfield,
                       WriteBitfieldInsert,
                       WriteMulW, WriteMulX, WriteMulHigh, WriteDivW, WriteDivX];

// A 128-bit operation takes both halves of a pair of units, and must be the first of its cycle.
// Later instructions need not wait for one that has `RetireOOO` to finish.
class A55BeginGroup<int latency, list<ProcResourceKind> resources, list<int> busy = [],
                    int uops = 1>
    : A55Cost<latency, resources, busy, uops> {
  let BeginGroup = true;
}
class A55SingleIssue<int latency, list<ProcResourceKind> resources, list<int> busy = [],
                     int uops = 1>
    : A55Cost<latency, resources, busy, uops> {
  let SingleIssue = true;
}

let SchedModel = A55 in {
  let BufferSize = 0 in {
    def A55ALU : ProcResource<2>;
    def A55Multiplier : ProcResource<1>;
    def A55Divider : ProcResource<1>;
    def A55Branch : ProcResource<1>;
    def A55Load : ProcResource<1>;
    def A55Store : ProcResource<1>;
    // Each of these two pairs of units is 64 bits wide.
    def A55FPAdder : ProcResource<2>;
    def A55FPMultiplier : ProcResource<2>;
    def A55FPDivider : ProcResource<1>;
  }

  // ---- Forwarding ----

  // An ALU result is ready after three cycles, but another ALU instruction can have it after one.
  def : ReadAdvance<ReadALU, 2, A55Forwarded>;
  // A chain of multiply-adds takes two cycles a link through the addend, and three through a
  // factor.
  def : ReadAdvance<ReadAddend, 2, A55Forwarded>;
  def : ReadAdvance<ReadFactor, 1, A55Forwarded>;
  def : ReadAdvance<ReadExtract, 1>;

  // The shifter comes a stage before the ALU, which matters only if the instruction does shift.
  def A55ReadEarly : SchedReadAdvance<1, A55Forwarded>;
  def A55ReadLate : SchedReadAdvance<2, A55Forwarded>;
  def A55ReadShifter : SchedReadVariant<[SchedVar<IsShifted, [A55ReadEarly]>,
                                         SchedVar<NoSchedPred, [A55ReadLate]>]>;
  def : SchedAlias<ReadShifter, A55ReadShifter>;
  def : ReadAdvance<ReadIndexed, 1>;

  // ---- Integers ----

  foreach write = [WriteBarrier, WriteBranch, WriteCall, WriteHint, WriteSystem] in
  def : Cost<write, 1, [A55Branch]>;
  foreach write = [WriteALU, WriteAddExtended, WriteAddShifted, WriteAddress, WriteBitfield,
                   WriteBitfieldInsert, WriteChecksum, WriteCompareIf, WriteConstant, WriteExtract,
                   WriteFlags, WriteFlagsExtended, WriteFlagsShifted, WriteLogicShifted,
                   WriteSelect, WriteTestShifted] in
  def : Cost<write, 3, [A55ALU]>;
  foreach write = [WriteMulHigh, WriteMulW, WriteMulX] in
  def : Cost<write, 4, [A55Multiplier]>;
  foreach write = [WriteDivW, WriteDivX] in
  def : Cost<write, 8, [A55Divider], [8]>;

  // ---- Memory ----

  def : Cost<WriteNewBase, 0, []>;
  foreach write = [WriteStore, WriteStoreFP, WriteStoreFPIndexed, WriteStoreFPStepping,
                   WriteStoreFPUnscaled, WriteStoreIndexed, WriteStoreOrdered, WriteStorePairD,
                   WriteStorePairQ, WriteStorePairS, WriteStorePairSteppingD,
                   WriteStorePairSteppingQ, WriteStorePairSteppingS, WriteStorePairSteppingW,
                   WriteStorePairSteppingX, WriteStorePairW, WriteStorePairX, WriteStoreQ,
                   WriteStoreQIndexed, WriteStoreQStepping, WriteStoreQUnscaled, WriteStoreStepping,
                   WriteStoreUnscaled] in
  def : Cost<write, 1, [A55Store]> { let RetireOOO = true; }
  foreach write = [WriteLoad, WriteLoadFP, WriteLoadFPLiteral, WriteLoadFPStepping,
                   WriteLoadFPUnscaled, WriteLoadLiteral, WriteLoadOrdered, WriteLoadQ,
                   WriteLoadQStepping, WriteLoadQUnscaled, WriteLoadStepping, WriteLoadUnscaled,
                   WritePrefetch] in
  def : Cost<write, 3, [A55Load]>;
  foreach write = [WriteLoadSecondS, WriteLoadSecondSW, WriteLoadSecondW] in
  def : Cost<write, 4, [], uops = 0>;
  foreach write = [WriteLoadFPIndexed, WriteLoadIndexed, WriteLoadQIndexed] in
  def : Cost<write, 4, [A55Load]>;
  foreach write = [WriteLoadFirstSW, WriteLoadFirstSteppingS, WriteLoadFirstSteppingSW,
                   WriteLoadFirstSteppingW] in
  def : Cost<write, 4, [A55Load], uops = 2>;
  foreach write = [WriteAtomic, WriteStoreExclusive] in
  def : Cost<write, 4, [A55Load, A55Store], uops = 2>;
  foreach write = [WriteLoadFirstD, WriteLoadFirstQ, WriteLoadFirstSteppingD,
                   WriteLoadFirstSteppingX, WriteLoadFirstX] in
  def : Cost<write, 4, [A55Load], [2], uops = 2>;
  foreach write = [WriteLoadSecondD, WriteLoadSecondQ, WriteLoadSecondX] in
  def : Cost<write, 5, [], uops = 0>;
  def : Cost<WriteLoadFirstS, 5, [A55Load], [2], uops = 2>;
  def : Cost<WriteLoadFirstW, 5, [A55Load], [2], uops = 2> { let SingleIssue = true; }
  def : Cost<WriteLoadFirstSteppingQ, 6, [A55Load], [6], uops = 2>;

  // ---- Floating point ----

  foreach write = [WriteFCompare, WriteFConstant, WriteFloatToInt, WriteMoveToFPR,
                   WriteMoveToGPR] in
  def : Cost<write, 3, [A55FPAdder]>;
  foreach write = [WriteFAdd, WriteFCopy, WriteFResize, WriteFRound, WriteFSelect,
                   WriteIntToFloat] in
  def : Cost<write, 4, [A55FPAdder]>;
  def : Cost<WriteFMul, 4, [A55FPMultiplier]>;
  def : Cost<WriteFMulAdd, 4, [A55FPMultiplier]> { let RetireOOO = true; }
  def : Cost<WriteFDivS, 13, [A55FPDivider], [10]> { let RetireOOO = true; }
  def : Cost<WriteFDivD, 22, [A55FPDivider], [19]> { let RetireOOO = true; }
  foreach write = [WriteFSqrtD, WriteFSqrtS] in
  def : Cost<write, 22, [A55FPDivider], [29]> { let RetireOOO = true; }

  // ---- NEON ----

  foreach write = [WriteVecConstantD, WriteVecLogicD] in
  def : Cost<write, 1, [A55FPAdder]>;
  foreach write = [WriteVecConstantQ, WriteVecLogicQ] in
  def : Cost<write, 1, [A55FPAdder], [2]> { let BeginGroup = true; }
  foreach write = [WriteVecAddD, WriteVecCompareD, WriteVecHalveD, WriteVecMinMaxD, WriteVecNarrow,
                   WriteVecNarrowShift, WriteVecShiftD, WriteVecShiftQ, WriteVecSplatLaneQ,
                   WriteVecSplatQ] in
  def : Cost<write, 2, [A55FPAdder]>;
  foreach write = [WriteVecAddQ, WriteVecCompareQ, WriteVecHalveQ, WriteVecMinMaxQ,
                   WriteVecShiftLong] in
  def : Cost<write, 2, [A55FPAdder], [2]> { let BeginGroup = true; }
  foreach write = [WriteVecAbsD, WriteVecPairwiseD, WriteVecSaturateD, WriteVecShiftAccumulateD,
                   WriteVecShiftRoundD, WriteVecTestD] in
  def : Cost<write, 3, [A55FPAdder]>;
  foreach write = [WriteVecAbsLong, WriteVecAbsQ, WriteVecAddLong, WriteVecNarrowHigh,
                   WriteVecPairwiseQ, WriteVecPolynomial, WriteVecSaturateQ,
                   WriteVecShiftAccumulateQ, WriteVecShiftRoundQ, WriteVecTestQ] in
  def : Cost<write, 3, [A55FPAdder], [2]> { let BeginGroup = true; }
  foreach write = [WriteLaneExtract, WriteVecCountD, WriteVecDotD, WriteVecFAddD, WriteVecFCompareD,
                   WriteVecFConvert1D, WriteVecFConvert1S, WriteVecFConvert2D, WriteVecFConvert2S,
                   WriteVecFConvert4S, WriteVecFEstimateD, WriteVecFMinMaxD, WriteVecFMulD,
                   WriteVecFPairwiseD, WriteVecFResize, WriteVecFRound2S, WriteVecFStepD,
                   WriteVecMulAddD, WriteVecMulD, WriteVecMulHighD, WriteVecPermuteD,
                   WriteVecSelectD, WriteVecShiftInsertD, WriteVecShiftSaturateD, WriteVecSplatD,
                   WriteVecSplatLaneD] in
  def : Cost<write, 4, [A55FPAdder]>;
  foreach write = [WriteLaneCopy, WriteLaneInsert, WriteVecAccumulateD, WriteVecAccumulateLong,
                   WriteVecAccumulateQ, WriteVecCipher, WriteVecCountQ, WriteVecDotQ, WriteVecFAddQ,
                   WriteVecFCompareQ, WriteVecFEstimateQ, WriteVecFMinMaxQ, WriteVecFMulQ,
                   WriteVecFPairwiseQ, WriteVecFReduce, WriteVecFRound2D, WriteVecFRound4S,
                   WriteVecFStepQ, WriteVecMulAddLong, WriteVecMulAddQ, WriteVecMulHighQ,
                   WriteVecMulLong, WriteVecMulQ, WriteVecNarrowSaturate, WriteVecPermuteQ,
                   WriteVecReduce16, WriteVecReduce4, WriteVecReduce8, WriteVecSelectQ,
                   WriteVecShiftInsertQ, WriteVecShiftSaturateQ, WriteVecTable1, WriteVecTable2,
                   WriteVecTable3, WriteVecTable4, WriteVecTableKeep1, WriteVecTableKeep2,
                   WriteVecTableKeep3, WriteVecTableKeep4] in
  def : Cost<write, 4, [A55FPAdder], [2]> { let BeginGroup = true; }
  foreach write = [WriteVecFMulAddD, WriteVecFMulAddQ] in
  def : Cost<write, 4, [A55FPMultiplier]> { let RetireOOO = true; }
  foreach write = [WriteVecFSqrt2S, WriteVecFSqrt4S] in
  def : Cost<write, 12, [A55FPDivider], [9]> { let RetireOOO = true; }
  foreach write = [WriteVecFDiv2S, WriteVecFDiv4S] in
  def : Cost<write, 13, [A55FPDivider], [10]> { let RetireOOO = true; }
  foreach write = [WriteVecFDiv2D, WriteVecFSqrt2D] in
  def : Cost<write, 22, [A55FPDivider], [19]> { let RetireOOO = true; }

  // ---- NEON loads and stores ----

  foreach write = [WriteVecLoad1D, WriteVecLoadAll1D, WriteVecLoadAll1Q, WriteVecLoadLane1] in
  def : Cost<write, 4, [A55Load]>;
  foreach write = [WriteVecStore1D, WriteVecStore1Q, WriteVecStore2D, WriteVecStore2Q,
                   WriteVecStoreLane1] in
  def : Cost<write, 4, [A55Store]>;
  foreach write = [WriteVecLoad1Q, WriteVecLoad2D, WriteVecLoadAll2D, WriteVecLoadAll2Q,
                   WriteVecLoadAll3D, WriteVecLoadAll3Q, WriteVecLoadAll4D, WriteVecLoadAll4Q,
                   WriteVecLoadLane2, WriteVecLoadLane3, WriteVecLoadLane4,
                   WriteVecLoadStructs2D] in
  def : Cost<write, 5, [A55Load], [2]>;
  foreach write = [WriteVecStore3D, WriteVecStore3Q, WriteVecStoreLane2, WriteVecStoreLane3,
                   WriteVecStoreLane4, WriteVecStoreStructs2D] in
  def : Cost<write, 5, [A55Store], [2]>;
  foreach write = [WriteVecStore4D, WriteVecStore4Q, WriteVecStoreStructs2Q, WriteVecStoreStructs3D,
                   WriteVecStoreStructs3Q, WriteVecStoreStructs4D, WriteVecStoreStructs4Q] in
  def : Cost<write, 5, [A55Store], [4]>;
  foreach write = [WriteVecLoad3D, WriteVecLoadStructs3D] in
  def : Cost<write, 6, [A55Load], [3]>;
  foreach write = [WriteVecLoad2Q, WriteVecLoad4D, WriteVecLoadStructs2Q, WriteVecLoadStructs4D] in
  def : Cost<write, 7, [A55Load], [4]>;
  foreach write = [WriteVecLoad3Q, WriteVecLoadStructs3Q] in
  def : Cost<write, 9, [A55Load], [6]>;
  foreach write = [WriteVecLoad4Q, WriteVecLoadStructs4Q] in
  def : Cost<write, 11, [A55Load], [8]>;

  // ---- Opcodes that differ from others of their kind ----

  def : InstRW<[A55Cost<2, [A55FPAdder]>, ReadDefault], (instregex "(SLI|SRI)d$")>;
  def : InstRW<[A55BeginGroup<2, [A55FPAdder], [2]>],
               (instregex "(SSHL|USHL)(v16i8|v2i64|v4i32|v8i16)$")>;
  def : InstRW<[A55Cost<3, [A55FPAdder]>], (instregex "(FMOVDXHighr|FMOVXDHighr)$",
               "RSHRN(v2i32_shift|v4i16_shift|v8i8_shift)$")>;
  def : InstRW<[A55BeginGroup<3, [A55FPAdder], [2]>],
               (instregex "(ADDV|SADDLV|UADDLV)(v16i8v|v4i16v|v4i32v|v8i16v)$",
               "(ADDV|SADDLV|UADDLV)v8i8v$")>;
  def : InstRW<[A55BeginGroup<3, [A55FPAdder], [2]>, ReadDefault],
               (instregex "RSHRN(v16i8_shift|v4i32_shift|v8i16_shift)$")>;
  def : InstRW<[A55Cost<4, [A55FPAdder]>], (instregex "ADDPv2i64p$", "FMOVv2f32_ns$", "MOVID$",
               "MOVI(v2i32|v2s_msl|v4i16|v8b_ns)$", "FMUL(v2i64_indexed|v4i32_indexed)$",
               "[SU]QR?SHRU?N(v2i32|v4i16|v8i8)_shift$",
               "TBL(v8i8Four|v8i8One|v8i8Three|v8i8Two)$")>;
  def : InstRW<[A55Cost<4, [A55FPAdder]>, ReadDefault],
               (instregex "TBX(v8i8Four|v8i8One|v8i8Three|v8i8Two)$")>;
  def : InstRW<[A55BeginGroup<4, [A55FPAdder], [2]>],
               (instregex "(RADDHN|RSUBHN)(v2i64_v2i32|v4i32_v4i16|v8i16_v8i8)$",
               "FMOV(v2f64_ns|v4f32_ns)$", "MOVI(v16b_ns|v2d_ns|v4s_msl|v8i16)$",
               "(MOVI|SMAX|SMAXP|SMIN|SMINP|UMAX)v4i32$", "(UMAXP|UMIN|UMINP)v4i32$",
               "SMOVvi(8|16|32)to64$", "UMOVvi64$", "MUL(v2i32_indexed|v4i16_indexed)$",
               "PMULL(v1i64|v2i64)$")>;
  def : InstRW<[A55BeginGroup<4, [A55FPAdder], [2]>, ReadAccumulator],
               (instregex "(MLA|MLS)(v2i32_indexed|v4i16_indexed)$")>;
  def : InstRW<[A55BeginGroup<4, [A55FPAdder], [2]>, ReadDefault],
               (instregex "(RADDHN|RSUBHN)(v2i64_v4i32|v4i32_v8i16|v8i16_v16i8)$")>;
  def : InstRW<[A55Cost<4, [A55Load], uops = 2>, WriteLoadSecondS], (instregex "LDPSi$")>;
  def : InstRW<[A55SingleIssue<4, [A55Load], uops = 2>, WriteLoadSecondW], (instregex "LDPWi$")>;
  def : InstRW<[A55Cost<6, [A55Load], [6], uops = 2>, WriteLoadSecondQ], (instregex "LDPQi$")>;
  def : InstRW<[A55Cost<12, [A55FPDivider], [9]>], (instregex "FRSQRTEv1i32$",
               "(FRSQRTE|FRSQRTS)(v2f32|v4f32)$", "FRSQRTS32$")>;
  def : InstRW<[A55Cost<22, [A55FPDivider], [19]>], (instregex "FRSQRTEv1i64$",
               "(FRSQRTE|FRSQRTS)v2f64$", "FRSQRTS64$")>;

  def : ExpectLatency<3, (instrs LDRXui, LDRQui)>;
  def : ExpectThroughput<"0.5", (instrs ADDXri, FADDDrr)>;
  def : ExpectThroughput<"1", (instrs ADDv4i32, FADDv4f32)>;
}
