//! Where a fit looks its timings up, and leaves word of those that are missing.

use std::collections::BTreeSet;

use schedgen_authoring::words::{count, some_of};

use crate::benchmark::Benchmark;
use crate::timings::{State, Timings};

pub struct Lab<'t, 'f> {
    pub(crate) timings: &'t Timings,
    /// In the order in which they were asked for.
    pub(crate) open: Vec<Benchmark<'f>>,
    /// The names of the benchmarks whose timings never agreed.
    pub(crate) unsteady: BTreeSet<String>,
    /// The forms that wait for an open benchmark.
    pub(crate) open_forms: usize,
    /// The `Forms::base` that a model is fitted on. A comparison has none, since it suits any model.
    pub(crate) base: Option<&'f str>,
    /// How often the fit had to do without an open benchmark.
    waits: usize,
}

impl<'t, 'f> Lab<'t, 'f> {
    pub fn new(timings: &'t Timings) -> Self {
        Lab {
            timings,
            open: Vec::new(),
            unsteady: BTreeSet::new(),
            open_forms: 0,
            base: None,
            waits: 0,
        }
    }

    /// What the fit had to leave out, or cannot vouch for.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let (Some(first), Some(base)) = (self.timings.first_base.as_deref(), self.base)
            && first != base
        {
            warnings.push(format!(
                "the timings were begun with the base {first}, but the model inherits from {base}, \
                 whose opcodes or figures may differ; give the same FILE and --from, or measure afresh"
            ));
        }
        if !self.unsteady.is_empty() {
            let (count, some) = (count(self.unsteady.len(), "loop"), some_of(&self.unsteady, 5));
            warnings
                .push(format!("the figures of {count} never settled, and are left out: {some}"));
        }
        if !self.open.is_empty() {
            let what = match self.open_forms {
                0 => "the core".into(),
                forms => count(forms, "form"),
            };
            warnings.push(format!("the timings of {what} are unfinished; measure again to go on"));
        }
        warnings
    }

    pub(crate) fn cycles(&mut self, benchmark: Benchmark<'f>) -> Option<f64> {
        let name = benchmark.to_string();
        match self.timings.state(&name) {
            State::Settled(cycles) => return Some(cycles),
            State::Open => {
                self.open.push(benchmark);
                self.wait();
            }
            State::Unsteady => drop(self.unsteady.insert(name)),
            State::Fault => {}
        }
        None
    }

    /// Notes that the work in hand needs a benchmark that is open.
    pub(crate) fn wait(&mut self) {
        self.waits += 1;
    }

    /// What `work` gives, unless it rests on a benchmark that is still to be timed.
    pub(crate) fn finished<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.waits;
        work(self).filter(|_| self.waits == before)
    }

    /// The same for all the work on one form, which counts towards the progress.
    pub(crate) fn finished_form<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let before = self.waits;
        let result = self.finished(work);
        self.open_forms += usize::from(self.waits > before);
        result
    }
}
