//! Binds `let`, and checks it against the field that it sets.

use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Ident};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use super::expr::Context;
use super::slices::bit_out_of_range;
use super::{Binder, Typed, mismatch};
use crate::codes::{INVALID_RANGE, TYPE_MISMATCH};
use crate::ir::{Entry, EntryKind, Traits};
use crate::mentions::Referent;
use crate::records::Records;
use crate::types::{Base, Type};

/// For checking one `let` against one record.
pub(crate) const STEPS_PER_LET: usize = 8;

impl<'a> Binder<'_, 'a> {
    /// `field_type` is known for a `let` in a body, and not for one around statements.
    pub(super) fn assignment(
        &mut self,
        assignment: &ast::Let,
        field_type: Option<Type>,
    ) -> (Entry<'a>, Traits) {
        let span = assignment.value.span;
        let (kind, value) = if assignment.bits.is_empty() {
            let kind = assignment.side.map_or(EntryKind::Set, EntryKind::Join);
            (kind, self.expr(&assignment.value, Context::wanting(field_type)))
        } else if let Some(bits) = self.distinct_bits(assignment) {
            let ty = Type::of(Base::Bits(bits.len() as u16));
            let value = self.expr(&assignment.value, Context::Wants(ty));
            (EntryKind::SetBits(bits), self.coerce(value, ty, span, &|diagnostic| diagnostic))
        } else {
            (EntryKind::Set, Typed::ERROR)
        };
        let entry = Entry {
            field: assignment.field.symbol,
            name_span: assignment.field.span,
            ty: value.ty,
            value: value.at(span),
            kind,
        };
        (entry, value.traits)
    }

    fn distinct_bits(&mut self, assignment: &ast::Let) -> Option<&'a [u16]> {
        let bits = self.bit_indices(assignment.bits)?;
        if assignment.bits.len() > 1 {
            let mut sorted = bits.to_vec();
            sorted.order();
            if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
                let problem = Diagnostic::new(
                    &INVALID_RANGE,
                    assignment.field.span,
                    format!("bit {} is set twice", pair[0]),
                );
                self.error(problem.label("in this `let`").help("make the ranges disjoint"));
                return None;
            }
        }
        Some(bits)
    }
}

/// What is wrong with applying `entry` to a record, given the type and place of the field's
/// declaration there. The diagnostic is built on request, since one `let` can reach many defs.
pub(crate) fn let_problem<'p>(
    records: &'p Records,
    entry: &'p Entry,
    declaration: Option<(Type, Span)>,
    fields: &'p dyn Fn() -> Vec<Symbol>,
) -> Option<Box<dyn FnOnce() -> Diagnostic + 'p>> {
    let Some((ty, declared)) = declaration else {
        let field = Ident { symbol: entry.field, span: entry.name_span };
        return Some(Box::new(move || records.unknown_field(field, "the record", &fields())));
    };
    records.note(entry.name_span, Referent::Field(declared));
    let problem = match (entry.kind, ty.bits_width()) {
        (EntryKind::SetBits(bits), Some(width)) => bit_out_of_range(bits, width, entry.name_span)?,
        (EntryKind::SetBits(_), None) if !ty.is_error() => {
            let message = format!(
                "`{}` has type `{}`, which has no bits to set",
                records.text(entry.field),
                records.classes.type_name(ty)
            );
            Diagnostic::new(&INVALID_RANGE, entry.name_span, message)
                .label("not a `bits` field")
                .help("set the whole field")
        }
        (EntryKind::Join(_), _) if !ty.can_be_joined() && !ty.is_error() => {
            let message = format!(
                "`{}` has type `{}`, to which nothing can be joined",
                records.text(entry.field),
                records.classes.type_name(ty)
            );
            Diagnostic::new(&TYPE_MISMATCH, entry.name_span, message)
                .label("not a list, a string or a dag")
                .help("set the field with a plain `let`")
        }
        _ if records.classes.converts(entry.ty, ty) => return None,
        _ => mismatch(records, entry.ty, ty, entry.value.span),
    };
    Some(Box::new(move || problem.also(declared, "the field is declared here")))
}
