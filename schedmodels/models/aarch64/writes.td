// What the instruction files and the CPU files share. A write that ends in W, X, S, D or Q is for
// registers of that size.

def GPR : RegisterSet;
def FPR : RegisterSet;

// Opcodes have LLVM's names and LLVM's order of operands. The condition flags are not an operand.
class Inst<list<SchedReadWrite> rw, list<DAGOperand> defs, list<DAGOperand> uses>
    : Op<rw, defs, uses> {
  let Size = 4;
}

// ---- Integers ----

def WriteALU : SchedWrite;
// The second source passes through the shifter or the extender.
def WriteAddShifted : SchedWrite;
def WriteAddExtended : SchedWrite;
def WriteLogicShifted : SchedWrite;
def WriteTestShifted : SchedWrite;
def WriteBitfieldInsert : SchedWrite;
def WriteExtract : SchedWrite;
// 32-bit factors, 64-bit factors, and the upper half of a 128-bit product.
def WriteMulW : SchedWrite;
def WriteMulX : SchedWrite;
def WriteMulHigh : SchedWrite;
def WriteDivW : SchedWrite;
def WriteDivX : SchedWrite;
def WriteBranch : SchedWrite;
def WriteCall : SchedWrite;

def ReadALU : SchedRead;
// The source that an instruction can shift or extend.
def ReadShifter : SchedRead;
// A factor, a dividend or a divisor.
def ReadFactor : SchedRead;
def ReadAddend : SchedRead;
def ReadExtract : SchedRead;

// Operand 3 holds the kind of shift in bits 6 to 8, where LSL is 0, and the amount below them.
def IsShifted : MCSchedPredicate<CheckNot<CheckZeroOperand<3>>>;
def IsShortLeftShift : MCSchedPredicate<CheckImmOperandLT<3, 5>>;
// EXTR from one register twice is a rotation.
def IsRotation : MCSchedPredicate<CheckSameRegOperand<1, 2>>;

// ---- Memory ----

// `Indexed` adds a register to the base. `Unscaled` adds a 9-bit offset in bytes.
def WriteLoad : SchedWrite;
def WriteLoadIndexed : SchedWrite;
def WriteLoadFP : SchedWrite;
def WriteLoadFPUnscaled : SchedWrite;
def WriteLoadFPIndexed : SchedWrite;
def WriteLoadQIndexed : SchedWrite;
def WriteStore : SchedWrite;
def WriteStoreFP : SchedWrite;
def WriteStoreFPUnscaled : SchedWrite;
def WriteStoreQ : SchedWrite;
def WriteStoreQUnscaled : SchedWrite;
// The new base register of a pre- or post-indexed access.
def WriteNewBase : SchedWrite;

// A pair has a write for each of its two results.
foreach size = ["W", "X", "D", "Q"] in {
  def WriteLoadFirst # size : SchedWrite;
  def WriteLoadSecond # size : SchedWrite;
  def WriteStorePair # size : SchedWrite;
}

// The first register of an indexed load, or the first two of an indexed store.
def ReadIndexed : SchedRead;

// ---- Scalar floating point ----

// Also subtraction, minimum, maximum, sign changes, selects and copies.
def WriteFAdd : SchedWrite;
def WriteFMul : SchedWrite;
// Scalar or vector.
def WriteFMulAdd : SchedWrite;
def WriteFDivS : SchedWrite;
def WriteFDivD : SchedWrite;
def WriteFSqrtS : SchedWrite;
def WriteFSqrtD : SchedWrite;
def WriteFCompare : SchedWrite;
def WriteFRound : SchedWrite;
def WriteFResize : SchedWrite;
def WriteFloatToInt : SchedWrite;
def WriteIntToFloat : SchedWrite;
def WriteFConstant : SchedWrite;
def WriteMoveToFPR : SchedWrite;
def WriteMoveToGPR : SchedWrite;

// ---- NEON, on whole 128-bit registers ----

def WriteVecLogic : SchedWrite;
def WriteVecAdd : SchedWrite;
def WriteVecAbs : SchedWrite;
def WriteVecShift : SchedWrite;
def WriteVecMul : SchedWrite;
// Permutes, bit counts and floating-point additions, among others.
def WriteVecOther : SchedWrite;
def WriteVecFMul : SchedWrite;
def WriteVecSqrtS : SchedWrite;
def WriteVecSqrtD : SchedWrite;
def WriteVecSplat : SchedWrite;
def WriteLaneInsert : SchedWrite;
def WriteLaneExtractW : SchedWrite;
def WriteLaneExtractX : SchedWrite;
