//! One fact that differs.

use serde::Serialize;
use serde_json::Value as Json;

use crate::output::words;
use crate::sheet::Condition;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    /// Parameters, resources, register files and queues
    Machine,
    /// Which opcodes exist, and which are modelled
    Coverage,
    /// Latencies, operand cycles and adjustments
    Latency,
    /// The number of micro-ops
    MicroOps,
    /// Reciprocal throughput
    Throughput,
    /// The resources and stages that opcodes use
    Resources,
    /// Read advances and bypasses
    Forwarding,
    /// The conditions of variants
    Variants,
    /// Idioms, group flags, and the opcodes' own flags and sizes
    Other,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Change {
    pub aspect: Aspect,
    pub what: String,
    /// The case of a variant that it concerns. `None` for the default case.
    pub when: Option<Condition>,
    /// Null if that side lacks the fact.
    pub old: Json,
    pub new: Json,
}

/// Collects changes.
#[derive(Default)]
pub struct Changes {
    pub list: Vec<Change>,
    /// Goes into each change that is noted.
    pub when: Option<Condition>,
}

impl Changes {
    /// Notes a change, unless the two values are the same.
    pub fn note<T: Into<Json>>(&mut self, aspect: Aspect, what: &str, values: [T; 2]) {
        let [old, new] = values.map(Into::into);
        if old != new {
            self.list.push(Change { aspect, what: what.into(), when: self.when.clone(), old, new });
        }
    }
}

/// A list in words, or nothing if it is empty.
pub fn listed(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Option<String> {
    Some(words::join(items, ", ")).filter(|text| !text.is_empty())
}

impl Change {
    pub fn subject(&self) -> String {
        match &self.when {
            Some(when) => format!("{} if {}", self.what, when.label),
            None => self.what.clone(),
        }
    }

    /// The old and the new value, for people.
    pub fn values(&self) -> [String; 2] {
        let show = |value: &Json| match value {
            Json::Null => "none".into(),
            Json::String(text) => text.clone(),
            Json::Number(number) if number.is_f64() => {
                words::decimal(number.as_f64().unwrap_or(0.0))
            }
            other => other.to_string(),
        };
        match [&self.old, &self.new].map(show) {
            // Rounding hid the difference.
            [old, new] if old == new => [&self.old, &self.new].map(Json::to_string),
            shown => shown,
        }
    }
}
