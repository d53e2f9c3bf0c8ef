//! Any bytes through evaluation, the checks, the lints and code generation.

#![no_main]

use schedgen_codegen::internal::generate;
use schedgen_dsl::eval::Depth;
use schedgen_dsl::input::Input;
use schedgen_dsl::{Options, inspect, lint};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = Options { depth: Depth::Everything, ..Options::default() };
    let outcome = inspect(&Input::text("model.td", bytes), &options, |target| {
        lint::run(target, &|_| true);
        if !target.records.has_errors() {
            generate(target, None);
        }
    })
    .expect("the text is in memory, and no CPU is selected");
    schedgen_fuzz::draw(&outcome.diagnostics, &outcome.sources);
});
