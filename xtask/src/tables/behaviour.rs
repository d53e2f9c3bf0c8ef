//! What a model's classes do, in words that hold no class number and no write id.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write as _;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde_json::Value;

use super::{Class, Timing};

/// A def operand that a read can wait for: the opcode, its timing and the operand's position.
type Producer<'a> = (&'a str, String, usize);

const NO_TIMING: &str = "no timing";

pub(super) struct Behaviour<'a> {
    classes: &'a [Option<Class>],
    /// The description of each class that is not a variant.
    descriptions: Vec<String>,
}

impl<'a> Behaviour<'a> {
    /// `opcodes` are the name and class of the opcodes whose writes count as producers.
    pub(super) fn new(classes: &'a [Option<Class>], opcodes: &[(&str, usize)]) -> Behaviour<'a> {
        let mut behaviour = Behaviour { classes, descriptions: Vec::new() };
        let mut producers: HashMap<&Value, BTreeSet<Producer>> = HashMap::new();
        for &(opcode, class) in opcodes {
            for timing in
                behaviour.leaves(class).into_iter().filter_map(|leaf| behaviour.timing(leaf))
            {
                for (position, write) in timing.writes.iter().enumerate() {
                    if let Some(id) = &write.id {
                        let producer = (opcode, execution(timing), position);
                        producers.entry(id).or_default().insert(producer);
                    }
                }
            }
        }
        let mut forwarding = Forwarding { producers, described: HashMap::new() };
        let descriptions = (0..classes.len()).map(|class| match behaviour.timing(class) {
            Some(timing) => execution(timing) + &forwarding.advances(timing),
            None => NO_TIMING.to_owned(),
        });
        behaviour.descriptions = descriptions.collect();
        behaviour
    }

    /// Everything that a class can resolve to, and what its last arm gives.
    pub(super) fn outcomes(&self, class: usize) -> (BTreeSet<&str>, Option<&str>) {
        let leaves: Vec<_> =
            self.leaves(class).into_iter().map(|leaf| self.describe(leaf)).collect();
        (leaves.iter().copied().collect(), leaves.last().copied())
    }

    /// What a class resolves to, given the truth of each arm's condition.
    pub(super) fn resolve(&self, class: usize, holds: &dyn Fn(&str) -> bool) -> &str {
        let Some(Some(Class::Variant { variants })) = self.classes.get(class) else {
            return self.describe(class);
        };
        let taken = variants.iter().find(|arm| arm.when.as_deref().is_none_or(holds));
        taken.map_or(NO_TIMING, |arm| self.resolve(arm.class, holds))
    }

    fn describe(&self, class: usize) -> &str {
        self.descriptions.get(class).map_or("a class that does not exist", String::as_str)
    }

    fn timing(&self, class: usize) -> Option<&'a Timing> {
        match self.classes.get(class)? {
            Some(Class::Fixed(timing)) => Some(timing),
            _ => None,
        }
    }

    fn leaves(&self, class: usize) -> Vec<usize> {
        match self.classes.get(class) {
            Some(Some(Class::Variant { variants })) => {
                variants.iter().flat_map(|arm| self.leaves(arm.class)).collect()
            }
            _ => vec![class],
        }
    }
}

/// Everything about a timing but its reads.
fn execution(timing: &Timing) -> String {
    let latencies: Vec<_> = timing.writes.iter().map(|write| write.cycles).collect();
    let uses = timing
        .resources
        .iter()
        .map(|used| format!("{} {}..{}", used.name, used.acquire, used.release));
    let mut uses: Vec<_> = uses.collect();
    uses.sort();
    let flags = [
        (timing.begin_group, ", begins a group"),
        (timing.end_group, ", ends a group"),
        (timing.retire_ooo, ", retires out of order"),
    ];
    let flags: String =
        flags.into_iter().filter_map(|(is_set, text)| is_set.then_some(text)).collect();
    let (micro_ops, uses) = (timing.micro_ops, uses.join(", "));
    format!("latencies {latencies:?}, {micro_ops} micro-ops, uses [{uses}]{flags}")
}

/// Describes read advances by the operands that they wait for.
struct Forwarding<'a> {
    producers: HashMap<&'a Value, BTreeSet<Producer<'a>>>,
    described: HashMap<Vec<Option<&'a Value>>, Option<String>>,
}

impl<'a> Forwarding<'a> {
    fn advances(&mut self, timing: &'a Timing) -> String {
        let mut ids: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for read in timing.reads.iter().filter(|read| read.cycles != 0) {
            ids.entry((read.operand, read.cycles)).or_default().push(read.id.as_ref());
        }
        let mut text = String::new();
        for ((operand, cycles), ids) in ids {
            let described = self.described.entry(ids);
            let after =
                described.or_insert_with_key(|ids| describe_producers(&self.producers, ids));
            if let Some(after) = after {
                let _ = write!(text, ", read {operand} advances {cycles} after {after}");
            }
        }
        text
    }
}

/// None if nothing produces these ids, so that the advance never applies.
fn describe_producers(
    producers: &HashMap<&Value, BTreeSet<Producer>>,
    ids: &[Option<&Value>],
) -> Option<String> {
    if ids.contains(&None) {
        return Some("any write".to_owned());
    }
    let all: BTreeSet<_> = ids.iter().filter_map(|&id| producers.get(id?)).flatten().collect();
    let (opcode, _, position) = all.first()?;
    // There can be thousands, so a digest stands for the rest.
    let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(&all);
    Some(format!("write {position} of {opcode} and {} more ({digest:x})", all.len() - 1))
}
