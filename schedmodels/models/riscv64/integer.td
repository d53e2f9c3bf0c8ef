// The base instructions, multiplication and division (M), and atomics (A).

// ---- Arithmetic. A name that ends in W works on 32 bits ----

foreach width = ["", "W"] in {
  defvar register = !if(!empty(width), OpReg, OpReg32);
  defvar immediate = !if(!empty(width), OpImm, OpImm32);
  defvar count = !if(!empty(width), uimm6, uimm5);
  def ADD # width : RegReg<register, 0, 0x00>;
  def SUB # width : RegReg<register, 0, 0x20>;
  def SLL # width : RegReg<register, 1, 0x00>;
  def SRL # width : RegReg<register, 5, 0x00>;
  def SRA # width : RegReg<register, 5, 0x20>;
  def ADDI # width : RegImm<immediate, 0>;
  def SLLI # width : Shift<immediate, 1, 0x00, count>;
  def SRLI # width : Shift<immediate, 5, 0x00, count>;
  def SRAI # width : Shift<immediate, 5, 0x20, count>;

  defvar divide = !if(!empty(width), [WriteDiv64], [WriteDiv32]);
  def MUL # width : RegReg<register, 0, 0x01, [WriteMul]>;
  def DIV # width : RegReg<register, 4, 0x01, divide>;
  def DIVU # width : RegReg<register, 5, 0x01, divide>;
  def REM # width : RegReg<register, 6, 0x01, divide>;
  def REMU # width : RegReg<register, 7, 0x01, divide>;
}

def SLT : RegReg<OpReg, 2, 0x00>;
def SLTU : RegReg<OpReg, 3, 0x00>;
def XOR : RegReg<OpReg, 4, 0x00>;
def OR : RegReg<OpReg, 6, 0x00>;
def AND : RegReg<OpReg, 7, 0x00>;

def SLTI : RegImm<OpImm, 2>;
def SLTIU : RegImm<OpImm, 3>;
def XORI : RegImm<OpImm, 4>;
def ORI : RegImm<OpImm, 6>;
def ANDI : RegImm<OpImm, 7>;

def MULH : RegReg<OpReg, 1, 0x01, [WriteMul]>;
def MULHSU : RegReg<OpReg, 2, 0x01, [WriteMul]>;
def MULHU : RegReg<OpReg, 3, 0x01, [WriteMul]>;

class Upper<bits<7> opcode>
    : Wide<[WriteALU], (outs GPR:$rd), (ins upper:$imm), "$rd, $imm">, Word<opcode> {
  bits<5> rd;
  bits<20> imm;
  let Inst{11...7} = rd;
  let Inst{31...12} = imm;
}
def LUI : Upper<0x37>;
def AUIPC : Upper<0x17>;

// ---- Memory ----

def LB : Loading<Load, 0, WriteLoadNarrow, GPR>;
def LH : Loading<Load, 1, WriteLoadNarrow, GPR>;
def LW : Loading<Load, 2, WriteLoad, GPR>;
def LD : Loading<Load, 3, WriteLoad, GPR>;
def LBU : Loading<Load, 4, WriteLoadNarrow, GPR>;
def LHU : Loading<Load, 5, WriteLoadNarrow, GPR>;
def LWU : Loading<Load, 6, WriteLoad, GPR>;

foreach width = 0...3 in
def S # ["B", "H", "W", "D"][width] : Storing<Store, width, [WriteStore, ReadLate], GPR>;

// ---- Control ----

class Conditional<bits<3> condition>
    : Wide<[WriteBranch, ReadLate, ReadLate], (outs), (ins GPR:$rs1, GPR:$rs2, branch_offset:$to),
           "$rs1, $rs2, $to">,
      WithTwoSources<Branch, condition> {
  bits<13> to;
  let Inst{31...25} = {to{12}, to{10...5}};
  let Inst{11...7} = {to{4...1}, to{11}};
  let isBranch = true;
  let isTerminator = true;
}
def BEQ : Conditional<0>;
def BNE : Conditional<1>;
def BLT : Conditional<4>;
def BGE : Conditional<5>;
def BLTU : Conditional<6>;
def BGEU : Conditional<7>;

