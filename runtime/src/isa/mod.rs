//! The instruction set: what operands an opcode has, and which registers overlap.

pub mod assembly;
mod opcode;
mod register;

use self::assembly::{Assembly, HookDesc, OperandType};
pub use self::opcode::*;
pub use self::register::*;
use crate::v1::{List, record};
use crate::{Register, SchedModel};

record! {
    /// A target's opcodes and registers, apart from any CPU's timing.
    ///
    /// Tables hold it only where it was asked for: with `Build::instruction_set`, with
    /// `schedgen gen --instruction-set`, or when a model is loaded.
    #[doc(alias = "MCInstrInfo", alias = "MCRegisterInfo")]
    InstructionSet from InstructionSetEntry {
        #[allow(dead_code, reason = "references to numbered records are read through it")]
        tables: u32,
        /// The name of the model's `Target` or `Architecture`, or the empty string.
        pub name: &'a str,
        /// Every opcode, in the order of their indices.
        pub opcodes: List<'a, OpcodeDesc<'a>>,
        opcodes_by_name: List<'a, OpcodeDesc<'a>>,
        /// Every register, in the order of their indices.
        pub registers: List<'a, MCRegisterDesc<'a>>,
        registers_by_name: List<'a, MCRegisterDesc<'a>>,
        /// Every register class, in the order of their indices.
        pub register_classes: List<'a, MCRegisterClass<'a>>,
        /// The number of [units](MCRegisterDesc::units).
        pub unit_count: usize,
        #[doc(hidden)]
        pub operand_types: List<'a, OperandType<'a>>,
        /// By `Hook::index`.
        #[doc(hidden)]
        pub hooks: List<'a, HookDesc<'a>>,
        /// `None` unless assembly was asked for.
        #[doc(hidden)]
        pub assembly: Option<Assembly<'a>>,
    }
}

/// For each kind of numbered record, the list of their offsets.
#[allow(missing_docs)]
#[repr(C)]
pub struct TablesEntry {
    pub opcodes: u32,
    pub registers: u32,
    pub register_classes: u32,
    pub operand_types: u32,
    pub match_classes: u32,
    pub features: u32,
    pub predicates: u32,
}

impl TablesEntry {
    #[doc(hidden)]
    pub fn words(self) -> [u32; 7] {
        [
            self.opcodes,
            self.registers,
            self.register_classes,
            self.operand_types,
            self.match_classes,
            self.features,
            self.predicates,
        ]
    }
}

impl<'a> InstructionSet<'a> {
    /// Finds an opcode by its name in the model.
    pub fn opcode_named(self, name: &str) -> Option<OpcodeDesc<'a>> {
        self.opcodes_by_name().find_sorted(name, |opcode| opcode.name())
    }

    /// Describes a register of the model. It is `None` for those in your own numbering.
    #[inline]
    pub fn register(self, register: Register) -> Option<MCRegisterDesc<'a>> {
        self.registers().get(register.index()?)
    }

    /// Finds a register by its name in the model, such as `EAX` or `Q0_Q1`.
    pub fn register_named(self, name: &str) -> Option<MCRegisterDesc<'a>> {
        self.registers_by_name().find_sorted(name, |register| register.name())
    }

    /// Finds a register class by its name in the model, as
    /// [`SchedNames::register_class`](crate::SchedNames::register_class) gives it.
    pub fn register_class_named(self, name: &str) -> Option<MCRegisterClass<'a>> {
        self.register_classes().find(|class| class.name() == name)
    }
}

impl<'a, O> SchedModel<'a, O> {
    /// The instruction set, if it was asked for.
    pub fn instruction_set(&self) -> Option<InstructionSet<'a>> {
        self.tables.opcodes.instruction_set.instruction_set()
    }

    /// An opcode's operands and implicit registers. It is `None` if the instruction set was not
    /// asked for, or if the model lacks the opcode.
    pub fn opcode_desc(&self, opcode: O) -> Option<OpcodeDesc<'a>> {
        self.instruction_set()?.opcodes().get(self.index_of(opcode))
    }
}
