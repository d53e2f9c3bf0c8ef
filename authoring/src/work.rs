//! Keeps the work on a checked target within a limit.

use schedgen_base::budget::Budget;
use schedgen_base::limits::ANSWER_SIZE;
use schedgen_model::{DefId, Target};

use crate::Error;

/// What is left of the steps for one answer. A small target can ask for a huge one, as when
/// thousands of opcodes share thousands of cases, or a very long name.
pub struct Work(Budget);

impl Default for Work {
    fn default() -> Self {
        Work(Budget::new(ANSWER_SIZE.max))
    }
}

impl Work {
    /// Past the limit, the error points at `culprit`.
    pub fn spend(&self, steps: usize, target: &Target, culprit: DefId) -> Result<(), Error> {
        if self.0.spend(steps) {
            return Ok(());
        }
        let diagnostic = ANSWER_SIZE.exceeded(target.definitions.span(culprit));
        Err(Error::Model { diagnostics: vec![diagnostic], sources: target.sources.clone() })
    }

    /// For work that cannot fail by itself. The next `spend` finds out whether it was finished.
    pub(crate) fn budget(&self) -> &Budget {
        &self.0
    }
}

/// The steps for copying or printing a text.
pub fn text_steps(text: &str) -> usize {
    1 + text.len() / 8
}
