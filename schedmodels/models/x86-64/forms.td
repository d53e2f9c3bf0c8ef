// How one operation becomes several opcodes.
//
// Opcodes have LLVM's names and LLVM's order of operands. In a name, `r` is a register, `m` is
// memory and `i` is an immediate. A destination that is also a source is listed on both sides. The
// flags, and fixed registers such as CL and RAX, are not operands. Lengths vary, so no size is given.

def GPR : RegisterSet;
def VR : RegisterSet;
def Segment : RegisterSet;

// Base, scale, index, displacement and segment.
defvar Address = [GPR, Imm, GPR, Imm, Segment];
// The registers of an address are needed at once.
defvar ReadAddress = !listsplat(ReadDefault, 3);

// A load of `kind`, then `write`. Their latencies, micro-ops and ports add up.
class Folded<string kind, SchedWrite write>
    : WriteSequence<[!cast<SchedWrite>("WriteFold" # kind), write]>;

// An instruction that reads the registers in `before`, then memory, then the operands in `after`.
class LoadOp<string kind, SchedWrite write, list<DAGOperand> defs, list<DAGOperand> before,
             list<DAGOperand> after = []>
    : Op<!listconcat([Folded<kind, write>],
                     !listsplat(!cast<SchedRead>("ReadAfter" # kind), !size(before))),
         defs, !listconcat(before, Address, after)> {
  let mayLoad = true;
}

// The two forms of an operation whose last source is a register or memory.
multiclass RegOrMem<string kind, SchedWrite write, RegisterSet set, list<DAGOperand> defs,
                    list<DAGOperand> before> {
  def r : Op<[write], defs, !listconcat(before, [set])>;
  def m : LoadOp<kind, write, defs, before>;
}

class Load<SchedWrite write, RegisterSet set> : Op<[write], [set], Address> {
  let mayLoad = true;
}
class Store<SchedWrite write, DAGOperand value> : Op<[write], [], !listconcat(Address, [value])> {
  let mayStore = true;
}
