//! Intel operands: `4`, `rax`, `qword ptr fs:[rax + 4*rcx + 8]`, and GCC's `DWORD PTR .LC0[rip]`.

use schedgen_runtime::Register;

use super::X86;
use super::operand::{Memory, OperandList, Parsed};
use super::registers::RegisterKind;
use crate::cursor::Cursor;
use crate::expression::Value;
use crate::{Error, ErrorKind};

/// GCC writes `OFFSET FLAT:name`.
const FLAT: &str = "flat:";

const SIZES: [(&str, u16); 12] = [
    ("byte", 8),
    ("word", 16),
    ("dword", 32),
    ("fword", 48),
    ("qword", 64),
    ("mmword", 64),
    ("tbyte", 80),
    ("xword", 80),
    ("oword", 128),
    ("xmmword", 128),
    ("ymmword", 256),
    ("zmmword", 512),
];

/// A sum of registers and numbers, as it is being read.
struct Address<'t> {
    memory: Memory<'t>,
    is_broadcast: bool,
    open_brackets: usize,
}

impl X86<'_> {
    pub(super) fn intel_operand<'t>(
        &self,
        cursor: &mut Cursor<'t>,
        list: &mut OperandList<'t>,
    ) -> Result<(), Error> {
        cursor.eat("short");
        if cursor.eat("offset") {
            cursor.eat(FLAT);
            list.push(Parsed::Immediate(cursor.expression()?));
            return Ok(());
        }
        let mut ahead = *cursor;
        ahead.eat("%");
        if let Some(register) = self.take_register(&mut ahead).filter(|_| ends_operand(&ahead)) {
            *cursor = ahead;
            list.push(Parsed::Register(register));
            return Ok(());
        }
        let mut ahead = *cursor;
        if let Ok(number @ Value::Number(_)) = ahead.expression()
            && ends_operand(&ahead)
        {
            *cursor = ahead;
            list.push(Parsed::Immediate(number));
            return Ok(());
        }

        let Address { mut memory, is_broadcast, .. } = self.intel_address(cursor)?;
        let is_vector = |register| matches!(self.kind(register), RegisterKind::Vector(_));
        if memory.scale == 1
            && (matches!(self.name(memory.index), "rsp" | "esp") || is_vector(memory.base))
        {
            std::mem::swap(&mut memory.base, &mut memory.index);
        }
        self.check_address(&memory)?;
        list.push(Parsed::Memory(memory));
        if is_broadcast {
            list.push(Parsed::Broadcast(None));
        }
        Ok(())
    }

    /// Brackets add what they hold to what stands before them.
    fn intel_address<'t>(&self, cursor: &mut Cursor<'t>) -> Result<Address<'t>, Error> {
        let memory = Memory { is_bare: true, ..Memory::absolute(Value::Number(0)) };
        let mut address = Address { memory, is_broadcast: false, open_brackets: 0 };
        loop {
            self.qualifiers(cursor, &mut address);
            self.product(cursor, &mut address.memory)?;
            while address.open_brackets > 0 && cursor.eat("]") {
                address.open_brackets -= 1;
            }
            if !cursor.eat("+") && !matches!(cursor.peek(), Some('-' | '[')) {
                break;
            }
        }
        if address.open_brackets > 0 {
            return Err(cursor.expected("`]`"));
        }
        if address.memory.is_bare && address.memory.has_registers() {
            return Err(Error::new(ErrorKind::Syntax, "an address stands in brackets"));
        }
        Ok(address)
    }

    /// Takes what can stand before a term: sizes, segments and opening brackets.
    fn qualifiers(&self, cursor: &mut Cursor, address: &mut Address) {
        loop {
            cursor.eat(FLAT);
            let mut ahead = *cursor;
            if ahead.eat("[") {
                address.open_brackets += 1;
            } else if let Some(&(_, bits)) = SIZES.iter().find(|(name, _)| ahead.eat(name)) {
                address.is_broadcast = ahead.eat("bcst");
                if !address.is_broadcast && !ahead.eat("ptr") && ahead.peek() != Some('[') {
                    return;
                }
                address.memory.bits = bits;
            } else if let Some(segment) = self.take_register(&mut ahead)
                && self.kind(segment) == RegisterKind::Segment
                && ahead.eat(":")
            {
                address.memory.segment = segment;
            } else {
                return;
            }
            address.memory.is_bare = false;
            *cursor = ahead;
        }
    }

    /// Adds `4*rcx`, `rax`, `-8` or a symbol to the address.
    fn product<'t>(&self, cursor: &mut Cursor<'t>, memory: &mut Memory<'t>) -> Result<(), Error> {
        let start = cursor.position();
        let (mut register, mut symbol, mut factor) = (None, None, None);
        let is_negated = cursor.eat("-");
        loop {
            cursor.eat("%");
            if let Some(found) = register.is_none().then(|| self.take_register(cursor)).flatten() {
                register = Some(found);
            } else {
                match cursor.term()? {
                    Value::Number(number) => {
                        factor = Some(number.wrapping_mul(factor.unwrap_or(1)))
                    }
                    symbolic => symbol = Some(symbolic),
                }
            }
            if !cursor.eat("*") {
                break;
            }
        }
        let is_free = |slot: Register| slot == Register::NONE && !is_negated && symbol.is_none();
        match (register, symbol, memory.displacement) {
            (Some(base), ..) if factor.is_none() && is_free(memory.base) => memory.base = base,
            (Some(index), ..) if is_free(memory.index) => {
                (memory.index, memory.scale) = (index, factor.unwrap_or(1));
            }
            (Some(_), ..) => {
                let message = "an address adds one base and one scaled index";
                return Err(
                    Error::new(ErrorKind::InvalidOperands, message).at(start..cursor.position())
                );
            }
            (None, Some(symbolic), Value::Number(_)) => memory.displacement = symbolic,
            (None, None, Value::Number(sum)) => {
                let term = factor.unwrap_or(0);
                memory.displacement = Value::Number(if is_negated {
                    sum.wrapping_sub(term)
                } else {
                    sum.wrapping_add(term)
                });
            }
            (None, _, Value::Symbolic(_)) => {}
        }
        Ok(())
    }
}

fn ends_operand(cursor: &Cursor) -> bool {
    matches!(cursor.peek(), None | Some(',' | '{'))
}
