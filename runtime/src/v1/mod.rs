//! Version 1 of the table format: everything that generated code names.
//!
//! People commit generated code, so nothing here may be removed or change its meaning. `Tables`
//! and `Opcodes` can gain fields, because generated code fills in the rest from `EMPTY`. All else
//! is built by functions. A format that cannot be expressed so gets a `v2` beside this one. The same
//! goes for the fields of public types that are hidden from the docs: older generators read them.
//!
//! This is no interface for hand-written code: queries trust the indices in these tables.

#![allow(missing_docs)]

mod entries;

pub use self::entries::*;
use crate::{
    Hook, InstrStage, MCInstrDesc, MCProcResourceDesc, MCReadAdvanceEntry, MCRegisterCostEntry,
    MCRegisterFileDesc, MCSchedClassDesc, MCSchedModel, MCWriteLatencyEntry, MCWriteProcResEntry,
    ResourceId, RetireUnit, Unknown,
};

/// The index that stands for no entry.
pub const NONE: u16 = u16::MAX;

/// A start and a length in one of a model's lists.
pub type Run = (u16, u16);

/// What all the models of a target share.
#[derive(Clone, Copy, Debug)]
pub struct Opcodes<'a> {
    /// By opcode: its group. Every model treats the opcodes of a group alike.
    pub groups: &'a [u16],
    /// By opcode: an index into `descs`.
    pub desc_indices: &'a [u16],
    pub descs: &'a [MCInstrDesc],
    /// The most common size of an instruction, or 0.
    pub basic_size: u16,
}

impl Opcodes<'_> {
    pub const EMPTY: Self = Opcodes { groups: &[], desc_indices: &[], descs: &[], basic_size: 0 };

    #[inline]
    pub const fn desc(&self, opcode: usize) -> MCInstrDesc {
        if opcode >= self.desc_indices.len() {
            return desc(0, u16::MAX, NONE, 0);
        }
        self.descs[self.desc_indices[opcode] as usize]
    }
}

/// One model.
#[derive(Clone, Copy, Debug)]
pub struct Tables<'a> {
    pub opcodes: Opcodes<'a>,
    pub issue_width: u16,
    pub micro_op_buffer_size: u16,
    pub loop_micro_op_buffer_size: u16,
    pub load_latency: u16,
    pub high_latency: u16,
    pub mispredict_penalty: u16,
    pub high_operand_latency: u16,
    pub post_ra_scheduler: bool,
    pub complete: bool,
    pub enable_intervals: bool,
    /// By group: an index into `rows`. Empty if the model describes no instruction.
    pub row_indices: &'a [u16],
    pub rows: &'a [Row],
    pub throughputs: &'a [f64],
    /// Empty without a per-operand model.
    pub classes: &'a [PackedClass],
    /// Indices into `uses`. Classes list many resources, but few in a way of their own.
    pub use_lists: &'a [u16],
    /// Parts of `writes` and of `reads`.
    pub runs: &'a [Run],
    pub uses: &'a [MCWriteProcResEntry],
    pub writes: &'a [MCWriteLatencyEntry],
    pub reads: &'a [MCReadAdvanceEntry],
    pub arms: &'a [Arm],
    pub conditions: &'a [Condition],
    /// The parts and the opcodes that conditions list.
    pub condition_lists: &'a [u32],
    pub itineraries: &'a [Itinerary],
    pub stages: &'a [InstrStage],
    pub operand_cycles: &'a [OperandCycle],
    /// By opcode, then in the order in which they apply.
    pub adjustments: &'a [Adjustment],
    /// An opcode and an index into `idioms`, by opcode.
    pub idiom_opcodes: &'a [(u32, u32)],
    pub idioms: &'a [Idiom],
    pub resources: &'a [MCProcResourceDesc],
    pub group_members: &'a [ResourceId],
    pub register_files: &'a [MCRegisterFileDesc],
    pub register_costs: &'a [MCRegisterCostEntry],
    pub retire_unit: Option<RetireUnit>,
    pub load_queue: Option<ResourceId>,
    pub store_queue: Option<ResourceId>,
}

impl Tables<'_> {
    pub const EMPTY: Self = Tables {
        opcodes: Opcodes::EMPTY,
        issue_width: 1,
        micro_op_buffer_size: 0,
        loop_micro_op_buffer_size: 0,
        load_latency: 4,
        high_latency: 10,
        mispredict_penalty: 10,
        high_operand_latency: 3,
        post_ra_scheduler: false,
        complete: false,
        enable_intervals: false,
        row_indices: &[],
        rows: &[],
        throughputs: &[],
        classes: &[],
        use_lists: &[],
        runs: &[],
        uses: &[],
        writes: &[],
        reads: &[],
        arms: &[],
        conditions: &[],
        condition_lists: &[],
        itineraries: &[],
        stages: &[],
        operand_cycles: &[],
        adjustments: &[],
        idiom_opcodes: &[],
        idioms: &[],
        resources: &[],
        group_members: &[],
        register_files: &[],
        register_costs: &[],
        retire_unit: None,
        load_queue: None,
        store_queue: None,
    };

    #[inline]
    pub(crate) const fn row(&self, opcode: usize) -> Option<&Row> {
        if opcode >= self.opcodes.groups.len() {
            return None;
        }
        let group = self.opcodes.groups[opcode] as usize;
        if group >= self.row_indices.len() {
            return None;
        }
        let row = self.row_indices[group] as usize;
        if row < self.rows.len() { Some(&self.rows[row]) } else { None }
    }

    pub(crate) fn class(&self, index: u16) -> Class {
        self.classes.get(usize::from(index)).map_or(Class::NotModelled, |class| class.unpack())
    }

    /// Works out what the two `opcode_` queries are to answer, for a row to store.
    pub fn summarize(
        &self,
        opcode: usize,
        class: u16,
        itinerary: u16,
    ) -> (Option<u32>, Option<f64>) {
        crate::latency::summarize(self, opcode, row(NONE, NONE, class, itinerary))
    }
}

