// Integer arithmetic and branches.

class Unary : Inst<[WriteALU, ReadALU], [GPR], [GPR]>;
class Shifted<SchedWrite write> : Inst<[write, ReadALU, ReadShifter], [GPR], [GPR, GPR, Imm]>;
class MulAdd<SchedWrite write>
    : Inst<[write, ReadFactor, ReadFactor, ReadAddend], [GPR], [GPR, GPR, GPR]>;
class MulOrDiv<SchedWrite write> : Inst<[write, ReadFactor, ReadFactor], [GPR], [GPR, GPR]>;

// ---- In both widths: W is 32 bits and X is 64 ----

foreach r = ["W", "X"] in {
  // The second source is an immediate (ri), a shifted register (rs) or an extended one (rx).
  foreach name = ["ADD", "ADDS", "SUB", "SUBS"] in {
    def name # r # "ri" : Inst<[WriteALU, ReadALU], [GPR], [GPR, Imm, Imm]>;
    def name # r # "rs" : Shifted<WriteAddShifted>;
    def name # r # "rx" : Shifted<WriteAddExtended>;
  }
  foreach name = ["ADC", "ADCS", "SBC", "SBCS"] in
  def name # r # "r" : Inst<[WriteALU, ReadALU, ReadALU], [GPR], [GPR, GPR]>;

  foreach name = ["AND", "ANDS", "ORR", "EOR"] in
  def name # r # "ri" : Inst<[WriteALU, ReadALU], [GPR], [GPR, Imm]>;
  foreach name = ["AND", "BIC", "ORR", "ORN", "EOR", "EON"] in
  def name # r # "rs" : Shifted<WriteLogicShifted>;
  foreach name = ["ANDS", "BICS"] in
  def name # r # "rs" : Shifted<WriteTestShifted>;

  // Sixteen bits and their position. MOVK keeps the rest of its destination, so it reads that too.
  foreach name = ["MOVZ", "MOVN"] in
  def name # r # "i" : Inst<[WriteALU], [GPR], [Imm, Imm]>;
  def MOVK # r # "i" : Inst<[WriteALU, ReadALU], [GPR], [GPR, Imm, Imm]>;

  // Shifts by a constant, and extensions, are spelt as bit-field moves.
  foreach name = ["LSLV", "LSRV", "ASRV", "RORV"] in
  def name # r # "r" : Inst<[WriteALU, ReadALU], [GPR], [GPR, GPR]>;
  foreach name = ["SBFM", "UBFM"] in
  def name # r # "ri" : Inst<[WriteALU, ReadALU], [GPR], [GPR, Imm, Imm]>;
  def BFM # r # "ri" : Inst<[WriteBitfieldInsert, ReadALU], [GPR], [GPR, GPR, Imm, Imm]>;
  def EXTR # r # "rri" : Inst<[WriteExtract, ReadExtract], [GPR], [GPR, GPR, Imm]>;
  foreach name = ["CLZ", "CLS", "RBIT", "REV", "REV16"] in
  def name # r # "r" : Unary;

  // The last operand is the condition.
  foreach name = ["CSEL", "CSINC", "CSINV", "CSNEG"] in
  def name # r # "r" : Inst<[WriteALU, ReadALU, ReadALU], [GPR], [GPR, GPR, Imm]>;
  foreach name = ["CCMP", "CCMN"] in {
    def name # r # "r" : Inst<[WriteALU, ReadALU, ReadALU], [], [GPR, GPR, Imm, Imm]>;
    def name # r # "i" : Inst<[WriteALU, ReadALU], [], [GPR, Imm, Imm, Imm]>;
  }

  // MUL is MADD with the zero register as its addend.
  foreach name = ["MADD", "MSUB"] in
  def name # r # "rrr" : MulAdd<!cast<SchedWrite>("WriteMul" # r)>;
  foreach name = ["SDIV", "UDIV"] in
  def name # r # "r" : MulOrDiv<!cast<SchedWrite>("WriteDiv" # r)>;

  let isBranch = true, isTerminator = true in {
    foreach name = ["CBZ", "CBNZ"] in
    def name # r : Inst<[WriteBranch], [], [GPR, Imm]>;
    foreach name = ["TBZ", "TBNZ"] in
    def name # r : Inst<[WriteBranch], [], [GPR, Imm, Imm]>;
  }
}

// ---- In one width ----

foreach name = ["ADR", "ADRP"] in
def name : Inst<[WriteALU], [GPR], [Imm]>;

foreach sign = ["S", "U"] in {
  def sign # "MADDLrrr" : MulAdd<WriteMulW>;
  def sign # "MSUBLrrr" : MulAdd<WriteMulW>;
  def sign # "MULHrr" : MulOrDiv<WriteMulHigh>;
}

let isTerminator = true in {
  def Bcc : Inst<[WriteBranch], [], [Imm, Imm]> { let isBranch = true; }
  // Control never falls through a barrier.
  let isBarrier = true in {
    def B : Inst<[WriteBranch], [], [Imm]> { let isBranch = true; }
    def BR : Inst<[WriteBranch], [], [GPR]> { let isBranch = true; }
    def RET : Inst<[WriteBranch], [], [GPR]> { let isReturn = true; }
  }
}

let isCall = true in {
  def BL : Inst<[WriteCall], [], [Imm]>;
  def BLR : Inst<[WriteCall], [], [GPR]>;
}
