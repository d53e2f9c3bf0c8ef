//! Turns `if PREDICATE` on a line of a block of opcodes into answers for the hooks in it.

use std::collections::HashMap;

use schedgen_base::budget::Budget;
use schedgen_base::diagnostic::suggestion;
use schedgen_model::solver::{Assumption, Facts, Formula, Verdict, solve};
use schedgen_model::{Check, Cpu, HookId, OpcodeId, PredicateId, Row, Target, Test};
use schedgen_runtime::Operand;

/// Symbolic constants get made-up values from here on, so that no two are equal.
const FIRST_CONSTANT: i64 = 1 << 40;
const STEPS_PER_LINE: usize = 20_000;

#[derive(Clone, Default)]
pub struct Answers {
    pub predicates: HashMap<HookId, bool>,
    pub constants: HashMap<HookId, i64>,
    pub mapped: HashMap<(HookId, Operand), i64>,
}

/// Why one of the claims, by its index, cannot be followed.
pub struct Refusal {
    pub claim: usize,
    pub message: String,
    pub help: String,
}

/// An instruction that predicates are said to hold for.
pub struct Claims<'c> {
    pub target: &'c Target,
    pub opcode: OpcodeId,
    pub operands: &'c [Operand],
}

impl Claims<'_> {
    /// Answers under which the predicates hold, as far as hooks decide them.
    pub fn answers<'n>(&self, names: impl Iterator<Item = &'n str>) -> Result<Answers, Refusal> {
        let (target, budget) = (self.target, &Budget::new(STEPS_PER_LINE));
        let facts = Facts { opcode: Some(self.opcode), ..Facts::new(target, budget) };
        let (mut claimed, mut assumed) = (Vec::new(), Vec::new());
        for (claim, name) in names.enumerate() {
            claimed.extend(self.predicate(name).map_err(|help| Refusal {
                claim,
                message: format!("there is no predicate `{name}`"),
                help,
            })?);
            let Some(assumptions) = self.satisfy(&facts.simplify_all(&claimed), budget) else {
                let help =
                    "it is false for this opcode, or contradicts a predicate before it".into();
                return Err(Refusal { claim, message: format!("`{name}` cannot hold here"), help });
            };
            assumed = assumptions;
        }
        Ok(self.realize(&assumed))
    }

    /// `None` for one that only other CPUs use, so that a block can serve them all.
    fn predicate(&self, name: &str) -> Result<Option<PredicateId>, String> {
        let (target, definitions) = (self.target, &self.target.definitions);
        let Some(&def) = definitions.predicates.iter().find(|&&def| definitions.name(def) == name)
        else {
            let known = target.predicates.iter().filter_map(|predicate| predicate.name.as_deref());
            return Err(suggestion(name, known, "`schedgen explain` shows an opcode's predicates"));
        };
        let own = || target.predicates.ids().find(|&id| target.predicates[id].def == def);
        Ok(target.predicate_of(def).or_else(own))
    }

    /// Prefers a way that holds whatever the operands are.
    fn satisfy(&self, formula: &Formula, budget: &Budget) -> Option<Vec<Assumption>> {
        let has_hook =
            |test: PredicateId| hooks(&self.target.predicates[test].check).next().is_some();
        let verdict = match solve(self.target, formula, &has_hook, budget) {
            Verdict::Undecided => solve(self.target, formula, &|_| true, budget),
            decided => decided,
        };
        match verdict {
            Verdict::Possible(assumptions) => Some(assumptions),
            Verdict::Impossible | Verdict::Undecided => None,
        }
    }

    fn realize(&self, assumed: &[Assumption]) -> Answers {
        let mut answers = Answers::default();
        let mut demands: HashMap<(HookId, Operand), Vec<(Test, bool)>> = HashMap::new();
        for &Assumption { test, holds } in assumed {
            match self.target.predicates[test].check {
                Check::Hook(hook) => {
                    answers.predicates.insert(hook, holds);
                }
                Check::Register { operand, mapper, test }
                | Check::Immediate { operand, mapper, test } => {
                    let Some(&operand) = self.operands.get(usize::from(operand)) else { continue };
                    if let Test::Constant(constant) = test {
                        let value = match (operand, mapper) {
                            (Operand::Imm(value), None) if holds => value,
                            _ => FIRST_CONSTANT + constant.index() as i64,
                        };
                        answers.constants.entry(constant).or_insert(value);
                    }
                    if let Some(mapper) = mapper {
                        demands.entry((mapper, operand)).or_default().push((test, holds));
                    }
                }
                _ => {}
            }
        }
        for (question, tests) in demands {
            answers.mapped.extend(answers.value_for(&tests).map(|value| (question, value)));
        }
        answers
    }
}

impl Answers {
    /// If any value gives each test its result, one next to some test's bound does.
    fn value_for(&self, tests: &[(Test, bool)]) -> Option<i64> {
        let bound = |test| match test {
            Test::Equal(bound) | Test::Less(bound) | Test::Greater(bound) => bound,
            Test::Constant(constant) => self.constants[&constant],
            Test::NonZero | Test::Register(_) => 0,
        };
        let passes = |value: i64, test| match test {
            Test::Equal(_) | Test::Constant(_) => value == bound(test),
            Test::Less(bound) => value < bound,
            Test::Greater(bound) => value > bound,
            Test::NonZero => value != 0,
            Test::Register(_) => false,
        };
        let mut candidates = tests
            .iter()
            .flat_map(|&(test, _)| [0, 1, -1].map(|step| bound(test).saturating_add(step)));
        candidates.find(|&value| tests.iter().all(|&(test, holds)| passes(value, test) == holds))
    }
}

/// The hooks that a test asks by itself.
fn hooks(check: &Check) -> impl Iterator<Item = HookId> {
    let asked = match *check {
        Check::Hook(hook) => [Some(hook), None],
        Check::Register { mapper, test, .. } | Check::Immediate { mapper, test, .. } => {
            match test {
                Test::Constant(constant) => [mapper, Some(constant)],
                _ => [mapper, None],
            }
        }
        _ => [None, None],
    };
    asked.into_iter().flatten()
}

/// The name to write after `if` for a condition of an opcode that needs `hook`.
pub fn predicate_that_asks<'t>(
    target: &'t Target,
    cpu: &Cpu,
    opcode: OpcodeId,
    hook: HookId,
) -> Option<&'t str> {
    let model = &target.models[cpu.model];
    let row = model.classes.as_ref().map(|rows| &model.rows[rows[target.opcodes[opcode].class]]);
    let arms = match row {
        Some(Row::Variant(arms)) => &arms[..],
        _ => &[],
    };
    let adjustments =
        model.adjustments.iter().filter(|adjustment| adjustment.opcodes.contains(&opcode));
    let conditions = arms
        .iter()
        .flat_map(|arm| &arm.when)
        .chain(adjustments.map(|adjustment| &adjustment.predicate));
    let budget = Budget::new(STEPS_PER_LINE);
    let facts = Facts { opcode: Some(opcode), ..Facts::new(target, &budget) };
    let asks = |test: PredicateId| hooks(&target.predicates[test].check).any(|asked| asked == hook);
    let mut asking =
        conditions.filter(|&&condition| facts.simplify(condition).find_test(&asks).is_some());
    asking.find_map(|&condition| target.predicates[condition].name.as_deref())
}
