//! One fact that differs.

use serde::Serialize;
use serde_json::Value as Json;

use crate::sheet::Condition;
use crate::words;
use crate::work::text_steps;

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aspect {
    Machine,
    Coverage,
    Latency,
    MicroOps,
    Throughput,
    Resources,
    Forwarding,
    Variants,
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
        let values = values.map(Into::into);
        if values[0] != values[1] {
            self.add(aspect, what, values);
        }
    }

    pub fn add<T: Into<Json>>(&mut self, aspect: Aspect, what: &str, values: [T; 2]) {
        let [old, new] = values.map(Into::into);
        self.list.push(Change { aspect, what: what.into(), when: self.when.clone(), old, new });
    }
}

/// A list in words, or nothing if it is empty.
pub fn listed(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Option<String> {
    Some(words::join(items, ", ")).filter(|text| !text.is_empty())
}

impl Change {
    pub(super) fn is_timing(&self) -> bool {
        matches!(self.aspect, Aspect::Latency | Aspect::Throughput | Aspect::Forwarding)
    }

    pub(super) fn steps(&self) -> usize {
        let condition = self.when.iter().map(|when| &*when.text);
        let values = [&self.old, &self.new].into_iter().filter_map(Json::as_str);
        8 + condition.chain(values).chain([&*self.what]).map(text_steps).sum::<usize>()
    }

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
