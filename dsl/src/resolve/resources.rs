//! One model's resources, after replacements and changes of size.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Id, IdVec, Resource, ResourceId};

use super::scope::Scope;
use crate::read::reader::POSITIVE_U16;
use crate::read::vocabulary::Field;

pub(crate) const MOST_RESOURCES: usize = 1024;

pub(crate) static FOREIGN_RESOURCE: Code = Code {
    name: "foreign-resource",
    category: Category::Error,
    why: "A model uses a resource that it does not have, so the tables cannot refer to it. \
          Usually a line was copied from another model, or stands in the wrong block.",
    bad: example!(
        with "def Other : Cpu<\"other\">;", "let SchedModel = Other in {", "  def OtherALU : ProcResource<1>;",
        "  def Slow : SchedWriteRes<[OtherALU]>;", "  def : SchedAlias<WriteALU, Slow>;", "}";
        "def : WriteRes<WriteALU, []>;",
        "def : InstRW<[Slow], (instrs ADD)>;"
    ),
    good: example!("def ALU : ProcResource<1>;", "def : WriteRes<WriteALU, [ALU]>;"),
};

pub(crate) static INVALID_RESOURCE: Code = Code {
    name: "invalid-resource",
    category: Category::Error,
    why: "A resource cannot be used in this way. A group needs members and cannot be a `Super`, \
          and a model with resources needs writes that use them.",
    bad: example!(
        "def P0 : ProcResource<1>;",
        "def P1 : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P1]>;",
        "def Adder : ProcResource<1> { let Super = P01; }",
        "def : WriteRes<WriteALU, [Adder]>;"
    ),
    good: example!(
        "def Ports : ProcResource<2>;",
        "def Adder : ProcResource<1> { let Super = Ports; }",
        "def : WriteRes<WriteALU, [Adder]>;"
    ),
};

#[derive(Default)]
pub(crate) struct Resources {
    pub list: IdVec<ResourceId, Resource>,
    /// The `Super` chain of each, then the groups that contain it.
    pub implied: IdVec<ResourceId, Vec<ResourceId>>,
    ids: FxHashMap<DefId, ResourceId>,
    /// What a kind of resource, or a replaced resource, stands for.
    stand_ins: FxHashMap<DefId, DefId>,
    is_past_limit: bool,
}

impl Resources {
    /// `borrowed` are writes of other models, whose units this one takes on.
    pub fn read(scope: &Scope, borrowed: &[DefId]) -> Self {
        let reader = scope.reader;
        let mut resources = Resources::default();
        let replaced = resources.read_stand_ins(scope);
        let mut defs = resources.gather(scope, borrowed, &replaced);
        if defs.len() > MOST_RESOURCES {
            let message =
                format!("this model has more resources than the limit of {MOST_RESOURCES}");
            reader.too_large(
                scope.lineage.def(),
                message,
                "merge alike resources into one with several units",
            );
            return Resources { is_past_limit: true, ..resources };
        }
        // Relating them compares each with each.
        if reader.spend(scope.lineage.def(), defs.len() * defs.len()).is_none() {
            return Resources { is_past_limit: true, ..resources };
        }
        reader.records.sort_by_name(&mut defs);
        resources.ids =
            defs.iter().zip(0..).map(|(&def, index)| (def, ResourceId::new(index))).collect();
        resources.list = defs.iter().map(|&def| resources.resource(scope, def)).collect();
        resources.resize(scope);
        resources.settle_groups(scope);
        resources.check_parents(scope);
        resources.relate(scope);
        resources
    }

    pub fn id(&self, def: DefId) -> Option<ResourceId> {
        self.ids.get(&self.stand_in(def)).copied()
    }

    /// The resource that a field of `user` names. It is an error if the model lacks it.
    pub fn require(
        &self,
        scope: &Scope,
        user: DefId,
        field: Field,
        def: DefId,
    ) -> Option<ResourceId> {
        let id = self.id(def);
        if id.is_none() {
            self.report_foreign(scope, user, field, def, def);
        }
        id
    }

    /// Reports that `named`, in a field of `user`, leads to a resource that the model lacks.
    pub fn report_foreign(
        &self,
        scope: &Scope,
        user: DefId,
        field: Field,
        named: DefId,
        resource: DefId,
    ) {
        let (reader, model) = (scope.reader, scope.lineage.name);
        if self.is_past_limit || reader.records.is_damaged(resource) {
            return reader.note_failure();
        }
        let name = reader.mention(resource, "resource");
        let home = match reader.owner(resource) {
            Some(owner) => format!("it belongs to `{}`", reader.name(owner)),
            None => "it belongs to no model".into(),
        };
        let label = match named == resource {
            true => format!("not a resource of `{model}`"),
            false => format!("this write uses {name}"),
        };
        let span = reader.at_reference(user, field, named);
        let diagnostic =
            Diagnostic::new(&FOREIGN_RESOURCE, span, format!("`{model}` does not have {name}"))
                .label(label)
                .also(reader.at(resource), home)
                .help(format!(
                    "use the resources and writes of `{model}`, or move this to the right block"
                ));
        reader.report(user, diagnostic);
    }

    fn stand_in(&self, def: DefId) -> DefId {
        self.stand_ins.get(&def).copied().unwrap_or(def)
    }

