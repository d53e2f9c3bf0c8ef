//! Opcodes and their figures in columns.

use schedgen_authoring::listing::OpcodeEntry;
use schedgen_authoring::sheet::{Adjustment, Status};

use crate::output::Align::{Left, Right};
use crate::output::{Table, Text, words};

/// A row for each case of each opcode, as in a vendor's optimisation guide.
pub fn write(text: &mut Text, opcodes: &[OpcodeEntry]) {
    let mut table = Table::new([
        ("Opcode", Left),
        ("Latency", Right),
        ("Micro-ops", Right),
        ("Throughput", Right),
        ("Resources", Left),
        ("When", Left),
        ("Syntax", Left),
    ]);
    opcodes.iter().for_each(|opcode| add_rows(&mut table, opcode));
    table.write(text, 0);
}

fn add_rows(table: &mut Table<7>, entry: &OpcodeEntry) {
    let &OpcodeEntry { name: opcode, schedule, .. } = entry;
    let mut syntax = entry.syntax.clone();
    for case in &schedule.cases {
        let absent = || if case.status == Status::Modelled { "?" } else { "-" }.to_owned();
        let when = match &case.guard.when {
            Some(when) => when.label.clone(),
            None if schedule.cases.len() > 1 => "otherwise".into(),
            None => String::new(),
        };
        table.row([
            opcode.into(),
            case.latency.map_or_else(absent, |cycles| cycles.to_string()),
            case.micro_ops.map_or_else(absent, |count| count.to_string()),
            case.throughput.map_or_else(absent, words::decimal),
            match case.status {
                Status::Modelled => schedule.describe_resources(case),
                status => format!("({status})"),
            },
            when,
            syntax.take().unwrap_or_default(),
        ]);
    }
    for Adjustment { guard, cycles, operand } in &schedule.adjustments {
        let what =
            operand.map_or("(adjustment)".into(), |index| format!("(adjustment of op{index})"));
        let when = guard.when.as_ref().map_or("always", |when| &when.label).into();
        table.row([
            opcode.into(),
            format!("{cycles:+}"),
            String::new(),
            String::new(),
            what,
            when,
            String::new(),
        ]);
    }
}
