//! Any bytes through evaluation, the checks, the lints and code generation.

#![no_main]

use schedgen_base::input::Input;
use schedgen_codegen::internal::generate;
use schedgen_dsl::{Options, check};
use schedgen_eval::Depth;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = Options { depth: Depth::Everything, ..Options::default() };
    let outcome = check(&Input::text("model.td", bytes), &options, &|_, _| true)
        .expect("the text is in memory, and no CPU is selected")
        .and_then(|target| generate(&target, None));
    schedgen_fuzz::draw(&outcome.diagnostics, &outcome.sources);
});
