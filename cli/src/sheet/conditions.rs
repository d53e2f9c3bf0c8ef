//! Predicates as they read for one opcode on one CPU.
//!
//! LLVM's predicates often switch over dozens of opcodes. Only the part that concerns the opcode
//! at hand is worth reading, or comparing.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use schedgen_dsl::sched::{Check, Cpu, HookKind, OpcodeId, PredicateId, Target};

use super::Condition;
use crate::by_name::ByName;
use crate::output::words;

const LONGEST_TEXT: usize = 2000;
const LONGEST_LABEL: usize = 44;

pub struct Conditions<'t, 'a> {
    target: &'t Target<'a>,
    cpu: &'t Cpu<'a>,
    /// The `SchedPredicate` or the like that stands for a predicate, if that has a name.
    names: HashMap<PredicateId, &'a str>,
}

enum Reading {
    Settled(bool),
    Open { text: String, needs_brackets: bool },
}

impl<'t, 'a> Conditions<'t, 'a> {
    pub fn new(target: &'t Target<'a>, cpu: &'t Cpu<'a>) -> Self {
        let records = target.records;
        let defs = records.defs_of_class("SchedPredicateBase");
        let named = defs.into_iter().rev().filter(|&def| !records.is_anonymous(def));
        let names = named.filter_map(|def| Some((target.predicate_of(def)?, records.name(def))));
        Conditions { target, cpu, names: names.collect() }
    }

    /// `None` if the predicates cannot all hold, and `Some(None)` if they always do.
    pub fn all(&self, opcode: OpcodeId, predicates: &[PredicateId]) -> Option<Option<Condition>> {
        let text = match self.combine(opcode, predicates, true) {
            Reading::Settled(holds) => return holds.then_some(None),
            Reading::Open { text, .. } => text,
        };
        let is_hook =
            |&it: &PredicateId| matches!(self.target.predicates[it].check, Check::Hook(_));
        let label = if text.len() <= LONGEST_LABEL && !predicates.iter().any(is_hook) {
            text.clone()
        } else {
            words::join(predicates.iter().filter_map(|&it| self.label(opcode, it)), " && ")
        };
        Some(Some(Condition { text, label }))
    }

    /// The name of the `SchedPredicate` that stands for a predicate, or else its own.
    pub fn name(&self, predicate: PredicateId) -> Option<&'a str> {
        let (records, def) = (self.target.records, self.target.predicates[predicate].def);
        let own = || (!records.is_anonymous(def)).then(|| records.name(def));
        self.names.get(&predicate).copied().or_else(own)
    }

    fn label(&self, opcode: OpcodeId, predicate: PredicateId) -> Option<String> {
        let Reading::Open { text, .. } = self.read(opcode, predicate) else { return None };
        Some(self.name(predicate).map_or_else(|| words::clip(&text, LONGEST_LABEL), String::from))
    }

    fn read(&self, opcode: OpcodeId, predicate: PredicateId) -> Reading {
        let target = self.target;
        match &target.predicates[predicate].check {
            Check::Constant(value) => Reading::Settled(*value),
            Check::Opcode(opcodes) => Reading::Settled(opcodes.binary_search(&opcode).is_ok()),
            Check::Hook(hook) if target.hooks[*hook].kind == HookKind::Feature => {
                Reading::Settled(self.cpu.features.contains(hook))
            }
            Check::Switch { cases, default } => {
                self.read(opcode, Check::case_for(cases, opcode).unwrap_or(*default))
            }
            Check::All(parts) => self.combine(opcode, parts, true),
            Check::Any(parts) => self.combine(opcode, parts, false),
            Check::Not(part) => match self.read(opcode, *part) {
                Reading::Settled(value) => Reading::Settled(!value),
                Reading::Open { text, .. } => open(format!("!({text})"), false),
            },
            check => {
                let text = words::join(target.describe(predicate).split_whitespace(), " ");
                let is_code = matches!(check, Check::Hook(_)) && text.contains(['|', '?', ';']);
                open(text, is_code)
            }
        }
    }

    /// `neutral` is the value that a part can have without settling the whole.
    fn combine(&self, opcode: OpcodeId, parts: &[PredicateId], neutral: bool) -> Reading {
        let mut rest = Vec::new();
        for &part in parts {
            match self.read(opcode, part) {
                Reading::Settled(value) if value == neutral => {}
                Reading::Settled(value) => return Reading::Settled(value),
                Reading::Open { text, needs_brackets } => rest.push((text, needs_brackets)),
            }
        }
        let bracketed = |(text, needs): &(String, bool)| {
            if *needs { format!("({text})") } else { text.clone() }
        };
        match &rest[..] {
            [] => Reading::Settled(neutral),
            [(text, needs_brackets)] => open(text.clone(), *needs_brackets),
            _ => open(
                words::join(rest.iter().map(bracketed), if neutral { " && " } else { " || " }),
                true,
            ),
        }
    }
}

/// A text that is cut short ends in a digest, so that different conditions still differ.
fn open(mut text: String, needs_brackets: bool) -> Reading {
    if text.len() > LONGEST_TEXT {
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(&text);
        text = format!("{} [{digest:016x}]", words::clip(&text, LONGEST_TEXT / 8));
    }
    Reading::Open { text, needs_brackets }
}
