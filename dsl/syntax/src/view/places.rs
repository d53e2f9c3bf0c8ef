//! What lies at a place in the text, as allow comments, baselines and lints ask it.

use schedgen_base::source::Span;

use super::{Node, NodeKind, Piece, SyntaxView};
use crate::token::Kind;

/// The most bytes between a token and a comment that trails it. This bounds the search for a line break.
const LONGEST_GAP: u32 = 500;

impl SyntaxView {
    /// The innermost statement at `offset`. A record is one statement, whatever its body holds.
    pub fn statement_at(&self, offset: u32) -> Option<Span> {
        self.innermost(NodeKind::Statement, offset).map(|statement| statement.span)
    }

    /// The entry of a record's body at `offset`.
    pub fn item_at(&self, offset: u32) -> Option<Span> {
        self.innermost(NodeKind::Item, offset).map(|item| item.span)
    }

    /// The innermost statement at `offset`, up to its body or its `;`.
    pub fn head_at(&self, offset: u32) -> Option<Span> {
        let mut head = self.head_tokens(offset).map(|token| token.span);
        let first = head.next()?;
        Some(first.to(head.last().unwrap_or(first)))
    }

    /// The same, [without layout](Self::without_layout).
    pub fn head_text_at(&self, offset: u32) -> impl Iterator<Item = char> {
        plainly_spaced(self.head_tokens(offset).map(|token| self.text(token.span)))
    }

    /// The characters of the tokens in `span`, spaced in one way whatever the author's. Baselines
    /// store the result, so it never changes.
    pub fn without_layout(&self, span: Span) -> impl Iterator<Item = char> {
        plainly_spaced(self.tokens_in(span).map(move |token| {
            self.text(Span {
                start: token.span.start.max(span.start),
                end: token.span.end.min(span.end),
            })
        }))
    }

    /// The tokens that overlap `span`.
    pub fn tokens_in(&self, span: Span) -> impl Iterator<Item = &Piece> {
        let first = self.pieces.partition_point(|piece| piece.span.end <= span.start);
        let pieces =
            self.pieces[first..].iter().take_while(move |piece| piece.span.start < span.end);
        pieces.filter(|piece| piece.is_token())
    }

    /// The items of the `[...]` that `span` covers. There are none if it is any other expression.
    pub fn list_items(&self, span: Span) -> Vec<Span> {
        let mut lists = self.nodes_at(span.start).filter(|(_, node)| node.kind == NodeKind::List);
        let Some((list, _)) = lists.find(|(_, node)| node.span == span) else { return Vec::new() };
        let inside =
            self.nodes[list.index()..].iter().take_while(|node| node.span.start < span.end);
        inside.filter(|node| node.parent == Some(list)).map(|item| item.span).collect()
    }

    /// Each comment, with the statement that it speaks of: the one that it trails on a line, or
    /// else the one that starts or goes on after it.
    pub fn comments(&self) -> impl Iterator<Item = (Span, Option<Span>)> {
        let mut tokens = self.pieces.iter().filter(|piece| piece.is_token()).peekable();
        let mut before = None;
        let comments = self.pieces.iter().filter(|piece| piece.kind == Kind::Comment);
        comments.map(move |comment| {
            while let Some(token) = tokens.next_if(|token| token.span.start < comment.span.start) {
                before = Some(token);
            }
            (comment.span, self.subject(comment.span, before, tokens.peek().copied()))
        })
    }

    fn subject(
        &self,
        comment: Span,
        before: Option<&Piece>,
        after: Option<&Piece>,
    ) -> Option<Span> {
        let is_on_this_line = |token: &&Piece| {
            let gap = Span { start: token.span.end, end: comment.start };
            gap.end - gap.start <= LONGEST_GAP && !self.text(gap).contains(['\n', '\r'])
        };
        if let Some(trailed) = before.filter(is_on_this_line) {
            return self.statement_at(trailed.span.start);
        }
        let next = after?;
        let statement = self.statement_at(next.span.start)?;
        let ends_block = next.kind == Kind::RBrace && next.span.end == statement.end;
        (!ends_block).then_some(statement)
    }

    fn innermost(&self, kind: NodeKind, offset: u32) -> Option<&Node> {
        self.nodes_at(offset).map(|(_, node)| node).find(|node| node.kind == kind)
    }

    fn head_tokens(&self, offset: u32) -> impl Iterator<Item = &Piece> {
        self.tokens_in(self.statement_at(offset).unwrap_or_default()).take_while(|token| {
            !matches!(token.kind, Kind::Semi | Kind::In | Kind::Then) && !self.is_block_brace(token)
        })
    }
}

fn plainly_spaced<'t>(words: impl Iterator<Item = &'t str>) -> impl Iterator<Item = char> {
    let mut previous = "(";
    words.flat_map(move |word| {
        let is_joined = matches!(previous, "(" | "[" | "<" | "." | "#")
            || matches!(word, ")" | "]" | "<" | ">" | "." | "#" | "," | ";");
        previous = word;
        (!is_joined).then_some(' ').into_iter().chain(word.chars().filter(|&letter| letter != '\r'))
    })
}
