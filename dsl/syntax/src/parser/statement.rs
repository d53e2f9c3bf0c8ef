//! The grammar of statements and record bodies.

use chumsky::prelude::*;
use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Item, Statement};

use super::error::Expected;
use super::recovery::{EndOf, defined_names, entries, semicolon};
use super::value::{self, ValueRules};
use super::{
    Commas, Rule, covering, eat, expect, ident, items_until, mismatch, nested, note_node, peek,
    position, push_item, token,
};
use crate::token::{Kind, Token};
use crate::view::NodeKind;

pub(super) fn file<'t>() -> Rule<'t, Vec<Statement>> {
    let statement = recursive(|statement| any_statement(&value::rules(), statement.boxed()));
    entries(statement.boxed(), EndOf::Input, broken)
}

fn broken(skipped: &[Token]) -> Statement {
    Statement::Broken(covering(skipped), defined_names(skipped))
}

fn any_statement<'t>(
    rules: &ValueRules<'t>,
    statement: Rule<'t, Statement>,
) -> Rule<'t, Statement> {
    let block =
        token(Kind::LBrace).ignore_then(entries(statement.clone(), EndOf::Block, broken)).boxed();
    let body = by_first_token(
        [(
            Kind::LBrace,
            block.clone().map(|statements| ast::Body { statements, has_braces: true }).boxed(),
        )],
        custom(move |input| {
            let start = position(input);
            let only = input.parse(&statement)?;
            note_node(input, NodeKind::Statement, start);
            Ok(ast::Body { statements: vec![only], has_braces: false })
        })
        .boxed(),
    );
    let check = check(rules).map(|check| Statement::Check(Box::new(check))).boxed();
    let choice = by_first_token(
        [
            (Kind::Def, def(rules)),
            (Kind::Defm, defm(rules)),
            (Kind::Let, let_block(rules, body.clone())),
            (Kind::Class, class(rules)),
            (Kind::Multiclass, multiclass(rules, block.clone())),
            (Kind::Foreach, foreach(rules, body.clone())),
            (Kind::If, if_statement(rules, body)),
            (Kind::Defvar, defvar(rules).map(|defvar| Statement::Defvar(Box::new(defvar))).boxed()),
            (Kind::Defset, defset(rules, block)),
            (Kind::Deftype, deftype(rules)),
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

fn parents<'t>(rules: &ValueRules<'t>) -> Rule<'t, Vec<ast::Reference>> {
    let reference = rules.reference.clone();
    custom(move |input| {
        let mut parents = Vec::new();
        loop {
            let parent = input.parse(&reference)?;
            let has_comma = eat(input, Kind::Comma);
            push_item(&mut parents, parent, has_comma);
            if !has_comma {
                return Ok(parents);
            }
        }
    })
    .boxed()
}

/// The name, parameters and parents of a class or a multiclass.
fn template_head<'t>(
    rules: &ValueRules<'t>,
    keyword: Kind,
) -> Rule<'t, (ast::Ident, Vec<ast::Declaration>, Vec<ast::Reference>)> {
    let parameters =
        optional(Kind::Less, items_until(declaration(rules), Kind::Greater, Commas::Between));
    token(keyword)
        .ignore_then(group((ident(), parameters, optional(Kind::Colon, parents(rules)))))
        .boxed()
}

/// The name after `def` or `defm`, if there is one.
fn record_name<'t>(rules: &ValueRules<'t>) -> Rule<'t, Option<ast::Expr>> {
    let none = || empty().map(|()| None).boxed();
    by_first_token(
        [(Kind::Colon, none()), (Kind::Semi, none()), (Kind::LBrace, none())],
        rules.name.clone().map(Some).boxed(),
    )
}

fn class<'t>(rules: &ValueRules<'t>) -> Rule<'t, Statement> {
    template_head(rules, Kind::Class)
        .then(record_body(rules))
        .map(|((name, parameters, parents), body)| {
            Statement::Class(Box::new(ast::Class { name, parameters, parents, body }))
        })
        .boxed()
}

