// !instances leaves out class instances in values. LLVM lists them, even unused ones.
class W<int n> { int v = n; }
class H<int n> { W w = W<n>; }
def h : H<1> { let w = ?; }
def count { int n = !size(!instances<W>()); }
