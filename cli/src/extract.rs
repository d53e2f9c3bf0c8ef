//! `schedgen extract`: CPUs as a model that needs no other file, or as a file for LLVM's tree.

use regex::Regex;
use schedgen_authoring::opcodes::{opcode_pattern, require_match};
use schedgen_authoring::upstream::Patch;
use schedgen_authoring::{Work, extract};
use schedgen_model::Target;

use crate::exit::Failure;
use crate::output::Destination;
use crate::selection::{compile_cpus, only_cpu};
use crate::source::Source;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// The CPU; can be repeated, or left out if there is only one
    #[arg(long = "cpu", value_name = "NAME")]
    cpus: Vec<String>,
    /// Keep only the opcodes in whose name this regular expression is found, in any case
    #[arg(long, value_name = "PATTERN", value_parser = opcode_pattern)]
    opcodes: Option<Regex>,
    /// What kind of file to write
    #[arg(long, value_enum, default_value_t)]
    style: Style,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Style {
    /// A model with its own instructions
    #[default]
    Standalone,
    /// A flat XSchedFoo.td for the LLVM target that the CPU is built on
    Llvm,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { source, cpus, opcodes, style, destination } = arguments;
    if *style == Style::Llvm && (opcodes.is_some() || cpus.len() > 1) {
        return Err(Failure::Usage("--style llvm writes one CPU, with all its opcodes".into()));
    }
    let selection = source.select(cpus)?;
    let target = compile_cpus(&selection, extract::options())?;
    if cpus.is_empty() {
        only_cpu(&target)?;
    }
    let Target { sources, opcodes: all, .. } = &target;
    if let Some(pattern) = opcodes {
        require_match(pattern, all.iter().map(|opcode| opcode.name.as_str()))?;
    }
    destination.refuse_inputs(sources)?;
    let work = &Work::default();
    if *style == Style::Standalone {
        return destination.write(&extract::standalone(&target, opcodes.as_ref(), work)?);
    }
    let patch = extract::for_llvm(&selection.input, &target, work)?;
    destination.write(&patch.text)?;
    patch.notes.iter().for_each(terminal::note);
    if destination.file().is_some() {
        return terminal::print(instructions(&patch));
    }
    instructions(&patch).lines().for_each(terminal::remark);
    Ok(())
}

/// How to make a patch a part of its target.
pub fn instructions(patch: &Patch) -> String {
    let Patch { file_name, root, root_lines, .. } = patch;
    let root = root.display().to_string();
    let root = schedgen_base::diagnostic::printable(&root);
    format!(
        "// Put {file_name} beside {root}, and add these lines at the end of that file:\n{root_lines}"
    )
}
