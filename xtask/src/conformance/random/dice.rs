//! Seeded choices.

use std::ops::RangeInclusive;

pub(super) struct Dice(fastrand::Rng);

impl Dice {
    pub(super) fn new(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed))
    }

    pub(super) fn number(&mut self, range: RangeInclusive<i32>) -> i32 {
        self.0.i32(range)
    }

    pub(super) fn percent(&mut self, chance: i32) -> bool {
        self.number(1..=100) <= chance
    }

    pub(super) fn one<T: Clone>(&mut self, pool: &[T]) -> T {
        pool[self.number(0..=pool.len() as i32 - 1) as usize].clone()
    }

    /// Some items, which may repeat.
    pub(super) fn several<T: Clone>(&mut self, pool: &[T], count: RangeInclusive<i32>) -> Vec<T> {
        let count = if pool.is_empty() { 0 } else { self.number(count) };
        (0..count).map(|_| self.one(pool)).collect()
    }

    /// Some items without repeats; fewer than asked if the pool is small.
    pub(super) fn distinct<T: Clone>(&mut self, pool: &[T], count: RangeInclusive<i32>) -> Vec<T> {
        self.take(&mut pool.to_vec(), count)
    }

    /// Like [`Dice::distinct`], but the items leave the pool.
    pub(super) fn take<T>(&mut self, pool: &mut Vec<T>, count: RangeInclusive<i32>) -> Vec<T> {
        let count = self.number(count).min(pool.len() as i32);
        (0..count).map(|_| pool.remove(self.number(0..=pool.len() as i32 - 1) as usize)).collect()
    }

    /// Names such as `P2` and `P10`, which sort differently as text and as numbers.
    pub(super) fn names(&mut self, prefix: &str, count: RangeInclusive<i32>) -> Vec<String> {
        let numbers = self.distinct(&Vec::from_iter(0..16), count);
        numbers.iter().map(|number| format!("{prefix}{number}")).collect()
    }

    /// ` let NAME = N;` now and then, and otherwise nothing.
    pub(super) fn field(&mut self, chance: i32, name: &str, range: RangeInclusive<i32>) -> String {
        match self.percent(chance) {
            true => format!(" let {name} = {};", self.number(range)),
            false => String::new(),
        }
    }
}

/// A TableGen list.
pub(super) fn list<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", "))
}

/// The end of a def: the fields in braces, or a semicolon if there are none.
pub(super) fn body(fields: &[String]) -> String {
    match fields.concat() {
        fields if fields.is_empty() => ";".to_owned(),
        fields => format!(" {{{fields} }}"),
    }
}
