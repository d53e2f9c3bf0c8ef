//! The pseudo-instructions that the assembler expands. Most others are aliases in the model.

use schedgen_runtime::Operand::{self, Imm, Other, Reg};
use schedgen_runtime::Register;

use super::RiscV;
use super::constants::{Extensions, steps_to};
use crate::Error;
use crate::isa::RawInst;

/// Opcodes by name, with their operands.
type Expansion<'n> = Vec<(&'n str, Vec<Operand>)>;

const UNMASKED: Operand = Reg(Register::NONE);

impl<'a> RiscV<'a> {
    pub(super) fn expand(
        &self,
        written: RawInst<'a>,
        is_position_independent: bool,
    ) -> Result<Vec<RawInst<'a>>, Error> {
        let pseudo = written.opcode.name().strip_prefix("Pseudo");
        let expansion = pseudo
            .and_then(|name| self.expansion(name, &written.operands, is_position_independent));
        match expansion {
            Some(parts) => {
                parts.iter().map(|(name, operands)| self.instruction(name, operands)).collect()
            }
            None => Ok(vec![written]),
        }
    }

    fn expansion<'n>(
        &self,
        name: &'n str,
        operands: &[Operand],
        is_position_independent: bool,
    ) -> Option<Expansion<'n>> {
        let load_pointer = if self.xlen == 64 { "LD" } else { "LW" };
        let relative = |opcode, data, base| {
            vec![("AUIPC", vec![base, Other]), (opcode, vec![data, base, Other])]
        };
        let extend = |shift_right, bits: u32, to, from| {
            let shift = Imm((self.xlen - bits).into());
            vec![("SLLI", vec![to, from, shift]), (shift_right, vec![to, to, shift])]
        };
        let is_memory_access = self.matcher.set.opcode_named(name).is_some();
        Some(match (name, operands) {
            ("LI" | "LAImm" | "LLAImm", &[to, Imm(value)]) => self.load_constant(to, value),
            ("C_ADDI_NOP", _) => vec![("C_NOP", vec![])],
            ("LA", &[to, _]) if is_position_independent => relative(load_pointer, to, to),
            ("LA" | "LLA" | "LA_TLS_GD", &[to, _]) => relative("ADDI", to, to),
            ("LGA" | "LA_TLS_IE", &[to, _]) => relative(load_pointer, to, to),
            ("SEXT_B", &[to, from]) => extend("SRAI", 8, to, from),
            ("SEXT_H", &[to, from]) => extend("SRAI", 16, to, from),
            ("ZEXT_H", &[to, from]) => extend("SRLI", 16, to, from),
            ("ZEXT_W", &[to, from]) => extend("SRLI", 32, to, from),
            // `lw a0, symbol` and `sw a0, symbol, t0` are named after the access that they make.
            (_, &[to, Other]) if is_memory_access => relative(name, to, to),
            (_, &[scratch, data, Other]) if is_memory_access => relative(name, data, scratch),
            _ => return vector_comparison(name, operands),
        })
    }

    fn load_constant(&self, to: Operand, value: i64) -> Expansion<'static> {
        let features = &self.matcher.features;
        let cpu = Extensions {
            is_64_bit: self.xlen == 64,
            can_set_bit: features.has("zbs"),
            fuses_lui: features.has("lui-addi-fusion"),
        };
        let value = if cpu.is_64_bit { value } else { (value as i32).into() };
        let mut from = Reg(self.zero);
        let mut expansion = Vec::new();
        for step in steps_to(value, cpu) {
            let immediate = Imm(step.immediate);
            let operands =
                if step.opcode == "LUI" { vec![to, immediate] } else { vec![to, from, immediate] };
            expansion.push((step.opcode, operands));
            from = to;
        }
        expansion
    }
}

/// The comparisons that the vector extension has no instruction for, as its specification builds them.
fn vector_comparison(name: &str, operands: &[Operand]) -> Option<Expansion<'static>> {
    let less = if name.starts_with("VMSGEU") { "VMSLTU_VX" } else { "VMSLT_VX" };
    Some(match (name, operands) {
        // Every unsigned number is at least 0.
        ("VMSGEU_VI", &[to, vector, Imm(0), mask]) => {
            vec![("VMSEQ_VV", vec![to, vector, vector, mask])]
        }
        ("VMSLTU_VI", &[to, vector, Imm(0), mask]) => {
            vec![("VMSNE_VV", vec![to, vector, vector, mask])]
        }
        (_, &[to, vector, Imm(bound), mask]) => {
            let opcode = match name {
                "VMSGE_VI" => "VMSGT_VI",
                "VMSGEU_VI" => "VMSGTU_VI",
                "VMSLT_VI" => "VMSLE_VI",
                "VMSLTU_VI" => "VMSLEU_VI",
                _ => return None,
            };
            vec![(opcode, vec![to, vector, Imm(bound - 1), mask])]
        }
        ("VMSGE_VX" | "VMSGEU_VX", &[to, vector, scalar])
        | ("VMSGE_VX_M" | "VMSGEU_VX_M", &[to, vector, scalar, UNMASKED]) => {
            vec![(less, vec![to, vector, scalar, UNMASKED]), ("VMNAND_MM", vec![to, to, to])]
        }
        ("VMSGE_VX_M" | "VMSGEU_VX_M", &[to, vector, scalar, mask]) => {
            vec![(less, vec![to, vector, scalar, mask]), ("VMXOR_MM", vec![to, to, mask])]
        }
        ("VMSGE_VX_M_T" | "VMSGEU_VX_M_T", &[to, scratch, vector, scalar, mask]) => {
            let mut expansion = vec![(less, vec![scratch, vector, scalar, UNMASKED])];
            if to == mask {
                expansion.push(("VMANDN_MM", vec![to, to, scratch]));
            } else {
                expansion.push(("VMANDN_MM", vec![scratch, mask, scratch]));
                expansion.push(("VMANDN_MM", vec![to, to, mask]));
                expansion.push(("VMOR_MM", vec![to, scratch, to]));
            }
            expansion
        }
        _ => return None,
    })
}
