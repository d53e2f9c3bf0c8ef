//! What the source says about the records behind a target, to show where a figure comes from.

use rustc_hash::FxHashMap;
use schedgen_base::source::Span;

use crate::ids::*;

#[derive(Default)]
pub struct Provenance {
    /// Of every record that the target, or anything here, refers to.
    pub origins: FxHashMap<DefId, Origin>,
    /// What each `WriteRes`, `ReadAdvance` and the like of the selected models states, whether or
    /// not something overrides it.
    pub stated_costs: FxHashMap<DefId, StatedCost>,
    /// For each write and read, its `WriteRes` or `ReadAdvance` records, in order of creation.
    pub costs_of: FxHashMap<DefId, Vec<DefId>>,
    /// The `NumUnits` of each resource that a `UnitCount` changes.
    pub units_before_resizing: FxHashMap<DefId, i64>,
    /// For each selected CPU.
    pub features: FxHashMap<DefId, ListedFeatures>,
}

/// The names of records, as a CPU and its model list them.
pub struct ListedFeatures {
    pub features: Vec<String>,
    pub tuning: Vec<String>,
    /// The predicates in `UnsupportedFeatures`.
    pub unsupported: Vec<String>,
}

pub struct Origin {
    /// The last class that the record derives from, such as `OpLatency`.
    pub class: Option<String>,
    /// Its `SchedModel`, if it has that field and sets it.
    pub model: Option<DefId>,
    /// The `defm` statements that produced it, the outermost first.
    pub defms: Vec<Span>,
    /// The text that supplied the fields that decide its effect.
    pub values: Vec<Span>,
    /// The text that supplied further fields, which is shown only where it has been edited.
    pub other_values: Vec<Span>,
}

/// A cost as it is written: before resources are replaced, and without the groups that they imply.
pub enum StatedCost {
    Unsupported,
    Write(StatedWrite),
    Read(StatedRead),
}

pub struct StatedWrite {
    pub latency: i64,
    pub micro_ops: i64,
    pub resources: Vec<StatedUse>,
    /// The names of the flags that are set, such as `BeginGroup`.
    pub flags: Vec<&'static str>,
}

pub struct StatedUse {
    pub resource: DefId,
    pub acquire: i64,
    pub release: i64,
}

pub struct StatedRead {
    pub cycles: i64,
    /// Empty for any write.
    pub valid_writes: Vec<DefId>,
    /// What is added to `cycles` after each of the first of `valid_writes`.
    pub tunables: Vec<i64>,
}
