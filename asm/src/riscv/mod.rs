//! RISC-V, 32 and 64 bits: what LLVM's target states only in C++.

mod addressing;
mod classes;
mod compress;
mod constants;
mod machine_code;
mod pseudos;
mod text;
mod vectors;

use std::sync::OnceLock;

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::v1::assembly::OperandType;
use schedgen_runtime::{InstrFlags, Operand, Register};

use self::classes::Class;
use self::compress::Compressions;
use self::text::Statement;
use self::vectors::{VectorPseudos, VectorType};
use crate::cursor::{Cursor, lower_case};
use crate::decoder::Decoder;
use crate::error::quoted;
use crate::isa::{Isa, IsaReader, RawInst};
use crate::matcher::Matcher;
use crate::{BranchTarget, Error, ErrorKind};

pub(crate) struct RiscV<'a> {
    matcher: Matcher<'a>,
    /// 32 or 64.
    xlen: u32,
    /// `x0`.
    zero: Register,
    /// By the index of a match class.
    classes: Vec<Class>,
    compressions: Compressions<'a>,
    vector_pseudos: OnceLock<VectorPseudos<'a>>,
    /// For 16, 32, 48 and 64 bits.
    decoders: [OnceLock<Decoder<'a>>; 4],
    is_like_llvm_mca: bool,
}

impl<'a> RiscV<'a> {
    pub fn new(matcher: Matcher<'a>, is_like_llvm_mca: bool) -> Self {
        let xlen =
            if matcher.features.has("32bit") && !matcher.features.has("64bit") { 32 } else { 64 };
        RiscV {
            xlen,
            zero: matcher.set.register_named("X0").map_or(Register::NONE, |zero| zero.register()),
            classes: matcher.assembly.match_classes().map(|class| Class::of(class, xlen)).collect(),
            compressions: Compressions::new(&matcher),
            vector_pseudos: OnceLock::new(),
            decoders: Default::default(),
            is_like_llvm_mca,
            matcher,
        }
    }

    fn class_of(&self, operand_type: OperandType) -> Class {
        match operand_type.match_class() {
            Some(class) => self.classes[class.index()],
            None if operand_type.register_class().is_some() => Class::Register,
            None => Class::Any,
        }
    }

    /// An instruction that a pseudo-instruction expands to.
    fn instruction(&self, name: &str, operands: &[Operand]) -> Result<RawInst<'a>, Error> {
        let opcode = self.matcher.set.opcode_named(name).ok_or_else(|| {
            let message = format!("this stands for {}, which the model lacks", quoted(name));
            Error::new(ErrorKind::Model, message)
        })?;
        Ok(RawInst::new(opcode, operands.to_vec()))
    }
}

impl<'a> Isa<'a> for RiscV<'a> {
    fn matcher(&self) -> &Matcher<'a> {
        &self.matcher
    }

    fn reader(&self, syntax: usize) -> Box<dyn IsaReader<'a> + '_> {
        let options = Options { compresses: true, is_position_independent: false };
        let vector_type = VectorType::default();
        Box::new(Reader { isa: self, syntax, options, saved_options: Vec::new(), vector_type })
    }

    fn addressing(&self, instruction: &RawInst) -> Addressing {
        addressing::addressing(instruction)
    }

    /// A jump is a call if it keeps the return address.
    fn is_call(&self, instruction: &RawInst) -> bool {
        link_register(instruction).is_some_and(|link| link != Operand::Reg(self.zero))
    }

    fn is_barrier(&self, instruction: &RawInst<'a>) -> bool {
        match link_register(instruction) {
            Some(link) => link == Operand::Reg(self.zero),
            None => instruction.has_any(InstrFlags::BARRIER | InstrFlags::RETURN),
        }
    }
}

/// Where `jal` or `jalr` puts the return address. Their flags cannot tell a jump from a call.
fn link_register(instruction: &RawInst) -> Option<Operand> {
    instruction
        .operands
        .first()
        .copied()
        .filter(|_| matches!(instruction.opcode.name(), "JAL" | "JALR"))
}

/// What `.option` sets.
#[derive(Clone, Copy)]
struct Options {
    compresses: bool,
    is_position_independent: bool,
}

struct Reader<'r, 'a> {
    isa: &'r RiscV<'a>,
    syntax: usize,
    options: Options,
    saved_options: Vec<Options>,
    vector_type: VectorType,
}

impl<'a> Reader<'_, 'a> {
    fn with_vector_timing(&mut self, mut instruction: RawInst<'a>) -> RawInst<'a> {
        self.vector_type.follow(&instruction);
        instruction.timing_opcode = self.isa.vector_pseudo(instruction.opcode, self.vector_type);
        instruction
    }
}

impl<'a> IsaReader<'a> for Reader<'_, 'a> {
    fn comment_mark(&self, rest: &str) -> Option<usize> {
        rest.starts_with('#').then_some(1)
    }

    fn statement(&mut self, mut text: Cursor, out: &mut Vec<RawInst<'a>>) -> Result<(), Error> {
        let isa = self.isa;
        let mnemonic = lower_case(text.take_while(|character| !character.is_whitespace()));
        let statement = Statement::new(isa, text);
        let mut written = isa.matcher.find(self.syntax, &mnemonic, &statement)?;
        written.target = statement.label().map(|label| BranchTarget::Label(label.into()));
        for mut instruction in isa.expand(written, self.options.is_position_independent)? {
            if self.options.compresses {
                isa.compress(&mut instruction);
            }
            out.push(self.with_vector_timing(instruction));
        }
        Ok(())
    }

    fn directive(&mut self, name: &str, arguments: &str) -> Result<(), Error> {
        match (name, arguments.trim()) {
            (".option", "rvc") => self.options.compresses = true,
            (".option", "norvc" | "exact") => self.options.compresses = false,
            (".option", "pic") => self.options.is_position_independent = true,
            (".option", "nopic") => self.options.is_position_independent = false,
            (".option", "push") => self.saved_options.push(self.options),
            (".option", "pop") => self.options = self.saved_options.pop().unwrap_or(self.options),
            (".insn", _) => {
                let error = Error::new(
                    ErrorKind::UnknownMnemonic,
                    "`.insn` names no instruction of the model",
                );
                return Err(error.with_help("write the instruction's mnemonic"));
            }
            _ => {}
        }
        Ok(())
    }

    fn comment(&mut self, text: &str) -> Result<(), Error> {
        self.vector_type.read_comment(text)
    }

    fn decode(&mut self, bytes: &[u8], address: u64) -> Result<(RawInst<'a>, usize), Error> {
        let (instruction, length) = self.isa.decode(bytes, address)?;
        Ok((self.with_vector_timing(instruction), length))
    }
}
