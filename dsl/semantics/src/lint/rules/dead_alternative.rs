//! An alternative of a pattern that matches nothing.

use crate::diagnostic::{Category, Code, Diagnostic};
use crate::lint::Context;
use crate::lint::analysis::alternatives::DeadAlternative;
use crate::sched::{example, list_names};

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
    report(cx, &CODE, |dead| {
        dead.repair.is_none().then(|| "correct the alternative, or remove it".into())
    });
}

/// Reports the alternatives that `help` has advice for, those of one pattern together.
pub(super) fn report(
    cx: &Context,
    code: &'static Code,
    help: impl Fn(&DeadAlternative) -> Option<String>,
) {
    let found: Vec<_> =
        cx.dead_alternatives().iter().filter_map(|it| Some((it, help(it)?))).collect();
    for group in found.chunk_by(|(a, _), (b, _)| (a.inst_rw, a.pattern) == (b.inst_rw, b.pattern)) {
        let (first, help) = &group[0];
        let texts = list_names(group.iter().map(|(dead, _)| dead.text));
        let message = format!("no instruction matches {texts} in the pattern `{}`", first.pattern);
        let mut diagnostic =
            Diagnostic::new(code, first.span, message).label("this alternative has no effect");
        for (other, _) in group.iter().take(4).filter(|(other, _)| other.span != first.span) {
            diagnostic = diagnostic.also(other.span, "nor has this");
        }
        cx.report(first.inst_rw, diagnostic.help(help));
    }
}
