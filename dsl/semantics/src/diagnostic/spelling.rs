//! Guesses which name was meant.

/// Edit distance is quadratic, and nobody mistypes a name longer than this.
const LONGEST_NAME: usize = 200;

/// The candidate that `name` is most likely a misspelling of, if any is close.
pub fn nearest<'c>(name: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<&'c str> {
    let mut unbounded = usize::MAX;
    nearest_within(name, &Vec::from_iter(candidates), &mut unbounded)
}

/// Like [`nearest`], but takes its work from `steps`, and gives up when they run out.
pub(crate) fn nearest_within<'c>(
    name: &str,
    candidates: &[&'c str],
    steps: &mut usize,
) -> Option<&'c str> {
    *steps = steps.saturating_sub(candidates.len());
    if name.len() > LONGEST_NAME {
        return None;
    }
    let tolerance = (name.len() / 3).clamp(1, 4);
    let (wanted, letters) = (name.to_ascii_lowercase(), letter_counts(name));
    let mut best = None;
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
        let found = (strsim::osa_distance(&wanted, &candidate.to_ascii_lowercase()), candidate);
        if found.0 <= tolerance && found.0 < name.len() && best.is_none_or(|best| found < best) {
            best = Some(found);
        }
    }
    best.map(|(_, candidate)| candidate)
}

/// A help line that offers the candidate nearest to `name`, or else gives `advice`.
pub fn suggestion<'c>(
    name: &str,
    candidates: impl IntoIterator<Item = &'c str>,
    advice: &str,
) -> String {
    did_you_mean(nearest(name, candidates), advice)
}

pub(crate) fn did_you_mean(meant: Option<&str>, advice: &str) -> String {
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
