//! Where the statements and comments of one file lie.
//!
//! The parser keeps neither, and few files need them, so this reads the text again. It follows no
//! `include`, sees both arms of an `#ifdef`, and accepts any text.

use std::ops::Range;

use logos::Logos;

use super::lexer::comment_length;
use super::preprocessor::directive_at;
use super::token::Kind;
use crate::limits;

/// The most bytes between a token and a comment that trails it. This bounds the search for a line break.
const LONGEST_GAP: usize = 500;

/// All places are offsets into the text.
pub struct Outline<'t> {
    text: &'t str,
    tokens: Vec<Range<usize>>,
    /// In the order of their starts.
    statements: Vec<Statement>,
    /// With their `//` or `/* */`.
    pub(crate) comments: Vec<Range<usize>>,
}

/// A record is one statement, whatever its body holds.
struct Statement {
    bytes: Range<usize>,
    /// Where its body or its `;` starts.
    head_end: usize,
    parent: Option<usize>,
}

impl<'t> Outline<'t> {
    pub fn new(text: &'t str) -> Self {
        let (kinds, tokens, comments) = scan(text);
        let mut nesting = Nesting::default();
        for (index, token) in tokens.iter().enumerate() {
            nesting.take(kinds[index], token, kinds.get(index + 1) == Some(&Kind::Else));
        }
        while !nesting.open.is_empty() {
            nesting.pop();
        }
        Outline { text, tokens, statements: nesting.statements, comments }
    }

    /// The head of the innermost statement at `offset`, without layout or comments.
    pub fn head_at(&self, offset: usize) -> impl Iterator<Item = char> {
        let head = self.statement_at(offset).map(|found| found.bytes.start..found.head_end);
        self.without_layout(head.unwrap_or_default())
    }

    /// The characters of the tokens in `bytes`, spaced in one way whatever the author's.
    pub fn without_layout(&self, bytes: Range<usize>) -> impl Iterator<Item = char> {
        let first = self.tokens.partition_point(|token| token.end <= bytes.start);
        let tokens = self.tokens[first..].iter().take_while(move |token| token.start < bytes.end);
        let mut previous = "(";
        tokens.flat_map(move |token| {
            let word = &self.text[token.start.max(bytes.start)..token.end.min(bytes.end)];
            let is_joined = matches!(previous, "(" | "[" | "<" | "." | "#")
                || matches!(word, ")" | "]" | "<" | ">" | "." | "#" | "," | ";");
            previous = word;
            (!is_joined).then_some(' ').into_iter().chain(word.chars().filter(|&c| c != '\r'))
        })
    }

    /// The statement that a comment speaks of: the one that it trails on a line, or else the one
    /// that starts or goes on after it.
    pub(crate) fn subject_of(&self, comment: &Range<usize>) -> Option<Range<usize>> {
        let next = self.tokens.partition_point(|token| token.start < comment.start);
        let on_this_line = self.tokens[..next]
            .last()
            .filter(|before| comment.start - before.end <= LONGEST_GAP)
            .filter(|before| !self.text[before.end..comment.start].contains(['\n', '\r']));
        let token = on_this_line.or(self.tokens.get(next))?;
        let statement = self.statement_at(token.start)?;
        let ends_block = token.end == statement.bytes.end && &self.text[token.clone()] == "}";
        (on_this_line.is_some() || !ends_block).then(|| statement.bytes.clone())
    }

    fn statement_at(&self, offset: usize) -> Option<&Statement> {
        let started = self.statements.partition_point(|statement| statement.bytes.start <= offset);
        std::iter::successors(started.checked_sub(1), |&index| self.statements[index].parent)
            .take(limits::NESTING.max)
            .map(|index| &self.statements[index])
            .find(|statement| statement.bytes.contains(&offset))
    }
}

