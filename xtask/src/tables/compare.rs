//! Compares two sets of tables by meaning: class numbers and write ids may differ.

use std::collections::{BTreeSet, HashSet};

use super::behaviour::Behaviour;
use super::{Itinerary, Model, Opcode, Tables};
use crate::differences::Differences;

/// The opcodes that share a class on both sides behave alike, so the first stands for them all.
struct Representative<'a> {
    name: &'a str,
    expected_class: usize,
    actual_class: usize,
}

/// Conditions are C++ on LLVM's side, so variants are compared by their possible outcomes.
///
/// If every condition is a conjunction of the words in `switches`, variants are also resolved
/// under each setting of those.
pub(crate) fn compare(expected: &Tables, actual: &Tables, switches: &[&str]) -> Differences {
    let mut found = Differences::default();
    for cpu in expected.cpus.keys().chain(actual.cpus.keys()).collect::<BTreeSet<_>>() {
        found.check(
            format_args!("the model of {cpu}"),
            expected.cpus.get(cpu),
            actual.cpus.get(cpu),
        );
    }
    found.check("the number of opcodes", expected.opcodes.len(), actual.opcodes.len());
    let mut seen = HashSet::new();
    let mut opcodes = Vec::new();
    for (number, (left, right)) in expected.opcodes.iter().zip(&actual.opcodes).enumerate() {
        found.check(
            format_args!("opcode {number}"),
            descriptor(left, &right.unknown_flags),
            descriptor(right, &right.unknown_flags),
        );
        if left.name == right.name && seen.insert((left.class, right.class)) {
            let (expected_class, actual_class) = (left.class, right.class);
            opcodes.push(Representative { name: &left.name, expected_class, actual_class });
        }
    }
    for (name, expected) in &expected.models {
        found.check(format_args!("{name} exists"), true, actual.models.contains_key(name));
        if let Some(actual) = actual.models.get(name) {
            let mut models = Models { name, expected, actual, found: &mut found };
            models.compare_machine();
            models.compare_classes(&opcodes, switches);
            models.compare_itineraries(&opcodes);
        }
    }
    found
}

fn descriptor(opcode: &Opcode, ignored_flags: &BTreeSet<String>) -> String {
    let Opcode { name, num_defs, size, flags, .. } = opcode;
    let flags: Vec<_> = flags.difference(ignored_flags).collect();
    format!("{name}, {num_defs} defs, {size} bytes, {flags:?}")
}

/// The two sides of one model.
struct Models<'a> {
    name: &'a str,
    expected: &'a Model,
    actual: &'a Model,
    found: &'a mut Differences,
}

impl Models<'_> {
    fn compare_machine(&mut self) {
        let Models { name, expected, actual, found } = self;
        found.check(&name, &expected.parameters, &actual.parameters);
        let what = &format!("{name}: register files");
        found.check(what, &expected.register_files, &actual.register_files);
        let resources = expected.resources.keys().chain(actual.resources.keys());
        for resource in resources.collect::<BTreeSet<_>>() {
            let what = &format!("{name}: resource {resource}");
            found.check(what, expected.resources.get(resource), actual.resources.get(resource));
        }
    }

    fn compare_classes(&mut self, opcodes: &[Representative], switches: &[&str]) {
        let Models { name, expected, actual, found } = self;
        let what = &format!("{name} has a per-operand model");
        found.check(what, expected.classes.is_some(), actual.classes.is_some());
        let (Some(expected), Some(actual)) = (&expected.classes, &actual.classes) else { return };
        let (left, right): (Vec<_>, Vec<_>) = opcodes
            .iter()
            .map(|opcode| {
                ((opcode.name, opcode.expected_class), (opcode.name, opcode.actual_class))
            })
            .unzip();
        let (expected, actual) = (Behaviour::new(expected, &left), Behaviour::new(actual, &right));
        for (&(opcode, left), &(_, right)) in left.iter().zip(&right) {
            let what = &format!("{name}: {opcode}");
            if !found.check(what, expected.outcomes(left), actual.outcomes(right)) {
                continue;
            }
            for off in settings(switches) {
                let holds = |condition: &str| !off.iter().any(|switch| condition.contains(switch));
                let what = &format!("{name}: {opcode} with {off:?} false");
                if !found.check(what, expected.resolve(left, &holds), actual.resolve(right, &holds))
                {
                    break;
                }
            }
        }
    }

    fn compare_itineraries(&mut self, opcodes: &[Representative]) {
        let Models { name, expected, actual, found } = self;
        let what = &format!("{name} has itineraries");
        found.check(what, expected.itineraries.is_some(), actual.itineraries.is_some());
        let (Some(expected), Some(actual)) = (&expected.itineraries, &actual.itineraries) else {
            return;
        };
        for opcode in opcodes {
            found.check(
                format_args!("{name}: the itinerary of {}", opcode.name),
                itinerary(expected, opcode.expected_class),
                itinerary(actual, opcode.actual_class),
            );
        }
    }
}

