//! Machine code. iced-x86 takes it apart, and the model's Intel syntax gives the opcode.

use std::sync::OnceLock;

use iced_x86::{
    ConstantOffsets, Decoder, DecoderError, DecoderOptions, Instruction, OpKind,
    Register as Decoded, RoundingControl,
};
use schedgen_runtime::{Operand, Register};

use super::candidates::Shape;
use super::operand::{Memory, OperandList, Parsed};
use super::select::Attempt;
use super::{HAS_LOCK, X86};
use crate::error::quoted;
use crate::expression::Value;
use crate::isa::RawInst;
use crate::matcher::{Formal, Operands, Rendered, attempt};
use crate::{BranchTarget, Error, ErrorKind};

/// The model's register for each of the decoder's, found when it is first met.
pub(super) struct DecodedRegisters(Vec<OnceLock<Option<Register>>>);

impl Default for DecodedRegisters {
    fn default() -> Self {
        DecodedRegisters(Decoded::values().map(|_| OnceLock::new()).collect())
    }
}

/// Memory that one instruction leaves to the next.
#[derive(Default)]
pub(super) struct Scratch {
    list: OperandList<'static>,
    rendered: Rendered,
}

/// The operands of machine code, for forms that are known to allow its encoding.
struct DecodedOperands<'x, 'a> {
    x86: &'x X86<'a>,
    items: &'x [Parsed<'static>],
}

impl<'a> Operands<'a> for DecodedOperands<'_, 'a> {
    fn read(&self, position: usize, formal: &Formal<'a>, out: &mut Vec<Operand>) -> Option<usize> {
        self.x86.render(&self.items[position], formal, out).then_some(position + 1)
    }

    fn is_end(&self, position: usize) -> bool {
        position == self.items.len()
    }
}

impl<'a> X86<'a> {
    pub(super) fn decode(
        &self,
        bytes: &[u8],
        address: u64,
        scratch: &mut Scratch,
    ) -> Result<(RawInst<'a>, usize), Error> {
        let mut decoder = Decoder::with_ip(self.mode.into(), bytes, address, DecoderOptions::NONE);
        let decoded = decoder.decode();
        if decoded.is_invalid() {
            let message = match decoder.last_error() {
                DecoderError::NoMoreBytes => "the bytes end within an instruction",
                _ => "these bytes are no x86 instruction",
            };
            return Err(Error::new(ErrorKind::InvalidEncoding, message));
        }
        let offsets = || decoder.get_constant_offsets(&decoded);
        let shape = self.shapes.of(&decoded, || offsets().immediate_size());
        let located = |error: Error| error.at(0..decoded.len());
        self.list_operands(&decoded, shape, &mut scratch.list).map_err(located)?;
        if let Some(memory) = scratch.list.memory()
            && has_empty_index(&decoded, &offsets(), bytes)
        {
            let is_narrow = decoded.memory_base().size() == 4;
            memory.index =
                self.named(if is_narrow { "eiz" } else { "riz" }).unwrap_or(Register::NONE);
        }
        let mut instruction = self.select(&decoded, shape, scratch).map_err(located)?;
        if decoded.op_kinds().any(is_branch) {
            instruction.target = Some(BranchTarget::Address(decoded.near_branch_target()));
        }
        instruction.flags = if decoded.has_lock_prefix() { HAS_LOCK } else { 0 };
        Ok((instruction, decoded.len()))
    }

