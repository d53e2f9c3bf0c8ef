//! What each register is for in a benchmark, and where its data lies.

use iced_x86::Register;

use crate::form::RegisterFile;

/// The passes that are left.
pub const COUNTER: Register = Register::R15;
/// Points at the data.
pub const BASE: Register = Register::R14;
/// Holds 0 in a benchmark that has an index, and is otherwise a source.
pub const INDEX: Register = Register::R13;
/// Carries a result to a source. It is among the results of benchmarks that need none.
pub const CARRIER: Register = Register::R12;
pub const MASK: Register = Register::K1;

/// The offsets from `BASE`. Loads and stores lie apart, also in their lowest 12 bits.
pub const LOADS: i64 = 0;
pub const STORES: i64 = 0x400;
pub const STACK: i64 = 0x4000;

/// By number, the registers that results take turns in.
pub fn results(file: RegisterFile) -> &'static [usize] {
    match file {
        RegisterFile::General => &[3, 5, 6, 8, 9, 10, 11, 0, 1, 2, 12],
        RegisterFile::Vector => &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0],
        RegisterFile::Mask | RegisterFile::Flags => &[2, 3, 4, 5, 6],
    }
}

/// And those that are only ever read.
pub fn sources(file: RegisterFile) -> &'static [usize] {
    match file {
        RegisterFile::General => &[7, 13],
        RegisterFile::Vector => &[13, 14, 15],
        RegisterFile::Mask | RegisterFile::Flags => &[0, 7],
    }
}

pub fn file_of(register: Register) -> Option<RegisterFile> {
    if register.is_gpr() {
        Some(RegisterFile::General)
    } else if register.is_vector_register() {
        Some(RegisterFile::Vector)
    } else {
        register.is_k().then_some(RegisterFile::Mask)
    }
}

/// A register of the same size as `first`, which is number 0.
pub fn numbered(first: Register, number: usize) -> Register {
    // AH to BH come between BL and SPL.
    let skipped = if first == Register::AL && number >= 4 { 4 } else { 0 };
    first + (number + skipped) as u32
}

pub fn number_of(register: Register) -> usize {
    register.full_register().number()
}

/// As LLVM's models call it.
pub fn name_of(register: Register) -> String {
    let name = format!("{register:?}");
    if (Register::R8L..=Register::R15L).contains(&register) { name.replace('L', "B") } else { name }
}
