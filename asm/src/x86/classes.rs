//! What fits each match class, going by the name of its predicate, and which operands it gives.

use schedgen_runtime::v1::assembly::MatchClass;
use schedgen_runtime::{Operand, OperandKind, Register};

use super::X86;
use super::operand::{Memory, Parsed};
use super::registers::RegisterKind;
use crate::expression::Value;
use crate::matcher::Formal;

/// A width of 0 stands for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Immediate,
    /// `from` bits, which the CPU sign-extends to an operand of `to` bits.
    SignExtended {
        from: u16,
        to: u16,
    },
    Unsigned {
        bits: u16,
    },
    Memory {
        bits: u16,
        address: AddressKind,
    },
    /// The target of a branch, in the given mode.
    Target {
        mode: u16,
    },
    /// The absolute address of a `movabs`, in the given mode.
    Offset {
        mode: u16,
        bits: u16,
    },
    /// The `(%rsi)` of a string instruction.
    Source {
        bits: u16,
    },
    /// Its `(%rdi)`.
    Destination {
        bits: u16,
    },
    /// A general register of at least this width, which stands for its part of this width.
    Narrowed {
        bits: u16,
    },
    /// Either register of a pair.
    Pair,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum AddressKind {
    Any,
    /// Its index is one of the first `count` vector registers of this width.
    Gather {
        bits: u16,
        count: u32,
    },
    /// Its registers have this width.
    Width(u16),
}

impl Class {
    pub fn new(class: MatchClass) -> Class {
        // `isMem32_RC128X` has the shape `isMem#_RC#X` and the numbers 32 and 128.
        let method = class.predicate_method();
        let is_digit = |character: char| character.is_ascii_digit();
        let numbers: Vec<u16> =
            method.split(|character| !is_digit(character)).flat_map(str::parse).collect();
        let words: Vec<&str> = method.split(is_digit).filter(|word| !word.is_empty()).collect();
        let memory = |bits, address| Class::Memory { bits, address };
        match (&words[..], &numbers[..]) {
            (["isImm"] | ["isAVX", "RC"], _) => Class::Immediate,
            (["isImmSExti", "i"], &[to @ 1..=64, from @ 1..=63]) => {
                Class::SignExtended { from, to }
            }
            (["isImmUnsignedi"], &[bits @ 1..=62]) => Class::Unsigned { bits },
            (["isMem" | "isSibMem"], []) => memory(0, AddressKind::Any),
            (["isMem"], &[bits]) => memory(bits, AddressKind::Any),
            (["isMem", "_RC"], &[size, bits @ ..512]) => {
                memory(size, AddressKind::Gather { bits, count: 16 })
            }
            (["isMem", "_RC", ..], &[size, bits]) => {
                memory(size, AddressKind::Gather { bits, count: 32 })
            }
            (["isMem", "_GR"], &[size, bits]) => memory(size, AddressKind::Width(bits)),
            (["isAbsMem" | "isAbsMemMode"], [16]) => Class::Target { mode: 16 },
            (["isAbsMem"], _) => Class::Target { mode: 0 },
            (["isMemOffs", "_"], &[mode, bits]) => Class::Offset { mode, bits },
            (["isSrcIdx"], &[bits]) => Class::Source { bits },
            (["isDstIdx"], &[bits]) => Class::Destination { bits },
            (["isGR", "orGR", ..], &[bits, ..]) => Class::Narrowed { bits },
            ([.., last], _) if last.ends_with("Pair") => Class::Pair,
            _ => Class::Unknown,
        }
    }
}

