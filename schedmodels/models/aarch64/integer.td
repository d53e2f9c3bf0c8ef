// Integer arithmetic. W is 32 bits and X is 64.
//
// Shifts by a constant, `ubfx`, `bfi` and the like need no alias: the assembler makes them
// bit-field moves.

// The second source is an immediate (ri), a shifted register (rs) or an extended one (rx).
class AddExtended<Width w, bits<2> opc, RegisterClass second, DAGOperand extension, string mnemonic>
    : A64<[!if(opc{0}, WriteFlagsExtended, WriteAddExtended), ReadALU, ReadShifter],
          (outs !if(opc{0}, w.Reg, w.RegOrSP):$Rd), (ins w.RegOrSP:$Rn, second:$Rm, extension:$ext),
          mnemonic # " $Rd, $Rn, $Rm, $ext"> {
  bits<6> ext;
  let Inst = {w.Bit, opc, 0b01011001, Rm, ext, Rn, Rd};
}

multiclass AddOrSubtract<bits<2> opc, string opposite> {
  defvar mnemonic = !tolower(NAME);
  let Defs = !if(opc{0}, [NZCV], []<Register>) in {
    foreach w = Widths in {
      defvar result = !if(opc{0}, w.Reg, w.RegOrSP);
      def NAME # w.Name # "ri"
          : A64<[!if(opc{0}, WriteFlags, WriteALU), ReadALU], (outs result:$Rd),
                (ins w.RegOrSP:$Rn, AddImm:$imm), mnemonic # " $Rd, $Rn, $imm"> {
        bits<13> imm;
        let Inst = {w.Bit, opc, 0b100010, imm, Rn, Rd};
      }
      def NAME # w.Name # "rs"
          : A64<[!if(opc{0}, WriteFlagsShifted, WriteAddShifted), ReadALU, ReadShifter],
                (outs w.Reg:$Rd),
                (ins w.Reg:$Rn, w.Reg:$Rm, Named<"AddShift" # w.Bits>.Type:$shift),
                mnemonic # " $Rd, $Rn, $Rm, $shift"> {
        bits<8> shift;
        let Inst = {w.Bit, opc, 0b01011, shift{7-6}, 0, Rm, shift{5-0}, Rn, Rd};
      }
    }
    def Wrx : AddExtended<Word, opc, GPR32, ExtendWord, mnemonic>;
    def Xrx : AddExtended<Doubleword, opc, GPR32, ExtendWordToX, mnemonic>;
    def Xrx64 : AddExtended<Doubleword, opc, GPR64, ExtendX, mnemonic> { let Inst{14-13} = 0b11; }
  }
  foreach w = Widths in
  def : Alias<opposite # " $Rd, $Rn, $imm", NAME # w.Name # "ri",
              (ops !if(opc{0}, w.Reg, w.RegOrSP):$Rd, w.RegOrSP:$Rn, NegatedAddImm:$imm)>;
}
defm ADD : AddOrSubtract<0b00, "sub">;
defm ADDS : AddOrSubtract<0b01, "subs">;
defm SUB : AddOrSubtract<0b10, "add">;
defm SUBS : AddOrSubtract<0b11, "adds">;

// A comparison keeps only the flags.
multiclass Comparison<string mnemonic, string base, string opposite> {
  foreach w = Widths in {
    defvar shift = Named<"AddShift" # w.Bits>.Type;
    def : Alias<mnemonic # " $Rn, $imm", base # w.Name # "ri",
                (ops w.Zero, w.RegOrSP:$Rn, AddImm:$imm)>;
    def : Alias<opposite # " $Rn, $imm", base # w.Name # "ri",
                (ops w.Zero, w.RegOrSP:$Rn, NegatedAddImm:$imm)>;
    def : Alias<mnemonic # " $Rn, $Rm, $shift", base # w.Name # "rs",
                (ops w.Zero, w.Reg:$Rn, w.Reg:$Rm, shift:$shift)>;
  }
  defvar extended = mnemonic # " $Rn, $Rm, $ext";
  def : Alias<extended, base # "Wrx", (ops WZR, GPR32sp:$Rn, GPR32:$Rm, ExtendWord:$ext)>;
  def : Alias<extended, base # "Xrx", (ops XZR, GPR64sp:$Rn, GPR32:$Rm, ExtendWordToX:$ext)>;
  def : Alias<extended, base # "Xrx64", (ops XZR, GPR64sp:$Rn, GPR64:$Rm, ExtendX:$ext)>;
}
defm : Comparison<"cmp", "SUBS", "cmn">;
defm : Comparison<"cmn", "ADDS", "cmp">;

