//! The bytes that an instruction loads and stores, and the sums that move a pointer.

use schedgen_runtime::v1::{Access, Addressing, Sum};
use schedgen_runtime::{InstrFlags, Operand, Register};

use super::X86;
use super::classes::{AddressKind, Class};
use super::registers::RegisterKind;
use crate::isa::RawInst;

const STACK_SLOT: u16 = 8;

impl X86<'_> {
    pub(super) fn addressing_of(&self, instruction: &RawInst) -> Addressing {
        let (name, flags) = (instruction.opcode.name(), instruction.opcode.desc().flags());
        let operand = self.memory_operand(instruction);
        // `lea` and the hints have an address of no size.
        let sized = operand.filter(|access| access.bytes > 0 && !name.starts_with("PREFETCH"));
        let mut addressing = Addressing {
            load: sized.filter(|_| flags.contains(InstrFlags::LOAD)),
            store: sized.filter(|_| flags.contains(InstrFlags::STORE)),
            sum: sum(instruction, operand),
        };
        let (pushes, pops) = (name.starts_with("PUSH64"), name.starts_with("POP64"));
        if let Some(pointer) = instruction.opcode.implicit_uses().next().filter(|_| pushes || pops)
        {
            let pointer = pointer.register();
            let step = if pushes { -i64::from(STACK_SLOT) } else { i64::from(STACK_SLOT) };
            let slot = Some(Access {
                base: pointer,
                index: Register::NONE,
                scale: 1,
                offset: Some(step.min(0)),
                bytes: STACK_SLOT,
            });
            addressing = Addressing {
                load: if pushes { sized } else { slot },
                store: if pushes { slot } else { sized },
                sum: Some(Sum { result: pointer, source: pointer, offset: step }),
            };
        }
        addressing
    }

    fn memory_operand(&self, instruction: &RawInst) -> Option<Access> {
        let mut position = 0;
        for declared in instruction.opcode.declared_operands() {
            let class = declared.operand_type().match_class();
            if let Some(Class::Memory { bits, address: AddressKind::Any }) =
                class.map(|class| self.classes[class.index()])
            {
                return self.access(instruction.operands.get(position..position + 5)?, bits / 8);
            }
            position += declared.width();
        }
        None
    }

    fn access(&self, operands: &[Operand], bytes: u16) -> Option<Access> {
        use Operand::{Imm, Reg};
        let [Reg(base), Imm(scale), Reg(index), displacement, Reg(segment)] = *operands else {
            return None;
        };
        let is_relative = matches!(self.kind(base), RegisterKind::Pointer(_));
        let offset = match displacement {
            Imm(offset) if !is_relative && segment == Register::NONE => Some(offset),
            _ => None,
        };
        Some(Access { base, index, scale, offset, bytes })
    }
}

fn sum(instruction: &RawInst, address: Option<Access>) -> Option<Sum> {
    use Operand::{Imm, Reg};
    let [Reg(result), Reg(source), ref rest @ ..] = instruction.operands[..] else { return None };
    let offset = match (instruction.opcode.name(), rest) {
        ("MOV64rr" | "MOV64rr_REV", []) => 0,
        ("ADD64ri8" | "ADD64ri32", &[Imm(amount)]) => amount,
        ("SUB64ri8" | "SUB64ri32", &[Imm(amount)]) => amount.wrapping_neg(),
        ("INC64r", []) => 1,
        ("DEC64r", []) => -1,
        ("LEA64r", _) => address.filter(|address| address.index == Register::NONE)?.offset?,
        _ => return None,
    };
    Some(Sum { result, source, offset })
}
