//! The records of `schedgen/hardware.td`, and what an analysis must be told of an instruction to
//! apply them.

use crate::{Register, SchedModel};

/// Each is named like its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EffectKind {
    SustainedIssue,
    StackEngine,
    FusedPair,
    FalseDependence,
    EarlyLoads,
    StoreForwarding,
    FailedForwarding,
    MemoryRenaming,
    AccessLimits,
}

/// The arguments of a record, in the order of its class.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Effect {
    pub kind: EffectKind,
    /// Starts and lengths in `effect_opcodes`. Each run is sorted.
    pub sets: [(u32, u32); 2],
    pub figures: [i16; 3],
}

pub const fn effect(kind: EffectKind, sets: [(u32, u32); 2], figures: [i16; 3]) -> Effect {
    Effect { kind, sets, figures }
}

pub const fn effects<'a, O>(model: &SchedModel<'a, O>) -> &'a [Effect] {
    model.tables.effects
}

/// Whether the opcode is in one of an effect's sets.
pub fn is_in_set<O: Copy>(model: &SchedModel<O>, (start, length): (u32, u32), opcode: O) -> bool {
    let members = &model.tables.effect_opcodes[start as usize..][..length as usize];
    members.binary_search(&(model.index_of(opcode) as u32)).is_ok()
}

/// What an instruction does with addresses, as far as its instruction set's module can tell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Addressing {
    pub load: Option<Access>,
    pub store: Option<Access>,
    pub sum: Option<Sum>,
}

/// `bytes` at `base + scale * index + offset`, with the registers as they are before the
/// instruction. A register that is left out is [`Register::NONE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub base: Register,
    pub index: Register,
    pub scale: i64,
    /// `None` for a symbol, or if the address depends on the instruction's own.
    pub offset: Option<i64>,
    pub bytes: u16,
}

/// `result = source + offset`, at the width of an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum {
    pub result: Register,
    pub source: Register,
    pub offset: i64,
}
