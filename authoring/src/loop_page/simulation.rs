//! What a simulation puts on the page.

use schedgen_analysis::mca::{
    self, Bottlenecks, Cause, Interference, Options, Report, Simulator, Stall, Summary,
};
use schedgen_analysis::{Cpu, Error};
use schedgen_model::OpcodeId;
use serde::Serialize;

use super::{Chain, Fact, Instruction, Link, Loop, Unit};
use crate::code::Block;
use crate::words::{count, decimal, join};

/// A browser lays out this much in a moment.
const MOST_ROWS: usize = 1_000;
const MOST_CYCLES: u64 = 2_000;

#[derive(Serialize)]
pub struct Row {
    iteration: usize,
    instruction: usize,
    dispatched: u64,
    issued: u64,
    executed: u64,
    retired: u64,
    waits: Vec<Wait>,
}

#[derive(Serialize)]
struct Wait {
    from: u64,
    until: u64,
    /// What follows "waits for", up to the name of `row`.
    cause: String,
    row: Option<usize>,
}

/// Simulates a block with the views that the page draws.
fn run(
    cpu: Cpu<OpcodeId>,
    block: &Block,
    mut options: Options,
    visit: impl FnOnce(&Report, &[mca::Unit]),
) -> Result<(), Error> {
    (options.views.timeline, options.views.bottlenecks) = (true, true);
    let cpu = cpu.with_register_names(&block.register_names);
    let simulator = Simulator::new(cpu, options)?;
    visit(&simulator.run(&block.lines)?, simulator.units());
    Ok(())
}

impl Loop {
    pub fn simulated(name: &str, cpu: Cpu<OpcodeId>, block: &Block, options: Options) -> Loop {
        let mut described = Loop::new(name, block);
        let simulated = run(cpu, block, options, |report, units| {
            described.facts = report.summary.map(facts).unwrap_or_default();
            described.add_instructions(block, report, units);
            described
                .chains
                .push(critical_sequence(report.bottlenecks.as_ref(), block.lines.len()));
            described.add_timeline(report);
        });
        described.notes.extend(simulated.err().map(|error| error.to_string()));
        described
    }

    /// For a loop whose other figures are an estimate.
    pub fn add_simulated_timeline(&mut self, cpu: Cpu<OpcodeId>, block: &Block) {
        let simulated = run(cpu, block, Options::default(), |report, _| {
            self.timeline_notes.push(
                "The timeline is simulated by llvm-mca's rules, so its pace can differ from the estimate.".into(),
            );
            self.add_timeline(report);
        });
        if let Err(error) = simulated {
            self.timeline_notes.push(format!("There is no timeline: {error}."));
        }
    }

    fn add_instructions(&mut self, block: &Block, report: &Report, units: &[mca::Unit]) {
        self.units = units
            .iter()
            .map(|unit| Unit { name: unit.to_string(), cycles: 0.0, shares: [].into() })
            .collect();
        for (index, (line, info)) in block.lines.iter().zip(&report.instructions).enumerate() {
            self.instructions.push(Instruction {
                text: line.spelling.text.replace('\t', " "),
                opcode: line.instruction.desc().name().into(),
                latency: info.latency,
                micro_ops: info.micro_ops,
                throughput: info.reciprocal_throughput,
                notes: info.assumptions.iter().map(ToString::to_string).collect(),
            });
            for usage in &info.pressure {
                self.units[usage.unit].cycles += usage.cycles;
                self.units[usage.unit].shares.insert(index, Some(usage.cycles));
            }
        }
    }

    fn add_timeline(&mut self, report: &Report) {
        let rows = report.timeline.as_ref().map_or(&[][..], |timeline| &timeline.rows);
        let shown = rows
            .iter()
            .take(MOST_ROWS)
            .take_while(|row| row.retired.max(row.executed) < MOST_CYCLES);
        self.timeline = shown.map(Row::new).collect();
        if self.timeline.len() < rows.len() {
            self.timeline_notes.push(format!(
                "It shows {} of {}: at most {MOST_ROWS}, which retire within {MOST_CYCLES} cycles.",
                self.timeline.len(),
                count(rows.len(), "row"),
            ));
        }
    }
}

fn facts(summary: Summary) -> Vec<Fact> {
    let per_iteration = summary.cycles as f64 / f64::from(summary.iterations);
    vec![
        Fact::new("Cycles per iteration", decimal(per_iteration)),
        Fact::new("Total cycles", summary.cycles),
        Fact::new("Iterations", summary.iterations),
        Fact::new("Instructions per cycle", decimal(summary.ipc())),
        Fact::new("Block reciprocal throughput", decimal(summary.block_reciprocal_throughput)),
    ]
}

impl Row {
    fn new(row: &mca::TimelineRow) -> Row {
        let mca::TimelineRow {
            iteration, instruction, dispatched, issued, executed, retired, ..
        } = *row;
        let waits = row.waits.iter().map(|wait| {
            let (cause, row) = cause(&wait.cause);
            Wait { from: wait.from, until: wait.until, cause, row }
        });
        Row {
            iteration,
            instruction,
            dispatched,
            issued,
            executed,
            retired,
            waits: waits.collect(),
        }
    }
}

fn cause(cause: &Cause) -> (String, Option<usize>) {
    let words = match cause {
        Cause::Register { row, register } => return (format!("{register}, from"), Some(*row)),
        Cause::Memory { row } => return ("the access to memory of".into(), Some(*row)),
        Cause::Resources(names) if !names.is_empty() => {
            return (format!("a free {}", join(names, " or ")), None);
        }
        Cause::Resources(_) | Cause::Stall(Stall::Unbuffered) => "a free unit",
        Cause::Retirement => "older instructions to retire",
        Cause::Stall(Stall::Registers) => "a free physical register",
        Cause::Stall(Stall::ReorderBuffer) => "room in the reorder buffer",
        Cause::Stall(Stall::Scheduler) => "room in a scheduler",
        Cause::Stall(Stall::LoadQueue) => "room in the load queue",
        Cause::Stall(Stall::StoreQueue) => "room in the store queue",
        Cause::Stall(Stall::MemoryOrder) => "an earlier load or store",
        Cause::Stall(Stall::WriteBackOrder) => "an earlier instruction to write back first",
        _ => "the pipeline",
    };
    (words.into(), None)
}

fn critical_sequence(bottlenecks: Option<&Bottlenecks>, length: usize) -> Chain {
    let edges = bottlenecks.map_or(&[][..], |found| &found.critical_sequence);
    let start = edges
        .first()
        .map(|edge| Link { instruction: edge.from % length, text: "Starts the chain".into() });
    let waits = edges.iter().map(|edge| {
        let cause = match &edge.interference {
            Interference::Register(name) => name.clone(),
            Interference::Resource(name) => {
                format!("{name}, in {}% of the iterations", edge.percent)
            }
            _ => "memory".into(),
        };
        let place = if edge.from / length == edge.to / length {
            "Waits"
        } else {
            "In the next iteration, waits"
        };
        Link { instruction: edge.to % length, text: format!("{place} for {cause}") }
    });
    let summary = match bottlenecks {
        None => "Only the simulation of an out-of-order CPU finds one.",
        Some(_) if edges.is_empty() => "No wait comes back in more than a tenth of the iterations.",
        Some(_) => {
            "Each instruction waits for the one above it. This is llvm-mca's critical sequence, which can differ from the chain that sets the pace."
        }
    };
    Chain {
        title: "Critical chain",
        summary: summary.into(),
        links: start.into_iter().chain(waits).collect(),
    }
}