/// The kinds and places of the tokens, and the places of the comments.
fn scan(text: &str) -> (Vec<Kind>, Vec<Range<usize>>, Vec<Range<usize>>) {
    let (mut kinds, mut tokens, mut comments) = (Vec::new(), Vec::new(), Vec::new());
    let mut lexer = Kind::lexer(text);
    let line_length = |rest: &str| rest.find(['\n', '\r']).unwrap_or(rest.len());
    let mut starts_line = true;
    loop {
        let rest = lexer.remainder().trim_start_matches([' ', '\t', '\r', '\n']);
        let blanks = &lexer.remainder()[..lexer.remainder().len() - rest.len()];
        starts_line |= blanks.contains(['\n', '\r']);
        lexer.bump(blanks.len());
        let start = text.len() - rest.len();
        if rest.starts_with("//") {
            lexer.bump(line_length(rest));
            comments.push(start..lexer.span().end);
            continue;
        }
        let Some(kind) = lexer.next() else { return (kinds, tokens, comments) };
        let (kind, rest) = (kind.unwrap_or(Kind::Invalid), lexer.remainder());
        match kind {
            Kind::Comment => {
                lexer.bump(comment_length(rest).unwrap_or(rest.len()));
                comments.push(lexer.span());
                continue;
            }
            Kind::Paste if starts_line && directive_at(rest).is_some() => {
                lexer.bump(rest.find(['/', '\n', '\r']).unwrap_or(rest.len()));
                continue;
            }
            Kind::Text => lexer.bump(string_length(rest)),
            Kind::CodeText => lexer.bump(rest.find("}]").map_or(rest.len(), |end| end + 2)),
            _ => {}
        }
        starts_line = false;
        kinds.push(kind);
        tokens.push(lexer.span());
    }
}

/// The length of the rest of a string whose opening quote has been read.
fn string_length(rest: &str) -> usize {
    let mut is_escaped = false;
    for (index, byte) in rest.bytes().enumerate() {
        match byte {
            b'\n' | b'\r' => return index,
            b'"' if !is_escaped => return index + 1,
            _ => is_escaped = byte == b'\\' && !is_escaped,
        }
    }
    rest.len()
}

/// Finds the statements in a stream of tokens.
#[derive(Default)]
struct Nesting {
    statements: Vec<Statement>,
    /// The statements that have not ended, the innermost last.
    open: Vec<Open>,
    previous_end: usize,
}

struct Open {
    index: usize,
    keyword: Kind,
    part: Part,
}

/// How far a statement has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Head {
        brackets: usize,
    },
    /// The body of a record.
    Fields {
        braces: usize,
    },
    /// After `in`, `then` or `else`: a block or one statement follows.
    Body,
    /// Statements in braces.
    Block,
}

impl Nesting {
    fn take(&mut self, kind: Kind, token: &Range<usize>, else_follows: bool) {
        // What follows a missing `;` is a statement of its own.
        if kind.starts_statement() && matches!(self.part(), Some(Part::Head { .. })) {
            self.finish(false);
        }
        self.previous_end = token.end;
        let keyword = self.open.last().map(|open| open.keyword);
        let next = match (self.part(), kind) {
            (Some(Part::Fields { braces: 1 }) | Some(Part::Block), Kind::RBrace)
            | (Some(Part::Head { .. }), Kind::Semi) => return self.finish(else_follows),
            (Some(Part::Fields { braces }), Kind::RBrace) => Part::Fields { braces: braces - 1 },
            (Some(Part::Fields { braces }), Kind::LBrace) => Part::Fields { braces: braces + 1 },
            (Some(Part::Fields { .. }), _) => return,
            (Some(Part::Body), Kind::LBrace) => Part::Block,
            (Some(Part::Head { brackets }), _) => {
                let part = after_head_token(keyword, brackets, kind);
                if matches!(part, Part::Head { .. }) {
                    self.statements.last_mut().expect("a head is open").head_end = token.end;
                }
                part
            }
            _ if kind.starts_statement() => return self.start(kind, token),
            _ => return,
        };
        self.open.last_mut().expect("a statement is open").part = next;
    }

    fn part(&self) -> Option<Part> {
        self.open.last().map(|open| open.part)
    }

    fn start(&mut self, keyword: Kind, token: &Range<usize>) {
        let parent = self.open.last().map(|open| open.index);
        let index = self.statements.len();
        self.statements.push(Statement { bytes: token.clone(), head_end: token.end, parent });
        self.open.push(Open { index, keyword, part: Part::Head { brackets: 0 } });
    }

    /// Ends the innermost statement, and each one whose whole body that was.
    fn finish(&mut self, else_follows: bool) {
        while let Some(open) = self.open.last_mut() {
            if else_follows && open.keyword == Kind::If {
                (open.keyword, open.part) = (Kind::Else, Part::Body);
                return;
            }
            self.pop();
            if self.part() != Some(Part::Body) {
                return;
            }
        }
    }

