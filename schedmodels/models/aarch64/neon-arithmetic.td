// NEON's arithmetic. Each `opc` is the architecture's bit U, and then its field `opcode`.

// The shape gives bit 30, and the size unless that is a part of the opcode.
class Binary<string write, Shape to, Shape first, Shape second, string mnemonic, bit u, bits<6> low,
             bits<2> size = second.Size, list<SchedRead> old = [], bit q = second.Q>
    : Neon<write, to.Reg, (ins first.Reg:$Rn, second.Reg:$Rm), mnemonic, to.Suffix,
           "$Rd" # to.Suffix # ", $Rn" # first.Suffix # ", $Rm" # second.Suffix, old> {
  let Inst = {0, q, u, to.IsScalar, 0b1110, size, 1, Rm, low, Rn, Rd};
}
class Unary<string write, Shape to, Shape from, string mnemonic, bits<6> opc,
            bits<2> size = from.Size,
            list<SchedRead> old = [], bit q = from.Q, string rest = "">
    : Neon<write, to.Reg, (ins from.Reg:$Rn), mnemonic, to.Suffix,
           "$Rd" # to.Suffix # ", $Rn" # from.Suffix # rest, old> {
  let Inst = {0, q, opc{5}, from.IsScalar, 0b1110, size, 0b10000, opc{4-0}, 0b10, Rn, Rd};
}
// All lanes give one scalar.
class Across<string write, DAGOperand result, Shape from, string mnemonic, bits<6> opc,
             bits<2> size = from.Size,
             bit isPair = !eq(from.Lanes, 2)>
    : Neon<write, result, (ins from.Reg:$Rn), mnemonic, from.Suffix, "$Rd, $Rn" # from.Suffix> {
  let Inst = {0, !or(from.Q, isPair), opc{5}, isPair, 0b1110, size, 0b11000, opc{4-0}, 0b10, Rn,
              Rd};
}
// The second source is one lane.
class ByLane<string write, Shape to, Shape s, string mnemonic, bits<5> opc,
             list<SchedRead> old = []>
    : Neon<write, to.Reg, (ins s.Reg:$Rn, !if(!eq(s.Bits, 16), V128Low, V128):$Rm, s.Lane:$lane),
           mnemonic,
           !if(s.IsScalar, "." # s.Letter, to.Suffix),
           "$Rd" # to.Suffix # ", $Rn" # s.Suffix # ", $Rm." # s.Letter # "$lane", old> {
  bits<3> lane;
  let Inst = {0, s.Q, opc{4}, s.IsScalar, 0b1111, s.Size{1-0},
              !cond(!eq(s.Bits, 16): lane{1-0}, !eq(s.Bits, 32): {lane{0}, Rm{4}},
                    true: {0, Rm{4}}){1-0}, Rm{3-0},
              opc{3-0}, !cond(!eq(s.Bits, 16): lane{2}, !eq(s.Bits, 32): lane{1}, true: lane{0}), 0,
              Rn, Rd};
}
// `s` is the narrower of the two shapes. The first one bit of the amount's field gives its size.
class ByAmount<string write, Shape to, Shape from, Shape s, string mnemonic, bits<6> opc,
               string direction,
               list<SchedRead> old = []>
    : Neon<write, to.Reg, (ins from.Reg:$Rn, Named<direction # "By" # s.Bits>.Type:$imm), mnemonic,
           to.Suffix,
           "$Rd" # to.Suffix # ", $Rn" # from.Suffix # ", $imm", old> {
  bits<6> imm;
  let Inst = {0, s.Q, opc{5}, s.IsScalar, 0b11110,
              !cond(!eq(s.Bits, 8): {0b0001, imm{2-0}}, !eq(s.Bits, 16): {0b001, imm{3-0}},
                    !eq(s.Bits, 32): {0b01, imm{4-0}}, true: {1, imm}){6-0},
              opc{4-0}, 1, Rn, Rd};
}

// ---- Lanes of one size ----

