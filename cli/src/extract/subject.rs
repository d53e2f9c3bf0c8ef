//! What is being extracted, and the names that its records get.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use regex::Regex;
use schedgen_dsl::eval::DefId;
use schedgen_dsl::sched::{Cpu, Model, OpcodeId, SchedClassId, Target};
use schedgen_dsl::syntax::is_identifier;

use crate::tablegen::{Names, camel_case, cast, field_names, reference};

/// A def of each class whose body, in an extract, can name another record.
const WITH_BODIES: &str = r#"def A : Op; def B : Cpu<"">; def C : ProcResource<1>;"#;

pub(super) struct Subject<'t, 'a> {
    pub target: &'t Target<'a>,
    pub cpu: &'t Cpu<'a>,
    pub model: &'t Model<'a>,
    /// The opcodes that are kept, in order.
    pub opcodes: Vec<OpcodeId>,
    /// Their classes.
    pub classes: BTreeSet<SchedClassId>,
    names: RefCell<Names>,
    given: RefCell<HashMap<DefId, String>>,
    fields: HashSet<String>,
}

impl<'t, 'a> Subject<'t, 'a> {
    pub fn new(
        target: &'t Target<'a>,
        cpu: &'t Cpu<'a>,
        pattern: Option<&Regex>,
    ) -> io::Result<Self> {
        let is_kept =
            |&id: &OpcodeId| pattern.is_none_or(|it| it.is_match(target.opcodes[id].name));
        let opcodes: Vec<_> = target.opcodes.ids().filter(is_kept).collect();
        Ok(Subject {
            target,
            cpu,
            model: &target.models[cpu.model],
            classes: opcodes.iter().map(|&id| target.opcodes[id].class).collect(),
            opcodes,
            names: Names::of_prelude()?.into(),
            given: RefCell::default(),
            fields: field_names(WITH_BODIES)?,
        })
    }

    /// The name of a record's copy: its own unless the prelude has that. It need not be an identifier.
    pub fn name(&self, def: DefId) -> String {
        self.give(def, || self.claim(self.target.records.name(def)))
    }

    /// The same, but always an identifier. An anonymous record is named after `description`.
    pub fn identifier(&self, def: DefId, description: &str) -> String {
        self.give(def, || self.like(def, description))
    }

    /// A new identifier, as near to a record's name as is free.
    pub fn like(&self, def: DefId, description: &str) -> String {
        let records = self.target.records;
        match records.name(def) {
            _ if records.is_anonymous(def) => self.invent(description),
            name if is_identifier(name) => self.claim(name),
            name => self.invent(&camel_case(name)),
        }
    }

    /// A name that no record of the source has, so that none has to give way.
    pub fn invent(&self, wanted: &str) -> String {
        self.names.borrow_mut().claim_unless(wanted, |name| self.target.records.def(name).is_some())
    }

    pub fn claim(&self, wanted: &str) -> String {
        self.names.borrow_mut().claim(wanted)
    }

    /// A reference for the body of a def, where a field hides a record of its name.
    pub fn in_body(&self, class: &str, name: &str) -> String {
        if self.fields.contains(name) { cast(class, name) } else { reference(class, name) }
    }

    /// References to those of `opcodes` that are kept.
    pub fn kept(&self, opcodes: &[OpcodeId]) -> Vec<String> {
        let kept = opcodes.iter().filter(|id| self.opcodes.binary_search(id).is_ok());
        kept.map(|&id| reference("Instruction", &self.name(self.target.opcodes[id].def))).collect()
    }

    /// The prelude's own `Reg` needs no copy.
    pub fn register_set(&self, class: DefId) -> String {
        match self.target.records.name(class) {
            "Reg" => "Reg".into(),
            _ => self.identifier(class, "Registers"),
        }
    }

    fn give(&self, def: DefId, name: impl FnOnce() -> String) -> String {
        self.given.borrow_mut().entry(def).or_insert_with(name).clone()
    }
}
