//! The chumsky grammar of TableGen.
//!
//! Every rule is boxed, which keeps compile time low in build scripts. The busiest choices look at
//! one token instead of trying each alternative.

mod error;
mod recovery;
mod statement;
mod value;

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
    pub statements: Vec<ast::Statement>,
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
    let (statements, mut mismatches) =
        statement::file().parse_with_state(tokens, &mut state).into_output_errors();
    // Every open block fails at the same end of input.
    mismatches.dedup_by_key(|mismatch| mismatch.at);
    mismatches.truncate(limits::ERRORS.max + 1);
    Parse {
        statements: statements.unwrap_or_default(),
        nodes: state.0.nodes.unwrap_or_default(),
        mismatches,
    }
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

/// Most lists have one item, and room for more would double the size of the tree.
fn push_item<T>(items: &mut Vec<T>, item: T, has_more: bool) {
    if items.is_empty() {
        items.reserve_exact(if has_more { 3 } else { 1 });
    }
    items.push(item);
}

/// Items up to and including `close`. Unlike `separated_by` it never tries an item only to back out.
fn items_until<'t, T: 't>(
    item: impl Parser<'t, Tokens<'t>, T, Extra> + 't,
    close: Kind,
    commas: Commas,
) -> Rule<'t, Vec<T>> {
    custom(move |input| {
        let mut items = Vec::new();
        if commas != Commas::Between && eat(input, close) {
            return Ok(items);
        }
        loop {
            let next = input.parse(&item)?;
            let has_comma = eat(input, Kind::Comma);
            push_item(&mut items, next, has_comma);
            if (!has_comma || commas == Commas::Trailing) && eat(input, close) {
                return Ok(items);
            }
            if !has_comma {
                return Err(mismatch(
                    input,
                    Expected::token(Kind::Comma).or(Expected::token(close)),
                ));
            }
        }
    })
    .boxed()
}