multiclass Same<string write, bits<6> opc, list<Shape> shapes, list<SchedRead> old = []> {
  foreach s = shapes in
  def NAME # s.Name
      : Binary<"Vec" # write # s.Bank, s, s, s, !tolower(NAME), opc{5}, {opc{4-0}, 1}, old = old>;
}
// The signed instruction and the unsigned one.
multiclass BothSame<string name, string write, bits<5> opc, list<Shape> shapes,
                    list<SchedRead> old = []> {
  defm NAME # S # name : Same<write, {0, opc}, shapes, old>;
  defm NAME # U # name : Same<write, {1, opc}, shapes, old>;
}
defm ADD : Same<"Add", 0b010000, VectorsAndScalar>;
defm SUB : Same<"Add", 0b110000, VectorsAndScalar>;
defm ADDP : Same<"Pairwise", 0b010111, Vectors>;
defm CMGT : Same<"Compare", 0b000110, VectorsAndScalar>;
defm CMHI : Same<"Compare", 0b100110, VectorsAndScalar>;
defm CMGE : Same<"Compare", 0b000111, VectorsAndScalar>;
defm CMHS : Same<"Compare", 0b100111, VectorsAndScalar>;
defm CMEQ : Same<"Compare", 0b110001, VectorsAndScalar>;
defm CMTST : Same<"Test", 0b010001, VectorsAndScalar>;
defm MUL : Same<"Mul", 0b010011, UpToWords>;
defm MLA : Same<"MulAdd", 0b010010, UpToWords, Summed>;
defm MLS : Same<"MulAdd", 0b110010, UpToWords, Summed>;
defm SQDMULH : Same<"MulHigh", 0b010110, HalvesAndWords>;
defm SQRDMULH : Same<"MulHigh", 0b110110, HalvesAndWords>;
defm "" : BothSame<"HADD", "Halve", 0b00000, UpToWords>;
defm "" : BothSame<"QADD", "Saturate", 0b00001, Vectors>;
defm "" : BothSame<"RHADD", "Halve", 0b00010, UpToWords>;
defm "" : BothSame<"HSUB", "Halve", 0b00100, UpToWords>;
defm "" : BothSame<"QSUB", "Saturate", 0b00101, Vectors>;
defm "" : BothSame<"SHL", "Shift", 0b01000, VectorsAndScalar>;
defm "" : BothSame<"QSHL", "ShiftSaturate", 0b01001, Vectors>;
defm "" : BothSame<"RSHL", "ShiftRound", 0b01010, Vectors>;
defm "" : BothSame<"MAX", "MinMax", 0b01100, UpToWords>;
defm "" : BothSame<"MIN", "MinMax", 0b01101, UpToWords>;
defm "" : BothSame<"ABD", "Abs", 0b01110, UpToWords>;
defm "" : BothSame<"ABA", "Accumulate", 0b01111, UpToWords, Summed>;
defm "" : BothSame<"MAXP", "MinMax", 0b10100, UpToWords>;
defm "" : BothSame<"MINP", "MinMax", 0b10101, UpToWords>;

foreach s = Bytes in {
  // The last three choose each bit from one of two registers.
  foreach opc = 0...7 in {
    defvar name = ["AND", "BIC", "ORR", "ORN", "EOR", "BSL", "BIT", "BIF"][opc];
    def name # s.Name
        : Binary<!if(!ge(opc, 5), "VecSelect", "VecLogic") # s.Bank, s, s, s, !tolower(name),
                 !ge(opc, 4), 0b000111, !and(opc, 3), !if(!ge(opc, 5), Kept, [])>;
  }
  def NOT # s.Name : Unary<"VecLogic" # s.Bank, s, s, "mvn", 0b100101>;
  def RBIT # s.Name : Unary<"VecPermute" # s.Bank, s, s, "rbit", 0b100101, size = 1>;
  defvar operands = "$Rd" # s.Suffix # ", $Rn" # s.Suffix;
  def : Alias<Text<"not", s.Suffix, operands>.Both, "NOT" # s.Name, (ops s.Reg:$Rd, s.Reg:$Rn)>;
  def : Alias<Text<"mov", s.Suffix, operands>.Both, "ORR" # s.Name,
              (ops s.Reg:$Rd, s.Reg:$Rn, s.Reg:$Rn)>;
  foreach sign = ["S", "U"] in
  def sign # "DOT" # s.Name
      : Binary<"VecDot" # s.Bank, !if(s.Q, V4S, V2S), s, s, !tolower(sign) # "dot",
               !eq(sign, "U"), 0b100101, 2, Summed> { let Inst{21} = 0; }
}

