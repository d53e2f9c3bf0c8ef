//! How instructions are written and encoded, and which features they need.
//!
//! The records of the same names in the runtime's `v1::assembly` say what each field means.

use super::{FeatureId, MatchClassId, OperandTypeId, RequirementId};
use crate::ids::*;

#[derive(Clone, Debug, Default)]
pub struct Assembly {
    pub opcodes: IdVec<OpcodeId, OpcodeSyntax>,
    pub variants: Vec<AsmVariant>,
    pub match_classes: IdVec<MatchClassId, MatchClass>,
    pub aliases: Vec<InstAlias>,
    pub mnemonic_aliases: Vec<NameAlias>,
    pub token_aliases: Vec<NameAlias>,
    pub compressions: Vec<Compression>,
    pub features: IdVec<FeatureId, Feature>,
    pub requirements: IdVec<RequirementId, Requirement>,
    /// For each of `Target::cpus`, its features, for tuning too.
    pub cpu_features: Vec<Vec<FeatureId>>,
    pub tables: Vec<GenericTable>,
    pub prefers_smaller_instructions: bool,
    pub has_encodings: bool,
}

#[derive(Clone, Debug, Default)]
pub struct OpcodeSyntax {
    pub requirements: Vec<RequirementId>,
    pub is_code_gen_only: bool,
    pub is_asm_parser_only: bool,
    pub is_commutable: bool,
    pub variant_name: String,
    pub converter: String,
    pub two_operand_alias_constraint: String,
    pub has_position_order: bool,
    pub encoding: Option<Box<Encoding>>,
}

#[derive(Clone, Debug, Default)]
pub struct OperandSyntax {
    pub match_class: Option<MatchClassId>,
    pub value_type: String,
    pub decoder_method: String,
    pub encoder_method: String,
    pub print_method: String,
}

/// An `AsmOperandClass`.
#[derive(Clone, Debug, Default)]
pub struct MatchClass {
    pub name: String,
    pub def_name: String,
    /// They have lower ids.
    pub super_classes: Vec<MatchClassId>,
    pub predicate_method: String,
    pub render_method: String,
    pub parser_method: String,
    pub default_method: String,
    pub is_optional: bool,
}

/// An `AsmParserVariant`.
#[derive(Clone, Debug)]
pub struct AsmVariant {
    pub number: u16,
    pub name: String,
    pub comment_delimiter: String,
    pub register_prefix: String,
    pub tokenizing_characters: String,
    pub separator_characters: String,
    pub break_characters: String,
}

#[derive(Clone, Debug)]
pub struct InstAlias {
    pub def: DefId,
    pub asm_string: String,
    pub result: InstPattern,
    pub requirements: Vec<RequirementId>,
    pub variant_name: String,
    pub uses_converter: bool,
}

/// `(ADD GPR:$to, X0, 4)`
#[derive(Clone, Debug)]
pub struct InstPattern {
    pub opcode: OpcodeId,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Operand {
        name: String,
        operand_type: OperandTypeId,
    },
    Register(RegisterId),
    /// `zero_reg`
    NoRegister,
    Immediate(i64),
}

/// A `MnemonicAlias` or a `TokenAlias`.
#[derive(Clone, Debug)]
pub struct NameAlias {
    pub from: String,
    pub to: String,
    pub variant_name: String,
    pub requirements: Vec<RequirementId>,
}

/// A `CompressPat`.
#[derive(Clone, Debug)]
pub struct Compression {
    pub input: InstPattern,
    pub output: InstPattern,
    pub requirements: Vec<RequirementId>,
    pub is_compress_only: bool,
}

/// A `SubtargetFeature`.
#[derive(Clone, Debug)]
pub struct Feature {
    pub name: String,
    pub def_name: String,
    pub implies: Vec<FeatureId>,
}

/// A `Predicate`.
#[derive(Clone, Debug)]
pub struct Requirement {
    pub name: String,
    pub code: String,
    /// What an `AssemblerPredicate` asks of the features.
    pub condition: Option<FeatureCondition>,
    pub description: String,
}

#[derive(Clone, Debug)]
pub enum FeatureCondition {
    Has(FeatureId),
    Not(Box<FeatureCondition>),
    All(Vec<FeatureCondition>),
    Any(Vec<FeatureCondition>),
}

#[derive(Clone, Debug, Default)]
pub struct Encoding {
    pub width: u32,
    pub mask: u64,
    pub bits: u64,
    pub soft_fail: u64,
    pub fields: Vec<EncodedField>,
    pub decoder_namespace: String,
    pub decoder_method: String,
}

#[derive(Clone, Debug)]
pub struct EncodedField {
    pub name: String,
    pub slices: Vec<BitSlice>,
    pub preset: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct BitSlice {
    pub position: u32,
    pub field_position: u32,
    pub width: u32,
}

#[derive(Clone, Debug)]
pub struct GenericTable {
    pub name: String,
    pub columns: Vec<String>,
    /// Row after row.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub enum Cell {
    Number(i64),
    Text(String),
    Opcode(OpcodeId),
}
