//! Version 1 of the table format: everything that generated code names.
//!
//! People commit generated code, so nothing here may be removed or change its meaning. `Tables`
//! and `Opcodes` can gain fields, because generated code fills in the rest from `EMPTY`. All else
//! is built by functions. A format that cannot be expressed so gets a `v2` beside this one. The same
//! goes for the fields of public types that are hidden from the docs: older generators read them.
//!
//! This is no interface for hand-written code: queries trust the indices in these tables.

#![allow(missing_docs)]

mod effects;
mod entries;
mod pool;

pub use self::effects::*;
pub use self::entries::*;
pub(crate) use self::pool::record;
pub use self::pool::{Field, List, Pool, ROOT};
pub use crate::isa::{
    InstructionSetEntry, OpcodeEntry, OperandEntry, RegisterClassEntry, RegisterEntry,
    SignatureEntry, TablesEntry, assembly,
};
use crate::{
    Hook, InstrFlags, InstrStage, MCInstrDesc, MCProcResourceDesc, MCReadAdvanceEntry,
    MCRegisterCostEntry, MCRegisterFileDesc, MCSchedClassDesc, MCWriteLatencyEntry,
    MCWriteProcResEntry, ResourceId, RetireUnit, SchedModel, Unknown,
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
    /// Empty unless it was asked for.
    pub instruction_set: Pool<'a>,
}

impl Opcodes<'_> {
    pub const EMPTY: Self = Opcodes {
        groups: &[],
        desc_indices: &[],
        descs: &[],
        basic_size: 0,
        instruction_set: Pool::EMPTY,
    };

    #[inline]
    pub const fn desc(&self, opcode: usize) -> MCInstrDesc {
        if opcode >= self.desc_indices.len() {
            return desc(0, u16::MAX, NONE, 0);
        }
        let desc = self.descs[self.desc_indices[opcode] as usize];
        if desc.traits == UNSTATED { self.with_possible_traits(desc) } else { desc }
    }

    /// The first generator stated no traits, and only the opcodes of an LLVM target could have any.
    const fn with_possible_traits(&self, mut desc: MCInstrDesc) -> MCInstrDesc {
        desc.traits = match (self.begin_as_in_llvm(), desc.flags.contains(InstrFlags::PSEUDO)) {
            (false, _) => 0,
            (true, false) => FP_EXCEPTION,
            (true, true) => FP_EXCEPTION | PINNED | UNSTATED,
        };
        desc
    }

    /// Every LLVM target begins with `PHI` and two kinds of inline assembly, which are pseudos, and
    /// then `CFI_INSTRUCTION`, which emits no code either.
    const fn begin_as_in_llvm(&self) -> bool {
        let [phi, _, _, cfi, ..] = *self.desc_indices else { return false };
        self.descs[phi as usize].flags.contains(InstrFlags::PSEUDO)
            && self.descs[cfi as usize].flags.contains(InstrFlags::PSEUDO.union(InstrFlags::META))
    }
}

// An opcode's traits: what queries need to know of it besides its flags.

/// Its place matters, though no flag says so: a PHI, a label or inline assembly.
pub const PINNED: u8 = 1;
/// It may raise a floating-point exception.
pub const FP_EXCEPTION: u8 = 2;
/// It only renames a value, and register allocation usually removes it.
pub const TRANSIENT: u8 = 4;
/// The generator did not say.
pub(crate) const UNSTATED: u8 = 128;

/// As much of an opcode's operand list as turns a position into a def index or a use index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct OperandShape {
    /// The number of explicit operands, or `NONE` if it is not fixed or not stated.
    pub declared: u16,
    /// The number of results that follow them.
    pub implicit_defs: u16,
    /// Bit n says whether explicit operand n is a register. The highest set bit is no operand:
    /// it marks how many are described. No bit is set in the first generator's tables.
    pub registers: u32,
}

const UNSTATED_SHAPE: OperandShape = shape(NONE, 0, 0);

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
    pub effects: &'a [Effect],
    pub effect_opcodes: &'a [u32],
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
        effects: &[],
        effect_opcodes: &[],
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
const FLAG_BITS: u32 = 3;
const FLAG_MASK: u8 = (1 << FLAG_BITS) - 1;

impl PackedClass {
    #[inline]
    pub const fn unpack(self) -> Class {
        match self {
            NOT_MODELLED => Class::NotModelled,
            UNSUPPORTED => Class::Unsupported,
            PackedClass(VARIANT_MARK, arms, ..) => Class::Variant(arms),
            PackedClass(head, uses, writes, reads) => {
                Class::Timing(head >> FLAG_BITS, head as u8 & FLAG_MASK, uses, writes, reads)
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

/// Names, by index.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum NameList<'a> {
    Separate(&'a [&'a str]),
    /// One text, and where each name ends in it. Unlike a list of `&str`, it can be lent by a
    /// value that owns the names.
    Joined(&'a str, &'a [usize]),
}

impl<'a> NameList<'a> {
    pub fn get(self, index: usize) -> Option<&'a str> {
        match self {
            NameList::Separate(names) => names.get(index).copied(),
            NameList::Joined(text, ends) => {
                let end = *ends.get(index)?;
                let start = if index == 0 { 0 } else { ends[index - 1] };
                text.get(start..end)
            }
        }
    }
}

impl core::fmt::Debug for NameList<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_list().entries((0..).map_while(|index| self.get(index))).finish()
    }
}

pub const fn model<O>(tables: Tables<'_>, index: fn(O) -> usize) -> SchedModel<'_, O> {
    SchedModel { tables, index, opcode_map: None }
}

/// The same tables, for another type of opcode. `index` gives what the model's own function would.
pub const fn rekeyed<'a, O, P>(
    model: &SchedModel<'a, O>,
    index: fn(P) -> usize,
) -> SchedModel<'a, P> {
    SchedModel { tables: model.tables, index, opcode_map: model.opcode_map }
}

/// For opcodes whose indices are not those of the tables.
pub const fn with_opcode_map<'a, O>(model: SchedModel<'a, O>, map: &'a [u32]) -> SchedModel<'a, O> {
    SchedModel { opcode_map: Some(map), ..model }
}

#[inline]
pub const fn opcode_latency<O>(model: &SchedModel<O>, opcode: usize) -> Option<u32> {
    match model.tables.row(opcode) {
        Some(row) if row.latency != NONE => Some(row.latency as u32),
        _ => None,
    }
}

#[inline]
pub const fn opcode_throughput<O>(model: &SchedModel<O>, opcode: usize) -> Option<f64> {
    let all = model.tables.throughputs;
    match model.tables.row(opcode) {
        Some(row) if (row.throughput as usize) < all.len() => Some(all[row.throughput as usize]),
        _ => None,
    }
}

/// The class at an index, unless it is a variant.
pub fn class<'a, O>(model: &'a SchedModel<O>, index: u16) -> Result<MCSchedClassDesc<'a>, Unknown> {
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
