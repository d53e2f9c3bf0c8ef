//! The cycles that an iteration of a loop takes, as the largest of several bounds.

mod aliases;
mod chains;
mod dependences;
mod effects;
mod front_end;
mod in_order;
mod memory;
mod pieces;
mod pressure;
mod priced;

use std::fmt;

use schedgen_runtime::Instruction;
use serde::Serialize;

pub use self::chains::{Chain, Link};
use self::dependences::Through;
use self::pieces::Pieces;
pub use self::pressure::Pressure;
pub use self::priced::Figures;
use self::priced::Priced;
use crate::{Cpu, Error, erase};

const MOST_INSTRUCTIONS: usize = 5000;
/// The search for recurrences takes up to a step for each instruction and each of these.
const MOST_REGISTERS: usize = 50_000;
/// So few instructions are searched quickly, however many registers they have.
const FEW_INSTRUCTIONS: usize = 64;

/// What limits a loop. Instructions are named by their positions in the block.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analysis {
    /// The largest bound.
    pub cycles_per_iteration: f64,
    /// llvm-mca's figure of this name, which ignores dependences.
    pub block_reciprocal_throughput: f64,
    /// Of one iteration.
    pub micro_ops: u64,
    /// The CPU's.
    pub issue_width: u32,
    /// Those that apply to this CPU and block.
    pub bounds: Vec<Bound>,
    /// The busiest first.
    pub pressure: Vec<Pressure>,
    /// One for each instruction.
    pub instructions: Vec<Figures>,
    /// The chain that finishes last in one iteration on its own.
    pub critical_path: Chain,
    /// The cycle of dependences that takes the most cycles per iteration, if any takes time.
    pub loop_carried_chain: Option<Chain>,
}

/// A reason why an iteration cannot take fewer cycles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bound {
    /// The reason.
    pub kind: BoundKind,
    /// Per iteration.
    pub cycles: f64,
    /// Whether it decides the result.
    pub bottleneck: bool,
}

/// What sets a [`Bound`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoundKind {
    /// Micro-ops over the issue width.
    Dispatch,
    /// The most cycles per unit on any resource.
    Resources,
    /// The slowest cycle of dependences.
    LoopCarriedChain,
    /// The steady state of an in-order CPU, with its stalls.
    InOrderIssue,
    /// Micro-ops over the rate that the front end can keep up.
    FrontEnd,
    /// Loads and stores over the most that the model allows in a cycle.
    MemoryAccesses,
    /// Loads that a store covers only in part, which take turns.
    FailedForwarding,
}

impl fmt::Display for BoundKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            BoundKind::Dispatch => "Dispatch",
            BoundKind::Resources => "Resources",
            BoundKind::LoopCarriedChain => "Loop-carried chain",
            BoundKind::InOrderIssue => "In-order issue",
            BoundKind::FrontEnd => "Front end",
            BoundKind::MemoryAccesses => "Memory accesses",
            BoundKind::FailedForwarding => "Failed forwarding",
        })
    }
}

/// Analyses a block as the body of a loop.
///
/// A condition of the model that the instruction's operands and hooks do not decide is taken as
/// false, and [`Figures::assumptions`] says so.
pub fn analyze<O: Copy>(
    cpu: &Cpu<O>,
    block: &[impl Instruction<Opcode = O>],
) -> Result<Analysis, Error> {
    analyze_erased(cpu, &erase(block))
}