/// What a model says about a group of opcodes. Each field can be `NONE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Row {
    /// The answer of `opcode_latency`.
    pub latency: u16,
    /// Where in `throughputs` the answer of `opcode_throughput` is.
    pub throughput: u16,
    pub class: u16,
    pub itinerary: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    NotModelled,
    Unsupported,
    /// Micro-ops, flags, a part of `use_lists`, and where in `runs` the writes and the reads are.
    Timing(u16, u8, Run, u16, u16),
    /// The arms, of which none leads to another variant.
    Variant(Run),
}

/// A `Class` without room for a tag. Micro-ops take 13 bits and flags 3, and a count of micro-ops
/// that no class can have marks the other kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PackedClass(u16, Run, u16, u16);

pub const NOT_MODELLED: PackedClass = PackedClass(NONE, (0, 0), 0, 0);
pub const UNSUPPORTED: PackedClass = PackedClass(NONE - 1, (0, 0), 0, 0);
const VARIANT_MARK: u16 = NONE - 2;

impl PackedClass {
    #[inline]
    pub const fn unpack(self) -> Class {
        match self {
            NOT_MODELLED => Class::NotModelled,
            UNSUPPORTED => Class::Unsupported,
            PackedClass(VARIANT_MARK, arms, ..) => Class::Variant(arms),
            PackedClass(head, uses, writes, reads) => {
                Class::Timing(head >> 3, head as u8 & 7, uses, writes, reads)
            }
        }
    }
}

pub const BEGIN_GROUP: u8 = 1;
pub const END_GROUP: u8 = 2;
pub const RETIRE_OOO: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Arm {
    pub condition: u32,
    pub class: u16,
}

/// A `u32` indexes `conditions`, a pair of them is a start and a length in `condition_lists`, and
/// a `u16` is an operand's index. Equal conditions have equal indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Condition {
    Always(bool),
    Not(u32),
    All(u32, u32),
    Any(u32, u32),
    /// The opcodes are sorted.
    OpcodeIn(u32, u32),
    OperandCount(u16),
    IsRegister(u16),
    IsImmediate(u16),
    IsVirtualRegister(u16),
    SameRegister(u16, u16),
    /// With the mapper to apply first.
    Register(u16, Option<Hook>, Test),
    Immediate(u16, Option<Hook>, Test),
    Predicate(Hook),
    Feature(Hook),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Test {
    Equal(i64),
    Less(i64),
    Greater(i64),
    /// Neither 0 nor `Register::NONE`.
    NonZero,
    Zero,
    Named(u16),
    Constant(Hook),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Itinerary {
    pub micro_ops: i16,
    pub stages: Run,
    pub operands: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OperandCycle {
    pub cycle: u16,
    pub bypass: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Adjustment {
    pub opcode: u32,
    pub condition: u32,
    pub cycles: i16,
    /// The one result that it applies to, or `NONE` for all.
    pub def: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Idiom {
    pub kind: IdiomKind,
    pub condition: u32,
    pub uses: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IdiomKind {
    Zero,
    DependencyBreaking,
    OptimizableMove,
}

pub const fn model<O>(tables: Tables<'static>, index: fn(O) -> usize) -> MCSchedModel<O> {
    MCSchedModel { tables, index }
}

#[inline]
pub const fn opcode_latency<O>(model: &MCSchedModel<O>, opcode: usize) -> Option<u32> {
    match model.tables.row(opcode) {
        Some(row) if row.latency != NONE => Some(row.latency as u32),
        _ => None,
    }
}

#[inline]
pub const fn opcode_throughput<O>(model: &MCSchedModel<O>, opcode: usize) -> Option<f64> {
    let all = model.tables.throughputs;
    match model.tables.row(opcode) {
        Some(row) if (row.throughput as usize) < all.len() => Some(all[row.throughput as usize]),
        _ => None,
    }
}

/// The class at an index, unless it is a variant.
pub fn class<O>(model: &MCSchedModel<O>, index: u16) -> Result<MCSchedClassDesc<'_>, Unknown> {
    MCSchedClassDesc::at(&model.tables, index)
}

/// Finds `name` among `names`, whose indices `sorted` lists in bytewise order.
pub fn find_name(names: &[&str], sorted: &[u32], name: &str) -> Option<usize> {
    let position = sorted.binary_search_by(|&index| names[index as usize].cmp(name)).ok()?;
    Some(sorted[position] as usize)
}

pub(crate) fn slice<T>(list: &[T], (start, len): Run) -> &[T] {
    &list[usize::from(start)..][..usize::from(len)]
}

/// The entries of one opcode in a list that is sorted by opcode.
pub(crate) fn of_opcode<T>(list: &[T], opcode: usize, key: fn(&T) -> u32) -> &[T] {
    let rest = &list[list.partition_point(|entry| (key(entry) as usize) < opcode)..];
    &rest[..rest.iter().take_while(|entry| key(entry) as usize == opcode).count()]
}
