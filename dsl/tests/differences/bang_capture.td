// A variable of !foreach does not capture a field that is passed as an argument. In LLVM it does.
class Add<int n> { list<int> l = !foreach(x, [1, 2], !add(x, n)); }
class Map<list<int> src, int n> { list<int> m = !foreach(x, src, !add(x, n)); }
class HasX { int x = 100; }
def folded_early : HasX, Add<x>;
def captured : HasX, Map<[1, 2], x>;
