//! Splits a statement into its mnemonic and what is written after it.

use std::borrow::Cow;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::names::condition;
use super::registers::{Arrangement, Bank, RegisterName};
use super::shifts::{Shift, ShiftKind};
use crate::cursor::{Cursor, lower_case};
use crate::error::quoted;
use crate::expression::{Value, is_symbol_character};
use crate::{Error, ErrorKind};

/// The names that `.req` gave to registers, in lower case.
pub(super) type RegisterAliases = FxHashMap<String, RegisterName>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item<'t> {
    /// Punctuation other than a comma, or the suffix of a mnemonic or of a NEON register.
    Token(&'t str),
    /// A bare word: a label, a condition, a system register or a keyword.
    Word(&'t str),
    Register(RegisterName),
    List(RegisterList),
    Shift(Shift),
    Number(i64),
    Float(f64),
    /// SME's `0:3`.
    Slices {
        first: i64,
        last: i64,
    },
    /// An expression that only a linker can work out.
    Symbolic(Relocation),
    /// `1f40 <name+0x10>`, as a disassembler writes a label.
    Address(u64),
}

/// Which part of a symbol's address is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relocation {
    /// The address itself, or its page.
    Whole,
    /// 12 of its bits: `:lo12:name`, `name@PAGEOFF`.
    Offset,
    /// The group of 16 bits with this number: `:abs_g1:name`.
    Group(u8),
    /// The distance between two labels, which can stand for a number.
    Distance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RegisterList {
    pub first: RegisterName,
    pub count: u8,
    pub stride: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Written<'t> {
    pub item: Item<'t>,
    pub span: Range<usize>,
}

pub(super) struct Statement<'t> {
    pub text: &'t str,
    /// In lower case, without suffixes.
    pub mnemonic: Cow<'t, str>,
    pub operands: Vec<Written<'t>>,
}

impl<'t> Statement<'t> {
    pub fn parse(cursor: Cursor<'t>, aliases: &RegisterAliases) -> Result<Self, Error> {
        let mut parser = Parser { cursor, aliases, operands: Vec::with_capacity(8) };
        let mnemonic = parser.mnemonic()?;
        if !parser.cursor.is_at_end() {
            parser.operands()?;
        }
        Ok(Statement { text: cursor.text, mnemonic, operands: parser.operands })
    }

    pub fn item(&self, position: usize) -> Option<Item<'t>> {
        self.operands.get(position).map(|written| written.item)
    }

    /// Whether the mnemonic has one, as in Apple's `add.4s`.
    pub fn has_suffix(&self) -> bool {
        matches!(self.item(0), Some(Item::Token(text)) if text.len() > 1)
    }

    pub fn text_at(&self, position: usize) -> &'t str {
        self.operands.get(position).map_or("", |written| &self.text[written.span.clone()])
    }
}

struct Parser<'p, 't> {
    cursor: Cursor<'t>,
    aliases: &'p RegisterAliases,
    operands: Vec<Written<'t>>,
}

