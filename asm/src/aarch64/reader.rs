//! Reads the statements of one input.

use std::cell::Cell;

use schedgen_runtime::Operand;

use super::AArch64;
use super::decode::WORD_BYTES;
use super::operands::StatementOperands;
use super::parse::{Item, RegisterAliases, Statement};
use super::registers::RegisterName;
use crate::cursor::{Cursor, lower_case};
use crate::error::quoted;
use crate::expression::is_symbol_character;
use crate::isa::{IsaReader, RawInst};
use crate::matcher::Formal;
use crate::{BranchTarget, Error, ErrorKind};

/// The indices of the syntaxes. Apple's writes `add.4s v0, v1, v2`.
const GENERIC: usize = 0;
const APPLE: usize = 1;

pub(super) struct Reader<'r, 'a> {
    isa: &'r AArch64<'a>,
    /// On Apple's systems, `;` starts a comment. Elsewhere it ends a statement.
    is_for_apple: Cell<bool>,
    aliases: RegisterAliases,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(isa: &'r AArch64<'a>, syntax: usize) -> Self {
        Reader { isa, is_for_apple: Cell::new(syntax == APPLE), aliases: Default::default() }
    }

    /// Takes `name .req x0`, and says whether the statement was one.
    fn register_alias(&mut self, mut text: Cursor) -> Result<bool, Error> {
        let name = text.take_while(is_symbol_character);
        if !text.eat(".req") {
            return Ok(false);
        }
        let known = lower_case(text.rest());
        let register = RegisterName::parse(&known).or_else(|| self.aliases.get(&*known).copied());
        let register = register.ok_or_else(|| text.expected("a register"))?;
        self.aliases.insert(name.to_ascii_lowercase(), register);
        Ok(true)
    }

    /// Either syntax is taken anywhere. The likelier is tried first, and gives the error.
    fn find(&self, statement: &Statement) -> Result<RawInst<'a>, Error> {
        let matcher = &self.isa.matcher;
        let operands = StatementOperands { isa: self.isa, statement };
        let find = |syntax| matcher.find(syntax, &statement.mnemonic, &operands);
        let found = match (matcher.assembly.variants().len() > APPLE, statement.has_suffix()) {
            (false, _) => find(GENERIC),
            (true, true) => find(APPLE),
            (true, false) => find(GENERIC).or_else(|error| find(APPLE).map_err(|_| error)),
        };
        found.map_err(|error| self.with_unknown_class(error, &statement.mnemonic))
    }

    /// A newer model can have an operand that nothing here can read. The text may then be right.
    fn with_unknown_class(&self, error: Error, mnemonic: &str) -> Error {
        let formals =
            self.isa.matcher.forms(GENERIC, mnemonic).iter().flat_map(|form| &form.formals);
        match formals.filter_map(Formal::match_class).find(|&class| self.isa.rule(class).is_none())
        {
            Some(class) if error.kind == ErrorKind::InvalidOperands => {
                let (name, method) = (quoted(class.name()), quoted(class.predicate_method()));
                let help = format!(
                    "a form with the operand class {name} was not tried, since {method} is unknown"
                );
                Error { kind: ErrorKind::Model, ..error.with_help(help) }
            }
            _ => error,
        }
    }
}

impl<'a> IsaReader<'a> for Reader<'_, 'a> {
    fn comment_mark(&self, rest: &str) -> Option<usize> {
        let comment = rest.strip_prefix(';')?.trim_start_matches([' ', '\t']);
        // No statement starts as these comments do, so they tell a part of Clang's output too.
        if comment.starts_with(['%', '@', '-', '=']) || comment.starts_with("LLVM-MCA-") {
            self.is_for_apple.set(true);
        }
        self.is_for_apple.get().then_some(1)
    }

    fn statement(&mut self, text: Cursor, out: &mut Vec<RawInst<'a>>) -> Result<(), Error> {
        if self.register_alias(text)? {
            return Ok(());
        }
        let mut statement = Statement::parse(text, &self.aliases)?;
        self.isa.expand_alias(&mut statement)?;
        let mut instruction = self.find(&statement)?;
        if instruction.is_branch_or_call() && instruction.operands.last() == Some(&Operand::Other) {
            let last = statement.operands.len() - 1;
            instruction.target = Some(match statement.operands[last].item {
                Item::Address(address) => BranchTarget::Address(address),
                _ => BranchTarget::Label(statement.text_at(last).into()),
            });
        }
        out.push(instruction);
        Ok(())
    }

    fn decode(&mut self, bytes: &[u8], address: u64) -> Result<(RawInst<'a>, usize), Error> {
        Ok((self.isa.decode(bytes, address)?, WORD_BYTES))
    }

    fn directive(&mut self, name: &str, arguments: &str) -> Result<(), Error> {
        let is_mach_o = matches!(name, ".build_version" | ".subsections_via_symbols")
            || name.ends_with("_version_min")
            || name == ".section" && arguments.starts_with("__TEXT");
        if is_mach_o {
            self.is_for_apple.set(true);
        } else if name == ".unreq" {
            self.aliases.remove(&*lower_case(arguments));
        }
        Ok(())
    }
}
