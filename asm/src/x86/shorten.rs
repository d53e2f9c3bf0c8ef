//! The shorter encodings that LLVM's assembler chooses once it has matched a statement.

use schedgen_runtime::{Operand, Register};

use super::X86;
use super::select::is_evex;
use super::statement::Prefixes;
use crate::isa::RawInst;

/// Commutative instructions of the opcode map 0F38, for which VEX has no short form.
const LONG_VEX: [&str; 14] = [
    "VPMULLD",
    "VPMULDQ",
    "VPMULHRSW",
    "VPCMPEQQ",
    "VPMINSB",
    "VPMINSD",
    "VPMINUW",
    "VPMINUD",
    "VPMAXSB",
    "VPMAXSD",
    "VPMAXUW",
    "VPMAXUD",
    "VGF2P8MULB",
    "VPERM",
];

impl<'a> X86<'a> {
    pub(super) fn shorten(&self, instruction: &mut RawInst<'a>, prefixes: &Prefixes) {
        let RawInst { opcode, operands, .. } = instruction;
        let name = opcode.name();
        let is_shift = ["SHL", "SHR", "SAR", "ROL", "ROR", "RCL", "RCR"].iter().any(|stem| {
            name.strip_prefix(stem).is_some_and(|width| width.starts_with(['1', '3', '6', '8']))
        });
        let shorter = match operands.last() {
            Some(Operand::Imm(1)) if is_shift => self.renamed(*opcode, "i", "1"),
            Some(Operand::Imm(3)) if name == "INT" => self.matcher.set.opcode_named("INT3"),
            _ => None,
        };
        if let Some(shorter) = shorter {
            *opcode = shorter;
            operands.pop();
        } else if prefixes.has_long_displacement && instruction.target.is_some() {
            *opcode = self.renamed(*opcode, "_1", "_4").unwrap_or(*opcode);
        } else if name.starts_with('V') && !is_evex(*opcode) && !prefixes.keeps_long_vex {
            self.shorten_vex(instruction);
        }
    }

    /// The short VEX prefix reaches the upper eight registers in all places but the last.
    fn shorten_vex(&self, instruction: &mut RawInst<'a>) {
        let RawInst { opcode, operands, .. } = instruction;
        let gains =
            |first: Register, last: Register| self.encoding(first) < 8 && self.encoding(last) >= 8;
        let name = opcode.name();
        let is_symmetric = match operands[..] {
            [Operand::Reg(to), .., Operand::Reg(from)] if name.starts_with("VMOV") => {
                let reversed = match name {
                    "VMOVZPQILo2PQIrr" => self.matcher.set.opcode_named("VMOVPQI2QIrr"),
                    _ => self.renamed(*opcode, "rr", "rr_REV"),
                };
                *opcode = reversed.filter(|_| gains(to, from)).unwrap_or(*opcode);
                return;
            }
            // LLVM commutes `vunpckhpd` by turning it into `vmovhlps`.
            [_, _, _] => {
                opcode.asm_info().is_commutable()
                    && name != "VUNPCKHPDrr"
                    && !LONG_VEX.iter().any(|stem| name.starts_with(stem))
            }
            // Equal, unordered, not equal, ordered.
            [_, _, _, Operand::Imm(comparison)] => {
                name.starts_with("VCMP") && [0, 3, 4, 7].contains(&(comparison & 7))
            }
            _ => false,
        };
        if let [_, Operand::Reg(first), Operand::Reg(last), ..] = operands[..]
            && is_symmetric
            && gains(first, last)
        {
            operands.swap(1, 2);
        }
    }
}
