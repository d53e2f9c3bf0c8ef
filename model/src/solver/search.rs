//! Tries both answers to each test of a formula, until the formula is decided.

use schedgen_base::budget::Budget;

use super::Formula;
use super::values::are_consistent;
use crate::ids::*;
use crate::{Check, HookKind, Target};

const MOST_ASSUMPTIONS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub test: PredicateId,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Proven.
    Impossible,
    /// The formula holds under these assumptions, whatever the other tests say.
    Possible(Vec<Assumption>),
    /// It depends on tests that may not be chosen, or the search would take too long.
    Undecided,
}

/// Whether `formula` can hold. The search assumes answers only to the tests that it `may_choose`.
pub fn solve(
    target: &Target,
    formula: &Formula,
    may_choose: &dyn Fn(PredicateId) -> bool,
    budget: &Budget,
) -> Verdict {
    Search { target, may_choose, budget, assumed: Vec::new() }.solve(formula)
}

struct Search<'s> {
    target: &'s Target,
    may_choose: &'s dyn Fn(PredicateId) -> bool,
    budget: &'s Budget,
    assumed: Vec<Assumption>,
}

impl Search<'_> {
    fn solve(&mut self, formula: &Formula) -> Verdict {
        match formula {
            Formula::Constant(true) => return Verdict::Possible(self.assumed.clone()),
            Formula::Constant(false) => return Verdict::Impossible,
            _ => {}
        }
        if self.assumed.len() == MOST_ASSUMPTIONS || !self.budget.spend(1 + self.assumed.len()) {
            return Verdict::Undecided;
        }
        let Some(test) = formula.find_test(self.may_choose) else { return Verdict::Undecided };
        let mut verdict = Verdict::Impossible;
        for holds in [false, true] {
            self.assumed.push(Assumption { test, holds });
            if are_consistent(self.target, &self.assumed) {
                let rest = formula.substitute(&mut |other| {
                    self.budget.spend(1);
                    is_same_test(self.target, test, other).then_some(holds)
                });
                match self.solve(&rest) {
                    Verdict::Impossible => {}
                    Verdict::Undecided => verdict = Verdict::Undecided,
                    possible => return possible,
                }
            }
            self.assumed.pop();
        }
        verdict
    }
}

fn is_same_test(target: &Target, first: PredicateId, second: PredicateId) -> bool {
    match (&target.predicates[first].check, &target.predicates[second].check) {
        (Check::Hook(first), Check::Hook(second)) => is_same_hook(target, *first, *second),
        (first, second) => first == second,
    }
}

/// In LLVM's targets a hook is its C++ text. Elsewhere the text only documents it.
fn is_same_hook(target: &Target, first: HookId, second: HookId) -> bool {
    let (one, other) = (&target.hooks[first], &target.hooks[second]);
    first == second
        || target.name.is_some()
            && (one.kind, other.kind) == (HookKind::Code, HookKind::Code)
            && !one.text.trim().is_empty()
            && one.text.trim() == other.text.trim()
}
