// NEON's loads and stores of one to four registers. A name that ends in `_POST` adds a register to
// the base afterwards. With the zero register, it adds the size of the access.

// `place` holds the bits Q, S and `size`. For one lane, its upper bits are the lane's number.
class ListEncoding<bit hasLane, int size, bits<4> fixed> {
  bits<4> lane;
  bits<4> place = !cond(!not(hasLane): fixed, !eq(size, 8): lane, !eq(size, 16): {lane{2-0}, 0},
                        !eq(size, 32): {lane{1-0}, 0b00}, true: {lane{0}, 0b001});
}

// `opc` holds whether each register gets one element, and then the bits R and `opcode`.
// A load of one lane keeps the others, so it has its registers as a source too.
multiclass ListAccess<string write, bit loads, DAGOperand registers, dag index, string mnemonic,
                      string suffix,
                      int bytes, int size, bits<5> opc, bits<4> fixed = 0> {
  defvar operands = "$Rd" # !if(!empty(index), "", "$lane") # ", [$Rn]";
  defvar keeps = !and(loads, !not(!empty(index)));
  defvar address = !con(!if(keeps, (ins registers:$old), (ins)), index, (ins GPR64sp:$Rn));
  defvar rw = [WriteNamed<"Vec" # write>.Write];
  def NAME : Access<rw, loads, (ins registers:$Rd), address, Text<mnemonic, suffix, operands>.Both>,
      ListEncoding<!not(!empty(index)), size, fixed> {
    let Constraints = !if(keeps, "$Rd = $old", "");
    let Inst = {0, place{3}, 0b00110, opc{4}, 0, loads, opc{3}, 0b00000, opc{2-0}, place{2-0}, Rn,
                Rd};
  }
  def _POST : Access<rw, loads, (ins registers:$Rd), !con(address, (ins GPR64:$Rm)),
                     Text<mnemonic, suffix, operands # ", $Rm">.Both, steps = true>,
      ListEncoding<!not(!empty(index)), size, fixed> {
    let Constraints = "$next = $Rn" # !if(keeps, ", $Rd = $old", "");
    let Inst = {0, place{3}, 0b00110, opc{4}, 1, loads, opc{3}, Rm, opc{2-0}, place{2-0}, Rn, Rd};
  }
  def : Alias<Text<mnemonic, suffix, operands # ", #" # bytes>.Both, NAME # "_POST",
              !con((ops GPR64sp:$Rn, registers:$Rd), !setdagop(index, ops), (ops XZR))>;
}

// Values of `opcode`: for one lane by its size, and for whole registers by their number.
defvar BySize = [0, 2, 4, 4];
defvar InOrder = [0, 3, 5, 3, 1];
defvar Interleaved = [0, 0, 4, 2, 0];

foreach verb = ["LD", "ST"] in
foreach count = 1...4 in
foreach size = 0...3 in {
  defvar loads = !eq(verb, "LD");
  defvar kind = !if(loads, "Load", "Store");
  defvar mnemonic = !tolower(verb) # count;
  defvar number = ["", "One", "Two", "Three", "Four"][count];
  defvar letter = !substr("bhsd", size, 1);
  defvar width = !shl(8, size);
  defvar elements = !shl(count, size);
  defvar single = [0, 0b10000, 0b11000, 0b10001, 0b11001][count];

  defm verb # count # "i" # width
      : ListAccess<kind # "Lane" # count, loads, Named<"List" # count # "Lane" # width>.Type,
                   (ins Named<"Lane" # width>.Type:$lane), mnemonic, "." # letter, elements, width,
                   !or(single, BySize[size])>;

  foreach q = [0, 1] in {
    defvar bank = !if(q, "Q", "D");
    defvar shape = !srl(!shl(8, q), size) # letter;
    defvar registers = Named<"List" # count # bank # width>.Type;
    defvar bytes = !shl(count, !add(q, 3));
    defvar fixed = !or(!shl(q, 3), size);
    defm verb # "1" # number # "v" # shape
        : ListAccess<kind # count # bank, loads, registers, (ins), !tolower(verb) # "1",
                     "." # shape, bytes, width,
                     InOrder[count], !or(fixed, !if(!eq(count, 1), 4, 0))>;
    if !and(!gt(count, 1), !ne(shape, "1d")) then
    defm verb # count # number # "v" # shape
        : ListAccess<kind # "Structs" # count # bank, loads, registers, (ins), mnemonic,
                     "." # shape, bytes, width,
                     Interleaved[count], fixed>;
    if loads then
    defm LD # count # "Rv" # shape
        : ListAccess<"LoadAll" # count # bank, loads, registers, (ins), mnemonic # "r",
                     "." # shape, elements, width, !or(single, 6), fixed>;
  }
}
