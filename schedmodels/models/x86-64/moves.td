// Moves between general registers and memory, conditional and atomic ones among them.

foreach w = AllWidths in {
  defvar size = w.Size;
  defvar mov = "mov" # w.Suffix;
  def MOV # size # "rr" : Compute<mov, WriteMove, [w.Set], [], w.Set>;
  def MOV # size # "r" # w.I : Compute<mov, WriteConstant32, [w.Set], [], w.Constant>;
  def MOV # size # "rm" : Load<mov, WriteLoad, w.Set, w.Memory>;
  def MOV # size # "mr" : Store<mov, WriteStore, w.Memory, [w.Set]>;
  def MOV # size # "m" # w.I : Store<mov, WriteStore, w.Memory, [w.Constant]>;

  def XCHG # size # "rr" : Inst86<"xchg" # w.Suffix, ["$def0", "$def1"], [WriteExchange, WriteSecondResult],
                                  [w.Set, w.Set], [w.Set, w.Set]> {
    let Constraints = "$def0 = $use0, $def1 = $use1";
  }
  let mayLoad = true, mayStore = true, Constraints = "$def0 = $use0" in {
    def XCHG # size # "rm" : Inst86<"xchg" # w.Suffix, ["$use1", "$def0"], [WriteExchangeMemory], [w.Set],
                                    [w.Set, w.Memory]>;
    let Defs = [EFLAGS] in
    def XADD # size # "rm" : Inst86<"xadd" # w.Suffix, ["$use1", "$def0"], [WriteExchangeAdd], [w.Set],
                                    [w.Set, w.Memory]>;
  }
  def : InstAlias<Text<"xchg" # w.Suffix, ["$a", "$b"]>.Both,
                  !dag(!cast<Instruction>("XCHG" # size # "rm"), [w.Set, w.Memory], ["a", "b"]), 0>;
  let mayLoad = true, Defs = [w.A, EFLAGS], Uses = [w.A] in
  def CMPXCHG # size # "rm" : Store<"cmpxchg" # w.Suffix, WriteCompareExchange, w.Memory, [w.Set]>;

  // One step of a string instruction. What a `rep` before it costs depends on the count.
  defvar letter = !toupper(!substr(w.Suffix, 1, 1));
  defvar ending = !if(!eq(size, 32), "{l|d}", letter);
  defvar to = !cast<DAGOperand>("Destination" # size);
  let mayStore = true in {
    let mayLoad = true, Defs = [RDI, RSI], Uses = [RDI, RSI] in
    def MOVS # letter : Inst86<"movs" # ending, ["$use0", "$use1"], [WriteMoveString], [],
                               [to, !cast<DAGOperand>("Source" # size)]>;
    let Defs = [RDI], Uses = [w.A, RDI] in
    def STOS # letter : Inst86<"stos" # ending, ["$use0", "%" # w.A.AsmName], [WriteStoreString], [], [to]>;
  }
  def : InstAlias<"stos" # ending # "\t$a", !dag(!cast<Instruction>("STOS" # letter), [to], ["a"]), 0>;
}
def MOV64ri : Compute<"movabs{q}", WriteConstant64, [GR64], [], Imm>;
def : InstAlias<Text<"mov{q}", ["$a", "$b"]>.Both, (MOV64ri GR64:$a, Imm:$b), 0>;

// The destination's width comes first, and the source's last.
foreach to = WordsUp in
foreach from = [Byte, Word] in
if !gt(to.Size, from.Size) then
foreach sign = ["S", "Z"] in {
  defvar text = "mov" # sign # "{" # !substr(from.Suffix, 1, 1) # !substr(to.Suffix, 1, 1) # "|x}";
  def MOV # sign # "X" # to.Size # "rr" # from.Size : Compute<text, WriteALU, [to.Set], [], from.Set>;
  def MOV # sign # "X" # to.Size # "rm" # from.Size : Load<text, WriteLoad, to.Set, from.Memory>;
}
def MOVSX64rr32 : Compute<"movs{lq|xd}", WriteALU, [GR64], [], GR32>;
def MOVSX64rm32 : Load<"movs{lq|xd}", WriteLoad, GR64, Mem32>;

class Widen<string text, SchedWrite write, Register from, list<Register> to> : Inst86<text, [], [write]> {
  let Uses = [from];
  let Defs = to;
}
def CBW : Widen<"{cbtw|cbw}", WriteALU, AL, [AX]>;
def CWDE : Widen<"{cwtl|cwde}", WriteALU, AX, [EAX]>;
def CDQE : Widen<"{cltq|cdqe}", WriteALU, EAX, [RAX]>;
def CWD : Widen<"{cwtd|cwd}", WriteSignFill, AX, [AX, DX]>;
def CDQ : Widen<"{cltd|cdq}", WriteSignFill, EAX, [EAX, EDX]>;
def CQO : Widen<"{cqto|cqo}", WriteSignFill, RAX, [RAX, RDX]>;
def SAHF : Widen<"sahf", WriteALU, AH, [EFLAGS]>;

def LEA64r : Inst86<"lea{q}", ["$def0", "$use0"], [WriteLEA], [GR64], [Mem]>;
def LEA64_32r : Inst86<"lea{l}", ["$def0", "$use0"], [WriteLEA], [GR32], [Mem]>;

foreach w = WordsUp in {
  def MOVBE # w.Size # "rm" : Load<"movbe" # w.Suffix, WriteLoadSwapped, w.Set, w.Memory>;
  def MOVBE # w.Size # "mr" : Store<"movbe" # w.Suffix, WriteStoreSwapped, w.Memory, [w.Set]>;
}

// The last operand is the condition, which assembly writes in the mnemonic.
let Uses = [EFLAGS], isCodeGenOnly = true in {
  foreach w = WordsUp in
  defm CMOV # w.Size # "r" : RegOrMem<"cmov", w, WriteCMov, [], [Imm], true>;
  def SETCCr : Compute<"set", WriteSetCC, [GR8], [], Imm>;
  def SETCCm : Store<"set", WriteSetCCStore, Mem8, [Imm]>;
}
foreach number = !range(Conditions) in
foreach name = Conditions[number] in {
  foreach w = WordsUp in
  foreach source = [w.Set, w.Memory] in {
    defvar opcode = !cast<Instruction>("CMOV" # w.Size # !if(!isa<Address>(source), "rm", "rr"));
    def : InstAlias<Text<"cmov" # name # w.Suffix, ["$a", "$b"]>.Both,
                    !con(!dag(opcode, [w.Set, source], ["a", "b"]), !dag(opcode, [number], ?)), 0>;
  }
  def : InstAlias<"set" # name # "\t$a", (SETCCr GR8:$a, number), 0>;
  def : InstAlias<"set" # name # "\t$a", (SETCCm Mem8:$a, number), 0>;
}
