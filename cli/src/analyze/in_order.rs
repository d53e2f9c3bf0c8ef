//! Runs a loop on the runtime's scoreboard, as a CPU that issues in order does.

use schedgen_runtime::Scoreboard;

use super::dependences::Dependence;
use super::engine::{Engine, Priced};

const MOST_ITERATIONS: usize = 128;
/// The simulation ends early once it has issued this many instructions, or run this many cycles.
const MOST_ISSUES: usize = 50_000;
const MOST_CYCLES: u64 = 2_000_000;

pub struct SteadyState {
    pub cycles_per_iteration: f64,
    /// In the last iteration, counted from its first instruction.
    pub issue_cycles: Vec<u64>,
}

/// `None` if two iterations do not fit in the limit of cycles.
pub fn simulate(
    engine: &Engine,
    block: &[Priced],
    dependences: &[Vec<Dependence>],
) -> Option<SteadyState> {
    let mut board = Scoreboard::new(engine.model);
    let mut iterations: Vec<Vec<u64>> = Vec::new();
    'running: while iterations.len() < MOST_ITERATIONS.min(MOST_ISSUES / block.len()) {
        let mut issued: Vec<u64> = Vec::with_capacity(block.len());
        for (instruction, awaited) in block.iter().zip(dependences) {
            let ready = awaited.iter().filter_map(|it| {
                let earlier = if it.is_carried { iterations.last()? } else { &issued };
                Some(earlier[it.from] + u64::from(it.latency))
            });
            let ready = ready.max().unwrap_or(0);
            if ready.max(board.cycle()) > MOST_CYCLES {
                break 'running;
            }
            (board.cycle()..ready).for_each(|_| board.advance());
            issued.push(board.issue(&engine.query(&instruction.line)).ok()?);
        }
        iterations.push(issued);
    }
    let lengths: Vec<u64> = iterations.windows(2).map(|pair| pair[1][0] - pair[0][0]).collect();
    let period = period(&lengths[lengths.len() / 2..])?;
    let last = iterations.last()?;
    Some(SteadyState {
        cycles_per_iteration: period.iter().sum::<u64>() as f64 / period.len() as f64,
        issue_cycles: last.iter().map(|cycle| cycle - last[0]).collect(),
    })
}

/// The shortest run that the lengths repeat, or else all of them.
fn period(lengths: &[u64]) -> Option<&[u64]> {
    let repeats = |&run: &usize| lengths[run..] == lengths[..lengths.len() - run];
    let run = (1..=lengths.len() / 2).find(repeats).unwrap_or(lengths.len());
    (run > 0).then(|| &lengths[..run])
}
