// NEON's constants, permutations, and moves between lanes and general registers.

// ---- Constants ----

class Constant<Shape s, DAGOperand value, dag shifted, string mnemonic, bit op,
               list<SchedRead> old = []>
    : Neon<"VecConstant" # s.Bank, s.Reg, !con((ins value:$imm), shifted), mnemonic, s.Suffix,
           "$Rd" # s.Suffix # ", $imm" # !if(!empty(shifted), "", ", $shift"), old> {
  bits<8> imm;
  bits<5> shift;
  let Inst = {0, s.IsWhole, op, 0b0111100000, imm{7-5}, 0b1110, 0b01, imm{4-0}, Rd};
}

foreach s = HalvesAndWords in
foreach opc = 0...3 in {
  defvar name = ["MOVI", "MVNI", "ORR", "BIC"][opc];
  defvar isHalf = !eq(s.Bits, 16);
  def name # s.Name
      : Constant<s, UpTo255, (ins !if(isHalf, HalfLaneShift, WordLaneShift):$shift), !tolower(name),
                 !and(opc, 1), !if(!ge(opc, 2), Kept, [])> {
    let Inst{15-12} = {isHalf, !if(isHalf, 0, shift{4}), shift{3}, !ge(opc, 2)};
  }
}
// `msl` shifts ones in.
foreach s = [V2S, V4S] in
foreach name = ["MOVI", "MVNI"] in
def name # "v" # s.Lanes # "s_msl"
    : Constant<s, UpTo255, (ins OnesShift:$shift), !tolower(name), !eq(name, "MVNI")> {
  let Inst{15-12} = {0b110, shift{0}};
}
def MOVIv8b_ns : Constant<V8B, UpTo255, (ins), "movi", 0>;
def MOVIv16b_ns : Constant<V16B, UpTo255, (ins), "movi", 0>;
def MOVID : Constant<V1D, ByteMask, (ins), "movi", 1>;
def MOVIv2d_ns : Constant<V2D, ByteMask, (ins), "movi", 1>;
foreach s = Floats in
def FMOV # s.FloatName # "_ns"
    : Constant<s, SmallFloat, (ins), "fmov", !eq(s.Bits, 64)> { let Inst{12} = 1; }

// ---- Permutations ----

foreach s = Vectors in
foreach opc = [1, 2, 3, 5, 6, 7] in {
  defvar name = ["", "UZP1", "TRN1", "ZIP1", "", "UZP2", "TRN2", "ZIP2"][opc];
  def name # s.Name
      : Binary<"VecPermute" # s.Bank, s, s, s, !tolower(name), 0, !add(!mul(opc, 4), 2)> {
    let Inst{21} = 0;
  }
}
foreach s = Bytes in {
  def EXT # s.Name
      : Neon<"VecPermute" # s.Bank, s.Reg, (ins s.Reg:$Rn, s.Reg:$Rm, !if(s.Q, UpTo15, UpTo7):$imm),
             "ext", s.Suffix,
             "$Rd" # s.Suffix # ", $Rn" # s.Suffix # ", $Rm" # s.Suffix # ", $imm"> {
    bits<4> imm;
    let Inst = {0, s.Q, 0b101110000, Rm, 0, imm, 0, Rn, Rd};
  }
  // For an index beyond the table, TBL gives zero, and TBX keeps the lane.
  foreach count = 1...4 in
  foreach name = ["TBL", "TBX"] in {
    defvar keeps = !eq(name, "TBX");
    def name # s.Name # ["", "One", "Two", "Three", "Four"][count]
        : Neon<!if(keeps, "VecTableKeep", "VecTable") # count, s.Reg,
               (ins Named<"List" # count # "Q8">.Type:$Rn, s.Reg:$Rm), !tolower(name), s.Suffix,
               "$Rd" # s.Suffix # ", $Rn, $Rm" # s.Suffix, !if(keeps, Kept, [])> {
      let Inst = {0, s.Q, 0b001110000, Rm, 0, !cast<bits<2>>(!sub(count, 1)){1-0}, keeps, 0b00, Rn,
                  Rd};
    }
  }
}

// ---- Single lanes ----

