//! What differs between two CPUs, or between two revisions of a target.
//!
//! Two models differ exactly where a query would answer differently. Names, and the way in which
//! records are arranged, do not count.

mod cases;
mod causes;
mod change;
mod comparison;
mod conditions;
mod definitions;
mod forwarding;
mod inputs;
mod machines;
mod neighbours;
mod opcodes;
mod renaming;
mod schedules;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::{Index, IndexMut};

use regex::Regex;
use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{Cpu, HookKind, Target};
use serde::Serialize;

pub use self::causes::Cause;
use self::causes::Edits;
pub use self::change::{Aspect, Change};
use self::change::{Changes, listed};
pub use self::comparison::{Comparison, CpuPair};
use self::conditions::SharedTests;
pub use self::inputs::{separate_includes, shared_files};
pub use self::neighbours::Newcomer;
pub use self::opcodes::Group;
use self::opcodes::{OpcodePair, Pairing};
use crate::opcodes::require_match;
use crate::sheet::{Sheet, Sheets};
use crate::{Error, Work};

/// One side of a comparison.
pub struct Revision<'t> {
    target: &'t Target,
    tables: &'t OwnedTables,
    sheets: Sheets,
    /// Names and aliases, each with its index among the target's CPUs.
    cpus: BTreeMap<&'t str, usize>,
}

#[derive(Default)]
pub struct Request {
    /// The old CPU and the new one. Without them, CPUs are matched by name.
    pub cpus: Option<[String; 2]>,
    pub opcodes: Option<Regex>,
    /// Old names of resources with their new ones, where those are known.
    pub renamed: BTreeMap<String, String>,
    /// Empty for all.
    pub aspects: Vec<Aspect>,
    /// The sides are revisions of the same files, and have their provenance. This adds the causes
    /// of changes, puts timings first, and describes the CPUs that have moved or are new.
    pub is_review: bool,
}

#[derive(Default, Serialize)]
pub struct Differences {
    pub different: bool,
    pub added_cpus: Vec<String>,
    pub removed_cpus: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moved_cpus: Vec<MovedCpu>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub new_cpus: Vec<Newcomer>,
    pub added_opcodes: Vec<String>,
    pub removed_opcodes: Vec<String>,
    /// Changes to the opcodes themselves, which concern every CPU.
    pub definitions: Vec<Group>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub registers: Vec<Change>,
    pub comparisons: Vec<Comparison>,
}

/// By itself this is no difference.
#[derive(Serialize)]
pub struct MovedCpu {
    pub cpu: String,
    pub old_model: String,
    pub new_model: String,
}

pub fn compare(
    old: &Revision,
    new: &Revision,
    request: &Request,
    work: &Work,
) -> Result<Differences, Error> {
    if let Some(pattern) = &request.opcodes {
        let opcodes = old.target.opcodes.iter().chain(&new.target.opcodes);
        require_match(pattern, opcodes.map(|opcode| &*opcode.name))?;
    }
    let differ = Differ::new([old, new], request, work);
    let mut found = Differences::default();
    if request.wants(Aspect::Coverage) {
        [found.removed_opcodes, found.added_opcodes] = differ.pairing.unpaired.clone();
    }
    if request.wants(Aspect::Other) {
        found.registers = definitions::compare_registers(differ.targets);
        let compare = |&pair| (vec![pair], definitions::compare_opcode(differ.targets, pair));
        found.definitions =
            differ.pairing.group(differ.pairing.wanted.iter().map(compare).collect());
    }
    differ.compare_cpus(&mut found)?;
    if request.is_review {
        differ.sum_up_new_cpus(&mut found)?;
    }
    let lists =
        [&found.added_cpus, &found.removed_cpus, &found.added_opcodes, &found.removed_opcodes];
    found.different = lists.iter().any(|names| !names.is_empty())
        || !found.definitions.is_empty()
        || !found.registers.is_empty()
        || found.comparisons.iter().any(Comparison::is_different);
    Ok(found)
}

impl<'t> Revision<'t> {
    pub fn new(target: &'t Target, tables: &'t OwnedTables, work: &Work) -> Result<Self, Error> {
        let mut cpus = BTreeMap::new();
        for (index, cpu) in target.cpus.iter().enumerate() {
            cpus.extend([&cpu.name].into_iter().chain(&cpu.aliases).map(|name| (&**name, index)));
        }
        Ok(Revision { target, tables, sheets: Sheets::new(target, tables, work)?, cpus })
    }

    fn sheet(&self, cpu: usize) -> &Sheet {
        &self.sheets.distinct[self.sheets.of_cpu[cpu]]
    }

    fn has_model(&self, name: &str) -> bool {
        self.target.models.iter().any(|model| model.name == name)
    }
}

impl Request {
    fn wants(&self, aspect: Aspect) -> bool {
        self.aspects.is_empty() || self.aspects.contains(&aspect)
    }
}