// `inverted` is the instruction that inverts its second source.
multiclass Logic<bits<2> opc, string name, string inverted> {
  defvar setsFlags = !eq(opc, 3);
  foreach w = Widths in {
    defvar result = !if(setsFlags, w.Reg, w.RegOrSP);
    let Defs = !if(setsFlags, [NZCV], []<Register>) in {
      def NAME # name # w.Name # "ri"
          : A64<[!if(setsFlags, WriteFlags, WriteALU), ReadALU], (outs result:$Rd),
                (ins w.Reg:$Rn, Named<"Mask" # w.Bits>.Type:$imm),
                !tolower(name) # " $Rd, $Rn, $imm"> {
        bits<13> imm;
        let Inst = {w.Bit, opc, 0b100100, imm, Rn, Rd};
      }
      foreach each = [name, inverted] in
      def NAME # each # w.Name # "rs"
          : A64<[!if(setsFlags, WriteTestShifted, WriteLogicShifted), ReadALU, ReadShifter],
                (outs w.Reg:$Rd),
                (ins w.Reg:$Rn, w.Reg:$Rm, Named<"LogicShift" # w.Bits>.Type:$shift),
                !tolower(each) # " $Rd, $Rn, $Rm, $shift"> {
        bits<8> shift;
        let Inst = {w.Bit, opc, 0b01010, shift{7-6}, !eq(each, inverted), Rm, shift{5-0}, Rn, Rd};
      }
    }
    def : Alias<!tolower(inverted) # " $Rd, $Rn, $imm", name # w.Name # "ri",
                (ops result:$Rd, w.Reg:$Rn, Named<"InvertedMask" # w.Bits>.Type:$imm)>;
  }
}
defm "" : Logic<0b00, "AND", "BIC">;
defm "" : Logic<0b01, "ORR", "ORN">;
defm "" : Logic<0b10, "EOR", "EON">;
defm "" : Logic<0b11, "ANDS", "BICS">;

class TwoSources<list<SchedReadWrite> rw, Width w, string mnemonic, bits<10> high, bits<6> low>
    : A64<rw, (outs w.Reg:$Rd), (ins w.Reg:$Rn, w.Reg:$Rm), mnemonic # " $Rd, $Rn, $Rm"> {
  let Inst = {w.Bit, high, Rm, low, Rn, Rd};
}
class OneSource<Width w, string mnemonic, bits<6> opc>
    : A64<[WriteALU, ReadALU], (outs w.Reg:$Rd), (ins w.Reg:$Rn), mnemonic # " $Rd, $Rn"> {
  let Inst = {w.Bit, 0b101101011000000, opc, Rn, Rd};
}

