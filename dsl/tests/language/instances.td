// Needs LLVM 21.
// !instances lists the defs that exist so far, digit runs compared as numbers.
class K;
def k10 : K;
def k9 : K;
def first { list<K> l = !instances<K>(); }
def k1 : K;
def second { list<K> l = !instances<K>("1"); }
