// A loop variable does not reach into the classes of a def. In LLVM it replaces their field.
class A { int i = 7; int copy = i; }
foreach i = [3] in def captured : A;
def plain : A;
