//! From syntax to records. Fields are computed when they are asked for.
//!
//! Each statement is first bound (`bind`): its names are resolved, its types checked and its
//! constants folded, once. Running it (`expand`) then only names the defs and remembers where each
//! came from. A field's value is worked out from there on demand (`fields`), as it would have been
//! when its def was completed.
//!
//! Nothing here knows about scheduling.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

mod bind;
mod bit_fields;
mod blame;
mod budget;
mod clashes;
mod classes;
mod codes;
mod convert;
mod expand;
mod failure;
mod fields;
mod force;
mod frame;
mod hints;
mod instances;
mod interpret;
mod ir;
mod layout;
mod mentions;
mod names;
mod operators;
mod own_fields;
mod patches;
mod problems;
mod provenance;
mod records;
mod show;
mod types;
mod value;

pub use bit_fields::{BitFields, InheritedBits};
pub use codes::CODES;
pub use hints::Hints;
pub use mentions::{ClassOutline, Mention, Referent};
pub use provenance::{Expansion, ExpansionKind};
pub use records::{Field, Records};
use schedgen_ast::{Chunk, EndOfInput};
pub use value::{Bit, ClassId, Dag, DagArg, DefId, FieldName, StringForm, Stuck, Value};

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
    /// Built-in classes that give way to the input's own class of the same name.
    pub yielding: &'static [&'static str],
    /// Fields that the back end reads, so that a full check need not compute them twice.
    pub fields_read: &'static [&'static str],
    pub hints: Hints,
    /// Keeps what each name in the text stands for.
    pub notes_mentions: bool,
}

impl<'a> Records<'a> {
    /// Binds and runs statements, until they end or a limit is reached.
    pub fn run(&self, chunks: &mut dyn Iterator<Item = Chunk<'a>>) {
        let mut binder = bind::Binder::new(self);
        for chunk in chunks {
            binder.run_chunk(chunk);
            if self.is_halted() || self.cancellation.is_cancelled() {
                break;
            }
        }
    }

    /// Ends the input. Only then can the records be read.
    pub fn finish(&self, end: EndOfInput<'a>) {
        self.input.get_or_init(|| (end.sources, end.interner));
        if let Some(brace) = end.unmatched_brace {
            self.blame_brace(brace);
        }
        if self.cancellation.is_cancelled() {
            self.stop();
        }
        if self.options.depth == Depth::Everything {
            self.force_everything();
        }
        self.renew_steps();
    }
}
