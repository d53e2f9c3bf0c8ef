//! Names the questions that only the user's code can answer.

use rustc_hash::FxHashMap;
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Hook, HookId, HookKind, IdVec};

use super::features::features_of;
use super::reader::Reader;

#[derive(Default)]
pub(crate) struct Hooks<'a> {
    pub list: IdVec<HookId, Hook>,
    by_record: FxHashMap<DefId, HookId>,
    by_name: FxHashMap<(HookKind, &'a str), HookId>,
    /// Each name that is taken, and the last number that was appended to it.
    names: FxHashMap<String, usize>,
    has_features: bool,
}

impl<'a> Hooks<'a> {
    /// The hook that answers a predicate as a whole, if it is of such a class.
    pub fn question(&mut self, reader: &Reader<'a>, def: DefId, user: DefId) -> Option<HookId> {
        let (class, field) = (&reader.class, &reader.field);
        let is = |class| reader.is(def, class);
        let (kind, text) = if is(class.SchedPredicate) {
            (HookKind::Code, reader.text(def, field.Predicate))
        } else if is(class.CheckNonPortable) {
            (HookKind::NonPortable, reader.text(def, field.CodeBlock))
        } else if is(class.CheckFunctionPredicate) || is(class.CheckFunctionPredicateWithTII) {
            (HookKind::Function, reader.text(def, field.MCInstFnName))
        } else if is(class.FeatureSchedPredicate) {
            let feature = reader.def(def, field.Feature).unwrap_or(def);
            self.has_features = true;
            return Some(self.of_record(
                reader,
                HookKind::Feature,
                feature,
                user,
                reader.text(feature, field.Name),
            ));
        } else {
            return None;
        };
        Some(match kind == HookKind::Function && reader.records.is_anonymous(def) {
            true => self.of_name(kind, def, text),
            false => self.of_record(reader, kind, def, user, text),
        })
    }

    /// One hook per record, named after it or else after its `user`.
    pub fn of_record(
        &mut self,
        reader: &Reader,
        kind: HookKind,
        def: DefId,
        user: DefId,
        text: &'a str,
    ) -> HookId {
        if let Some(&known) = self.by_record.get(&def) {
            return known;
        }
        let named = [def, user].into_iter().find(|&def| !reader.records.is_anonymous(def));
        let id = self.add(named.map_or("Predicate", |def| reader.name(def)), kind, def, text);
        self.by_record.insert(def, id);
        id
    }

    /// One hook per C++ name.
    pub fn of_name(&mut self, kind: HookKind, def: DefId, name: &'a str) -> HookId {
        if let Some(&known) = self.by_name.get(&(kind, name)) {
            return known;
        }
        let id = self.add(name, kind, def, name);
        self.by_name.insert((kind, name), id);
        id
    }

    fn add(&mut self, wanted: &str, kind: HookKind, def: DefId, text: &'a str) -> HookId {
        let mut name = wanted.to_owned();
        while self.names.contains_key(&name) {
            let number = self.names.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{wanted}_{number}");
        }
        self.names.insert(name.clone(), 1);
        self.list.push(Hook { name, kind, text: text.into(), def })
    }

    /// The feature hooks whose feature a processor has.
    pub fn features_of(&self, reader: &Reader, processor: DefId) -> Vec<HookId> {
        if !self.has_features {
            return Vec::new();
        }
        let features = features_of(reader, processor).into_iter();
        let mut hooks: Vec<_> =
            features.filter_map(|def| self.by_record.get(&def).copied()).collect();
        hooks.order();
        hooks
    }
}
