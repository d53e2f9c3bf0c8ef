//! `schedgen diff`: what differs between two CPUs, or between two revisions of a file.

mod change;
mod forwarding;
mod machines;
mod opcodes;
mod print;
mod renaming;
mod revision;
mod schedules;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use regex::Regex;
use serde::Serialize;

use self::change::{Aspect, Change};
use self::opcodes::{Group, Pairing};
use self::renaming::Renaming;
use self::revision::Revision;
use crate::exit::Failure;
use crate::opcodes::{opcode_pattern, require_match};
use crate::output::json;
use crate::selection::with_tables;
use crate::sheet::Sheet;
use crate::source::{Preprocessing, refuse_stdin_twice};

#[derive(clap::Args)]
pub struct Arguments {
    /// The TableGen file, or its old revision; `-` for standard input
    file: PathBuf,
    /// The new revision
    new_file: Option<PathBuf>,
    #[command(flatten)]
    preprocessing: Preprocessing,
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
    #[arg(long, value_name = "ASPECT", value_enum, value_delimiter = ',')]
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

#[derive(Default, Serialize)]
struct Differences {
    different: bool,
    added_cpus: Vec<String>,
    removed_cpus: Vec<String>,
    added_opcodes: Vec<String>,
    removed_opcodes: Vec<String>,
    /// Changes to the opcodes themselves, which concern every CPU.
    definitions: Vec<Group>,
    comparisons: Vec<Comparison>,
}

/// Pairs of CPUs that have the same two models share one.
#[derive(Serialize)]
struct Comparison {
    cpus: Vec<CpuPair>,
    /// These are not differences.
    renamed: Renaming,
    machine: Vec<Change>,
    compared_opcodes: usize,
    groups: Vec<Group>,
}

#[derive(Serialize)]
struct CpuPair {
    old: String,
    new: String,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let usage = |message: &str| Err(Failure::Usage(message.into()));
    let (file, cpus) = (&arguments.file, &arguments.cpus[..]);
    let differences = match &arguments.new_file {
        _ if cpus.len() > 2 => return usage("diff compares two CPUs at most"),
        None if cpus.len() < 2 => return usage("name two CPUs with --cpu, or two files"),
        None => {
            let only = arguments.read(file, &[], cpus)?;
            arguments.compare(&only, &only)?
        }
        Some(new) => {
            refuse_stdin_twice([file, new])?;
            let old = arguments.read(file, &arguments.old_include, &cpus[..cpus.len().min(1)])?;
            let new = arguments.read(new, &[], &cpus[cpus.len().saturating_sub(1)..])?;
            arguments.compare(&old, &new)?
        }
    };
    match arguments.format {
        Format::Text => print::text(&differences, arguments.all).print(),
        Format::Markdown => print::markdown(&differences, arguments.all).print(),
        Format::Json => json::print_document(&differences),
    }?;
    if arguments.exit_code && differences.different { Err(Failure::Reported) } else { Ok(()) }
}

impl Arguments {
    fn read(
        &self,
        file: &Path,
        first_dirs: &[PathBuf],
        cpus: &[String],
    ) -> Result<Revision, Failure> {
        let mut input = self.preprocessing.input(file)?;
        input.include_dirs.splice(..0, first_dirs.iter().cloned());
        with_tables(&input, cpus, |target, tables| Ok(Revision::new(target, tables))).map_err(
            |failure| match failure {
                Failure::Usage(message) => Failure::Usage(format!("{}: {message}", file.display())),
                other => other,
            },
        )
    }

    fn compare(&self, old: &Revision, new: &Revision) -> Result<Differences, Failure> {
        if let Some(pattern) = &self.opcodes {
            require_match(pattern, old.opcodes.iter().chain(&new.opcodes).map(|it| &*it.name))?;
        }
        let mut found = Differences::default();
        let pairing = Pairing::new(old, new, self.opcodes.as_ref());
        if self.wants(Aspect::Coverage) {
            (found.added_opcodes, found.removed_opcodes) = (pairing.added(), pairing.removed());
        }
        if self.wants(Aspect::Other) {
            found.definitions = pairing.compare_definitions();
        }
        let mut compared = HashMap::new();
        for pair in self.pair_cpus(old, new, &mut found) {
            let (Some(&before), Some(&after)) = (old.cpus.get(&pair.old), new.cpus.get(&pair.new))
            else {
                continue;
            };
            let index = *compared.entry([before, after]).or_insert_with(|| {
                let sheets = [&old.sheets[before], &new.sheets[after]];
                found.comparisons.push(self.compare_sheets(sheets, &pairing));
                found.comparisons.len() - 1
            });
            found.comparisons[index].cpus.push(pair);
        }
        let lists =
            [&found.added_cpus, &found.removed_cpus, &found.added_opcodes, &found.removed_opcodes];
        found.different = lists.iter().any(|names| !names.is_empty())
            || !found.definitions.is_empty()
            || found.comparisons.iter().any(Comparison::is_different);
        Ok(found)
    }

    /// Notes the CPUs that only one revision has, unless the user chose CPUs.
    fn pair_cpus(&self, old: &Revision, new: &Revision, found: &mut Differences) -> Vec<CpuPair> {
        let pair = |old: &String, new: &String| CpuPair { old: old.clone(), new: new.clone() };
        let [before, after] = [old, new].map(|revision| Vec::from_iter(revision.cpus.keys()));
        match (&self.cpus[..], &before[..], &after[..]) {
            ([one], ..) => vec![pair(one, one)],
            ([first, second], ..) | (_, &[first], &[second]) => vec![pair(first, second)],
            _ => {
                let only_in = |one: &Revision, other: &Revision| {
                    one.cpus
                        .keys()
                        .filter(|&name| !other.cpus.contains_key(name))
                        .cloned()
                        .collect()
                };
                (found.added_cpus, found.removed_cpus) = (only_in(new, old), only_in(old, new));
                after.iter().map(|name| pair(name, name)).collect()
            }
        }
    }

    /// With no CPUs yet.
    fn compare_sheets(&self, sheets: [&Sheet; 2], pairing: &Pairing) -> Comparison {
        let renamed = Renaming::new(sheets, &pairing.common);
        let mut machine = machines::compare(sheets.map(|sheet| &sheet.machine), &renamed);
        machine.retain(|change| self.wants(change.aspect));
        let groups = pairing.compare_schedules(sheets, &renamed, |aspect| self.wants(aspect));
        Comparison {
            cpus: Vec::new(),
            renamed,
            machine,
            compared_opcodes: pairing.wanted.len(),
            groups,
        }
    }

    fn wants(&self, aspect: Aspect) -> bool {
        self.only.is_empty() || self.only.contains(&aspect)
    }
}

impl Comparison {
    fn is_different(&self) -> bool {
        !self.machine.is_empty() || !self.groups.is_empty()
    }
}
