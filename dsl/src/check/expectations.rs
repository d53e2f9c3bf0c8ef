//! Holds a model to the figures that its author states.

use schedgen_base::budget::Budget;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_eval::{DefId, Value};
use schedgen_model::solver::{Facts, Verdict, solve};
use schedgen_model::{
    HookId, Itinerary, Model, Opcode, OpcodeId, Path, Price, Row, RwId, SchedClassId, Target,
};

use crate::read::members::Members;
use crate::read::opcode_sets::OpcodeSets;
use crate::read::operands::read_operands;
use crate::read::reader::Reader;
use crate::read::report::{SHOWN, list_names};
use crate::read::vocabulary::Field;

/// Throughputs are published to two decimals, rounded either way.
const TOLERANCE: f64 = 0.005 + 1e-9;
/// Past this, an arm counts as one that the opcode can take.
const MOST_STEPS_PER_OPCODE: usize = 1_000_000;

pub(crate) static UNMET_EXPECTATION: Code = Code {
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

pub(crate) fn check_expectations(
    reader: &Reader,
    target: &Target,
    model: &Model,
    members: &Members,
    sets: &mut OpcodeSets,
) {
    let cpus = target.cpus.iter().filter(|cpu| target.models[cpu.model].def == model.def);
    let mut feature_sets: Vec<_> = cpus.map(|cpu| Some(&cpu.features[..])).collect();
    feature_sets.dedup();
    if feature_sets.is_empty() {
        feature_sets.push(None);
    }
    let expectations = members.of(model.def, reader.class.Expectation).iter();
    for claim in expectations.flat_map(|&def| claims(reader, def)) {
        let mut wrong = Vec::new();
        for opcode in sets.of(claim.def) {
            for &features in &feature_sets {
                let Some(figures) = Figures::of(reader, target, model, opcode, features) else {
                    return;
                };
                let found = match claim.measure {
                    Measure::Latency => figures.latency(),
                    Measure::Forwarded => figures.forwarded_latency(claim.least),
                    Measure::Throughput => figures.throughput(),
                };
                let allowed = claim.least - TOLERANCE..=claim.most + TOLERANCE;
                if found.is_none_or(|found| !allowed.contains(&found)) {
                    wrong.push(Miss { opcode, found, path: figures.path });
                    break;
                }
            }
        }
        if !wrong.is_empty() {
            report(reader, target, model, &claim, &wrong);
        }
    }
}

/// One thing that an expectation states.
struct Claim {
    def: DefId,
    measure: Measure,
    field: Field,
    least: f64,
    most: f64,
}

#[derive(Clone, Copy)]
enum Measure {
    Latency,
    Forwarded,
    Throughput,
}

fn claims(reader: &Reader, def: DefId) -> Vec<Claim> {
    let (measure, field) = if reader.is(def, reader.class.ExpectLatency) {
        (Measure::Latency, reader.field.Latency)
    } else {
        (Measure::Throughput, reader.field.Throughput)
    };
    let optional = |field| {
        let cycles = reader.value(def, field).and_then(Value::as_int);
        cycles.filter(|&cycles| cycles >= 0).map(|cycles| cycles as f64)
    };
    let Some(stated) = reader.value(def, field) else { return Vec::new() };
    let range = parse_range(stated)
        .map(|[least, most]| [least, optional(reader.field.ExpectedUpTo).unwrap_or(most)]);
    let Some([least, most]) = range.filter(|[least, most]| least <= most) else {
        let wanted = "a figure such as \"2\", \"0.33\" or \"1/3\", or the low end of a range";
        reader.unusable::<()>(def, field, stated, wanted);
        return Vec::new();
    };
    let mut claims = vec![Claim { def, measure, field, least, most }];
    let field = reader.field.ExpectedForwarded;
    if let Some(cycles) = optional(field) {
        claims.push(Claim { def, measure: Measure::Forwarded, field, least: cycles, most: cycles });
    }
    claims
}

/// An opcode that has another figure, or none.
struct Miss<'m> {
    opcode: OpcodeId,
    found: Option<f64>,
    path: Option<&'m Path>,
}

/// The ends of `"5 to 18"`. A single figure is both.
fn parse_range(value: Value) -> Option<[f64; 2]> {
    let Some(text) = value.as_str() else { return value.as_int().map(|int| [int as f64; 2]) };
    let (least, most) = text.split_once("to").unwrap_or((text, text));
    Some([parse_figure(least)?, parse_figure(most)?])
}

fn parse_figure(text: &str) -> Option<f64> {
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    let figure = numerator.trim().parse::<f64>().ok()? / denominator.trim().parse::<f64>().ok()?;
    Some(figure).filter(|figure| figure.is_finite() && *figure >= 0.0)
}

