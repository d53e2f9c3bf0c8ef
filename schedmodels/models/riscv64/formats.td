// The formats of instructions: their operands, how they are written, and where their bits go.

// The mnemonic follows from the name: FCVT_W_D is `fcvt.w.d`.
class Written<list<SchedReadWrite> rw, dag results, dag sources, string operands,
              string mnemonic = !tolower(!subst("_", ".", NAME))> : Op<rw> {
  let OutOperandList = results;
  let InOperandList = sources;
  let AsmString = mnemonic # " " # operands;
}

// The assembler expands it, or keeps it for the linker.
class Macro<string mnemonic, list<SchedReadWrite> rw, dag results, dag sources, string operands>
    : Written<rw, results, sources, operands, mnemonic> {
  let isPseudo = true;
}

class Word<bits<7> opcode> {
  field bits<32> Inst;
  let Inst{6...0} = opcode;
}

// The major opcodes.
defvar Load = 0x03;
defvar LoadFloat = 0x07;
defvar Fence = 0x0f;
defvar OpImm = 0x13;
defvar OpImm32 = 0x1b;
defvar Store = 0x23;
defvar StoreFloat = 0x27;
defvar Atomic = 0x2f;
defvar OpReg = 0x33;
defvar OpReg32 = 0x3b;
defvar OpFloat = 0x53;
defvar Branch = 0x63;
defvar System = 0x73;

class Wide<list<SchedReadWrite> rw, dag results, dag sources, string operands>
    : Written<rw, results, sources, operands> {
  let Size = 4;
}

// A result, a source, and three more bits of the opcode.
class WithSource<bits<7> opcode, bits<3> funct3> : Word<opcode> {
  bits<5> rd;
  bits<5> rs1;
  let Inst{11...7} = rd;
  let Inst{14...12} = funct3;
  let Inst{19...15} = rs1;
}

class TypeR<bits<7> opcode, bits<3> funct3, bits<7> funct7> : WithSource<opcode, funct3> {
  bits<5> rs2;
  let Inst{24...20} = rs2;
  let Inst{31...25} = funct7;
}

class TypeI<bits<7> opcode, bits<3> funct3> : WithSource<opcode, funct3> {
  bits<12> imm;
  let Inst{31...20} = imm;
}

// One source, and 12 bits of the opcode in the place of an immediate.
class TypeUnary<bits<7> opcode, bits<3> funct3, bits<12> funct12> : WithSource<opcode, funct3> {
  let Inst{31...20} = funct12;
}

class WithTwoSources<bits<7> opcode, bits<3> funct3> : Word<opcode> {
  bits<5> rs1;
  bits<5> rs2;
  let Inst{14...12} = funct3;
  let Inst{19...15} = rs1;
  let Inst{24...20} = rs2;
}

class RegReg<bits<7> opcode, bits<3> funct3, bits<7> funct7,
             list<SchedReadWrite> rw = [WriteALU, ReadLate, ReadLate]>
    : Wide<rw, (outs GPR:$rd), (ins GPR:$rs1, GPR:$rs2), "$rd, $rs1, $rs2">,
      TypeR<opcode, funct3, funct7>;

class RegImm<bits<7> opcode, bits<3> funct3>
    : Wide<[WriteALU, ReadLate], (outs GPR:$rd), (ins GPR:$rs1, simm12:$imm), "$rd, $rs1, $imm">,
      TypeI<opcode, funct3>;

// A count of 5 bits leaves the sixth 0.
class Shift<bits<7> opcode, bits<3> funct3, bits<7> funct7, DAGOperand range, SchedWrite write = WriteALU>
    : Wide<[write, ReadLate], (outs GPR:$rd), (ins GPR:$rs1, range:$count), "$rd, $rs1, $count">,
      WithSource<opcode, funct3> {
  bits<6> count;
  let Inst{25...20} = count;
  let Inst{31...26} = funct7{6...1};
}

class Unary<bits<7> opcode, bits<3> funct3, bits<12> funct12, SchedWrite write>
    : Wide<[write, ReadLate], (outs GPR:$rd), (ins GPR:$rs1), "$rd, $rs1">,
      TypeUnary<opcode, funct3, funct12>;

// An address is a base register and an offset.
class Loading<bits<7> opcode, bits<3> width, SchedWrite write, RegisterClass data>
    : Wide<[write], (outs data:$rd), (ins GPR:$rs1, simm12:$imm), "$rd, ${imm}(${rs1})">,
      TypeI<opcode, width> {
  let mayLoad = true;
}

class Storing<bits<7> opcode, bits<3> width, list<SchedReadWrite> rw, RegisterClass data>
    : Wide<rw, (outs), (ins data:$rs2, GPR:$rs1, simm12:$imm), "$rs2, ${imm}(${rs1})">,
      WithTwoSources<opcode, width> {
  bits<12> imm;
  let Inst{11...7} = imm{4...0};
  let Inst{31...25} = imm{11...5};
  let mayStore = true;
}

// It has no operands.
class Fixed<SchedWrite write, bits<32> word> : Wide<[write], (outs), (ins), ""> {
  field bits<32> Inst = word;
  let hasSideEffects = true;
}