// Depending on their registers, these are also jumps and returns. Nothing moves across a call.
let isCall = true in {
  def JAL : Wide<[WriteBranch], (outs GPR:$rd), (ins jump_offset:$to), "$rd, $to">, Word<0x6f> {
    bits<5> rd;
    bits<21> to;
    let Inst{11...7} = rd;
    let Inst{31...12} = {to{20}, to{10...1}, to{11}, to{19...12}};
  }
  def JALR : Wide<[WriteBranch, ReadLate], (outs GPR:$rd), (ins GPR:$rs1, simm12:$imm),
                  "$rd, ${imm}(${rs1})">, TypeI<0x67, 0>;
}

def ECALL : Fixed<WriteBranch, 0x00000073>;
def EBREAK : Fixed<WriteBranch, 0x00100073>;
def FENCE_I : Fixed<WriteFence, 0x0000100f>;
def FENCE_TSO : Fixed<WriteFence, 0x8330000f>;

let hasSideEffects = true in {
  def FENCE : Wide<[WriteFence], (outs), (ins ordering:$before, ordering:$after), "$before, $after">,
              Word<Fence> {
    bits<4> before;
    bits<4> after;
    let Inst{19...7} = 0;
    let Inst{31...20} = {0b0000, before, after};
  }

  // A source that is an immediate has the place of rs1.
  foreach funct3 = 1...3 in {
    defvar name = "CSRR" # ["W", "S", "C"][!sub(funct3, 1)];
    def name : Wide<[WriteCSR], (outs GPR:$rd), (ins csr:$imm, GPR:$rs1), "$rd, $imm, $rs1">,
               TypeI<System, funct3>;
    def name # "I" : Wide<[WriteCSR], (outs GPR:$rd), (ins csr:$imm, uimm5:$rs1), "$rd, $imm, $rs1">,
                     TypeI<System, !add(funct3, 4)>;
  }
}

// ---- Atomics ----

// A word or a doubleword, in each of the four memory orders: AMOADD_W to AMOADD_D_AQ_RL.
multiclass Atomics<bits<5> funct5, SchedWrite write, bit has_data = true> {
  foreach width = 2...3 in
  foreach order = 0...3 in {
    defvar size = !if(!eq(width, 2), "W", "D");
    defvar mnemonic = !tolower(NAME # "." # size) # ["", ".rl", ".aq", ".aqrl"][order];
    defvar name = NAME # "_" # size # ["", "_RL", "_AQ", "_AQ_RL"][order];
    defvar funct7 = !add(!shl(funct5, 2), order);
    let Size = 4 in
    if has_data then
      def name : Written<[write], (outs GPR:$rd), (ins Address:$rs1, GPR:$rs2), "$rd, $rs2, $rs1", mnemonic>,
                 TypeR<Atomic, width, funct7>;
    else
      def name : Written<[write], (outs GPR:$rd), (ins Address:$rs1), "$rd, $rs1", mnemonic>,
                 TypeUnary<Atomic, width, !shl(funct7, 5)>;
  }
}

let mayLoad = true in
defm LR : Atomics<0x02, WriteAtomic, has_data = false>;
let mayStore = true in
defm SC : Atomics<0x03, WriteStoreConditional>;
let mayLoad = true, mayStore = true in {
  defm AMOADD : Atomics<0x00, WriteAtomic>;
  defm AMOSWAP : Atomics<0x01, WriteAtomic>;
  defm AMOXOR : Atomics<0x04, WriteAtomic>;
  defm AMOOR : Atomics<0x08, WriteAtomic>;
  defm AMOAND : Atomics<0x0c, WriteAtomic>;
  defm AMOMIN : Atomics<0x10, WriteAtomic>;
  defm AMOMAX : Atomics<0x14, WriteAtomic>;
  defm AMOMINU : Atomics<0x18, WriteAtomic>;
  defm AMOMAXU : Atomics<0x1c, WriteAtomic>;
}
