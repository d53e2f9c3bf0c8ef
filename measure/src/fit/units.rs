//! Which units a form keeps busy, and how many issue slots it takes.
//!
//! Without counters, ports cannot be told apart. So a *unit* is whatever limits a probe, such as a
//! run of shifts, and a form holds every unit whose probe it slows down. A shift thus holds both
//! `Shift` and `ALU`, and a loop is as slow as its busiest unit. Palmed (Derumigny and others, 2022)
//! shows that this says as much about throughput as a mapping to ports does.

use std::collections::BTreeMap;

use super::{SLACK, is_near, whole};
use crate::benchmark::{Benchmark, Partner, Stream};
use crate::form::{Form, Forms, Probe, RegisterFile};
use crate::lab::Lab;
use crate::x86;

/// A mix has at most so many copies of each form.
const MOST_COPIES: u32 = 200;
const MOST_UNITS: u32 = 8;
/// Of a timing, as a factor.
const PRECISION: f64 = 1.04;
/// No-ops that are this much faster than zero idioms go two to a slot, and do not show the width.
const PAIRED_NO_OPS: f64 = 1.5;
/// Fillers take this much longer than the form that they pad, so that the front end limits the loop.
const PADDING: f64 = 1.5;
const LEAST_FILLERS: u32 = 4;
/// How a loop falls into the blocks that are fetched can gain or lose a slot, so slots are the mean
/// over so many numbers of fillers.
const PADDED_LOOPS: u32 = 3;
/// Fractions within this share of a throughput all count as exact, and the simplest is taken.
const CLOSE_ENOUGH: f64 = 0.06;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum UnitId {
    /// A position in `Units::probed`.
    Probed(usize),
    /// Stands in for whatever limits a form that no probe explains.
    Other { is_vector: bool, count: u32 },
}

#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Demand {
    pub micro_ops: u32,
    /// The cycles for which it holds each.
    pub units: BTreeMap<UnitId, u32>,
}

pub struct Units<'f> {
    pub issue_width: u32,
    /// The cycles of an issue slot, which fetching can make a little more than its share.
    slot: f64,
    /// The widest first.
    probed: Vec<Unit<'f>>,
}

struct Unit<'f> {
    probe: Probe<'f>,
    count: u32,
    /// Of its probe.
    demand: Demand,
    throughput: f64,
}

impl<'f> Units<'f> {
    pub fn find(lab: &mut Lab<'_, 'f>, forms: &'f Forms) -> Option<Units<'f>> {
        let (no_op, slot, mut timed) = lab.finished(|lab| {
            let time =
                |probe: Probe<'f>| Some((lab.cycles(Benchmark::Throughput(probe.form))?, probe));
            let timed = Vec::from_iter(x86::probes(forms).filter_map(time));
            let streams = [Stream::NoOps, Stream::Zeroings];
            let [no_op, zeroing] = streams.map(|stream| lab.cycles(Benchmark::FrontEnd(stream)));
            Some((no_op?, zeroing?, timed))
        })?;
        let issue_width =
            per_cycle(if no_op * PAIRED_NO_OPS < slot { slot } else { no_op.min(slot) });
        let mut units = Units { issue_width, slot, probed: Vec::new() };
        timed.sort_by_key(|&(throughput, _)| std::cmp::Reverse(per_cycle(throughput)));
        for (throughput, probe) in timed {
            let (count, cycles) = (per_cycle(throughput), whole(throughput).max(1));
            let mut demand = lab.finished(|lab| Some(units.shared(lab, probe.form, throughput)))?;
            // A probe shows nothing new if the front end or an earlier unit is what holds it back.
            let is_known = |(&unit, &held)| units.count(unit) == count && held >= cycles;
            if throughput > slot * PRECISION.powi(2) && !demand.units.iter().any(is_known) {
                demand.units.insert(UnitId::Probed(units.probed.len()), cycles);
                let throughput = f64::from(cycles) / f64::from(count);
                units.probed.push(Unit { probe, count, demand, throughput });
            }
        }
        Some(units)
    }

    pub fn count(&self, unit: UnitId) -> u32 {
        match unit {
            UnitId::Probed(at) => self.probed[at].count,
            UnitId::Other { count, .. } => count,
        }
    }

    pub fn probe(&self, at: usize) -> &Probe<'f> {
        &self.probed[at].probe
    }

    /// Enough to give the form its `throughput`, and no more.
    pub fn demand(&self, lab: &mut Lab<'_, 'f>, form: &'f Form, throughput: f64) -> Demand {
        let mut demand = self.shared(lab, form, throughput);
        if self.throughput(form, &demand) * SLACK < throughput {
            let (cycles, count) = simplest_fraction(throughput);
            demand.units.insert(UnitId::Other { is_vector: form.is_vector(), count }, cycles);
        }
        demand
    }

    pub fn are_equally_fast(&self, form: &Form, one: &Demand, other: &Demand) -> bool {
        is_near(self.throughput(form, one), self.throughput(form, other))
    }

    pub fn throughput(&self, form: &Form, demand: &Demand) -> f64 {
        self.cycles(&[(form, demand, 1)])
    }