multiclass OneVector<string write, bits<6> opc, list<Shape> shapes, string ending = "",
                     string rest = ""> {
  foreach s = shapes in
  def NAME # s.Name # ending
      : Unary<"Vec" # write # s.Bank, s, s, !tolower(NAME), opc, rest = rest>;
}
defm REV64 : OneVector<"Permute", 0b000000, UpToWords>;
defm REV32 : OneVector<"Permute", 0b100000, Bytes # [V4H, V8H]>;
defm REV16 : OneVector<"Permute", 0b000001, Bytes>;
defm CLS : OneVector<"Count", 0b000100, UpToWords>;
defm CLZ : OneVector<"Count", 0b100100, UpToWords>;
defm CNT : OneVector<"Count", 0b000101, Bytes>;
defm ABS : OneVector<"Abs", 0b001011, VectorsAndScalar>;
defm NEG : OneVector<"Add", 0b101011, VectorsAndScalar>;
defm CMGT : OneVector<"Compare", 0b001000, VectorsAndScalar, "rz", ", #0">;
defm CMGE : OneVector<"Compare", 0b101000, VectorsAndScalar, "rz", ", #0">;
defm CMEQ : OneVector<"Compare", 0b001001, VectorsAndScalar, "rz", ", #0">;
defm CMLE : OneVector<"Compare", 0b101001, VectorsAndScalar, "rz", ", #0">;
defm CMLT : OneVector<"Compare", 0b001010, VectorsAndScalar, "rz", ", #0">;

foreach s = HalvesAndWords in {
  defvar ending = s.Name # "_indexed";
  def MUL # ending : ByLane<"VecMul" # s.Bank, s, s, "mul", 0b01000>;
  def MLA # ending : ByLane<"VecMulAdd" # s.Bank, s, s, "mla", 0b10000, Summed>;
  def MLS # ending : ByLane<"VecMulAdd" # s.Bank, s, s, "mls", 0b10100, Summed>;
}

multiclass Reduce<bits<6> opc, bit widens = false> {
  foreach s = Bytes # [V4H, V8H, V4S] in
  def NAME # s.Name # "v"
      : Across<"VecReduce" # s.Lanes, !if(widens, Wider<s>.Is.Scalar, s.Scalar), s, !tolower(NAME),
               opc>;
}
defm ADDV : Reduce<0b011011>;
defm SMAXV : Reduce<0b001010>;
defm UMAXV : Reduce<0b101010>;
defm SMINV : Reduce<0b011010>;
defm UMINV : Reduce<0b111010>;
defm SADDLV : Reduce<0b000011, true>;
defm UADDLV : Reduce<0b100011, true>;
def ADDPv2i64p : Across<"VecPairwiseD", FPR64, V2D, "addp", 0b011011>;

multiclass ShiftBy<string write, bits<6> opc, string direction, list<SchedRead> old = []> {
  foreach s = VectorsAndScalar in
  def NAME # !if(s.IsScalar, "d", s.Name # "_shift")
      : ByAmount<"Vec" # write # s.Bank, s, s, s, !tolower(NAME), opc, direction, old>;
}
defm SHL : ShiftBy<"Shift", 0b001010, "Left">;
defm SLI : ShiftBy<"ShiftInsert", 0b101010, "Left", Kept>;
defm SRI : ShiftBy<"ShiftInsert", 0b101000, "Right", Kept>;
defm SSHR : ShiftBy<"Shift", 0b000000, "Right">;
defm USHR : ShiftBy<"Shift", 0b100000, "Right">;
defm SSRA : ShiftBy<"ShiftAccumulate", 0b000010, "Right", Summed>;
defm USRA : ShiftBy<"ShiftAccumulate", 0b100010, "Right", Summed>;
defm SRSHR : ShiftBy<"ShiftRound", 0b000100, "Right">;
defm URSHR : ShiftBy<"ShiftRound", 0b100100, "Right">;

// ---- Widening and narrowing ----

