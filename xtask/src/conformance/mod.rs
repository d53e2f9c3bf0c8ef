//! `cargo xtask conformance`: does schedgen give LLVM's answers?
//!
//! A part is a module that lists its cases, and a row of [`PARTS`].

mod bundled;
mod case;
pub(crate) mod coverage;
mod dependences;
mod extracts;
mod generated;
mod instructions;
mod language;
mod loops;
mod models;
mod random;
mod suite;
mod targets;
mod variants;

use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};

use self::case::Case;
use crate::llvm::{DEFAULT_VERSION, Llvm, LlvmArgs, SourceTree, Twin};
use crate::project::{Schedgen, SchedgenArgs};

const PARTS: &[Part] = &[
    Part {
        name: "language",
        about: "the records of the project's TableGen programs",
        needs: Needs::Tools,
        cases: language::programs,
    },
    Part {
        name: "headers",
        about: "the records of the .td files among LLVM's headers",
        needs: Needs::Tools,
        cases: language::headers,
    },
    Part {
        name: "models",
        about: "the tables of the project's stand-alone models",
        needs: Needs::Tools,
        cases: models::cases,
    },
    Part {
        name: "random",
        about: "the tables of random targets",
        needs: Needs::Tools,
        cases: random::cases,
    },
    Part {
        name: "bundled",
        about: "the latencies and throughputs of the bundled CPUs, against libLLVM 19 and 22",
        needs: Needs::Tools,
        cases: bundled::cases,
    },
    Part {
        name: "extracts",
        about: "the tables of CPUs that were extracted from LLVM's targets",
        needs: Needs::Sources,
        cases: extracts::cases,
    },
    Part {
        name: "tables",
        about: "the scheduling tables of LLVM's targets",
        needs: Needs::Sources,
        cases: targets::tables,
    },
    Part {
        name: "records",
        about: "the records of ARM, Mips and SystemZ",
        needs: Needs::Sources,
        cases: targets::records,
    },
    Part {
        name: "coverage",
        about: "the share of real blocks that the bundled CPUs read, and with --llvm LLVM's",
        needs: Needs::Tools,
        cases: coverage::cases,
    },
    Part {
        name: "instructions",
        about: "opcodes and operands of real libraries, as text and as bytes, against llvm-mc",
        needs: Needs::Sources,
        cases: instructions::cases,
    },
    Part {
        name: "variants",
        about: "generated code against llvm-mca, on concrete instructions",
        needs: Needs::Sources,
        cases: variants::cases,
    },
    Part {
        name: "loops",
        about: "`analyze` against llvm-mca's block reciprocal throughput",
        needs: Needs::Sources,
        cases: loops::cases,
    },
    Part {
        name: "timings",
        about: "AArch64, compiled by a build script, against libLLVM",
        needs: Needs::Library,
        cases: generated::timings,
    },
    Part {
        name: "itineraries",
        about: "operand and stage latencies of ARM against libLLVM",
        needs: Needs::Library,
        cases: generated::itineraries,
    },
    Part {
        name: "dependences",
        about: "operand latencies and what can move, against libLLVM's code generator",
        needs: Needs::Library,
        cases: dependences::cases,
    },
];

struct Part {
    name: &'static str,
    about: &'static str,
    needs: Needs,
    cases: for<'a> fn(&'a Context) -> Result<Vec<Case<'a>>>,
}

/// What a part needs in order to run without being named.
#[derive(Clone, Copy)]
enum Needs {
    Tools,
    Sources,
    /// The sources of the release whose library CI installs.
    Library,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The parts to run [default: all that apply]
    #[arg(value_name = "PART", value_parser = part_names())]
    parts: Vec<String>,

    #[command(flatten)]
    llvm: LlvmArgs,

    #[command(flatten)]
    schedgen: SchedgenArgs,

    /// Use only this one of LLVM's targets; may be repeated
    #[arg(long = "target", value_name = "NAME", requires = "llvm")]
    targets: Vec<String>,

    #[command(flatten)]
    random: random::Args,

    /// How many cases run at once [default: one per core]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZero<usize>>,
}

fn part_names() -> PossibleValuesParser {
    PARTS.iter().map(|part| PossibleValue::new(part.name).help(part.about)).into()
}

/// What the parts work with.
struct Context {
    args: Args,
    schedgen: Schedgen,
    llvm: Llvm,
    tree: Option<SourceTree>,
}

impl Context {
    fn tree(&self) -> Result<&SourceTree> {
        self.tree.as_ref().context("this part needs LLVM's sources: pass --llvm DIR")
    }

    /// The folder that holds `llvm/Target/Target.td`.
    fn include_dir(&self) -> Result<PathBuf> {
        self.tree.as_ref().map_or_else(|| self.llvm.include_dir(), |tree| Ok(tree.include_dir()))
    }

    fn twin(&self) -> Result<Twin> {
        Twin::new(self.llvm.clone(), self.include_dir()?)
    }

    /// Whether `--target` leaves one of LLVM's targets in.
    fn wants(&self, target: &str) -> bool {
        self.args.targets.is_empty() || self.args.targets.iter().any(|name| name == target)
    }

    /// What a part lacks, if anything.
    fn lacks(&self, needs: Needs) -> Option<String> {
        match needs {
            Needs::Tools => None,
            Needs::Sources => self.tree.is_none().then(|| "--llvm".to_owned()),
            Needs::Library => (self.tree.is_none() || self.llvm.version != DEFAULT_VERSION)
                .then(|| format!("--llvm with the sources of LLVM {DEFAULT_VERSION}")),
        }
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let jobs = args.jobs.map_or_else(std::thread::available_parallelism, Ok)?.get();
    let (llvm, tree) = (args.llvm.tools()?, args.llvm.tree()?);
    let context = Context { schedgen: Schedgen::new(&args.schedgen)?, llvm, tree, args };
    let named = &context.args.parts;
    let mut summary = Vec::new();
    let mut failed = Vec::new();
    for part in PARTS {
        let is_named = named.iter().any(|name| name == part.name);
        if !is_named && !named.is_empty() {
            continue;
        }
        if !is_named && let Some(lacking) = context.lacks(part.needs) {
            summary.push(format!("{}: not run, since it needs {lacking}", part.name));
            continue;
        }
        println!("{}: {}", part.name, part.about);
        let may_be_empty = !is_named && !context.args.targets.is_empty();
        let (passed, line) = match (part.cases)(&context) {
            Ok(cases) if cases.is_empty() && may_be_empty => {
                (true, "not run, since it has no case for --target".to_owned())
            }
            Ok(cases) => {
                let case::Tally { same, failed, not_compared } = case::run_all(&cases, jobs);
                let line = format!("{same} agree, {failed} fail, {not_compared} not compared");
                (failed == 0 && same > 0, line)
            }
            Err(error) => (false, format!("{error:#}")),
        };
        summary.push(format!("{}: {line}", part.name));
        if !passed {
            failed.push(part.name);
        }
    }
    println!("\nAgainst LLVM {}:\n  {}", context.llvm.version, summary.join("\n  "));
    ensure!(failed.is_empty(), "conformance failed: {}", failed.join(", "));
    Ok(())
}
