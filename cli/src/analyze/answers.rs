//! Turns `if PREDICATE` on a line of a block into answers for the hooks in that predicate.

use std::collections::HashMap;

use schedgen_dsl::sched::{Check, HookId, OpcodeId, PredicateId, Target, Test};
use schedgen_runtime::Operand;

/// Symbolic constants get made-up values from here on, so that no two are equal.
const FIRST_CONSTANT: i64 = 1 << 40;

#[derive(Clone, Default)]
pub struct Answers {
    pub predicates: HashMap<HookId, bool>,
    pub constants: HashMap<HookId, i64>,
    pub mapped: HashMap<(HookId, Operand), i64>,
}

/// How far answers can give a predicate the wanted value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Never,
    /// The operands decide.
    Perhaps,
    Surely,
}

/// An instruction that a predicate is said to hold for.
pub struct Claim<'c, 'a> {
    pub target: &'c Target<'a>,
    pub opcode: OpcodeId,
    pub operands: &'c [Operand],
}

impl Claim<'_, '_> {
    /// Adds answers under which the predicate holds. False if there are none.
    pub fn satisfy(&self, predicate: PredicateId, answers: &mut Answers) -> bool {
        self.steer(predicate, true, answers) != Reach::Never
    }

    fn steer(&self, predicate: PredicateId, wanted: bool, answers: &mut Answers) -> Reach {
        let settled = |value: bool| if value == wanted { Reach::Surely } else { Reach::Never };
        let check = &self.target.predicates[predicate].check;
        match check {
            Check::Constant(value) => settled(*value),
            Check::Opcode(opcodes) => settled(opcodes.contains(&self.opcode)),
            Check::Hook(hook) => settled(*answers.predicates.entry(*hook).or_insert(wanted)),
            Check::Not(part) => self.steer(*part, !wanted, answers),
            Check::Switch { cases, default } => {
                self.steer(Check::case_for(cases, self.opcode).unwrap_or(*default), wanted, answers)
            }
            Check::All(parts) | Check::Any(parts) if matches!(check, Check::All(_)) == wanted => {
                let reaches = parts.iter().map(|&part| self.steer(part, wanted, answers));
                reaches.min().unwrap_or(Reach::Surely)
            }
            // One part is enough. Of those that go equally far, the first is taken.
            Check::All(parts) | Check::Any(parts) => {
                let tries = parts.iter().rev().map(|&part| {
                    let mut extended = answers.clone();
                    (self.steer(part, wanted, &mut extended), extended)
                });
                let Some((reach, best)) = tries.max_by_key(|(reach, _)| *reach) else {
                    return Reach::Never;
                };
                *answers = best;
                reach
            }
            Check::Register { operand, mapper, test }
            | Check::Immediate { operand, mapper, test } => {
                let operand = self.operands.get(usize::from(*operand));
                let outcome =
                    operand.and_then(|&operand| answers.test(operand, *mapper, *test, wanted));
                outcome.map_or(Reach::Perhaps, settled)
            }
            _ => Reach::Perhaps,
        }
    }
}

impl Answers {
    /// Answers the hooks of a test so that it gives `wanted`, where earlier answers leave room.
    /// `None` if no answer bears on it.
    fn test(
        &mut self,
        operand: Operand,
        mapper: Option<HookId>,
        test: Test,
        wanted: bool,
    ) -> Option<bool> {
        let made_up = |constant: HookId| FIRST_CONSTANT + constant.index() as i64;
        let Some(mapper) = mapper else {
            let (Test::Constant(constant), Operand::Imm(value)) = (test, operand) else {
                return None;
            };
            let answer = if wanted { value } else { made_up(constant) };
            return Some(*self.constants.entry(constant).or_insert(answer) == value);
        };
        let passing = match test {
            Test::Equal(number) => number..=number,
            Test::Less(bound) => i64::MIN..=bound.saturating_sub(1),
            Test::Greater(bound) => bound.saturating_add(1)..=i64::MAX,
            Test::NonZero => 1..=i64::MAX,
            Test::Constant(constant) => {
                let value = *self.constants.entry(constant).or_insert(made_up(constant));
                value..=value
            }
            Test::Register(_) => return None,
        };
        // The values next to the test's bound leave the most room for a second test.
        let (inside, outside) = match test {
            Test::Less(bound) => (*passing.end(), bound),
            _ => (*passing.start(), passing.start().wrapping_sub(1)),
        };
        let value =
            *self.mapped.entry((mapper, operand)).or_insert(if wanted { inside } else { outside });
        Some(if test == Test::NonZero { value != 0 } else { passing.contains(&value) })
    }
}
