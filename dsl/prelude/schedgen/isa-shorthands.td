// Shorthands that schedgen and llvm-tblgen both understand. Part of schedgen/isa.td.

// Reads assembly with the module for "X86", "AArch64" or "RISCV".
class Architecture<string name> {
  string ArchitectureName = name;
}

class ImmRangeClass<int lowest, int highest> : AsmOperandClass {
  let Name = "Range" # !subst("-", "Minus", lowest # "To" # highest);
  let PredicateMethod = "isInRange<" # lowest # ", " # highest # ">";
  let RenderMethod = "addImmOperands";
  let SuperClasses = [ImmAsmOperand];
}

// An immediate from `lowest` to `highest`.
class ImmRange<int lowest, int highest> : CustomOperand {
  let OperandType = "OPERAND_IMMEDIATE";
  let ParserMatchClass = ImmRangeClass<lowest, highest>;
}

// What an instruction needs, for its `Predicates`: a CPU that has `feature`.
class HasFeature<SubtargetFeature feature>
    : Predicate<"">, AssemblerPredicate<(all_of feature), feature.Name>;