// `s` has the narrow lanes. If it is a whole register, the mnemonic ends in 2 and means its upper
// half.
foreach s = UpToWords in {
  defvar wide = Wider<s>.Is;
  defvar two = !if(s.Q, "2", "");
  defvar lower = !if(s.Q, Kept, []<SchedRead>);

  foreach u = [0, 1] in {
    defvar sign = !if(u, "U", "S");
    defvar m = !tolower(sign);
    defvar shapes = s.Name # "_" # wide.Name;
    def sign # "ADDL" # shapes : Binary<"VecAddLong", wide, s, s, m # "addl" # two, u, 0b000000>;
    def sign # "ADDW" # shapes : Binary<"VecAddLong", wide, wide, s, m # "addw" # two, u, 0b000100>;
    def sign # "SUBL" # shapes : Binary<"VecAddLong", wide, s, s, m # "subl" # two, u, 0b001000>;
    def sign # "SUBW" # shapes : Binary<"VecAddLong", wide, wide, s, m # "subw" # two, u, 0b001100>;
    def sign # "ABAL" # shapes
        : Binary<"VecAccumulateLong", wide, s, s, m # "abal" # two, u, 0b010100, old = Summed>;
    def sign # "ABDL" # shapes : Binary<"VecAbsLong", wide, s, s, m # "abdl" # two, u, 0b011100>;
    foreach opc = [2, 6, 10] in {
      defvar name = sign # ["MLAL", "MLSL", "MULL"][!div(opc, 4)];
      defvar write = !if(!eq(opc, 10), "VecMulLong", "VecMulAddLong");
      defvar old = !if(!eq(opc, 10), []<SchedRead>, Summed);
      def name # shapes
          : Binary<write, wide, s, s, !tolower(name) # two, u, !add(28, !mul(opc, 2)), old = old>;
      if !gt(s.Bits, 8) then
      def name # s.Name # "_indexed"
          : ByLane<write, wide, s, !tolower(name) # two, !add(!mul(u, 16), opc), old>;
    }

    def sign # "SHLL" # s.Name # "_shift"
        : ByAmount<"VecShiftLong", wide, s, s, m # "shll" # two, !add(!mul(u, 32), 20), "Left">;
    def : Alias<Text<m # "xtl" # two, wide.Suffix, "$Rd" # wide.Suffix # ", $Rn" # s.Suffix>.Both,
                sign # "SHLL" # s.Name # "_shift", (ops V128:$Rd, s.Reg:$Rn, 0)>;

    // Neighbouring lanes are added, so the register keeps its size.
    defvar paired = Shape<!div(s.Lanes, 2), wide.Bits>;
    defvar suffix = "." # paired.Lanes # paired.Letter;
    foreach name = ["ADDLP", "ADALP"] in {
      defvar sums = !eq(name, "ADALP");
      def sign # name # s.Name # "_" # paired.Name
          : Neon<!if(sums, "VecAccumulate", "VecPairwise") # s.Bank, s.Reg, (ins s.Reg:$Rn),
                 m # !tolower(name),
                 suffix, "$Rd" # suffix # ", $Rn" # s.Suffix, !if(sums, Summed, [])> {
        let Inst = {0, s.Q, !eq(u, 1), 0b01110, s.Size{1-0}, 0b1000000, sums, 0b1010, Rn, Rd};
      }
    }
  }
  def SHLL # s.Name : Unary<"VecShiftLong", wide, s, "shll" # two, 0b110011, rest = ", #" # s.Bits>;

  foreach opc = 0...3 in {
    defvar high = ["ADDHN", "SUBHN", "RADDHN", "RSUBHN"][opc];
    def high # wide.Name # "_" # s.Name
        : Binary<"VecNarrowHigh", s, wide, wide, !tolower(high) # two, !ge(opc, 2),
                 !add(16, !mul(!and(opc, 1), 8)), s.Size, lower, s.Q>;
    defvar name = ["XTN", "SQXTUN", "SQXTN", "UQXTN"][opc];
    defvar encoded = [0b010010, 0b110010, 0b010100, 0b110100][opc];
    def name # s.Name
        : Unary<!if(opc, "VecNarrowSaturate", "VecNarrow"), s, wide, !tolower(name) # two,
                encoded, s.Size, lower, s.Q>;
  }
  foreach opc = 0...7 in {
    defvar name = ["SHRN", "RSHRN", "SQSHRN", "SQRSHRN", "SQSHRUN", "SQRSHRUN", "UQSHRN",
                   "UQRSHRN"][opc];
    def name # s.Name # "_shift"
        : ByAmount<!if(opc, "VecNarrowSaturate", "VecNarrowShift"), s, wide, s,
                   !tolower(name) # two,
                   !add(!mul(!div(opc, 4), 32), 16, !and(opc, 3)), "Right", lower>;
  }
}

