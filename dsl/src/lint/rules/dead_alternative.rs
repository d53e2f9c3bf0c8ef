//! An alternative of a pattern that matches nothing.

use crate::diagnostic::{Category, Code, Diagnostic};
use crate::lint::Context;
use crate::sched::example;

pub(super) static CODE: Code = Code {
    name: "dead-alternative",
    category: Category::Pedantic,
    why: "One alternative of an `instregex` pattern matches no instruction. The pattern as a whole \
          still does, so llvm-tblgen is content. The instruction may have been renamed or removed, \
          or the alternative may be a harmless leftover.",
    bad: example!(
        "def : WriteRes<WriteALU, []>;",
        "def : OpLatency<2, (instregex \"^(ADD|ROTATE)$\")>;"
    ),
    good: example!("def : WriteRes<WriteALU, []>;", "def : OpLatency<2, (instregex \"^ADD$\")>;"),
};

pub(super) fn check(cx: &Context) {
    for dead in cx.dead_alternatives().iter().filter(|dead| dead.repair.is_none()) {
        let message = format!("`{}` in the pattern `{}` matches nothing", dead.text, dead.pattern);
        let diagnostic = Diagnostic::new(&CODE, dead.span, message)
            .label("no instruction matches by way of this")
            .help("correct the alternative, or remove it");
        cx.report(dead.inst_rw, diagnostic);
    }
}
