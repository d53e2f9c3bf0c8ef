// Needs LLVM 23.
def ops;
class Base<list<int> start = [2]> {
  list<int> Stages = start;
  string Name = "b";
  dag Operands = (ops 1:$a);
  list<bit> Unset;
}
class Longer<int last> : Base { let append Stages = [last]; }

def Body : Longer<3> {
  let prepend Stages = [1];
  let append Stages = [4];
  let prepend Name = "a";
  let append Name = [{c}];
  let append Operands = (ops 2:$b);
  let append Unset = [1];
}
def Replaced : Longer<3> { let append Stages = [4]; let Stages = [9]; let append Stages = [10]; }

// The word applies to one field only, and outer `let`s come first.
let append Stages = [3], Name = "x" in
  let append Stages = [4] in
    def Nested : Base { let append Stages = [5]; }

multiclass Pair { def a : Base<[]>; def b : Longer<3> { let append Stages = [4]; } }
let append Stages = [5] in defm Outer : Pair;

// They are no keywords.
def Words { list<int> append = [1]; int prepend; let append append = [2]; let prepend = 3; }
