// Integer arithmetic.

// The last source is a register or memory.
multiclass RegOrMem<string name, Width w, SchedWrite write, list<DAGOperand> before = [],
                    list<DAGOperand> after = [], bit updates = false, string tail = ""> {
  def "r" # tail : Compute<name # w.Suffix, write, [w.Set], before, w.Set, after, updates>;
  def "m" # tail : Compute<name # w.Suffix, write, [w.Set], before, w.Memory, after, updates>;
}

// It changes a register, given the operands in `after`.
class Change<string name, Width w, SchedWrite write, list<DAGOperand> after = [],
             list<string> fixed = []>
    : Inst86<name # w.Suffix,
             !listconcat(["$def0"], !foreach(n, !range(after), "$use" # !add(n, 1)), fixed),
             [write], [w.Set], !listconcat([w.Set], after)> {
  let Constraints = "$def0 = $use0";
}
// The same in a register and in memory.
multiclass Modify<string name, Width w, SchedWrite write, string tail, list<DAGOperand> after = [],
                  list<string> fixed = []> {
  def "r" # tail : Change<name, w, write, after, fixed>;
  let mayStore = true in
  def "m" # tail : MemoryFirst<name # w.Suffix, ReadModifyWrite<write>, w.Memory, after, fixed>;
}
// It only sets the flags.
multiclass Inspect<string name, Width w, SchedWrite write, string tail, DAGOperand other> {
  def "r" # tail : Compute<name # w.Suffix, write, [], [w.Set], other>;
  def "m" # tail : MemoryFirst<name # w.Suffix, Folded<"Int", write>, w.Memory, [other]>;
}
// The short encoding for the accumulator and an immediate.
class OnAccumulator<string name, Width w, SchedWrite write>
    : Inst86<name # w.Suffix, ["%" # w.A.AsmName, "$use0"], [write], [], [w.Constant]>;

class ShortImmediate<Width w> {
  DAGOperand Class = !cast<DAGOperand>("Imm" # w.Size # "Of8");
}

let Defs = [EFLAGS] in
foreach w = AllWidths in {
  defvar size = w.Size;
  defvar short = !if(!eq(size, 8), "", !if(!eq(size, 64), "i32", "i" # size));
  defvar accumulator = size # !if(!eq(size, 8), "i8", short);

  foreach name = ["ADD", "SUB", "AND", "OR", "XOR", "ADC", "SBB"] in {
    defvar carries = !or(!eq(name, "ADC"), !eq(name, "SBB"));
    defvar write = !if(carries, WriteAddCarry, WriteALU);
    defvar carry = !if(carries, [EFLAGS], []<Register>);
    let Uses = carry in {
      defm name # size : Modify<name, w, write, "r", [w.Set]>;
      def name # size # "rm" : Compute<name # w.Suffix, write, [w.Set], [], w.Memory, [], true>;
      defm name # size : Modify<name, w, write, w.I, [w.Constant]>;
      if !gt(size, 8) then
      defm name # size : Modify<name, w, write, "i8", [ShortImmediate<w>.Class]>;
    }
    let Defs = [w.A, EFLAGS], Uses = !listconcat([w.A], carry) in
    def name # accumulator : OnAccumulator<name, w, write>;
  }
  foreach name = ["NEG", "INC", "DEC"] in
  defm name # size : Modify<name, w, WriteALU, "">;
  let Defs = []<Register> in
  defm NOT # size : Modify<"not", w, WriteALU, "">;

  foreach name = ["CMP", "TEST"] in {
    defm name # size : Inspect<name, w, WriteALU, "r", w.Set>;
    defm name # size : Inspect<name, w, WriteALU, w.I, w.Constant>;
    let Uses = [w.A] in
    def name # accumulator : OnAccumulator<name, w, WriteALU>;
  }
  def CMP # size # "rm" : Compute<"cmp" # w.Suffix, WriteALU, [], [w.Set], w.Memory>;
  if !gt(size, 8) then
  defm CMP # size : Inspect<"cmp", w, WriteALU, "i8", ShortImmediate<w>.Class>;

  foreach name = ["SHL", "SHR", "SAR", "ROL", "ROR"] in {
    defm name # size : Modify<name, w, WriteShift, "i", [Imm8]>;
    defm name # size : Modify<name, w, WriteShift, "1">;
    let Uses = [CL] in
    defm name # size : Modify<name, w, WriteShiftByCL, "CL", [], ["%cl"]>;
  }

  defvar wide = !if(!eq(size, 8), [AX], [w.A, w.D]);
  foreach source = [w.Set, w.Memory] in {
    defvar form = size # !if(!isa<Address>(source), "m", "r");
    let Defs = !listconcat(wide, [EFLAGS]) in {
      let Uses = [w.A] in
      foreach name = ["MUL", "IMUL"] in
      def name # form : Compute<name # w.Suffix, !cast<SchedWrite>("WriteMulWide" # size), [], [], source>;
      // A division can trap.
      let Uses = wide, hasSideEffects = true in {
        def DIV # form : Compute<"div" # w.Suffix, !cast<SchedWrite>("WriteDiv" # size), [], [], source>;
        def IDIV # form
            : Compute<"idiv" # w.Suffix, !cast<SchedWrite>("WriteSignedDiv" # size), [], [], source>;
      }
    }
  }
}

let Defs = [EFLAGS] in
foreach w = WordsUp in {
  defvar size = w.Size;
  defm IMUL # size # "r" : RegOrMem<"imul", w, WriteMul, updates = true>;
  defm IMUL # size # "r" : RegOrMem<"imul", w, WriteMul, [], [w.Constant], tail = w.I>;
  defm IMUL # size # "r" : RegOrMem<"imul", w, WriteMul, [], [ShortImmediate<w>.Class], tail = "i8">;

  foreach name = ["POPCNT", "LZCNT"] in
  defm name # size # "r" : RegOrMem<name, w, WriteBitCount>;
  defm TZCNT # size # "r" : RegOrMem<"tzcnt", w, WriteTrailingZeros>;
  // A source of 0 leaves the result as it was.
  foreach name = ["BSF", "BSR"] in
  defm name # size # "r" : RegOrMem<name, w, WriteBitScan, updates = true>;

  defm BT # size : Inspect<"bt", w, WriteBitTest, "r", w.Set>;
  defm BT # size : Inspect<"bt", w, WriteBitTest, "i8", Imm8>;
  foreach name = ["BTC", "BTR", "BTS"] in {
    defm name # size : Modify<name, w, WriteBitChange, "r", [w.Set]>;
    defm name # size : Modify<name, w, WriteBitChange, "i8", [Imm8]>;
  }
  foreach name = ["SHLD", "SHRD"] in {
    defm name # size : Modify<name, w, WriteDoubleShift, "ri8", [w.Set, Imm8]>;
    let Uses = [CL] in
    defm name # size : Modify<name, w, WriteDoubleShiftByCL, "rCL", [w.Set], ["%cl"]>;
  }
}

// ---- BMI and ADX ----

// The last source is the count or the mask.
multiclass ByRegister<string name, Width w, SchedWrite write> {
  def rr : Compute<name # w.Suffix, write, [w.Set], [], w.Set, [w.Set]>;
  def rm : Compute<name # w.Suffix, write, [w.Set], [], w.Memory, [w.Set]> {
    let SchedRW = !listconcat([Folded<"Int", write>], ReadAddress, [ReadAfterInt]);
  }
}

foreach w = [Long, Quad] in {
  defvar size = w.Size;
  let Defs = [EFLAGS] in {
    defm ANDN # size # "r" : RegOrMem<"andn", w, WriteBitOp, [w.Set]>;
    foreach name = ["BLSI", "BLSMSK", "BLSR"] in
    defm name # size # "r" : RegOrMem<name, w, WriteLowestBit>;
    defm BZHI # size : ByRegister<"bzhi", w, WriteBitOp>;
    defm BEXTR # size : ByRegister<"bextr", w, WriteBitField>;
    let Uses = [EFLAGS] in
    foreach name = ["ADCX", "ADOX"] in
    defm name # size # "r" : RegOrMem<name, w, WriteAddCarry, updates = true>;
  }
  foreach name = ["SHLX", "SHRX", "SARX"] in
  defm name # size : ByRegister<name, w, WriteShift>;
  defm RORX # size : RegOrMem<"rorx", w, WriteShift, [], [Imm8], tail = "i">;
  foreach name = ["PDEP", "PEXT"] in
  defm name # size # "r" : RegOrMem<name, w, WriteBitDeposit, [w.Set]>;

  // The first result is the upper half of the product.
  defvar product = !cast<SchedWrite>("WriteMulWide" # size);
  let Uses = [w.D] in {
    def MULX # size # "rr" : Inst86<"mulx" # w.Suffix, ["$def0", "$def1", "$use0"],
                                    [product, WriteSecondResult], [w.Set, w.Set], [w.Set]>;
    let mayLoad = true in
    def MULX # size # "rm" : Inst86<"mulx" # w.Suffix, ["$def0", "$def1", "$use0"],
                                    [Folded<"Int", product>, WriteSecondResultLoaded], [w.Set, w.Set],
                                    [w.Memory]>;
  }
}
def BSWAP32r : Change<"bswap", Long, WriteBitOp>;
def BSWAP64r : Change<"bswap", Quad, WriteByteSwap64>;
foreach w = [Long, Quad] in {
  def CRC32r # w.Size # "r" # w.Size : Compute<"crc32" # w.Suffix, WriteCRC, [w.Set], [], w.Set, [], true>;
  def CRC32r # w.Size # "m" # w.Size : Compute<"crc32" # w.Suffix, WriteCRC, [w.Set], [], w.Memory, [], true>;
}

// ---- Other spellings ----

def : MnemonicAlias<"sal", "shl">;
foreach w = AllWidths in {
  defvar size = w.Size;
  def : InstAlias<Text<"test" # w.Suffix, ["$a", "$b"]>.Both,
                  !dag(!cast<Instruction>("TEST" # size # "mr"), [w.Memory, w.Set], ["b", "a"]), 0>;
  def : MnemonicAlias<"sal" # !substr(w.Suffix, 1, 1), "shl" # !substr(w.Suffix, 1, 1)>;
  if !gt(size, 8) then
  foreach form = [w.I, "i8"] in {
    defvar constant = !if(!eq(form, "i8"), ShortImmediate<w>.Class, w.Constant);
    def : InstAlias<Text<"imul" # w.Suffix, ["$a", "$b"]>.Both,
                    !dag(!cast<Instruction>("IMUL" # size # "rr" # form), [w.Set, w.Set, constant],
                         ["a", "a", "b"]), 0>;
  }
}
