//! The only ways in which a model's text enters Rust.

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

/// A distinct, valid identifier for each name.
///
/// A name that is one already stays as it is. In any other, each run of characters other than
/// ASCII letters, digits and `_` becomes `_`. A leading digit gets `_` before it, and a keyword or
/// one of `reserved` gets `_` after it. An identifier that is taken gets `_2`, `_3` and so on.
pub(super) fn identifiers<'a>(names: &[&'a str], reserved: &[&str]) -> Vec<Cow<'a, str>> {
    let mut all = repaired(names, reserved);
    let mut taken = FxHashSet::default();
    let is_settled = |name: &Cow<'a, str>| matches!(name, Cow::Borrowed(name) if taken.insert(Cow::Borrowed(*name)));
    let settled: Vec<bool> = all.iter().map(is_settled).collect();
    let mut last_suffix = FxHashMap::default();
    for (identifier, _) in all.iter_mut().zip(settled).filter(|(_, settled)| !settled) {
        let base = identifier.to_string();
        let suffix = last_suffix.entry(base.clone()).or_insert(1);
        while !taken.insert(identifier.clone()) {
            *suffix += 1;
            *identifier = format!("{base}_{suffix}").into();
        }
    }
    all
}

/// The same for names that are known to differ, and quicker where none needs repair.
pub(super) fn identifiers_of_distinct<'a>(
    names: &[&'a str],
    reserved: &[&str],
) -> Vec<Cow<'a, str>> {
    let all = repaired(names, reserved);
    if all.iter().all(|name| matches!(name, Cow::Borrowed(_))) {
        all
    } else {
        identifiers(names, reserved)
    }
}

fn repaired<'a>(names: &[&'a str], reserved: &[&str]) -> Vec<Cow<'a, str>> {
    let repair = |&name: &&'a str| {
        let mut text = Cow::Borrowed(name);
        if !is_word(name) {
            let mut kept = String::new();
            for (position, part) in
                name.split(|c: char| !is_word(c.encode_utf8(&mut [0; 4]))).enumerate()
            {
                if position > 0 && !kept.ends_with('_') {
                    kept.push('_');
                }
                kept.push_str(part);
            }
            text = kept.into();
        }
        if matches!(text.as_bytes(), [] | [b'0'..=b'9', ..]) {
            text.to_mut().insert(0, '_');
        }
        if is_keyword(&text) || reserved.contains(&&*text) {
            text.to_mut().push('_');
        }
        text
    };
    names.iter().map(repair).collect()
}

fn is_word(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_'))
}

/// In any edition.
fn is_keyword(word: &str) -> bool {
    const LOWER_CASE: &str = "abstract as async await become box break const continue crate do \
        dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
        override priv pub ref return self static struct super trait true try type typeof unsafe \
        unsized use virtual where while yield";
    match word.as_bytes() {
        b"_" | b"Self" => true,
        bytes if bytes.iter().all(u8::is_ascii_lowercase) => {
            LOWER_CASE.split(' ').any(|keyword| keyword == word)
        }
        _ => false,
    }
}

/// `neoverse-n1` as `NeoverseN1`. An `_` keeps two numbers apart, as in `Armv8_1`.
pub(super) fn upper_camel_case(name: &str) -> String {
    let mut joined = String::new();
    for word in name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        let is_digit = |c: char| c.is_ascii_digit();
        if joined.ends_with(is_digit) && word.starts_with(is_digit) {
            joined.push('_');
        }
        joined.push_str(&word[..1].to_ascii_uppercase());
        joined.push_str(&word[1..]);
    }
    joined
}

pub(super) fn push_literal(out: &mut String, text: &str) {
    out.push('"');
    if is_word(text) {
        out.push_str(text);
    } else {
        out.extend(text.escape_default());
    }
    out.push('"');
}

/// Text for a doc comment: one line of printable ASCII in a code span, where nothing is markup.
pub(super) fn code_span(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut characters = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
    let mut shown = String::new();
    for character in characters.by_ref().take(LONGEST) {
        match character {
            '`' => shown.push('\''),
            ' '..='~' => shown.push(character),
            _ => shown.extend(character.escape_default()),
        }
    }
    let shown = if shown.is_empty() { " " } else { shown.trim_end() };
    format!("`{shown}`{}", if characters.next().is_some() { " (shortened)" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_gets_its_own_identifier() {
        let names = ["a-b", "a_b", "a::b", "type", "type_", "3DNow", "", "_", "ALL", "é", "x", "x"];
        let expected = [
            "a_b_2", "a_b", "a_b_3", "type__2", "type_", "_3DNow", "__", "___2", "ALL_", "___3",
            "x", "x_2",
        ];
        assert_eq!(identifiers(&names, &["ALL"]), expected);
    }

    #[test]
    fn cpu_names_become_camel_case() {
        let names = ["neoverse-n1", "x86-64-v2", "sm_90a", "é"].map(upper_camel_case);
        assert_eq!(names, ["NeoverseN1", "X86_64V2", "Sm90a", ""]);
    }

    #[test]
    fn a_code_span_cannot_be_left() {
        assert_eq!(code_span(" a\n```\r\n\x1b\u{202e}*/ "), r"`a ''' \u{1b}\u{202e}*/`");
    }
}
