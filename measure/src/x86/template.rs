//! An encoding, with its registers left open.

use std::fmt;

use iced_x86::{
    Code, Instruction, InstructionInfoFactory, OpAccess, OpCodeOperandKind, OpKind, Register,
    RoundingControl,
};

use super::registers::{self, BASE, INDEX, MASK};
use crate::form::RegisterFile;

/// No encoding has more operands.
pub(super) const MOST_SLOTS: usize = 5;

#[derive(Clone)]
pub struct Template {
    pub(super) code: Code,
    pub(super) slots: Vec<Slot>,
    pub(super) masking: Masking,
    /// A broadcast from memory, or else a rounding mode.
    pub(super) is_embellished: bool,
    pub(super) address: AddressShape,
    /// All its open registers are the same one.
    pub(super) has_one_register: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Slot {
    /// `first` is number 0 of its size.
    Open {
        first: Register,
        is_written: bool,
    },
    Fixed(Register),
    Memory,
    Immediate(OpKind, i64),
    /// The next instruction.
    Label,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Masking {
    None,
    Merging,
    Zeroing,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum AddressShape {
    BaseAndOffset,
    ThreeParts,
    Scaled,
    Relative,
}

/// Where an instruction has one of its registers.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Slot(usize),
    /// The whole register that the encoding implies a part of.
    Fixed(Register),
    /// The base of an address.
    Address,
    Index,
    Mask,
    Flags,
}

/// What makes a template one instruction.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// By slot.
    pub numbers: [usize; MOST_SLOTS],
    pub base: Register,
    pub offset: i64,
}

impl Template {
    /// Each way to write an encoding. There is none if it has an unusual kind of operand.
    pub(super) fn all(code: Code) -> Vec<Template> {
        let info = code.op_code();
        let mut all = Vec::new();
        for with_memory in [false, true] {
            let Some(plain) = Template::plain(code, with_memory) else { continue };
            let can_embellish = match with_memory {
                true => info.can_broadcast(),
                false => info.can_use_rounding_control() || info.can_suppress_all_exceptions(),
            };
            let can_zero = info.can_use_zeroing_masking() && plain.slots[0] != Slot::Memory;
            let maskings = [
                (Masking::None, true),
                (Masking::Merging, info.can_use_op_mask_register()),
                (Masking::Zeroing, can_zero),
            ];
            for (masking, _) in maskings.into_iter().filter(|&(_, is_possible)| is_possible) {
                all.push(Template { masking, ..plain.clone() });
                if can_embellish {
                    all.push(Template { masking, is_embellished: true, ..plain.clone() });
                }
            }
        }
        all
    }

    fn plain(code: Code, with_memory: bool) -> Option<Template> {
        let kinds = code.op_code().op_kinds().iter();
        let mut template = Template {
            code,
            slots: kinds.map(|&kind| slot(kind, with_memory)).collect::<Option<_>>()?,
            masking: Masking::None,
            is_embellished: false,
            address: AddressShape::BaseAndOffset,
            has_one_register: false,
        };
        let mut factory = InstructionInfoFactory::new();
        let info = factory.info(&template.instruction(template.sample()));
        for (index, slot) in template.slots.iter_mut().enumerate() {
            if let Slot::Open { is_written, .. } = slot {
                *is_written = writes(info.op_access(index as u32));
            }
        }
        (template.has_memory() == with_memory).then_some(template)
    }

    pub(super) fn is_plain(&self) -> bool {
        self.masking == Masking::None && !self.is_embellished
    }

    pub(super) fn has_memory(&self) -> bool {
        self.slots.contains(&Slot::Memory)
    }

    /// Registers that differ from each other, and from any that an encoding implies.
    pub(super) fn sample(&self) -> Choice {
        let number = |index| {
            let is_mask = self.file(index) == Some(RegisterFile::Mask);
            (if is_mask { 2 } else { 8 }) + if self.has_one_register { 0 } else { index }
        };
        Choice { numbers: std::array::from_fn(number), base: BASE, offset: 64 }
    }

    /// Of an open register.
    pub(super) fn file(&self, slot: usize) -> Option<RegisterFile> {
        match self.slots.get(slot)? {
            Slot::Open { first, .. } => registers::file_of(*first),
            _ => None,
        }
    }

