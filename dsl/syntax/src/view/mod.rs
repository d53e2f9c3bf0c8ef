//! One file's syntax with nothing lost: its tokens, comments and directives, the white space
//! between them, and how they nest.
//!
//! The lexer and the grammar are those of a batch run, which keeps none of this. A view follows no
//! `include`, sees both arms of an `#ifdef`, and can be made of any text.

mod build;
mod places;
#[cfg(test)]
mod tests;

use std::cell::OnceCell;
use std::sync::Arc;

use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::{SourceFile, Sources, Span};

use crate::directives::Arms;
use crate::token::Kind;

pub struct SyntaxView {
    text: Arc<str>,
    /// The offset of the first byte among all files.
    start: u32,
    /// In order. All else in the text is white space.
    pub pieces: Vec<Piece>,
    /// Each before those inside it.
    pub nodes: Vec<Node>,
    /// In the order of the text. There may be none if a batch run has some, and the other way
    /// round, where an `include` or an `#ifdef` splits a statement.
    pub errors: Vec<Diagnostic>,
    pub(crate) faults: Faults,
}

/// A token, a comment or a directive.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub kind: Kind,
    pub span: Span,
    /// The innermost one that holds it.
    pub node: Option<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(u32);

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub kind: NodeKind,
    pub span: Span,
    pub parent: Option<NodeId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeKind {
    /// Also the text that was skipped in the place of one.
    Statement,
    /// Statements or items, with their braces.
    Block,
    /// An entry in the body of a class or a def.
    Item,
    /// `[a, b]`
    List,
    /// A value in a list.
    Element,
}

/// What the errors say about braces.
#[derive(Clone, Copy, Default)]
pub(crate) struct Faults {
    /// The first token that the grammar had no place for.
    pub first_misfit: Option<Span>,
    /// Record bodies that plainly end without their `}`, since a statement follows.
    pub unclosed_records: usize,
    /// A string or a comment has no end, and may have swallowed braces.
    pub has_unclosed_token: bool,
}

impl NodeId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Piece {
    pub fn is_token(&self) -> bool {
        !matches!(self.kind, Kind::Comment | Kind::Directive)
    }
}

impl SyntaxView {
    pub fn new(file: &SourceFile) -> Self {
        build::build(file.text().clone(), file.span(0..0).start, Arms::All)
    }

    /// For a text that is among no sources. Its spans are offsets into it.
    pub fn of_text(text: &str) -> Self {
        build::build(text.into(), 0, Arms::All)
    }

    /// Like `of_text`, unless that has errors: the arms of an `#ifdef` need not make sense together.
    /// Then the text that is turned off when no macro is defined becomes part of the directives.
    #[cfg(feature = "format")]
    pub fn for_formatting(text: &str) -> Self {
        let view = Self::of_text(text);
        if view.errors.is_empty() { view } else { build::build(text.into(), 0, Arms::Chosen) }
    }

    pub fn text(&self, span: Span) -> &str {
        &self.text[(span.start - self.start) as usize..(span.end - self.start) as usize]
    }

    /// The white space before a piece, or with their count the white space after the last.
    pub fn space_before(&self, piece: usize) -> &str {
        let start = piece.checked_sub(1).map_or(self.start, |before| self.pieces[before].span.end);
        let end = self
            .pieces
            .get(piece)
            .map_or(self.start + self.text.len() as u32, |next| next.span.start);
        self.text(Span { start, end })
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.index()]
    }

    /// The nodes that hold the byte at `offset`, the innermost first.
    pub fn nodes_at(&self, offset: u32) -> impl Iterator<Item = (NodeId, &Node)> {
        let started = self.pieces.partition_point(|piece| piece.span.start <= offset);
        let innermost = self.pieces[..started].last().and_then(|piece| piece.node);
        std::iter::successors(innermost, |&id| self.node(id).parent)
            .map(|id| (id, self.node(id)))
            .filter(move |(_, node)| offset < node.span.end)
    }

    /// Whether `piece` opens or closes a block, rather than bits or a range.
    pub fn is_block_brace(&self, piece: &Piece) -> bool {
        matches!(piece.kind, Kind::LBrace | Kind::RBrace)
            && piece.node.is_some_and(|node| self.node(node).kind == NodeKind::Block)
    }
}

/// The views of a run's files, each made when it is first needed.
pub struct SyntaxViews<'s> {
    sources: &'s Sources,
    views: Vec<OnceCell<SyntaxView>>,
}

impl<'s> SyntaxViews<'s> {
    pub fn new(sources: &'s Sources) -> Self {
        SyntaxViews { sources, views: sources.files().iter().map(|_| OnceCell::new()).collect() }
    }

    /// The view of the file in which `span` starts.
    pub fn at(&self, span: Span) -> &SyntaxView {
        let file = self.sources.file_id(span);
        self.views[file.index()].get_or_init(|| SyntaxView::new(self.sources.file(file)))
    }
}
