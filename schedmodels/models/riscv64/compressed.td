// The 16-bit instructions (C), each with the longer ones that it stands for.

def simm6 : Signed<6>;
def simm6_nonzero : Signed<6, "NonZero">;
def short_count : Number<"UImm6NonZero">;
def short_upper : Number<"CLUIImm">;
def stack_step : Signed<10, "Lsb0000NonZero">;
def stack_address : Number<"UImm10Lsb00NonZero">;
def word_offset : Number<"UImm7Lsb00">;
def double_offset : Number<"UImm8Lsb000">;
def stack_word_offset : Number<"UImm8Lsb00">;
def stack_double_offset : Number<"UImm9Lsb000">;
def short_branch_offset : Offset<9>;
def short_jump_offset : Offset<12>;

class Short<bits<2> quadrant, bits<3> funct3, list<SchedReadWrite> rw, dag results, dag sources,
            string operands> : Written<rw, results, sources, operands> {
  field bits<16> Inst;
  let Inst{1...0} = quadrant;
  let Inst{15...13} = funct3;
  let Size = 2;
  let Predicates = [HasCompressed];
}

// ---- Arithmetic ----

// Its first source is its result.
class InPlace<bits<2> quadrant, bits<3> funct3, RegisterClass registers, dag second,
              list<SchedReadWrite> rw = [WriteALU, ReadLate]>
    : Short<quadrant, funct3, rw, (outs registers:$result), !con((ins registers:$rd), second), "$rd, $source"> {
  let Constraints = "$rd = $result";
}

class WithImmediate<bits<2> quadrant, bits<3> funct3, RegisterClass registers, DAGOperand range>
    : InPlace<quadrant, funct3, registers, (ins range:$source)> {
  bits<5> rd;
  bits<6> source;
  let Inst{12...2} = {source{5}, rd, source{4...0}};
}

class Constant<bits<3> funct3, RegisterClass registers, DAGOperand range>
    : Short<1, funct3, [WriteALU], (outs registers:$rd), (ins range:$imm), "$rd, $imm"> {
  bits<5> rd;
  bits<6> imm;
  let Inst{12...2} = {imm{5}, rd, imm{4...0}};
}

