// Integer arithmetic, moves and control.

multiclass Unary<SchedWrite write> : RegOrMem<"Int", write, GPR, [GPR], []>;
multiclass Binary<SchedWrite write> : RegOrMem<"Int", write, GPR, [GPR], [GPR]>;

// Memory comes first, and `source` after it.
class MemoryFirst<SchedWrite write, list<DAGOperand> defs, DAGOperand source>
    : Op<!listconcat([write], !if(!isa<RegisterSet>(source),
                                  !listconcat(ReadAddress, [ReadAfterInt]), [])),
         defs, !listconcat(Address, [source])> {
  let mayLoad = true;
}

def WriteReadModifyWrite : WriteSequence<[WriteFoldInt, WriteALU, WriteStoreBack]>;

foreach width = [32, 64] in {
  // A 64-bit operation takes a 32-bit immediate, and its name says so.
  defvar imm = !if(!eq(width, 64), "i32", "i");

  foreach name = ["ADD", "SUB", "AND", "OR", "XOR"] in {
    defm name # width # "r" : Binary<WriteALU>;
    foreach form = [imm, "i8"] in
    def name # width # "r" # form : Op<[WriteALU], [GPR], [GPR, Imm]>;
    let mayStore = true in {
      def name # width # "mr" : MemoryFirst<WriteReadModifyWrite, [], GPR>;
      def name # width # "mi8" : MemoryFirst<WriteReadModifyWrite, [], Imm>;
    }
  }
  foreach name = ["ADC", "SBB"] in {
    defm name # width # "r" : Binary<WriteAddCarry>;
    foreach form = [imm, "i8"] in
    def name # width # "r" # form : Op<[WriteAddCarry], [GPR], [GPR, Imm]>;
  }
  foreach name = ["NEG", "NOT", "INC", "DEC"] in
  def name # width # "r" : Op<[WriteALU], [GPR], [GPR]>;

  defm CMP # width # "r" : RegOrMem<"Int", WriteALU, GPR, [], [GPR]>;
  foreach form = [imm, "i8"] in
  def CMP # width # "r" # form : Op<[WriteALU], [], [GPR, Imm]>;
  def CMP # width # "mr" : MemoryFirst<Folded<"Int", WriteALU>, [], GPR>;
  def CMP # width # "mi8" : MemoryFirst<Folded<"Int", WriteALU>, [], Imm>;
  def TEST # width # "rr" : Op<[WriteALU], [], [GPR, GPR]>;
  def TEST # width # "r" # imm : Op<[WriteALU], [], [GPR, Imm]>;

  foreach name = ["SHL", "SHR", "SAR", "ROL", "ROR"] in {
    def name # width # "ri" : Op<[WriteShift], [GPR], [GPR, Imm]>;
    def name # width # "rCL" : Op<[WriteShiftByCL], [GPR], [GPR]>;
  }
  foreach name = ["SHLX", "SHRX", "SARX"] in {
    def name # width # "rr" : Op<[WriteShift], [GPR], [GPR, GPR]>;
    def name # width # "rm" : MemoryFirst<Folded<"Int", WriteShift>, [GPR], GPR>;
  }
  defm ANDN # width # "r" : Binary<WriteBitOp>;
  defm POPCNT # width # "r" : Unary<WriteBitCount>;
  defm LZCNT # width # "r" : Unary<WriteBitCount>;
  defm TZCNT # width # "r" : Unary<WriteTrailingZeros>;

  defm IMUL # width # "r" : Binary<WriteMul>;
  foreach form = [imm, "i8"] in
  def IMUL # width # "rr" # form : Op<[WriteMul], [GPR], [GPR, Imm]>;
  foreach name = ["MUL", "IMUL"] in
  def name # width # "r" : Op<[!cast<SchedWrite>("WriteMulWide" # width)], [], [GPR]>;
  // A division can trap.
  let hasSideEffects = true in {
    def DIV # width # "r" : Op<[!cast<SchedWrite>("WriteDiv" # width)], [], [GPR]>;
    def IDIV # width # "r" : Op<[!cast<SchedWrite>("WriteSignedDiv" # width)], [], [GPR]>;
  }

  // The last operand is the condition.
  def CMOV # width # "rr" : Op<[WriteCMov], [GPR], [GPR, GPR, Imm]>;
  def CMOV # width # "rm" : LoadOp<"Int", WriteCMov, [GPR], [GPR], [Imm]>;

  def MOV # width # "rr" : Op<[WriteMove], [GPR], [GPR]>;
  def MOV # width # "r" # imm : Op<[WriteConstant32], [GPR], [Imm]>;
  def MOV # width # "rm" : Load<WriteLoad, GPR>;
  def MOV # width # "m" # imm : Store<WriteStore, Imm>;
}

def MOV64ri : Op<[WriteConstant64], [GPR], [Imm]>;
foreach width = [8, 16, 32, 64] in
def MOV # width # "mr" : Store<WriteStore, GPR>;

// The destination's width comes first, and the source's last.
multiclass Extend<list<int> widths> {
  foreach width = widths in {
    def rr # width : Op<[WriteALU], [GPR], [GPR]>;
    def rm # width : Load<WriteLoad, GPR>;
  }
}
defm MOVZX32 : Extend<[8, 16]>;
defm MOVSX32 : Extend<[8, 16]>;
defm MOVSX64 : Extend<[8, 16, 32]>;

def LEA64r : Op<[WriteLEA], [GPR], Address>;
def LEA64_32r : Op<[WriteLEA], [GPR], Address>;
def BSWAP32r : Op<[WriteBitOp], [GPR], [GPR]>;
def BSWAP64r : Op<[WriteByteSwap64], [GPR], [GPR]>;
def SETCCr : Op<[WriteSetCC], [GPR], [Imm]>;
def CDQ : Op<[WriteSignFill]>;
def CQO : Op<[WriteSignFill]>;
def NOOP : Op<[WriteNop]>;

// ---- Control and the stack ----

let isTerminator = true in {
  let isBranch = true in {
    // With a displacement of one byte or four.
    foreach bytes = [1, 4] in {
      def JCC_ # bytes : Op<[WriteJump], [], [Imm, Imm]>;
      def JMP_ # bytes : Op<[WriteJump], [], [Imm]> { let isBarrier = true; }
    }
    def JMP64r : Op<[WriteJumpIndirect], [], [GPR]> { let isBarrier = true; }
  }
  def RET64 : Op<[WriteReturn]> { let isReturn = true; let isBarrier = true; }
}

let isCall = true in {
  def CALL64pcrel32 : Op<[WriteCall], [], [Imm]>;
  def CALL64r : Op<[WriteCallIndirect], [], [GPR]>;
}

def PUSH64r : Op<[WritePush], [], [GPR]> { let mayStore = true; }
def POP64r : Op<[WritePop], [GPR], []> { let mayLoad = true; }
