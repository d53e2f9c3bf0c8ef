//! Scripts and stored files of release 0.1 keep working. `tests/release-0.1/` has them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value as Json;

use crate::support::{Run, assert_has, checkout, command};

fn read(name: &str) -> String {
    fs::read_to_string(checkout().join("tests/release-0.1").join(name)).unwrap()
}

fn run(arguments: &str) -> Run {
    Run::of(command(arguments).current_dir(checkout().join("tests/release-0.1/project")))
}

#[test]
fn the_settings_and_the_baseline_hide_the_same_findings() {
    // Lints that came later are not in the baseline.
    let lints = "-A all --deny dead-alternative,unused-resource,unused-write";
    let checked = run(&format!("check {lints}"));
    assert_eq!((checked.status, &*checked.stderr), (0, "note: the baseline hides 5 findings\n"));
    assert_has(&run("check --no-baseline").error(1), "error[unused-write]");
}

#[test]
fn every_flag_is_still_there() {
    for line in read("flags.txt").lines() {
        let (subcommand, flags) = line.split_once(' ').unwrap();
        let help = run(&format!("{subcommand} -h")).text();
        let words: BTreeSet<_> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split(' ') {
            assert!(words.contains(flag), "{subcommand} has lost {flag}");
        }
    }
}

#[test]
fn every_json_key_keeps_its_place_and_type() {
    let shapes: BTreeMap<String, Json> = serde_json::from_str(&read("json-shapes.json")).unwrap();
    for (arguments, shape) in shapes {
        let printed = run(&arguments).stdout;
        let documents = serde_json::Deserializer::from_str(&printed).into_iter();
        let documents: Vec<Json> = documents.map(Result::unwrap).collect();
        assert_shape(&documents.iter().collect::<Vec<_>>(), &shape, &arguments);
    }
}

/// `values` is all that stands at one path. A shape is the name of a type, `null` for any value, an
/// object of shapes, or a list with the shape of its items.
fn assert_shape(values: &[&Json], shape: &Json, path: &str) {
    assert!(!values.is_empty(), "{path} is gone");
    match shape {
        Json::Object(fields) => {
            for (key, shape) in fields {
                let inner: Vec<_> = values.iter().filter_map(|value| value.get(key)).collect();
                assert_shape(&inner, shape, &format!("{path} .{key}"));
            }
        }
        Json::Array(shapes) => {
            let lists = values.iter().filter_map(|value| value.as_array());
            let items: Vec<_> = lists.flatten().collect();
            shapes.iter().for_each(|shape| assert_shape(&items, shape, &format!("{path}[]")));
        }
        Json::String(name) => {
            let fits = |value: &&Json| match name.as_str() {
                "boolean" => value.is_boolean(),
                "number" => value.is_number(),
                _ => value.is_string(),
            };
            assert!(values.iter().any(fits), "{path} is no longer a {name}");
        }
        _ => {}
    }
}