/// Each subset of the switches, or nothing if there are no switches.
fn settings<'a>(switches: &[&'a str]) -> impl Iterator<Item = Vec<&'a str>> {
    let count = if switches.is_empty() { 0 } else { 1_usize << switches.len() };
    (0..count).map(move |mask| {
        (0..switches.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| switches[bit]).collect()
    })
}

/// An itinerary with neither stages nor operand cycles is the same as none.
fn itinerary(table: &[Option<Itinerary>], class: usize) -> Option<&Itinerary> {
    let found = table.get(class)?.as_ref()?;
    (!found.stages.is_empty() || !found.operand_cycles.is_empty()).then_some(found)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn timing(cycles: i32, id: Value, reads: Value) -> Value {
        json!({"micro_ops": 1, "begin_group": false, "end_group": false, "retire_ooo": false,
               "resources": [], "writes": [{"cycles": cycles, "id": id}], "reads": reads})
    }

    /// Opcodes A and B in the given classes.
    fn tables(a: usize, b: usize, classes: Value) -> Tables {
        let opcode = |name, class| json!({"name": name, "class": class, "num_defs": 1, "size": 0, "flags": []});
        let model = Model { classes: serde_json::from_value(classes).unwrap(), ..Model::default() };
        Tables {
            opcodes: serde_json::from_value(json!([opcode("A", a), opcode("B", b)])).unwrap(),
            cpus: [("cpu".to_owned(), "M".to_owned())].into(),
            models: [("M".to_owned(), model)].into(),
        }
    }

    fn advance(id: Value) -> Value {
        json!([{"use": 0, "id": id, "cycles": 2}])
    }

    #[test]
    fn numbers_are_free_but_forwarding_paths_are_not() {
        let llvm = tables(
            0,
            1,
            json!([timing(3, json!(7), json!([])), timing(1, json!(8), advance(json!(7)))]),
        );
        let renumbered = |read: &str| {
            tables(
                1,
                0,
                json!([
                    timing(1, json!("b"), advance(json!(read))),
                    timing(3, json!("a"), json!([]))
                ]),
            )
        };
        assert_eq!(compare(&llvm, &renumbered("a"), &[]).count(), 0);
        assert_eq!(compare(&llvm, &renumbered("b"), &[]).count(), 1);
    }

    #[test]
    fn switches_reveal_swapped_conditions() {
        let with = |first: &str, second: &str| {
            let arms = json!([{"when": first, "class": 1}, {"when": second, "class": 2}, {"when": null, "class": 3}]);
            let fixed = |cycles| timing(cycles, Value::Null, json!([]));
            tables(0, 3, json!([{"variants": arms}, fixed(1), fixed(2), fixed(3)]))
        };
        assert_eq!(compare(&with("P", "Q"), &with("Q", "P"), &[]).count(), 0);
        assert_eq!(compare(&with("P", "Q"), &with("Q", "P"), &["P", "Q"]).count(), 1);
    }
}
