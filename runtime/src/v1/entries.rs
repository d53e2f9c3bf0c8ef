//! The functions that build table entries.

use super::{
    Adjustment, Arm, FLAG_BITS, Idiom, IdiomKind, Itinerary, NONE, NameList, OperandCycle,
    OperandShape, PackedClass, Row, Run, UNSTATED, UNSTATED_SHAPE, VARIANT_MARK,
};
use crate::instruction::RegisterKind;
use crate::{
    Hook, InstrFlags, InstrStage, MCInstrDesc, MCProcResourceDesc, MCReadAdvanceEntry,
    MCRegisterCostEntry, MCRegisterFileDesc, MCWriteLatencyEntry, MCWriteProcResEntry, ModelNames,
    Register, ResourceId, RetireUnit, SchedNames, WriteId,
};

pub const fn desc(flags: u16, unknown: u16, num_defs: u16, size: u16) -> MCInstrDesc {
    let num_defs = if num_defs == NONE { None } else { Some(num_defs) };
    MCInstrDesc {
        flags: InstrFlags(flags),
        unknown: InstrFlags(unknown),
        num_defs,
        size,
        traits: UNSTATED,
        operands: UNSTATED_SHAPE,
    }
}

/// A `desc` with what the first generator left out.
pub const fn full_desc(desc: MCInstrDesc, traits: u8, operands: OperandShape) -> MCInstrDesc {
    MCInstrDesc { traits, operands, ..desc }
}

/// The last two arguments of `full_desc`.
pub const fn desc_details(desc: MCInstrDesc) -> (u8, OperandShape) {
    (desc.traits, desc.operands)
}

pub const fn shape(declared: u16, implicit_defs: u16, registers: u32) -> OperandShape {
    OperandShape { declared, implicit_defs, registers }
}

pub const fn flag_bits(flags: InstrFlags) -> u16 {
    flags.0
}

pub const fn row(latency: u16, throughput: u16, class: u16, itinerary: u16) -> Row {
    Row { latency, throughput, class, itinerary }
}

pub const fn timing(micro_ops: u16, flags: u8, uses: Run, writes: u16, reads: u16) -> PackedClass {
    PackedClass(micro_ops << FLAG_BITS | flags as u16, uses, writes, reads)
}

pub const fn variant(arms: Run) -> PackedClass {
    PackedClass(VARIANT_MARK, arms, 0, 0)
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

pub const fn idiom(kind: IdiomKind, condition: u32, uses: u64) -> Idiom {
    Idiom { kind, condition, uses }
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
    use NameList::Separate;
    names_from_lists(
        model,
        Separate(resources),
        Separate(functional_units),
        Separate(register_files),
        Separate(register_classes),
    )
}

pub const fn names_from_lists<'a>(
    model: &'a str,
    resources: NameList<'a>,
    functional_units: NameList<'a>,
    register_files: NameList<'a>,
    register_classes: NameList<'a>,
) -> SchedNames<'a> {
    SchedNames { model, resources, functional_units, register_files, register_classes }
}

/// A count for which 0 means that there is no limit, or that the model states none.
const fn stated(count: u16) -> Option<u16> {
    if count == 0 { None } else { Some(count) }
}
