//! llvm-mca's simulation, and its views.
//!
//! A [`Simulator`] runs a block for some iterations and gives a [`Report`], which holds each view
//! as data and prints it as llvm-mca does. It keeps llvm-mca's rules, also where hardware differs.

mod bottlenecks;
mod critical_sequence;
mod differences;
mod hardware;
mod json;
mod level;
mod options;
mod report;
mod statistics;
mod text;
mod timeline;

use schedgen_runtime::Instruction;

pub use self::bottlenecks::{Bottlenecks, ResourceWait};
pub use self::critical_sequence::{CriticalEdge, Interference};
/// For the `schedgen` command. It is no stable interface.
#[doc(hidden)]
pub use self::differences::{Change, Differences, InstructionChanges};
pub use self::hardware::Unit;
pub use self::options::{Options, Views};
pub use self::report::{InstructionInfo, Line, Report, Summary, UnitPressure};
pub use self::timeline::{Cause, Timeline, TimelineRow, Wait};
pub use crate::engine::{Booking, Stall};

use self::bottlenecks::BottleneckTrace;
use self::hardware::Hardware;
use self::statistics::Statistics;
use self::timeline::TimelineTrace;
use crate::engine::{self, Machine, Program, Trace};
use crate::query::Rules;
use crate::{Cpu, Error, erase};

const MOST_TIMELINE_ROWS: u64 = 1_000_000;
const MOST_TIMELINE_CELLS: u64 = 250_000_000;

/// A CPU that is ready to run blocks. It can be shared among threads.
pub struct Simulator<'a, O> {
    cpu: Cpu<'a, O>,
    machine: Machine,
    hardware: Hardware<'a>,
    options: Options,
}

impl<'a, O: Copy> Simulator<'a, O> {
    /// It fails if the CPU has no per-operand model.
    pub fn new(cpu: Cpu<'a, O>, options: Options) -> Result<Self, Error> {
        if !cpu.model.has_instr_sched_model() {
            return Err(Error::NoPerOperandModel);
        }
        let machine = Machine::new(&cpu, &options);
        Ok(Simulator { hardware: Hardware::new(&cpu), cpu, machine, options })
    }

    /// Every execution unit, in the order that [`UnitPressure::unit`] counts.
    pub fn units(&self) -> &[Unit<'a>] {
        &self.hardware.units
    }

    /// Whether an instruction can be simulated.
    #[doc(hidden)]
    pub fn check(&self, instruction: &dyn Instruction<Opcode = O>) -> Result<(), Error> {
        Program::compile(&self.cpu, &self.machine, Rules::LlvmMca, &[instruction]).map(drop)
    }

    /// Simulates a block as the body of a loop.
    pub fn run(&self, block: &[impl Instruction<Opcode = O>]) -> Result<Report<'_>, Error> {
        let block = erase(block);
        let program = Program::compile(&self.cpu, &self.machine, Rules::LlvmMca, &block)?;
        let (machine, views) = (&self.machine, self.options.views);
        let iterations = self.options.iterations.max(1);

        let traced = iterations.min(self.options.timeline_iterations.max(1));
        if views.timeline && block.len() as u64 * u64::from(traced) > MOST_TIMELINE_ROWS {
            return Err(Error::TimelineTooLarge);
        }
        let mut timeline = views.timeline.then(|| TimelineTrace::new(machine, &program, traced));
        let mut statistics =
            views.has_statistics().then(|| Statistics::new(&self.cpu, machine, &program));
        let finds_bottlenecks = views.bottlenecks && machine.is_out_of_order;
        let mut bottlenecks =
            finds_bottlenecks.then(|| BottleneckTrace::new(machine, &program, iterations));
        let mut traces: Vec<&mut dyn Trace> = Vec::new();
        traces.extend(timeline.as_mut().map(|trace| trace as &mut dyn Trace));
        traces.extend(statistics.as_mut().map(|trace| trace as &mut dyn Trace));
        traces.extend(bottlenecks.as_mut().map(|trace| trace as &mut dyn Trace));
        let totals = engine::run(machine, &program, iterations, traces);

        let mut report = self.describe(&program, &block);
        report.add_totals(machine, &program, iterations, &totals);
        report.timeline =
            timeline.map(|trace| trace.finish(&self.cpu, self.options.timeline_cycles));
        let cells =
            |timeline: &Timeline| timeline.last_cycle.saturating_mul(timeline.shown as u64 + 2);
        if report.timeline.as_ref().is_some_and(|timeline| cells(timeline) > MOST_TIMELINE_CELLS) {
            return Err(Error::TimelineTooLarge);
        }
        report.statistics = statistics.map(|trace| trace.finish(totals.cycles));
        report.bottlenecks = bottlenecks.map(|trace| trace.finish(&self.cpu));
        Ok(report)
    }

    /// Describes a block without running it, like `-instruction-tables`. The use of a group is
    /// spread evenly over its units.
    pub fn tables(&self, block: &[impl Instruction<Opcode = O>]) -> Result<Report<'_>, Error> {
        let block = erase(block);
        let program = Program::compile(&self.cpu, &self.machine, Rules::LlvmMca, &block)?;
        let mut report = self.describe(&program, &block);
        report.spread_pressure(&self.machine, &program);
        Ok(report)
    }

    fn describe<'s>(
        &'s self,
        program: &Program<'s>,
        block: &[&dyn Instruction<Opcode = O>],
    ) -> Report<'s> {
        let steps = program.steps.iter().zip(block);
        let instructions = steps
            .map(|(step, instruction)| InstructionInfo::new(&self.cpu, step, instruction.opcode()));
        Report::new(&self.hardware, self.options.views, instructions.collect())
    }
}
