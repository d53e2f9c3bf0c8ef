// A few x86 instructions, with LLVM's names and operands: one for each rule of the module.
include "schedgen.td"
include "schedgen/isa.td"

def : Architecture<"X86">;
def : AsmParserVariant { let Name = "att"; let RegisterPrefix = "%"; }
def : AsmParserVariant { let Name = "intel"; let Variant = 1; }

class R<int number, list<Register> parts = []> : Register<!tolower(NAME)> {
  let HWEncoding = number;
  let SubRegs = parts;
}
defvar General = ["AX", "CX", "DX", "BX", "SP", "BP", "SI", "DI"];
foreach n = !range(General) in {
  defvar name = General[n];
  def "E" # name : R<n>;
  def "R" # name : R<n, [!cast<Register>("E" # name)]>;
}
def RIP : R<0>; def RIZ : R<4>; def FS : R<4>; def ES : R<0>; def K1 : R<1>;
foreach n = 0...31 in {
  def XMM#n : R<n>;
  def ZMM#n : R<n, [!cast<Register>("XMM" # n)]>;
}
def GR32 : RegisterSet<!foreach(name, General, !cast<Register>("E" # name))>;
def GR64 : RegisterSet<!foreach(name, General, !cast<Register>("R" # name))>;
def VR128 : RegisterSetOf<(sequence "XMM%u", 0, 15)>;
def VR128X : RegisterSetOf<(sequence "XMM%u", 0, 31)>;
def VR512 : RegisterSetOf<(sequence "ZMM%u", 0, 31)>;
def VK : RegisterSet<[K1]>;

class Matching<string name, list<AsmOperandClass> above> : AsmOperandClass {
  let Name = name;
  let SuperClasses = above;
}
class Written<string name, dag parts = (ops), list<AsmOperandClass> above = []> : CustomOperand<parts> {
  let ParserMatchClass = Matching<name, above>;
}
foreach size = [32, 64] in def Mem#size : Written<"Mem" # size, (ops Reg, Imm, Reg, Imm, Reg)>;
def Short : Written<"ImmSExti32i8", (ops), [ImmAsmOperand]>;
def Byte : Written<"ImmUnsignedi8">;
def Rounding : Written<"AVX512RC">;
def Label : Written<"AbsMem">;
def Source : Written<"SrcIdx64", (ops Reg, Reg)>;
def Destination : Written<"DstIdx64", (ops Reg)>;

class I<string text, list<DAGOperand> defs, list<DAGOperand> uses> : Op<[], defs, uses> {
  let AsmString = text;
  let HasPositionOrder = true;
}
class Update<string name, string suffix, RegisterSet set, DAGOperand source>
    : I<name # "{" # suffix # "}\t{$use1, $def0|$def0, $use1}", [set], [set, source]> {
  let Constraints = "$def0 = $use0";
}
class Three<string name, RegisterClass set>
    : I<name # "\t{$use1, $use0, $def0|$def0, $use0, $use1}", [set], [set, set]>;

def ADD32rr : Update<"add", "l", GR32, GR32>;
def ADD32rr_REV : Update<"add", "l", GR32, GR32> { let isCodeGenOnly = true; }
def ADD32ri : Update<"add", "l", GR32, Imm>;
def ADD32ri8 : Update<"add", "l", GR32, Short>;
def ADD32i32 : I<"add{l}\t{$use0, %eax|eax, $use0}", [], [Imm]>;
def ADD64rm : Update<"add", "q", GR64, Mem64>;
def SHL32ri : Update<"shl", "l", GR32, Byte>;
def SHL32r1 : I<"shl{l}\t$def0", [GR32], [GR32]> { let Constraints = "$def0 = $use0"; }
def MOVSX64rr32 : I<"movs{lq|xd}\t{$use0, $def0|$def0, $use0}", [GR64], [GR32]>;
def INC32m : I<"inc{l}\t$use0", [], [Mem32]>;
def INC64m : I<"inc{q}\t$use0", [], [Mem64]>;
def MOVSQ : I<"movsq\t{$use1, $use0|$use0, $use1}", [], [Destination, Source]>;
let isBranch = true in {
  def JMP_1 : I<"jmp\t$use0", [], [Label]>;
  def JMP_4 : I<"jmp\t$use0", [], [Label]>;
  def JMP64m : I<"jmp{q}\t{*}$use0", [], [Mem64]>;
}
def LOCK_PREFIX : I<"lock", [], []>;
def MFENCE : I<"mfence", [], []>;
def CMPPSrri : I<"cmpps\t{$use2, $use1, $def0|$def0, $use1, $use2}", [VR128], [VR128, VR128, Byte]> {
  let Constraints = "$def0 = $use0";
}
def VADDPSrr : Three<"vaddps", VR128> { let isCommutable = true; }

def FeatureAVX512 : SubtargetFeature<"avx512f", "", "", "">;
let Predicates = [Predicate<"Subtarget->hasAVX512()">] in {
  def VADDPSZ128rr : Three<"vaddps", VR128X>;
  def VADDPSZrrb : I<"vaddps\t{$use2, $use1, $use0, $def0|$def0, $use0, $use1, $use2}",
                     [VR512], [VR512, VR512, Rounding]>;
  def VADDPSZrmbkz
      : I<"vaddps\t{${use2}{1to16}, $use1, $def0 {${use0}} {z}|$def0 {${use0}} {z}, $use1, ${use2}{1to16}}",
          [VR512], [VK, VR512, Mem32]>;
}

def IsLocked : MCSchedPredicate<CheckFunctionPredicate<"X86_MC::hasLockPrefix", "">>;
def Core : Cpu<"core">;
let SchedModel = Core in {
  def : DefaultLatency<1>;
  def : LatencyAdjustment<17, (instrs INC32m), IsLocked>;
}
