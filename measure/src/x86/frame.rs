//! Makes a function of a kernel, and has the two kernels that gauge the core.

#![cfg(all(target_arch = "x86_64", target_os = "linux"))]

use iced_x86::{Code, IcedError, Instruction, MemoryOperand, Register};

use super::registers::{BASE, COUNTER, STACK};
use super::writer::encode_all;
use crate::Kernel;

const CACHE_LINE: usize = 64;
/// The stack lies in the middle, and a last line has what the frame saves.
pub const DATA_BYTES: usize = 2 * STACK as usize + CACHE_LINE;
/// Near 1 as a float and as a double, and not 0 as an integer of any size.
pub const DATA_WORD: u64 = 0x3ff0_0000_3f80_0001;
/// What a round of `clock` takes on every x86-64 core of the last 15 years.
pub const CLOCK_CYCLES: f64 = 3.0;

/// The loop's own branch is lost among so many, and they fit any core's cache of micro-ops.
const LEAST_INSTRUCTIONS: u32 = 300;
const SAVED: [Register; 6] =
    [Register::RBX, Register::RBP, Register::R12, Register::R13, Register::R14, Register::R15];
/// All exceptions are masked, and denormals count as zero.
const FLOAT_CONTROL: u32 = 0x9fc0;

/// A chain of multiplications, which hardly notices another thread on the core.
pub fn clock() -> Kernel {
    gauge(Instruction::with2(Code::Imul_r64_rm64, Register::RAX, Register::RAX))
}

/// No-ops, which need the whole width of the core.
pub fn no_ops() -> Kernel {
    gauge(Instruction::with1(Code::Nop_rm32, MemoryOperand::with_base_displ(Register::RAX, 1)))
}

fn gauge(instruction: Result<Instruction, IcedError>) -> Kernel {
    Kernel { setup: Vec::new(), body: bytes([instruction]), instructions: 1, rounds: 1 }
}

/// The code of `fn(data: *mut u8, passes: u64)`, and the rounds in a pass.
pub fn function(kernel: &Kernel, has_avx: bool) -> (Vec<u8>, u32) {
    let data = |offset| MemoryOperand::with_base_displ(BASE, offset);
    let [stack_pointer, old_control, control] = [0, 8, 16].map(|offset| data(2 * STACK + offset));
    let fence = || Ok(Instruction::with(Code::Lfence));
    let clean = || has_avx.then(|| Ok(Instruction::with(Code::VEX_Vzeroupper)));

    let mut code = bytes(SAVED.map(|register| Instruction::with1(Code::Push_r64, register)));
    code.extend(bytes([
        Instruction::with2(Code::Mov_r64_rm64, BASE, Register::RDI),
        Instruction::with2(Code::Mov_r64_rm64, COUNTER, Register::RSI),
        Instruction::with2(Code::Mov_rm64_r64, stack_pointer, Register::RSP),
        Instruction::with2(Code::Lea_r64_m, Register::RSP, data(STACK)),
        Instruction::with1(Code::Stmxcsr_m32, old_control),
        Instruction::with2(Code::Mov_rm32_imm32, control, FLOAT_CONTROL),
        Instruction::with1(Code::Ldmxcsr_m32, control),
    ]));
    code.extend(bytes(clean()));
    code.extend(&kernel.setup);
    code.extend(bytes([fence()]));
    let no_op = bytes([Ok(Instruction::with(Code::Nopd))])[0];
    code.resize(code.len().next_multiple_of(CACHE_LINE), no_op);

    let (start, copies) = (code.len(), LEAST_INSTRUCTIONS.div_ceil(kernel.instructions.max(1)));
    code.extend(kernel.body.repeat(copies as usize));
    code.extend(bytes([Instruction::with1(Code::Dec_rm64, COUNTER)]));
    // The branch was encoded to lead to the next instruction, and ends in its displacement.
    code.extend(bytes([Instruction::with_branch(Code::Jne_rel32_64, 0)]));
    let end = code.len();
    code[end - 4..].copy_from_slice(&(start as i32 - end as i32).to_le_bytes());

    code.extend(bytes([
        fence(),
        // It empties the x87 stack.
        Ok(Instruction::with(Code::Emms)),
        Instruction::with1(Code::Ldmxcsr_m32, old_control),
        Instruction::with2(Code::Mov_r64_rm64, Register::RSP, stack_pointer),
    ]));
    code.extend(bytes(clean()));
    code.extend(bytes(SAVED.iter().rev().map(|&one| Instruction::with1(Code::Pop_r64, one))));
    code.extend(bytes([Ok(Instruction::with(Code::Retnq))]));
    (code, copies * kernel.rounds)
}

fn bytes(instructions: impl IntoIterator<Item = Result<Instruction, IcedError>>) -> Vec<u8> {
    let all: Result<Vec<_>, _> = instructions.into_iter().collect();
    encode_all(&all.expect("the operands fit the encodings"))
}
