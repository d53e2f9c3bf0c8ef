//! What queries need to know about an instruction.

use crate::Hooks;

/// An instruction, as far as a scheduling model looks at it.
///
/// Operands come in the model's order: results first, then sources.
///
#[doc = example!()]
/// struct Load { to: u32, base: u32, shift: i64 }
///
/// impl Instruction for Load {
///     type Opcode = Opcode;
///     fn opcode(&self) -> Opcode { Opcode::LOAD }
///     fn operand_count(&self) -> usize { 3 }
///     fn operand(&self, index: usize) -> Option<Operand> {
///         let all = [Operand::reg(self.to), Operand::reg(self.base), Operand::Imm(self.shift)];
///         all.get(index).copied()
///     }
/// }
///
/// let model = Cpu::Small.model();
/// assert_eq!(model.compute_instr_latency(&Load { to: 1, base: 2, shift: 3 }), Ok(4));
/// ```
pub trait Instruction {
    /// The type that the tables are keyed by: the generated `Opcode`, or your own.
    type Opcode: Copy;

    /// The instruction's opcode.
    fn opcode(&self) -> Self::Opcode;

    /// The opcode whose timing an analysis of a block gives to this instruction. It is another than
    /// its own where earlier instructions decide the timing, as with a configured vector length.
    fn timing_opcode(&self) -> Self::Opcode {
        self.opcode()
    }

    /// The number of operands, results included.
    fn operand_count(&self) -> usize;

    /// An operand, or `None` past the last.
    fn operand(&self, index: usize) -> Option<Operand>;

    /// Whether an operand is a result. The default, `None`, leaves that to the model, which knows
    /// the leading results only. Implement it if you list implicit results, such as flags.
    fn is_def(&self, index: usize) -> Option<bool> {
        let _ = index;
        None
    }

    /// Who answers the model's hooks for this instruction. By default nobody does.
    fn hooks(&self) -> Option<&dyn Hooks<Self::Opcode>> {
        None
    }

    /// This instruction with other operands, to price a rewrite before making it. Every predicate,
    /// adjustment and hook then sees only these.
    ///
    #[doc = example!()]
    /// let model = Cpu::Small.model();
    /// let shifted = [Operand::reg(1), Operand::reg(2), Operand::Imm(3)];
    /// let plain = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
    /// let load = MCInst::new(Opcode::LOAD, &shifted);
    /// let now = model.instruction_cost(&load, CostKind::Latency).unwrap();
    /// let after = model.instruction_cost(&load.with_operands(&plain), CostKind::Latency).unwrap();
    /// assert!(after < now);
    /// ```
    fn with_operands<'a>(
        &'a self,
        operands: &'a [Operand],
    ) -> impl Instruction<Opcode = Self::Opcode> + 'a
    where
        Self: Sized,
    {
        Overlay { instruction: self, operands: Some(operands), hooks: self.hooks() }
    }

    /// This instruction with `hooks` in place of its own. [`Hooks`] has an example.
    fn with_hooks<'a>(
        &'a self,
        hooks: &'a dyn Hooks<Self::Opcode>,
    ) -> impl Instruction<Opcode = Self::Opcode> + 'a
    where
        Self: Sized,
    {
        Overlay { instruction: self, operands: None, hooks: Some(hooks) }
    }
}

/// One operand of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "MCOperand")]
#[non_exhaustive]
pub enum Operand {
    /// A register.
    Reg(Register),
    /// An integer.
    Imm(i64),
    /// Anything else, such as a symbol or a label.
    Other,
}

impl Operand {
    /// Short for `Operand::Reg(Register::physical(number))`.
    pub const fn reg(number: u32) -> Operand {
        Operand::Reg(Register::physical(number))
    }
}

