//! `schedgen diff`: what differs between two CPUs, or between two revisions of a file.

mod print;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use regex::Regex;
use schedgen_authoring::diff::{self, Aspect, Request, Revision};
use schedgen_authoring::git::GitRevision;
use schedgen_authoring::opcodes::opcode_pattern;
use schedgen_authoring::project::{Selection, main_file_on_disk, main_path};
use schedgen_authoring::{Work, words};
use schedgen_dsl::Options;
use schedgen_model::Target;
use schedgen_model::isa::Detail;

use self::print::Markup;
use crate::choice::{Choice, one_of};
use crate::exit::Failure;
use crate::output::json;
use crate::selection::{compile_selection, tables};
use crate::source::{Search, refuse_stdin_twice};
use crate::terminal;

const ASPECTS: &[Choice<Aspect>] = &[
    ("machine", Aspect::Machine, "Parameters, resources, register files and queues"),
    ("coverage", Aspect::Coverage, "Which opcodes exist, and which are modelled"),
    ("latency", Aspect::Latency, "Latencies, operand cycles and adjustments"),
    ("micro-ops", Aspect::MicroOps, "The number of micro-ops"),
    ("throughput", Aspect::Throughput, "Reciprocal throughput"),
    ("resources", Aspect::Resources, "The resources and stages that opcodes use"),
    ("forwarding", Aspect::Forwarding, "Read advances and bypasses"),
    ("variants", Aspect::Variants, "The conditions of variants"),
    ("other", Aspect::Other, "Idioms, group flags, and the instructions and registers themselves"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The TableGen file, or its old revision; `-` for standard input
    file: Option<PathBuf>,
    /// The new revision
    new_file: Option<PathBuf>,
    #[command(flatten)]
    search: Search,
    /// Compare the file, and all that it includes, with this git revision
    #[arg(long, value_name = "REV", conflicts_with = "new_file")]
    base: Option<String>,
    /// Look here first for what the old revision includes
    #[arg(long, value_name = "DIR", requires = "new_file")]
    old_include: Vec<PathBuf>,
    /// Twice, the CPUs to compare; once, the CPU to compare between the revisions [default: all]
    #[arg(long = "cpu", value_name = "NAME")]
    cpus: Vec<String>,
    /// Compare only the opcodes in whose name this regular expression is found, in any case
    #[arg(long, value_name = "PATTERN", value_parser = opcode_pattern)]
    opcodes: Option<Regex>,
    /// Compare only these aspects
    #[arg(long, value_name = "ASPECT", value_parser = one_of(ASPECTS), value_delimiter = ',')]
    only: Vec<Aspect>,
    /// Cut no list short
    #[arg(long)]
    all: bool,
    /// Exit with 1 if anything differs
    #[arg(long)]
    exit_code: bool,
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
    /// For a pull request
    Markdown,
}

/// What is compared.
struct Sides {
    old: Target,
    /// `None` if both CPUs are the old target's.
    new: Option<Target>,
    /// As the targets name them.
    cpus: Vec<String>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Sides { old, new, cpus } = &arguments.read()?;
    let request = Request {
        cpus: cpus.first().zip(cpus.last()).map(|(old, new)| [old.clone(), new.clone()]),
        opcodes: arguments.opcodes.clone(),
        aspects: arguments.only.clone(),
        is_review: arguments.base.is_some(),
        ..Request::default()
    };
    let (old_tables, work) = (&tables(old)?, &Work::default());
    let old = &Revision::new(old, old_tables, work)?;
    let differences = match new {
        Some(new) => diff::compare(old, &Revision::new(new, &tables(new)?, work)?, &request, work)?,
        None => diff::compare(old, old, &request, work)?,
    };
    let describe = |markup| print::describe(&differences, &request, markup, arguments.all);
    match arguments.format {
        Format::Text => describe(Markup::Plain).print(),
        Format::Markdown => describe(Markup::Markdown).print(),
        Format::Json => json::print_document(&differences),
    }?;
    if arguments.exit_code && differences.different { Err(Failure::Reported) } else { Ok(()) }
}

impl Arguments {
    fn read(&self) -> Result<Sides, Failure> {
        let usage = |message: &str| Err(Failure::Usage(message.into()));
        match (&self.new_file, &self.base) {
            _ if self.cpus.len() > 2 => usage("diff compares two CPUs at most"),
            (Some(new_file), _) => self.read_two_files(new_file),
            (None, Some(base)) => self.read_two_revisions(base),
            (None, None) if self.cpus.len() < 2 => usage("name two CPUs with --cpu, or two files"),
            (None, None) => {
                let only = self.search.select(self.file.as_deref(), &self.cpus)?;
                Ok(Sides { old: self.compile(&only, "")?, new: None, cpus: only.cpus })
            }
        }
    }

    fn read_two_files(&self, new_file: &Path) -> Result<Sides, Failure> {
        refuse_stdin_twice([self.file.as_deref(), Some(new_file)])?;
        let mut old =
            self.search.select(self.file.as_deref(), self.cpus.first().cloned().as_slice())?;
        let mut new = self.search.select(Some(new_file), self.cpus.last().cloned().as_slice())?;
        diff::separate_includes(&mut old.input, &mut new.input, &self.old_include);
        let cpus = [&old.cpus[..], &new.cpus].concat();
        let (old, new) = (self.compile(&old, "")?, self.compile(&new, "")?);
        let advice = "`--base REV` or `--old-include DIR` gives the old side its own";
        note_shared(&diff::shared_files(&old.sources, &new.sources), advice);
        Ok(Sides { old, new: Some(new), cpus })
    }

    fn read_two_revisions(&self, base: &str) -> Result<Sides, Failure> {
        let mut selection = self.search.select(self.file.as_deref(), &self.cpus)?;
        let Some(root) = main_file_on_disk(&selection.input) else {
            return Err(Failure::Usage("--base needs a file that git tracks".into()));
        };
        let (revision, cpus) = (Arc::new(GitRevision::open(base, root)?), selection.cpus.clone());
        selection.cpus = Vec::from_iter(cpus.last().cloned());
        let new = self.compile(&selection, "")?;
        selection.cpus = Vec::from_iter(cpus.first().cloned());
        selection.input.files = revision.clone();
        let old = self.compile(&selection, &format!(" in `{base}`"));
        if let Err(Failure::Reported) = old {
            terminal::note(format_args!("these errors are in revision `{base}`"));
        }
        note_shared(&revision.untracked_files(), "git does not track them here");
        Ok(Sides { old: old?, new: Some(new), cpus })
    }

    /// In a message, `revision` follows the name of the file.
    fn compile(&self, selection: &Selection, revision: &str) -> Result<Target, Failure> {
        let options = Options {
            operands: true,
            instruction_set: Detail::Operands,
            provenance: self.base.is_some(),
            ..Options::default()
        };
        let file = main_path(&selection.input).display();
        compile_selection(selection, options).map_err(|failure| match failure {
            Failure::Usage(message) => Failure::Usage(format!("{file}{revision}: {message}")),
            other => other,
        })
    }
}

fn note_shared(files: &[impl AsRef<Path>], reason: &str) {
    if !files.is_empty() {
        let names = words::some_of(files.iter().map(|file| file.as_ref().display()), 3);
        terminal::note(format_args!(
            "both sides read the same {names}, so no change in those files shows: {reason}"
        ));
    }
}
