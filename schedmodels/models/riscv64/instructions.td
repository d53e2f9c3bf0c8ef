// The instructions, with LLVM's names and LLVM's order of operands.

def GPR : RegisterSet;
def FPR : RegisterSet;

class Inst<list<SchedReadWrite> rw, list<DAGOperand> defs, list<DAGOperand> uses>
    : Op<rw, defs, uses> {
  let Size = 4;
}

// ---- I: integers ----

foreach name = ["ADD", "SUB", "AND", "OR", "XOR", "SLT", "SLTU", "SLL", "SRL", "SRA",
                "ADDW", "SUBW", "SLLW", "SRLW", "SRAW"] in
def name : Inst<[WriteALU, ReadLate, ReadLate], [GPR], [GPR, GPR]>;

foreach name = ["ADDI", "ANDI", "ORI", "XORI", "SLTI", "SLTIU", "SLLI", "SRLI", "SRAI",
                "ADDIW", "SLLIW", "SRLIW", "SRAIW"] in
def name : Inst<[WriteALU, ReadLate], [GPR], [GPR, Imm]>;

foreach name = ["LUI", "AUIPC"] in
def name : Inst<[WriteALU], [GPR], [Imm]>;

// ---- I: memory. An address is a base register and an offset ----

let mayLoad = true in {
  foreach name = ["LB", "LBU", "LH", "LHU"] in
  def name : Inst<[WriteLoadNarrow], [GPR], [GPR, Imm]>;
  foreach name = ["LW", "LWU", "LD"] in
  def name : Inst<[WriteLoad], [GPR], [GPR, Imm]>;
}

let mayStore = true in
foreach name = ["SB", "SH", "SW", "SD"] in
def name : Inst<[WriteStore, ReadLate], [], [GPR, GPR, Imm]>;

// ---- I: control ----

let isBranch = true, isTerminator = true in
foreach name = ["BEQ", "BNE", "BLT", "BLTU", "BGE", "BGEU"] in
def name : Inst<[WriteBranch, ReadLate, ReadLate], [], [GPR, GPR, Imm]>;

// Depending on their registers, these are also jumps and returns. Nothing moves across a call.
let isCall = true in {
  def JAL : Inst<[WriteBranch], [GPR], [Imm]>;
  def JALR : Inst<[WriteBranch, ReadLate], [GPR], [GPR, Imm]>;
}

let hasSideEffects = true in {
  def ECALL : Inst<[WriteBranch], [], []>;
  def EBREAK : Inst<[WriteBranch], [], []>;

  def FENCE : Inst<[WriteFence], [], [Imm, Imm]>;
  def FENCE_TSO : Inst<[WriteFence], [], []>;
  def FENCE_I : Inst<[WriteFence], [], []>;

  foreach name = ["CSRRW", "CSRRS", "CSRRC"] in {
    def name : Inst<[WriteCSR], [GPR], [Imm, GPR]>;
    def name # "I" : Inst<[WriteCSR], [GPR], [Imm, Imm]>;
  }
}

// ---- M: multiplication and division ----

class RegReg<SchedWrite write> : Inst<[write], [GPR], [GPR, GPR]>;

foreach name = ["MUL", "MULW", "MULH", "MULHU", "MULHSU"] in
def name : RegReg<WriteMul>;

foreach name = ["DIV", "DIVU", "REM", "REMU"] in {
  def name : RegReg<WriteDiv64>;
  def name # "W" : RegReg<WriteDiv32>;
}

// ---- A: atomics ----

// A word or a doubleword, in each of the four memory orders: AMOADD_W to AMOADD_D_AQ_RL.
multiclass Atomic<SchedWrite write, list<DAGOperand> uses> {
  foreach width = ["_W", "_D"] in
  foreach order = ["", "_AQ", "_RL", "_AQ_RL"] in
  def width # order : Inst<[write], [GPR], uses>;
}

let mayLoad = true in
defm LR : Atomic<WriteAtomic, [GPR]>;
let mayStore = true in
defm SC : Atomic<WriteStore, [GPR, GPR]>;
let mayLoad = true, mayStore = true in
foreach name = ["SWAP", "ADD", "AND", "OR", "XOR", "MIN", "MINU", "MAX", "MAXU"] in
defm AMO # name : Atomic<WriteAtomic, [GPR, GPR]>;

// ---- F and D: floating point. A last immediate is the rounding mode ----

let mayLoad = true in
foreach name = ["FLW", "FLD"] in
def name : Inst<[WriteLoadFloat], [FPR], [GPR, Imm]>;

let mayStore = true in
foreach name = ["FSW", "FSD"] in
def name : Inst<[WriteStore], [], [FPR, GPR, Imm]>;

foreach p = ["S", "D"] in {
  foreach name = ["FADD_", "FSUB_"] in
  def name # p : Inst<[!cast<SchedWrite>("WriteFAdd" # p)], [FPR], [FPR, FPR, Imm]>;

  foreach name = ["FMIN_", "FMAX_", "FSGNJ_", "FSGNJN_", "FSGNJX_"] in
  def name # p : Inst<[!cast<SchedWrite>("WriteFSelect" # p)], [FPR], [FPR, FPR]>;

  defvar multiply = !cast<SchedWrite>("WriteFMul" # p);
  def FMUL_ # p : Inst<[multiply], [FPR], [FPR, FPR, Imm]>;
  foreach name = ["FMADD_", "FMSUB_", "FNMADD_", "FNMSUB_"] in
  def name # p : Inst<[multiply], [FPR], [FPR, FPR, FPR, Imm]>;

  def FDIV_ # p : Inst<[!cast<SchedWrite>("WriteFDiv" # p)], [FPR], [FPR, FPR, Imm]>;
  def FSQRT_ # p : Inst<[!cast<SchedWrite>("WriteFSqrt" # p)], [FPR], [FPR, Imm]>;

  foreach name = ["FEQ_", "FLT_", "FLE_"] in
  def name # p : Inst<[WriteFCompare], [GPR], [FPR, FPR]>;
  def FCLASS_ # p : Inst<[WriteFCompare], [GPR], [FPR]>;

  // The destination's type comes first.
  foreach integer = ["W", "WU", "L", "LU"] in {
    def FCVT_ # integer # "_" # p : Inst<[WriteFConvert], [GPR], [FPR, Imm]>;
    def FCVT_ # p # "_" # integer : Inst<[WriteFConvert], [FPR], [GPR, Imm]>;
  }
}

foreach name = ["FCVT_S_D", "FCVT_D_S"] in
def name : Inst<[WriteFConvert], [FPR], [FPR, Imm]>;
foreach name = ["FMV_X_W", "FMV_X_D"] in
def name : Inst<[WriteFConvert], [GPR], [FPR]>;
foreach name = ["FMV_W_X", "FMV_D_X"] in
def name : Inst<[WriteFConvert], [FPR], [GPR]>;
