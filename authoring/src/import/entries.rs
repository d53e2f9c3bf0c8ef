//! Reads the figures of each row, and finds the opcodes that they are for.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_model::{OpcodeId, ResourceId, Target};

use super::Remark;
use super::figures::{Direction, Latency, Throughput};
use super::matching::{Matcher, names_in};
use super::table::Row;
use crate::work::text_steps;
use crate::{Error, Work, words};

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// A row that has been understood.
pub(super) struct Entry {
    pub line: u64,
    pub instructions: String,
    pub opcodes: Vec<OpcodeId>,
    pub latency: Option<Latency>,
    pub throughput: Option<Throughput>,
    pub pipelines: Vec<ResourceId>,
}

/// No two entries have the same opcode. The remarks say what was left out, by line.
pub(super) fn read(
    matcher: &Matcher,
    rows: &[&Row],
    direction: Direction,
    needs_pipelines: bool,
    work: &Work,
) -> Result<(Vec<Entry>, Vec<Remark>), Error> {
    let target = matcher.target;
    let spend = |steps| work.spend(steps, target, target.cpus[0].def);
    let steps_per_name = 64 + target.opcodes.len() / 32;
    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    for row in rows {
        let names = names_in(&row.instructions);
        spend((1 + names.len()) * steps_per_name)?;
        let mut complain = |message| problems.push(Remark { line: row.line, message });
        let mut entry = match read_row(matcher, row, direction, needs_pipelines) {
            Ok(entry) => entry,
            Err(message) => {
                complain(message);
                continue;
            }
        };
        for name in names {
            match matcher.opcodes(&name, &row.operands, &entry.pipelines) {
                Ok(opcodes) => entry.opcodes.extend(opcodes),
                Err(reason) => complain(format!("`{name}` {reason}")),
            }
        }
        spend(entry.opcodes.iter().map(|&id| 4 + text_steps(&target.opcodes[id].name)).sum())?;
        entries.push(entry);
    }
    remove_overlaps(target, &mut entries, &mut problems);
    problems.sort_by_key(|problem| problem.line);
    Ok((entries, problems))
}

/// With no opcodes yet.
fn read_row(
    matcher: &Matcher,
    row: &Row,
    direction: Direction,
    needs_pipelines: bool,
) -> Result<Entry, String> {
    let instructions = row.instructions.replace('\n', ", ");
    if row.has_extra_cells {
        return Err(format!(
            "the row of `{instructions}` has more cells than the header; put quotes around a list"
        ));
    }
    if instructions.is_empty() {
        return Err("the row names no instruction".into());
    }
    if row.latency.is_empty() && row.throughput.is_empty() {
        return Err(format!("`{instructions}` has neither a latency nor a throughput"));
    }
    let unreadable = |what: &str, cell: &str| {
        let is_date = MONTHS.iter().any(|month| cell.contains(month))
            || cell.matches(['/', '-', '.']).count() == 2;
        let cause = if is_date { "; a spreadsheet may have turned it into a date" } else { "" };
        format!("cannot read the {what} `{cell}` of `{instructions}`{cause}")
    };
    let latency = match &*row.latency {
        "" => None,
        cell => Some(Latency::parse(cell).ok_or_else(|| unreadable("latency", cell))?),
    };
    let throughput = match &*row.throughput {
        "" => None,
        cell => {
            Some(Throughput::parse(cell, direction).ok_or_else(|| unreadable("throughput", cell))?)
        }
    };
    let pipelines = match matcher.pipelines(&row.pipelines) {
        Ok(pipelines) => pipelines,
        Err(name) if needs_pipelines => {
            return Err(format!(
                "the pipeline `{name}` of `{instructions}` matches no resource; name one with `--pipeline {name}=RESOURCE`"
            ));
        }
        Err(_) => Vec::new(),
    };
    Ok(Entry { line: row.line, instructions, opcodes: Vec::new(), latency, throughput, pipelines })
}

/// An opcode that two rows give different figures gets neither's. Of equal rows, the first has it.
fn remove_overlaps(target: &Target, entries: &mut Vec<Entry>, problems: &mut Vec<Remark>) {
    let mut owners: BTreeMap<OpcodeId, usize> = BTreeMap::new();
    let mut disputed: BTreeMap<[usize; 2], BTreeSet<OpcodeId>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        for &opcode in &entry.opcodes {
            let owner = *owners.entry(opcode).or_insert(index);
            let first = &entries[owner];
            if (first.latency, first.throughput, &first.pipelines)
                != (entry.latency, entry.throughput, &entry.pipelines)
            {
                disputed.entry([owner, index]).or_default().insert(opcode);
            }
        }
    }
    for ([first, second], opcodes) in disputed {
        let names = words::some_of(opcodes.iter().map(|&opcode| &target.opcodes[opcode].name), 3);
        let (first, second) = (&entries[first], &entries[second]);
        let message = format!(
            "`{}` is ambiguous: line {} has other figures for {names}, so neither line is taken for those",
            second.instructions, first.line
        );
        problems.push(Remark { line: second.line, message });
        opcodes.iter().for_each(|opcode| _ = owners.remove(opcode));
    }
    entries.iter_mut().for_each(|entry| entry.opcodes.clear());
    owners.into_iter().for_each(|(opcode, owner)| entries[owner].opcodes.push(opcode));
    entries.retain(|entry| !entry.opcodes.is_empty());
}
