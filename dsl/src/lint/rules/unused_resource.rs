//! A resource that no write uses.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_model::{IdVec, Model, ModelId, Resource, ResourceId, Row};

use super::borrowed_resource::borrowed;
use super::repeated_unit::first_repeat;
use super::wrong_queue_resource::misnamed_queues;
use crate::lint::Context;
use crate::lint::grouped::{Grouped, by_place};
use crate::read::report::list_names;

pub(super) static CODE: Code = Code {
    name: "unused-resource",
    category: Category::Lint,
    why: "No write uses a resource, directly or through a group or `Super`. The instructions that \
          it was meant for probably run on another unit, and compete with the wrong neighbours.",
    bad: example!(
        "def ALU : ProcResource<1>;",
        "def Divider : ProcResource<1>;",
        "def : WriteRes<WriteALU, [ALU]>;"
    ),
    good: example!("def ALU : ProcResource<1>;", "def : WriteRes<WriteALU, [ALU]>;"),
};

pub(super) fn check(cx: &Context) {
    // A resource that several models have is in order if one of them uses it.
    let mut excused = FxHashSet::default();
    let mut unused =
        [cx.reader.all(cx.class.ProcResourceUnits), cx.reader.all(cx.class.ProcResGroup)].concat();
    // One without a model is in the tables only if a write uses it.
    unused.retain(|&def| cx.link(def, cx.field.SchedModel).is_none());
    for (id, model) in cx.models() {
        let (is_used, other_causes) = (used(cx, model), OtherCauses::new(cx, id));
        for (resource, &is_used) in model.resources.iter().zip(&is_used) {
            if is_used || other_causes.explain(resource) {
                excused.insert(resource.def);
            } else {
                unused.push(resource.def);
            }
        }
    }
    unused.retain(|def| !excused.contains(def));
    unused.order();
    unused.dedup();
    // An unused group is the one cause for its units.
    let members: FxHashSet<_> =
        unused.iter().flat_map(|&def| cx.links(def, cx.field.Resources)).collect();
    let mut places = Grouped::new();
    for def in unused {
        if !members.contains(&def)
            && !cx.may_have_hidden_use(def)
            && !cx.may_serve_unseen_model(def)
        {
            places.entry(by_place(cx.reader.at(def)), Vec::new()).push(def);
        }
    }
    for defs in places.values {
        let span = cx.reader.at(defs[0]);
        let names = list_names(defs.iter().map(|&def| cx.display_name(def)));
        let diagnostic = Diagnostic::new(&CODE, span, format!("no write uses {names}"))
            .label("this resource is never busy")
            .help("name it in the writes that it is meant for, or remove it");
        cx.report(defs[0], diagnostic);
    }
}

fn used<'t>(cx: &Context<'t, '_>, model: &'t Model) -> IdVec<ResourceId, bool> {
    let mut is_used: IdVec<ResourceId, bool> = vec![false; model.resources.len()].into();
    for row in &model.rows {
        let Row::Timing(timing) = row else { continue };
        timing.resources.iter().for_each(|taken| is_used[taken.resource] = true);
    }
    for queue in model.load_queue.iter().chain(&model.store_queue) {
        is_used[queue.resource] = true;
    }
    if !is_used.contains(&false) {
        return is_used;
    }
    // The tables do not tell a group that a write names from one that a unit implies.
    let costs = model.structure.costs.iter().map(|(_, cost)| cost.def).chain(cx.write_costs(model));
    let mut named: FxHashSet<_> =
        costs.flat_map(|def| cx.links(def, cx.field.ProcResources)).collect();
    let replacements = cx.members(model, cx.class.ReplaceResource);
    named.extend(replacements.filter_map(|def| cx.link(def, cx.field.Replacement)));
    let is_named = |resource: &Resource| {
        named.contains(&resource.def)
            || cx.link(resource.def, cx.field.Kind).is_some_and(|kind| {
                named.contains(&kind) && !cx.reader.is(resource.def, cx.class.ProcResource)
            })
    };
    let mut pending: Vec<ResourceId> = Vec::new();
    for (id, resource) in model.resources.enumerate().filter(|(_, resource)| is_named(resource)) {
        pending.extend(resource.members.iter().chain([&id]));
    }
    let mut is_reached = vec![false; model.resources.len()];
    while let Some(unit) = pending.pop() {
        is_used[unit] = true;
        if !std::mem::replace(&mut is_reached[unit.index()], true) {
            pending.extend(model.resources[unit].parent);
        }
    }
    for (id, group) in
        model.resources.enumerate().filter(|(_, resource)| !resource.members.is_empty())
    {
        is_used[id] |= group.members.iter().all(|&member| is_used[member]);
    }
    is_used
}

/// What other lints find in a model, where an unused resource may have been meant.
struct OtherCauses<'a> {
    borrowed: Vec<&'a str>,
    repeated: Vec<&'a str>,
    has_misnamed_queue: bool,
}

impl<'a> OtherCauses<'a> {
    fn new(cx: &Context<'_, 'a>, id: ModelId) -> Self {
        let model = &cx.target.models[id];
        let repeats = model
            .resources
            .iter()
            .filter_map(|group| first_repeat(cx, group.def, cx.field.Resources));
        OtherCauses {
            borrowed: borrowed(cx, model)
                .map(|(resource, _)| cx.records.name(resource.def))
                .collect(),
            repeated: repeats.map(|(_, unit)| cx.records.name(unit)).collect(),
            has_misnamed_queue: !misnamed_queues(cx, id).is_empty(),
        }
    }

    /// Counterparts in two models end alike, and the units of a group start alike.
    fn explain(&self, resource: &Resource) -> bool {
        let name = resource.name.as_bytes();
        let (start, end) = (&name[..name.len().div_ceil(2)], &name[name.len().saturating_sub(2)..]);
        self.borrowed.iter().any(|other| other.as_bytes().ends_with(end))
            || self
                .repeated
                .iter()
                .any(|other| other.len() == name.len() && other.as_bytes().starts_with(start))
            || self.has_misnamed_queue && resource.buffer_size > 0
    }
}
