//! The grammar of values and types.

use chumsky::prelude::*;
use schedgen_ast::operator::Operator;
use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Expr, ExprKind, TextId};

use super::error::Expected;
use super::{
    Commas, Cursor, Extra, Parsed, Rule, Tokens, covering, descend, eat, expect, ident, ident_of,
    items_until, mismatch, nested, note_node, note_span, peek, position, span_since, token,
};
use crate::token::Kind;
use crate::view::NodeKind;

/// The rules that statements are built from.
#[derive(Clone)]
pub(super) struct ValueRules<'t> {
    pub value: Rule<'t, Expr>,
    /// A value that a `{` ends, as after `def`.
    pub name: Rule<'t, Expr>,
    pub reference: Rule<'t, ast::Reference>,
    pub range_piece: Rule<'t, ast::RangePiece>,
    pub ty: Rule<'t, ast::Type>,
}

pub(super) fn rules<'t>() -> ValueRules<'t> {
    let ty = ty();
    let value = recursive(|value| {
        let parts = Parts::new(value.boxed(), ty.clone());
        custom(move |input| parts.value(input, true))
    })
    .boxed();
    let parts = Parts::new(value.clone(), ty.clone());
    ValueRules {
        name: custom(move |input| parts.value(input, false)).boxed(),
        reference: reference(value.clone()),
        range_piece: range_piece(value.clone()),
        value,
        ty,
    }
}

fn ty<'t>() -> Rule<'t, ast::Type> {
    recursive(|ty| {
        let width = angled(token(Kind::Number)).boxed();
        let element = angled(ty).boxed();
        custom(move |input| {
            let start = position(input);
            let unexpected = mismatch(input, Expected::TYPE);
            let first = input.next_ref().ok_or(unexpected)?;
            let kind = match first.kind {
                Kind::Bit => ast::TypeKind::Bit,
                Kind::Int => ast::TypeKind::Int,
                Kind::String => ast::TypeKind::String,
                Kind::Code => ast::TypeKind::Code,
                Kind::Dag => ast::TypeKind::Dag,
                Kind::Bits => ast::TypeKind::Bits(input.parse(&width)?.payload),
                Kind::List => {
                    ast::TypeKind::List(Box::new(nested(input, |input| input.parse(&element))?))
                }
                Kind::Ident => ast::TypeKind::Named(ident_of(first).symbol),
                _ => return Err(unexpected),
            };
            Ok(ast::Type { span: span_since(input, start), kind })
        })
    })
    .boxed()
}

fn angled<'t, T>(
    inner: impl Parser<'t, Tokens<'t>, T, Extra> + Clone,
) -> impl Parser<'t, Tokens<'t>, T, Extra> + Clone {
    inner.delimited_by(token(Kind::Less), token(Kind::Greater))
}

fn arguments<'t>(value: Rule<'t, Expr>) -> Rule<'t, Vec<ast::Argument>> {
    let argument = custom(move |input: &mut Cursor<'t, '_>| {
        let name = match &input.full_slice()[position(input)..] {
            [name, equals, ..] if equals.kind == Kind::Equals && name.kind == Kind::Ident => {
                input.skip();
                input.skip();
                Some(ident_of(name))
            }
            _ => None,
        };
        Ok(ast::Argument { name, value: input.parse(&value)? })
    });
    items_until(argument, Kind::Greater, Commas::OrEmpty)
}

fn reference<'t>(value: Rule<'t, Expr>) -> Rule<'t, ast::Reference> {
    ident()
        .then(token(Kind::Less).ignore_then(arguments(value)).or_not())
        .map_with(|(name, arguments), extra| ast::Reference {
            span: covering(extra.slice()),
            name,
            arguments: arguments.unwrap_or_default(),
        })
        .boxed()
}

