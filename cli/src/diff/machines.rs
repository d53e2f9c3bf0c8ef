//! Compares what concerns no opcode.

use std::collections::BTreeSet;

use super::change::{Aspect, Change, Changes, listed};
use super::renaming::Renaming;
use crate::output::words;
use crate::sheet::{Machine, Resource};

pub fn compare(machines: [&Machine; 2], renaming: &Renaming) -> Vec<Change> {
    let mut changes = Changes::default();
    let aspect = Aspect::Machine;
    changes.note(aspect, "kind of model", machines.map(|machine| machine.kind.to_string()));
    for (name, _) in &machines[0].parameters {
        changes.note(aspect, name, machines.map(|machine| machine.parameter(name).clone()));
    }
    let names =
        |side: usize| machines[side].resources.iter().map(move |it| renaming.name(side, &it.name));
    for name in names(0).chain(names(1)).collect::<BTreeSet<_>>() {
        let described = [0, 1].map(|side| {
            let index = names(side).position(|other| other == name)?;
            Some(describe(&machines[side].resources[index], side, renaming))
        });
        changes.note(aspect, &format!("resource {name}"), described);
    }
    let renamed = |side: usize, names: &[String]| {
        listed(names.iter().map(|name| renaming.name(side, name)).collect::<BTreeSet<_>>())
    };
    let both =
        |names: fn(&Machine) -> &[String]| [0, 1].map(|side| renamed(side, names(machines[side])));
    changes.note(aspect, "functional units", both(|machine| &machine.functional_units));
    changes.note(aspect, "load queue", both(|machine| machine.load_queue.as_slice()));
    changes.note(aspect, "store queue", both(|machine| machine.store_queue.as_slice()));
    changes.note(aspect, "register files", machines.map(register_files));
    changes.list
}

fn describe(resource: &Resource, side: usize, renaming: &Renaming) -> String {
    let mut text = words::count(resource.units, "unit");
    let members: BTreeSet<_> = resource.members.iter().map(|it| renaming.name(side, it)).collect();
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
        let costs = file.costs.iter().map(|it| {
            let cost = if it.cost == 1 { String::new() } else { format!(" at cost {}", it.cost) };
            let elimination = if it.move_elimination { " with move elimination" } else { "" };
            format!("{}{cost}{elimination}", it.class)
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
