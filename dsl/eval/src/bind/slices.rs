//! Binds bit lists, bit ranges, list indices and loop ranges.

use schedgen_ast::operator::Operator;
use schedgen_ast::{self as ast, RangePiece};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits;
use schedgen_base::source::Span;

use super::expr::Context;
use super::{Binder, Typed};
use crate::budget::SCANNED_PER_STEP;
use crate::codes::INVALID_RANGE;
use crate::ir::{NodeKind, Traits};
use crate::types::Type;
use crate::value::Value;

impl<'a> Binder<'_, 'a> {
    /// `{a, b}`
    pub(super) fn bits(&mut self, parts: &[ast::Expr], span: Span) -> Typed<'a> {
        let mut bound = Vec::with_capacity(parts.len());
        let (mut total, mut traits) = (0, Traits::NONE);
        for part in parts {
            let value = self.expr(part, Context::Any);
            let (value, width) = match value.ty.bits_width() {
                Some(width) => (value, width),
                None => (self.coerce(value, Type::BIT, part.span, &|diagnostic| diagnostic), 1),
            };
            total += usize::from(width);
            traits |= value.traits;
            bound.push((value.expr, width));
        }
        match self.bits_type(total, span) {
            Type::ERROR => Typed::ERROR,
            ty => self.node(
                NodeKind::Bits(self.records.arena.alloc_slice_fill_iter(bound.into_iter().rev())),
                span,
                ty,
                traits,
            ),
        }
    }

    /// `value{3...0}`
    pub(super) fn bit_slice(
        &mut self,
        source: &ast::Expr,
        pieces: &[RangePiece],
        span: Span,
    ) -> Typed<'a> {
        let value = self.expr(source, Context::Any);
        let width = match (value.ty.bits_width(), value.value()) {
            (Some(width), _) => width,
            (None, Some(Value::Int(_))) => 64,
            _ => return self.wrong_kind(value.ty, "a `bits` value", source.span),
        };
        let Some(indices) = self.bit_indices(pieces) else { return Typed::ERROR };
        if let Some(problem) = bit_out_of_range(indices, width, span) {
            return self.error(problem);
        }
        self.node(
            NodeKind::BitSlice(value.expr, indices),
            span,
            self.bits_type(indices.len(), span),
            value.traits,
        )
    }

    /// The bits that ranges name, the last written first.
    pub(super) fn bit_indices(&mut self, pieces: &[RangePiece]) -> Option<&'a [u16]> {
        let mut indices = Vec::new();
        for piece in pieces {
            let (first, last) = self.constant_range(piece, None)?;
            let count = indices.len() as i64 + (first - last).abs();
            if first.max(last).max(count) >= limits::BITS_WIDTH.max as i64 {
                self.error(limits::BITS_WIDTH.exceeded(piece.span()));
                return None;
            }
            let (first, last) = (first as u16, last as u16);
            if first <= last {
                indices.extend(first..=last)
            } else {
                indices.extend((last..=first).rev())
            }
        }
        self.records.budget.charge(indices.len() / SCANNED_PER_STEP);
        Some(self.records.arena.alloc_slice_fill_iter(indices.into_iter().rev()))
    }

    /// `first` is the piece's first value, if that is bound already.
    fn constant_range(
        &mut self,
        piece: &RangePiece,
        first: Option<Typed<'a>>,
    ) -> Option<(i64, i64)> {
        let first = first.unwrap_or_else(|| self.expr(&piece.first, Context::Any));
        let first = self.range_end(first, piece.first.span)?;
        let Some(last) = &piece.last else { return Some((first, first)) };
        let value = self.expr(last, Context::Any);
        Some((first, self.range_end(value, last.span)?))
    }

    fn range_end(&self, value: Typed<'a>, span: Span) -> Option<i64> {
        let (message, help) = match value.value() {
            Some(Value::Int(int)) if int >= 0 => return Some(int),
            Some(Value::Error) => return None,
            Some(Value::Int(_)) => ("a range cannot be negative", "count from 0"),
            _ => (
                "a range needs constant integers",
                "in a `foreach`, `!range(start, end)` takes any integers",
            ),
        };
        self.error(
            Diagnostic::new(&INVALID_RANGE, span, message)
                .label("not a constant from 0 up")
                .help(help),
        );
        None
    }

    /// What a `foreach` runs over: one list, or constant ranges.
    pub(super) fn loop_values(&mut self, pieces: &[RangePiece], span: Span) -> Typed<'a> {
        let mut first = None;
        if let [only @ RangePiece { last: None, .. }] = pieces {
            let value = self.expr(&only.first, Context::Any);
            if value.ty.element().is_some() {
                return value;
            }
            if value.ty != Type::INT {
                return self.wrong_kind(value.ty, "a list or a range", only.span());
            }
            first = Some(value);
        }
        let mut lists = Vec::new();
        for piece in pieces {
            let Some((start, end)) = self.constant_range(piece, first.take()) else {
                return Typed::ERROR;
            };
            let range = self.records.closed_range(Value::Int(start), Value::Int(end), piece.span());
            lists.push(Typed::constant(range, Type::INT.list()));
        }
        self.concatenated(&lists, span)
    }

    /// `list[0]`, `list[1...3, others]`
    pub(super) fn index(
        &mut self,
        list: &ast::Expr,
        pieces: &[RangePiece],
        has_comma: bool,
        context: Context,
        span: Span,
    ) -> Typed<'a> {
        let value = self.expr(list, if context == Context::Name { context } else { Context::Any });
        let Some(element) = value.ty.element() else {
            return self.wrong_kind(value.ty, "a list", list.span);
        };
        let mut lists = Vec::new();
        for piece in pieces {
            let first = self.expr(&piece.first, Context::Any);
            let is_list = first.ty == Type::INT.list() && piece.last.is_none();
            if first.ty != Type::INT && !is_list {
                return self.wrong_kind(first.ty, "an `int` or a `list<int>`", piece.first.span);
            }
            let (kind, traits) = match &piece.last {
                None if is_list => {
                    lists.push(first);
                    continue;
                }
                None if !has_comma => {
                    return self.node(
                        NodeKind::Index(value.expr, first.expr),
                        span,
                        element,
                        value.traits | first.traits,
                    );
                }
                None => (NodeKind::List(self.records.arena.alloc([first.expr])), first.traits),
                // `list[3-1]` is the numbers 3 and -1, so `list[3 1]` ends at -1.
                Some(ast::Expr { kind: ast::ExprKind::Int(end @ ..0), span }) => {
                    self.range_end(Typed::constant(Value::Int(*end), Type::INT), *span);
                    return Typed::ERROR;
                }
                Some(last) => {
                    let last = self.operand(last, Type::INT);
                    (NodeKind::Range(first.expr, last.expr), first.traits | last.traits)
                }
            };
            lists.push(self.node(kind, piece.span(), Type::INT.list(), traits));
        }
        let indices = self.concatenated(&lists, span);
        self.node(
            NodeKind::Index(value.expr, indices.expr),
            span,
            value.ty,
            value.traits | indices.traits,
        )
    }

    fn concatenated(&self, lists: &[Typed<'a>], span: Span) -> Typed<'a> {
        self.operation(Operator::ListConcat, Type::INT.list(), Type::INT.list(), lists, span)
    }
}

pub(super) fn bit_out_of_range(indices: &[u16], width: u16, span: Span) -> Option<Diagnostic> {
    let index = indices.iter().find(|&&index| index >= width)?;
    Some(
        Diagnostic::new(
            &INVALID_RANGE,
            span,
            format!("a value of {width} bits has no bit {index}"),
        )
        .label("out of range")
        .help("bits count from 0"),
    )
}
