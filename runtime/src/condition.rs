//! Decides a model's conditions for one instruction, in three-valued logic.

use crate::v1::{self, Condition, Row, Tables, Test};
use crate::{
    Hook, Hooks, InstrFlags, InstrItinerary, Instruction, MCInstrDesc, Operand, Register,
    SchedModel, Unknown,
};

/// An instruction, together with the model that is asked about it.
#[derive(Clone, Copy)]
pub(crate) struct Subject<'m, 'i, O> {
    pub tables: &'m Tables<'m>,
    pub opcode: usize,
    pub row: Row,
    pub instruction: &'i dyn Instruction<Opcode = O>,
    /// False if only the opcode is asked about, so that even the number of operands is open.
    pub knows_operands: bool,
    /// Whether a variant or an adjustment that cannot be decided is passed over.
    pub like_mca: bool,
    /// A condition to take as true where nothing else decides it.
    pub assumed: Option<u32>,
}

impl<O: Copy> SchedModel<'_, O> {
    pub(crate) fn subject<'i>(
        &self,
        instruction: &'i dyn Instruction<Opcode = O>,
    ) -> Subject<'_, 'i, O> {
        let opcode = self.index_of(instruction.opcode());
        let blank = v1::row(v1::NONE, v1::NONE, v1::NONE, v1::NONE);
        Subject {
            tables: &self.tables,
            opcode,
            row: self.tables.row(opcode).copied().unwrap_or(blank),
            instruction,
            knows_operands: true,
            like_mca: instruction.hooks().is_some_and(Hooks::choose_like_llvm_mca),
            assumed: None,
        }
    }
}

impl<'m, O: Copy> Subject<'m, '_, O> {
    pub fn desc(&self) -> MCInstrDesc {
        self.tables.opcodes.desc(self.opcode)
    }

    /// Whether it emits no code.
    pub fn is_meta(&self) -> bool {
        self.desc().flags().contains(InstrFlags::META)
    }

    pub fn itinerary(&self) -> Result<InstrItinerary<'m>, Unknown> {
        InstrItinerary::of(self.tables, &self.row)
    }

    /// Whether the variant, adjustment or idiom with this condition applies.
    pub fn applies(&self, condition: u32) -> Result<bool, Unknown> {
        self.holds(condition).or_else(|why| if self.like_mca { Ok(false) } else { Err(why) })
    }

    fn holds(&self, condition: u32) -> Result<bool, Unknown> {
        self.evaluate(self.tables.conditions[condition as usize]).or_else(|why| {
            let implied = self.assumed.is_some_and(|assumed| self.implies(assumed, condition));
            if implied { Ok(true) } else { Err(why) }
        })
    }

    fn implies(&self, whole: u32, condition: u32) -> bool {
        whole == condition
            || matches!(self.tables.conditions[whole as usize], Condition::All(start, len)
                if self.list(start, len).iter().any(|&part| self.implies(part, condition)))
    }

    fn evaluate(&self, condition: Condition) -> Result<bool, Unknown> {
        Ok(match condition {
            Condition::Always(answer) => answer,
            Condition::Not(inner) => !self.holds(inner)?,
            Condition::All(start, len) => !self.any_is(false, self.list(start, len))?,
            Condition::Any(start, len) => self.any_is(true, self.list(start, len))?,
            Condition::OpcodeIn(start, len) => {
                self.list(start, len).binary_search(&(self.opcode as u32)).is_ok()
            }
            Condition::OperandCount(_) if !self.knows_operands => return Err(Unknown::Operand(0)),
            Condition::OperandCount(count) => self.instruction.operand_count() == count.into(),
            Condition::IsRegister(index) => matches!(self.operand(index)?, Operand::Reg(_)),
            Condition::IsImmediate(index) => matches!(self.operand(index)?, Operand::Imm(_)),
            Condition::IsVirtualRegister(index) => {
                matches!(self.operand(index)?, Operand::Reg(register) if register.is_virtual())
            }
            Condition::SameRegister(first, second) => {
                let (first, second) = (self.operand(first)?, self.operand(second)?);
                matches!(first, Operand::Reg(_)) && first == second
            }
            Condition::Register(index, mapper, test) => match self.operand(index)? {
                register @ Operand::Reg(_) => self.passes(register, mapper, test)?,
                _ => false,
            },
            Condition::Immediate(index, mapper, test) => match self.operand(index)? {
                immediate @ Operand::Imm(_) => self.passes(immediate, mapper, test)?,
                Operand::Reg(_) => false,
                Operand::Other => return Err(Unknown::Operand(index.into())),
            },
            Condition::Predicate(hook) => {
                self.ask(hook, |hooks| hooks.predicate(hook, self.instruction))?
            }
            Condition::Feature(hook) => self.ask(hook, |hooks| hooks.feature(hook))?,
        })
    }

    /// One part with the wanted value decides, even if others are unknown.
    fn any_is(&self, wanted: bool, parts: &[u32]) -> Result<bool, Unknown> {
        let mut found = Ok(false);
        for &part in parts {
            match self.holds(part) {
                Ok(value) if value == wanted => return Ok(true),
                Ok(_) => {}
                Err(why) => found = found.and(Err(why)),
            }
        }
        found
    }

    fn passes(&self, operand: Operand, mapper: Option<Hook>, test: Test) -> Result<bool, Unknown> {
        let value = match mapper {
            Some(hook) => self.ask(hook, |hooks| hooks.map_operand(hook, operand))?,
            None => operand,
        };
        let is_zero = matches!(value, Operand::Imm(0) | Operand::Reg(Register::NONE));
        Ok(match test {
            Test::Equal(number) => value == Operand::Imm(number),
            Test::Less(bound) => matches!(value, Operand::Imm(number) if number < bound),
            Test::Greater(bound) => matches!(value, Operand::Imm(number) if number > bound),
            Test::NonZero => !is_zero,
            Test::Zero => is_zero,
            Test::Named(register) => value == Operand::Reg(v1::named_register(register)),
            Test::Constant(hook) => {
                value == Operand::Imm(self.ask(hook, |hooks| hooks.constant(hook))?)
            }
        })
    }

    fn ask<T>(
        &self,
        hook: Hook,
        question: impl FnOnce(&dyn Hooks<O>) -> Option<T>,
    ) -> Result<T, Unknown> {
        self.instruction.hooks().and_then(question).ok_or(Unknown::Unanswered(hook))
    }

    fn operand(&self, index: u16) -> Result<Operand, Unknown> {
        self.operand_at(index.into()).ok_or(Unknown::Operand(index.into()))
    }

    /// Never asks for an operand past the last, in case the user's type just indexes.
    pub fn operand_at(&self, index: usize) -> Option<Operand> {
        if index < self.instruction.operand_count() {
            self.instruction.operand(index)
        } else {
            None
        }
    }

    fn list(&self, start: u32, len: u32) -> &'m [u32] {
        &self.tables.condition_lists[start as usize..][..len as usize]
    }
}
