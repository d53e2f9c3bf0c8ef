// The dag operators.
class Op;
def ins : Op;
def outs : Op;
def R;
class Ops<dag d> {
  dag joined = !con(d, (ins 1:$extra), (? $last));
  dag built = !dag(outs, [1, 2], ["a", ?]);
  dag onlyNames = !dag(outs, ?, ["a"]);
  Op head = !getdagop<Op>(d);
  dag sameHead = (!getdagop(d) "x");
  dag otherHead = !setdagop(d, outs);
  int count = !size(d);
  int byPosition = !getdagarg<int>(d, 1);
  int byName = !getdagarg<int>(d, "imm");
  string otherType = !getdagarg<string>(d, 1);
  string name = !getdagname(d, 0);
  string noName = !getdagname(d, 2);
  dag newArg = !setdagarg(d, "src", (outs));
  dag newName = !setdagname(d, 2, "third");
}
def operands : Ops<(ins R:$src, 5:$imm, [1, 2])>;
def named { dag d = (ins:$all R, $bare); }
