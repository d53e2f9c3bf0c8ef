//! Sends ready instructions to the units, and tells those that wait for them.

use super::Core;
use crate::engine::{Cycle, Dependence, Position, Trace};

impl<T: Trace> Core<'_, T> {
    /// Only the units limit how many issue in a cycle.
    pub(super) fn issue_ready(&mut self) {
        let now = self.now;
        self.units.release(now);
        self.scheduler.wake(now);
        loop {
            let can_issue = |demand: usize| {
                if self.blocked_at[demand] == now {
                    return false;
                }
                let is_blocked = self.units.blockers(&self.program.demands[demand], now) != 0;
                if is_blocked {
                    self.blocked_at[demand] = now;
                }
                !is_blocked
            };
            let Some(position) = self.scheduler.select(can_issue) else { break };
            self.issue(position);
        }
        if self.trace.is_active() {
            for &demand in self.scheduler.demanded() {
                self.trace.blocked(
                    now,
                    demand,
                    self.units.blockers(&self.program.demands[demand], now),
                );
            }
        }
    }

    pub(super) fn issue(&mut self, position: Position) {
        let now = self.now;
        let entry = self.scheduler.entry(position);
        let (index, batch) = (entry.step, entry.batch);
        let step = &self.program.steps[index];
        let executed_at = now + Cycle::from(step.latency);
        entry.executed_at = executed_at;
        self.registers.issue(index, position, now);
        self.backlog -= i64::from(step.micro_ops);

        let demand = &self.program.demands[step.demand];
        for &resource in &demand.buffers {
            self.buffers[resource].used -= 1;
        }
        for claim in &demand.claims {
            self.buffers[claim.resource].claimed_until = now + Cycle::from(claim.cycles);
        }
        let bookings = self.units.book(demand, now);
        self.totals.charge(self.machine, index, bookings);
        self.trace.issued(now, position, executed_at, bookings);

        let mut waiters = self.scheduler.take_waiters(position);
        while let Some(waiter) = self.scheduler.unlink(&mut waiters) {
            self.resolve(waiter.on(position, now + Cycle::from(waiter.latency.unwrap_or(0))));
        }
        if !step.access.touches_memory() {
            return;
        }
        let members = self.memory.issue(batch, position, executed_at);
        if members.unissued == 0 {
            let mut waiters = std::mem::take(&mut self.batch_waiters[self.memory.slot(batch)]);
            while let Some(waiter) = self.scheduler.unlink(&mut waiters) {
                self.resolve(match waiter.latency {
                    Some(_) if members.done_at > now => waiter.on(members.slowest, members.done_at),
                    _ => waiter.on(position, now),
                });
            }
        }
    }

    fn resolve(&mut self, dependence: Dependence) {
        self.trace.depends(self.now, dependence);
        let entry = self.scheduler.entry(dependence.consumer);
        entry.ready_at = entry.ready_at.max(dependence.ready_at).max(self.now);
        entry.unresolved -= 1;
        if entry.unresolved == 0 {
            self.trace.resolved(dependence.consumer, entry.ready_at);
            self.scheduler.schedule(dependence.consumer, self.now);
        }
    }
}
