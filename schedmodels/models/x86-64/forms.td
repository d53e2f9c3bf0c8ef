// How one operation becomes several opcodes.
//
// Opcodes have LLVM's names and LLVM's order of operands. In a name, `r` is a register, `m` is
// memory and `i` is an immediate. A destination that is also a source is listed on both sides. The
// flags, and fixed registers such as CL and RAX, are implicit. Lengths vary, so no size is given.

// `operands` are in Intel's order, with a `%` before a fixed register. AT&T has them backwards, and
// takes a mnemonic's part in braces.
class Text<string mnemonic, list<string> operands> {
  string ATT = !interleave(!foldl([]<string>, operands, later, one, !listconcat([one], later)), ", ");
  string Intel = !subst("%", "", !interleave(operands, ", "));
  string Both = !tolower(mnemonic) # !if(!empty(operands), "", "\t{" # ATT # "|" # Intel # "}");
}

class Inst86<string mnemonic, list<string> operands, list<SchedReadWrite> rw,
             list<DAGOperand> defs = [], list<DAGOperand> uses = []> : Op<rw, defs, uses> {
  let AsmString = Text<mnemonic, operands>.Both;
  let HasPositionOrder = true;
}

// A load of `kind`, then `write`. Their latencies, micro-ops and ports add up.
class Folded<string kind, SchedWrite write>
    : WriteSequence<[!cast<SchedWrite>("WriteFold" # kind), write]>;
class ReadModifyWrite<SchedWrite write> : WriteSequence<[WriteFoldInt, write, WriteStoreBack]>;

// The registers of an address are needed at once.
defvar ReadAddress = !listsplat(ReadDefault, 3);

// An instruction that reads the operands in `before`, then `source`, then those in `after`. If
// `source` is memory, that is a folded load of `kind`. With `updates`, it first reads its result.
class Compute<string mnemonic, SchedWrite write, list<DAGOperand> defs, list<DAGOperand> before,
              DAGOperand source, list<DAGOperand> after = [], bit updates = false,
              string kind = "Int">
    : Inst86<mnemonic,
             !listconcat(!foreach(n, !range(defs), "$def" # n),
                         !foreach(n, !range(!if(updates, 1, 0),
                                            !add(updates, !size(before), 1, !size(after))),
                                  "$use" # n)),
             !if(!isa<Address>(source),
                 !listconcat([Folded<kind, write>],
                             !listsplat(!cast<SchedRead>("ReadAfter" # kind),
                                        !add(updates, !size(before)))),
                 [write]),
             defs, !listconcat(!if(updates, defs, []), before, [source], after)> {
  let Constraints = !if(updates, "$def0 = $use0", "");
  let mayLoad = !isa<Address>(source);
}

// Memory comes first, and the operands in `after` after it.
class MemoryFirst<string mnemonic, SchedWrite write, Address memory, list<DAGOperand> after,
                  list<string> fixed = []>
    : Inst86<mnemonic,
             !listconcat(["$use0"], !foreach(n, !range(after), "$use" # !add(n, 1)), fixed),
             !listconcat([write], !if(!empty(!filter(one, after, !isa<RegisterClass>(one))), [],
                                      !listconcat(ReadAddress, [ReadAfterInt]))),
             [], !listconcat([memory], after)> {
  let mayLoad = true;
}

class Load<string mnemonic, SchedWrite write, RegisterClass set, Address memory>
    : Inst86<mnemonic, ["$def0", "$use0"], [write], [set], [memory]> {
  let mayLoad = true;
}
class Store<string mnemonic, SchedWrite write, Address memory, list<DAGOperand> values>
    : Inst86<mnemonic, !listconcat(["$use0"], !foreach(n, !range(values), "$use" # !add(n, 1))),
             [write], [], !listconcat([memory], values)> {
  let mayStore = true;
}

// An operand size of the integer instructions.
class Width<int width, string letter, Register accumulator, Register high> {
  int Size = width;
  string Suffix = "{" # letter # "}";
  RegisterClass Set = !cast<RegisterClass>("GR" # width);
  Address Memory = !cast<Address>("Mem" # width);
  // A 64-bit operation takes a 32-bit immediate, and its name says so.
  DAGOperand Constant = !if(!eq(width, 64), Imm64Of32, !cast<DAGOperand>("Imm"));
  string I = !if(!eq(width, 64), "i32", "i");
  // Where a product or a dividend lies.
  Register A = accumulator;
  Register D = high;
}
def Byte : Width<8, "b", AL, AH>;
def Word : Width<16, "w", AX, DX>;
def Long : Width<32, "l", EAX, EDX>;
def Quad : Width<64, "q", RAX, RDX>;
defvar AllWidths = [Byte, Word, Long, Quad];
defvar WordsUp = [Word, Long, Quad];

// In the order of their numbers, each with its other names.
defvar Conditions = [
  ["o"], ["no"], ["b", "c", "nae"], ["ae", "nc", "nb"], ["e", "z"], ["ne", "nz"], ["be", "na"],
  ["a", "nbe"], ["s"], ["ns"], ["p", "pe"], ["np", "po"], ["l", "nge"], ["ge", "nl"], ["le", "ng"],
  ["g", "nle"]
];

// ---- For the CPUs ----

// Work that a CPU cannot do.
class Lacks<SchedWrite write> : WriteRes<write, []> { let Unsupported = true; }
class LacksOpcodes<dag opcodes> : OpLatency<0, opcodes> { let Unsupported = true; }

// Gives `opcodes` a first write of their own. `rest` repeats their other writes and their reads.
class Exactly<dag opcodes, list<SchedReadWrite> rest, int latency, list<ProcResourceKind> resources,
              list<int> busy = [], int uops = 1>
    : OwnCost<latency, resources, busy, uops>,
      InstRW<!listconcat([!cast<SchedWrite>(NAME)], rest), opcodes>;
