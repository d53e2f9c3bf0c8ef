//! Two encodings, a masked and an unmasked form, or a pseudo and its instruction, at different costs.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{ModelId, OpcodeId};

use crate::lint::Context;
use crate::lint::analysis::figures::Timed;
use crate::lint::analysis::places::Place;
use crate::lint::analysis::siblings::{Relation, Twins};

macro_rules! with_set {
    ($set:literal) => {
        example!(
            with "def ROL : Op<[WriteALU], [Reg], [Reg, Imm]>;", "def ROL_long : Op<[WriteALU], [Reg], [Reg, Imm]>;";
            "def : WriteRes<WriteALU, []>;", $set
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "twins-disagree",
    category: Category::Pedantic,
    why: "Two forms of one instruction have different costs: two encodings, a masked and an unmasked \
          form, or a pseudo and the instruction that it becomes. Usually an override names only one \
          of them. A mask or a longer encoding can also have a real price.",
    bad: with_set!("def : OpLatency<2, (instrs ROL_long)>;"),
    good: with_set!("def : OpLatency<2, (instrs ROL, ROL_long)>;"),
};

pub(super) fn check(cx: &Context) {
    if cx.models().all(|(_, model)| model.classes.is_none()) {
        return;
    }
    let siblings = cx.siblings();
    let mut all: Vec<Twins> =
        siblings.families.iter().flat_map(|family| family.twins(cx)).collect();
    // Several pseudos of one instruction can each stand for a case of it, at a cost of its own.
    let mut pseudos = vec![0_u32; cx.target.opcodes.len()];
    siblings.pseudos.iter().for_each(|twins| pseudos[twins.plain.index()] += 1);
    let own_list = |opcode: OpcodeId| cx.target.classes[cx.target.opcodes[opcode].class].list;
    let is_alike = |twins: &&Twins| {
        pseudos[twins.plain.index()] == 1 || own_list(twins.plain) == own_list(twins.other)
    };
    all.extend(siblings.pseudos.iter().filter(is_alike));
    for (id, _) in cx.models() {
        for &twins in &all {
            if let Some((def, diagnostic)) = disagreement(cx, id, twins) {
                cx.report(def, diagnostic);
            }
        }
    }
}

/// The finding, with the record that it is about.
fn disagreement(cx: &Context, id: ModelId, twins: Twins) -> Option<(DefId, Diagnostic)> {
    let Twins { plain, other, relation } = twins;
    let model = &cx.target.models[id];
    let (plain_figures, other_figures) = (cx.figures(id, plain)?, cx.figures(id, other)?);
    // A masked form with an override of its own may have been measured.
    let is_priced_mask = relation == Relation::Masked
        && plain_figures.is_overridden
        && other_figures.is_overridden
        && plain_figures.is_cheaper_than(other_figures);
    if !plain_figures.differs_from(other_figures)
        || is_priced_mask
        || cx.lacks(model, plain)
        || cx.lacks(model, other)
    {
        return None;
    }
    let mut parties = [
        Timed { opcode: other, figures: other_figures },
        Timed { opcode: plain, figures: plain_figures },
    ];
    if plain_figures.is_overridden && !other_figures.is_overridden {
        parties.reverse();
    }
    let [blamed, second] = parties;
    let kind = match relation {
        Relation::Encoding => "other encoding",
        Relation::Masked => "masked form",
        Relation::Pseudo => "pseudo",
    };
    let (plain, other) = (cx.opcode_name(plain), cx.opcode_name(other));
    let message = format!("in `{}`, `{plain}` and its {kind} `{other}` differ in cost", model.name);
    let Place { def, span } = cx.at_timing(model, blamed.opcode)?;
    let diagnostic = Diagnostic::new(&CODE, span, message)
        .label(blamed.label(cx))
        .also(cx.at_timing(model, second.opcode)?.span, second.label(cx))
        .help("give both the same writes, unless the difference is real");
    Some((def, diagnostic))
}
