//! A dead alternative of a pattern that is one slip away from a live one.

use crate::diagnostic::{Category, Code, Diagnostic};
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
    for dead in cx.dead_alternatives() {
        let Some((meant, opcodes)) = &dead.repair else { continue };
        let message = format!("`{}` in the pattern `{}` matches nothing", dead.text, dead.pattern);
        let diagnostic = Diagnostic::new(&CODE, dead.span, message)
            .label("no instruction matches by way of this")
            .help(format!(
                "did you mean `{meant}`? That would add {}",
                cx.mention_opcodes(opcodes)
            ));
        cx.report(dead.inst_rw, diagnostic);
    }
}
