//! An operation that costs less at a greater width.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::Model;

use super::sibling_left_out::{left_out, rungs};
use crate::lint::Context;
use crate::lint::analysis::figures::Timed;
use crate::lint::analysis::places::Place;

macro_rules! with_set {
    ($set:literal) => {
        example!(
            with "foreach width = [128, 256, 512] in def SHUF#width : Op<[WriteALU], [Reg], [Reg, Reg]>;";
            "def : WriteRes<WriteALU, []>;", $set
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "wider-form-cheaper",
    category: Category::Pedantic,
    why: "An operation is cheaper at one width than at a narrower one. Often a pattern for the wide \
          form also matches a narrow one. Real CPUs do have such cases, as where a narrow result \
          must be merged into its register.",
    bad: with_set!("def : OpLatency<2, (instrs SHUF128)>;"),
    good: with_set!("def : OpLatency<2, (instrs SHUF512)>;"),
};

pub(super) fn check(cx: &Context) {
    for (id, model) in cx.models().filter(|(_, model)| model.classes.is_some()) {
        for ladder in cx.siblings().families.iter().flat_map(|family| family.ladders(cx)) {
            let rungs = rungs(cx, id, ladder);
            if !cx.spend(model.def, rungs.len() * rungs.len() / 4) {
                return;
            }
            let mut pairs = rungs
                .iter()
                .rev()
                .flat_map(|&narrow| rungs.iter().map(move |&wide| (narrow, wide)));
            if let Some((narrow, wide)) =
                pairs.find(|&(narrow, wide)| is_inverted(cx, narrow, wide))
                && left_out(cx, id, ladder).is_none()
            {
                report(cx, model, &rungs, narrow, wide);
            }
        }
    }
}

fn is_inverted(cx: &Context, narrow: Timed, wide: Timed) -> bool {
    let (dear, cheap) = (narrow.figures, wide.figures);
    // Micro-ops alone often fall with the width, so they count only where an override makes the gap.
    let is_faster = cheap.latency < dear.latency || cheap.occupancy < dear.occupancy;
    cheap.is_cheaper_than(dear)
        && (is_faster || cheap.is_overridden != dear.is_overridden)
        && cx.form(narrow.opcode).is_narrower_than(cx.form(wide.opcode))
}

fn report<'t>(cx: &Context<'t, '_>, model: &'t Model, rungs: &[Timed], narrow: Timed, wide: Timed) {
    let overrider = |rung: Timed| cx.usage_of(model, rung.opcode)?.overrider;
    let is_wider = |rung: &&Timed| cx.form(rung.opcode).width > cx.form(wide.opcode).width;
    let shares_override =
        rungs.iter().filter(is_wider).any(|&rung| overrider(rung) == overrider(narrow));
    let inversions = |odd: Timed| {
        rungs
            .iter()
            .filter(|&&rung| is_inverted(cx, rung, odd) || is_inverted(cx, odd, rung))
            .count()
    };
    let blames_narrow = match (narrow.figures.is_overridden, wide.figures.is_overridden) {
        (true, false) => true,
        (false, true) => false,
        (is_overridden, _) => {
            is_overridden && shares_override || inversions(narrow) > inversions(wide)
        }
    };
    let (blamed, other) = if blames_narrow { (narrow, wide) } else { (wide, narrow) };
    let (Some(Place { def, span }), Some(other_place)) =
        (cx.at_timing(model, blamed.opcode), cx.at_timing(model, other.opcode))
    else {
        return;
    };
    let (narrow, wide) = (cx.opcode_name(narrow.opcode), cx.opcode_name(wide.opcode));
    let message = format!("in `{}`, `{wide}` is cheaper than the narrower `{narrow}`", model.name);
    let diagnostic = Diagnostic::new(&CODE, span, message)
        .label(blamed.label(cx))
        .also(other_place.span, other.label(cx))
        .help("see that each width gets the write that was meant for it");
    cx.report(def, diagnostic);
}
