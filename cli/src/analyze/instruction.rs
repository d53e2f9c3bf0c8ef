//! The instructions of a block, as the runtime's queries take them.

use schedgen_dsl::sched::{Cpu, HookId, Id, OpcodeId};
use schedgen_runtime::{Hook, Hooks, Instruction, Operand};

use super::answers::Answers;
use super::registers::Storage;

pub struct Line {
    pub number: usize,
    pub text: String,
    pub opcode: OpcodeId,
    /// The operands as written, then the implicit ones.
    pub slots: Vec<Slot>,
    /// How many were written.
    pub explicit: usize,
    pub answers: Answers,
}

pub struct Slot {
    pub operand: Operand,
    pub is_result: bool,
    pub storage: Option<Storage>,
}

impl Line {
    pub fn register_parts(&self) -> usize {
        self.slots.iter().flat_map(|slot| &slot.storage).map(|storage| storage.parts.len()).sum()
    }
}

impl Slot {
    pub fn of(storage: Storage) -> Slot {
        Slot { operand: Operand::Reg(storage.register), is_result: false, storage: Some(storage) }
    }
}

/// A line, ready for a query.
#[derive(Clone, Copy)]
pub struct Query<'q> {
    line: &'q Line,
    cpu: &'q Cpu<'q>,
    /// Predicates count only the explicit ones, so the others are left out where possible.
    operands: usize,
    like_llvm_mca: bool,
}

impl<'q> Query<'q> {
    /// Like llvm-mca, it takes a condition that nothing decides as false.
    pub fn new(line: &'q Line, cpu: &'q Cpu<'q>) -> Self {
        Query { line, cpu, operands: line.explicit, like_llvm_mca: true }
    }

    /// The same, but such a condition makes the query fail.
    pub fn without_guesses(self) -> Self {
        Query { like_llvm_mca: false, ..self }
    }

    /// The same, with enough operands to include this one.
    pub fn reaching(self, operand: usize) -> Self {
        if operand < self.operands {
            self
        } else {
            Query { operands: self.line.slots.len(), ..self }
        }
    }
}

impl Instruction for Query<'_> {
    type Opcode = OpcodeId;

    fn opcode(&self) -> OpcodeId {
        self.line.opcode
    }

    fn operand_count(&self) -> usize {
        self.operands
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.line.slots[..self.operands].get(index).map(|slot| slot.operand)
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        self.line.slots.get(index).map(|slot| slot.is_result)
    }

    fn hooks(&self) -> Option<&dyn Hooks<OpcodeId>> {
        Some(self)
    }
}

impl Hooks<OpcodeId> for Query<'_> {
    fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = OpcodeId>) -> Option<bool> {
        self.line.answers.predicates.get(&HookId::new(hook.index())).copied()
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        self.line
            .answers
            .mapped
            .get(&(HookId::new(hook.index()), operand))
            .copied()
            .map(Operand::Imm)
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        self.line.answers.constants.get(&HookId::new(hook.index())).copied()
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        Some(self.cpu.features.contains(&HookId::new(hook.index())))
    }

    fn choose_like_llvm_mca(&self) -> bool {
        self.like_llvm_mca
    }
}
