//! How many steps it takes to copy or print each part of a sheet.

use super::{Case, Guard, Itinerary, Machine, Schedule};
use crate::work::text_steps;

/// For a row of a table or an object of JSON, without the names in it.
const ITEM: usize = 4;

fn optional(name: &Option<String>) -> usize {
    ITEM + name.as_deref().map_or(0, text_steps)
}

impl Machine {
    pub fn steps(&self) -> usize {
        let resources = self.resources.iter().flat_map(|resource| {
            [&resource.name].into_iter().chain(&resource.members).chain(&resource.parent)
        });
        let names = resources.chain(&self.functional_units).chain(&self.bases).chain([&self.model]);
        self.parameters.len() + names.map(|name| ITEM + text_steps(name)).sum::<usize>()
    }
}

impl Schedule {
    pub fn steps(&self) -> usize {
        let adjustments = self.adjustments.iter().map(|adjustment| &adjustment.guard);
        let guards = adjustments.chain(self.idioms.iter().map(|idiom| &idiom.guard));
        let cases = self.cases.iter().map(Case::steps);
        cases
            .chain(guards.map(Guard::steps))
            .chain(self.itinerary.iter().map(Itinerary::steps))
            .sum()
    }
}

impl Case {
    pub fn steps(&self) -> usize {
        let resources = self.resources.iter().map(|usage| ITEM + text_steps(&usage.name));
        let results = self.results.iter().map(|result| optional(&result.write));
        let advances = self.read_advances.iter().map(|advance| optional(&advance.after));
        4 * ITEM + self.guard.steps() + resources.chain(results).chain(advances).sum::<usize>()
    }
}

impl Itinerary {
    pub fn steps(&self) -> usize {
        let units = self.stages.iter().flat_map(|stage| &stage.units);
        let units = units.map(|unit| ITEM + text_steps(unit));
        let operands = self.operands.iter().map(|operand| optional(&operand.bypass));
        text_steps(&self.class) + units.chain(operands).sum::<usize>()
    }
}

impl Guard {
    fn steps(&self) -> usize {
        ITEM + self.when.as_ref().map_or(0, |when| text_steps(&when.text) + text_steps(&when.label))
    }
}
