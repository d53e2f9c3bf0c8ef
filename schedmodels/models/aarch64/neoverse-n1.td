// Arm Neoverse N1: out of order, with eight pipelines.
//
// Figures: what LLVM 19.1.7, the model behind llvm-mca, gives for `neoverse-n1`. The exception is
// multiplication in byte lanes, which here costs what it does in wider lanes. That source has no
// forwarding for these instructions, so neither has this file.

def N1 : Cpu<"neoverse-n1"> {
  let IssueWidth = 8;
  let MicroOpBufferSize = 128;
  let LoopMicroOpBufferSize = 16;
  let LoadLatency = 4;
  let MispredictPenalty = 11;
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

  // ---- Integers ----

  foreach write = [WriteALU, WriteLogicShifted] in
  def : Cost<write, 1, [N1Integer]>;
  foreach write = [WriteAddExtended, WriteTestShifted, WriteBitfieldInsert, WriteMulW] in
  def : Cost<write, 2, [N1Complex]>;
  def : Cost<WriteMulX, 4, [N1Complex], [3]>;
  def : Cost<WriteMulHigh, 5, [N1Complex], [3]>;
  def : Cost<WriteDivW, 12, [N1Complex], [5]>;
  def : Cost<WriteDivX, 20, [N1Complex], [5]>;
  def : Cost<WriteBranch, 1, [N1Branch]>;
  def : Cost<WriteCall, 1, [N1Branch, N1Integer], uops = 2>;

  // A left shift by up to four places is free. Any other needs the complex pipeline.
  def N1LongShift : OwnCost<2, [N1Complex]>;
  def N1AddShifted : SchedWriteVariant<[SchedVar<IsShortLeftShift, [WriteALU]>,
                                        SchedVar<NoSchedPred, [N1LongShift]>]>;
  def : SchedAlias<WriteAddShifted, N1AddShifted>;

  def N1FunnelShift : OwnCost<3, [N1Complex, N1Integer], uops = 2>;
  def N1Extract : SchedWriteVariant<[SchedVar<IsRotation, [WriteALU]>,
                                     SchedVar<NoSchedPred, [N1FunnelShift]>]>;
  def : SchedAlias<WriteExtract, N1Extract>;

  // ---- Memory ----

  foreach write = [WriteLoad, WriteLoadIndexed] in
  def : Cost<write, 4, [N1Address]>;
  def : Cost<WriteLoadFPUnscaled, 5, [N1Address]>;
  foreach write = [WriteLoadFP, WriteLoadFPIndexed] in
  def : Cost<write, 5, [N1Address, N1Integer], uops = 2>;
  def : Cost<WriteLoadQIndexed, 6, [N1Address, N1Integer], uops = 2>;
  def : Cost<WriteNewBase, 1, [N1Integer]>;

  // One access brings both words of a 32-bit pair. Wider pairs take two.
  foreach write = [WriteLoadFirstW, WriteLoadFirstX, WriteLoadSecondX] in
  def : Cost<write, 4, [N1Address]>;
  def : Cost<WriteLoadSecondW, 4, [], uops = 0>;
  def : Cost<WriteLoadFirstD, 5, [N1Address, N1Integer], uops = 2>;
  def : Cost<WriteLoadSecondD, 5, [N1Address]>;
  def : Cost<WriteLoadFirstQ, 7, [N1Address, N1Integer], uops = 2>;
  def : Cost<WriteLoadSecondQ, 7, [N1Address]>;

  foreach write = [WriteStore, WriteStorePairW] in
  def : Cost<write, 1, [N1Address, N1StoreData], uops = 2>;
  def : Cost<WriteStorePairX, 1, [N1Address, N1StoreData], [2, 1], uops = 3>;
  def : Cost<WriteStoreFP, 2, [N1Address, N1Vector], uops = 2>;
  def : Cost<WriteStoreFPUnscaled, 2, [N1Address, N1Integer], uops = 2>;
  foreach write = [WriteStoreQ, WriteStorePairD] in
  def : Cost<write, 2, [N1Address, N1Vector], [2, 2], uops = 4>;
  def : Cost<WriteStoreQUnscaled, 2, [N1Address, N1Integer], [2, 2], uops = 4>;
  def : Cost<WriteStorePairQ, 3, [N1Address, N1Vector], [4, 2], uops = 6>;

  // ---- Floating point ----

  foreach write = [WriteFAdd, WriteFConstant] in
  def : Cost<write, 2, [N1Vector]>;
  foreach write = [WriteFMul, WriteVecFMul, WriteFResize] in
  def : Cost<write, 3, [N1Vector]>;
  def : Cost<WriteFMulAdd, 4, [N1Vector]>;
  def : Cost<WriteFCompare, 2, [N1Vector0]>;
  def : Cost<WriteFRound, 3, [N1Vector0]>;
  foreach write = [WriteFDivS, WriteFSqrtS, WriteVecSqrtS] in
  def : Cost<write, 10, [N1Vector0], [7]>;
  def : Cost<WriteFDivD, 15, [N1Vector0], [7]>;
  foreach write = [WriteFSqrtD, WriteVecSqrtD] in
  def : Cost<write, 17, [N1Vector0], [7]>;

  // Values leave the integer registers through the complex pipeline, and return through Vector1.
  foreach write = [WriteMoveToFPR, WriteVecSplat] in
  def : Cost<write, 3, [N1Complex]>;
  def : Cost<WriteLaneInsert, 5, [N1Complex, N1Vector], uops = 2>;
  def : Cost<WriteIntToFloat, 6, [N1Complex, N1Vector0], uops = 2>;
  foreach write = [WriteMoveToGPR, WriteLaneExtractW, WriteLaneExtractX] in
  def : Cost<write, 2, [N1Vector1]>;
  def : Cost<WriteFloatToInt, 4, [N1Vector0, N1Vector1], uops = 2>;

  // ---- NEON ----

  foreach write = [WriteVecLogic, WriteVecAdd, WriteVecAbs, WriteVecOther] in
  def : Cost<write, 2, [N1Vector]>;
  def : Cost<WriteVecShift, 2, [N1Vector1]>;
  def : Cost<WriteVecMul, 5, [N1Vector0], [2], uops = 2>;

  def : ExpectThroughput<"1/3", (instrs ADDXri, CSELXr)>;
  def : ExpectLatency<4, (instrs LDRXui, MADDXrrr, FMADDDrrr)>;
}
