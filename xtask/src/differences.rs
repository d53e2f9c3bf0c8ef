//! A tally of comparisons between LLVM's answers and schedgen's.

use std::fmt::{self, Debug, Display};

/// How many differences are spelt out, and how much of each value.
const SHOWN: usize = 8;
const SHOWN_CHARACTERS: usize = 900;

#[derive(Default)]
pub(crate) struct Differences {
    compared: usize,
    count: usize,
    shown: Vec<String>,
}

impl Differences {
    /// Returns whether the two agree.
    pub(crate) fn check<T: Debug + PartialEq>(
        &mut self,
        what: impl Display,
        expected: T,
        actual: T,
    ) -> bool {
        self.compared += 1;
        if expected == actual {
            return true;
        }
        self.count += 1;
        if self.shown.len() < SHOWN {
            let (expected, actual) = (format!("{expected:?}"), format!("{actual:?}"));
            self.shown.push(format!(
                "{what}\n  LLVM:     {expected:.SHOWN_CHARACTERS$}\n  schedgen: {actual:.SHOWN_CHARACTERS$}"
            ));
        }
        false
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn compared(&self) -> usize {
        self.compared
    }
}

impl Display for Differences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} comparisons differ", self.count, self.compared)?;
        self.shown.iter().try_for_each(|difference| write!(f, "\n{difference}"))
    }
}
