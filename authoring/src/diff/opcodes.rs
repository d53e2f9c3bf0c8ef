//! Pairs the opcodes of two targets, and groups those that changed in the same way.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use regex::Regex;
use schedgen_model::{OpcodeId, Target};
use serde::Serialize;

use super::Side;
use super::causes::Cause;
use super::change::Change;

#[derive(Serialize)]
pub struct Group {
    pub opcodes: Vec<String>,
    pub changes: Vec<Change>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub causes: Vec<Cause>,
    /// The same as `opcodes`.
    #[serde(skip)]
    pub(super) pairs: Vec<OpcodePair>,
}

/// An opcode's id on each side.
pub type OpcodePair = [OpcodeId; 2];

/// The opcodes of two targets, matched by name.
pub struct Pairing<'t> {
    targets: [&'t Target; 2],
    /// In order of name.
    pub common: Vec<OpcodePair>,
    /// Those that match the pattern.
    pub wanted: Vec<OpcodePair>,
    /// The names that match the pattern, and that only one side has.
    pub unpaired: [Vec<String>; 2],
}

impl<'t> Pairing<'t> {
    pub fn new(targets: [&'t Target; 2], pattern: Option<&Regex>) -> Self {
        let ids: [HashMap<&str, OpcodeId>; 2] = targets.map(|target| {
            target.opcodes.enumerate().map(|(id, opcode)| (&*opcode.name, id)).collect()
        });
        let names: BTreeSet<&str> = ids.iter().flat_map(HashMap::keys).copied().collect();
        let mut pairing = Pairing {
            targets,
            common: Vec::new(),
            wanted: Vec::new(),
            unpaired: [Vec::new(), Vec::new()],
        };
        for name in names {
            let is_wanted = pattern.is_none_or(|pattern| pattern.is_match(name));
            match (ids[Side::Old].get(name), ids[Side::New].get(name)) {
                (Some(&old), Some(&new)) => {
                    pairing.common.push([old, new]);
                    pairing.wanted.extend(is_wanted.then_some([old, new]));
                }
                _ if !is_wanted => {}
                (Some(_), None) => pairing.unpaired[Side::Old].push(name.into()),
                (None, _) => pairing.unpaired[Side::New].push(name.into()),
            }
        }
        pairing
    }

    pub fn name(&self, pair: OpcodePair) -> &'t str {
        &self.targets[Side::New].opcodes[pair[Side::New]].name
    }

    /// Groups sets of opcodes with the same changes. The largest group comes first.
    pub fn group(&self, changed: Vec<(Vec<OpcodePair>, Vec<Change>)>) -> Vec<Group> {
        let mut pairs_by_changes: HashMap<Vec<Change>, Vec<OpcodePair>> = HashMap::new();
        for (pairs, changes) in changed {
            if !pairs.is_empty() && !changes.is_empty() {
                pairs_by_changes.entry(changes).or_default().extend(pairs);
            }
        }
        let mut groups = Vec::new();
        for (changes, mut pairs) in pairs_by_changes {
            pairs.sort_by_key(|&pair| self.name(pair));
            let opcodes = pairs.iter().map(|&pair| self.name(pair).to_owned()).collect();
            groups.push(Group { opcodes, changes, causes: Vec::new(), pairs });
        }
        groups.sort_by_key(|group| (Reverse(group.pairs.len()), self.name(group.pairs[0])));
        groups
    }
}
