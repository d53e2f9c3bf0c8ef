//! A resource that no write uses.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::borrowed_resource::borrowed;
use super::repeated_unit::first_repeat;
use super::wrong_queue_resource::misnamed_queues;
use crate::diagnostic::{Category, Code, Diagnostic};
use crate::eval::DefId;
use crate::lint::Context;
use crate::sched::{IdVec, Model, ModelId, Resource, ResourceId, Row, example, list_names};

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
    let (mut unused, mut excused) = (BTreeMap::new(), FxHashSet::default());
    for (id, model) in cx.target.models.enumerate() {
        let is_used = used(cx, model);
        for (resource, &is_used) in model.resources.iter().zip(&is_used) {
            match is_used || has_other_cause(cx, id, resource) {
                true => drop(excused.insert(resource.def)),
                false => drop(unused.insert(resource.def, resource)),
            }
        }
        // An unused group is the one cause for its units.
        let groups = model.resources.iter().zip(&is_used).filter(|&(_, &is_used)| !is_used);
        excused.extend(groups.flat_map(|(it, _)| &it.members).map(|&it| model.resources[it].def));
    }
    let mut places: BTreeMap<_, Vec<DefId>> = BTreeMap::new();
    for def in unused.into_keys().filter(|def| !excused.contains(def)) {
        places.entry(cx.reader.at(def)).or_default().push(def);
    }
    for (span, defs) in places {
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
    model.load_queue.iter().chain(&model.store_queue).for_each(|it| is_used[it.resource] = true);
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
    for (id, resource) in model.resources.enumerate().filter(|(_, resource)| is_named(resource)) {
        for &unit in resource.members.iter().chain([&id]) {
            let chain = std::iter::successors(Some(unit), |&unit| model.resources[unit].parent);
            chain.take(model.resources.len()).for_each(|unit| is_used[unit] = true);
        }
    }
    for (id, group) in model.resources.enumerate().filter(|(_, it)| !it.members.is_empty()) {
        is_used[id] |= group.members.iter().all(|&member| is_used[member]);
    }
    is_used
}

/// Whether an error or another lint points at the place where the resource was meant to be named.
fn has_other_cause(cx: &Context, id: ModelId, resource: &Resource) -> bool {
    let model = &cx.target.models[id];
    let is_alike = |other: &str| {
        let ending = resource.name.bytes().rev().zip(other.bytes().rev());
        ending.take_while(|(one, other)| one == other).count() >= 2
    };
    let stem = |name: &'_ str| name.trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
    let is_sibling = |other: &str| {
        other.len() == resource.name.len()
            && other
                .get(..stem(other).min(other.len() - 1))
                .is_some_and(|it| resource.name.starts_with(it))
    };
    let mut repeats =
        model.resources.iter().filter_map(|it| first_repeat(cx, it.def, cx.field.Resources));
    cx.may_have_hidden_use(resource.def)
        || borrowed(cx, model).any(|(other, _)| other.def == resource.def || is_alike(other.name))
        || repeats.any(|(_, unit)| is_sibling(cx.records.name(unit)))
        || resource.buffer_size > 0 && !misnamed_queues(cx, id).is_empty()
}
