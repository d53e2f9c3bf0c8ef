//! Shifts and extensions, and how LLVM packs them into one operand.

use schedgen_runtime::Operand;

/// In the order of LLVM's `ShiftExtendType`, whose numbers models compare with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ShiftKind {
    Lsl,
    Lsr,
    Asr,
    Ror,
    Msl,
    Uxtb,
    Uxth,
    Uxtw,
    Uxtx,
    Sxtb,
    Sxth,
    Sxtw,
    Sxtx,
}

use ShiftKind::{Asr, Lsl, Lsr, Msl, Ror, Sxtb, Sxth, Sxtw, Sxtx, Uxtb, Uxth, Uxtw, Uxtx};

const KINDS: [(&str, ShiftKind); 13] = [
    ("lsl", Lsl),
    ("lsr", Lsr),
    ("asr", Asr),
    ("ror", Ror),
    ("msl", Msl),
    ("uxtb", Uxtb),
    ("uxth", Uxth),
    ("uxtw", Uxtw),
    ("uxtx", Uxtx),
    ("sxtb", Sxtb),
    ("sxth", Sxth),
    ("sxtw", Sxtw),
    ("sxtx", Sxtx),
];

impl ShiftKind {
    pub fn named(name: &str) -> Option<ShiftKind> {
        KINDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, kind)| kind)
    }

    pub fn is_extension(self) -> bool {
        self >= Uxtb
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shift {
    pub kind: ShiftKind,
    pub amount: i64,
    /// An extension may leave out its amount, which is then 0.
    pub has_amount: bool,
}

impl Shift {
    pub fn left(amount: i64) -> Shift {
        Shift { kind: Lsl, amount, has_amount: true }
    }

    /// The operand of a shift.
    pub fn packed(self) -> i64 {
        (self.kind as i64) << 6 | self.amount
    }

    /// `None` for bits that name no shift.
    pub fn from_packed(packed: i64) -> Option<Shift> {
        let (_, kind) = KINDS[(packed >> 6 & 7) as usize];
        (!kind.is_extension()).then_some(Shift { kind, amount: packed & 63, has_amount: true })
    }

    /// The operand of an extension in arithmetic.
    fn packed_extension(self) -> i64 {
        (self.kind as i64 - Uxtb as i64) << 3 | self.amount
    }

    pub fn from_packed_extension(packed: i64) -> Shift {
        let (_, kind) = KINDS[Uxtb as usize + (packed >> 3 & 7) as usize];
        Shift { kind, amount: packed & 7, has_amount: true }
    }
}

/// The shifts that an operand class takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShiftRule {
    /// By a multiple of `step` from `least` to `most`.
    Shift { kinds: &'static [ShiftKind], least: i64, most: i64, step: i64 },
    /// `lsl` by at most `most`. The operand is the bare amount.
    Amount { most: i64 },
    /// In arithmetic, where `lsl` is another name for the extension `lsl_means`.
    Extension { kinds: &'static [ShiftKind], lsl_means: ShiftKind },
    /// Of the index in an address, for an access of `1 << scale` bytes. It gives two operands:
    /// whether the index is signed, and whether it is scaled.
    Index { unsigned: ShiftKind, signed: ShiftKind, scale: i64 },
}

impl ShiftRule {
    pub fn read(self, shift: Shift, out: &mut Vec<Operand>) -> bool {
        let Shift { kind, amount, has_amount } = shift;
        let operand = match self {
            ShiftRule::Shift { kinds, least, most, step }
                if kinds.contains(&kind)
                    && (least..=most).contains(&amount)
                    && amount % step == 0 =>
            {
                shift.packed()
            }
            ShiftRule::Amount { most } if kind == Lsl && (0..=most).contains(&amount) => amount,
            ShiftRule::Extension { kinds, lsl_means }
                if kinds.contains(&kind) && (0..=4).contains(&amount) =>
            {
                Shift { kind: if kind == Lsl { lsl_means } else { kind }, ..shift }
                    .packed_extension()
            }
            ShiftRule::Index { unsigned, signed, scale }
                if [unsigned, signed].contains(&kind) && [0, scale].contains(&amount) =>
            {
                out.push(Operand::Imm((kind == signed).into()));
                // For a byte, `lsl #0` is the scaled form.
                (has_amount && amount == scale).into()
            }
            _ => return false,
        };
        out.push(Operand::Imm(operand));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rule: ShiftRule, kind: ShiftKind, amount: Option<i64>) -> Option<Vec<Operand>> {
        let shift = Shift { kind, amount: amount.unwrap_or(0), has_amount: amount.is_some() };
        let mut out = Vec::new();
        rule.read(shift, &mut out).then_some(out)
    }

    #[test]
    fn an_index_of_bytes_is_scaled_if_its_amount_is_written() {
        let index = |scale| ShiftRule::Index { unsigned: Uxtw, signed: Sxtw, scale };
        let flags = |signed, scaled| Some(vec![Operand::Imm(signed), Operand::Imm(scaled)]);
        assert_eq!(read(index(0), Sxtw, None), flags(1, 0));
        assert_eq!(read(index(0), Uxtw, Some(0)), flags(0, 1));
        assert_eq!(read(index(3), Uxtw, Some(0)), flags(0, 0));
        assert_eq!(read(index(3), Sxtw, Some(3)), flags(1, 1));
        assert_eq!(read(index(3), Sxtw, Some(2)), None);
    }

    #[test]
    fn lsl_stands_for_an_extension() {
        let rule = ShiftRule::Extension { kinds: &[Lsl, Uxtx, Sxtx], lsl_means: Uxtx };
        assert_eq!(read(rule, Lsl, Some(2)), Some(vec![Operand::Imm(26)]));
        assert_eq!(read(rule, Lsl, Some(5)), None);
        assert_eq!(Shift::from_packed_extension(26).kind, Uxtx);
    }
}
