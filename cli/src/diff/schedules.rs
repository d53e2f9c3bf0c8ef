//! Compares what two models say about one opcode.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::change::{Aspect, Change, Changes, listed};
use super::forwarding::Producers;
use super::renaming::Renaming;
use crate::output::words;
use crate::sheet::{Case, Condition, Schedule, Stage, Status, Use};

pub struct Comparer<'c> {
    pub renaming: &'c Renaming,
    pub producers: Producers<'c>,
}

impl Comparer<'_> {
    pub fn compare(&self, schedules: [&Schedule; 2]) -> Vec<Change> {
        let mut changes = Changes::default();
        changes.note(Aspect::Coverage, "status", schedules.map(|it| it.status.to_string()));
        if schedules.iter().any(|schedule| schedule.status != Status::Modelled) {
            note_new_figures(schedules[1], &mut changes);
            return changes.list;
        }
        self.compare_cases(schedules, &mut changes);
        self.compare_itineraries(schedules, &mut changes);
        let adjustments = schedules.map(|schedule| {
            listed(schedule.adjustments.iter().map(|it| {
                let operand = it.operand.map(|it| format!(" on op{it}")).unwrap_or_default();
                format!("{:+}{operand} {}", it.cycles, Condition::clause(it.when.as_ref()))
            }))
        });
        changes.note(Aspect::Latency, "adjustments", adjustments);
        let idioms = schedules.map(|schedule| {
            let idioms = schedule.idioms.iter().map(|it| {
                let sources = listed(&it.sources).map(|it| format!(" (sources {it})"));
                format!(
                    "{}{} {}",
                    it.kind,
                    sources.unwrap_or_default(),
                    Condition::clause(it.when.as_ref())
                )
            });
            listed(idioms.collect::<BTreeSet<_>>())
        });
        changes.note(Aspect::Other, "idioms", idioms);
        changes.list
    }

    /// A case that one side lacks is compared with that side's default, which applies in its place.
    fn compare_cases(&self, schedules: [&Schedule; 2], changes: &mut Changes) {
        fn condition(case: &Case) -> Option<&str> {
            case.when.as_ref().map(|when| &*when.text)
        }
        let cases = schedules.map(|schedule| &schedule.cases);
        let by_condition: [HashMap<_, _>; 2] =
            cases.map(|cases| cases.iter().rev().map(|case| (condition(case), case)).collect());
        let (mut seen, mut differs_by_case) = (HashSet::new(), false);
        let defaults_first = cases.iter().flat_map(|cases| cases.iter().rev());
        for case in defaults_first.filter(|case| seen.insert(condition(case))) {
            let own = by_condition.each_ref().map(|it| it.get(&condition(case)).copied());
            let noted = changes.list.len();
            changes.when = case.when.clone();
            match [0, 1].map(|side| own[side].or(by_condition[side].get(&None).copied())) {
                [Some(old), Some(new)] => self.compare_figures([old, new], changes),
                _ => changes.note(Aspect::Variants, "case", own.map(|it| it.map(|_| "present"))),
            }
            differs_by_case |= case.when.is_some() && changes.list.len() > noted;
        }
        changes.when = None;
        // The first match wins, so the order counts, and so does a case that hides a later one.
        let orders =
            cases.map(|cases| cases.iter().filter_map(|it| it.when.as_ref()).collect::<Vec<_>>());
        let texts =
            orders.each_ref().map(|order| order.iter().map(|it| &it.text).collect::<Vec<_>>());
        if texts[0] != texts[1] && (differs_by_case || texts.iter().any(|order| order.len() > 1)) {
            let join =
                |parts: Vec<&String>| Some(words::join(parts, "; ")).filter(|it| !it.is_empty());
            let labels = orders.map(|order| join(order.iter().map(|it| &it.label).collect()));
            changes.note(
                Aspect::Variants,
                "cases",
                if labels[0] == labels[1] { texts.map(join) } else { labels },
            );
        }
    }

    fn compare_figures(&self, cases: [&Case; 2], changes: &mut Changes) {
        changes.note(Aspect::Coverage, "status", cases.map(|case| case.status.to_string()));
        if cases.iter().any(|case| case.status != Status::Modelled) {
            return;
        }
        changes.note(Aspect::Latency, "latency", cases.map(|case| case.latency));
        let says_more = |case: &&Case| match &case.results[..] {
            [] => false,
            [only] => only.latency != case.latency,
            _ => true,
        };
        if cases.iter().any(says_more) {
            let cycles = |cycles: Option<u32>| cycles.map_or("?".into(), |it| it.to_string());
            let results =
                cases.map(|case| listed(case.results.iter().map(|it| cycles(it.latency))));
            changes.note(Aspect::Latency, "latency by result", results);
        }
        changes.note(Aspect::MicroOps, "micro-ops", cases.map(|case| case.micro_ops));
        changes.note(Aspect::Throughput, "throughput", cases.map(|case| case.throughput));
        let resources = [0, 1].map(|side| {
            let renamed = |it: &Use| Use { name: self.renaming.name(side, &it.name).into(), ..*it };
            listed(cases[side].resources.iter().map(renamed).collect::<BTreeSet<_>>())
        });
        changes.note(Aspect::Resources, "resources", resources);
        self.producers.compare(cases, changes);
        changes.note(Aspect::Other, "flags", cases.map(|case| listed(&case.flags)));
    }

    fn compare_itineraries(&self, schedules: [&Schedule; 2], changes: &mut Changes) {
        let itineraries = schedules.map(|schedule| schedule.itinerary.as_ref());
        let stages = [0, 1].map(|side| {
            listed(itineraries[side]?.stages.iter().map(|stage| {
                let mut units: Vec<_> =
                    stage.units.iter().map(|it| self.renaming.name(side, it).into()).collect();
                units.sort();
                format!("{}: {}", stage.start, Stage { units, ..*stage })
            }))
        });
        changes.note(Aspect::Resources, "stages", stages);
        let operands = itineraries.map(|it| it.map_or(&[][..], |it| &it.operands));
        changes.note(
            Aspect::Latency,
            "operand cycles",
            operands.map(|all| listed(all.iter().map(|it| it.cycle))),
        );
        let bypasses = [0, 1].map(|side| {
            let all = operands[side];
            let named =
                all.iter().enumerate().filter_map(|(at, it)| Some((at, it.bypass.as_ref()?)));
            listed(
                named
                    .map(|(at, bypass)| format!("op{at} via {}", self.renaming.name(side, bypass))),
            )
        });
        changes.note(Aspect::Forwarding, "bypasses", bypasses);
    }
}

/// A reviewer wants to see the figures of an opcode that had none.
fn note_new_figures(schedule: &Schedule, changes: &mut Changes) {
    for case in schedule.cases.iter().rev().filter(|case| case.status == Status::Modelled) {
        changes.when = case.when.clone();
        changes.note(Aspect::Coverage, "latency", [None, case.latency]);
        changes.note(Aspect::Coverage, "micro-ops", [None, case.micro_ops]);
        changes.note(Aspect::Coverage, "throughput", [None, case.throughput]);
        changes.note(
            Aspect::Coverage,
            "resources",
            [None, listed([schedule.describe_resources(case)])],
        );
    }
}
