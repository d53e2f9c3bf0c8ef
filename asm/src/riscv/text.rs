//! Reads the operands of a statement.

use std::cell::Cell;
use std::ops::Range;

use schedgen_runtime::v1::assembly::MatchClass;
use schedgen_runtime::{Operand, Register};

use super::RiscV;
use super::classes::{Class, Symbols};
use super::vectors::read_vector_type;
use crate::cursor::Cursor;
use crate::expression::Value;
use crate::isa::RawInst;
use crate::matcher::{Form, Formal, Operands};

const ROUNDING_MODES: [(&str, i64); 6] =
    [("rne", 0), ("rtz", 1), ("rdn", 2), ("rup", 3), ("rmm", 4), ("dyn", 7)];

/// Those that compiled code reads. The others are in the model's table, if it has one.
const USER_REGISTERS: [(&str, i64); 13] = [
    ("fflags", 0x001),
    ("frm", 0x002),
    ("fcsr", 0x003),
    ("vstart", 0x008),
    ("vxsat", 0x009),
    ("vxrm", 0x00a),
    ("vcsr", 0x00f),
    ("cycle", 0xc00),
    ("time", 0xc01),
    ("instret", 0xc02),
    ("vl", 0xc20),
    ("vtype", 0xc21),
    ("vlenb", 0xc22),
];

/// What `fli` loads, by index. Index 1 is `min`, and `nan` follows the last.
const FLOAT_CONSTANTS: [f64; 31] = [
    -1.0,
    f64::MIN_POSITIVE,
    1.0 / 65536.0,
    1.0 / 32768.0,
    1.0 / 256.0,
    1.0 / 128.0,
    0.0625,
    0.125,
    0.25,
    0.3125,
    0.375,
    0.4375,
    0.5,
    0.625,
    0.75,
    0.875,
    1.0,
    1.25,
    1.5,
    1.75,
    2.0,
    2.5,
    3.0,
    4.0,
    8.0,
    16.0,
    128.0,
    256.0,
    32768.0,
    65536.0,
    f64::INFINITY,
];

/// What follows the mnemonic. A position is an offset from there.
pub(super) struct Statement<'r, 'a, 't> {
    isa: &'r RiscV<'a>,
    start: Cursor<'t>,
    /// The latest label that was read.
    label: Cell<Option<&'t str>>,
}

impl<'r, 'a, 't> Statement<'r, 'a, 't> {
    pub fn new(isa: &'r RiscV<'a>, start: Cursor<'t>) -> Self {
        Statement { isa, start, label: Cell::new(None) }
    }

    /// Where the instruction that was matched leads, if it is a branch or a call.
    pub fn label(&self) -> Option<&'t str> {
        self.label.get()
    }

    fn cursor(&self, position: usize) -> Cursor<'t> {
        let mut cursor = self.start.at(self.start.position() + position);
        if position > 0 {
            cursor.eat(",");
        }
        cursor
    }

    fn register(&self, cursor: &mut Cursor, formal: &Formal) -> Option<Register> {
        let named = self.isa.matcher.registers_named(cursor.word());
        named.iter().map(|desc| desc.register()).find(|&register| formal.admits(register))
    }

    /// A number, or a symbol of the kind that `symbols` allows.
    fn value(&self, cursor: &mut Cursor<'t>, symbols: Symbols) -> Option<Operand> {
        if cursor.eat("%") {
            cursor.word();
            if cursor.peek() != Some('(') || symbols != Symbols::Relocated {
                return None;
            }
            return cursor.term().ok().map(|_| Operand::Other);
        }
        match cursor.expression().ok()? {
            Value::Number(number) => Some(Operand::Imm(number)),
            Value::Symbolic(name) if symbols == Symbols::Bare => {
                self.label.set(Some(name));
                self.isa.matcher.registers_named(name).is_empty().then_some(Operand::Other)
            }
            Value::Symbolic(_) => None,
        }
    }

    fn operand(
        &self,
        cursor: &mut Cursor<'t>,
        formal: &Formal<'a>,
        class: Class,
    ) -> Option<Operand> {
        let operand = match class {
            Class::Register => Operand::Reg(self.register(cursor, formal)?),
            Class::Address => {
                cursor.eat("0");
                cursor.expect("(").ok()?;
                let base = self.register(cursor, formal)?;
                cursor.expect(")").ok()?;
                Operand::Reg(base)
            }
            Class::Mask => {
                let mask = self.register(cursor, formal)?;
                cursor.expect(".t").ok()?;
                Operand::Reg(mask)
            }
            Class::Immediate(range) => self.value(cursor, range.symbols)?,
            Class::UpperImmediate => self.value(cursor, Symbols::None)?,
            Class::Symbol => self.value(cursor, Symbols::Bare)?,
            Class::Relocation => self.value(cursor, Symbols::Relocated)?,
            Class::Any if cursor.peek() == Some('%') => self.value(cursor, Symbols::Relocated)?,
            Class::Any => self.value(cursor, Symbols::Bare)?,
            Class::VectorType => Operand::Imm(read_vector_type(cursor)?),
            Class::RoundingMode(_) => Operand::Imm(look_up(&ROUNDING_MODES, cursor.word())?),
            Class::Fence => Operand::Imm(fence(cursor.word())?),
            Class::SystemRegister => Operand::Imm(self.system_register(cursor)?),
            Class::FloatConstant => Operand::Imm(float_constant(cursor)?),
            Class::RegisterList => Operand::Imm(register_list(cursor)?),
            Class::StackAdjustment => Operand::Imm(self.stack_adjustment(cursor)?),
            Class::Unknown => return None,
        };
        match operand {
            Operand::Imm(number) if !class.admits(number) => None,
            _ => Some(operand),
        }
    }

    fn system_register(&self, cursor: &mut Cursor) -> Option<i64> {
        let name = match cursor.expression().ok()? {
            Value::Number(number) => return (0..1 << 12).contains(&number).then_some(number),
            Value::Symbolic(name) => name,
        };
        if let Some(number) = look_up(&USER_REGISTERS, name) {
            return Some(number);
        }
        let rows = self.isa.rows("SysRegsList", ["Name", "Encoding"]);
        let [_, number] = rows.into_iter().find(|[known, _]| {
            known.is_some_and(|known| known.text().eq_ignore_ascii_case(name))
        })?;
        Some(number?.number())
    }

    /// The bytes that a push or pop moves the stack by, beyond those that its registers need.
    fn stack_adjustment(&self, cursor: &mut Cursor) -> Option<i64> {
        let registers = match register_list(&mut { self.start })? {
            15 => 13,
            list => list - 3,
        };
        let needed = (registers * i64::from(self.isa.xlen / 8) + 15) & !15;
        let extra = cursor.expression().ok()?.number()?.checked_abs()? - needed;
        matches!(extra, 0 | 16 | 32 | 48).then_some(extra)
    }
}

