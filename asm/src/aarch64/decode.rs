//! Machine code: the operands that the fields of a word stand for.
//!
//! LLVM decodes many instructions with a C++ function for the whole of them. Here each operand is
//! decoded from its own field, by the rule that also says what may be written for it.

use schedgen_runtime::v1::assembly::OperandType;
use schedgen_runtime::{InstrFlags, OpcodeDesc, Operand, Register};

use super::AArch64;
use super::classes::{NameRule, RegisterRule, Rule};
use super::immediates::ImmediateRule;
use super::numbers::is_logical_encoding;
use super::registers::{Bank, RegisterName, ZERO};
use super::shifts::{Shift, ShiftKind, ShiftRule};
use crate::decoder::{self, Decoder, Field, sign_extended};
use crate::isa::RawInst;
use crate::{BranchTarget, Error, ErrorKind};

pub(super) const WORD_BYTES: usize = 4;

/// One word, as an instance of one opcode.
struct Word<'w, 'a> {
    isa: &'w AArch64<'a>,
    opcode: OpcodeDesc<'a>,
    bits: u64,
}

impl<'a> AArch64<'a> {
    pub(super) fn decode(&self, bytes: &[u8], address: u64) -> Result<RawInst<'a>, Error> {
        let Some(&word) = bytes.first_chunk::<WORD_BYTES>() else {
            let message = "the bytes end within an instruction, which has 4";
            return Err(Error::new(ErrorKind::InvalidEncoding, message));
        };
        let bits = u32::from_le_bytes(word).into();
        let decoder = self.decoder.get_or_init(|| Decoder::new(&self.matcher, 32));
        decoder.decode(&self.matcher, bits, |opcode| {
            Word { isa: self, opcode, bits }.instruction(address)
        })
    }
}

