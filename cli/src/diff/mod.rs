//! `schedgen diff`: what differs between two CPUs, or between two revisions of a file.

mod change;
mod forwarding;
mod machines;
mod opcodes;
mod print;
mod renaming;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use regex::Regex;
use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::{Flag, Target};
use serde::Serialize;

use self::change::{Aspect, Change};
use self::opcodes::Group;
use self::renaming::Renaming;
use crate::exit::Failure;
use crate::output::{print_json, words};
use crate::selection::{opcode_pattern, require_match, with_target};
use crate::sheet::{self, Sheet};
use crate::source::Preprocessing;

const JSON_VERSION: u32 = 1;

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

/// One compilation of a file.
struct Revision {
    /// Names and aliases, each with the index of its sheet.
    cpus: Vec<(String, usize)>,
    sheets: Vec<Sheet>,
    opcodes: Vec<Definition>,
}

struct Definition {
    name: String,
    results: u16,
    size: u16,
    flags: [(&'static str, Option<bool>); Flag::FIELDS.len()],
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
        Some(new) if new == file && file == Path::new("-") => {
            return usage("only one of the files can be standard input");
        }
        Some(new) => {
            let old = arguments.read(file, &arguments.old_include, &cpus[..cpus.len().min(1)])?;
            let new = arguments.read(new, &[], &cpus[cpus.len().saturating_sub(1)..])?;
            arguments.compare(&old, &new)?
        }
    };
    let printed = match arguments.format {
        Format::Text => print::text(&differences, arguments.all).print(),
        Format::Markdown => print::markdown(&differences, arguments.all).print(),
        Format::Json => print_json(JSON_VERSION, &differences),
    };
    match printed {
        Err(Failure::Io(error)) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if arguments.exit_code && differences.different => Err(Failure::Model),
        printed => printed,
    }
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
        with_target(&input, cpus, |target, tables| Ok(Revision::new(target, tables))).map_err(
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
        let pairing = opcodes::Pairing::new(old, new, self.opcodes.as_ref());
        if self.wants(Aspect::Coverage) {
            (found.added_opcodes, found.removed_opcodes) = (pairing.added(), pairing.removed());
        }
        if self.wants(Aspect::Other) {
            found.definitions = pairing.compare_definitions();
        }
        let mut compared: Vec<[usize; 2]> = Vec::new();
        for pair in self.pair_cpus(old, new, &mut found) {
            let (Some(before), Some(after)) = (old.sheet_of(&pair.old), new.sheet_of(&pair.new))
            else {
                continue;
            };
            match compared.iter().position(|&known| known == [before, after]) {
                Some(index) => found.comparisons[index].cpus.push(pair),
                None => {
                    compared.push([before, after]);
                    let sheets = [&old.sheets[before], &new.sheets[after]];
                    found.comparisons.push(self.compare_sheets(pair, sheets, &pairing));
                }
            }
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
        match (&self.cpus[..], &old.cpus[..], &new.cpus[..]) {
            ([one], ..) => vec![pair(one, one)],
            ([first, second], ..) | (_, [(first, _)], [(second, _)]) => vec![pair(first, second)],
            _ => {
                let only_in = |one: &Revision, other: &Revision| {
                    let names = one.cpus.iter().map(|(name, _)| name);
                    names.filter(|name| other.sheet_of(name).is_none()).cloned().collect()
                };
                (found.added_cpus, found.removed_cpus) = (only_in(new, old), only_in(old, new));
                new.cpus.iter().map(|(name, _)| pair(name, name)).collect()
            }
        }
    }

    fn compare_sheets(
        &self,
        pair: CpuPair,
        sheets: [&Sheet; 2],
        pairing: &opcodes::Pairing,
    ) -> Comparison {
        let renamed = Renaming::new(sheets, &pairing.common);
        let mut machine = machines::compare(sheets.map(|sheet| &sheet.machine), &renamed);
        machine.retain(|change| self.wants(change.aspect));
        let groups = pairing.compare_schedules(sheets, &renamed, |aspect| self.wants(aspect));
        Comparison {
            cpus: vec![pair],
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

impl Revision {
    fn new(target: &Target, tables: &InMemory) -> Revision {
        let (sheets, sheet_of) = sheet::of_each_cpu(target, tables);
        let cpus = target.cpus.iter().zip(sheet_of).flat_map(|(cpu, sheet)| {
            [&cpu.name].into_iter().chain(&cpu.aliases).map(move |name| (name.to_string(), sheet))
        });
        let opcodes = target.opcodes.iter().map(|opcode| Definition {
            name: opcode.name.into(),
            results: opcode.num_defs,
            size: opcode.size,
            flags: Flag::FIELDS.map(|(flag, field)| (field, opcode.flags.get(flag))),
        });
        Revision { cpus: cpus.collect(), sheets, opcodes: opcodes.collect() }
    }

    fn sheet_of(&self, cpu: &str) -> Option<usize> {
        self.cpus.iter().find(|(name, _)| name == cpu).map(|&(_, sheet)| sheet)
    }
}

impl Comparison {
    fn is_different(&self) -> bool {
        !self.machine.is_empty() || !self.groups.is_empty()
    }

    fn summary(&self) -> String {
        let changed: usize = self.groups.iter().map(|group| group.opcodes.len()).sum();
        let compared = words::count(self.compared_opcodes, "opcode");
        match changed {
            0 => format!("None of {compared} differs."),
            1 => format!("1 of {compared} differs."),
            _ => format!(
                "{changed} of {compared} differ, in {}.",
                words::count(self.groups.len(), "way")
            ),
        }
    }
}
