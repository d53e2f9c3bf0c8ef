//! Standard output and standard error.

use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use schedgen_dsl::diagnostic::render;
use schedgen_dsl::eval::Outcome;

use crate::exit::Failure;

/// Buffered standard output. Flush it, so that a failed write is noticed.
pub fn stdout() -> impl Write {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// Prints the diagnostics to standard error. Gives the output unless one of them is an error.
pub fn report<T>(outcome: Outcome<T>) -> Result<T, Failure> {
    let color = AutoStream::choice(&io::stderr()) != ColorChoice::Never;
    // A closed standard error must not hide the model's errors from the exit status.
    let _ = anstream::stderr()
        .write_all(render(&outcome.diagnostics, &outcome.sources, color).as_bytes());
    if outcome.has_errors() { Err(Failure::Model) } else { Ok(outcome.output) }
}
