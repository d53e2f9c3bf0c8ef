//! The cycles from each source of a form to its results.

use std::collections::BTreeMap;

use super::whole;
use crate::benchmark::Benchmark;
use crate::form::{Form, Forms, Operand, RegisterFile};
use crate::lab::Lab;

#[derive(Clone, PartialEq)]
pub struct Latencies {
    /// Of each result, from the source that is needed first. There is always one.
    pub results: Vec<u32>,
    /// By read: how much later it is needed.
    pub advances: Vec<u32>,
}

/// What a benchmark adds to a chain to carry a result to a source.
pub struct Crossings(BTreeMap<RegisterFile, u32>);

impl Crossings {
    pub fn new(lab: &mut Lab, forms: &Forms) -> Crossings {
        use RegisterFile::*;
        let is_used = |file: &RegisterFile| {
            matches!(file, General | Flags)
                || forms.all.iter().any(|form| form.files.contains(file))
        };
        let files = [General, Vector, Mask, Flags].into_iter().filter(is_used);
        let trip = |file| Some((file, whole(lab.cycles(Benchmark::RoundTrip(file))?)));
        Crossings(files.filter_map(trip).collect())
    }

    /// `None` if no chain leads through the form, or none of its timings settled.
    pub fn latencies<'f>(&self, lab: &mut Lab<'_, 'f>, form: &'f Form) -> Option<Latencies> {
        let (&first, later) = form.results.split_first()?;
        let mut timed = Vec::new();
        for source in &form.sources {
            timed.extend(self.latency(lab, form, source.operand, first).map(|own| (source, own)));
        }
        let &(earliest, slowest) = timed.iter().max_by_key(|(_, cycles)| cycles)?;
        let mut results = vec![slowest];
        for &result in later {
            results.push(self.latency(lab, form, earliest.operand, result).unwrap_or(slowest));
        }
        let mut advances = Vec::new();
        for (source, cycles) in timed.into_iter().filter(|&(_, cycles)| cycles < slowest) {
            for &read in &source.reads {
                advances.resize(advances.len().max(read + 1), 0);
                advances[read] = slowest - cycles;
            }
        }
        Some(Latencies { results, advances })
    }

    fn latency<'f>(
        &self,
        lab: &mut Lab<'_, 'f>,
        form: &'f Form,
        source: Operand,
        result: Operand,
    ) -> Option<u32> {
        let total = whole(lab.cycles(Benchmark::Latency { form, source, result })?);
        if result.feeds(source) {
            return Some(total);
        }
        Some(total.saturating_sub(self.leaving(result.file)? + self.entering(source.file)?))
    }

    /// Only a whole round trip can be timed, so each way is taken to be half of it. What that gets
    /// wrong cancels out in any chain that comes back.
    fn leaving(&self, file: RegisterFile) -> Option<u32> {
        Some(if file == RegisterFile::General { 0 } else { self.0.get(&file)?.div_ceil(2) })
    }

    fn entering(&self, file: RegisterFile) -> Option<u32> {
        Some(self.0.get(&file)? - self.leaving(file)?)
    }
}

impl Latencies {
    /// A load takes as long as any other, and everything else as long as the base model says.
    pub fn unmeasured(form: &Form, load_latency: u32) -> Latencies {
        let only_loads = form.memory.is_some_and(|memory| memory.loads && !memory.stores);
        let is_plain_load = only_loads && !form.is_vector() && form.sources.is_empty();
        let cycles = if is_plain_load { load_latency } else { form.modelled.latency.unwrap_or(1) };
        Latencies { results: vec![cycles; form.results.len().max(1)], advances: Vec::new() }
    }

    /// The cycles from the source that is needed last to the first result, if any is needed late.
    pub fn after_latest_read(&self) -> Option<u32> {
        self.advances.iter().max().map(|advance| self.results[0] - advance)
    }

    pub fn slowest(&self) -> u32 {
        self.results.iter().copied().max().unwrap_or(0)
    }
}
