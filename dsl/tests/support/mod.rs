//! Evaluates TableGen for the language's tests.

#![allow(dead_code, reason = "each test program uses a part")]

use schedgen_dsl::diagnostic::render;
use schedgen_dsl::eval::{self, Depth, Options};
use schedgen_dsl::input::Input;

pub struct Run {
    /// Every named def with all its fields.
    pub records: String,
    /// Each as `line:column code`.
    pub errors: Vec<String>,
    pub rendered: String,
}

pub fn run(input: &Input) -> Run {
    let options = Options { depth: Depth::Everything, enumerated: &[], fields_read: &[] };
    let outcome = eval::evaluate(input, &options, |records| {
        let shown =
            records.all_defs().filter(|&def| !records.has_errors() && !records.is_anonymous(def));
        shown.map(|def| records.show_record(def)).collect()
    })
    .expect("the input can be read");
    let errors =
        outcome.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).map(|error| {
            let start = outcome.sources.positions(error.primary.span).start;
            format!("{}:{} {}", start.line, start.column, error.code.name)
        });
    Run {
        errors: errors.collect(),
        rendered: render(&outcome.diagnostics, &outcome.sources, false),
        records: outcome.output,
    }
}

pub fn run_text(text: impl Into<Vec<u8>>) -> Run {
    run(&Input::text("model.td", text))
}
