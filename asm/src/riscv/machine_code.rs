//! Splits machine code into words, and gives each field its meaning.

use schedgen_runtime::v1::assembly::OperandType;
use schedgen_runtime::{Operand, Register};

use super::RiscV;
use super::classes::Class;
use crate::decoder::{self, Decoder, Field, sign_extended};
use crate::isa::RawInst;
use crate::{BranchTarget, Error, ErrorKind};

impl<'a> RiscV<'a> {
    pub(super) fn decode(&self, bytes: &[u8], address: u64) -> Result<(RawInst<'a>, usize), Error> {
        let length = match bytes.first().map_or(0, |first| first.trailing_ones()) {
            0 | 1 => 2,
            2..=4 => 4,
            5 => 6,
            _ => 8,
        };
        let Some(bytes) = bytes.get(..length) else {
            return Err(Error::new(
                ErrorKind::InvalidEncoding,
                "the machine code ends inside an instruction",
            ));
        };
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let decoder = self.decoders[length / 2 - 1]
            .get_or_init(|| Decoder::new(&self.matcher, 8 * length as u32));
        let read_field = |operand_type, field, out: &mut Vec<Operand>| {
            out.push(self.field(operand_type, field)?);
            Some(())
        };
        let read =
            |opcode| Some(RawInst::new(opcode, decoder::operands(opcode, word, &read_field)?));
        let mut instruction =
            decoder.decode(&self.matcher, word, read).map_err(|error| error.at(0..length))?;
        for (declared, operand) in instruction.opcode.operands().zip(&instruction.operands) {
            if let ("OPERAND_PCREL", &Operand::Imm(offset)) =
                (declared.operand_type().category(), operand)
            {
                instruction.target =
                    Some(BranchTarget::Address(address.wrapping_add_signed(offset)));
            }
        }
        Ok((instruction, length))
    }

    fn field(&self, operand_type: OperandType<'a>, field: Field) -> Option<Operand> {
        let class = self.class_of(operand_type);
        if let Some(registers) = operand_type.register_class() {
            let is_unmasked = class == Class::Mask && field.value == 1;
            return Some(Operand::Reg(if is_unmasked {
                Register::NONE
            } else {
                field.register(registers)?
            }));
        }
        let number = match class {
            Class::UpperImmediate => sign_extended(field.value, 6) & 0xfffff,
            Class::Immediate(range) if field.mask == 0 => {
                range.only().unwrap_or(field.value as i64)
            }
            _ => immediate(operand_type.decoder_method(), field.value),
        };
        class.admits(number).then_some(Operand::Imm(number))
    }
}

/// The method's name says how a field becomes a number: `decodeSImmOperandAndLslN<13, 1>` shifts it
/// left by 1, and takes that as 13 bits with a sign.
fn immediate(method: &str, mut value: u64) -> i64 {
    let (name, arguments) = method.trim_end_matches('>').split_once('<').unwrap_or((method, ""));
    let mut arguments =
        arguments.split(',').filter_map(|argument| argument.trim().parse::<u32>().ok());
    let width = arguments.next();
    if name.contains("Lsl") {
        value = value.unbounded_shl(arguments.next().unwrap_or(1));
    }
    match width {
        Some(width @ 1..=64) if name.contains("SImm") => sign_extended(value, width),
        _ => (value as i64).wrapping_add(name.contains("Plus1").into()),
    }
}