struct Differ<'d> {
    revisions: [&'d Revision<'d>; 2],
    targets: [&'d Target; 2],
    tables: [&'d OwnedTables; 2],
    request: &'d Request,
    pairing: Pairing<'d>,
    tests: SharedTests,
    work: &'d Work,
}

impl<'d> Differ<'d> {
    fn new(revisions: [&'d Revision<'d>; 2], request: &'d Request, work: &'d Work) -> Self {
        let targets = revisions.map(|revision| revision.target);
        Differ {
            revisions,
            targets,
            tables: revisions.map(|revision| revision.tables),
            request,
            pairing: Pairing::new(targets, request.opcodes.as_ref()),
            tests: SharedTests::new(targets),
            work,
        }
    }

    fn compare_cpus(&self, found: &mut Differences) -> Result<(), Error> {
        let edits = self.request.is_review.then(|| Edits::new(self.targets));
        let mut compared = HashMap::new();
        for names in self.pair_cpus(found) {
            let [Some(&old), Some(&new)] =
                Side::BOTH.map(|side| self.revisions[side].cpus.get(names[side]))
            else {
                continue;
            };
            let cpus = [old, new];
            let sheets = Side::BOTH.map(|side| self.revisions[side].sheet(cpus[side]));
            let key = Side::BOTH.map(|side| self.revisions[side].sheets.of_cpu[cpus[side]]);
            let index = *compared.entry(key).or_insert(found.comparisons.len());
            if index == found.comparisons.len() {
                found.comparisons.push(self.compare_pair(cpus, edits.as_ref())?);
            }
            let comparison = &mut found.comparisons[index];
            comparison.cpus.push(CpuPair { old: names[0].into(), new: names[1].into() });

            // A model that has only been renamed is in neither revision under its other name.
            let [old_model, new_model] = sheets.map(|sheet| sheet.machine.model.clone());
            if self.request.is_review
                && old_model != new_model
                && (comparison.is_different()
                    || self.revisions[Side::Old].has_model(&new_model)
                    || self.revisions[Side::New].has_model(&old_model))
            {
                found.moved_cpus.push(MovedCpu { cpu: names[1].into(), old_model, new_model });
            }
        }
        Ok(())
    }

    /// With `edits`, it finds the causes and puts timings first.
    fn compare_pair(&self, cpus: [usize; 2], edits: Option<&Edits>) -> Result<Comparison, Error> {
        let sheets = Side::BOTH.map(|side| self.revisions[side].sheet(cpus[side]));
        let mut comparison = self.compare_sheets(sheets)?;
        if !comparison.is_different() {
            comparison = self.compare_features(cpus)?.unwrap_or(comparison);
        }
        if let Some(edits) = edits {
            self.find_causes(edits, cpus, &mut comparison)?;
            comparison.groups.sort_by_key(|group| !group.changes.iter().any(Change::is_timing));
        }
        Ok(comparison)
    }

    /// Notes the CPUs that only one revision has, unless the request names CPUs.
    fn pair_cpus(&self, found: &mut Differences) -> Vec<[&'d str; 2]> {
        if let Some([old, new]) = &self.request.cpus {
            return vec![[old, new]];
        }
        let [old, new] =
            self.revisions.map(|revision| Vec::from_iter(revision.cpus.keys().copied()));
        if let (&[old], &[new]) = (&old[..], &new[..])
            && !self.request.is_review
        {
            return vec![[old, new]];
        }
        let absent_from = |side: Side, names: &[&str]| {
            let absent = names.iter().filter(|&name| !self.revisions[side].cpus.contains_key(name));
            absent.map(|&name| name.to_owned()).collect()
        };
        found.added_cpus = absent_from(Side::Old, &new);
        found.removed_cpus = absent_from(Side::New, &old);
        new.into_iter().map(|name| [name, name]).collect()
    }

    /// A user can answer for features otherwise than the CPU does, so the cases that need other
    /// features count too. `None` if no predicate tests a feature.
    fn compare_features(&self, cpus: [usize; 2]) -> Result<Option<Comparison>, Error> {
        let tested = self.targets.map(|target| {
            let features = target.hooks.iter().filter(|hook| hook.kind == HookKind::Feature);
            Vec::from_iter(features.map(|hook| &hook.name))
        });
        if tested.iter().all(Vec::is_empty) {
            return Ok(None);
        }
        let cpus = Side::BOTH.map(|side| &self.targets[side].cpus[cpus[side]]);
        let open = |side: Side| {
            Sheet::new(self.targets[side], self.tables[side], cpus[side].model, None, self.work)
        };
        let mut comparison = self.compare_sheets([&open(Side::Old)?, &open(Side::New)?])?;
        if self.request.wants(Aspect::Machine) {
            let enabled = Side::BOTH.map(|side| {
                let names =
                    cpus[side].features.iter().map(|&hook| &self.targets[side].hooks[hook].name);
                let shared = names.filter(|name| tested.iter().all(|list| list.contains(name)));
                listed(shared.collect::<BTreeSet<_>>())
            });
            let mut changes = Changes::default();
            changes.note(Aspect::Machine, "features that predicates test", enabled);
            comparison.machine.extend(changes.list);
        }
        Ok(Some(comparison))
    }

    fn sum_up_new_cpus(&self, found: &mut Differences) -> Result<(), Error> {
        let [old, new] = self.revisions;
        let is_old = |cpu: &Cpu| old.cpus.contains_key(&*cpu.name);
        for name in &found.added_cpus {
            if let Some(summary) = neighbours::sum_up(new, new.cpus[&**name], is_old, self.work)? {
                found.new_cpus.push(Newcomer { cpu: name.clone(), ..summary });
            }
        }
        Ok(())
    }

    fn spend(&self, steps: usize, pair: OpcodePair) -> Result<(), Error> {
        let target = self.targets[Side::New];
        self.work.spend(steps, target, target.opcodes[pair[Side::New]].def)
    }
}

/// An index into a pair of things, one from each side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Old,
    New,
}

impl Side {
    const BOTH: [Side; 2] = [Side::Old, Side::New];
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.as_slice()[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.as_mut_slice()[side as usize]
    }
}
