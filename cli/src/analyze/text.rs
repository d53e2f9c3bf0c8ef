//! An analysis, for people.

use schedgen_analysis::{Bound, BoundKind, Chain};

use super::Document;
use crate::output::Align::{Left, Right};
use crate::output::words::{self, count, decimal};
use crate::output::{Table, Text};

const BAR_LENGTH: f64 = 20.0;
const MOST_NAMES_LISTED: usize = 4;
const MOST_LINES_LISTED: usize = 8;

/// Each analysis in full, and then, if there are several, a row for each.
pub fn describe_all(documents: &[Document]) -> Text {
    let mut text = Text::default();
    documents.iter().for_each(|document| describe(&mut text, document));
    if documents.len() < 2 {
        return text;
    }
    let mut table =
        Table::new([("Region", Left), ("CPU", Left), ("Cycles", Right), ("Bottleneck", Left)]);
    for document in documents {
        let region = document.region.clone().unwrap_or_default();
        table.row([
            region,
            document.cpu.clone(),
            decimal(document.cycles_per_iteration),
            bottleneck(document),
        ]);
    }
    text.heading("Cycles per iteration");
    table.write(&mut text, 0);
    text
}

fn describe(text: &mut Text, analysis: &Document) {
    summary(text, analysis);
    text.gap();
    bounds(text, analysis);
    text.gap();
    instructions(text, analysis);
    text.gap();
    pressure(text, analysis);
    let path = &analysis.critical_path;
    text.heading(format_args!("Critical path of one iteration: {}", count(path.cycles, "cycle")));
    links(text, analysis, path);
    if let Some(chain) = &analysis.loop_carried_chain {
        let span = if chain.iterations == 1 {
            String::new()
        } else {
            format!(" in {} iterations", chain.iterations)
        };
        text.heading(format_args!("Loop-carried chain: {}{span}", count(chain.cycles, "cycle")));
        links(text, analysis, chain);
    }
    let noted: Vec<_> =
        analysis.instructions.iter().filter(|entry| !entry.notes.is_empty()).collect();
    if !noted.is_empty() {
        text.heading("Assumptions");
    }
    for entry in noted {
        entry.notes.iter().for_each(|note| text.line(format_args!("Line {}: {note}.", entry.line)));
    }
}

fn summary(text: &mut Text, analysis: &Document) {
    let region = analysis.region.as_ref().filter(|name| !name.is_empty());
    let region = region.map(|name| format!("Region {name}: ")).unwrap_or_default();
    text.heading(format_args!(
        "{region}{} on {}",
        count(analysis.instructions.len(), "instruction"),
        analysis.cpu
    ));
    analysis.notes.iter().for_each(|note| text.line(format_args!("  Note: {note}.")));
    let mut table = Table::new([("", Left), ("", Left)]);
    table.row(["Cycles per iteration".into(), decimal(analysis.cycles_per_iteration)]);
    table.row(["Bottleneck".into(), bottleneck(analysis)]);
    table
        .row(["Block reciprocal throughput".into(), decimal(analysis.block_reciprocal_throughput)]);
    table.write(text, 2);
}

pub fn bottleneck(analysis: &Document) -> String {
    let bottlenecks =
        analysis.bounds.iter().filter(|bound| bound.bottleneck).map(|bound| match bound.kind {
            BoundKind::Resources => busiest(analysis),
            BoundKind::LoopCarriedChain => "a loop-carried chain".into(),
            BoundKind::InOrderIssue => "stalls from issuing in order".into(),
            other => other.to_string().to_lowercase(),
        });
    words::join(bottlenecks, "; ")
}

fn busiest(analysis: &Document) -> String {
    let tied =
        analysis.pressure.chunk_by(|a, b| a.per_unit == b.per_unit).next().unwrap_or_default();
    words::some_of(tied.iter().map(|pressure| &pressure.name), MOST_NAMES_LISTED)
}

fn bounds(text: &mut Text, analysis: &Document) {
    let mut table = Table::new([("Bound", Left), ("Cycles", Right), ("", Left)]);
    for Bound { kind, cycles, .. } in &analysis.bounds {
        let detail = match kind {
            BoundKind::Dispatch => {
                format!(
                    "{}, {} a cycle",
                    count(analysis.micro_ops, "micro-op"),
                    analysis.issue_width
                )
            }
            BoundKind::Resources => busiest(analysis),
            BoundKind::LoopCarriedChain => {
                let links = analysis.loop_carried_chain.iter().flat_map(|chain| &chain.links);
                let carried =
                    links.filter(|link| link.carried).filter_map(|link| link.register.as_ref());
                format!("through {}", words::some_of(carried, MOST_NAMES_LISTED))
            }
            BoundKind::FrontEnd => "the rate that it sustains".into(),
            BoundKind::MemoryAccesses => "the limits on loads and stores".into(),
            BoundKind::FailedForwarding => "loads that a store covers only in part".into(),
            BoundKind::InOrderIssue => "simulated, with stalls".into(),
            _ => String::new(),
        };
        table.row([kind.to_string(), decimal(*cycles), detail]);
    }
    table.write(text, 0);
}

fn instructions(text: &mut Text, analysis: &Document) {
    let mut table = Table::new([
        ("Line", Right),
        ("Latency", Right),
        ("Micro-ops", Right),
        ("Throughput", Right),
        ("Issue cycle", Right),
        ("Instruction", Left),
    ]);
    for entry in &analysis.instructions {
        table.row([
            entry.line.to_string(),
            entry.latency.to_string(),
            entry.micro_ops.to_string(),
            decimal(entry.throughput),
            entry.issue_cycle.map(|cycle| cycle.to_string()).unwrap_or_default(),
            entry.text.clone(),
        ]);
    }
    table.write(text, 0);
}

fn pressure(text: &mut Text, analysis: &Document) {
    let mut table = Table::new([
        ("Resource", Left),
        ("Units", Right),
        ("Cycles", Right),
        ("Per unit", Right),
        ("Busy", Right),
        ("", Left),
        ("Lines", Left),
    ]);
    for pressure in &analysis.pressure {
        let share = pressure.per_unit / analysis.cycles_per_iteration;
        let lines = pressure.instructions.iter().map(|&index| analysis.instructions[index].line);
        table.row([
            pressure.name.clone(),
            pressure.units.to_string(),
            pressure.cycles.to_string(),
            decimal(pressure.per_unit),
            format!("{}%", (100.0 * share).round()),
            "#".repeat((BAR_LENGTH * share).ceil() as usize),
            words::some_of(lines, MOST_LINES_LISTED),
        ]);
    }
    table.write(text, 0);
}

fn links(text: &mut Text, analysis: &Document, chain: &Chain) {
    let mut table = Table::new([
        ("Line", Right),
        ("Cycles", Right),
        ("Instruction", Left),
        ("Passes on", Left),
    ]);
    for link in &chain.links {
        let entry = &analysis.instructions[link.instruction];
        let carried = if link.carried { ", to the next iteration" } else { "" };
        let register = link.register.as_ref().map(|name| format!("{name}{carried}"));
        table.row([
            entry.line.to_string(),
            link.cycles.to_string(),
            entry.text.clone(),
            register.unwrap_or_default(),
        ]);
    }
    table.write(text, 0);
}
