//! Respells a POSIX extended pattern for `regex-syntax`, refusing what LLVM's library refuses.

use std::fmt::Write;

use regex_syntax::ParserBuilder;
use regex_syntax::hir::Hir;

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
            b'[' => respell_bracket(&mut rest, &mut out)?,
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

fn push_literal(byte: u8, out: &mut String) {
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

/// Respells the rest of `[...]`, in which a backslash is an ordinary character.
fn respell_bracket(rest: &mut &[u8], out: &mut String) -> Result<(), String> {
    out.push('[');
    if let Some(after) = rest.strip_prefix(b"^") {
        out.push('^');
        *rest = after;
    }
    let mut is_first = true;
    loop {
        *rest = match *rest {
            [] => return Err("a `[` is never closed".into()),
            [b']', after @ ..] if !is_first => {
                out.push(']');
                *rest = after;
                return Ok(());
            }
            [b'[', b':', after @ ..] => {
                let length = after.iter().take_while(|byte| byte.is_ascii_lowercase()).count();
                let name = String::from_utf8_lossy(&after[..length]);
                let _ = write!(out, "[:{name}:]");
                let is_known = regex_syntax::ast::ClassAsciiKind::from_name(&name).is_some();
                let after = after[length..].strip_prefix(b":]").filter(|_| is_known);
                after.ok_or("`[:` does not start a known character class")?
            }
            [b'[', b'.' | b'=', single, b'.' | b'=', b']', after @ ..] => {
                push_literal(*single, out);
                after
            }
            [low, b'-', high, after @ ..] if *high != b']' => {
                push_literal(*low, out);
                out.push('-');
                push_literal(*high, out);
                after
            }
            [single, after @ ..] => {
                push_literal(*single, out);
                after
            }
        };
        is_first = false;
    }
}
