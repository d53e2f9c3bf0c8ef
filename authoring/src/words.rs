//! Numbers and lists in sentences.

use std::fmt::Display;

/// `1 cycle`, `2 cycles`, `2 fixes`.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    let ending = match &*number {
        "1" => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{number} {noun}{ending}")
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `A, B and C`, or `A, B and 7 more` when there are more than `shown`.
pub fn some_of(items: impl IntoIterator<Item = impl Display>, shown: usize) -> String {
    let mut items = items.into_iter();
    let mut parts: Vec<_> = items.by_ref().take(shown).map(|item| item.to_string()).collect();
    let last = match items.count() {
        0 => parts.pop().unwrap_or_default(),
        rest => format!("{rest} more"),
    };
    if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) }
}

/// Cycles with two decimals. Halves round up, as people expect.
pub fn decimal(cycles: f64) -> String {
    format!("{:.2}", (cycles * 100.0).round() / 100.0)
}

/// What all the names begin with.
pub(crate) fn common_prefix<'n>(names: impl Iterator<Item = &'n str> + Clone) -> &'n str {
    let (Some(first), Some(last)) = (names.clone().min(), names.max()) else { return "" };
    let shared = first.bytes().zip(last.bytes()).take_while(|(one, other)| one == other).count();
    first.get(..shared).unwrap_or_default()
}

/// What a model puts before the names of its resources: `V2` for `V2UnitB` and `V2UnitM0`.
pub(crate) fn model_prefix<'n>(names: impl Iterator<Item = &'n str> + Clone) -> &'n str {
    let prefix = common_prefix(names);
    RESOURCE_NOUNS.iter().find_map(|noun| Some(prefix.split_once(noun)?.0)).unwrap_or(prefix)
}

pub(crate) const RESOURCE_NOUNS: [&str; 3] = ["Unit", "Port", "Pipe"];

/// The first `longest` characters, and `...` if there are more.
pub fn clip(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_read_as_sentences() {
        assert_eq!(some_of(["A"], 2), "A");
        assert_eq!(some_of(["A", "B"], 2), "A and B");
        assert_eq!(some_of(["A", "B", "C", "D"], 2), "A, B and 2 more");
    }

    #[test]
    fn nouns_take_their_plural() {
        assert_eq!(
            [count(1, "fix"), count(2, "fix"), count(0, "row")],
            ["1 fix", "2 fixes", "0 rows"]
        );
    }

    #[test]
    fn an_eighth_rounds_up() {
        assert_eq!(decimal(0.125), "0.13");
    }
}
