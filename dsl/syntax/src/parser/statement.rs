//! The grammar of statements and record bodies.

use bumpalo::Bump;
use chumsky::prelude::*;
use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Item, Statement};

use super::error::Expected;
use super::recovery::{EndOf, defined_names, entries, semicolon};
use super::value::Values;
use super::{
    Commas, Rule, covering, eat, expect, ident, items_until, mismatch, nested, note_node, peek,
    position, sequence, token,
};
use crate::token::{Kind, Token};
use crate::view::NodeKind;

pub(super) fn file<'t, 'a: 't>(arena: &'a Bump) -> Rule<'t, &'a [Statement<'a>]> {
    let statement = recursive(|statement| any_statement(Values { arena }, statement.boxed()));
    entries(arena, statement.boxed(), EndOf::Input, broken)
}

fn broken<'a>(arena: &'a Bump, skipped: &[Token]) -> Statement<'a> {
    Statement::Broken(covering(skipped), arena.alloc_slice_copy(&defined_names(skipped)))
}

fn value<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, ast::Expr<'a>> {
    custom(move |input| values.value(input)).boxed()
}

fn ty<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, ast::Type<'a>> {
    custom(move |input| values.ty(input)).boxed()
}

/// At least one item, up to and including `close`.
fn list<'t, 'a: 't, T: 'a>(
    values: Values<'a>,
    item: Rule<'t, T>,
    close: Kind,
) -> Rule<'t, &'a [T]> {
    let end = (close, Commas::Between);
    custom(move |input| items_until(input, values.arena, end, |input| input.parse(&item))).boxed()
}

fn any_statement<'t, 'a: 't>(
    values: Values<'a>,
    statement: Rule<'t, Statement<'a>>,
) -> Rule<'t, Statement<'a>> {
    let block = token(Kind::LBrace)
        .ignore_then(entries(values.arena, statement.clone(), EndOf::Block, broken))
        .boxed();
    let body = by_first_token(
        [(
            Kind::LBrace,
            block.clone().map(|statements| ast::Body { statements, has_braces: true }).boxed(),
        )],
        custom(move |input| {
            let start = position(input);
            let only = input.parse(&statement)?;
            note_node(input, NodeKind::Statement, start);
            Ok(ast::Body { statements: values.keep([only]), has_braces: false })
        })
        .boxed(),
    );
    let check = check(values).map(move |check| Statement::Check(values.keep(check))).boxed();
    let choice = by_first_token(
        [
            (Kind::Def, def(values)),
            (Kind::Defm, defm(values)),
            (Kind::Let, let_block(values, body.clone())),
            (Kind::Class, class(values)),
            (Kind::Multiclass, multiclass(values, block.clone())),
            (Kind::Foreach, foreach(values, body.clone())),
            (Kind::If, if_statement(values, body)),
            (
                Kind::Defvar,
                defvar(values).map(move |defvar| Statement::Defvar(values.keep(defvar))).boxed(),
            ),
            (Kind::Defset, defset(values, block)),
            (Kind::Deftype, deftype(values)),
            (Kind::Assert, check.clone()),
            (Kind::Dump, check),
        ],
        fail(Expected::STATEMENT),
    );
    custom(move |input| nested(input, |input| input.parse(&choice))).boxed()
}

/// Commits to the rule for the next token, so that an error is reported where it is.
fn by_first_token<'t, T: 't, const N: usize>(
    rules: [(Kind, Rule<'t, T>); N],
    otherwise: Rule<'t, T>,
) -> Rule<'t, T> {
    custom(move |input| {
        let next = peek(input);
        input.parse(
            rules.iter().find(|(kind, _)| Some(*kind) == next).map_or(&otherwise, |(_, rule)| rule),
        )
    })
    .boxed()
}

/// `rule` if the next token is `first`.
fn optional<'t, T: Default + 't>(first: Kind, rule: Rule<'t, T>) -> Rule<'t, T> {
    by_first_token(
        [(first, token(first).ignore_then(rule).boxed())],
        empty().map(|()| T::default()).boxed(),
    )
}

fn fail<'t, T: 't>(expected: Expected) -> Rule<'t, T> {
    custom(move |input| Err(mismatch(input, expected))).boxed()
}

fn parents<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, &'a [ast::Reference<'a>]> {
    custom(move |input| {
        let has_more = |input: &mut _| Ok(eat(input, Kind::Comma));
        sequence(input, values.arena, |input| values.reference(input), has_more)
    })
    .boxed()
}

