//! The whole front end: text to records, and records to the checked target.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use crate::diagnostic::nearest;
use crate::eval::{self, Depth, Outcome};
use crate::input::{self, Decoded, Input};
use crate::sched::{self, GENERIC_OPCODE_LIST, NoTarget, Request, Target};
use crate::source::{FileKind, SourceFile};

pub struct Options {
    /// `Depth::Everything` also tests expectations.
    pub depth: Depth,
    /// Names or aliases. None selects all. Other CPUs' models are neither resolved nor checked.
    pub cpus: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Options { depth: Depth::OnDemand, cpus: Vec::new() }
    }
}

/// A failure that is not a problem in the model.
#[derive(Debug)]
pub enum Error {
    /// The main file cannot be read.
    Io(io::Error),
    UnknownCpu {
        name: String,
        suggestion: Option<String>,
        known: Vec<String>,
    },
}

/// How the evaluator is set up for scheduling models.
pub fn evaluation(depth: Depth) -> eval::Options {
    eval::Options { depth, enumerated: sched::ENUMERATED, fields_read: sched::FIELDS_READ }
}

/// Checks the models in `input`, and hands them to `back_end` unless there is an error.
pub fn compile<T: Send>(
    input: &Input,
    options: &Options,
    back_end: impl for<'a> FnOnce(&Target<'a>) -> T + Send,
) -> Result<Outcome<Option<T>>, Error> {
    inspect(input, options, |target| (!target.records.has_errors()).then(|| back_end(target))).map(
        |outcome| {
            let output = if outcome.has_errors() { None } else { outcome.output.flatten() };
            Outcome { sources: outcome.sources, diagnostics: outcome.diagnostics, output }
        },
    )
}

/// Like `compile`, but calls `visit` after errors too. What an error touched is then missing from
/// the target, or has a harmless value. Past a limit there is no target.
pub fn inspect<T: Send>(
    input: &Input,
    options: &Options,
    visit: impl for<'a> FnOnce(&Target<'a>) -> T + Send,
) -> Result<Outcome<Option<T>>, Error> {
    let mut opcode_list = None;
    let outcome = eval::evaluate(input, &evaluation(options.depth), |records| {
        let load_opcode_list = &mut |definer: &SourceFile| {
            let (path, text) = read_opcode_list(definer, &input.include_dirs)?;
            opcode_list = Some((path, text.clone()));
            Ok(text)
        };
        let is_thorough = matches!(options.depth, Depth::Everything);
        let request = Request { cpus: &options.cpus, is_thorough, load_opcode_list };
        sched::build(records, request).map(|target| visit(&target))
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
fn read_opcode_list(
    definer: &SourceFile,
    include_dirs: &[PathBuf],
) -> Result<(PathBuf, Arc<str>), String> {
    let home = definer.path().ancestors().nth(3).filter(|_| definer.kind() == FileKind::Disk);
    let folders = home.into_iter().chain(include_dirs.iter().map(PathBuf::as_path));
    let mut paths = folders.map(|folder: &Path| folder.join(GENERIC_OPCODE_LIST));
    let path = paths.find(|path| path.is_file()).ok_or("it is in no include folder")?;
    let text = input::read(&path).and_then(Decoded::whole).map_err(|error| error.to_string())?;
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
