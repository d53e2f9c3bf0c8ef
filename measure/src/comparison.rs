//! Where a model disagrees with the host.

use schedgen_authoring::explain::{SourceLine, Step, StepKind, explain_opcode};
use schedgen_authoring::{Error, Work};
use schedgen_codegen::internal::OwnedTables;
use schedgen_model::Target;
use serde::Serialize;

use crate::benchmark::{Benchmark, Stream};
use crate::fit::{Crossings, SLACK};
use crate::form::{Form, Forms};
use crate::lab::Lab;

/// What a figure of 0 counts as in the order of disagreements, since no factor leads from 0.
const LEAST_LATENCY: f64 = 0.5;
const LEAST_THROUGHPUT: f64 = 0.05;

#[derive(Serialize)]
pub struct Comparison<'f> {
    /// The forms that were timed.
    pub compared: usize,
    /// The worst first.
    pub disagreements: Vec<Disagreement<'f>>,
}

#[derive(Serialize)]
pub struct Disagreement<'f> {
    pub opcode: &'f str,
    /// Each is left out if it agrees.
    pub latency: Option<Figure>,
    pub throughput: Option<Figure>,
    /// Of the records that state the opcode's figures. `Comparison::locate` finds them.
    pub lines: Vec<SourceLine>,
    #[serde(skip)]
    form: &'f Form,
}

#[derive(Clone, Copy, Serialize)]
pub struct Figure {
    pub model: f64,
    pub measured: f64,
}

pub fn compare<'f>(lab: &mut Lab<'_, 'f>, forms: &'f Forms) -> Comparison<'f> {
    let mut comparison = Comparison { compared: 0, disagreements: Vec::new() };
    let core = lab.finished(|lab| {
        Some((Crossings::new(lab, forms), lab.cycles(Benchmark::FrontEnd(Stream::Zeroings))))
    });
    let Some((crossings, slot)) = core else {
        lab.open_forms = forms.wanted.len();
        return comparison;
    };
    for form in forms.wanted() {
        let Some((throughput, latency)) = lab.finished_form(|lab| {
            let throughput = lab.cycles(Benchmark::Throughput(form))?;
            Some((throughput, crossings.latencies(lab, form).map(|all| all.slowest())))
        }) else {
            continue;
        };
        comparison.compared += 1;
        let figure = |model: Option<f64>, measured| Some(Figure { model: model?, measured });
        // A benchmark that is as slow as its helpers make it shows only an upper bound.
        let floor = slot.unwrap_or(0.0) * f64::from(form.helpers + 1);
        let throughput =
            figure(form.modelled.throughput, throughput).filter(|&Figure { model, measured }| {
                model > measured * SLACK || measured > model.max(floor) * SLACK
            });
        let latency =
            latency.and_then(|own| figure(form.modelled.latency.map(f64::from), own.into()));
        let latency = latency.filter(|figure| figure.model != figure.measured);
        if latency.is_some() || throughput.is_some() {
            comparison.disagreements.push(Disagreement {
                opcode: &form.name,
                latency,
                throughput,
                lines: Vec::new(),
                form,
            });
        }
    }
    comparison.disagreements.sort_by(|one, other| other.factor().total_cmp(&one.factor()));
    comparison
}

impl Comparison<'_> {
    /// The target needs its provenance and its operands.
    pub fn locate(&mut self, target: &Target, tables: &OwnedTables) -> Result<(), Error> {
        for found in &mut self.disagreements {
            let (cpu, work) = (&target.cpus[0], &Work::default());
            let explanation = explain_opcode(target, tables, cpu, found.form.opcode, work)?;
            add_cost_lines(target, explanation.steps, &mut found.lines);
        }
        Ok(())
    }
}

impl Disagreement<'_> {
    /// By how much the model is off.
    fn factor(&self) -> f64 {
        let factor = |figure, least: f64| match figure {
            Some(Figure { model, measured }) => {
                model.max(measured) / model.min(measured).max(least)
            }
            None => 1.0,
        };
        factor(self.latency, LEAST_LATENCY).max(factor(self.throughput, LEAST_THROUGHPUT))
    }
}

/// For a record that a multiclass makes, the line is that of the `defm`, which has the figures.
fn add_cost_lines(target: &Target, steps: Vec<Step>, lines: &mut Vec<SourceLine>) {
    let origins = &target.provenance.as_ref().expect("the provenance was asked for").origins;
    for step in steps {
        if step.overridden || matches!(step.kind, StepKind::Read) {
            continue;
        }
        if let (StepKind::Cost, Some(def)) = (step.kind, step.def) {
            let span = origins[&def].defms.first().copied().unwrap_or(target.definitions.span(def));
            let line = target.sources.positions(span).start.line;
            let line = SourceLine::new(target.sources.file_of(span), line);
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        add_cost_lines(target, step.steps, lines);
    }
}
