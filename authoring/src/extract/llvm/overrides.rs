//! The `InstRW`s and `ItinRW`s of a flat model, of which no two name the same opcode.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex::Regex;
use schedgen_model::{InstRw, OpcodeId, RwId};

use super::read_writes::ReadWrites;
use crate::extract::subject::Subject;
use crate::tablegen::{instrs, list};
use crate::words;

pub(super) fn statements(subject: &Subject, read_writes: &mut ReadWrites) -> Vec<String> {
    let (naming, structure) = (subject.naming, &subject.model.structure);
    let target = naming.target;
    let mut by_inst_rw: BTreeMap<usize, Vec<OpcodeId>> = BTreeMap::new();
    let mut by_itin_rw: BTreeMap<usize, BTreeSet<_>> = BTreeMap::new();
    let mut by_default: BTreeMap<RwId, Vec<OpcodeId>> = BTreeMap::new();
    for &opcode in &naming.opcodes {
        let id = target.opcodes[opcode].class;
        let (class, Some(binding)) = (&target.classes[id], structure.bindings.get(id.index()))
        else {
            continue;
        };
        read_writes.list(class.list);
        if let Some(index) = binding.itin_rw {
            by_itin_rw.entry(index as usize).or_default().extend(class.itinerary);
        }
        let lists = [
            Some(
                binding.inst_rw.map_or(class.list, |index| structure.inst_rws[index as usize].list),
            ),
            binding.itin_rw.map(|index| structure.itin_rws[index as usize].list),
        ];
        let lists_a_write =
            lists.into_iter().flatten().any(|list| !target.rw_lists[list].writes.is_empty());
        // A write that no list has comes from the `DefaultLatency`.
        let first_write =
            || structure.schedules[binding.schedule].paths.first()?.writes.first()?.first();
        match (first_write().filter(|_| !lists_a_write), binding.inst_rw) {
            (Some(&default), _) => by_default.entry(default).or_default().push(opcode),
            (None, Some(index)) => by_inst_rw.entry(index as usize).or_default().push(opcode),
            (None, None) => {}
        }
    }

    let mut statements = Vec::new();
    for (index, classes) in by_itin_rw {
        let classes = list(classes.into_iter().map(|class| naming.name(class)));
        statements.push(format!(
            "def : ItinRW<{}, {classes}>;",
            read_writes.list(structure.itin_rws[index].list)
        ));
    }
    // The base's come first, in the order of its file.
    let mut inst_rws: Vec<_> =
        by_inst_rw.iter().map(|(&index, opcodes)| (&structure.inst_rws[index], opcodes)).collect();
    inst_rws.sort_by_key(|(inst_rw, _)| inst_rw.def);
    for (inst_rw, opcodes) in inst_rws {
        let set =
            as_written(subject, inst_rw, opcodes).unwrap_or_else(|| instrs(naming.kept(opcodes)));
        statements.push(format!("def : InstRW<{}, {set}>;", read_writes.list(inst_rw.list)));
    }
    for (write, opcodes) in by_default {
        statements.push(format!(
            "def : InstRW<[{}], {}>;",
            read_writes.name(write),
            instrs(naming.kept(&opcodes))
        ));
    }
    statements
}

/// The author's patterns, if they are written out and still match exactly `opcodes`.
fn as_written(subject: &Subject, inst_rw: &InstRw, opcodes: &[OpcodeId]) -> Option<String> {
    static PATTERNS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"\(\s*instregex((?:\s*"(?:[^"\\\n]|\\.)*"\s*,?)+)\)\s*>"#)
            .expect("the pattern is valid")
    });
    let target = subject.naming.target;
    // LLVM refuses an opcode that is matched twice, unless the model says otherwise.
    if inst_rw.opcodes.len() != opcodes.len() {
        return None;
    }
    let statement = target.sources.text(target.definitions.span(inst_rw.def));
    let found =
        PATTERNS.captures(statement).filter(|_| statement.matches("InstRW<").count() == 1)?;
    let patterns = found[1].lines().map(str::trim).filter(|line| !line.is_empty());
    Some(format!("(instregex {})", words::join(patterns, " ")))
}
