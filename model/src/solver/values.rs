//! The operands that fit a set of assumptions. Two tests of one operand are not independent:
//! `op2 < 4` rules out `op2 == 7`.

use schedgen_base::order::Order;

use super::Assumption;
use crate::ids::*;
use crate::{Check, Target, Test};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandValue {
    Immediate(i64),
    Register(RegisterId),
    /// A register that no predicate names, told apart by the first operand that holds it.
    OtherRegister(u16),
}

/// A value for each operand that the assumptions test directly, in the order of the operands.
/// `None` if there are none, as when one operand is read as a register and as an immediate.
pub fn operand_values(target: &Target, assumed: &[Assumption]) -> Option<Vec<(u16, OperandValue)>> {
    let registers = Registers::new(target, assumed)?;
    let mut values = Vec::new();
    for assumption in assumed {
        match target.predicates[assumption.test].check {
            Check::Immediate { operand, mapper: None, .. } => {
                let quantity = Quantity { is_register: false, operand, mapper: None };
                values.push((operand, OperandValue::Immediate(number(target, assumed, quantity)?)));
            }
            Check::Register { operand, mapper: None, .. } => {
                values.push((operand, registers.value(operand)));
            }
            Check::SameRegister(first, second) => {
                values.extend([first, second].map(|operand| (operand, registers.value(operand))));
            }
            _ => {}
        }
    }
    values.order_by_key(|&(operand, _)| operand);
    values.dedup();
    values.windows(2).all(|pair| pair[0].0 != pair[1].0).then_some(values)
}

/// Whether the last assumption fits those before it, which fit each other.
pub(super) fn are_consistent(target: &Target, assumed: &[Assumption]) -> bool {
    let Some(last) = assumed.last() else { return true };
    match &target.predicates[last.test].check {
        Check::SameRegister(..) | Check::Register { test: Test::Register(_), .. } => {
            Registers::new(target, assumed).is_some()
        }
        check => comparison(check)
            .is_none_or(|(quantity, _)| number(target, assumed, quantity).is_some()),
    }
}

/// What a test compares: an operand, or what a mapper makes of it.
#[derive(Clone, Copy, PartialEq)]
struct Quantity {
    is_register: bool,
    operand: u16,
    mapper: Option<HookId>,
}

fn comparison(check: &Check) -> Option<(Quantity, Test)> {
    let (Check::Register { operand, mapper, test } | Check::Immediate { operand, mapper, test }) =
        *check
    else {
        return None;
    };
    Some((Quantity { is_register: matches!(check, Check::Register { .. }), operand, mapper }, test))
}

/// A number near 0 that fits all that is assumed about a quantity.
fn number(target: &Target, assumed: &[Assumption], quantity: Quantity) -> Option<i64> {
    let (mut lowest, mut highest) = (i64::MIN, i64::MAX);
    let mut excluded = Vec::new();
    for assumption in assumed {
        let test = match comparison(&target.predicates[assumption.test].check) {
            Some((compared, test)) if compared == quantity => test,
            _ => continue,
        };
        match (test, assumption.holds) {
            (Test::Equal(number), true) => {
                (lowest, highest) = (lowest.max(number), highest.min(number));
            }
            (Test::NonZero, false) => (lowest, highest) = (lowest.max(0), highest.min(0)),
            (Test::Equal(number), false) => excluded.push(number),
            (Test::NonZero, true) => excluded.push(0),
            (Test::Less(bound), true) => highest = highest.min(bound.checked_sub(1)?),
            (Test::Less(bound), false) => lowest = lowest.max(bound),
            (Test::Greater(bound), true) => lowest = lowest.max(bound.checked_add(1)?),
            (Test::Greater(bound), false) => highest = highest.min(bound),
            (Test::Register(_) | Test::Constant(_), _) => {}
        }
    }
    let upwards = lowest.max(0)..=highest;
    let downwards = (lowest..=highest.min(-1)).rev();
    upwards.chain(downwards).find(|number| !excluded.contains(number))
}

/// A register that a test compares with another.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Operand(u16, Option<HookId>),
    Named(RegisterId),
}

/// The sets of terms that are assumed to be the same register. A term in no set stands alone.
struct Registers {
    sets: Vec<Vec<Term>>,
}

impl Registers {
    /// `None` if the assumptions contradict each other.
    fn new(target: &Target, assumed: &[Assumption]) -> Option<Registers> {
        let mut registers = Registers { sets: Vec::new() };
        let mut different = Vec::new();
        for assumption in assumed {
            let (one, other) = match target.predicates[assumption.test].check {
                Check::SameRegister(first, second) => {
                    (Term::Operand(first, None), Term::Operand(second, None))
                }
                Check::Register { operand, mapper, test: Test::Register(named) } => {
                    (Term::Operand(operand, mapper), Term::Named(named))
                }
                _ => continue,
            };
            if assumption.holds {
                registers.unite(one, other);
            } else {
                different.push((one, other));
            }
        }
        let names = |set: &[Term]| set.iter().filter(|term| matches!(term, Term::Named(_))).count();
        let has_two_names = registers.sets.iter().any(|set| names(set) > 1);
        let is_contradicted =
            different.into_iter().any(|(one, other)| registers.set_of(one).contains(&other));
        (!has_two_names && !is_contradicted).then_some(registers)
    }

    fn set_of(&self, term: Term) -> Vec<Term> {
        self.sets.iter().find(|set| set.contains(&term)).cloned().unwrap_or(vec![term])
    }

    fn unite(&mut self, one: Term, other: Term) {
        let mut united = self.set_of(one);
        if !united.contains(&other) {
            united.extend(self.set_of(other));
            self.sets.retain(|set| !set.contains(&one) && !set.contains(&other));
            self.sets.push(united);
        }
    }

    fn value(&self, operand: u16) -> OperandValue {
        let mut first = operand;
        for term in self.set_of(Term::Operand(operand, None)) {
            match term {
                Term::Named(register) => return OperandValue::Register(register),
                Term::Operand(other, _) => first = first.min(other),
            }
        }
        OperandValue::OtherRegister(first)
    }
}
