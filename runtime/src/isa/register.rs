//! Registers, and their classes.

use crate::Register;
use crate::v1::{self, List, record};

record! {
    /// A register of the model.
    MCRegisterDesc from RegisterEntry numbered in registers {
        /// Its position in [`InstructionSet::registers`](crate::InstructionSet::registers). It
        /// changes with the model, so do not store it.
        pub index: usize,
        /// Its name in the model. That of a tuple joins those of its members, as in `Q0_Q1`.
        pub name: &'a str,
        /// How it is written. It can be empty.
        pub asm_name: &'a str,
        /// Other ways to write it.
        pub alt_names: List<'a, &'a str>,
        /// Its number in machine code.
        #[doc(alias = "HWEncoding", alias = "getEncodingValue")]
        pub encoding: u32,
        /// Whether it always reads the same, as a zero register does.
        pub is_constant: bool,
        /// Whether it only stands for a part that no instruction can name, such as the upper half
        /// of `EAX`.
        pub is_artificial: bool,
        /// The registers in its `SubRegs`, in their order.
        pub parts: List<'a, MCRegisterDesc<'a>>,
        /// Every other register that lies within it. `Q0_Q1` lies within `Q0_Q1_Q2`.
        #[doc(alias = "subregs")]
        pub sub_registers: List<'a, MCRegisterDesc<'a>>,
        /// Every other register that it lies within.
        #[doc(alias = "superregs")]
        pub super_registers: List<'a, MCRegisterDesc<'a>>,
        /// Its smallest pieces, as ascending numbers. Registers overlap if they share one.
        #[doc(alias = "regunits")]
        pub units: List<'a, usize>,
    }
}

impl MCRegisterDesc<'_> {
    /// The value for an operand. For a register that a predicate names, it equals the constant in
    /// the generated `reg` module.
    #[inline]
    pub fn register(self) -> Register {
        v1::named_register(self.index() as u16)
    }

    /// Whether a write of one register can change the other. A register overlaps itself.
    #[doc(alias = "regsOverlap")]
    pub fn overlaps(self, other: Self) -> bool {
        self.units().any(|unit| other.units().find_sorted(unit, |unit| unit).is_some())
    }
}

record! {
    /// Registers that are interchangeable.
    MCRegisterClass from RegisterClassEntry numbered in register_classes {
        /// Its position in
        /// [`InstructionSet::register_classes`](crate::InstructionSet::register_classes).
        pub index: usize,
        /// Its name in the model.
        pub name: &'a str,
        /// Its registers, in the model's order. A model can leave them out.
        pub members: List<'a, MCRegisterDesc<'a>>,
        sorted_indices: List<'a, usize>,
        /// Its `DecoderMethod`, or the empty string.
        #[doc(hidden)]
        pub decoder_method: &'a str,
    }
}

impl MCRegisterClass<'_> {
    /// Whether the register is a member.
    pub fn contains(self, register: Register) -> bool {
        let Some(index) = register.index() else { return false };
        self.sorted_indices().find_sorted(index, |index| index).is_some()
    }
}