    fn pop(&mut self) {
        if let Some(open) = self.open.pop() {
            self.statements[open.index].bytes.end = self.previous_end;
        }
    }
}

fn after_head_token(keyword: Option<Kind>, brackets: usize, kind: Kind) -> Part {
    use Kind::*;
    match (keyword, brackets, kind) {
        (Some(Class | Def), 0, LBrace) => Part::Fields { braces: 1 },
        (Some(Multiclass | Defset), 0, LBrace) => Part::Block,
        (_, _, In | Then) => Part::Body,
        (_, _, LParen | LBracket | Less | LBrace) => Part::Head { brackets: brackets + 1 },
        (_, _, RParen | RBracket | Greater | RBrace) => {
            Part::Head { brackets: brackets.saturating_sub(1) }
        }
        _ => Part::Head { brackets },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The statement that the comment `/**/` speaks of, without its layout.
    fn subject(text: &str) -> Option<String> {
        let outline = Outline::new(text);
        let comment = outline.comments.iter().find(|&bytes| &text[bytes.clone()] == "/**/")?;
        Some(outline.without_layout(outline.subject_of(comment)?).collect())
    }

    #[test]
    fn a_comment_speaks_of_one_whole_statement() {
        for (text, wanted) in [
            ("def A;\n/**/\n// more\ndef B : C<{1}>; def D;", "def B : C<{ 1 }>;"),
            ("def A; /**/\ndef B;", "def A;"),
            ("def A { let x{0} = 1; /**/\n} def B;", "def A { let x { 0 } = 1; }"),
            ("def A : C<[\n/**/\nx]>; def B;", "def A : C<[x]>;"),
            (
                "/**/ let x = {1} in let y = 2 in def A; def B;",
                "let x = { 1 } in let y = 2 in def A;",
            ),
            ("let x = 1 in { /**/\ndef A; } def B;", "let x = 1 in { def A; }"),
            ("let x = 1 in {\n/**/ def A; def B; }", "def A;"),
            (
                "/**/ foreach i = {0...1} in { def A#i; } def B;",
                "foreach i = { 0 ... 1 } in { def A#i; }",
            ),
            ("/**/ if a then { def A; } else def B; def C;", "if a then { def A; } else def B;"),
            ("if a then\n/**/ def A; else def B;", "def A;"),
            (
                "if a then\n/**/ if b then def A; else def B; else def C;",
                "if b then def A; else def B;",
            ),
            (
                "/**/ multiclass M<bits<1> b = {0}> { def A; } def B;",
                "multiclass M<bits<1> b = { 0 }> { def A; }",
            ),
            ("/**/ defset list<C> S = { def A; } def B;", "defset list<C> S = { def A; }"),
            (
                "/**/ def A { code c = [{ } // }]; string s = \"\\\"}\"; } def B;",
                "def A { code c = [{ } // }]; string s = \"\\\"}\"; }",
            ),
            ("/**/\n#ifdef X\ndef A;\n#else\ndef B;\n#endif", "def A;"),
            ("include \"a.td\"\n/**/ def A\ndef B;", "def A"),
        ] {
            assert_eq!(subject(text).as_deref(), Some(wanted), "{text}");
        }
    }

    #[test]
    fn a_comment_may_speak_of_nothing() {
        for text in [
            "def A;\n/**/",
            "let x = 1 in { def A;\n/**/\n} def B;",
            "/**/ include \"a.td\"\ndef A;",
            "def A { string s = \"/**/\"; }",
        ] {
            assert_eq!(subject(text), None, "{text}");
        }
    }

    #[test]
    fn a_head_stops_before_the_body() {
        let text = "let m = M in {\n  def : W<A, // why\n    [B]> { let L = 3; }\n}";
        let head = |at| Outline::new(text).head_at(text.find(at).unwrap()).collect::<String>();
        assert_eq!(head("3"), "def : W<A, [B]>");
        assert_eq!(head("M"), "let m = M");
    }

    #[test]
    fn any_text_has_an_outline() {
        let text = "} else in “é” def { \"é\\\n class [{ é if ; /* é";
        for (end, _) in text.char_indices() {
            let outline = Outline::new(&text[..end]);
            assert!(
                outline
                    .statements
                    .iter()
                    .all(|found| text[..end].get(found.bytes.clone()).is_some())
            );
        }
    }
}
