//! POSIX extended regular expressions over bytes, as llvm-tblgen reads them.
//!
//! `regex-syntax` parses a pattern. Matching follows all alternatives at once, so it never
//! backtracks, and many names can share the work for a common prefix.

mod bracket;
mod names;
mod posix;
mod program;
#[cfg(test)]
mod tests;

pub use names::NameIndex;
use program::{Program, Threads};

/// The longest pattern, in bytes.
const LONGEST_PATTERN: usize = 16_384;
const MOST_STATES: usize = 20_000;
/// The most steps that matching one pattern may take.
const MOST_STEPS: usize = 20_000_000;

pub struct Regex {
    program: Program,
}

impl Regex {
    pub fn new(pattern: &str) -> Result<Regex, String> {
        if pattern.len() > LONGEST_PATTERN {
            return Err(format!("it is longer than the limit of {LONGEST_PATTERN} bytes"));
        }
        Ok(Regex { program: Program::new(&posix::parse(pattern)?)? })
    }

    /// About how many steps it took for `pattern` to give `result`.
    pub fn steps_to_compile(pattern: &str, result: &Result<Regex, String>) -> usize {
        50 * pattern.len() + 2 * result.as_ref().map_or(MOST_STATES, |regex| regex.program.len())
    }

    /// Whether the pattern matches anywhere in `text`, and the steps that it took to find out.
    pub fn is_match(&self, text: &str) -> (Result<bool, String>, usize) {
        if !self.program.may_match(text) {
            return (Ok(false), 1 + text.len().min(self.program.len()) / 8);
        }
        let mut threads = Threads::new(&self.program);
        for &byte in text.as_bytes() {
            if threads.has_matched() || threads.is_dead() {
                break;
            }
            if let Err(reason) = threads.advance(byte) {
                return (Err(reason), threads.steps);
            }
            threads.forget_history();
        }
        (Ok(threads.matches_at_end()), threads.steps)
    }
}