fn report(reader: &Reader, target: &Target, model: &Model, claim: &Claim, wrong: &[Miss]) {
    let &Claim { def, measure, field, least, most } = claim;
    let what = match measure {
        Measure::Latency => "latency",
        Measure::Forwarded => "forwarded latency",
        Measure::Throughput => "reciprocal throughput",
    };
    let show = |figure: f64| ((figure * 100.0).round() / 100.0).to_string();
    let name = |miss: &Miss| target.opcodes[miss.opcode].name.as_str();
    let names = list_names(wrong.iter().map(name));
    let expected =
        if least == most { show(least) } else { format!("from {} to {}", show(least), show(most)) };
    let message = format!("in `{}`, the {what} of {names} is not {expected}", model.name);
    let finding = |miss: &Miss| {
        format!("{} for `{}`", miss.found.map_or("no figure".into(), show), name(miss))
    };
    let findings: Vec<_> = wrong.iter().take(SHOWN).map(finding).collect();
    let mut diagnostic = Diagnostic::new(&UNMET_EXPECTATION, reader.at_field(def, field), message)
        .label(format!("the model gives {}", findings.join(", ")))
        .help("correct the model or the expectation; `schedgen explain` shows where a figure comes from");
    let first_write = |path: &Path| model.structure.cost(*path.writes.first()?.first()?);
    if let Some(cost) = wrong[0].path.and_then(first_write) {
        let label = format!("the first write of `{}`", name(&wrong[0]));
        diagnostic = diagnostic.also(reader.at(cost.def), label);
    }
    reader.report_anew(def, diagnostic);
}

/// An opcode's figures. Of a variant, the last arm that the opcode can take counts.
struct Figures<'m> {
    model: &'m Model,
    class: SchedClassId,
    row: &'m Row,
    path: Option<&'m Path>,
}

impl<'m> Figures<'m> {
    /// `None` once the steps are used up.
    fn of(
        reader: &Reader,
        target: &Target,
        model: &'m Model,
        opcode: OpcodeId,
        features: Option<&[HookId]>,
    ) -> Option<Self> {
        let Opcode { class, def, .. } = target.opcodes[opcode];
        reader.spend(def, 1)?;
        let mut figures = Figures { model, class, row: &Row::NotModelled, path: None };
        let structure = &model.structure;
        let Some(binding) = structure.bindings.get(class.index()) else { return Some(figures) };
        let schedule = &structure.schedules[binding.schedule];
        let mut arm = Some(0);
        if let Row::Variant(arms) = &model.rows[schedule.row] {
            let (operands, budget) =
                (read_operands(reader, def), Budget::new(MOST_STEPS_PER_OPCODE));
            let facts = Facts {
                opcode: Some(opcode),
                operands: Some(&operands),
                features,
                ..Facts::new(target, &budget)
            };
            arm = (0..arms.len()).rev().find(|&arm| {
                let is_taken = facts.takes_last(&arms[..=arm]);
                solve(target, &is_taken, &|_| true, &budget) != Verdict::Impossible
            });
            reader.spend(def, MOST_STEPS_PER_OPCODE - budget.left())?;
        }
        figures.path = arm.and_then(|arm| schedule.paths.get(arm));
        // A base without a processor may leave costs to the models that derive from it.
        let has_costs = |path: &&Path| {
            let lacks_cost = |&write: &RwId| matches!(structure.price(write), Price::Nothing);
            path.wraps_unsupported || !path.writes.iter().flatten().any(lacks_cost)
        };
        if let Some(path) = figures.path.filter(has_costs) {
            figures.row = &model.rows[path.row];
        }
        Some(figures)
    }

    fn itinerary(&self) -> Option<&Itinerary> {
        let itineraries =
            self.model.itineraries.as_ref().filter(|_| *self.row == Row::NotModelled)?;
        Some(&itineraries.rows[itineraries.classes[self.class]?])
            .filter(|row| !row.stages.is_empty() || !row.operands.is_empty())
    }

    fn latency(&self) -> Option<f64> {
        if let Row::Timing(timing) = self.row {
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

    /// Of the latencies from its slowest result into the sources of another such instruction, the
    /// one that is nearest to `wanted`.
    fn forwarded_latency(&self, wanted: f64) -> Option<f64> {
        let mut latencies = vec![self.latency()?];
        if let Row::Timing(timing) = self.row {
            let slowest = timing.writes.iter().rev().max_by_key(|write| write.cycles)?;
            let advances =
                timing.reads.iter().filter(|read| read.write.is_none() || read.write == slowest.id);
            latencies.extend(
                advances.map(|read| (f64::from(slowest.cycles) - f64::from(read.cycles)).max(0.0)),
            );
        } else if let [result, sources @ ..] = &self.itinerary()?.operands[..] {
            latencies.extend(sources.iter().map(|source| {
                let is_bypassed = result.bypass.is_some() && result.bypass == source.bypass;
                f64::from(result.cycle) + f64::from(u8::from(!is_bypassed))
                    - f64::from(source.cycle)
            }));
        }
        latencies
            .into_iter()
            .min_by(|one, other| (one - wanted).abs().total_cmp(&(other - wanted).abs()))
    }

    fn throughput(&self) -> Option<f64> {
        let busiest =
            |loads: Vec<f64>| loads.into_iter().filter(|&load| load > 0.0).reduce(f64::max);
        let width = f64::from(self.model.parameters.issue_width);
        if let Row::Timing(timing) = self.row {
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
