//! Compares what concerns no opcode.

use std::collections::{BTreeMap, BTreeSet};

use super::Side;
use super::change::{Aspect, Change, Changes, listed};
use super::renaming::Renaming;
use crate::sheet::{Effect, Machine, Resource};
use crate::words;

pub fn compare_parameters(machines: [&Machine; 2]) -> Vec<Change> {
    let mut changes = Changes::default();
    changes.note(Aspect::Machine, "kind of model", machines.map(|side| side.kind.to_string()));
    for (name, _) in &machines[Side::Old].parameters {
        changes.note(Aspect::Machine, name, machines.map(|side| side.parameter(name).clone()));
    }
    changes.list
}

pub fn compare_resources(machines: [&Machine; 2], renaming: &Renaming) -> Vec<Change> {
    let mut described: BTreeMap<&str, [Option<String>; 2]> = BTreeMap::new();
    for side in Side::BOTH {
        for resource in &machines[side].resources {
            let name = renaming.name(side, &resource.name);
            described.entry(name).or_default()[side] = Some(describe(resource, side, renaming));
        }
    }
    let mut changes = Changes::default();
    for (name, texts) in described {
        changes.note(Aspect::Machine, &format!("resource {name}"), texts);
    }
    changes.list
}

/// Functional units, queues and register files.
pub fn compare_hardware(machines: [&Machine; 2], renaming: &Renaming) -> Vec<Change> {
    let renamed = |names: fn(&Machine) -> &[String]| {
        Side::BOTH.map(|side| {
            let names = names(machines[side]).iter().map(|name| renaming.name(side, name));
            listed(names.collect::<BTreeSet<_>>())
        })
    };
    let (mut changes, aspect) = (Changes::default(), Aspect::Machine);
    changes.note(aspect, "functional units", renamed(|machine| &machine.functional_units));
    changes.note(aspect, "load queue", renamed(|machine| machine.load_queue.as_slice()));
    changes.note(aspect, "store queue", renamed(|machine| machine.store_queue.as_slice()));
    changes.note(aspect, "register files", machines.map(register_files));
    changes.list
}

/// The records of `schedgen/hardware.td`. A long set is shown by what the other side lacks.
pub fn compare_effects(machines: [&Machine; 2]) -> Vec<Change> {
    let mut by_class: BTreeMap<&str, [Vec<&Effect>; 2]> = BTreeMap::new();
    for side in Side::BOTH {
        for effect in &machines[side].effects {
            by_class.entry(&effect.class).or_default()[side].push(effect);
        }
    }
    let mut changes = Changes::default();
    for (class, [old, new]) in by_class {
        for index in 0..old.len().max(new.len()) {
            let (old, new) = (old.get(index).copied(), new.get(index).copied());
            let sides = [(old, new), (new, old)];
            let texts = sides.map(|(own, other)| own.map(|own| describe_effect(own, other)));
            changes.note(Aspect::Machine, class, texts);
        }
    }
    changes.list
}

fn describe_effect(effect: &Effect, other: Option<&Effect>) -> String {
    let sets = effect.opcodes.iter().enumerate().map(|(index, set)| {
        let shared = BTreeSet::from_iter(other.into_iter().flat_map(|other| &other.opcodes[index]));
        let own = words::some_of(set.iter().filter(|name| !shared.contains(name)), 4);
        let size = words::count(set.len(), "opcode");
        if own.is_empty() { size } else { format!("{size} with {own}") }
    });
    format!("<{}>", words::join(sets.chain(effect.figures.iter().map(i16::to_string)), "; "))
}

fn describe(resource: &Resource, side: Side, renaming: &Renaming) -> String {
    let mut text = words::count(resource.units, "unit");
    let mut members: Vec<_> =
        resource.members.iter().map(|member| renaming.name(side, member)).collect();
    members.sort_unstable();
    if let Some(members) = listed(members) {
        text += &format!(" ({members})");
    }
    if resource.buffer_size >= 0 {
        text += &format!(", buffer {}", resource.buffer_size);
    }
    if let Some(parent) = &resource.parent {
        text += &format!(", part of {}", renaming.name(side, parent));
    }
    text
}

/// Without their names, which mean nothing.
fn register_files(machine: &Machine) -> Option<String> {
    let files = machine.register_files.iter().map(|file| {
        let costs = file.costs.iter().map(|entry| {
            let cost =
                if entry.cost == 1 { String::new() } else { format!(" at cost {}", entry.cost) };
            let elimination = if entry.move_elimination { " with move elimination" } else { "" };
            format!("{}{cost}{elimination}", entry.class)
        });
        let mut facts: Vec<_> = costs.collect();
        let moves = file.max_moves_eliminated_per_cycle;
        facts.extend((moves > 0).then(|| format!("{} a cycle", words::count(moves, "move"))));
        facts.extend(file.zero_move_elimination_only.then(|| "zero moves only".into()));
        format!("{} ({})", file.registers, facts.join(", "))
    });
    let mut files: Vec<_> = files.collect();
    files.sort();
    listed(files)
}
