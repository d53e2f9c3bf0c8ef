//! The limits of the language, far above what LLVM's targets need.
//!
//! They bound time, memory and stack, so that no input can hang or crash a build.

use crate::diagnostic::{Category, Code, Diagnostic};
use crate::source::Span;

pub static LIMIT_EXCEEDED: Code = Code {
    name: "limit-exceeded",
    category: Category::Error,
    why: "The input is past one of schedgen's limits. The limits are far above what real models \
          need, so the cause is nearly always a recursion with no end or a mistyped number.",
    bad: "class Count<int n> { int value = 0; let value = Count<!add(n, 1)>.value; }\n\
          def three { int value = Count<0>.value; }\n",
    good: "class Count<int n> {\n  int value = 0;\n  \
           let value = !if(!eq(n, 3), n, Count<!add(n, 1)>.value);\n}\n\
           def three { int value = Count<0>.value; }\n",
};

#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub name: &'static str,
    pub max: usize,
    pub unit: &'static str,
    advice: &'static str,
}

impl Limit {
    pub fn exceeded(self, span: Span) -> Diagnostic {
        Diagnostic::new(&LIMIT_EXCEEDED, span, self.complaint())
            .label("the limit is reached here")
            .help(self.advice)
    }

    pub fn complaint(self) -> String {
        format!("past the limit on {}: {} {}", self.name, self.max, self.unit)
    }
}

const fn limit(name: &'static str, max: usize, unit: &'static str, advice: &'static str) -> Limit {
    Limit { name, max, unit, advice }
}

const RUNAWAY: &str = "look for a mistyped bound, or a value that doubles at each step";
const ENDLESS: &str = "give the recursion a base case under `!if`";

pub const FILE_SIZE: Limit = limit("file size", 32 << 20, "bytes", "split the file");
pub const TOTAL_SIZE: Limit =
    limit("input size", 64 << 20, "bytes in all", "guard files against repeated inclusion");
pub const TOKENS: Limit =
    limit("tokens", 5_000_000, "in all", "say what repeats with `foreach` or a class");
pub const INCLUDE_DEPTH: Limit =
    limit("include depth", 64, "files", "include the files side by side");
pub const INCLUDE_COUNT: Limit =
    limit("includes", 10_000, "in all", "guard files against repeated inclusion");
pub const NESTING: Limit =
    limit("nesting", 500, "levels", "name the inner parts with `defvar` or a class");
pub const INHERITANCE: Limit =
    limit("inheritance", 1_000, "classes above one record", "flatten the hierarchy");
pub const RECURSION: Limit = limit("recursion", 10_000, "nested evaluations", ENDLESS);
pub const BITS_WIDTH: Limit = limit("bits width", 4_096, "bits", RUNAWAY);
pub const LIST_LENGTH: Limit = limit("list length", 1_000_000, "items", RUNAWAY);
pub const STRING_LENGTH: Limit = limit("string length", 16 << 20, "bytes", RUNAWAY);
pub const RECORDS: Limit = limit("record count", 2_000_000, "records", RUNAWAY);
pub const STEPS: Limit = limit(
    "evaluation steps",
    20_000_000,
    "plus 300 for each token, of which one statement or one model may take 60 million, or 200 \
     million in a full check",
    "look for a mistyped bound or a value that doubles at each step, or select fewer CPUs",
);
pub const STEPS_PER_TOKEN: usize = 300;
/// What all tokens together may add.
pub const MOST_EARNED_STEPS: usize = 600_000_000;
/// For one stretch of work, which is how far a runaway gets. Build scripts evaluate on demand, and
/// at opt-level 0 a step takes several times as long.
pub const MOST_STEPS_ON_DEMAND: usize = 60_000_000;
pub const MOST_STEPS_IN_FULL: usize = 200_000_000;
pub const MEMORY: Limit = limit("memory for values", 1 << 30, "bytes", RUNAWAY);
pub const TABLE_SIZE: Limit =
    limit("table size", 65_534, "distinct entries in one table", "let more opcodes share a write");
pub const OUTPUT_SIZE: Limit =
    limit("output size", 64 << 20, "bytes of Rust", "select fewer CPUs, or shorten the names");
pub const ANSWER_SIZE: Limit = limit(
    "answer size",
    32_000_000,
    "steps, each a figure or 8 bytes of a name",
    "select fewer CPUs or opcodes, or shorten the names",
);
pub const ERRORS: Limit = limit("errors", 500, "in one run", "fix these, then run again");

pub const ALL: &[Limit] = &[
    FILE_SIZE,
    TOTAL_SIZE,
    TOKENS,
    INCLUDE_DEPTH,
    INCLUDE_COUNT,
    NESTING,
    INHERITANCE,
    RECURSION,
    BITS_WIDTH,
    LIST_LENGTH,
    STRING_LENGTH,
    RECORDS,
    STEPS,
    MEMORY,
    TABLE_SIZE,
    OUTPUT_SIZE,
    ANSWER_SIZE,
    ERRORS,
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_on_steps_states_the_allowances() {
        let (on_demand, in_full) =
            (MOST_STEPS_ON_DEMAND / 1_000_000, MOST_STEPS_IN_FULL / 1_000_000);
        let expected = format!(
            "plus {STEPS_PER_TOKEN} for each token, of which one statement or one model may take {on_demand} million, or {in_full} million in a full check"
        );
        assert_eq!(STEPS.unit, expected);
    }
}
