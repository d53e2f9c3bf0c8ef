//! Any text as RISC-V assembly, as a listing and as a block of opcodes.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    schedgen_fuzz::code::RISCV64.read_text(&String::from_utf8_lossy(bytes));
});
