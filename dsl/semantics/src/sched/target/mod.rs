//! The checked target: plain data, in which every fact keeps the record that it came from.
//!
//! Every count and index fits in 16 bits, except for opcodes, writes and reads. Every order is fixed
//! by the input alone.

mod itinerary;
mod model;
mod predicate;
mod structure;

pub use itinerary::*;
pub use model::*;
pub use predicate::*;
pub use structure::*;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::ids::*;
use super::members::Members;
use super::operands::read_operands;
use super::patterns::Matcher;
use super::reader::Reader;
use crate::eval::{DefId, Records};

pub struct Target<'a> {
    /// The name of the `Target` def. Stand-alone models have none.
    pub name: Option<&'a str>,
    /// In LLVM's order: generic opcodes, then pseudos by name, then the rest by name.
    pub opcodes: IdVec<OpcodeId, Opcode<'a>>,
    pub classes: IdVec<SchedClassId, SchedClass>,
    /// The selected CPUs, by name.
    pub cpus: Vec<Cpu<'a>>,
    /// The models of the selected CPUs, in order of first use.
    pub models: IdVec<ModelId, Model<'a>>,
    /// The predicates that those models use. Parts come before the whole.
    pub predicates: IdVec<PredicateId, Predicate>,
    pub hooks: IdVec<HookId, Hook<'a>>,
    /// The registers that those predicates name.
    pub registers: IdVec<RegisterId, Named<'a>>,
    /// Every write and read that an instruction, an override or an alias reaches.
    pub read_writes: IdVec<RwId, ReadWrite>,
    pub rw_lists: IdVec<RwListId, RwList>,
    /// For the names, fields and source places of the records.
    pub records: &'a Records<'a>,
    pub(crate) members: Members,
    pub(in crate::sched) matcher: RefCell<Matcher<'a>>,
    pub(crate) reader: Reader<'a>,
    pub(in crate::sched) predicate_ids: FxHashMap<DefId, PredicateId>,
}

impl<'a> Target<'a> {
    /// Read from the records on each call.
    pub fn operands(&self, opcode: OpcodeId) -> Operands<'a> {
        read_operands(&self.reader, self.opcodes[opcode].def)
    }

    /// The opcodes that an `instregex` pattern of `def` matches, in order. `None` if it is invalid,
    /// or the steps are used up.
    pub(crate) fn matches(&self, def: DefId, pattern: &'a str) -> Option<Rc<[OpcodeId]>> {
        self.matcher.borrow_mut().matches(self.records, &self.opcodes, def, pattern)?.ok()
    }

    /// The tree of a predicate record, if an arm, an idiom or an adjustment has it as a condition.
    pub fn predicate_of(&self, def: DefId) -> Option<PredicateId> {
        self.predicate_ids.get(&def).copied()
    }
}

/// A record that is no more than a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named<'a> {
    pub name: &'a str,
    pub def: DefId,
}

#[derive(Clone, Debug)]
pub struct Opcode<'a> {
    pub name: &'a str,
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
}

#[derive(Clone, Debug)]
pub struct Operands<'a> {
    /// Results first. A compound operand, such as an address, has an entry for each part.
    pub list: Vec<Operand<'a>>,
    /// More can follow.
    pub is_variadic: bool,
    /// The number of registers in `Defs` and `Uses`, which a compiler appends.
    pub implicit: usize,
}

impl Operands<'_> {
    pub fn kind(&self, index: u16) -> OperandKind {
        self.list.get(usize::from(index)).map_or(OperandKind::Unknown, |operand| operand.kind)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Operand<'a> {
    /// Without the `$`. The parts of a compound operand share its name and class.
    pub name: Option<&'a str>,
    pub class: DefId,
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
}

impl Flag {
    /// Each flag, with the field of `Instruction` that sets it.
    pub const FIELDS: [(Flag, &str); 9] = [
        (Flag::Terminator, "isTerminator"),
        (Flag::Branch, "isBranch"),
        (Flag::Call, "isCall"),
        (Flag::Return, "isReturn"),
        (Flag::Barrier, "isBarrier"),
        (Flag::Pseudo, "isPseudo"),
        (Flag::Load, "mayLoad"),
        (Flag::Store, "mayStore"),
        (Flag::SideEffects, "hasSideEffects"),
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

    pub(crate) fn record(&mut self, flag: Flag, value: Option<bool>) {
        self.set |= u16::from(value == Some(true)) << flag as u16;
        self.unknown |= u16::from(value.is_none()) << flag as u16;
    }
}

/// Opcodes that every selected model treats alike. Class 0 holds those that nothing schedules,
/// and is the only one that can be empty.
#[derive(Clone, Debug)]
pub struct SchedClass {
    pub opcodes: Vec<OpcodeId>,
    /// The opcodes' `InstrItinClass`, unless it is `NoItinerary`.
    pub itinerary: Option<DefId>,
    /// The opcodes' own `SchedRW`.
    pub list: RwListId,
}

#[derive(Clone, Debug)]
pub struct Cpu<'a> {
    pub name: &'a str,
    pub def: DefId,
    /// Other names, from `ProcessorAlias` records.
    pub aliases: Vec<&'a str>,
    pub model: ModelId,
    /// The feature hooks whose feature the CPU lists or implies.
    pub features: Vec<HookId>,
}
