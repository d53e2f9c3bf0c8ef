//! The cycles that a case puts on each unit.

use std::collections::BTreeMap;
use std::{iter, slice};

use super::{Case, Machine, Resource, Schedule};

impl Machine {
    /// The resources that are no groups, and then the units of the itineraries.
    pub fn units(&self) -> Vec<&str> {
        let plain = self.resources.iter().filter(|resource| resource.members.is_empty());
        plain
            .map(|resource| &resource.name)
            .chain(&self.functional_units)
            .map(String::as_str)
            .collect()
    }

    /// By the index of each of `units`, its cycles. A use is spread evenly over those that can serve it.
    pub fn load(&self, units: &[&str], schedule: &Schedule, case: &Case) -> BTreeMap<usize, f64> {
        let mut load = BTreeMap::new();
        let mut spread = |names: &[String], cycles: f64| {
            for unit in names.iter().filter_map(|name| units.iter().position(|unit| unit == name)) {
                *load.entry(unit).or_default() += cycles;
            }
        };
        for usage in &case.resources {
            // The parts of a `Super` load it too.
            let super_of = |part: &&Resource| self.resource(part.parent.as_ref()?);
            for whole in iter::successors(self.resource(&usage.name), super_of) {
                let names = if whole.members.is_empty() {
                    slice::from_ref(&whole.name)
                } else {
                    &whole.members
                };
                spread(names, f64::from(usage.release - usage.acquire) / f64::from(whole.units));
            }
        }
        if let Some(itinerary) = schedule.itinerary.as_ref().filter(|_| case.is_from_itinerary()) {
            for stage in &itinerary.stages {
                spread(&stage.units, f64::from(stage.cycles) / stage.units.len() as f64);
            }
        }
        load.retain(|_, cycles| *cycles > 0.0);
        load
    }
}
