// NEON on 128-bit registers. `v4i32` is four lanes of 32-bit integers.
//
// An instruction that accumulates into its destination has that register as its first source too.

class VectorOp<SchedWrite write, int sources> : Inst<[write], [FPR], !listsplat(FPR, sources)>;

// ---- Bits and bytes ----

foreach name = ["AND", "BIC", "ORR", "EOR"] in
def name # "v16i8" : VectorOp<WriteVecLogic, 2>;
def NOTv16i8 : VectorOp<WriteVecLogic, 1>;
def BSLv16i8 : VectorOp<WriteVecOther, 3>;
def CNTv16i8 : VectorOp<WriteVecOther, 1>;
def TBLv16i8One : VectorOp<WriteVecOther, 2>;
def EXTv16i8 : Inst<[WriteVecOther], [FPR], [FPR, FPR, Imm]>;
def MOVIv2d_ns : Inst<[WriteVecOther], [FPR], [Imm]>;

// ---- Integer lanes ----

foreach lanes = ["v16i8", "v8i16", "v4i32", "v2i64"] in {
  foreach name = ["ADD", "SUB", "CMEQ", "CMGT"] in
  def name # lanes : VectorOp<WriteVecAdd, 2>;
  def NEG # lanes : VectorOp<WriteVecAdd, 1>;
  def ABS # lanes : VectorOp<WriteVecAbs, 1>;
  foreach name = ["SHL", "SSHR", "USHR"] in
  def name # lanes # "_shift" : Inst<[WriteVecShift], [FPR], [FPR, Imm]>;
  foreach name = ["ZIP1", "ZIP2", "UZP1", "UZP2"] in
  def name # lanes : VectorOp<WriteVecOther, 2>;
  def DUP # lanes # "gpr" : Inst<[WriteVecSplat], [FPR], [GPR]>;
}

// These have no form for 64-bit lanes.
foreach lanes = ["v16i8", "v8i16", "v4i32"] in {
  foreach name = ["SMAX", "SMIN", "UMAX", "UMIN"] in
  def name # lanes : VectorOp<WriteVecAdd, 2>;
  def MUL # lanes : VectorOp<WriteVecMul, 2>;
  foreach name = ["MLA", "MLS"] in
  def name # lanes : VectorOp<WriteVecMul, 3>;
}

// The immediate is the lane.
foreach name = ["INSvi32gpr", "INSvi64gpr"] in
def name : Inst<[WriteLaneInsert], [FPR], [FPR, Imm, GPR]>;
def UMOVvi32 : Inst<[WriteLaneExtractW], [GPR], [FPR, Imm]>;
def UMOVvi64 : Inst<[WriteLaneExtractX], [GPR], [FPR, Imm]>;

// ---- Floating-point lanes ----

foreach lanes = ["v4f32", "v2f64"] in {
  foreach name = ["FADD", "FSUB", "FMAX", "FMIN", "FCMEQ", "FCMGT"] in
  def name # lanes : VectorOp<WriteVecOther, 2>;
  foreach name = ["FABS", "FNEG"] in
  def name # lanes : VectorOp<WriteVecOther, 1>;
  def FMUL # lanes : VectorOp<WriteVecFMul, 2>;
  foreach name = ["FMLA", "FMLS"] in
  def name # lanes : VectorOp<WriteFMulAdd, 3>;
}
def FDIVv4f32 : VectorOp<WriteFDivS, 2>;
def FDIVv2f64 : VectorOp<WriteFDivD, 2>;
def FSQRTv4f32 : VectorOp<WriteVecSqrtS, 1>;
def FSQRTv2f64 : VectorOp<WriteVecSqrtD, 1>;
