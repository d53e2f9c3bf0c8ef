//! A listing, for people.

use schedgen_authoring::listing::{CpuEntry, Listing, OpcodeEntry};
use schedgen_authoring::sheet::{Kind, Machine, Resource, Status};

use super::opcode_table;
use crate::explain::text::describe_line;
use crate::output::Align::{Left, Right};
use crate::output::{Table, Text, words};

/// A filtered listing leaves out what concerns the CPU as a whole.
pub fn describe(listing: &Listing, is_filtered: bool) -> Text {
    let mut text = Text::default();
    let (Some(opcodes), [cpu]) = (&listing.opcodes, &listing.cpus[..]) else {
        cpus(&mut text, &listing.cpus);
        return text;
    };
    if !is_filtered {
        machine(&mut text, cpu);
    }
    if cpu.machine.kind != Kind::None || is_filtered {
        text.gap();
        opcode_table::write(&mut text, opcodes);
    }
    text.gap();
    listing.line.iter().for_each(|line| text.line(describe_line(line)));
    coverage(&mut text, cpu, opcodes, is_filtered);
    text
}

fn cpus(text: &mut Text, cpus: &[CpuEntry]) {
    let mut table = Table::new([
        ("CPU", Left),
        ("Model", Left),
        ("Kind", Left),
        ("Width", Right),
        ("Buffer", Right),
        ("Modelled", Right),
        ("Unsupported", Right),
        ("Missing", Right),
        ("Derived from", Left),
        ("Aliases", Left),
    ]);
    for CpuEntry { name, aliases, machine, coverage } in cpus {
        table.row([
            name.to_string(),
            machine.model.clone(),
            if machine.kind == Kind::Both { "both".into() } else { machine.kind.to_string() },
            machine.parameter("IssueWidth").to_string(),
            machine.parameter("MicroOpBufferSize").to_string(),
            coverage.modelled.to_string(),
            coverage.unsupported.to_string(),
            coverage.missing.to_string(),
            machine.bases.join(", "),
            aliases.join(", "),
        ]);
    }
    table.write(text, 0);
    text.gap();
    text.line(format_args!("{} CPUs. Choose one with --cpu to see its opcodes.", cpus.len()));
}

fn machine(text: &mut Text, cpu: &CpuEntry) {
    let Machine { model, bases, kind, resources, functional_units, .. } = cpu.machine;
    let lineage: String = bases.iter().map(|base| format!(", derived from {base}")).collect();
    text.heading(match kind {
        Kind::None => format!("{}: {model} describes no opcode", cpu.name),
        kind => format!("{}: {model}{lineage} ({kind})", cpu.name),
    });
    let shown = ["IssueWidth", "MicroOpBufferSize", "LoadLatency", "MispredictPenalty"];
    text.line(shown.map(|name| format!("{name} {}", cpu.machine.parameter(name))).join(", "));
    if !functional_units.is_empty() {
        text.line(format_args!("Functional units: {}", functional_units.join(", ")));
    }
    let mut table = Table::new([
        ("Resource", Left),
        ("Units", Right),
        ("Buffer", Right),
        ("Super", Left),
        ("Group of", Left),
    ]);
    for Resource { name, units, buffer_size, members, parent } in resources {
        let buffer = if *buffer_size < 0 { String::new() } else { buffer_size.to_string() };
        let parent = parent.clone().unwrap_or_default();
        table.row([name.clone(), units.to_string(), buffer, parent, members.join(", ")]);
    }
    text.gap();
    table.write(text, 0);
}

fn coverage(text: &mut Text, cpu: &CpuEntry, opcodes: &[OpcodeEntry], is_filtered: bool) {
    if is_filtered {
        let listed = words::count(opcodes.len(), "opcode");
        return text.line(format_args!("{listed} listed. {} has {}.", cpu.name, cpu.coverage));
    }
    let pseudos =
        opcodes.iter().filter(|opcode| opcode.pseudo && opcode.schedule.status == Status::Missing);
    match pseudos.count() {
        0 => text.line(format_args!("{}.", cpu.coverage)),
        pseudos => {
            text.line(format_args!("{} ({}).", cpu.coverage, words::count(pseudos, "pseudo")))
        }
    }
}
