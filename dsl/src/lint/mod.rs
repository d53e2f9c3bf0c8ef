//! Finds what is legal in a model, but probably not what its author meant.

use crate::diagnostic::Code;
use crate::sched::Target;

/// Every lint.
pub static CODES: &[&Code] = &[];

/// Reports the findings of the enabled lints to the target's records.
pub fn run(_target: &Target, _is_enabled: &dyn Fn(&Code) -> bool) {}