/// The name, parameters and parents of a class or a multiclass.
fn template_head<'t, 'a: 't>(
    values: Values<'a>,
    keyword: Kind,
) -> Rule<'t, (ast::Ident, &'a [ast::Declaration<'a>], &'a [ast::Reference<'a>])> {
    let parameters = optional(Kind::Less, list(values, declaration(values), Kind::Greater));
    token(keyword)
        .ignore_then(group((ident(), parameters, optional(Kind::Colon, parents(values)))))
        .boxed()
}

/// The name after `def` or `defm`, if there is one.
fn record_name<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, Option<ast::Expr<'a>>> {
    let none = || empty().map(|()| None).boxed();
    by_first_token(
        [(Kind::Colon, none()), (Kind::Semi, none()), (Kind::LBrace, none())],
        custom(move |input| values.name(input).map(Some)).boxed(),
    )
}

fn class<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, Statement<'a>> {
    template_head(values, Kind::Class)
        .then(record_body(values))
        .map(move |((name, parameters, parents), body)| {
            Statement::Class(values.keep(ast::Class { name, parameters, parents, body }))
        })
        .boxed()
}

fn def<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, Statement<'a>> {
    token(Kind::Def)
        .ignore_then(record_name(values))
        .then(optional(Kind::Colon, parents(values)))
        .map_with(|(name, parents), extra| (covering(extra.slice()), name, parents))
        .then(record_body(values))
        .map(move |((head, name, parents), body)| {
            Statement::Def(values.keep(ast::Def { head, name, parents, body }))
        })
        .boxed()
}

fn defm<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, Statement<'a>> {
    token(Kind::Defm)
        .ignore_then(record_name(values))
        .then_ignore(token(Kind::Colon))
        .then(parents(values))
        .map_with(move |(name, parents), extra| {
            Statement::Defm(values.keep(ast::Defm { span: covering(extra.slice()), name, parents }))
        })
        .then_ignore(semicolon())
        .boxed()
}

fn multiclass<'t, 'a: 't>(
    values: Values<'a>,
    block: Rule<'t, &'a [Statement<'a>]>,
) -> Rule<'t, Statement<'a>> {
    template_head(values, Kind::Multiclass)
        .then(braces_or_semicolon(block))
        .map(move |((name, parameters, parents), body)| {
            Statement::Multiclass(values.keep(ast::Multiclass { name, parameters, parents, body }))
        })
        .boxed()
}

fn braces_or_semicolon<'t, 'a: 't, T: 'a>(braces: Rule<'t, &'a [T]>) -> Rule<'t, &'a [T]> {
    let neither = fail(Expected::token(Kind::LBrace));
    by_first_token([(Kind::LBrace, braces)], semicolon().map(|()| &[][..]).or(neither).boxed())
}

fn let_block<'t, 'a: 't>(
    values: Values<'a>,
    body: Rule<'t, ast::Body<'a>>,
) -> Rule<'t, Statement<'a>> {
    // Up to LLVM 22 the bits stand in angle brackets here, and since then in braces.
    let bits = by_first_token(
        [(Kind::Less, token(Kind::Less).ignore_then(ranges_until(values, Kind::Greater)).boxed())],
        optional(Kind::LBrace, ranges_until(values, Kind::RBrace)),
    );
    token(Kind::Let)
        .ignore_then(list(values, assignment(values, bits), Kind::In))
        .then(body)
        .map(move |(lets, body)| Statement::Let(values.keep(ast::LetBlock { lets, body })))
        .boxed()
}

/// `field = value`, perhaps after `append` or `prepend`, or with `bits` after the field.
fn assignment<'t, 'a: 't>(
    values: Values<'a>,
    bits: Rule<'t, &'a [ast::RangePiece<'a>]>,
) -> Rule<'t, ast::Let<'a>> {
    custom(move |input| {
        let first = input.parse(ident())?;
        let side = match (first.symbol, peek(input)) {
            (Symbol::APPEND, Some(Kind::Ident)) => Some(ast::Side::Back),
            (Symbol::PREPEND, Some(Kind::Ident)) => Some(ast::Side::Front),
            _ => None,
        };
        let (field, bits) = match side {
            Some(_) => (input.parse(ident())?, &[][..]),
            None => (first, input.parse(&bits)?),
        };
        expect(input, Kind::Equals)?;
        Ok(ast::Let { side, field, bits, value: values.value(input)? })
    })
    .boxed()
}

