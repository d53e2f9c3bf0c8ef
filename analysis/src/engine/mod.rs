//! The cycle-level simulation, which follows llvm-mca's rules.
//!
//! A block is first compiled to a [`Program`], so that the loops over cycles look nothing up in
//! the model. Nothing counts down: each event has an absolute cycle, and the clock jumps to the next
//! one. State lives in rings whose size is set by the CPU, not by the number of iterations.

mod cells;
mod demand;
mod in_order;
mod machine;
mod memory;
mod out_of_order;
mod program;
mod registers;
mod scheduler;
mod trace;
mod units;

pub use demand::Demand;
pub use machine::Machine;
pub use program::{Program, Step};
pub use trace::{Dependence, Operand, Pressure, Stall, Trace};
pub use units::Booking;

pub type Cycle = u64;

/// The position of an instruction in the run, over all iterations.
pub type Position = u64;

/// The cycle of what has not happened yet.
const NEVER: Cycle = Cycle::MAX;

/// What every run counts.
pub struct Totals {
    pub cycles: Cycle,
    /// By [`Stall`].
    pub stalls: [u64; Stall::COUNT],
    /// The cycles for which each step held each unit: a row of [`Machine::unit_count`] for a step.
    pub unit_cycles: Vec<u64>,
}

impl Totals {
    fn new(machine: &Machine, program: &Program) -> Totals {
        let unit_cycles = vec![0; program.steps.len() * machine.unit_count];
        Totals { cycles: 0, stalls: [0; Stall::COUNT], unit_cycles }
    }

    fn charge(&mut self, machine: &Machine, step: usize, bookings: &[Booking]) {
        for booking in bookings {
            self.unit_cycles[step * machine.unit_count + booking.unit] += u64::from(booking.cycles);
        }
    }
}

/// Runs a program, which is not empty, at least once.
///
/// It is not generic, so the loops are compiled in this crate, where all that they call can be inlined.
pub fn run(
    machine: &Machine,
    program: &Program,
    iterations: u32,
    mut traces: Vec<&mut dyn Trace>,
) -> Totals {
    if traces.is_empty() {
        run_with(machine, program, iterations, &mut ())
    } else {
        run_with(machine, program, iterations, &mut traces)
    }
}

fn run_with(
    machine: &Machine,
    program: &Program,
    iterations: u32,
    trace: &mut impl Trace,
) -> Totals {
    let length = program.steps.len() as u64 * u64::from(iterations);
    if machine.is_out_of_order {
        out_of_order::run(machine, program, length, trace)
    } else {
        in_order::run(machine, program, length, trace)
    }
}

/// The positions of the set bits, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
