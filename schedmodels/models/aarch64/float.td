// Scalar floating point. S is single precision, and D is double.

class FloatOp<SchedWrite write, int sources> : Inst<[write], [FPR], !listsplat(FPR, sources)>;

foreach p = ["S", "D"] in {
  foreach name = ["FADD", "FSUB", "FMAX", "FMIN"] in
  def name # p # "rr" : FloatOp<WriteFAdd, 2>;
  foreach name = ["FABS", "FNEG", "FMOV"] in
  def name # p # "r" : FloatOp<WriteFAdd, 1>;
  def FCSEL # p # "rrr" : Inst<[WriteFAdd], [FPR], [FPR, FPR, Imm]>;
  def FMOV # p # "i" : Inst<[WriteFConstant], [FPR], [Imm]>;

  def FMUL # p # "rr" : FloatOp<WriteFMul, 2>;
  foreach name = ["FMADD", "FMSUB", "FNMADD", "FNMSUB"] in
  def name # p # "rrr" : FloatOp<WriteFMulAdd, 3>;
  def FDIV # p # "rr" : FloatOp<!cast<SchedWrite>("WriteFDiv" # p), 2>;
  def FSQRT # p # "r" : FloatOp<!cast<SchedWrite>("WriteFSqrt" # p), 1>;

  // With a register, and with zero.
  def FCMP # p # "rr" : Inst<[WriteFCompare], [], [FPR, FPR]>;
  def FCMP # p # "ri" : Inst<[WriteFCompare], [], [FPR]>;

  // Down, to the nearest, up, and towards zero.
  foreach direction = ["M", "N", "P", "Z"] in
  def FRINT # direction # p # "r" : FloatOp<WriteFRound, 1>;

  foreach sign = ["S", "U"] in
  foreach r = ["W", "X"] in {
    def FCVTZ # sign # "U" # r # p # "r" : Inst<[WriteFloatToInt], [GPR], [FPR]>;
    def sign # "CVTFU" # r # p # "ri" : Inst<[WriteIntToFloat], [FPR], [GPR]>;
  }
}

def FCVTSDr : FloatOp<WriteFResize, 1>;
def FCVTDSr : FloatOp<WriteFResize, 1>;

// In these names, the source's type comes first.
foreach name = ["FMOVWSr", "FMOVXDr"] in
def name : Inst<[WriteMoveToFPR], [FPR], [GPR]>;
foreach name = ["FMOVSWr", "FMOVDXr"] in
def name : Inst<[WriteMoveToGPR], [GPR], [FPR]>;
