//! The questions that a model leaves to the user's code.

use crate::v1::Addressing;
use crate::{InstrFlags, Instruction, Operand, Register};

/// Names something that a model states only in C++.
///
/// Each is a constant in the generated `hook` module, whose documentation shows the C++ and says
/// which method of [`Hooks`] is asked. The constants can be used as patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hook(pub(crate) u16);

impl Hook {
    /// Its position in the generated `hook::ALL`. It changes with the model, so do not store it.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Answers a model's hooks, for instructions with the opcode type `O`.
///
/// A method that can return `None` does so by default. A query that then cannot decide says
/// [`Unknown::Unanswered`](crate::Unknown::Unanswered). Attach hooks with
/// [`Instruction::with_hooks`], or return them from [`Instruction::hooks`].
///
#[doc = example!()]
/// struct NarrowDivides;
///
/// impl Hooks<Opcode> for NarrowDivides {
///     fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = Opcode>) -> Option<bool> {
///         match hook {
///             hook::IsNarrow => Some(true),
///             _ => None,
///         }
///     }
/// }
///
/// let divide = MCInst::new(Opcode::DIV, &[]);
/// let latency = Cpu::Small.model().compute_instr_latency(&divide.with_hooks(&NarrowDivides));
/// assert_eq!(latency, Ok(8));
/// ```
#[allow(unused_variables, reason = "the names document the methods")]
pub trait Hooks<O> {
    /// Answers the code of a `SchedPredicate` or `CheckNonPortable`, or a `CheckFunctionPredicate`.
    ///
    /// Read operands from `instruction` alone: the caller may have replaced them with
    /// [`Instruction::with_operands`].
    fn predicate(&self, hook: Hook, instruction: &dyn Instruction<Opcode = O>) -> Option<bool> {
        None
    }

    /// Applies a `FunctionMapper` to an operand. Give a C++ `bool` as the immediate 0 or 1.
    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        None
    }

    /// The value of the symbolic constant in a `CheckImmOperand_s`.
    fn constant(&self, hook: Hook) -> Option<i64> {
        None
    }

    /// Whether the subtarget has a feature. The generated `Cpu::has_feature` knows the defaults.
    fn feature(&self, hook: Hook) -> Option<bool> {
        None
    }

    /// Whether the instruction's write of `register` also defines the rest of each register that
    /// holds it, as a write of `EAX` clears the upper half of `RAX`. Otherwise the write is partial.
    #[doc(alias = "clearsSuperRegisters")]
    fn clears_super_registers(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
        register: Register,
    ) -> bool {
        false
    }

    /// Whether its operands make the instruction a call although its opcode has no such flag, as
    /// with a jump that links to any register but the zero register.
    fn is_call(&self, instruction: &dyn Instruction<Opcode = O>) -> bool {
        false
    }

    /// The accesses that cannot pass the instruction: [`InstrFlags::LOAD`], [`InstrFlags::STORE`],
    /// both or neither.
    fn memory_barrier(&self, instruction: &dyn Instruction<Opcode = O>) -> InstrFlags {
        InstrFlags::NONE
    }

    /// For `schedgen-asm` to answer, and `schedgen-analysis` to ask. It is no stable interface.
    #[doc(hidden)]
    fn addressing(&self, instruction: &dyn Instruction<Opcode = O>) -> Addressing {
        Addressing::default()
    }

    /// Return true to take llvm-mca's choice where a condition cannot be decided: that variant or
    /// adjustment is passed over, which usually leaves the default.
    fn choose_like_llvm_mca(&self) -> bool {
        false
    }
}

/// llvm-mca's policy for what it cannot know.
///
/// As [`Hooks`], it answers nothing and takes llvm-mca's choice of variant. It also configures
/// [`SchedModel::mca_latency`](crate::SchedModel::mca_latency).
///
#[doc = example!()]
/// let divide = MCInst::new(Opcode::DIV, &[]);
/// let latency = Cpu::Small.model().compute_instr_latency(&divide.with_hooks(&LlvmMca::DEFAULT));
/// assert_eq!(latency, Ok(20));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LlvmMca {
    pub(crate) call_latency: u32,
}

impl LlvmMca {
    /// A call, or a latency that the model marks as unknown, takes 100 cycles.
    pub const DEFAULT: LlvmMca = LlvmMca { call_latency: 100 };

    /// Counts those as `cycles` instead, like llvm-mca's `-call-latency`.
    #[must_use]
    pub const fn with_call_latency(mut self, cycles: u32) -> LlvmMca {
        self.call_latency = cycles;
        self
    }
}

impl Default for LlvmMca {
    fn default() -> Self {
        LlvmMca::DEFAULT
    }
}

impl<O> Hooks<O> for LlvmMca {
    fn choose_like_llvm_mca(&self) -> bool {
        true
    }
}
