//! A dead alternative of a pattern that is one slip away from a live one.

use schedgen_base::diagnostic::{Applicability, Category, Code, Fix};

use super::dead_alternative::{by_pattern, describe};
use crate::lint::Context;
use crate::lint::analysis::alternatives::DeadAlternative;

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
    let misspelt: Vec<_> =
        cx.dead_alternatives().iter().filter(|dead| dead.repair.is_some()).collect();
    for group in by_pattern(&misspelt) {
        let Some(repair) = &group[0].repair else { continue };
        let gained = cx.mention_opcodes(&repair.gained);
        let help =
            format!("did you mean `{}`? The pattern would then also match {gained}", repair.new);
        let mut diagnostic = describe(&CODE, group).help(help);
        let mut fixes = group.iter().filter_map(|dead| fix(dead));
        diagnostic.fix = fixes
            .clone()
            .find(|fix| fix.applicability == Applicability::Safe)
            .or_else(|| fixes.next());
        cx.report(group[0].inst_rw, diagnostic);
    }
}

fn fix(dead: &DeadAlternative) -> Option<Fix> {
    let repair = dead.repair.as_ref().filter(|_| dead.is_editable)?;
    let applicability = if repair.is_certain { Applicability::Safe } else { Applicability::Unsafe };
    let text = dead.text.replace(repair.old, repair.new);
    Some(Fix::new(format!("Write `{}`", repair.new), dead.span, text, applicability))
}
