//! Compares two sheets: the machines, and what they say about each opcode.

use std::collections::BTreeMap;

use schedgen_model::Model;
use serde::Serialize;

use super::cases::{self, Overlap};
use super::causes::Cause;
use super::change::{Aspect, Change, Changes};
use super::forwarding::{Producer, Producers};
use super::opcodes::{Group, OpcodePair};
use super::renaming::Renaming;
use super::schedules::Comparer;
use super::{Differ, Side, machines};
use crate::Error;
use crate::sheet::{Case, Schedule, Schedules, Sheet};
use crate::work::text_steps;

/// The steps for comparing two cases, apart from their lists.
const STEPS_PER_PAIR: usize = 64;

/// Pairs of CPUs that have the same two models share one.
#[derive(Serialize)]
pub struct Comparison {
    pub cpus: Vec<CpuPair>,
    /// These are not differences.
    pub renamed: Renaming,
    pub machine: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub machine_causes: Vec<Cause>,
    pub compared_opcodes: usize,
    pub groups: Vec<Group>,
}

#[derive(Serialize)]
pub struct CpuPair {
    pub old: String,
    pub new: String,
}

impl Comparison {
    pub fn is_different(&self) -> bool {
        !self.machine.is_empty() || !self.groups.is_empty()
    }
}

/// The opcodes that have one schedule on the old side, and one on the new.
struct Alike<'s> {
    schedules: [&'s Schedule; 2],
    overlaps: Vec<Overlap<'s>>,
    opcodes: Vec<OpcodePair>,
    /// Those of `opcodes` that were asked about.
    wanted: Vec<OpcodePair>,
}

impl Differ<'_> {
    /// With no CPUs yet.
    pub(super) fn compare_sheets(&self, sheets: [&Sheet; 2]) -> Result<Comparison, Error> {
        let models = Side::BOTH.map(|side| &self.targets[side].models[sheets[side].model]);
        let alike = self.sort_opcodes(sheets)?;
        let renamed =
            Renaming::new(&self.request.renamed, sheets, alike.iter().map(|set| set.schedules));
        let machines = sheets.map(|sheet| &sheet.machine);
        let resources = machines::compare_resources(machines, &renamed);
        let comparer = Comparer {
            models,
            renaming: &renamed,
            producers: self.producers(models, &alike)?,
            tests: &self.tests,
            has_same_resources: resources.is_empty(),
            work: self.work,
        };

        let mut machine = machines::compare_parameters(machines);
        machine.extend(resources);
        machine.extend(machines::compare_hardware(machines, &renamed));
        machine.extend(machines::compare_effects(machines));
        machine.extend(self.compare_defaults(sheets, &comparer));
        machine.retain(|change| self.request.wants(change.aspect));

        let mut changed = Vec::new();
        for set in alike.iter().filter(|set| !set.wanted.is_empty()) {
            let mut changes = comparer.compare(set.schedules, &set.overlaps);
            changes.retain(|change| self.request.wants(change.aspect));
            self.spend(changes.iter().map(Change::steps).sum(), set.wanted[0])?;
            changed.push((set.wanted.clone(), changes));
        }
        let groups = self.pairing.group(changed);
        for group in &groups {
            let names = group.opcodes.iter().map(|name| text_steps(name));
            self.spend(names.sum(), group.pairs[0])?;
        }
        Ok(Comparison {
            cpus: Vec::new(),
            machine,
            machine_causes: Vec::new(),
            compared_opcodes: self.pairing.wanted.len(),
            groups,
            renamed,
        })
    }

    fn sort_opcodes<'s>(&self, sheets: [&'s Sheet; 2]) -> Result<Vec<Alike<'s>>, Error> {
        let key =
            |pair: OpcodePair| Side::BOTH.map(|side| sheets[side].schedule_of[pair[side].index()]);
        let mut sets: BTreeMap<[usize; 2], Alike> = BTreeMap::new();
        for &pair in &self.pairing.common {
            self.spend(2, pair)?;
            if let Some(set) = sets.get_mut(&key(pair)) {
                set.opcodes.push(pair);
                continue;
            }
            let schedules = Side::BOTH.map(|side| sheets[side].schedule(pair[side]));
            let pairs = cases::pairs_to_try(&self.tests, schedules);
            self.spend(schedules[0].steps() + schedules[1].steps() + STEPS_PER_PAIR * pairs, pair)?;
            let overlaps = cases::overlaps(&self.tests, schedules);
            sets.insert(
                key(pair),
                Alike { schedules, overlaps, opcodes: vec![pair], wanted: Vec::new() },
            );
        }
        for &pair in &self.pairing.wanted {
            sets.get_mut(&key(pair)).expect("a wanted opcode is a common one").wanted.push(pair);
        }
        Ok(sets.into_values().collect())
    }

    fn producers<'s>(
        &'s self,
        models: [&Model; 2],
        alike: &'s [Alike],
    ) -> Result<Producers<'s>, Error> {
        let mut producers = Producers::default();
        for set in alike {
            let results = |overlap: &Overlap| {
                let [Some(old), Some(new)] =
                    Side::BOTH.map(|side| overlap.cases[side]?.timing(models[side]))
                else {
                    return Vec::new();
                };
                old.writes.iter().zip(&new.writes).map(|(old, new)| [old.id, new.id]).collect()
            };
            let by_case: Vec<Vec<_>> = set.overlaps.iter().map(results).collect();
            let is_uniform = by_case.iter().all(|writes| *writes == by_case[0]);
            let distinct = if is_uniform { 1 } else { by_case.len() };
            for (overlap, writes) in set.overlaps.iter().zip(by_case).take(distinct) {
                let label = overlap.when.as_ref().map_or("otherwise", |when| &when.label);
                let case = (!is_uniform).then_some(label);
                for (result, writes) in writes.into_iter().enumerate() {
                    if writes == [None, None] {
                        continue;
                    }
                    self.spend(4 * set.opcodes.len(), set.opcodes[0])?;
                    for &pair in &set.opcodes {
                        producers.add(
                            writes,
                            Producer { opcode: self.pairing.name(pair), result, case },
                        );
                    }
                }
            }
        }
        Ok(producers)
    }

    /// A `DefaultLatency` also answers for the opcodes of a user's enum that the model lacks.
    fn compare_defaults(&self, sheets: [&Sheet; 2], comparer: &Comparer) -> Vec<Change> {
        let cases = Side::BOTH.map(|side| {
            let (target, tables) = (self.targets[side], self.tables[side]);
            let schedules = Schedules::new(target, tables, sheets[side].model, None, self.work);
            schedules.default_case().unwrap_or_else(Case::missing)
        });
        let mut changes = Changes::default();
        comparer.compare_figures(cases.each_ref(), &mut changes);
        if cases[0].status != cases[1].status {
            changes.note(Aspect::Coverage, "latency", cases.map(|case| case.latency));
        }
        for change in &mut changes.list {
            change.what = format!("DefaultLatency: {}", change.what);
        }
        changes.list
    }
}
