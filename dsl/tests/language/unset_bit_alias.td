// Outside a `bits` value, a reference to an unset bit is just unset.
class Encoding {
  bits<4> Reg;
  bit Top = Reg{3};
  list<bit> Ends = [Reg{3}, Reg{0}];
  bits<2> Kept = {Reg{1}, 1};
}
def Open : Encoding;
def Half : Encoding { let Reg{3} = 1; }
def Reader { bit Top = Open.Top; }
def Narrow { bits<1> One; bit Copy = One; }