// The lowest one bit of bits 16 to 20 gives the size of a lane, and those above it the lane.
class LaneMove<string write, DAGOperand result, dag sources, string mnemonic, string suffix,
               string operands,
               Shape s, bits<3> high, bits<4> opc, list<SchedRead> old = []>
    : Neon<write, result, sources, mnemonic, suffix, operands, old> {
  bits<4> lane;
  let Inst = {0, high, 0b1110000,
              !cond(!eq(s.Bits, 8): {lane, 1}, !eq(s.Bits, 16): {lane{2-0}, 0b10},
                    !eq(s.Bits, 32): {lane{1-0}, 0b100}, true: {lane{0}, 0b1000}){4-0},
              0, opc, 1, Rn, Rd};
}

foreach s = Vectors in {
  let lane = 0 in
  def DUP # s.Name # "gpr"
      : LaneMove<"VecSplat" # s.Bank, s.Reg, (ins !if(!eq(s.Bits, 64), GPR64, GPR32):$Rn), "dup",
                 s.Suffix, "$Rd" # s.Suffix # ", $Rn", s, {s.Q, 0b00}, 1>;
  def DUP # s.Name # "lane"
      : LaneMove<"VecSplatLane" # s.Bank, s.Reg, (ins V128:$Rn, s.Lane:$lane), "dup", s.Suffix,
                 "$Rd" # s.Suffix # ", $Rn." # s.Letter # "$lane", s, {s.Q, 0b00}, 0>;
}

foreach s = [V16B, V8H, V4S, V2D] in {
  defvar e = "." # s.Letter;
  defvar isWide = !eq(s.Bits, 64);
  defvar general = !if(isWide, GPR64, GPR32);
  defvar source = (ins V128:$Rn, s.Lane:$lane);
  defvar fromLane = "$Rd, $Rn" # e # "$lane";
  defvar toLane = "$Rd" # e # "$lane, $Rn";

  def DUPi # s.Bits : LaneMove<"VecSplatLaneD", s.Scalar, source, "mov", "", fromLane, s, 0b101, 0>;
  def UMOVvi # s.Bits
      : LaneMove<"LaneExtract", general, source, "umov", e, fromLane, s, {isWide, 0b00}, 7>;
  foreach w = Widths in
  if !lt(s.Bits, w.Bits) then
  def SMOVvi # s.Bits # "to" # w.Bits
      : LaneMove<"LaneExtract", w.Reg, source, "smov", e, fromLane, s, {w.Bit, 0b00}, 5>;
  def INSvi # s.Bits # "gpr"
      : LaneMove<"LaneInsert", V128, (ins s.Lane:$lane, general:$Rn), "mov", e, toLane, s, 0b100, 3,
                 Kept>;
  def INSvi # s.Bits # "lane"
      : LaneMove<"LaneCopy", V128, (ins s.Lane:$lane, V128:$Rn, s.Lane:$from), "mov", e,
                 toLane # e # "$from", s, 0b110, 0, Kept> {
    bits<4> from;
    let Inst{14-11} = !cond(!eq(s.Bits, 8): from, !eq(s.Bits, 16): {from{2-0}, 0},
                            !eq(s.Bits, 32): {from{1-0}, 0b00}, true: {from{0}, 0b000});
  }

  def : Alias<Text<"dup", "", fromLane>.Both, "DUPi" # s.Bits,
              (ops s.Scalar:$Rd, V128:$Rn, s.Lane:$lane)>;
  def : Alias<Text<"ins", e, toLane>.Both, "INSvi" # s.Bits # "gpr",
              (ops V128:$Rd, s.Lane:$lane, general:$Rn)>;
  def : Alias<Text<"ins", e, toLane # e # "$from">.Both, "INSvi" # s.Bits # "lane",
              (ops V128:$Rd, s.Lane:$lane, V128:$Rn, s.Lane:$from)>;
  if !ge(s.Bits, 32) then
  def : Alias<Text<"mov", e, fromLane>.Both, "UMOVvi" # s.Bits,
              (ops general:$Rd, V128:$Rn, s.Lane:$lane)>;
}

def FMOVXDHighr
    : Neon<"LaneInsert", V128, (ins GPR64:$Rn, UpperLane:$lane), "fmov", ".d", "$Rd.d$lane, $Rn"> {
  let Inst = {0b1001111010101111000000, Rn, Rd};
}
def FMOVDXHighr
    : Neon<"LaneExtract", GPR64, (ins V128:$Rn, UpperLane:$lane), "fmov", ".d", "$Rd, $Rn.d$lane"> {
  let Inst = {0b1001111010101110000000, Rn, Rd};
}
