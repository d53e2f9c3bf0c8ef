//! What the passes over one model can see.

use schedgen_eval::DefId;

use super::sched_classes::Classes;
use crate::read::members::Members;
use crate::read::opcodes::Opcodes;
use crate::read::processors::Lineage;
use crate::read::read_writes::RwGraph;
use crate::read::reader::Reader;
use crate::read::vocabulary::{Class, Field};

#[derive(Clone, Copy)]
pub(crate) struct Scope<'s, 'a> {
    pub reader: &'s Reader<'a>,
    pub opcodes: &'s Opcodes,
    pub graph: &'s RwGraph<'a>,
    pub classes: &'s Classes,
    pub members: &'s Members,
    pub has_all_cpus: bool,
    /// The model in question.
    pub lineage: &'s Lineage<'a>,
}

impl<'s> Scope<'s, '_> {
    /// The model's own records, then those of each base.
    pub fn all(&self, class: Class) -> impl Iterator<Item = DefId> {
        self.members.inherited(self.lineage, class)
    }

    pub fn has(&self, class: Class) -> bool {
        self.all(class).next().is_some()
    }

    /// In a `Cpu`, a read needs no `ReadAdvance`.
    pub fn reads_default_to_zero(&self) -> bool {
        let (reader, class) = (self.reader, &self.reader.class);
        self.lineage
            .models
            .iter()
            .any(|&model| reader.is(model, class.Cpu) || reader.is(model, class.DerivedCpu))
    }

    /// The field that holds the writes and reads of an instruction or an override.
    pub fn list_field(&self, holder: DefId) -> Field {
        let field = &self.reader.field;
        if self.opcodes.id(holder).is_some() { field.SchedRW } else { field.OperandReadWrites }
    }

    /// Checks that a table of the model can be indexed in 16 bits.
    pub fn check_count(&self, count: usize, what: &str) {
        if count >= usize::from(u16::MAX) {
            let message = format!("this model has more {what} than the limit of {}", u16::MAX - 1);
            self.reader.too_large(self.lineage.def(), message, "let opcodes share their writes");
        }
    }

    /// The record of a class that a model can have only one of.
    pub fn single(&self, class: Class) -> Option<DefId> {
        self.members.single(self.reader, self.lineage, class)
    }
}
