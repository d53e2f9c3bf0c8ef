// !repr gives a value as TableGen text, and a def with all its fields.
class Base { int n = 1; }
class K : Base { field bits<2> b = 2; code c = [{x}]; string u; }
def k : K;
def d { string record = !repr(k); string values = !repr([[1], [2, 3]]); string tree = !repr((k "s":$a, 0b10, ?)); }
