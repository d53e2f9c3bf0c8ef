// The arguments that a multiclass gives its parent need not have the declared types.
class Operator;
def add : Operator;
multiclass Pattern<dag op> { def _p { dag d = (op 1, 2); } }
multiclass Add : Pattern<add>;
defm x : Add;
