// if, else and !cond.
class Size<int n> { string word = !cond(!lt(n, 2) : "small", !lt(n, 4) : "medium", true : "large",); }
foreach n = [1, 3, 5] in {
  def s#n : Size<n>;
  if !eq(n, 1) then def one;
  else if !eq(n, 3) then { defvar twice = !mul(n, 2); def three#twice; }
  else def many;
}
// An else belongs to the nearest if.
if true then if false then def inner; else def dangling;
// A condition that is never tested need not be a number.
class Dead<bit live> { int v = !if(live, !if((one), 1, 2), 3); }
def dead : Dead<false>;
