//! Sums up a CPU that is new, by the most similar one that was there before.

use std::cmp::Ordering;
use std::collections::HashSet;

use schedgen_model::Cpu;
use serde::Serialize;

use super::change::Change;
use super::{Differ, Request, Revision, Side};
use crate::sheet::{Schedule, Sheet, Status};
use crate::{Error, Work};

#[derive(Serialize)]
pub struct Newcomer {
    pub cpu: String,
    pub model: String,
    pub nearest: String,
    /// It has the model of `nearest`, and not only the same figures.
    pub shares_model: bool,
    pub machine: Vec<Change>,
    pub differing_opcodes: usize,
    /// The opcodes whose latency is lower than on `nearest`, in the default case.
    pub faster: Vec<String>,
    pub slower: Vec<String>,
}

/// `None` if all of the revision's CPUs are new.
pub fn sum_up(
    revision: &Revision,
    cpu: usize,
    is_old: impl Fn(&Cpu) -> bool,
    work: &Work,
) -> Result<Option<Newcomer>, Error> {
    let Revision { target, sheets, .. } = revision;
    let (added, sheet) = (&target.cpus[cpu], revision.sheet(cpu));
    let mut seen = HashSet::new();
    let mut candidates = Vec::new();
    // Of the CPUs that share a model, the one that it is named after is the best known.
    let mut cpus = Vec::from_iter(target.cpus.iter().enumerate());
    cpus.sort_by_key(|(_, cpu)| !is_namesake(&cpu.name, &target.models[cpu.model].name));
    for (index, other) in cpus {
        if is_old(other) && seen.insert(sheets.of_cpu[index]) {
            work.spend(target.opcodes.len(), target, added.def)?;
            let distance = distance(sheet, revision.sheet(index));
            candidates.push((other.model != added.model, distance, index));
        }
    }
    let Some((_, _, nearest)) = candidates.into_iter().min() else { return Ok(None) };

    let (request, pair) = (Request::default(), [revision.sheet(nearest), sheet]);
    let comparison = Differ::new([revision, revision], &request, work).compare_sheets(pair)?;
    let (mut faster, mut slower) = (Vec::new(), Vec::new());
    for &[opcode, _] in comparison.groups.iter().flat_map(|group| &group.pairs) {
        let latencies = Side::BOTH.map(|side| pair[side].schedule(opcode).usual_case().latency);
        let [Some(old), Some(new)] = latencies else { continue };
        match new.cmp(&old) {
            Ordering::Less => faster.push(target.opcodes[opcode].name.clone()),
            Ordering::Greater => slower.push(target.opcodes[opcode].name.clone()),
            Ordering::Equal => {}
        }
    }
    faster.sort();
    slower.sort();
    Ok(Some(Newcomer {
        cpu: added.name.clone(),
        model: sheet.machine.model.clone(),
        nearest: target.cpus[nearest].name.clone(),
        shares_model: target.cpus[nearest].model == added.model,
        differing_opcodes: comparison.groups.iter().map(|group| group.opcodes.len()).sum(),
        machine: comparison.machine,
        faster,
        slower,
    }))
}

/// As `neoverse-v2` is of `NeoverseV2Model`.
fn is_namesake(cpu: &str, model: &str) -> bool {
    let letters = |name: &str| name.to_lowercase().replace(['-', '_'], "");
    letters(model).starts_with(&letters(cpu))
}

/// The number of opcodes whose main figures differ.
fn distance(one: &Sheet, other: &Sheet) -> usize {
    let pairs = one.schedule_of.iter().zip(&other.schedule_of);
    let differ = |&(&first, &second): &(&usize, &usize)| {
        usual_figures(&one.schedules[first]) != usual_figures(&other.schedules[second])
    };
    pairs.filter(differ).count()
}

/// The status, latency and throughput of the default case.
fn usual_figures(schedule: &Schedule) -> (Status, Option<u32>, Option<f64>) {
    let case = schedule.usual_case();
    (case.status, case.latency, case.throughput)
}
