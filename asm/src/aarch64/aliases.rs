//! The aliases that an `InstAlias` cannot state, since they compute their operands.

use super::AArch64;
use super::numbers::{truncated, wide};
use super::parse::{Item, Relocation, Statement, Written};
use super::registers::{Bank, RegisterName, ZERO};
use super::shifts::Shift;
use crate::error::quoted;
use crate::{Error, ErrorKind};

const CONTROL_REGISTERS: [&str; 16] = [
    "c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9", "c10", "c11", "c12", "c13", "c14",
    "c15",
];

/// `op1:CRn:CRm:op2` of `cfp rctx`. The other restrictions of prediction follow it.
const RESTRICT_PREDICTION: i64 = 3 << 11 | 7 << 7 | 3 << 3 | 4;

impl AArch64<'_> {
    /// Rewrites a statement to one that the model has a form for. Most are left as they are.
    pub(super) fn expand_alias(&self, statement: &mut Statement) -> Result<(), Error> {
        match &*statement.mnemonic {
            "lsl" => shift_left(statement)?,
            "bfc" => {
                if let Some(Item::Register(RegisterName { bank, .. })) = statement.item(0) {
                    let zero = Item::Register(RegisterName::new(bank, ZERO));
                    statement.splice(0, [statement.operands[0].item, zero]);
                }
                insert_field(statement, "bfm")?;
            }
            "bfi" => insert_field(statement, "bfm")?,
            "sbfiz" => insert_field(statement, "sbfm")?,
            "ubfiz" => insert_field(statement, "ubfm")?,
            "bfxil" => extract_field(statement, "bfm")?,
            "sbfx" => extract_field(statement, "sbfm")?,
            "ubfx" => extract_field(statement, "ubfm")?,
            // The model's aliases have two registers of one size.
            "sxtb" | "sxth" | "sxtw" | "uxtw" if statement.bank(0) == Some(Bank::X) => {
                statement.rename(1, Bank::W, Bank::X);
            }
            "uxtb" | "uxth" => statement.rename(0, Bank::X, Bank::W),
            "ldr" if statement.item(1) == Some(Item::Token("=")) => load_constant(statement),
            "movi" => self.move_to_vector(statement),
            "fmov" | "fcmp" | "fcmpe" | "fcmeq" | "fcmne" | "fcmge" | "fcmgt" | "fcmle"
            | "fcmlt" => zero_as_float(statement),
            "at" => self.system(statement, "sys", "AT")?,
            "dc" => self.system(statement, "sys", "DC")?,
            "ic" => self.system(statement, "sys", "IC")?,
            "tlbi" => self.system(statement, "sys", "TLBI")?,
            "tlbip" => self.system(statement, "sysp", "TLBI")?,
            "cfp" => restrict_prediction(statement, 0)?,
            "dvp" => restrict_prediction(statement, 1)?,
            "cosp" => restrict_prediction(statement, 2)?,
            "cpp" => restrict_prediction(statement, 3)?,
            _ => {}
        }
        Ok(())
    }

    fn move_to_vector(&self, statement: &mut Statement) {
        let is_suffix = |written: &Written| matches!(written.item, Item::Token(_));
        let (Some(at), Some(Item::Number(number))) =
            (statement.operands.iter().position(is_suffix), statement.item(2))
        else {
            return;
        };
        match statement.operands[at].item {
            // GCC extends the sign of a byte.
            Item::Token(".8b" | ".16b") if (-128..0).contains(&number) => {
                statement.operands[2].item = Item::Number(number & 0xff);
            }
            Item::Token(".2d" | ".2D")
                if number == 0 && self.matcher.features.has("zcz-fp-workaround") =>
            {
                statement.operands[at].item = Item::Token(".16b");
            }
            _ => {}
        }
    }

    fn system(
        &self,
        statement: &mut Statement,
        mnemonic: &'static str,
        table: &str,
    ) -> Result<(), Error> {
        let name = statement.text_at(0);
        let row = self.tables.row(table, name);
        let Some((row, encoding)) = row.and_then(|row| Some((row, row.encoding()?))) else {
            let error = statement.refuse(0, "the name of an operation");
            return Err(error.with_nearest(&name.to_ascii_lowercase(), self.tables.names(table)));
        };
        let needs_register = row.number("NeedsReg") != Some(0) || mnemonic == "sysp";
        match (needs_register, statement.operands.len() > 1) {
            (true, false) => Err(statement.refuse(1, "a register")),
            (false, true) => Err(statement.refuse(1, "no register")),
            _ => {
                as_system(statement, mnemonic, encoding);
                Ok(())
            }
        }
    }
}

impl<'t> Statement<'t> {
    fn bank(&self, position: usize) -> Option<Bank> {
        let Item::Register(register) = self.item(position)? else { return None };
        Some(register.bank)
    }

    /// The size of the result, if that is a general register.
    fn result_bits(&self) -> Option<i64> {
        match self.bank(0)? {
            Bank::W => Some(32),
            Bank::X => Some(64),
            _ => None,
        }
    }

