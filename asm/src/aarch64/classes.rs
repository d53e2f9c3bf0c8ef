//! What an `AsmOperandClass` takes, from the names and template arguments of its C++ methods.
//!
//! Where a method names a register class, the operand's own class says the same, so that is used.

use schedgen_runtime::v1::assembly::MatchClass;

use super::immediates::ImmediateRule;
use super::registers::{Arrangement, Bank};
use super::shifts::ShiftKind::{
    self, Asr, Lsl, Lsr, Msl, Ror, Sxtb, Sxth, Sxtw, Sxtx, Uxtb, Uxth, Uxtw, Uxtx,
};
use super::shifts::ShiftRule;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rule<'a> {
    Register(RegisterRule),
    List {
        bank: Bank,
        arrangement: Arrangement,
        count: u8,
        stride: u8,
    },
    /// SME's `{za0.d, za1.d}`, as a mask of 64-bit tiles.
    Tiles,
    Shift(ShiftRule),
    Immediate(ImmediateRule),
    /// An element's `[1]`.
    Index {
        least: i64,
        most: i64,
    },
    Name(NameRule<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RegisterRule {
    /// A member of the operand's class, under its own name.
    Member,
    /// Stands for the member that has its number, as `v1` does for `D1` or `Q1`.
    Numbered { banks: &'static [Bank], bits: u8 },
    /// An index in SVE's addresses, with the only shift that it can have.
    Scaled { bank: Bank, bits: u8, kind: ShiftKind, amount: i64 },
    /// A base register, which `, #0` may follow.
    Base,
    /// Two registers in a row, which stand for one tuple.
    Pair(Bank),
    /// `xzr, xzr`.
    ZeroPair,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NameRule<'a> {
    Condition,
    ControlRegister,
    /// One that has this column of its row set.
    SystemRegister {
        access: &'static str,
    },
    /// A name in one of two tables, or a number below `numbers`.
    Listed {
        tables: [&'a str; 2],
        numbers: i64,
    },
    /// As a number, it is not its own encoding.
    BarrierNxs,
    /// A name in a table. The operand is its encoding plus `base`.
    Hint {
        table: &'a str,
        base: i64,
    },
}

/// `isImmInRange<0, 31>`, or a function with its namespace.
pub(super) struct Method<'a> {
    pub name: &'a str,
    arguments: Vec<&'a str>,
}

impl<'a> Method<'a> {
    pub fn new(text: &'a str) -> Self {
        let (name, arguments) = text.split_once('<').unwrap_or((text, ""));
        let arguments = arguments.trim_end().trim_end_matches('>').split(',').map(unqualified);
        Method { name: unqualified(name), arguments: arguments.collect() }
    }

    fn word(&self, index: usize) -> &'a str {
        self.arguments.get(index).copied().unwrap_or_default()
    }

    /// An argument, if it is a number that nothing here can overflow with.
    pub fn number(&self, index: usize) -> Option<i64> {
        self.word(index).parse::<i32>().ok().map(i64::from)
    }

    fn positive(&self, index: usize) -> Option<i64> {
        self.number(index).filter(|&number| number > 0)
    }

    fn byte(&self, index: usize) -> Option<u8> {
        self.word(index).parse().ok()
    }

    /// The width of a field.
    pub fn width(&self, index: usize) -> Option<u32> {
        self.word(index).parse().ok().filter(|&bits| bits <= 32)
    }

    /// The width of a register or an element: `32` or `int32_t`.
    pub fn element(&self, index: usize) -> Option<u32> {
        let digits = self.word(index).trim_matches(|next: char| !next.is_ascii_digit());
        digits.parse().ok().filter(|bits| [8, 16, 32, 64].contains(bits))
    }

    /// The shift that scales an index for an access of so many bits.
    fn scale(&self, index: usize) -> Option<i64> {
        (self.positive(index)? / 8).checked_ilog2().map(i64::from)
    }
}

/// The last name in `AArch64_AM::LSL` or `/*IsRange=*/true`.
pub(super) fn unqualified(path: &str) -> &str {
    path.rsplit([':', '/']).next().unwrap_or(path).trim()
}

impl<'a> Rule<'a> {
    pub fn of(class: MatchClass<'a>) -> Option<Self> {
        Self::of_methods(class.predicate_method(), class.render_method(), class.parser_method())
    }

    fn of_methods(predicate: &'a str, render: &str, parser: &str) -> Option<Self> {
        let (predicate, render, parser) =
            (Method::new(predicate), Method::new(render), Method::new(parser));
        match predicate.name {
            "isMatrixTileList" => Some(Rule::Tiles),
            "isVectorIndex" => {
                Some(Rule::Index { least: predicate.number(0)?, most: predicate.number(1)? })
            }
            _ => register(&predicate, &parser)
                .map(Rule::Register)
                .or_else(|| list(&predicate))
                .or_else(|| shift(&predicate).map(Rule::Shift))
                .or_else(|| immediate(&predicate, &render, &parser).map(Rule::Immediate))
                .or_else(|| name(&predicate, &parser).map(Rule::Name)),
        }
    }
}

fn register(predicate: &Method, parser: &Method) -> Option<RegisterRule> {
    let numbered = |banks, bits| RegisterRule::Numbered { banks, bits };
    Some(match predicate.name {
        "isGPR64" if parser.name == "tryParseGPR64sp0Operand" => RegisterRule::Base,
        // Despite its name, `isGPR64` serves any class.
        "isGPR64" | "isReg" => RegisterRule::Member,
        "isGPR32as64" | "isGPR64x8" => numbered(&[Bank::X], 0),
        "isGPR64as32" => numbered(&[Bank::W], 0),
        "isWSeqPair" => RegisterRule::Pair(Bank::W),
        "isXSeqPair" => RegisterRule::Pair(Bank::X),
        "isSyspXzrPair" => RegisterRule::ZeroPair,
        "isFPRasZPR" => match predicate.word(0).trim_end_matches("RegClassID") {
            "FPR8" => numbered(&[Bank::B], 0),
            "FPR16" => numbered(&[Bank::H], 0),
            "FPR32" => numbered(&[Bank::S], 0),
            "FPR64" => numbered(&[Bank::D], 0),
            "FPR128" => numbered(&[Bank::Q], 0),
            _ => return None,
        },
        name if name.starts_with("isNeonVectorReg") => numbered(&[Bank::V], 0),
        "isSVEDataVectorRegOfWidth" => numbered(&[Bank::Z], predicate.byte(0)?),
        "isSVEPredicateVectorRegOfWidth" => numbered(&[Bank::P], predicate.byte(0)?),
        "isSVEPredicateAsCounterRegOfWidth" => numbered(&[Bank::Pn], predicate.byte(0)?),
        "isSVEPredicateOrPredicateAsCounterRegOfWidth" => {
            numbered(&[Bank::P, Bank::Pn], predicate.byte(0)?)
        }
        "isMatrixRegOperand" => match predicate.word(0) {
            "Array" => numbered(&[Bank::Za], predicate.byte(1)?),
            "Tile" => numbered(&[Bank::Tile], predicate.byte(1)?),
            "Row" => numbered(&[Bank::TileRow], predicate.byte(1)?),
            "Col" => numbered(&[Bank::TileColumn], predicate.byte(1)?),
            _ => return None,
        },
        "isGPR64WithShiftExtend" => {
            RegisterRule::Scaled { bank: Bank::X, bits: 0, kind: Lsl, amount: predicate.scale(1)? }
        }
        "isSVEDataVectorRegWithShiftExtend" => RegisterRule::Scaled {
            bank: Bank::Z,
            bits: predicate.byte(0)?,
            kind: ShiftKind::named(predicate.word(2))?,
            amount: predicate.scale(3)?,
        },
        _ => return None,
    })
}

fn list<'a>(predicate: &Method) -> Option<Rule<'a>> {
    let bank = match predicate.word(0) {
        "NeonVector" => Bank::V,
        "SVEDataVector" => Bank::Z,
        "SVEPredicateVector" => Bank::P,
        _ => return None,
    };
    let (count, bits, stride) = match predicate.name {
        "isImplicitlyTypedVectorList" => (0, 0, 1),
        "isTypedVectorList" | "isTypedVectorListMultiple" => {
            (predicate.byte(2)?, predicate.byte(3)?, 1)
        }
        "isTypedVectorListStrided" => (0, predicate.byte(3)?, predicate.byte(2)?),
        _ => return None,
    };
    let arrangement = Arrangement { count, bits };
    Some(Rule::List { bank, arrangement, count: predicate.byte(1)?, stride })
}

fn shift(predicate: &Method) -> Option<ShiftRule> {
    let up_to = |kinds, most, step| ShiftRule::Shift { kinds, least: 0, most, step };
    let extension = |kinds, lsl_means| ShiftRule::Extension { kinds, lsl_means };
    let index = |unsigned, signed, scale| ShiftRule::Index { unsigned, signed, scale };
    Some(match predicate.name {
        "isShifter" => up_to(&[Lsl, Lsr, Asr, Ror, Msl], 63, 1),
        "isArithmeticShifter" => up_to(&[Lsl, Lsr, Asr], predicate.number(0)? - 1, 1),
        "isLogicalShifter" => up_to(&[Lsl, Lsr, Asr, Ror], predicate.number(0)? - 1, 1),
        "isMovImm32Shifter" => up_to(&[Lsl], 16, 16),
        "isMovImm64Shifter" => up_to(&[Lsl], 48, 16),
        "isLogicalVecShifter" => up_to(&[Lsl], 24, 8),
        "isLogicalVecHalfWordShifter" => up_to(&[Lsl], 8, 8),
        "isMoveVecShifter" => ShiftRule::Shift { kinds: &[Msl], least: 8, most: 16, step: 8 },
        "isLSLImm3Shift" => ShiftRule::Amount { most: 7 },
        "isExtend" => extension(&[Lsl, Uxtb, Uxth, Uxtw, Uxtx, Sxtb, Sxth, Sxtw, Sxtx], Uxtw),
        "isExtend64" => extension(&[Uxtb, Uxth, Uxtw, Sxtb, Sxth, Sxtw], Uxtx),
        "isExtendLSL64" => extension(&[Lsl, Uxtx, Sxtx], Uxtx),
        "isMemWExtend" => index(Uxtw, Sxtw, predicate.scale(0)?),
        "isMemXExtend" => index(Lsl, Sxtx, predicate.scale(0)?),
        _ => return None,
    })
}

fn immediate(predicate: &Method, render: &Method, parser: &Method) -> Option<ImmediateRule> {
    use ImmediateRule::*;
    let divisor = render.positive(0).unwrap_or(1);
    let bias = parser.number(0).unwrap_or(0);
    let range = |least, most, step| Range { least, most, step, bias, divisor };
    let half = |bits: u32| (1i64 << bits) / 2;
    let signed = |bits, step: i64| range(-half(bits) * step, (half(bits) - 1) * step, step);
    let unsigned = |bits, step: i64| range(0, (half(bits + 1) - 1) * step, step);
    let label = |bits, step| Label { least: -half(bits), most: half(bits) - 1, step };
    let exact = |index| match predicate.word(index) {
        "zero" => Some(0.0),
        "half" => Some(0.5),
        "one" => Some(1.0),
        "two" => Some(2.0),
        _ => None,
    };
    Some(match predicate.name {
        "isImm" => Any,
        "isImmInRange" => range(predicate.number(0)?, predicate.number(1)?, 1),
        "isUImm6" => unsigned(6, 1),
        "isUImm" => unsigned(predicate.width(0)?, 1),
        "isSImm" => signed(predicate.width(0)?, 1),
        "isSImmScaled" => signed(predicate.width(0)?, predicate.positive(1)?),
        "isUImmScaled" if predicate.word(3) == "true" => {
            Slices { groups: 1 << predicate.width(0)?, size: predicate.positive(1)? }
        }
        "isUImmScaled" => unsigned(predicate.width(0)?, predicate.positive(1)?),
        "isComplexRotation" => {
            Rotation { step: predicate.positive(0)?, first: predicate.number(1)? }
        }
        "isUImm12Offset" => Offset { scale: predicate.positive(0)? },
        "isSImm9OffsetFB" => UnscaledOffset { scale: 1 << predicate.scale(0)? },
        "isAddSubImm" => Arithmetic { is_negated: false },
        "isAddSubImmNeg" => Arithmetic { is_negated: true },
        "isSVEAddSubImm" => SveArithmetic { bits: predicate.element(0)? },
        "isSVECpyImm" => SveCopy { bits: predicate.element(0)? },
        "isLogicalImm" => {
            Logical { bits: predicate.element(0)?, is_inverted: render.name.contains("Not") }
        }
        "isSVEPreferredLogicalImm" => SveMask { bits: predicate.element(0)? },
        "isMOVZMovAlias" | "isMOVNMovAlias" => Wide {
            bits: predicate.element(0)?,
            shift: predicate.byte(1).filter(|&shift| shift <= 48)?.into(),
            is_inverted: predicate.name == "isMOVNMovAlias",
        },
        "isSIMDImmType10" => ByteMask,
        "isFPImm" => Float,
        "isExactFPImm" => EitherFloat([exact(0)?, exact(1)?]),
        "isBranchTarget" => label(predicate.width(0)?, 4),
        "isAdrLabel" => label(21, 1),
        "isAdrpLabel" => label(21, 4096),
        "isPAuthPCRelLabel16Operand" => Label { least: -0xffff, most: 0, step: 4 },
        name => Group(name.strip_prefix("isMovWSymbolG")?.parse().ok()?),
    })
}

fn name<'a>(predicate: &Method<'a>, parser: &Method) -> Option<NameRule<'a>> {
    let listed = |table, numbers| NameRule::Listed { tables: [table, table], numbers };
    Some(match predicate.name {
        "isCondCode" => NameRule::Condition,
        "isSysCR" => NameRule::ControlRegister,
        "isMRSSystemRegister" => NameRule::SystemRegister { access: "Readable" },
        "isMSRSystemRegister" => NameRule::SystemRegister { access: "Writeable" },
        "isSystemPStateFieldWithImm0_1" => listed("PStateImm0_1", 0),
        "isSystemPStateFieldWithImm0_15" => listed("PStateImm0_15", 0),
        "isSVCR" => listed("SVCR", 0),
        "isBarrier" => NameRule::Listed { tables: ["DB", "TSB"], numbers: 16 },
        "isBarriernXS" => NameRule::BarrierNxs,
        "isPrefetch" if parser.name == "tryParseRPRFMOperand" => listed("RPRFM", 64),
        "isPrefetch" if parser.word(0) == "true" => listed("SVEPRFM", 16),
        "isPrefetch" => listed("PRFM", 32),
        "isSVEPattern" => listed("SVEPREDPAT", 32),
        "isSVEVecLenSpecifier" => listed("SVEVECLENSPECIFIER", 0),
        "isBTIHint" => NameRule::Hint { table: "BTI", base: 32 },
        "isPSBHint" => NameRule::Hint { table: "PSB", base: 0 },
        name => {
            let table = name.strip_prefix("is").filter(|table| table.ends_with("Hint"))?;
            NameRule::Hint { table, base: 0 }
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn template_arguments_make_the_rule() {
        let rule = |predicate, render| Rule::of_methods(predicate, render, "");
        assert_eq!(
            rule("isSImmScaled<7, 8>", "addImmScaledOperands<8>"),
            Some(Rule::Immediate(ImmediateRule::Range {
                least: -512,
                most: 504,
                step: 8,
                bias: 0,
                divisor: 8
            }))
        );
        assert_eq!(
            rule("isUImmScaled<1, 4, 3, /*IsRange=*/true>", ""),
            Some(Rule::Immediate(ImmediateRule::Slices { groups: 2, size: 4 }))
        );
        assert_eq!(
            rule("isSVEDataVectorRegWithShiftExtend<64, A::ZPR, A::SXTW, 32, false>", ""),
            Some(Rule::Register(RegisterRule::Scaled {
                bank: Bank::Z,
                bits: 64,
                kind: Sxtw,
                amount: 2
            }))
        );
    }

    #[test]
    fn a_method_that_is_unknown_or_malformed_gives_no_rule() {
        let methods = [
            "isNew",
            "isSImm<64>",
            "isSImmScaled<4, 0>",
            "isLogicalImm<char>",
            "isMemXExtend<4>",
            "isMOVZMovAlias<64, 64>",
            "isVectorIndex<0>",
            "",
        ];
        for method in methods {
            assert_eq!(Rule::of_methods(method, "", ""), None, "{method}");
        }
    }
}
