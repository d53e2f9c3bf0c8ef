//! What the script of the report page reads. `cli/page/report/data.js` has the same types.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_model::{OpcodeId, Target};
use serde::Serialize;

use crate::sheet::{Coverage, Machine, Schedule, Sheet, Sheets};
use crate::syntax::{MnemonicAlias, Syntax};

#[derive(Serialize)]
pub struct Report<'s> {
    title: &'s str,
    cpus: Vec<PageCpu<'s>>,
    /// By name.
    opcodes: Vec<PageOpcode<'s>>,
    operand_words: &'s BTreeMap<&'s str, BTreeSet<String>>,
    mnemonic_aliases: &'s BTreeSet<MnemonicAlias<'s>>,
    sheets: Vec<PageSheet<'s>>,
}

#[derive(Serialize)]
struct PageCpu<'s> {
    name: &'s str,
    alias_of: Option<&'s str>,
    sheet: usize,
}

#[derive(Serialize)]
struct PageOpcode<'s> {
    name: &'s str,
    /// `None` if the opcode leaves its operands open.
    results: Option<u16>,
    syntax: &'s [String],
}

#[derive(Serialize)]
struct PageSheet<'s> {
    #[serde(flatten)]
    machine: &'s Machine,
    coverage: Coverage,
    /// The columns of the heat map.
    units: Vec<&'s str>,
    schedules: Vec<PageSchedule<'s>>,
    schedule_of: Vec<usize>,
}

#[derive(Serialize)]
struct PageSchedule<'s> {
    #[serde(flatten)]
    schedule: &'s Schedule,
    /// For each case, its resources in words.
    summaries: Vec<String>,
    /// For each case, the cycles that fall on each column of the heat map.
    loads: Vec<BTreeMap<usize, f64>>,
}

impl<'s> Report<'s> {
    pub fn new(target: &'s Target, title: &'s str, sheets: &'s Sheets, syntax: &'s Syntax) -> Self {
        let mut cpus = Vec::new();
        for (cpu, &sheet) in target.cpus.iter().zip(&sheets.of_cpu) {
            cpus.push(PageCpu { name: &cpu.name, alias_of: None, sheet });
            for name in &cpu.aliases {
                cpus.push(PageCpu { name, alias_of: Some(&cpu.name), sheet });
            }
        }
        let mut order: Vec<OpcodeId> = target.opcodes.ids().collect();
        order.sort_by_key(|&id| &target.opcodes[id].name);
        let opcodes = order.iter().map(|&id| {
            let opcode = &target.opcodes[id];
            let results = opcode.declares_operands.then_some(opcode.num_defs);
            PageOpcode { name: &opcode.name, results, syntax: &syntax.forms[id] }
        });
        Report {
            title,
            cpus,
            opcodes: opcodes.collect(),
            operand_words: &syntax.operand_words,
            mnemonic_aliases: &syntax.mnemonic_aliases,
            sheets: sheets.distinct.iter().map(|sheet| PageSheet::new(sheet, &order)).collect(),
        }
    }
}

impl<'s> PageSheet<'s> {
    fn new(sheet: &'s Sheet, order: &[OpcodeId]) -> Self {
        let schedule_of = order.iter().map(|opcode| sheet.schedule_of[opcode.index()]).collect();
        let machine = &sheet.machine;
        let units = machine.units();
        let schedules = sheet.schedules.iter().map(|schedule| PageSchedule {
            schedule,
            summaries: schedule
                .cases
                .iter()
                .map(|case| schedule.describe_resources(case))
                .collect(),
            loads: schedule.cases.iter().map(|case| machine.load(&units, schedule, case)).collect(),
        });
        let schedules = schedules.collect();
        PageSheet { machine, coverage: sheet.coverage(), units, schedules, schedule_of }
    }
}
