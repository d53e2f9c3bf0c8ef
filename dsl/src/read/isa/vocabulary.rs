//! The classes and fields of an instruction set, under their TableGen names.

#![allow(non_snake_case, reason = "these are TableGen's names")]

use schedgen_eval::Records;

use crate::read::vocabulary::{Class, Field};

vocabulary! { Classes of Class by class:
    Architecture Target Register RegisterClass RegisterTuples OptionalDefOperand
    AsmOperandClass AsmParser AsmParserVariant InstAlias MnemonicAlias TokenAlias CompressPat
    SubtargetFeature Predicate GenericTable
}

vocabulary! { Fields of Field by field_name:
    ArchitectureName
    OutOperandList InOperandList Constraints Defs Uses variadicOpsAreDefs AsmString
    OperandType RegClass Objects Type DecoderMethod EncoderMethod PrintMethod ParserMatchClass
    AsmName AltNames HWEncoding isConstant isArtificial SubRegs CoveredBySubRegs Aliases
    Members MemberList RegAsmNames
    Predicates isCodeGenOnly isAsmParserOnly isCommutable AsmVariantName AsmMatchConverter
    TwoOperandAliasConstraint HasPositionOrder
    Name SuperClasses PredicateMethod RenderMethod ParserMethod DefaultMethod IsOptional
    AssemblyParsers PreferSmallerInstructions AssemblyParserVariants Variant CommentDelimiter
    RegisterPrefix TokenizingCharacters SeparatorCharacters BreakCharacters
    ResultInst UseInstAsmMatchConverter FromMnemonic ToMnemonic FromToken ToToken
    Input Output isCompressOnly
    Implies CondString AssemblerMatcherPredicate AssemblerCondDag PredicateName
    Inst SoftFail DecoderNamespace
    FilterClass FilterClassField Fields
}