    /// Gives the resources that are replaced.
    fn read_stand_ins(&mut self, scope: &Scope) -> FxHashSet<DefId> {
        let (reader, class, field) = (scope.reader, &scope.reader.class, &scope.reader.field);
        let (mut replacements, mut links) = (FxHashMap::default(), FxHashMap::default());
        for def in scope.all(class.ReplaceResource) {
            if let (Some(old), Some(new)) =
                (reader.def(def, field.Resource), reader.def(def, field.Replacement))
                && claim(scope, &mut replacements, old, def, "`ReplaceResource`")
            {
                links.insert(old, new);
            }
        }
        let mut kinds = FxHashMap::default();
        for def in scope.all(class.ProcResourceUnits) {
            // LLVM 18 gives every `ProcResource` the same placeholder for a kind.
            let is_kind = |&kind: &DefId| kind != def && !reader.is(def, class.ProcResource);
            if let Some(kind) = reader.def(def, field.Kind).filter(is_kind)
                && claim(scope, &mut kinds, kind, def, "set of units")
            {
                links.entry(kind).or_insert(def);
            }
        }
        // Each derived model can replace a replacement. The bound ends a cycle.
        let last_of = |first| {
            let next =
                |def: &DefId| reader.spend(scope.lineage.def(), 1).and(links.get(def).copied());
            std::iter::successors(Some(first), next).take(links.len() + 1).last().unwrap_or(first)
        };
        self.stand_ins = links.keys().map(|&def| (def, last_of(def))).collect();
        replacements.into_keys().collect()
    }

    /// The model's own resources, and the units of other models that its writes name.
    fn gather(&self, scope: &Scope, borrowed: &[DefId], replaced: &FxHashSet<DefId>) -> Vec<DefId> {
        let (reader, class, field) = (scope.reader, &scope.reader.class, &scope.reader.field);
        let own = scope.all(class.ProcResourceUnits).chain(scope.all(class.ProcResGroup));
        let mut defs: Vec<_> = own.filter(|def| !replaced.contains(def)).collect();
        let (own, mut seen) = (FxHashSet::from_iter(defs.iter().copied()), FxHashSet::default());
        let writes = scope.all(class.WriteRes).chain(scope.all(class.SchedWriteRes));
        for write in writes.chain(borrowed.iter().copied()) {
            for named in reader.list(write, field.ProcResources) {
                let mut next = named.as_def();
                while let Some(def) =
                    next.map(|def| self.stand_in(def)).filter(|&def| seen.insert(def))
                {
                    if reader.is(def, class.ProcResourceUnits) {
                        defs.push(def);
                    } else if !own.contains(&def) {
                        // Even a write that nothing uses must name resources that can be found.
                        self.report_foreign(scope, write, field.ProcResources, def, def);
                    }
                    next = reader.link(def, field.Super);
                }
            }
        }
        defs.order();
        defs.dedup();
        defs
    }

    fn resource(&self, scope: &Scope, def: DefId) -> Resource {
        let (reader, field) = (scope.reader, &scope.reader.field);
        let member = |member| self.require(scope, def, field.Resources, member);
        let parent = |parent| self.require(scope, def, field.Super, parent);
        Resource {
            name: reader.name(def).into(),
            def,
            units: reader.number(def, field.NumUnits, POSITIVE_U16).unwrap_or(1),
            buffer_size: reader.number(def, field.BufferSize, i32::MIN..=i32::MAX).unwrap_or(-1),
            parent: reader.link(def, field.Super).and_then(parent),
            members: reader.defs(def, field.Resources).filter_map(member).collect(),
            resized_by: None,
        }
    }

    fn resize(&mut self, scope: &Scope) {
        let (reader, field) = (scope.reader, &scope.reader.field);
        let mut first = FxHashMap::default();
        let mut changes: Vec<_> = scope.all(reader.class.UnitCount).collect();
        changes.retain(|&def| {
            let Some(resource) = reader.def(def, field.Resource) else { return false };
            claim(scope, &mut first, resource, def, "`UnitCount`");
            // A nearer model may have replaced the resource that a base resized.
            self.ids.contains_key(&resource)
                || self.require(scope, def, field.Resource, resource).is_none()
        });
        // Bases first, so that the nearest change stays.
        for def in changes.into_iter().rev() {
            let Some(id) = reader.def(def, field.Resource).and_then(|old| self.id(old)) else {
                continue;
            };
            let resource = &mut self.list[id];
            resource.resized_by = Some(def);
            resource.units = reader.number(def, field.NumUnits, POSITIVE_U16).unwrap_or(1);
            if reader.optional(def, field.BufferSize).is_some() {
                resource.buffer_size =
                    reader.number(def, field.BufferSize, -1..=i32::MAX).unwrap_or(-1);
            }
        }
    }
}

/// Whether `def` is the first, and so the nearest, to speak of `subject`. Within one model a second
/// is an error.
fn claim(
    scope: &Scope,
    first: &mut FxHashMap<DefId, DefId>,
    subject: DefId,
    def: DefId,
    what: &str,
) -> bool {
    let (reader, first) = (scope.reader, *first.entry(subject).or_insert(def));
    if first != def && reader.owner(first) == reader.owner(def) {
        let message = format!("{} has more than one {what}", reader.mention(subject, "resource"));
        reader.defined_twice(first, def, message);
    }
    first == def
}
