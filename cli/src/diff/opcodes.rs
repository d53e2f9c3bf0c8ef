//! Compares opcodes, and groups those that changed in the same way.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

use regex::Regex;
use serde::Serialize;

use super::Revision;
use super::change::{Aspect, Change, Changes, listed};
use super::forwarding::Producers;
use super::renaming::Renaming;
use crate::output::words;
use crate::sheet::{Case, Condition, Schedule, Sheet, Stage, Status, Use};

#[derive(Serialize)]
pub struct Group {
    pub opcodes: Vec<String>,
    pub changes: Vec<Change>,
}

/// The opcodes of two revisions, matched by name.
pub struct Pairing<'r> {
    revisions: [&'r Revision; 2],
    pattern: Option<&'r Regex>,
    /// Their indices on each side, in order of name.
    pub common: Vec<[usize; 2]>,
    /// Those that match the pattern.
    pub wanted: Vec<[usize; 2]>,
}

impl<'r> Pairing<'r> {
    pub fn new(old: &'r Revision, new: &'r Revision, pattern: Option<&'r Regex>) -> Self {
        let indices: HashMap<_, _> = old.opcodes.iter().map(|it| &it.name).zip(0..).collect();
        let pairs =
            new.opcodes.iter().zip(0..).filter_map(|(it, at)| Some([*indices.get(&it.name)?, at]));
        let mut common: Vec<_> = pairs.collect();
        common.sort_by_key(|pair| &new.opcodes[pair[1]].name);
        let mut pairing = Pairing { revisions: [old, new], pattern, common, wanted: Vec::new() };
        pairing.wanted = pairing
            .common
            .iter()
            .copied()
            .filter(|&it| pairing.matches(pairing.name(it)))
            .collect();
        pairing
    }

    pub fn removed(&self) -> Vec<String> {
        self.only_on(0)
    }

    pub fn added(&self) -> Vec<String> {
        self.only_on(1)
    }

    pub fn compare_definitions(&self) -> Vec<Group> {
        self.group(
            |pair| pair,
            |pair| {
                let both = [0, 1].map(|side| &self.revisions[side].opcodes[pair[side]]);
                let mut changes = Changes::default();
                changes.note(Aspect::Other, "results", both.map(|it| it.results));
                changes.note(Aspect::Other, "Size", both.map(|it| it.size));
                for (index, (field, _)) in both[0].flags.iter().enumerate() {
                    changes.note(Aspect::Other, field, both.map(|it| it.flags[index].1));
                }
                changes.list
            },
        )
    }

    pub fn compare_schedules(
        &self,
        sheets: [&Sheet; 2],
        renaming: &Renaming,
        wants: impl Fn(Aspect) -> bool,
    ) -> Vec<Group> {
        let producers = Producers::new(sheets, self.common.iter().map(|&it| (self.name(it), it)));
        let comparer = Comparer { renaming, producers };
        let schedules = |pair: [usize; 2]| [0, 1].map(|side| sheets[side].schedule_of[pair[side]]);
        self.group(schedules, |pair| {
            let mut changes =
                comparer.compare([0, 1].map(|side| sheets[side].schedule(pair[side])));
            changes.retain(|change| wants(change.aspect));
            changes
        })
    }

    /// The largest group comes first. Opcodes with the same key are compared only once.
    fn group<K: Hash + Eq>(
        &self,
        key: impl Fn([usize; 2]) -> K,
        compare: impl Fn([usize; 2]) -> Vec<Change>,
    ) -> Vec<Group> {
        let mut groups = Vec::new();
        let (mut by_key, mut by_changes) = (HashMap::new(), HashMap::new());
        for &pair in &self.wanted {
            let index = *by_key.entry(key(pair)).or_insert_with(|| {
                *by_changes.entry(compare(pair)).or_insert_with_key(|changes| {
                    groups.push(Group { opcodes: Vec::new(), changes: changes.clone() });
                    groups.len() - 1
                })
            });
            groups[index].opcodes.push(self.name(pair).to_owned());
        }
        groups.retain(|group| !group.changes.is_empty());
        groups.sort_by_key(|group| Reverse(group.opcodes.len()));
        groups
    }

    fn only_on(&self, side: usize) -> Vec<String> {
        let paired: HashSet<_> = self.common.iter().map(|pair| pair[side]).collect();
        let opcodes = self.revisions[side].opcodes.iter().enumerate();
        let lone = opcodes.filter(|(at, it)| !paired.contains(at) && self.matches(&it.name));
        lone.map(|(_, it)| it.name.clone()).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn name(&self, pair: [usize; 2]) -> &'r str {
        &self.revisions[1].opcodes[pair[1]].name
    }

    fn matches(&self, name: &str) -> bool {
        self.pattern.is_none_or(|pattern| pattern.is_match(name))
    }
}

struct Comparer<'c> {
    renaming: &'c Renaming,
    producers: Producers<'c>,
}

impl Comparer<'_> {
    fn compare(&self, schedules: [&Schedule; 2]) -> Vec<Change> {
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
