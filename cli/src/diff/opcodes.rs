//! Pairs the opcodes of two revisions, and groups those that changed in the same way.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::Hash;

use regex::Regex;
use serde::Serialize;

use super::change::{Aspect, Change, Changes};
use super::forwarding::Producers;
use super::renaming::Renaming;
use super::revision::Revision;
use super::schedules::Comparer;
use crate::sheet::Sheet;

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
