// An instance answers !exists for the def that uses it. In LLVM the first use decides for all.
class K;
class Probe<string s> { bit seen = !exists<K>(s); }
def before { bit seen = Probe<"k">.seen; }
def k : K;
def after { bit seen = Probe<"k">.seen; }
