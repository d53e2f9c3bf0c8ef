//! `cargo xtask bench`: schedgen and LLVM side by side, as a Markdown table.
//!
//! A part is a function that measures its rows, and a row of [`PARTS`].

mod builds;
mod code;
mod commands;
mod editor;
mod footprint;
mod growth;
mod measure;
mod queries;
mod row;

use std::cell::OnceCell;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context as _, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser};

use self::measure::Usage;
use self::row::Row;
use crate::llvm::{Llvm, LlvmArgs, SourceTree};
use crate::project::{Input, Schedgen, SchedgenArgs};

/// The CPU of AArch64 that stands for one CPU.
const ONE_CPU: &str = "neoverse-n1";

type Part = (&'static str, &'static str, fn(&Context) -> Result<Vec<Row>>);

const PARTS: &[Part] = &[
    ("commands", "time and memory of `gen`, and time of `check`", commands::rows),
    ("code", "`analyze` and `mca` on real blocks and on one loop, against llvm-mca", code::rows),
    ("editor", "diagnostics after an edit, against tblgen-lsp-server", editor::rows),
    ("build-script", "a build script at opt-level 0", builds::build_script),
    ("cold-build", "a cold build of the smallest example", builds::cold_build),
    ("cold-models", "a cold build with `schedmodels`", builds::cold_build_of_models),
    ("rustc", "rustc on generated code", builds::rustc),
    ("size", "the bytes of the tables", footprint::table_size),
    ("queries", "latency and throughput queries against libLLVM", queries::rows),
    ("growth", "targets of ten times the size, and nested variants", growth::rows),
    ("waste", "needless rebuilds, and unused tables in a program", footprint::waste),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The parts to run [default: all]
    #[arg(value_name = "PART", value_parser = part_names())]
    parts: Vec<String>,

    #[command(flatten)]
    llvm: LlvmArgs,

    #[command(flatten)]
    schedgen: SchedgenArgs,

    /// LLVM 19's sources for `editor`, whose rival is of that release [default: --llvm]
    #[arg(long, value_name = "DIR")]
    llvm_19: Option<PathBuf>,

    /// Run `commands` on only this target; may be repeated
    #[arg(long = "target", value_name = "NAME", value_parser = commands::target_names())]
    targets: Vec<String>,

    /// How many runs each median is taken over
    #[arg(long, value_name = "N", default_value = "5")]
    runs: NonZero<usize>,
}

fn part_names() -> PossibleValuesParser {
    PARTS.iter().map(|(name, about, _)| PossibleValue::new(name).help(about)).into()
}

struct Context {
    args: Args,
    /// Built when a part first needs it.
    schedgen: OnceCell<Schedgen>,
    llvm: Llvm,
    tree: Option<SourceTree>,
}

impl Context {
    fn runs(&self) -> usize {
        self.args.runs.get()
    }

    fn tree(&self) -> Result<&SourceTree> {
        self.tree.as_ref().context("this part needs LLVM's sources: pass --llvm DIR")
    }

    fn schedgen(&self) -> Result<&Schedgen> {
        if let Some(schedgen) = self.schedgen.get() {
            return Ok(schedgen);
        }
        Schedgen::new(&self.args.schedgen).map(|it| self.schedgen.get_or_init(|| it))
    }

    /// Runs `llvm-tblgen -gen-subtarget` into a new file.
    fn tblgen(&self, input: &Input) -> Result<Usage> {
        let scratch = tempfile::tempdir()?;
        Usage::of(
            self.llvm.tblgen("-gen-subtarget", input).arg("-o").arg(scratch.path().join("out")),
        )
    }

    /// Runs `schedgen gen` into a new file.
    fn generate(&self, input: &Input) -> Result<Usage> {
        let scratch = tempfile::tempdir()?;
        Usage::of(self.schedgen()?.command("gen", input).arg("-o").arg(scratch.path().join("out")))
    }
}

/// Fails if something cannot be measured. A missed target is a result, not a failure.
pub(crate) fn run(args: Args) -> Result<()> {
    let (llvm, tree) = (args.llvm.tools()?, args.llvm.tree()?);
    let context = Context { args, schedgen: OnceCell::new(), llvm, tree };
    let named = &context.args.parts;
    let cores = std::thread::available_parallelism()?;
    println!("LLVM {}, {cores} cores, medians of {} runs.\n", context.llvm.version, context.runs());
    println!("{}", row::HEADER);
    let (mut failed, mut total, mut met) = (Vec::new(), 0, 0);
    for (name, _, rows) in
        PARTS.iter().filter(|it| named.is_empty() || named.iter().any(|n| n == it.0))
    {
        match rows(&context) {
            Ok(rows) => {
                rows.iter().for_each(|row| println!("{row}"));
                total += rows.len();
                met += rows.iter().filter(|row| row.met).count();
            }
            Err(error) => failed.push(format!("{name}: {error:#}")),
        }
    }
    println!("\n{met} of {total} targets are met.");
    ensure!(failed.is_empty(), "some parts were not measured\n{}", failed.join("\n"));
    Ok(())
}
