//! How a model's resources lie inside each other, through groups and `Super`, and so what a use of
//! each implies.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_model::{IdVec, Resource, ResourceId};

use super::resources::{INVALID_RESOURCE, MOST_RESOURCES, Resources};
use super::scope::Scope;

pub(crate) static OVERLAPPING_GROUPS: Code = Code {
    name: "overlapping-groups",
    category: Category::Error,
    why: "Two resource groups share a unit, and no group contains both. A use of one is then \
          charged to nothing that the other sees, so their competition for the unit is lost.",
    bad: example!(
        "foreach n = 0...2 in def P#n : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P1]>;",
        "def P12 : ProcResGroup<[P1, P2]>;",
        "def : WriteRes<WriteALU, [P01, P12]>;"
    ),
    good: example!(
        "foreach n = 0...2 in def P#n : ProcResource<1>;",
        "def P01 : ProcResGroup<[P0, P1]>;",
        "def P12 : ProcResGroup<[P1, P2]>;",
        "def P012 : ProcResGroup<[P0, P1, P2]>;",
        "def : WriteRes<WriteALU, [P01, P12]>;"
    ),
};

impl Resources {
    pub(crate) fn settle_groups(&mut self, scope: &Scope) {
        let reader = scope.reader;
        let is_group = |resource: &Resource| reader.is(resource.def, reader.class.ProcResGroup);
        for id in self.list.ids() {
            let group = &self.list[id];
            if !is_group(group) {
                continue;
            }
            let (def, field) = (group.def, reader.field.Resources);
            let members = || group.members.iter().map(|&member| &self.list[member]);
            let units: i64 = members().map(|member| i64::from(member.units)).sum();
            let (listed, is_clean) = reader.cleanly(|| reader.list(def, field).len());
            let problem = match members().find(|member| is_group(member)) {
                Some(inner) => {
                    format!("a `ReplaceResource` puts the group `{}` inside it", inner.name)
                }
                None if listed == 0 && is_clean => "it has no members".into(),
                None if units > u16::MAX.into() => {
                    format!("it has more units than the limit of {}", u16::MAX)
                }
                None => {
                    self.list[id].units = units.max(1) as u16;
                    continue;
                }
            };
            let message = format!("{} cannot be used", reader.mention(def, "group"));
            let diagnostic =
                Diagnostic::new(&INVALID_RESOURCE, reader.at_field(def, field), message);
            reader.report(
                def,
                diagnostic.label(problem).help("list the `ProcResource`s that it chooses from"),
            );
        }
    }

    /// Cuts every `Super` link that is in error, so that chains end.
    pub(crate) fn check_parents(&mut self, scope: &Scope) {
        let (reader, field) = (scope.reader, scope.reader.field.Super);
        for id in self.list.ids() {
            let (def, Some(parent)) = (self.list[id].def, self.list[id].parent) else { continue };
            let chain: Vec<_> = self.ancestors(id).take(self.list.len()).collect();
            if let Some(end) = chain.iter().position(|&ancestor| ancestor == id) {
                let others = chain[..end].iter().map(|&ancestor| self.list[ancestor].def);
                let cycle: Vec<_> = std::iter::once(def).chain(others).collect();
                let help = "`Super` names the larger resource that these units are part of";
                reader.cycle(def, reader.at_field(def, field), &cycle, help);
            } else if reader.is(self.list[parent].def, reader.class.ProcResGroup) {
                let message = format!("the group `{}` cannot be a `Super`", self.list[parent].name);
                let diagnostic = Diagnostic::new(
                    &INVALID_RESOURCE,
                    reader.at_field(def, field),
                    message,
                )
                .label("this is a `ProcResGroup`")
                .help(
                    "name a `ProcResource`, or list the group beside this resource in each write",
                );
                reader.report(def, diagnostic);
            } else {
                continue;
            }
            self.list[id].parent = None;
        }
    }

    fn ancestors(&self, id: ResourceId) -> impl Iterator<Item = ResourceId> {
        std::iter::successors(self.list[id].parent, |&ancestor| self.list[ancestor].parent)
    }

    pub(crate) fn relate(&mut self, scope: &Scope) {
        let units: IdVec<ResourceId, UnitSet> = self
            .list
            .enumerate()
            .map(|(id, resource)| match resource.members.is_empty() {
                true => UnitSet::of(&[id]),
                false => UnitSet::of(&resource.members),
            })
            .collect();
        let groups: Vec<_> =
            self.list.ids().filter(|&id| !self.list[id].members.is_empty()).collect();
        let containing = |id: ResourceId| {
            let units = &units;
            groups
                .iter()
                .copied()
                .filter(move |&group| group != id && units[group].contains(&units[id]))
        };
        self.implied =
            self.list.ids().map(|id| self.ancestors(id).chain(containing(id)).collect()).collect();

        // Any two groups that overlap lie in a third exactly when the outermost ones are disjoint.
        let mut outermost = groups.clone();
        outermost.retain(|&id| containing(id).all(|other| other > id && units[other] == units[id]));
        for (index, &second) in outermost.iter().enumerate() {
            if let Some(&first) =
                outermost[..index].iter().find(|&&first| units[first].meets(&units[second]))
            {
                return self.report_overlap(scope, first, second);
            }
        }
    }

    fn report_overlap(&self, scope: &Scope, first: ResourceId, second: ResourceId) {
        let (reader, first, second) = (scope.reader, &self.list[first], &self.list[second]);
        let mut both = [&first.members[..], &second.members].concat();
        both.order();
        both.dedup();
        let names: Vec<_> = both.iter().map(|&member| self.list[member].name.as_str()).collect();
        let message =
            format!("`{}` and `{}` overlap, and no group contains both", first.name, second.name);
        let (earlier, later) = (first.def.min(second.def), first.def.max(second.def));
        let diagnostic = Diagnostic::new(&OVERLAPPING_GROUPS, reader.at(later), message)
            .label("this group")
            .also(reader.at(earlier), "shares a unit with this one")
            .help(format!(
                "add a group around them:\ndef {}Any : ProcResGroup<[{}]>;",
                scope.lineage.name,
                names.join(", ")
            ));
        reader.report(later, diagnostic);
    }
}

#[derive(PartialEq)]
struct UnitSet([u128; MOST_RESOURCES / 128]);

impl UnitSet {
    fn of(units: &[ResourceId]) -> Self {
        let mut words = [0; MOST_RESOURCES / 128];
        units.iter().for_each(|unit| words[unit.index() / 128] |= 1 << (unit.index() % 128));
        UnitSet(words)
    }

    fn contains(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(mine, theirs)| theirs & !mine == 0)
    }

    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).any(|(mine, theirs)| mine & theirs != 0)
    }
}
