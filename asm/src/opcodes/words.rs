//! The words of a block of opcodes.

use std::ops::Range;

pub struct Word<'t> {
    pub text: &'t str,
    /// In the whole block.
    pub span: Range<usize>,
}

#[derive(Debug, PartialEq)]
pub enum Token<'l> {
    Register(&'l str),
    NoRegister,
    Number(i64),
    /// A label, or anything else without a known value.
    Unknown,
}

/// A line ends in LF, CR LF or CR.
pub fn lines(block: &str) -> impl Iterator<Item = &str> {
    block.lines().flat_map(|line| line.split('\r'))
}

/// The words of one of the block's lines before any comment. Commas and white space separate them.
pub fn words<'t>(block: &'t str, line: &'t str) -> impl Iterator<Item = Word<'t>> {
    let indent = line.len() - line.trim_start().len();
    // After the opcode, `#4` is an immediate, as in Arm's assembly.
    let starts_comment = |&(at, character): &(usize, char)| match character {
        '#' => {
            at == indent
                || !line[at + 1..].starts_with(|next: char| next.is_ascii_digit() || next == '-')
        }
        '/' => line[at..].starts_with("//"),
        _ => character == ';',
    };
    let code = &line[..line.char_indices().find(starts_comment).map_or(line.len(), |(at, _)| at)];
    let words = code
        .split(|sign: char| sign == ',' || sign.is_whitespace())
        .filter(|word| !word.is_empty());
    words.map(|text| {
        let start = text.as_ptr().addr() - block.as_ptr().addr();
        Word { text, span: start..start + text.len() }
    })
}

pub fn token(word: &str) -> Option<Token<'_>> {
    let is_name = |name: &str| {
        !name.is_empty()
            && name.chars().all(|sign| sign.is_ascii_alphanumeric() || "_.".contains(sign))
    };
    match word {
        "_" => Some(Token::NoRegister),
        "?" => Some(Token::Unknown),
        _ if word.starts_with(|first: char| first.is_ascii_digit() || "#$-+".contains(first)) => {
            number(word.strip_prefix(['#', '$']).unwrap_or(word)).map(Token::Number)
        }
        _ => is_name(word.strip_prefix('%').unwrap_or(word)).then_some(Token::Register(word)),
    }
}

/// A number up to 2^64 stands for its 64 bits.
fn number(text: &str) -> Option<i64> {
    let (is_negative, digits) = text.strip_prefix('-').map_or((false, text), |rest| (true, rest));
    let magnitude = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hexadecimal) => u64::from_str_radix(hexadecimal, 16).ok()?,
        None => digits.parse().ok()?,
    };
    if is_negative { 0i64.checked_sub_unsigned(magnitude) } else { Some(magnitude.cast_signed()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(line: &str) -> Vec<&str> {
        words(line, line).map(|word| word.text).collect()
    }

    #[test]
    fn a_hash_is_an_immediate_only_before_a_number() {
        assert_eq!(texts("ADD a,b\t#4 # four"), ["ADD", "a", "b", "#4"]);
        assert_eq!(texts("  #1 is a comment"), [""; 0]);
        assert_eq!(texts("NOP// é; x"), ["NOP"]);
    }

    #[test]
    fn numbers_have_64_bits() {
        assert_eq!(token("#-0x10"), Some(Token::Number(-16)));
        assert_eq!(token("0xffffffffffffffff"), Some(Token::Number(-1)));
        assert_eq!(token("-9223372036854775809"), None);
        assert_eq!(token("4(r1)"), None);
    }
}
