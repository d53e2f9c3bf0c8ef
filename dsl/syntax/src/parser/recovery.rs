//! Goes on after a syntax error, so that one run reports every independent one.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use chumsky::prelude::*;
use schedgen_ast::symbol::Symbol;
use schedgen_base::limits;

use super::error::Expected;
use super::{Cursor, Extra, Rule, Tokens, eat, ident_of, mismatch, note_node, peek, position};
use crate::token::{Kind, Token};
use crate::view::NodeKind;

/// A `;`. If it is plainly just missing, that is reported and the statement stands.
pub(super) fn semicolon<'t>() -> impl Parser<'t, Tokens<'t>, (), Extra> + Copy {
    custom(|input| {
        if eat(input, Kind::Semi) {
            return Ok(());
        }
        let missing = mismatch(input, Expected::token(Kind::Semi));
        if peek(input).is_some_and(|next| {
            !(next.starts_statement() || next.is_type_keyword() || next == Kind::RBrace)
        }) {
            return Err(missing);
        }
        input.emit(missing);
        give_up_if_hopeless(input, 0);
        Ok(())
    })
}

/// Where a run of statements or body items ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EndOf {
    Input,
    /// A `}`. Any statement may stand before it.
    Block,
    /// A `}`, or a keyword that shows it to be missing.
    Record,
}

/// Parses entries, and puts `broken(skipped tokens)` in place of each that does not parse.
pub(super) fn entries<'t, 'a: 't, T: 'a>(
    arena: &'a Bump,
    entry: Rule<'t, T>,
    until: EndOf,
    broken: fn(&'a Bump, &[Token]) -> T,
) -> Rule<'t, &'a [T]> {
    custom(move |input| {
        let mut entries = ArenaVec::with_capacity_in(1, arena);
        let first = position(input);
        loop {
            let next = peek(input);
            if until == EndOf::Input && next.is_none() {
                return Ok(entries.into_bump_slice());
            }
            if until != EndOf::Input && eat(input, Kind::RBrace) {
                break;
            }
            if next.is_none_or(|next| until == EndOf::Record && is_outside_records(next)) {
                input.emit(mismatch(input, Expected::END_OF_BLOCK));
                break;
            }
            let (checkpoint, start) = (input.save(), position(input));
            entries.push(input.parse(&entry).unwrap_or_else(|mismatch| {
                input.rewind(checkpoint);
                forget_nodes_ahead(input);
                input.emit(mismatch);
                skip_entry(input, mismatch.at as usize, until);
                give_up_if_hopeless(input, position(input) - start);
                broken(arena, &input.full_slice()[start..position(input)])
            }));
            note_node(
                input,
                if until == EndOf::Record { NodeKind::Item } else { NodeKind::Statement },
                start,
            );
        }
        // The block starts with the `{` before its entries.
        note_node(input, NodeKind::Block, first - 1);
        Ok(entries.into_bump_slice())
    })
    .boxed()
}

fn forget_nodes_ahead(input: &mut Cursor) {
    let here = input.peek_ref().map_or(u32::MAX, |token| token.span.start);
    if let Some(nodes) = &mut input.state().nodes {
        while nodes.pop_if(|node| node.span.start >= here).is_some() {}
    }
}

/// Skips all the rest once there are far more errors than can be reported.
fn give_up_if_hopeless(input: &mut Cursor, skipped: usize) {
    const TOKENS_PER_ERROR: usize = 200;
    input.state().recovery += skipped + TOKENS_PER_ERROR;
    if input.state().recovery > 2 * limits::TOKENS.max {
        while input.next_ref().is_some() {}
    }
}

fn is_outside_records(kind: Kind) -> bool {
    kind.starts_statement() && !matches!(kind, Kind::Let | Kind::Defvar | Kind::Assert | Kind::Dump)
}

/// Skips from the start of an entry, past the error, to where the next one seems to begin.
fn skip_entry(input: &mut Cursor, error_at: usize, until: EndOf) {
    let start = position(input);
    let mut depth = 0usize;
    let mut previous = Kind::Invalid;
    while let Some(kind) = peek(input) {
        if depth == 0 && position(input) >= error_at.max(start + 1) {
            let is_body_of_this = matches!(previous, Kind::In | Kind::Then | Kind::Else);
            let ends_before = match kind {
                Kind::RBrace => until != EndOf::Input,
                Kind::Else => false,
                _ if previous == Kind::Semi && position(input) > error_at => true,
                // A keyword used as a name starts nothing.
                _ if position(input) == error_at
                    && matches!(previous, Kind::Def | Kind::Class | Kind::Let) =>
                {
                    false
                }
                _ => kind.starts_statement() && !is_body_of_this,
            };
            if ends_before {
                return;
            }
        }
        match kind {
            Kind::LBrace => depth += 1,
            Kind::RBrace => depth = depth.saturating_sub(1),
            _ => {}
        }
        previous = kind;
        input.skip();
    }
}

/// The names that skipped text seems to define, or to start the names of defs with.
pub(super) fn defined_names(skipped: &[Token]) -> Vec<Symbol> {
    let defines = |index: usize, token: &Token| {
        use Kind::*;
        // A statement that starts with a name most likely has a misspelt keyword.
        matches!(token.kind, Class | Def | Defm | Deftype | Defvar | Multiclass | Greater)
            || index == 0 && token.kind == Ident
    };
    let pairs = skipped.windows(2).enumerate();
    pairs
        .filter(|(index, pair)| defines(*index, &pair[0]) && pair[1].kind == Kind::Ident)
        .map(|(_, pair)| ident_of(&pair[1]).symbol)
        .collect()
}
