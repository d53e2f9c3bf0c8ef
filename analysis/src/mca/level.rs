//! A quantity that changes over the cycles, such as the entries that are used in a buffer.

use std::collections::BTreeMap;

use crate::engine::Cycle;

#[derive(Clone, Default)]
pub struct Level {
    /// The level in the cycle `since`, before that cycle's changes.
    value: i64,
    since: Cycle,
    changes: BTreeMap<Cycle, i64>,
    histogram: Histogram,
}

/// For each level, how many cycles ended with it.
#[derive(Clone, Default)]
pub struct Histogram(pub BTreeMap<u64, u64>);

impl Level {
    /// No later call may change a cycle before `now`.
    pub fn change(&mut self, now: Cycle, at: Cycle, by: i64) {
        self.settle(now);
        *self.changes.entry(at).or_default() += by;
    }

    /// Raises the level for one cycle.
    pub fn count(&mut self, now: Cycle, at: Cycle, amount: i64) {
        self.change(now, at, amount);
        self.change(now, at + 1, -amount);
    }

    pub fn finish(mut self, end: Cycle) -> Histogram {
        self.settle(end);
        self.hold_until(end);
        self.histogram
    }

    fn settle(&mut self, now: Cycle) {
        while let Some(change) = self.changes.first_entry().filter(|change| *change.key() < now) {
            let (at, by) = change.remove_entry();
            self.hold_until(at);
            self.value += by;
        }
    }

    fn hold_until(&mut self, cycle: Cycle) {
        if cycle > self.since {
            *self.histogram.0.entry(self.value.unsigned_abs()).or_default() += cycle - self.since;
            self.since = cycle;
        }
    }
}

impl Histogram {
    pub fn highest(&self) -> u64 {
        self.0.keys().next_back().copied().unwrap_or(0)
    }

    pub fn average(&self) -> f64 {
        let sum: f64 = self.0.iter().map(|(&level, &cycles)| level as f64 * cycles as f64).sum();
        sum / self.0.values().sum::<u64>() as f64
    }
}