/// A register, which predicates only compare.
///
/// The registers that a model's predicates name are constants in the generated `reg` module. Use
/// those where they apply, and number all others as you like: the two kinds are never equal.
///
/// An [`InstructionSet`](crate::InstructionSet) has every register of the model, these constants
/// among them. Only for its registers are overlaps and classes known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[doc(alias = "MCRegister")]
pub struct Register(pub(crate) RegisterKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum RegisterKind {
    None,
    Named(u16),
    Physical(u32),
    Virtual(u32),
}

impl Register {
    /// The content of a register operand that is left empty, such as an address without an index.
    #[doc(alias = "NoRegister")]
    pub const NONE: Register = Register(RegisterKind::None);

    /// A physical register that the model does not name, in your own numbering.
    pub const fn physical(number: u32) -> Register {
        Register(RegisterKind::Physical(number))
    }

    /// A virtual register, in your own numbering.
    pub const fn virtual_reg(number: u32) -> Register {
        Register(RegisterKind::Virtual(number))
    }

    /// The number that was given to [`physical`](Self::physical) or
    /// [`virtual_reg`](Self::virtual_reg).
    pub const fn number(self) -> Option<u32> {
        match self.0 {
            RegisterKind::Physical(number) | RegisterKind::Virtual(number) => Some(number),
            RegisterKind::None | RegisterKind::Named(_) => None,
        }
    }

    /// For a register of the model, its position in
    /// [`InstructionSet::registers`](crate::InstructionSet::registers).
    pub const fn index(self) -> Option<usize> {
        match self.0 {
            RegisterKind::Named(index) => Some(index as usize),
            RegisterKind::None | RegisterKind::Physical(_) | RegisterKind::Virtual(_) => None,
        }
    }

    /// Whether this is a virtual register.
    pub const fn is_virtual(self) -> bool {
        matches!(self.0, RegisterKind::Virtual(_))
    }
}

/// A plain [`Instruction`]: an opcode and its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MCInst<'a, O> {
    opcode: O,
    operands: &'a [Operand],
}

impl<'a, O> MCInst<'a, O> {
    /// Operands can be left out. A query that needs a missing one says [`Unknown::Operand`].
    ///
    /// [`Unknown::Operand`]: crate::Unknown::Operand
    pub const fn new(opcode: O, operands: &'a [Operand]) -> Self {
        MCInst { opcode, operands }
    }
}

impl<O: Copy> Instruction for MCInst<'_, O> {
    type Opcode = O;

    fn opcode(&self) -> O {
        self.opcode
    }

    fn operand_count(&self) -> usize {
        self.operands.len()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.operands.get(index).copied()
    }
}

impl<I: Instruction + ?Sized> Instruction for &I {
    type Opcode = I::Opcode;

    fn opcode(&self) -> I::Opcode {
        I::opcode(self)
    }

    fn timing_opcode(&self) -> I::Opcode {
        I::timing_opcode(self)
    }

    fn operand_count(&self) -> usize {
        I::operand_count(self)
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        I::operand(self, index)
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        I::is_def(self, index)
    }

    fn hooks(&self) -> Option<&dyn Hooks<I::Opcode>> {
        I::hooks(self)
    }
}

/// An instruction with other operands or hooks.
struct Overlay<'a, O> {
    instruction: &'a dyn Instruction<Opcode = O>,
    operands: Option<&'a [Operand]>,
    hooks: Option<&'a dyn Hooks<O>>,
}

impl<O: Copy> Instruction for Overlay<'_, O> {
    type Opcode = O;

    fn opcode(&self) -> O {
        self.instruction.opcode()
    }

    fn timing_opcode(&self) -> O {
        self.instruction.timing_opcode()
    }

    fn operand_count(&self) -> usize {
        self.operands.map_or_else(|| self.instruction.operand_count(), <[_]>::len)
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        match self.operands {
            Some(operands) => operands.get(index).copied(),
            None => self.instruction.operand(index),
        }
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        // The original need not expect questions about operands that it lacks.
        if index < self.instruction.operand_count() { self.instruction.is_def(index) } else { None }
    }

    fn hooks(&self) -> Option<&dyn Hooks<O>> {
        self.hooks
    }
}
