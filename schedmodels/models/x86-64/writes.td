// The kinds of work that x86 instructions do. A write is for the form that takes registers: a form
// that takes memory is a sequence of a folded load and that write.

// ---- Memory ----

// A load that is part of another instruction, and the read of a register that is not needed until
// that load is done. Wider loads can take longer.
foreach kind = ["Int", "Scalar", "128", "256"] in {
  def WriteFold # kind : SchedWrite;
  def ReadAfter # kind : SchedRead;
}
// The store that ends a read-modify-write.
def WriteStoreBack : SchedWrite;

// Loads and stores that are whole instructions.
def WriteLoad : SchedWrite;
def WriteLoadScalar : SchedWrite;
def WriteLoad128 : SchedWrite;
def WriteStore : SchedWrite;
def WriteStoreVector : SchedWrite;
def WritePush : SchedWrite;
def WritePop : SchedWrite;

// ---- Integers ----

def WriteALU : SchedWrite;
def WriteMove : SchedWrite;
def WriteConstant32 : SchedWrite;
def WriteConstant64 : SchedWrite;
def WriteAddCarry : SchedWrite;
// CDQ and CQO.
def WriteSignFill : SchedWrite;
def WriteLEA : SchedWrite;
def WriteShift : SchedWrite;
def WriteShiftByCL : SchedWrite;
// ANDN, and the 32-bit BSWAP.
def WriteBitOp : SchedWrite;
def WriteByteSwap64 : SchedWrite;
def WriteBitCount : SchedWrite;
def WriteTrailingZeros : SchedWrite;
def WriteMul : SchedWrite;
foreach width = [32, 64] in {
  // The product fills rDX and rAX.
  def WriteMulWide # width : SchedWrite;
  def WriteDiv # width : SchedWrite;
  def WriteSignedDiv # width : SchedWrite;
}
def WriteCMov : SchedWrite;
def WriteSetCC : SchedWrite;
def WriteNop : SchedWrite;

def WriteJump : SchedWrite;
def WriteJumpIndirect : SchedWrite;
def WriteCall : SchedWrite;
def WriteCallIndirect : SchedWrite;
def WriteReturn : SchedWrite;

// ---- Floating point, scalar or packed ----

def WriteFAdd : SchedWrite;
def WriteFMul : SchedWrite;
def WriteFMulAdd : SchedWrite;
def WriteFMinMax : SchedWrite;
def WriteFDiv32 : SchedWrite;
def WriteFDiv64 : SchedWrite;
def WriteFSqrt32 : SchedWrite;
def WriteFSqrt64 : SchedWrite;
def WriteFCompare : SchedWrite;
def WriteFResize : SchedWrite;
def WriteIntToFloat : SchedWrite;
def WriteFloatToInt : SchedWrite;

// ---- Vectors ----

def WriteVecMove : SchedWrite;
// Bitwise logic, and integer addition.
def WriteVecALU : SchedWrite;
def WriteVecCompare : SchedWrite;
def WriteVecShift : SchedWrite;
def WriteVecShuffle : SchedWrite;
def WriteVecMul16 : SchedWrite;
def WriteVecMul32 : SchedWrite;
def WriteMoveToVector : SchedWrite;
def WriteMoveFromVector : SchedWrite;
def WriteSignMask : SchedWrite;
