// Scalar floating point. S is single precision, and D is double. H is only converted.

class Precision<string name, bits<2> type, RegisterClass registers> {
  string Name = name;
  bits<2> Type = type;
  RegisterClass Reg = registers;
}
def Single : Precision<"S", 0, FPR32>;
def Double : Precision<"D", 1, FPR64>;
def Half : Precision<"H", 3, FPR16>;

class FloatUnary<SchedWrite write, Precision p, string mnemonic, bits<6> opc, Precision to = p>
    : A64<[write], (outs to.Reg:$Rd), (ins p.Reg:$Rn), mnemonic # " $Rd, $Rn"> {
  let Inst = {0b00011110, p.Type{1-0}, 1, opc, 0b10000, Rn, Rd};
}
class FloatCompare<Precision p, dag sources, string text, bit signals, bit withZero>
    : A64<[WriteFCompare], (outs), sources, "fcmp" # !if(signals, "e ", " ") # text> {
  let Inst = {0b00011110, p.Type{1-0}, 1, Rm, 0b001000, Rn, signals, withZero, 0b000};
  let Defs = [NZCV];
}

// Between a general register and a floating-point one.
class Transfer<SchedWrite write, Width w, Precision p, DAGOperand to, DAGOperand from,
               string mnemonic, bits<5> opc>
    : A64<[write], (outs to:$Rd), (ins from:$Rn), mnemonic # " $Rd, $Rn"> {
  let Inst = {w.Bit, 0b0011110, p.Type{1-0}, 1, opc, 0b000000, Rn, Rd};
}
class FixedPoint<SchedWrite write, Width w, Precision p, DAGOperand to, DAGOperand from,
                 string mnemonic, bits<5> opc>
    : A64<[write], (outs to:$Rd), (ins from:$Rn, Named<"FractionBits" # w.Bits>.Type:$scale),
          mnemonic # " $Rd, $Rn, $scale"> {
  bits<6> scale;
  let Inst = {w.Bit, 0b0011110, p.Type{1-0}, 0, opc, !if(w.Bit, scale, {1, scale{4-0}}){5-0}, Rn,
              Rd};
}

let mayRaiseFPException = true in
foreach p = [Single, Double] in {
  foreach opc = 0...8 in {
    defvar name = ["FMUL", "FDIV", "FADD", "FSUB", "FMAX", "FMIN", "FMAXNM", "FMINNM",
                   "FNMUL"][opc];
    defvar write = !cond(!eq(opc, 1): "FDiv" # p.Name, !eq(!and(opc, 7), 0): "FMul", true: "FAdd");
    def name # p.Name # "rr"
        : A64<[WriteNamed<write>.Write], (outs p.Reg:$Rd), (ins p.Reg:$Rn, p.Reg:$Rm),
              !tolower(name) # " $Rd, $Rn, $Rm"> {
      let Inst = {0b00011110, p.Type{1-0}, 1, Rm, !cast<bits<4>>(opc){3-0}, 0b10, Rn, Rd};
    }
  }
  foreach opc = 0...3 in {
    defvar name = ["FMADD", "FMSUB", "FNMADD", "FNMSUB"][opc];
    def name # p.Name # "rrr"
        : A64<[WriteFMulAdd, ReadDefault, ReadDefault, ReadFAddend], (outs p.Reg:$Rd),
              (ins p.Reg:$Rn, p.Reg:$Rm, p.Reg:$Ra), !tolower(name) # " $Rd, $Rn, $Rm, $Ra"> {
      let Inst = {0b00011111, p.Type{1-0}, !ge(opc, 2), Rm, !eq(!and(opc, 1), 1), Ra, Rn, Rd};
    }
  }
  def FSQRT # p.Name # "r" : FloatUnary<WriteNamed<"FSqrt" # p.Name>.Write, p, "fsqrt", 3>;

  // To the nearest, up, down, towards zero, to the nearest with ties away, and as the mode says.
  foreach opc = [0, 1, 2, 3, 4, 6, 7] in {
    defvar name = "FRINT" # !substr("NPMZA-XI", opc, 1);
    def name # p.Name # "r" : FloatUnary<WriteFRound, p, !tolower(name), !add(8, opc)>;
  }

  foreach signals = [0, 1] in {
    defvar e = !if(signals, "E", "");
    def FCMP # e # p.Name # "rr"
        : FloatCompare<p, (ins p.Reg:$Rn, p.Reg:$Rm), "$Rn, $Rm", signals, false>;
    let Rm = 0 in
    def FCMP # e # p.Name # "ri" : FloatCompare<p, (ins p.Reg:$Rn), "$Rn, #0.0", signals, true>;
    let Defs = [NZCV], Uses = [NZCV] in
    def FCCMP # e # p.Name # "rr"
        : A64<[WriteFCompare], (outs), (ins p.Reg:$Rn, p.Reg:$Rm, UpTo15:$nzcv, Condition:$cond),
              "fccmp" # !tolower(e) # " $Rn, $Rm, $nzcv, $cond"> {
      bits<4> nzcv;
      bits<4> cond;
      let Inst = {0b00011110, p.Type{1-0}, 1, Rm, cond, 0b01, Rn, !eq(signals, 1), nzcv};
    }
  }

  foreach w = Widths in
  foreach unsigned = [0, 1] in {
    defvar sign = !if(unsigned, "U", "S");
    defvar types = w.Name # p.Name;
    foreach rounding = 0...4 in {
      defvar name = "FCVT" # !substr("NPMZA", rounding, 1) # sign;
      defvar opc = [0, 8, 16, 24, 4][rounding];
      def name # "U" # types # "r" : Transfer<WriteFloatToInt, w, p, w.Reg, p.Reg, !tolower(name),
                                              !add(opc, unsigned)>;
    }
    def FCVTZ # sign # "S" # types # "ri"
        : FixedPoint<WriteFloatToInt, w, p, w.Reg, p.Reg, "fcvtz" # !tolower(sign),
                     !add(24, unsigned)>;
    def sign # "CVTFU" # types # "ri"
        : Transfer<WriteIntToFloat, w, p, p.Reg, w.Reg, !tolower(sign) # "cvtf", !add(2, unsigned)>;
    def sign # "CVTFS" # types # "ri"
        : FixedPoint<WriteIntToFloat, w, p, p.Reg, w.Reg, !tolower(sign) # "cvtf",
                     !add(2, unsigned)>;
  }
}

