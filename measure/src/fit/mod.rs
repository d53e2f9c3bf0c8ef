//! From timings to figures. Nothing here touches the hardware, or knows an instruction set.

mod effects;
mod idioms;
mod latency;
mod units;

use std::collections::BTreeMap;

pub use self::effects::Effect;
pub use self::idioms::Case;
pub use self::latency::{Crossings, Latencies};
pub use self::units::{Demand, UnitId, Units};
use crate::benchmark::Benchmark;
use crate::form::{Form, Forms};
use crate::lab::Lab;

/// A model of the host.
pub struct Fit<'f> {
    pub(crate) units: Units<'f>,
    pub(crate) forms: Vec<Fitted<'f>>,
    pub(crate) load_latency: u32,
    pub(crate) effects: Vec<Effect<'f>>,
}

impl Fit<'_> {
    /// How many were measured.
    pub fn opcodes(&self) -> usize {
        self.forms.len()
    }
}

pub struct Fitted<'f> {
    pub form: &'f Form,
    pub cost: Cost,
    pub cases: Vec<Case<'f>>,
}

#[derive(Clone, PartialEq)]
pub struct Cost {
    pub latencies: Latencies,
    pub demand: Demand,
}

/// `None` until the timings that all forms rest on have settled.
pub fn fit<'f>(lab: &mut Lab<'_, 'f>, forms: &'f Forms) -> Option<Fit<'f>> {
    lab.base = Some(&forms.base);
    let core = lab.finished(|lab| {
        let (crossings, units) = (Crossings::new(lab, forms), Units::find(lab, forms));
        let [load, _] = crate::x86::plain_accesses(forms)?;
        let load_latency = crossings.latencies(lab, load)?.slowest();
        Some(Fitter { crossings, units: units?, load_latency, families: BTreeMap::new() })
    });
    let Some(mut fitter) = core else {
        lab.open_forms = if lab.open.is_empty() { 0 } else { forms.wanted.len() };
        return None;
    };
    let mut effects = effects::of_core(lab, forms, &fitter);
    let mut fitted = Vec::new();
    for form in forms.wanted() {
        let found = lab.finished_form(|lab| {
            let cost = fitter.cost(lab, form)?;
            let cases = idioms::cases(lab, &mut fitter, form, &cost);
            let own = effects::of_form(lab, forms, &fitter, form, &cost);
            Some((Fitted { form, cost, cases }, own))
        });
        if let Some((form, own)) = found {
            effects.extend(own);
            fitted.push(form);
        }
    }
    effects.extend(effects::early_loads(lab, forms, &fitter, &fitted));
    Some(Fit {
        effects: effects::joined(effects),
        units: fitter.units,
        forms: fitted,
        load_latency: fitter.load_latency,
    })
}

struct Fitter<'f> {
    crossings: Crossings,
    units: Units<'f>,
    load_latency: u32,
    families: BTreeMap<&'f str, Vec<Representative>>,
}

/// The first form of a family at some throughput. Mixing every form with every probe would take
/// too long, and give noise more chances.
struct Representative {
    throughput: f64,
    /// `None` while its benchmarks are open.
    demand: Option<Demand>,
}

impl<'f> Fitter<'f> {
    fn cost(&mut self, lab: &mut Lab<'_, 'f>, form: &'f Form) -> Option<Cost> {
        let throughput = lab.cycles(Benchmark::Throughput(form))?;
        let latencies = self.crossings.latencies(lab, form);
        let latencies = latencies.unwrap_or_else(|| Latencies::unmeasured(form, self.load_latency));
        Some(Cost { latencies, demand: self.demand(lab, form, throughput)? })
    }

    fn demand(&mut self, lab: &mut Lab<'_, 'f>, form: &'f Form, throughput: f64) -> Option<Demand> {
        let family = self.families.entry(&form.family).or_default();
        let demand = match family.iter().find(|known| is_near(known.throughput, throughput)) {
            Some(known) => known.demand.clone(),
            None => {
                let demand = lab.finished(|lab| Some(self.units.demand(lab, form, throughput)));
                family.push(Representative { throughput, demand: demand.clone() });
                demand
            }
        };
        if demand.is_none() {
            lab.wait();
        }
        demand
    }
}

/// No core schedules perfectly, so a loop can take this much longer than its units would allow.
pub const SLACK: f64 = 1.25;

fn is_near(one: f64, other: f64) -> bool {
    one.max(other) <= one.min(other) * SLACK
}

fn whole(cycles: f64) -> u32 {
    cycles.round().max(0.0) as u32
}
