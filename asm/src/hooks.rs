//! Answers a model's hooks, from the CPU's features and from the instruction set's module.

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::v1::assembly::HookDesc;
use schedgen_runtime::{
    Hook, Hooks, InstrFlags, Instruction, InstructionSet, OpcodeDesc, Operand, Register,
};

use crate::isa::RawInst;
use crate::{Assembler, Inst};

type Asked<'i, O> = &'i dyn Instruction<Opcode = O>;

/// What an [`Inst`] asks of its assembler, whose own lifetime it need not name.
pub(crate) trait Answers<O>: Hooks<O> + Sync {
    /// `Hooks::predicate`, for an instruction with these of the module's flags.
    fn predicate_with(&self, hook: Hook, instruction: Asked<O>, flags: u32) -> Option<bool>;

    fn instruction_set(&self) -> InstructionSet<'_>;

    fn missing_feature(&self, opcode: usize) -> Option<&str>;

    fn addressing_of(&self, instruction: &RawInst) -> Addressing;

    fn calls(&self, instruction: &RawInst) -> bool;
}

impl<'a, O: Copy + Sync> Assembler<'a, O> {
    fn hook(&self, hook: Hook) -> Option<HookDesc<'a>> {
        self.isa.matcher().set.hooks().get(hook.index())
    }

    fn desc(&self, instruction: Asked<O>) -> Option<OpcodeDesc<'a>> {
        self.model.opcode_desc(instruction.opcode())
    }

    fn raw(&self, instruction: Asked<O>) -> Option<RawInst<'a>> {
        let operands =
            (0..instruction.operand_count()).map_while(|index| instruction.operand(index));
        Some(RawInst::new(self.desc(instruction)?, operands.collect()))
    }
}

impl<O: Copy + Sync> Answers<O> for Assembler<'_, O> {
    fn predicate_with(&self, hook: Hook, instruction: Asked<O>, flags: u32) -> Option<bool> {
        let hook = self.hook(hook)?;
        if self.is_like_llvm_mca && hook.is_compiler_only() {
            return Some(false);
        }
        self.isa.predicate(hook.text(), &RawInst { flags, ..self.raw(instruction)? })
    }

    fn instruction_set(&self) -> InstructionSet<'_> {
        self.isa.matcher().set
    }

    fn addressing_of(&self, instruction: &RawInst) -> Addressing {
        self.isa.addressing(instruction)
    }

    fn calls(&self, instruction: &RawInst) -> bool {
        self.isa.is_call(instruction)
    }

    fn missing_feature(&self, opcode: usize) -> Option<&str> {
        self.isa.missing_feature(self.isa.matcher().set.opcodes().get(opcode)?)
    }
}

impl<O: Copy + Sync> Hooks<O> for Assembler<'_, O> {
    fn predicate(&self, hook: Hook, instruction: Asked<O>) -> Option<bool> {
        self.predicate_with(hook, instruction, 0)
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        self.isa.map_operand(self.hook(hook)?.text(), operand)
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        self.isa.constant(self.hook(hook)?.text())
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        Some(self.isa.matcher().features.has(self.hook(hook)?.text()))
    }

    fn choose_like_llvm_mca(&self) -> bool {
        self.is_like_llvm_mca
    }

    fn clears_super_registers(&self, instruction: Asked<O>, register: Register) -> bool {
        self.desc(instruction).is_some_and(|desc| self.isa.clears_super_registers(desc, register))
    }

    fn is_call(&self, instruction: Asked<O>) -> bool {
        self.raw(instruction).is_some_and(|raw| self.isa.is_call(&raw))
    }

    fn memory_barrier(&self, instruction: Asked<O>) -> InstrFlags {
        self.desc(instruction).map_or(InstrFlags::NONE, |desc| self.isa.memory_barrier(desc))
    }
}

/// The answers of its assembler, which here also knows its prefixes.
impl<O> Hooks<O> for Inst<'_, O> {
    fn predicate(&self, hook: Hook, instruction: Asked<O>) -> Option<bool> {
        self.assembler.predicate_with(hook, instruction, self.raw.flags)
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        self.assembler.map_operand(hook, operand)
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        self.assembler.constant(hook)
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        self.assembler.feature(hook)
    }

    fn choose_like_llvm_mca(&self) -> bool {
        self.assembler.choose_like_llvm_mca()
    }

    fn clears_super_registers(&self, instruction: Asked<O>, register: Register) -> bool {
        self.assembler.clears_super_registers(instruction, register)
    }

    fn is_call(&self, _: Asked<O>) -> bool {
        self.assembler.calls(&self.raw)
    }

    fn addressing(&self, _: Asked<O>) -> Addressing {
        self.assembler.addressing_of(&self.raw)
    }

    fn memory_barrier(&self, instruction: Asked<O>) -> InstrFlags {
        self.assembler.memory_barrier(instruction)
    }
}
