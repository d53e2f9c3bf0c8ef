//! A write, a read or a resource: what defines it, and which opcodes use it.

use std::collections::{BTreeMap, HashMap, HashSet};

use schedgen_model::{Cpu, ResourceId, RwId, RwListId, Shape, Target};
use serde::Serialize;

use super::operands::Walk;
use super::{Scope, Step};
use crate::sheet::{Conditions, Sheet, Use};
use crate::target::with_supers;
use crate::work::text_steps;
use crate::{Error, Work};

#[derive(Serialize)]
pub struct Users<'t> {
    pub cpu: &'t str,
    pub name: &'t str,
    /// `write`, `read` or `resource`.
    pub kind: &'static str,
    pub steps: Vec<Step>,
    pub users: Vec<UserGroup<'t>>,
}

/// Opcodes that use it in the same way.
#[derive(Serialize)]
pub struct UserGroup<'t> {
    /// The write or read in their list that leads to it, or else their use of a resource.
    pub through: String,
    pub opcodes: Vec<&'t str>,
}

pub fn explain_read_write<'t>(
    target: &'t Target,
    cpu: &'t Cpu,
    rw: RwId,
    work: &Work,
) -> Result<Users<'t>, Error> {
    let model = &target.models[cpu.model];
    let scope = Scope::new(target, model, work);
    let (structure, node) = (&model.structure, &target.read_writes[rw]);
    let mut walk = Walk::for_any_opcode(scope, Conditions::new(target, Some(&cpu.features), work));
    let steps = vec![walk.follow("", rw)];

    let mut leads_there: HashMap<RwId, bool> = HashMap::new();
    let mut groups: BTreeMap<String, Vec<&str>> = BTreeMap::new();
    for (class, binding) in target.classes.iter().zip(&structure.bindings) {
        let own =
            binding.inst_rw.map_or(class.list, |index| structure.inst_rws[index as usize].list);
        let mapped = binding.itin_rw.map(|index| structure.itin_rws[index as usize].list);
        let list: RwListId =
            mapped.filter(|_| target.rw_lists[own].writes.is_empty()).unwrap_or(own);
        let list = &target.rw_lists[list];
        let mut listed = list.writes.iter().chain(&list.reads).copied();
        let through = listed.find(|&first| {
            *leads_there.entry(first).or_insert_with(|| reaches(&walk, target, first, rw, work))
        });
        let paths = &structure.schedules[binding.schedule].paths;
        let is_default = || {
            list.writes.is_empty()
                && paths.iter().any(|path| path.writes.iter().flatten().any(|&write| write == rw))
        };
        if let Some(through) = through.or_else(|| is_default().then_some(rw)) {
            let names = class.opcodes.iter().map(|&opcode| &*target.opcodes[opcode].name);
            groups.entry(scope.name(target.read_writes[through].def)).or_default().extend(names);
        }
    }
    work.spend(0, target, node.def)?;
    let name = target.definitions.name(node.def);
    let kind = if node.is_read { "read" } else { "write" };
    Ok(Users { cpu: &cpu.name, name, kind, steps, users: sorted(groups) })
}

pub fn explain_resource<'t>(
    target: &'t Target,
    cpu: &'t Cpu,
    sheet: &Sheet,
    id: ResourceId,
    work: &Work,
) -> Result<Users<'t>, Error> {
    let model = &target.models[cpu.model];
    let (scope, resource) = (Scope::new(target, model, work), &model.resources[id]);
    // A group may pick it, and a part of it takes one of its units.
    let is_related = |other: ResourceId| {
        with_supers(model, other).any(|whole| whole == id)
            || model.resources[other].members.contains(&id)
    };
    let related: Vec<_> = model.resources.ids().filter(|&other| is_related(other)).collect();
    let names: HashSet<&str> = related.iter().map(|&other| &*model.resources[other].name).collect();
    let others = related.iter().filter(|&&other| other != id);
    let steps = vec![scope.resource(id).with(others.map(|&other| scope.resource(other)))];

    let mut uses: Vec<Vec<&Use>> = Vec::new();
    for schedule in &sheet.schedules {
        let all = schedule.cases.iter().flat_map(|case| &case.resources);
        let mut own: Vec<_> = all.filter(|usage| names.contains(&*usage.name)).collect();
        own.sort();
        own.dedup();
        uses.push(own);
    }
    let mut groups: BTreeMap<&Use, Vec<&str>> = BTreeMap::new();
    for (opcode, &schedule) in target.opcodes.iter().zip(&sheet.schedule_of) {
        work.spend(uses[schedule].len() * text_steps(&opcode.name), target, opcode.def)?;
        for &usage in &uses[schedule] {
            groups.entry(usage).or_default().push(&opcode.name);
        }
    }
    let mut users = sorted(groups.into_iter().map(|(usage, opcodes)| (usage.to_string(), opcodes)));
    // Those that name the resource itself come first.
    users.sort_by_key(|group| group.through.split('[').next() != Some(&resource.name));
    Ok(Users { cpu: &cpu.name, name: &resource.name, kind: "resource", steps, users })
}

/// Whether `first` is `wanted`, or leads to it through aliases, sequences and variants.
fn reaches(walk: &Walk, target: &Target, first: RwId, wanted: RwId, work: &Work) -> bool {
    let (mut pending, mut seen) = (vec![first], HashSet::new());
    while let Some(rw) = pending.pop() {
        if rw == wanted {
            return true;
        }
        if !work.budget().spend(1) || !seen.insert(rw) {
            continue;
        }
        match (walk.applied_alias(rw), &target.read_writes[rw].shape) {
            (Some(alias), _) => pending.push(alias.target),
            (_, Shape::Sequence { writes, .. }) => pending.extend(writes),
            (_, Shape::Variant { cases, .. }) => {
                pending.extend(cases.iter().flat_map(|case| &case.selected))
            }
            _ => {}
        }
    }
    false
}

fn sorted<'t>(groups: impl IntoIterator<Item = (String, Vec<&'t str>)>) -> Vec<UserGroup<'t>> {
    let group = |(through, mut opcodes): (String, Vec<&'t str>)| {
        opcodes.sort_unstable();
        UserGroup { through, opcodes }
    };
    groups.into_iter().map(group).collect()
}
