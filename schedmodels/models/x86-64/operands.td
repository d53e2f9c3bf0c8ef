// The two syntaxes, the operands that are no plain register, and the CPUs' features.

def : Architecture<"X86">;
def ATT : AsmParserVariant { let Name = "att"; let RegisterPrefix = "%"; }
def Intel : AsmParserVariant { let Name = "intel"; let Variant = 1; }

// The assembler knows what fits an operand by the name of its class.
class Written<string name, dag parts = (ops)> : CustomOperand<parts>, AsmOperandClass {
  let Name = name;
  let ParserMatchClass = !cast<AsmOperandClass>(NAME);
}
class Immediate<string name, AsmOperandClass wider = ImmAsmOperand> : Written<name> {
  let OperandType = "OPERAND_IMMEDIATE";
  let SuperClasses = [wider];
}

// An immediate of 32 or 8 bits that the CPU extends to the width of the operation.
def Imm64Of32 : Immediate<"ImmSExti64i32">;
foreach width = [16, 32, 64] in
def Imm # width # Of8 : Immediate<"ImmSExti" # width # "i8", Imm64Of32>;
def Imm8 : Immediate<"ImmUnsignedi8">;
def Label : Written<"AbsMem"> { let OperandType = "OPERAND_PCREL"; }

// Base, scale, index, displacement and segment.
class Address<string name> : Written<name, (ops Reg, Imm, Reg, Imm, Segment)>;
def Mem : Address<"Mem">;
foreach size = [8, 16, 32, 64, 80, 128, 256, 512] in
def Mem # size : Address<"Mem" # size>;
// The index of a gather is a vector.
foreach size = [32, 64] in
foreach index = ["128", "256", "128X", "256X", "512"] in
def Mem # size # By # index : Address<"Mem" # size # "_RC" # index>;

// The (%rsi) and (%rdi) of a string instruction.
foreach size = [8, 16, 32, 64] in {
  def Source # size : Written<"SrcIdx" # size, (ops Reg, Segment)>;
  def Destination # size : Written<"DstIdx" # size, (ops Reg)>;
}

// A 32-bit register that can also be written as its 64-bit one.
def GR32OrGR64Class : AsmOperandClass { let Name = "GR32orGR64"; }
def GR32OrGR64 : RegisterOperand<GR32> { let ParserMatchClass = GR32OrGR64Class; }

// As in LLVM, the assembler takes these instructions for any CPU, and says what that CPU lacks.
foreach name = ["AVX512", "FMA4"] in
def Has # name : Predicate<"Subtarget->has" # name # "()">;
def FeatureAVX512 : SubtargetFeature<"avx512f", "HasAVX512", "true", "AVX-512">;
def FeatureFMA4 : SubtargetFeature<"fma4", "HasFMA4", "true", "Four-operand FMA">;
