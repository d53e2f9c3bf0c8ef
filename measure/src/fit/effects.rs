//! What the core does that LLVM's models cannot say: the records of `schedgen/hardware.td`.

use std::collections::BTreeMap;

use schedgen_model::EffectKind;

use super::units::per_cycle;
use super::{Cost, Fitted, Fitter, Latencies, whole};
use crate::benchmark::{Addresses, Benchmark, Partner, StackUse, Stream};
use crate::form::{Form, Forms, Memory, Reload};
use crate::lab::Lab;
use crate::x86;

/// A value that comes back this much sooner did not go through the store queue.
const RENAMING_GAIN: f64 = 1.5;
/// A loop's other work only ever adds to a renamed value's cycles, so this is taken off before they
/// are rounded.
const RENAMING_OVERHEAD: f64 = 0.1;
/// The cycles that a partner can need of a unit: cores have at least two for branches or moves.
const PARTNER_THROUGHPUT: f64 = 0.5;
/// A partner adds one issue slot, or none if it fuses. This lies midway.
const HALF_A_SLOT: f64 = 0.5;
/// Only simple instructions take in a move, and two or more of those run in a cycle.
const SIMPLE_THROUGHPUT: f64 = 0.6;
/// Copies that wait for each other take at least a cycle each. This allows for noise.
const LEAST_CHAINED: f64 = 0.9;
/// Copies with one result that are this much slower than independent ones wait for that result.
const FALSE_DEPENDENCE_SLOWDOWN: f64 = 1.5;
/// A front end that keeps up this share of the issue width is no limit of its own.
const FULL_RATE: f64 = 0.95;
/// Figures are whole numbers, so a rate is stated over so many cycles.
const RATE_CYCLES: f64 = 10.0;

pub struct Effect<'f> {
    pub kind: EffectKind,
    pub sets: Vec<Vec<&'f Form>>,
    pub figures: Vec<i16>,
}

/// The effects that one form takes part in.
pub(super) fn of_form<'f>(
    lab: &mut Lab<'_, 'f>,
    forms: &'f Forms,
    fitter: &Fitter<'f>,
    form: &'f Form,
    cost: &Cost,
) -> Vec<Effect<'f>> {
    let throughput = fitter.units.throughput(form, &cost.demand);
    let mut effects = Vec::new();
    let mut fuses = |partner| {
        let slots =
            |partner| fitter.units.slots(lab, form, partner, throughput.max(PARTNER_THROUGHPUT));
        let [Some(alone), Some(paired)] = [Partner::Nothing, partner].map(slots) else {
            return false;
        };
        paired < alone + HALF_A_SLOT
    };
    if x86::may_fuse(form)
        && [Partner::BranchIfZero, Partner::BranchUnlessZero].map(&mut fuses).contains(&true)
    {
        let sets = [vec![form], x86::branches(forms).collect()];
        effects.push(effect(EffectKind::FusedPair, sets, [0.0]));
    }
    if throughput < SIMPLE_THROUGHPUT
        && let Some(first) = x86::move_before(forms, form)
        && fuses(Partner::Move)
    {
        effects.push(effect(EffectKind::FusedPair, [vec![first], vec![form]], [1.0]));
    }
    if let Some(cycles) = false_dependence(lab, form, cost, throughput) {
        effects.push(effect(EffectKind::FalseDependence, [vec![form]], [cycles.into()]));
    }
    effects
}

fn false_dependence<'f>(
    lab: &mut Lab<'_, 'f>,
    form: &'f Form,
    cost: &Cost,
    throughput: f64,
) -> Option<u32> {
    let result = *form.results.first()?;
    if !result.is_free || form.reads(result) {
        return None;
    }
    let cycles = lab.cycles(Benchmark::SameResult(form))?;
    let waits = cycles >= LEAST_CHAINED && cycles > FALSE_DEPENDENCE_SLOWDOWN * throughput;
    waits.then(|| whole(cycles).min(cost.latencies.slowest().max(1)))
}

/// The effects that do not depend on which forms were asked for.
pub(super) fn of_core<'f>(
    lab: &mut Lab<'_, 'f>,
    forms: &'f Forms,
    fitter: &Fitter<'f>,
) -> Vec<Effect<'f>> {
    let mut effects = Vec::from_iter(sustained_issue(lab, fitter));
    effects.extend(stack_engine(lab, forms));
    effects.extend(access_limits(lab, forms));
    effects.extend(failed_forwarding(lab, fitter));
    for reload in x86::reloads(forms) {
        effects.extend(forwarding(lab, forms, fitter, reload).into_iter().flatten());
    }
    effects
}

/// A result that follows a register sooner than a load takes shows that the load did not wait for
/// that register. The stores that also load are timed whichever forms were asked for.
pub(super) fn early_loads<'f>(
    lab: &mut Lab<'_, 'f>,
    forms: &'f Forms,
    fitter: &Fitter<'f>,
    fitted: &[Fitted],
) -> Option<Effect<'f>> {
    let loads = |form: &Form| form.memory.is_some_and(|memory| memory.loads);
    let outruns_load = |latencies: &Latencies| {
        latencies.after_latest_read().is_some_and(|cycles| cycles < fitter.load_latency)
    };
    let stores = x86::reloads(forms).map(|reload| reload.store).filter(|store| loads(store));
    let of_stores =
        Vec::from_iter(stores.filter_map(|store| fitter.crossings.latencies(lab, store)));
    let of_fitted = fitted.iter().filter(|one| loads(one.form)).map(|one| &one.cost.latencies);
    let is_shown = of_stores.iter().chain(of_fitted).any(outruns_load);
    is_shown.then(|| effect(EffectKind::EarlyLoads, [], []))
}

