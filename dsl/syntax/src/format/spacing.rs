//! How many spaces belong between two words of a line, unless they line up a column.

use super::page::Page;
use crate::token::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gap {
    pub least: usize,
    pub most: usize,
}

const NONE: Gap = Gap { least: 0, most: 0 };
const ONE: Gap = Gap { least: 1, most: 1 };
/// Both forms are common, as in `a # b` and `A#i`, or the space changes the tokens, as in `7 - 4`.
const EITHER: Gap = Gap { least: 0, most: 1 };
const SOME: Gap = Gap { least: 1, most: usize::MAX };
const ANY: Gap = Gap { least: 0, most: usize::MAX };

/// What the words before say about a word.
#[derive(Clone, Copy, Default)]
struct Context {
    /// It lies inside brackets of any kind, other than the braces of a block.
    is_in_brackets: bool,
    /// The word before it ends the `<...>` of a bang operator.
    follows_type_argument: bool,
}

/// For each word, the gap before it.
pub(super) fn gaps(page: &Page) -> Vec<Gap> {
    let mut gaps = Vec::with_capacity(page.words.len());
    // For each open bracket, the kind of the word before it.
    let mut brackets = Vec::new();
    let (mut context, mut previous) = (Context::default(), Kind::Semi);
    for (index, word) in page.words.iter().enumerate() {
        gaps.push(if page.starts_line(index) { ANY } else { gap(page, index, context) });
        let mut closed = None;
        match word.piece.kind {
            _ if page.view.is_block_brace(&word.piece) => {}
            Kind::LParen | Kind::LBracket | Kind::Less | Kind::LBrace => brackets.push(previous),
            Kind::RParen | Kind::RBracket | Kind::RBrace => _ = brackets.pop(),
            Kind::Greater => closed = brackets.pop(),
            _ => {}
        }
        context = Context {
            is_in_brackets: !brackets.is_empty(),
            follows_type_argument: closed == Some(Kind::Bang),
        };
        previous = word.piece.kind;
    }
    gaps
}

fn gap(page: &Page, index: usize, context: Context) -> Gap {
    use Kind::*;
    let (before, after) = (&page.words[index - 1].piece, &page.words[index].piece);
    let is_block = |piece| page.view.is_block_brace(piece);
    let kind_at = |index: usize| page.words.get(index).map(|word| word.piece.kind);
    match (before.kind, after.kind) {
        (_, Comment) if page.view.text(after.span).starts_with("//") => SOME,
        (Comment | Directive, _) | (_, Comment | Directive) => ANY,
        (LBrace, RBrace) => EITHER,
        (_, Comma | Semi) => NONE,
        _ if is_block(before) && is_block(after) && before.kind == after.kind => EITHER,
        _ if is_block(before) || is_block(after) => ONE,
        // Without the space, they would start a code fragment.
        (LBracket, LBrace) => ONE,
        (LBrace, _) | (_, RBrace) | (RBrace, RBracket) => EITHER,
        (LParen | LBracket | Less | Dot, _) | (_, RParen | RBracket | Greater | Less | Dot) => NONE,
        (Bang, LParen) => NONE,
        (Greater, LParen) if context.follows_type_argument => NONE,
        (Colon, DagName) => NONE,
        (_, Colon) if kind_at(index + 1) == Some(DagName) => NONE,
        (_, Colon) if context.is_in_brackets => EITHER,
        (Equals, _) if context.is_in_brackets && is_tight_argument(page, index - 1) => NONE,
        (_, Equals) if context.is_in_brackets && is_tight_argument(page, index) => NONE,
        (Comma | Colon | Equals, _) | (_, Colon | Equals) => ONE,
        (Paste | Ellipsis | Minus, _) | (_, Paste | Ellipsis | Minus) => EITHER,
        (Ident | RParen | RBracket | RBrace | Greater, LBrace) => NONE,
        (Ident | RParen | RBracket | RBrace | Greater, LBracket) => EITHER,
        // `7-4` is the two numbers 7 and -4.
        (previous, Number)
            if !previous.is_keyword() && page.view.text(after.span).starts_with('-') =>
        {
            EITHER
        }
        _ => ONE,
    }
}

/// Whether this `=` is that of a named argument, written as in `C<size=1>`.
fn is_tight_argument(page: &Page, equals: usize) -> bool {
    let is_tight = |word: usize| !page.starts_line(word) && page.gap(word) == 0;
    matches!(page.words[equals - 2].piece.kind, Kind::Less | Kind::Comma)
        && is_tight(equals)
        && is_tight(equals + 1)
}
