//! Any bytes as an object file with a function `f`, for each instruction set.

#![no_main]

use schedgen_asm::Source;
use schedgen_fuzz::code::{AARCH64, RISCV64, X86_64};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    for symbol in ["f", "0x0"] {
        let source = Source::Function { file, symbol };
        AARCH64.read(source, None);
        RISCV64.read(source, None);
        X86_64.read(source, None);
    }
});
