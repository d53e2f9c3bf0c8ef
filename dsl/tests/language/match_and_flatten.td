// Needs LLVM 21.
// !match searches with a POSIX extended pattern; !listflatten removes one level.
class Ops<string s, list<list<int>> l> {
  list<bit> matches = [!match(s, "^ADD"), !match(s, "[0-9]+r$"), !match(s, "^r"), !match(s, "x|64")];
  list<int> flat = !listflatten(l);
  list<int> already = !listflatten(flat);
}
def d : Ops<"ADD64r", [[1, 2], [], [3]]>;
