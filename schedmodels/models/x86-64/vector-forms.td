// How one vector operation becomes its opcodes: in each encoding and length, from a register and
// from memory, and in AVX-512 also under a mask and with a broadcast.

// An encoding and a length. In a name, V is VEX or EVEX, Y is 256 bits, and Z is EVEX.
class Shape<string prefix, string mark, int length> {
  string V = prefix;
  string Mark = mark;
  int Length = length;
  bit IsEVEX = !eq(!substr(mark, 0, 1), "Z");
  // The ending of the writes for this length.
  string Cost = !cond(!eq(length, 512): "Z", !eq(length, 256): "Y", true: "");
}
def SSE : Shape<"", "", 128>;
def VEX128 : Shape<"V", "", 128>;
def VEX256 : Shape<"V", "Y", 256>;
def EVEX128 : Shape<"V", "Z128", 128>;
def EVEX256 : Shape<"V", "Z256", 256>;
def EVEX512 : Shape<"V", "Z", 512>;
// EVEX for an instruction that has one length only.
def EVEXOnly : Shape<"V", "Z", 128>;

defvar AVX = [VEX128, VEX256];
defvar UpToAVX2 = [SSE, VEX128, VEX256];
defvar AVX512 = [EVEX128, EVEX256, EVEX512];
defvar AllShapes = !listconcat(UpToAVX2, AVX512);
defvar OneLength = [SSE, VEX128, EVEXOnly];

// What holds `length` bits, in a register and in memory.
class Holding<Shape s, int length = s.Length> {
  RegisterClass Set = !cast<RegisterClass>(
      !if(!eq(length, 512), "VR512",
          "VR" # !if(!gt(length, 128), 256, 128) # !if(s.IsEVEX, "X", "")));
  Address Memory = !cast<Address>("Mem" # length);
}

class Needs<Shape s> {
  list<Predicate> Predicates = !if(s.IsEVEX, [HasAVX512], []);
}

// One opcode. Under the mask "k" it keeps the other lanes of its result, and under "kz" clears them.
class VectorOp<string mnemonic, Shape s, SchedWrite write, DAGOperand result,
               list<DAGOperand> before, DAGOperand source, list<DAGOperand> after, bit updates,
               string kind, string mask = "", string broadcast = "",
               bit reads = !or(updates, !and(!eq(mask, "k"), !ne(result, VK))),
               int first = !add(reads, !ne(mask, "")), int last = !add(first, !size(before))>
    : Compute<mnemonic, write, [result], !listconcat(!if(!empty(mask), [], [VK]), before), source,
              after, reads, kind>, Needs<s> {
  let AsmString = Text<s.V # mnemonic, !listconcat(
      ["${def0}" # !if(!empty(mask), "", " {${use" # !sub(first, 1) # "}}") # !if(!eq(mask, "kz"), " {z}", "")],
      !foreach(n, !range(first, !add(last, 1, !size(after))),
               "${use" # n # "}" # !if(!eq(n, last), broadcast, "")))>.Both;
}

// The forms of an operation in one shape, named `r` or `m`, then `b` for a broadcast, `tail` and the
// mask. `lane` is the width of what can be broadcast, if anything can.
multiclass Forms<string mnemonic, Shape s, string work, DAGOperand result, list<DAGOperand> before,
                 int length, list<DAGOperand> after = [], bit updates = false, int lane = 0,
                 string tail = "", bit masks = s.IsEVEX, bit fromRegister = true> {
  defvar write = !cast<SchedWrite>("Write" # work # s.Cost);
  defvar kind = !if(!lt(length, 128), "Scalar", !cast<string>(length));
  defvar held = Holding<s, length>;
  foreach mask = !cond(!not(masks): [""], !eq(result, VK): ["", "k"], true: ["", "k", "kz"]) in {
    if fromRegister then
    def "r" # tail # mask
        : VectorOp<mnemonic, s, write, result, before, held.Set, after, updates, kind, mask>;
    def "m" # tail # mask
        : VectorOp<mnemonic, s, write, result, before, held.Memory, after, updates, kind, mask>;
    if !and(s.IsEVEX, !gt(lane, 0)) then
    def "mb" # tail # mask
        : VectorOp<mnemonic, s, write, result, before, Holding<s, lane>.Memory, after, updates, kind,
                   mask, "{1to" # !div(length, !if(lane, lane, 1)) # "}">;
  }
}

// Two sources. In SSE the result is the first of them.
multiclass Binary<string work, list<Shape> shapes, int lane = 0, list<DAGOperand> after = [],
                  bit commutes = false, bit masks = true> {
  foreach s = shapes in {
    defvar set = Holding<s>.Set;
    let isCommutable = commutes in
    defm s.V # NAME # s.Mark # "r"
        : Forms<NAME, s, work, set, !if(!eq(s, SSE), [], [set]), s.Length, after, !eq(s, SSE), lane,
                !if(!empty(after), "", "i"), !and(masks, s.IsEVEX)>;
  }
}

// One source. The source or the result can be narrower than the vector, by a factor.
multiclass Unary<string work, list<Shape> shapes, int lane = 0, list<DAGOperand> after = [],
                 int widens = 1, string letter = "r"> {
  foreach s = shapes in
  defm s.V # NAME # s.Mark # letter
      : Forms<NAME, s, work, Holding<s>.Set, [], !div(s.Length, widens), after, false, lane,
              !if(!empty(after), "", "i")>;
}

// Three sources, of which the result is the first.
multiclass Ternary<string work, list<Shape> shapes, int lane = 0, list<DAGOperand> after = [],
                   string letter = "r"> {
  foreach s = shapes in {
    defvar set = Holding<s>.Set;
    defm s.V # NAME # s.Mark # letter
        : Forms<NAME, s, work, set, [set], s.Length, after, true, lane, !if(!empty(after), "", "i")>;
  }
}

// A comparison of AVX-512, which gives a mask.
multiclass ToMask<string work, int lane = 0, list<DAGOperand> after = []> {
  foreach s = AVX512 in
  defm V # NAME # s.Mark # "r"
      : Forms<NAME, s, work, VK, [Holding<s>.Set], s.Length, after, false, lane, !if(!empty(after), "", "i")>;
}

// The lowest lane, from a register or from memory. With `merges`, the other lanes come from another
// source, which in SSE is the result.
multiclass Scalar<string mnemonic, Shape s, SchedWrite write, list<DAGOperand> defs, DAGOperand source,
                  int size, bit merges, string tail, list<DAGOperand> after = [], bit updates = false> {
  foreach from = [source, !cast<DAGOperand>("Mem" # size)] in
  def !if(!isa<Address>(from), "m", "r") # tail
      : Compute<s.V # mnemonic, write, defs,
                !if(!and(merges, !or(!ne(s, SSE), !empty(defs))), [Holding<s>.Set], []), from, after,
                !or(updates, !and(merges, !eq(s, SSE), !not(!empty(defs)))), "Scalar">, Needs<s>;
}
