//! Holds a model to the figures that its author states.

use super::members::Members;
use super::opcode_sets::OpcodeSets;
use super::report::{SHOWN, list_names};
use super::{Itinerary, Model, OpcodeId, Row, SchedClassId, Target};
use crate::diagnostic::{Category, Code, Diagnostic};
use crate::eval::{DefId, Value};

/// Throughputs are published to two decimals, rounded either way.
const TOLERANCE: f64 = 0.005 + 1e-9;

pub(super) static UNMET_EXPECTATION: Code = Code {
    name: "unmet-expectation",
    category: Category::Error,
    why: "The model disagrees with an `ExpectLatency` or an `ExpectThroughput`, so one of the two \
          is wrong. Only `schedgen check` tests expectations.",
    bad: example!(
        "def : WriteRes<WriteALU, []> { let Latency = 2; }",
        "def : ExpectLatency<1, (instrs ADD)>;"
    ),
    good: example!("def : WriteRes<WriteALU, []>;", "def : ExpectLatency<1, (instrs ADD)>;"),
};

pub(super) fn check_expectations(
    target: &Target,
    model: &Model,
    members: &Members,
    sets: &mut OpcodeSets,
) {
    let (reader, field) = (&target.reader, &target.reader.field);
    for &def in members.of(model.def, reader.class.Expectation) {
        let is_latency = reader.is(def, reader.class.ExpectLatency);
        let (field, what) = if is_latency {
            (field.Latency, "latency")
        } else {
            (field.Throughput, "reciprocal throughput")
        };
        let Some(stated) = reader.value(def, field) else { continue };
        let Some(expected) = parse_figure(stated) else {
            reader.unusable::<()>(
                def,
                field,
                stated,
                "a figure such as \"2\", \"0.33\" or \"1/3\"",
            );
            continue;
        };
        let figure = |opcode: OpcodeId| {
            let figures = Figures { model, class: target.opcodes[opcode].class };
            (opcode, if is_latency { figures.latency() } else { figures.throughput() })
        };
        let mut wrong: Vec<_> = sets.of(def).into_iter().map(figure).collect();
        wrong.retain(|&(_, found)| found.is_none_or(|found| (found - expected).abs() > TOLERANCE));
        if !wrong.is_empty() {
            report(target, model, def, (what, expected, reader.at_field(def, field)), &wrong);
        }
    }
}

fn parse_figure(value: Value) -> Option<f64> {
    let Some(text) = value.as_str() else { return value.as_int().map(|int| int as f64) };
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let figure = numerator.trim().parse::<f64>().ok()? / denominator.trim().parse::<f64>().ok()?;
    Some(figure).filter(|figure| figure.is_finite() && *figure >= 0.0)
}

fn report(
    target: &Target,
    model: &Model,
    def: DefId,
    (what, expected, span): (&str, f64, crate::source::Span),
    wrong: &[(OpcodeId, Option<f64>)],
) {
    let reader = &target.reader;
    let show = |figure: f64| ((figure * 100.0).round() / 100.0).to_string();
    let names = list_names(wrong.iter().map(|&(opcode, _)| target.opcodes[opcode].name));
    let message = format!("in `{}`, the {what} of {names} is not {}", model.name, show(expected));
    let finding = |&(opcode, found): &(OpcodeId, Option<f64>)| {
        format!("{} for `{}`", found.map_or("no figure".into(), show), target.opcodes[opcode].name)
    };
    let findings: Vec<_> = wrong.iter().take(SHOWN).map(finding).collect();
    let first = &target.opcodes[wrong[0].0];
    let mut diagnostic = Diagnostic::new(&UNMET_EXPECTATION, span, message)
        .label(format!("the model gives {}", findings.join(", ")))
        .help("correct the model or the expectation; `schedgen explain` shows where a figure comes from");
    let structure = &model.structure;
    let path = structure
        .bindings
        .get(first.class.index())
        .and_then(|it| structure.schedules[it.schedule].paths.last());
    if let Some(cost) = path.and_then(|path| structure.cost(*path.writes.first()?.first()?)) {
        diagnostic =
            diagnostic.also(reader.at(cost.def), format!("the first write of `{}`", first.name));
    }
    reader.report_anew(def, diagnostic);
}

/// A class's figures, by its default arm if it has variants.
struct Figures<'m, 'a> {
    model: &'m Model<'a>,
    class: SchedClassId,
}

impl Figures<'_, '_> {
    fn row(&self) -> &Row {
        let rows = &self.model.rows;
        match self.model.classes.as_ref().map(|classes| &rows[classes[self.class]]) {
            Some(Row::Variant(arms)) => arms.last().map_or(&Row::NotModelled, |arm| &rows[arm.row]),
            row => row.unwrap_or(&Row::NotModelled),
        }
    }

    fn itinerary(&self) -> Option<&Itinerary> {
        let itineraries =
            self.model.itineraries.as_ref().filter(|_| *self.row() == Row::NotModelled)?;
        Some(&itineraries.rows[itineraries.classes[self.class]?])
            .filter(|row| !row.stages.is_empty() || !row.operands.is_empty())
    }

    fn latency(&self) -> Option<f64> {
        if let Row::Timing(timing) = self.row() {
            let cycles = || timing.writes.iter().map(|write| write.cycles);
            return cycles().max().filter(|_| cycles().all(|cycles| cycles >= 0)).map(f64::from);
        }
        let itinerary = self.itinerary()?;
        if let Some(latest) = itinerary.operands.iter().map(|operand| operand.cycle).max() {
            return Some(latest.into());
        }
        let (mut start, mut end) = (0, 0);
        for stage in &itinerary.stages {
            end = end.max(start + u32::from(stage.cycles));
            start += u32::try_from(stage.next_cycles).unwrap_or(stage.cycles.into());
        }
        Some(end.into())
    }

    fn throughput(&self) -> Option<f64> {
        let busiest =
            |loads: Vec<f64>| loads.into_iter().filter(|&load| load > 0.0).reduce(f64::max);
        let width = f64::from(self.model.parameters.issue_width);
        if let Row::Timing(timing) = self.row() {
            let loads = timing.resources.iter().map(|usage| {
                f64::from(usage.release - usage.acquire)
                    / f64::from(self.model.resources[usage.resource].units)
            });
            return busiest(loads.collect()).or(Some(f64::from(timing.micro_ops) / width));
        }
        let stages = self.itinerary()?.stages.iter();
        busiest(
            stages
                .map(|stage| f64::from(stage.cycles) / f64::from(stage.units.count_ones()))
                .collect(),
        )
        .or(Some(1.0))
    }
}
