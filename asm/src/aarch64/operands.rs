//! Whether what is written fits a formal operand, and which machine operands it gives.

use std::ops::Range;

use schedgen_runtime::v1::assembly::{MatchClass, OperandType};
use schedgen_runtime::{Operand, OperandKind, Register};

use super::AArch64;
use super::classes::{NameRule, RegisterRule, Rule};
use super::immediates::ImmediateRule;
use super::names::{condition, control_register, numbered_system_register};
use super::parse::{Item, RegisterList, Statement};
use super::registers::{Arrangement, Bank, RegisterName, ZERO};
use super::shifts::Shift;
use crate::matcher::{Formal, Operands};

/// A position is an index into the statement's operands.
pub(super) struct StatementOperands<'s, 'a, 't> {
    pub isa: &'s AArch64<'a>,
    pub statement: &'s Statement<'t>,
}

impl<'a> Operands<'a> for StatementOperands<'_, 'a, '_> {
    fn read(&self, position: usize, formal: &Formal<'a>, out: &mut Vec<Operand>) -> Option<usize> {
        let operand_type = match formal {
            Formal::Token { text, .. } => return self.token(position, text),
            Formal::Register(fixed) => {
                let register =
                    self.plain_register(position).filter(|&given| given == fixed.register())?;
                out.push(Operand::Reg(register));
                return Some(position + 1);
            }
            Formal::Operand { operand_type, .. } => *operand_type,
        };
        let rule = match operand_type.match_class() {
            Some(class) => self.isa.rule(class)?,
            None if operand_type.kind() == OperandKind::Register => {
                &Rule::Register(RegisterRule::Member)
            }
            None => &Rule::Immediate(ImmediateRule::Any),
        };
        let (operand, length) = match (*rule, self.statement.item(position)?) {
            (Rule::Register(rule), Item::Register(name)) => {
                let (register, length) = self.register(rule, name, position, operand_type)?;
                (Operand::Reg(register), length)
            }
            (Rule::List { bank, arrangement, count, stride }, Item::List(list)) => {
                // In Apple's syntax, the mnemonic has the arrangement.
                let is_implied = list.first.arrangement.bits == 0 && self.statement.has_suffix();
                let arrangement = if is_implied { Arrangement::default() } else { arrangement };
                let first = RegisterName { bank, arrangement, number: list.first.number };
                if list != (RegisterList { first, count, stride }) {
                    return None;
                }
                (Operand::Reg(self.member(operand_type, first.number)?), 1)
            }
            (Rule::Tiles, Item::Token("{")) => self.tiles(position)?,
            (Rule::Shift(rule), Item::Shift(shift)) => {
                return rule.read(shift, out).then_some(position + 1);
            }
            (Rule::Immediate(rule), _) => return rule.read(self.statement, position, out),
            (Rule::Index { least, most }, Item::Token("[")) => {
                let Item::Number(index) = self.statement.item(position + 1)? else { return None };
                self.token(position + 2, "]").filter(|_| (least..=most).contains(&index))?;
                (Operand::Imm(index), 3)
            }
            (Rule::Name(rule), item) => (Operand::Imm(self.name(rule, item, operand_type)?), 1),
            _ => return None,
        };
        out.push(operand);
        Some(position + length)
    }

    fn read_default(&self, class: MatchClass<'a>, out: &mut Vec<Operand>) {
        match self.isa.rule(class) {
            Some(Rule::Shift(rule)) => {
                rule.read(Shift { has_amount: false, ..Shift::left(0) }, out);
            }
            _ => out.push(Operand::Imm(0)),
        }
    }

    fn is_end(&self, position: usize) -> bool {
        position == self.statement.operands.len()
    }

    fn span(&self, position: usize) -> Range<usize> {
        self.statement.operands[position].span.clone()
    }
}

