// Instructions and their operands, as far as scheduling cares. Part of schedgen.td.

// A register that a predicate can name.
class Register<string name> {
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

class Instruction {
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
