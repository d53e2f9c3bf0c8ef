//! Guesses which name was meant.

/// Edit distance is quadratic, and nobody mistypes a name longer than this.
const LONGEST_NAME: usize = 200;
const MOST_EDITS: usize = 3;

/// The name that was most likely meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess<'c> {
    pub name: &'c str,
    /// No other candidate is as likely.
    pub is_only: bool,
}

/// How a candidate stands to the text with the misspelt name, the likeliest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Affinity {
    /// Both belong to one owner, such as a machine model.
    Own,
    Shared,
    /// It belongs to another owner, so it would be no repair.
    Foreign,
}

/// The candidate that `name` is most likely a misspelling of, if any is close.
pub fn guess<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<Guess<'c>> {
    let mut unbounded = usize::MAX;
    guess_within(name, &Vec::from_iter(candidates), &|_| Affinity::Shared, &mut unbounded)
}

pub fn nearest<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    guess(name, candidates).map(|guess| guess.name)
}

/// Like [`guess`], but takes its work from `steps`, and gives up when they run out.
pub fn guess_within<'c>(
    name: &str,
    candidates: &[&'c str],
    affinity: &dyn Fn(&str) -> Affinity,
    steps: &mut usize,
) -> Option<Guess<'c>> {
    *steps = steps.saturating_sub(candidates.len());
    if name.len() > LONGEST_NAME {
        return None;
    }
    let tolerance = (name.len() / 3).clamp(1, MOST_EDITS);
    let (written, letters) = (name.to_ascii_lowercase(), letter_counts(name));
    let (mut best, mut best_rank) = (None::<Guess>, (usize::MAX, Affinity::Foreign));
    for &candidate in candidates {
        if *steps == 0 {
            return None;
        }
        if candidate == name || candidate.len().abs_diff(name.len()) > tolerance {
            continue;
        }
        *steps = steps.saturating_sub(candidate.len());
        if letters_not_among(letters, candidate) > tolerance {
            continue;
        }
        *steps = steps.saturating_sub(name.len() * candidate.len());
        let Some(edits) = slips(&written, &candidate.to_ascii_lowercase(), tolerance) else {
            continue;
        };
        let affinity = affinity(candidate);
        let rank = (edits, affinity);
        if affinity == Affinity::Foreign || rank > best_rank {
            continue;
        }
        best = match best {
            Some(rival) if rank == best_rank => {
                let is_only = rival.is_only && rival.name == candidate;
                Some(Guess { name: rival.name.min(candidate), is_only })
            }
            _ => Some(Guess { name: candidate, is_only: true }),
        };
        best_rank = rank;
    }
    best
}

/// How many edits lie between two names, if they can pass for slips.
fn slips(written: &str, meant: &str, tolerance: usize) -> Option<usize> {
    let edits = strsim::osa_distance(written, meant);
    let same_start = written.bytes().zip(meant.bytes()).take_while(|(a, b)| a == b).count();
    let (written_rest, meant_rest) =
        (&written.as_bytes()[same_start..], &meant.as_bytes()[same_start..]);
    let ends = written_rest.iter().rev().zip(meant_rest.iter().rev());
    let same_end = ends.take_while(|(a, b)| a == b).count();
    // `UnitDiv` is no misspelling of `UnitMul`: where they differ, little is alike.
    let is_other_word = edits > 1
        && written_rest.len() > same_end
        && 2 * edits + same_end > written_rest.len().max(meant_rest.len());
    (edits <= tolerance && edits < written.len() && !is_other_word).then_some(edits)
}

/// A help line that offers the candidate nearest to `name`, or else gives `advice`.
pub fn suggestion<'c>(
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
    advice: &str,
) -> String {
    did_you_mean(nearest(name, candidates), advice)
}

pub fn did_you_mean(meant: Option<&str>, advice: &str) -> String {
    meant.map_or_else(|| advice.to_owned(), |meant| format!("did you mean `{meant}`?"))
}

/// By the low bits of each character, which the two cases of a letter share.
type LetterCounts = [u8; 32];

fn letter_counts(name: &str) -> LetterCounts {
    let mut counts = [0; 32];
    name.chars().for_each(|letter| counts[letter as usize % 32] += 1);
    counts
}

/// Each of them takes an edit, so this rules out most candidates in linear time.
fn letters_not_among(mut counts: LetterCounts, candidate: &str) -> usize {
    let mut missing = 0;
    for letter in candidate.chars() {
        match &mut counts[letter as usize % 32] {
            0 => missing += 1,
            count => *count -= 1,
        }
    }
    missing
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_get_a_guess_and_other_words_none() {
        let known = ["CoreUnitMul", "CoreUnitLoad", "Latency", "NumMicroOps"];
        for (written, meant) in [
            ("CoreUnitMUL", Some("CoreUnitMul")),
            ("CoreUnitLd", Some("CoreUnitLoad")),
            ("Latnecy", Some("Latency")),
            ("NumMircoOp", Some("NumMicroOps")),
            ("CoreUnitDiv", None),
            ("CoreUnitMac", None),
            ("CoreUnitMulVec", None),
        ] {
            assert_eq!(nearest(written, known), meant, "{written}");
        }
    }

    #[test]
    fn a_guess_says_whether_it_has_a_rival() {
        assert_eq!(guess("P", ["P0", "P1"]), None);
        assert_eq!(
            guess("Port", ["Port1", "Port0"]),
            Some(Guess { name: "Port0", is_only: false })
        );
        assert_eq!(guess("Port", ["Port1", "Port1"]), Some(Guess { name: "Port1", is_only: true }));
    }
}
