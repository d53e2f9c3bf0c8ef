// The pseudo-instructions of the RISC-V assembly manual.

// ---- Those that the assembler expands, by their names. They never reach a CPU ----

let hasNoSchedulingInfo = true in {
  def PseudoLI : Macro<"li", [], (outs GPR:$rd), (ins constant:$value), "$rd, $value">;
  foreach name = ["LA", "LLA", "LGA", "LA_TLS_IE", "LA_TLS_GD", "LB", "LBU", "LH", "LHU", "LW", "LWU", "LD"] in
  def Pseudo # name
      : Macro<!tolower(!subst("_", ".", name)), [], (outs GPR:$rd), (ins symbol:$at), "$rd, $at">;
  foreach name = ["SB", "SH", "SW", "SD"] in
  def Pseudo # name
      : Macro<!tolower(name), [], (outs GPR:$scratch), (ins GPR:$data, symbol:$at), "$data, $at, $scratch">;
  foreach name = ["FLW", "FLD", "FSW", "FSD"] in
  def Pseudo # name
      : Macro<!tolower(name), [], (outs GPR:$scratch), (ins FPR:$data, symbol:$at), "$data, $at, $scratch">;
  // An instruction of an extension comes first, where the CPU has it.
  foreach name = ["SEXT_B", "SEXT_H", "ZEXT_H", "ZEXT_W"] in
  def Pseudo # name
      : Macro<!tolower(!subst("_", ".", name)), [], (outs GPR:$rd), (ins GPR:$rs1), "$rd, $rs1">;
}

// ---- Those that the linker completes ----

let isCall = true, Size = 8 in {
  def PseudoCALL : Macro<"call", [WriteFarJump], (outs), (ins symbol:$to), "$to"> { let Defs = [X1]; }
  let isReturn = true, isTerminator = true, isBarrier = true in
  def PseudoTAIL : Macro<"tail", [WriteFarJump], (outs), (ins symbol:$to), "$to">;
}
def PseudoAddTPRel : Macro<"add", [WriteALU, ReadLate, ReadLate], (outs GPR:$rd),
                           (ins GPR:$rs1, GPR:$rs2, relocation:$note), "$rd, $rs1, $rs2, $note">;

// ---- Other names for one instruction ----

def : InstAlias<"nop", (ADDI X0, X0, 0)>;
def : InstAlias<"mv $rd, $rs", (ADDI GPR:$rd, GPR:$rs, 0)>;
def : InstAlias<"li $rd, $imm", (ADDI GPR:$rd, X0, simm12:$imm)>;
def : InstAlias<"not $rd, $rs", (XORI GPR:$rd, GPR:$rs, -1)>;
def : InstAlias<"neg $rd, $rs", (SUB GPR:$rd, X0, GPR:$rs)>;
def : InstAlias<"negw $rd, $rs", (SUBW GPR:$rd, X0, GPR:$rs)>;
def : InstAlias<"sext.w $rd, $rs", (ADDIW GPR:$rd, GPR:$rs, 0)>;
def : InstAlias<"zext.b $rd, $rs", (ANDI GPR:$rd, GPR:$rs, 255)>;
def : InstAlias<"zext.w $rd, $rs", (ADD_UW GPR:$rd, GPR:$rs, X0)>, Requires<[HasZba]>;
def : InstAlias<"seqz $rd, $rs", (SLTIU GPR:$rd, GPR:$rs, 1)>;
def : InstAlias<"snez $rd, $rs", (SLTU GPR:$rd, X0, GPR:$rs)>;
def : InstAlias<"sltz $rd, $rs", (SLT GPR:$rd, GPR:$rs, X0)>;
def : InstAlias<"sgtz $rd, $rs", (SLT GPR:$rd, X0, GPR:$rs)>;
def : InstAlias<"sgt $rd, $rs1, $rs2", (SLT GPR:$rd, GPR:$rs2, GPR:$rs1)>;
def : InstAlias<"sgtu $rd, $rs1, $rs2", (SLTU GPR:$rd, GPR:$rs2, GPR:$rs1)>;

// GNU's tools write `add a0, a0, 1` for `addi`.
foreach opcode = [ADDI, ADDIW, ANDI, ORI, XORI, SLTI, SLTIU, SLLI, SRLI, SRAI, SLLIW, SRLIW, SRAIW,
                  RORI, RORIW, BSETI, BCLRI, BEXTI] in {
  defvar mnemonic = !tolower(!subst("I", "", !cast<string>(opcode)));
  defvar range = !getdagarg<DAGOperand>(opcode.InOperandList, 1);
  def : InstAlias<mnemonic # " $rd, $rs, $imm", (opcode GPR:$rd, GPR:$rs, range:$imm)>,
        Requires<opcode.Predicates>;
}