// Sixteen bits and their position.
class MoveWide<list<SchedReadWrite> rw, Width w, bits<2> opc, dag kept, string mnemonic>
    : A64<rw, (outs w.Reg:$Rd),
          !con(kept, (ins UpTo65535:$imm, Named<"MoveShift" # w.Bits>.Type:$shift)),
          mnemonic # " $Rd, $imm, $shift"> {
  bits<16> imm;
  bits<6> shift;
  let Inst = {w.Bit, opc, 0b100101, shift{5-4}, imm, Rd};
}
class BitfieldMove<SchedWrite write, Width w, bits<2> opc, dag kept, string mnemonic,
                   DAGOperand position = !if(w.Bit, UpTo63, UpTo31)>
    : A64<[write, ReadALU], (outs w.Reg:$Rd),
          !con(kept, (ins w.Reg:$Rn, position:$immr, position:$imms)),
          mnemonic # " $Rd, $Rn, $immr, $imms"> {
  bits<6> immr;
  bits<6> imms;
  let Inst = {w.Bit, opc, 0b100110, w.Bit, immr, imms, Rn, Rd};
}
class CompareIf<list<SchedReadWrite> rw, Width w, bit subtracts, DAGOperand second, bit isImmediate>
    : A64<rw, (outs), (ins w.Reg:$Rn, second:$Rm, UpTo15:$nzcv, Condition:$cond),
          !if(subtracts, "ccmp", "ccmn") # " $Rn, $Rm, $nzcv, $cond"> {
  bits<4> nzcv;
  bits<4> cond;
  let Inst = {w.Bit, subtracts, 0b111010010, Rm, cond, isImmediate, 0, Rn, 0, nzcv};
  let Defs = [NZCV];
  let Uses = [NZCV];
}

// `plain` is the product alone, which has the zero register as its addend.
multiclass MulAdd<SchedWrite write, Width w, Width factor, bits<4> opc, string mnemonic,
                  string plain> {
  def NAME : A64<[write, ReadFactor, ReadFactor, ReadAddend], (outs w.Reg:$Rd),
                 (ins factor.Reg:$Rn, factor.Reg:$Rm, w.Reg:$Ra),
                 mnemonic # " $Rd, $Rn, $Rm, $Ra"> {
    let Inst = {w.Bit, 0b0011011, opc{3-1}, Rm, opc{0}, Ra, Rn, Rd};
  }
  def : Alias<plain # " $Rd, $Rn, $Rm", NAME,
              (ops w.Reg:$Rd, factor.Reg:$Rn, factor.Reg:$Rm, w.Zero)>;
}

