//! An out-of-order CPU. In each cycle it retires, then issues, then dispatches.

mod dispatch;
mod issue;

use self::dispatch::FrontEnd;
use super::memory::MemoryOrder;
use super::registers::Registers;
use super::scheduler::{Scheduler, Waiters};
use super::units::Units;
use super::{Cycle, Machine, NEVER, Position, Pressure, Program, Stall, Totals, Trace};

struct Core<'p, T> {
    machine: &'p Machine,
    program: &'p Program<'p>,
    trace: &'p mut T,
    totals: Totals,
    now: Cycle,

    front_end: FrontEnd,
    /// The instructions from here up to the front end's next one are in flight.
    oldest: Position,
    scheduler: Scheduler,
    registers: Registers<'p>,
    units: Units<'p>,
    memory: MemoryOrder,
    /// By the slot of a batch of memory accesses.
    batch_waiters: Vec<Waiters>,
    /// By demand, the last cycle in which it could not be met. Units are freed only between cycles.
    blocked_at: Vec<Cycle>,

    /// The entries that are in use.
    reorder_buffer: u32,
    load_queue: u32,
    store_queue: u32,
    /// By resource.
    buffers: Vec<Buffer>,
    /// The micro-ops that entered the scheduler in this cycle, less those that left it.
    backlog: i64,
    /// Whether the scheduler refused the last instruction that it was offered.
    has_refused: bool,
}

#[derive(Clone, Copy, Default)]
struct Buffer {
    used: u32,
    /// For a resource without entries.
    claimed_until: Cycle,
}

/// The stalls of one cycle. Several can hold at once.
type Stalls = [Option<Stall>; 3];
const NO_STALLS: Stalls = [None; 3];

pub fn run(machine: &Machine, program: &Program, length: u64, trace: &mut impl Trace) -> Totals {
    let window = length.min(machine.reorder_buffer.into()).next_power_of_two() as usize;
    let mut core = Core {
        machine,
        program,
        trace,
        totals: Totals::new(machine, program),
        now: 0,
        front_end: FrontEnd::new(length),
        oldest: 0,
        scheduler: Scheduler::new(window, program.demands.len()),
        registers: Registers::new(machine, program),
        units: Units::new(machine, program),
        memory: MemoryOrder::new(window, machine.may_alias),
        batch_waiters: vec![Waiters::default(); window],
        blocked_at: vec![NEVER; program.demands.len()],
        reorder_buffer: 0,
        load_queue: 0,
        store_queue: 0,
        buffers: vec![Buffer::default(); machine.resources.len()],
        backlog: 0,
        has_refused: false,
    };
    loop {
        core.retire();
        if core.oldest == length {
            return Totals { cycles: core.now + 1, ..core.totals };
        }
        core.issue_ready();
        let stalls = core.dispatch();
        core.end_cycle(stalls);
    }
}

impl<T: Trace> Core<'_, T> {
    fn retire(&mut self) {
        let end = self.front_end.next.min(self.oldest + u64::from(self.machine.retire_width));
        while self.oldest < end {
            let entry = self.scheduler.entry(self.oldest);
            if entry.executed_at >= self.now {
                break;
            }
            let step = &self.program.steps[entry.step];
            self.reorder_buffer -= self.machine.reorder_entries(step);
            if !entry.is_eliminated {
                self.registers.retire(step);
                self.load_queue -= u32::from(step.access.loads);
                self.store_queue -= u32::from(step.access.stores);
            }
            self.trace.retired(self.now, self.oldest);
            self.oldest += 1;
        }
    }

    /// Moves on to the next cycle in which anything can happen. Until then the stalls stay.
    fn end_cycle(&mut self, stalls: Stalls) {
        let now = self.now;
        let next = if self.trace.wants_every_cycle() {
            let has_resources = |step: usize| {
                let demand = &self.program.demands[self.program.steps[step].demand];
                self.units.blockers(demand, now) == 0
            };
            let is_rising = self.has_refused || self.backlog > 0;
            self.trace.end_cycle(now, Pressure { is_rising, has_resources: &has_resources });
            now + 1
        } else {
            self.next_event(stalls)
        };
        for stall in stalls.into_iter().flatten() {
            self.totals.stalls[stall as usize] += next - now;
            self.trace.stalled(now, next - now, stall);
        }
        (self.now, self.backlog) = (next, 0);
    }

    fn next_event(&mut self, stalls: Stalls) -> Cycle {
        let soonest = self.now + 1;
        let is_untried = |&demand: &usize| self.blocked_at[demand] != self.now;
        if self.front_end.has_work(stalls != NO_STALLS)
            || self.scheduler.demanded().iter().any(is_untried)
        {
            return soonest;
        }
        let mut next = self.scheduler.next_wake();
        if self.oldest < self.front_end.next {
            next = next.min(self.scheduler.entry(self.oldest).executed_at.saturating_add(1));
        }
        if next > soonest && !self.scheduler.demanded().is_empty() {
            next = next.min(self.units.next_release(self.now));
        }
        if stalls.contains(&Some(Stall::Unbuffered)) {
            let claims = self.buffers.iter().map(|buffer| buffer.claimed_until);
            next = claims.filter(|&until| until > self.now).fold(next, Cycle::min);
        }
        // The oldest instruction waits only for things that have an end.
        debug_assert_ne!(next, NEVER);
        next.max(soonest)
    }
}
