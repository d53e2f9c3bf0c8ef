//! An unsupported write that later writes turn into a supported one.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{Model, OpcodeId, Row};

use crate::lint::Context;
use crate::lint::analysis::usage::Holder;
use crate::lint::grouped::{Grouped, by_place};

macro_rules! with_list {
    ($list:literal) => {
        example!(
            with "def WriteWide : SchedWrite;", $list;
            "def : WriteRes<WriteALU, []>;", "def : WriteRes<WriteWide, []> { let Unsupported = true; }"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "wrapped-unsupported",
    category: Category::Lint,
    why: "An instruction has an unsupported write, but counts as supported. LLVM marks it with the \
          highest count of micro-ops, and then adds those of the later writes, which wraps the \
          mark round to a valid count. The tables follow LLVM, so they hold a meaningless cost.",
    bad: with_list!("def MULW : Op<[WriteWide, WriteALU], [Reg, Reg], [Reg]>;"),
    good: with_list!("def MULW : Op<[WriteWide, WriteWide], [Reg, Reg], [Reg]>;"),
};

/// A list whose count of micro-ops wraps round, in the first model where it does.
struct Wrapped<'t> {
    model: &'t Model,
    holder: Holder,
    /// The record that says `Unsupported`.
    cost: DefId,
    micro_ops: u16,
    opcodes: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    let mut places = Grouped::new();
    for (_, model) in cx.models() {
        for usage in cx.usages(model) {
            let Some(path) = usage.paths.iter().find(|path| path.wraps_unsupported) else {
                continue;
            };
            let Row::Timing(timing) = &model.rows[path.row] else { continue };
            cx.spend(model.def, path.writes.iter().map(Vec::len).sum());
            let mut costs =
                path.writes.iter().flatten().filter_map(|&step| model.structure.cost(step));
            let Some(cost) = costs.find(|cost| cx.int(cost.def, cx.field.Unsupported) == Some(1))
            else {
                continue;
            };
            let holder = usage.holder(cx, usage.opcodes[0]);
            let (cost, micro_ops) = (cost.def, timing.micro_ops);
            let first = Wrapped { model, holder, cost, micro_ops, opcodes: Vec::new() };
            let wrapped = places.entry(by_place(holder.span(cx)), first);
            if wrapped.model.def == model.def {
                wrapped.opcodes.extend(usage.opcodes);
            }
        }
    }
    for Wrapped { model, holder, cost, micro_ops, opcodes } in places.values {
        let names = cx.mention_opcodes(&opcodes);
        let message = format!("`{}` supports {names} in spite of an unsupported write", model.name);
        let diagnostic = Diagnostic::new(&CODE, holder.span(cx), message)
            .label(format!("the later writes wrap the count of micro-ops round to {micro_ops}"))
            .also(cx.reader.at(cost), "this is unsupported")
            .help("let the last write be unsupported too, here or in an `InstRW` of the model");
        cx.report(holder.def, diagnostic);
    }
}
