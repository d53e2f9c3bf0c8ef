// Loads and stores. The end of a name gives the addressing mode:
//
//   ui, i      a base and an offset         roW, roX   a base and a 32- or 64-bit index
//   l          relative to the PC           pre, post  as `i`, and the sum replaces the base

class Load<list<SchedReadWrite> rw, list<DAGOperand> defs, list<DAGOperand> uses>
    : Inst<rw, defs, uses> {
  let mayLoad = true;
}
class Store<list<SchedReadWrite> rw, list<DAGOperand> defs, list<DAGOperand> uses>
    : Inst<rw, defs, uses> {
  let mayStore = true;
}

// The two immediates of an indexed access say whether the index is signed, and whether it is scaled.
multiclass Loads<RegisterSet value, SchedWrite plain, SchedWrite indexed> {
  def ui : Load<[plain], [value], [GPR, Imm]>;
  foreach mode = ["roW", "roX"] in
  def NAME # mode : Load<[indexed, ReadIndexed], [value], [GPR, GPR, Imm, Imm]>;
}
multiclass Stores<RegisterSet value, SchedWrite write> {
  def ui : Store<[write], [], [value, GPR, Imm]>;
  foreach mode = ["roW", "roX"] in
  def NAME # mode : Store<[write, ReadIndexed, ReadIndexed], [], [value, GPR, GPR, Imm, Imm]>;
}

// ---- Integer registers. BB is a byte, and HH a halfword ----

foreach size = ["BB", "HH", "W", "X"] in {
  defm LDR # size : Loads<GPR, WriteLoad, WriteLoadIndexed>;
  defm STR # size : Stores<GPR, WriteStore>;
  def LDUR # size # "i" : Load<[WriteLoad], [GPR], [GPR, Imm]>;
  def STUR # size # "i" : Store<[WriteStore], [], [GPR, GPR, Imm]>;
}

// With sign extension.
foreach size = ["SBW", "SBX", "SHW", "SHX", "SW"] in
defm LDR # size : Loads<GPR, WriteLoad, WriteLoadIndexed>;

foreach size = ["W", "X"] in {
  def LDR # size # "l" : Load<[WriteLoad], [GPR], [Imm]>;
  // The new base is the first result, so its write comes first.
  foreach mode = ["pre", "post"] in {
    def LDR # size # mode : Load<[WriteNewBase, WriteLoad], [GPR, GPR], [GPR, Imm]>;
    def STR # size # mode : Store<[WriteNewBase, WriteStore], [GPR], [GPR, GPR, Imm]>;
  }
}

// ---- Floating-point and vector registers ----

foreach size = ["S", "D"] in {
  defm LDR # size : Loads<FPR, WriteLoadFP, WriteLoadFPIndexed>;
  defm STR # size : Stores<FPR, WriteStoreFP>;
  def STUR # size # "i" : Store<[WriteStoreFPUnscaled], [], [FPR, GPR, Imm]>;
}
defm LDRQ : Loads<FPR, WriteLoadFP, WriteLoadQIndexed>;
defm STRQ : Stores<FPR, WriteStoreQ>;
def STURQi : Store<[WriteStoreQUnscaled], [], [FPR, GPR, Imm]>;

foreach size = ["S", "D", "Q"] in {
  def LDUR # size # "i" : Load<[WriteLoadFPUnscaled], [FPR], [GPR, Imm]>;
  def LDR # size # "l" : Load<[WriteLoadFPUnscaled], [FPR], [Imm]>;
}

// ---- Pairs ----

foreach size = ["W", "X", "D", "Q"] in {
  defvar value = !if(!or(!eq(size, "W"), !eq(size, "X")), GPR, FPR);
  def LDP # size # "i" : Load<[!cast<SchedWrite>("WriteLoadFirst" # size),
                               !cast<SchedWrite>("WriteLoadSecond" # size)],
                              [value, value], [GPR, Imm]>;
  def STP # size # "i"
      : Store<[!cast<SchedWrite>("WriteStorePair" # size)], [], [value, value, GPR, Imm]>;
}

// For prologues and epilogues.
foreach mode = ["pre", "post"] in {
  def LDPX # mode
      : Load<[WriteNewBase, WriteLoadFirstX, WriteLoadSecondX], [GPR, GPR, GPR], [GPR, Imm]>;
  def STPX # mode : Store<[WriteNewBase, WriteStorePairX], [GPR], [GPR, GPR, GPR, Imm]>;
}
