//! A difference between two texts, in the unified format.
//!
//! imara-diff's own printer does not mark a last line that has no line break, which `patch` needs.

use std::path::Path;

use imara_diff::{Algorithm, Diff, Hunk, InternedInput};
use schedgen_base::diagnostic::printable;

use crate::project::paths::with_slashes;

const CONTEXT_LINES: u32 = 3;

pub(super) fn diff(path: &Path, old: &str, new: &str) -> String {
    let input = InternedInput::new(old, new);
    let hunks: Vec<Hunk> = Diff::compute(Algorithm::Myers, &input).hunks().collect();
    let name = with_slashes(path);
    // After a tab, `patch` takes the spaces before it as part of the name.
    let name = format!("{}{}", printable(&name), if name.contains(' ') { "\t" } else { "" });
    let mut text = format!("--- {name}\n+++ {name}\n");
    for group in hunks.chunk_by(|one, next| next.before.start - one.before.end <= 2 * CONTEXT_LINES)
    {
        let (first, last) = (&group[0], &group[group.len() - 1]);
        let leading = CONTEXT_LINES.min(first.before.start);
        let trailing = CONTEXT_LINES.min(input.before.len() as u32 - last.before.end);
        let extent = |start: u32, end: u32| {
            format!("{},{}", start - leading + 1, leading + end - start + trailing)
        };
        let (before, after) = (
            extent(first.before.start, last.before.end),
            extent(first.after.start, last.after.end),
        );
        text += &format!("@@ -{before} +{after} @@\n");

        let mut add = |sign: char, lines: std::ops::Range<u32>| {
            let side = if sign == '+' { &input.after } else { &input.before };
            for line in lines.map(|line| input.interner[side[line as usize]]) {
                let ending =
                    if line.ends_with('\n') { "" } else { "\n\\ No newline at end of file\n" };
                text += &format!("{sign}{line}{ending}");
            }
        };
        let mut done = first.before.start - leading;
        for hunk in group {
            add(' ', done..hunk.before.start);
            add('-', hunk.before.clone());
            add('+', hunk.after.clone());
            done = hunk.before.end;
        }
        add(' ', done..done + trailing);
    }
    text
}
