// How operands are written. The AArch64 module of schedgen-asm knows each method by its name, which
// is that of LLVM's C++, and gives the operand in LLVM's encoding.

// Apple's syntax writes `add.4s v0, v1, v2` for `add v0.4s, v1.4s, v2.4s`.
let BreakCharacters = ".", TokenizingCharacters = "[]*!/" in {
  def GenericSyntax : AsmParserVariant { let Name = "generic"; }
  def AppleSyntax : AsmParserVariant { let Name = "apple-neon"; let Variant = 1; }
}

class Methods<string predicate, string render = "addImmOperands", bit optional = false>
    : AsmOperandClass {
  let Name = predicate # render # !if(optional, "Optional", "");
  let PredicateMethod = predicate;
  let RenderMethod = render;
  let IsOptional = optional;
}

// An optional operand that is left out is no shift, or no offset.
class Number<string predicate, string render = "addImmOperands", bit optional = false,
             dag parts = (ops)> : CustomOperand<parts> {
  let OperandType = "OPERAND_IMMEDIATE";
  let ParserMatchClass = Methods<predicate, render, optional>;
}
class Between<int least, int most> : Number<"isImmInRange<" # least # ", " # most # ">">;
class Shift<string predicate> : Number<predicate, optional = true>;
class WrittenAs<RegisterClass registers, string predicate> : RegisterOperand<registers> {
  let ParserMatchClass = Methods<predicate, "addRegOperands">;
}

// One of the operands below, by its name.
class Named<string name> {
  DAGOperand Type = !cast<DAGOperand>(name);
}

foreach most = [7, 15, 31, 63, 127, 255, 65535] in
def UpTo # most : Between<0, most>;
def UpperBit : Between<32, 63>;

// These have two parts: 12 bits and their shift.
def AddImm : Number<"isAddSubImm", parts = (ops Imm, Imm)>;
def NegatedAddImm : Number<"isAddSubImmNeg", parts = (ops Imm, Imm)>;

foreach size = [32, 64] in {
  def Mask # size : Number<"isLogicalImm<" # size # ">">;
  def InvertedMask # size : Number<"isLogicalImm<" # size # ">", "addLogicalImmNotOperands">;
  def AddShift # size : Shift<"isArithmeticShifter<" # size # ">">;
  def LogicShift # size : Shift<"isLogicalShifter<" # size # ">">;
  def MoveShift # size : Shift<"isMovImm" # size # "Shifter">;
  let DecoderMethod = "DecodeFixedPointScaleImm" # size in
  def FractionBits # size : Between<1, size>;
  foreach shift = !range(0, size, 16) in
  foreach kind = ["Z", "N"] in
  def Move # kind # size # "By" # shift
      : Number<"isMOV" # kind # "MovAlias<" # size # ", " # shift # ">">;
}
foreach group = 0...3 in
def SymbolGroup # group : Number<"isMovWSymbolG" # group>;

def ExtendWord : Shift<"isExtend">;
def ExtendWordToX : Number<"isExtend64">;
def ExtendX : Shift<"isExtendLSL64">;

def Condition : Number<"isCondCode">;
def OppositeCondition : Number<"isCondCode"> { string PrintMethod = "printInverseCondCode"; }
foreach size = [14, 19, 26] in
def Label # size : Number<"isBranchTarget<" # size # ">">;
def ByteLabel : Number<"isAdrLabel">;
def PageLabel : Number<"isAdrpLabel">;
def WordWrittenAsX : WrittenAs<GPR32, "isGPR32as64">;

// For an access of so many bytes. An index has two parts: whether it is signed, and scaled.
foreach bytes = [1, 2, 4, 8, 16] in {
  defvar size = !mul(bytes, 8);
  defvar scaled = "addImmScaledOperands<" # bytes # ">";
  def Offset # bytes : Number<"isUImm12Offset<" # bytes # ">", optional = true>;
  def OddOffset # bytes : Number<"isSImm9OffsetFB<" # size # ">">;
  def PairOffset # bytes : Number<"isSImmScaled<7, " # bytes # ">", scaled, optional = true>;
  def PairStep # bytes : Number<"isSImmScaled<7, " # bytes # ">", scaled>;
  def IndexW # bytes : Number<"isMemWExtend<" # size # ">", parts = (ops Imm, Imm)>;
  def IndexX # bytes
      : Number<"isMemXExtend<" # size # ">", optional = true, parts = (ops Imm, Imm)>;
}
def ByteOffset : Number<"isSImm<9>", optional = true>;
def ByteStep : Number<"isSImm<9>">;

def SmallFloat : Number<"isFPImm">;
def ByteMask : Number<"isSIMDImmType10">;
def WordLaneShift : Shift<"isLogicalVecShifter">;
def HalfLaneShift : Shift<"isLogicalVecHalfWordShifter">;
def OnesShift : Number<"isMoveVecShifter"> { string EncoderMethod = "getMoveVecShifterOpValue"; }
def UpperLane : Number<"isVectorIndex<1, 1>">;
foreach size = [8, 16, 32, 64] in {
  def Lane # size : Number<"isVectorIndex<0, " # !sub(!div(128, size), 1) # ">">;
  def LeftBy # size : Between<0, !sub(size, 1)>;
  let DecoderMethod = "DecodeVecShiftR" in
  def RightBy # size : Between<1, size>;
}

