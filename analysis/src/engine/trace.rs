//! What a run tells an observer.

use schedgen_runtime::Register;

use super::{Booking, Cycle, Position};

/// Why the next instruction cannot be dispatched, or on an in-order CPU, issued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stall {
    /// No physical register is free. In order: a source is not ready.
    Registers,
    /// The reorder buffer is full.
    ReorderBuffer,
    /// The buffer of a resource is full.
    Scheduler,
    /// The load queue is full.
    LoadQueue,
    /// The store queue is full.
    StoreQueue,
    /// A resource without a buffer is taken. In order: any resource is.
    Unbuffered,
    /// In order: an earlier load or store must finish.
    MemoryOrder,
    /// In order: it would write back before an earlier instruction.
    WriteBackOrder,
}

impl Stall {
    pub(crate) const COUNT: usize = 8;
}

/// Where an instruction depends on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operand {
    /// The write with this index, which must be merged into the old value.
    PartialWrite(u32),
    Read(u32),
    Memory,
}

/// A dependence whose producer has issued, so that its end is known.
#[derive(Clone, Copy)]
pub struct Dependence {
    pub producer: Position,
    pub consumer: Position,
    pub operand: Operand,
    /// What the producer writes.
    pub register: Register,
    /// When the value is there.
    pub available_at: Cycle,
    /// When the consumer can issue. A partial write can overlap the write that it merges with.
    pub ready_at: Cycle,
}

/// The state of an out-of-order CPU at the end of a cycle.
#[derive(Clone, Copy)]
pub struct Pressure<'a> {
    /// The scheduler refused an instruction, or took more micro-ops than it issued.
    pub is_rising: bool,
    /// Whether a step would find its resources free.
    pub has_resources: &'a dyn Fn(usize) -> bool,
}

/// Follows a run. `now` never falls from one call to the next.
#[allow(unused_variables, reason = "the names document the methods")]
pub trait Trace {
    /// False spares the run the work of finding out what only an observer wants.
    fn is_active(&self) -> bool {
        true
    }

    /// Whether [`end_cycle`](Self::end_cycle) is wanted, which keeps idle cycles from being skipped.
    fn wants_every_cycle(&self) -> bool {
        false
    }

    /// The next instruction cannot start for these cycles.
    fn stalled(&mut self, now: Cycle, cycles: Cycle, stall: Stall) {}

    /// The next instruction is about to take its place. Its dependences follow.
    fn entering(&mut self, position: Position, step: usize) {}

    fn dispatched(&mut self, now: Cycle, position: Position) {}

    /// An instruction that is wider than the CPU takes these in several cycles.
    fn took_dispatch_slots(&mut self, now: Cycle, slots: u32) {}

    /// The instruction is a move that renaming may eliminate.
    fn moved(&mut self, now: Cycle, position: Position, is_eliminated: bool, zeros: usize) {}

    fn depends(&mut self, now: Cycle, dependence: Dependence) {}

    /// All that the instruction depends on has issued.
    fn resolved(&mut self, position: Position, ready_at: Cycle) {}

    /// Ready instructions with this demand are kept waiting by these kinds of unit.
    fn blocked(&mut self, now: Cycle, demand: usize, kinds: u64) {}

    fn issued(&mut self, now: Cycle, position: Position, executed_at: Cycle, units: &[Booking]) {}

    /// Comes in order of position. On an in-order CPU it comes right after issue, ahead of `at`.
    fn retired(&mut self, at: Cycle, position: Position) {}

    fn end_cycle(&mut self, now: Cycle, pressure: Pressure) {}
}

/// Follows nothing.
impl Trace for () {
    fn is_active(&self) -> bool {
        false
    }
}

macro_rules! tell_each {
    ($($event:ident($($argument:ident: $type:ty),*);)*) => {$(
        fn $event(&mut self, $($argument: $type),*) {
            self.iter_mut().for_each(|trace| trace.$event($($argument),*));
        }
    )*};
}

impl Trace for Vec<&mut dyn Trace> {
    fn wants_every_cycle(&self) -> bool {
        self.iter().any(|trace| trace.wants_every_cycle())
    }

    tell_each! {
        stalled(now: Cycle, cycles: Cycle, stall: Stall);
        entering(position: Position, step: usize);
        dispatched(now: Cycle, position: Position);
        took_dispatch_slots(now: Cycle, slots: u32);
        moved(now: Cycle, position: Position, is_eliminated: bool, zeros: usize);
        depends(now: Cycle, dependence: Dependence);
        resolved(position: Position, ready_at: Cycle);
        blocked(now: Cycle, demand: usize, kinds: u64);
        issued(now: Cycle, position: Position, executed_at: Cycle, units: &[Booking]);
        retired(at: Cycle, position: Position);
        end_cycle(now: Cycle, pressure: Pressure);
    }
}
