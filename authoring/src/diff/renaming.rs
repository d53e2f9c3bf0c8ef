//! Finds the resources, functional units and bypasses that are the same under another name.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use serde::Serialize;

use super::Side;
use crate::sheet::{Machine, Schedule, Sheet};
use crate::words::common_prefix;

/// From old names to new ones.
#[derive(Clone, Default, Serialize)]
pub struct Renaming(pub BTreeMap<String, String>);

/// How some opcodes use a resource, a unit or a bypass.
#[derive(PartialEq, Eq, Hash)]
struct Usage {
    /// The position of their schedule among those that are compared.
    schedule: usize,
    /// The first cycle and the one after the last, or else the operand that has the bypass.
    place: [u32; 2],
}

impl Renaming {
    /// `common` holds the schedules of the opcodes that both sheets have.
    pub(super) fn new<'s>(
        given: &BTreeMap<String, String>,
        sheets: [&'s Sheet; 2],
        common: impl Iterator<Item = [&'s Schedule; 2]> + Clone,
    ) -> Renaming {
        let units = sheets.map(|sheet| {
            let resources = sheet.machine.resources.iter().map(|resource| &resource.name);
            BTreeSet::from_iter(
                resources.chain(&sheet.machine.functional_units).map(String::as_str),
            )
        });
        let prefixes = units.each_ref().map(|names| common_prefix(names.iter().copied()));
        let [old, new] = Side::BOTH.map(|side| &units[side] | &bypasses(sheets[side]));
        let mut unpaired = [&old - &new, &new - &old];
        let mut renaming = Renaming(given.clone());
        for (old, new) in given {
            unpaired[Side::Old].remove(&**old);
            unpaired[Side::New].remove(&**new);
        }
        if unpaired.iter().any(BTreeSet::is_empty) {
            return renaming;
        }
        // A resource that exactly the same opcodes use in the same way has been renamed.
        let users = Side::BOTH.map(|side| users(common.clone().map(|pair| pair[side])));
        renaming.pair_by(&mut unpaired, 1, |side, name| users[side].get(name));
        // Models put a prefix of their own before each name, as in `BigALU` and `LittleALU`.
        renaming.pair_by(&mut unpaired, 1, |side, name| name.strip_prefix(prefixes[side]));
        // One that no opcode names is known by its size and its company. If several have the same,
        // nothing tells them apart.
        let known = renaming.clone();
        renaming.pair_by(&mut unpaired, usize::MAX, |side, name| {
            let machine = &sheets[side].machine;
            let size =
                machine.resource(name).map(|resource| (resource.units, resource.buffer_size));
            (!users[side].contains_key(name)).then(|| (size, known.relatives(side, machine, name)))
        });
        renaming
    }

    /// The name that a resource of either side has on the new side.
    pub(super) fn name<'n>(&'n self, side: Side, name: &'n str) -> &'n str {
        self.0.get(name).filter(|_| side == Side::Old).map_or(name, String::as_str)
    }

    /// The groups and parts of a resource, and its own members and `Super`.
    fn relatives<'n>(&'n self, side: Side, machine: &'n Machine, name: &str) -> BTreeSet<&'n str> {
        let mut relatives = BTreeSet::new();
        for resource in &machine.resources {
            let mut named = resource.members.iter().chain(&resource.parent);
            if resource.name == name {
                relatives.extend(named.map(|other| self.name(side, other)));
            } else if named.any(|other| other == name) {
                relatives.insert(self.name(side, &resource.name));
            }
        }
        relatives
    }

    /// Pairs the names that have the same key, if each side has as many, and at most `most_alike`.
    fn pair_by<'n, K: Hash + Eq>(
        &mut self,
        unpaired: &mut [BTreeSet<&'n str>; 2],
        most_alike: usize,
        key: impl Fn(Side, &'n str) -> Option<K>,
    ) {
        let mut holders: HashMap<K, [Vec<&str>; 2]> = HashMap::new();
        for side in Side::BOTH {
            for &name in &unpaired[side] {
                if let Some(key) = key(side, name) {
                    holders.entry(key).or_default()[side].push(name);
                }
            }
        }
        for [old, new] in holders.into_values() {
            if old.len() != new.len() || old.len() > most_alike {
                continue;
            }
            for (old, new) in old.into_iter().zip(new) {
                unpaired[Side::Old].remove(old);
                unpaired[Side::New].remove(new);
                self.0.insert(old.to_string(), new.to_string());
            }
        }
    }
}

fn bypasses(sheet: &Sheet) -> BTreeSet<&str> {
    let itineraries = sheet.schedules.iter().flat_map(|schedule| &schedule.itinerary);
    let operands = itineraries.flat_map(|itinerary| &itinerary.operands);
    operands.filter_map(|operand| operand.bypass.as_deref()).collect()
}

fn users<'s>(schedules: impl Iterator<Item = &'s Schedule>) -> HashMap<&'s str, Vec<Usage>> {
    let mut users: HashMap<&str, Vec<Usage>> = HashMap::new();
    for (position, schedule) in schedules.enumerate() {
        let mut add =
            |name, place| users.entry(name).or_default().push(Usage { schedule: position, place });
        for usage in schedule.cases.iter().flat_map(|case| &case.resources) {
            add(&*usage.name, [usage.acquire.into(), usage.release.into()]);
        }
        let Some(itinerary) = &schedule.itinerary else { continue };
        for (operand, index) in itinerary.operands.iter().zip(0..) {
            if let Some(bypass) = &operand.bypass {
                add(bypass, [index, 0]);
            }
        }
        for stage in &itinerary.stages {
            for unit in &stage.units {
                add(unit, [stage.start, stage.start + u32::from(stage.cycles)]);
            }
        }
    }
    users
}
