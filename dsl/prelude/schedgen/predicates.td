// Questions about one instruction. Operands count from 0, results first. Part of schedgen.td.

class MCInstPredicate;

// Logic.
class MCTrue : MCInstPredicate;
class MCFalse : MCInstPredicate;
def TruePred : MCTrue;
def FalsePred : MCFalse;
class CheckNot<MCInstPredicate predicate> : MCInstPredicate { MCInstPredicate Pred = predicate; }
class CheckPredicateSequence<list<MCInstPredicate> parts> : MCInstPredicate {
  list<MCInstPredicate> Predicates = parts;
}
class CheckAll<list<MCInstPredicate> parts> : CheckPredicateSequence<parts>;
class CheckAny<list<MCInstPredicate> parts> : CheckPredicateSequence<parts>;

// The instruction as a whole.
class CheckOpcode<list<Instruction> opcodes> : MCInstPredicate {
  list<Instruction> ValidOpcodes = opcodes;
}
class CheckPseudo<list<Instruction> opcodes> : CheckOpcode<opcodes>;
class CheckNumOperands<int count> : MCInstPredicate { int NumOps = count; }

// The kind of an operand.
class MCOperandPredicate<int index> : MCInstPredicate { int OpIndex = index; }
class CheckIsRegOperand<int index> : MCOperandPredicate<index>;
class CheckIsImmOperand<int index> : MCOperandPredicate<index>;
class CheckIsVRegOperand<int index> : MCOperandPredicate<index>;
class CheckIsNotVRegOperand<int index> : CheckNot<CheckIsVRegOperand<index>>;

// The value of an operand. `FunctionMapper` names a hook that converts the value first.
class CheckOperandBase<int index, string mapper = ""> : MCOperandPredicate<index> {
  string FunctionMapper = mapper;
}

class CheckRegOperand<int index, Register register> : CheckOperandBase<index> {
  Register Reg = register;
}
class CheckRegOperandSimple<int index> : CheckOperandBase<index>;
class CheckInvalidRegOperand<int index> : CheckOperandBase<index>;
class CheckValidRegOperand<int index> : CheckNot<CheckInvalidRegOperand<index>>;
class CheckSameRegOperand<int first, int second> : MCInstPredicate {
  int FirstIndex = first;
  int SecondIndex = second;
}

class CheckImmOperand<int index, int value> : CheckOperandBase<index> { int ImmVal = value; }
class CheckZeroOperand<int index> : CheckImmOperand<index, 0>;
class CheckImmOperandSimple<int index> : CheckOperandBase<index>;
class CheckImmOperandLT<int index, int bound> : CheckOperandBase<index> { int ImmVal = bound; }
class CheckImmOperandGT<int index, int bound> : CheckOperandBase<index> { int ImmVal = bound; }
class CheckImmOperandLE<int index, int bound> : CheckNot<CheckImmOperandGT<index, bound>>;
class CheckImmOperandGE<int index, int bound> : CheckNot<CheckImmOperandLT<index, bound>>;
class CheckImmOperandRange<int index, int lowest, int highest>
    : CheckAll<[CheckImmOperandGE<index, lowest>, CheckImmOperandLE<index, highest>]>;
// A hook supplies the value of the constant.
class CheckImmOperand_s<int index, string constant> : CheckOperandBase<index> {
  string ImmVal = constant;
}

// A different question for each group of opcodes.
class MCStatement;
class MCReturnStatement<MCInstPredicate predicate> : MCStatement {
  MCInstPredicate Pred = predicate;
}
class MCOpcodeSwitchCase<list<Instruction> opcodes, MCStatement statement> {
  list<Instruction> Opcodes = opcodes;
  MCStatement CaseStmt = statement;
}
class MCOpcodeSwitchStatement<list<MCOpcodeSwitchCase> cases, MCStatement default> : MCStatement {
  list<MCOpcodeSwitchCase> Cases = cases;
  MCStatement DefaultCase = default;
}
class TIIPredicate<string name, MCStatement body> : MCInstPredicate {
  string FunctionName = name;
  MCStatement Body = body;
}

// Questions that a hook answers.
class CheckNonPortable<string text> : MCInstPredicate { string CodeBlock = text; }
class CheckFunctionPredicate<string function, string machineFunction> : MCInstPredicate {
  string MCInstFnName = function;
  string MachineInstrFnName = machineFunction;
}
class CheckFunctionPredicateWithTII<string function, string machineFunction, string object = "TII">
    : MCInstPredicate {
  string MCInstFnName = function;
  string MachineInstrFnName = machineFunction;
  string TIIPtrName = object;
}

// Opcodes that are an idiom when `predicate` holds.
class InstructionEquivalenceClass<list<Instruction> opcodes, MCInstPredicate predicate,
                                  list<int> operands = []> {
  list<Instruction> Opcodes = opcodes;
  MCInstPredicate Predicate = predicate;
  list<int> OperandIndices = operands;
}
// `independent` lists the sources that need not be ready; none means all.
class DepBreakingClass<list<Instruction> opcodes, MCInstPredicate predicate,
                       list<int> independent = []>
    : InstructionEquivalenceClass<opcodes, predicate, independent>;

class STIPredicateDecl<string name> { string Name = name; }
def IsZeroIdiomDecl : STIPredicateDecl<"isZeroIdiom">;
def IsDepBreakingDecl : STIPredicateDecl<"isDependencyBreaking">;
def IsOptimizableRegisterMoveDecl : STIPredicateDecl<"isOptimizableRegisterMove">;
