// Exclusive, ordered and atomic accesses. In a name, A is acquire and L is release.

class Ordered<list<SchedReadWrite> rw, dag results, dag sources, string text, bits<2> size,
              bits<9> high,
              bits<6> low> : A64<rw, results, !con(sources, (ins GPR64sp:$Rn)), text # ", [$Rn]"> {
  let Inst = {size, high, Rm, low, Rn, Rd};
  let hasSideEffects = true;
}

foreach size = 0...3 in {
  defvar s = ["B", "H", "W", "X"][size];
  defvar ending = ["b", "h", "", ""][size];
  defvar value = !if(!eq(size, 3), GPR64, GPR32);

  let mayLoad = true, Rm = 31 in {
    defvar load = [WriteLoadOrdered];
    def LDXR # s
        : Ordered<load, (outs value:$Rd), (ins), "ldxr" # ending # " $Rd", size, 0b001000010,
                  0b011111>;
    def LDAXR # s
        : Ordered<load, (outs value:$Rd), (ins), "ldaxr" # ending # " $Rd", size, 0b001000010,
                  0b111111>;
    def LDAR # s
        : Ordered<load, (outs value:$Rd), (ins), "ldar" # ending # " $Rd", size, 0b001000110,
                  0b111111>;
    def LDAPR # s
        : Ordered<load, (outs value:$Rd), (ins), "ldapr" # ending # " $Rd", size, 0b111000101,
                  0b110000>;
  }
  let mayStore = true in {
    let Rm = 31 in
    def STLR # s
        : Ordered<[WriteStoreOrdered], (outs), (ins value:$Rd), "stlr" # ending # " $Rd", size,
                  0b001000100, 0b111111>;
    // The result says whether the store took place.
    foreach name = ["STXR", "STLXR"] in
    def name # s : Ordered<[WriteStoreExclusive], (outs GPR32:$Rm), (ins value:$Rd),
                           !tolower(name) # ending # " $Rm, $Rd", size, 0b001000000,
                           !if(!eq(name, "STXR"), 31, 63)>;
  }

  foreach order = 0...3 in {
    defvar o = ["", "L", "A", "AL"][order];
    defvar text = !tolower(o) # ending # " $Rm, $Rd";
    let mayLoad = true, mayStore = true in {
      let Constraints = "$old = $Rm" in
      def CAS # o # s
          : Ordered<[WriteAtomic], (outs value:$old), (ins value:$Rm, value:$Rd), "cas" # text,
                    size,
                    !or(0b001000101, !and(order, 2)), !or(31, !shl(!and(order, 1), 5))>;
      foreach opc = 0...8 in {
        defvar name = ["LDADD", "LDCLR", "LDEOR", "LDSET", "LDSMAX", "LDSMIN", "LDUMAX", "LDUMIN",
                       "SWP"][opc];
        def name # o # s
            : Ordered<[WriteAtomic], (outs value:$Rd), (ins value:$Rm), !tolower(name) # text, size,
                      !or(0b111000001, !shl(order, 1)), !shl(opc, 2)>;
      }
    }
    // `stadd` is an `ldadd` whose result is not wanted.
    if !lt(order, 2) then
    foreach name = ["ADD", "CLR", "EOR", "SET", "SMAX", "SMIN", "UMAX", "UMIN"] in
    def : Alias<"st" # !tolower(name # o) # ending # " $Rm, [$Rn]", "LD" # name # o # s,
                (ops !if(!eq(size, 3), XZR, WZR), value:$Rm, GPR64sp:$Rn)>;
  }
}