def C_ADDI : WithImmediate<1, 0, GPRNoX0, simm6_nonzero>;
def C_ADDIW : WithImmediate<1, 1, GPRNoX0, simm6>;
def C_SLLI : WithImmediate<2, 0, GPRNoX0, short_count>;
def C_SRLI : WithImmediate<1, 4, GPRC, short_count> { let Inst{11...10} = 0; }
def C_SRAI : WithImmediate<1, 4, GPRC, short_count> { let Inst{11...10} = 1; }
def C_ANDI : WithImmediate<1, 4, GPRC, simm6> { let Inst{11...10} = 2; }
foreach name = ["ADDI", "ADDIW", "SLLI", "SRLI", "SRAI", "ANDI"] in
def : CompressPat<(!cast<Op>(name) GPR:$rd, GPR:$rd, Imm:$imm), (!cast<Op>("C_" # name) GPR:$rd, Imm:$imm)>;

def C_LI : Constant<2, GPRNoX0, simm6>;
def C_LUI : Constant<3, GPRNoX0X2, short_upper>;
def : CompressPat<(ADDI GPR:$rd, X0, Imm:$imm), (C_LI GPR:$rd, Imm:$imm)>;
def : CompressPat<(ADDIW GPR:$rd, X0, Imm:$imm), (C_LI GPR:$rd, Imm:$imm)>;
def : CompressPat<(LUI GPR:$rd, Imm:$imm), (C_LUI GPR:$rd, Imm:$imm)>;

def C_NOP : Short<1, 0, [WriteNop], (outs), (ins), ""> { let Inst{12...2} = 0; }
def : CompressPat<(ADDI X0, X0, 0), (C_NOP)>;

def C_ADDI16SP : InPlace<1, 3, SP, (ins stack_step:$source)> {
  bits<10> source;
  let Inst{12...2} = {source{9}, 0b00010, source{4}, source{6}, source{8...7}, source{5}};
}
def C_ADDI4SPN : Short<0, 0, [WriteALU, ReadLate], (outs GPRC:$rd), (ins SP:$rs1, stack_address:$imm),
                       "$rd, $rs1, $imm"> {
  bits<3> rd;
  bits<10> imm;
  let Inst{12...2} = {imm{5...4}, imm{9...6}, imm{2}, imm{3}, rd};
}
def : CompressPat<(ADDI X2, X2, Imm:$imm), (C_ADDI16SP X2, Imm:$imm)>;
def : CompressPat<(ADDI GPR:$rd, X2, Imm:$imm), (C_ADDI4SPN GPR:$rd, X2, Imm:$imm)>;

multiclass Compresses<Op long, bit is_commutative> {
  def : CompressPat<(long GPR:$rd, GPR:$rd, GPR:$source), (!cast<Op>(NAME) GPR:$rd, GPR:$source)>;
  if is_commutative then
  def : CompressPat<(long GPR:$rd, GPR:$source, GPR:$rd), (!cast<Op>(NAME) GPR:$rd, GPR:$source)>;
}

foreach index = 0...5 in {
  defvar name = ["SUB", "XOR", "OR", "AND", "SUBW", "ADDW"][index];
  def C_ # name : InPlace<1, 4, GPRC, (ins GPRC:$source), [WriteALU, ReadLate, ReadLate]> {
    bits<3> rd;
    bits<3> source;
    bits<3> operation = index;
    let Inst{12...2} = {operation{2}, 0b11, rd, operation{1...0}, source};
  }
  defm C_ # name : Compresses<!cast<Op>(name), !ne(!substr(name, 0, 3), "SUB")>;
}

def C_MV : Short<2, 4, [WriteALU, ReadLate], (outs GPRNoX0:$rd), (ins GPRNoX0:$source), "$rd, $source"> {
  bits<5> rd;
  bits<5> source;
  let Inst{12...2} = {0b0, rd, source};
}
def C_ADD : InPlace<2, 4, GPRNoX0, (ins GPRNoX0:$source), [WriteALU, ReadLate, ReadLate]> {
  bits<5> rd;
  bits<5> source;
  let Inst{12...2} = {0b1, rd, source};
}
def : CompressPat<(ADDI GPR:$rd, GPR:$source, 0), (C_MV GPR:$rd, GPR:$source)>;
def : CompressPat<(ADD GPR:$rd, X0, GPR:$source), (C_MV GPR:$rd, GPR:$source)>;
def : CompressPat<(ADD GPR:$rd, GPR:$source, X0), (C_MV GPR:$rd, GPR:$source)>;
defm C_ADD : Compresses<ADD, true>;

// ---- Memory ----

class Access<bits<2> quadrant, bits<3> funct3, list<SchedReadWrite> rw, RegisterClass registers,
             RegisterClass base, DAGOperand range>
    : Short<quadrant, funct3, rw, !if(funct3{2}, (outs), (outs registers:$data)),
            !con(!if(funct3{2}, (ins registers:$data), (ins)), (ins base:$rs1, range:$imm)),
            "$data, ${imm}(${rs1})"> {
  bits<5> data;
  bits<9> imm;
  let mayLoad = !not(funct3{2});
  let mayStore = funct3{2};
}

// Through one of eight registers, or through the stack pointer. The bits of the offset that the
// width leaves 0 hold its highest bits.
multiclass Accesses<bits<3> funct3, list<SchedReadWrite> rw, RegisterClass few, RegisterClass all> {
  defvar is_word = !eq(funct3{1...0}, 2);
  def C_ # NAME : Access<0, funct3, rw, few, GPRC, !if(is_word, word_offset, double_offset)> {
    bits<3> rs1;
    let Inst{12...2} = {imm{5...3}, rs1, !if(is_word, imm{2}, imm{7}), imm{6}, data{2...0}};
  }
  defvar range = !if(is_word, stack_word_offset, stack_double_offset);
  if funct3{2} then
    def C_ # NAME # "SP" : Access<2, funct3, rw, all, SP, range> {
      let Inst{12...2} = {imm{5...3}, !if(is_word, imm{2}, imm{8}), imm{7...6}, data};
    }
  else
    def C_ # NAME # "SP" : Access<2, funct3, rw, all, SP, range> {
      let Inst{12...2} = {imm{5}, data, imm{4...3}, !if(is_word, imm{2}, imm{8}), imm{7...6}};
    }
  foreach suffix = ["", "SP"] in
  def : CompressPat<(!cast<Op>(NAME) all:$data, GPR:$base, Imm:$imm),
                    (!cast<Op>("C_" # NAME # suffix) all:$data, GPR:$base, Imm:$imm)>;
}
defm FLD : Accesses<1, [WriteLoadFloat], FPRC, FPR>;
defm LW : Accesses<2, [WriteLoad], GPRC, GPRNoX0>;
defm LD : Accesses<3, [WriteLoad], GPRC, GPRNoX0>;
defm FSD : Accesses<5, [WriteStore], FPRC, FPR>;
defm SW : Accesses<6, [WriteStore, ReadLate], GPRC, GPR>;
defm SD : Accesses<7, [WriteStore, ReadLate], GPRC, GPR>;

// ---- Control ----

class ThroughRegister<bit links>
    : Short<2, 4, [WriteBranch, ReadLate], (outs), (ins GPRNoX0:$rs1), "$rs1"> {
  bits<5> rs1;
  let Inst{12...2} = {links, rs1, 0b00000};
}

let isBranch = true, isTerminator = true in {
  foreach funct3 = 6...7 in
  def !if(!eq(funct3, 6), "C_BEQZ", "C_BNEZ")
      : Short<1, funct3, [WriteBranch, ReadLate], (outs), (ins GPRC:$rs1, short_branch_offset:$to), "$rs1, $to"> {
    bits<3> rs1;
    bits<9> to;
    let Inst{12...2} = {to{8}, to{4...3}, rs1, to{7...6}, to{2...1}, to{5}};
  }
  let isBarrier = true in {
    def C_J : Short<1, 5, [WriteBranch], (outs), (ins short_jump_offset:$to), "$to"> {
      bits<12> to;
      let Inst{12...2} = {to{11}, to{4}, to{9...8}, to{10}, to{6}, to{7}, to{3...1}, to{5}};
    }
    def C_JR : ThroughRegister<false>;
  }
}
def C_JALR : ThroughRegister<true> {
  let isCall = true;
  let Defs = [X1];
}
def C_EBREAK : Short<2, 4, [WriteBranch], (outs), (ins), ""> {
  let Inst{12...2} = 0x400;
  let hasSideEffects = true;
}
def : CompressPat<(BEQ GPR:$rs1, X0, branch_offset:$to), (C_BEQZ GPR:$rs1, branch_offset:$to)>;
def : CompressPat<(BNE GPR:$rs1, X0, branch_offset:$to), (C_BNEZ GPR:$rs1, branch_offset:$to)>;
def : CompressPat<(JAL X0, jump_offset:$to), (C_J jump_offset:$to)>;
def : CompressPat<(JALR X0, GPR:$rs1, 0), (C_JR GPR:$rs1)>;
def : CompressPat<(JALR X1, GPR:$rs1, 0), (C_JALR GPR:$rs1)>;
def : CompressPat<(EBREAK), (C_EBREAK)>;