fn def<'t>(rules: &ValueRules<'t>) -> Rule<'t, Statement> {
    token(Kind::Def)
        .ignore_then(record_name(rules))
        .then(optional(Kind::Colon, parents(rules)))
        .map_with(|(name, parents), extra| (covering(extra.slice()), name, parents))
        .then(record_body(rules))
        .map(|((head, name, parents), body)| {
            Statement::Def(Box::new(ast::Def { head, name, parents, body }))
        })
        .boxed()
}

fn defm<'t>(rules: &ValueRules<'t>) -> Rule<'t, Statement> {
    token(Kind::Defm)
        .ignore_then(record_name(rules))
        .then_ignore(token(Kind::Colon))
        .then(parents(rules))
        .map_with(|(name, parents), extra| {
            Statement::Defm(Box::new(ast::Defm { span: covering(extra.slice()), name, parents }))
        })
        .then_ignore(semicolon())
        .boxed()
}

fn multiclass<'t>(rules: &ValueRules<'t>, block: Rule<'t, Vec<Statement>>) -> Rule<'t, Statement> {
    template_head(rules, Kind::Multiclass)
        .then(braces_or_semicolon(block))
        .map(|((name, parameters, parents), body)| {
            Statement::Multiclass(Box::new(ast::Multiclass { name, parameters, parents, body }))
        })
        .boxed()
}

fn braces_or_semicolon<'t, T: 't>(braces: Rule<'t, Vec<T>>) -> Rule<'t, Vec<T>> {
    let neither = fail(Expected::token(Kind::LBrace));
    by_first_token([(Kind::LBrace, braces)], semicolon().map(|()| Vec::new()).or(neither).boxed())
}

fn let_block<'t>(rules: &ValueRules<'t>, body: Rule<'t, ast::Body>) -> Rule<'t, Statement> {
    // Up to LLVM 22 the bits stand in angle brackets here, and since then in braces.
    let bits = by_first_token(
        [(Kind::Less, token(Kind::Less).ignore_then(ranges_until(rules, Kind::Greater)).boxed())],
        optional(Kind::LBrace, ranges_until(rules, Kind::RBrace)),
    );
    token(Kind::Let)
        .ignore_then(items_until(assignment(rules, bits), Kind::In, Commas::Between))
        .then(body)
        .map(|(lets, body)| Statement::Let(Box::new(ast::LetBlock { lets, body })))
        .boxed()
}

/// `field = value`, perhaps after `append` or `prepend`, or with `bits` after the field.
fn assignment<'t>(
    rules: &ValueRules<'t>,
    bits: Rule<'t, Vec<ast::RangePiece>>,
) -> Rule<'t, ast::Let> {
    let value = rules.value.clone();
    custom(move |input| {
        let first = input.parse(ident())?;
        let side = match (first.symbol, peek(input)) {
            (Symbol::APPEND, Some(Kind::Ident)) => Some(ast::Side::Back),
            (Symbol::PREPEND, Some(Kind::Ident)) => Some(ast::Side::Front),
            _ => None,
        };
        let (field, bits) = match side {
            Some(_) => (input.parse(ident())?, Vec::new()),
            None => (first, input.parse(&bits)?),
        };
        expect(input, Kind::Equals)?;
        Ok(ast::Let { side, field, bits, value: input.parse(&value)? })
    })
    .boxed()
}

fn ranges_until<'t>(rules: &ValueRules<'t>, close: Kind) -> Rule<'t, Vec<ast::RangePiece>> {
    items_until(rules.range_piece.clone(), close, Commas::Between)
}

fn foreach<'t>(rules: &ValueRules<'t>, body: Rule<'t, ast::Body>) -> Rule<'t, Statement> {
    let ranges = token(Kind::LBrace).ignore_then(ranges_until(rules, Kind::RBrace));
    let values = by_first_token(
        [(Kind::LBrace, ranges.boxed())],
        rules.range_piece.clone().map(|piece| vec![piece]).boxed(),
    );
    token(Kind::Foreach)
        .ignore_then(ident())
        .then_ignore(token(Kind::Equals))
        .then(values)
        .map_with(|(variable, values), extra| (covering(extra.slice()), variable, values))
        .then_ignore(token(Kind::In))
        .then(body)
        .map(|((head, variable, values), body)| {
            Statement::Foreach(Box::new(ast::Foreach { head, variable, values, body }))
        })
        .boxed()
}

