//! How a subcommand fails, and the exit status for each way.

use std::io;
use std::process::ExitCode;

use crate::terminal;

pub enum Failure {
    /// The input has errors, or fails a test that was asked for. That has been printed.
    Reported,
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

impl From<schedgen_authoring::Error> for Failure {
    fn from(error: schedgen_authoring::Error) -> Self {
        match error {
            schedgen_authoring::Error::Model { diagnostics, sources } => {
                terminal::draw(diagnostics.iter().map(|diagnostic| (diagnostic, &sources)));
                Failure::Reported
            }
            other => Failure::Usage(other.to_string()),
        }
    }
}

pub fn status(result: Result<(), Failure>) -> ExitCode {
    let message = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::from(1),
        Err(Failure::Usage(message)) => message,
        Err(Failure::Io(error)) => error.to_string(),
    };
    terminal::remark(&format!("error: {message}"));
    ExitCode::from(2)
}
