// What the instruction files and the CPU files share. A write that ends in W, X, S, D or Q is for
// registers of that size.

multiclass Writes<list<string> names, list<string> sizes = [""]> {
  foreach name = names in
  foreach size = sizes in
  def NAME # name # size : SchedWrite;
}

// ---- Integers ----

// `Flags` and `Test` set the flags. With `Shifted` or `Extended`, the second source passes through
// the shifter or the extender.
defm Write : Writes<["ALU", "Flags", "AddShifted", "FlagsShifted", "AddExtended", "FlagsExtended",
                     "LogicShifted", "TestShifted", "Constant", "Select", "CompareIf", "Address",
                     "Bitfield", "BitfieldInsert", "Extract", "Checksum"]>;
// 32-bit factors, 64-bit factors, and the upper half of a 128-bit product.
defm Write : Writes<["MulW", "MulX", "MulHigh", "DivW", "DivX"]>;
defm Write : Writes<["Branch", "Call", "Hint", "Barrier", "System"]>;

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

// Of general registers, of floating-point registers up to D, and of Q registers. `Indexed` adds a
// register to the base, `Unscaled` adds a 9-bit offset in bytes, and `Stepping` changes the base.
foreach kind = ["Load", "Store", "LoadFP", "StoreFP", "LoadQ", "StoreQ"] in
defm Write # kind : Writes<["", "Indexed", "Unscaled", "Stepping"]>;
defm Write : Writes<["LoadLiteral", "LoadFPLiteral", "Prefetch"]>;
// The new base register of a pre- or post-indexed access.
def WriteNewBase : SchedWrite;

// A pair has a write for each of its two results. SW is two words, with their signs extended.
defm Write
    : Writes<["LoadFirst", "LoadFirstStepping", "LoadSecond"], ["W", "SW", "X", "S", "D", "Q"]>;
defm Write : Writes<["StorePair", "StorePairStepping"], ["W", "X", "S", "D", "Q"]>;
defm Write : Writes<["LoadOrdered", "StoreOrdered", "StoreExclusive", "Atomic"]>;

// The first register of an indexed load, or the first two of an indexed store.
def ReadIndexed : SchedRead;

// ---- Scalar floating point ----

// `FAdd` is also subtraction, minimum, maximum and sign changes.
defm Write : Writes<["FAdd", "FMul", "FMulAdd", "FCompare", "FSelect", "FCopy", "FRound", "FResize",
                     "FConstant", "FloatToInt", "IntToFloat", "MoveToFPR", "MoveToGPR"]>;
defm Write : Writes<["FDiv", "FSqrt"], ["S", "D"]>;

// The addend of a floating-point multiply-add, scalar or vector.
def ReadFAddend : SchedRead;

// ---- NEON, on 64 or 128 bits ----

defm WriteVec : Writes<["Logic", "Select", "Add", "Halve", "Saturate", "Abs", "Compare", "Test",
                        "MinMax", "Pairwise", "Accumulate", "Count", "Shift", "ShiftRound",
                        "ShiftSaturate", "ShiftAccumulate", "ShiftInsert", "Mul", "MulAdd",
                        "MulHigh",
                        "Dot", "Permute", "Constant", "Splat", "SplatLane"], ["D", "Q"]>;
// Across all lanes, by their number.
defm WriteVec : Writes<["Reduce"], ["4", "8", "16"]>;
// These widen or narrow their lanes.
defm WriteVec
    : Writes<["AddLong", "AbsLong", "AccumulateLong", "MulLong", "MulAddLong", "Polynomial",
              "ShiftLong", "Narrow", "NarrowHigh", "NarrowShift", "NarrowSaturate",
              "FResize", "FReduce", "Cipher"]>;
defm WriteVec : Writes<["FAdd", "FCompare", "FMinMax", "FPairwise", "FMul", "FMulAdd", "FStep",
                        "FEstimate"], ["D", "Q"]>;
// By the shape, where 1 lane is a scalar.
defm WriteVec : Writes<["FConvert"], ["1S", "1D", "2S", "4S", "2D"]>;
defm WriteVec : Writes<["FRound", "FDiv", "FSqrt"], ["2S", "4S", "2D"]>;
defm Write : Writes<["LaneInsert", "LaneCopy", "LaneExtract"]>;

// By the number of registers. `Structs` interleaves them, and `All` fills every lane.
defm WriteVec : Writes<["Table", "TableKeep", "LoadLane", "StoreLane"], ["1", "2", "3", "4"]>;
foreach count = ["1", "2", "3", "4"] in
defm WriteVec : Writes<["Load" # count, "Store" # count, "LoadAll" # count], ["D", "Q"]>;
foreach count = ["2", "3", "4"] in
defm WriteVec : Writes<["LoadStructs" # count, "StoreStructs" # count], ["D", "Q"]>;

// The register that an integer instruction accumulates into.
def ReadAccumulator : SchedRead;
