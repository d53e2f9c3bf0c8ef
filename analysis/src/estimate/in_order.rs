//! The pace that a loop settles to on a CPU that issues in order.

use schedgen_runtime::{Instruction, Scoreboard};

use super::dependences::Dependence;
use super::priced::Priced;
use crate::Cpu;
use crate::engine::{self, Booking, Cycle, Machine, Position, Program, Trace};
use crate::mca::Options;
use crate::query::Rules;

const MOST_ITERATIONS: usize = 128;
/// Longer blocks get fewer iterations, so that about this many instructions issue.
const MOST_ISSUES: usize = 50_000;
/// The scoreboard goes cycle by cycle, and stops here.
const MOST_CYCLES: u64 = 2_000_000;

pub struct SteadyState {
    pub cycles_per_iteration: f64,
    /// In the last iteration, counted from its first instruction.
    pub issue_cycles: Vec<u64>,
}

/// `None` for an out-of-order CPU, or if two iterations do not fit in the limit of cycles.
pub fn steady_state<O: Copy>(
    cpu: &Cpu<O>,
    instructions: &[&dyn Instruction<Opcode = O>],
    block: &[Priced<O>],
    dependences: &[Vec<Dependence>],
) -> Option<SteadyState> {
    if cpu.model.is_out_of_order() {
        return None;
    }
    let iterations = (MOST_ISSUES / block.len()).clamp(2, MOST_ITERATIONS);
    let issued = simulate(cpu, instructions, iterations)
        .or_else(|| run_on_scoreboard(cpu, block, dependences, iterations))?;
    let starts: Vec<Cycle> =
        issued.chunks_exact(block.len()).map(|iteration| iteration[0]).collect();
    let lengths: Vec<Cycle> = starts.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let period = period(&lengths[lengths.len() / 2..])?;
    let last = issued.chunks_exact(block.len()).next_back()?;
    Some(SteadyState {
        cycles_per_iteration: period.iter().sum::<u64>() as f64 / period.len() as f64,
        issue_cycles: last.iter().map(|cycle| cycle - last[0]).collect(),
    })
}

/// The cycle in which each instruction of the run issues.
struct IssueCycles(Vec<Cycle>);

impl Trace for IssueCycles {
    fn issued(&mut self, now: Cycle, _: Position, _: Cycle, _: &[Booking]) {
        self.0.push(now);
    }
}

/// `None` unless the per-operand model covers the block.
fn simulate<O: Copy>(
    cpu: &Cpu<O>,
    block: &[&dyn Instruction<Opcode = O>],
    iterations: usize,
) -> Option<Vec<Cycle>> {
    let machine = Machine::new(cpu, &Options::default());
    let program = Program::compile(cpu, &machine, Rules::Model, block).ok()?;
    let mut issued = IssueCycles(Vec::new());
    engine::run(&machine, &program, iterations as u32, vec![&mut issued]);
    Some(issued.0)
}

/// For itineraries, which the simulation does not take.
fn run_on_scoreboard<O: Copy>(
    cpu: &Cpu<O>,
    block: &[Priced<O>],
    dependences: &[Vec<Dependence>],
    iterations: usize,
) -> Option<Vec<Cycle>> {
    let mut board = Scoreboard::new(&cpu.model);
    let mut issued: Vec<Cycle> = Vec::new();
    for start in (0..iterations).map(|iteration| iteration * block.len()) {
        for (instruction, awaited) in block.iter().zip(dependences) {
            let ready = awaited.iter().filter_map(|dependence| {
                let back = dependence.iterations as usize * block.len();
                let producer = (start + dependence.from).checked_sub(back)?;
                Some(issued[producer].saturating_add_signed(dependence.delay()))
            });
            let ready = ready.max().unwrap_or(0);
            if ready.max(board.cycle()) > MOST_CYCLES {
                return Some(issued);
            }
            (board.cycle()..ready).for_each(|_| board.advance());
            issued.push(board.issue(&instruction.query).ok()?);
        }
    }
    Some(issued)
}

/// The shortest run that the lengths repeat, or else all of them.
fn period(lengths: &[u64]) -> Option<&[u64]> {
    let repeats = |&run: &usize| lengths[run..] == lengths[..lengths.len() - run];
    let run = (1..=lengths.len() / 2).find(repeats).unwrap_or(lengths.len());
    (run > 0).then(|| &lengths[..run])
}
