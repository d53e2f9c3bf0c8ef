// Needs LLVM 22.
// The name of a dag's operator, and which operators keep it.
def ins;
def outs;
class Ops<dag d> {
  string name = !getdagopname(d);
  dag renamed = !setdagopname(d, "other");
  dag otherHead = !setdagop(d, outs);
  dag joined = !con(d, (ins:$second 2));
  dag newArg = !setdagarg(d, 0, 3);
}
def named : Ops<(ins:$first 1)>;
