//! The instruction set: operands, registers and, on request, assembly syntax and encodings.

mod assembly;

pub use self::assembly::*;
use crate::OperandKind;
use crate::ids::*;

schedgen_base::ids! {
    SignatureId,
    OperandTypeId,
    RegisterClassId,
    MatchClassId,
    FeatureId,
    /// A `Predicate` of an instruction, as opposed to one of a schedule.
    RequirementId,
}

/// How much of the instruction set to read. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Detail {
    #[default]
    None,
    /// Operands, registers and `AsmString`s.
    Operands,
    /// Whatever is needed to read assembly text.
    Assembly,
    /// Whatever is needed to decode machine code.
    Encodings,
}

#[derive(Clone, Debug, Default)]
pub struct InstructionSet {
    /// The name of the `Architecture`, or else that of the `Target`. It can be empty.
    pub name: String,
    pub opcodes: IdVec<OpcodeId, OpcodeInfo>,
    pub signatures: IdVec<SignatureId, Signature>,
    pub operand_types: IdVec<OperandTypeId, OperandType>,
    /// Those of `Target::registers` come first, with the same ids.
    pub registers: IdVec<RegisterId, Register>,
    pub register_classes: IdVec<RegisterClassId, RegisterClass>,
    pub unit_count: usize,
    pub assembly: Option<Assembly>,
}

impl InstructionSet {
    pub fn signature(&self, opcode: OpcodeId) -> &Signature {
        &self.signatures[self.opcodes[opcode].signature]
    }
}

#[derive(Clone, Debug)]
pub struct OpcodeInfo {
    pub signature: SignatureId,
    pub asm_string: String,
}

/// The operands and implicit registers that many opcodes have in common.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// As the model lists them, results first.
    pub declared: Vec<DeclaredOperand>,
    /// How many of those are results.
    pub declared_results: usize,
    /// The same, with an entry for each part of a compound operand.
    pub operands: Vec<MachineOperand>,
    pub implicit_defs: Vec<RegisterId>,
    pub implicit_uses: Vec<RegisterId>,
    pub is_variadic: bool,
    pub variadic_ops_are_defs: bool,
}

#[derive(Clone, Debug)]
pub struct DeclaredOperand {
    /// Without the `$`. It can be empty.
    pub name: String,
    pub operand_type: OperandTypeId,
    /// The names in `(Type $a, $b):$name`.
    pub part_names: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct MachineOperand {
    /// The index of the declared operand that this is, or is a part of.
    pub declared: usize,
    /// For a part, the part's type.
    pub operand_type: OperandTypeId,
    pub is_optional_def: bool,
    /// An earlier machine operand that is always the same register.
    pub tied_to: Option<usize>,
}

/// A def that operand lists name: a register class, a `RegisterOperand` or an `Operand`.
#[derive(Clone, Debug)]
pub struct OperandType {
    pub name: String,
    pub def: DefId,
    pub kind: OperandKind,
    pub register_class: Option<RegisterClassId>,
    /// `MIOperandInfo`. Empty unless the operand is compound.
    pub parts: Vec<DeclaredOperand>,
    pub is_optional_def: bool,
    /// `OperandType`, such as `OPERAND_PCREL`.
    pub category: String,
    /// Empty unless assembly was asked for.
    pub syntax: OperandSyntax,
}

#[derive(Clone, Debug)]
pub struct Register {
    /// That of a tuple joins the names of its parts with `_`.
    pub name: String,
    /// For a tuple, its `RegisterTuples`.
    pub def: DefId,
    pub is_tuple: bool,
    pub asm_name: String,
    pub alt_names: Vec<String>,
    pub encoding: u32,
    pub is_constant: bool,
    pub is_artificial: bool,
    /// `SubRegs`.
    pub parts: Vec<RegisterId>,
    /// `CoveredBySubRegs`: it has no bits outside its parts.
    pub is_covered_by_parts: bool,
    /// `Aliases`: registers that it overlaps without either holding the other.
    pub aliases: Vec<RegisterId>,
    /// Every other register that lies within it.
    pub sub_registers: Vec<RegisterId>,
    pub super_registers: Vec<RegisterId>,
    /// Ascending. Two registers overlap if they share one.
    pub units: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct RegisterClass {
    pub name: String,
    pub def: DefId,
    /// In the model's order.
    pub members: Vec<RegisterId>,
    pub decoder_method: String,
}
