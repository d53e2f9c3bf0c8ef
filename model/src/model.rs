//! One model's tables.

use crate::ids::*;
use crate::{Effect, Itineraries, Named, Structure};

#[derive(Clone, Debug)]
pub struct Model {
    pub name: String,
    /// The `SchedMachineModel`. It is `NoSchedModel` for a processor with bare itineraries.
    pub def: DefId,
    /// The models that this one derives from, nearest first.
    pub bases: Vec<Named>,
    pub parameters: Parameters,
    /// By name, with digit runs as numbers. Empty without a per-operand model.
    pub resources: IdVec<ResourceId, Resource>,
    /// The row of each class, or `None` without a per-operand model.
    pub classes: Option<IdVec<SchedClassId, RowId>>,
    /// No two are equal. Row 0 is `Row::NotModelled`.
    pub rows: IdVec<RowId, Row>,
    /// The `DefaultLatency` that applies.
    pub default_latency: Option<DefId>,
    /// The row of that default. `classes` holds it already wherever it applies.
    pub default_row: Option<RowId>,
    /// The write behind each `ForwardId`.
    pub forwarded: IdVec<ForwardId, RwId>,
    pub itineraries: Option<Itineraries>,
    pub register_files: Vec<RegisterFile>,
    pub retire_unit: Option<RetireUnit>,
    pub load_queue: Option<Queue>,
    pub store_queue: Option<Queue>,
    /// An opcode occurs at most once per kind.
    pub idioms: Vec<Idiom>,
    /// In the order in which they apply: inherited ones first, then in source order.
    pub adjustments: Vec<Adjustment>,
    /// By kind, and then in source order.
    pub effects: Vec<Effect>,
    /// How the rows came about.
    pub structure: Structure,
}

/// With the defaults filled in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameters {
    /// At least 1.
    pub issue_width: u16,
    pub micro_op_buffer_size: u16,
    pub loop_micro_op_buffer_size: u16,
    pub load_latency: u16,
    pub high_latency: u16,
    pub mispredict_penalty: u16,
    /// An operand latency above this is high.
    pub high_operand_latency: u16,
    pub post_ra_scheduler: bool,
    pub complete: bool,
    pub enable_intervals: bool,
}

#[derive(Clone, Debug)]
pub struct Resource {
    pub name: String,
    pub def: DefId,
    /// At least 1. For a group, the sum over its members.
    pub units: u16,
    /// -1 for the shared buffer.
    pub buffer_size: i32,
    /// Its `Super`.
    pub parent: Option<ResourceId>,
    /// As written, so with any repeats. Empty unless this is a group.
    pub members: Vec<ResourceId>,
    /// The `UnitCount` that changed it.
    pub resized_by: Option<DefId>,
}

/// What a class costs in one model.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Row {
    NotModelled,
    Unsupported,
    Timing(Timing),
    /// The first arm whose conditions hold applies. No arm leads to another variant.
    Variant(Vec<Arm>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arm {
    /// All must hold. Only the last arm can have none; if it has some, there is no default.
    pub when: Vec<PredicateId>,
    /// False if a condition holds `SchedPredicate` code. llvm-mca passes over such an arm.
    pub seen_by_mca: bool,
    pub row: RowId,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Timing {
    /// Below 8190.
    pub micro_ops: u16,
    pub begin_group: bool,
    pub end_group: bool,
    pub retire_ooo: bool,
    /// By resource, each once, with the groups and `Super`s that a use implies.
    pub resources: Vec<ResourceUse>,
    /// One per result, and at least one.
    pub writes: Vec<WriteLatency>,
    /// By source, then by write.
    pub reads: Vec<ReadAdvance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResourceUse {
    pub resource: ResourceId,
    pub acquire: u16,
    /// At least `acquire`, and possibly 0.
    pub release: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WriteLatency {
    /// Negative if unknown.
    pub cycles: i16,
    /// `None` if no read advance of the model names this write.
    pub id: Option<ForwardId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ReadAdvance {
    /// The position among the instruction's reads.
    pub source: u16,
    /// `None` applies after any write.
    pub write: Option<ForwardId>,
    pub cycles: i16,
}

#[derive(Clone, Debug)]
pub struct RegisterFile {
    pub name: String,
    pub def: DefId,
    pub registers: u16,
    pub costs: Vec<RegisterCost>,
    /// 0 for no limit.
    pub moves_eliminated_per_cycle: u16,
    pub eliminates_zero_moves_only: bool,
}

#[derive(Clone, Debug)]
pub struct RegisterCost {
    pub class: Named,
    pub cost: u16,
    pub eliminates_moves: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct RetireUnit {
    pub def: DefId,
    /// 0 if not stated.
    pub reorder_buffer_size: u16,
    /// 0 for no limit.
    pub retire_per_cycle: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Queue {
    pub def: DefId,
    pub resource: ResourceId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IdiomKind {
    /// A zero idiom also breaks dependences, without being listed again.
    Zero,
    DependencyBreaking,
    OptimizableMove,
}

#[derive(Clone, Debug)]
pub struct Idiom {
    /// The `InstructionEquivalenceClass`.
    pub def: DefId,
    pub kind: IdiomKind,
    /// Sorted.
    pub opcodes: Vec<OpcodeId>,
    pub predicate: PredicateId,
    /// Bit n is set if source n need not be ready. 0 stands for every explicit source.
    pub operands: u64,
}

#[derive(Clone, Debug)]
pub struct Adjustment {
    pub def: DefId,
    /// Sorted.
    pub opcodes: Vec<OpcodeId>,
    pub predicate: PredicateId,
    pub cycles: i16,
    /// The one result operand that it applies to; `None` for the whole instruction.
    pub def_operand: Option<u16>,
}
