//! A case of a variant that other cases hide.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};

use crate::lint::Context;
use crate::lint::analysis::cases::{Reason, at_case};

macro_rules! with_cases {
    ($second:literal) => {
        example!(
            with "def Same : MCSchedPredicate<CheckSameRegOperand<1, 2>>;",
            "def InPlace : MCSchedPredicate<CheckSameRegOperand<0, 1>>;";
            "foreach n = 0...2 in def Takes#n : SchedWriteRes<[]> { let Latency = n; }",
            "def : SchedAlias<WriteALU, SchedWriteVariant<[",
            "  SchedVar<Same, [Takes0]>,", $second, "  SchedVar<NoSchedPred, [Takes2]>]>>;"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "shadowed-case",
    category: Category::Lint,
    why: "A case of a variant is never chosen, because other cases take all of its instructions. \
          The first case that holds wins, so a predicate that repeats or narrows an earlier one \
          has no effect. Of several defaults, only the last counts.",
    bad: with_cases!("  SchedVar<Same, [Takes1]>,"),
    good: with_cases!("  SchedVar<InPlace, [Takes1]>,"),
};

pub(super) fn check(cx: &Context) {
    for dead in cx.dead_cases() {
        let message = format!("{} is never chosen", dead.mention(cx));
        let diagnostic = Diagnostic::new(&CODE, dead.span(cx), message);
        let at = |position| at_case(cx, dead.variant, position);
        let diagnostic = match dead.reason {
            Reason::Impossible { .. } => continue,
            Reason::LaterDefault(last) => diagnostic
                .label("this default is ignored")
                .also(at(last), "only the last default counts")
                .help("give this case a predicate, or remove it"),
            Reason::Shadowed(Some(earlier)) => diagnostic
                .label("whenever this holds")
                .also(at(earlier), "this holds too, and comes first")
                .help("correct the predicate, or put the narrower case first"),
            Reason::Shadowed(None) => diagnostic
                .label("earlier cases, or the variant around this one, leave it no instruction")
                .help("correct the predicate, or remove the case"),
        };
        cx.report(cx.target.read_writes[dead.variant].def, diagnostic);
    }
}
