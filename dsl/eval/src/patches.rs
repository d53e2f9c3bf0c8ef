//! The `let`s that change a field's earlier value: those of some bits, `append` and `prepend`.

use schedgen_ast::Side;
use schedgen_ast::symbol::Symbol;

use super::budget::SCANNED_PER_STEP;
use super::frame::Env;
use super::ir::{Entry, EntryKind};
use super::layout::Write;
use super::records::Records;
use super::types::Type;
use super::value::{Bit, Value};

impl<'a> Records<'a> {
    pub(super) fn patched(
        &self,
        value: Value<'a>,
        write: &Write<'a>,
        field: Symbol,
        ty: Type,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        let patches = write.patches(field);
        match ty.bits_width() {
            _ if value == Value::Error => value,
            Some(width) => self.with_bits_set(value, width, &patches, env),
            None => patches.iter().fold(value, |value, entry| self.joined(value, entry, ty, env)),
        }
    }

    fn with_bits_set(
        &self,
        value: Value<'a>,
        width: u16,
        patches: &[&Entry<'a>],
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        let mut bits: Vec<Bit> = (0..width.into()).map(|index| value.bit(index)).collect();
        for entry in patches {
            // A patch that does not fit the field has been reported.
            let EntryKind::SetBits(targets) = entry.kind else { return Value::Error };
            let patch = self.eval(&entry.value.expr, env);
            if patch == Value::Error
                || !self.spend(targets.len() / SCANNED_PER_STEP, entry.value.span)
            {
                return Value::Error;
            }
            for (index, &target) in targets.iter().enumerate() {
                let Some(bit) = bits.get_mut(usize::from(target)) else { return Value::Error };
                *bit = patch.bit(index);
            }
        }
        self.new_bits(&bits)
    }

    fn joined(&self, old: Value<'a>, entry: &Entry<'a>, ty: Type, env: Env<'_, 'a>) -> Value<'a> {
        let side = match entry.kind {
            EntryKind::Join(side) if ty.can_be_joined() && self.is_sound(entry, ty) => side,
            _ => return Value::Error,
        };
        let span = entry.value.span;
        let new = self.fit_field(self.eval(&entry.value.expr, env), entry.ty, ty, span);
        let parts = match side {
            _ if old == Value::Unset => return new,
            Side::Front => [new, old],
            Side::Back => [old, new],
        };
        let joined = match ty {
            Type::STRING => {
                let keep = |text: &str, form| self.new_text(text, form, span);
                Some(self.join(parts.into_iter(), "", span, keep))
            }
            Type::DAG => self.join_dags(&parts, span),
            _ => self.join_lists(&parts, span),
        };
        joined.unwrap_or_else(|| self.blocked(&parts, span))
    }
}
