//! How a build or a load fails.

use std::fmt;
use std::path::PathBuf;

use schedgen_base::diagnostic::{self, printable, render};
use schedgen_base::source::Sources;
use schedgen_syntax::is_macro_name;

/// Why a model could not be compiled.
///
/// `Debug` prints the same as `Display`, with the rendered diagnostics, so a build script reads
/// well whether it fails with `?` or with `unwrap()`.
pub struct Error {
    summary: String,
    diagnostics: Vec<Diagnostic>,
    rendered: String,
}

/// A problem in a model.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Its kind, which `schedgen check --explain` describes. Unlike the message, it never changes.
    pub code: &'static str,
    /// How grave it is.
    pub severity: Severity,
    /// What is wrong. It can quote the model, control characters included.
    pub message: String,
    /// The file that should change, as it was opened.
    pub file: PathBuf,
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// What to do about it. It can be empty, or have several lines.
    pub help: String,
}

/// How grave a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Severity {
    /// The output of a `dump` statement.
    Note,
    /// It does not stop the compilation.
    Warning,
    /// It does.
    Error,
}

impl Error {
    pub(crate) fn new(summary: impl fmt::Display) -> Error {
        let summary = printable(&summary.to_string()).into_owned();
        Error { summary, diagnostics: Vec::new(), rendered: String::new() }
    }

    pub(crate) fn in_model(diagnostics: &[diagnostic::Diagnostic], sources: &Sources) -> Error {
        let main = sources.files()[0].path();
        Error {
            diagnostics: diagnostics.iter().map(|found| Diagnostic::of(found, sources)).collect(),
            rendered: render(diagnostics, sources, false),
            ..Error::new(format_args!("schedgen cannot compile {}", main.display()))
        }
    }

    /// The problems in the model, in the order of its text. There are none if the cause lies
    /// elsewhere, as with a main file that cannot be read or a CPU that the model lacks.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}

impl Diagnostic {
    fn of(found: &diagnostic::Diagnostic, sources: &Sources) -> Diagnostic {
        let start = sources.positions(found.primary.span).start;
        Diagnostic {
            code: found.code.name,
            severity: match found.severity {
                diagnostic::Severity::Note => Severity::Note,
                diagnostic::Severity::Warning => Severity::Warning,
                diagnostic::Severity::Error => Severity::Error,
            },
            message: found.message.clone(),
            file: sources.file_of(found.primary.span).path().to_owned(),
            line: start.line,
            column: start.column,
            help: found.help.clone(),
        }
    }
}

pub(crate) fn check_defines(defines: &[String]) -> Result<(), Error> {
    match defines.iter().find(|name| !is_macro_name(name)) {
        Some(name) => Err(Error::new(format!(
            "cannot define {name:?}: a macro is a name of letters, digits and `_`"
        ))),
        None => Ok(()),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)?;
        if !self.rendered.is_empty() {
            write!(f, "\n\n{}", self.rendered)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
