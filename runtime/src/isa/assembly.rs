//! What `schedgen-asm` reads of an instruction set. The fields are the model's, under their names.
//!
//! A method's name is that of a C++ function in LLVM. An instruction set's module in `schedgen-asm`
//! takes its meaning from that name.

#![allow(missing_docs)]

use super::{MCRegisterClass, MCRegisterDesc, OpcodeDesc, OperandKind};
use crate::v1::{List, record};

record! {
    Assembly from AssemblyEntry {
        /// The syntaxes, of which there is at least one.
        pub variants: List<'a, AsmVariant<'a>>,
        pub match_classes: List<'a, MatchClass<'a>>,
        /// In order of name, as LLVM tries them.
        pub aliases: List<'a, InstAlias<'a>>,
        pub mnemonic_aliases: List<'a, NameAlias<'a>>,
        pub token_aliases: List<'a, NameAlias<'a>>,
        pub compressions: List<'a, Compression<'a>>,
        pub features: List<'a, Feature<'a>>,
        pub predicates: List<'a, Predicate<'a>>,
        /// The selected CPUs, once for each of their names.
        pub cpus: List<'a, CpuFeatures<'a>>,
        pub tables: List<'a, GenericTable<'a>>,
        pub prefers_smaller_instructions: bool,
        pub has_encodings: bool,
    }
}

record! {
    /// A def that operand lists name: a register class, a `RegisterOperand` or an `Operand`.
    OperandType from OperandTypeEntry numbered in operand_types {
        pub index: usize,
        pub name: &'a str,
        pub kind: OperandKind,
        pub register_class: Option<MCRegisterClass<'a>>,
        /// `MIOperandInfo`. Empty unless it is compound.
        pub parts: List<'a, DeclaredOperand<'a>>,
        pub match_class: Option<MatchClass<'a>>,
        /// `OperandType`, such as `OPERAND_PCREL`.
        pub category: &'a str,
        /// The name of its `Type`, such as `i32`.
        pub value_type: &'a str,
        pub decoder_method: &'a str,
        pub encoder_method: &'a str,
        pub print_method: &'a str,
    }
}

record! {
    /// `Type:$name` in an operand list.
    DeclaredOperand from DeclaredOperandEntry {
        pub name: &'a str,
        pub operand_type: OperandType<'a>,
        /// The names in `(Type $a, $b):$name`.
        pub part_names: List<'a, &'a str>,
    }
}

impl DeclaredOperand<'_> {
    /// The number of machine operands that it stands for.
    pub fn width(self) -> usize {
        self.operand_type().parts().len().max(1)
    }
}

record! {
    /// An `AsmOperandClass`. Methods that the model leaves unset have LLVM's default names.
    MatchClass from MatchClassEntry numbered in match_classes {
        pub index: usize,
        pub name: &'a str,
        /// The name of the def, by which LLVM orders classes that are not related.
        pub def_name: &'a str,
        pub super_classes: List<'a, MatchClass<'a>>,
        pub predicate_method: &'a str,
        pub render_method: &'a str,
        /// It can be empty.
        pub parser_method: &'a str,
        pub default_method: &'a str,
        pub is_optional: bool,
    }
}

record! {
    /// What the assembler and the decoder need to know of an opcode.
    AsmInfo from AsmInfoEntry {
        pub is_code_gen_only: bool,
        pub is_asm_parser_only: bool,
        pub is_commutable: bool,
        /// The one syntax that has the opcode, or the empty string for all.
        pub variant_name: &'a str,
        /// `AsmMatchConverter`.
        pub converter: &'a str,
        pub two_operand_alias_constraint: &'a str,
        /// With `HasPositionOrder`, a number that rises with its place in the source. Otherwise 0.
        pub position: u32,
    }
}

record! {
    /// An `AsmParserVariant`.
    AsmVariant from AsmVariantEntry {
        /// Which of the choices in `{a|b}` it takes.
        pub number: usize,
        pub name: &'a str,
        pub comment_delimiter: &'a str,
        pub register_prefix: &'a str,
        pub tokenizing_characters: &'a str,
        pub separator_characters: &'a str,
        pub break_characters: &'a str,
    }
}

record! {
    InstAlias from InstAliasEntry {
        pub asm_string: &'a str,
        pub result: InstPattern<'a>,
        pub predicates: List<'a, Predicate<'a>>,
        pub variant_name: &'a str,
        pub uses_converter: bool,
    }
}

