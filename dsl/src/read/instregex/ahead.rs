//! Sorts the names of the opcodes and matches the patterns of `InstRW`s on a second thread, while
//! other records are read.
//!
//! A search counts against the limit on steps only when its result is used, and as much as if it
//! were made then. So nothing depends on how far the thread gets.

use std::panic::resume_unwind;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_eval::Value;

use super::for_each_pattern;
use super::search::{Search, Searcher};
use crate::evaluate::worker;
use crate::read::opcodes::Instructions;
use crate::read::processors::Processors;
use crate::read::reader::Reader;

/// With fewer, the work is done sooner than a thread starts.
const FEWEST_INSTRUCTIONS: usize = 500;

/// By pattern.
pub(crate) type Searches<'a> = FxHashMap<&'a str, Search<'a>>;

/// Runs `meanwhile`, and then joins in the searching.
pub(crate) fn search_ahead<'a>(
    reader: &Reader<'a>,
    processors: &Processors,
    instructions: &Instructions<'a>,
    meanwhile: &mut dyn FnMut(),
) -> Searches<'a> {
    if instructions.defs.len() < FEWEST_INSTRUCTIONS {
        meanwhile();
        return Searches::default();
    }
    let queue = Queue {
        patterns: distinct_patterns(reader, processors),
        instructions,
        next: AtomicUsize::new(0),
        steps: AtomicUsize::new(0),
        most_steps: reader.records.steps_left(),
    };
    thread::scope(|scope| {
        // With no thread to be had, this one does it all.
        let helper = worker("patterns").spawn_scoped(scope, || queue.work());
        meanwhile();
        if reader.records.is_halted() {
            queue.next.store(queue.patterns.len(), Relaxed);
        }
        let mut searches = queue.work();
        if let Ok(helper) = helper {
            searches.extend(helper.join().unwrap_or_else(|panic| resume_unwind(panic)));
        }
        searches
    })
}

/// Those of the selected models.
fn distinct_patterns<'a>(reader: &Reader<'a>, processors: &Processors) -> Vec<&'a str> {
    let lineages = processors.lineages.iter();
    let models: FxHashSet<_> = lineages.flat_map(|lineage| &lineage.models).collect();
    let mut patterns = FxHashSet::default();
    for def in reader.all(reader.class.InstRW) {
        if reader.owner(def).is_some_and(|model| models.contains(&model))
            && let Some(Value::Dag(set)) = reader.value(def, reader.field.Instrs)
        {
            for_each_pattern(reader.records, def, set, &mut |pattern| _ = patterns.insert(pattern));
        }
    }
    Vec::from_iter(patterns)
}

struct Queue<'i, 'a> {
    patterns: Vec<&'a str>,
    instructions: &'i Instructions<'a>,
    next: AtomicUsize,
    steps: AtomicUsize,
    most_steps: usize,
}

impl<'a> Queue<'_, 'a> {
    /// Takes patterns until none is left, or the work is more than the limit would allow.
    fn work(&self) -> Searches<'a> {
        let names = self.instructions.index();
        let (mut searcher, mut searches) = (Searcher::default(), FxHashMap::default());
        while self.steps.load(Relaxed) < self.most_steps
            && let Some(&pattern) = self.patterns.get(self.next.fetch_add(1, Relaxed))
        {
            let search = searcher.search(names, pattern);
            self.steps.fetch_add(search.steps + search.ending_steps, Relaxed);
            searches.insert(pattern, search);
        }
        searches
    }
}
