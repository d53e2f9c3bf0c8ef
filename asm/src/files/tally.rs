//! Counts what is read of one input, to bound the time and the memory that it can take.

use super::code::Statement;
use crate::limits::Limit;
use crate::{Error, ErrorKind};

/// An instruction keeps a copy of its text, so a long one counts as several.
const BYTES_PER_INSTRUCTION: usize = 256;
/// Each takes a search for what was meant.
const MOST_ERRORS: usize = 20_000;

/// What has been read or copied so far.
#[derive(Default)]
pub(super) struct Tally {
    instructions: usize,
    errors: usize,
    first_error: Option<Error>,
}

impl Tally {
    /// Counts a statement that was just read.
    pub fn add<O>(&mut self, statement: &Statement<O>) -> Result<(), Error> {
        if let Err(error) = &statement.instruction {
            let first = self.first_error.get_or_insert_with(|| error.clone());
            self.errors += 1;
            if self.errors > MOST_ERRORS {
                return Err(too_many_errors(first));
            }
        }
        self.add_copy(statement, 0)
    }

    /// Counts the room that a statement takes, with `more_bytes` of text that go with it.
    pub fn add_copy<O>(
        &mut self,
        statement: &Statement<O>,
        more_bytes: usize,
    ) -> Result<(), Error> {
        let bytes = statement.spelling.text.len() + statement.spelling.bytes.len() + more_bytes;
        self.instructions += 1 + bytes / BYTES_PER_INSTRUCTION;
        if self.instructions <= Limit::Input.instructions() {
            return Ok(());
        }
        let (line, span) = match &statement.instruction {
            Ok(instruction) => (instruction.line, instruction.span.clone()),
            Err(error) => (error.line, error.span.clone()),
        };
        Err(Limit::Input.error().in_statement(line, span))
    }
}

fn too_many_errors(first: &Error) -> Error {
    let message = format!(
        "the input is past the limit of {MOST_ERRORS} instructions that cannot be read; the first: {}",
        first.message
    );
    Error::new(ErrorKind::File, message)
        .with_help("check that this is code for the CPU's architecture")
        .in_statement(first.line, first.span.clone())
}
