//! Syntax errors. The parser makes one at every failed alternative, so they are two plain words.

use std::cmp::Ordering;

use chumsky::error::LabelError;
use chumsky::span::SimpleSpan;
use chumsky::util::MaybeRef;
use schedgen_base::diagnostic::{Applicability, Diagnostic, Fix, guess};
use schedgen_base::limits;

use super::Tokens;
use crate::braces::never_closed;
use crate::codes::SYNTAX_ERROR;
use crate::token::{Kind, Token};

/// In tokens.
const FARTHEST_BRACKET: usize = 100_000;

/// The words that a statement can start with.
const KEYWORDS: [&str; 13] = [
    "assert",
    "class",
    "def",
    "defm",
    "defset",
    "deftype",
    "defvar",
    "dump",
    "foreach",
    "if",
    "include",
    "let",
    "multiclass",
];

/// A set of token kinds and of larger things.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Expected(u64);

impl Expected {
    pub const VALUE: Expected = Expected(1 << 63);
    pub const TYPE: Expected = Expected(1 << 62);
    pub const STATEMENT: Expected = Expected(1 << 61);
    pub const ITEM: Expected = Expected(1 << 60);
    pub const LESS_NESTING: Expected = Expected(1 << 59);
    pub const DEFAULT: Expected = Expected(1 << 58);
    pub const END_OF_BLOCK: Expected = Expected::token(Kind::RBrace);

    pub const fn token(kind: Kind) -> Expected {
        Expected(1 << kind as u8)
    }

    pub const fn or(self, other: Expected) -> Expected {
        Expected(self.0 | other.0)
    }

    fn has(self, other: Expected) -> bool {
        self.0 & other.0 != 0
    }

    fn description(self) -> String {
        use Kind::*;
        let things = [
            (Self::VALUE, "a value"),
            (Self::TYPE, "a type"),
            (Self::STATEMENT, "a statement"),
            (Self::ITEM, "a field or a `let`"),
            (Self::DEFAULT, "a default value"),
        ];
        let kinds = [
            Ident, DagName, Number, Semi, Comma, Colon, Equals, In, Then, RParen, RBracket,
            Greater, RBrace, LParen, Less, LBrace,
        ];
        let things =
            things.iter().filter(|(thing, _)| self.has(*thing)).map(|(_, name)| name.to_string());
        let kinds = kinds
            .iter()
            .filter(|&&kind| self.has(Self::token(kind)))
            .map(|kind| kind.description());
        let names: Vec<_> = things.chain(kinds).collect();
        match names.split_last() {
            Some((last, [])) => last.clone(),
            Some((last, others)) => format!("{} or {last}", others.join(", ")),
            None => "something else".into(),
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Mismatch {
    /// The index of the token that does not fit.
    pub at: u32,
    pub(super) expected: Expected,
}

impl<'t> chumsky::error::Error<'t, Tokens<'t>> for Mismatch {
    fn merge(self, other: Self) -> Self {
        self.or(other)
    }
}

impl<'t, L> LabelError<'t, Tokens<'t>, L> for Mismatch {
    fn expected_found<E: IntoIterator<Item = L>>(
        _: E,
        _: Option<MaybeRef<'t, Token>>,
        span: SimpleSpan,
    ) -> Self {
        Mismatch { at: span.start as u32, expected: Expected(0) }
    }
}

impl Mismatch {
    /// Of two alternatives that both failed, the one that got further.
    pub(super) fn or(self, other: Mismatch) -> Mismatch {
        match self.at.cmp(&other.at) {
            Ordering::Greater => self,
            Ordering::Less => other,
            Ordering::Equal => Mismatch { at: self.at, expected: self.expected.or(other.expected) },
        }
    }

    /// Whether a block ends here, without its `}`.
    pub fn ends_block(self) -> bool {
        self.expected == Expected::END_OF_BLOCK
    }

