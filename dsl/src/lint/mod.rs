//! Finds what is legal in a model, but probably not what its author meant.
//!
//! Each file in `rules` is one lint. `analysis` holds what several of them need to know.

mod analysis;
mod context;
mod error_effects;
mod grouped;
mod rules;
mod vocabulary;
mod words;

use context::Context;
pub use rules::{CODES, SIBLING_LINTS};
use schedgen_model::Target;

use crate::compile::LintFilter;
use crate::read::instregex::Matcher;
use crate::read::members::Members;
use crate::read::reader::Reader;

/// Reports the findings of the enabled lints to the reader's records.
pub(crate) fn run<'a>(
    reader: &Reader<'a>,
    target: &Target,
    members: &Members,
    matcher: Matcher<'a>,
    is_enabled: LintFilter,
) {
    let lints = CODES.iter().zip(rules::CHECKS);
    let mut enabled = lints.filter(|(code, _)| is_enabled(code, &target.sources)).peekable();
    if enabled.peek().is_none() {
        return;
    }
    let cx = Context::new(reader, target, members, matcher);
    for (_, check) in enabled {
        if !reader.records.is_halted() {
            check(&cx);
        }
    }
}
