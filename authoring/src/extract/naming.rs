//! The opcodes that are extracted, and the names that records get.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::io;

use regex::Regex;
use schedgen_model::isa::InstructionSet;
use schedgen_model::{DefId, OpcodeId, RegisterId, SchedClassId, Target};
use schedgen_syntax::is_identifier;

use crate::Work;
use crate::tablegen::{Names, camel_case, cast, field_names, reference};
use crate::upstream::Tree;
use crate::work::text_steps;

/// A def of each class whose body, in an extract, can name another record.
const WITH_BODIES: &str = r#"
    def A : Op; def B : Cpu<"">; def C : ProcResource<1>; def D : Register<"">;
    def E { int Type; int RegClass; int AsmMatchConverter; int TwoOperandAliasConstraint; }
"#;

pub(super) struct Naming<'t> {
    pub target: &'t Target,
    pub isa: &'t InstructionSet,
    /// The opcodes that are kept, in order.
    pub opcodes: Vec<OpcodeId>,
    /// Their classes.
    pub classes: BTreeSet<SchedClassId>,
    /// The LLVM target that the output joins. Its records are named, and not copied.
    pub tree: Option<&'t Tree>,
    work: &'t Work,
    names: RefCell<Names>,
    given: RefCell<HashMap<DefId, String>>,
    /// The tuples of one `RegisterTuples` share its def.
    tuples: RefCell<HashMap<RegisterId, String>>,
    features: RefCell<HashMap<String, String>>,
    fields: HashSet<String>,
    /// The names of the source's records.
    taken: HashSet<&'t str>,
}

impl<'t> Naming<'t> {
    /// `names` are those that the output finds defined.
    pub fn new(
        target: &'t Target,
        pattern: Option<&Regex>,
        names: Names,
        tree: Option<&'t Tree>,
        work: &'t Work,
    ) -> io::Result<Self> {
        let isa = target.instruction_set.as_ref().expect("the instruction set was asked for");
        let mut opcodes = Vec::from_iter(target.opcodes.ids());
        opcodes
            .retain(|&id| pattern.is_none_or(|pattern| pattern.is_match(&target.opcodes[id].name)));
        opcodes.retain(|&id| tree.is_none_or(|tree| tree.defines(target, target.opcodes[id].def)));
        let mut taken: HashSet<_> = target.definitions.names().map(|(_, name)| name).collect();
        taken.extend(isa.registers.iter().map(|register| &*register.name));
        taken.extend(isa.register_classes.iter().map(|class| &*class.name));
        taken.extend(isa.operand_types.iter().map(|operand| &*operand.name));
        Ok(Naming {
            target,
            isa,
            classes: opcodes.iter().map(|&id| target.opcodes[id].class).collect(),
            opcodes,
            tree,
            work,
            names: names.into(),
            given: RefCell::default(),
            tuples: RefCell::default(),
            features: RefCell::default(),
            fields: field_names(WITH_BODIES)?,
            taken,
        })
    }

    /// Whether the output can name the record, since it is there already.
    pub fn is_in_tree(&self, def: DefId) -> bool {
        let is_named = !self.target.definitions.is_anonymous(def);
        is_named && self.tree.is_some_and(|tree| tree.defines(self.target, def))
    }

    /// The name of a record's copy: its own unless the prelude has that. It need not be an identifier.
    pub fn name(&self, def: DefId) -> String {
        self.named(def, self.target.definitions.name(def))
    }

    /// The same, for a record of the instruction set, which knows its name itself.
    pub fn named(&self, def: DefId, name: &str) -> String {
        self.give(
            def,
            || if self.is_in_tree(def) { name.to_owned() } else { self.claim_like(name) },
        )
    }

    /// The same, but always an identifier. An anonymous record is named after `description`.
    pub fn identifier(&self, def: DefId, description: &str) -> String {
        self.give(def, || self.like(def, description))
    }

    /// A new identifier, as near to a record's name as is free.
    pub fn like(&self, def: DefId, description: &str) -> String {
        let definitions = &self.target.definitions;
        match definitions.name(def) {
            _ if definitions.is_anonymous(def) => self.invent(description),
            name if is_identifier(name) => self.claim(name),
            name => self.invent(&camel_case(name)),
        }
    }

    /// A name that no record of the source has, so that none has to give way.
    pub fn invent(&self, wanted: &str) -> String {
        let wanted = self.with_prefix(wanted);
        self.charge(
            &self.names.borrow_mut().claim_unless(&wanted, |name| self.taken.contains(name)),
        )
    }

    pub fn claim(&self, wanted: &str) -> String {
        self.claim_without_prefix(&self.with_prefix(wanted))
    }

    pub fn claim_without_prefix(&self, wanted: &str) -> String {
        self.charge(&self.names.borrow_mut().claim(wanted))
    }

    /// The evaluator numbers anonymous records by itself, so their names cannot be kept.
    pub fn claim_like(&self, name: &str) -> String {
        match name.strip_prefix("anonymous_") {
            Some(number) => self.invent(&format!("anonymous{number}")),
            None => self.claim(name),
        }
    }

    pub fn register(&self, id: RegisterId) -> String {
        let register = &self.isa.registers[id];
        if !register.is_tuple {
            return self.named(register.def, &register.name);
        }
        self.charge(
            self.tuples.borrow_mut().entry(id).or_insert_with(|| self.claim(&register.name)),
        )
    }

    /// The name of a `SubtargetFeature`. One that is anonymous takes that of its hook, if it has one.
    pub fn feature(&self, def_name: &str, hook_name: Option<&str>) -> String {
        if self.tree.is_some() {
            return def_name.to_owned();
        }
        let mut features = self.features.borrow_mut();
        let claim = || self.claim_like(hook_name.unwrap_or(def_name));
        self.charge(features.entry(def_name.to_owned()).or_insert_with(claim))
    }

    /// The prelude's own `Reg` needs no copy.
    pub fn register_class(&self, def: DefId, name: &str) -> String {
        if name == "Reg" { name.into() } else { self.named(def, name) }
    }

    /// A reference for the body of a def, where a field hides a record of its name.
    pub fn in_body(&self, class: &str, name: &str) -> String {
        if self.fields.contains(name) { cast(class, name) } else { reference(class, name) }
    }

    pub fn is_kept(&self, opcode: OpcodeId) -> bool {
        self.opcodes.binary_search(&opcode).is_ok()
    }

    pub fn opcode(&self, opcode: OpcodeId) -> String {
        reference("Instruction", &self.name(self.target.opcodes[opcode].def))
    }

    /// References to those of `opcodes` that are kept.
    pub fn kept(&self, opcodes: &[OpcodeId]) -> Vec<String> {
        opcodes.iter().filter(|&&id| self.is_kept(id)).map(|&id| self.opcode(id)).collect()
    }

    /// A copy of a name that is to be written. It is empty once the steps are used up.
    pub fn charge(&self, name: &str) -> String {
        if self.work.budget().spend(text_steps(name)) { name.to_owned() } else { String::new() }
    }

    fn with_prefix(&self, name: &str) -> String {
        self.tree.map_or_else(|| name.to_owned(), |tree| tree.with_prefix(name))
    }

    fn give(&self, def: DefId, name: impl FnOnce() -> String) -> String {
        self.charge(self.given.borrow_mut().entry(def).or_insert_with(name))
    }
}
