//! A read advance that waits for a write which no result ends in.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Model, RwId, Shape};

use crate::lint::Context;
use crate::lint::grouped::{Grouped, by_def};
use crate::read::report::list_names;

macro_rules! with_advance {
    ($advance:literal) => {
        example!(
            with "def ReadSum : SchedRead;", "def ACC : Op<[WriteALU, ReadSum]>;";
            "def Slow : SchedWriteRes<[]> { let Latency = 3; }", "def : SchedAlias<WriteALU, Slow>;",
            $advance
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "advance-never-applies",
    category: Category::Lint,
    why: "A read advance names a write that no result of the model ends in, so that forwarding \
          never happens. A result is known by its last plain write: aliases, variants and \
          sequences are gone by then, and so are the earlier steps of a sequence.",
    bad: with_advance!("def : ReadAdvance<ReadSum, 1, [WriteALU]>;"),
    good: with_advance!("def : ReadAdvance<ReadSum, 1, [Slow]>;"),
};

pub(super) fn check(cx: &Context) {
    // An advance that several models share is in order if it works in one of them.
    let mut verdicts = Grouped::new();
    for (_, model) in cx.models().filter(|(_, model)| !model.forwarded.is_empty()) {
        let paths = || model.structure.schedules.iter().flat_map(|schedule| &schedule.paths);
        let results = paths().flat_map(|path| &path.writes);
        let produced: FxHashSet<_> = results.filter_map(|steps| steps.last()).copied().collect();
        let reads: FxHashSet<_> = paths().flat_map(|path| &path.reads).copied().collect();
        let named = model.forwarded.iter().map(|&write| (cx.target.read_writes[write].def, write));
        let named: FxHashMap<_, _> = named.collect();
        for (_, cost) in model.structure.costs.iter().filter(|(rw, _)| reads.contains(rw)) {
            let listed = cx.links(cost.def, cx.field.ValidWrites).filter_map(|def| named.get(&def));
            let listed: Vec<_> = listed.copied().collect();
            let has_effect = cx.int(cost.def, cx.field.Cycles) != Some(0);
            if listed.is_empty() || !has_effect {
                continue;
            }
            let faults = faults(cx, model, &listed, &produced);
            let faulty: FxHashSet<_> = faults.iter().map(|fault| fault.write).collect();
            let verdict =
                verdicts.entry(by_def(cost.def), Verdict { advance: cost.def, model, faults });
            verdict.faults.retain(|fault| faulty.contains(&fault.write));
        }
    }
    for Verdict { advance, model, faults } in verdicts.values {
        if !faults.is_empty() {
            report(cx, model, advance, &faults);
        }
    }
}

/// What is wrong with an advance in every model that has it, and the first of those.
struct Verdict<'t> {
    advance: DefId,
    model: &'t Model,
    faults: Vec<Fault>,
}

struct Fault {
    write: RwId,
    /// What results end in instead, as far as the advance does not list it.
    meant: Vec<RwId>,
}

fn faults<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
    listed: &[RwId],
    produced: &FxHashSet<RwId>,
) -> Vec<Fault> {
    let is_listed: FxHashSet<_> = listed.iter().copied().collect();
    let ever_applies = listed.iter().any(|write| produced.contains(write));
    let fault = |&write: &RwId| {
        let node = &cx.target.read_writes[write];
        if produced.contains(&write) || cx.may_have_hidden_use(node.def) {
            return None;
        }
        let mut meant = cx.last_steps(model, write);
        meant.retain(|step| produced.contains(step));
        // Whoever lists one of the writes behind it knows how that works.
        if meant.iter().any(|step| is_listed.contains(step)) {
            return None;
        }
        let is_foreign = node.model.is_some_and(|owner| !cx.is_in_lineage(model, owner));
        // Lists often name all writes of a kind, some of which overrides have replaced everywhere.
        (!meant.is_empty() || is_foreign || !ever_applies).then_some(Fault { write, meant })
    };
    listed.iter().filter_map(fault).collect()
}

fn report<'t>(cx: &Context<'t, '_>, model: &'t Model, advance: DefId, faults: &[Fault]) {
    let name = |rw: &RwId| cx.rw_name(*rw);
    let (first, node) = (&faults[0], &cx.target.read_writes[faults[0].write]);
    let (cause, reason) = match (cx.alias(model, first.write), &node.shape) {
        (Some(alias), _) => (alias.def, "this alias replaces it".into()),
        (None, Shape::Sequence { .. }) => (node.def, "a sequence counts as its last step".into()),
        (None, Shape::Variant { .. }) => {
            (node.def, "a variant counts as the write that it selects".into())
        }
        _ => (node.def, format!("no instruction of `{}` has it as its last step", model.name)),
    };
    let mut meant: Vec<_> = faults.iter().flat_map(|fault| &fault.meant).copied().collect();
    meant.order();
    meant.dedup();
    let help = match meant.is_empty() {
        true => "name the writes that the producing instructions have in this model".into(),
        false => format!("name {} instead", list_names(meant.iter().map(name))),
    };
    let names = list_names(faults.iter().map(|fault| name(&fault.write)));
    let span = cx.reader.at_reference(advance, cx.field.ValidWrites, node.def);
    let diagnostic =
        Diagnostic::new(&CODE, span, format!("this advance never applies after {names}"))
            .label("no result ends in this write")
            .also(cx.reader.at(cause), reason);
    cx.report(advance, diagnostic.help(help));
}
