//! The whole front end: text to records, and records to the checked target.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use schedgen_base::diagnostic::{Code, nearest};
use schedgen_base::input::{Decoded, Input};
use schedgen_base::source::{FileKind, SourceFile, Sources};
use schedgen_eval::{self as eval, Depth};
use schedgen_model::Target;
use schedgen_model::isa::Detail;

use crate::passes::{self, NoTarget};
use crate::read::opcodes::GENERIC_OPCODE_LIST;
use crate::read::vocabulary;
use crate::{Outcome, evaluate};

#[derive(Clone, Debug)]
pub struct Options {
    /// `Depth::Everything` also tests expectations.
    pub depth: Depth,
    /// Names or aliases. None selects all. Other CPUs' models are neither resolved nor checked.
    pub cpus: Vec<String>,
    /// Fills in `Target::operands`.
    pub operands: bool,
    /// Fills in `Target::instruction_set`, unless it is `Detail::None`.
    pub instruction_set: Detail,
    /// Fills in `Target::provenance`.
    pub provenance: bool,
    /// Leaves each `Model::structure` incomplete, which saves memory. Only for a run without lints.
    pub tables_only: bool,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            depth: Depth::OnDemand,
            cpus: Vec::new(),
            operands: false,
            instruction_set: Detail::None,
            provenance: false,
            tables_only: false,
        }
    }
}

/// A failure that is not a problem in the model.
#[derive(Debug)]
pub enum Error {
    /// The main file cannot be read, or the run was cancelled.
    Io(io::Error),
    UnknownCpu {
        name: String,
        suggestion: Option<String>,
        known: Vec<String>,
    },
}

/// How the evaluator is set up for scheduling models.
pub fn evaluation(depth: Depth) -> eval::Options {
    eval::Options {
        depth,
        enumerated: vocabulary::ENUMERATED,
        yielding: crate::prelude::YIELDING,
        fields_read: vocabulary::FIELDS_READ,
        hints: vocabulary::HINTS,
        notes_mentions: false,
    }
}

/// Says which lints to run, once the files that were read are known.
pub type LintFilter<'f> = &'f (dyn Fn(&Code, &Sources) -> bool + Sync);

/// Checks the models in `input`. There is no target after an error.
pub fn compile(input: &Input, options: &Options) -> Result<Outcome<Option<Target>>, Error> {
    let mut outcome = check(input, options, &|_, _| false)?;
    if outcome.has_errors() {
        outcome.output = None;
    }
    Ok(outcome)
}

/// Like `compile`, but also runs lints, and gives a target after errors too. What an error touched
/// is then missing from the target, or has a harmless value. Past a limit there is no target.
pub fn check(
    input: &Input,
    options: &Options,
    lints: LintFilter,
) -> Result<Outcome<Option<Target>>, Error> {
    let mut opcode_list = None;
    let outcome = evaluate(input, &evaluation(options.depth), |records| {
        let load_opcode_list = &mut |definer: &SourceFile| {
            let (path, text) = read_opcode_list(definer, input)?;
            opcode_list = Some((path, text.clone()));
            Ok(text)
        };
        passes::run(records, options, lints, load_opcode_list)
    });
    let mut outcome = outcome.map_err(Error::Io)?;
    if let Some((path, text)) = opcode_list {
        outcome.sources.add(path, FileKind::Disk, text);
    }
    // An error in the input may be why the CPU is missing, so that comes first.
    let has_errors = outcome.has_errors();
    let output = match outcome.output {
        Err(NoTarget::UnknownCpu { name, known }) if !has_errors => {
            let suggestion = nearest(&name, known.iter().map(String::as_str)).map(String::from);
            return Err(Error::UnknownCpu { name, suggestion, known });
        }
        output => output.ok(),
    };
    Ok(Outcome { sources: outcome.sources, diagnostics: outcome.diagnostics, output })
}

/// Looks beside `llvm/Target/Target.td` first, since that copy is of the same release.
pub(crate) fn read_opcode_list(
    definer: &SourceFile,
    input: &Input,
) -> Result<(PathBuf, Arc<str>), String> {
    let home = definer.path().ancestors().nth(3).filter(|_| definer.kind() == FileKind::Disk);
    let folders = home.into_iter().chain(input.include_dirs.iter().map(PathBuf::as_path));
    let mut paths = folders.map(|folder: &Path| folder.join(GENERIC_OPCODE_LIST));
    let path = paths.find(|path| input.files.exists(path)).ok_or("it is in no include folder")?;
    let text = input.read(&path).and_then(Decoded::whole).map_err(|error| error.to_string())?;
    Ok((path, text))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Io(error) => error.fmt(f),
            Error::UnknownCpu { name, suggestion, known } => {
                write!(f, "there is no CPU {name:?}")?;
                match suggestion {
                    Some(meant) => write!(f, "; did you mean {meant:?}?"),
                    None if known.is_empty() => write!(f, "; the input defines none"),
                    None => write!(f, "; the CPUs are {known:?}"),
                }
            }
        }
    }
}

impl std::error::Error for Error {}
