//! An instruction that was read.

use std::fmt;
use std::ops::Range;

use schedgen_runtime::{Hooks, Instruction, OpcodeDesc, Operand, Register};

use crate::Assembler;
use crate::hooks::Answers;
use crate::isa::RawInst;

/// An instruction with LLVM's opcode and operands. Every query of the runtime takes it, and its
/// assembler answers the model's hooks.
///
/// It is displayed as its opcode and operands: `ADD64rr RAX, RAX, RCX`.
#[derive(Clone)]
pub struct Inst<'s, O> {
    pub(crate) assembler: &'s dyn Answers<O>,
    pub(crate) raw: RawInst<'s>,
    pub(crate) opcode: O,
    pub(crate) timing_opcode: O,
    pub(crate) line: usize,
    pub(crate) span: Range<usize>,
}

/// Where a direct branch or call leads.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BranchTarget {
    /// A label or symbol, as it was written.
    Label(String),
    /// An address, in machine code or in a listing.
    Address(u64),
}

impl<'s, O: Copy + Sync> Inst<'s, O> {
    pub(crate) fn new<'a: 's>(
        assembler: &'s Assembler<'a, O>,
        raw: RawInst<'a>,
        line: usize,
        span: Range<usize>,
    ) -> Result<Self, crate::Error> {
        let key =
            |desc| assembler.key(desc).map_err(|error| error.in_statement(line, span.clone()));
        let opcode = key(raw.opcode)?;
        let timing_opcode = raw.timing_opcode.map_or(Ok(opcode), key)?;
        Ok(Inst { assembler, raw, opcode, timing_opcode, line, span })
    }

    /// Its opcode's name, flags and implicit registers.
    pub fn desc(&self) -> OpcodeDesc<'s> {
        self.raw.opcode
    }

    /// Its operands, results first. A symbol is [`Operand::Other`].
    pub fn operands(&self) -> &[Operand] {
        &self.raw.operands
    }

    /// The line that it was read from, counted from 1. It is 0 for machine code.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The bytes of the input that it was read from. The instructions of a macro share theirs.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// A feature that it needs and the CPU lacks, by its name in `-mattr`. Most models refuse such
    /// an instruction when it is read. LLVM's x86 assembler takes any, so there it is told here.
    pub fn missing_feature(&self) -> Option<&'s str> {
        self.assembler.missing_feature(self.raw.opcode.index())
    }

    /// Where it leads, if it is a direct branch or call.
    pub fn branch_target(&self) -> Option<&BranchTarget> {
        self.raw.target.as_ref()
    }
}

impl<O: Copy + Sync> Instruction for Inst<'_, O> {
    type Opcode = O;

    fn opcode(&self) -> O {
        self.opcode
    }

    fn timing_opcode(&self) -> O {
        self.timing_opcode
    }

    fn operand_count(&self) -> usize {
        self.raw.operands.len()
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.raw.operands.get(index).copied()
    }

    fn hooks(&self) -> Option<&dyn Hooks<O>> {
        Some(self)
    }
}

impl<O> fmt::Display for Inst<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.raw.opcode.name())?;
        for (index, &operand) in self.raw.operands.iter().enumerate() {
            f.write_str(if index == 0 { " " } else { ", " })?;
            match operand {
                Operand::Reg(Register::NONE) => f.write_str("_")?,
                Operand::Reg(register) => match self.assembler.instruction_set().register(register)
                {
                    Some(desc) => f.write_str(desc.name())?,
                    None => write!(f, "%{}", register.number().unwrap_or_default())?,
                },
                Operand::Imm(number) => write!(f, "{number}")?,
                _ => f.write_str("?")?,
            }
        }
        Ok(())
    }
}

impl<O> fmt::Debug for Inst<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
