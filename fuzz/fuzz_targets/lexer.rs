//! Any bytes through the lexer and the preprocessor.

#![no_main]

use schedgen_syntax::Stage;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| schedgen_fuzz::read(bytes, Stage::Lexing));
