//! The analysis of one region on one CPU, with the words of its input. This is the JSON.

use schedgen_analysis::{Analysis, Assumption, Bound, Chain, Pressure};
use schedgen_authoring::claims::predicate_that_asks;
use schedgen_model::{HookId, Id};
use schedgen_runtime::Instruction;
use serde::Serialize;

use crate::code::{Block, Line, Subject};

#[derive(Serialize)]
pub struct Document {
    pub cpu: String,
    /// A block of opcodes has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub region: Option<String>,
    /// How the region was chosen.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    pub cycles_per_iteration: f64,
    pub block_reciprocal_throughput: f64,
    pub micro_ops: u64,
    pub issue_width: u32,
    pub bounds: Vec<Bound>,
    pub pressure: Vec<Pressure>,
    pub instructions: Vec<Entry>,
    pub critical_path: Chain,
    pub loop_carried_chain: Option<Chain>,
}

#[derive(Serialize)]
pub struct Entry {
    /// Where the instructions have no lines of their own, they are counted from 1.
    pub line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<u64>,
    pub text: String,
    pub opcode: String,
    pub latency: u32,
    pub micro_ops: u32,
    pub throughput: f64,
    /// On an in-order CPU, the cycle of its iteration in which it issues.
    pub issue_cycle: Option<u64>,
    pub notes: Vec<String>,
}

impl Document {
    pub fn new(subject: &Subject, block: &Block, analysis: Analysis) -> Document {
        let has_lines = block.lines.iter().any(|line| line.spelling.bytes.is_empty())
            || block.lines.is_sorted_by(|a, b| a.instruction.line() != b.instruction.line());
        let mut entries = Vec::new();
        for (index, (line, figures)) in block.lines.iter().zip(analysis.instructions).enumerate() {
            let number = line.instruction.line();
            let note = |assumption| note(subject, block, line, assumption);
            entries.push(Entry {
                line: if has_lines && number > 0 { number } else { index + 1 },
                address: line.spelling.address,
                text: line.text(),
                opcode: line.instruction.desc().name().into(),
                latency: figures.latency,
                micro_ops: figures.micro_ops,
                throughput: figures.throughput,
                issue_cycle: figures.issue_cycle,
                notes: figures.assumptions.iter().map(note).collect(),
            });
        }
        Document {
            cpu: subject.cpu.into(),
            region: (!block.is_of_opcodes).then(|| block.name.clone()),
            notes: block.notes.clone(),
            cycles_per_iteration: analysis.cycles_per_iteration,
            block_reciprocal_throughput: analysis.block_reciprocal_throughput,
            micro_ops: analysis.micro_ops,
            issue_width: analysis.issue_width,
            bounds: analysis.bounds,
            pressure: analysis.pressure,
            instructions: entries,
            critical_path: analysis.critical_path,
            loop_carried_chain: analysis.loop_carried_chain,
        }
    }
}

fn note(subject: &Subject, block: &Block, line: &Line, assumption: &Assumption) -> String {
    if let Assumption::StoreIsNotAwaited(store) = *assumption {
        let store = block.lines[store].text();
        return format!(
            "it loads what `{store}` stored, and the model has no figure for that, so the wait is \
             left out"
        );
    }
    let Assumption::HookIsFalse { hook, .. } = assumption else { return assumption.to_string() };
    let (target, hook) = (subject.target(), HookId::new(hook.index()));
    let cpu = target.cpus.iter().find(|cpu| cpu.name == subject.cpu);
    match cpu.and_then(|cpu| predicate_that_asks(target, cpu, line.timing_opcode(), hook)) {
        Some(name) if block.is_of_opcodes => {
            format!("`{name}` is taken as false, unless the line ends in `if {name}`")
        }
        Some(name) => format!("`{name}` is taken as false"),
        None => assumption.to_string(),
    }
}
