//! Counts the work that is done on a checked target, so that it always ends.

use std::cell::Cell;

/// The steps that are left. A loop whose length the input decides spends some in each round.
pub struct Budget {
    /// `None` once more were asked for than there were.
    steps: Cell<Option<usize>>,
}

impl Budget {
    pub fn new(steps: usize) -> Budget {
        Budget { steps: Cell::new(Some(steps)) }
    }

    /// Whether the work may go ahead. After one refusal, all else is refused too.
    pub fn spend(&self, steps: usize) -> bool {
        self.steps.set(self.steps.get().and_then(|left| left.checked_sub(steps)));
        !self.is_exhausted()
    }

    pub fn left(&self) -> usize {
        self.steps.get().unwrap_or(0)
    }

    pub fn is_exhausted(&self) -> bool {
        self.steps.get().is_none()
    }
}
