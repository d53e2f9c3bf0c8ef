//! Compares what two models say about one opcode.
//!
//! The tables decide whether something differs. The sheets only supply the words for it.

use std::collections::BTreeSet;

use schedgen_model::{Model, Timing};

use super::Side;
use super::cases::Overlap;
use super::change::{Aspect, Change, Changes, listed};
use super::conditions::SharedTests;
use super::forwarding::Producers;
use super::renaming::Renaming;
use crate::sheet::{Adjustment, Case, Guard, Itinerary, Schedule, Stage, Status, Use};
use crate::{Work, words};

pub struct Comparer<'c> {
    pub models: [&'c Model; 2],
    pub renaming: &'c Renaming,
    pub producers: Producers<'c>,
    pub tests: &'c SharedTests,
    /// Whether the two machines have the same resources in the same groups.
    pub has_same_resources: bool,
    pub work: &'c Work,
}

impl Comparer<'_> {
    pub fn compare(&self, schedules: [&Schedule; 2], overlaps: &[Overlap]) -> Vec<Change> {
        let mut changes = Changes::default();
        let [old, new] = schedules.map(|schedule| schedule.status);
        if old != new && self.differ_in_status(schedules, overlaps) {
            changes.note(Aspect::Coverage, "status", [old, new].map(|status| status.to_string()));
            note_new_figures(schedules[1], &mut changes);
            return changes.list;
        }
        self.compare_cases(schedules, overlaps, &mut changes);
        self.compare_itineraries(schedules, &mut changes);
        if new == Status::Modelled {
            self.compare_adjustments(schedules, &mut changes);
        }
        self.compare_idioms(schedules, &mut changes);
        if changes.list.is_empty() && new == Status::Modelled {
            // The queries that take only an opcode have no answer for a variant.
            changes.note(Aspect::Variants, "is a variant", schedules.map(|side| side.is_variant));
        }
        changes.list
    }

    /// A schedule's status also counts the cases that no instruction reaches.
    fn differ_in_status(&self, schedules: [&Schedule; 2], overlaps: &[Overlap]) -> bool {
        let without = schedules.map(fallback);
        overlaps.iter().any(|overlap| {
            let [old, new] = Side::BOTH.map(|side| overlap.cases[side].unwrap_or(&without[side]));
            old.status != new.status
        })
    }

    fn compare_cases(
        &self,
        schedules: [&Schedule; 2],
        overlaps: &[Overlap],
        changes: &mut Changes,
    ) {
        let without = schedules.map(fallback);
        let mut conditions_matter = false;
        for overlap in overlaps {
            let noted = changes.list.len();
            changes.when = overlap.when.clone();
            let cases = Side::BOTH.map(|side| overlap.cases[side].unwrap_or(&without[side]));
            self.compare_figures(cases, changes);
            conditions_matter |= overlap.is_partial && changes.list.len() > noted;
        }
        changes.when = None;
        if conditions_matter {
            let conditions = schedules.map(|schedule| {
                Vec::from_iter(schedule.cases.iter().filter_map(|case| case.guard.when.as_ref()))
            });
            let join = |parts: Vec<&String>| (!parts.is_empty()).then(|| words::join(parts, "; "));
            let labels =
                conditions.each_ref().map(|all| join(all.iter().map(|when| &when.label).collect()));
            let texts = conditions.map(|all| join(all.iter().map(|when| &when.text).collect()));
            changes.note(
                Aspect::Variants,
                "cases",
                if labels[0] == labels[1] { texts } else { labels },
            );
        }
    }

    pub fn compare_figures(&self, cases: [&Case; 2], changes: &mut Changes) {
        let noted = changes.list.len();
        changes.note(Aspect::Coverage, "status", cases.map(|case| case.status.to_string()));
        if cases.iter().any(|case| case.status != Status::Modelled) {
            return;
        }
        changes.note(Aspect::Latency, "latency", cases.map(|case| case.latency));
        if cases.iter().any(|case| case.results.len() > 1) {
            let cycles = |cycles: Option<u32>| cycles.map_or("?".into(), |known| known.to_string());
            let results =
                cases.map(|case| listed(case.results.iter().map(|result| cycles(result.latency))));
            changes.note(Aspect::Latency, "latency by result", results);
        }
        changes.note(Aspect::MicroOps, "micro-ops", cases.map(|case| case.micro_ops));
        changes.note(Aspect::Throughput, "throughput", cases.map(|case| case.throughput));

        let no_timing = Timing::default();
        let timings =
            Side::BOTH.map(|side| cases[side].timing(self.models[side]).unwrap_or(&no_timing));
        self.compare_resources(cases, timings, changes);
        self.work.budget().spend(self.producers.compare(timings, changes));
        changes.note(Aspect::Other, "flags", cases.map(|case| listed(&case.flags)));
        if changes.list.len() == noted {
            let origin =
                |case: &Case| if case.is_from_itinerary() { "itinerary" } else { "writes" };
            changes.note(Aspect::Other, "figures from", cases.map(origin));
        }
    }

    fn compare_resources(&self, cases: [&Case; 2], timings: [&Timing; 2], changes: &mut Changes) {
        let charged = Side::BOTH.map(|side| {
            let uses = timings[side].resources.iter().map(|usage| {
                let name =
                    self.renaming.name(side, &self.models[side].resources[usage.resource].name);
                (name, usage.acquire, usage.release)
            });
            uses.collect::<BTreeSet<_>>()
        });
        self.work.budget().spend(charged[0].len() + charged[1].len());
        if charged[0] == charged[1] {
            return;
        }
        let named = Side::BOTH.map(|side| {
            let renamed =
                |usage: &Use| Use { name: self.renaming.name(side, &usage.name).into(), ..*usage };
            listed(cases[side].resources.iter().map(renamed).collect::<BTreeSet<_>>())
        });
        if named[0] != named[1] {
            changes.note(Aspect::Resources, "resources", named);
        } else if self.has_same_resources {
            // Otherwise the cause is a group that has changed, which is said once for the machine.
            let in_full = charged.map(|uses| {
                listed(uses.into_iter().map(|(name, acquire, release)| Use {
                    name: name.into(),
                    acquire,
                    release,
                }))
            });
            changes.note(Aspect::Resources, "resources with their groups", in_full);
        }
    }

    fn compare_itineraries(&self, schedules: [&Schedule; 2], changes: &mut Changes) {
        let itineraries = schedules.map(stated_itinerary);
        let noted = changes.list.len();
        let stages = Side::BOTH.map(|side| {
            listed(itineraries[side]?.stages.iter().map(|stage| {
                let units = stage.units.iter().map(|unit| self.renaming.name(side, unit).into());
                let units = units.collect::<BTreeSet<_>>().into_iter().collect();
                format!("{}: {}", stage.start, Stage { units, ..*stage })
            }))
        });
        changes.note(Aspect::Resources, "stages", stages);
        if changes.list.len() == noted {
            let next = itineraries.map(|itinerary| Some(itinerary?.stages.last()?.next));
            changes.note(Aspect::Resources, "cycle after the last stage", next);
        }
        let operands =
            itineraries.map(|itinerary| itinerary.map_or(&[][..], |known| &known.operands));
        let cycles = operands.map(|all| listed(all.iter().map(|operand| operand.cycle)));
        changes.note(Aspect::Latency, "operand cycles", cycles);
        let bypasses = Side::BOTH.map(|side| {
            listed(operands[side].iter().enumerate().filter_map(|(index, operand)| {
                Some(format!(
                    "op{index} via {}",
                    self.renaming.name(side, operand.bypass.as_ref()?)
                ))
            }))
        });
        changes.note(Aspect::Forwarding, "bypasses", bypasses);
        // Where the itinerary gives a case its figures, the micro-ops were compared with those.
        let is_noted = schedules.iter().all(|side| side.cases.iter().any(Case::is_from_itinerary));
        if let [Some(old), Some(new)] = itineraries
            && !is_noted
        {
            let micro_ops = [old.micro_ops, new.micro_ops];
            changes.note(Aspect::MicroOps, "micro-ops of the itinerary", micro_ops);
        }
    }

    fn compare_adjustments(&self, schedules: [&Schedule; 2], changes: &mut Changes) {
        let [old, new] = schedules.map(effective_adjustments);
        let is_same = |(old, new): (&&Adjustment, &&Adjustment)| {
            (old.cycles, old.operand) == (new.cycles, new.operand)
                && self.tests.are_equivalent([&old.guard.formula, &new.guard.formula])
        };
        if old.len() == new.len() && old.iter().zip(&new).all(is_same) {
            return;
        }
        let describe = |adjustment: &Adjustment| {
            let operand = adjustment.operand.map(|index| format!(" on op{index}"));
            (
                format!("{:+}{}", adjustment.cycles, operand.unwrap_or_default()),
                adjustment.guard.clone(),
            )
        };
        let lists = schedules.map(|side| side.adjustments.iter().map(describe).collect());
        note_guarded(Aspect::Latency, "adjustments", lists, changes);
    }

    fn compare_idioms(&self, schedules: [&Schedule; 2], changes: &mut Changes) {
        let lists = schedules.map(|schedule| {
            let idioms = schedule.idioms.iter().map(|idiom| {
                let sources = listed(&idiom.sources).map(|sources| format!(" (sources {sources})"));
                (format!("{}{}", idiom.kind, sources.unwrap_or_default()), idiom.guard.clone())
            });
            let mut idioms: Vec<_> = idioms.collect();
            idioms.sort_by(|(one, _), (other, _)| one.cmp(other));
            idioms
        });
        let [old, new] = &lists;
        let is_same = |((old, before), (new, after)): (&(String, Guard), &(String, Guard))| {
            old == new && self.tests.are_equivalent([&before.formula, &after.formula])
        };
        if old.len() != new.len() || !old.iter().zip(new).all(is_same) {
            note_guarded(Aspect::Other, "idioms", lists, changes);
        }
    }
}

