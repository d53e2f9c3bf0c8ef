//! Merges the findings that have one cause, such as a whole model written for another order of results.
//!
//! This comes last, after comments and baselines, which know each place by itself.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::Diagnostic;

use crate::read::report::count;

/// How many of the later places get a label.
const MOST_LABELS: usize = 100;

/// The first finding of each cause stays, and points at the others.
pub fn group_by_cause(diagnostics: &mut Vec<Diagnostic>) {
    let mut firsts: FxHashMap<(&str, [usize; 2]), usize> = FxHashMap::default();
    let (mut kept, mut repeats): (Vec<Diagnostic>, Vec<usize>) = (Vec::new(), Vec::new());
    for diagnostic in diagnostics.drain(..) {
        let first = match diagnostic.cause {
            Some(cause) => *firsts.entry((diagnostic.code.name, cause)).or_insert(kept.len()),
            None => kept.len(),
        };
        if first == kept.len() {
            kept.push(diagnostic);
            repeats.push(0);
            continue;
        }
        repeats[first] += 1;
        if repeats[first] <= MOST_LABELS {
            kept[first].secondary.push(diagnostic.primary);
        }
    }
    for (first, repeats) in kept.iter_mut().zip(repeats).filter(|&(_, repeats)| repeats > 0) {
        first.message += &format!(", and likewise in {}", count(repeats, "more place"));
    }
    *diagnostics = kept;
}
