//! The C++ that LLVM's AArch64 models refer to, answered from an instruction.

use schedgen_runtime::Operand;

use super::AArch64;
use super::classes::unqualified;
use super::registers::{Bank, RegisterName, ZERO};
use super::shifts::{Shift, ShiftKind};
use crate::isa::RawInst;

/// A `FunctionMapper`.
pub(super) fn map(function: &str, operand: i64) -> Option<i64> {
    Some(match unqualified(function) {
        "getShiftType" => Shift::from_packed(operand).map_or(-1, |shift| shift.kind as i64),
        "getShiftValue" => operand & 63,
        "getArithExtendType" => Shift::from_packed_extension(operand).kind as i64,
        "getArithShiftValue" => Shift::from_packed_extension(operand).amount,
        // The extension lies above one bit, and not above three.
        "getMemExtendType" => Shift::from_packed_extension(operand << 2).kind as i64,
        "getMemDoShift" => operand & 1,
        _ => return None,
    })
}

pub(super) fn constant(name: &str) -> Option<i64> {
    ShiftKind::named(name.strip_prefix("AArch64_AM::")?).map(|kind| kind as i64)
}

impl<'a> AArch64<'a> {
    /// A function's name, or C++ that joins calls and tests of operands with `&&` and `||`.
    pub(super) fn condition(&self, code: &str, instruction: &RawInst<'a>) -> Option<bool> {
        for alternative in code.split("||") {
            let mut holds = true;
            for test in alternative.split("&&") {
                holds = holds && self.test(test.trim(), instruction)?;
            }
            if holds {
                return Some(true);
            }
        }
        Some(false)
    }

    fn test(&self, code: &str, instruction: &RawInst<'a>) -> Option<bool> {
        let Some(rest) = code.strip_prefix("MI->getOperand(") else {
            let call = code.strip_prefix("TII->").and_then(|call| call.strip_suffix("(*MI)"));
            let is_name = code.chars().all(|next| next.is_alphanumeric() || "_:".contains(next));
            return self.function(call.or(is_name.then(|| unqualified(code)))?, instruction);
        };
        let (index, test) = rest.split_once(").")?;
        let operand = *instruction.operands.get(index.parse::<usize>().ok()?)?;
        let (method, value) = test.split_once("==").unwrap_or((test, ""));
        match (method.trim(), value.trim()) {
            ("isImm()", "") => Some(matches!(operand, Operand::Imm(_))),
            ("isReg()", "") => Some(matches!(operand, Operand::Reg(_))),
            ("getImm()", number) => Some(operand == Operand::Imm(number.parse().ok()?)),
            ("getReg()", name) => {
                let register = self.matcher.set.register_named(name.strip_prefix("AArch64::")?)?;
                Some(operand == Operand::Reg(register.register()))
            }
            _ => None,
        }
    }

    fn function(&self, name: &str, instruction: &RawInst<'a>) -> Option<bool> {
        let (opcode, operands) = (instruction.opcode.name(), &instruction.operands);
        let mut banks = operands.iter().filter_map(|&operand| match operand {
            Operand::Reg(register) => self.registers.bank(register),
            _ => None,
        });
        let is_zero = |index: usize| match operands.get(index) {
            Some(&Operand::Reg(register)) => [Bank::W, Bank::X]
                .iter()
                .any(|&bank| self.registers.named(RegisterName::new(bank, ZERO)) == Some(register)),
            other => other == Some(&Operand::Imm(0)),
        };
        Some(match name {
            "isHForm" => banks.any(|bank| bank == Bank::H),
            "isQForm" => banks.any(|bank| bank == Bank::Q),
            "isFpOrNEON" => banks.any(Bank::is_floating_point),
            "isGPRZero" => {
                matches!(opcode, "MOVZWi" | "MOVZXi" | "ANDWri" | "ANDXri") && is_zero(1)
            }
            "isGPRCopy" => {
                opcode == "ORRXrs" && is_zero(1) && is_zero(3) || opcode == "ADDXri" && is_zero(2)
            }
            "isFPRCopy" => opcode == "ORRv16i8" && operands.get(1) == operands.get(2),
            "isFalkorShiftExtFast" => match operands.get(3) {
                Some(&Operand::Imm(modifier)) => is_fast_shift(opcode, modifier),
                _ => false,
            },
            _ => return None,
        })
    }
}

/// Whether the shift or extension in an opcode's fourth operand costs no cycle of its own.
fn is_fast_shift(opcode: &str, modifier: i64) -> bool {
    if opcode.ends_with("roW") || opcode.ends_with("roX") {
        // The operand says whether the index is signed.
        return modifier == 0;
    }
    let is_addition = opcode.starts_with("ADD");
    if !is_addition && !opcode.starts_with("SUB") {
        return false;
    }
    if opcode.contains("rx") {
        let Shift { kind, amount, .. } = Shift::from_packed_extension(modifier);
        return kind <= ShiftKind::Uxtx && (is_addition || amount == 0);
    }
    let sign_bit = if opcode.ends_with("Wrs") { 31 } else { 63 };
    match Shift::from_packed(modifier).filter(|_| opcode.ends_with("rs")) {
        Some(Shift { amount: 0, .. }) => true,
        Some(Shift { kind: ShiftKind::Lsl, amount, .. }) => is_addition && amount <= 5,
        Some(Shift { kind: ShiftKind::Asr, amount, .. }) => !is_addition && amount == sign_bit,
        _ => false,
    }
}
