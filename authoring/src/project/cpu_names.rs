//! The names of an input's CPUs, from its text: compiling every target of a tree would take a minute.
//!
//! It finds a name that is written out, as the first argument of a processor class or in the list of
//! a `foreach` around one. A name that is computed is known only to the compiler.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use schedgen_base::input::Input;

use super::roots::files_of;

/// Those of the prelude and of LLVM that take a CPU's name first.
const PROCESSOR_CLASSES: [&str; 5] =
    ["Cpu", "DerivedCpu", "Processor", "ProcessorAlias", "ProcessorModel"];

pub(super) fn cpu_names(input: &Input) -> BTreeSet<String> {
    let sources = files_of(input);
    let own = sources.files().iter().filter(|file| !file.is_library());
    names_in(&Vec::from_iter(own.map(|file| &**file.text())))
}

fn names_in(texts: &[&str]) -> BTreeSet<String> {
    let pattern = |text: &str| Regex::new(text).expect("the pattern is valid");
    // The first two alternatives only step over comments.
    let statement = pattern(
        r#"(?xR) //.* | /\*(?s:.*?)\*/
         | (?-u:\b)class \s+ (?<class>[\w&&[:ascii:]]+)
         | (?-u:\b)(?<def>def|defm)(?-u:\b)
         | (?-u:\b)foreach \s+ (?<variable>[\w&&[:ascii:]]+) \s* = \s* \[ (?<list>[^\]]*) \]
         | [:,] \s* (?<parent>[\w&&[:ascii:]]+) \s* < \s* (?: "(?<name>[^"\\]+)" | (?<argument>[\w&&[:ascii:]]+) ) \s* [,>]"#,
    );
    let string = pattern(r#""([^"\\]+)""#);

    let mut classes = BTreeSet::from(PROCESSOR_CLASSES);
    let mut names = BTreeSet::new();
    // A class can be in a later file than its use, so a new class makes for another round.
    loop {
        let known = classes.len();
        let names_a_class = |text: &&&str| classes.iter().any(|class| text.contains(class));
        for text in Vec::from_iter(texts.iter().filter(names_a_class)) {
            let mut class = None;
            let mut lists = BTreeMap::new();
            for found in statement.captures_iter(text) {
                let part = |name| found.name(name).map(|part| part.as_str());
                if part("class").is_some() || part("def").is_some() {
                    class = part("class");
                } else if let (Some(variable), Some(list)) = (part("variable"), part("list")) {
                    lists.insert(variable, list);
                } else if part("parent").is_some_and(|parent| classes.contains(parent)) {
                    names.extend(part("name").map(String::from));
                    if let Some(class) = class {
                        classes.insert(class);
                    } else if let Some(list) = part("argument").and_then(|name| lists.get(name)) {
                        names.extend(string.captures_iter(list).map(|item| item[1].to_owned()));
                    }
                }
            }
        }
        if classes.len() == known {
            return names;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_found_through_classes_and_loops() {
        let uses = r#"def Tune : SubtargetFeature<"big", "", "", "">;
            def : Chip<"one", []>;
            // def : Chip<"old", []>;
            foreach name = ["two", "three"] in
              def : Chip<name, [Tune]>;
            def : ProcessorAlias<"uno", "one">;"#;
        let classes = "class Chip<string n, list<int> f> : ProcessorModel<n, NoSchedModel, f>;";
        assert!(names_in(&[uses, classes]).iter().eq(["one", "three", "two", "uno"]));
    }
}
