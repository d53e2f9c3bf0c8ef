// Needs LLVM 21.
// Diamond inheritance: the second path overwrites what the first one set.
class Root { int r = 0; }
class L : Root { let r = 1; }
class R : Root;
def diamond : L, R;
