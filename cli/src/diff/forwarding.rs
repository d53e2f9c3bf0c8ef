//! Compares read advances by the opcodes that they apply after, since the names of writes mean nothing.

use std::collections::{BTreeMap, BTreeSet};

use super::change::{Aspect, Changes};
use crate::output::words;
use crate::sheet::{Case, ReadAdvance, Sheet};

/// The opcodes that both sheets have, grouped by the writes that one of their results has in each.
pub struct Producers<'s>(BTreeMap<[Writes<'s>; 2], Vec<(&'s str, usize)>>);

/// The writes that a result has in the cases of its opcode. `None` is one that no advance names.
type Writes<'s> = BTreeSet<Option<&'s str>>;

impl<'s> Producers<'s> {
    /// Takes each opcode's name, and its index in each sheet.
    pub fn new(
        sheets: [&'s Sheet; 2],
        opcodes: impl Iterator<Item = (&'s str, [usize; 2])>,
    ) -> Self {
        let mut producers: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (name, indices) in opcodes {
            let cases = [0, 1].map(|side| &sheets[side].schedule(indices[side]).cases);
            let counts =
                cases.map(|cases| cases.iter().map(|it| it.results.len()).max().unwrap_or(0));
            for result in 0..counts[0].min(counts[1]) {
                let writes = cases.map(|cases| {
                    let results = cases.iter().filter_map(|case| case.results.get(result));
                    results.map(|result| result.write.as_deref()).collect()
                });
                producers.entry(writes).or_default().push((name, result));
            }
        }
        Producers(producers)
    }

    pub fn compare(&self, cases: [&Case; 2], changes: &mut Changes) {
        let all = cases.iter().flat_map(|case| &case.read_advances);
        for read in all.map(|advance| advance.read).collect::<BTreeSet<_>>() {
            let advances: [Vec<_>; 2] =
                cases.map(|case| case.read_advances.iter().filter(|it| it.read == read).collect());
            let usual = advances.each_ref().map(|advances| cycles_after(advances, None));
            changes.note(Aspect::Forwarding, &format!("advance of read {read}"), usual);

            let mut special: BTreeMap<[BTreeSet<i16>; 2], Vec<(&str, usize)>> = BTreeMap::new();
            for (writes, producers) in &self.0 {
                let cycles: [BTreeSet<_>; 2] = [0, 1].map(|side| {
                    writes[side].iter().map(|&write| cycles_after(&advances[side], write)).collect()
                });
                if cycles[0] != cycles[1] && cycles != usual.map(|usual| BTreeSet::from([usual])) {
                    special.entry(cycles).or_default().extend(producers);
                }
            }
            for (cycles, mut producers) in special {
                producers.sort_unstable();
                let names = producers.iter().map(|&(name, result)| match result {
                    0 => name.to_owned(),
                    _ => format!("result {result} of {name}"),
                });
                let what = format!("advance of read {read} after {}", words::some_of(names, 3));
                changes.note(Aspect::Forwarding, &what, cycles.map(figure));
            }
        }
    }
}

fn cycles_after(advances: &[&ReadAdvance], write: Option<&str>) -> i16 {
    let applies =
        |advance: &&&ReadAdvance| advance.after.is_none() || advance.after.as_deref() == write;
    advances.iter().find(applies).map_or(0, |advance| advance.cycles)
}

/// There are several where the cases of the producer's variant differ.
fn figure(cycles: BTreeSet<i16>) -> serde_json::Value {
    match cycles.first() {
        Some(&only) if cycles.len() == 1 => only.into(),
        _ => words::join(cycles, " or ").into(),
    }
}
