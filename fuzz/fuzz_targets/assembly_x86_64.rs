//! Any text as x86-64 assembly, as a listing and as a block of opcodes.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    schedgen_fuzz::code::X86_64.read_text(&String::from_utf8_lossy(bytes));
});
