foreach n = 0...3 in {
  def W#n : Register<"w"#n>;
  def X#n : Register<"x"#n> { let SubRegs = [!cast<Register>("W"#n)]; }
  def F#n : Register<"f"#n>;
}
def CARRY : Register<"carry">;
def GPR32 : RegisterSetOf<(sequence "W%u", 0, 3)>;
def GPR : RegisterSetOf<(sequence "X%u", 0, 3)>;
def FPR : RegisterSetOf<(sequence "F%u", 0, 3)>;
def address : CustomOperand<(ops GPR:$base, Imm:$offset)>;

class ToyInst<dag results, dag sources, string syntax, list<SchedReadWrite> rw> : Instruction {
  let OutOperandList = results;
  let InOperandList = sources;
  let AsmString = syntax;
  let SchedRW = rw;
  let mayLoad = false;
  let mayStore = false;
  let hasSideEffects = false;
}
class Binary<string mnemonic, RegisterClass kind, list<SchedReadWrite> rw>
    : ToyInst<(outs kind:$rd), (ins kind:$rn, kind:$rm), mnemonic # " $rd, $rn, $rm", rw>;

def ADDW : Binary<"add", GPR32, [WriteALU]>;
def ADDX : Binary<"add", GPR, [WriteALU]>;
def EORX : Binary<"xor", GPR, [WriteALU]>;
let Defs = [CARRY], Uses = [CARRY] in def ADCX : Binary<"adc", GPR, [WriteALU]>;
let mayLoad = true in
def LDRX : ToyInst<(outs GPR:$rd), (ins (address $base, $offset):$place),
                   "load $rd, $base, $offset", [WriteLoad]>;
def FENCE : ToyInst<(outs), (ins), "fence", []>;
def : InstAlias<"clear $rd", (EORX GPR:$rd, GPR:$rd, GPR:$rd)>;

let Predicates = [HasMul] in {
  def SDIVW : Binary<"div", GPR32, [WriteDiv]>;
  def SDIVX : Binary<"div", GPR, [WriteDiv]>;
  let Constraints = "$rd = $sum" in
  def MADDX : ToyInst<(outs GPR:$rd), (ins GPR:$sum, GPR:$rn, GPR:$rm), "madd $rd, $rn, $rm",
                      [WriteMul, ReadAddend]>;
}
let Predicates = [HasFP] in def FADD : Binary<"fadd", FPR, [WriteFPU]>;
let Predicates = [HasVector] in {
  def VADD : Binary<"vadd", FPR, [WriteVector, ReadVector]>;
  def VSWAP : Binary<"vswap", FPR, []>;
}
