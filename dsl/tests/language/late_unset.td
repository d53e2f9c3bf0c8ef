// A ? that another field chooses can be copied, but only by a field declared before it.
def d { int copy; bit has = false; int chosen = !if(has, 1, ?); let copy = chosen; }
// An instance may leave a field unresolved, as long as nothing uses it.
class Pick<list<int> l, int i> { int item = l[i]; int safe = !if(!lt(i, !size(l)), item, 0); }
def e { int v = Pick<[1], 5>.safe; }
