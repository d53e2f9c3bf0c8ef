//! `schedgen show`: the CPUs of a file, or what each opcode costs on one of them.

mod catalog;
mod opcode_table;
mod spreadsheet;
mod text;

use std::path::Path;

use schedgen_authoring::Work;
use schedgen_authoring::features::Features;
use schedgen_authoring::listing::{Listing, list_cpus, list_opcodes};
use schedgen_authoring::lookup::{Lookup, Matches};
use schedgen_authoring::sheet::{Sheets, Status};
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

use crate::choice::{Choice, one_of};
use crate::exit::Failure;
use crate::output::json;
use crate::selection::{OneCpu, only_cpu, tables};
use crate::terminal;

const STATUSES: &[Choice<Status>] = &[
    ("modelled", Status::Modelled, "The model gives figures"),
    ("unsupported", Status::Unsupported, "The model says that the CPU lacks the opcode"),
    ("missing", Status::Missing, "The model says nothing"),
];

#[derive(clap::Args, Clone)]
pub struct Arguments {
    #[command(flatten)]
    subject: OneCpu,
    /// List only the opcodes in whose name this regular expression is found, in any case. If there
    /// are none, it is a mnemonic or a line of assembly
    #[arg(group = "opcodes")]
    pattern: Option<String>,
    /// List only the opcodes that assembly writes with this mnemonic
    #[arg(long, value_name = "WORD", group = "opcodes")]
    mnemonic: Option<String>,
    /// List exactly the opcodes that `(instregex "PATTERN")` matches
    #[arg(long, value_name = "PATTERN", group = "opcodes")]
    instregex: Option<String>,
    /// Leave out the opcodes that need a feature which the CPU lacks
    #[arg(long)]
    available: bool,
    /// List only the opcodes with this status
    #[arg(long, value_parser = one_of(STATUSES), value_delimiter = ',')]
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

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let arguments = &arguments.with_lone_pattern();
    let Arguments { subject, pattern, mnemonic, instregex, available, status, format } = arguments;
    let needs_assembly = *available || pattern.is_some() || mnemonic.is_some();
    let is_filtered = needs_assembly || instregex.is_some() || !status.is_empty();
    if subject.source.file.is_none() && subject.cpu.is_none() && !is_filtered {
        return catalog::print(&subject.source.search.project()?, *format);
    }
    let instruction_set = if needs_assembly { Detail::Assembly } else { Detail::Operands };
    let target = &subject.compile(Options { instruction_set, ..Options::default() })?;
    let (tables, work) = (&tables(target)?, &Work::default());
    let chosen = if is_filtered || target.cpus.len() <= 1 {
        Some(arguments.choose(&Lookup { target, tables, cpu: only_cpu(target)? })?)
    } else {
        None
    };
    let sheets = Sheets::new(target, tables, work)?;
    let mut listing =
        Listing { cpus: list_cpus(target, &sheets, work)?, opcodes: None, line: None };
    if let Some(Matches { mut opcodes, line, note }) = chosen {
        note.iter().for_each(terminal::note);
        let sheet = &sheets.distinct[0];
        opcodes.retain(|&id| status.is_empty() || status.contains(&sheet.schedule(id).status));
        listing.opcodes = Some(list_opcodes(target, sheet, &opcodes, work)?);
        listing.line = line;
    }
    match format {
        Format::Text => text::describe(&listing, is_filtered).print(),
        Format::Json => json::print_document(&listing),
        Format::Csv => spreadsheet::print(&listing),
    }
}

impl Arguments {
    /// With `--cpu`, a lone word that names no file is the pattern.
    fn with_lone_pattern(&self) -> Arguments {
        let mut arguments = self.clone();
        let names_file =
            |word: &str| word == "-" || word.ends_with(".td") || Path::new(word).is_file();
        if let Some(word) = self.subject.source.file.as_deref().and_then(Path::to_str)
            && self.subject.cpu.is_some()
            && self.pattern.is_none()
            && !names_file(word)
        {
            arguments.pattern = Some(word.into());
            arguments.subject.source.file = None;
        }
        arguments
    }

    fn choose(&self, lookup: &Lookup) -> Result<Matches, Failure> {
        let target = lookup.target;
        let mut matches = match (&self.pattern, &self.mnemonic, &self.instregex) {
            (Some(pattern), ..) => lookup.search(pattern)?,
            (_, Some(mnemonic), _) => lookup.mnemonic(mnemonic)?,
            (.., Some(pattern)) => lookup.instregex(pattern)?,
            _ => Matches { opcodes: target.opcodes.ids().collect(), ..Matches::default() },
        };
        if self.available {
            let features = Features::of_cpu(target, 0);
            matches.opcodes.retain(|&opcode| features.allows(opcode));
            features.caveat().iter().for_each(terminal::note);
        }
        Ok(matches)
    }
}
