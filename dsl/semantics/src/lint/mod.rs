//! Finds what is legal in a model, but probably not what its author meant.
//!
//! Each file in `rules` is one lint. `analysis` holds what several of them need to know.

mod analysis;
mod context;
mod fallout;
mod grouped;
mod lists;
mod rules;

use crate::diagnostic::Code;
use crate::sched::Target;
use context::Context;
pub use rules::CODES;

/// Reports the findings of the enabled lints to the target's records.
pub fn run(target: &Target, is_enabled: &dyn Fn(&Code) -> bool) {
    if target.records.is_halted() {
        return;
    }
    let cx = Context::new(target);
    for (code, check) in CODES.iter().zip(rules::CHECKS) {
        if is_enabled(code) && !target.records.is_halted() {
            check(&cx);
        }
    }
}
