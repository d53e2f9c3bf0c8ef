// Loads and stores. The end of a name gives the addressing mode:
//
//   ui, i      a base and an offset         roW, roX   a base and a 32- or 64-bit index
//   l          relative to the PC           pre, post  as `i`, and the sum replaces the base

// `values` are the results of a load, and the first sources of a store.
class Access<list<SchedReadWrite> rw, bit loads, dag values, dag address, string text,
             bit steps = false>
    // The new base is the first result, so its write comes first.
    : A64<!listconcat(!if(steps, [WriteNewBase], []<SchedWrite>), rw),
          !con(!if(steps, (outs GPR64sp:$next), (outs)),
               !if(loads, !setdagop(values, outs), (outs))),
          !con(!if(loads, (ins), values), address), text> {
  let Constraints = !if(steps, "$next = $Rn", "");
  let mayLoad = loads;
  let mayStore = !not(loads);
}

// `name` is the part of the opcodes' names that says what is moved, and `ending` that of the
// mnemonic.
multiclass Accesses<string kind, string name, string ending, DAGOperand value, int bytes,
                    bits<2> opc> {
  defvar loads = !eq(!substr(kind, 0, 4), "Load");
  defvar isFloat = !not(!or(!eq(kind, "Load"), !eq(kind, "Store")));
  defvar mnemonic = !tolower(NAME) # "r" # ending;
  defvar size = !cast<bits<2>>(!and(!logtwo(bytes), 3));

  def NAME # "R" # name # "ui"
      : Access<[WriteNamed<kind>.Write], loads, (ins value:$Rd),
               (ins GPR64sp:$Rn, Named<"Offset" # bytes>.Type:$offset),
               mnemonic # " $Rd, [$Rn, $offset]"> {
    bits<12> offset;
    let Inst = {size{1-0}, 0b111, isFloat, 0b01, opc, offset, Rn, Rd};
  }
  foreach w = Widths in
  def NAME # "R" # name # "ro" # w.Name
      : Access<!listconcat([WriteNamed<kind # "Indexed">.Write],
                           !listsplat(ReadIndexed, !if(loads, 1, 2))),
               loads, (ins value:$Rd),
               (ins GPR64sp:$Rn, w.Reg:$Rm, Named<"Index" # w.Name # bytes>.Type:$ext),
               mnemonic # " $Rd, [$Rn, $Rm, $ext]"> {
    bits<2> ext;
    let Inst = {size{1-0}, 0b111, isFloat, 0b00, opc, 1, Rm, ext{1}, 1, w.Bit, ext{0}, 0b10, Rn,
                Rd};
  }
  def NAME # "UR" # name # "i"
      : Access<[WriteNamed<kind # "Unscaled">.Write], loads, (ins value:$Rd),
               (ins GPR64sp:$Rn, ByteOffset:$offset),
               !tolower(NAME) # "ur" # ending # " $Rd, [$Rn, $offset]"> {
    bits<9> offset;
    let Inst = {size{1-0}, 0b111, isFloat, 0b00, opc, 0, offset, 0b00, Rn, Rd};
  }
  def : Alias<mnemonic # " $Rd, [$Rn, $offset]", NAME # "UR" # name # "i",
              (ops value:$Rd, GPR64sp:$Rn, Named<"OddOffset" # bytes>.Type:$offset)>;
  foreach mode = ["pre", "post"] in
  def NAME # "R" # name # mode
      : Access<[WriteNamed<kind # "Stepping">.Write], loads, (ins value:$Rd),
               (ins GPR64sp:$Rn, ByteStep:$offset),
               mnemonic # !if(!eq(mode, "pre"), " $Rd, [$Rn, $offset]!", " $Rd, [$Rn], $offset"),
               steps = true> {
    bits<9> offset;
    let Inst = {size{1-0}, 0b111, isFloat, 0b00, opc, 0, offset, !eq(mode, "pre"), 1, Rn, Rd};
  }
}

multiclass LoadAndStore<string kind, string name, string ending, DAGOperand value, int bytes> {
  defm NAME # LD : Accesses<"Load" # kind, name, ending, value, bytes, !if(!eq(bytes, 16), 3, 1)>;
  defm NAME # ST : Accesses<"Store" # kind, name, ending, value, bytes, !if(!eq(bytes, 16), 2, 0)>;
}

defm "" : LoadAndStore<"", "BB", "b", GPR32, 1>;
defm "" : LoadAndStore<"", "HH", "h", GPR32, 2>;
defm "" : LoadAndStore<"", "W", "", GPR32, 4>;
defm "" : LoadAndStore<"", "X", "", GPR64, 8>;
defm "" : LoadAndStore<"FP", "B", "", FPR8, 1>;
defm "" : LoadAndStore<"FP", "H", "", FPR16, 2>;
defm "" : LoadAndStore<"FP", "S", "", FPR32, 4>;
defm "" : LoadAndStore<"FP", "D", "", FPR64, 8>;
defm "" : LoadAndStore<"Q", "Q", "", FPR128, 16>;

// With sign extension.
defm LD : Accesses<"Load", "SBW", "sb", GPR32, 1, 3>;
defm LD : Accesses<"Load", "SBX", "sb", GPR64, 1, 2>;
defm LD : Accesses<"Load", "SHW", "sh", GPR32, 2, 3>;
defm LD : Accesses<"Load", "SHX", "sh", GPR64, 2, 2>;
defm LD : Accesses<"Load", "SW", "sw", GPR64, 4, 2>;

class Literal<DAGOperand value, bits<2> opc, bit isFloat, string mnemonic = "ldr">
    : Access<[!if(isFloat, WriteLoadFPLiteral, WriteLoadLiteral)], true, (ins value:$Rd),
             (ins Label19:$label),
             mnemonic # " $Rd, $label"> {
  bits<19> label;
  let Inst = {opc, 0b011, isFloat, 0b00, label, Rd};
}
def LDRWl : Literal<GPR32, 0, 0>;
def LDRXl : Literal<GPR64, 1, 0>;
def LDRSWl : Literal<GPR64, 2, 0, "ldrsw">;
def LDRSl : Literal<FPR32, 0, 1>;
def LDRDl : Literal<FPR64, 1, 1>;
def LDRQl : Literal<FPR128, 2, 1>;

// ---- Prefetches ----

class Prefetch<dag address, string text>
    : A64<[WritePrefetch], (outs), !con((ins PrefetchKind:$Rd, GPR64sp:$Rn), address), text> {
  let hasSideEffects = true;
}
def PRFMui : Prefetch<(ins Offset8:$offset), "prfm $Rd, [$Rn, $offset]"> {
  bits<12> offset;
  let Inst = {0b1111100110, offset, Rn, Rd};
}
def PRFUMi : Prefetch<(ins ByteOffset:$offset), "prfum $Rd, [$Rn, $offset]"> {
  bits<9> offset;
  let Inst = {0b11111000100, offset, 0b00, Rn, Rd};
}
def : InstAlias<"prfm $Rd, [$Rn, $offset]",
                (PRFUMi PrefetchKind:$Rd, GPR64sp:$Rn, OddOffset8:$offset)>;
foreach w = Widths in
def PRFMro # w.Name
    : Prefetch<(ins w.Reg:$Rm, Named<"Index" # w.Name # 8>.Type:$ext),
               "prfm $Rd, [$Rn, $Rm, $ext]"> {
  bits<2> ext;
  let Inst = {0b11111000101, Rm, ext{1}, 1, w.Bit, ext{0}, 0b10, Rn, Rd};
}

// ---- Pairs ----

// `mode` is 0 for data that is not to be cached, 1 for post, 2 for an offset and 3 for pre.
class Pair<bit loads, string name, DAGOperand value, int bytes, bits<3> opc, bits<2> mode,
           string mnemonic,
           string stepping = !if(mode{0}, "Stepping", "")>
    : Access<!foreach(write,
                      !if(loads, ["LoadFirst" # stepping, "LoadSecond"], ["StorePair" # stepping]),
                      !cast<SchedWrite>("Write" # write # name)),
             loads, (ins value:$Rd, value:$Ra),
             (ins GPR64sp:$Rn, Named<!if(mode{0}, "PairStep", "PairOffset") # bytes>.Type:$offset),
             mnemonic # " $Rd, $Ra, " # !cond(!eq(mode, 1): "[$Rn], $offset",
                                              !eq(mode, 3): "[$Rn, $offset]!",
                                              true: "[$Rn, $offset]"),
             steps = mode{0}> {
  bits<7> offset;
  let Inst = {opc{2-1}, 0b101, opc{0}, 0, mode, loads, offset, Ra, Rn, Rd};
}
multiclass Pairs<string name, DAGOperand value, int bytes, bits<3> opc> {
  foreach verb = ["LD", "ST"] in {
    def NAME # verb # "NP" # name # "i"
        : Pair<!eq(verb, "LD"), name, value, bytes, opc, 0, !tolower(verb) # "np">;
    foreach mode = 1...3 in
    def NAME # verb # "P" # name # ["", "post", "i", "pre"][mode]
        : Pair<!eq(verb, "LD"), name, value, bytes, opc, mode, !tolower(verb) # "p">;
  }
}
defm "" : Pairs<"W", GPR32, 4, 0b000>;
defm "" : Pairs<"X", GPR64, 8, 0b100>;
defm "" : Pairs<"S", FPR32, 4, 0b001>;
defm "" : Pairs<"D", FPR64, 8, 0b011>;
defm "" : Pairs<"Q", FPR128, 16, 0b101>;
foreach mode = 1...3 in
def LDPSW # ["", "post", "i", "pre"][mode] : Pair<true, "SW", GPR64, 4, 0b010, mode, "ldpsw">;
