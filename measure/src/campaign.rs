//! Times what a fit asks for, while the core is quiet and the budget lasts.
//!
//! On a shared host another tenant often runs on the core's second thread, and slows wide code by
//! up to half. A run of no-ops shows that, so a timing counts only while no-ops go at the best speed
//! that they have ever gone.

use std::collections::BTreeMap;
use std::io;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::benchmark::{Benchmark, Kernel};
use crate::form::Forms;
use crate::lab::Lab;
use crate::timings::{State, Timings};
use crate::x86;

/// A speed of no-ops counts as the best once it was seen this often.
const SIGHTINGS: usize = 50;
/// By how much no-ops may fall short of their best speed.
const QUIET_MARGIN: f64 = 1.05;
/// The fit is asked again after this many benchmarks, so that the first forms are finished first.
const BATCH: usize = 3000;
/// Code that is never found beside fast no-ops is likely to slow them down itself.
const MOST_MISSES: usize = 100;
/// A run that ends sooner may never have seen the core quiet.
const LEAST_WATCH: Duration = Duration::from_secs(20);
/// The wait for a quiet core takes at most one in so many parts of the budget.
const BUDGET_PARTS: u32 = 4;

/// The hardware, or a stand-in.
pub trait Machine {
    /// The cycles that a no-op takes just now.
    fn crowding(&mut self) -> io::Result<f64>;

    fn time(&mut self, kernel: &Kernel, most_crowding: f64) -> io::Result<Outcome>;

    /// How long it has to be watched before its best speed can be trusted.
    fn least_watch(&self) -> Duration {
        LEAST_WATCH
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Outcome {
    /// Of one round.
    Cycles(f64),
    /// The core was not quiet for long enough.
    Crowded,
    Fault,
}

pub struct Progress<'t> {
    pub finished_forms: usize,
    pub forms: usize,
    pub timings: &'t Timings,
}

pub struct Campaign<'c> {
    machine: &'c mut dyn Machine,
    timings: &'c mut Timings,
    /// The lowest readings of the crowding, in order.
    lowest: Vec<f64>,
    start: Instant,
    budget: Duration,
}

impl<'c> Campaign<'c> {
    pub fn new(machine: &'c mut dyn Machine, timings: &'c mut Timings, budget: Duration) -> Self {
        Campaign { machine, timings, lowest: Vec::new(), start: Instant::now(), budget }
    }

    /// Goes on until `ask` finds all the timings that it looks for, or the budget is spent.
    pub fn run<'f>(
        mut self,
        forms: &'f Forms,
        ask: impl Fn(&mut Lab<'_, 'f>),
        mut report: impl FnMut(Progress) -> io::Result<()>,
    ) -> io::Result<()> {
        self.timings.first_base.get_or_insert_with(|| forms.base.clone());
        let watch = self.machine.least_watch().min(self.budget / BUDGET_PARTS);
        loop {
            let mut lab = Lab::new(self.timings);
            ask(&mut lab);
            let (open, total) = (lab.open, forms.wanted.len());
            let finished_forms = total - lab.open_forms;
            report(Progress { finished_forms, forms: total, timings: self.timings })?;
            if self.is_spent() || open.is_empty() && self.start.elapsed() >= watch {
                return Ok(());
            }
            if open.is_empty() {
                let quiet = self.timings.quiet;
                while self.start.elapsed() < watch && self.timings.quiet == quiet {
                    self.is_quiet()?;
                }
            }
            self.settle(&open[..open.len().min(BATCH)])?;
        }
    }

    /// Takes turns, so that the timings of one benchmark lie apart.
    fn settle(&mut self, benchmarks: &[Benchmark]) -> io::Result<()> {
        let named = benchmarks.iter().map(|benchmark| (benchmark.to_string(), benchmark));
        let mut open: BTreeMap<String, &Benchmark> = named.collect();
        let mut misses = BTreeMap::new();
        while !open.is_empty() {
            for (name, benchmark) in &open {
                while !self.is_spent() && !self.is_quiet()? {}
                if self.is_spent() {
                    return Ok(());
                }
                let quiet = self.timings.quiet.expect("the core was just seen to be quiet");
                match self.machine.time(&x86::kernel(benchmark), quiet * QUIET_MARGIN)? {
                    Outcome::Cycles(cycles) => self.timings.add(name, cycles),
                    Outcome::Fault => self.timings.add_fault(name),
                    Outcome::Crowded => *misses.entry(name.clone()).or_insert(0) += 1,
                }
            }
            for (name, _) in misses.iter().filter(|&(_, &count)| count == MOST_MISSES) {
                self.timings.give_up(name);
            }
            open.retain(|name, _| self.timings.state(name) == State::Open);
        }
        Ok(())
    }

    fn is_quiet(&mut self) -> io::Result<bool> {
        let now = self.machine.crowding()?;
        self.lowest.insert(self.lowest.partition_point(|&lower| lower < now), now);
        self.lowest.truncate(SIGHTINGS);
        if let Some(&best) = self.lowest.get(SIGHTINGS - 1)
            && self.timings.quiet.is_none_or(|quiet| best * QUIET_MARGIN < quiet)
        {
            // What was timed so far had company.
            self.timings.start_again(best);
        }
        Ok(self.timings.quiet.is_some_and(|quiet| now <= quiet * QUIET_MARGIN))
    }

    fn is_spent(&self) -> bool {
        self.start.elapsed() >= self.budget
    }
}
