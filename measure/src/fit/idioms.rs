//! Operands with which a form costs something else: idioms, and shapes of an address.

use super::{Cost, Fitter, whole};
use crate::benchmark::Benchmark;
use crate::form::{CaseKind, Form, SpecialCase};
use crate::lab::Lab;

/// Taking a chain for an idiom is the worse mistake, so its cycles are rounded up a little sooner.
const CHAIN_BIAS: f64 = 0.1;

pub struct Case<'f> {
    pub special: &'f SpecialCase,
    /// `None` if it is the usual one.
    pub cost: Option<Cost>,
    /// Whether the form then waits for none of its sources.
    pub breaks_dependence: bool,
}

pub(super) fn cases<'f>(
    lab: &mut Lab<'_, 'f>,
    fitter: &mut Fitter<'f>,
    form: &'f Form,
    usual: &Cost,
) -> Vec<Case<'f>> {
    let case = |special: &'f SpecialCase| match special.kind {
        CaseKind::GivesZero | CaseKind::GivesConstant => idiom(lab, fitter, special, usual),
        CaseKind::MoveToItself | CaseKind::Address => {
            let mut cost = fitter.cost(lab, &special.form)?;
            if special.form.sources.is_empty() {
                cost.latencies.clone_from(&usual.latencies);
            }
            let differs = cost.latencies.results != usual.latencies.results
                || !fitter.units.are_equally_fast(form, &cost.demand, &usual.demand);
            Some(Case { special, cost: differs.then_some(cost), breaks_dependence: false })
        }
    };
    form.special_cases.iter().filter_map(case).collect()
}

fn idiom<'f>(
    lab: &mut Lab<'_, 'f>,
    fitter: &mut Fitter<'f>,
    special: &'f SpecialCase,
    usual: &Cost,
) -> Option<Case<'f>> {
    let form = &special.form;
    let chained = lab.cycles(Benchmark::SameResult(form))?;
    if whole(chained + CHAIN_BIAS) >= usual.latencies.slowest() {
        return Some(Case { special, cost: None, breaks_dependence: false });
    }
    let throughput = lab.cycles(Benchmark::Throughput(form))?;
    let mut cost = Cost { demand: fitter.units.demand(lab, form, throughput), ..usual.clone() };
    // It runs faster than its units allow only if the renamer does all the work.
    let is_eliminated = !fitter.units.are_equally_fast(form, &cost.demand, &usual.demand);
    cost.latencies.results.fill(0);
    Some(Case { special, cost: is_eliminated.then_some(cost), breaks_dependence: true })
}
