//! The opcodes in the output of `llvm-tblgen -gen-instr-info`.

use anyhow::{Context, Result, ensure};

use crate::tables::Opcode;

/// LLVM's name for each flag that a dump has, and the dump's.
const FLAGS: [(&str, &str); 9] = [
    ("Barrier", "barrier"),
    ("Branch", "branch"),
    ("Call", "call"),
    ("MayLoad", "load"),
    ("MayStore", "store"),
    ("Pseudo", "pseudo"),
    ("Return", "return"),
    ("Terminator", "terminator"),
    ("UnmodeledSideEffects", "side_effects"),
];

pub(super) fn opcodes(text: &str) -> Result<Vec<Opcode>> {
    let (_, table) = text.split_once("Descs = {").context("there is no table of descriptors")?;
    let rows = table.lines().skip(2).take_while(|line| line.trim_start().starts_with('{'));
    let mut opcodes = rows
        .map(|row| opcode(row).with_context(|| format!("cannot read the descriptor `{row}`")))
        .collect::<Result<Vec<_>>>()?;
    ensure!(!opcodes.is_empty(), "the table of descriptors is empty");
    // LLVM stores the descriptors backwards.
    opcodes.reverse();
    Ok(opcodes)
}

/// A row holds the number, operand count, def count, size and class; a comment ends in the name.
fn opcode(row: &str) -> Option<Opcode> {
    let mut numbers = row.split(',').skip(2).map(|cell| cell.trim().parse::<usize>().ok());
    let flags = row.split("MCID::").skip(1).filter_map(|rest| rest.split(')').next());
    let flags = flags.filter_map(|flag| FLAGS.iter().find(|(llvm, _)| *llvm == flag));
    Some(Opcode {
        num_defs: numbers.next()??,
        size: numbers.next()??,
        class: numbers.next()??,
        name: row.split_whitespace().next_back()?.to_owned(),
        flags: flags.map(|&(_, ours)| ours.to_owned()).collect(),
        unknown_flags: Default::default(),
    })
}
