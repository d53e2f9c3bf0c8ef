//! The registers that an instruction reads and writes.

use schedgen_runtime::{
    IndependentUses, InstrFlags, Instruction, MCRegisterDesc, Operand, Register,
};

use crate::Cpu;

/// A register operand, explicit or not. Empty operands are left out.
#[derive(Clone, Copy)]
pub struct RegisterOperand {
    pub register: Register,
    /// Implicit operands are numbered after the explicit ones, results first.
    pub operand: usize,
    pub is_implicit: bool,
    pub is_constant: bool,
    /// For a register that the model does not define, the index of the class that the opcode
    /// declares for it.
    pub class: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Def {
    pub at: RegisterOperand,
    /// Which of the class's writes it is. llvm-mca gives none to an optional or variadic result.
    pub def_index: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Use {
    pub at: RegisterOperand,
    /// Its position among all sources. llvm-mca's read advances count this way, as do idioms.
    pub source_index: usize,
    /// Its position among the sources that are registers, as LLVM's schedulers count.
    pub use_index: usize,
}

impl Use {
    pub fn is_independent(&self, idiom: Option<IndependentUses>) -> bool {
        idiom.is_some_and(|uses| {
            uses.contains(self.source_index) && !(uses.is_all_explicit() && self.at.is_implicit)
        })
    }
}

#[derive(Default)]
pub struct RegisterOperands {
    pub defs: Vec<Def>,
    pub uses: Vec<Use>,
}

impl RegisterOperands {
    pub fn all(&self) -> impl Iterator<Item = RegisterOperand> {
        self.defs.iter().map(|def| def.at).chain(self.uses.iter().map(|source| source.at))
    }
}

/// `writes` is the number of the class's writes. They tell the results of an opcode that leaves its
/// operands open.
pub fn register_operands<O: Copy>(
    cpu: &Cpu<O>,
    instruction: &dyn Instruction<Opcode = O>,
    writes: usize,
) -> RegisterOperands {
    let registers = cpu.model.instruction_set().map(|set| set.registers());
    let opcode = cpu.model.opcode_desc(instruction.opcode());
    let desc = cpu.model.instr_desc(instruction.opcode());
    let results = desc.num_defs().map_or_else(|| open_results(desc.flags(), writes), usize::from);
    let declared = opcode.filter(|_| desc.num_defs().is_some()).map(|opcode| opcode.operands());
    let count = instruction.operand_count();

    let mut found = Found::default();
    let explicit = |found: &mut Found, index: usize, is_variadic: bool| {
        let info = declared.as_ref().and_then(|declared| declared.get(index));
        let is_optional = info.is_some_and(|info| info.is_optional_def());
        let is_def = instruction.is_def(index).unwrap_or(if is_variadic {
            opcode.is_some_and(|opcode| opcode.variadic_ops_are_defs())
        } else {
            index < results || is_optional
        });
        let Some(Operand::Reg(register)) = instruction.operand(index) else {
            found.sources += usize::from(!is_def);
            return;
        };
        let desc = register.index().and_then(|index| registers.as_ref()?.get(index));
        let is_made_up = desc.is_none() && register != Register::NONE;
        let class = info.filter(|_| is_made_up).and_then(|info| info.register_class());
        let at = RegisterOperand {
            register,
            operand: index,
            is_implicit: false,
            is_constant: desc.is_some_and(|desc| desc.is_constant()),
            class: class.map(|class| class.index()),
        };
        if is_def { found.add_def(at, !is_optional && !is_variadic) } else { found.add_use(at) }
    };
    let fixed = declared.as_ref().map_or(count, |declared| declared.len());
    (0..fixed.min(count)).for_each(|index| explicit(&mut found, index, false));

    // An opcode without its operands takes no part in any dependence.
    if let Some(opcode) = opcode.filter(|_| count >= fixed) {
        let implicit = |register: MCRegisterDesc, index: usize| RegisterOperand {
            register: register.register(),
            operand: count + index,
            is_implicit: true,
            is_constant: register.is_constant(),
            class: None,
        };
        let defs = opcode.implicit_defs();
        for (index, register) in defs.clone().enumerate() {
            found.add_def(implicit(register, index), true);
        }
        for (index, register) in opcode.implicit_uses().enumerate() {
            found.add_use(implicit(register, defs.len() + index));
        }
    }
    (fixed..count).for_each(|index| explicit(&mut found, index, true));
    found.operands
}

fn open_results(flags: InstrFlags, writes: usize) -> usize {
    let only_stores = flags.contains(InstrFlags::STORE) && !flags.contains(InstrFlags::LOAD);
    let has_none = only_stores || flags.intersects(InstrFlags::BRANCH | InstrFlags::TERMINATOR);
    if has_none { 0 } else { writes }
}

#[derive(Default)]
struct Found {
    operands: RegisterOperands,
    defs: usize,
    sources: usize,
    uses: usize,
}

impl Found {
    #[inline]
    fn add_def(&mut self, at: RegisterOperand, has_write: bool) {
        if at.register != Register::NONE {
            self.operands.defs.push(Def { at, def_index: has_write.then_some(self.defs) });
        }
        self.defs += usize::from(has_write);
    }

    #[inline]
    fn add_use(&mut self, at: RegisterOperand) {
        if at.register != Register::NONE {
            self.operands.uses.push(Use { at, source_index: self.sources, use_index: self.uses });
        }
        self.sources += 1;
        self.uses += 1;
    }
}