    fn select(
        &self,
        decoded: &Instruction,
        shape: &Shape<'a>,
        Scratch { list, rendered }: &mut Scratch,
    ) -> Result<RawInst<'a>, Error> {
        let syntax = self.intel_syntax()?;
        let forms = shape.forms.get_or_init(|| {
            let mnemonic = self.matcher.resolve_alias(syntax, &shape.mnemonic);
            self.matcher.shared_forms(syntax, mnemonic).cloned().unwrap_or_default()
        });
        let candidates = self.candidates(decoded, shape, forms, list);
        let mut first_fit = |list: &OperandList<'static>| {
            let operands = DecodedOperands { x86: self, items: &list.items };
            candidates.iter().find_map(|candidate| {
                let mut instruction = attempt(&forms[candidate.form], &operands, rendered).ok()?;
                instruction.opcode = candidate.opcode;
                for &index in &candidate.signed_bytes {
                    if let Some(Operand::Imm(byte @ 0x80..=0xff)) =
                        instruction.operands.get_mut(index)
                    {
                        *byte -= 0x100;
                    }
                }
                Some(instruction)
            })
        };
        if let Some(instruction) = first_fit(list) {
            return Ok(instruction);
        }
        // The decoder gives the bytes that are touched, and LLVM often a register's width or none.
        if let Some(memory) = list.memory() {
            memory.bits = 0;
        }
        first_fit(list).ok_or_else(|| {
            Attempt { x86: self, list, encoding: shape.encoding }.mismatch(
                syntax,
                &shape.mnemonic,
                &[],
            )
        })
    }

    #[inline]
    fn decoded_register(&self, register: Decoded) -> Result<Register, Error> {
        let cached = &self.decoded_registers.0[register as usize];
        cached
            .get_or_init(|| self.find_register(register))
            .ok_or_else(|| unknown_register(register))
    }

    fn find_register(&self, register: Decoded) -> Option<Register> {
        let name = name_of(register);
        match register {
            Decoded::None => Some(Register::NONE),
            _ if register.is_st() => self.stack_register(name.trim_start_matches("st")),
            _ if (Decoded::R8L..=Decoded::R15L).contains(&register) => {
                self.named(&name.replace('l', "b"))
            }
            _ => self.named(&name),
        }
    }

    /// In Intel's order.
    fn list_operands(
        &self,
        decoded: &Instruction,
        shape: &Shape,
        list: &mut OperandList<'static>,
    ) -> Result<(), Error> {
        list.clear();
        let rounding = match decoded.rounding_control() {
            RoundingControl::None => {
                decoded.suppress_all_exceptions().then_some(Parsed::Token("{sae}"))
            }
            mode => Some(Parsed::Immediate(Value::Number(mode as i64 - 1))),
        };
        for (index, kind) in (0..).zip(decoded.op_kinds()) {
            if shape.implied_operand == Some(index) {
                continue;
            }
            list.push(self.decoded_operand(decoded, index)?);
            if kind == OpKind::Memory && decoded.is_broadcast() {
                list.push(Parsed::Broadcast(broadcast_count(decoded)));
            }
            if index == 0 && decoded.op_mask() != Decoded::None {
                list.push_mask(self.decoded_register(decoded.op_mask())?);
                if decoded.zeroing_masking() {
                    list.push(Parsed::Token("{z}"));
                }
            }
        }
        if let Some(rounding) = rounding {
            // It stands before an immediate, and before the integer that is converted.
            let last = list.items.len() - 1;
            let is_before_last = match list.items[last] {
                Parsed::Register(_) => decoded.op_count() == 3 && decoded.op2_register().is_gpr(),
                _ => true,
            };
            list.insert(if is_before_last { last } else { last + 1 }, rounding);
        }
        list.put_lone_mask_first();
        if shape.is_reversed {
            list.items.reverse();
        }
        Ok(())
    }

    fn decoded_operand(&self, decoded: &Instruction, index: u32) -> Result<Parsed<'static>, Error> {
        let immediate = |number| Ok(Parsed::Immediate(Value::Number(number)));
        let at = |base| Ok::<_, Error>(Memory::at(self.decoded_register(base)?));
        let segment = || self.decoded_register(decoded.segment_prefix());
        let memory = match decoded.op_kind(index) {
            OpKind::Register => {
                return self.decoded_register(decoded.op_register(index)).map(Parsed::Register);
            }
            kind if is_branch(kind) => {
                return immediate(
                    decoded.near_branch_target().wrapping_sub(decoded.next_ip()) as i64
                );
            }
            OpKind::Memory => Memory { segment: segment()?, ..self.decoded_address(decoded)? },
            OpKind::MemorySegRSI => Memory { segment: segment()?, ..at(Decoded::RSI)? },
            OpKind::MemorySegESI => Memory { segment: segment()?, ..at(Decoded::ESI)? },
            OpKind::MemoryESRDI => at(Decoded::RDI)?,
            OpKind::MemoryESEDI => at(Decoded::EDI)?,
            _ => {
                let unreadable = |_| {
                    Error::new(
                        ErrorKind::InvalidEncoding,
                        "16-bit and far addresses cannot be read",
                    )
                };
                return immediate(decoded.try_immediate(index).map_err(unreadable)? as i64);
            }
        };
        Ok(Parsed::Memory(Memory { bits: (decoded.memory_size().size() * 8) as u16, ..memory }))
    }

    fn decoded_address(&self, decoded: &Instruction) -> Result<Memory<'static>, Error> {
        let mut displacement = decoded.memory_displacement64();
        if decoded.is_ip_rel_memory_operand() {
            displacement = displacement.wrapping_sub(decoded.next_ip());
        }
        let is_narrow = [decoded.memory_base(), decoded.memory_index()]
            .iter()
            .any(|register| register.size() == 4);
        let displacement =
            if is_narrow { i64::from(displacement as i32) } else { displacement as i64 };
        Ok(Memory {
            base: self.decoded_register(decoded.memory_base())?,
            index: self.decoded_register(decoded.memory_index())?,
            scale: decoded.memory_index_scale().into(),
            ..Memory::absolute(Value::Number(displacement))
        })
    }
}

fn name_of(register: Decoded) -> String {
    format!("{register:?}").to_ascii_lowercase()
}

#[cold]
fn unknown_register(register: Decoded) -> Error {
    let message = format!("the model has no register {}", quoted(&name_of(register)));
    Error::new(ErrorKind::Model, message)
}

/// Whether it has a SIB byte that it does not need, as padding does. LLVM shows that as the index `riz`.
fn has_empty_index(decoded: &Instruction, offsets: &ConstantOffsets, bytes: &[u8]) -> bool {
    const SIB_WITHOUT_INDEX: u8 = 0b00_100;
    let base = decoded.memory_base();
    let needs_no_sib = base.is_gpr() && base.number() % 8 != Decoded::RSP.number();
    // A ModRM byte before a displacement cannot look like this.
    let has_sib = offsets.has_displacement()
        && bytes[offsets.displacement_offset() - 1] >> 3 == SIB_WITHOUT_INDEX;
    decoded.memory_index() == Decoded::None
        && (decoded.memory_index_scale() > 1 || needs_no_sib && has_sib)
}

fn is_branch(kind: OpKind) -> bool {
    matches!(kind, OpKind::NearBranch16 | OpKind::NearBranch32 | OpKind::NearBranch64)
}

/// The decoder names a broadcast after the whole vector: `Broadcast256_Float32`.
fn broadcast_count(decoded: &Instruction) -> Option<usize> {
    let size = decoded.memory_size();
    let bits: usize =
        format!("{size:?}").strip_prefix("Broadcast")?.split('_').next()?.parse().ok()?;
    bits.checked_div(size.size() * 8)
}
