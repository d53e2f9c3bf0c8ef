//! Opcodes and their figures in columns.

use schedgen_authoring::listing::OpcodeEntry;
use schedgen_authoring::sheet::{Adjustment, Status};

use crate::output::Align::{Left, Right};
use crate::output::{Table, Text, words};

/// A row for each case of each opcode, as in a vendor's optimisation guide.
pub struct OpcodeTable(Table<7>);

impl OpcodeTable {
    pub fn new() -> Self {
        OpcodeTable(Table::new([
            ("Opcode", Left),
            ("Latency", Right),
            ("Micro-ops", Right),
            ("Throughput", Right),
            ("Resources", Left),
            ("When", Left),
            ("Syntax", Left),
        ]))
    }

    pub fn add(&mut self, entry: &OpcodeEntry) {
        let &OpcodeEntry { name: opcode, schedule, .. } = entry;
        let mut syntax = entry.syntax.clone();
        for case in &schedule.cases {
            let absent = || if case.status == Status::Modelled { "?" } else { "-" }.to_owned();
            let when = match &case.guard.when {
                Some(when) => when.label.clone(),
                None if schedule.cases.len() > 1 => "otherwise".into(),
                None => String::new(),
            };
            self.0.row([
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
            self.0.row([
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

    pub fn write(&self, text: &mut Text) {
        self.0.write(text, 0);
    }
}