    pub(super) fn instruction(&self, choice: Choice) -> Instruction {
        let mut instruction = blank(self.code);
        for (index, slot) in (0..).zip(&self.slots) {
            match *slot {
                Slot::Open { first, .. } => {
                    let register = registers::numbered(first, choice.numbers[index as usize]);
                    instruction.set_op_register(index, register);
                }
                Slot::Fixed(register) => instruction.set_op_register(index, register),
                Slot::Memory => {
                    instruction.set_op_kind(index, OpKind::Memory);
                    self.set_address(&mut instruction, choice);
                }
                Slot::Immediate(kind, value) => {
                    instruction.set_op_kind(index, kind);
                    instruction.set_immediate_i64(index, value);
                }
                Slot::Label => instruction.set_op_kind(index, OpKind::NearBranch64),
            }
        }
        if self.masking != Masking::None {
            instruction.set_op_mask(MASK);
            instruction.set_zeroing_masking(self.masking == Masking::Zeroing);
        }
        if self.is_embellished {
            match (self.has_memory(), self.code.op_code().can_use_rounding_control()) {
                (true, _) => instruction.set_is_broadcast(true),
                (false, true) => instruction.set_rounding_control(RoundingControl::RoundToNearest),
                (false, false) => instruction.set_suppress_all_exceptions(true),
            }
        }
        instruction
    }

    fn set_address(&self, instruction: &mut Instruction, choice: Choice) {
        let (base, index, scale, offset) = match self.address {
            AddressShape::BaseAndOffset => (choice.base, Register::None, 1, choice.offset),
            AddressShape::ThreeParts => (choice.base, INDEX, 1, choice.offset + 8),
            AddressShape::Scaled => (choice.base, INDEX, 4, 0),
            AddressShape::Relative => (Register::RIP, Register::None, 1, 0x1000),
        };
        instruction.set_memory_base(base);
        instruction.set_memory_index(index);
        instruction.set_memory_index_scale(scale);
        instruction.set_memory_displacement64(offset as u64);
        instruction.set_memory_displ_size(u32::from(offset != 0));
    }
}

/// With no operands yet.
pub(super) fn blank(code: Code) -> Instruction {
    let mut instruction = Instruction::default();
    instruction.set_code(code);
    instruction
}

pub(super) fn writes(access: OpAccess) -> bool {
    use OpAccess::*;
    matches!(access, Write | CondWrite | ReadWrite | ReadCondWrite)
}

pub(super) fn reads(access: OpAccess) -> bool {
    use OpAccess::*;
    matches!(access, Read | CondRead | ReadWrite | ReadCondWrite)
}

/// Immediates need their whole width, so that no shorter encoding means the same.
fn slot(kind: OpCodeOperandKind, with_memory: bool) -> Option<Slot> {
    use OpCodeOperandKind::*;
    let open = |first| Slot::Open { first, is_written: false };
    Some(match kind {
        mem => Slot::Memory,
        r8_or_mem | r16_or_mem | r32_or_mem | r64_or_mem | xmm_or_mem | ymm_or_mem | zmm_or_mem
        | k_or_mem
            if with_memory =>
        {
            Slot::Memory
        }
        r8_or_mem | r8_reg | r8_opcode => open(Register::AL),
        r16_or_mem | r16_reg | r16_rm | r16_opcode => open(Register::AX),
        r32_or_mem | r32_reg | r32_rm | r32_opcode | r32_vvvv => open(Register::EAX),
        r64_or_mem | r64_reg | r64_rm | r64_opcode | r64_vvvv => open(Register::RAX),
        xmm_or_mem | xmm_reg | xmm_rm | xmm_vvvv | xmm_is4 => open(Register::XMM0),
        ymm_or_mem | ymm_reg | ymm_rm | ymm_vvvv | ymm_is4 => open(Register::YMM0),
        zmm_or_mem | zmm_reg | zmm_rm | zmm_vvvv => open(Register::ZMM0),
        k_or_mem | k_reg | k_rm | k_vvvv => open(Register::K0),
        al => Slot::Fixed(Register::AL),
        cl => Slot::Fixed(Register::CL),
        ax => Slot::Fixed(Register::AX),
        eax => Slot::Fixed(Register::EAX),
        rax => Slot::Fixed(Register::RAX),
        imm8_const_1 => Slot::Immediate(OpKind::Immediate8, 1),
        imm8 => Slot::Immediate(OpKind::Immediate8, 2),
        imm8sex16 => Slot::Immediate(OpKind::Immediate8to16, 2),
        imm8sex32 => Slot::Immediate(OpKind::Immediate8to32, 2),
        imm8sex64 => Slot::Immediate(OpKind::Immediate8to64, 2),
        imm16 => Slot::Immediate(OpKind::Immediate16, 0x123),
        imm32 => Slot::Immediate(OpKind::Immediate32, 0x12345),
        imm32sex64 => Slot::Immediate(OpKind::Immediate32to64, 0x12345),
        imm64 => Slot::Immediate(OpKind::Immediate64, 0x1_2345_6789),
        br64_1 | br64_4 => Slot::Label,
        _ => return Option::None,
    })
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Slot(index) => write!(f, "operand {}", index + 1),
            Place::Fixed(register) => write!(f, "{register:?}"),
            Place::Address => f.write_str("address"),
            Place::Index => f.write_str("index"),
            Place::Mask => f.write_str("mask"),
            Place::Flags => f.write_str("flags"),
        }
    }
}
