// What NEON's instructions share. In a name, `v4i32` is four lanes of 32-bit integers.

// The lanes of a register. One lane is a scalar, which is written like `d0`.
class Shape<int lanes, int size> {
  int Lanes = lanes;
  int Bits = size;
  bits<2> Size = !sub(!logtwo(size), 3);
  bit IsScalar = !eq(lanes, 1);
  bit IsWhole = !eq(!mul(lanes, size), 128);
  // Bit 30 of the encoding.
  bit Q = !or(IsScalar, IsWhole);
  string Letter = !substr("bhsd", !sub(!logtwo(size), 3), 1);
  string Name = "v" # lanes # "i" # size;
  string FloatName = !if(IsScalar, Name, "v" # lanes # "f" # size);
  string Suffix = !if(IsScalar, "", "." # lanes # Letter);
  // The ends of the names of writes.
  string Bank = !if(IsWhole, "Q", "D");
  string Short = lanes # !toupper(Letter);
  DAGOperand Scalar = !cast<DAGOperand>("FPR" # size);
  DAGOperand Reg = !cond(IsScalar: Scalar, IsWhole: V128, true: V64);
  DAGOperand Lane = Named<"Lane" # size>.Type;
}
def V8B : Shape<8, 8>;
def V16B : Shape<16, 8>;
def V4H : Shape<4, 16>;
def V8H : Shape<8, 16>;
def V2S : Shape<2, 32>;
def V4S : Shape<4, 32>;
def V2D : Shape<2, 64>;
def V1S : Shape<1, 32>;
def V1D : Shape<1, 64>;

defvar Bytes = [V8B, V16B];
defvar HalvesAndWords = [V4H, V8H, V2S, V4S];
defvar UpToWords = Bytes # HalvesAndWords;
defvar Vectors = UpToWords # [V2D];
defvar VectorsAndScalar = Vectors # [V1D];
defvar Floats = [V2S, V4S, V2D];
defvar FloatsAndScalars = Floats # [V1S, V1D];

// Lanes of twice the size of those of `s`, in a whole register.
class Wider<Shape s> {
  Shape Is = !cond(!eq(s.Bits, 8): V8H, !eq(s.Bits, 16): V4S, true: V2D);
}

// Both syntaxes. Apple's has one suffix, which follows the mnemonic.
class Text<string mnemonic, string suffix, string operands> {
  string Bare = !foldl(operands,
                       [".16b", ".8b", ".4b", ".8h", ".4h", ".4s", ".2s", ".2d", ".1d", ".1q",
                                  ".b", ".h", ".s", ".d"], text, each, !subst(each, "", text));
  string Both = mnemonic # "{ " # operands # "|" # suffix # " " # Bare # "}";
}

// With `old`, the destination is also the first source, and `old` is its read.
class Neon<string write, DAGOperand result, dag sources, string mnemonic, string suffix,
           string operands,
           list<SchedRead> old = []>
    : A64<!listconcat([WriteNamed<write>.Write], old), (outs result:$Rd),
          !con(!if(!empty(old), (ins), (ins result:$old)), sources),
          Text<mnemonic, suffix, operands>.Both> {
  let Constraints = !if(!empty(old), "", "$Rd = $old");
}
defvar Kept = [ReadDefault];
defvar Summed = [ReadAccumulator];
defvar FloatSummed = [ReadFAddend];
