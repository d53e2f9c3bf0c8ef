// Arithmetic wraps at 64 bits, and takes bit and bits values as integers.
class Ops<int a, int b> {
  int sum = !add(a, b, 1);
  int difference = !sub(a, b);
  int product = !mul(a, b, 2);
  int quotient = !div(a, b);
  int both = !and(a, b, 0xFF);
  int either = !or(a, b, 0x100);
  int odd = !xor(a, b, 1);
  int left = !shl(a, b);
  int arithmetic = !sra(a, b);
  int logical = !srl(a, b);
  int log = !logtwo(b);
  bit zero = !not(a);
  list<bit> order = [!eq(a, b), !ne(a, b), !lt(a, b), !le(a, b), !gt(a, b), !ge(a, b)];
}
def positive : Ops<22, 3>;
def negative : Ops<-22, 3>;
def equal : Ops<1, 1>;
def wraps : Ops<0x7FFFFFFFFFFFFFFF, 2>;
def mixed { bits<3> b = 5; bit t = true; int sum = !add(b, t, +2); bit less = !lt("abc", "abd"); }
def wide { bits<70> v = -1; bits<66> joined = {0b10, v{63...0}}; bits<4> top = v{66...63}; }
