//! Tokens, and the logos grammar of their kinds.

use logos::Logos;
use schedgen_base::source::Span;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// The number of digits of a binary literal.
    pub width: u8,
    pub span: Span,
    /// A number, a symbol, a text id or an operator's index, as the kind implies.
    pub payload: u64,
}

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[logos(skip r"[ \t\r\n]+")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
#[rustfmt::skip]
pub enum Kind {
    #[token(";")] Semi,
    #[token(",")] Comma,
    #[token(":")] Colon,
    #[token("=")] Equals,
    #[token(")")] RParen,
    #[token("]")] RBracket,
    #[token(">")] Greater,
    #[token("}")] RBrace,
    #[token("(")] LParen,
    #[token("[")] LBracket,
    #[token("<")] Less,
    #[token("{")] LBrace,
    #[token(".")] Dot,
    #[token("...")] Ellipsis,
    #[token("-")] Minus,
    #[token("+")] Plus,
    #[token("?")] Question,
    #[token("#")] Paste,

    #[token("assert")] Assert,
    #[token("bit")] Bit,
    #[token("bits")] Bits,
    #[token("class")] Class,
    #[token("code")] Code,
    #[token("dag")] Dag,
    #[token("def")] Def,
    #[token("defm")] Defm,
    #[token("defset")] Defset,
    #[token("deftype")] Deftype,
    #[token("defvar")] Defvar,
    #[token("dump")] Dump,
    #[token("else")] Else,
    #[token("false")] False,
    #[token("field")] Field,
    #[token("foreach")] Foreach,
    #[token("if")] If,
    #[token("in")] In,
    #[token("include")] Include,
    #[token("int")] Int,
    #[token("let")] Let,
    #[token("list")] List,
    #[token("multiclass")] Multiclass,
    #[token("string")] String,
    #[token("then")] Then,
    #[token("true")] True,

    #[regex("[0-9]*[a-zA-Z_][a-zA-Z0-9_]*", priority = 1)] Ident,
    #[regex(r"\$[a-zA-Z_][a-zA-Z0-9_]*")] DagName,
    #[regex("![a-zA-Z]+")] Bang,
    #[regex("[+-]?[0-9]+")]
    #[regex("0x[0-9a-fA-F]+")] Number,
    #[regex("0b[01]+")] Binary,

    // These match an opening mark only: the lexer finds the end.
    #[token("\"")] Text,
    #[token("[{")] CodeText,
    #[token("/*")] Comment,

    /// From its `#` on. Only a view has it, and keeps comments.
    Directive,
    /// Text that is no token. It has been reported.
    Invalid,
}

impl Kind {
    pub fn starts_statement(self) -> bool {
        use Kind::*;
        matches!(
            self,
            Assert
                | Class
                | Def
                | Defm
                | Defset
                | Deftype
                | Defvar
                | Dump
                | Foreach
                | If
                | Let
                | Multiclass
        )
    }

    pub fn is_type_keyword(self) -> bool {
        use Kind::*;
        matches!(self, Bit | Bits | Code | Dag | Int | List | String)
    }

    pub(super) fn is_mark_or_keyword(self) -> bool {
        self as u8 <= Kind::True as u8
    }

    pub fn is_keyword(self) -> bool {
        (Kind::Assert as u8..=Kind::True as u8).contains(&(self as u8))
    }

    /// How a message names a token of this kind.
    pub fn description(self) -> std::string::String {
        use Kind::*;
        const PUNCTUATION: [&str; 18] = [
            ";", ",", ":", "=", ")", "]", ">", "}", "(", "[", "<", "{", ".", "...", "-", "+", "?",
            "#",
        ];
        match self {
            Ident => "a name".into(),
            DagName => "a `$name`".into(),
            Bang => "an operator".into(),
            Number | Binary => "a number".into(),
            Text | CodeText => "a string".into(),
            _ => match PUNCTUATION.get(self as usize) {
                Some(mark) => format!("`{mark}`"),
                None => format!("`{self:?}`").to_lowercase(),
            },
        }
    }
}

/// Whether `text` can name a record without quotes.
pub fn is_identifier(text: &str) -> bool {
    let mut lexer = Kind::lexer(text);
    lexer.next() == Some(Ok(Kind::Ident)) && lexer.slice() == text
}
