//! The CPUs of a target, and what chosen opcodes cost on one of them.

use schedgen_model::{Flag, OpcodeId, Target};
use serde::Serialize;

use crate::assembly::{Line, syntax};
use crate::sheet::{Coverage, Machine, Schedule, Sheet, Sheets};
use crate::work::text_steps;
use crate::{Error, Work};

#[derive(Serialize)]
pub struct Listing<'s> {
    pub cpus: Vec<CpuEntry<'s>>,
    /// Those of the only CPU, by name.
    pub opcodes: Option<Vec<OpcodeEntry<'s>>>,
    /// The line of assembly that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
}

#[derive(Serialize)]
pub struct CpuEntry<'s> {
    pub name: &'s str,
    pub aliases: &'s [String],
    #[serde(flatten)]
    pub machine: &'s Machine,
    pub coverage: Coverage,
}

#[derive(Serialize)]
pub struct OpcodeEntry<'s> {
    pub name: &'s str,
    pub pseudo: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub syntax: Option<String>,
    #[serde(flatten)]
    pub schedule: &'s Schedule,
}

pub fn list_cpus<'s>(
    target: &'s Target,
    sheets: &'s Sheets,
    work: &Work,
) -> Result<Vec<CpuEntry<'s>>, Error> {
    let totals: Vec<_> =
        sheets.distinct.iter().map(|sheet| (sheet.coverage(), sheet.machine.steps())).collect();
    let mut entries = Vec::new();
    for (cpu, &sheet) in target.cpus.iter().zip(&sheets.of_cpu) {
        let (coverage, steps) = totals[sheet];
        work.spend(steps, target, cpu.def)?;
        let machine = &sheets.distinct[sheet].machine;
        entries.push(CpuEntry { name: &cpu.name, aliases: &cpu.aliases, machine, coverage });
    }
    Ok(entries)
}

/// By name. It fails if printing them would be past the limit.
pub fn list_opcodes<'s>(
    target: &'s Target,
    sheet: &'s Sheet,
    opcodes: &[OpcodeId],
    work: &Work,
) -> Result<Vec<OpcodeEntry<'s>>, Error> {
    let steps: Vec<_> = sheet.schedules.iter().map(Schedule::steps).collect();
    let mut entries = Vec::new();
    for &id in opcodes {
        let (opcode, schedule) = (&target.opcodes[id], sheet.schedule(id));
        let syntax = syntax(target, id);
        let rows = schedule.cases.len() + schedule.adjustments.len();
        let names = rows * (text_steps(&opcode.name) + syntax.as_deref().map_or(0, text_steps));
        work.spend(names + steps[sheet.schedule_of[id.index()]], target, opcode.def)?;
        let pseudo = opcode.is_generic || opcode.flags.get(Flag::Pseudo) == Some(true);
        entries.push(OpcodeEntry { name: &opcode.name, pseudo, syntax, schedule });
    }
    entries.sort_by_key(|entry| entry.name);
    Ok(entries)
}
