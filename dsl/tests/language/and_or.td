// Needs LLVM 20.
// !and stops at 0 and !or only at -1.
class W<int n> { int v = n; }
class And<int a, int n> { int r = !and(a, W<n>.v); }
class Or<int a, int n> { int r = !or(a, W<n>.v); }
def and0 : And<0, 1>;
def or1 : Or<1, 2>;
def orAll : Or<-1, 3>;
