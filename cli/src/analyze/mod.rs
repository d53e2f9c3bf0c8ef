//! `schedgen analyze`: tries a model on a loop.

mod answers;
mod block;
mod chains;
mod dependences;
mod engine;
mod in_order;
mod instruction;
mod pressure;
mod registers;
mod syntax;
mod text;

use std::path::PathBuf;

use schedgen_dsl::eval::Outcome;
use serde::Serialize;

pub use self::block::INVALID_BLOCK;
use self::chains::Chain;
use self::engine::{Engine, Priced};
use self::pressure::Pressure;
use crate::exit::Failure;
use crate::output::{Format, json};
use crate::selection::OneCpu;
use crate::sheet::{Conditions, Kind};
use crate::source::refuse_stdin_twice;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: OneCpu,
    /// The loop: on each line an opcode and its operands, results first; `-` for standard input
    block: PathBuf,
    /// How to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Serialize)]
struct Analysis<'a> {
    cpu: &'a str,
    cycles_per_iteration: f64,
    block_reciprocal_throughput: f64,
    micro_ops: u64,
    issue_width: u32,
    bounds: Vec<Bound>,
    pressure: Vec<Pressure>,
    instructions: Vec<Entry<'a>>,
    critical_path: Chain,
    loop_carried_chain: Option<Chain>,
}

/// A reason why an iteration cannot take fewer cycles.
#[derive(Serialize)]
struct Bound {
    kind: BoundKind,
    cycles: f64,
    bottleneck: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum BoundKind {
    Dispatch,
    Resources,
    LoopCarriedChain,
    InOrderIssue,
}

#[derive(Serialize)]
struct Entry<'a> {
    line: usize,
    text: &'a str,
    opcode: &'a str,
    latency: u32,
    micro_ops: u32,
    throughput: f64,
    /// On an in-order CPU, the cycle of its iteration in which it issues.
    issue_cycle: Option<u64>,
    notes: &'a [String],
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let source = &arguments.subject.source;
    refuse_stdin_twice([&source.file, &arguments.block])?;
    let block = source.preprocessing.input(&arguments.block)?.main.as_plain_text()?;
    arguments.subject.visit(move |target, tables, cpu| {
        if Kind::of(&target.models[cpu.model]) == Kind::None {
            return Err(Failure::Usage(format!(
                "`{}` has neither writes nor itineraries",
                cpu.name
            )));
        }
        let engine = Engine {
            target,
            cpu,
            model: tables.model(cpu.model),
            conditions: Conditions::new(target, cpu),
        };
        let (output, diagnostics) = block::read(&engine, &block.files()[0]);
        let instructions = terminal::report(Outcome { sources: block, diagnostics, output })?;
        let analysis = analyze(&engine, &instructions);
        match arguments.format {
            Format::Text => text::describe(&analysis).print(),
            Format::Json => json::print_document(&analysis),
        }
    })
}

fn analyze<'a>(engine: &Engine<'a, '_>, block: &'a [Priced]) -> Analysis<'a> {
    let Engine { target, cpu, .. } = engine;
    let issue_width = engine.model.issue_width();
    let micro_ops: u64 = block.iter().map(|it| u64::from(it.micro_ops)).sum();
    let dispatch = micro_ops as f64 / f64::from(issue_width);
    let (pressure, charged) = pressure::measure(engine, block);
    let dependences = dependences::find(engine, block);
    let loop_carried_chain = chains::slowest_recurrence(&dependences);
    let in_order =
        (!engine.model.is_out_of_order()).then(|| in_order::simulate(engine, block, &dependences));
    let in_order = in_order.flatten();

    let bounds = [
        (BoundKind::Dispatch, Some(dispatch)),
        (BoundKind::Resources, pressure.iter().map(|it| it.per_unit).reduce(f64::max)),
        (BoundKind::LoopCarriedChain, loop_carried_chain.as_ref().map(Chain::per_iteration)),
        (BoundKind::InOrderIssue, in_order.as_ref().map(|it| it.cycles_per_iteration)),
    ];
    let cycles_per_iteration = bounds.iter().filter_map(|bound| bound.1).fold(0.0, f64::max);
    // Issuing in order runs into the other bounds too, so it is to blame only for what it adds.
    let is_explained = bounds[..3].iter().any(|bound| bound.1 == Some(cycles_per_iteration));
    let bounds = bounds.into_iter().filter_map(|(kind, cycles)| {
        let bottleneck =
            cycles? == cycles_per_iteration && (kind != BoundKind::InOrderIssue || !is_explained);
        Some(Bound { kind, cycles: cycles?, bottleneck })
    });
    let instructions = block.iter().enumerate().map(|(index, it)| Entry {
        line: it.line.number,
        text: &it.line.text,
        opcode: target.opcodes[it.line.opcode].name,
        latency: it.latency,
        micro_ops: it.micro_ops,
        throughput: it.throughput,
        issue_cycle: in_order.as_ref().map(|steady| steady.issue_cycles[index]),
        notes: &it.notes,
    });
    Analysis {
        cpu: cpu.name,
        cycles_per_iteration,
        block_reciprocal_throughput: dispatch.max(charged),
        micro_ops,
        issue_width,
        bounds: bounds.collect(),
        pressure,
        instructions: instructions.collect(),
        critical_path: chains::critical_path(&dependences, |index| block[index].latency),
        loop_carried_chain,
    }
}
