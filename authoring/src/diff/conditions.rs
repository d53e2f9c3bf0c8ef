//! Asks the solver about the conditions of two targets together.

use std::cell::Cell;
use std::collections::HashMap;

use schedgen_base::budget::Budget;
use schedgen_model::solver::{Formula, Verdict, solve};
use schedgen_model::{
    Check, Hook, HookId, HookKind, IdVec, Predicate, PredicateId, RegisterId, Target, Test,
};

use super::Side;

/// One question takes no more. Without a proof, conditions count as different.
const STEPS_PER_QUESTION: usize = 20_000;
const STEPS_IN_ALL: usize = 5_000_000;

/// The tests of both sides, in one target in which the same test has the same id.
pub struct SharedTests {
    target: Target,
    ids: [HashMap<PredicateId, PredicateId>; 2],
    steps_left: Cell<usize>,
}

/// What makes two hooks the same. Users' code answers a hook by its name, whatever its text says.
#[derive(PartialEq, Eq, Hash)]
enum HookKey<'t> {
    Name(HookKind, &'t str),
    /// A hook without a name gets a number, which shifts whenever another is added.
    Text(HookKind, &'t str),
}

impl SharedTests {
    pub fn new(targets: [&Target; 2]) -> SharedTests {
        let mut shared = Target::default();
        let hooks = share_hooks(targets, &mut shared.hooks);
        let (mut registers, mut checks) = (HashMap::new(), HashMap::new());
        let ids = Side::BOTH.map(|side| {
            let target = targets[side];
            let registers: IdVec<RegisterId, _> = (target.registers.iter())
                .map(|register| {
                    let add = || shared.registers.push(register.clone());
                    *registers.entry(&register.name).or_insert_with(add)
                })
                .collect();
            let mut ids = HashMap::new();
            for (id, predicate) in target.predicates.enumerate() {
                let Some(check) = translate(&predicate.check, &hooks[side], &registers) else {
                    continue;
                };
                let add = |check: &Check| {
                    let check = check.clone();
                    shared.predicates.push(Predicate { def: predicate.def, name: None, check })
                };
                ids.insert(id, *checks.entry(check).or_insert_with_key(add));
            }
            ids
        });
        SharedTests { target: shared, ids, steps_left: Cell::new(STEPS_IN_ALL) }
    }

    /// A formula of one side, from which the opcode has been simplified away.
    pub fn share(&self, side: Side, formula: &Formula) -> Formula {
        let share = |part| self.share(side, part);
        match formula {
            Formula::Constant(value) => Formula::Constant(*value),
            Formula::Test(test) => Formula::Test(self.ids[side][test]),
            Formula::Not(part) => share(part).negated(),
            Formula::All(parts) => Formula::all(parts.iter().map(share)),
            Formula::Any(parts) => Formula::any(parts.iter().map(share)),
        }
    }

    /// Whether some instruction may meet all of `holding` and none of `failing`.
    pub fn may_hold(&self, holding: &[&Formula], failing: &[&[Formula]]) -> bool {
        let size = holding.len() + failing.iter().map(|list| list.len()).sum::<usize>();
        let allowance = STEPS_PER_QUESTION.min(self.steps_left.get());
        let budget = Budget::new(allowance);
        if !budget.spend(8 * size) {
            return true;
        }
        let failing = failing.iter().copied().flatten().map(|part| part.clone().negated());
        let formula = Formula::all(holding.iter().copied().cloned().chain(failing));
        let verdict = solve(&self.target, &formula, &|_| true, &budget);
        self.steps_left.set(self.steps_left.get() - (allowance - budget.left()));
        verdict != Verdict::Impossible
    }

    pub fn implies(&self, premise: &Formula, conclusion: &Formula) -> bool {
        premise == conclusion || !self.may_hold(&[premise], &[std::slice::from_ref(conclusion)])
    }

    pub fn are_equivalent(&self, [old, new]: [&Formula; 2]) -> bool {
        let (old, new) = (self.share(Side::Old, old), self.share(Side::New, new));
        self.implies(&old, &new) && self.implies(&new, &old)
    }
}

fn share_hooks(
    targets: [&Target; 2],
    shared: &mut IdVec<HookId, Hook>,
) -> [IdVec<HookId, HookId>; 2] {
    let is_nameless = |target: &Target, hook: &Hook| {
        matches!(hook.kind, HookKind::Code | HookKind::NonPortable)
            && target.definitions.is_anonymous(hook.def)
    };
    let mut nameless: HashMap<&str, [usize; 2]> = HashMap::new();
    for side in Side::BOTH {
        for hook in targets[side].hooks.iter().filter(|hook| is_nameless(targets[side], hook)) {
            nameless.entry(&hook.text).or_default()[side] += 1;
        }
    }
    let mut ids = HashMap::new();
    targets.map(|target| {
        let hooks = target.hooks.iter().map(|hook| {
            let key = if is_nameless(target, hook) && nameless[&*hook.text] == [1, 1] {
                HookKey::Text(hook.kind, &hook.text)
            } else {
                HookKey::Name(hook.kind, &hook.name)
            };
            *ids.entry(key).or_insert_with(|| shared.push(hook.clone()))
        });
        hooks.collect()
    })
}

/// `None` for what simplifying takes apart or decides.
fn translate(
    check: &Check,
    hooks: &IdVec<HookId, HookId>,
    registers: &IdVec<RegisterId, RegisterId>,
) -> Option<Check> {
    let hook = |hook: HookId| hooks[hook];
    let shared = |test: Test| match test {
        Test::Register(register) => Test::Register(registers[register]),
        Test::Constant(constant) => Test::Constant(hook(constant)),
        other => other,
    };
    Some(match *check {
        Check::Not(_) | Check::All(_) | Check::Any(_) => return None,
        Check::Constant(_) | Check::Opcode(_) | Check::Switch { .. } => return None,
        Check::Hook(id) => Check::Hook(hook(id)),
        Check::SameRegister(first, second) => {
            Check::SameRegister(first.min(second), first.max(second))
        }
        Check::Register { operand, mapper, test } => {
            Check::Register { operand, mapper: mapper.map(hook), test: shared(test) }
        }
        Check::Immediate { operand, mapper, test } => {
            Check::Immediate { operand, mapper: mapper.map(hook), test: shared(test) }
        }
        ref other => other.clone(),
    })
}
