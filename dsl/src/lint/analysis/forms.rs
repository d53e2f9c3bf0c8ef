//! Pairs the form of an operation that takes a source from memory with its register form.

use rustc_hash::FxHashMap;

use super::memory::Access;
use crate::eval::DefId;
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
/// Forms of one operation have similar names, and so stand close together among the opcodes.
const NEIGHBOURHOOD: usize = 24;

#[derive(Clone, Copy)]
pub(in crate::lint) struct Twins {
    pub load: OpcodeId,
    pub register: OpcodeId,
}

pub(in crate::lint) fn find_twins(cx: &Context) -> Vec<Twins> {
    let (opcodes, access) = (&cx.target.opcodes, &cx.memory().access);
    let plain: Vec<_> = opcodes.ids().filter(|&id| access[id] == Access::None).collect();
    let by_name: FxHashMap<_, _> = plain.iter().map(|&id| (opcodes[id].name, id)).collect();
    let mut mnemonics = vec![None; opcodes.len()];
    let mut mnemonic = |id: OpcodeId| {
        let first_word = || words(cx.text(opcodes[id].def, cx.field.AsmString)).next();
        *mnemonics[id.index()].get_or_insert_with(first_word)
    };
    let mut twins = Vec::new();
    for (load, opcode) in opcodes.enumerate() {
        if access[load] != Access::Load {
            continue;
        }
        let is_alike = |&other: &OpcodeId| {
            opcodes[other].num_defs == opcode.num_defs && has_alike_operands(cx, load, other)
        };
        let mut renamed = renamings(opcode.name).filter_map(|name| by_name.get(&*name).copied());
        let register = renamed.find(is_alike).or_else(|| {
            let wanted = mnemonic(load)?;
            let middle = plain.partition_point(|&id| id < load);
            let near = plain.iter().skip(middle.saturating_sub(NEIGHBOURHOOD)).copied();
            let near = near.take(2 * NEIGHBOURHOOD).filter(|&id| mnemonic(id) == Some(wanted));
            let alike = near.filter(is_alike).collect::<Vec<_>>();
            (alike.len() == 1).then(|| alike[0])
        });
        twins.extend(register.map(|register| Twins { load, register }));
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
fn has_alike_operands(cx: &Context, load: OpcodeId, register: OpcodeId) -> bool {
    let (load, register) = (cx.operands(load), cx.operands(register));
    if load.list.is_empty() || register.list.is_empty() {
        return load.is_variadic || register.is_variadic;
    }
    let classes =
        |list: &[Operand]| -> Vec<DefId> { list.iter().map(|operand| operand.class).collect() };
    let (with_address, with_register) = (classes(&load.list), classes(&register.list));
    register.list.iter().enumerate().any(|(at, replaced)| {
        !replaced.is_result
            && replaced.kind == OperandKind::Register
            && with_address.len() >= with_register.len()
            && with_address.starts_with(&with_register[..at])
            && with_address.ends_with(&with_register[at + 1..])
    })
}
