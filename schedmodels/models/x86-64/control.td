// Branches, the stack, and instructions that compute nothing.

let isTerminator = true in {
  let isBranch = true in {
    // With a displacement of one byte or four. Assembly means the first.
    foreach bytes = [1, 4] in {
      let Uses = [EFLAGS], isCodeGenOnly = true in
      def JCC_ # bytes : Inst86<"j", ["$use0"], [WriteJump], [], [Label, Imm]>;
      let isBarrier = true in
      def JMP_ # bytes : Inst86<"jmp", ["$use0"], [WriteJump], [], [Label]>;
    }
    let isBarrier = true in {
      def JMP64r : Inst86<"jmp{q} {*}$use0", [], [WriteJumpIndirect], [], [GR64]>;
      let mayLoad = true in
      def JMP64m : Inst86<"jmp{q} {*}$use0", [], [Folded<"Int", WriteJumpIndirect>], [], [Mem64]>;
    }
  }
  def RET64 : Inst86<"ret{q}", [], [WriteReturn]> { let isReturn = true; let isBarrier = true; }
}
foreach number = !range(Conditions) in
foreach name = Conditions[number] in
def : InstAlias<"j" # name # "\t$a", (JCC_1 Label:$a, number), 0>;

let isCall = true, Uses = [RSP] in {
  def CALL64pcrel32 : Inst86<"call{q}", ["$use0"], [WriteCall], [], [Label]>;
  def CALL64r : Inst86<"call{q} {*}$use0", [], [WriteCallIndirect], [], [GR64]>;
  let mayLoad = true in
  def CALL64m : Inst86<"call{q} {*}$use0", [], [Folded<"Int", WriteCallIndirect>], [], [Mem64]>;
}

let Defs = [RSP], Uses = [RSP] in {
  let mayStore = true in {
    def PUSH64r : Inst86<"push{q}", ["$use0"], [WritePush], [], [GR64]>;
    def PUSH64i8 : Inst86<"push{q}", ["$use0"], [WritePush], [], [Imm64Of8]>;
    def PUSH64i32 : Inst86<"push{q}", ["$use0"], [WritePush], [], [Imm64Of32]>;
    def PUSH64rmm : MemoryFirst<"push{q}", Folded<"Int", WritePush>, Mem64, []>;
  }
  def POP64r : Inst86<"pop{q}", ["$def0"], [WritePop], [GR64]> { let mayLoad = true; }
}
let Defs = [RBP, RSP], Uses = [RBP, RSP], mayLoad = true in
def LEAVE64 : Inst86<"leave{q}", [], [WriteLeave]>;

def NOOP : Inst86<"nop", [], [WriteNop]>;
def NOOPW : Inst86<"nop{w}", ["$use0"], [WriteNop], [], [Mem16]>;
def NOOPL : Inst86<"nop{l}", ["$use0"], [WriteNop], [], [Mem32]>;
def ENDBR64 : Inst86<"endbr64", [], [WriteNop]>;
// LLVM counts a prefix on a line of its own as an instruction.
def LOCK_PREFIX : Inst86<"lock", [], [WriteNop]>;
def REP_PREFIX : Inst86<"rep", [], [WriteNop]>;
def DATA16_PREFIX : Inst86<"data16", [], [WriteNop]>;
def REX64_PREFIX : Inst86<"rex64", [], [WriteNop]>;

let mayLoad = true in
foreach level = ["T0", "T1", "T2", "NTA", "W"] in
def PREFETCH # level : Inst86<"prefetch" # level, ["$use0"], [WriteLoad], [], [Mem8]>;

let hasSideEffects = true in {
  let mayLoad = true, mayStore = true in
  foreach name = ["LFENCE", "SFENCE", "MFENCE"] in
  def name : Inst86<name, [], [WriteFence]>;
  def PAUSE : Inst86<"pause", [], [WriteNop]>;
  let isTerminator = true, isBarrier = true in
  def TRAP : Inst86<"ud2", [], [WriteSystem]>;
  foreach name = ["INT3", "SYSCALL"] in
  def name : Inst86<name, [], [WriteSystem]>;
  let Defs = [RAX, RDX] in
  foreach name = ["RDTSC", "XGETBV"] in
  def name : Inst86<name, [], [WriteSystem]>;
  let Defs = [EAX, EBX, ECX, EDX], Uses = [EAX, ECX] in
  def CPUID : Inst86<"cpuid", [], [WriteSystem]>;
}
