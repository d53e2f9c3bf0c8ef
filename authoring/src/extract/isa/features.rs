//! The features that CPUs have, and what instructions ask of them.

use schedgen_model::isa::{FeatureCondition, FeatureId, RequirementId};

use super::{IsaWriter, in_dependency_order};
use crate::tablegen::{Document, definition, list, quoted, reference};
use crate::words;

impl IsaWriter<'_> {
    pub(super) fn write_features(&self, out: &mut Document) {
        let (features, requirements) = (&self.assembly.features, &self.assembly.requirements);
        if features.is_empty() && requirements.is_empty() {
            return;
        }
        out.heading("Features");
        in_dependency_order(
            features.ids(),
            |id| features[id].implies.clone(),
            |id| {
                let feature = &features[id];
                let name = definition(&self.naming.feature(&feature.def_name, None));
                let implied = match &feature.implies[..] {
                    [] => String::new(),
                    implied => {
                        format!(", {}", list(implied.iter().map(|&other| self.feature(other))))
                    }
                };
                let text = quoted(&feature.name);
                out.statement(format_args!(
                    "def {name} : SubtargetFeature<{text}, \"\", \"true\", \"\"{implied}>;"
                ));
            },
        );
        out.gap();
        for (requirement, name) in requirements.iter().zip(&self.requirements) {
            let mut parents = format!("Predicate<{}>", quoted(&requirement.code));
            if let Some(condition) = &requirement.condition {
                let description = quoted(&requirement.description);
                parents +=
                    &format!(", AssemblerPredicate<{}, {description}>", self.condition(condition));
            }
            out.statement(format_args!("def {} : {parents};", definition(name)));
        }
    }

    /// The value of a `Predicates` field, unless it is empty.
    pub(super) fn predicates(&self, requirements: &[RequirementId]) -> Option<String> {
        let names = requirements
            .iter()
            .map(|id| self.naming.in_body("Predicate", &self.requirements[id.index()]));
        (!requirements.is_empty()).then(|| list(names))
    }

    fn feature(&self, id: FeatureId) -> String {
        reference(
            "SubtargetFeature",
            &self.naming.feature(&self.assembly.features[id].def_name, None),
        )
    }

    fn condition(&self, condition: &FeatureCondition) -> String {
        let join = |parts: &[FeatureCondition]| {
            words::join(parts.iter().map(|part| self.condition(part)), ", ")
        };
        match condition {
            FeatureCondition::Has(feature) => self.feature(*feature),
            FeatureCondition::Not(part) => format!("(not {})", self.condition(part)),
            FeatureCondition::All(parts) => format!("(all_of {})", join(parts)),
            FeatureCondition::Any(parts) => format!("(any_of {})", join(parts)),
        }
    }
}