    /// What it is seen to share with the probes.
    fn shared(&self, lab: &mut Lab<'_, 'f>, form: &'f Form, throughput: f64) -> Demand {
        let mut demand = Demand { micro_ops: 1, units: BTreeMap::new() };
        // Each mix is chosen by what the earlier ones showed, so it has to wait for them.
        lab.finished(|lab| {
            demand.micro_ops = lab.finished(|lab| Some(self.micro_ops(lab, form, throughput)))?;
            for at in 0..self.probed.len() {
                let held =
                    lab.finished(|lab| Some(self.held(lab, form, throughput, &demand, at)))?;
                if let Some(cycles) = held {
                    demand.units.insert(UnitId::Probed(at), cycles);
                }
            }
            Some(())
        });
        demand
    }

    fn micro_ops(&self, lab: &mut Lab<'_, 'f>, form: &'f Form, throughput: f64) -> u32 {
        let most = ((throughput * PRECISION / self.slot) as u32).saturating_sub(form.helpers);
        if most <= 1 {
            return 1;
        }
        self.slots(lab, form, Partner::Nothing, throughput)
            .map_or(1, |slots| whole(slots).clamp(1, most))
    }

    /// The issue slots of a form and its partner, which together have at most this throughput.
    pub fn slots(
        &self,
        lab: &mut Lab<'_, 'f>,
        form: &'f Form,
        partner: Partner,
        throughput: f64,
    ) -> Option<f64> {
        let needed = ((PADDING * throughput / self.slot) as u32).max(LEAST_FILLERS);
        // Coarse steps, so that noise in the throughput seldom asks for other benchmarks.
        let least = needed.next_power_of_two().min(MOST_COPIES);
        let slots = |fillers| {
            let cycles = lab.cycles(Benchmark::Padded { form, partner, fillers })?;
            Some(cycles / self.slot - f64::from(fillers + form.helpers))
        };
        let all = Vec::from_iter((least..least + PADDED_LOOPS).filter_map(slots));
        (!all.is_empty()).then(|| all.iter().sum::<f64>() / all.len() as f64)
    }

    /// The cycles for which a form holds a unit. `None` if no mix shows any.
    fn held(
        &self,
        lab: &mut Lab<'_, 'f>,
        form: &'f Form,
        throughput: f64,
        known: &Demand,
        at: usize,
    ) -> Option<u32> {
        let unit = &self.probed[at];
        let most = (throughput * PRECISION * f64::from(unit.count)) as u32;
        if most == 0 || !may_share(form, unit.probe.form) {
            return None;
        }
        // The probe has to be what limits the mix, while the form keeps its own units just as busy.
        let copies = whole(unit.throughput.max(1.0) / throughput).clamp(1, MOST_COPIES);
        let predict = |probes: u32, cycles: u32| {
            let mut demand = known.clone();
            demand.units.insert(UnitId::Probed(at), cycles);
            let mix = [(form, &demand, copies), (unit.probe.form, &unit.demand, probes)];
            self.cycles(&mix).max(f64::from(copies) * throughput)
        };
        let limits =
            |&probes: &u32| f64::from(probes) * unit.throughput * PRECISION >= predict(probes, 0);
        let probes = (1..=MOST_COPIES).find(limits)?;
        let cycles = lab.cycles(Benchmark::Mix([(form, copies), (unit.probe.form, probes)]))?;
        if cycles <= predict(probes, 0) * PRECISION {
            return None;
        }
        // Ports that overlap in part slow a mix down by less than a cycle of the unit would.
        let fits = |&held: &u32| predict(probes, held) <= cycles * PRECISION;
        (1..=most).take_while(fits).last()
    }

    /// What a round of so many copies of each form takes.
    fn cycles(&self, mix: &[(&Form, &Demand, u32)]) -> f64 {
        let mut held: BTreeMap<UnitId, u32> = BTreeMap::new();
        let mut slots = 0;
        for &(form, demand, copies) in mix {
            slots += copies * (demand.micro_ops + form.helpers);
            for (&unit, cycles) in &demand.units {
                *held.entry(unit).or_default() += copies * cycles;
            }
        }
        let busy = held.into_iter().map(|(unit, all)| f64::from(all) / f64::from(self.count(unit)));
        busy.fold(f64::from(slots) * self.slot, f64::max)
    }
}

/// Saves the mixes that could show only noise.
fn may_share(form: &Form, probe: &Form) -> bool {
    let has_general =
        |form: &Form| !form.is_vector() || form.files.contains(&RegisterFile::General);
    let crosses = |form: &Form| form.memory.is_some() || has_general(form);
    match (probe.is_vector(), probe.memory.is_some()) {
        (false, false) => has_general(form),
        (false, true) => form.memory.is_some(),
        (true, _) => form.is_vector() && (crosses(form) || !crosses(probe)),
    }
}

/// How many fit in a cycle, if a core falls a little short of its peak.
pub fn per_cycle(throughput: f64) -> u32 {
    whole(PRECISION / throughput).max(1)
}

/// Cycles over units, with the fewest units that come close.
fn simplest_fraction(throughput: f64) -> (u32, u32) {
    let fractions =
        (1..=MOST_UNITS).map(|count| (whole(throughput * f64::from(count)).max(1), count));
    let error = |&(cycles, count): &(u32, u32)| {
        (f64::from(cycles) / f64::from(count) / throughput - 1.0).abs().max(CLOSE_ENOUGH)
    };
    fractions.min_by(|one, other| error(one).total_cmp(&error(other))).expect("there are some")
}
