//! Schedules one piece of code for two CPUs, and prints the cycles before and after.

mod ir;
mod schedule;

mod cores {
    include!(concat!(env!("OUT_DIR"), "/cores.rs"));
}

use cores::Cpu;
use ir::{Inst, Op};
use schedgen_runtime::Unknown;
use schedule::{issue_cycles, schedule};

fn main() -> Result<(), Unknown> {
    let before = sample();
    for &cpu in Cpu::ALL {
        let after = scheduled(cpu, &before)?;
        println!("{cpu}: {} cycles before, {} after", cycles(cpu, &before)?, cycles(cpu, &after)?);
        let (old, new) = (issue_cycles(cpu.model(), &before)?, issue_cycles(cpu.model(), &after)?);
        for row in 0..before.len() {
            println!("  {:>3}  {:<26}{:>3}  {}", old[row], before[row], new[row], after[row]);
        }
    }
    Ok(())
}

fn scheduled(cpu: Cpu, code: &[Inst]) -> Result<Vec<Inst>, Unknown> {
    Ok(schedule(cpu.model(), code)?.into_iter().map(|index| code[index].clone()).collect())
}

/// The cycles until the last instruction has issued.
fn cycles(cpu: Cpu, code: &[Inst]) -> Result<u64, Unknown> {
    Ok(issue_cycles(cpu.model(), code)?.last().map_or(0, |last| last + 1))
}

/// A dot product, a call and a sum of squares, as a simple compiler would emit them.
fn sample() -> Vec<Inst> {
    vec![
        Inst::load(2, 0, 0),
        Inst::load(3, 1, 0),
        Inst::compute(Op::Mul, 4, &[2, 3]),
        Inst::load(5, 0, 8),
        Inst::load(6, 1, 8),
        Inst::compute(Op::MulAdd, 4, &[5, 6, 4]),
        Inst::load(2, 0, 16),
        Inst::load(7, 1, 16),
        Inst::compute(Op::MulAdd, 4, &[2, 7, 4]),
        Inst::store(4, 0, 24),
        Inst::call(1),
        Inst::load(8, 0, 24),
        Inst::compute(Op::Mul, 9, &[8, 8]),
        Inst::load(10, 1, 24),
        Inst::compute(Op::Mul, 11, &[10, 10]),
        Inst::compute(Op::Add, 12, &[9, 11]),
        Inst::ret(12),
    ]
}
