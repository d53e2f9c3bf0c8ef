//! Finds the resources, functional units and bypasses that are the same under another name.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::Hash;

use serde::Serialize;

use crate::sheet::Sheet;

/// From old names to new ones.
#[derive(Default, Serialize)]
pub struct Renaming(pub BTreeMap<String, String>);

impl Renaming {
    /// `common` holds the indices of the opcodes that both sheets have.
    pub fn new(sheets: [&Sheet; 2], common: &[[usize; 2]]) -> Renaming {
        let all = sheets.map(|sheet| {
            let resources = sheet.machine.resources.iter().map(|resource| &resource.name);
            resources
                .chain(&sheet.machine.functional_units)
                .map(String::as_str)
                .collect::<BTreeSet<_>>()
        });
        let prefixes = all.each_ref().map(usual_prefix);
        let all = [0, 1].map(|side| &all[side] | &bypasses(sheets[side]));
        let mut unpaired = [&all[0] - &all[1], &all[1] - &all[0]];
        let mut renaming = Renaming::default();
        if unpaired.iter().any(BTreeSet::is_empty) {
            return renaming;
        }
        // A resource that exactly the same opcodes use in the same way has been renamed.
        let users = [0, 1].map(|side| users(sheets[side], common.iter().map(|pair| pair[side])));
        renaming.pair_by(&mut unpaired, |side, name| users[side].get(name));
        // Models put a prefix of their own before each name, as in `BigALU` and `LittleALU`.
        renaming.pair_by(&mut unpaired, |side, name| name.strip_prefix(prefixes[side]));
        renaming
    }

    /// The name that a resource of the old side (0) or the new side (1) has on the new side.
    pub fn name<'n>(&'n self, side: usize, name: &'n str) -> &'n str {
        self.0.get(name).filter(|_| side == 0).map_or(name, String::as_str)
    }

    /// Pairs the names that have a key which no other name of their side has.
    fn pair_by<'n, K: Hash + Eq>(
        &mut self,
        unpaired: &mut [BTreeSet<&'n str>; 2],
        key: impl Fn(usize, &'n str) -> Option<K>,
    ) {
        let mut holders: HashMap<K, [Vec<&str>; 2]> = HashMap::new();
        for (side, names) in unpaired.iter().enumerate() {
            for (key, name) in names.iter().filter_map(|&name| Some((key(side, name)?, name))) {
                holders.entry(key).or_default()[side].push(name);
            }
        }
        for [old, new] in holders.into_values() {
            if let ([old], [new]) = (&old[..], &new[..]) {
                unpaired[0].remove(old);
                unpaired[1].remove(new);
                self.0.insert(old.to_string(), new.to_string());
            }
        }
    }
}

fn bypasses(sheet: &Sheet) -> BTreeSet<&str> {
    let itineraries = sheet.schedules.iter().flat_map(|schedule| &schedule.itinerary);
    itineraries
        .flat_map(|it| &it.operands)
        .filter_map(|operand| operand.bypass.as_deref())
        .collect()
}

/// For each name, the position of each opcode that uses it, and its cycles or its operand.
fn users(
    sheet: &Sheet,
    opcodes: impl Iterator<Item = usize>,
) -> HashMap<&str, Vec<(usize, u32, u32)>> {
    let mut users: HashMap<&str, Vec<_>> = HashMap::new();
    for (position, schedule) in opcodes.map(|opcode| sheet.schedule(opcode)).enumerate() {
        for usage in schedule.cases.iter().flat_map(|case| &case.resources) {
            users.entry(&usage.name).or_default().push((
                position,
                usage.acquire.into(),
                usage.release.into(),
            ));
        }
        let operands = schedule.itinerary.iter().flat_map(|itinerary| &itinerary.operands);
        for (bypass, operand) in
            operands.zip(0..).filter_map(|(it, at)| Some((it.bypass.as_ref()?, at)))
        {
            users.entry(bypass).or_default().push((position, operand, 0));
        }
        for stage in schedule.itinerary.iter().flat_map(|itinerary| &itinerary.stages) {
            for unit in &stage.units {
                users.entry(unit).or_default().push((
                    position,
                    stage.start,
                    stage.start + u32::from(stage.cycles),
                ));
            }
        }
    }
    users
}

/// What all the names begin with.
fn usual_prefix<'n>(names: &BTreeSet<&'n str>) -> &'n str {
    let (Some(first), Some(last)) = (names.first(), names.last()) else { return "" };
    let shared = first.bytes().zip(last.bytes()).take_while(|(a, b)| a == b).count();
    first.get(..shared).unwrap_or_default()
}
