//! Gives tokens their values, and explains text that is no token.

use std::ops::Range;

use bumpalo::Bump;
use logos::Logos;
use schedgen_ast::Chunk;
use schedgen_ast::operator::Operator;
use schedgen_ast::symbol::Interner;
use schedgen_base::diagnostic::{Applicability, Diagnostic, Fix, guess};
use schedgen_base::limits;
use schedgen_base::source::Span;

use super::codes::{INVALID_CHARACTER, INVALID_LITERAL, SYNTAX_ERROR, UNKNOWN_OPERATOR};
use super::token::{Kind, Token};

/// Where tokens keep their text, and where problems go.
pub(super) struct Store<'a> {
    pub arena: &'a Bump,
    pub interner: Interner<'a>,
    pub chunk: Chunk<'a>,
}

impl<'a> Store<'a> {
    pub fn new(arena: &'a Bump) -> Self {
        Store { arena, interner: Interner::default(), chunk: Chunk::default() }
    }

    fn symbol(&mut self, text: &str) -> u64 {
        self.interner.intern(text, self.arena).0.into()
    }

    fn text(&mut self, text: &str) -> u64 {
        self.chunk.texts.push(self.arena.alloc_str(text));
        self.chunk.texts.len() as u64 - 1
    }

    pub fn report(&mut self, diagnostic: Diagnostic) {
        self.chunk.diagnostics.push(diagnostic);
    }

    pub fn has_too_many_errors(&self) -> bool {
        self.chunk.diagnostics.len() > limits::ERRORS.max
    }
}

pub(super) struct Lexer<'t> {
    /// The offset of the first byte among all files.
    start: u32,
    is_lossy: bool,
    logos: logos::Lexer<'t, Kind>,
}

impl<'t> Lexer<'t> {
    pub fn new(text: &'t str, start: u32, is_lossy: bool) -> Self {
        Lexer { start, is_lossy, logos: Kind::lexer(text) }
    }

