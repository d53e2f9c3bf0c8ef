//! What a module supplies for an instruction set: all that LLVM states only in C++.

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::{InstrFlags, OpcodeDesc, Operand, Register};

use crate::aarch64::AArch64;
use crate::cursor::Cursor;
use crate::generic::Generic;
use crate::matcher::Matcher;
use crate::riscv::RiscV;
use crate::x86::X86;
use crate::{BranchTarget, Error, ErrorKind};

/// Chooses the module by the name of the model's `Target` or `Architecture`.
pub(crate) fn module_for<'a>(
    matcher: Matcher<'a>,
    is_like_llvm_mca: bool,
) -> Box<dyn Isa<'a> + 'a> {
    match matcher.set.name() {
        name if name.eq_ignore_ascii_case("AArch64") => Box::new(AArch64::new(matcher)),
        "RISCV" => Box::new(RiscV::new(matcher, is_like_llvm_mca)),
        "X86" => Box::new(X86::new(matcher)),
        _ => Box::new(Generic::new(matcher)),
    }
}

/// An instruction, apart from its place in the input and from the user's opcode type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RawInst<'a> {
    pub opcode: OpcodeDesc<'a>,
    pub operands: Vec<Operand>,
    /// The opcode whose timing it has, if that is another than its own.
    pub timing_opcode: Option<OpcodeDesc<'a>>,
    /// Where a direct branch or call leads.
    pub target: Option<BranchTarget>,
    /// What a module's hooks must know besides the operands, such as prefixes.
    pub flags: u32,
}

impl<'a> RawInst<'a> {
    pub fn new(opcode: OpcodeDesc<'a>, operands: Vec<Operand>) -> Self {
        RawInst { opcode, operands, timing_opcode: None, target: None, flags: 0 }
    }

    pub fn has_any(&self, flags: InstrFlags) -> bool {
        self.opcode.desc().flags().intersects(flags)
    }

    pub fn is_branch_or_call(&self) -> bool {
        self.has_any(InstrFlags::BRANCH | InstrFlags::CALL)
    }
}

/// The facts about an instruction set. A hook comes as its C++ text: the name of a function or a
/// constant, or a condition. The other questions are those of the runtime's `Hooks`.
#[allow(unused_variables, reason = "the names document the methods")]
pub(crate) trait Isa<'a>: Send + Sync {
    fn matcher(&self) -> &Matcher<'a>;

    /// Starts on a new input, in the syntax with this index among the matcher's.
    fn reader(&self, syntax: usize) -> Box<dyn IsaReader<'a> + '_>;

    /// By number, the names that were taken for registers although the model does not define them.
    fn register_names(&self) -> Vec<String> {
        Vec::new()
    }

    /// A feature that the CPU lacks for the opcode, where the model does not tell the assembler.
    fn missing_feature(&self, opcode: OpcodeDesc<'a>) -> Option<&'a str> {
        None
    }

    fn predicate(&self, hook: &str, instruction: &RawInst<'a>) -> Option<bool> {
        None
    }

    fn map_operand(&self, hook: &str, operand: Operand) -> Option<Operand> {
        None
    }

    fn constant(&self, hook: &str) -> Option<i64> {
        None
    }

    fn clears_super_registers(&self, opcode: OpcodeDesc<'a>, register: Register) -> bool {
        false
    }

    /// Whether control never runs on from it to the next instruction.
    fn is_barrier(&self, instruction: &RawInst<'a>) -> bool {
        instruction.has_any(InstrFlags::BARRIER | InstrFlags::RETURN)
    }

    fn is_call(&self, instruction: &RawInst) -> bool {
        false
    }

    fn addressing(&self, instruction: &RawInst) -> Addressing {
        Addressing::default()
    }

    fn memory_barrier(&self, opcode: OpcodeDesc<'a>) -> InstrFlags {
        InstrFlags::NONE
    }
}

/// Reads one input from start to end, and keeps what earlier statements mean for later ones.
#[allow(unused_variables, reason = "the names document the methods")]
pub(crate) trait IsaReader<'a> {
    /// If `rest` of a line starts with the mark of a comment, the mark's length. `//`, `/*`, and `#`
    /// at the start of a line are marks in any syntax. Where `;` is no mark, it ends a statement.
    fn comment_mark(&self, rest: &str) -> Option<usize>;

    /// Adds the instructions that a statement stands for. It has no label, comment or outer space.
    fn statement(&mut self, text: Cursor, out: &mut Vec<RawInst<'a>>) -> Result<(), Error>;

    /// Sees each directive. Its name comes with the dot.
    fn directive(&mut self, name: &str, arguments: &str) -> Result<(), Error> {
        Ok(())
    }

    /// Sees each comment, without its mark.
    fn comment(&mut self, text: &str) -> Result<(), Error> {
        Ok(())
    }

    /// The instruction at the start of `bytes`, which lie at `address`, and its length.
    fn decode(&mut self, bytes: &[u8], address: u64) -> Result<(RawInst<'a>, usize), Error> {
        Err(Error::new(ErrorKind::Model, "this instruction set can be read as text only"))
    }
}
