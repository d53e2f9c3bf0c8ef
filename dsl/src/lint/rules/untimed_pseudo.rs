//! An override that times an instruction, and misses the pseudo that the scheduler sees.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{Flag, Model, OpcodeId, Row};

use crate::lint::Context;
use crate::lint::analysis::places::Place;
use crate::lint::analysis::siblings::Twins;
use crate::lint::grouped::{Grouped, by_def};

macro_rules! with_pattern {
    ($pattern:literal) => {
        example!(
            with "def POP : Op<[], [Reg], [Reg]>;",
            "def POP_UNDEF : Op<[], [Reg], [Reg]> { let isPseudo = true; let hasNoSchedulingInfo = true; }";
            "def : WriteRes<WriteALU, []>;", $pattern
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "untimed-pseudo",
    category: Category::Lint,
    why: "An `InstRW` times an instruction, but the pseudo that becomes that instruction has no timing \
          in the model. A compiler schedules the pseudo, and so never sees these figures. Usually a \
          pattern ends in `$`.",
    bad: with_pattern!("def : OpLatency<5, (instregex \"^POP$\")>;"),
    good: with_pattern!("def : OpLatency<5, (instregex \"^POP\")>;"),
};

struct Missed {
    /// The first instruction whose pseudo is missed.
    real: OpcodeId,
    pseudos: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models().filter(|(_, model)| !model.structure.inst_rws.is_empty()) {
        let mut places = Grouped::new();
        for &Twins { plain, other: pseudo, .. } in &cx.siblings().pseudos {
            if !is_untimed(cx, model, pseudo) {
                continue;
            }
            let timed = cx
                .usage_of(model, plain)
                .filter(|usage| usage.usual().is_some() && usage.is_intact(cx));
            if let Some(inst_rw) = timed.and_then(|usage| usage.inst_rw)
                && is_scheduled_as(cx, pseudo, plain)
                && !cx.lacks(model, pseudo)
                && !cx.lacks(model, plain)
                && !cx.may_have_hidden_use(cx.target.opcodes[pseudo].def)
            {
                let first = Missed { real: plain, pseudos: Vec::new() };
                places.entry(by_def(inst_rw.def), first).pseudos.push(pseudo);
            }
        }
        for Missed { real, pseudos } in places.values {
            let Some(usage) = cx.usage_of(model, real) else { continue };
            let Place { def, span } = usage.at_choice(cx, real);
            let (names, first) = (cx.mention_opcodes(&pseudos), pseudos[0]);
            let message = format!("in `{}`, nothing times the pseudo {names}", model.name);
            let diagnostic = Diagnostic::new(&CODE, span, message)
                .label(format!("this times only `{}`", cx.opcode_name(real)))
                .also(cx.at_opcode(first), format!("`{}` becomes that", cx.opcode_name(first)))
                .help("add the pseudo to this set");
            cx.report(def, diagnostic);
        }
    }
}

fn is_untimed(cx: &Context, model: &Model, opcode: OpcodeId) -> bool {
    let Some(rows) = model.classes.as_ref().filter(|_| cx.spend(model.def, 1)) else {
        return false;
    };
    let class = cx.target.opcodes[opcode].class;
    let has_itinerary = model.itineraries.is_some() && cx.target.classes[class].itinerary.is_some();
    !has_itinerary
        && (model.rows[rows[class]] == Row::NotModelled
            || Some(rows[class]) == model.default_row
                && cx.usage(model, class).is_some_and(|usage| {
                    usage.overrider.is_none() && usage.own_writes(cx).is_empty()
                }))
}

/// A pseudo that instruction selection expands, or one that ends a region, is never scheduled.
fn is_scheduled_as(cx: &Context, pseudo: OpcodeId, real: OpcodeId) -> bool {
    let opcode = &cx.target.opcodes[pseudo];
    !cx.has_any_flag(pseudo, &[Flag::Terminator, Flag::Call])
        && cx.int(opcode.def, cx.lint_field.usesCustomInserter) != Some(1)
        && opcode.num_defs == cx.target.opcodes[real].num_defs
}