    /// `None` if the lexer has said it all.
    pub fn explain(self, tokens: &[Token], symbols: &[&str]) -> Option<Diagnostic> {
        let (before, after) = tokens.split_at(self.at as usize);
        let (previous, found) = (before.last(), after.first());
        let place = found.or(previous)?;
        if place.kind == Kind::Invalid {
            return None;
        }
        if self.expected.has(Expected::LESS_NESTING) {
            return Some(limits::NESTING.exceeded(place.span));
        }
        if self.ends_block()
            && let Some(open) = self.unclosed_bracket(before)
        {
            let label = if found.is_some() {
                "expected `}` before this"
            } else {
                "the file ends after this"
            };
            return Some(never_closed(open.span).also(place.span, label));
        }
        let starts_anew = found.is_none_or(|token| {
            token.kind.starts_statement()
                || token.kind.is_type_keyword()
                || token.kind == Kind::RBrace
        });
        if let Some(previous) = previous
            && starts_anew
            && self.expected.has(Expected::token(Kind::Semi))
        {
            return Some(
                Diagnostic::new(&SYNTAX_ERROR, previous.span, "missing `;`")
                    .label("expected `;` after this")
                    .help("end the statement with `;`")
                    .with_fix(Fix::new(
                        "Add `;`",
                        previous.span.after(),
                        ";",
                        Applicability::Unsafe,
                    )),
            );
        }

        let expected = self.expected.description();
        let name =
            |token: &Token| (token.kind == Kind::Ident).then(|| symbols[token.payload as usize]);
        let found_text = match found {
            Some(token) => {
                name(token).map_or_else(|| token.kind.description(), |name| format!("`{name}`"))
            }
            None => "the end of the file".into(),
        };
        let mut diagnostic = Diagnostic::new(
            &SYNTAX_ERROR,
            place.span,
            format!("expected {expected}, found {found_text}"),
        )
        .label(if found.is_some() {
            format!("expected {expected}")
        } else {
            "the file ends after this".into()
        })
        .suggest(
            found
                .and_then(name)
                .filter(|_| self.expected.has(Expected::STATEMENT))
                .and_then(|name| guess(name, KEYWORDS)),
            &self
                .advice(previous, found)
                .unwrap_or(format!("add {expected}, or remove what is out of place")),
        );
        if let Some(open) = self.unclosed_bracket(before) {
            diagnostic = diagnostic
                .also(open.span, format!("this {} is still open", open.kind.description()));
        }
        Some(diagnostic)
    }

    fn advice(self, previous: Option<&Token>, found: Option<&Token>) -> Option<String> {
        let (previous, found) = (previous.map(|token| token.kind), found?.kind);
        let wants = |expected| self.expected.has(expected);
        Some(match found {
            Kind::Semi if wants(Expected::STATEMENT) => {
                "remove the `;`: none follows a `}` or an `include`".into()
            }
            Kind::RBrace if wants(Expected::STATEMENT) && previous != Some(Kind::LBrace) => {
                "remove the `}`, or add the `{` that it should close".into()
            }
            Kind::Paste if wants(Expected::STATEMENT) => {
                "a comment starts with `//`, and `include` takes no `#`".into()
            }
            Kind::Equals
                if previous == Some(Kind::Ident) && wants(Expected::token(Kind::Ident)) =>
            {
                "to set an inherited field, start with `let`".into()
            }
            Kind::Plus | Kind::Minus => {
                "arithmetic is written with operators, as in `!add(a, b)`".into()
            }
            _ if found.is_keyword() && wants(Expected::token(Kind::Ident)) => {
                format!("{} is a keyword; choose another name", found.description())
            }
            _ => return None,
        })
    }

    /// The bracket that an expected closing one would match.
    fn unclosed_bracket(self, before: &[Token]) -> Option<&Token> {
        use Kind::*;
        let pairs = [(LParen, RParen), (LBracket, RBracket), (Less, Greater), (LBrace, RBrace)];
        let (open, close) =
            pairs.into_iter().find(|&(_, close)| self.expected.has(Expected::token(close)))?;
        let mut depth = 0;
        before.iter().rev().take(FARTHEST_BRACKET).find(|token| {
            depth += i32::from(token.kind == close) - i32::from(token.kind == open);
            depth < 0
        })
    }
}