fn range_piece<'t>(value: Rule<'t, Expr>) -> Rule<'t, ast::RangePiece> {
    // `7-4` is the two numbers 7 and -4.
    let negated = token(Kind::Number).map(|number| Expr {
        span: number.span,
        kind: ExprKind::Int((number.payload as i64).wrapping_neg()),
    });
    let last = custom({
        let value = value.clone();
        move |input| match peek(input) {
            Some(Kind::Ellipsis | Kind::Minus) => {
                input.skip();
                input.parse(&value).map(Some)
            }
            Some(Kind::Number) => input.parse(negated).map(Some),
            _ => Ok(None),
        }
    });
    value.then(last).map(|(first, last)| ast::RangePiece { first, last }).boxed()
}

/// `key, case : value, ..., default)`
fn switch_arms<'t>(value: Rule<'t, Expr>) -> Rule<'t, Vec<Expr>> {
    custom(move |input| {
        let mut operands = vec![input.parse(&value)?];
        loop {
            expect(input, Kind::Comma)?;
            operands.push(input.parse(&value)?);
            if !eat(input, Kind::Colon) {
                return expect(input, Kind::RParen).map(|_| operands);
            }
            operands.push(input.parse(&value)?);
            if peek(input) == Some(Kind::RParen) {
                return Err(mismatch(input, Expected::DEFAULT));
            }
        }
    })
    .boxed()
}

/// The bracketed parts of a value, each starting after its first token.
#[derive(Clone)]
struct Parts<'t> {
    bits: Rule<'t, ExprKind>,
    list: Rule<'t, ExprKind>,
    dag: Rule<'t, ExprKind>,
    arguments: Rule<'t, Vec<ast::Argument>>,
    type_argument: Rule<'t, ast::Type>,
    operands: Rule<'t, Vec<Expr>>,
    cond_arms: Rule<'t, Vec<Expr>>,
    switch_arms: Rule<'t, Vec<Expr>>,
    bit_ranges: Rule<'t, Vec<ast::RangePiece>>,
    indices: Rule<'t, Vec<ast::RangePiece>>,
}

impl<'t> Parts<'t> {
    fn new(value: Rule<'t, Expr>, ty: Rule<'t, ast::Type>) -> Self {
        let type_argument = angled(ty).boxed();
        let list = items_until(value.clone(), Kind::RBracket, Commas::Trailing)
            .then(type_argument.clone().map(Box::new).or_not())
            .map(|(items, ty)| ExprKind::List(items, ty));

        let dag_name = token(Kind::DagName).map(|name| Symbol(name.payload as u32));
        let named_value = value
            .clone()
            .then(token(Kind::Colon).ignore_then(dag_name).or_not())
            .map(|(value, name)| ast::DagArg { value, name })
            .boxed();
        let bare_name = token(Kind::DagName).map(|name| ast::DagArg {
            value: Expr { span: name.span, kind: ExprKind::Unset },
            name: Some(Symbol(name.payload as u32)),
        });
        let dag = named_value
            .clone()
            .then(items_until(named_value.or(bare_name), Kind::RParen, Commas::OrEmpty))
            .map(|(operator, args)| ExprKind::Dag(Box::new(ast::Dag { operator, args })));

        let cond_arm = value.clone().then_ignore(token(Kind::Colon)).then(value.clone());
        let cond_arms = items_until(cond_arm, Kind::RParen, Commas::Trailing).map(|arms| {
            arms.into_iter().flat_map(|(condition, value)| [condition, value]).collect()
        });

        Parts {
            bits: items_until(value.clone(), Kind::RBrace, Commas::OrEmpty)
                .map(ExprKind::Bits)
                .boxed(),
            list: list.boxed(),
            dag: dag.boxed(),
            arguments: arguments(value.clone()),
            type_argument,
            operands: items_until(value.clone(), Kind::RParen, Commas::OrEmpty),
            cond_arms: cond_arms.boxed(),
            switch_arms: switch_arms(value.clone()),
            bit_ranges: items_until(range_piece(value.clone()), Kind::RBrace, Commas::Between),
            indices: items_until(range_piece(value), Kind::RBracket, Commas::Trailing),
        }
    }

