//! Takes the text of a pattern apart: into alternatives, and the literal text that each needs.
//!
//! An alternative is dead for certain if no name that the pattern matches holds its literal text,
//! together with the literal text on both sides. That needs no second regex engine, and no search.

use std::ops::Range;

use schedgen_base::order::Order;

use crate::lint::words::is_word_letter;

/// One side of a `|`, or an optional group.
#[derive(Clone)]
pub(super) struct Alternative {
    pub range: Range<usize>,
    /// The whole group, without its parentheses.
    pub group: Range<usize>,
}

/// The bytes of a pattern with their offsets, where a bracket or an escape is only its first byte.
fn symbols(pattern: &str) -> impl Iterator<Item = (usize, u8)> {
    let (bytes, mut next) = (pattern.as_bytes(), 0);
    std::iter::from_fn(move || {
        let (at, byte) = (next, *bytes.get(next)?);
        next += match byte {
            b'\\' => 2,
            b'{' => bytes[at..].iter().position(|&byte| byte == b'}').map_or(1, |end| end + 1),
            b'[' => bracket_length(&bytes[at..]),
            _ => 1,
        };
        Some((at, byte))
    })
}

fn bracket_length(bytes: &[u8]) -> usize {
    // A `]` right after the opening is a member, and one after `:` closes a named class.
    let first = if bytes.get(1) == Some(&b'^') { 3 } else { 2 };
    let closes = |&at: &usize| bytes[at] == b']' && bytes[at - 1] != b':';
    (first..bytes.len()).find(closes).map_or(bytes.len(), |end| end + 1)
}

/// By start, the outer ones first.
pub(super) fn alternatives(pattern: &str) -> Vec<Alternative> {
    let (mut found, mut starts, mut outer) = (Vec::new(), vec![0], Vec::new());
    for (at, byte) in symbols(pattern).chain([(pattern.len(), b')')]) {
        match byte {
            b'(' => outer.push(std::mem::replace(&mut starts, vec![at + 1])),
            b'|' => starts.push(at + 1),
            b')' => {
                if starts.len() > 1 || pattern.as_bytes().get(at + 1) == Some(&b'?') {
                    let ends = starts[1..].iter().map(|next| next - 1).chain([at]);
                    let group = starts[0]..at;
                    let ranges = starts.iter().zip(ends).map(|(&start, end)| start..end);
                    found.extend(ranges.map(|range| Alternative { range, group: group.clone() }));
                }
                match outer.pop() {
                    Some(around) => starts = around,
                    // A stray `)` closes the group that LLVM puts around a pattern.
                    None if at < pattern.len() => return Vec::new(),
                    None => {}
                }
            }
            _ => {}
        }
    }
    found.order_by_key(|alternative| alternative.range.start);
    found
}

/// Text that a name must hold.
#[derive(Default)]
pub(super) struct Needle {
    pub text: String,
    at_start: bool,
    at_end: bool,
}

impl Needle {
    pub fn is_in(&self, name: &str) -> bool {
        match (self.at_start, self.at_end) {
            (true, true) => name == self.text,
            (true, false) => name.starts_with(&self.text),
            (false, true) => name.ends_with(&self.text),
            (false, false) => name.contains(&self.text),
        }
    }
}

/// What every name holds that the pattern matches by way of `alternative`.
pub(super) fn needles(pattern: &str, alternative: &Alternative) -> Vec<Needle> {
    let Alternative { range, group } = alternative;
    let (mut before, mut after) = ("", "");
    if group.start > 0 && !pattern[group.end..].get(1..).unwrap_or("").starts_with(['*', '+', '{'])
    {
        let (left, right) =
            (&pattern[..group.start - 1], pattern.get(group.end + 1..).unwrap_or(""));
        let right = right.strip_prefix('?').unwrap_or(right);
        let plain = left.trim_end_matches(is_word_letter);
        let plain = plain.strip_suffix('^').unwrap_or(plain);
        before = &left[plain.len()..];
        // One more byte tells whether the last letter is optional, or is the last of the name.
        let letters = right.len() - right.trim_start_matches(is_word_letter).len();
        after = &right[..letters + usize::from(right[letters..].starts_with(['?', '*', '{', '$']))];
    }
    let flat = format!("{before}{}{after}", &pattern[range.clone()]);
    let is_first = flat.starts_with('^') || group.start == before.len() + 1;
    let (mut needles, mut depth) = (vec![Needle { at_start: is_first, ..Needle::default() }], 0);
    for (at, byte) in symbols(&flat) {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        let Some(last) = needles.last_mut() else { break };
        match byte {
            b'^' if at == 0 => continue,
            _ if depth == 0 && is_word_letter(byte.into()) => {
                last.text.push(byte.into());
                continue;
            }
            b'?' | b'*' | b'{' => drop(last.text.pop()),
            b'$' if depth == 0 => last.at_end = true,
            _ => {}
        }
        needles.push(Needle::default());
    }
    needles.retain(|needle| !needle.text.is_empty());
    needles
}