impl StatementOperands<'_, '_, '_> {
    fn token(&self, position: usize, token: &str) -> Option<usize> {
        let is_it = match self.statement.item(position)? {
            Item::Token(text) | Item::Word(text) => text.eq_ignore_ascii_case(token),
            Item::Number(number) => token.strip_prefix('#')?.parse() == Ok(number),
            // The model's `#0.0` is two tokens, and the second takes the number.
            Item::Float(float) if float.to_bits() == 0 && token == "#0" => return Some(position),
            Item::Float(float) => float.to_bits() == 0 && token == ".0",
            Item::Register(_) => self.statement.text_at(position).eq_ignore_ascii_case(token),
            _ => false,
        };
        is_it.then_some(position + 1)
    }

    fn plain_register(&self, position: usize) -> Option<Register> {
        match self.statement.item(position)? {
            Item::Register(name) if name.arrangement.bits == 0 => self.isa.registers.named(name),
            _ => None,
        }
    }

    fn member(&self, operand_type: OperandType, number: u8) -> Option<Register> {
        self.isa.registers.member(operand_type.register_class()?, number)
    }

    /// The register, and how many of the statement's operands it takes.
    fn register(
        &self,
        rule: RegisterRule,
        name: RegisterName,
        position: usize,
        operand_type: OperandType,
    ) -> Option<(Register, usize)> {
        let next = self.statement.item(position + 1);
        let has_elements = |bits| name.arrangement == Arrangement { count: 0, bits };
        let is_followed_by = |bank, number| {
            name.bank == bank && next == Some(Item::Register(RegisterName::new(bank, number)))
        };
        let length = match rule {
            RegisterRule::Member | RegisterRule::Base => {
                let register = self.plain_register(position)?;
                let has_offset = rule == RegisterRule::Base && next == Some(Item::Number(0));
                let is_member = operand_type.register_class()?.contains(register);
                return is_member.then_some((register, 1 + usize::from(has_offset)));
            }
            RegisterRule::Numbered { banks, bits }
                if banks.contains(&name.bank) && has_elements(bits) =>
            {
                1
            }
            RegisterRule::Scaled { bank, bits, kind, amount }
                if name.bank == bank && has_elements(bits) =>
            {
                let (shift, length) = match next {
                    Some(Item::Shift(shift)) => (shift, 2),
                    _ => (Shift::left(0), 1),
                };
                (shift.kind == kind && shift.amount == amount).then_some(length)?
            }
            RegisterRule::Pair(bank) if is_followed_by(bank, name.number + 1) => 2,
            RegisterRule::ZeroPair if name.number == ZERO && is_followed_by(Bank::X, ZERO) => 2,
            _ => return None,
        };
        Some((self.member(operand_type, name.number)?, length))
    }

    /// There are as many tiles as an element has bytes, and their rows take turns.
    fn tiles(&self, position: usize) -> Option<(Operand, usize)> {
        let (mut mask, mut length) = (0, 1);
        while let Item::Register(name) = self.statement.item(position + length)? {
            let tiles = match (name.bank, name.arrangement.bits) {
                (Bank::Za, 0) => 1,
                (Bank::Tile, bits @ 8..=64) if name.number < bits / 8 => bits / 8,
                _ => return None,
            };
            mask |= (name.number..8).step_by(tiles.into()).map(|tile| 1 << tile).sum::<i64>();
            length += 1;
        }
        self.token(position + length, "}").map(|_| (Operand::Imm(mask), length + 1))
    }

    fn name(&self, rule: NameRule, item: Item, operand_type: OperandType) -> Option<i64> {
        let tables = &self.isa.tables;
        match (rule, item) {
            // `cset` has the opposite of the condition of its `csinc`. `al` has no opposite.
            (NameRule::Condition, Item::Word(word))
                if operand_type.print_method() == "printInverseCondCode" =>
            {
                condition(word).filter(|&code| code < 14).map(|code| code ^ 1)
            }
            (NameRule::Condition, Item::Word(word)) => condition(word),
            (NameRule::ControlRegister, Item::Word(word)) => control_register(word),
            (NameRule::SystemRegister { access }, Item::Word(word)) => {
                match tables.row("SysReg", word) {
                    Some(row) => row.encoding().filter(|_| row.number(access) != Some(0)),
                    None => numbered_system_register(word),
                }
            }
            (NameRule::Listed { tables: names, .. }, Item::Word(word)) => {
                names.iter().find_map(|table| tables.row(table, word))?.encoding()
            }
            (NameRule::Listed { numbers, .. }, Item::Number(number)) => {
                (0..numbers).contains(&number).then_some(number)
            }
            (NameRule::Hint { table, base }, Item::Word(word)) => {
                Some(base | tables.row(table, word)?.encoding()?)
            }
            (NameRule::BarrierNxs, Item::Word(word)) => tables.row("DBnXS", word)?.encoding(),
            (NameRule::BarrierNxs, Item::Number(number)) => {
                tables.row_with("DBnXS", "ImmValue", number)?.encoding()
            }
            _ => None,
        }
    }
}
