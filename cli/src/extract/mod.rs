//! `schedgen extract`: one CPU as a model that needs no other file.
//!
//! The output follows the source's writes, reads and predicates, under their names. It leaves out
//! how they came to apply: aliases, overrides and base models are resolved.

mod instructions;
mod itineraries;
mod machine;
mod predicates;
mod schedules;
mod subject;

use regex::Regex;
use schedgen_dsl::sched::{Cpu, Target};
use schedgen_dsl::source::{FileKind, SourceFile};

use self::instructions::Instructions;
use self::itineraries::Itineraries;
use self::machine::Machine;
use self::predicates::Predicates;
use self::schedules::Schedules;
use self::subject::Subject;
use crate::exit::Failure;
use crate::opcodes::{opcode_pattern, require_match};
use crate::output::Destination;
use crate::selection::OneCpu;
use crate::tablegen::Document;

/// What marks a line at the top of a file as a notice that copies must carry.
const NOTICES: [&str; 3] = ["Copyright", "SPDX-", "Part of the"];

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: OneCpu,
    /// Keep only the opcodes in whose name this regular expression is found, in any case
    #[arg(long, value_name = "PATTERN", value_parser = opcode_pattern)]
    opcodes: Option<Regex>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let pattern = arguments.opcodes.as_ref();
    let text = arguments.subject.visit(|target, _, cpu| {
        if let Some(pattern) = pattern {
            require_match(pattern, target.opcodes.iter().map(|opcode| opcode.name))?;
        }
        arguments.destination.refuse_inputs(target.records.sources())?;
        Ok(extract(&Subject::new(target, cpu, pattern)?, pattern))
    })?;
    arguments.destination.write(&text)
}

fn extract(subject: &Subject, pattern: Option<&Regex>) -> String {
    let mut predicates = Predicates::new(subject);
    let schedules = Schedules::new(subject, &mut predicates);
    let itineraries = Itineraries::new(subject);
    let instructions = Instructions::new(subject, &schedules, &itineraries);
    let machine = Machine::new(subject, &mut predicates);

    let mut out = Document::default();
    write_header(&mut out, subject.target, subject.cpu, pattern);
    out.statement("include \"schedgen.td\"");
    schedules.declare(&mut out);
    itineraries.declare(&mut out);
    instructions.write(&mut out);
    predicates.write(&mut out);
    itineraries.write(&mut out);
    machine.write(&mut out, &schedules, &itineraries);
    out.finish()
}

fn write_header(out: &mut Document, target: &Target, cpu: &Cpu, pattern: Option<&Regex>) {
    let (records, model) = (target.records, &target.models[cpu.model]);
    let bases = model.bases.iter().map(|base| base.def);
    let itineraries = model.itineraries.iter().map(|all| all.def);
    let mut files: Vec<&SourceFile> = Vec::new();
    for def in [model.def].into_iter().chain(bases).chain(itineraries).chain([cpu.def]) {
        let file = records.sources().file_of(records.span(def));
        if file.kind() != FileKind::BuiltIn && !files.iter().any(|known| std::ptr::eq(*known, file))
        {
            files.push(file);
        }
    }
    let names = files.iter().filter_map(|file| Some(file.path().file_name()?.to_string_lossy()));
    let names = names.collect::<Vec<_>>().join(", ");
    let is_llvm = target.opcodes.iter().any(|opcode| opcode.is_generic);
    let origin = match target.name.filter(|_| is_llvm) {
        Some(name) => format!("LLVM's {name} target ({names})"),
        None => names,
    };
    out.comment(format_args!("The CPU {}, extracted by schedgen from {origin}.", cpu.name));
    if let Some(pattern) = pattern {
        out.comment(format_args!("It has only the opcodes that match `{pattern}`."));
    }
    out.comment("");
    out.comment(
        "Its names, figures and C++ fragments are the work of that source's authors, \
         and the source's licence applies to them.",
    );

    let mut notices = Vec::new();
    for file in files {
        let heading = file.text().lines().map_while(|line| line.strip_prefix("//")).map(str::trim);
        for line in heading.filter(|line| NOTICES.iter().any(|mark| line.starts_with(mark))) {
            if !notices.contains(&line) {
                notices.push(line);
                out.comment(line);
            }
        }
    }
}
