//! POSIX bracket expressions. In them a backslash is an ordinary character.

use super::posix::push_literal;

const UNCLOSED: &str = "a `[` is never closed";
const CLASSES: &str = "alnum alpha blank cntrl digit graph lower print punct space upper xdigit";

/// POSIX's names for runs of ASCII characters, each from the given one up. `/` joins synonyms.
const CHARACTER_NAMES: [(u8, &str); 4] = [
    (
        0,
        "NUL SOH STX ETX EOT ENQ ACK BEL/alert BS/backspace HT/tab LF/newline VT/vertical-tab \
         FF/form-feed CR/carriage-return SO SI DLE DC1 DC2 DC3 DC4 NAK SYN ETB CAN EM SUB ESC \
         FS/IS4 GS/IS3 RS/IS2 US/IS1",
    ),
    (
        b' ',
        "space exclamation-mark quotation-mark number-sign dollar-sign percent-sign ampersand \
         apostrophe left-parenthesis right-parenthesis asterisk plus-sign comma \
         hyphen/hyphen-minus period/full-stop slash/solidus zero one two three four five six seven \
         eight nine colon semicolon less-than-sign equals-sign greater-than-sign question-mark \
         commercial-at",
    ),
    (
        b'[',
        "left-square-bracket backslash/reverse-solidus right-square-bracket \
         circumflex/circumflex-accent underscore/low-line grave-accent",
    ),
    (b'{', "left-brace/left-curly-bracket vertical-line right-brace/right-curly-bracket tilde DEL"),
];

/// Respells what follows a `[`, up to its `]`.
pub(super) fn respell(rest: &mut &[u8], out: &mut String) -> Result<(), String> {
    if rest.starts_with(b"[:<:]]") || rest.starts_with(b"[:>:]]") {
        return Err("word boundaries are not supported".into());
    }
    out.push('[');
    if eat(rest, b"^") {
        out.push('^');
    }
    // LLVM starts no range with either of these.
    if let [first @ (b']' | b'-'), after @ ..] = *rest {
        push_literal(*first, out);
        *rest = after;
    }
    while !eat(rest, b"]") {
        if eat(rest, b"[:") {
            let name = name_before(rest, b":]")?;
            let class = CLASSES.split(' ').find(|class| class.as_bytes() == name);
            out.extend(["[:", class.ok_or("`[:` does not start a known character class")?, ":]"]);
        } else if eat(rest, b"[=") {
            if let [b'-' | b']', ..] = *rest {
                return Err("`[=` cannot hold `-` or `]`".into());
            }
            push_literal(named(name_before(rest, b"=]")?)?, out);
        } else if starts_range(rest) {
            return Err("a `-` must be first, last or part of one range".into());
        } else {
            push_literal(character(rest)?, out);
            if starts_range(rest) && eat(rest, b"-") {
                out.push('-');
                push_literal(character(rest)?, out);
            }
        }
    }
    out.push(']');
    Ok(())
}

fn starts_range(rest: &[u8]) -> bool {
    matches!(rest, [b'-', next, ..] if *next != b']')
}

fn eat(rest: &mut &[u8], mark: &[u8]) -> bool {
    let after = rest.strip_prefix(mark);
    *rest = after.unwrap_or(rest);
    after.is_some()
}

/// A character as itself, or as a collating element such as `[.hyphen.]`.
fn character(rest: &mut &[u8]) -> Result<u8, String> {
    if eat(rest, b"[.") {
        return named(name_before(rest, b".]")?);
    }
    Ok(*rest.split_off_first().ok_or(UNCLOSED)?)
}

/// Moves past `end`.
fn name_before<'p>(rest: &mut &'p [u8], end: &[u8; 2]) -> Result<&'p [u8], String> {
    let length = rest.windows(2).position(|pair| pair == end).ok_or(UNCLOSED)?;
    let name = &rest[..length];
    *rest = &rest[length + end.len()..];
    Ok(name)
}

fn named(name: &[u8]) -> Result<u8, String> {
    if let [character] = name {
        return Ok(*character);
    }
    let is_named = |synonyms: &str| synonyms.split('/').any(|known| known.as_bytes() == name);
    for (first, names) in CHARACTER_NAMES {
        if let Some(index) = names.split(' ').position(is_named) {
            return Ok(first + index as u8);
        }
    }
    Err(format!("`{}` names no character", String::from_utf8_lossy(name)))
}
