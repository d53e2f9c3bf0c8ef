//! Decides whether predicates can hold together. It says no only with a proof, and says yes when
//! the search would take too long.

use crate::lint::Context;
use crate::sched::{Check, HookId, HookKind, OpcodeId, OperandKind, PredicateId, Test};

const MOST_STEPS_PER_QUESTION: usize = 20_000;
const MOST_STEPS: usize = 5_000_000;
const MOST_ASSUMPTIONS: usize = 64;

/// The predicates all hold or, if the flag is false, not all of them hold.
pub(in crate::lint) type Demand<'d> = (&'d [PredicateId], bool);

enum Answer {
    Known(bool),
    /// It depends on a test about which nothing is assumed yet.
    Needs(PredicateId),
    /// The steps are used up, or the predicate is in error.
    Unknown,
}

pub(in crate::lint) struct Solver<'c, 't, 'a> {
    cx: &'c Context<'t, 'a>,
    opcode: Option<OpcodeId>,
    assumed: Vec<(PredicateId, bool)>,
    steps: usize,
    last_step: usize,
}

impl<'c, 't, 'a> Solver<'c, 't, 'a> {
    pub fn new(cx: &'c Context<'t, 'a>) -> Self {
        Solver { cx, opcode: None, assumed: Vec::new(), steps: 0, last_step: 0 }
    }

    /// Whether an instruction with this opcode, or with any, may meet all demands.
    pub fn is_possible(&mut self, opcode: Option<OpcodeId>, demands: &[Demand]) -> bool {
        self.opcode = opcode;
        self.assumed.clear();
        self.last_step = MOST_STEPS.min(self.steps + MOST_STEPS_PER_QUESTION);
        self.search(demands)
    }

    pub fn may_hold(&mut self, opcode: OpcodeId, predicate: PredicateId) -> bool {
        self.is_possible(Some(opcode), &[(&[predicate], true)])
    }

    fn search(&mut self, demands: &[Demand]) -> bool {
        let mut open = None;
        for &(parts, wanted) in demands {
            match self.sequence(parts, true) {
                Answer::Known(value) if value == wanted => {}
                Answer::Known(_) => return false,
                Answer::Needs(test) => open = open.or(Some(test)),
                Answer::Unknown => return true,
            }
        }
        let Some(test) = open.filter(|_| self.assumed.len() < MOST_ASSUMPTIONS) else {
            return true;
        };
        [true, false].into_iter().any(|value| {
            self.assumed.push((test, value));
            let is_possible = self.is_consistent(test) && self.search(demands);
            self.assumed.pop();
            is_possible
        })
    }

    /// The value of `parts` joined by "and" if `neutral` is true, and by "or" otherwise.
    fn sequence(&mut self, parts: &[PredicateId], neutral: bool) -> Answer {
        let mut result = Answer::Known(neutral);
        for &part in parts {
            match (self.answer(part), &result) {
                (Answer::Needs(test), Answer::Known(_)) => result = Answer::Needs(test),
                (Answer::Needs(_), _) => {}
                (Answer::Known(value), _) if value == neutral => {}
                (decisive, _) => return decisive,
            }
        }
        result
    }

    fn answer(&mut self, predicate: PredicateId) -> Answer {
        self.steps += 1 + self.assumed.len() / 4;
        if self.steps > self.last_step {
            return Answer::Unknown;
        }
        let kind = |operand| self.opcode.map(|opcode| self.cx.operands(opcode).kind(operand));
        if !self.cx.is_intact(self.cx.target.predicates[predicate].def) {
            return Answer::Unknown;
        }
        match (self.check(predicate), self.opcode) {
            (Check::Constant(value), _) => Answer::Known(*value),
            (Check::Not(part), _) => match self.answer(*part) {
                Answer::Known(value) => Answer::Known(!value),
                other => other,
            },
            (Check::All(parts), _) => self.sequence(parts, true),
            (Check::Any(parts), _) => self.sequence(parts, false),
            (Check::Opcode(opcodes), Some(opcode)) => {
                Answer::Known(opcodes.binary_search(&opcode).is_ok())
            }
            (Check::Switch { cases, default }, Some(opcode)) => {
                self.steps += cases.len();
                self.answer(Check::case_for(cases, opcode).unwrap_or(*default))
            }
            (Check::IsRegister(at), _) if kind(*at) == Some(OperandKind::Immediate) => {
                Answer::Known(false)
            }
            (Check::IsImmediate(at), _) if kind(*at) == Some(OperandKind::Register) => {
                Answer::Known(false)
            }
            (Check::SameRegister(first, second), _) if first == second => Answer::Known(true),
            _ => match self.assumed.iter().find(|&&(test, _)| self.is_same(test, predicate)) {
                Some(&(_, value)) => Answer::Known(value),
                None => Answer::Needs(predicate),
            },
        }
    }

    fn check(&self, predicate: PredicateId) -> &'t Check {
        &self.cx.target.predicates[predicate].check
    }

    fn is_same(&self, first: PredicateId, second: PredicateId) -> bool {
        match (self.check(first), self.check(second)) {
            (Check::SameRegister(a, b), Check::SameRegister(c, d)) if (a, b) == (d, c) => true,
            (Check::Hook(first), Check::Hook(second)) => self.is_same_hook(*first, *second),
            (first, second) => first == second,
        }
    }

    /// In LLVM's targets a hook is its C++ text. Elsewhere the text only documents it.
    fn is_same_hook(&self, first: HookId, second: HookId) -> bool {
        let target = self.cx.target;
        let (one, other) = (&target.hooks[first], &target.hooks[second]);
        first == second
            || target.name.is_some()
                && (one.kind, other.kind) == (HookKind::Code, HookKind::Code)
                && !one.text.trim().is_empty()
                && one.text.trim() == other.text.trim()
    }

    /// Whether some value of the operand that `latest` tests fits all that is assumed about it.
    fn is_consistent(&self, latest: PredicateId) -> bool {
        let subject = |test| match *self.check(test) {
            Check::Register { operand, mapper, test } => Some(((true, operand, mapper), test)),
            Check::Immediate { operand, mapper, test } => Some(((false, operand, mapper), test)),
            _ => None,
        };
        let Some((value, _)) = subject(latest) else { return true };
        let (mut lowest, mut highest) = (i128::from(i64::MIN), i128::from(i64::MAX));
        let (mut excluded, mut registers) = (Vec::new(), 0);
        for &(assumption, holds) in &self.assumed {
            let Some((_, test)) = subject(assumption).filter(|&(other, _)| other == value) else {
                continue;
            };
            let (test, holds) =
                if test == Test::NonZero { (Test::Equal(0), !holds) } else { (test, holds) };
            match (test, holds) {
                (Test::Equal(number), true) => {
                    (lowest, highest) = (lowest.max(number.into()), highest.min(number.into()));
                }
                (Test::Equal(number), false) => excluded.push(i128::from(number)),
                (Test::Less(bound), true) => highest = highest.min(i128::from(bound) - 1),
                (Test::Less(bound), false) => lowest = lowest.max(bound.into()),
                (Test::Greater(bound), true) => lowest = lowest.max(i128::from(bound) + 1),
                (Test::Greater(bound), false) => highest = highest.min(bound.into()),
                (Test::Register(_), true) => registers += 1,
                _ => {}
            }
        }
        registers <= 1 && (lowest..=highest).any(|number| !excluded.contains(&number))
    }
}
