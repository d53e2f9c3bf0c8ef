//! An opcode's operands.

use super::assembly::{AsmInfo, DeclaredOperand, Encoding, OperandType, Predicate};
use super::{MCRegisterClass, MCRegisterDesc};
use crate::MCInstrDesc;
use crate::v1::{self, Field, List, Pool, record};

record! {
    /// The whole descriptor of an opcode: its [`MCInstrDesc`], its operands, and the registers that
    /// it uses without naming them.
    OpcodeDesc from OpcodeEntry numbered in opcodes {
        /// LLVM's number for the opcode.
        pub index: usize,
        /// Its name in the model.
        pub name: &'a str,
        /// Its flags, size and number of results.
        pub desc: MCInstrDesc,
        signature: Signature<'a>,
        /// How it is written, with `$name` for each operand and `{a|b}` where syntaxes differ.
        pub asm_string: &'a str,
        /// What it requires. Empty unless assembly was asked for.
        #[doc(hidden)]
        pub predicates: List<'a, Predicate<'a>>,
        #[doc(hidden)]
        pub asm_info: AsmInfo<'a>,
        /// `None` without an `Inst` field of at most 64 bits, or if encodings were not asked for.
        #[doc(hidden)]
        pub encoding: Option<Encoding<'a>>,
    }
}

record! {
    /// What many opcodes have in common.
    Signature from SignatureEntry {
        operands: List<'a, MCOperandInfo<'a>>,
        declared_operands: List<'a, DeclaredOperand<'a>>,
        implicit_defs: List<'a, MCRegisterDesc<'a>>,
        implicit_uses: List<'a, MCRegisterDesc<'a>>,
        is_variadic: bool,
        variadic_ops_are_defs: bool,
    }
}

impl<'a> OpcodeDesc<'a> {
    /// The operands, results first. A compound operand, such as an address, gives one for each part.
    #[inline]
    pub fn operands(self) -> List<'a, MCOperandInfo<'a>> {
        self.signature().operands()
    }

    /// The operands as the model lists them, where a compound one counts once.
    #[doc(hidden)]
    pub fn declared_operands(self) -> List<'a, DeclaredOperand<'a>> {
        self.signature().declared_operands()
    }

    /// The registers that it writes besides its operands.
    #[inline]
    pub fn implicit_defs(self) -> List<'a, MCRegisterDesc<'a>> {
        self.signature().implicit_defs()
    }

    /// The registers that it reads besides its operands.
    #[inline]
    pub fn implicit_uses(self) -> List<'a, MCRegisterDesc<'a>> {
        self.signature().implicit_uses()
    }

    /// Whether more operands can follow [`operands`](Self::operands).
    pub fn is_variadic(self) -> bool {
        self.signature().is_variadic()
    }

    /// Whether those further operands are results.
    #[doc(alias = "variadicOpsAreDefs")]
    pub fn variadic_ops_are_defs(self) -> bool {
        self.signature().variadic_ops_are_defs()
    }
}

record! {
    /// One operand of an opcode.
    MCOperandInfo from OperandEntry {
        /// Its name in the model, without the `$`. The parts of a compound operand share one.
        pub name: &'a str,
        /// For a part of a compound operand, the part's type.
        #[doc(hidden)]
        pub operand_type: OperandType<'a>,
        /// Whether it is among the results.
        pub is_def: bool,
        /// Whether it is a result that may be [`Register::NONE`](crate::Register::NONE). Such an
        /// operand is usually listed among the sources.
        pub is_optional_def: bool,
        /// The index of the tied operand, plus 1.
        tie: usize,
    }
}

impl<'a> MCOperandInfo<'a> {
    /// What it holds.
    #[inline]
    pub fn kind(self) -> OperandKind {
        self.operand_type().kind()
    }

    /// The registers that it can hold, if the model says.
    pub fn register_class(self) -> Option<MCRegisterClass<'a>> {
        self.operand_type().register_class()
    }

    /// The index of the earlier operand that is always the same register as this one.
    pub fn tied_to(self) -> Option<usize> {
        self.tie().checked_sub(1)
    }
}

/// What an operand holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OperandKind {
    // Generated code holds these numbers, so they never change.
    /// The model does not say. It is usually an integer or a label.
    Unknown = 0,
    /// A register.
    Register = 1,
    /// An integer.
    Immediate = 2,
}

impl Field<'_> for OperandKind {
    #[inline]
    fn read(_: Pool, word: u32) -> OperandKind {
        match word {
            1 => OperandKind::Register,
            2 => OperandKind::Immediate,
            _ => OperandKind::Unknown,
        }
    }
}

/// A record of the arguments of `v1::desc`, then the traits and the arguments of `v1::shape`.
impl Field<'_> for MCInstrDesc {
    fn read(pool: Pool, offset: u32) -> MCInstrDesc {
        let field = |position| pool.field::<u32>(offset, position) as u16;
        let basic = v1::desc(field(0), field(1), field(2), field(3));
        v1::full_desc(basic, field(4) as u8, v1::shape(field(5), field(6), pool.field(offset, 7)))
    }
}
