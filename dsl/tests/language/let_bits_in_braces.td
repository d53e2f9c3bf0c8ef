// Needs LLVM 23.
class Word { bits<4> Inst = 0; }
let Inst{3...2} = 0b10, Inst{0} = 1 in def Nine : Word;
