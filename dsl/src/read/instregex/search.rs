//! Matches one pattern against a list of names, as `instregex` does.

use rustc_hash::FxHashMap;
use schedgen_base::regex::{NameIndex, Regex};

pub(super) const SPECIAL: [char; 14] =
    ['(', ')', '^', '$', '|', '*', '+', '?', '.', '[', ']', '\\', '{', '}'];

/// What follows a pattern's literal prefix, and whether the pattern starts with a `^`.
pub(super) type Ending<'a> = (&'a str, bool);

pub(crate) struct Search<'a> {
    /// The positions of the names that match, or else what is wrong with the pattern.
    pub found: Result<Vec<u32>, String>,
    pub steps: usize,
    pub ending: Ending<'a>,
    /// The work of compiling the ending, whether or not this search had to.
    pub ending_steps: usize,
}

/// Endings repeat between patterns, so it keeps them compiled.
#[derive(Default)]
pub(super) struct Searcher<'a> {
    endings: FxHashMap<Ending<'a>, Result<Regex, String>>,
}

impl<'a> Searcher<'a> {
    pub fn search(&mut self, names: &NameIndex, pattern: &'a str) -> Search<'a> {
        let unanchored = pattern.strip_prefix('^');
        let (prefix, rest) = split_prefix(unanchored.unwrap_or(pattern));
        let (ending, mut steps) = ((rest, unanchored.is_some()), 0);
        if rest.is_empty() {
            let found = names.search(prefix, None, &mut steps);
            return Search { found, steps, ending, ending_steps: 0 };
        }
        // A `^` that is written out binds to the first alternative only.
        let regex = self.endings.entry(ending).or_insert_with(|| match unanchored {
            Some(_) => Regex::new(&format!("^{rest}")),
            None => Regex::new(&format!("^({rest})")),
        });
        let found = match regex {
            Ok(regex) => names.search(prefix, Some(regex), &mut steps),
            Err(reason) => Err(reason.clone()),
        };
        Search { found, steps, ending, ending_steps: Regex::steps_to_compile(rest, regex) }
    }
}

/// Splits off the literal text that every match starts with, where LLVM does: the split decides
/// what a pattern such as `ADD{2}` means.
fn split_prefix(pattern: &str) -> (&str, &str) {
    let mut depth = 0;
    let has_top_level_choice = pattern.bytes().any(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        depth == 0 && matches!(byte, b'|' | b'?')
    });
    match pattern.find(SPECIAL) {
        _ if has_top_level_choice => ("", pattern),
        None => (pattern, ""),
        Some(end) if pattern[end..].starts_with(['*', '+', '?']) => {
            pattern.split_at(pattern[..end].char_indices().next_back().map_or(0, |(last, _)| last))
        }
        Some(end) => pattern.split_at(end),
    }
}
