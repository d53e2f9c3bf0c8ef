//! An operand as it was written or decoded, before any form is tried.

use std::ops::Range;

use schedgen_runtime::Register;

use super::X86;
use super::registers::RegisterKind;
use crate::cursor::Cursor;
use crate::expression::Value;
use crate::{Error, ErrorKind};

#[derive(Clone, Copy, Debug)]
pub(super) enum Parsed<'t> {
    Token(&'static str),
    Register(Register),
    Immediate(Value<'t>),
    Memory(Memory<'t>),
    /// `{1to8}`. GNU objdump can leave out the number.
    Broadcast(Option<usize>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Memory<'t> {
    pub segment: Register,
    pub base: Register,
    pub index: Register,
    pub scale: i64,
    pub displacement: Value<'t>,
    /// 0 if the text does not say.
    pub bits: u16,
    /// It is a bare expression, so it can also be the target of a branch.
    pub is_bare: bool,
}

impl<'t> Memory<'t> {
    pub fn absolute(displacement: Value<'t>) -> Self {
        let none = Register::NONE;
        Memory {
            segment: none,
            base: none,
            index: none,
            scale: 1,
            displacement,
            bits: 0,
            is_bare: false,
        }
    }

    pub fn at(base: Register) -> Self {
        Memory { base, ..Memory::absolute(Value::Number(0)) }
    }

    pub fn has_registers(&self) -> bool {
        self.base != Register::NONE || self.index != Register::NONE
    }
}

/// The operands of a statement, in the order in which they are written.
#[derive(Clone, Default)]
pub(super) struct OperandList<'t> {
    pub items: Vec<Parsed<'t>>,
    pub spans: Vec<Range<usize>>,
}

impl<'t> OperandList<'t> {
    /// For an operand that stands nowhere in the text.
    pub fn push(&mut self, item: Parsed<'t>) {
        self.items.push(item);
        self.spans.push(0..0);
    }

    pub fn insert(&mut self, index: usize, item: Parsed<'t>) {
        self.items.insert(index, item);
        self.spans.insert(index, 0..0);
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.spans.clear();
    }

    pub fn remove(&mut self, index: usize) {
        self.items.remove(index);
        self.spans.remove(index);
    }

    pub fn push_mask(&mut self, mask: Register) {
        for item in [Parsed::Token("{"), Parsed::Register(mask), Parsed::Token("}")] {
            self.push(item);
        }
    }

    /// LLVM's Intel syntax has the mask of `vgatherpf0dps` before its one operand.
    pub fn put_lone_mask_first(&mut self) {
        if let [Parsed::Memory(_), Parsed::Token("{"), _, _] = self.items[..] {
            self.items.rotate_left(1);
            self.spans.rotate_left(1);
        }
    }

    pub fn memory(&mut self) -> Option<&mut Memory<'t>> {
        self.items.iter_mut().find_map(|item| match item {
            Parsed::Memory(memory) => Some(memory),
            _ => None,
        })
    }
}

/// In the order of their numbers.
const ROUNDING_MODES: [&str; 4] = ["rn-sae", "rd-sae", "ru-sae", "rz-sae"];
/// The flags in `{dfv=...}`, from the lowest bit up.
const DEFAULT_FLAGS: [&str; 4] = ["cf", "zf", "sf", "of"];

impl X86<'_> {
    pub(super) fn parse_operands<'t>(
        &self,
        cursor: &mut Cursor<'t>,
        is_intel: bool,
    ) -> Result<OperandList<'t>, Error> {
        let mut list = OperandList::default();
        while !cursor.is_at_end() {
            let (start, first) = (cursor.position(), list.items.len());
            let is_flags = cursor.rest().starts_with("{dfv");
            match cursor.peek() {
                Some('{') => {}
                _ if is_intel => self.intel_operand(cursor, &mut list)?,
                _ => self.att_operand(cursor, &mut list)?,
            }
            self.decorations(cursor, &mut list)?;
            let end = cursor.text[..cursor.position()].trim_end().len();
            list.spans[first..].fill(start..end);
            if !cursor.is_at_end() && !is_flags {
                cursor.expect(",")?;
                if cursor.is_at_end() {
                    return Err(cursor.expected("an operand"));
                }
            }
        }
        Ok(list)
    }

    /// All that stands in braces: a mask, zeroing, a broadcast, rounding, or APX's default flags.
    fn decorations<'t>(
        &self,
        cursor: &mut Cursor<'t>,
        list: &mut OperandList<'t>,
    ) -> Result<(), Error> {
        let mut zeroes = false;
        while cursor.eat("{") {
            if cursor.eat("z") {
                zeroes = true;
            } else if cursor.eat("sae") {
                list.push(Parsed::Token("{sae}"));
            } else if let Some(mode) = ROUNDING_MODES.iter().position(|mode| cursor.eat(mode)) {
                list.push(Parsed::Immediate(Value::Number(mode as i64)));
            } else if cursor.rest().starts_with("1to") {
                let wrong = cursor.expected("a broadcast such as `1to8`");
                if let Some(Parsed::Broadcast(None)) = list.items.last() {
                    list.remove(list.items.len() - 1);
                }
                list.push(Parsed::Broadcast(Some(cursor.word()[3..].parse().map_err(|_| wrong)?)));
            } else if cursor.eat("dfv") {
                cursor.expect("=")?;
                let mut flags = 0;
                while let Some(bit) = DEFAULT_FLAGS.iter().position(|flag| cursor.eat(flag)) {
                    flags |= 1 << bit;
                    cursor.eat(",");
                }
                list.push(Parsed::Immediate(Value::Number(flags)));
            } else {
                cursor.eat("%");
                let mask = self.take_register(cursor);
                list.push_mask(
                    mask.ok_or_else(|| cursor.expected("a mask, a broadcast or a rounding mode"))?,
                );
            }
            cursor.expect("}")?;
        }
        if zeroes {
            list.push(Parsed::Token("{z}"));
        }
        Ok(())
    }

    /// Refuses what no encoding of an address can hold.
    pub(super) fn check_address(&self, memory: &Memory) -> Result<(), Error> {
        use RegisterKind::{General, Pointer, Vector};
        let kind = |register| (register != Register::NONE).then(|| self.kind(register));
        let fits = match (kind(memory.base), kind(memory.index)) {
            (_, Some(General(_))) if matches!(self.name(memory.index), "rsp" | "esp") => false,
            (None | Some(General(16..) | Pointer(_)), None) => true,
            (None | Some(General(32..)), Some(Vector(128..)))
            | (None, Some(General(32..) | Pointer(_))) => true,
            (Some(General(base @ 16..)), Some(General(index) | Pointer(index))) => base == index,
            _ => false,
        };
        let refuse = |message| Err(Error::new(ErrorKind::InvalidOperands, message));
        if !fits {
            return refuse("an address cannot have these registers");
        }
        if ![1, 2, 4, 8].contains(&memory.scale) {
            return refuse("the scale of an index is 1, 2, 4 or 8");
        }
        Ok(())
    }
}