fn analyze_erased<O: Copy>(
    cpu: &Cpu<O>,
    instructions: &[&dyn Instruction<Opcode = O>],
) -> Result<Analysis, Error> {
    if instructions.is_empty() {
        return Err(Error::Empty);
    }
    let taken = &instructions[..instructions.len().min(MOST_INSTRUCTIONS + 1)];
    let mut block = Vec::with_capacity(taken.len());
    for (index, &instruction) in taken.iter().enumerate() {
        block.push(Priced::new(cpu, instruction).map_err(|why| Error::Instruction { index, why })?);
    }
    let pieces = Pieces::new(cpu, &block);
    check_size(&block, &pieces)?;
    front_end::fuse_pairs(cpu, &mut block);
    front_end::run_stack_engine(cpu, &mut block);

    let issue_width = cpu.model.issue_width();
    let micro_ops: u64 = block.iter().map(|priced| u64::from(priced.figures.micro_ops)).sum();
    let dispatch = micro_ops as f64 / f64::from(issue_width);
    let pressure::Measured { pressure, charged } = pressure::measure(cpu, &block);
    let mut dependences = dependences::find(cpu, &block, &pieces);
    let failed_forwarding = memory::add_dependences(cpu, &mut block, &pieces, &mut dependences);
    let name = |through| match through {
        Through::Register(register) => cpu.register_name(register),
        Through::Memory => "memory".into(),
    };
    let loop_carried_chain = chains::slowest_recurrence(&dependences, &name);
    let in_order = in_order::steady_state(cpu, instructions, &block, &dependences);

    let sustained = effects::Effects(&cpu.model).sustained_issue();
    let limits = [
        (BoundKind::Dispatch, Some(dispatch)),
        (BoundKind::FrontEnd, sustained.map(|cycles| micro_ops as f64 * cycles)),
        (BoundKind::Resources, pressure.first().map(|busiest| busiest.per_unit)),
        (BoundKind::MemoryAccesses, memory::access_bound(cpu, &block)),
        (BoundKind::FailedForwarding, failed_forwarding),
        (BoundKind::LoopCarriedChain, loop_carried_chain.as_ref().map(Chain::per_iteration)),
        (BoundKind::InOrderIssue, in_order.as_ref().map(|steady| steady.cycles_per_iteration)),
    ];
    let cycles_per_iteration = limits.iter().filter_map(|&(_, cycles)| cycles).fold(0.0, f64::max);
    let critical_path =
        chains::critical_path(&dependences, |index| block[index].figures.latency, &name);
    // Collecting would shrink the block's own, far larger allocation, which is slower.
    let mut figures = Vec::with_capacity(block.len());
    figures.extend(block.into_iter().map(|priced| priced.figures));
    if let Some(steady) = in_order {
        for (figures, cycle) in figures.iter_mut().zip(steady.issue_cycles) {
            figures.issue_cycle = Some(cycle);
        }
    }
    figures[0].assumptions.extend(cpu.missing_instruction_set());
    Ok(Analysis {
        cycles_per_iteration,
        block_reciprocal_throughput: dispatch.max(charged),
        micro_ops,
        issue_width,
        bounds: bounds(&limits, cycles_per_iteration),
        pressure,
        instructions: figures,
        critical_path,
        loop_carried_chain,
    })
}

/// The limits that apply, of which `highest` is the largest.
fn bounds(limits: &[(BoundKind, Option<f64>)], highest: f64) -> Vec<Bound> {
    let mut bounds: Vec<Bound> = Vec::with_capacity(limits.len());
    for &(kind, cycles) in limits {
        let Some(cycles) = cycles else { continue };
        // Issuing in order runs into the other bounds too, so it is to blame only for what it adds.
        let is_explained =
            kind == BoundKind::InOrderIssue && bounds.iter().any(|bound| bound.bottleneck);
        bounds.push(Bound { kind, cycles, bottleneck: cycles == highest && !is_explained });
    }
    bounds
}

fn check_size<O>(block: &[Priced<O>], pieces: &Pieces) -> Result<(), Error> {
    if block.len() <= FEW_INSTRUCTIONS {
        return Ok(());
    }
    let mut registers = 0;
    for (index, priced) in block.iter().enumerate() {
        registers += priced.operands.all().map(|at| pieces.of(at.register).len()).sum::<usize>();
        if index == MOST_INSTRUCTIONS {
            return Err(Error::TooLong { index, limit: MOST_INSTRUCTIONS, unit: "instructions" });
        }
        if registers > MOST_REGISTERS {
            let unit = "register operands, with each part of a register counted";
            return Err(Error::TooLong { index, limit: MOST_REGISTERS, unit });
        }
    }
    Ok(())
}