impl<'t> Parser<'_, 't> {
    fn mnemonic(&mut self) -> Result<Cow<'t, str>, Error> {
        let start = self.cursor.position();
        let whole = self.cursor.take_while(is_symbol_character);
        let (head, suffix) = whole.split_at(whole.find('.').unwrap_or(whole.len()));
        if head.is_empty() {
            return Err(self.cursor.at(start).expected("an instruction"));
        }
        let span = start..start + whole.len();
        let mut add = |item| self.operands.push(Written { item, span: span.clone() });
        // GCC writes `bne` for `b.ne`.
        let (head, after) = match head.strip_prefix(['b', 'B']) {
            Some(rest) if whole.len() == 3 && condition(rest).is_some() => ("b", rest),
            _ => (head, suffix.get(1..).unwrap_or_default()),
        };
        if condition(after).is_some() {
            add(Item::Token("."));
            add(Item::Word(after));
        } else if !suffix.is_empty() {
            add(Item::Token(suffix));
        }
        Ok(lower_case(head))
    }

    fn operands(&mut self) -> Result<(), Error> {
        loop {
            self.operand()?;
            while self.token("]") || self.token("!") || self.token("}") {}
            if self.cursor.is_at_end() {
                return Ok(());
            }
            // An index and a predicate's `/z` follow without a comma.
            if self.cursor.peek() != Some('[') && !self.token("/") {
                self.cursor.expect(",")?;
            }
        }
    }

    fn operand(&mut self) -> Result<(), Error> {
        self.token("[");
        let start = self.cursor.position();
        if let Some(list) = self.list()? {
            self.add(Item::List(list), start);
            return Ok(());
        }
        if self.token("{") && self.cursor.peek() == Some('}') {
            return Ok(());
        }
        self.token("=");
        let start = self.cursor.position();
        if let Some(address) = self.address() {
            self.add(Item::Address(address), start);
        } else if let Some(register) = self.register() {
            self.add_register(register, start);
        } else if let Some(shift) = self.shift()? {
            self.add(Item::Shift(shift), start);
        } else if !self.multiplier()? {
            self.value()?;
        }
        Ok(())
    }

    /// Adds what was read since `start`.
    fn add(&mut self, item: Item<'t>, start: usize) {
        let end = self.cursor.text[..self.cursor.position()].trim_end().len();
        self.operands.push(Written { item, span: start..end });
    }

    fn token(&mut self, token: &'static str) -> bool {
        let start = self.cursor.position();
        let is_next = self.cursor.rest().starts_with(token);
        if is_next {
            self.cursor.take(token.len());
            self.add(Item::Token(token), start);
        }
        is_next
    }

    fn register(&mut self) -> Option<RegisterName> {
        let mut ahead = self.cursor;
        let word = lower_case(ahead.take_while(is_symbol_character));
        let (name, arrangement) = match word.split_once('.') {
            Some((name, suffix)) => (name, Arrangement::named(suffix)?),
            None => (&*word, Arrangement::default()),
        };
        let register = RegisterName::parse(name).or_else(|| self.aliases.get(name).copied())?;
        // `s1@PAGE` and `s1+8` are symbols.
        if ahead.rest().starts_with(['@', '+']) {
            return None;
        }
        self.cursor = ahead;
        Some(RegisterName { arrangement, ..register })
    }

    /// The model writes the suffix of a NEON register as a token of its own.
    fn add_register(&mut self, register: RegisterName, start: usize) {
        if register.bank != Bank::V || register.arrangement.bits == 0 {
            return self.add(Item::Register(register), start);
        }
        let written = self.cursor.text[start..self.cursor.position()].trim_end();
        let mut suffix = &written[written.find('.').unwrap_or(0)..];
        // GCC has written an element as `v0.4s[1]`. A dot product's `v0.4b[1]` is a group.
        let Arrangement { count, bits } = register.arrangement;
        if self.cursor.peek() == Some('[') && u32::from(count) * u32::from(bits) >= 64 {
            suffix = [".b", ".h", ".s", ".d", ".q"][bits.ilog2() as usize - 3];
        }
        self.add(Item::Register(RegisterName::new(Bank::V, register.number)), start);
        self.add(Item::Token(suffix), start);
    }

    /// `{v0.4s, v1.4s}`, `{v0.4s-v3.4s}` or `{z0.b, z8.b}`. The numbers wrap around.
    fn list(&mut self) -> Result<Option<RegisterList>, Error> {
        let before = self.cursor;
        let is_vector = |first: &RegisterName| matches!(first.bank, Bank::V | Bank::Z | Bank::P);
        let first = if self.cursor.eat("{") { self.register().filter(is_vector) } else { None };
        let Some(first) = first else {
            self.cursor = before;
            return Ok(None);
        };
        let mut list = RegisterList { first, count: 1, stride: 1 };
        if self.cursor.eat("-") {
            list.count += self.distance_to_next(first, first.number)?;
        } else {
            let mut last = first.number;
            while list.count < first.bank.size() && self.cursor.eat(",") {
                let at = self.cursor;
                let stride = self.distance_to_next(first, last)?;
                if list.count > 1 && stride != list.stride {
                    return Err(at.expected("the next register of the list"));
                }
                list = RegisterList { first, count: list.count + 1, stride };
                last = (last + stride) % first.bank.size();
            }
        }
        self.cursor.expect("}")?;
        Ok(Some(list))
    }

    fn distance_to_next(&mut self, first: RegisterName, last: u8) -> Result<u8, Error> {
        let (at, size) = (self.cursor, first.bank.size());
        match self.register() {
            Some(next) if next == RegisterName { number: next.number, ..first } => {
                Ok((next.number + size - last) % size)
            }
            _ => Err(at.expected("a register like the first of the list")),
        }
    }

    fn shift(&mut self) -> Result<Option<Shift>, Error> {
        let mut ahead = self.cursor;
        let Some(kind) = ShiftKind::named(ahead.take_while(is_symbol_character)) else {
            return Ok(None);
        };
        let has_amount = !matches!(ahead.peek(), None | Some(']' | ','));
        // A function can be called `ror`.
        if !has_amount && (!kind.is_extension() || self.operands.is_empty()) {
            return Ok(None);
        }
        self.cursor = ahead;
        let amount = if has_amount { self.constant()? } else { 0 };
        Ok(Some(Shift { kind, amount, has_amount }))
    }

    fn constant(&mut self) -> Result<i64, Error> {
        self.cursor.eat("#");
        let at = self.cursor;
        self.cursor.expression()?.number().ok_or_else(|| at.expected("a number"))
    }

    /// SVE's `mul vl` and `mul #4`, where no comma follows the first word.
    fn multiplier(&mut self) -> Result<bool, Error> {
        let (start, mut ahead) = (self.cursor.position(), self.cursor);
        let is_mul = ahead.take_while(is_symbol_character).eq_ignore_ascii_case("mul");
        if !is_mul || !ahead.peek().is_some_and(|next| next == '#' || next.is_alphanumeric()) {
            return Ok(false);
        }
        self.cursor = ahead;
        self.add(Item::Word("mul"), start);
        self.value().map(|()| true)
    }

    fn address(&mut self) -> Option<u64> {
        if !self.cursor.text.ends_with('>') {
            return None;
        }
        let (digits, _) = self.cursor.rest().split_once(" <")?;
        let address = u64::from_str_radix(digits.trim_start_matches("0x"), 16).ok()?;
        self.cursor.take(self.cursor.rest().len());
        Some(address)
    }

    fn value(&mut self) -> Result<(), Error> {
        let start = self.cursor.position();
        self.cursor.eat("#");
        let item = match self.float() {
            Some(float) => Item::Float(float),
            None if self.cursor.eat(":") => self.relocated()?,
            None => self.expression()?,
        };
        self.add(item, start);
        Ok(())
    }

    fn float(&mut self) -> Option<f64> {
        let mut ahead = self.cursor;
        let text = ahead.take_while(|next| next.is_ascii_alphanumeric() || ".+-".contains(next));
        let is_float = text.contains(['.', 'e', 'E']);
        let float = if is_float { text.parse().ok()? } else { return None };
        self.cursor = ahead;
        Some(float)
    }

    /// What follows the first colon of `:lo12:name`.
    fn relocated(&mut self) -> Result<Item<'t>, Error> {
        let start = self.cursor.position();
        let name = self.cursor.word();
        let Some(relocation) = elf_relocation(&lower_case(name)) else {
            let message = format!("{} is not a relocation", quoted(name));
            return Err(Error::new(ErrorKind::Syntax, message).at(start..start + name.len()));
        };
        self.cursor.expect(":")?;
        self.cursor.expression()?;
        Ok(Item::Symbolic(relocation))
    }

    fn expression(&mut self) -> Result<Item<'t>, Error> {
        let start = self.cursor.position();
        let symbol = match self.cursor.expression()? {
            Value::Number(first) if self.cursor.eat(":") => {
                return Ok(Item::Slices { first, last: self.constant()? });
            }
            Value::Number(number) => return Ok(Item::Number(number)),
            Value::Symbolic(symbol) => symbol,
        };
        if self.cursor.eat("@") {
            self.cursor.word();
        }
        let text = self.cursor.text[start..self.cursor.position()].trim_end();
        if text == symbol {
            return Ok(Item::Word(text));
        }
        let names_a_label = |rest: &str| {
            self.cursor
                .at(start + text.len() - rest.len())
                .term()
                .is_ok_and(|term| term.number().is_none())
        };
        Ok(Item::Symbolic(match (text.split_once('@'), text.split_once('-')) {
            (Some((_, kind)), _) if lower_case(kind).contains("pageoff") => Relocation::Offset,
            (None, Some((_, subtracted))) if names_a_label(subtracted) => Relocation::Distance,
            _ => Relocation::Whole,
        }))
    }
}

/// The name of a relocation ends in the part of the address that it gives, and then perhaps in how
/// it is checked.
fn elf_relocation(name: &str) -> Option<Relocation> {
    name.split('_').rev().find_map(|part| match part {
        "lo12" | "hi12" | "lo15" => Some(Relocation::Offset),
        "g0" => Some(Relocation::Group(0)),
        "g1" => Some(Relocation::Group(1)),
        "g2" => Some(Relocation::Group(2)),
        "g3" => Some(Relocation::Group(3)),
        "got" | "gottprel" | "tlsdesc" | "tlsgd" | "tlsldm" | "hi21" => Some(Relocation::Whole),
        _ => None,
    })
}
