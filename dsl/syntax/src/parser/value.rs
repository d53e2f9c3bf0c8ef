//! The grammar of values and types.

use bumpalo::Bump;
use bumpalo::collections::Vec as ArenaVec;
use schedgen_ast::operator::Operator;
use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Expr, ExprKind, RangePiece, TextId};

use super::error::Expected;
use super::{
    Commas, Cursor, Parsed, descend, eat, expect, goes_on, ident_of, items_until, mismatch, nested,
    note_node, note_span, peek, position, span_since,
};
use crate::token::{Kind, Token};
use crate::view::NodeKind;

/// Reads values into an arena. A method for a bracketed part starts after its first token.
#[derive(Clone, Copy)]
pub(super) struct Values<'a> {
    pub arena: &'a Bump,
}

/// Whether a `{` after a value starts a slice of its bits, or a body.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brace {
    Slices,
    Ends,
}

impl<'a> Values<'a> {
    pub fn keep<T>(self, node: T) -> &'a T {
        self.arena.alloc(node)
    }

    pub fn value(self, input: &mut Cursor) -> Parsed<Expr<'a>> {
        self.with_suffixes(input, Brace::Slices)
    }

    /// A value that a `{` ends, as after `def`.
    pub fn name(self, input: &mut Cursor) -> Parsed<Expr<'a>> {
        self.with_suffixes(input, Brace::Ends)
    }

    pub fn ty(self, input: &mut Cursor) -> Parsed<ast::Type<'a>> {
        let start = position(input);
        let unexpected = mismatch(input, Expected::TYPE);
        let first = input.next_ref().ok_or(unexpected)?;
        let kind = match first.kind {
            Kind::Bit => ast::TypeKind::Bit,
            Kind::Int => ast::TypeKind::Int,
            Kind::String => ast::TypeKind::String,
            Kind::Code => ast::TypeKind::Code,
            Kind::Dag => ast::TypeKind::Dag,
            Kind::Bits => {
                ast::TypeKind::Bits(angled(input, |input| expect(input, Kind::Number))?.payload)
            }
            Kind::List => {
                let element = nested(input, |input| angled(input, |input| self.ty(input)))?;
                ast::TypeKind::List(self.keep(element))
            }
            Kind::Ident => ast::TypeKind::Named(ident_of(first).symbol),
            _ => return Err(unexpected),
        };
        Ok(ast::Type { span: span_since(input, start), kind })
    }

    /// A class or a multiclass, perhaps with arguments.
    pub fn reference(self, input: &mut Cursor) -> Parsed<ast::Reference<'a>> {
        let start = position(input);
        let name = ident_of(expect(input, Kind::Ident)?);
        let arguments = if eat(input, Kind::Less) { self.arguments(input)? } else { &[] };
        Ok(ast::Reference { span: span_since(input, start), name, arguments })
    }

    pub fn ranges(self, input: &mut Cursor, end: (Kind, Commas)) -> Parsed<&'a [RangePiece<'a>]> {
        items_until(input, self.arena, end, |input| self.range_piece(input))
    }

    pub fn range_piece(self, input: &mut Cursor) -> Parsed<RangePiece<'a>> {
        let first = self.value(input)?;
        let last = if eat(input, Kind::Ellipsis) || eat(input, Kind::Minus) {
            Some(self.value(input)?)
        } else {
            // `7-4` is the two numbers 7 and -4.
            expect(input, Kind::Number).ok().map(|number| Expr {
                span: number.span,
                kind: ExprKind::Int((number.payload as i64).wrapping_neg()),
            })
        };
        Ok(RangePiece { first, last })
    }

    fn with_suffixes(self, input: &mut Cursor, brace: Brace) -> Parsed<Expr<'a>> {
        nested(input, |input| {
            let start = position(input);
            let mut kind = self.atom(input)?;
            loop {
                let value = Expr { span: span_since(input, start), kind };
                kind = match peek(input) {
                    Some(Kind::LBrace) if brace == Brace::Ends || opens_block(input) => {
                        return Ok(value);
                    }
                    Some(suffix @ (Kind::Dot | Kind::LBracket | Kind::LBrace | Kind::Paste)) => {
                        descend(input)?;
                        input.skip();
                        self.suffix(input, suffix, self.keep(value))?
                    }
                    _ => return Ok(value),
                };
            }
        })
    }

    // Most values are one token, and returning them through memory stalls.
    #[inline(always)]
    fn atom(self, input: &mut Cursor) -> Parsed<ExprKind<'a>> {
        let unexpected = mismatch(input, Expected::VALUE);
        let first = input.next_ref().ok_or(unexpected)?;
        Ok(match first.kind {
            Kind::Ident if eat(input, Kind::Less) => self.instance(input, first)?,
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
            Kind::LParen => self.dag(input)?,
            Kind::LBracket => self.list(input)?,
            Kind::LBrace => ExprKind::Bits(self.values(input, (Kind::RBrace, Commas::OrEmpty))?),
            Kind::Bang => self.bang(input, Operator::ALL[first.payload as usize])?,
            _ => return Err(unexpected),
        })
    }

    fn suffix(self, input: &mut Cursor, mark: Kind, value: &'a Expr<'a>) -> Parsed<ExprKind<'a>> {
        Ok(match mark {
            Kind::Dot => ExprKind::Field(value, ident_of(expect(input, Kind::Ident)?)),
            Kind::LBrace => {
                ExprKind::BitSlice(value, self.ranges(input, (Kind::RBrace, Commas::Between))?)
            }
            Kind::LBracket if peek(input) == Some(Kind::RBracket) => {
                return Err(mismatch(input, Expected::VALUE));
            }
            Kind::LBracket => {
                let pieces = self.ranges(input, (Kind::RBracket, Commas::Trailing))?;
                let has_comma =
                    pieces.len() > 1 || input.full_slice()[position(input) - 2].kind == Kind::Comma;
                ExprKind::Index { list: value, pieces, has_comma }
            }
            _ if matches!(peek(input), Some(Kind::Colon | Kind::Semi | Kind::LBrace)) => {
                ExprKind::Paste(value, None)
            }
            _ => ExprKind::Paste(value, Some(self.keep(self.name(input)?))),
        })
    }

    fn values(self, input: &mut Cursor, end: (Kind, Commas)) -> Parsed<&'a [Expr<'a>]> {
        items_until(input, self.arena, end, |input| self.value(input))
    }

    fn instance(self, input: &mut Cursor, class: &Token) -> Parsed<ExprKind<'a>> {
        // The class and the `<` have been read.
        let start = position(input) - 2;
        let arguments = self.arguments(input)?;
        let (span, name) = (span_since(input, start), ident_of(class));
        Ok(ExprKind::Instance(self.keep(ast::Reference { span, name, arguments })))
    }

    fn arguments(self, input: &mut Cursor) -> Parsed<&'a [ast::Argument<'a>]> {
        items_until(input, self.arena, (Kind::Greater, Commas::OrEmpty), |input| {
            let name = match &input.full_slice()[position(input)..] {
                [name, equals, ..] if equals.kind == Kind::Equals && name.kind == Kind::Ident => {
                    input.skip();
                    input.skip();
                    Some(ident_of(name))
                }
                _ => None,
            };
            Ok(ast::Argument { name, value: self.value(input)? })
        })
    }

    /// A type in angle brackets, if one follows.
    fn type_argument(self, input: &mut Cursor) -> Parsed<Option<ast::Type<'a>>> {
        let has_type = peek(input) == Some(Kind::Less);
        has_type.then(|| angled(input, |input| self.ty(input))).transpose()
    }

    fn list(self, input: &mut Cursor) -> Parsed<ExprKind<'a>> {
        let start = position(input) - 1;
        let items = self.values(input, (Kind::RBracket, Commas::Trailing))?;
        let element = self.type_argument(input)?.map(|ty| self.keep(ty));
        if input.state().nodes.is_some() {
            items.iter().for_each(|item| note_span(input, NodeKind::Element, item.span));
            note_node(input, NodeKind::List, start);
        }
        Ok(ExprKind::List(items, element))
    }

    fn dag(self, input: &mut Cursor) -> Parsed<ExprKind<'a>> {
        let operator = self.named_value(input)?;
        let end = (Kind::RParen, Commas::OrEmpty);
        let args = items_until(input, self.arena, end, |input| self.dag_argument(input))?;
        Ok(ExprKind::Dag(self.keep(ast::Dag { operator, args })))
    }

    /// A named value, or a bare `$name`.
    fn dag_argument(self, input: &mut Cursor) -> Parsed<ast::DagArg<'a>> {
        match expect(input, Kind::DagName) {
            Ok(name) => Ok(ast::DagArg {
                value: Expr { span: name.span, kind: ExprKind::Unset },
                name: Some(Symbol(name.payload as u32)),
            }),
            Err(no_name) => self.named_value(input).map_err(|other| other.or(no_name)),
        }
    }

    /// `value`, or `value:$name`
    fn named_value(self, input: &mut Cursor) -> Parsed<ast::DagArg<'a>> {
        let value = self.value(input)?;
        let name = eat(input, Kind::Colon).then(|| expect(input, Kind::DagName)).transpose()?;
        Ok(ast::DagArg { value, name: name.map(|name| Symbol(name.payload as u32)) })
    }

    fn bang(self, input: &mut Cursor, operator: Operator) -> Parsed<ExprKind<'a>> {
        let ty = self.type_argument(input)?;
        expect(input, Kind::LParen)?;
        let operands = match operator {
            Operator::Cond => self.cond_arms(input)?,
            Operator::Switch => self.switch_arms(input)?,
            _ => self.values(input, (Kind::RParen, Commas::OrEmpty))?,
        };
        Ok(ExprKind::Bang(self.keep(ast::Bang { operator, ty, operands })))
    }

    /// `condition : value, ...)`
    fn cond_arms(self, input: &mut Cursor) -> Parsed<&'a [Expr<'a>]> {
        let mut operands = ArenaVec::new_in(self.arena);
        let mut has_more = !eat(input, Kind::RParen);
        while has_more {
            operands.push(self.value(input)?);
            expect(input, Kind::Colon)?;
            operands.push(self.value(input)?);
            has_more = goes_on(input, Kind::RParen, Commas::Trailing)?;
        }
        Ok(operands.into_bump_slice())
    }

    /// `key, case : value, ..., default)`
    fn switch_arms(self, input: &mut Cursor) -> Parsed<&'a [Expr<'a>]> {
        let mut operands = ArenaVec::new_in(self.arena);
        operands.push(self.value(input)?);
        loop {
            expect(input, Kind::Comma)?;
            operands.push(self.value(input)?);
            if !eat(input, Kind::Colon) {
                return expect(input, Kind::RParen).map(|_| operands.into_bump_slice());
            }
            operands.push(self.value(input)?);
            if peek(input) == Some(Kind::RParen) {
                return Err(mismatch(input, Expected::DEFAULT));
            }
        }
    }
}

fn angled<'t, 'p, T>(
    input: &mut Cursor<'t, 'p>,
    inner: impl FnOnce(&mut Cursor<'t, 'p>) -> Parsed<T>,
) -> Parsed<T> {
    expect(input, Kind::Less)?;
    let inner = inner(input)?;
    expect(input, Kind::Greater).map(|_| inner)
}

/// Whether the next token, a `{`, has a statement after it. Then an `in` or a `then` is missing.
fn opens_block(input: &mut Cursor) -> bool {
    input.full_slice().get(position(input) + 1).is_some_and(|token| token.kind.starts_statement())
}
