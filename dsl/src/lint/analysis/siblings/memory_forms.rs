//! Pairs the form of an operation that takes a source from memory with its register form.

use schedgen_base::order::Order;
use schedgen_model::{OpcodeId, Operand, OperandKind};

use super::nearest_by_name;
use super::syntax::width_in_name;
use crate::lint::Context;
use crate::lint::analysis::memory::Access;

#[derive(Clone, Copy)]
pub(in crate::lint) struct MemoryForm {
    pub load: OpcodeId,
    pub register: OpcodeId,
}

/// In the order of the loads.
pub(in crate::lint) fn find_memory_forms(cx: &Context) -> Vec<MemoryForm> {
    if !cx.target.opcodes.ids().any(|opcode| cx.access(opcode) == Access::Load) {
        return Vec::new();
    }
    let (siblings, mut pairs) = (cx.siblings(), Vec::new());
    for family in siblings.families.iter().filter(|family| family.members.len() > 1) {
        let with_access = |access| {
            family.members.iter().copied().filter(move |&opcode| cx.access(opcode) == access)
        };
        let register_forms: Vec<_> = with_access(Access::None).collect();
        for load in with_access(Access::Load) {
            if !cx.spend(cx.target.opcodes[load].def, register_forms.len()) {
                return Vec::new();
            }
            let alike =
                register_forms.iter().copied().filter(|&register| are_alike(cx, load, register));
            pairs.extend(
                nearest_by_name(cx, load, alike).map(|register| MemoryForm { load, register }),
            );
        }
    }
    // A mapping also relates forms whose mnemonics differ.
    for &[register, load] in &siblings.mapped {
        let accesses = [register, load].map(|opcode| cx.access(opcode));
        if accesses == [Access::None, Access::Load] && are_alike(cx, load, register) {
            pairs.push(MemoryForm { load, register });
        }
    }
    pairs.order_by_key(|pair| pair.load);
    pairs.dedup_by_key(|pair| pair.load);
    pairs
}

/// Whether `register` has the width and the operands of `load`, but for one register in place of
/// the address.
fn are_alike(cx: &Context, load: OpcodeId, register: OpcodeId) -> bool {
    let (one, other) = (&cx.target.opcodes[load], &cx.target.opcodes[register]);
    if let (Some(width), Some(other_width)) = (width_in_name(&one.name), width_in_name(&other.name))
        && width != other_width
    {
        return false;
    }
    if !one.declares_operands || !other.declares_operands {
        return true;
    }
    if one.num_defs != other.num_defs {
        return false;
    }
    let (load, register) = (&cx.operands(load).list, &cx.operands(register).list);
    let is_same = |(one, other): &(&Operand, &Operand)| one.class == other.class;
    let front = load.iter().zip(register).take_while(is_same).count();
    let back = load.iter().rev().zip(register.iter().rev()).take_while(is_same).count();
    let mut replaceable =
        register.iter().take(front + 1).skip(register.len().saturating_sub(back + 1));
    load.len() >= register.len()
        && replaceable.any(|operand| !operand.is_result && operand.kind == OperandKind::Register)
}
