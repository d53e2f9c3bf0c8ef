//! Lists that hold each distinct value once, in order of first appearance.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use schedgen_runtime::v1::Run;

pub(super) struct Interner<T> {
    pub items: Vec<T>,
    ids: FxHashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Interner<T> {
    pub fn id(&mut self, item: T) -> usize {
        *self.ids.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Interner { items: Vec::new(), ids: FxHashMap::default() }
    }
}

/// Remembers where in a list the entries for each key are.
pub(super) struct Runs<K>(FxHashMap<K, Run>);

impl<K: Eq + Hash> Runs<K> {
    /// Makes the entries only for a key that is new.
    pub fn get<T, Entries: IntoIterator<Item = T>>(
        &mut self,
        list: &mut Vec<T>,
        key: K,
        entries: impl FnOnce(&K) -> Entries,
    ) -> Run {
        *self.0.entry(key).or_insert_with_key(|key| append(list, entries(key)))
    }
}

impl<K> Default for Runs<K> {
    fn default() -> Self {
        Runs(FxHashMap::default())
    }
}

/// The numbers wrap in a list that is past its limit, so check its length before using them.
pub(super) fn append<T>(list: &mut Vec<T>, entries: impl IntoIterator<Item = T>) -> Run {
    let start = list.len();
    list.extend(entries);
    match list.len() - start {
        0 => (0, 0),
        len => (start as u16, len as u16),
    }
}
