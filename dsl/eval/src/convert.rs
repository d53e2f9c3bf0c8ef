//! Conversions between values.

use schedgen_base::source::Span;

use super::budget::SCANNED_PER_STEP;
use super::records::Records;
use super::types::{Base, Type};
use super::value::{Bit, Stuck, Value};

impl<'a> Records<'a> {
    /// The value as a field of type `to` holds it. `from` is the value's static type.
    #[inline]
    pub(super) fn fit_field(
        &self,
        value: Value<'a>,
        from: Type,
        to: Type,
        span: Span,
    ) -> Value<'a> {
        match (value, to.bits_width()) {
            (Value::Unset, Some(width)) => {
                self.budget.charge(usize::from(width) / SCANNED_PER_STEP);
                Value::Bits(self.arena.alloc_slice_fill_copy(width.into(), Bit::Unset))
            }
            (Value::Bits(_) | Value::Stuck(_) | Value::List(_), _) if to.holds_single_bits() => {
                self.without_bit_references(self.convert(value, to, span), span)
            }
            // A list that already has the right type keeps its items as they are.
            _ if to.is_number() || to.holds_numbers() && from != to => {
                self.convert(value, to, span)
            }
            _ => value,
        }
    }

    /// Only a `bits` value keeps references to unset bits. Alone, such a bit is just unset.
    #[cold]
    fn without_bit_references(&self, value: Value<'a>, span: Span) -> Value<'a> {
        match value {
            Value::Stuck(Stuck::FieldBit(..)) => Value::Unset,
            Value::List(items) => self
                .new_list(items.iter().map(|&item| self.without_bit_references(item, span)), span),
            _ => value,
        }
    }

    pub(super) fn convert(&self, value: Value<'a>, to: Type, span: Span) -> Value<'a> {
        self.charge_for_bits(value);
        let Some(base) = to.scalar() else {
            return match (value, to.element()) {
                (Value::List(items), Some(element)) => {
                    let convert = |&item| match self.spend(0, span) {
                        true => self.convert(item, element, span),
                        false => Value::Error,
                    };
                    self.new_list(items.iter().map(convert), span)
                }
                _ => value,
            };
        };
        match (value, base) {
            (Value::Int(_), Base::Int)
            | (Value::Bit(_), Base::Bit)
            | (Value::Unset | Value::Error, _) => value,
            (Value::Int(int @ (0 | 1)), Base::Bit) => Value::Bit(int == 1),
            (Value::Word { width: 1, .. } | Value::Bits([_]), Base::Bit) => value.bit(0).into(),
            (Value::Stuck(_), Base::Bit) => value,
            (Value::Word { width, .. }, Base::Bits(wanted)) if u16::from(width) == wanted => value,
            (Value::Bits(bits), Base::Bits(wanted)) if bits.len() == wanted.into() => value,
            (Value::Bit(bit), Base::Bits(1)) => Value::Word { width: 1, bits: bit.into() },
            (Value::Stuck(stuck), Base::Bits(1)) => self.new_bits(&[Bit::Stuck(stuck)]),
            (Value::Stuck(_), Base::Bits(width)) => {
                self.new_bits(&vec![self.blocked(&[value], span).bit(0); width.into()])
            }
            (Value::Int(int), Base::Bits(width)) if fits(int, width) => {
                self.bits_of(int as u64, width)
            }
            (Value::Int(int), Base::Bit | Base::Bits(_)) => {
                let message = format!("{int} does not fit in `{}`", self.classes.type_name(to));
                self.unresolved(span, &message, "use a smaller value, or a wider type")
            }
            (Value::Stuck(_), Base::Int) => value,
            (_, Base::Int) => {
                value.as_int().map_or_else(|| self.blocked(&[value], span), Value::Int)
            }
            (_, Base::Bit | Base::Bits(_)) => self.blocked(&[value], span),
            _ => value,
        }
    }

    pub(super) fn bits_of(&self, word: u64, width: u16) -> Value<'a> {
        match width {
            0..64 => Value::Word { width: width as u8, bits: word & ((1 << width) - 1) },
            64 => Value::Word { width: 64, bits: word },
            _ => {
                let bit = |index| Value::Int(word as i64).bit(index);
                self.new_bits(&(0..width.into()).map(bit).collect::<Vec<_>>())
            }
        }
    }

    /// From the least significant bit up.
    pub(super) fn new_bits(&self, bits: &[Bit]) -> Value<'a> {
        self.budget.charge(bits.len() / SCANNED_PER_STEP);
        let word = bits.iter().rev().try_fold(0u64, |high, bit| match bit {
            Bit::Known(bit) => Some(high << 1 | u64::from(*bit)),
            _ => None,
        });
        match word {
            Some(word) if bits.len() <= 64 => Value::Word { width: bits.len() as u8, bits: word },
            _ => Value::Bits(self.arena.alloc_slice_copy(bits)),
        }
    }

    /// Whether a value, known only at run time, can stand for one of type `ty`.
    pub(super) fn has_type(&self, value: Value<'a>, ty: Type) -> bool {
        let own = match value {
            Value::Unset | Value::Stuck(_) | Value::Error => return true,
            Value::List(items) => {
                return ty.element().is_some_and(|element| {
                    items.first().is_none_or(|&item| self.has_type(item, element))
                });
            }
            Value::Bit(_) => Base::Bit,
            Value::Int(_) => Base::Int,
            Value::Word { width, .. } => Base::Bits(width.into()),
            Value::Bits(bits) => Base::Bits(bits.len() as u16),
            Value::Str(..) => Base::String,
            Value::Dag(_) => Base::Dag,
            Value::Def(def) => Base::Record(self.shape(def)),
        };
        self.classes.converts(Type::of(own), ty)
    }
}

/// A number fits if it does so as unsigned or as signed.
fn fits(int: i64, width: u16) -> bool {
    width >= 64 || int >> width == 0 || width > 0 && int >> (width - 1) == -1
}
