//! What differs between two reports on one block.

use std::collections::BTreeMap;
use std::fmt::Write;

use serde::Serialize;

use super::{InstructionInfo, Line, Report, Summary};

/// The totals and the instructions that differ. It serialises with keys in llvm-mca's style.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "PascalCase")]
#[non_exhaustive]
pub struct Differences {
    /// Of the summary.
    pub totals: Vec<Change>,
    /// In the order of the block.
    pub instructions: Vec<InstructionChanges>,
}

/// The figures of one instruction that differ.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "PascalCase")]
#[non_exhaustive]
pub struct InstructionChanges {
    /// Its position in the block.
    pub instruction: usize,
    /// At least one.
    pub changes: Vec<Change>,
}

/// A figure on both sides.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "PascalCase")]
#[non_exhaustive]
pub struct Change {
    /// Its name in the views, or the name of a resource for the cycles that it is held.
    pub figure: String,
    /// In the first report.
    pub old: f64,
    /// In the second.
    pub new: f64,
}

type Figures<'f> = Vec<(&'f str, f64)>;

impl Report<'_> {
    /// Compares this report with another on the same block.
    ///
    /// The resources that an instruction asks for are compared only if the CPUs have one of the same
    /// name, as two revisions of a model do.
    #[doc(hidden)]
    pub fn differences(&self, new: &Report) -> Differences {
        let is_shared = |name| new.hardware.resources.iter().any(|other| other.name == name);
        let are_related = self.hardware.resources.iter().any(|resource| is_shared(resource.name));
        let pairs = self.instructions.iter().zip(&new.instructions).enumerate();
        let instructions = pairs.filter_map(|(instruction, (was, is))| {
            let mut changes = changes(figures(was), figures(is));
            if are_related {
                changes.extend(resource_changes(self.demands(was), new.demands(is)));
            }
            (!changes.is_empty()).then_some(InstructionChanges { instruction, changes })
        });
        let [old_totals, new_totals] =
            [self, new].map(|report| report.summary.as_ref().map(totals));
        Differences {
            totals: changes(old_totals.unwrap_or_default(), new_totals.unwrap_or_default()),
            instructions: instructions.collect(),
        }
    }

    /// What the model states, which unlike the pressure does not shift with the other instructions.
    fn demands(&self, info: &InstructionInfo) -> BTreeMap<&str, f64> {
        let entries = info.class.into_iter().flat_map(|class| class.resources());
        let own = entries.filter(|entry| entry.own_cycles > 0);
        own.map(|entry| {
            (self.hardware.resources[entry.resource.index()].name, entry.own_cycles.into())
        })
        .collect()
    }
}

fn totals(summary: &Summary) -> Figures<'static> {
    vec![
        ("Total Cycles", summary.cycles as f64),
        ("Total uOps", summary.micro_ops as f64),
        ("Dispatch Width", summary.dispatch_width.into()),
        ("IPC", summary.ipc()),
        ("Block RThroughput", summary.block_reciprocal_throughput),
    ]
}

fn figures(info: &InstructionInfo) -> Figures<'static> {
    vec![
        ("#uOps", info.micro_ops.into()),
        ("Latency", info.latency.into()),
        ("RThroughput", info.reciprocal_throughput),
    ]
}

fn changes(old: Figures, new: Figures) -> Vec<Change> {
    let pairs = old.into_iter().zip(new).map(|((figure, old), (_, new))| Change {
        figure: figure.into(),
        old,
        new,
    });
    pairs.filter(|change| change.old != change.new).collect()
}

fn resource_changes(old: BTreeMap<&str, f64>, new: BTreeMap<&str, f64>) -> Vec<Change> {
    let added = new.keys().filter(|name| !old.contains_key(*name));
    let names: Vec<&str> = old.keys().chain(added).copied().collect();
    let cycles = |held: &BTreeMap<&str, f64>| {
        names.iter().map(|&name| (name, held.get(name).copied().unwrap_or(0.0))).collect()
    };
    changes(cycles(&old), cycles(&new))
}

impl Differences {
    /// Whether the reports agree.
    pub fn is_empty(&self) -> bool {
        self.totals.is_empty() && self.instructions.is_empty()
    }

    /// A line for each total, and two for each instruction. `lines` has one item for each
    /// instruction of the block.
    pub fn text(&self, lines: &[Line]) -> String {
        let round = |value: f64| (value * 100.0).round() / 100.0;
        let sides = |change: &Change| format!("{} -> {}", round(change.old), round(change.new));
        // A `String` takes whatever is written to it.
        let mut text = String::new();
        for change in &self.totals {
            let _ = writeln!(text, "{:19}{}", format!("{}:", change.figure), sides(change));
        }
        if !self.totals.is_empty() && !self.instructions.is_empty() {
            text.push('\n');
        }
        for InstructionChanges { instruction, changes } in &self.instructions {
            let line = lines.get(*instruction).map_or("", |line| line.text);
            let changes: Vec<String> = changes
                .iter()
                .map(|change| format!("{} {}", change.figure, sides(change)))
                .collect();
            let _ = writeln!(
                text,
                "{:7}{line}\n         {}",
                format!("{instruction}."),
                changes.join(", ")
            );
        }
        text
    }
}