    pub fn read_since(&self, offset: usize) -> &'t str {
        &self.logos.source()[offset..self.offset()]
    }

    pub fn offset(&self) -> usize {
        self.logos.span().end
    }

    pub fn rest(&self) -> &'t str {
        self.logos.remainder()
    }

    pub fn skip(&mut self, bytes: usize) {
        self.logos.bump(bytes);
    }

    pub fn span(&self, range: Range<usize>) -> Span {
        let start = self.start;
        Span { start: start + range.start as u32, end: start + range.end as u32 }
    }

    fn token_span(&self) -> Span {
        self.span(self.logos.span())
    }

    // Nearly all tokens are names, keywords and marks, and returning them through memory stalls.
    #[inline(always)]
    pub fn next(&mut self, store: &mut Store) -> Option<Token> {
        let kind = self.next_kind()?;
        let payload = match kind {
            Kind::Ident => store.symbol(self.logos.slice()),
            _ if kind.is_mark_or_keyword() => 0,
            _ => return self.finish(kind, store),
        };
        Some(Token { kind, width: 0, span: self.token_span(), payload })
    }

    #[inline]
    fn next_kind(&mut self) -> Option<Kind> {
        Some(self.logos.next()?.unwrap_or(Kind::Invalid))
    }

    /// Reads the rest of a token of this kind, or the next one if it is to be skipped.
    fn finish(&mut self, mut kind: Kind, store: &mut Store) -> Option<Token> {
        loop {
            let mut width = 0;
            let payload = match kind {
                Kind::Ident => Ok(store.symbol(self.logos.slice())),
                Kind::DagName => Ok(store.symbol(&self.logos.slice()[1..])),
                Kind::Number => self.number(),
                Kind::Binary => self.binary(&mut width),
                Kind::Bang => self.operator(),
                Kind::Text => self.string(store),
                Kind::CodeText => self.code(store),
                Kind::Comment => match self.skip_comment() {
                    Ok(()) => {
                        kind = self.next_kind()?;
                        continue;
                    }
                    Err(problem) => Err(problem),
                },
                Kind::Invalid => {
                    let (problem, is_blank) = self.stray_text();
                    if is_blank && !store.has_too_many_errors() {
                        store.report(problem);
                        kind = self.next_kind()?;
                        continue;
                    }
                    Err(Box::new(problem))
                }
                _ => Ok(0),
            };
            let payload = payload.unwrap_or_else(|problem| {
                store.report(*problem);
                kind = Kind::Invalid;
                0
            });
            return Some(Token { kind, width, span: self.token_span(), payload });
        }
    }

    fn number(&self) -> Lexed<u64> {
        let text = self.logos.slice();
        let value = match text.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16),
            None if text.starts_with('-') => text.parse::<i64>().map(|int| int as u64),
            None => text.parse(),
        };
        value.map_err(|_| self.too_wide())
    }

    fn binary(&self, width: &mut u8) -> Lexed<u64> {
        let digits = &self.logos.slice()[2..];
        *width = digits.len().try_into().map_err(|_| self.too_wide())?;
        u64::from_str_radix(digits, 2).map_err(|_| self.too_wide())
    }

    fn too_wide(&self) -> Box<Diagnostic> {
        Diagnostic::new(&INVALID_LITERAL, self.token_span(), "this number does not fit in 64 bits")
            .label("too large")
            .help("for a wider `bits` value, join several numbers in braces")
            .into()
    }

    fn operator(&self) -> Lexed<u64> {
        let name = self.logos.slice();
        Operator::from_name(name).map(|operator| operator as u64).ok_or_else(|| {
            let known = Operator::ALL.iter().map(|operator| operator.name());
            Diagnostic::new(
                &UNKNOWN_OPERATOR,
                self.token_span(),
                format!("unknown operator `{name}`"),
            )
            .label("not an operator")
            .suggest(guess(name, known), "the manual's page on the language lists the operators")
            .into()
        })
    }

    fn string(&mut self, store: &mut Store) -> Lexed<u64> {
        let rest = self.rest();
        let bytes = rest.as_bytes();
        let (mut length, mut has_escape) = (0, false);
        while length < bytes.len() && !matches!(bytes[length], b'"' | b'\n' | b'\r') {
            if bytes[length] == b'\\' {
                has_escape = true;
                length += usize::from(matches!(bytes.get(length + 1), Some(b'"' | b'\\')));
            }
            length += 1;
        }
        let start = self.offset();
        if bytes.get(length) != Some(&b'"') {
            self.skip(length);
            return Err(self.unclosed("string", "end it with `\"` on the same line"));
        }
        self.skip(length + 1);
        let text = &rest[..length];
        self.check_decoded(text)?;
        Ok(if has_escape { store.text(&self.unescape(text, start)?) } else { store.text(text) })
    }

    fn unescape(&self, text: &str, start: usize) -> Lexed<String> {
        let mut result = String::with_capacity(text.len());
        let mut characters = text.char_indices();
        while let Some((index, character)) = characters.next() {
            if character != '\\' {
                result.push(character);
                continue;
            }
            result.push(match characters.next().map_or('\\', |(_, escaped)| escaped) {
                'n' => '\n',
                't' => '\t',
                escaped @ ('\\' | '"' | '\'') => escaped,
                other => {
                    let span = self.span(start + index..start + index + 1 + other.len_utf8());
                    let message = format!("unknown escape `\\{other}`");
                    return Err(Diagnostic::new(&INVALID_LITERAL, span, message)
                        .label("not one of `\\\\`, `\\\"`, `\\'`, `\\n` and `\\t`")
                        .help("write `\\\\` for a backslash")
                        .into());
                }
            });
        }
        Ok(result)
    }

    fn code(&mut self, store: &mut Store) -> Lexed<u64> {
        let Some((text, _)) = self.rest().split_once("}]") else {
            return Err(self.unclosed_to_end(store, "code block", "end it with `}]`"));
        };
        self.skip(text.len() + 2);
        self.check_decoded(text)?;
        // How a file ends its lines must not reach the records.
        Ok(if text.contains('\r') {
            store.text(&text.replace("\r\n", "\n"))
        } else {
            store.text(text)
        })
    }

    fn check_decoded(&self, text: &str) -> Lexed<()> {
        if self.is_lossy && text.contains(char::REPLACEMENT_CHARACTER) {
            let message = "this string holds bytes that are not UTF-8";
            return Err(Diagnostic::new(&INVALID_CHARACTER, self.token_span(), message)
                .label("perhaps Latin-1 or Windows-1252")
                .help("save the file as UTF-8")
                .into());
        }
        Ok(())
    }

    fn skip_comment(&mut self) -> Lexed<()> {
        let length = comment_length(self.rest());
        let problem =
            length.is_none().then(|| self.unclosed("comment", "end it with `*/`; comments nest"));
        self.skip(length.unwrap_or(self.rest().len()));
        problem.map_or(Ok(()), Err)
    }

    fn unclosed(&self, what: &str, help: &str) -> Box<Diagnostic> {
        Diagnostic::new(&SYNTAX_ERROR, self.token_span(), format!("this {what} is never closed"))
            .label("it starts here")
            .help(help)
            .into()
    }

    fn unclosed_to_end(&mut self, store: &mut Store, what: &str, help: &str) -> Box<Diagnostic> {
        let problem = self.unclosed(what, help);
        self.skip(self.rest().len());
        store.chunk.lost_file = true;
        problem
    }

    /// Explains a character that starts no token, and says whether it can pass for a space.
    fn stray_text(&mut self) -> (Diagnostic, bool) {
        let character = self.logos.slice().chars().next().unwrap_or_default();
        let (name, help) = describe(character);
        let is_blank = character.is_whitespace() || help == DELETE;
        // One cause, one error: take in the rest of a quotation, or of a run of such characters.
        let ahead = self.rest().char_indices().take(LONGEST_STRAY_TEXT);
        let end = ahead.take_while(|(_, next)| !matches!(next, '\n' | '\r')).last();
        let line = &self.rest()[..end.map_or(0, |(index, last)| index + last.len_utf8())];
        let closing = match character {
            '“' | '”' | '„' => line.match_indices(['”', '“', '"']).next(),
            '‘' | '’' | '\'' => line.match_indices(['’', '\'']).next(),
            _ => None,
        };
        let run = line.len()
            - line
                .trim_start_matches(|next: char| next == character || !next.is_ascii() && !is_blank)
                .len();
        self.skip(closing.map_or(run, |(index, mark)| index + mark.len()));
        let message = match name {
            "" if character.is_ascii_graphic() => format!("unexpected `{}`", self.logos.slice()),
            "" => format!("unexpected character U+{:04X}", character as u32),
            name => format!("unexpected {name} (U+{:04X})", character as u32),
        };
        let problem = Diagnostic::new(&INVALID_CHARACTER, self.token_span(), message);
        let mut problem = problem.label("not allowed outside strings and comments").help(help);
        if is_blank {
            let (title, text) =
                if help == DELETE { ("Delete it", "") } else { ("Write a plain space", " ") };
            problem.fix = Some(Fix::new(title, self.token_span(), text, Applicability::Safe));
        }
        (problem, is_blank)
    }
}

