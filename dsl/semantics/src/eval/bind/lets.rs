//! Binds `let`, and checks it against the field that it sets.

use super::expr::Context;
use super::slices::bit_out_of_range;
use super::{Binder, Typed, mismatch};
use crate::ast::symbol::Symbol;
use crate::ast::{self, Ident};
use crate::diagnostic::Diagnostic;
use crate::eval::codes::{INVALID_RANGE, UNKNOWN_FIELD};
use crate::eval::ir::{Entry, EntryKind, Traits};
use crate::eval::records::Records;
use crate::eval::types::{Base, Type};
use crate::order::Order;
use crate::source::Span;

/// For checking one `let` against one record.
pub(in crate::eval) const STEPS_PER_LET: usize = 8;

impl<'a> Binder<'_, 'a> {
    /// `field_type` is known for a `let` in a body, and not for one around statements.
    pub(super) fn assignment(
        &mut self,
        assignment: &ast::Let,
        field_type: Option<Type>,
    ) -> (Entry<'a>, Traits) {
        let span = assignment.value.span;
        let (kind, value) = if assignment.bits.is_empty() {
            (EntryKind::Set, self.expr(&assignment.value, Context::wanting(field_type)))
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
        let bits = self.bit_indices(&assignment.bits)?;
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
pub(in crate::eval) fn let_problem<'p>(
    records: &'p Records,
    entry: &'p Entry,
    declaration: Option<(Type, Span)>,
    fields: &'p dyn Fn() -> Vec<Symbol>,
) -> Option<Box<dyn FnOnce() -> Diagnostic + 'p>> {
    let Some((ty, declared)) = declaration else {
        let field = Ident { symbol: entry.field, span: entry.name_span };
        return Some(Box::new(move || unknown_field(records, field, "the record", &fields())));
    };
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
        _ if records.classes.converts(entry.ty, ty) => return None,
        _ => mismatch(records, entry.ty, ty, entry.value.span),
    };
    Some(Box::new(move || problem.also(declared, "the field is declared here")))
}

pub(super) fn unknown_field(
    records: &Records,
    field: Ident,
    owner: &str,
    fields: &[Symbol],
) -> Diagnostic {
    let name = records.text(field.symbol);
    let names = || fields.iter().map(|&field| records.text(field)).collect();
    let advice = "declare the field, or inherit from a class that has it";
    Diagnostic::new(&UNKNOWN_FIELD, field.span, format!("{owner} has no field `{name}`"))
        .label("unknown field")
        .help(records.suggestion(name, &names, advice))
}
