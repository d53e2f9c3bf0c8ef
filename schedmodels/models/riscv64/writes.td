// The kinds of work that RISC-V instructions do. Two instructions share a write unless some core
// times them differently.

def WriteALU : SchedWrite;
def WriteNop : SchedWrite;
// Rotations, counts of zeros, minimum and maximum, single bits, and additions with a shift.
def WriteBits : SchedWrite;
// Taking out a bit, and reversing the bytes.
def WriteBitPick : SchedWrite;
def WritePopCount : SchedWrite;
def WriteMul : SchedWrite;
def WriteDiv32 : SchedWrite;
def WriteDiv64 : SchedWrite;

// Branches, jumps and traps.
def WriteBranch : SchedWrite;
// AUIPC and JALR, as the linker leaves a call that is far away.
def WriteFarJump : SchedWrite;
def WriteCSR : SchedWrite;
def WriteFence : SchedWrite;

// A byte or a halfword, which must be picked out of a word.
def WriteLoadNarrow : SchedWrite;
def WriteLoad : SchedWrite;
def WriteLoadFloat : SchedWrite;
// Read-modify-write, and load-reserved.
def WriteAtomic : SchedWrite;
def WriteStore : SchedWrite;
def WriteStoreConditional : SchedWrite;

// Floating point, in single and double precision: WriteFAddS, WriteFAddD and so on.
foreach precision = ["S", "D"] in {
  def WriteFAdd # precision : SchedWrite;
  // Minimum, maximum and sign injection.
  def WriteFSelect # precision : SchedWrite;
  def WriteFMul # precision : SchedWrite;
  def WriteFMA # precision : SchedWrite;
  def WriteFDiv # precision : SchedWrite;
  def WriteFSqrt # precision : SchedWrite;
}
def WriteFCompare : SchedWrite;
// Conversions and moves between the two register files.
def WriteFToInteger : SchedWrite;
def WriteFFromInteger : SchedWrite;
// From one precision to the other.
def WriteFConvert : SchedWrite;

// A source of an ALU instruction or a branch, or the value that a store writes. A core can read
// these later than addresses and factors.
def ReadLate : SchedRead;
