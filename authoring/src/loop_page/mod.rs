//! What the page about a loop shows. `cli/page/loop/data.js` has the same types.

mod simulation;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::code::Block;

/// One region on one CPU.
#[derive(Default, Serialize)]
pub struct Loop {
    pub cpu: String,
    pub region: String,
    pub notes: Vec<String>,
    pub facts: Vec<Fact>,
    pub instructions: Vec<Instruction>,
    pub units: Vec<Unit>,
    pub chains: Vec<Chain>,
    pub timeline: Vec<simulation::Row>,
    pub timeline_notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Fact {
    pub name: String,
    pub value: String,
}

#[derive(Serialize)]
pub struct Instruction {
    pub text: String,
    pub opcode: String,
    pub latency: u32,
    pub micro_ops: u32,
    pub throughput: f64,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
pub struct Unit {
    pub name: String,
    /// In an iteration, on each of its units.
    pub cycles: f64,
    /// By instruction, its part of those cycles, where that is known.
    pub shares: BTreeMap<usize, Option<f64>>,
}

#[derive(Serialize)]
pub struct Chain {
    pub title: &'static str,
    pub summary: String,
    pub links: Vec<Link>,
}

#[derive(Serialize)]
pub struct Link {
    pub instruction: usize,
    pub text: String,
}

impl Loop {
    pub fn new(cpu: &str, block: &Block) -> Loop {
        Loop {
            cpu: cpu.into(),
            region: block.name.clone(),
            notes: block.notes.clone(),
            ..Loop::default()
        }
    }
}

impl Fact {
    pub fn new(name: impl Into<String>, value: impl ToString) -> Fact {
        Fact { name: name.into(), value: value.to_string() }
    }
}