// ---- Polynomials and AES ----

def PMULLv8i8 : Binary<"VecPolynomial", V8H, V8B, V8B, "pmull", 0, 0b111000>;
def PMULLv16i8 : Binary<"VecPolynomial", V8H, V16B, V16B, "pmull2", 0, 0b111000>;
class PolynomialProduct<DAGOperand factor, bit q, string suffix>
    : Neon<"VecPolynomial", V128, (ins factor:$Rn, factor:$Rm), !if(q, "pmull2", "pmull"), ".1q",
           "$Rd.1q, $Rn" # suffix # ", $Rm" # suffix> {
  let Inst = {0, q, 0b001110111, Rm, 0b111000, Rn, Rd};
}
def PMULLv1i64 : PolynomialProduct<V64, 0, ".1d">;
def PMULLv2i64 : PolynomialProduct<V128, 1, ".2d">;
foreach opc = 0...3 in {
  defvar name = ["AESE", "AESD", "AESMC", "AESIMC"][opc];
  def name # "rr"
      : Unary<"VecCipher", V16B, V16B, !tolower(name), !add(4, opc),
              old = !if(!lt(opc, 2), Kept, [])> {
    let Inst{19} = 1;
  }
}

// ---- Floating point. Here each `opc` has the upper bit of the size after U ----

multiclass FloatSame<string write, bits<7> opc, list<Shape> shapes = Floats,
                     list<SchedRead> old = []> {
  foreach s = shapes in
  def NAME # !if(s.IsScalar, "" # s.Bits, s.FloatName)
      : Binary<"Vec" # write # !if(!eq(write, "FDiv"), s.Short, s.Bank), s, s, s, !tolower(NAME),
               opc{6},
               {opc{4-0}, 1}, {opc{5}, s.Size{0}}, old>;
}
multiclass FloatOne<string write, bits<7> opc, list<Shape> shapes = Floats, bit byShape = true> {
  foreach s = shapes in
  def NAME # s.FloatName
      : Unary<"Vec" # write # !if(byShape, s.Short, s.Bank), s, s, !tolower(NAME),
              {opc{6}, opc{4-0}}, {opc{5}, s.Size{0}}>;
}
multiclass FloatWithZero<bits<6> opc> {
  foreach s = FloatsAndScalars in
  def NAME # s.Name # "rz"
      : Unary<"VecFCompare" # s.Bank, s, s, !tolower(NAME), opc, rest = ", #0.0">;
}
multiclass FloatAcross<bits<7> opc, bit ofFour = true> {
  foreach s = [V2S, V2D] in
  def NAME # "P" # s.Name # "p"
      : Across<"VecFPairwiseD", s.Scalar, s, !tolower(NAME) # "p", {opc{6}, opc{4-0}},
               {opc{5}, s.Size{0}}>;
  if ofFour then
  def NAME # "Vv4i32v"
      : Across<"VecFReduce", FPR32, V4S, !tolower(NAME) # "v", {opc{6}, opc{4-0}}, {opc{5}, 0}>;
}