/// Notes two lists that are known to differ, even if they read the same.
fn note_guarded(
    aspect: Aspect,
    what: &str,
    lists: [Vec<(String, Guard)>; 2],
    changes: &mut Changes,
) {
    let mut shown = lists
        .each_ref()
        .map(|list| listed(list.iter().map(|(effect, guard)| format!("{effect} {guard}"))));
    if shown[0] == shown[1] {
        shown = lists.map(|list| {
            listed(list.iter().map(|(effect, guard)| match &guard.when {
                Some(when) => format!("{effect} if {}", when.label),
                None => format!("{effect} always"),
            }))
        });
    }
    changes.add(aspect, what, shown);
}

/// The case of an instruction that no arm of its variant takes.
fn fallback(schedule: &Schedule) -> Case {
    // Its figures are the itinerary's, which is compared by itself.
    match stated_itinerary(schedule) {
        Some(itinerary) => {
            Case { status: Status::Modelled, micro_ops: itinerary.micro_ops, ..Case::missing() }
        }
        None => Case::missing(),
    }
}

/// To the queries, an itinerary that says nothing is none.
fn stated_itinerary(schedule: &Schedule) -> Option<&Itinerary> {
    let itinerary = schedule.itinerary.as_ref();
    itinerary.filter(|itinerary| !itinerary.stages.is_empty() || !itinerary.operands.is_empty())
}

