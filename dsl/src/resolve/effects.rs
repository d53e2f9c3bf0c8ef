//! Reads the records of `schedgen/hardware.td`.

use schedgen_eval::DefId;
use schedgen_model::{Effect, EffectKind};

use super::scope::Scope;
use crate::read::opcode_sets::OpcodeSets;
use crate::read::opcodes::sorted;
use crate::read::reader::ANY_I16;

/// A derived model's records of a class replace all of its base's records of that class.
pub(crate) fn read_effects(scope: &Scope, sets: &mut OpcodeSets) -> Vec<Effect> {
    let (reader, field) = (scope.reader, &scope.reader.field);
    let mut effects = Vec::new();
    if !scope.has(reader.class.SchedgenEffect) {
        return effects;
    }
    for kind in EffectKind::ALL {
        let class = format!("{kind:?}");
        let defs = nearest(scope, &class);
        if let (true, &[first, second, ..]) = (kind.is_single(), &defs[..]) {
            let message = format!("`{}` has more than one `{class}`", scope.lineage.name);
            reader.defined_twice(first, second, message);
        }
        let range = match kind {
            EffectKind::StoreForwarding => ANY_I16,
            EffectKind::AccessLimits | EffectKind::SustainedIssue => 1..=i16::MAX,
            _ => 0..=i16::MAX,
        };
        for def in defs {
            let listed = reader.defs(def, field.EffectSets);
            effects.push(Effect {
                def,
                kind,
                sets: listed.map(|set| sorted(sets.of(set))).collect(),
                figures: reader.numbers(def, field.EffectFigures, range.clone()),
            });
        }
    }
    effects
}

fn nearest(scope: &Scope, class: &str) -> Vec<DefId> {
    let reader = scope.reader;
    for &model in &scope.lineage.models {
        let mut defs = scope.members.of(model, reader.class.SchedgenEffect).to_vec();
        defs.retain(|&def| reader.text(def, reader.field.EffectKind) == class);
        if !defs.is_empty() {
            return defs;
        }
    }
    Vec::new()
}