foreach w = Widths in {
  defvar r = w.Name;
  defvar position = !if(w.Bit, UpTo63, UpTo31);
  defvar addShift = Named<"AddShift" # w.Bits>.Type;
  defvar logicShift = Named<"LogicShift" # w.Bits>.Type;
  defvar mask = Named<"Mask" # w.Bits>.Type;

  foreach opc = 0...3 in {
    defvar carrying = ["ADC", "ADCS", "SBC", "SBCS"][opc];
    let Uses = [NZCV], Defs = !if(!and(opc, 1), [NZCV], []<Register>) in
    def carrying # r # "r"
        : TwoSources<[!if(!and(opc, 1), WriteFlags, WriteALU), ReadALU, ReadALU], w,
                     !tolower(carrying), !or(!shl(opc, 8), 0b11010000), 0>;

    defvar shift = ["LSL", "LSR", "ASR", "ROR"][opc];
    // schedgen: allow(missing-read) As in LLVM, the amount is never read late.
    def shift # "V" # r # "r"
        : TwoSources<[WriteALU, ReadALU], w, !tolower(shift), 0b0011010110, !add(8, opc)>;

    defvar select = ["CSEL", "CSINC", "CSINV", "CSNEG"][opc];
    def select # r # "r" : A64<[WriteSelect, ReadALU, ReadALU], (outs w.Reg:$Rd),
                               (ins w.Reg:$Rn, w.Reg:$Rm, Condition:$cond),
                               !tolower(select) # " $Rd, $Rn, $Rm, $cond"> {
      bits<4> cond;
      let Inst = {w.Bit, !ge(opc, 2), 0b011010100, Rm, cond, 0, !eq(!and(opc, 1), 1), Rn, Rd};
      let Uses = [NZCV];
    }
    if opc then
    def : Alias<"c" # ["", "inc", "inv", "neg"][opc] # " $Rd, $Rn, $cond", select # r # "r",
                (ops w.Reg:$Rd, w.Reg:$Rn, w.Reg:$Rn, OppositeCondition:$cond)>;
  }

  // MOVK and BFM keep the rest of their destination, so they read that too.
  def MOVN # r # "i" : MoveWide<[WriteConstant], w, 0b00, (ins), "movn">;
  def MOVZ # r # "i" : MoveWide<[WriteConstant], w, 0b10, (ins), "movz">;
  def SBFM # r # "ri" : BitfieldMove<WriteBitfield, w, 0b00, (ins), "sbfm">;
  def UBFM # r # "ri" : BitfieldMove<WriteBitfield, w, 0b10, (ins), "ubfm">;
  let Constraints = "$Rd = $old" in {
    def MOVK # r # "i" : MoveWide<[WriteALU, ReadALU], w, 0b11, (ins w.Reg:$old), "movk">;
    def BFM # r # "ri" : BitfieldMove<WriteBitfieldInsert, w, 0b01, (ins w.Reg:$old), "bfm">;
  }
  def EXTR # r # "rri" : A64<[WriteExtract, ReadExtract], (outs w.Reg:$Rd),
                             (ins w.Reg:$Rn, w.Reg:$Rm, position:$imm),
                             "extr $Rd, $Rn, $Rm, $imm"> {
    bits<6> imm;
    let Inst = {w.Bit, 0b00100111, w.Bit, 0, Rm, imm, Rn, Rd};
  }
  def RBIT # r # "r" : OneSource<w, "rbit", 0>;
  def REV16 # r # "r" : OneSource<w, "rev16", 1>;
  def REV # r # "r" : OneSource<w, "rev", !if(w.Bit, 3, 2)>;
  def CLZ # r # "r" : OneSource<w, "clz", 4>;
  def CLS # r # "r" : OneSource<w, "cls", 5>;

  foreach name = ["CCMN", "CCMP"] in {
    def name # r # "r"
        : CompareIf<[WriteCompareIf, ReadALU, ReadALU], w, !eq(name, "CCMP"), w.Reg, 0>;
    def name # r # "i" : CompareIf<[WriteCompareIf, ReadALU], w, !eq(name, "CCMP"), UpTo31, 1>;
  }

  defm MADD # r # "rrr" : MulAdd<WriteNamed<"Mul" # r>.Write, w, w, 0b0000, "madd", "mul">;
  defm MSUB # r # "rrr" : MulAdd<WriteNamed<"Mul" # r>.Write, w, w, 0b0001, "msub", "mneg">;
  defvar division = [WriteNamed<"Div" # r>.Write, ReadFactor, ReadFactor];
  def UDIV # r # "r" : TwoSources<division, w, "udiv", 0b0011010110, 2>;
  def SDIV # r # "r" : TwoSources<division, w, "sdiv", 0b0011010110, 3>;

  // Of two forms of `mov` that fit, the one without the stack pointer is taken.
  def : Alias<"mov $Rd, $Rm", "ORR" # r # "rs", (ops w.Reg:$Rd, w.Zero, w.Reg:$Rm, 0)>;
  def : Alias<"mov $Rd, $Rn", "ADD" # r # "ri", (ops w.RegOrSP:$Rd, w.RegOrSP:$Rn, 0, 0)>;
  def : Alias<"mov $Rd, $imm", "ORR" # r # "ri", (ops w.RegOrSP:$Rd, w.Zero, mask:$imm)>;
  foreach shift = !range(0, w.Bits, 16) in {
    foreach kind = ["Z", "N"] in
    def : Alias<"mov $Rd, $imm", "MOV" # kind # r # "i",
                (ops w.Reg:$Rd, Named<"Move" # kind # w.Bits # "By" # shift>.Type:$imm, shift)>;
    foreach name = ["MOVZ", "MOVN", "MOVK"] in
    def : Alias<!tolower(name) # " $Rd, $imm", name # r # "i",
                (ops w.Reg:$Rd, Named<"SymbolGroup" # !div(shift, 16)>.Type:$imm, shift)>;
  }
  def : Alias<"mvn $Rd, $Rm, $shift", "ORN" # r # "rs",
              (ops w.Reg:$Rd, w.Zero, w.Reg:$Rm, logicShift:$shift)>;
  def : Alias<"tst $Rn, $imm", "ANDS" # r # "ri", (ops w.Zero, w.Reg:$Rn, mask:$imm)>;
  def : Alias<"tst $Rn, $Rm, $shift", "ANDS" # r # "rs",
              (ops w.Zero, w.Reg:$Rn, w.Reg:$Rm, logicShift:$shift)>;
  foreach s = ["", "S"] in {
    def : Alias<"neg" # !tolower(s) # " $Rd, $Rm, $shift", "SUB" # s # r # "rs",
                (ops w.Reg:$Rd, w.Zero, w.Reg:$Rm, addShift:$shift)>;
    def : Alias<"ngc" # !tolower(s) # " $Rd, $Rm", "SBC" # s # r # "r",
                (ops w.Reg:$Rd, w.Zero, w.Reg:$Rm)>;
  }
  def : Alias<"cset $Rd, $cond", "CSINC" # r # "r",
              (ops w.Reg:$Rd, w.Zero, w.Zero, OppositeCondition:$cond)>;
  def : Alias<"csetm $Rd, $cond", "CSINV" # r # "r",
              (ops w.Reg:$Rd, w.Zero, w.Zero, OppositeCondition:$cond)>;
  def : Alias<"ror $Rd, $Rn, $imm", "EXTR" # r # "rri",
              (ops w.Reg:$Rd, w.Reg:$Rn, w.Reg:$Rn, position:$imm)>;
  foreach sign = ["S", "U"] in {
    defvar move = sign # "BFM" # r # "ri";
    def : Alias<!if(!eq(sign, "S"), "asr", "lsr") # " $Rd, $Rn, $imm", move,
                (ops w.Reg:$Rd, w.Reg:$Rn, position:$imm, !sub(w.Bits, 1))>;
    foreach size = !range(!if(w.Bit, 3, 2)) in
    def : Alias<!tolower(sign) # "xt" # ["b", "h", "w"][size] # " $Rd, $Rn", move,
                (ops w.Reg:$Rd, w.Reg:$Rn, 0, !sub(!shl(8, size), 1))>;
  }
}

// ---- In one width ----

def REV32Xr : OneSource<Doubleword, "rev32", 2>;

defm SMADDLrrr : MulAdd<WriteMulW, Doubleword, Word, 0b0010, "smaddl", "smull">;
defm SMSUBLrrr : MulAdd<WriteMulW, Doubleword, Word, 0b0011, "smsubl", "smnegl">;
defm UMADDLrrr : MulAdd<WriteMulW, Doubleword, Word, 0b1010, "umaddl", "umull">;
defm UMSUBLrrr : MulAdd<WriteMulW, Doubleword, Word, 0b1011, "umsubl", "umnegl">;
def SMULHrr
    : TwoSources<[WriteMulHigh, ReadFactor, ReadFactor], Doubleword, "smulh", 0b0011011010, 31>;
def UMULHrr
    : TwoSources<[WriteMulHigh, ReadFactor, ReadFactor], Doubleword, "umulh", 0b0011011110, 31>;

foreach polynomial = ["", "C"] in
foreach size = 0...3 in {
  defvar name = "CRC32" # polynomial # ["B", "H", "W", "X"][size];
  def name # "rr"
      : TwoSources<[WriteChecksum, ReadALU, ReadALU], !if(!eq(size, 3), Doubleword, Word),
                   !tolower(name), 0b0011010110, !add(16, !mul(!size(polynomial), 4), size)> {
    let OutOperandList = (outs GPR32:$Rd);
    let InOperandList = (ins GPR32:$Rn, !if(!eq(size, 3), GPR64, GPR32):$Rm);
  }
}

class AddressOf<bit isPage, DAGOperand target>
    : A64<[WriteAddress], (outs GPR64:$Rd), (ins target:$label), !tolower(NAME) # " $Rd, $label"> {
  bits<21> label;
  let Inst = {isPage, label{1-0}, 0b10000, label{20-2}, Rd};
}
def ADR : AddressOf<0, ByteLabel>;
def ADRP : AddressOf<1, PageLabel>;
