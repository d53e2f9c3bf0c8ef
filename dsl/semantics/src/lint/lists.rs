//! Locates the items of a list in the source. Values do not remember where they were written.

use crate::source::{Sources, Span};

/// The items of the `[...]` that `span` covers. There are none if it is any other expression.
pub(super) fn list_items(sources: &Sources, span: Span) -> Vec<Span> {
    let text = sources.text(span);
    let (mut items, mut current) = (Vec::new(), None::<Span>);
    let (mut rest, mut depth) = (text.strip_prefix('[').unwrap_or(""), 0);
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
        let (length, is_blank) = match first {
            '/' if rest.starts_with("//") => (through("\n"), true),
            '/' if rest.starts_with("/*") => (through("*/"), true),
            '"' => (through("\""), false),
            _ => (first.len_utf8(), first.is_whitespace()),
        };
        let start = span.start + (text.len() - rest.len()) as u32;
        let piece = Span { start, end: start + length as u32 };
        rest = &rest[length..];
        match first {
            ',' if depth == 0 => items.extend(current.take()),
            ']' if depth == 0 && rest.is_empty() => {
                return items.into_iter().chain(current).collect();
            }
            ']' if depth == 0 => break,
            _ if is_blank => {}
            _ => current = Some(current.unwrap_or(piece).to(piece)),
        }
        depth += i32::from("[(<{".contains(first)) - i32::from("])>}".contains(first));
    }
    Vec::new()
}
