//! From syntax to records. Fields are computed when they are asked for.
//!
//! Each statement is first bound (`bind`): its names are resolved, its types checked and its
//! constants folded, once. Running it (`expand`) then only names the defs and remembers where each
//! came from. A field's value is worked out from there on demand (`fields`), as it would have been
//! when its def was completed.
//!
//! Nothing here knows about scheduling.

mod bind;
mod blame;
mod budget;
mod classes;
mod codes;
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
mod names;
mod operators;
mod own_fields;
mod problems;
mod provenance;
mod records;
mod show;
mod types;
mod value;

use crate::ast::Chunk;
use crate::ast::symbol::Interner;
use crate::source::Sources;
pub use codes::CODES;
pub use provenance::{Expansion, ExpansionKind};
pub use records::{Field, Records};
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
    /// Fields that the back end reads, so that a full check need not compute them twice.
    pub fields_read: &'static [&'static str],
}

impl<'a> Records<'a> {
    /// Binds and runs statements, until they end or a limit is reached.
    pub fn run(&self, chunks: &mut dyn Iterator<Item = Chunk<'a>>) {
        let mut binder = bind::Binder::new(self);
        for chunk in chunks {
            binder.run_chunk(chunk);
            if self.is_halted() {
                break;
            }
        }
    }

    /// Ends the input. Only then can the records be read.
    pub fn finish(&self, sources: Sources, interner: Interner<'a>) {
        self.input.get_or_init(|| (sources, interner));
        if self.options.depth == Depth::Everything {
            self.force_everything();
        }
    }
}
