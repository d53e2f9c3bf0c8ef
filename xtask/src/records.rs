//! Compares `schedgen records` with `llvm-tblgen --dump-json`.
//!
//! Anonymous records are numbered freely, so they are compared by content, where a named record
//! leads to them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::{Context, Result};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::differences::Differences;

const ANONYMOUS: &str = "anonymous_";

pub(crate) fn compare(expected: &str, actual: &str) -> Result<Differences> {
    let mut walk = Walk {
        expected: Dump::new(expected).context("cannot read llvm-tblgen's records")?,
        actual: Dump::new(actual).context("cannot read schedgen's records")?,
        pending: Vec::new(),
        paired: HashSet::new(),
    };
    let mut found = Differences::default();
    let names = walk.expected.named().chain(walk.actual.named());
    for name in names.map(str::to_owned).collect::<BTreeSet<_>>() {
        let exists = |dump: &Dump| dump.records.contains_key(&name);
        if found.check(format_args!("{name} exists"), exists(&walk.expected), exists(&walk.actual))
        {
            walk.pending.push(Pair { path: name.clone(), expected: name.clone(), actual: name });
        }
        while let Some(pair) = walk.pending.pop() {
            walk.compare_records(&pair, &mut found)?;
        }
    }
    Ok(found)
}

/// A dump can be hundreds of megabytes, so a record is parsed only while it is compared.
struct Dump<'a> {
    records: BTreeMap<String, &'a RawValue>,
}

impl<'a> Dump<'a> {
    fn new(json: &'a str) -> Result<Dump<'a>> {
        Ok(Dump { records: serde_json::from_str(json)? })
    }

    fn named(&self) -> impl Iterator<Item = &str> {
        let names = self.records.keys().map(String::as_str);
        names.filter(|name| !name.starts_with('!') && without_numbers(name) == *name)
    }

    /// The fields, and the superclasses as a set.
    fn record(&self, name: &str) -> Result<Map<String, Value>> {
        let json = self.records.get(name).with_context(|| format!("{name} is named but absent"))?;
        let mut fields: Map<String, Value> = serde_json::from_str(json.get())?;
        fields.retain(|key, _| !key.starts_with('!') || key == "!superclasses");
        if let Some(Value::Array(classes)) = fields.get_mut("!superclasses") {
            classes.sort_by(|left, right| left.as_str().cmp(&right.as_str()));
            classes.dedup();
        }
        Ok(fields)
    }
}

/// Two records that should be alike, and the way to them from a named record.
struct Pair {
    path: String,
    expected: String,
    actual: String,
}

struct Walk<'a> {
    expected: Dump<'a>,
    actual: Dump<'a>,
    pending: Vec<Pair>,
    paired: HashSet<(String, String)>,
}

impl Walk<'_> {
    fn compare_records(&mut self, pair: &Pair, found: &mut Differences) -> Result<()> {
        let mut expected = self.expected.record(&pair.expected)?;
        let mut actual = self.actual.record(&pair.actual)?;
        let keys: BTreeSet<String> = expected.keys().chain(actual.keys()).cloned().collect();
        for key in &keys {
            let (mut left, mut right) = (Vec::new(), Vec::new());
            let expected = expected.get_mut(key).map(|value| normalised(value, &mut left));
            let actual = actual.get_mut(key).map(|value| normalised(value, &mut right));
            if !found.check(format_args!("{}.{key}", pair.path), expected, actual) {
                continue;
            }
            for (expected, actual) in left.into_iter().zip(right) {
                if self.paired.insert((expected.clone(), actual.clone())) {
                    let path = format!("{}.{key}", pair.path);
                    self.pending.push(Pair { path, expected, actual });
                }
            }
        }
        Ok(())
    }
}

/// Removes anonymous numbers, and notes the anonymous records that the value refers to.
fn normalised<'v>(value: &'v mut Value, references: &mut Vec<String>) -> &'v Value {
    match value {
        Value::String(text) if text.contains(ANONYMOUS) => *text = without_numbers(text),
        Value::Array(items) => items.iter_mut().for_each(|item| _ = normalised(item, references)),
        Value::Object(members) => {
            // It restates the other members, with a spelling of its own for the arguments of dags.
            members.remove("printable");
            let def = members.get("def").and_then(Value::as_str);
            references.extend(def.filter(|&it| without_numbers(it) != it).map(str::to_owned));
            members.values_mut().for_each(|member| _ = normalised(member, references));
        }
        _ => {}
    }
    value
}

fn without_numbers(text: &str) -> String {
    let mut pieces = text.split(ANONYMOUS);
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        result.extend([ANONYMOUS, piece.trim_start_matches(|c: char| c.is_ascii_digit())]);
    }
    result
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn dump(instance: &str, latency: i32) -> String {
        let reference = json!({"kind": "def", "def": instance, "printable": instance});
        json!({"A": {"w": reference}, instance: {"n": latency, "me": reference}}).to_string()
    }

    #[test]
    fn anonymous_records_count_by_content_and_not_by_number() -> Result<()> {
        assert_eq!(compare(&dump("anonymous_1", 3), &dump("anonymous_20", 3))?.count(), 0);
        let found = compare(&dump("anonymous_1", 3), &dump("anonymous_1", 4))?;
        assert!(found.to_string().contains("A.w.n"), "{found}");
        Ok(())
    }
}
