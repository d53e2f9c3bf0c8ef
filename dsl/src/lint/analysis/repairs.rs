//! Looks for what a dead alternative of a pattern was meant to say.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;
use schedgen_eval::DefId;
use schedgen_model::{Model, OpcodeId};

use super::pattern_text::Alternative;
use crate::lint::Context;
use crate::lint::words::is_word_letter;

/// How many of the names that could hold the word are searched.
const MOST_NAMES: usize = 256;
const MOST_WORDS_PER_NAME: usize = 8;
/// Nearly anything is one slip away from a shorter word.
const WORD_LENGTHS: RangeInclusive<usize> = 3..=64;
/// For compiling a pattern.
const STEPS_PER_PATTERN: usize = 200;

/// A word one slip away from a dead alternative, which matches opcodes that have no `InstRW`.
pub(in crate::lint) struct Repair<'a> {
    /// The alternative without its anchors.
    pub old: &'a str,
    pub new: &'a str,
    pub gained: Vec<OpcodeId>,
    /// No other word would do, and the old one is plainly a slip of the hand.
    pub is_certain: bool,
}

pub(super) fn find_repair<'a>(
    cx: &Context<'_, 'a>,
    model: &Model,
    inst_rw: DefId,
    pattern: &'a str,
    dead: &Alternative,
) -> Option<Repair<'a>> {
    let whole = &pattern[dead.range.clone()];
    let old = whole.trim_start_matches('^').trim_end_matches('$');
    if !WORD_LENGTHS.contains(&old.len()) || !old.chars().all(is_word_letter) {
        return None;
    }
    let matches_with = |word: &str| {
        let (before, after) = (&pattern[..dead.group.start], &pattern[dead.group.end..]);
        let after = after.strip_prefix(")?").map_or(after.into(), |rest| format!("){rest}"));
        let repaired = format!("{before}{}{after}", whole.replace(old, word));
        let matches = cx.matches(inst_rw, cx.records.alloc_str(&repaired))?;
        cx.spend(inst_rw, STEPS_PER_PATTERN + matches.len() / 8).then_some(matches)
    };
    let is_unclaimed = |opcode: &OpcodeId| {
        let class = cx.target.opcodes[*opcode].class;
        model.structure.bindings.get(class.index()).is_some_and(|binding| binding.inst_rw.is_none())
    };
    let near = matches_with(&format!(".{{{},{}}}", old.len() - 1, old.len() + 1))?;
    let near: Vec<_> = near.iter().copied().filter(is_unclaimed).collect();
    let (mut tried, mut best) = (FxHashSet::default(), None::<Repair>);
    for name in near.iter().take(MOST_NAMES).map(|&opcode| cx.opcode_name(opcode)) {
        let lengths = [old.len(), old.len() - 1, old.len() + 1].into_iter();
        let windows = lengths
            .flat_map(|length| (0..name.len()).filter_map(move |at| name.get(at..at + length)));
        let is_close =
            |word: &&str| word.eq_ignore_ascii_case(old) || strsim::osa_distance(word, old) == 1;
        let windows = windows.take_while(|_| cx.spend(inst_rw, 2));
        for new in
            windows.filter(|word| tried.insert(*word)).filter(is_close).take(MOST_WORDS_PER_NAME)
        {
            let matches = matches_with(new)?;
            let gained: Vec<_> = matches.iter().copied().filter(is_unclaimed).collect();
            match &mut best {
                _ if gained.is_empty() => {}
                Some(best) => best.is_certain &= best.gained == gained,
                None => {
                    // An opcode that another `InstRW` has would make the two overlap.
                    let is_certain = gained.len() == matches.len()
                        && near.len() <= MOST_NAMES
                        && is_slip(old, new)
                        && !is_part_of_a_name(cx, inst_rw, old);
                    best = Some(Repair { old, new, gained, is_certain });
                }
            }
            if best.as_ref().is_some_and(|best| !best.is_certain) {
                return best;
            }
        }
    }
    best
}

/// Such a word was meant, and the mistake is in what stands around it.
fn is_part_of_a_name(cx: &Context, inst_rw: DefId, word: &str) -> bool {
    let opcodes = &cx.target.opcodes;
    !cx.spend(inst_rw, opcodes.len() / 2) || opcodes.iter().any(|opcode| opcode.name.contains(word))
}

/// Whether `old` has the wrong case, two letters exchanged, a letter doubled or left out, or a size
/// that cannot be. Any other word may well be the name of an instruction that is gone.
fn is_slip(old: &str, new: &str) -> bool {
    let has_odd_size = |word: &str| {
        let mut numbers =
            word.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse::<u64>);
        numbers.any(|number| number > 8 && !number.is_power_of_two())
    };
    let letters = |word: &str| word.replace(|letter: char| letter.is_ascii_digit(), "");
    if letters(old) == letters(new) {
        return has_odd_size(old) && !has_odd_size(new);
    }
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let same = old.iter().zip(new).take_while(|(ours, theirs)| ours == theirs).count();
    match old.len().cmp(&new.len()) {
        Ordering::Less => true,
        Ordering::Equal => old.eq_ignore_ascii_case(new) || old[same + 1..] != new[same + 1..],
        Ordering::Greater => same > 0 && old[same] == old[same - 1],
    }
}

#[cfg(test)]
mod tests {
    use super::is_slip;

    #[test]
    fn only_what_cannot_be_another_name_is_a_slip() {
        for (old, new) in [
            ("4i132", "4i32"),
            ("v4i33", "v4i32"),
            ("MSL", "MLS"),
            ("xor", "XOR"),
            ("MULL", "MUL"),
            ("SUrr", "SUBrr"),
        ] {
            assert!(is_slip(old, new), "{old}");
        }
        for (old, new) in [("v2i16", "v4i16"), ("SUBW", "SUBS"), ("ADDS", "ADD"), ("OP3", "OP4")] {
            assert!(!is_slip(old, new), "{old}");
        }
    }
}