impl X86<'_> {
    pub(super) fn class_of(&self, formal: &Formal) -> Option<Class> {
        Some(self.classes[formal.match_class()?.index()])
    }

    /// Adds the machine operands if `parsed` fits `formal`, and says whether it does.
    pub(super) fn render(&self, parsed: &Parsed, formal: &Formal, out: &mut Vec<Operand>) -> bool {
        let class = self.class_of(formal);
        let operand = match (*parsed, class) {
            (Parsed::Token(token), _) => return formal.is_token(token),
            (Parsed::Broadcast(count), _) => {
                let Formal::Token { text, .. } = formal else { return false };
                let wanted =
                    text.strip_prefix("{1to").and_then(|rest| rest.strip_suffix('}')?.parse().ok());
                return wanted.is_some() && (count.is_none() || count == wanted);
            }
            (Parsed::Memory(memory), Some(class)) => {
                return self.render_memory(&memory, class, out);
            }
            (Parsed::Memory(_), None) => None,
            (Parsed::Register(register), _) => {
                self.register_for(register, formal).map(Operand::Reg)
            }
            (Parsed::Immediate(value), Some(class)) => fits(value, class).then(|| value.operand()),
            (Parsed::Immediate(value), None) => match formal {
                // `rcl $1, %eax` can have a form of its own.
                Formal::Token { text, .. } => {
                    return text
                        .trim_start_matches('$')
                        .parse()
                        .is_ok_and(|number| value == Value::Number(number));
                }
                Formal::Operand { operand_type, .. }
                    if operand_type.kind() != OperandKind::Register =>
                {
                    Some(value.operand())
                }
                _ => None,
            },
        };
        out.extend(operand);
        operand.is_some()
    }

    fn register_for(&self, register: Register, formal: &Formal) -> Option<Register> {
        match self.class_of(formal) {
            None => formal.admits(register).then_some(register),
            Some(Class::Narrowed { bits }) => self.narrowed(register, bits),
            Some(Class::Pair) => {
                let wholes = self.matcher.set.register(register)?.super_registers();
                wholes.map(|whole| whole.register()).find(|&pair| formal.admits(pair))
            }
            Some(_) => None,
        }
    }

    fn render_memory(&self, memory: &Memory, class: Class, out: &mut Vec<Operand>) -> bool {
        let has_size = |bits| bits == 0 || memory.bits == 0 || memory.bits == bits;
        let is_string = |ending| {
            let has_no_more =
                memory.index == Register::NONE && memory.displacement == Value::Number(0);
            has_no_more && self.name(memory.base).ends_with(ending)
        };
        let (base, segment) = (Operand::Reg(memory.base), Operand::Reg(memory.segment));
        let displacement = memory.displacement.operand();
        match class {
            Class::Memory { bits, address }
                if has_size(bits) && self.is_address(memory, address) =>
            {
                out.extend([
                    base,
                    Operand::Imm(memory.scale),
                    Operand::Reg(memory.index),
                    displacement,
                    segment,
                ]);
            }
            Class::Target { mode: 0 } if memory.is_bare && memory.segment == Register::NONE => {
                out.push(displacement)
            }
            Class::Offset { mode, bits }
                if mode == self.mode && has_size(bits) && !memory.has_registers() =>
            {
                out.extend([displacement, segment]);
            }
            Class::Source { bits } if has_size(bits) && is_string("si") => {
                out.extend([base, segment])
            }
            Class::Destination { bits } if has_size(bits) && is_string("di") => out.push(base),
            _ => return false,
        }
        true
    }

    fn is_address(&self, memory: &Memory, kind: AddressKind) -> bool {
        let index = self.kind(memory.index);
        match kind {
            AddressKind::Any => !matches!(index, RegisterKind::Vector(_)),
            AddressKind::Gather { bits, count } => {
                index == RegisterKind::Vector(bits) && self.encoding(memory.index) < count
            }
            AddressKind::Width(bits) => [memory.base, memory.index].into_iter().all(|register| {
                let widths = [RegisterKind::General(bits), RegisterKind::Pointer(bits)];
                register == Register::NONE || widths.contains(&self.kind(register))
            }),
        }
    }
}

/// A symbol may be anything, since the linker checks it.
fn fits(value: Value, class: Class) -> bool {
    let is_signed = |number: i64, bits: u16| matches!(number >> (bits - 1), 0 | -1);
    match (value, class) {
        (_, Class::Immediate | Class::Target { mode: 0 }) => true,
        (Value::Symbolic(_), Class::SignExtended { .. } | Class::Unsigned { bits: 8.. }) => true,
        (Value::Number(number), Class::SignExtended { from, to }) => {
            // As an operand of 16 bits, 0xffff is -1.
            let unused = 64 - u32::from(to);
            let is_unsigned = number.leading_zeros() >= unused;
            is_signed(if is_unsigned { number << unused >> unused } else { number }, from)
        }
        (Value::Number(number), Class::Unsigned { bits }) => {
            number >> bits == 0 || bits == 8 && is_signed(number, 8)
        }
        _ => false,
    }
}
