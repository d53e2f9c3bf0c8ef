// The kinds of work that x86 instructions do. A write is for the form that takes registers: a form
// that takes memory is a sequence of a folded load and that write.

// ---- Memory ----

// A load that is part of another instruction, and the read of a register that is not needed until
// that load is done. Wider loads can take longer.
foreach kind = ["Int", "Scalar", "128", "256", "512"] in {
  def WriteFold # kind : SchedWrite;
  def ReadAfter # kind : SchedRead;
}
// The store that ends a read-modify-write.
def WriteStoreBack : SchedWrite;

// Loads and stores that are whole instructions.
def WriteLoad : SchedWrite;
def WriteLoadScalar : SchedWrite;
foreach length = [128, 256, 512] in {
  def WriteLoad # length : SchedWrite;
  def WriteLoadMasked # length : SchedWrite;
}
foreach lanes = [2, 4, 8, 16] in
def WriteGather # lanes : SchedWrite;
def WriteStore : SchedWrite;
foreach length = ["", "Y", "Z"] in
def WriteStoreVector # length : SchedWrite;
def WritePush : SchedWrite;
def WritePop : SchedWrite;
// `StorePart` stores some of a vector's lanes. `Swapped` is MOVBE, and `Control` the MXCSR.
foreach work = ["Leave", "StorePart", "LoadSwapped", "StoreSwapped", "LoadControl", "StoreControl", "SetCCStore",
                "MoveString", "StoreString", "ExchangeMemory", "ExchangeAdd", "CompareExchange", "Fence"] in
def Write # work : SchedWrite;

// The second result of an instruction, whose first write holds the ports.
def WriteSecondResult : SchedWrite;
def WriteSecondResultLoaded : SchedWrite;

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
foreach width = [8, 16, 32, 64] in {
  // The product fills rDX and rAX.
  def WriteMulWide # width : SchedWrite;
  def WriteDiv # width : SchedWrite;
  def WriteSignedDiv # width : SchedWrite;
}
def WriteCMov : SchedWrite;
def WriteSetCC : SchedWrite;
def WriteNop : SchedWrite;
foreach work = ["BitScan", "BitTest", "BitChange", "LowestBit", "BitField", "BitDeposit", "DoubleShift",
                "DoubleShiftByCL", "CRC", "Exchange", "System"] in
def Write # work : SchedWrite;

def WriteJump : SchedWrite;
def WriteJumpIndirect : SchedWrite;
def WriteCall : SchedWrite;
def WriteCallIndirect : SchedWrite;
def WriteReturn : SchedWrite;

// ---- x87 ----

foreach work = ["Add", "Mul", "Div", "Sqrt", "Sign", "Compare", "CMov", "Move", "Constant", "Load", "Store", "Microcode"] in
def WriteX87 # work : SchedWrite;

// ---- Scalars and vectors. Y ends a write for 256 bits, and Z one for 512 ----

// `VecALU` is bitwise logic and integer addition. `VecCompare` is also saturation and extremes. A
// shuffle stays within 128 bits, and a permutation does not.
foreach work = [
  "FAdd", "FMul", "FMulAdd", "FMinMax", "FDiv32", "FDiv64", "FSqrt32", "FSqrt64", "FRound", "FEstimate",
  "FCompareToMask", "FConvert", "FWiden", "FNarrow", "FShuffle", "VecMove", "VecALU", "VecCompare",
  "VecCompareToMask", "VecShift", "VecShiftAll", "VecShiftEach", "VecShuffle", "VecPack", "VecPermute",
  "VecPermuteTwo", "VecBlend", "VecBroadcast", "VecExtend", "VecTruncate", "VecMul16", "VecMul32", "VecMul64",
  "VecSumDifferences"
] in
foreach length = ["", "Y", "Z"] in
def Write # work # length : SchedWrite;

foreach work = ["FHorizontal", "FCompareLanes", "VecHorizontal", "VecCompare64", "VecSelect", "VecTest"] in
foreach length = ["", "Y"] in
def Write # work # length : SchedWrite;

foreach work = [
  "FCompare", "FResize", "IntToFloat", "FloatToInt", "MoveToVector", "MoveFromVector", "SignMask", "InsertLane",
  "ExtractLane", "VecInsertPartY", "VecInsertPartZ", "ExtractPart", "CarrylessMul", "AES", "StringCompare",
  "ZeroUpper", "Mask", "MaskShift", "MoveToMask", "MoveFromMask"
] in
def Write # work : SchedWrite;
