// More of an instruction set: compound operands, register tuples, aliases, syntaxes and features.
// Include it after schedgen.td. docs/instruction-sets.md describes it.
#ifndef SCHEDGEN_ISA_TD
#define SCHEDGEN_ISA_TD

// ---- Registers ----

class SubRegIndex<int size, int offset = 0> : SchedgenSubRegIndex {
  int Size = size;
  int Offset = offset;
}

// The nth tuple is made of the nth register of each set, and is named like `R0_R1`.
class RegisterTuples<list<SubRegIndex> indices, list<dag> sets, list<string> names = []> {
  list<SubRegIndex> SubRegIndices = indices;
  list<dag> SubRegs = sets;
  list<string> RegAsmNames = names;
}

// A register class whose members are a set: `(sequence "R%u", 0, 31)`, `(sub GPR, SP)`.
class RegisterSetOf<dag members> : RegisterClass {
  dag MemberList = members;
  string DecoderMethod = "";
}

// ---- Operands ----

// What assembly can write for an operand. An instruction set's module knows the methods by name.
class AsmOperandClass {
  string Name = ?;
  // A form with a subclass is tried before one with its superclass.
  list<AsmOperandClass> SuperClasses = [];
  string PredicateMethod = ?; // "is" # Name
  string RenderMethod = ?;    // "add" # Name # "Operands"
  string ParserMethod = ?;
  bit IsOptional = false;
  string DefaultMethod = ?;   // "default" # Name # "Operands"
}
def ImmAsmOperand : AsmOperandClass { let Name = "Imm"; }

def ops;

// An operand of your own. With parts, as in `(ops Reg:$base, Imm:$offset)`, it is compound.
class CustomOperand<dag parts = (ops)> : Operand {
  dag MIOperandInfo = parts;
  AsmOperandClass ParserMatchClass = ImmAsmOperand;
  string DecoderMethod = "";
}

// A register that is written in a way of its own.
class RegisterOperand<RegisterClass registers> : DAGOperand {
  RegisterClass RegClass = registers;
  AsmOperandClass ParserMatchClass = ?;
  string DecoderMethod = "";
}

// A result among the sources, which may be no register.
class OptionalDefOperand;
class OptionalResult<RegisterClass registers> : CustomOperand<(ops registers)>, OptionalDefOperand;

// ---- Syntax ----

// With several, an `AsmString` writes `{a|b}` where they differ.
class AsmParserVariant {
  int Variant = 0;
  string Name = "";
  string CommentDelimiter = "";
  string RegisterPrefix = "";
  string TokenizingCharacters = "[]*!";
  string SeparatorCharacters = " \t,";
  string BreakCharacters = "";
}

// In the result of an alias: no register.
def zero_reg;

// `InstAlias<"neg $to, $from", (SUB GPR:$to, ZERO, GPR:$from)>`
class InstAlias<string text, dag result, int priority = 1, string variant = ""> {
  string AsmString = text;
  dag ResultInst = result;
  int EmitPriority = priority;
  string AsmVariantName = variant;
  list<Predicate> Predicates = [];
  bit UseInstAsmMatchConverter = true;
}

class MnemonicAlias<string from, string to, string variant = ""> {
  string FromMnemonic = from;
  string ToMnemonic = to;
  string AsmVariantName = variant;
  list<Predicate> Predicates = [];
}

class TokenAlias<string from, string to> {
  string FromToken = from;
  string ToToken = to;
}

// A shorter instruction, for a module that compresses.
class CompressPat<dag input, dag output, list<Predicate> predicates = []> {
  dag Input = input;
  dag Output = output;
  list<Predicate> Predicates = predicates;
  bit isCompressOnly = false;
}

// ---- Features ----

def all_of;
def any_of;
def not;

// Makes a `Predicate` a condition on the CPU's features: `(all_of FeatureA, (not FeatureB))`.
class AssemblerPredicate<dag condition, string description = ""> {
  bit AssemblerMatcherPredicate = true;
  dag AssemblerCondDag = condition;
  string PredicateName = description;
}

class Requires<list<Predicate> predicates> {
  list<Predicate> Predicates = predicates;
}

include "schedgen/isa-shorthands.td"

#endif
