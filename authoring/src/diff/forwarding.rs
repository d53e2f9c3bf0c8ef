//! Compares read advances by the results that they apply after, since the names of writes mean nothing.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use schedgen_model::{ForwardId, ReadAdvance, Timing};

use super::Side;
use super::change::{Aspect, Changes};
use crate::words;

/// The write that one result has on each side. `None` is one that no advance names.
pub type Writes = [Option<ForwardId>; 2];

/// A result of one case of an opcode.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Producer<'s> {
    pub opcode: &'s str,
    pub result: usize,
    /// The label of the case, if the opcode has several.
    pub case: Option<&'s str>,
}

/// The results of the opcodes that both sides have, by their writes.
#[derive(Default)]
pub struct Producers<'s> {
    by_writes: BTreeMap<Writes, BTreeSet<Producer<'s>>>,
    /// For each write of one side, the keys of `by_writes` that hold it.
    with_write: [HashMap<ForwardId, Vec<Writes>>; 2],
}

impl<'s> Producers<'s> {
    pub fn add(&mut self, writes: Writes, producer: Producer<'s>) {
        if !self.by_writes.contains_key(&writes) {
            for side in Side::BOTH {
                if let Some(write) = writes[side] {
                    self.with_write[side].entry(write).or_default().push(writes);
                }
            }
        }
        self.by_writes.entry(writes).or_default().insert(producer);
    }

    /// Returns the steps that it took.
    pub fn compare(&self, timings: [&Timing; 2], changes: &mut Changes) -> usize {
        let all = timings.iter().flat_map(|timing| &timing.reads);
        let reads: BTreeSet<_> = all.map(|advance| advance.source).collect();
        let mut steps = 0;
        for read in reads {
            let advances = timings.map(|timing| Advances::of(&timing.reads, read));
            let usual = advances.each_ref().map(|advances| advances.after(None));
            changes.note(Aspect::Forwarding, &format!("advance of read {read}"), usual);

            let named = Side::BOTH.into_iter().flat_map(|side| {
                let writes = advances[side].after_write.keys();
                writes.filter_map(move |write| self.with_write[side].get(write)).flatten()
            });
            let mut special: BTreeMap<[i16; 2], Vec<&BTreeSet<Producer>>> = BTreeMap::new();
            for writes in named.inspect(|_| steps += 2).collect::<BTreeSet<_>>() {
                let cycles = Side::BOTH.map(|side| advances[side].after(writes[side]));
                if cycles[0] != cycles[1] && cycles != usual {
                    special.entry(cycles).or_default().push(&self.by_writes[writes]);
                }
            }
            for (cycles, producers) in special {
                let producers: BTreeSet<_> = producers.into_iter().flatten().collect();
                steps += producers.len();
                let what = format!("advance of read {read} after {}", words::some_of(producers, 3));
                changes.note(Aspect::Forwarding, &what, cycles);
            }
        }
        steps
    }
}

/// Those of one read.
#[derive(Default)]
struct Advances {
    after_any: Option<i16>,
    after_write: HashMap<ForwardId, i16>,
}

impl Advances {
    /// As in the queries, the first entry that applies counts.
    fn of(reads: &[ReadAdvance], read: u16) -> Advances {
        let mut advances = Advances::default();
        let first = reads.partition_point(|advance| advance.source < read);
        for advance in reads[first..].iter().take_while(|advance| advance.source == read) {
            let Some(write) = advance.write else {
                advances.after_any = Some(advance.cycles);
                break;
            };
            advances.after_write.entry(write).or_insert(advance.cycles);
        }
        advances
    }

    fn after(&self, write: Option<ForwardId>) -> i16 {
        let named = write.and_then(|write| self.after_write.get(&write).copied());
        named.or(self.after_any).unwrap_or(0)
    }
}

impl std::fmt::Display for Producer<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        if self.result > 0 {
            write!(f, "result {} of ", self.result)?;
        }
        match self.case {
            Some(case) => write!(f, "{} ({case})", self.opcode),
            None => f.write_str(self.opcode),
        }
    }
}
