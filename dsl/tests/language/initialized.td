// Needs LLVM 20.
// !initialized on an argument and on a field of another def.
class A<int n> { int x = n; bit has = !initialized(n); }
def a : A<?>;
def b : A<0>;
def c { bit has = !initialized(a.x); }
