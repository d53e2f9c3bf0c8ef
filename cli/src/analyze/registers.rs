//! The registers of a block, and which of them overlap.

use std::collections::{HashMap, HashSet};

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::diagnostic::suggestion;
use schedgen_dsl::eval::{DefId, Records};
use schedgen_dsl::sched::Target;
use schedgen_runtime::Register;

use crate::by_name::ByName;

/// A register as dependences see it.
#[derive(Clone)]
pub struct Storage {
    pub name: String,
    /// What predicates compare.
    pub register: Register,
    /// Its smallest parts. A constant register has none.
    pub parts: Vec<u32>,
}

pub struct Registers<'t, 'a> {
    target: &'t Target<'a>,
    /// The target's own, by their names in lower case.
    defined: HashMap<String, DefId>,
    /// Those that the block makes up. Their numbers count down, away from those of records.
    invented: HashMap<String, u32>,
}

impl<'t, 'a> Registers<'t, 'a> {
    pub fn new(target: &'t Target<'a>) -> Self {
        let records = target.records;
        let defs = records.defs_of_class("Register");
        let defined = defs.into_iter().map(|def| (records.name(def).to_lowercase(), def));
        Registers { target, defined: defined.collect(), invented: HashMap::new() }
    }

    /// An LLVM target defines all its registers, so there an unknown name needs a `%`. The error
    /// says what to write instead.
    pub fn named(&mut self, word: &str) -> Result<Storage, String> {
        let records = self.target.records;
        let name = word.strip_prefix('%').unwrap_or(word);
        let exact = records.def(name).filter(|&def| records.is_of_class(def, "Register"));
        if let Some(def) = exact.or_else(|| self.defined.get(&name.to_lowercase()).copied()) {
            return Ok(self.of_def(def));
        }
        let tuple = self.tuple_parts(name);
        let is_closed = self.target.name.is_some() && !self.defined.is_empty();
        if is_closed && name == word && tuple.is_none() {
            let advice = format!("write `%{word}` for a register of your own, or `?` for a label");
            return Err(suggestion(
                word,
                self.defined.values().map(|&def| records.name(def)),
                &advice,
            ));
        }
        let next = u32::MAX - self.invented.len() as u32;
        let number = *self.invented.entry(name.to_lowercase()).or_insert(next);
        Ok(Storage {
            name: word.into(),
            register: Register::physical(number),
            parts: tuple.unwrap_or(vec![number]),
        })
    }

    /// The registers in an instruction's `Defs` or `Uses`.
    pub fn implicit(&self, instruction: DefId, field: &str) -> Vec<Storage> {
        defs(self.target.records, instruction, field).map(|def| self.of_def(def)).collect()
    }

    /// A register of a `RegisterTuples` has no record. Its name joins those of its members, as in
    /// `Q0_Q1`, and theirs can have a `_` too.
    fn tuple_parts(&self, name: &str) -> Option<Vec<u32>> {
        const MOST_WORDS_IN_A_MEMBER: usize = 3;
        self.target.records.class("RegisterTuples")?;
        let name = name.to_lowercase();
        let words: Vec<_> = name.split('_').collect();
        let (mut rest, mut parts) = (&words[..], Vec::new());
        while !rest.is_empty() {
            let member = |length| Some((length, *self.defined.get(&rest[..length].join("_"))?));
            let (length, def) =
                (1..=rest.len().min(MOST_WORDS_IN_A_MEMBER)).rev().find_map(member)?;
            parts.extend(self.of_def(def).parts);
            rest = &rest[length..];
        }
        Some(parts)
    }

    fn of_def(&self, def: DefId) -> Storage {
        let records = self.target.records;
        let named = InMemory::register(self.target, records.name(def));
        let register = named.unwrap_or(Register::physical(def.index() as u32));
        let (mut open, mut seen, mut parts) = (vec![def], HashSet::new(), Vec::new());
        while let Some(whole) = open.pop() {
            if seen.insert(whole) && !records.is_field_true(whole, "isConstant") {
                // An artificial part, such as the upper half of EAX, is never written alone.
                let before = open.len();
                open.extend(
                    defs(records, whole, "SubRegs")
                        .filter(|&it| !records.is_field_true(it, "isArtificial")),
                );
                parts.extend((open.len() == before).then_some(whole.index() as u32));
            }
        }
        Storage { name: records.name(def).into(), register, parts }
    }
}

fn defs<'a>(
    records: &Records<'a>,
    def: DefId,
    field: &str,
) -> impl Iterator<Item = DefId> + use<'a> {
    records.field_items(def, field).iter().filter_map(|item| item.as_def())
}
