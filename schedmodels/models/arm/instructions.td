// The instructions, with LLVM's names and LLVM's order of operands, and questions about them.

def GPR : RegisterSet;
def FPR : RegisterSet;
// The status register, or no register.
def Status : RegisterSet;

class Unconditional<InstrItinClass itinerary, list<DAGOperand> defs, list<DAGOperand> uses>
    : Op<[], defs, uses> {
  let Itinerary = itinerary;
  let Size = 4;
}
// The last two operands are the condition, and the status register that it reads.
class Inst<InstrItinClass itinerary, list<DAGOperand> defs, list<DAGOperand> uses>
    : Unconditional<itinerary, defs, !listconcat(uses, [Imm, Status])>;
// One more operand holds the status register if the instruction sets the flags.
class MaySetFlags<InstrItinClass itinerary, list<DAGOperand> defs, list<DAGOperand> uses>
    : Unconditional<itinerary, defs, !listconcat(uses, [Imm, Status, Status])>;

// ---- Data processing ----

// The second source is an immediate, a register, or a register shifted by an immediate or a register.
multiclass Arithmetic<InstrItinClass imm, InstrItinClass reg, InstrItinClass shift> {
  def ri : MaySetFlags<imm, [GPR], [GPR, Imm]>;
  def rr : MaySetFlags<reg, [GPR], [GPR, GPR]>;
  def rsi : MaySetFlags<shift, [GPR], [GPR, GPR, Imm]>;
  def rsr : MaySetFlags<shift, [GPR], [GPR, GPR, GPR, Imm]>;
}
multiclass Comparison<InstrItinClass imm, InstrItinClass reg, InstrItinClass shift> {
  def ri : Inst<imm, [], [GPR, Imm]>;
  def rr : Inst<reg, [], [GPR, GPR]>;
  def rsi : Inst<shift, [], [GPR, GPR, Imm]>;
  def rsr : Inst<shift, [], [GPR, GPR, GPR, Imm]>;
}
multiclass Move<InstrItinClass reg, InstrItinClass shift> {
  def i : MaySetFlags<ItinMoveImm, [GPR], [Imm]>;
  def r : MaySetFlags<reg, [GPR], [GPR]>;
  def si : MaySetFlags<shift, [GPR], [GPR, Imm]>;
  def sr : MaySetFlags<shift, [GPR], [GPR, GPR, Imm]>;
}

foreach name = ["ADD", "ADC", "SUB", "SBC", "RSB"] in
defm name : Arithmetic<ItinAddImm, ItinAddReg, ItinAddShift>;
foreach name = ["AND", "BIC", "ORR", "EOR"] in
defm name : Arithmetic<ItinLogicImm, ItinLogicReg, ItinLogicShift>;

defm CMP : Comparison<ItinCompareImm, ItinCompareReg, ItinCompareShift>;
def CMNri : Inst<ItinCompareImm, [], [GPR, Imm]>;
foreach name = ["TST", "TEQ"] in
defm name : Comparison<ItinTestImm, ItinTestReg, ItinTestShift>;

defm MOV : Move<ItinMoveReg, ItinMoveShift>;
defm MVN : Move<ItinMoveNotReg, ItinMoveNotShift>;
def MOVi16 : Inst<ItinMoveImm, [GPR], [Imm]>;
def MOVTi16 : Inst<ItinMoveImm, [GPR], [GPR, Imm]>;

// With one source, these take the path of logic with an immediate.
foreach name = ["CLZ", "RBIT", "REV"] in
def name : Inst<ItinLogicImm, [GPR], [GPR]>;
foreach name = ["SXTB", "SXTH", "UXTB", "UXTH"] in
def name : Inst<ItinExtend, [GPR], [GPR, Imm]>;
foreach name = ["SBFX", "UBFX"] in
def name : Inst<ItinBitfield, [GPR], [GPR, Imm, Imm]>;
def BFI : Inst<ItinBitfield, [GPR], [GPR, GPR, Imm]>;

def MUL : MaySetFlags<ItinMul, [GPR], [GPR, GPR]>;
def MLA : MaySetFlags<ItinMulAdd, [GPR], [GPR, GPR, GPR]>;
def MLS : Inst<ItinMulAdd, [GPR], [GPR, GPR, GPR]>;
foreach sign = ["S", "U"] in {
  def sign # "MULL" : MaySetFlags<ItinMulLong, [GPR, GPR], [GPR, GPR]>;
  def sign # "MLAL" : MaySetFlags<ItinMulLong, [GPR, GPR], [GPR, GPR, GPR, GPR]>;
}

// ---- Branches ----

let isTerminator = true in {
  def Bcc : Inst<ItinBranch, [], [Imm]> { let isBranch = true; }
  let isBarrier = true in {
    def BX : Unconditional<ItinBranch, [], [GPR]> { let isBranch = true; }
    def BX_RET : Inst<ItinBranch, [], []> { let isReturn = true; }
  }
}
let isCall = true in {
  def BL : Unconditional<ItinBranch, [], [Imm]>;
  def BLX : Unconditional<ItinBranch, [], [GPR]>;
}

