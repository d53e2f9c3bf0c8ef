//! The bytes that a scalar load or store touches, and the sums that move a pointer.

use schedgen_runtime::Operand::{Imm, Reg};
use schedgen_runtime::Register;
use schedgen_runtime::v1::{Access, Addressing, Sum};

use crate::isa::RawInst;

pub(super) fn addressing(instruction: &RawInst) -> Addressing {
    let mut found = Addressing::default();
    let name = instruction.opcode.name().trim_start_matches("C_");
    if let ("MV", &[Reg(result), Reg(source)]) = (name, &instruction.operands[..]) {
        found.sum = Some(Sum { result, source, offset: 0 });
    }
    let [Reg(first), Reg(base), offset] = instruction.operands[..] else { return found };
    let offset = if let Imm(offset) = offset { Some(offset) } else { None };
    if matches!(name, "ADDI" | "ADDI16SP" | "ADDI4SPN") {
        found.sum = offset.map(|offset| Sum { result: first, source: base, offset });
    }
    // `FLDSP` and `LBU` name their direction and size as `LD` and `LB` do.
    let plain = name.trim_start_matches('F').trim_end_matches("SP").trim_end_matches('U');
    let &[direction @ (b'L' | b'S'), size] = plain.as_bytes() else { return found };
    let Some(power) = b"BHWDQ".iter().position(|&letter| letter == size) else { return found };
    let access = Some(Access { base, index: Register::NONE, scale: 1, offset, bytes: 1 << power });
    if direction == b'L' {
        found.load = access;
    } else {
        found.store = access;
    }
    found
}
