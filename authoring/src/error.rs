//! Why a question about a target has no answer.

use std::{fmt, io};

use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Sources;

#[derive(Debug)]
pub enum Error {
    /// The question names something that the target lacks, or cannot be asked of this target.
    Request(String),
    /// The input is at fault, as when it is past a limit.
    Model { diagnostics: Vec<Diagnostic>, sources: Sources },
    /// A file cannot be read.
    Io(io::Error),
}

impl Error {
    pub fn not_found(message: String, suggestion: Option<String>) -> Error {
        match suggestion {
            Some(suggestion) => Error::Request(format!("{message}; {suggestion}")),
            None => Error::Request(message),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Error::Io(error)
    }
}

impl From<schedgen_dsl::Error> for Error {
    fn from(error: schedgen_dsl::Error) -> Self {
        match error {
            schedgen_dsl::Error::Io(error) => Error::Io(error),
            other => Error::Request(other.to_string()),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Request(message) => f.write_str(message),
            Error::Model { diagnostics, .. } => f.write_str(&crate::words::join(
                diagnostics.iter().map(|error| &error.message),
                "; ",
            )),
            Error::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