// ---- Memory. An address is a base, perhaps an index, and an immediate ----

let mayLoad = true in {
  def LDRi12 : Inst<ItinLoad, [GPR], [GPR, Imm]>;
  def LDRrs : Inst<ItinLoadIndexed, [GPR], [GPR, GPR, Imm]>;
  def LDRBi12 : Inst<ItinLoadNarrow, [GPR], [GPR, Imm]>;
  def LDRBrs : Inst<ItinLoadNarrowIndexed, [GPR], [GPR, GPR, Imm]>;
  foreach name = ["LDRH", "LDRSB", "LDRSH"] in
  def name : Inst<ItinLoadNarrow, [GPR], [GPR, GPR, Imm]>;
  def LDR_PRE_IMM : Inst<ItinLoadUpdate, [GPR, GPR], [GPR, Imm]>;
  def LDR_POST_IMM : Inst<ItinLoadUpdate, [GPR, GPR], [GPR, GPR, Imm]>;

  def VLDRS : Inst<ItinFLoadS, [FPR], [GPR, Imm]>;
  def VLDRD : Inst<ItinFLoadD, [FPR], [GPR, Imm]>;
  // The immediate is the alignment that the instruction asserts.
  foreach lane = [8, 16, 32, 64] in
  def VLD1q # lane : Inst<ItinVectorLoad, [FPR], [GPR, Imm]>;
}

let mayStore = true in {
  def STRi12 : Inst<ItinStore, [], [GPR, GPR, Imm]>;
  def STRrs : Inst<ItinStoreIndexed, [], [GPR, GPR, GPR, Imm]>;
  def STRBi12 : Inst<ItinStoreNarrow, [], [GPR, GPR, Imm]>;
  def STRBrs : Inst<ItinStoreNarrowIndexed, [], [GPR, GPR, GPR, Imm]>;
  def STRH : Inst<ItinStoreNarrow, [], [GPR, GPR, GPR, Imm]>;
  def STR_PRE_IMM : Inst<ItinStoreUpdate, [GPR], [GPR, GPR, Imm]>;
  def STR_POST_IMM : Inst<ItinStoreUpdate, [GPR], [GPR, GPR, GPR, Imm]>;

  foreach name = ["VSTRS", "VSTRD"] in
  def name : Inst<ItinFStore, [], [FPR, GPR, Imm]>;
}

// Operand 3 of LDRrs and LDRBrs holds the amount of the shift. Bit 12 is set if the index is
// subtracted, and the kind of shift starts at bit 13: 0 for none and 2 for LSL.
class IndexShift<int kind, int amount>
    : CheckAny<!foreach(subtracts, [0, 1],
                        CheckImmOperand<3, !or(amount, !shl(subtracts, 12), !shl(kind, 13))>)>;
// No shift, or the one that indexes an array of words.
def HasCheapIndex
    : MCSchedPredicate<CheckAny<[IndexShift<0, 0>, IndexShift<2, 0>, IndexShift<2, 2>]>>;

// No operand tells, so this is a hook for the compiler to answer.
def IsUnderAligned : SchedPredicate<"The address may not be a multiple of 8.">;

// ---- VFP ----

class FloatOp<string operation, string precision, int sources>
    : Inst<!cast<InstrItinClass>("ItinF" # operation # precision), [FPR], !listsplat(FPR, sources)>;

foreach p = ["S", "D"] in {
  foreach name = ["VMOV", "VABS", "VNEG"] in
  def name # p : FloatOp<"Unary", p, 1>;
  foreach name = ["VADD", "VSUB"] in
  def name # p : FloatOp<"Add", p, 2>;
  foreach name = ["VMUL", "VNMUL"] in
  def name # p : FloatOp<"Mul", p, 2>;
  foreach name = ["VMLA", "VMLS"] in
  def name # p : FloatOp<"MulAdd", p, 3>;
  def VDIV # p : FloatOp<"Div", p, 2>;
  def VSQRT # p : FloatOp<"Sqrt", p, 1>;
  // From and to integers, which stay in VFP registers.
  foreach name = ["VSITO", "VUITO", "VTOSIZ", "VTOUIZ"] in
  def name # p : FloatOp<"Convert", p, 1>;

  defvar compare = !cast<InstrItinClass>("ItinFCompare" # p);
  def VCMP # p : Inst<compare, [], [FPR, FPR]>;
  def VCMPZ # p : Inst<compare, [], [FPR]>;
}

def VCVTDS : Inst<ItinFWiden, [FPR], [FPR]>;
def VCVTSD : Inst<ItinFNarrow, [FPR], [FPR]>;
// Copies the result of a comparison to the status register.
def FMSTAT : Inst<ItinFStatus, [], []>;

def VMOVSR : Inst<ItinCoreToS, [FPR], [GPR]>;
def VMOVDRR : Inst<ItinCoreToD, [FPR], [GPR, GPR]>;
def VMOVRS : Inst<ItinSToCore, [GPR], [FPR]>;
def VMOVRRD : Inst<ItinDToCore, [GPR, GPR], [FPR]>;
