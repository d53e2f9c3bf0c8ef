//! What an expression sees of the record that it is part of, whose fields may still be in the making.

use schedgen_ast::symbol::Symbol;

use super::budget::SCANNED_PER_STEP;
use super::frame::{Env, Frame, Role, Subject};
use super::ir::{Entry, EntryKind};
use super::layout::{Whole, Write};
use super::records::Records;
use super::value::{Bit, DefId, FieldName, Stuck, Value};

impl<'a> Records<'a> {
    /// A field of the record being evaluated. What is unset in it stays a reference to it.
    pub(super) fn own_field(&self, def: DefId, field: Symbol) -> Value<'a> {
        let own_reads = self.own_reads.get().wrapping_add(1);
        self.own_reads.set(own_reads);
        let data = self.data(def);
        let Some(plan) = self.plan(&data, field) else { return Value::Error };
        let known = plan.constant().or_else(|| self.values.borrow().get(&(def, field)).copied());
        let span = plan.declaration.name_span;
        let value = match known {
            Some(value) => value,
            None if self.is_in_progress(def, field, None) => {
                let message = format!("the value of `{}` depends on itself", self.text(field));
                return self.unresolved(
                    span,
                    &message,
                    "a field stands for its final value; keep the first one in another field",
                );
            }
            None if !self.descend(span) => Value::Error,
            None => {
                let value = self.compute_and_remember(def, &data, &plan);
                self.ascend();
                value
            }
        };
        match value {
            Value::Unset
                if self.own_reads.get() == own_reads || !self.is_read_ahead(def, field) =>
            {
                Value::Stuck(Stuck::Field(FieldName(field)))
            }
            Value::Bits(bits) if bits.contains(&Bit::Unset) => {
                let bits = bits
                    .iter()
                    .enumerate()
                    .map(|(index, &bit)| referring(bit, field, index as u16));
                Value::Bits(self.arena.alloc_slice_fill_iter(bits))
            }
            value => value,
        }
    }

    /// Fields settle in the order of their declaration, and an unset one cannot be copied. So a `?`
    /// that other fields choose can be copied only by a field that is declared before it.
    #[cold]
    fn is_read_ahead(&self, def: DefId, field: Symbol) -> bool {
        let fields = self.fields(def);
        let position = |wanted| fields.iter().position(|field| field.name.0 == wanted);
        self.is_any_in_progress(def, |reader, _| {
            self.budget.charge(fields.len() / SCANNED_PER_STEP);
            position(reader) < position(field)
        })
    }

    pub(super) fn is_in_progress(&self, def: DefId, field: Symbol, bit: Option<u16>) -> bool {
        self.is_any_in_progress(def, |other, other_bit| (other, other_bit) == (field, bit))
    }

    fn is_any_in_progress(&self, def: DefId, test: impl Fn(Symbol, Option<u16>) -> bool) -> bool {
        let stack = self.in_progress.borrow();
        stack.iter().rev().take_while(|entry| entry.0 == def).any(|&(_, field, bit)| {
            self.budget.charge(1);
            test(field, bit)
        })
    }

    /// One bit of a field that is being computed: a field's bits may be defined from each other.
    pub(super) fn own_bit(&self, def: DefId, field: Symbol, index: u16) -> Bit {
        let data = self.data(def);
        if !self.spend(1, data.site.span) {
            return Bit::Unset;
        }
        let plan =
            self.plan(&data, field).filter(|_| !self.is_in_progress(def, field, Some(index)));
        let bit = plan.and_then(|plan| {
            self.in_progress.borrow_mut().push((def, field, Some(index)));
            let subject = Subject::record(def, data.horizon);
            let mut steps = self.patch_steps(&plan).into_iter().rev().chain([plan.base]);
            let bit = steps.find_map(|step| {
                step.enter(subject, |env| self.written_bit(&step.write, field, index, env))
            });
            self.in_progress.borrow_mut().pop();
            bit
        });
        referring(bit.unwrap_or(Bit::Unset), field, index)
    }

    fn written_bit(
        &self,
        write: &Write<'a>,
        field: Symbol,
        index: u16,
        env: Env<'_, 'a>,
    ) -> Option<Bit> {
        let position = |entry: &'a Entry<'a>| {
            let EntryKind::SetBits(targets) = entry.kind else { return None };
            self.budget.charge(1 + targets.len() / SCANNED_PER_STEP);
            Some((entry, targets.iter().position(|&target| target == index)?))
        };
        let (entry, position) =
            match (write.patches(field).into_iter().rev().find_map(position), write.whole) {
                (Some(patch), _) => patch,
                (None, Some(Whole::Entry(entry))) => (entry, index.into()),
                (None, Some(Whole::Parent(parent, slot))) => {
                    let frame = Frame::new(0, Role::Class(parent.arguments), env.frame);
                    if let Some(constant) = slot.constant {
                        return Some(constant.bit(index.into()));
                    }
                    if !self.descend(slot.declaration.name_span) {
                        return None;
                    }
                    let bit = self.written_bit(&slot.write, field, index, env.with(&frame));
                    self.ascend();
                    return bit;
                }
                (None, None) => return None,
            };
        Some(self.eval(&entry.value.expr, env).bit(position))
    }
}

fn referring(bit: Bit, field: Symbol, index: u16) -> Bit {
    if bit == Bit::Unset { Bit::Stuck(Stuck::FieldBit(FieldName(field), index)) } else { bit }
}
