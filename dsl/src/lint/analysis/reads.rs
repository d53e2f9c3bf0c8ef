//! What reads are worth in a model, including those that an override has replaced.

use schedgen_model::{Model, OpcodeId, OperandKind, Price, RwId, RwListId, Shape};

use super::usage::Usage;
use crate::lint::Context;

/// Of aliases and variants.
const DEEPEST_NESTING: usize = 16;

#[derive(Clone, Copy)]
pub(in crate::lint) struct Advance {
    /// Never 0.
    pub cycles: i64,
    /// It applies whatever wrote the source.
    pub is_unconditional: bool,
}

/// The advance of a read, or that of the first case of a variant that has one.
pub(in crate::lint) fn advance_of<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
    read: RwId,
) -> Option<Advance> {
    nested_advance(cx, model, read, 0)
}

fn nested_advance<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
    read: RwId,
    depth: usize,
) -> Option<Advance> {
    if depth == DEEPEST_NESTING || !cx.spend(model.def, 2) {
        return None;
    }
    if let Price::Read(advances) = model.structure.price(read) {
        let &(write, cycles) = advances.iter().find(|&&(_, cycles)| cycles != 0)?;
        return Some(Advance { cycles: cycles.into(), is_unconditional: write.is_none() });
    }
    let node = &cx.target.read_writes[read];
    match (cx.alias(model, read), &node.shape) {
        (Some(alias), _) => nested_advance(cx, model, alias.target, depth + 1),
        (None, Shape::Variant { cases, .. }) => {
            let mut selected = cases.iter().flat_map(|case| &case.selected);
            selected.find_map(|&part| nested_advance(cx, model, part, depth + 1))
        }
        (None, Shape::Costed) => {
            let cycles = cx.int(node.def, cx.field.Cycles).filter(|&cycles| cycles != 0)?;
            let is_unconditional = cx.links(node.def, cx.field.ValidWrites).next().is_none();
            Some(Advance { cycles, is_unconditional })
        }
        (None, _) => None,
    }
}

/// The list that a class would have without its `InstRW`: that of a base model's `InstRW`, its own,
/// or that of an `ItinRW`.
pub(in crate::lint) fn replaced_list(cx: &Context, model: &Model, usage: Usage) -> RwListId {
    let structure = &model.structure;
    if let Some(inst_rw) = usage.inst_rw.filter(|_| !model.bases.is_empty()) {
        let inherited = structure.inst_rws.iter().filter(|other| other.model != inst_rw.model);
        let mut inherited =
            inherited.take_while(|other| cx.spend(other.def, 1 + other.opcodes.len() / 16));
        if let Some(other) = inherited.find(|other| other.opcodes.contains(&usage.opcodes[0])) {
            return other.list;
        }
    }
    match structure.bindings[usage.class].itin_rw {
        Some(index) if usage.own_writes(cx).is_empty() => structure.itin_rws[index as usize].list,
        _ => cx.target.classes[usage.class].list,
    }
}

/// How many sources take a read. `None` if the opcode leaves its operands open.
pub(in crate::lint) fn readable_sources(cx: &Context, opcode: OpcodeId) -> Option<usize> {
    let operands = cx.operands(opcode);
    let sources = operands.list.iter().filter(|operand| !operand.is_result);
    let registers = sources.filter(|operand| operand.kind == OperandKind::Register).count();
    (!operands.is_variadic).then_some(registers)
}

/// Whether the read at `position` goes with a register, other than one of an address.
pub(in crate::lint) fn reads_data(cx: &Context, opcode: OpcodeId, position: usize) -> bool {
    let operands = cx.operands(opcode);
    let slots = operands.list.iter().zip(&cx.form(opcode).slots);
    let mut sources =
        slots.filter(|(operand, _)| !operand.is_result && operand.kind == OperandKind::Register);
    sources.nth(position).map_or(operands.is_variadic, |(_, slot)| slot.register.is_some())
}
