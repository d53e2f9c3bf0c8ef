//! `schedgen show`: the CPUs of a file, or what each opcode costs on one of them.

mod spreadsheet;
mod text;

use regex::Regex;
use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::{Flag, Target};
use serde::Serialize;

use crate::exit::Failure;
use crate::opcodes::{opcode_pattern, require_match};
use crate::output::json;
use crate::selection::{OneCpu, only_cpu, with_tables};
use crate::sheet::{self, Coverage, Machine, Schedule, Status};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: OneCpu,
    /// List only the opcodes in whose name this regular expression is found, in any case
    #[arg(value_parser = opcode_pattern)]
    pattern: Option<Regex>,
    /// List only the opcodes with this status
    #[arg(long, value_enum, value_delimiter = ',')]
    status: Vec<Status>,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// For people
    #[default]
    Text,
    /// For scripts
    Json,
    /// For spreadsheets
    Csv,
}

#[derive(Serialize)]
struct Listing<'s> {
    cpus: Vec<CpuEntry<'s>>,
    /// Those of the only CPU, by name.
    opcodes: Option<Vec<OpcodeEntry<'s>>>,
}

#[derive(Serialize)]
struct CpuEntry<'s> {
    name: &'s str,
    aliases: &'s [&'s str],
    #[serde(flatten)]
    machine: &'s Machine,
    coverage: Coverage,
}

#[derive(Serialize)]
struct OpcodeEntry<'s> {
    name: &'s str,
    pseudo: bool,
    #[serde(flatten)]
    schedule: &'s Schedule,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let OneCpu { source, cpu } = &arguments.subject;
    with_tables(&source.input()?, cpu.as_slice(), |target, tables| show(arguments, target, tables))
}

fn show(arguments: &Arguments, target: &Target, tables: &InMemory) -> Result<(), Failure> {
    let is_filtered = arguments.pattern.is_some() || !arguments.status.is_empty();
    let lists_opcodes = is_filtered || target.cpus.len() <= 1;
    if lists_opcodes {
        only_cpu(target)?;
    }
    if let Some(pattern) = &arguments.pattern {
        require_match(pattern, target.opcodes.iter().map(|opcode| opcode.name))?;
    }
    let (sheets, sheet_of) = sheet::of_each_cpu(target, tables);
    let cpus = target.cpus.iter().zip(sheet_of).map(|(cpu, sheet)| CpuEntry {
        name: cpu.name,
        aliases: &cpu.aliases,
        machine: &sheets[sheet].machine,
        coverage: sheets[sheet].coverage(),
    });
    let opcodes = lists_opcodes.then(|| {
        let all = target.opcodes.enumerate().map(|(id, opcode)| OpcodeEntry {
            name: opcode.name,
            pseudo: opcode.is_generic || opcode.flags.get(Flag::Pseudo) == Some(true),
            schedule: sheets[0].schedule(id.index()),
        });
        let mut wanted: Vec<_> = all.filter(|entry| arguments.wants(entry)).collect();
        wanted.sort_by_key(|entry| entry.name);
        wanted
    });
    let listing = Listing { cpus: cpus.collect(), opcodes };
    match arguments.format {
        Format::Text => text::describe(&listing, is_filtered).print(),
        Format::Json => json::print_document(&listing),
        Format::Csv => spreadsheet::print(&listing),
    }
}

impl Arguments {
    fn wants(&self, opcode: &OpcodeEntry) -> bool {
        self.pattern.as_ref().is_none_or(|pattern| pattern.is_match(opcode.name))
            && (self.status.is_empty() || self.status.contains(&opcode.schedule.status))
    }
}
