//! The compiler's own instructions, and what makes them known to the tables.

use std::fmt;

use schedgen_runtime::{Instruction, Operand, Register};

/// The build script keys the tables by this type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Mul,
    MulAdd,
    Load,
    Store,
    Call,
    Ret,
}

/// Its operands are the result, the sources and the offset, in that order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inst {
    pub op: Op,
    pub result: Option<u32>,
    pub sources: Vec<u32>,
    pub offset: Option<i64>,
}

impl Inst {
    pub fn compute(op: Op, result: u32, sources: &[u32]) -> Inst {
        Inst { op, result: Some(result), sources: sources.to_vec(), offset: None }
    }

    pub fn load(result: u32, base: u32, offset: i64) -> Inst {
        Inst { offset: Some(offset), ..Inst::compute(Op::Load, result, &[base]) }
    }

    pub fn store(value: u32, base: u32, offset: i64) -> Inst {
        Inst { op: Op::Store, result: None, sources: vec![value, base], offset: Some(offset) }
    }

    pub fn call(target: i64) -> Inst {
        Inst { op: Op::Call, result: None, sources: Vec::new(), offset: Some(target) }
    }

    pub fn ret(value: u32) -> Inst {
        Inst { op: Op::Ret, result: None, sources: vec![value], offset: None }
    }

    /// The operands in which it reads a register.
    pub fn reads_of(&self, register: u32) -> impl Iterator<Item = usize> {
        let numbered = self.sources.iter().zip(usize::from(self.result.is_some())..);
        numbered.filter(move |&(&source, _)| source == register).map(|(_, operand)| operand)
    }

    fn operands(&self) -> impl Iterator<Item = Operand> {
        let registers = self.result.iter().chain(&self.sources);
        let registers = registers.map(|&number| Operand::Reg(Register::virtual_reg(number)));
        registers.chain(self.offset.map(Operand::Imm))
    }
}

impl Instruction for Inst {
    type Opcode = Op;

    fn opcode(&self) -> Op {
        self.op
    }

    fn operand_count(&self) -> usize {
        self.operands().count()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.operands().nth(index)
    }
}

impl fmt::Display for Inst {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let registers = self.result.iter().chain(&self.sources).map(|number| format!("r{number}"));
        let operands: Vec<_> = registers.chain(self.offset.map(|it| it.to_string())).collect();
        f.pad(&format!("{:?} {}", self.op, operands.join(", ")))
    }
}
