//! An instruction of a block, as the runtime's queries take it.

use schedgen_runtime::{Hook, Hooks, Instruction, InstructionSet, Operand, Unknown};

/// Whose rules an analysis follows where llvm-mca's and the model's differ.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    LlvmMca,
    Model,
}

#[derive(Clone, Copy)]
pub struct Query<'q, O> {
    instruction: &'q dyn Instruction<Opcode = O>,
    opcode: O,
    /// Whether a condition that nothing decides is taken as false.
    guesses: bool,
    /// With llvm-mca's rules, this says which hooks only LLVM's compiler can answer.
    compiler_hooks: Option<InstructionSet<'q>>,
}

impl<'q, O: Copy> Query<'q, O> {
    /// For questions about timing.
    pub fn new(
        instruction: &'q dyn Instruction<Opcode = O>,
        rules: Rules,
        set: Option<InstructionSet<'q>>,
    ) -> Self {
        let compiler_hooks = set.filter(|_| rules == Rules::LlvmMca);
        let opcode = instruction.timing_opcode();
        Query { instruction, opcode, guesses: true, compiler_hooks }
    }

    /// For questions about what the instruction does.
    pub fn with_own_opcode(self) -> Self {
        Query { opcode: self.instruction.opcode(), ..self }
    }

    /// A condition that nothing decides then makes a query fail.
    pub fn without_guesses(self) -> Self {
        Query { guesses: false, ..self }
    }

    /// Whether the doubt is about a condition that llvm-mca never looks at.
    pub fn leaves_to_compiler(&self, doubt: Unknown) -> bool {
        let Unknown::Unanswered(hook) = doubt else { return false };
        let desc = self.compiler_hooks.and_then(|set| set.hooks().get(hook.index()));
        desc.is_some_and(|desc| desc.is_compiler_only())
    }
}

impl<O: Copy> Instruction for Query<'_, O> {
    type Opcode = O;

    fn opcode(&self) -> O {
        self.opcode
    }

    fn operand_count(&self) -> usize {
        self.instruction.operand_count()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.instruction.operand(index)
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        self.instruction.is_def(index)
    }

    fn hooks(&self) -> Option<&dyn Hooks<O>> {
        Some(self)
    }
}

impl<O: Copy> Hooks<O> for Query<'_, O> {
    fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = O>) -> Option<bool> {
        if self.leaves_to_compiler(Unknown::Unanswered(hook)) {
            return None;
        }
        self.instruction.hooks()?.predicate(hook, self.instruction)
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        self.instruction.hooks()?.map_operand(hook, operand)
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        self.instruction.hooks()?.constant(hook)
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        self.instruction.hooks()?.feature(hook)
    }

    fn choose_like_llvm_mca(&self) -> bool {
        self.guesses
    }
}