record! {
    /// `(ADD GPR:$to, X0, 4)`
    InstPattern from InstPatternEntry {
        pub opcode: OpcodeDesc<'a>,
        pub arguments: List<'a, Argument<'a>>,
    }
}

record! {
    /// An argument of an `InstPattern`. With none of the three values, it is `zero_reg`.
    Argument from ArgumentEntry {
        pub name: &'a str,
        pub operand_type: Option<OperandType<'a>>,
        pub register: Option<MCRegisterDesc<'a>>,
        pub immediate: Option<i64>,
    }
}

record! {
    /// A `MnemonicAlias` or a `TokenAlias`.
    NameAlias from NameAliasEntry {
        pub from: &'a str,
        pub to: &'a str,
        pub variant_name: &'a str,
        pub predicates: List<'a, Predicate<'a>>,
    }
}

record! {
    /// A `CompressPat`: the assembler replaces `input` with the shorter `output`.
    Compression from CompressionEntry {
        pub input: InstPattern<'a>,
        pub output: InstPattern<'a>,
        pub predicates: List<'a, Predicate<'a>>,
        pub is_compress_only: bool,
    }
}

record! {
    /// A `SubtargetFeature`.
    Feature from FeatureEntry numbered in features {
        pub index: usize,
        /// As in `-mattr`.
        pub name: &'a str,
        pub def_name: &'a str,
        pub implies: List<'a, Feature<'a>>,
    }
}

record! {
    CpuFeatures from CpuFeaturesEntry {
        pub name: &'a str,
        /// Those that it lists, for tuning too, without those that they imply.
        pub features: List<'a, Feature<'a>>,
    }
}

record! {
    /// A requirement of an instruction.
    Predicate from PredicateEntry numbered in predicates {
        pub index: usize,
        pub name: &'a str,
        /// `CondString`: C++ for the compiler, which the assembler ignores.
        pub code: &'a str,
        /// What an `AssemblerPredicate` asks of the features.
        pub condition: Option<FeatureCondition<'a>>,
        /// `PredicateName`, for messages.
        pub description: &'a str,
    }
}

record! {
    /// It holds if its feature does. Without one, it holds if all of its parts do, or any of them.
    FeatureCondition from FeatureConditionEntry {
        pub feature: Option<Feature<'a>>,
        pub parts: List<'a, FeatureCondition<'a>>,
        pub is_any: bool,
        pub is_negated: bool,
    }
}

record! {
    /// An opcode's `Inst`. Bits count from the least significant.
    Encoding from EncodingEntry {
        pub width: u32,
        /// The bits that are fixed, and their values.
        pub mask: u64,
        pub bits: u64,
        /// `SoftFail`: fixed bits that a decoder may ignore.
        pub soft_fail: u64,
        pub fields: List<'a, EncodedField<'a>>,
        pub decoder_namespace: &'a str,
        pub decoder_method: &'a str,
    }
}

record! {
    /// The bits of `Inst` that come from a field, which is named after an operand or a part of one.
    EncodedField from EncodedFieldEntry {
        pub name: &'a str,
        pub slices: List<'a, BitSlice<'a>>,
        /// The field's own bits that the model sets to 1.
        pub preset: u64,
    }
}

record! {
    /// `width` bits of `Inst` from `position` up hold the field's bits from `field_position` up.
    BitSlice from BitSliceEntry {
        pub position: u32,
        pub field_position: u32,
        pub width: u32,
    }
}

record! {
    /// A `GenericTable`, such as one of system registers. Its rows are in order of their defs' names.
    GenericTable from GenericTableEntry {
        pub name: &'a str,
        pub columns: List<'a, &'a str>,
        pub rows: List<'a, List<'a, Cell<'a>>>,
    }
}

record! {
    Cell from CellEntry {
        /// The value of a number, or 0.
        pub number: i64,
        /// A string or code, or the name of a def that is no opcode.
        pub text: &'a str,
        pub opcode: Option<OpcodeDesc<'a>>,
    }
}

record! {
    HookDesc from HookEntry {
        pub name: &'a str,
        /// The C++, the name of the function or constant, or that of the feature in `-mattr`.
        pub text: &'a str,
        /// A `SchedPredicate` or a `CheckNonPortable`, which llvm-mca takes as false.
        pub is_compiler_only: bool,
    }
}
