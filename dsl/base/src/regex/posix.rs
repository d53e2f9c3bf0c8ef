//! Respells a POSIX extended pattern for `regex-syntax`, refusing what LLVM's library refuses.

use std::fmt::Write;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::Hir;

use super::bracket;

const LARGEST_COUNT: u32 = 255;
const DEEPEST_NESTING: u32 = 200;

pub(super) fn parse(pattern: &str) -> Result<Hir, String> {
    let mut builder = ParserBuilder::new();
    builder.unicode(false).utf8(false).dot_matches_new_line(true).nest_limit(DEEPEST_NESTING);
    builder.build().parse(&respell(pattern.as_bytes())?).map_err(|error| match error {
        regex_syntax::Error::Parse(error) => error.kind().to_string(),
        regex_syntax::Error::Translate(error) => error.kind().to_string(),
        other => other.to_string(),
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Last {
    /// The start of the pattern, or a `|`.
    Bar,
    Open,
    Repeatable,
    /// A `^` or a repetition.
    Unrepeatable,
}

fn respell(mut rest: &[u8]) -> Result<String, String> {
    const EMPTY: &str = "an alternative is empty; write `(A)?` for `(|A)`";
    let mut out = String::with_capacity(rest.len() * 2);
    let mut last = Last::Bar;
    while let Some(&byte) = rest.split_off_first() {
        let is_count = byte == b'{' && rest.first().is_some_and(u8::is_ascii_digit);
        if is_count || matches!(byte, b'*' | b'+' | b'?') {
            if last != Last::Repeatable {
                return Err(format!("`{}` follows nothing that can be repeated", byte as char));
            }
            out.push(byte as char);
            if is_count {
                copy_count(&mut rest, &mut out)?;
            }
            last = Last::Unrepeatable;
            continue;
        }
        match byte {
            b'|' if matches!(last, Last::Bar | Last::Open) => return Err(EMPTY.into()),
            b')' if last == Last::Bar => return Err(EMPTY.into()),
            b'(' => out.push_str("(?:"),
            b'|' | b')' | b'^' | b'$' | b'.' => out.push(byte as char),
            b'[' => bracket::respell(&mut rest, &mut out)?,
            b'\\' => match rest.split_off_first() {
                None => return Err("it ends in a backslash".into()),
                Some(b'1'..=b'9') => return Err("back references are not supported".into()),
                Some(&escaped) => push_literal(escaped, &mut out),
            },
            _ => push_literal(byte, &mut out),
        }
        last = match byte {
            b'|' => Last::Bar,
            b'(' => Last::Open,
            b'^' => Last::Unrepeatable,
            _ => Last::Repeatable,
        };
    }
    if last == Last::Bar { Err(EMPTY.into()) } else { Ok(out) }
}

pub(super) fn push_literal(byte: u8, out: &mut String) {
    if byte.is_ascii_alphanumeric() || byte == b'_' {
        out.push(byte as char);
    } else {
        let _ = write!(out, "\\x{byte:02x}");
    }
}

/// Copies the rest of `{m,n}`.
fn copy_count(rest: &mut &[u8], out: &mut String) -> Result<(), String> {
    let end = rest.iter().position(|&byte| byte == b'}').ok_or("a `{` is never closed")?;
    let count = String::from_utf8_lossy(&rest[..end]);
    let is_bound = |text: &str| text.parse().is_ok_and(|bound: u32| bound <= LARGEST_COUNT);
    if !count.split(',').all(|bound| bound.is_empty() || is_bound(bound)) {
        return Err(format!("a count must be a number up to {LARGEST_COUNT}"));
    }
    out.push_str(&count);
    out.push('}');
    *rest = &rest[end + 1..];
    Ok(())
}
