//! Version 1 of the table format: everything that generated code names.
//!
//! People commit generated code, so nothing here may be removed or change its meaning. `Tables`
//! and `Opcodes` can gain fields, because generated code fills in the rest from `EMPTY`. All else
//! is built by functions. A format that cannot be expressed so gets a `v2` beside this one.
//!
//! This is no interface for hand-written code: queries trust the indices in these tables.

#![allow(missing_docs)]

use crate::instruction::RegisterKind;
use crate::{
    Hook, InstrFlags, InstrStage, MCInstrDesc, MCProcResourceDesc, MCReadAdvanceEntry,
    MCRegisterCostEntry, MCRegisterFileDesc, MCSchedClassDesc, MCSchedModel, MCWriteLatencyEntry,
    MCWriteProcResEntry, ModelNames, Register, ResourceId, RetireUnit, Unknown, WriteId,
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
    /// Empty without a per-operand model.
    pub classes: &'a [Class],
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
    /// By opcode.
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
        classes: &[],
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

    /// The row of the opcodes in `opcode`'s group, with the answers that the queries give for it.
    pub fn summarize(&self, opcode: usize, class: u16, itinerary: u16) -> Row {
        crate::latency::summarize(self, opcode, row(-1, -1.0, class, itinerary))
    }
}

/// What a model says about a group of opcodes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Worked out ahead for `opcode_latency`. Negative for `None`.
    pub latency: i32,
    /// Likewise for `opcode_throughput`.
    pub throughput: f64,
    pub class: u16,
    pub itinerary: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Class {
    NotModelled,
    Unsupported,
    Timing(Timing),
    /// The arms, of which none leads to another variant.
    Variant(Run),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Timing {
    pub micro_ops: u16,
    pub flags: u8,
    pub uses: Run,
    pub writes: Run,
    pub reads: Run,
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
    pub opcode: u32,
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
        Some(row) if row.latency >= 0 => Some(row.latency as u32),
        _ => None,
    }
}

#[inline]
pub const fn opcode_throughput<O>(model: &MCSchedModel<O>, opcode: usize) -> Option<f64> {
    match model.tables.row(opcode) {
        Some(row) if row.throughput >= 0.0 => Some(row.throughput),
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

pub const fn desc(flags: u16, unknown: u16, num_defs: u16, size: u16) -> MCInstrDesc {
    let num_defs = if num_defs == NONE { None } else { Some(num_defs) };
    MCInstrDesc { flags: InstrFlags(flags), unknown: InstrFlags(unknown), num_defs, size }
}

pub const fn flag_bits(flags: InstrFlags) -> u16 {
    flags.0
}

pub const fn row(latency: i32, throughput: f64, class: u16, itinerary: u16) -> Row {
    Row { latency, throughput, class, itinerary }
}

pub const fn timing(micro_ops: u16, flags: u8, uses: Run, writes: Run, reads: Run) -> Class {
    Class::Timing(Timing { micro_ops, flags, uses, writes, reads })
}

pub const fn usage(resource: u16, acquire: u16, release: u16, own: u16) -> MCWriteProcResEntry {
    MCWriteProcResEntry {
        resource: ResourceId(resource),
        acquire_at_cycle: acquire,
        release_at_cycle: release,
        own_cycles: own,
    }
}

/// The id 0 stands for none.
pub const fn write(cycles: i16, id: u16) -> MCWriteLatencyEntry {
    MCWriteLatencyEntry { cycles, id: WriteId::new(id) }
}

pub const fn read(use_index: u16, write: u16, cycles: i16) -> MCReadAdvanceEntry {
    MCReadAdvanceEntry { use_index, write: WriteId::new(write), cycles }
}

pub const fn arm(condition: u32, class: u16) -> Arm {
    Arm { condition, class }
}

pub const fn itinerary(micro_ops: i16, stages: Run, operands: Run) -> Itinerary {
    Itinerary { micro_ops, stages, operands }
}

pub const fn stage(cycles: u16, units: u64, next_cycles: u16, reserved: bool) -> InstrStage {
    InstrStage { cycles, units, next_cycles, reserved }
}

pub const fn operand_cycle(cycle: u16, bypass: u16) -> OperandCycle {
    OperandCycle { cycle, bypass }
}

pub const fn adjustment(opcode: u32, condition: u32, cycles: i16, def: u16) -> Adjustment {
    Adjustment { opcode, condition, cycles, def }
}

pub const fn idiom(opcode: u32, kind: IdiomKind, condition: u32, uses: u64) -> Idiom {
    Idiom { opcode, kind, condition, uses }
}

pub const fn resource_id(index: u16) -> ResourceId {
    ResourceId(index)
}

pub const fn resource(units: u16, buffer: i32, parent: u16, members: Run) -> MCProcResourceDesc {
    MCProcResourceDesc {
        num_units: units,
        buffer_size: if buffer < 0 { None } else { Some(buffer as u32) },
        super_resource: if parent == NONE { None } else { Some(ResourceId(parent)) },
        members,
    }
}

pub const fn register_file(
    index: u16,
    registers: u16,
    moves: u16,
    zero_moves_only: bool,
    costs: Run,
) -> MCRegisterFileDesc {
    MCRegisterFileDesc {
        index,
        num_phys_regs: stated(registers),
        max_moves_eliminated_per_cycle: stated(moves),
        allow_zero_move_elimination_only: zero_moves_only,
        costs,
    }
}

pub const fn register_cost(class: u16, cost: u16, eliminates: bool) -> MCRegisterCostEntry {
    MCRegisterCostEntry { class, cost, allow_move_elimination: eliminates }
}

pub const fn retire_unit(reorder_buffer_size: u16, per_cycle: u16) -> RetireUnit {
    RetireUnit {
        reorder_buffer_size: stated(reorder_buffer_size),
        max_retire_per_cycle: stated(per_cycle),
    }
}

pub const fn hook(index: u16) -> Hook {
    Hook(index)
}

pub const fn named_register(index: u16) -> Register {
    Register(RegisterKind::Named(index))
}

type Names = &'static [&'static str];

pub const fn names(
    model: &'static str,
    resources: Names,
    functional_units: Names,
    register_files: Names,
    register_classes: Names,
) -> ModelNames {
    ModelNames { model, resources, functional_units, register_files, register_classes }
}

/// A count for which 0 means that there is no limit, or that the model states none.
const fn stated(count: u16) -> Option<u16> {
    if count == 0 { None } else { Some(count) }
}

pub(crate) fn slice<T>(list: &[T], (start, len): Run) -> &[T] {
    &list[usize::from(start)..][..usize::from(len)]
}

/// The entries of one opcode in a list that is sorted by opcode.
pub(crate) fn of_opcode<T>(list: &[T], opcode: usize, key: fn(&T) -> u32) -> &[T] {
    let rest = &list[list.partition_point(|entry| (key(entry) as usize) < opcode)..];
    &rest[..rest.iter().take_while(|entry| key(entry) as usize == opcode).count()]
}