let mayRaiseFPException = true in
foreach to = [Single, Double, Half] in
foreach from = [Single, Double, Half] in
if !ne(to, from) then
// schedgen: allow(reversed-conversion) Widening and narrowing cost the same on every CPU here.
def FCVT # to.Name # from.Name # "r"
    : FloatUnary<WriteFResize, from, "fcvt", {0b0001, to.Type{1-0}}, to>;

foreach p = [Single, Double] in {
  defvar w = !if(!eq(p, Single), Word, Doubleword);
  def FMOV # p.Name # "r" : FloatUnary<WriteFCopy, p, "fmov", 0>;
  def FABS # p.Name # "r" : FloatUnary<WriteFAdd, p, "fabs", 1>;
  def FNEG # p.Name # "r" : FloatUnary<WriteFAdd, p, "fneg", 2>;
  def FCSEL # p.Name # "rrr"
      : A64<[WriteFSelect], (outs p.Reg:$Rd), (ins p.Reg:$Rn, p.Reg:$Rm, Condition:$cond),
            "fcsel $Rd, $Rn, $Rm, $cond"> {
    bits<4> cond;
    let Inst = {0b00011110, p.Type{1-0}, 1, Rm, cond, 0b11, Rn, Rd};
    let Uses = [NZCV];
  }
  def FMOV # p.Name # "i"
      : A64<[WriteFConstant], (outs p.Reg:$Rd), (ins SmallFloat:$imm), "fmov $Rd, $imm"> {
    bits<8> imm;
    let Inst = {0b00011110, p.Type{1-0}, 1, imm, 0b10000000, Rd};
  }
  // In these names, the source's type comes first.
  def FMOV # w.Name # p.Name # "r" : Transfer<WriteMoveToFPR, w, p, p.Reg, w.Reg, "fmov", 7>;
  def FMOV # p.Name # w.Name # "r" : Transfer<WriteMoveToGPR, w, p, w.Reg, p.Reg, "fmov", 6>;
  def : Alias<"fmov $Rd, #0.0", "FMOV" # w.Name # p.Name # "r", (ops p.Reg:$Rd, w.Zero)>;
}
