//! AArch64: what LLVM's assembler, disassembler and predicates state only in C++.
//!
//! A statement is split into operands with no regard to its mnemonic (`parse`). The few aliases
//! that compute their operands are rewritten (`aliases`). Then the matcher tries the model's forms,
//! and each operand class says by the names of its methods what fits it (`classes`).

mod addressing;
mod aliases;
mod classes;
mod decode;
mod hooks;
mod immediates;
mod names;
mod numbers;
mod operands;
mod parse;
mod reader;
mod registers;
mod shifts;

use std::sync::OnceLock;

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::v1::assembly::MatchClass;
use schedgen_runtime::{OpcodeDesc, Operand, Register};

use self::classes::Rule;
use self::names::Tables;
use self::reader::Reader;
use self::registers::{Bank, Registers};
use crate::decoder::Decoder;
use crate::isa::{Isa, IsaReader, RawInst};
use crate::matcher::Matcher;

pub(crate) struct AArch64<'a> {
    matcher: Matcher<'a>,
    registers: Registers,
    tables: Tables<'a>,
    /// By the index of an operand class. `None` for a class whose methods are unknown.
    rules: Vec<OnceLock<Option<Rule<'a>>>>,
    decoder: OnceLock<Decoder<'a>>,
}

impl<'a> AArch64<'a> {
    pub fn new(matcher: Matcher<'a>) -> Self {
        AArch64 {
            registers: Registers::new(&matcher),
            tables: Tables::new(matcher.assembly),
            rules: vec![OnceLock::new(); matcher.assembly.match_classes().len()],
            decoder: OnceLock::new(),
            matcher,
        }
    }

    fn rule(&self, class: MatchClass<'a>) -> Option<&Rule<'a>> {
        self.rules[class.index()].get_or_init(|| Rule::of(class)).as_ref()
    }
}

impl<'a> Isa<'a> for AArch64<'a> {
    fn matcher(&self) -> &Matcher<'a> {
        &self.matcher
    }

    fn reader(&self, syntax: usize) -> Box<dyn IsaReader<'a> + '_> {
        Box::new(Reader::new(self, syntax))
    }

    fn predicate(&self, hook: &str, instruction: &RawInst<'a>) -> Option<bool> {
        self.condition(hook, instruction)
    }

    fn map_operand(&self, hook: &str, operand: Operand) -> Option<Operand> {
        let Operand::Imm(number) = operand else { return None };
        hooks::map(hook, number).map(Operand::Imm)
    }

    fn constant(&self, hook: &str) -> Option<i64> {
        hooks::constant(hook)
    }

    fn addressing(&self, instruction: &RawInst) -> Addressing {
        addressing::addressing(instruction)
    }

    fn clears_super_registers(&self, _: OpcodeDesc<'a>, register: Register) -> bool {
        let bank = self.registers.bank(register);
        bank.is_some_and(|bank| bank == Bank::W || bank.is_floating_point())
    }
}
