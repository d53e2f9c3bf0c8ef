//! Runs the reader and the evaluator side by side.

use std::panic::resume_unwind;
use std::sync::mpsc;
use std::{io, thread};

use bumpalo::Bump;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::input::Input;
use schedgen_base::source::Sources;
use schedgen_eval::{Options, Records};
use schedgen_syntax::Reader;

use crate::prelude::PRELUDE;

/// Room for the deepest nesting that the limits allow, at opt-level 0. Only what is used is mapped.
const STACK_BYTES: usize = 256 << 20;
/// How far the parser may run ahead of evaluation.
const CHUNKS_IN_FLIGHT: usize = 16;

pub struct Outcome<T> {
    pub sources: Sources,
    /// In the order of the files, then of the text.
    pub diagnostics: Vec<Diagnostic>,
    pub output: T,
}

impl<T> Outcome<T> {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

impl<T> Outcome<Option<T>> {
    /// Runs a later stage on the output, unless there has been an error.
    pub fn and_then<U>(
        self,
        stage: impl FnOnce(T) -> Result<U, Box<Diagnostic>>,
    ) -> Outcome<Option<U>> {
        let has_errors = self.has_errors();
        let Outcome { sources, mut diagnostics, output } = self;
        let output = match output.filter(|_| !has_errors).map(stage) {
            Some(Ok(output)) => Some(output),
            Some(Err(error)) => {
                diagnostics.push(*error);
                None
            }
            None => None,
        };
        Outcome { sources, diagnostics, output }
    }
}

/// Evaluates `input` and hands the records to `back_end`, even after errors. Both run on a thread
/// with a large stack. Fails only if the main file cannot be read, or the run is cancelled.
pub fn evaluate<T: Send>(
    input: &Input,
    options: &Options,
    back_end: impl for<'a> FnOnce(&'a Records<'a>) -> T + Send,
) -> io::Result<Outcome<T>> {
    let mut output = None;
    let mut back_end = Some(back_end);
    let (sources, diagnostics) = run(input, options, &mut |records| {
        output = back_end.take().map(|back_end| back_end(records));
    })?;
    Ok(Outcome { sources, diagnostics, output: output.expect("the back end has run") })
}

type BackEnd<'b> = &'b mut (dyn for<'a> FnMut(&'a Records<'a>) + Send);

fn run(
    input: &Input,
    options: &Options,
    back_end: BackEnd,
) -> io::Result<(Sources, Vec<Diagnostic>)> {
    let work = || {
        let (mut text_arena, arena) = (Bump::new(), Bump::new());
        let records = Records::new(&arena, options, input.cancellation.clone());
        read_into(&records, &mut text_arena, input)?;
        back_end(&records);
        if input.cancellation.is_cancelled() {
            return Err(io::Error::new(io::ErrorKind::Interrupted, "the run was cancelled"));
        }
        Ok((records.sources().clone(), records.take_diagnostics()))
    };
    thread::scope(|scope| {
        let evaluator = worker("evaluator").spawn_scoped(scope, work)?;
        evaluator.join().unwrap_or_else(|panic| resume_unwind(panic))
    })
}

/// Parses on a second thread while this one binds and runs the statements.
fn read_into<'a>(
    records: &Records<'a>,
    text_arena: &'a mut Bump,
    input: &'a Input,
) -> io::Result<()> {
    let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
    let read = move || {
        let text_arena = text_arena;
        let mut reader = Reader::open(text_arena, input, PRELUDE)?;
        while reader.next_chunk().is_some_and(|chunk| sender.send(chunk).is_ok()) {}
        io::Result::Ok(reader.finish())
    };
    thread::scope(|scope| {
        let reader = worker("reader").spawn_scoped(scope, read)?;
        // Dropping the receiver tells the reader to stop.
        records.run(&mut chunks.into_iter());
        records.finish(reader.join().unwrap_or_else(|panic| resume_unwind(panic))?);
        Ok(())
    })
}

pub(crate) fn worker(name: &str) -> thread::Builder {
    thread::Builder::new().name(name.into()).stack_size(STACK_BYTES)
}
