//! How a subcommand fails, and the exit status for each way.

use std::io::{self, Write};
use std::process::ExitCode;

use schedgen_dsl::diagnostic::printable;

pub enum Failure {
    /// The model has errors, or fails a test that was asked for. That has been printed.
    Model,
    /// Bad usage, with what to tell the user.
    Usage(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Io(error)
    }
}

impl From<schedgen_dsl::Error> for Failure {
    fn from(error: schedgen_dsl::Error) -> Self {
        match error {
            schedgen_dsl::Error::Io(error) => Failure::Io(error),
            other => Failure::Usage(other.to_string()),
        }
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Failure::Io(error.into())
    }
}

pub fn status(result: Result<(), Failure>) -> ExitCode {
    let message = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Model) => return ExitCode::from(1),
        Err(Failure::Usage(message)) => message,
        Err(Failure::Io(error)) => error.to_string(),
    };
    // If standard error is closed too, the status is all that is left to give.
    let _ = writeln!(io::stderr(), "error: {}", printable(&message));
    ExitCode::from(2)
}
