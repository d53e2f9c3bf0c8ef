// Instructions, their operands and registers. Part of schedgen.td.
//
// The fields of a `SchedgenOptional` class give way to anything of the same name in a model.

class Register;
// schedgen/isa.td has the class below this.
class SchedgenSubRegIndex;

class SchedgenOptionalRegisterFields {
  // Other ways to write it.
  list<string> AltNames = [];
  bits<16> HWEncoding = 0;
  // It always reads the same, so nothing waits for it.
  bit isConstant = false;
  // The registers that it is made of. Only llvm-tblgen needs an index for each.
  list<Register> SubRegs = [];
  list<SchedgenSubRegIndex> SubRegIndices = [];
  // It has no bits outside its `SubRegs`.
  bit CoveredBySubRegs = false;
  // It stands for a part that no instruction can name.
  bit isArtificial = false;
  // Registers that it overlaps, where neither holds the other.
  list<Register> Aliases = [];
}

// `name` is how assembly writes it.
class Register<string name> : SchedgenOptionalRegisterFields {
  string AsmName = name;
}

// What an operand can hold.
class DAGOperand;
class RegisterClass : DAGOperand {
  list<Register> Members = [];
}
class Operand : DAGOperand {
  string OperandType = "OPERAND_UNKNOWN";
}

// Registers that are interchangeable, for operands and for register files.
class RegisterSet<list<Register> members = []> : RegisterClass {
  let Members = members;
}

def Reg : RegisterSet;
def Imm : Operand { let OperandType = "OPERAND_IMMEDIATE"; }

// For operand lists: `(outs Reg:$sum)`, `(ins Reg:$first, variable_ops)`.
def outs;
def ins;
def variable_ops;

// What an instruction does to one operand. Each CPU says what that costs.
class SchedReadWrite;
class SchedWrite : SchedReadWrite;
class SchedRead : SchedReadWrite;
def NoWrite : SchedWrite;
def ReadDefault : SchedRead;

// Instructions that take the same path through a pipeline.
class InstrItinClass;
def NoItinerary : InstrItinClass;

// A requirement of an instruction, which a model can list in `UnsupportedFeatures`.
class Predicate<string condition> {
  string CondString = condition;
}

class SchedgenOptionalInstructionFields {
  // How assembly writes it: "add $def0, $use0, $use1".
  string AsmString = "";
  // Operands that are always the same register: "$def0 = $use0".
  string Constraints = "";
  // The registers that it writes and reads besides its operands.
  list<Register> Defs = [];
  list<Register> Uses = [];
  // The operands that `variable_ops` stands for are results.
  bit variadicOpsAreDefs = false;
  bit mayRaiseFPException = false;
  // Its first two sources can change places.
  bit isCommutable = false;
  // Assembly never means this opcode.
  bit isCodeGenOnly = false;
  // Machine code never means it.
  bit isAsmParserOnly = false;
  // The one syntax that has it.
  string AsmVariantName = "";
  // Of forms that fit equally well, the one that is defined first is taken.
  bit HasPositionOrder = false;
}

class Instruction : SchedgenOptionalInstructionFields {
  string Namespace = "";
  dag OutOperandList = (outs);
  dag InOperandList = (ins);
  list<Predicate> Predicates = [];
  // In bytes; 0 if it varies or is not known.
  int Size = 0;

  // One write per result, then one read per register source.
  list<SchedReadWrite> SchedRW = ?;
  InstrItinClass Itinerary = NoItinerary;
  // Exempts the instruction from `CompleteModel`.
  bit hasNoSchedulingInfo = false;

  bit isTerminator = false;
  bit isBranch = false;
  bit isCall = false;
  bit isReturn = false;
  bit isBarrier = false;
  bit isPseudo = false;
  // Emits no code, and so costs nothing.
  bit isMeta = false;
  // `?` means unknown.
  bit mayLoad = ?;
  bit mayStore = ?;
  bit hasSideEffects = ?;
}

class Sched<list<SchedReadWrite> schedrw> {
  list<SchedReadWrite> SchedRW = schedrw;
}

// For sets of opcodes: `(sub (instregex "^LD"), LDpost)`.
def instrs;
def instregex;
def add;
def sub;
def and;
def shl;
def trunc;
def rotl;
def rotr;
def decimate;
def interleave;
def sequence;
