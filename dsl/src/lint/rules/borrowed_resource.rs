//! A model that uses a resource of another model, beside its own.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::DefId;
use schedgen_model::{Model, Resource, Shape};

use crate::lint::Context;
use crate::read::vocabulary::Field;

macro_rules! with_cost {
    ($cost:literal) => {
        example!(
            with "def Small : Cpu<\"small\">;", "let SchedModel = Small in {", "  def SmallALU : ProcResource<1>;",
            "  def : WriteRes<WriteALU, [SmallALU]>;", "}";
            "def CoreALU : ProcResource<2>;", $cost
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "borrowed-resource",
    category: Category::Lint,
    why: "A model with resources of its own also uses one that belongs to another model, usually \
          in a copied line. It gets a private copy of that resource, so the write no longer \
          competes with the rest of the model.",
    bad: with_cost!("def : WriteRes<WriteALU, [SmallALU]>;"),
    good: with_cost!("def : WriteRes<WriteALU, [CoreALU]>;"),
};

/// A field of `def` names the record `named`.
#[derive(Clone, Copy)]
struct Reference {
    def: DefId,
    field: Field,
    named: DefId,
}

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let borrowed: FxHashMap<_, _> =
            borrowed(cx, model).map(|(resource, owner)| (resource.def, owner)).collect();
        if borrowed.is_empty() || borrowed.len() == model.resources.len() {
            continue;
        }
        let is_borrowed = |resource: &DefId| borrowed.contains_key(resource);
        let first_of = |write| cx.links(write, cx.field.ProcResources).find(is_borrowed);
        let report =
            |reference, resource| report(cx, model, reference, resource, borrowed[&resource]);
        for def in cx.write_costs(model) {
            if let Some(named) = first_of(def) {
                report(Reference { def, field: cx.field.ProcResources, named }, named);
            }
        }
        for def in model.resources.iter().map(|unit| unit.def).filter(|def| !is_borrowed(def)) {
            if let Some(named) = cx.link(def, cx.field.Super).filter(is_borrowed) {
                report(Reference { def, field: cx.field.Super, named }, named);
            }
        }
        for reference in foreign_writes(cx, model) {
            if let Some(resource) = first_of(reference.named) {
                report(reference, resource);
            }
        }
    }
}

/// The resources that belong to other models, each with its owner.
pub(super) fn borrowed<'t, 'a>(
    cx: &Context<'t, 'a>,
    model: &'t Model,
) -> impl Iterator<Item = (&'t Resource, DefId)> {
    let owned = model
        .resources
        .iter()
        .filter_map(|resource| Some((resource, cx.link(resource.def, cx.field.SchedModel)?)));
    owned.filter(move |&(_, owner)| !cx.is_in_lineage(model, owner))
}

/// Where the model's own records name the writes of other models.
fn foreign_writes<'t>(cx: &Context<'t, '_>, model: &'t Model) -> Vec<Reference> {
    let (nodes, field) = (&cx.target.read_writes, cx.field);
    let is_own = |owner: Option<DefId>| owner.is_some_and(|owner| cx.is_in_lineage(model, owner));
    cx.spend(model.def, nodes.len() / 4);
    let mut users = Vec::new();
    for node in nodes.iter().filter(|node| is_own(node.model)) {
        match &node.shape {
            Shape::Sequence { .. } => users.push((node.def, field.Writes)),
            Shape::Variant { cases, .. } => {
                users.extend(cases.iter().map(|case| (case.def, field.Selected)))
            }
            Shape::Plain | Shape::Costed => {}
        }
    }
    let lists =
        [cx.class.InstRW, cx.class.ItinRW].into_iter().flat_map(|class| cx.members(model, class));
    users.extend(lists.map(|def| (def, field.OperandReadWrites)));
    let named = users.into_iter().flat_map(|(def, field)| {
        cx.links(def, field).map(move |named| Reference { def, field, named })
    });
    let aliases = cx.members(model, cx.class.SchedAlias);
    let aliased = aliases.filter_map(|def| {
        Some(Reference { def, field: field.AliasRW, named: cx.link(def, field.AliasRW)? })
    });
    let is_foreign = |reference: &Reference| !is_own(cx.link(reference.named, field.SchedModel));
    named.chain(aliased).filter(is_foreign).collect()
}

fn report(cx: &Context, model: &Model, reference: Reference, resource: DefId, owner: DefId) {
    let Reference { def, field, named } = reference;
    let (name, owner) =
        (cx.reader.mention(resource, "resource"), cx.reader.mention(owner, "model"));
    let label = match named == resource {
        true => format!("not a resource of `{}`", model.name),
        false => format!("this write uses {name}"),
    };
    let message = format!("`{}` uses {name}, which belongs to {owner}", model.name);
    let diagnostic = Diagnostic::new(&CODE, cx.reader.at_reference(def, field, named), message)
        .label(label)
        .also(cx.reader.at(resource), format!("a resource of {owner}"))
        .help(format!("use the resources and writes of `{}`", model.name));
    cx.report(def, diagnostic);
}
