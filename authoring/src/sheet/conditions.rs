//! Predicates as they read for one opcode on one CPU.
//!
//! LLVM's predicates often switch over dozens of opcodes. Only the part that concerns the opcode
//! at hand is worth reading, or comparing.

use schedgen_model::solver::{Facts, Formula};
use schedgen_model::{Check, HookId, OpcodeId, PredicateId, Target};
use serde::Serialize;

use crate::work::text_steps;
use crate::{Work, words};

const LONGEST_TEXT: usize = 2000;
const LONGEST_LABEL: usize = 44;

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Condition {
    /// In the notation of `Target::describe`, without what the opcode and the CPU settle.
    pub text: String,
    /// The text if that is short, or else the predicate's name.
    pub label: String,
}

/// When a case, an adjustment or an idiom applies.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Guard {
    /// `None` for always, and also for never.
    pub when: Option<Condition>,
    #[serde(skip)]
    pub formula: Formula,
}

impl Guard {
    pub const ALWAYS: Guard = Guard { when: None, formula: Formula::Constant(true) };

    pub fn never_holds(&self) -> bool {
        self.formula == Formula::Constant(false)
    }
}

#[derive(Clone, Copy)]
pub struct Conditions<'t> {
    facts: Facts<'t>,
}

impl<'t> Conditions<'t> {
    /// Without `features`, the tests of features stay open.
    pub fn new(target: &'t Target, features: Option<&'t [HookId]>, work: &'t Work) -> Self {
        Conditions { facts: Facts { features, ..Facts::new(target, work.budget()) } }
    }

    /// All of the predicates hold.
    pub fn guard(&self, opcode: OpcodeId, predicates: &[PredicateId]) -> Guard {
        self.guard_for(Some(opcode), predicates)
    }

    /// Without an opcode, the tests of the opcode stay open.
    pub fn guard_for(&self, opcode: Option<OpcodeId>, predicates: &[PredicateId]) -> Guard {
        let facts = Facts { opcode, ..self.facts };
        let parts: Vec<_> = predicates.iter().map(|&predicate| facts.simplify(predicate)).collect();
        let formula = Formula::all(parts.iter().cloned());
        if let Formula::Constant(_) = formula {
            return Guard { when: None, formula };
        }
        let text = self.text(&formula);
        let has_hook = predicates.iter().any(|&predicate| self.hook(predicate).is_some());
        let label = if text.len() <= LONGEST_LABEL && !has_hook {
            text.clone()
        } else {
            let labels = predicates.iter().zip(&parts);
            words::join(labels.filter_map(|(&predicate, part)| self.label(predicate, part)), " && ")
        };
        facts.budget.spend(text_steps(&label));
        Guard { when: Some(Condition { text, label }), formula }
    }

    fn label(&self, predicate: PredicateId, formula: &Formula) -> Option<String> {
        match (formula, &self.facts.target.predicates[predicate].name) {
            (Formula::Constant(_), _) => None,
            (_, Some(name)) => Some(name.clone()),
            (_, None) => Some(words::clip(&self.text(formula), LONGEST_LABEL)),
        }
    }

    fn text(&self, formula: &Formula) -> String {
        if self.facts.budget.is_exhausted() {
            return String::new();
        }
        let text = match formula {
            Formula::Constant(value) => value.to_string(),
            Formula::Test(test) => self.test_text(*test),
            Formula::Not(part) => format!("!({})", self.text(part)),
            Formula::All(parts) => self.join(parts, " && "),
            Formula::Any(parts) => self.join(parts, " || "),
        };
        self.facts.budget.spend(text_steps(&text));
        if text.len() > LONGEST_TEXT { words::clip(&text, LONGEST_TEXT / 8) } else { text }
    }

    /// A hook that has no text goes by its name.
    fn test_text(&self, test: PredicateId) -> String {
        let target = self.facts.target;
        let text = words::join(target.describe(test).split_whitespace(), " ");
        match self.hook(test) {
            Some(hook) if text.is_empty() => target.hooks[hook].name.clone(),
            _ => text,
        }
    }

    fn join(&self, parts: &[Formula], operator: &str) -> String {
        let texts = parts.iter().map(|part| {
            let text = self.text(part);
            let needs_brackets = match part {
                Formula::All(_) | Formula::Any(_) => true,
                Formula::Test(test) => self.hook(*test).is_some() && text.contains(['|', '?', ';']),
                Formula::Constant(_) | Formula::Not(_) => false,
            };
            if needs_brackets { format!("({text})") } else { text }
        });
        words::join(texts, operator)
    }

    fn hook(&self, predicate: PredicateId) -> Option<HookId> {
        match self.facts.target.predicates[predicate].check {
            Check::Hook(hook) => Some(hook),
            _ => None,
        }
    }
}
