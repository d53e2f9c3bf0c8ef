// Floating point, in single (F) and double (D) precision.

def FLW : Loading<LoadFloat, 2, WriteLoadFloat, FPR>;
def FLD : Loading<LoadFloat, 3, WriteLoadFloat, FPR>;
def FSW : Storing<StoreFloat, 2, [WriteStore], FPR>;
def FSD : Storing<StoreFloat, 3, [WriteStore], FPR>;

// The rounding mode has the place of the three bits that otherwise belong to the opcode.
class Rounded<bits<7> opcode> : Word<opcode> {
  bits<5> rd;
  bits<3> mode;
  bits<5> rs1;
  let Inst{19...7} = {rs1, mode, rd};
}

// `format` is 0 for single precision, and 1 for double.
class Arithmetic<bits<5> funct5, bits<2> format, SchedWrite write>
    : Wide<[write], (outs FPR:$rd), (ins FPR:$rs1, FPR:$rs2, rounding:$mode), "$rd, $rs1, $rs2$mode">,
      Rounded<OpFloat> {
  bits<5> rs2;
  let Inst{31...20} = {funct5, format, rs2};
}

class Fused<bits<7> opcode, bits<2> format, SchedWrite write>
    : Wide<[write], (outs FPR:$rd), (ins FPR:$rs1, FPR:$rs2, FPR:$rs3, rounding:$mode),
           "$rd, $rs1, $rs2, $rs3$mode">,
      Rounded<opcode> {
  bits<5> rs2;
  bits<5> rs3;
  let Inst{31...20} = {rs3, format, rs2};
}

class OneSource<bits<5> funct5, bits<2> format, bits<5> kind, SchedWrite write, RegisterClass to,
                RegisterClass from, DAGOperand modes = rounding>
    : Wide<[write], (outs to:$rd), (ins from:$rs1, modes:$mode), "$rd, $rs1$mode">, Rounded<OpFloat> {
  let Inst{31...20} = {funct5, format, kind};
}

class Exact<bits<5> funct5, bits<2> format, bits<3> funct3, SchedWrite write, RegisterClass to>
    : Wide<[write], (outs to:$rd), (ins FPR:$rs1, FPR:$rs2), "$rd, $rs1, $rs2">,
      TypeR<OpFloat, funct3, {funct5, format}>;

class Transfer<bits<5> funct5, bits<2> format, bits<3> funct3, SchedWrite write, RegisterClass to,
               RegisterClass from>
    : Wide<[write], (outs to:$rd), (ins from:$rs1), "$rd, $rs1">,
      TypeUnary<OpFloat, funct3, {funct5, format, 0b00000}>;

foreach format = 0...1 in {
  defvar p = ["S", "D"][format];
  defvar addition = !cast<SchedWrite>("WriteFAdd" # p);
  def FADD_ # p : Arithmetic<0x00, format, addition>;
  def FSUB_ # p : Arithmetic<0x01, format, addition>;
  def FMUL_ # p : Arithmetic<0x02, format, !cast<SchedWrite>("WriteFMul" # p)>;
  def FDIV_ # p : Arithmetic<0x03, format, !cast<SchedWrite>("WriteFDiv" # p)>;
  def FSQRT_ # p : OneSource<0x0b, format, 0, !cast<SchedWrite>("WriteFSqrt" # p), FPR, FPR>;

  defvar fused = !cast<SchedWrite>("WriteFMA" # p);
  def FMADD_ # p : Fused<0x43, format, fused>;
  def FMSUB_ # p : Fused<0x47, format, fused>;
  def FNMSUB_ # p : Fused<0x4b, format, fused>;
  def FNMADD_ # p : Fused<0x4f, format, fused>;

  defvar selection = !cast<SchedWrite>("WriteFSelect" # p);
  def FSGNJ_ # p : Exact<0x04, format, 0, selection, FPR>;
  def FSGNJN_ # p : Exact<0x04, format, 1, selection, FPR>;
  def FSGNJX_ # p : Exact<0x04, format, 2, selection, FPR>;
  def FMIN_ # p : Exact<0x05, format, 0, selection, FPR>;
  def FMAX_ # p : Exact<0x05, format, 1, selection, FPR>;

  def FLE_ # p : Exact<0x14, format, 0, WriteFCompare, GPR>;
  def FLT_ # p : Exact<0x14, format, 1, WriteFCompare, GPR>;
  def FEQ_ # p : Exact<0x14, format, 2, WriteFCompare, GPR>;
  def FCLASS_ # p : Transfer<0x1c, format, 1, WriteFCompare, GPR, FPR>;

  // The destination's type comes first.
  foreach kind = 0...3 in {
    defvar integer = ["W", "WU", "L", "LU"][kind];
    defvar modes = !if(!and(format, !lt(kind, 2)), unused_rounding, rounding);
    def FCVT_ # integer # "_" # p : OneSource<0x18, format, kind, WriteFToInteger, GPR, FPR>;
    def FCVT_ # p # "_" # integer : OneSource<0x1a, format, kind, WriteFFromInteger, FPR, GPR, modes>;
  }
  def FMV_X_ # ["W", "D"][format] : Transfer<0x1c, format, 0, WriteFToInteger, GPR, FPR>;
  def FMV_ # ["W", "D"][format] # "_X" : Transfer<0x1e, format, 0, WriteFFromInteger, FPR, GPR>;
}

def FCVT_S_D : OneSource<0x08, 0, 1, WriteFConvert, FPR, FPR>;
def FCVT_D_S : OneSource<0x08, 1, 0, WriteFConvert, FPR, FPR, unused_rounding>;
