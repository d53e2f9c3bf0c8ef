//! The result of a simulation.

use schedgen_runtime::{InstrFlags, MCSchedClassDesc};

use super::hardware::Hardware;
use super::statistics::Figures;
use super::{Bottlenecks, Stall, Timeline, Views};
use crate::engine::{Machine, Program, Step, Totals, bits};
use crate::{Assumption, Cpu};

/// What a [`Simulator`](super::Simulator) found out about a block.
#[non_exhaustive]
pub struct Report<'s> {
    /// It is `None` for [tables](super::Simulator::tables).
    pub summary: Option<Summary>,
    /// One for each instruction of the block.
    pub instructions: Vec<InstructionInfo<'s>>,
    /// Of all instructions together.
    pub pressure: Vec<UnitPressure>,
    /// If that view was asked for.
    pub timeline: Option<Timeline>,
    /// If that view was asked for, and the CPU executes out of order.
    pub bottlenecks: Option<Bottlenecks>,
    pub(super) statistics: Option<Figures>,
    pub(super) hardware: &'s Hardware<'s>,
    pub(super) views: Views,
}

/// How an instruction is shown in a report.
#[derive(Clone, Copy, Debug)]
pub struct Line<'l> {
    /// Its text.
    pub text: &'l str,
    /// Its machine code, or nothing if that is not known.
    pub bytes: &'l [u8],
}

/// The totals of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// How often the block ran.
    pub iterations: u32,
    /// Over all iterations.
    pub instructions: u64,
    /// Until the last instruction has retired.
    pub cycles: u64,
    /// Over all iterations.
    pub micro_ops: u64,
    /// In micro-ops.
    pub dispatch_width: u32,
    /// The cycles that an iteration would take without dependences.
    pub block_reciprocal_throughput: f64,
    stalls: [u64; Stall::COUNT],
}

impl Summary {
    /// The cycles in which dispatch stalled for this reason. Several reasons can hold in a cycle.
    pub fn stalled(&self, stall: Stall) -> u64 {
        self.stalls[stall as usize]
    }

    /// Instructions per cycle.
    pub fn ipc(&self) -> f64 {
        self.instructions as f64 / self.cycles as f64
    }

    pub(super) fn micro_ops_per_cycle(&self) -> f64 {
        self.micro_ops as f64 / self.cycles as f64
    }
}

/// The figures of one instruction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct InstructionInfo<'s> {
    /// The name of its opcode, if the tables have it.
    pub opcode: &'s str,
    /// Its micro-ops.
    pub micro_ops: u32,
    /// Its latency, with the longest delay of a negative read advance.
    pub latency: u32,
    /// Cycles per instruction in a long run of independent ones.
    pub reciprocal_throughput: f64,
    /// Its opcode's flags.
    pub flags: InstrFlags,
    /// The accesses that cannot pass it.
    pub barrier: InstrFlags,
    /// The units that it holds.
    pub pressure: Vec<UnitPressure>,
    /// What had to be assumed about it.
    pub assumptions: Vec<Assumption>,
    pub(super) class: Option<MCSchedClassDesc<'s>>,
    pub(super) is_latency_known: bool,
}

/// The use of one unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct UnitPressure {
    /// An index into [`Simulator::units`](super::Simulator::units).
    pub unit: usize,
    /// On average in an iteration.
    pub cycles: f64,
}

impl<'s> InstructionInfo<'s> {
    pub(super) fn new<O: Copy>(cpu: &Cpu<'s, O>, step: &Step<'s>, opcode: O) -> Self {
        let flag = |flag, is_set| if is_set { flag } else { InstrFlags::NONE };
        InstructionInfo {
            opcode: cpu.model.opcode_desc(opcode).map_or("", |desc| desc.name()),
            micro_ops: step.micro_ops,
            latency: step
                .stated_latency
                .unwrap_or(step.latency)
                .saturating_add(step.class.map_or(0, |class| class.forwarding_delay(None))),
            reciprocal_throughput: step.class.map_or(0.0, MCSchedClassDesc::reciprocal_throughput),
            flags: cpu.model.instr_desc(opcode).flags(),
            barrier: flag(InstrFlags::LOAD, step.access.is_load_barrier)
                | flag(InstrFlags::STORE, step.access.is_store_barrier),
            pressure: Vec::new(),
            assumptions: step.assumptions.clone(),
            class: step.class,
            is_latency_known: step.stated_latency.is_some(),
        }
    }
}

impl<'s> Report<'s> {
    pub(super) fn new(
        hardware: &'s Hardware,
        views: Views,
        instructions: Vec<InstructionInfo<'s>>,
    ) -> Self {
        Report {
            summary: None,
            instructions,
            pressure: Vec::new(),
            timeline: None,
            bottlenecks: None,
            statistics: None,
            hardware,
            views,
        }
    }

    pub(super) fn add_totals(
        &mut self,
        machine: &Machine,
        program: &Program,
        iterations: u32,
        totals: &Totals,
    ) {
        let micro_ops: u64 = program.steps.iter().map(|step| u64::from(step.micro_ops)).sum();
        let mut charged = vec![0u64; machine.resources.len()];
        for usage in program.steps.iter().flat_map(|step| &program.demands[step.demand].uses) {
            charged[usage.resource] += u64::from(usage.cycles);
        }
        let loads = charged.iter().zip(&machine.resources).filter(|&(&cycles, _)| cycles > 0);
        let loads = loads.map(|(&cycles, resource)| cycles as f64 / f64::from(resource.units));
        let dispatch = micro_ops as f64 / f64::from(machine.dispatch_width);
        self.summary = Some(Summary {
            iterations,
            instructions: program.steps.len() as u64 * u64::from(iterations),
            cycles: totals.cycles,
            micro_ops: micro_ops.saturating_mul(iterations.into()),
            dispatch_width: machine.dispatch_width,
            block_reciprocal_throughput: loads.fold(dispatch, f64::max),
            stalls: totals.stalls,
        });
        self.set_pressure(&totals.unit_cycles, iterations.into());
    }

    pub(super) fn spread_pressure(&mut self, machine: &Machine, program: &Program) {
        // Shares are counted in whole parts of a cycle, so that their sums are exact. This is
        // divisible by every number of units up to 22.
        const PARTS: u64 = 232_792_560;
        let mut parts = vec![0; program.steps.len() * machine.unit_count];
        for (index, step) in program.steps.iter().enumerate() {
            for usage in &program.demands[step.demand].uses {
                let share = u64::from(usage.cycles) * PARTS
                    / u64::from(machine.resources[usage.resource].units);
                for kind in bits(usage.kinds).map(|kind| &machine.resources[machine.kinds[kind]]) {
                    let first = index * machine.unit_count + kind.first_unit;
                    parts[first..][..kind.units as usize]
                        .iter_mut()
                        .for_each(|parts| *parts += share);
                }
            }
        }
        self.set_pressure(&parts, PARTS);
    }

    /// `counts` has a row of units for each instruction.
    fn set_pressure(&mut self, counts: &[u64], per_cycle: u64) {
        let used = |row: &[u64]| {
            let used = row.iter().enumerate().filter(|&(_, &count)| count > 0);
            used.map(|(unit, &count)| UnitPressure {
                unit,
                cycles: count as f64 / per_cycle as f64,
            })
            .collect()
        };
        let mut sums = vec![0; self.hardware.units.len()];
        for (instruction, row) in self.instructions.iter_mut().zip(counts.chunks(sums.len().max(1)))
        {
            instruction.pressure = used(row);
            sums.iter_mut().zip(row).for_each(|(sum, count)| *sum += count);
        }
        self.pressure = used(&sums);
    }
}