foreach opcode = [LB, LBU, LH, LHU, LW, LWU, LD, SB, SH, SW, SD, FLW, FLD, FSW, FSD] in {
  defvar name = !tolower(!cast<string>(opcode));
  defvar data = !if(!eq(!substr(name, 0, 1), "f"), FPR, GPR);
  def : InstAlias<name # " $data, (${base})", (opcode data:$data, GPR:$base, 0)>;
}

def : InstAlias<"beqz $rs, $to", (BEQ GPR:$rs, X0, branch_offset:$to)>;
def : InstAlias<"bnez $rs, $to", (BNE GPR:$rs, X0, branch_offset:$to)>;
def : InstAlias<"bltz $rs, $to", (BLT GPR:$rs, X0, branch_offset:$to)>;
def : InstAlias<"bgez $rs, $to", (BGE GPR:$rs, X0, branch_offset:$to)>;
def : InstAlias<"bgtz $rs, $to", (BLT X0, GPR:$rs, branch_offset:$to)>;
def : InstAlias<"blez $rs, $to", (BGE X0, GPR:$rs, branch_offset:$to)>;
def : InstAlias<"bgt $rs1, $rs2, $to", (BLT GPR:$rs2, GPR:$rs1, branch_offset:$to)>;
def : InstAlias<"ble $rs1, $rs2, $to", (BGE GPR:$rs2, GPR:$rs1, branch_offset:$to)>;
def : InstAlias<"bgtu $rs1, $rs2, $to", (BLTU GPR:$rs2, GPR:$rs1, branch_offset:$to)>;
def : InstAlias<"bleu $rs1, $rs2, $to", (BGEU GPR:$rs2, GPR:$rs1, branch_offset:$to)>;

def : InstAlias<"j $to", (JAL X0, jump_offset:$to)>;
def : InstAlias<"jal $to", (JAL X1, jump_offset:$to)>;
def : InstAlias<"ret", (JALR X0, X1, 0)>;
foreach links = [false, true] in {
  defvar mnemonic = !if(links, "jalr", "jr");
  defvar link = !if(links, X1, X0);
  def : InstAlias<mnemonic # " $rs", (JALR link, GPR:$rs, 0)>;
  def : InstAlias<mnemonic # " ${imm}(${rs})", (JALR link, GPR:$rs, simm12:$imm)>;
}
def : InstAlias<"jalr $rd, $rs", (JALR GPR:$rd, GPR:$rs, 0)>;

def : InstAlias<"fence", (FENCE 15, 15)>;
def : InstAlias<"csrr $rd, $csr", (CSRRS GPR:$rd, csr:$csr, X0)>;
foreach access = ["W", "S", "C"] in {
  def : InstAlias<"csr" # !tolower(access) # " $csr, $rs", (!cast<Op>("CSRR" # access) X0, csr:$csr, GPR:$rs)>;
  def : InstAlias<"csr" # !tolower(access) # "i $csr, $imm",
                  (!cast<Op>("CSRR" # access # "I") X0, csr:$csr, uimm5:$imm)>;
}
foreach number = 1...3 in {
  defvar name = ["flags", "rm", "csr"][!sub(number, 1)];
  def : InstAlias<"fr" # name # " $rd", (CSRRS GPR:$rd, number, X0)>;
  def : InstAlias<"fs" # name # " $rs", (CSRRW X0, number, GPR:$rs)>;
  def : InstAlias<"fs" # name # " $rd, $rs", (CSRRW GPR:$rd, number, GPR:$rs)>;
  def : InstAlias<"fs" # name # "i $imm", (CSRRWI X0, number, uimm5:$imm)>;
  def : InstAlias<"fs" # name # "i $rd, $imm", (CSRRWI GPR:$rd, number, uimm5:$imm)>;
  def : InstAlias<"rd" # ["cycle", "time", "instret"][!sub(number, 1)] # " $rd",
                  (CSRRS GPR:$rd, !add(0xbff, number), X0)>;
}

foreach p = ["S", "D"] in {
  defvar suffix = "." # !tolower(p);
  def : InstAlias<"fmv" # suffix # " $rd, $rs", (!cast<Op>("FSGNJ_" # p) FPR:$rd, FPR:$rs, FPR:$rs)>;
  def : InstAlias<"fneg" # suffix # " $rd, $rs", (!cast<Op>("FSGNJN_" # p) FPR:$rd, FPR:$rs, FPR:$rs)>;
  def : InstAlias<"fabs" # suffix # " $rd, $rs", (!cast<Op>("FSGNJX_" # p) FPR:$rd, FPR:$rs, FPR:$rs)>;
  def : InstAlias<"fgt" # suffix # " $rd, $rs1, $rs2", (!cast<Op>("FLT_" # p) GPR:$rd, FPR:$rs2, FPR:$rs1)>;
  def : InstAlias<"fge" # suffix # " $rd, $rs1, $rs2", (!cast<Op>("FLE_" # p) GPR:$rd, FPR:$rs2, FPR:$rs1)>;
}
def : MnemonicAlias<"fmv.x.s", "fmv.x.w">;
def : MnemonicAlias<"fmv.s.x", "fmv.w.x">;
