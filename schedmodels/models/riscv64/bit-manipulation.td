// The B extension, which is Zba, Zbb and Zbs together, and conditional moves (Zicond).

defvar BitOperation = [WriteBits, ReadLate, ReadLate];

let Predicates = [HasZba] in {
  foreach shift = 1...3 in {
    def SH # shift # "ADD" : RegReg<OpReg, !mul(2, shift), 0x10, BitOperation>;
    def SH # shift # "ADD_UW" : RegReg<OpReg32, !mul(2, shift), 0x10, BitOperation>;
  }
  def ADD_UW : RegReg<OpReg32, 0, 0x04>;
  def SLLI_UW : Shift<OpImm32, 1, 0x04, uimm6>;
}

let Predicates = [HasZbb] in {
  def XNOR : RegReg<OpReg, 4, 0x20>;
  def ORN : RegReg<OpReg, 6, 0x20>;
  def ANDN : RegReg<OpReg, 7, 0x20>;
  def MIN : RegReg<OpReg, 4, 0x05, BitOperation>;
  def MINU : RegReg<OpReg, 5, 0x05, BitOperation>;
  def MAX : RegReg<OpReg, 6, 0x05, BitOperation>;
  def MAXU : RegReg<OpReg, 7, 0x05, BitOperation>;

  foreach width = ["", "W"] in {
    defvar register = !if(!empty(width), OpReg, OpReg32);
    defvar immediate = !if(!empty(width), OpImm, OpImm32);
    def CLZ # width : Unary<immediate, 1, 0x600, WriteBits>;
    def CTZ # width : Unary<immediate, 1, 0x601, WriteBits>;
    def CPOP # width : Unary<immediate, 1, 0x602, WritePopCount>;
    def ROL # width : RegReg<register, 1, 0x30, BitOperation>;
    def ROR # width : RegReg<register, 5, 0x30, BitOperation>;
    def RORI # width : Shift<immediate, 5, 0x30, !if(!empty(width), uimm6, uimm5), WriteBits>;
  }

  def SEXT_B : Unary<OpImm, 1, 0x604, WriteALU>;
  def SEXT_H : Unary<OpImm, 1, 0x605, WriteALU>;
  def ZEXT_H_RV64 : Unary<OpReg32, 4, 0x080, WriteALU> { let AsmString = "zext.h $rd, $rs1"; }
  def ORC_B : Unary<OpImm, 5, 0x287, WriteBits>;
  def REV8_RV64 : Unary<OpImm, 5, 0x6b8, WriteBitPick> { let AsmString = "rev8 $rd, $rs1"; }
}

multiclass SingleBit<bits<3> funct3, bits<7> funct7, SchedWrite write> {
  def "" : RegReg<OpReg, funct3, funct7, [write, ReadLate, ReadLate]>;
  def I : Shift<OpImm, funct3, funct7, uimm6, write>;
}
let Predicates = [HasZbs] in {
  defm BSET : SingleBit<1, 0x14, WriteBits>;
  defm BCLR : SingleBit<1, 0x24, WriteBits>;
  defm BINV : SingleBit<1, 0x34, WriteBits>;
  defm BEXT : SingleBit<5, 0x24, WriteBitPick>;
}

let Predicates = [HasZicond] in {
  def CZERO_EQZ : RegReg<OpReg, 5, 0x07>;
  def CZERO_NEZ : RegReg<OpReg, 7, 0x07>;
}