impl<'a> Word<'_, 'a> {
    fn instruction(&self, address: u64) -> Option<RawInst<'a>> {
        let read = |operand_type, field, out: &mut _| self.operand(operand_type, field, out);
        let mut operands = decoder::operands(self.opcode, self.bits, &read)?;
        // One field holds both the slice and the offset in memory.
        if let ("LDR_ZA" | "STR_ZA", [_, _, slice, _, offset]) =
            (self.opcode.name(), &mut operands[..])
        {
            *offset = *slice;
        }
        let target = self.target(&operands, address);
        Some(RawInst { target, ..RawInst::new(self.opcode, operands) })
    }

    fn target(&self, operands: &[Operand], address: u64) -> Option<BranchTarget> {
        if !self.opcode.desc().flags().intersects(InstrFlags::BRANCH | InstrFlags::CALL) {
            return None;
        }
        match (self.rule(self.opcode.operands().next_back()?.operand_type())?, operands.last()?) {
            (Rule::Immediate(ImmediateRule::Label { step, .. }), Operand::Imm(steps)) => {
                Some(BranchTarget::Address(address.wrapping_add_signed(steps.wrapping_mul(step))))
            }
            _ => None,
        }
    }

    fn rule(&self, operand_type: OperandType<'a>) -> Option<Rule<'a>> {
        self.isa.rule(operand_type.match_class()?).copied()
    }

    fn operand(
        &self,
        operand_type: OperandType<'a>,
        field: Field,
        out: &mut Vec<Operand>,
    ) -> Option<()> {
        let value = field.value as i64;
        let operand = match self.rule(operand_type) {
            _ if operand_type.register_class().is_some() => {
                Operand::Reg(self.register(operand_type, field)?)
            }
            Some(Rule::Shift(rule)) => return self.shift(rule, operand_type, value, out),
            Some(Rule::Immediate(rule)) => return immediate(rule, operand_type, field, out),
            Some(Rule::Index { least, .. }) => Operand::Imm(value.max(least)),
            // Where only names can be written, any other number belongs to another opcode.
            Some(Rule::Name(NameRule::Listed { tables: [table, _], numbers: 0 })) => {
                self.isa.tables.row_with(table, "Encoding", value).map(|_| Operand::Imm(value))?
            }
            // An address's extension, for which LLVM has two operands.
            _ if operand_type.parts().len() == 2 => {
                out.push(Operand::Imm(value >> 1));
                Operand::Imm(value & 1)
            }
            _ => Operand::Imm(value),
        };
        out.push(operand);
        Some(())
    }

    fn register(&self, operand_type: OperandType<'a>, field: Field) -> Option<Register> {
        let (class, registers) = (operand_type.register_class()?, &self.isa.registers);
        let is_vector_constant = || {
            self.opcode
                .encoding()
                .is_some_and(|encoding| encoding.decoder_method().starts_with("DecodeModImm"))
        };
        match self.rule(operand_type) {
            Some(Rule::Register(RegisterRule::ZeroPair)) => registers.member(class, ZERO),
            // LLVM's decoder gives `movi v0.2s` the whole of the register, unlike its assembler.
            Some(Rule::Register(RegisterRule::Numbered { banks: [Bank::V], .. }))
                if is_vector_constant() =>
            {
                registers.named(RegisterName::new(Bank::Q, field.value as u8 & 31))
            }
            _ if field.mask == 31 => registers.member(class, field.value as u8),
            // A narrower field counts the members, such as the even registers.
            _ => Some(class.members().get(field.value as usize)?.register()),
        }
    }

    fn shift(
        &self,
        rule: ShiftRule,
        operand_type: OperandType,
        value: i64,
        out: &mut Vec<Operand>,
    ) -> Option<()> {
        let shift = match (rule, operand_type.encoder_method()) {
            (ShiftRule::Index { .. }, _) => {
                out.extend([value >> 1, value & 1].map(Operand::Imm));
                return Some(());
            }
            // The opcode can fix a part of it, which the field then lacks.
            (ShiftRule::Extension { .. }, _) => {
                Shift::from_packed_extension((self.bits >> 10) as i64)
            }
            (_, "getVecShifterOpValue") => Shift::left(8 * value),
            (_, "getMoveVecShifterOpValue") => {
                Shift { kind: ShiftKind::Msl, ..Shift::left(8 + 8 * value) }
            }
            _ => Shift::from_packed(value)?,
        };
        rule.read(shift, out).then_some(())
    }
}

fn immediate(
    rule: ImmediateRule,
    operand_type: OperandType,
    field: Field,
    out: &mut Vec<Operand>,
) -> Option<()> {
    use ImmediateRule::*;
    let value = field.value as i64;
    let signed = sign_extended(field.value, field.mask.checked_ilog2().unwrap_or(0) + 1);
    let method = operand_type.decoder_method();
    let number = match rule {
        Arithmetic { .. } if value >> 12 <= 1 => {
            out.push(Operand::Imm(value & 0xfff));
            12 * (value >> 12)
        }
        SveArithmetic { bits } | SveCopy { bits } if bits > 8 || value >> 8 == 0 => {
            out.push(Operand::Imm(value & 0xff));
            8 * (value >> 8)
        }
        Arithmetic { .. } | SveArithmetic { .. } | SveCopy { .. } => return None,
        Logical { bits, .. } => is_logical_encoding(value, bits).then_some(value)?,
        Label { most: 0, .. } => -value,
        Label { .. } | Range { least: ..0, .. } => signed,
        _ if method == "DecodeFixedPointScaleImm32" => 32 - (value & 31),
        _ if method == "DecodeFixedPointScaleImm64" => 64 - value,
        Range { most, .. } if method.starts_with("DecodeVecShiftR") => most - (value & (most - 1)),
        Range { most, .. } if method.starts_with("DecodeVecShiftL") => value & most,
        // The field counts from the least value, as for bits 32 to 63 in `tbz`.
        Range { least, most, divisor, .. } => {
            Some(least + value).filter(|sum| sum * divisor <= most)?
        }
        _ => value,
    };
    out.push(Operand::Imm(number));
    Some(())
}
