//! One link in the chain from an instruction to its figures.

use schedgen_dsl::eval::DefId;
use serde::Serialize;

use super::Subject;
use super::snippet::{SourceLine, snippet};

#[derive(Serialize)]
pub struct Step {
    pub kind: StepKind,
    pub summary: String,
    /// It has no effect, because something else takes precedence.
    pub overridden: bool,
    /// The base model that it belongs to.
    pub inherited_from: Option<String>,
    pub source: Vec<SourceLine>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum StepKind {
    Model,
    Instruction,
    SchedRw,
    InstRw,
    ItinRw,
    Write,
    Read,
    Alias,
    Case,
    Cost,
    Resource,
    Itinerary,
    Adjustment,
    Idiom,
    Note,
}

impl Step {
    pub fn new(kind: StepKind, summary: impl Into<String>) -> Step {
        let (source, steps) = Default::default();
        Step {
            kind,
            summary: summary.into(),
            overridden: false,
            inherited_from: None,
            source,
            steps,
        }
    }

    pub fn with(mut self, steps: impl IntoIterator<Item = Step>) -> Step {
        self.steps.extend(steps);
        self
    }

    pub fn overridden(self) -> Step {
        Step { overridden: true, ..self }
    }
}

impl Subject<'_, '_> {
    /// A step for a record, with its statement and the text that supplied `fields`.
    pub fn step(&self, kind: StepKind, summary: String, def: DefId, fields: &[&str]) -> Step {
        let owner = self.link(def, "SchedModel").filter(|&owner| owner != def);
        let base = self.model.bases.iter().find(|base| Some(base.def) == owner);
        Step {
            inherited_from: base.map(|base| base.name.to_owned()),
            source: snippet(self.target.records, def, fields),
            ..Step::new(kind, summary)
        }
    }
}