fn ranges_until<'t, 'a: 't>(
    values: Values<'a>,
    close: Kind,
) -> Rule<'t, &'a [ast::RangePiece<'a>]> {
    custom(move |input| values.ranges(input, (close, Commas::Between))).boxed()
}

fn foreach<'t, 'a: 't>(
    values: Values<'a>,
    body: Rule<'t, ast::Body<'a>>,
) -> Rule<'t, Statement<'a>> {
    let ranges = token(Kind::LBrace).ignore_then(ranges_until(values, Kind::RBrace));
    let piece = custom(move |input| Ok(&values.keep([values.range_piece(input)?])[..]));
    let pieces = by_first_token([(Kind::LBrace, ranges.boxed())], piece.boxed());
    token(Kind::Foreach)
        .ignore_then(ident())
        .then_ignore(token(Kind::Equals))
        .then(pieces)
        .map_with(|(variable, pieces), extra| (covering(extra.slice()), variable, pieces))
        .then_ignore(token(Kind::In))
        .then(body)
        .map(move |((head, variable, pieces), body)| {
            Statement::Foreach(values.keep(ast::Foreach { head, variable, values: pieces, body }))
        })
        .boxed()
}

fn if_statement<'t, 'a: 't>(
    values: Values<'a>,
    body: Rule<'t, ast::Body<'a>>,
) -> Rule<'t, Statement<'a>> {
    token(Kind::If)
        .ignore_then(value(values))
        .then_ignore(token(Kind::Then))
        .then(body.clone())
        .then(optional(Kind::Else, body.map(Some).boxed()))
        .map(move |((condition, then), otherwise)| {
            Statement::If(values.keep(ast::If { condition, then, otherwise }))
        })
        .boxed()
}

fn defset<'t, 'a: 't>(
    values: Values<'a>,
    block: Rule<'t, &'a [Statement<'a>]>,
) -> Rule<'t, Statement<'a>> {
    token(Kind::Defset)
        .ignore_then(ty(values))
        .then(ident())
        .then_ignore(token(Kind::Equals))
        .then(block)
        .map(move |((ty, name), body)| {
            Statement::Defset(values.keep(ast::Defset { ty, name, body }))
        })
        .boxed()
}

fn deftype<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, Statement<'a>> {
    token(Kind::Deftype)
        .ignore_then(ident())
        .then_ignore(token(Kind::Equals))
        .then(ty(values))
        .then_ignore(semicolon())
        .map(move |alias| Statement::Deftype(values.keep(alias)))
        .boxed()
}

fn defvar<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, ast::Defvar<'a>> {
    token(Kind::Defvar)
        .ignore_then(ident())
        .then_ignore(token(Kind::Equals))
        .then(value(values))
        .then_ignore(semicolon())
        .map(|(name, value)| ast::Defvar { name, value })
        .boxed()
}

fn check<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, ast::Check<'a>> {
    let assert =
        token(Kind::Assert).ignore_then(value(values)).then_ignore(token(Kind::Comma)).map(Some);
    let dump = token(Kind::Dump).map(|_| None);
    by_first_token([(Kind::Assert, assert.boxed())], dump.boxed())
        .then(value(values))
        .then_ignore(semicolon())
        .map(|(condition, message)| ast::Check { condition, message })
        .boxed()
}

fn declaration<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, ast::Declaration<'a>> {
    let is_loose = optional(Kind::Field, empty().to(true).boxed());
    group((is_loose, ty(values), ident(), optional(Kind::Equals, value(values).map(Some).boxed())))
        .map(|(is_loose, ty, name, value)| ast::Declaration { is_loose, ty, name, value })
        .boxed()
}

fn record_body<'t, 'a: 't>(values: Values<'a>) -> Rule<'t, &'a [Item<'a>]> {
    let bits = optional(Kind::LBrace, ranges_until(values, Kind::RBrace));
    let assignment = token(Kind::Let).ignore_then(assignment(values, bits));
    let check = check(values).map(Item::Check).boxed();
    let field = declaration(values).then_ignore(semicolon()).map(Item::Field);
    let item = by_first_token(
        [
            (Kind::Let, assignment.then_ignore(semicolon()).map(Item::Let).boxed()),
            (Kind::Defvar, defvar(values).map(Item::Defvar).boxed()),
            (Kind::Assert, check.clone()),
            (Kind::Dump, check),
        ],
        field.or(fail(Expected::ITEM)).boxed(),
    );
    braces_or_semicolon(
        token(Kind::LBrace)
            .ignore_then(entries(values.arena, item, EndOf::Record, |_, _| Item::Broken))
            .boxed(),
    )
}
