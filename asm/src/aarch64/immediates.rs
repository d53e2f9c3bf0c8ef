//! The numbers and symbols that an operand class takes, and the operands that they become.

use schedgen_runtime::Operand;

use super::numbers::{byte_mask, is_sve_copy, logical, mask, small_float, truncated, wide};
use super::parse::{Item, Relocation, Statement};
use super::registers::Bank;
use super::shifts::{Shift, ShiftKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum ImmediateRule {
    Any,
    /// With `bias` added, a multiple of `step` in the range. The operand is that over `divisor`.
    Range {
        least: i64,
        most: i64,
        step: i64,
        bias: i64,
        divisor: i64,
    },
    /// One of so many groups of slices, such as `4:7`. The operand is the group's number.
    Slices {
        groups: i64,
        size: i64,
    },
    /// An angle of at most 270 degrees.
    Rotation {
        step: i64,
        first: i64,
    },
    /// 12 bits, in units of the access.
    Offset {
        scale: i64,
    },
    /// 9 signed bits, where `Offset` cannot serve: `ldr` then stands for `ldur`.
    UnscaledOffset {
        scale: i64,
    },
    /// 12 bits, perhaps shifted by 12. With a negative number, `add` stands for `sub`.
    Arithmetic {
        is_negated: bool,
    },
    /// 8 bits, perhaps shifted by 8.
    SveArithmetic {
        bits: u32,
    },
    /// 8 signed bits, perhaps shifted by 8.
    SveCopy {
        bits: u32,
    },
    /// With the inverse, `bic` stands for `and`.
    Logical {
        bits: u32,
        is_inverted: bool,
    },
    /// A logical constant that is no `SveCopy`.
    SveMask {
        bits: u32,
    },
    /// What `mov` loads with one `movz`, or one `movn`.
    Wide {
        bits: u32,
        shift: u32,
        is_inverted: bool,
    },
    /// 16 bits of a symbol.
    Group(u8),
    ByteMask,
    Float,
    /// The operand says which.
    EitherFloat([f64; 2]),
    /// A symbol, or a distance of `least` to `most` steps.
    Label {
        least: i64,
        most: i64,
        step: i64,
    },
}

use ImmediateRule::*;

impl ImmediateRule {
    /// Adds the operands, and gives the position after them.
    pub fn read(
        self,
        statement: &Statement,
        position: usize,
        out: &mut Vec<Operand>,
    ) -> Option<usize> {
        let item = statement.item(position)?;
        let operand = match (self, item) {
            (Arithmetic { .. } | SveArithmetic { .. } | SveCopy { .. }, _) => {
                let shift = match statement.item(position + 1) {
                    Some(Item::Shift(Shift { kind: ShiftKind::Lsl, amount, .. })) => Some(amount),
                    _ => None,
                };
                out.extend(self.shifted(item, shift.unwrap_or(0))?);
                return Some(position + 1 + usize::from(shift.is_some()));
            }
            // In hexadecimal, it is the encoding.
            (Float, Item::Number(number)) if statement.text_at(position).contains(['x', 'X']) => {
                Operand::Imm(u8::try_from(number).ok()?.into())
            }
            (Float | EitherFloat(_), Item::Number(number)) => self.float(number as f64)?,
            (_, Item::Float(float)) => self.float(float)?,
            (_, Item::Number(number)) => Operand::Imm(self.number(number)?),
            (Slices { groups, size }, Item::Slices { first, last }) => {
                let group = first / size;
                let fits = (0..groups).contains(&group)
                    && (first, last) == (group * size, group * size + size - 1);
                fits.then_some(Operand::Imm(group))?
            }
            _ => self.takes_symbol(item).then_some(Operand::Other)?,
        };
        out.push(operand);
        Some(position + 1)
    }

    /// A bare word is a label only where no number is usual, so that a misspelt register is refused.
    fn takes_symbol(self, item: Item) -> bool {
        use Relocation::{Distance, Whole};
        match (self, item) {
            (Any | Label { .. }, Item::Word(_) | Item::Address(_)) => true,
            (Any, Item::Symbolic(_)) | (Label { .. }, Item::Symbolic(Whole | Distance)) => true,
            // GCC calls a function `s1` and finds the page of a variable `d0`.
            (Label { most, step, .. }, Item::Register(register)) => {
                most * step > 1 << 20 && !register.bank.is_general() && register.bank != Bank::Za
            }
            (Offset { .. }, Item::Symbolic(Relocation::Offset | Distance)) => true,
            (Wide { shift: 0, is_inverted: false, .. }, Item::Symbolic(Distance)) => true,
            (Group(group), Item::Symbolic(written)) => written == Relocation::Group(group),
            _ => false,
        }
    }

    fn float(self, float: f64) -> Option<Operand> {
        let number = match self {
            Float => small_float(float)?,
            EitherFloat(choices) => {
                choices.iter().position(|choice| choice.to_bits() == float.to_bits())? as i64
            }
            _ => return None,
        };
        Some(Operand::Imm(number))
    }

    fn number(self, number: i64) -> Option<i64> {
        let steps = |number: i64, step: i64, least: i64, most: i64| {
            (number % step == 0 && (least..=most).contains(&(number / step))).then(|| number / step)
        };
        match self {
            Any => Some(number),
            Range { least, most, step, bias, divisor } => {
                let number = number.checked_add(bias)?;
                (number % step == 0 && (least..=most).contains(&number)).then(|| number / divisor)
            }
            Rotation { step, first } => {
                steps(number.checked_sub(first)?, step, 0, (270 - first) / step)
            }
            Offset { scale } => steps(number, scale, 0, 4095),
            UnscaledOffset { scale } if number < 0 || number % scale != 0 => {
                steps(number, 1, -256, 255)
            }
            Logical { bits, is_inverted } => {
                logical(truncated(if is_inverted { !number } else { number }, bits)?, bits)
            }
            SveMask { bits } if !is_sve_copy(number, bits) => {
                logical(truncated(number, bits)?, bits)
            }
            Wide { bits, shift, is_inverted: false } => wide(truncated(number, bits)?, shift),
            Wide { bits, shift, is_inverted: true } => {
                let value = truncated(number, bits)?;
                let has_movz = (0..bits).step_by(16).any(|shift| wide(value, shift).is_some());
                wide(!value & mask(bits), shift).filter(|_| !has_movz)
            }
            ByteMask => byte_mask(number as u64),
            Label { least, most, step } => steps(number, step, least, most),
            _ => None,
        }
    }

    /// The value and the shift. Where no shift is written, one is taken if it loses no bit.
    fn shifted(self, item: Item, written_shift: i64) -> Option<[Operand; 2]> {
        let unit = if matches!(self, Arithmetic { .. }) { 12 } else { 8 };
        if written_shift != 0 && written_shift != unit {
            return None;
        }
        let (value, shift) = match item {
            Item::Number(number)
                if written_shift == 0 && number != 0 && number % (1 << unit) == 0 =>
            {
                (number >> unit, unit)
            }
            Item::Number(number) => (number, written_shift),
            Item::Symbolic(Relocation::Offset | Relocation::Distance)
                if self == (Arithmetic { is_negated: false }) =>
            {
                return Some([Operand::Other, Operand::Imm(written_shift)]);
            }
            _ => return None,
        };
        let (value, fits) = match self {
            Arithmetic { is_negated: false } => (value, (0..4096).contains(&value)),
            Arithmetic { is_negated: true } => (value.wrapping_neg(), (-4095..0).contains(&value)),
            SveArithmetic { bits } => {
                (value, (0..256).contains(&value) && (bits > 8 || shift == 0))
            }
            SveCopy { bits } => {
                let whole = value.wrapping_shl(shift as u32);
                (value, is_sve_copy(whole, bits) && (bits > 8 || shift == 0))
            }
            _ => return None,
        };
        fits.then_some([Operand::Imm(value), Operand::Imm(shift)])
    }
}
