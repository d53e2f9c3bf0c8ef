//! An `InstRW` that gives its opcodes the list that they have anyway.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{InstRw, Model, RwId, RwListId, Shape};

use crate::lint::Context;
use crate::lint::analysis::reads::replaced_list;
use crate::lint::grouped::{Grouped, by_place};

pub(super) static CODE: Code = Code {
    name: "redundant-instrw",
    category: Category::Pedantic,
    why: "An `InstRW` gives all of its instructions the writes and reads that they have without it. \
          Either another write was meant, or the line can go. While it stays, those instructions do \
          not follow a change to their own list.",
    bad: example!("def : WriteRes<WriteALU, []>;", "def : InstRW<[WriteALU], (instrs ADD)>;"),
    good: example!("def : WriteRes<WriteALU, []>;"),
};

/// Of aliases and sequences.
const DEEPEST_NESTING: usize = 16;

struct Statement<'t> {
    first: &'t InstRw,
    is_redundant: bool,
}

pub(super) fn check(cx: &Context) {
    // A statement in a multiclass or a loop is needed if one of its records is.
    let mut statements = Grouped::new();
    for (_, model) in cx.models() {
        for inst_rw in model.structure.inst_rws.iter().filter(|inst_rw| inst_rw.model == model.def)
        {
            let first = Statement { first: inst_rw, is_redundant: true };
            let statement = statements.entry(by_place(cx.reader.at(inst_rw.def)), first);
            statement.is_redundant = statement.is_redundant && changes_nothing(cx, model, inst_rw);
        }
    }
    for Statement { first, .. } in
        statements.values.into_iter().filter(|statement| statement.is_redundant)
    {
        let message =
            format!("this override changes nothing for {}", cx.mention_opcodes(&first.opcodes));
        let opcode = first.opcodes[0];
        let diagnostic = Diagnostic::new(&CODE, cx.reader.at(first.def), message)
            .label("it repeats the default")
            .also(
                cx.at_opcode(opcode),
                format!("`{}` has these writes anyway", cx.opcode_name(opcode)),
            )
            .help("name the write that was meant, or remove the override");
        cx.report(first.def, diagnostic);
    }
}

fn changes_nothing<'t>(cx: &Context<'t, '_>, model: &'t Model, inst_rw: &InstRw) -> bool {
    let is_unchanged = |&opcode| {
        let Some(usage) = cx.usage_of(model, opcode) else { return false };
        let replaced = replaced_list(cx, model, usage);
        // An override also keeps away the variants of an `ItinRW`.
        let hides_itin_rw = model.structure.bindings[usage.class].itin_rw.is_some()
            && !usage.own_writes(cx).is_empty();
        usage.overrider == Some(inst_rw.def)
            && !hides_itin_rw
            && !cx.target.rw_lists[replaced].writes.is_empty()
            && (replaced == inst_rw.list
                || steps(cx, model, replaced) == steps(cx, model, inst_rw.list))
            && usage.is_intact(cx)
    };
    !inst_rw.opcodes.is_empty() && inst_rw.opcodes.iter().all(is_unchanged)
}

/// Each item of a list, without aliases and sequences.
fn steps<'t>(cx: &Context<'t, '_>, model: &'t Model, list: RwListId) -> Vec<Vec<RwId>> {
    let list = &cx.target.rw_lists[list];
    let of_item = |&item: &RwId| {
        let mut steps = Vec::new();
        unfold(cx, model, item, 0, &mut steps);
        steps
    };
    list.writes.iter().chain(&list.reads).map(of_item).collect()
}

fn unfold<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
    rw: RwId,
    depth: usize,
    steps: &mut Vec<RwId>,
) {
    let has_own_cost = model.structure.cost(rw).is_some_and(|cost| cost.alias.is_none());
    if has_own_cost || depth == DEEPEST_NESTING || !cx.spend(model.def, 2) {
        return steps.push(rw);
    }
    match (cx.alias(model, rw), &cx.target.read_writes[rw].shape) {
        (Some(alias), _) => unfold(cx, model, alias.target, depth + 1, steps),
        (None, Shape::Sequence { writes, repeat: 1 }) => {
            writes.iter().for_each(|&write| unfold(cx, model, write, depth + 1, steps));
        }
        (None, _) => steps.push(rw),
    }
}
