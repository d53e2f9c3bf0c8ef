// The string operators count bytes.
def tag;
class Ops<string s> {
  string joined = !strconcat(s, "-", s);
  string lower = !tolower(s);
  string upper = !toupper(s);
  string tail = !substr(s, 2);
  string piece = !substr(s, 1, 3);
  string atEnd = !substr(s, !size(s), 5);
  list<int> found = [!find(s, "d"), !find(s, "d", 2), !find(s, "z"), !find(s, "")];
  string replaced = !subst("d", "dd", s);
  bit isEmpty = !empty(s);
}
def add : Ops<"Add.W">;
def other {
  string escapes = "a\tb\n\"c\"\\ \'";
  string words = !interleave(["a", "b", "c"], ", ");
  string numbers = !interleave([1, 2, 3], "+");
  string none = !interleave([]<string>, "+");
  string name = !cast<string>(tag);
  code text = [{ a "quoted" } brace }] # "!";
}
