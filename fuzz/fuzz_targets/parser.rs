//! Any bytes through the parser and its recovery.

#![no_main]

use schedgen_syntax::Stage;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| schedgen_fuzz::read(bytes, Stage::Parsing));
