//! A dead alternative of a pattern that is one slip away from a live one.

use super::dead_alternative::report;
use crate::diagnostic::{Category, Code};
use crate::lint::Context;
use crate::sched::example;

pub(super) static CODE: Code = Code {
    name: "misspelt-alternative",
    category: Category::Lint,
    why: "One alternative of an `instregex` pattern matches no instruction, and is one slip away \
          from matching some that have no `InstRW` in the model. Those keep their default cost.",
    bad: example!(
        with "def XOR : Op<[WriteALU]>;";
        "def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"^(ADD|XRO)$\")>;"
    ),
    good: example!(
        with "def XOR : Op<[WriteALU]>;";
        "def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"^(ADD|XOR)$\")>;"
    ),
};

pub(super) fn check(cx: &Context) {
    report(cx, &CODE, |dead| {
        let (meant, opcodes) = dead.repair.as_ref()?;
        let gained = cx.mention_opcodes(opcodes);
        Some(format!("did you mean `{meant}`? The pattern would then also match {gained}"))
    });
}
