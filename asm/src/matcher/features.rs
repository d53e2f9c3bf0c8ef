//! The features that the CPU has, and whether they allow an instruction.

use schedgen_runtime::List;
use schedgen_runtime::v1::assembly::{Assembly, Feature, FeatureCondition, Predicate};

use crate::error::quoted;
use crate::{Error, ErrorKind, Settings};

pub(crate) struct Features<'a> {
    assembly: Assembly<'a>,
    pub cpu: String,
    /// By the index of a feature.
    is_on: Vec<bool>,
}

impl<'a> Features<'a> {
    pub(super) fn new(assembly: Assembly<'a>, settings: &Settings) -> Result<Self, Error> {
        let Some(cpu) = assembly.cpus().find(|cpu| cpu.name() == settings.cpu) else {
            let message = format!("the tables have no CPU {}", quoted(&settings.cpu));
            let known = assembly.cpus().map(|cpu| cpu.name());
            return Err(Error::new(ErrorKind::Settings, message).with_nearest(&settings.cpu, known));
        };
        let is_on = vec![false; assembly.features().len()];
        let mut features = Features { assembly, cpu: settings.cpu.clone(), is_on };
        cpu.features().for_each(|feature| features.turn_on(feature));
        for change in &settings.features {
            let name = change.strip_prefix(['+', '-']).unwrap_or(change);
            if !features.set(name, !change.starts_with('-')) {
                let message = format!("the model has no feature {}", quoted(name));
                let known = assembly.features().map(Feature::name);
                return Err(Error::new(ErrorKind::Settings, message).with_nearest(name, known));
            }
        }
        Ok(features)
    }

    pub fn named(&self, name: &str) -> Option<Feature<'a>> {
        self.assembly.features().find(|feature| feature.name().eq_ignore_ascii_case(name))
    }

    /// By its name in `-mattr`.
    pub fn has(&self, name: &str) -> bool {
        self.named(name).is_some_and(|feature| self.is_on[feature.index()])
    }

    /// Turns a feature on with all that it implies, or off with all that imply it. It says whether
    /// the model has the feature. A module must do so before it asks for any form.
    pub fn set(&mut self, name: &str, is_on: bool) -> bool {
        let Some(feature) = self.named(name) else { return false };
        if is_on {
            self.turn_on(feature)
        } else {
            self.turn_off(feature)
        }
        true
    }

    fn turn_on(&mut self, feature: Feature<'a>) {
        let mut pending = vec![feature];
        while let Some(feature) = pending.pop() {
            if !std::mem::replace(&mut self.is_on[feature.index()], true) {
                pending.extend(feature.implies());
            }
        }
    }

    fn turn_off(&mut self, feature: Feature<'a>) {
        let mut pending = vec![feature];
        while let Some(feature) = pending.pop() {
            if std::mem::replace(&mut self.is_on[feature.index()], false) {
                let implies_it =
                    |other: &Feature| other.implies().any(|implied| implied == feature);
                pending.extend(self.assembly.features().filter(implies_it));
            }
        }
    }

    pub fn allow(&self, predicates: List<'a, Predicate<'a>>) -> bool {
        self.unmet(predicates).next().is_none()
    }

    /// The assembler predicates that do not hold. Any other predicate concerns a compiler only.
    pub fn unmet(
        &self,
        predicates: List<'a, Predicate<'a>>,
    ) -> impl Iterator<Item = Predicate<'a>> {
        predicates.filter(|predicate| {
            predicate.condition().is_some_and(|condition| !self.holds(condition))
        })
    }

    fn holds(&self, condition: FeatureCondition) -> bool {
        let holds = match condition.feature() {
            Some(feature) => self.is_on[feature.index()],
            None if condition.is_any() => condition.parts().any(|part| self.holds(part)),
            None => condition.parts().all(|part| self.holds(part)),
        };
        holds != condition.is_negated()
    }
}
