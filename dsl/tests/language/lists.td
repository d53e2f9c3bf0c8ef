// The list operators, indices and slices.
class Ops<list<int> l, int i> {
  int first = !head(l);
  list<int> rest = !tail(l);
  int count = !size(l);
  list<int> joined = !listconcat(l, [0], l);
  list<int> repeated = !listsplat(i, 3);
  list<int> fewer = !listremove(l, [20, 40]);
  list<int> positions = !range(l);
  list<int> large = !filter(x, l, !gt(x, 15));
  list<string> names = !foreach(x, l, "r" # x);
  list<list<int>> table = !foreach(x, l, !foreach(y, [1, 2], !mul(x, y)));
  int total = !foldl(0, l, sum, x, !add(sum, x));
  list<int> reversed = !foldl([]<int>, l, done, x, [x] # done);
  list<int> odd = !foldl([]<int>, l, done, x, !listconcat(done, !if(!eq(x, 20), [], [x])));
  int item = l[i];
  list<int> one = l[i,];
  list<int> down = l[2...i];
  list<int> picked = l[0, [2, 1], 1-2];
}
def tens : Ops<[10, 20, 30,], 1>;
def ranges {
  list<int> upTo = !range(3);
  list<int> between = !range(2, 5);
  list<int> stepped = !range(10, 1, -4);
  list<int> none = !range(3, 1);
}
foreach i = {3-2, 7} in def r#i;
foreach i = 0-1 in foreach j = !range(i, 2) in def pair#i#j;