    fn rename(&mut self, position: usize, from: Bank, to: Bank) {
        if let Some(Written { item: Item::Register(register), .. }) =
            self.operands.get_mut(position)
            && register.bank == from
        {
            register.bank = to;
        }
    }

    /// Replaces one operand with several, which keep its place in the text.
    fn splice(&mut self, position: usize, items: impl IntoIterator<Item = Item<'t>>) {
        let span = self.operands[position].span.clone();
        let written = items.into_iter().map(|item| Written { item, span: span.clone() });
        self.operands.splice(position..=position, written);
    }

    fn refuse(&self, position: usize, wanted: &str) -> Error {
        let span = self.operands.get(position).map_or(0..0, |written| written.span.clone());
        let message = format!("{} takes {wanted} here", quoted(&self.mnemonic));
        Error::new(ErrorKind::InvalidOperands, message).at(span)
    }

    fn number_in(&self, position: usize, least: i64, most: i64) -> Result<i64, Error> {
        match self.item(position) {
            Some(Item::Number(number)) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.refuse(position, &format!("a number from {least} to {most}"))),
        }
    }

    /// The bit field that the last two of four operands describe.
    fn field(&self) -> Result<Field, Error> {
        let bits = self.result_bits().ok_or_else(|| self.refuse(0, "a general register"))?;
        let lowest = self.number_in(2, 0, bits - 1)?;
        Ok(Field { bits, lowest, width: self.number_in(3, 1, bits - lowest)? })
    }

    fn become_bitfield_move(&mut self, mnemonic: &'static str, immr: i64, imms: i64) {
        self.mnemonic = mnemonic.into();
        self.operands[2].item = Item::Number(immr);
        self.operands[3].item = Item::Number(imms);
    }
}

struct Field {
    /// Of the register.
    bits: i64,
    lowest: i64,
    width: i64,
}

fn insert_field(statement: &mut Statement, mnemonic: &'static str) -> Result<(), Error> {
    let Field { bits, lowest, width } = statement.field()?;
    statement.become_bitfield_move(mnemonic, (bits - lowest) % bits, width - 1);
    Ok(())
}

fn extract_field(statement: &mut Statement, mnemonic: &'static str) -> Result<(), Error> {
    let Field { lowest, width, .. } = statement.field()?;
    statement.become_bitfield_move(mnemonic, lowest, lowest + width - 1);
    Ok(())
}

/// A shift by a constant inserts all the bits that stay.
fn shift_left(statement: &mut Statement) -> Result<(), Error> {
    let (Some(bits), Some(Item::Number(_))) = (statement.result_bits(), statement.item(2)) else {
        return Ok(());
    };
    let amount = statement.number_in(2, 0, bits - 1)?;
    statement.splice(2, [Item::Number(amount), Item::Number(bits - amount)]);
    insert_field(statement, "ubfm")
}

/// `ldr x0, =value` is a `movz` if one will do, and otherwise a load from a pool of constants.
fn load_constant(statement: &mut Statement) {
    statement.operands.remove(1);
    if let (Some(bits), Some(Item::Number(number))) = (statement.result_bits(), statement.item(1))
        && let Some(value) = truncated(number, bits as u32).filter(|_| number >= 0 || bits == 64)
        && let Some((part, shift)) =
            (0..64).step_by(16).find_map(|shift| Some((wide(value, shift)?, shift)))
    {
        statement.mnemonic = "movz".into();
        statement.splice(1, [Item::Number(part), Item::Shift(Shift::left(shift.into()))]);
    } else {
        statement.splice(1, [Item::Symbolic(Relocation::Whole)]);
    }
}

/// `#0` may stand for `#0.0`. In hexadecimal, it would be the encoding of 2.0.
fn zero_as_float(statement: &mut Statement) {
    let last = statement.operands.len().saturating_sub(1);
    if statement.item(last) == Some(Item::Number(0)) && !statement.text_at(last).contains('x') {
        statement.operands[last].item = Item::Float(0.0);
    }
}

fn restrict_prediction(statement: &mut Statement, number: i64) -> Result<(), Error> {
    if !statement.text_at(0).eq_ignore_ascii_case("rctx") || statement.operands.len() != 2 {
        return Err(statement.refuse(0, "`rctx` and a register"));
    }
    as_system(statement, "sys", RESTRICT_PREDICTION + number);
    Ok(())
}

/// Replaces the name of an operation with the fields of its encoding, `op1:CRn:CRm:op2`.
fn as_system(statement: &mut Statement, mnemonic: &'static str, encoding: i64) {
    let control = |at: u32| Item::Word(CONTROL_REGISTERS[(encoding >> at & 15) as usize]);
    let (op1, op2) = (Item::Number(encoding >> 11 & 7), Item::Number(encoding & 7));
    statement.mnemonic = mnemonic.into();
    statement.splice(0, [op1, control(7), control(3), op2]);
}
