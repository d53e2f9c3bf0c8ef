//! The limits on the length of an input.
//!
//! Reading an instruction takes far more time and memory than finding it. So an input that may be
//! too long is counted before it is read.

use crate::{Error, ErrorKind};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Limit {
    /// On all the instructions of an input.
    Input,
    /// Where loops are sought, also on those that no label or marker divides.
    Run,
}

impl Limit {
    pub const fn instructions(self) -> usize {
        match self {
            Limit::Input => 2_000_000,
            Limit::Run => 100_000,
        }
    }

    pub fn error(self) -> Error {
        let message =
            format!("the input is past the limit of {} instructions", self.instructions());
        match self {
            Limit::Input => {
                Error::new(ErrorKind::File, message).with_help("give a part of it at a time")
            }
            Limit::Run => Error::new(ErrorKind::File, message + " in a row")
                .with_help("give one loop at a time"),
        }
    }

    /// The limit on the whole input if `in_all` is past it, or else this one if `in_a_row` is.
    pub fn passed(self, in_all: usize, in_a_row: usize) -> Option<Limit> {
        if in_all > Limit::Input.instructions() {
            return Some(Limit::Input);
        }
        (in_a_row > self.instructions()).then_some(self)
    }

    /// False if a text has too few statements to pass the limit, whatever they are.
    pub fn may_be_passed_by(self, text: &str) -> bool {
        let ends = text.bytes().filter(|byte| matches!(byte, b'\n' | b'\r' | b';'));
        ends.count() >= self.instructions()
    }
}
