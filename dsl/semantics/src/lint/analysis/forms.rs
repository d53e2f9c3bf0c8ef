//! Pairs the form of an operation that takes a source from memory with its register form.

use rustc_hash::FxHashMap;

use super::memory::Access;
use crate::lint::Context;
use crate::lint::fallout::words;
use crate::sched::{OpcodeId, Operand, OperandKind};

/// How the name of a memory form becomes that of a register form, in lower case.
const RENAMINGS: [(&str, &str); 14] = [
    ("m", "r"),
    ("mem", "reg"),
    ("mem", "r"),
    ("ld", "r"),
    ("ld", "rr"),
    ("load", "reg"),
    ("_mem", ""),
    ("_load", ""),
    ("_ld", ""),
    ("_m", ""),
    ("mem", ""),
    ("load", ""),
    ("ld", ""),
    ("m", ""),
];
/// Mnemonics are slow to evaluate, and a larger target has a scheme in its names.
const MOST_OPCODES_FOR_MNEMONICS: usize = 3_000;

#[derive(Clone, Copy)]
pub(in crate::lint) struct Twins {
    pub load: OpcodeId,
    pub register: OpcodeId,
}

pub(in crate::lint) fn find_twins(cx: &Context) -> Vec<Twins> {
    let opcodes = &cx.target.opcodes;
    let with_access = |access| opcodes.ids().filter(move |&id| cx.access(id) == access);
    let by_name: FxHashMap<_, _> =
        with_access(Access::None).map(|id| (opcodes[id].name, id)).collect();
    let (mut twins, mut unpaired) = (Vec::new(), Vec::new());
    for load in with_access(Access::Load) {
        let mut renamed = renamings(opcodes[load].name).filter_map(|name| by_name.get(&*name));
        match renamed.find(|&&register| are_alike(cx, load, register)) {
            Some(&register) => twins.push(Twins { load, register }),
            None => unpaired.push(load),
        }
    }
    if unpaired.is_empty() || opcodes.len() > MOST_OPCODES_FOR_MNEMONICS {
        return twins;
    }
    let mnemonic = |id: OpcodeId| words(cx.text(opcodes[id].def, cx.field.AsmString)).next();
    let mut by_mnemonic: FxHashMap<_, Vec<_>> = FxHashMap::default();
    with_access(Access::None).for_each(|id| by_mnemonic.entry(mnemonic(id)).or_default().push(id));
    for load in unpaired.into_iter().filter(|&load| mnemonic(load).is_some()) {
        let forms = by_mnemonic.get(&mnemonic(load)).into_iter().flatten();
        let mut alike = forms.filter(|&&register| are_alike(cx, load, register));
        if let (Some(&register), None) = (alike.next(), alike.next()) {
            twins.push(Twins { load, register });
        }
    }
    twins
}

/// Replaces the last marker of a memory form, unless the name starts with it.
fn renamings(name: &str) -> impl Iterator<Item = String> {
    let lower = name.to_ascii_lowercase();
    RENAMINGS.into_iter().filter_map(move |(from, to)| {
        let at = lower.rfind(from).filter(|&at| at > 0)?;
        let (marker, after) = name[at..].split_at(from.len());
        // `ADDM` is more likely another operation than a form of `ADD`.
        if to.is_empty() && marker == "M" {
            return None;
        }
        let cases = marker.chars().chain(marker.chars().last().into_iter().cycle());
        let recase = |(new, old): (char, char)| match old.is_ascii_uppercase() {
            true => new.to_ascii_uppercase(),
            false => new,
        };
        Some(
            name[..at]
                .chars()
                .chain(to.chars().zip(cases).map(recase))
                .chain(after.chars())
                .collect(),
        )
    })
}

/// Whether `register` has the operands of `load`, but for one register in place of the address.
fn are_alike(cx: &Context, load: OpcodeId, register: OpcodeId) -> bool {
    let (one, other) = (&cx.target.opcodes[load], &cx.target.opcodes[register]);
    if !one.declares_operands || !other.declares_operands {
        return true;
    }
    let (load, register) = (&cx.operands(load).list, &cx.operands(register).list);
    let is_same = |(one, other): &(&Operand, &Operand)| one.class == other.class;
    let front = load.iter().zip(register).take_while(is_same).count();
    let back = load.iter().rev().zip(register.iter().rev()).take_while(is_same).count();
    let mut replaceable =
        register.iter().take(front + 1).skip(register.len().saturating_sub(back + 1));
    one.num_defs == other.num_defs
        && load.len() >= register.len()
        && replaceable.any(|operand| !operand.is_result && operand.kind == OperandKind::Register)
}
