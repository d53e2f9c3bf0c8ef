//! From syntax to records. Fields are computed when they are asked for.
//!
//! Each statement is first bound (`bind`): its names are resolved, its types checked and its
//! constants folded, once. Running it (`expand`) then only names the defs and remembers where each
//! came from. A field's value is worked out from there on demand (`fields`), as it would have been
//! when its def was completed.
//!
//! Nothing here knows about scheduling.

mod bind;
mod budget;
mod classes;
pub(crate) mod codes;
mod convert;
mod expand;
mod failure;
mod fields;
mod force;
mod frame;
mod instances;
mod interpret;
mod ir;
mod layout;
mod operators;
mod provenance;
mod records;
mod show;
mod types;
mod value;

use std::panic::resume_unwind;
use std::sync::mpsc;
use std::{io, thread};

use bumpalo::Bump;

use crate::diagnostic::Diagnostic;
use crate::input::Input;
use crate::source::Sources;
use crate::syntax::Reader;
pub use provenance::{Expansion, ExpansionKind};
pub use records::{Field, Records};
pub use value::{Bit, ClassId, Dag, DagArg, DefId, FieldName, StringForm, Stuck, Value};

/// Room for the deepest nesting that the limits allow, at opt-level 0. Only what is used is mapped.
const STACK_BYTES: usize = 256 << 20;
/// How far the parser may run ahead of evaluation.
const CHUNKS_IN_FLIGHT: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Only the fields that the back end reads, and the asserts of their records.
    OnDemand,
    /// Every field and assert of every record.
    Everything,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub depth: Depth,
    /// Classes whose inline instances must exist even when no field that is read names them.
    pub enumerated: &'static [&'static str],
    /// Fields that the back end reads, so that a full check need not compute them twice.
    pub fields_read: &'static [&'static str],
    /// The name and text of files that `include` finds when no folder has them.
    pub built_in_files: &'static [(&'static str, &'static str)],
}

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

/// Evaluates `input` and hands the records to `back_end`, even after errors. Both run on a thread
/// with a large stack. Fails only if the main file cannot be read.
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
        let records = Records::new(&arena, options);
        read_into(&records, &mut text_arena, input, options)?;
        if options.depth == Depth::Everything {
            records.force_everything(options.fields_read);
        }
        back_end(&records);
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
    options: &Options,
) -> io::Result<()> {
    let (sender, chunks) = mpsc::sync_channel(CHUNKS_IN_FLIGHT);
    let read = move || {
        let text_arena = text_arena;
        let mut reader = Reader::open(text_arena, input, options.built_in_files)?;
        while reader.next_chunk().is_some_and(|chunk| sender.send(chunk).is_ok()) {}
        io::Result::Ok(reader.finish())
    };
    thread::scope(|scope| {
        let reader = worker("reader").spawn_scoped(scope, read)?;
        let mut binder = bind::Binder::new(records);
        for chunk in chunks {
            binder.run_chunk(chunk);
            if records.is_halted() {
                break;
            }
        }
        let (sources, interner) = reader.join().unwrap_or_else(|panic| resume_unwind(panic))?;
        records.finish_reading(sources, interner);
        Ok(())
    })
}

fn worker(name: &str) -> thread::Builder {
    thread::Builder::new().name(name.into()).stack_size(STACK_BYTES)
}