fn if_statement<'t>(rules: &ValueRules<'t>, body: Rule<'t, ast::Body>) -> Rule<'t, Statement> {
    token(Kind::If)
        .ignore_then(rules.value.clone())
        .then_ignore(token(Kind::Then))
        .then(body.clone())
        .then(optional(Kind::Else, body.map(Some).boxed()))
        .map(|((condition, then), otherwise)| {
            Statement::If(Box::new(ast::If { condition, then, otherwise }))
        })
        .boxed()
}

fn defset<'t>(rules: &ValueRules<'t>, block: Rule<'t, Vec<Statement>>) -> Rule<'t, Statement> {
    token(Kind::Defset)
        .ignore_then(rules.ty.clone())
        .then(ident())
        .then_ignore(token(Kind::Equals))
        .then(block)
        .map(|((ty, name), body)| Statement::Defset(Box::new(ast::Defset { ty, name, body })))
        .boxed()
}

fn deftype<'t>(rules: &ValueRules<'t>) -> Rule<'t, Statement> {
    token(Kind::Deftype)
        .ignore_then(ident())
        .then_ignore(token(Kind::Equals))
        .then(rules.ty.clone())
        .then_ignore(semicolon())
        .map(|alias| Statement::Deftype(Box::new(alias)))
        .boxed()
}

fn defvar<'t>(rules: &ValueRules<'t>) -> Rule<'t, ast::Defvar> {
    token(Kind::Defvar)
        .ignore_then(ident())
        .then_ignore(token(Kind::Equals))
        .then(rules.value.clone())
        .then_ignore(semicolon())
        .map(|(name, value)| ast::Defvar { name, value })
        .boxed()
}

fn check<'t>(rules: &ValueRules<'t>) -> Rule<'t, ast::Check> {
    let assert = token(Kind::Assert)
        .ignore_then(rules.value.clone())
        .then_ignore(token(Kind::Comma))
        .map(Some);
    let dump = token(Kind::Dump).map(|_| None);
    by_first_token([(Kind::Assert, assert.boxed())], dump.boxed())
        .then(rules.value.clone())
        .then_ignore(semicolon())
        .map(|(condition, message)| ast::Check { condition, message })
        .boxed()
}

fn declaration<'t>(rules: &ValueRules<'t>) -> Rule<'t, ast::Declaration> {
    let is_loose = optional(Kind::Field, empty().to(true).boxed());
    group((
        is_loose,
        rules.ty.clone(),
        ident(),
        optional(Kind::Equals, rules.value.clone().map(Some).boxed()),
    ))
    .map(|(is_loose, ty, name, value)| ast::Declaration { is_loose, ty, name, value })
    .boxed()
}

fn record_body<'t>(rules: &ValueRules<'t>) -> Rule<'t, Vec<Item>> {
    let bits = optional(Kind::LBrace, ranges_until(rules, Kind::RBrace));
    let assignment = token(Kind::Let).ignore_then(assignment(rules, bits));
    let check = check(rules).map(Item::Check).boxed();
    let field = declaration(rules).then_ignore(semicolon()).map(Item::Field);
    let item = by_first_token(
        [
            (Kind::Let, assignment.then_ignore(semicolon()).map(Item::Let).boxed()),
            (Kind::Defvar, defvar(rules).map(Item::Defvar).boxed()),
            (Kind::Assert, check.clone()),
            (Kind::Dump, check),
        ],
        field.or(fail(Expected::ITEM)).boxed(),
    );
    braces_or_semicolon(
        token(Kind::LBrace).ignore_then(entries(item, EndOf::Record, |_| Item::Broken)).boxed(),
    )
}