/// In an order that is the same wherever the order makes no difference: those of each result apply
/// before those of the whole instruction, and only a reduction depends on what came before it.
fn effective_adjustments(schedule: &Schedule) -> Vec<&Adjustment> {
    let mut all: Vec<_> = schedule.adjustments.iter().filter(|one| one.cycles != 0).collect();
    all.sort_by_key(|adjustment| adjustment.operand);
    let commute = |one: &&Adjustment, next: &&Adjustment| {
        one.operand == next.operand && one.cycles > 0 && next.cycles > 0
    };
    for run in all.chunk_by_mut(commute) {
        run.sort_by_key(|adjustment| (adjustment.cycles, adjustment.guard.to_string()));
    }
    all
}

/// A reviewer wants to see the figures of an opcode that had none.
fn note_new_figures(schedule: &Schedule, changes: &mut Changes) {
    for case in schedule.cases.iter().rev().filter(|case| case.status == Status::Modelled) {
        changes.when = case.guard.when.clone();
        changes.note(Aspect::Coverage, "latency", [None, case.latency]);
        changes.note(Aspect::Coverage, "micro-ops", [None, case.micro_ops]);
        changes.note(Aspect::Coverage, "throughput", [None, case.throughput]);
        let resources = listed([schedule.describe_resources(case)]);
        changes.note(Aspect::Coverage, "resources", [None, resources]);
    }
}
