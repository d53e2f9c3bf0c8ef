//! Any bytes as a `.hex` file, and as the machine code in one, for each instruction set.

#![no_main]

use schedgen_asm::Source;
use schedgen_fuzz::code::{AARCH64, RISCV64, X86_64};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let digits: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    for text in [&*digits, &*String::from_utf8_lossy(bytes)] {
        AARCH64.read(Source::Hex(text), Some(text));
        RISCV64.read(Source::Hex(text), Some(text));
        X86_64.read(Source::Hex(text), Some(text));
    }
});
