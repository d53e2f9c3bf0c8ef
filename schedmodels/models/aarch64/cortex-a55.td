// Arm Cortex-A55: two instructions per cycle, in order.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `cortex-a55`. The exception is
// the scalar square root, which here costs what the vector form does.

def A55 : Cpu<"cortex-a55"> {
  let IssueWidth = 2;
  let MicroOpBufferSize = 0;
  let LoadLatency = 4;
  let MispredictPenalty = 8;
  let PostRAScheduler = true;
}

// The results that the integer pipelines forward among themselves.
defvar A55Forwarded = [WriteALU, WriteAddShifted, WriteAddExtended, WriteLogicShifted,
                       WriteTestShifted, WriteBitfieldInsert, WriteMulW, WriteMulX, WriteMulHigh,
                       WriteDivW, WriteDivX];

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

  // ---- Integers ----

  foreach write = [WriteALU, WriteAddShifted, WriteAddExtended, WriteLogicShifted,
                   WriteTestShifted, WriteBitfieldInsert, WriteExtract] in
  def : Cost<write, 3, [A55ALU]>;
  foreach write = [WriteMulW, WriteMulX, WriteMulHigh] in
  def : Cost<write, 4, [A55Multiplier]>;
  foreach write = [WriteDivW, WriteDivX] in
  def : Cost<write, 8, [A55Divider], [8]>;
  foreach write = [WriteBranch, WriteCall] in
  def : Cost<write, 1, [A55Branch]>;

  // An ALU result is ready after three cycles, but another ALU instruction can have it after one.
  def : ReadAdvance<ReadALU, 2, A55Forwarded>;
  // A chain of multiply-adds takes two cycles a link through the addend, and three through a factor.
  def : ReadAdvance<ReadAddend, 2, A55Forwarded>;
  def : ReadAdvance<ReadFactor, 1, A55Forwarded>;
  def : ReadAdvance<ReadExtract, 1>;

  // The shifter comes a stage before the ALU, which matters only if the instruction does shift.
  def A55ReadEarly : SchedReadAdvance<1, A55Forwarded>;
  def A55ReadLate : SchedReadAdvance<2, A55Forwarded>;
  def A55ReadShifter : SchedReadVariant<[SchedVar<IsShifted, [A55ReadEarly]>,
                                         SchedVar<NoSchedPred, [A55ReadLate]>]>;
  def : SchedAlias<ReadShifter, A55ReadShifter>;

  // ---- Memory ----

  foreach write = [WriteLoad, WriteLoadFP, WriteLoadFPUnscaled] in
  def : Cost<write, 3, [A55Load]>;
  foreach write = [WriteLoadIndexed, WriteLoadFPIndexed, WriteLoadQIndexed] in
  def : Cost<write, 4, [A55Load]>;
  def : ReadAdvance<ReadIndexed, 1>;
  def : Cost<WriteNewBase, 0, []>;

  def : Cost<WriteLoadFirstW, 4, [A55Load]> { let SingleIssue = true; }
  def : Cost<WriteLoadSecondW, 4, []>;
  foreach write = [WriteLoadFirstX, WriteLoadFirstD] in
  def : Cost<write, 4, [A55Load]>;
  foreach write = [WriteLoadSecondX, WriteLoadSecondD] in
  def : Cost<write, 5, [A55Load]>;
  def : Cost<WriteLoadFirstQ, 4, [A55Load], [3]>;
  def : Cost<WriteLoadSecondQ, 6, [A55Load], [3]>;

  // Later instructions need not wait for these to finish.
  let RetireOOO = true in
  foreach write = [WriteStore, WriteStoreFP, WriteStoreFPUnscaled, WriteStoreQ, WriteStoreQUnscaled,
                   WriteStorePairW, WriteStorePairX, WriteStorePairD, WriteStorePairQ] in
  def : Cost<write, 1, [A55Store]>;

  // ---- Floating point ----

  foreach write = [WriteFCompare, WriteFloatToInt, WriteFConstant, WriteMoveToFPR,
                   WriteMoveToGPR] in
  def : Cost<write, 3, [A55FPAdder]>;
  foreach write = [WriteFAdd, WriteFRound, WriteFResize, WriteIntToFloat] in
  def : Cost<write, 4, [A55FPAdder]>;
  def : Cost<WriteFMul, 4, [A55FPMultiplier]>;

  let RetireOOO = true in {
    def : Cost<WriteFMulAdd, 4, [A55FPMultiplier]>;
    def : Cost<WriteFDivS, 13, [A55FPDivider], [10]>;
    foreach write = [WriteFSqrtS, WriteVecSqrtS] in
    def : Cost<write, 12, [A55FPDivider], [9]>;
    foreach write = [WriteFDivD, WriteFSqrtD, WriteVecSqrtD] in
    def : Cost<write, 22, [A55FPDivider], [19]>;
  }

  // ---- NEON ----

  foreach write = [WriteVecShift, WriteVecSplat] in
  def : Cost<write, 2, [A55FPAdder]>;
  def : Cost<WriteLaneExtractW, 4, [A55FPAdder]>;

  // A 128-bit operation takes both halves, and must be the first instruction of its cycle.
  let BeginGroup = true in {
    def : Cost<WriteVecLogic, 1, [A55FPAdder], [2]>;
    def : Cost<WriteVecAdd, 2, [A55FPAdder], [2]>;
    def : Cost<WriteVecAbs, 3, [A55FPAdder], [2]>;
    foreach write = [WriteVecMul, WriteVecOther, WriteVecFMul, WriteLaneInsert,
                     WriteLaneExtractX] in
    def : Cost<write, 4, [A55FPAdder], [2]>;
  }
  // Where only a few opcodes differ from their kind, an InstRW gives them another write.
  def : InstRW<[WriteVecOther], (instregex "[SU]M(AX|IN)v4i32")>;

  def : ExpectLatency<3, (instrs LDRXui, LDRQui)>;
  def : ExpectThroughput<"0.5", (instrs ADDXri, FADDDrr)>;
  def : ExpectThroughput<"1", (instrs ADDv4i32, FADDv4f32)>;
}