let mayRaiseFPException = true in {
  defm FADD : FloatSame<"FAdd", 0b0011010>;
  defm FSUB : FloatSame<"FAdd", 0b0111010>;
  defm FABD : FloatSame<"FAdd", 0b1111010, FloatsAndScalars>;
  defm FADDP : FloatSame<"FPairwise", 0b1011010>;
  defm FMUL : FloatSame<"FMul", 0b1011011>;
  defm FMLA : FloatSame<"FMulAdd", 0b0011001, old = FloatSummed>;
  defm FMLS : FloatSame<"FMulAdd", 0b0111001, old = FloatSummed>;
  defm FDIV : FloatSame<"FDiv", 0b1011111>;
  defm FMAX : FloatSame<"FMinMax", 0b0011110>;
  defm FMIN : FloatSame<"FMinMax", 0b0111110>;
  defm FMAXNM : FloatSame<"FMinMax", 0b0011000>;
  defm FMINNM : FloatSame<"FMinMax", 0b0111000>;
  defm FMAXP : FloatSame<"FPairwise", 0b1011110>;
  defm FMINP : FloatSame<"FPairwise", 0b1111110>;
  defm FCMEQ : FloatSame<"FCompare", 0b0011100, FloatsAndScalars>;
  defm FCMGE : FloatSame<"FCompare", 0b1011100, FloatsAndScalars>;
  defm FCMGT : FloatSame<"FCompare", 0b1111100, FloatsAndScalars>;
  defm FACGE : FloatSame<"FCompare", 0b1011101, FloatsAndScalars>;
  defm FACGT : FloatSame<"FCompare", 0b1111101, FloatsAndScalars>;
  defm FRECPS : FloatSame<"FStep", 0b0011111, FloatsAndScalars>;
  defm FRSQRTS : FloatSame<"FStep", 0b0111111, FloatsAndScalars>;

  defm FCMGT : FloatWithZero<0b001100>;
  defm FCMGE : FloatWithZero<0b101100>;
  defm FCMEQ : FloatWithZero<0b001101>;
  defm FCMLE : FloatWithZero<0b101101>;
  defm FCMLT : FloatWithZero<0b001110>;

  defm FSQRT : FloatOne<"FSqrt", 0b1111111>;
  defm FRECPE : FloatOne<"FEstimate", 0b0111101, FloatsAndScalars, byShape = false>;
  defm FRSQRTE : FloatOne<"FEstimate", 0b1111101, FloatsAndScalars, byShape = false>;
  defm FRINTN : FloatOne<"FRound", 0b0011000>;
  defm FRINTP : FloatOne<"FRound", 0b0111000>;
  defm FRINTM : FloatOne<"FRound", 0b0011001>;
  defm FRINTZ : FloatOne<"FRound", 0b0111001>;
  defm FRINTA : FloatOne<"FRound", 0b1011000>;
  defm FRINTX : FloatOne<"FRound", 0b1011001>;
  defm FRINTI : FloatOne<"FRound", 0b1111001>;
  defvar roundings = [26, 58, 27, 59, 28];
  foreach u = [0, 64] in {
    defvar sign = !if(u, "U", "S");
    foreach rounding = 0...4 in
    defm FCVT # !substr("NPMZA", rounding, 1) # sign
        : FloatOne<"FConvert", !add(u, roundings[rounding]), FloatsAndScalars>;
    defm sign # "CVTF" : FloatOne<"FConvert", !add(u, 29), FloatsAndScalars>;
  }

  defm FADD : FloatAcross<0b1001101, ofFour = false>;
  defm FMAX : FloatAcross<0b1001111>;
  defm FMIN : FloatAcross<0b1101111>;
  defm FMAXNM : FloatAcross<0b1001100>;
  defm FMINNM : FloatAcross<0b1101100>;

  foreach s = FloatsAndScalars in {
    defvar ending = s.Name # "_indexed";
    def FMUL # ending : ByLane<"VecFMul" # s.Bank, s, s, "fmul", 0b01001>;
    def FMLA # ending : ByLane<"VecFMulAdd" # s.Bank, s, s, "fmla", 0b00001, FloatSummed>;
    def FMLS # ending : ByLane<"VecFMulAdd" # s.Bank, s, s, "fmls", 0b00101, FloatSummed>;
  }
  foreach s = HalvesAndWords in {
    defvar two = !if(s.Q, "2", "");
    def FCVTL # s.Name
        : Unary<"VecFResize", Wider<s>.Is, s, "fcvtl" # two, 0b010111, {0, s.Size{1}}>;
    def FCVTN # s.Name
        : Unary<"VecFResize", s, Wider<s>.Is, "fcvtn" # two, 0b010110, {0, s.Size{1}},
                !if(s.Q, Kept, []), s.Q>;
  }
}
defm FABS : FloatOne<"FAdd", 0b0101111, byShape = false>;
defm FNEG : FloatOne<"FAdd", 0b1101111, byShape = false>;
