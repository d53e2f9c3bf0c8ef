//! The subtarget features of a processor.

use rustc_hash::FxHashSet;
use schedgen_base::order::Order;
use schedgen_eval::DefId;

use super::processors::with_bases;
use super::reader::Reader;
use super::vocabulary::Field;

/// Those that a processor lists, inherits or implies, in order of creation.
pub(crate) fn features_of(reader: &Reader, processor: DefId) -> Vec<DefId> {
    let mut features = Vec::new();
    for field in feature_fields(reader) {
        // Only what all sources agree on is known. The lint `ambiguous-features` names the rest.
        let mut lists = sources(reader, processor, field)
            .into_iter()
            .map(|source| implied(reader, source, field));
        let mut common = lists.next().unwrap_or_default();
        for list in lists {
            common.retain(|feature| list.binary_search(feature).is_ok());
        }
        features.extend(common);
    }
    features.order();
    features.dedup();
    features
}

pub(crate) fn feature_fields(reader: &Reader) -> [Field; 2] {
    [reader.field.Features, reader.field.TuneFeatures]
}

/// The processors whose `field` counts for this one. That is the processor itself, unless it is a
/// `DerivedCpu` that leaves the field alone: then it is the nearest base that is a processor and sets
/// the field, or else all that use the nearest model that any processor uses.
pub(crate) fn sources(reader: &Reader, processor: DefId, field: Field) -> Vec<DefId> {
    let class = &reader.class;
    let inherits = |def| {
        let value = reader.records.field_span(def, field.id);
        reader.is(def, class.DerivedCpu) && value.is_none_or(|span| reader.is_library(span))
    };
    if !inherits(processor) {
        return vec![processor];
    }
    for model in with_bases(reader, processor) {
        if inherits(model) {
            continue;
        }
        if reader.is(model, class.Processor) {
            return vec![model];
        }
        let mut users = reader.all(class.Processor);
        reader.spend(processor, users.len());
        users.retain(|&user| reader.owner(user) == Some(model));
        if !users.is_empty() {
            return users;
        }
    }
    Vec::new()
}

/// The features in a processor's `field`, and all that they imply, in order of creation.
pub(crate) fn implied(reader: &Reader, processor: DefId, field: Field) -> Vec<DefId> {
    let mut pending: Vec<_> = reader.defs(processor, field).collect();
    let (mut features, mut seen) = (Vec::new(), FxHashSet::default());
    while let Some(feature) = pending.pop() {
        if seen.insert(feature) {
            features.push(feature);
            pending.extend(reader.defs(feature, reader.field.Implies));
        }
    }
    features.order();
    features
}