fn sustained_issue<'f>(lab: &mut Lab<'_, 'f>, fitter: &Fitter) -> Option<Effect<'f>> {
    let rate = lab.cycles(Benchmark::FrontEnd(Stream::Ordinary))?.recip();
    let falls_short = rate < FULL_RATE * f64::from(fitter.units.issue_width);
    falls_short.then(|| effect(EffectKind::SustainedIssue, [], [rate * RATE_CYCLES, RATE_CYCLES]))
}

fn stack_engine<'f>(lab: &mut Lab<'_, 'f>, forms: &'f Forms) -> Option<Effect<'f>> {
    let uses = [StackUse::Nothing, StackUse::Address, StackUse::Arithmetic];
    // A round has a push and a pop.
    let [alone, addressed, computed] =
        uses.map(|with| Some(lab.cycles(Benchmark::Stack(with))? / 2.0));
    // Without an engine each would wait a cycle for the stack pointer.
    if alone? >= LEAST_CHAINED {
        return None;
    }
    // The arithmetic takes a cycle of its own.
    let sync_latency = (computed? - 1.0).round().max(0.0);
    let addresses_sync = addressed? >= LEAST_CHAINED;
    let opcodes = forms.all.iter().filter(|form| x86::uses_stack(form)).collect();
    Some(effect(EffectKind::StackEngine, [opcodes], [sync_latency, addresses_sync.into()]))
}

fn access_limits<'f>(lab: &mut Lab<'_, 'f>, forms: &'f Forms) -> Option<Effect<'f>> {
    let [load, store] = x86::plain_accesses(forms)?;
    let [loads, stores] = [load, store].map(|form| lab.cycles(Benchmark::Throughput(form)));
    let (loads, stores) = (per_cycle(loads?), per_cycle(stores?));
    let mixed = lab.cycles(Benchmark::Mix([(load, loads), (store, stores)]))?;
    let both = per_cycle(mixed / f64::from(loads + stores)).max(loads).max(stores);
    Some(effect(EffectKind::AccessLimits, [], [loads, stores, both].map(f64::from)))
}

fn failed_forwarding<'f>(lab: &mut Lab<'_, 'f>, fitter: &Fitter) -> Option<Effect<'f>> {
    let time = |is_chained| lab.cycles(Benchmark::WiderLoad { is_chained });
    let [latency, interval] = [true, false].map(time);
    let cycles = (latency? - f64::from(fitter.load_latency)).max(0.0);
    Some(effect(EffectKind::FailedForwarding, [], [cycles, interval?]))
}

/// For all the stores that are like this one.
fn forwarding<'f>(
    lab: &mut Lab<'_, 'f>,
    forms: &'f Forms,
    fitter: &Fitter<'f>,
    reload: Reload<'f>,
) -> Option<Vec<Effect<'f>>> {
    let namings = [Addresses::Unlike, Addresses::Alike, Addresses::AlikeWithIndex];
    let [unlike, alike, indexed] =
        namings.map(|naming| lab.cycles(Benchmark::Reload(reload, naming)));
    let loading = fitter.crossings.latencies(lab, reload.load.unwrap_or(reload.store))?.slowest();
    // The way through the store queue is the slowest.
    let (unlike, access) = (unlike?.max(alike.unwrap_or(0.0)), reload.store.memory?);
    let like = |wanted: &dyn Fn(Memory) -> bool| {
        let is_like = |form: &&Form| {
            form.is_vector() == reload.store.is_vector() && form.memory.is_some_and(wanted)
        };
        Vec::from_iter(forms.all.iter().filter(is_like))
    };
    let stores = like(&|other| other == access);
    let cycles = unlike - f64::from(loading);
    let mut effects = vec![effect(EffectKind::StoreForwarding, [stores.clone()], [cycles])];

    let is_renamed = |cycles: &f64| cycles + RENAMING_GAIN <= unlike;
    if let Some(alike) = alike.filter(is_renamed) {
        // An instruction that loads and stores also computes.
        let computing = if access.loads { loading.saturating_sub(fitter.load_latency) } else { 0 };
        let loads = like(&|other| other.loads && other.bytes == access.bytes);
        let is_indexed = indexed.as_ref().is_some_and(is_renamed);
        let cycles = (alike - f64::from(computing) - RENAMING_OVERHEAD).max(0.0);
        let figures = [cycles, f64::from(is_indexed)];
        effects.push(effect(EffectKind::MemoryRenaming, [stores, loads], figures));
    }
    Some(effects)
}

/// Joins the records that differ in only one of their sets.
pub(super) fn joined(mut effects: Vec<Effect>) -> Vec<Effect> {
    effects.retain(|effect| effect.sets.iter().all(|set| !set.is_empty()));
    for differing in [0, 1] {
        let mut by_rest: BTreeMap<_, Effect> = BTreeMap::new();
        for effect in effects {
            let others = effect.sets.iter().enumerate().filter(|&(at, _)| at != differing);
            let others = others.flat_map(|(_, set)| set).map(|form| form.opcode);
            let entry =
                by_rest.entry((effect.kind, effect.figures.clone(), Vec::from_iter(others)));
            entry
                .and_modify(|known| known.sets[differing].extend(&effect.sets[differing]))
                .or_insert(effect);
        }
        effects = by_rest.into_values().collect();
    }
    effects
}

fn effect<'f, const SETS: usize, const FIGURES: usize>(
    kind: EffectKind,
    sets: [Vec<&'f Form>; SETS],
    figures: [f64; FIGURES],
) -> Effect<'f> {
    Effect { kind, sets: sets.into(), figures: figures.map(|figure| figure.round() as i16).into() }
}
