//! An alternative of a pattern that matches nothing.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};

use crate::lint::Context;
use crate::lint::analysis::alternatives::DeadAlternative;
use crate::read::report::{SHOWN, list_names};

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
    let dead: Vec<_> = cx.dead_alternatives().iter().filter(|dead| dead.repair.is_none()).collect();
    for group in by_pattern(&dead) {
        cx.report(
            group[0].inst_rw,
            describe(&CODE, group).help("correct the alternative, or remove it"),
        );
    }
}

/// The alternatives of one pattern make one finding.
pub(super) fn by_pattern<'d, 'a>(
    dead: &'d [&'d DeadAlternative<'a>],
) -> impl Iterator<Item = &'d [&'d DeadAlternative<'a>]> {
    dead.chunk_by(|one, next| (one.inst_rw, one.pattern) == (next.inst_rw, next.pattern))
}

pub(super) fn describe(code: &'static Code, group: &[&DeadAlternative]) -> Diagnostic {
    let (first, texts) = (group[0], list_names(group.iter().map(|dead| dead.text)));
    let message = format!("no instruction matches {texts} in the pattern `{}`", first.pattern);
    let mut diagnostic =
        Diagnostic::new(code, first.span, message).label("this alternative has no effect");
    for other in group.iter().take(SHOWN).filter(|other| other.span != first.span) {
        diagnostic = diagnostic.also(other.span, "nor has this");
    }
    diagnostic
}
