//! What fits an operand class. The model says so only through the class's name, such as
//! `UImm8Lsb00NonZero`, and through the names of its methods.

use schedgen_runtime::v1::assembly::MatchClass;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Register,
    /// `(a0)` or `0(a0)`.
    Address,
    /// `v0.t`.
    Mask,
    Immediate(Range),
    /// That of `c.lui`: a small number, or the top of the 20 bits that `lui` takes.
    UpperImmediate,
    /// A label or a function, and no number.
    Symbol,
    /// `%tprel_add(x)` and the like.
    Relocation,
    /// A number or a symbol.
    Any,
    /// `e32, m1, ta, ma`.
    VectorType,
    /// `rtz`. The field holds the mode if none is written.
    RoundingMode(i64),
    /// `rw`.
    Fence,
    SystemRegister,
    /// One of the 32 constants of `fli`.
    FloatConstant,
    /// `{ra, s0-s2}`.
    RegisterList,
    StackAdjustment,
    /// Nothing is known to fit.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Range {
    lowest: i64,
    highest: i64,
    /// Every number in it is a multiple of this.
    step: i64,
    has_zero: bool,
    pub symbols: Symbols,
}

/// The symbols that can stand for a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbols {
    None,
    /// A label, for a branch.
    Bare,
    /// `%lo(x)` and the like.
    Relocated,
}

impl Range {
    fn new(lowest: i64, highest: i64) -> Range {
        Range { lowest, highest, step: 1, has_zero: true, symbols: Symbols::None }
    }

    /// Its number, if it has just one.
    pub fn only(self) -> Option<i64> {
        (self.lowest == self.highest).then_some(self.lowest)
    }

    fn contains(self, number: i64) -> bool {
        (self.lowest..=self.highest).contains(&number)
            && number % self.step == 0
            && (self.has_zero || number != 0)
    }

    /// From a name such as `SImm10Lsb0000NonZero`.
    fn named(name: &str, xlen: u32) -> Option<Range> {
        let (sign, rest) =
            name.trim_start_matches("Bare").trim_end_matches("JAL").split_once("Imm")?;
        let (bits, mut rest) = match rest.strip_prefix("Log2XLen") {
            Some(rest) => (xlen.ilog2().into(), rest),
            None => leading_number(rest).filter(|&(bits, _)| (1..63).contains(&bits))?,
        };
        let mut range = match sign {
            "S" => Range::new(-1 << (bits - 1), (1 << (bits - 1)) - 1),
            "U" => Range::new(0, (1 << bits) - 1),
            _ => return None,
        };
        let is_relocatable = matches!(
            (sign, bits, rest),
            ("S", 12 | 26, "") | ("U", 20, "LUI" | "AUIPC") | ("S", 20, "LI")
        );
        // Before LLVM 21, the names of branch offsets do not say that they are bare.
        if name.starts_with("Bare") || (sign, rest) == ("S", "Lsb0") {
            range.symbols = Symbols::Bare;
        } else if is_relocatable {
            range.symbols = Symbols::Relocated;
            return Some(range);
        }
        while !rest.is_empty() {
            if let Some(zeros) = rest.strip_prefix("Lsb") {
                rest = zeros.trim_start_matches('0');
                range.step = 1 << (zeros.len() - rest.len()).min(62);
            } else if let Some(after) = rest.strip_prefix("NonZero") {
                (range.has_zero, rest) = (false, after);
            } else if let Some(after) = rest.strip_prefix("Plus1") {
                // A lower bound that the name states is on the number as it is written.
                range.lowest += i64::from(range.lowest <= 0);
                (range.highest, rest) = (range.highest + 1, after);
            } else if let Some(bound) = rest.strip_prefix("GE") {
                (range.lowest, rest) = leading_number(bound)?;
            } else {
                let (bound, after) = leading_number(rest.strip_prefix("GT")?)?;
                (range.lowest, rest) = (bound.checked_add(1)?, after);
            }
        }
        Some(range)
    }
}

pub(super) fn leading_number(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|character: char| character.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

const DYNAMIC_ROUNDING: i64 = 7;

impl Class {
    pub fn of(class: MatchClass, xlen: u32) -> Class {
        let between = |lowest, highest| Class::Immediate(Range::new(lowest, highest));
        match class.name() {
            "Imm" => Class::Any,
            "ZeroOffsetMemOpOperand" => Class::Address,
            "RVVMaskRegOpOperand" => Class::Mask,
            _ if class.render_method() == "addRegOperands" => Class::Register,
            "CLUIImm" => Class::UpperImmediate,
            "ImmZero" => between(0, 0),
            "ImmThree" => between(3, 3),
            "ImmFour" => between(4, 4),
            "RnumArg" => between(0, 10),
            "ImmXLenLI" | "ImmXLenLI_Restricted" if xlen == 32 => {
                between(i32::MIN.into(), u32::MAX.into())
            }
            "ImmXLenLI" | "ImmXLenLI_Restricted" => between(i64::MIN, i64::MAX),
            "BareSymbol" | "CallSymbol" | "PseudoJumpSymbol" => Class::Symbol,
            "TPRelAddSymbol" | "TLSDESCCallSymbol" => Class::Relocation,
            "VTypeI10" | "VTypeI11" => Class::VectorType,
            "FRMArg" | "RTZArg" => Class::RoundingMode(DYNAMIC_ROUNDING),
            "FRMArgLegacy" => Class::RoundingMode(0),
            "FenceArg" => Class::Fence,
            "CSRSystemRegister" => Class::SystemRegister,
            "LoadFPImm" => Class::FloatConstant,
            "RegList" | "RegListS0" | "Rlist" => Class::RegisterList,
            "StackAdj" | "NegStackAdj" => Class::StackAdjustment,
            name => Range::named(name, xlen).map_or(Class::Unknown, Class::Immediate),
        }
    }

    /// Whether a machine operand of this class can be `number`.
    pub fn admits(self, number: i64) -> bool {
        match self {
            Class::Immediate(range) => range.contains(number),
            Class::UpperImmediate => matches!(number, 1..=31 | 0xfffe0..=0xfffff),
            Class::RoundingMode(_) => matches!(number, 0..=4 | DYNAMIC_ROUNDING),
            Class::RegisterList => (4..16).contains(&number),
            Class::Register | Class::Address | Class::Mask | Class::Symbol | Class::Relocation => {
                false
            }
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_gives_the_numbers_that_fit() {
        for (name, inside, outside) in [
            ("SImm12", [-2048, 2047], [-2049, 2048]),
            ("UImm8Lsb000", [0, 248], [4, 256]),
            ("SImm10Lsb0000NonZero", [-512, 496], [0, 8]),
            ("UImmLog2XLenNonZero", [1, 63], [0, 64]),
            ("SImm5Plus1", [-15, 16], [-16, 17]),
            ("UImm5GE6Plus1", [6, 32], [5, 33]),
            ("UImm5GT3", [4, 31], [3, 32]),
            ("BareSImm13Lsb0", [-4096, 4094], [1, 4096]),
        ] {
            let range = Range::named(name, 64).unwrap();
            assert!(inside.iter().all(|&number| range.contains(number)), "{name}");
            assert!(!outside.iter().any(|&number| range.contains(number)), "{name}");
        }
        assert_eq!(Range::named("UImm5Slist", 64), None);
    }
}
