//! Takes instructions into the CPU in order, and finds what each depends on.

use schedgen_runtime::Register;

use super::{Core, NO_STALLS, Stalls};
use crate::engine::memory::Predecessor;
use crate::engine::scheduler::Waiter;
use crate::engine::{Cycle, Dependence, NEVER, Operand, Position, Stall, Step, Trace};

pub struct FrontEnd {
    /// The next instruction to dispatch.
    pub next: Position,
    next_step: usize,
    end: Position,
    /// Of an instruction that is wider than the CPU, the micro-ops that are still to be dispatched.
    owed_slots: u32,
    /// The instructions up to here have entered the micro-op queue.
    decoded: Position,
    queued_micro_ops: u32,
    /// Whether the queue changed in this cycle.
    has_queue_moved: bool,
}

impl FrontEnd {
    pub fn new(end: Position) -> FrontEnd {
        FrontEnd {
            next: 0,
            next_step: 0,
            end,
            owed_slots: 0,
            decoded: 0,
            queued_micro_ops: 0,
            has_queue_moved: false,
        }
    }

    /// Whether it will do something in the next cycle, even if nothing else happens.
    pub fn has_work(&self, is_stalled: bool) -> bool {
        self.owed_slots > 0 || self.has_queue_moved || self.next < self.end && !is_stalled
    }
}

