//! The features that CPUs have and that instructions need.

use schedgen_eval::{DefId, Value};
use schedgen_model::Target;
use schedgen_model::isa::{Feature, FeatureCondition, FeatureId, Requirement, RequirementId};

use super::IsaReader;
use crate::read::features::features_of;
use crate::read::vocabulary::Field;

impl<'a> IsaReader<'_, 'a> {
    pub(super) fn read_features(&mut self, target: &Target) {
        let (read, field) = (self.read, self.read.field);
        let defs = read.reader.all(read.class.SubtargetFeature);
        for &def in &defs {
            self.feature(def);
        }
        for def in defs {
            let id = self.feature(def);
            self.assembly.features[id].implies = self.features(def, field.Implies);
        }
        for cpu in &target.cpus {
            let features = features_of(read.reader, cpu.def).into_iter();
            let features = features.map(|feature| self.feature(feature)).collect();
            self.assembly.cpu_features.push(features);
        }
    }

    fn features(&mut self, def: DefId, field: Field) -> Vec<FeatureId> {
        self.read.defs(def, field).into_iter().map(|feature| self.feature(feature)).collect()
    }

    fn feature(&mut self, def: DefId) -> FeatureId {
        let read = self.read;
        *self.feature_ids.entry(def).or_insert_with(|| {
            let name = read.string(def, read.field.Name);
            self.assembly.features.push(Feature {
                name,
                def_name: read.name(def),
                implies: Vec::new(),
            })
        })
    }

    /// The `Predicates` of an instruction or an alias.
    pub(super) fn requirements(&mut self, def: DefId) -> Vec<RequirementId> {
        let read = self.read;
        let mut predicates = read.defs(def, read.field.Predicates);
        predicates.retain(|&predicate| read.reader.is(predicate, read.class.Predicate));
        predicates.into_iter().map(|predicate| self.requirement(predicate)).collect()
    }

    fn requirement(&mut self, def: DefId) -> RequirementId {
        if let Some(&known) = self.requirement_ids.get(&def) {
            return known;
        }
        let (read, field) = (self.read, self.read.field);
        let condition = match read.dag(def, field.AssemblerCondDag) {
            Some(dag) if read.bit(def, field.AssemblerMatcherPredicate) => {
                self.condition(def, Value::Dag(dag), 0)
            }
            _ => None,
        };
        let id = self.assembly.requirements.push(Requirement {
            name: read.name(def),
            code: read.string(def, field.CondString),
            condition,
            description: read.string(def, field.PredicateName),
        });
        self.requirement_ids.insert(def, id);
        id
    }

    fn condition(
        &mut self,
        def: DefId,
        value: Value<'a>,
        depth: usize,
    ) -> Option<FeatureCondition> {
        let (read, reader) = (self.read, self.read.reader);
        reader.spend(def, 16)?;
        match value {
            _ if !read.admits_depth(def, depth) => return None,
            Value::Def(feature) if reader.is(feature, read.class.SubtargetFeature) => {
                return Some(FeatureCondition::Has(self.feature(feature)));
            }
            Value::Dag(dag) => {
                let mut parts = Vec::new();
                for part in dag.args {
                    parts.push(self.condition(def, part.value, depth + 1)?);
                }
                match dag.operator.value.as_def().map(|operator| reader.name(operator)) {
                    Some("all_of") => return Some(FeatureCondition::All(parts)),
                    Some("any_of") => return Some(FeatureCondition::Any(parts)),
                    Some("not") if parts.len() == 1 => {
                        return Some(FeatureCondition::Not(Box::new(parts.remove(0))));
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        let wanted = "features under `all_of`, `any_of` and `not`";
        reader.unusable(def, read.field.AssemblerCondDag, value, wanted)
    }
}
