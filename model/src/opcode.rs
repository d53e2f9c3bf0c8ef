//! An instruction, apart from what any model says about it.

use crate::ids::*;

#[derive(Clone, Debug)]
pub struct Opcode {
    pub name: String,
    pub def: DefId,
    pub class: SchedClassId,
    /// The number of leading operands that are results.
    pub num_defs: u16,
    /// In bytes; 0 if unknown.
    pub size: u16,
    pub flags: Flags,
    /// One of LLVM's target-independent opcodes, such as `COPY`.
    pub is_generic: bool,
    /// It emits no code, like a debug marker.
    pub is_meta: bool,
    /// False for an `Op` that leaves its operands open, where `num_defs` says nothing.
    pub declares_operands: bool,
    pub shape: OperandShape,
}

/// As much of an operand list as turns an operand's position into a def index or a use index. The
/// default says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct OperandShape {
    /// The number of explicit operands, if it is fixed.
    pub count: Option<u16>,
    /// The number of results that follow them.
    pub implicit_defs: u16,
    /// How many leading operands are known to be registers, or known not to be.
    pub described: u8,
    /// Bit n is set if operand n is among those, and is a register.
    pub registers: u32,
}

impl OperandShape {
    pub const MOST_DESCRIBED: u8 = 31;
}

#[derive(Clone, Debug)]
pub struct Operands {
    /// Results first. A compound operand, such as an address, has an entry for each part.
    pub list: Vec<Operand>,
    /// More can follow.
    pub is_variadic: bool,
    /// The number of registers in `Defs` and `Uses`, which a compiler appends.
    pub implicit: usize,
}

impl Operands {
    /// How many operands every such instruction has, if that is known.
    pub fn fixed_count(&self) -> Option<usize> {
        (!self.is_variadic && self.implicit == 0).then_some(self.list.len())
    }

    pub fn kind(&self, index: u16) -> OperandKind {
        self.list.get(usize::from(index)).map_or(OperandKind::Unknown, |operand| operand.kind)
    }
}

#[derive(Clone, Debug)]
pub struct Operand {
    /// Without the `$`. The parts of a compound operand share its name and class.
    pub name: Option<String>,
    pub class: DefId,
    /// `class` is itself a `RegisterClass`, and not an operand that wraps one.
    pub is_register_class: bool,
    pub kind: OperandKind,
    pub is_result: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    Register,
    Immediate,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Terminator,
    Branch,
    Call,
    Return,
    Barrier,
    Pseudo,
    Load,
    Store,
    SideEffects,
    FpException,
}

impl Flag {
    /// Each flag, with the field of `Instruction` that sets it.
    pub const FIELDS: [(Flag, &str); 10] = [
        (Flag::Terminator, "isTerminator"),
        (Flag::Branch, "isBranch"),
        (Flag::Call, "isCall"),
        (Flag::Return, "isReturn"),
        (Flag::Barrier, "isBarrier"),
        (Flag::Pseudo, "isPseudo"),
        (Flag::Load, "mayLoad"),
        (Flag::Store, "mayStore"),
        (Flag::SideEffects, "hasSideEffects"),
        (Flag::FpException, "mayRaiseFPException"),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags {
    set: u16,
    unknown: u16,
}

impl Flags {
    /// `None` if the source leaves the flag unset, for LLVM to infer from a pattern.
    pub fn get(self, flag: Flag) -> Option<bool> {
        let bit = 1 << flag as u16;
        (self.unknown & bit == 0).then_some(self.set & bit != 0)
    }

    pub fn record(&mut self, flag: Flag, value: Option<bool>) {
        let bit = 1 << flag as u16;
        self.set = if value == Some(true) { self.set | bit } else { self.set & !bit };
        self.unknown = if value.is_none() { self.unknown | bit } else { self.unknown & !bit };
    }
}
