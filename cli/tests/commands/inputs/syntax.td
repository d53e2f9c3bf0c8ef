// For the browser tests of `report`: two dialects, conditions in a mnemonic, and aliases.
include "schedgen.td"
include "schedgen/isa.td"

def Att : AsmParserVariant { let Name = "att"; let RegisterPrefix = "%"; }
def Intel : AsmParserVariant { let Name = "intel"; let Variant = 1; }

def RAX : Register<"rax">;
def RDI : Register<"rdi">;
foreach n = 0...1 in {
  def XMM#n : Register<"xmm"#n>;
  def YMM#n : Register<"ymm"#n>;
}
def GR64 : RegisterSetOf<(add RAX, RDI)>;
def VR128 : RegisterSetOf<(add XMM0, XMM1)>;
def VR256 : RegisterSetOf<(add YMM0, YMM1)>;
def Address : CustomOperand<(ops GR64, Imm)> { let OperandType = "OPERAND_MEMORY"; }

class Written<string text, list<DAGOperand> results, list<DAGOperand> sources>
    : Op<[], results, sources> {
  let AsmString = text;
}
class Binary<string name, DAGOperand to, DAGOperand from>
    : Written<name # "\t{$use0, $def0|$def0, $use0}", [to], [from]>;

def CLEANUPRET : Written<"# CLEANUPRET", [], []>;
def IMUL64ri : Binary<"imul{q}", GR64, Imm>;
def IMUL64rm : Binary<"imul{q}", GR64, Address>;
def IMUL64rr : Binary<"imul{q}", GR64, GR64>;
def JCC : Written<"j${use1}\t$use0", [], [Imm, Imm]>;
def JMP : Written<"jmp\t$use0", [], [Imm]>;
def LEA64r : Binary<"lea{q}", GR64, Address>;
def LEAVE : Written<"leave", [], []>;
def SHL64ri : Binary<"shl{q}", GR64, Imm>;
def VPADDDYrr : Binary<"vpaddd", VR256, VR256>;
def VPADDDrr : Binary<"vpaddd", VR128, VR128>;

def : InstAlias<"twice $to", (SHL64ri GR64:$to, 1)>;
def : MnemonicAlias<"sal", "shl">;

def Core : Cpu<"core">;
let SchedModel = Core in def : DefaultLatency<1>;
