//! How a build fails.

use std::fmt;

use schedgen_dsl::diagnostic::printable;

/// Why a model could not be compiled.
///
/// `Debug` prints the same as `Display`, with the rendered diagnostics, so a build script reads
/// well whether it fails with `?` or with `unwrap()`.
pub struct Error {
    summary: String,
    diagnostics: String,
}

impl Error {
    pub(crate) fn new(summary: impl fmt::Display) -> Error {
        Error { summary: printable(&summary.to_string()).into_owned(), diagnostics: String::new() }
    }

    pub(crate) fn with_diagnostics(self, rendered: String) -> Error {
        Error { diagnostics: rendered, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)?;
        if !self.diagnostics.is_empty() {
            write!(f, "\n\n{}", self.diagnostics)?;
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
