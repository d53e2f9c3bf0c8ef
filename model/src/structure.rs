//! How a model's rows came about, for lints and explanations.

use std::sync::Arc;

use crate::ResourceUse;
use crate::ids::*;

/// A `SchedWrite` or a `SchedRead`.
#[derive(Clone, Debug)]
pub struct ReadWrite {
    pub def: DefId,
    pub is_read: bool,
    /// Its `SchedModel`, if it has that field and sets it.
    pub model: Option<DefId>,
    pub shape: Shape,
    /// The aliases that match it, of all models.
    pub aliases: Vec<Alias>,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// Each model says what it costs.
    Plain,
    /// A `SchedWriteRes` or a `SchedReadAdvance`, which states its own cost.
    Costed,
    Sequence {
        writes: Vec<RwId>,
        repeat: u16,
    },
    Variant {
        cases: Vec<Case>,
        variadic: bool,
    },
}

/// A `SchedVar`.
#[derive(Clone, Debug)]
pub struct Case {
    pub def: DefId,
    pub predicate: DefId,
    pub selected: Vec<RwId>,
}

/// A `SchedAlias`.
#[derive(Clone, Copy, Debug)]
pub struct Alias {
    pub def: DefId,
    pub model: Option<DefId>,
    pub target: RwId,
}

/// A list of writes and reads, as `SchedRW`, `InstRW` and `ItinRW` hold. List 0 is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct RwList {
    pub writes: Vec<RwId>,
    pub reads: Vec<RwId>,
}

/// A derived model's structure includes what it inherits.
#[derive(Clone, Debug, Default)]
pub struct Structure {
    /// The model's own first, then those of each base.
    pub inst_rws: Vec<InstRw>,
    pub itin_rws: Vec<ItinRw>,
    /// Empty without a per-operand model.
    pub bindings: IdVec<SchedClassId, Binding>,
    pub schedules: IdVec<ScheduleId, Schedule>,
    /// The record that gives the cost of each write and read in a path, sorted. It includes those
    /// of the `SchedRW` lists that `InstRW`s override.
    pub costs: Vec<(RwId, Cost)>,
    /// In the order of `costs`.
    pub prices: Vec<Price>,
}

impl Structure {
    /// Drops the costs, and the paths that choose nothing.
    pub fn keep_only_variants(&mut self) {
        (self.costs, self.prices) = Default::default();
        for id in self.schedules.ids() {
            let paths = &mut self.schedules[id].paths;
            if paths.iter().all(|path| path.choices.is_empty()) {
                *paths = Vec::new();
            }
        }
    }

    /// What the record that `cost` gives says.
    pub fn price(&self, rw: RwId) -> &Price {
        let found = self.costs.binary_search_by_key(&rw, |&(rw, _)| rw);
        found.map_or(&Price::Nothing, |index| &self.prices[index])
    }

    /// What the record of a supported write says.
    pub fn figures(&self, write: RwId) -> Option<&WriteCost> {
        match self.price(write) {
            Price::Write(cost) => Some(cost),
            _ => None,
        }
    }

    /// `None` for a read that has no advance, and after an unsupported write or read.
    pub fn cost(&self, rw: RwId) -> Option<Cost> {
        let index = self.costs.binary_search_by_key(&rw, |&(rw, _)| rw).ok()?;
        let (_, cost) = self.costs[index];
        Some(cost)
    }
}

#[derive(Clone, Debug)]
pub struct InstRw {
    pub def: DefId,
    pub model: DefId,
    pub list: RwListId,
    /// All that it matches, in match order, even where another `InstRW` takes precedence.
    pub opcodes: Vec<OpcodeId>,
}

#[derive(Clone, Debug)]
pub struct ItinRw {
    pub def: DefId,
    pub model: DefId,
    pub list: RwListId,
    pub itineraries: Vec<DefId>,
}

/// What decides a class's cost in a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// The index of the `InstRw` that applies.
    pub inst_rw: Option<u32>,
    /// The index of the `ItinRw` for the class's itinerary. It counts if it has variants, or if
    /// there are no other writes.
    pub itin_rw: Option<u32>,
    pub schedule: ScheduleId,
}

/// Writes and reads, with their variants expanded for one model.
#[derive(Clone, Debug)]
pub struct Schedule {
    pub row: RowId,
    /// One per arm of a variant row, in the same order. Otherwise one, without choices,
    /// or none after an error.
    pub paths: Vec<Path>,
}

/// One way through the variants of a schedule.
#[derive(Clone, Debug)]
pub struct Path {
    pub choices: Vec<Choice>,
    /// For each result, the writes that it takes in sequence, after aliases.
    pub writes: Vec<Vec<RwId>>,
    pub reads: Vec<RwId>,
    pub row: RowId,
    /// The path has an unsupported write, and later micro-ops wrap LLVM's marker for that into a
    /// valid count.
    pub wraps_unsupported: bool,
}

/// A case of a variant, taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Choice {
    pub variant: RwId,
    /// An index into the variant's cases.
    pub case: u32,
    pub predicate: DefId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cost {
    /// The `WriteRes`, `SchedWriteRes`, `ReadAdvance` or `SchedReadAdvance`.
    pub def: DefId,
    /// The `SchedAlias` that led to it. A write's usual aliases are already applied in its path.
    pub alias: Option<DefId>,
}

/// What a write or read costs.
#[derive(Clone, Debug)]
pub enum Price {
    Write(Arc<WriteCost>),
    /// The advance after each write, or after any.
    Read(Arc<[(Option<ForwardId>, i16)]>),
    Unsupported,
    /// A read without an advance, or anything that is missing.
    Nothing,
}

/// One write, as a step of a result.
#[derive(Debug, Default)]
pub struct WriteCost {
    pub latency: i16,
    pub micro_ops: u16,
    pub begin_group: bool,
    pub end_group: bool,
    pub retire_ooo: bool,
    /// As listed, then what those imply. A resource can occur more than once.
    pub uses: Vec<ResourceUse>,
    /// How many of `uses` the record lists.
    pub listed: usize,
}
