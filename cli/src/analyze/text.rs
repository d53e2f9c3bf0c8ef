//! An analysis, for people.

use super::chains::Chain;
use super::{Analysis, Bound, BoundKind};
use crate::output::Align::{Left, Right};
use crate::output::words::{self, count, decimal};
use crate::output::{Table, Text};

const BAR_LENGTH: f64 = 20.0;

pub fn describe(analysis: &Analysis) -> Text {
    let mut text = Text::default();
    summary(&mut text, analysis);
    text.gap();
    bounds(&mut text, analysis);
    text.gap();
    instructions(&mut text, analysis);
    text.gap();
    pressure(&mut text, analysis);
    let path = &analysis.critical_path;
    text.heading(format_args!("Critical path of one iteration: {}", count(path.cycles, "cycle")));
    links(&mut text, analysis, path);
    if let Some(chain) = &analysis.loop_carried_chain {
        let span = if chain.iterations == 1 {
            String::new()
        } else {
            format!(" in {} iterations", chain.iterations)
        };
        text.heading(format_args!("Loop-carried chain: {}{span}", count(chain.cycles, "cycle")));
        links(&mut text, analysis, chain);
    }
    let noted: Vec<_> = analysis.instructions.iter().filter(|it| !it.notes.is_empty()).collect();
    if !noted.is_empty() {
        text.heading("Assumptions");
    }
    for entry in noted {
        entry.notes.iter().for_each(|note| text.line(format_args!("Line {}: {note}.", entry.line)));
    }
    text
}

fn summary(text: &mut Text, analysis: &Analysis) {
    text.heading(format_args!(
        "{} on {}",
        count(analysis.instructions.len(), "instruction"),
        analysis.cpu
    ));
    let bottlenecks =
        analysis.bounds.iter().filter(|bound| bound.bottleneck).map(|bound| match bound.kind {
            BoundKind::Dispatch => "dispatch".into(),
            BoundKind::Resources => busiest(analysis),
            BoundKind::LoopCarriedChain => "a loop-carried chain".into(),
            BoundKind::InOrderIssue => "stalls from issuing in order".into(),
        });
    let mut table = Table::new([("", Left), ("", Left)]);
    table.row(["Cycles per iteration".into(), decimal(analysis.cycles_per_iteration)]);
    table.row(["Bottleneck".into(), words::join(bottlenecks, "; ")]);
    table
        .row(["Block reciprocal throughput".into(), decimal(analysis.block_reciprocal_throughput)]);
    table.write(text, 2);
}

fn busiest(analysis: &Analysis) -> String {
    let tied =
        analysis.pressure.chunk_by(|a, b| a.per_unit == b.per_unit).next().unwrap_or_default();
    words::some_of(tied.iter().map(|pressure| &pressure.name), 4)
}

fn bounds(text: &mut Text, analysis: &Analysis) {
    let mut table = Table::new([("Bound", Left), ("Cycles", Right), ("", Left)]);
    for Bound { kind, cycles, .. } in &analysis.bounds {
        let (name, detail) = match kind {
            BoundKind::Dispatch => (
                "Dispatch",
                format!(
                    "{}, {} a cycle",
                    count(analysis.micro_ops, "micro-op"),
                    analysis.issue_width
                ),
            ),
            BoundKind::Resources => ("Resources", busiest(analysis)),
            BoundKind::LoopCarriedChain => {
                let links = analysis.loop_carried_chain.iter().flat_map(|chain| &chain.links);
                let carried =
                    links.filter(|link| link.carried).filter_map(|link| link.register.as_ref());
                ("Loop-carried chain", format!("through {}", words::some_of(carried, 4)))
            }
            BoundKind::InOrderIssue => ("In-order issue", "simulated, with stalls".into()),
        };
        table.row([name.into(), decimal(*cycles), detail]);
    }
    table.write(text, 0);
}

fn instructions(text: &mut Text, analysis: &Analysis) {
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
            entry.text.into(),
        ]);
    }
    table.write(text, 0);
}

fn pressure(text: &mut Text, analysis: &Analysis) {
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
            words::some_of(lines, 8),
        ]);
    }
    table.write(text, 0);
}

fn links(text: &mut Text, analysis: &Analysis, chain: &Chain) {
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
            entry.text.into(),
            register.unwrap_or_default(),
        ]);
    }
    table.write(text, 0);
}
