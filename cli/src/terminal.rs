//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, StdoutLock, Write};

use anstream::{AutoStream, ColorChoice};
use schedgen_base::diagnostic::{Diagnostic, Renderer, printable};
use schedgen_base::source::Sources;
use schedgen_dsl::Outcome;

use crate::exit::Failure;

pub type Stdout = BufWriter<StdoutLock<'static>>;

pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    stream(|out| out.write_all(bytes.as_ref()))
}

/// For output that is made piece by piece.
pub fn stream(write: impl FnOnce(&mut Stdout) -> io::Result<()>) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    allow_closed_pipe(write(&mut out).and_then(|()| out.flush()))
}

/// A reader that has seen enough, as with `| head`, changes no exit status.
pub fn allow_closed_pipe(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Prints a line to standard error. If that fails, the exit status is all that is left to give.
pub fn remark(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

pub fn note(note: impl Display) {
    remark(&format!("note: {note}"));
}

/// Prints diagnostics to standard error, with their source.
pub fn draw<'d>(diagnostics: impl Iterator<Item = (&'d Diagnostic, &'d Sources)>) {
    let mut renderer = Renderer::new(AutoStream::choice(&io::stderr()) != ColorChoice::Never);
    for (diagnostic, sources) in diagnostics {
        let _ = anstream::stderr().write_all(renderer.render(diagnostic, sources).as_bytes());
    }
}

/// Prints the diagnostics, and gives the output unless one of them is an error.
pub fn report<T>(outcome: Outcome<T>) -> Result<T, Failure> {
    draw(outcome.diagnostics.iter().map(|diagnostic| (diagnostic, &outcome.sources)));
    if outcome.has_errors() { Err(Failure::Reported) } else { Ok(outcome.output) }
}
