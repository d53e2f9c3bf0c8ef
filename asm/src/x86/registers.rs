//! What kind of register a name stands for.

use schedgen_runtime::Register;

use super::X86;
use crate::cursor::Cursor;
use crate::error::quoted;
use crate::{Error, ErrorKind};

/// With its width in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RegisterKind {
    General(u16),
    /// MMX, SSE or AVX.
    Vector(u16),
    /// The instruction pointer, or the index that is always 0, which only an address can hold.
    Pointer(u16),
    Segment,
    Other,
}

impl RegisterKind {
    pub fn of(name: &str) -> RegisterKind {
        match name.as_bytes() {
            b"rip" | b"riz" => RegisterKind::Pointer(64),
            b"eip" | b"eiz" => RegisterKind::Pointer(32),
            [b'c'..=b'g' | b's', b's'] => RegisterKind::Segment,
            [b'm', b'm', b'0'..=b'7'] => RegisterKind::Vector(64),
            [b'x', b'm', b'm', ..] => RegisterKind::Vector(128),
            [b'y', b'm', b'm', ..] => RegisterKind::Vector(256),
            [b'z', b'm', b'm', ..] => RegisterKind::Vector(512),
            [b'r', b'0'..=b'9', .., b'b'] | [b'a'..=b'd', b'l' | b'h'] => RegisterKind::General(8),
            [b'r', b'0'..=b'9', .., b'w'] => RegisterKind::General(16),
            [b'r', b'0'..=b'9', .., b'd'] => RegisterKind::General(32),
            [b'r', b'0'..=b'9', ..] => RegisterKind::General(64),
            [base @ .., b'l'] if is_legacy_name(base) => RegisterKind::General(8),
            [b'e', base @ ..] if is_legacy_name(base) => RegisterKind::General(32),
            [b'r', base @ ..] if is_legacy_name(base) => RegisterKind::General(64),
            base if is_legacy_name(base) => RegisterKind::General(16),
            _ => RegisterKind::Other,
        }
    }
}

fn is_legacy_name(name: &[u8]) -> bool {
    matches!(name, [b'a'..=b'd', b'x'] | b"si" | b"di" | b"bp" | b"sp")
}

impl X86<'_> {
    pub(super) fn kind(&self, register: Register) -> RegisterKind {
        register
            .index()
            .and_then(|index| self.register_kinds.get(index).copied())
            .unwrap_or(RegisterKind::Other)
    }

    pub(super) fn name(&self, register: Register) -> &str {
        self.matcher.set.register(register).map_or("", |desc| desc.asm_name())
    }

    pub(super) fn encoding(&self, register: Register) -> u32 {
        self.matcher.set.register(register).map_or(0, |desc| desc.encoding())
    }

    pub(super) fn named(&self, name: &str) -> Option<Register> {
        Some(self.matcher.registers_named(name).first()?.register())
    }

    /// The general register of this width that lies within `register`, or is it.
    pub(super) fn narrowed(&self, register: Register, bits: u16) -> Option<Register> {
        let within =
            self.matcher.set.register(register)?.sub_registers().map(|desc| desc.register());
        within.chain([register]).find(|&part| self.kind(part) == RegisterKind::General(bits))
    }

    /// Takes a register's name, without a `%`. It takes nothing if none comes next.
    pub(super) fn take_register(&self, cursor: &mut Cursor) -> Option<Register> {
        let mut ahead = *cursor;
        let word = ahead.take_while(crate::expression::is_symbol_character);
        let register = if word.eq_ignore_ascii_case("st") && ahead.eat("(") {
            let number = ahead.word();
            ahead.expect(")").ok()?;
            self.stack_register(number)?
        } else {
            self.named(word)?
        };
        *cursor = ahead;
        Some(register)
    }

    pub(super) fn stack_register(&self, number: &str) -> Option<Register> {
        self.named(&format!("st({number})")).or_else(|| self.named("st").filter(|_| number == "0"))
    }

    /// Takes `%name`.
    pub(super) fn expect_register(&self, cursor: &mut Cursor) -> Result<Register, Error> {
        let start = cursor.position();
        cursor.expect("%")?;
        self.take_register(cursor).ok_or_else(|| {
            let (name_start, name) = (cursor.position(), cursor.word());
            Error::new(ErrorKind::Syntax, format!("the model has no register {}", quoted(name)))
                .at(start..name_start + name.len())
                .with_nearest(name, self.matcher.register_names())
        })
    }
}
