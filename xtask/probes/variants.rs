//! The latency, micro-ops and reciprocal throughput of instructions on the CPU in the argument,
//! as llvm-mca's tables show them.
//!
//! Each line of standard input is an opcode and its operands: `%NAME`, `%` for no register, an
//! integer, or `?`.

use schedgen_runtime::{Hook, Hooks, Instruction, MCInst, Operand, Register};
use tables::{Cpu, Opcode, hook_name, register_from_name};

mod tables {
    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

fn main() {
    let cpu = std::env::args().nth(1).expect("a CPU");
    let model = Cpu::from_name(&cpu).expect("a known CPU").model();
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<_> = line.split(' ').collect();
        let (opcode, words) = (Opcode::from_name(words[0]).expect("a known opcode"), &words[1..]);
        let operands: Vec<_> = words.iter().map(|word| operand(word, words)).collect();
        let (instruction, hooks) = (MCInst::new(opcode, &operands), TargetCode { words });
        let answer = model.resolve_sched_class(&instruction.with_hooks(&hooks)).and_then(|class| {
            let latency = class.compute_instr_latency()? + class.forwarding_delay(None);
            Ok(format!("{latency} {} {:.6}", class.micro_ops(), class.reciprocal_throughput()))
        });
        println!("{}", answer.unwrap_or_else(|why| format!("{why:?}")));
    }
}

fn operand(word: &str, all: &[&str]) -> Operand {
    match word.strip_prefix('%') {
        Some("") => Operand::Reg(Register::NONE),
        Some(name) => Operand::Reg(register_from_name(name).unwrap_or_else(|| {
            Register::physical(all.iter().position(|known| *known == word).unwrap() as u32)
        })),
        None => word.parse().map_or(Operand::Other, Operand::Imm),
    }
}

/// Stands in for the C++ of LLVM's back ends that llvm-mca can call.
struct TargetCode<'a> {
    words: &'a [&'a str],
}

/// AArch64's kinds of shift and then of extension, in the order of their encodings.
const SHIFTS: [&str; 13] = [
    "LSL", "LSR", "ASR", "ROR", "MSL", "UXTB", "UXTH", "UXTW", "UXTX", "SXTB", "SXTH", "SXTW",
    "SXTX",
];
const FIRST_EXTENSION: i64 = 5;

/// x86's conditions, likewise.
const CONDITIONS: [&str; 16] =
    ["O", "NO", "B", "AE", "E", "NE", "BE", "A", "S", "NS", "P", "NP", "L", "GE", "LE", "G"];

impl Hooks<Opcode> for TargetCode<'_> {
    fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = Opcode>) -> Option<bool> {
        let has_register = |banks: &[char]| {
            let mut numbers =
                self.words.iter().filter_map(|word| word.strip_prefix('%')?.strip_prefix(banks));
            numbers.any(|number| number.parse::<u8>().is_ok())
        };
        // On ARM the flags follow a condition where they are read, and a register where written.
        let mut before_flags = self.words.windows(2).filter(|pair| pair[1] == "%CPSR");
        Some(match hook_name(hook)? {
            "CheckHForm" => has_register(&['H']),
            "CheckQForm" => has_register(&['Q']),
            "CheckFpOrNEON" => has_register(&['B', 'H', 'S', 'D', 'Q']),
            "IsPredicated" => before_flags.any(|pair| !pair[0].starts_with('%')),
            "IsCPSRDefined" => before_flags.any(|pair| pair[0].starts_with('%')),
            "CheckLockPrefix" => false,
            _ => return None,
        })
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        let Operand::Imm(encoded) = operand else { return None };
        let field = |lowest: u32, width: u32| encoded >> lowest & ((1 << width) - 1);
        Some(Operand::Imm(match hook_name(hook)? {
            "AArch64_AM::getShiftType" => field(6, 3),
            "AArch64_AM::getShiftValue" => field(0, 6),
            "AArch64_AM::getArithExtendType" => FIRST_EXTENSION + field(3, 3),
            "AArch64_AM::getArithShiftValue" => field(0, 3),
            "AArch64_AM::getMemExtendType" => FIRST_EXTENSION + field(1, 3),
            "AArch64_AM::getMemDoShift" => field(0, 1),
            "ARM_AM::getAM2Offset" => field(0, 12),
            "ARM_AM::getAM2Op" => field(12, 1),
            "ARM_AM::getAM2ShiftOpc" => field(13, 3),
            "ARM_AM::getAM3Op" => field(8, 1),
            _ => return None,
        }))
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        let position = |names: &[&str], name| Some(names.iter().position(|known| *known == name)? as i64);
        match hook_name(hook)?.split_once("::")? {
            ("AArch64_AM", name) => position(&SHIFTS, name),
            ("X86", name) => position(&CONDITIONS, name.strip_prefix("COND_")?),
            ("ARM_AM", "add" | "no_shift") => Some(0),
            ("ARM_AM", "sub") => Some(1),
            ("ARM_AM", "lsl") => Some(2),
            _ => None,
        }
    }

    fn choose_like_llvm_mca(&self) -> bool {
        true
    }
}
