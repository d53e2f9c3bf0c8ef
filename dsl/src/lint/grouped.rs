//! Gathers what a lint finds by its cause, so that one cause gives one finding.

use rustc_hash::FxHashMap;
use schedgen_base::source::Span;
use schedgen_eval::DefId;

/// Values in order of first appearance. All share one type of key, because each kind of map costs
/// a build script time to compile.
pub(super) struct Grouped<V> {
    pub values: Vec<V>,
    positions: FxHashMap<Key, usize>,
}

/// Up to three ids or offsets.
pub(super) type Key = [usize; 3];

pub(super) fn by_place(span: Span) -> Key {
    [span.start as usize, span.end as usize, 0]
}

pub(super) fn by_def(def: DefId) -> Key {
    [def.index(), 0, 0]
}

impl<V> Grouped<V> {
    pub fn new() -> Self {
        Grouped { values: Vec::new(), positions: FxHashMap::default() }
    }

    pub fn get_mut(&mut self, key: Key) -> Option<&mut V> {
        Some(&mut self.values[*self.positions.get(&key)?])
    }

    /// The value for `key`, which is `first` if the key is new.
    pub fn entry(&mut self, key: Key, first: V) -> &mut V {
        let position = *self.positions.entry(key).or_insert(self.values.len());
        if position == self.values.len() {
            self.values.push(first);
        }
        &mut self.values[position]
    }
}
