// Registers, operands and the optional extensions.

defvar IntegerNames = [
  "zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5",
  "a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6"];
defvar FloatNames = [
  "ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7", "fs0", "fs1", "fa0", "fa1", "fa2", "fa3",
  "fa4", "fa5", "fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11",
  "ft8", "ft9", "ft10", "ft11"];

foreach n = 0...31 in
let HWEncoding = n in {
  def X # n : Register<"x" # n> {
    let AltNames = !listconcat([IntegerNames[n]], !if(!eq(n, 8), ["fp"], []<string>));
    let isConstant = !eq(n, 0);
  }
  def F # n : Register<"f" # n> { let AltNames = [FloatNames[n]]; }
}

def GPR : RegisterSetOf<(sequence "X%u", 0, 31)>;
def FPR : RegisterSetOf<(sequence "F%u", 0, 31)>;
// What compressed instructions can name.
def GPRC : RegisterSetOf<(sequence "X%u", 8, 15)>;
def FPRC : RegisterSetOf<(sequence "F%u", 8, 15)>;
def GPRNoX0 : RegisterSetOf<(sub GPR, X0)>;
def GPRNoX0X2 : RegisterSetOf<(sub GPR, X0, X2)>;
def SP : RegisterSetOf<(add X2)>;

// The assembler takes an operand's range from the name of its class. `decoder` says how its field
// becomes a number, if that is more than reading it.
class Syntax<string name, bit optional = false> : AsmOperandClass {
  let Name = name;
  let IsOptional = optional;
}
class Number<string name, string decoder = "", bit optional = false> : CustomOperand {
  let OperandType = "OPERAND_IMMEDIATE";
  let ParserMatchClass = Syntax<name, optional>;
  let DecoderMethod = decoder;
}
class Signed<int width, string suffix = ""> : Number<"SImm" # width # suffix, "decodeSImm<" # width # ">">;
class Offset<int width> : Signed<width, "Lsb0"> { let OperandType = "OPERAND_PCREL"; }

def simm12 : Signed<12>;
def uimm5 : Number<"UImm5">;
def uimm6 : Number<"UImm6">;
def upper : Number<"UImm20LUI">;
def branch_offset : Offset<13>;
def jump_offset : Offset<21>;
def constant : Number<"ImmXLenLI">;
def symbol : Number<"BareSymbol">;
def relocation : Number<"TPRelAddSymbol">;
def csr : Number<"CSRSystemRegister">;
def ordering : Number<"FenceArg">;
def rounding : Number<"FRMArg", optional = true>;
// Of a conversion that is always exact.
def unused_rounding : Number<"FRMArgLegacy", optional = true>;

// `(a0)`
def Address : RegisterOperand<GPR> { let ParserMatchClass = Syntax<"ZeroOffsetMemOpOperand">; }

class Extension<string name> : SubtargetFeature<name, "Has" # NAME, "true", name>;
def Compressed : Extension<"c">;
def Zba : Extension<"zba">;
def Zbb : Extension<"zbb">;
def Zbs : Extension<"zbs">;
def Zicond : Extension<"zicond">;
// The CPU runs `lui` and a following `addi` as one, which bears on how `li` is expanded.
def FusesLui : Extension<"lui-addi-fusion">;
foreach extension = [Compressed, Zba, Zbb, Zbs, Zicond] in
def Has # extension : HasFeature<extension>;