impl<T: Trace> Core<'_, T> {
    /// Dispatches one cycle's instructions, and returns what stopped it, if the width did not.
    pub(super) fn dispatch(&mut self) -> Stalls {
        let width = self.machine.dispatch_width;
        let paid = self.front_end.owed_slots.min(width);
        if paid > 0 {
            self.front_end.owed_slots -= paid;
            self.trace.took_dispatch_slots(self.now, paid);
        }
        self.decode();
        let mut slots = width - paid;
        while slots > 0 && self.front_end.next < self.front_end.decoded {
            let step = &self.program.steps[self.front_end.next_step];
            let needed = step.micro_ops.min(width);
            if needed > slots || step.begins_group && slots < width {
                break;
            }
            let stalls = self.stalls(step);
            if stalls != NO_STALLS {
                return stalls;
            }
            slots = if step.ends_group { 0 } else { slots - needed };
            self.front_end.owed_slots = step.micro_ops - needed;
            self.trace.took_dispatch_slots(self.now, needed);
            self.admit(step);
            self.leave_front_end(step);
        }
        NO_STALLS
    }

    /// Fills the micro-op queue. Without one, decoding sets no limit.
    fn decode(&mut self) {
        let (front, steps) = (&mut self.front_end, &self.program.steps);
        let Some(queue) = self.machine.micro_op_queue else {
            front.decoded = front.end;
            return;
        };
        let first = front.decoded;
        while front.decoded < front.end && front.decoded - first < queue.decode_width.into() {
            let entries = queue.entries(&steps[(front.decoded % steps.len() as u64) as usize]);
            if entries > queue.size - front.queued_micro_ops {
                break;
            }
            front.queued_micro_ops += entries;
            front.decoded += 1;
        }
        front.has_queue_moved = front.decoded > first;
    }

    fn leave_front_end(&mut self, step: &Step) {
        let front = &mut self.front_end;
        front.next += 1;
        front.next_step += 1;
        if front.next_step == self.program.steps.len() {
            front.next_step = 0;
        }
        if let Some(queue) = self.machine.micro_op_queue {
            front.queued_micro_ops -= queue.entries(step);
            front.has_queue_moved = true;
        }
    }

    fn stalls(&mut self, step: &Step) -> Stalls {
        let (machine, demand) = (self.machine, &self.program.demands[step.demand]);
        let is_full = |&resource: &usize| {
            Some(self.buffers[resource].used) == machine.resources[resource].buffer
        };
        let claims = demand.claims.iter().map(|claim| self.buffers[claim.resource].claimed_until);
        let in_scheduler = if claims.max() > Some(self.now) {
            Some(Stall::Unbuffered)
        } else if demand.buffers.iter().any(is_full) {
            Some(Stall::Scheduler)
        } else if step.access.loads && self.load_queue == machine.load_queue {
            Some(Stall::LoadQueue)
        } else if step.access.stores && self.store_queue == machine.store_queue {
            Some(Stall::StoreQueue)
        } else {
            None
        };
        self.has_refused = in_scheduler.is_some();
        let lacks_entries =
            machine.reorder_entries(step) > machine.reorder_buffer - self.reorder_buffer;
        [
            lacks_entries.then_some(Stall::ReorderBuffer),
            (!self.registers.have_room(step)).then_some(Stall::Registers),
            in_scheduler,
        ]
    }

    fn admit(&mut self, step: &Step) {
        let (now, position, index) = (self.now, self.front_end.next, self.front_end.next_step);
        self.reorder_buffer += self.machine.reorder_entries(step);
        self.scheduler.enter(position, index, step.demand, now);
        self.trace.entering(position, index);
        if !step.moves.is_empty() && self.eliminate(step, position) {
            return;
        }
        self.trace.dispatched(now, position);
        self.await_registers(step, position);
        self.registers.rename(index, position);
        if step.access.touches_memory() {
            self.await_memory(step, position);
        }

        let demand = &self.program.demands[step.demand];
        for &resource in &demand.buffers {
            self.buffers[resource].used += 1;
        }
        for claim in &demand.claims {
            self.buffers[claim.resource].claimed_until = NEVER;
        }
        self.backlog += i64::from(step.micro_ops);

        let entry = *self.scheduler.entry(position);
        if entry.unresolved > 0 {
            return;
        }
        self.trace.resolved(position, entry.ready_at);
        let needs_no_queue =
            demand.issues_at_dispatch || step.latency == 0 && demand.uses.is_empty();
        if needs_no_queue && entry.ready_at <= now && self.units.blockers(demand, now) == 0 {
            self.issue(position);
        } else {
            self.scheduler.schedule(position, now + 1);
        }
    }

    fn eliminate(&mut self, step: &Step, position: Position) -> bool {
        let now = self.now;
        let zeros = self.registers.zeros(&step.moves);
        let is_eliminated = self.registers.eliminate(step, now);
        self.trace.moved(now, position, is_eliminated, zeros);
        if is_eliminated {
            let entry = self.scheduler.entry(position);
            (entry.is_eliminated, entry.executed_at) = (true, now);
            self.trace.dispatched(now, position);
            self.trace.resolved(position, now);
            self.trace.issued(now, position, now, &[]);
        }
        is_eliminated
    }

    fn await_registers(&mut self, step: &Step, position: Position) {
        let now = self.now;
        let mut ready_at = now;
        for (index, read) in step.reads.iter().enumerate() {
            let operand = Operand::Read(index as u32);
            for (write, run) in self.registers.producers(read) {
                let (advance, register) = (read.advance(write), write.register);
                if run.issued_at == NEVER {
                    let latency = Some(write.latency.saturating_add_signed(-advance));
                    let waiter = Waiter { position, operand, register, latency, overlap: 0 };
                    self.scheduler.wait_for(run.position, waiter);
                    continue;
                }
                let is_retired = run.position < self.oldest;
                let available_at = write.readable_at(run.issued_at, advance, is_retired, now);
                ready_at = ready_at.max(available_at);
                let waiter = Waiter { position, operand, register, latency: None, overlap: 0 };
                self.trace.depends(now, waiter.on(run.position, available_at));
            }
        }
        for (index, partial) in self.program.writes[step.writes.clone()].iter().enumerate() {
            let Some((write, run)) = self.registers.merged_with(partial) else { continue };
            // It may start early, as long as it ends after the older write.
            let waiter = Waiter {
                position,
                operand: Operand::PartialWrite(index as u32),
                register: write.register,
                latency: Some(write.latency),
                overlap: partial.latency.saturating_sub(1),
            };
            if run.issued_at == NEVER {
                self.scheduler.wait_for(run.position, waiter);
            } else {
                let is_retired = run.position < self.oldest;
                let available_at = write.readable_at(run.issued_at, 0, is_retired, now);
                let dependence = waiter.on(run.position, available_at);
                ready_at = ready_at.max(dependence.ready_at);
                self.trace.depends(now, dependence);
            }
        }
        self.scheduler.entry(position).ready_at = ready_at;
    }

    fn await_memory(&mut self, step: &Step, position: Position) {
        self.load_queue += u32::from(step.access.loads);
        self.store_queue += u32::from(step.access.stores);
        let placed = self.memory.place(step.access, self.now);
        self.scheduler.entry(position).batch = placed.batch;
        for Predecessor { id, batch, must_be_done } in placed.predecessors.into_iter().flatten() {
            let waiter = Waiter {
                position,
                operand: Operand::Memory,
                register: Register::NONE,
                latency: must_be_done.then_some(0),
                overlap: 0,
            };
            if batch.unissued > 0 {
                let list = &mut self.batch_waiters[self.memory.slot(id)];
                *list = self.scheduler.link(*list, waiter);
            } else if must_be_done {
                let entry = self.scheduler.entry(position);
                entry.ready_at = entry.ready_at.max(batch.done_at);
                self.trace.depends(self.now, waiter.on(batch.slowest, batch.done_at));
            }
        }
    }
}

impl Waiter {
    pub fn on(self, producer: Position, available_at: Cycle) -> Dependence {
        Dependence {
            producer,
            consumer: self.position,
            operand: self.operand,
            register: self.register,
            available_at,
            ready_at: available_at.saturating_sub(self.overlap.into()),
        }
    }
}
