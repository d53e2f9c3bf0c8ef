//! Evaluates TableGen for the language's tests.

#![allow(dead_code, reason = "each test program uses a part")]

use schedgen_base::diagnostic::render;
use schedgen_base::input::Input;
use schedgen_eval::{Depth, Options};

pub struct Run {
    /// Every named def with all its fields.
    pub records: String,
    /// Each as `line:column code`.
    pub errors: Vec<String>,
    pub rendered: String,
    /// The main file, with every fix applied.
    pub fixed: String,
}

pub fn run(input: &Input) -> Run {
    let options =
        Options { enumerated: &[], yielding: &[], ..schedgen_dsl::evaluation(Depth::Everything) };
    let outcome = schedgen_dsl::evaluate(input, &options, |records| {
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
    let main = &outcome.sources.files()[0];
    let mut fixed = main.text().to_string();
    for fix in outcome.diagnostics.iter().rev().filter_map(|diagnostic| diagnostic.fix.as_ref()) {
        for edit in
            fix.edits.iter().filter(|edit| main.span(0..main.text().len()).contains(edit.span))
        {
            fixed.replace_range(main.range(edit.span), &edit.text);
        }
    }
    Run {
        fixed,
        errors: errors.collect(),
        rendered: render(&outcome.diagnostics, &outcome.sources, false),
        records: outcome.output,
    }
}

pub fn run_text(text: impl Into<Vec<u8>>) -> Run {
    run(&Input::text("model.td", text))
}