    fn value(&self, input: &mut Cursor<'t, '_>, takes_bit_slices: bool) -> Parsed<Expr> {
        nested(input, |input| {
            let start = position(input);
            let mut kind = self.atom(input)?;
            loop {
                let value = Expr { span: span_since(input, start), kind };
                kind = match peek(input) {
                    Some(Kind::LBrace) if !takes_bit_slices || opens_block(input) => {
                        return Ok(value);
                    }
                    Some(suffix @ (Kind::Dot | Kind::LBracket | Kind::LBrace | Kind::Paste)) => {
                        descend(input)?;
                        input.skip();
                        self.suffix(input, suffix, Box::new(value))?
                    }
                    _ => return Ok(value),
                };
            }
        })
    }

    fn atom(&self, input: &mut Cursor<'t, '_>) -> Parsed<ExprKind> {
        let start = position(input);
        let unexpected = mismatch(input, Expected::VALUE);
        let first = input.next_ref().ok_or(unexpected)?;
        Ok(match first.kind {
            Kind::Ident if eat(input, Kind::Less) => {
                let arguments = input.parse(&self.arguments)?;
                let span = span_since(input, start);
                ExprKind::Instance(Box::new(ast::Reference {
                    span,
                    name: ident_of(first),
                    arguments,
                }))
            }
            Kind::Ident => ExprKind::Name(ident_of(first).symbol),
            Kind::Text => {
                let mut last = first;
                while let Ok(next) = expect(input, Kind::Text) {
                    last = next;
                }
                ExprKind::Text(TextId(first.payload as u32), TextId(last.payload as u32))
            }
            Kind::CodeText => ExprKind::Code(TextId(first.payload as u32)),
            Kind::Number => ExprKind::Int(first.payload as i64),
            Kind::Binary => ExprKind::Binary { width: first.width, bits: first.payload },
            Kind::True => ExprKind::Int(1),
            Kind::False => ExprKind::Int(0),
            Kind::Question => ExprKind::Unset,
            Kind::LParen => input.parse(&self.dag)?,
            Kind::LBracket => {
                let list = input.parse(&self.list)?;
                if let (ExprKind::List(items, _), Some(_)) = (&list, &input.state().nodes) {
                    items.iter().for_each(|item| note_span(input, NodeKind::Element, item.span));
                    note_node(input, NodeKind::List, start);
                }
                list
            }
            Kind::LBrace => input.parse(&self.bits)?,
            Kind::Bang => {
                let operator = Operator::ALL[first.payload as usize];
                let has_type = peek(input) == Some(Kind::Less);
                let ty = if has_type { Some(input.parse(&self.type_argument)?) } else { None };
                expect(input, Kind::LParen)?;
                let operands = input.parse(match operator {
                    Operator::Cond => &self.cond_arms,
                    Operator::Switch => &self.switch_arms,
                    _ => &self.operands,
                })?;
                ExprKind::Bang(Box::new(ast::Bang { operator, ty, operands }))
            }
            _ => return Err(unexpected),
        })
    }

    fn suffix(&self, input: &mut Cursor<'t, '_>, mark: Kind, value: Box<Expr>) -> Parsed<ExprKind> {
        Ok(match mark {
            Kind::Dot => ExprKind::Field(value, input.parse(ident())?),
            Kind::LBrace => ExprKind::BitSlice(value, input.parse(&self.bit_ranges)?),
            Kind::LBracket if peek(input) == Some(Kind::RBracket) => {
                return Err(mismatch(input, Expected::VALUE));
            }
            Kind::LBracket => {
                let pieces = input.parse(&self.indices)?;
                let has_comma =
                    pieces.len() > 1 || input.full_slice()[position(input) - 2].kind == Kind::Comma;
                ExprKind::Index { list: value, pieces, has_comma }
            }
            _ if matches!(peek(input), Some(Kind::Colon | Kind::Semi | Kind::LBrace)) => {
                ExprKind::Paste(value, None)
            }
            _ => ExprKind::Paste(value, Some(Box::new(self.value(input, false)?))),
        })
    }
}

/// Whether the next token, a `{`, has a statement after it. Then an `in` or a `then` is missing.
fn opens_block(input: &mut Cursor) -> bool {
    input.full_slice().get(position(input) + 1).is_some_and(|token| token.kind.starts_statement())
}
