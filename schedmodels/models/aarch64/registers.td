// The registers, under LLVM's names.

def low8 : SubRegIndex<8>;
def low16 : SubRegIndex<16>;
def low32 : SubRegIndex<32>;
def low64 : SubRegIndex<64>;
def lowWord : SubRegIndex<32>;

class Numbered<string name, int number, list<Register> parts = [], list<SubRegIndex> indices = []>
    : Register<name> {
  let HWEncoding = number;
  let SubRegs = parts;
  let SubRegIndices = indices;
}
class Extends<string bank, int number, string narrower, SubRegIndex index>
    : Numbered<bank # number, number, [!cast<Register>(narrower # number)], [index]>;

foreach n = 0...30 in
def W # n : Numbered<"w" # n, n>;
foreach n = 0...28 in
def X # n : Extends<"x", n, "W", lowWord>;
def FP : Extends<"x", 29, "W", lowWord>;
def LR : Extends<"x", 30, "W", lowWord>;

// Number 31 is the stack pointer or zero, as the instruction has it.
def WSP : Numbered<"wsp", 31>;
def SP : Numbered<"sp", 31, [WSP], [lowWord]>;
let isConstant = true in {
  def WZR : Numbered<"wzr", 31>;
  def XZR : Numbered<"xzr", 31, [WZR], [lowWord]>;
}

foreach n = 0...31 in {
  def B # n : Numbered<"b" # n, n>;
  def H # n : Extends<"h", n, "B", low8>;
  def S # n : Extends<"s", n, "H", low16>;
  def D # n : Extends<"d", n, "S", low32>;
  def Q # n : Extends<"q", n, "D", low64>;
}

// The condition flags.
def NZCV : Register<"nzcv">;

def GPR32 : RegisterSetOf<(add (sequence "W%u", 0, 30), WZR)>;
def GPR32sp : RegisterSetOf<(add (sequence "W%u", 0, 30), WSP)>;
def GPR64 : RegisterSetOf<(add (sequence "X%u", 0, 28), FP, LR, XZR)>;
def GPR64sp : RegisterSetOf<(add (sequence "X%u", 0, 28), FP, LR, SP)>;
def FPR8 : RegisterSetOf<(sequence "B%u", 0, 31)>;
def FPR16 : RegisterSetOf<(sequence "H%u", 0, 31)>;
def FPR32 : RegisterSetOf<(sequence "S%u", 0, 31)>;
def FPR64 : RegisterSetOf<(sequence "D%u", 0, 31)>;
def FPR128 : RegisterSetOf<(sequence "Q%u", 0, 31)>;
def FPR128Low : RegisterSetOf<(sequence "Q%u", 0, 15)>;

// Two to four registers in a row, such as `Q31_Q0`, are the classes D2Set to Q4Set.
foreach bank = ["D", "Q"] in {
  defvar members = !if(!eq(bank, "D"), FPR64, FPR128);
  foreach n = 0...3 in
  def member # bank # n : SubRegIndex<!if(!eq(bank, "D"), 64, 128)>;
  foreach count = 2...4 in {
    def bank # count # "Tuples"
        : RegisterTuples<!foreach(n, !range(count), !cast<SubRegIndex>("member" # bank # n)),
                         !foreach(n, !range(count), (rotl members, n))>;
    def bank # count # "Set" : RegisterSetOf<(add !cast<RegisterTuples>(bank # count # "Tuples"))>;
  }
}

// The general registers of one size. `Bit` is the top bit of most instructions that use them.
class Width<string name, bit wide, RegisterClass registers, RegisterClass withStack,
            Register zero> {
  string Name = name;
  bit Bit = wide;
  int Bits = !if(wide, 64, 32);
  RegisterClass Reg = registers;
  RegisterClass RegOrSP = withStack;
  Register Zero = zero;
}
def Word : Width<"W", 0, GPR32, GPR32sp, WZR>;
def Doubleword : Width<"X", 1, GPR64, GPR64sp, XZR>;
defvar Widths = [Word, Doubleword];
