//! Instructions that a CPU handles while renaming registers.

use crate::v1::{self, IdiomKind};
use crate::{Instruction, SchedModel, Unknown};

/// The sources that an instruction does not wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct IndependentUses(u64);

impl IndependentUses {
    /// Whether this covers every explicit source, and no implicit one.
    pub const fn is_all_explicit(self) -> bool {
        self.0 == 0
    }

    /// Whether this covers a source, counted from 0 after the results. Pass an explicit one if
    /// [`is_all_explicit`](Self::is_all_explicit).
    pub const fn contains(self, use_index: usize) -> bool {
        self.is_all_explicit() || use_index < 64 && self.0 >> use_index & 1 != 0
    }
}

impl<O: Copy> SchedModel<'_, O> {
    /// Whether the CPU knows that the instruction yields zero, whatever its sources hold.
    ///
    #[doc = example!()]
    /// let (model, a, b) = (Cpu::Big.model(), Operand::reg(1), Operand::reg(2));
    /// assert_eq!(model.is_zero_idiom(&MCInst::new(Opcode::XOR, &[a, b, b])), Ok(true));
    /// assert_eq!(model.is_zero_idiom(&MCInst::new(Opcode::XOR, &[a, a, b])), Ok(false));
    /// ```
    #[doc(alias = "isZeroIdiom")]
    pub fn is_zero_idiom(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<bool, Unknown> {
        Ok(self.idiom(instruction, IdiomKind::Zero)?.is_some())
    }

    /// The sources that the instruction does not wait for, or `None` if it breaks no dependence.
    /// Every zero idiom breaks some.
    ///
    #[doc = example!()]
    /// let operands = [Operand::reg(1), Operand::reg(2), Operand::reg(2)];
    /// let broken = Cpu::Big.model().dependency_breaking(&MCInst::new(Opcode::XOR, &operands));
    /// let uses = broken.unwrap().unwrap();
    /// assert!(uses.is_all_explicit() && uses.contains(1));
    /// ```
    #[doc(alias = "isDependencyBreaking")]
    pub fn dependency_breaking(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<Option<IndependentUses>, Unknown> {
        match self.idiom(instruction, IdiomKind::Zero)? {
            None => self.idiom(instruction, IdiomKind::DependencyBreaking),
            zero => Ok(zero),
        }
    }

    /// Whether the instruction is a move that the CPU can eliminate, as far as its
    /// [register file](Self::register_files) allows.
    ///
    #[doc = example!()]
    /// let copy = MCInst::new(Opcode::MOV, &[]);
    /// assert_eq!(Cpu::Big.model().is_optimizable_register_move(&copy), Ok(true));
    /// assert_eq!(Cpu::Small.model().is_optimizable_register_move(&copy), Ok(false));
    /// ```
    #[doc(alias = "isOptimizableRegisterMove")]
    pub fn is_optimizable_register_move(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<bool, Unknown> {
        Ok(self.idiom(instruction, IdiomKind::OptimizableMove)?.is_some())
    }

    fn idiom(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
        kind: IdiomKind,
    ) -> Result<Option<IndependentUses>, Unknown> {
        let subject = self.subject(instruction);
        let listed = v1::of_opcode(self.tables.idiom_opcodes, subject.opcode, |entry| entry.0);
        let mut idioms = listed.iter().map(|&(_, index)| self.tables.idioms[index as usize]);
        let Some(idiom) = idioms.find(|idiom| idiom.kind == kind) else { return Ok(None) };
        Ok(subject.applies(idiom.condition)?.then_some(IndependentUses(idiom.uses)))
    }
}
