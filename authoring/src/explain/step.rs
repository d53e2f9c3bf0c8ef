//! One link in the chain from an instruction to its figures.

use schedgen_model::DefId;
use serde::Serialize;

use super::Scope;
use super::snippet::{SourceLine, snippet};
use crate::work::text_steps;

/// For copying and printing a line of source.
const STEPS_PER_LINE: usize = 32;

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
    /// The record that it stands for.
    #[serde(skip)]
    pub def: Option<DefId>,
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
        Step {
            kind,
            summary: summary.into(),
            overridden: false,
            inherited_from: None,
            source: Vec::new(),
            steps: Vec::new(),
            def: None,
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

impl Scope<'_> {
    /// A step for a record, with its statement and the text that supplied its values.
    pub fn step(&self, kind: StepKind, summary: String, def: DefId) -> Step {
        let origin = &self.provenance.origins[&def];
        let owner = origin.model.filter(|&owner| owner != def);
        let base = self.model.bases.iter().find(|base| Some(base.def) == owner);
        let source = snippet(&self.target.sources, self.target.definitions.span(def), origin);
        self.work.budget().spend(STEPS_PER_LINE * source.len() + text_steps(&summary));
        Step {
            def: Some(def),
            inherited_from: base.map(|base| base.name.to_owned()),
            source,
            ..Step::new(kind, summary)
        }
    }
}
