//! The opcodes in the output of `llvm-tblgen -gen-instr-info`.

use anyhow::{Context, Result, ensure};

use crate::tables::{COMPARED_FLAGS, Opcode};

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
    let flags = flags.map(str::to_lowercase).filter(|flag| COMPARED_FLAGS.contains(&&**flag));
    Some(Opcode {
        num_defs: numbers.next()??,
        size: numbers.next()??,
        class: numbers.next()??,
        name: row.split_whitespace().next_back()?.to_owned(),
        flags: flags.collect(),
    })
}
