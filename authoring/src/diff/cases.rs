//! Finds the cases of two schedules that can apply to the same instruction.
//!
//! The first case that holds applies. So the order of two cases matters only if both can hold, a
//! case that an earlier one hides does not matter at all, and neither does the spelling of a test.

use schedgen_model::solver::Formula;

use super::Side;
use super::conditions::SharedTests;
use crate::sheet::{Case, Condition, Schedule};

/// A case of each side, and some instruction takes both.
pub struct Overlap<'s> {
    /// `None` where no case of a variant applies.
    pub cases: [Option<&'s Case>; 2],
    /// `None` for the default cases.
    pub when: Option<Condition>,
    /// The two conditions do not mean the same.
    pub is_partial: bool,
}

/// An upper bound on the number of overlaps, or on the pairs that are tried.
pub fn pairs_to_try(tests: &SharedTests, schedules: [&Schedule; 2]) -> usize {
    let [old, new] = conditions(tests, schedules);
    let common = common_start(&old, &new);
    common + (old.len() - common) * (new.len() - common)
}

/// The default cases come first.
pub fn overlaps<'s>(tests: &SharedTests, schedules: [&'s Schedule; 2]) -> Vec<Overlap<'s>> {
    let [old, new] = conditions(tests, schedules);
    let common = common_start(&old, &new);
    let mut pairs = Vec::new();
    for index in 0..common {
        if index == 0 && old.len() == 1 || tests.may_hold(&[&old[index]], &[&old[..index]]) {
            pairs.push([index, index]);
        }
    }
    for before in common..old.len() {
        for after in common..new.len() {
            // One that the other side tries earlier is the usual way not to overlap.
            let is_hidden =
                old[..before].contains(&new[after]) || new[..after].contains(&old[before]);
            let earlier = [&old[..before], &new[common..after]];
            if !is_hidden && tests.may_hold(&[&old[before], &new[after]], &earlier) {
                pairs.push([before, after]);
            }
        }
    }
    let overlap = |[before, after]: [usize; 2]| {
        let cases = [schedules[0].cases.get(before), schedules[1].cases.get(after)];
        let implies_new = tests.implies(&old[before], &new[after]);
        let implies_old = tests.implies(&new[after], &old[before]);
        let when = match cases.map(|case| case?.guard.when.as_ref()) {
            [_, Some(new)] if implies_old => Some(new.clone()),
            [Some(old), Some(new)] if !implies_new => Some(Condition {
                text: format!("({}) && ({})", old.text, new.text),
                label: format!("{} && {}", old.label, new.label),
            }),
            [old, new] => old.or(new).cloned(),
        };
        Overlap { cases, when, is_partial: !(implies_old && implies_new) }
    };
    pairs.into_iter().rev().map(overlap).collect()
}

/// Each list ends with a condition that always holds.
fn conditions(tests: &SharedTests, schedules: [&Schedule; 2]) -> [Vec<Formula>; 2] {
    Side::BOTH.map(|side| {
        let cases = schedules[side].cases.iter();
        let mut list: Vec<_> = cases.map(|case| tests.share(side, &case.guard.formula)).collect();
        if list.last() != Some(&Formula::Constant(true)) {
            list.push(Formula::Constant(true));
        }
        list
    })
}

fn common_start(old: &[Formula], new: &[Formula]) -> usize {
    old.iter().zip(new).take_while(|(old, new)| old == new).count()
}
