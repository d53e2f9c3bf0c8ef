//! Asks the solver on behalf of a lint. The answer is no only with a proof: it is yes when the
//! search would take too long, or when an error may have changed a predicate.

use schedgen_base::budget::Budget;
use schedgen_model::solver::{Facts, Formula, Verdict, solve};
use schedgen_model::{Arm, OpcodeId, PredicateId};

use crate::lint::Context;

const MOST_STEPS_PER_QUESTION: usize = 20_000;
const MOST_STEPS: usize = 5_000_000;

pub(in crate::lint) struct Possibility<'c, 't, 'a> {
    cx: &'c Context<'t, 'a>,
    steps_left: usize,
    /// By predicate: no error lies in it or in its parts.
    is_intact: Vec<bool>,
}

impl<'c, 't, 'a> Possibility<'c, 't, 'a> {
    pub fn new(cx: &'c Context<'t, 'a>) -> Self {
        let mut is_intact: Vec<bool> = Vec::new();
        for predicate in &cx.target.predicates {
            let has_intact_parts =
                predicate.check.parts().iter().all(|part| is_intact[part.index()]);
            is_intact.push(has_intact_parts && cx.is_intact(predicate.def));
        }
        Possibility { cx, steps_left: MOST_STEPS, is_intact }
    }

    pub fn may_hold(&mut self, opcode: OpcodeId, predicate: PredicateId) -> bool {
        !self.is_intact[predicate.index()]
            || self.is_possible(Some(opcode), &|facts| facts.simplify(predicate))
    }

    /// Whether an instruction may pass over all arms but the last, and take that.
    pub fn may_take_last(&mut self, opcode: OpcodeId, arms: &[Arm]) -> bool {
        arms.iter().flat_map(|arm| &arm.when).any(|predicate| !self.is_intact[predicate.index()])
            || self.is_possible(Some(opcode), &|facts| facts.takes_last(arms))
    }

    /// Whether `wide` holds for every instruction that `narrow` holds for.
    pub fn covers(&mut self, wide: PredicateId, narrow: PredicateId) -> bool {
        let escapes =
            |facts: &Facts| Formula::all([facts.simplify(narrow), facts.simplify(wide).negated()]);
        self.is_intact[wide.index()]
            && self.is_intact[narrow.index()]
            && !self.is_possible(None, &escapes)
    }

    fn is_possible(
        &mut self,
        opcode: Option<OpcodeId>,
        question: &dyn Fn(&Facts) -> Formula,
    ) -> bool {
        let steps = self.steps_left.min(MOST_STEPS_PER_QUESTION);
        let (target, budget) = (self.cx.target, Budget::new(steps));
        let operands = opcode.map(|opcode| self.cx.operands(opcode));
        let formula = question(&Facts { opcode, operands, ..Facts::new(target, &budget) });
        let verdict = solve(target, &formula, &|_| true, &budget);
        self.steps_left -= steps - budget.left();
        verdict != Verdict::Impossible
    }
}