/// Boxed to keep the common case small.
type Lexed<T> = Result<T, Box<Diagnostic>>;

/// In characters. A line can be megabytes long.
const LONGEST_STRAY_TEXT: usize = 1000;

const DELETE: &str = "delete it; most editors do not show it";

/// The name of a character that reaches files by accident, and what to do about it.
fn describe(character: char) -> (&'static str, &'static str) {
    match character {
        '\u{FFFD}' => ("byte that is not UTF-8", "save the file as UTF-8"),
        '“' | '”' | '„' => ("smart quote", "write strings in straight quotes: `\"`"),
        '‘' | '’' => ("smart single quote", "write strings in straight double quotes: `\"`"),
        '\'' => ("single quote", "write strings in double quotes: `\"`"),
        '\u{A0}' | '\u{202F}' | '\u{2007}' => ("no-break space", "replace it with a plain space"),
        '\u{200B}'..='\u{200F}' | '\u{2060}' => ("zero-width character", DELETE),
        '\u{FEFF}' => ("byte-order mark", DELETE),
        '\u{AD}' => ("soft hyphen", DELETE),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => ("typographic dash", "write a plain `-`"),
        '…' => ("ellipsis", "write three dots: `...`"),
        '\u{FB00}'..='\u{FB04}' => ("ligature", "type its letters one by one"),
        '.' => ("", "a range is written with three dots: `0...3`"),
        '*' | '/' | '%' | '&' | '|' | '^' | '~' => {
            ("", "arithmetic is written with operators, as in `!mul(a, b)`")
        }
        _ if character.is_whitespace() => ("kind of space", "replace it with a plain space"),
        _ => ("", "remove it, or move it into a string or a comment"),
    }
}

/// The length of the rest of a comment whose `/*` has been read.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let (mut index, mut depth) = (0, 1);
    while depth > 0 {
        match (bytes.get(index)?, bytes.get(index + 1)?) {
            (b'/', b'*') => (index, depth) = (index + 2, depth + 1),
            (b'*', b'/') => (index, depth) = (index + 2, depth - 1),
            _ => index += 1,
        }
    }
    Some(index)
}
