//! A write or a read that no instruction has.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{RwId, Shape};

use crate::lint::Context;
use crate::lint::grouped::{Grouped, by_place};
use crate::read::report::list_names;

pub(super) static CODE: Code = Code {
    name: "unused-write",
    category: Category::Pedantic,
    why: "A write or a read has a cost, but no instruction or override leads to it. An override \
          may name its neighbour by mistake. Large models often keep such writes in stock.",
    bad: example!(
        "def : WriteRes<WriteALU, []>;",
        "def Slow : SchedWriteRes<[]> { let Latency = 2; }"
    ),
    good: example!(
        "def : WriteRes<WriteALU, []>;",
        "def Slow : SchedWriteRes<[]> { let Latency = 2; }",
        "def : InstRW<[Slow], (instrs ADD)>;"
    ),
};

pub(super) fn check(cx: &Context) {
    let (class, field, used) = (cx.class, cx.field, used(cx));
    let mut unused = cx.reader.all(class.SchedWrite);
    unused.extend(cx.reader.all(class.SchedRead));
    unused.retain(|def| !used.contains(def));
    if unused.is_empty() {
        return;
    }
    // What an unused record is made of is unused for that reason alone.
    let mut parts = FxHashSet::default();
    for &def in &unused {
        let cases = cx.links(def, field.Variants);
        parts.extend(cases.flat_map(|case| cx.links(case, field.Selected)));
        parts.extend(cx.links(def, field.Writes));
    }
    let mut costed = FxHashSet::default();
    for alias in cx.reader.all(class.SchedAlias) {
        costed.extend(cx.link(alias, field.MatchRW));
        parts.extend(cx.link(alias, field.AliasRW));
    }
    for (class, subject) in [(class.WriteRes, field.WriteType), (class.ReadAdvance, field.ReadType)]
    {
        costed.extend(cx.reader.all(class).into_iter().filter_map(|def| cx.link(def, subject)));
    }
    let own_costs =
        [class.SchedWriteRes, class.SchedReadAdvance, class.SchedVariant, class.WriteSequence];
    let mut places = Grouped::new();
    for def in unused {
        let has_cost =
            costed.contains(&def) || own_costs.iter().any(|&class| cx.reader.is(def, class));
        let is_excused = || {
            parts.contains(&def)
                || cx.records.is_instance(def)
                || cx.may_have_hidden_use(def)
                || cx.lends_fields(def)
        };
        if has_cost && !is_excused() {
            places.entry(by_place(cx.reader.at(def)), Vec::new()).push(def);
        }
    }
    for defs in places.values {
        let span = cx.reader.at(defs[0]);
        let noun = if cx.reader.is(defs[0], class.SchedWrite) { "write" } else { "read" };
        let names = list_names(defs.iter().map(|&def| cx.display_name(def)));
        let diagnostic = Diagnostic::new(&CODE, span, format!("no instruction has {names}"))
            .label(format!("this {noun} is never used"))
            .help("give it to the instructions that it is meant for, or remove it");
        cx.report(defs[0], diagnostic);
    }
}

/// What the lists of instructions and overrides lead to, in any model.
fn used(cx: &Context) -> FxHashSet<DefId> {
    let lists = cx.target.rw_lists.iter();
    let mut pending: Vec<RwId> =
        lists.flat_map(|list| list.writes.iter().chain(&list.reads)).copied().collect();
    let mut used = FxHashSet::default();
    while let Some(node) = pending.pop().map(|rw| &cx.target.read_writes[rw]) {
        if !used.insert(node.def) {
            continue;
        }
        pending.extend(node.aliases.iter().map(|alias| alias.target));
        match &node.shape {
            Shape::Sequence { writes, .. } => pending.extend(writes),
            Shape::Variant { cases, .. } => {
                pending.extend(cases.iter().flat_map(|case| &case.selected))
            }
            Shape::Plain | Shape::Costed => {}
        }
    }
    used
}