impl<'a> Operands<'a> for Statement<'_, 'a, '_> {
    fn read(&self, position: usize, formal: &Formal<'a>, out: &mut Vec<Operand>) -> Option<usize> {
        let mut cursor = self.cursor(position);
        match formal {
            Formal::Token { text, .. } => cursor.expect(text).ok()?,
            Formal::Register(_) => out.push(Operand::Reg(self.register(&mut cursor, formal)?)),
            Formal::Operand { operand_type, .. } => {
                out.push(self.operand(&mut cursor, formal, self.isa.class_of(*operand_type))?);
            }
        }
        Some(cursor.position() - self.start.position())
    }

    fn is_end(&self, position: usize) -> bool {
        self.start.at(self.start.position() + position).is_at_end()
    }

    fn read_default(&self, class: MatchClass<'a>, out: &mut Vec<Operand>) {
        out.push(match self.isa.classes[class.index()] {
            Class::Mask => Operand::Reg(Register::NONE),
            Class::RoundingMode(default) => Operand::Imm(default),
            _ => Operand::Imm(0),
        });
    }

    fn accept(&self, _: &Form<'a>, instruction: &mut RawInst<'a>) -> bool {
        let jumps = instruction.is_branch_or_call()
            || instruction
                .opcode
                .operands()
                .any(|operand| operand.operand_type().category() == "OPERAND_PCREL");
        if !jumps || !instruction.operands.contains(&Operand::Other) {
            self.label.set(None);
        }
        true
    }

    fn span(&self, position: usize) -> Range<usize> {
        self.cursor(position).operand_span()
    }
}

fn look_up(table: &[(&str, i64)], name: &str) -> Option<i64> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, number)| number)
}

/// A bit for each of `i`, `o`, `r` and `w`, which come in that order.
fn fence(mut word: &str) -> Option<i64> {
    if word == "0" {
        return Some(0);
    }
    let mut bits = 0;
    for letter in ['i', 'o', 'r', 'w'] {
        let rest = word.strip_prefix(letter);
        bits = bits << 1 | i64::from(rest.is_some());
        word = rest.unwrap_or(word);
    }
    (word.is_empty() && bits != 0).then_some(bits)
}

fn float_constant(cursor: &mut Cursor) -> Option<i64> {
    let index = match cursor.take(cursor.rest().len()) {
        "min" => 1,
        "nan" => FLOAT_CONSTANTS.len(),
        written => {
            let number: f64 = written.parse().ok()?;
            FLOAT_CONSTANTS.iter().position(|&constant| constant == number)?
        }
    };
    Some(index as i64)
}

/// `{ra}` is 4, and each saved register adds 1. `s10` is never the last.
fn register_list(cursor: &mut Cursor) -> Option<i64> {
    cursor.expect("{").ok()?;
    let list = cursor.take_while(|character| character != '}');
    cursor.expect("}").ok()?;
    let last = list.rsplit([',', '-']).next()?.trim();
    let saved = match last.split_at_checked(1)? {
        ("r", "a") | ("x", "1") => return Some(4),
        ("s", number) => number.parse().ok()?,
        ("x", "8") => 0,
        ("x", "9") => 1,
        ("x", number) => number.parse::<i64>().ok().filter(|&number| number >= 18)? - 16,
        _ => return None,
    };
    match saved {
        0..=9 => Some(5 + saved),
        11 => Some(15),
        _ => None,
    }
}
