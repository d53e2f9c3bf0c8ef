//! What is wrong in the code.

use std::ops::Range;

use schedgen_asm::ErrorKind;

#[derive(Clone)]
pub struct Problem {
    /// In the text.
    pub span: Range<usize>,
    pub message: String,
    pub help: String,
    /// The mnemonic or opcode was found, and something after it is wrong.
    pub has_known_name: bool,
    /// It concerns the whole file, so it cannot be skipped.
    pub is_fatal: bool,
}

impl Problem {
    pub fn new(span: Range<usize>, message: impl Into<String>, help: impl Into<String>) -> Problem {
        Problem {
            span,
            message: message.into(),
            help: help.into(),
            has_known_name: true,
            is_fatal: false,
        }
    }
}

impl From<schedgen_asm::Error> for Problem {
    fn from(error: schedgen_asm::Error) -> Problem {
        let has_known_name = error.kind != ErrorKind::UnknownMnemonic;
        let is_fatal = error.kind == ErrorKind::File;
        Problem { has_known_name, is_fatal, ..Problem::new(error.span, error.message, error.help) }
    }
}
