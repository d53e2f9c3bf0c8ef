// The registers, each made of the next narrower one.

def LowPart : SubRegIndex<8>;
def HighByte : SubRegIndex<8, 8>;
foreach size = [16, 32, 128, 256] in
def Low # size : SubRegIndex<size>;

class Reg86<int number, string text = !tolower(NAME)> : Register<text> {
  let HWEncoding = number;
}
class Around<int number, string part, SubRegIndex index> : Reg86<number> {
  let SubRegs = [!cast<Register>(part)];
  let SubRegIndices = [index];
}

defvar Legacy = ["AX", "CX", "DX", "BX", "SP", "BP", "SI", "DI"];
foreach n = 0...7 in {
  defvar word = Legacy[n];
  defvar letter = !substr(word, 0, 1);
  if !lt(n, 4) then {
    def letter # "L" : Reg86<n>;
    def letter # "H" : Reg86<!add(n, 4)>;
    def word : Reg86<n> {
      let SubRegs = [!cast<Register>(letter # "L"), !cast<Register>(letter # "H")];
      let SubRegIndices = [LowPart, HighByte];
    }
  } else {
    def word # "L" : Reg86<n>;
    def word : Around<n, word # "L", LowPart>;
  }
  def "E" # word : Around<n, word, Low16>;
  def "R" # word : Around<n, "E" # word, Low32>;
}
foreach n = 8...15 in {
  def R # n # "B" : Reg86<n>;
  def R # n # "W" : Around<n, "R" # n # "B", LowPart>;
  def R # n # "D" : Around<n, "R" # n # "W", Low16>;
  def R # n : Around<n, "R" # n # "D", Low32>;
}
foreach n = 0...31 in {
  def XMM # n : Reg86<n>;
  def YMM # n : Around<n, "XMM" # n, Low128>;
  def ZMM # n : Around<n, "YMM" # n, Low256>;
}
foreach n = 0...7 in {
  def K # n : Reg86<n>;
  def ST # n : Reg86<n, !if(n, "st(" # n # ")", "st")>;
}
foreach name = ["ES", "CS", "SS", "DS", "FS", "GS", "RIP", "EIP", "RIZ", "EIZ"] in
def name : Reg86<0>;
// The flags, and the status and control words of x87.
foreach name = ["EFLAGS", "FPSW", "FPCW"] in
def name : Reg86<0, "">;

def GR8 : RegisterSetOf<(add AL, CL, DL, BL, AH, CH, DH, BH, SPL, BPL, SIL, DIL,
                             (sequence "R%uB", 8, 15))>;
def GR16 : RegisterSetOf<(add AX, CX, DX, BX, SP, BP, SI, DI, (sequence "R%uW", 8, 15))>;
def GR32 : RegisterSetOf<(add EAX, ECX, EDX, EBX, ESP, EBP, ESI, EDI, (sequence "R%uD", 8, 15))>;
def GR64 : RegisterSetOf<(add RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, (sequence "R%u", 8, 15))>;
// Only AVX-512 reaches the upper 16 vector registers.
def VR128 : RegisterSetOf<(sequence "XMM%u", 0, 15)>;
def VR256 : RegisterSetOf<(sequence "YMM%u", 0, 15)>;
def VR128X : RegisterSetOf<(sequence "XMM%u", 0, 31)>;
def VR256X : RegisterSetOf<(sequence "YMM%u", 0, 31)>;
def VR512 : RegisterSetOf<(sequence "ZMM%u", 0, 31)>;
def VK : RegisterSetOf<(sequence "K%u", 0, 7)>;
def Stack : RegisterSetOf<(sequence "ST%u", 0, 7)>;
def Segment : RegisterSetOf<(add ES, CS, SS, DS, FS, GS)>;

// What a register file renames.
def GPR : RegisterSetOf<(add GR64, EFLAGS)>;
def VR : RegisterSetOf<(add VR512)>;
