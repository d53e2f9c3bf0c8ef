//! The chumsky grammar of TableGen.
//!
//! Every rule is boxed, which keeps compile time low in build scripts. The busiest choices look at
//! one token instead of trying each alternative, and values, which are most of any input, are read
//! by plain functions over chumsky's cursor.

mod error;
mod recovery;
mod statement;
mod value;

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use chumsky::inspector::SimpleState;
use chumsky::prelude::*;
use error::Expected;
pub(super) use error::Mismatch;
use schedgen_ast as ast;
use schedgen_ast::symbol::Symbol;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits;
use schedgen_base::source::Span;

use super::token::{Kind, Token};
use super::view::{Node, NodeKind};

type Tokens<'t> = &'t [Token];
type Extra = extra::Full<Mismatch, SimpleState<State>, ()>;
type Rule<'t, T> = Boxed<'t, 't, Tokens<'t>, T, Extra>;
type Cursor<'t, 'p> = chumsky::input::InputRef<'t, 'p, Tokens<'t>, Extra>;
type Parsed<T> = Result<T, Mismatch>;

/// Enough for a usual chunk. With one size for all, a chunk gets the memory of an earlier one.
const ARENA_BYTES: usize = 60 << 10;

#[derive(Default)]
struct State {
    /// Of nesting.
    depth: usize,
    /// Spent on going on after errors, in tokens.
    recovery: usize,
    /// Kept only for a view, each after those inside it.
    nodes: Option<Vec<Node>>,
}

pub(super) struct Parse {
    pub tree: ast::Tree,
    pub nodes: Vec<Node>,
    pub mismatches: Vec<Mismatch>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nodes {
    Dropped,
    Kept,
}

pub(super) fn parse(tokens: &[Token], nodes: Nodes) -> Parse {
    let mut state =
        SimpleState(State { nodes: (nodes == Nodes::Kept).then(Vec::new), ..State::default() });
    let mut mismatches = Vec::new();
    let tree = ast::Tree::new(Bump::with_capacity(ARENA_BYTES), |arena| {
        let statements;
        (statements, mismatches) =
            statement::file(arena).parse_with_state(tokens, &mut state).into_output_errors();
        statements.unwrap_or_default()
    });
    // Every open block fails at the same end of input.
    mismatches.dedup_by_key(|mismatch| mismatch.at);
    mismatches.truncate(limits::ERRORS.max + 1);
    Parse { tree, nodes: state.0.nodes.unwrap_or_default(), mismatches }
}

impl Parse {
    pub fn explain(&self, tokens: &[Token], symbols: &[&str]) -> Vec<Diagnostic> {
        self.mismatches.iter().filter_map(|mismatch| mismatch.explain(tokens, symbols)).collect()
    }
}

/// Notes for a view that the tokens from `start` on, which have been read, are one node.
fn note_node(input: &mut Cursor, kind: NodeKind, start: usize) {
    if input.state().nodes.is_some() {
        let span = span_since(input, start);
        note_span(input, kind, span);
    }
}

fn note_span(input: &mut Cursor, kind: NodeKind, span: Span) {
    if let Some(nodes) = &mut input.state().nodes {
        nodes.push(Node { kind, span, parent: None });
    }
}

fn position(input: &Cursor) -> usize {
    *input.cursor().inner()
}

fn peek(input: &mut Cursor) -> Option<Kind> {
    input.peek_ref().map(|token| token.kind)
}

fn mismatch(input: &Cursor, expected: Expected) -> Mismatch {
    Mismatch { at: position(input) as u32, expected }
}

/// The span from the token at `start` to the last one read.
fn span_since(input: &mut Cursor, start: usize) -> Span {
    covering(&input.full_slice()[start..position(input)])
}

fn covering(tokens: &[Token]) -> Span {
    tokens
        .first()
        .zip(tokens.last())
        .map_or(Span::default(), |(first, last)| first.span.to(last.span))
}

fn eat(input: &mut Cursor, kind: Kind) -> bool {
    let is_next = peek(input) == Some(kind);
    if is_next {
        input.skip();
    }
    is_next
}

fn expect<'t>(input: &mut Cursor<'t, '_>, kind: Kind) -> Parsed<&'t Token> {
    let token = input.peek_ref().filter(|token| token.kind == kind);
    let token = token.ok_or_else(|| mismatch(input, Expected::token(kind)))?;
    input.skip();
    Ok(token)
}

fn token<'t>(kind: Kind) -> impl Parser<'t, Tokens<'t>, &'t Token, Extra> + Copy {
    custom(move |input| expect(input, kind))
}

fn ident<'t>() -> impl Parser<'t, Tokens<'t>, ast::Ident, Extra> + Copy {
    token(Kind::Ident).map(ident_of)
}

fn ident_of(token: &Token) -> ast::Ident {
    ast::Ident { symbol: Symbol(token.payload as u32), span: token.span }
}

/// Runs `parse` one level deeper, so that no later walk over the tree can overflow the stack.
fn nested<'t, 'p, T>(
    input: &mut Cursor<'t, 'p>,
    parse: impl FnOnce(&mut Cursor<'t, 'p>) -> Parsed<T>,
) -> Parsed<T> {
    let depth = input.state().depth;
    let result = descend(input).and_then(|()| parse(input));
    input.state().depth = depth;
    result
}

fn descend(input: &mut Cursor) -> Parsed<()> {
    input.state().depth += 1;
    if input.state().depth > limits::NESTING.max {
        return Err(mismatch(input, Expected::LESS_NESTING));
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Commas {
    /// At least one item.
    Between,
    /// Any number of items.
    OrEmpty,
    /// Any number of items, and perhaps a comma after the last.
    Trailing,
}

/// One item, and more for as long as `has_more` says so after each.
fn sequence<'t, 'p, 'a, T>(
    input: &mut Cursor<'t, 'p>,
    arena: &'a Bump,
    item: impl Fn(&mut Cursor<'t, 'p>) -> Parsed<T>,
    has_more: impl Fn(&mut Cursor<'t, 'p>) -> Parsed<bool>,
) -> Parsed<&'a [T]> {
    let first = item(input)?;
    // Most lists have one item, and room for more would double the size of the tree.
    if !has_more(input)? {
        return Ok(arena.alloc([first]));
    }
    let mut items = ArenaVec::with_capacity_in(3, arena);
    items.push(first);
    loop {
        items.push(item(input)?);
        if !has_more(input)? {
            return Ok(items.into_bump_slice());
        }
    }
}

/// Items up to and including `close`. Unlike `separated_by` it never tries an item only to back out.
fn items_until<'t, 'p, 'a, T>(
    input: &mut Cursor<'t, 'p>,
    arena: &'a Bump,
    (close, commas): (Kind, Commas),
    item: impl Fn(&mut Cursor<'t, 'p>) -> Parsed<T>,
) -> Parsed<&'a [T]> {
    if commas != Commas::Between && eat(input, close) {
        return Ok(&[]);
    }
    sequence(input, arena, item, |input| goes_on(input, close, commas))
}

/// Reads what follows an item, and says whether another must come.
fn goes_on(input: &mut Cursor, close: Kind, commas: Commas) -> Parsed<bool> {
    if eat(input, Kind::Comma) {
        Ok(!(commas == Commas::Trailing && eat(input, close)))
    } else if eat(input, close) {
        Ok(false)
    } else {
        Err(mismatch(input, Expected::token(Kind::Comma).or(Expected::token(close))))
    }
}
