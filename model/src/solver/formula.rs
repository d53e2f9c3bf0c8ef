//! What is left of a predicate once some facts are known.

use schedgen_base::budget::Budget;

use crate::ids::*;
use crate::{Arm, Check, HookKind, OperandKind, Operands, Target};

/// A constant is never part of a larger formula, and `All` and `Any` have several parts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Formula {
    Constant(bool),
    /// A predicate that the facts do not decide or take apart.
    Test(PredicateId),
    Not(Box<Formula>),
    All(Vec<Formula>),
    Any(Vec<Formula>),
}

impl Formula {
    /// Takes no part from the iterator after one that is false.
    pub fn all(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Formula::join(&mut parts.into_iter(), true, Formula::All)
    }

    /// Takes no part from the iterator after one that is true.
    pub fn any(parts: impl IntoIterator<Item = Formula>) -> Formula {
        Formula::join(&mut parts.into_iter(), false, Formula::Any)
    }

    pub fn negated(self) -> Formula {
        match self {
            Formula::Constant(value) => Formula::Constant(!value),
            other => Formula::Not(Box::new(other)),
        }
    }

    /// Replaces each test that `answer` decides, in the order of evaluation.
    pub fn substitute(&self, answer: &mut dyn FnMut(PredicateId) -> Option<bool>) -> Formula {
        match self {
            Formula::Constant(value) => Formula::Constant(*value),
            Formula::Test(test) => answer(*test).map_or(Formula::Test(*test), Formula::Constant),
            Formula::Not(part) => part.substitute(answer).negated(),
            Formula::All(parts) => Formula::all(parts.iter().map(|part| part.substitute(answer))),
            Formula::Any(parts) => Formula::any(parts.iter().map(|part| part.substitute(answer))),
        }
    }

    /// The first test that `is_wanted` accepts.
    pub fn find_test(&self, is_wanted: &dyn Fn(PredicateId) -> bool) -> Option<PredicateId> {
        match self {
            Formula::Constant(_) => None,
            Formula::Test(test) => is_wanted(*test).then_some(*test),
            Formula::Not(part) => part.find_test(is_wanted),
            Formula::All(parts) | Formula::Any(parts) => {
                parts.iter().find_map(|part| part.find_test(is_wanted))
            }
        }
    }

    /// `neutral` is the value that a part can have without deciding the whole.
    fn join(
        parts: &mut dyn Iterator<Item = Formula>,
        neutral: bool,
        whole: fn(Vec<Formula>) -> Formula,
    ) -> Formula {
        let mut open = Vec::new();
        for part in parts {
            match part {
                Formula::Constant(value) if value == neutral => {}
                Formula::Constant(_) => return part,
                _ => open.push(part),
            }
        }
        if open.len() > 1 { whole(open) } else { open.pop().unwrap_or(Formula::Constant(neutral)) }
    }
}

/// What is known about an instruction and the CPU that runs it.
#[derive(Clone, Copy)]
pub struct Facts<'f> {
    pub target: &'f Target,
    pub opcode: Option<OpcodeId>,
    /// Those of the opcode.
    pub operands: Option<&'f Operands>,
    /// As in `Cpu::features`.
    pub features: Option<&'f [HookId]>,
    /// Once it is used up, predicates stay as they are.
    pub budget: &'f Budget,
}

impl<'f> Facts<'f> {
    /// Nothing is known yet.
    pub fn new(target: &'f Target, budget: &'f Budget) -> Self {
        Facts { target, opcode: None, operands: None, features: None, budget }
    }

    pub fn simplify(&self, predicate: PredicateId) -> Formula {
        self.simplify_reaching(predicate, &mut |_| {})
    }

    /// The condition of an arm: all of the predicates hold.
    pub fn simplify_all(&self, predicates: &[PredicateId]) -> Formula {
        Formula::all(predicates.iter().map(|&predicate| self.simplify(predicate)))
    }

    /// The condition under which none of the arms applies.
    pub fn passes_over(&self, arms: &[Arm]) -> Formula {
        Formula::all(arms.iter().map(|arm| self.simplify_all(&arm.when).negated()))
    }

    /// The condition under which the last of the arms is the first that applies.
    pub fn takes_last(&self, arms: &[Arm]) -> Formula {
        let Some((last, earlier)) = arms.split_last() else { return Formula::Constant(false) };
        match self.simplify_all(&last.when) {
            Formula::Constant(false) => Formula::Constant(false),
            holds => Formula::all([holds, self.passes_over(earlier)]),
        }
    }

    /// Like `simplify`, and calls `reach` with each test that evaluating the predicate can come to,
    /// in that order.
    pub fn simplify_reaching(
        &self,
        predicate: PredicateId,
        reach: &mut dyn FnMut(PredicateId),
    ) -> Formula {
        let check = &self.target.predicates[predicate].check;
        let steps = if let Check::Switch { cases, .. } = check { 1 + cases.len() } else { 1 };
        if !self.budget.spend(steps) {
            return Formula::Test(predicate);
        }
        let mut simplify = |&part: &PredicateId| self.simplify_reaching(part, reach);
        match (check, self.opcode) {
            (Check::Not(part), _) => simplify(part).negated(),
            (Check::All(parts), _) => Formula::all(parts.iter().map(simplify)),
            (Check::Any(parts), _) => Formula::any(parts.iter().map(simplify)),
            (Check::Switch { cases, default }, Some(opcode)) => {
                simplify(&Check::case_for(cases, opcode).unwrap_or(*default))
            }
            _ => {
                reach(predicate);
                self.decide(check).map_or(Formula::Test(predicate), Formula::Constant)
            }
        }
    }

    fn decide(&self, test: &Check) -> Option<bool> {
        match *test {
            Check::Constant(value) => Some(value),
            Check::Opcode(ref opcodes) => Some(opcodes.binary_search(&self.opcode?).is_ok()),
            Check::Hook(hook) if self.target.hooks[hook].kind == HookKind::Feature => {
                Some(self.features?.contains(&hook))
            }
            Check::OperandCount(count) => Some(self.operands?.fixed_count()? == usize::from(count)),
            Check::IsRegister(operand) => match self.operands?.kind(operand) {
                OperandKind::Unknown => None,
                kind => Some(kind == OperandKind::Register),
            },
            // An operand that is declared an immediate can hold a symbol instead.
            Check::IsImmediate(operand)
                if self.operands?.kind(operand) == OperandKind::Register =>
            {
                Some(false)
            }
            Check::SameRegister(first, second) if first == second => Some(true),
            _ => None,
        }
    }
}
