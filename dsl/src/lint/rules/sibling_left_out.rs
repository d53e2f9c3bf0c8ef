//! One width of an operation keeps the cheap default, where its siblings have overrides.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{ModelId, OpcodeId};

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
    name: "sibling-left-out",
    category: Category::Lint,
    why: "An operation has an `InstRW` at all of its widths but one, which keeps a default that is \
          cheaper than a narrower form. Usually a pattern or a list misses it.",
    bad: with_set!("def : OpLatency<3, (instrs SHUF128, SHUF256)>;"),
    good: with_set!("def : OpLatency<3, (instrs SHUF128, SHUF256, SHUF512)>;"),
};

pub(super) struct LeftOut {
    missed: Timed,
    /// The next narrower sibling, or else the next wider one.
    nearest: Timed,
}

pub(super) fn check(cx: &Context) {
    for (id, model) in cx.models().filter(|(_, model)| !model.structure.inst_rws.is_empty()) {
        for family in cx.siblings().families.iter().filter(|family| family.members.len() > 2) {
            // Reading operands is the slow part, so first see whether it could lead anywhere.
            if !has_overrides_and_default(cx, id, &family.members) {
                continue;
            }
            for ladder in family.ladders(cx) {
                let Some(LeftOut { missed, nearest }) = left_out(cx, id, ladder) else { continue };
                let Some(usage) = cx.usage_of(model, nearest.opcode) else { continue };
                let (name, sibling) =
                    (cx.opcode_name(missed.opcode), cx.opcode_name(nearest.opcode));
                let Place { def, span } = usage.at_choice(cx, nearest.opcode);
                let message = format!(
                    "in `{}`, `{name}` lacks the override that its siblings have",
                    model.name
                );
                let diagnostic = Diagnostic::new(&CODE, span, message)
                    .label(format!("`{sibling}` gets {}", nearest.figures))
                    .also(cx.at_opcode(missed.opcode), format!("`{name}` keeps {}", missed.figures))
                    .help(format!("give `{name}` an `InstRW` too"));
                cx.report(def, diagnostic);
            }
        }
    }
}

fn has_overrides_and_default(cx: &Context, id: ModelId, opcodes: &[OpcodeId]) -> bool {
    let all = || opcodes.iter().filter_map(|&opcode| cx.figures(id, opcode));
    all().filter(|figures| figures.is_overridden).count() >= 2
        && all().any(|figures| !figures.is_overridden)
}

/// The members of a ladder that the model times, and its CPUs have.
pub(super) fn rungs(cx: &Context, id: ModelId, ladder: &[OpcodeId]) -> Vec<Timed> {
    let rung = |&opcode: &OpcodeId| Some(Timed { opcode, figures: cx.figures(id, opcode)? });
    let mut rungs: Vec<_> = ladder.iter().filter_map(rung).collect();
    if rungs.iter().all(|rung| !rung.figures.differs_from(rungs[0].figures)) {
        return Vec::new();
    }
    rungs.retain(|rung| !cx.lacks(&cx.target.models[id], rung.opcode));
    rungs
}

pub(super) fn left_out(cx: &Context, id: ModelId, ladder: &[OpcodeId]) -> Option<LeftOut> {
    let is_overridden =
        |&&opcode: &&OpcodeId| cx.figures(id, opcode).is_some_and(|own| own.is_overridden);
    if ladder.iter().filter(is_overridden).count() < 2 {
        return None;
    }
    let (overridden, defaults): (Vec<Timed>, Vec<Timed>) =
        rungs(cx, id, ladder).into_iter().partition(|rung| rung.figures.is_overridden);
    let [missed] = defaults[..] else { return None };
    if overridden.len() < 2
        || !overridden.iter().all(|rung| missed.figures.is_cheaper_than(rung.figures))
    {
        return None;
    }
    let width = cx.form(missed.opcode).width;
    if let Some(&nearest) = overridden.iter().rfind(|rung| cx.form(rung.opcode).width < width) {
        return Some(LeftOut { missed, nearest });
    }
    // The narrowest form may well be the only cheap one, unless its like are all dear.
    are_cousins_overridden(cx, id, missed).then_some(LeftOut { missed, nearest: overridden[0] })
}

/// Whether other operations with the same default and operands exist, and all have dearer overrides.
fn are_cousins_overridden(cx: &Context, id: ModelId, missed: Timed) -> bool {
    let target = cx.target;
    let list = target.classes[target.opcodes[missed.opcode].class].list;
    let classes = |opcode| cx.operands(opcode).list.iter().map(|operand| operand.class);
    cx.spend(target.models[id].def, target.classes.len() / 8);
    let same_default =
        target.classes.iter().filter(|class| class.list == list).flat_map(|class| &class.opcodes);
    let mut cousins = same_default
        .filter(|&&opcode| opcode != missed.opcode && classes(opcode).eq(classes(missed.opcode)))
        .filter(|&&opcode| cx.form(opcode).width == cx.form(missed.opcode).width)
        .filter_map(|&opcode| cx.figures(id, opcode))
        .peekable();
    cousins.peek().is_some() && cousins.all(|figures| missed.figures.is_cheaper_than(figures))
}
