//! An in-order CPU. Each instruction issues as soon as nothing stalls it, and retires when it is done.

use schedgen_runtime::Register;

use super::memory::{MemoryOrder, Placed};
use super::registers::Registers;
use super::units::Units;
use super::{Cycle, Dependence, Machine, Operand, Position, Program, Stall, Step, Totals, Trace};

struct Core<'p, T> {
    machine: &'p Machine,
    program: &'p Program<'p>,
    trace: &'p mut T,
    totals: Totals,
    registers: Registers<'p>,
    units: Units<'p>,
    memory: MemoryOrder,
    now: Cycle,
    /// The micro-ops that can still issue in this cycle.
    slots: u32,
    /// Whether any micro-op has started a group in this cycle.
    has_issued: bool,
    /// When the last instruction that must keep its order writes back.
    written_back_at: Cycle,
}

pub fn run(machine: &Machine, program: &Program, length: u64, trace: &mut impl Trace) -> Totals {
    let mut core = Core {
        machine,
        program,
        trace,
        totals: Totals::new(machine, program),
        registers: Registers::new(machine, program),
        units: Units::new(machine, program),
        memory: MemoryOrder::new(1, machine.may_alias),
        now: 0,
        slots: machine.issue_width,
        has_issued: false,
        written_back_at: 0,
    };
    for (position, index) in (0..length).zip((0..program.steps.len()).cycle()) {
        let retired_at = core.execute(position, index);
        core.totals.cycles = core.totals.cycles.max(retired_at + 1);
    }
    core.totals
}

impl<T: Trace> Core<'_, T> {
    fn advance_to(&mut self, cycle: Cycle) {
        (self.now, self.slots, self.has_issued) = (cycle, self.machine.issue_width, false);
        self.units.release(cycle);
    }

    /// Returns the cycle in which the instruction retires.
    fn execute(&mut self, position: Position, index: usize) -> Cycle {
        let step = &self.program.steps[index];
        // One that is wider than the CPU starts with whatever slots are left.
        let fits = step.micro_ops <= self.slots || step.micro_ops > self.machine.issue_width;
        if !fits || step.begins_group && self.has_issued {
            self.advance_to(self.now + 1);
        }
        self.trace.entering(position, index);
        let access = step.access.touches_memory().then(|| self.memory.place(step.access, self.now));
        while let Some((stall, until)) = self.stall(step, position, access.as_ref()) {
            self.totals.stalls[stall as usize] += until - self.now;
            self.trace.stalled(self.now, until - self.now, stall);
            self.advance_to(until);
        }

        let issued_at = self.now;
        let done_at = issued_at + Cycle::from(step.latency);
        let is_carried_over = step.micro_ops > self.slots;
        let owed = step.micro_ops.saturating_sub(self.slots);
        let last_slot_at = issued_at + Cycle::from(owed.div_ceil(self.machine.issue_width));
        let executed_at = done_at.max(last_slot_at);

        self.registers.rename(index, position);
        self.registers.issue(index, position, issued_at);
        // The size of a register file never stalls an in-order CPU.
        self.registers.retire(step);
        if let Some(access) = access {
            self.memory.issue(access.batch, position, executed_at);
        }
        if !step.retires_out_of_order && (step.latency > 0 || is_carried_over) {
            self.written_back_at = done_at;
        }
        let bookings = self.units.book(&self.program.demands[step.demand], issued_at);
        self.totals.charge(self.machine, index, bookings);
        self.trace.took_dispatch_slots(issued_at, step.micro_ops);
        self.trace.dispatched(issued_at, position);
        self.trace.resolved(position, issued_at);
        self.trace.issued(issued_at, position, executed_at, bookings);
        self.trace.retired(executed_at, position);

        if is_carried_over {
            self.advance_to(last_slot_at);
            self.slots -= (owed - 1) % self.machine.issue_width + 1;
        } else {
            self.slots -= step.micro_ops;
            self.has_issued |= step.micro_ops > 0;
        }
        if step.ends_group {
            self.slots = 0;
        }
        executed_at
    }

    /// The first thing that keeps an instruction from issuing now, and when to look again.
    fn stall(
        &mut self,
        step: &Step,
        position: Position,
        access: Option<&Placed>,
    ) -> Option<(Stall, Cycle)> {
        let now = self.now;
        let mut wait = |producer, operand, register, at| {
            let (consumer, available_at, ready_at) = (position, at, at);
            let dependence =
                Dependence { producer, consumer, operand, register, available_at, ready_at };
            self.trace.depends(now, dependence);
            at
        };
        for (index, read) in step.reads.iter().enumerate() {
            let arrivals = self.registers.producers(read).map(|(write, run)| {
                let is_retired = run.issued_at + Cycle::from(write.instruction_latency) <= now;
                let at = write.readable_at(run.issued_at, read.advance(write), is_retired, now);
                wait(run.position, Operand::Read(index as u32), write.register, at)
            });
            if let Some(until) = arrivals.max().filter(|&until| until > now) {
                return Some((Stall::Registers, until));
            }
        }

        let blockers = self.units.blockers(&self.program.demands[step.demand], now);
        if blockers != 0 {
            self.trace.blocked(now, step.demand, blockers);
            return Some((Stall::Unbuffered, self.units.next_release(now)));
        }

        let earlier = access.into_iter().flat_map(|access| access.predecessors).flatten();
        let ends = earlier.filter(|earlier| earlier.must_be_done).map(|earlier| {
            wait(earlier.batch.slowest, Operand::Memory, Register::NONE, earlier.batch.done_at)
        });
        if let Some(until) = ends.max().filter(|&until| until > now) {
            return Some((Stall::MemoryOrder, until));
        }

        let writes = self.program.writes[step.writes.clone()].iter().map(|write| write.latency);
        let first_write = Cycle::from(writes.fold(step.latency, u32::min));
        let is_early = !step.retires_out_of_order && now + first_write < self.written_back_at;
        is_early.then(|| (Stall::WriteBackOrder, self.written_back_at - first_write))
    }
}