def V64 : WrittenAs<FPR64, "isNeonVectorReg">;
def V128 : WrittenAs<FPR128, "isNeonVectorReg">;
def V128Low : WrittenAs<FPR128Low, "isNeonVectorReg">;

// `{v0.4s, v1.4s}`. With 0 lanes, it is `{v0.s, v1.s}`.
class ListOf<int count, string bank, int lanes, int size>
    : WrittenAs<!cast<RegisterClass>(!cond(!gt(count, 1): bank # count # "Set",
                                           !eq(bank, "D"): "FPR64", true: "FPR128")),
                "isTypedVectorList<NeonVector, " # count # ", " # lanes # ", " # size # ">">;
foreach count = 1...4 in
foreach size = [8, 16, 32, 64] in {
  def List # count # "D" # size : ListOf<count, "D", !div(64, size), size>;
  def List # count # "Q" # size : ListOf<count, "Q", !div(128, size), size>;
  def List # count # "Lane" # size : ListOf<count, "Q", 0, size>;
}

// ---- Operands that are names ----

def BarrierKind : Number<"isBarrier">;
def PrefetchKind : Number<"isPrefetch">;
def BranchKind : Number<"isBTIHint">;
def ControlRegister : Number<"isSysCR">;
def ReadableRegister : Number<"isMRSSystemRegister">;
def WritableRegister : Number<"isMSRSystemRegister">;

class GenericTable<string rows> {
  string FilterClass = rows;
  list<string> Fields = ["Name", "Encoding"];
}
class NamedNumber<string name, int encoding> {
  string Name = name;
  int Encoding = encoding;
}
class BarrierName<string name, int encoding> : NamedNumber<name, encoding>;
class PrefetchName<string name, int encoding> : NamedNumber<name, encoding>;
class BranchName<string name, int encoding> : NamedNumber<name, encoding>;
class RegisterName<string name, int encoding> : NamedNumber<name, encoding>;
class DataCacheName<string name, int encoding> : NamedNumber<name, encoding>;
class CodeCacheName<string name, int encoding> : NamedNumber<name, encoding>;
def DBTable : GenericTable<"BarrierName">;
def PRFMTable : GenericTable<"PrefetchName">;
def BTITable : GenericTable<"BranchName">;
def SysRegTable : GenericTable<"RegisterName">;
def DCTable : GenericTable<"DataCacheName">;
def ICTable : GenericTable<"CodeCacheName">;

foreach domain = 0...3 in {
  defvar name = ["osh", "nsh", "ish", ""][domain];
  def : BarrierName<name # "ld", !add(!mul(domain, 4), 1)>;
  def : BarrierName<name # "st", !add(!mul(domain, 4), 2)>;
  def : BarrierName<!if(!empty(name), "sy", name), !add(!mul(domain, 4), 3)>;
}
foreach use = 0...2 in
foreach level = 0...2 in
foreach streams = 0...1 in
def : PrefetchName<"p" # ["ld", "li", "st"][use] # "l" # !add(level, 1) # ["keep", "strm"][streams],
                   !add(!mul(use, 8), !mul(level, 2), streams)>;
def : BranchName<"c", 2>;
def : BranchName<"j", 4>;
def : BranchName<"jc", 6>;

// Those that programs use. Any other can be written by its fields, as in `s3_3_c4_c2_0`.
def : RegisterName<"midr_el1", 0xc000>;
def : RegisterName<"ctr_el0", 0xd801>;
def : RegisterName<"dczid_el0", 0xd807>;
def : RegisterName<"nzcv", 0xda10>;
def : RegisterName<"fpcr", 0xda20>;
def : RegisterName<"fpsr", 0xda21>;
def : RegisterName<"tpidr_el0", 0xde82>;
def : RegisterName<"tpidrro_el0", 0xde83>;
def : RegisterName<"cntfrq_el0", 0xdf00>;
def : RegisterName<"cntvct_el0", 0xdf02>;
def : DataCacheName<"zva", 0x1ba1>;
def : DataCacheName<"cvac", 0x1bd1>;
def : DataCacheName<"cvau", 0x1bd9>;
def : DataCacheName<"civac", 0x1bf1>;
def : CodeCacheName<"ivau", 0x1ba9>;

// ---- Instructions ----

// Opcodes have LLVM's names and LLVM's order of operands. `Inst` is the encoding, and each of its
// fields has the name of an operand.
class A64<list<SchedReadWrite> rw, dag results, dag sources, string text> : Op<rw> {
  let OutOperandList = results;
  let InOperandList = sources;
  let AsmString = text;
  let Size = 4;
  bits<32> Inst;
  bits<5> Rd;
  bits<5> Rn;
  bits<5> Rm;
  bits<5> Ra;
}

// Another way to write the opcode of this name. The operator of `operands` is a placeholder.
class Alias<string text, string opcode, dag operands>
    : InstAlias<text, !setdagop(operands, !cast<Instruction>(opcode))>;

class WriteNamed<string name> {
  SchedWrite Write = !cast<SchedWrite>("Write" # name);
}
