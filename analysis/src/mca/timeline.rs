//! When each instruction of the first iterations passes each stage, and what it waits for.

use super::Stall;
use crate::Cpu;
use crate::engine::{Booking, Cycle, Dependence, Machine, Operand, Position, Program, Trace, bits};

/// The first iterations of a run.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Timeline {
    /// In program order, for whole iterations.
    pub rows: Vec<TimelineRow>,
    /// How many rows, from the first, retire within the limit of cycles.
    pub(super) shown: usize,
    /// The last cycle within that limit in which anything happens to a row.
    pub(super) last_cycle: u64,
}

/// One run of one instruction. On an in-order CPU it is dispatched, ready and issued in one cycle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TimelineRow {
    /// Counted from 0.
    pub iteration: usize,
    /// Its position in the block.
    pub instruction: usize,
    /// The cycle in which it enters the scheduler.
    pub dispatched: u64,
    /// The cycle in which it has all that it depends on.
    pub ready: u64,
    /// The cycle in which it gets its units.
    pub issued: u64,
    /// The cycle in which its slowest result is there.
    pub executed: u64,
    /// The cycle in which it leaves the CPU.
    pub retired: u64,
    /// The units that it gets.
    pub units: Vec<Booking>,
    /// In order of time. Only those before dispatch can overlap.
    pub waits: Vec<Wait>,
}

/// Cycles in which an instruction could not go on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wait {
    /// The first such cycle.
    pub from: u64,
    /// The cycle after the last.
    pub until: u64,
    /// Of several causes, the one that ends last.
    pub cause: Cause,
}

/// What an instruction waits for. A `row` is an index into [`Timeline::rows`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// It cannot be dispatched yet.
    Stall(Stall),
    /// The result of an earlier instruction.
    Register {
        /// That instruction.
        row: usize,
        /// The register that it writes.
        register: String,
    },
    /// An earlier load or store, which it may not pass.
    Memory {
        /// That instruction.
        row: usize,
    },
    /// One of these resources, which are busy.
    Resources(Vec<String>),
    /// Older instructions, which retire first.
    Retirement,
}

/// A cause without its names.
#[derive(Clone, Copy)]
enum Reason {
    Stall(Stall),
    Dependence(Dependence),
    Kinds(u64),
    Retirement,
}

#[derive(Clone, Copy)]
struct Span {
    from: Cycle,
    until: Cycle,
    reason: Reason,
}

#[derive(Clone, Default)]
struct Followed {
    row: TimelineRow,
    spans: Vec<Span>,
    /// The one that ends last.
    dependence: Option<Dependence>,
}

pub struct TimelineTrace<'p> {
    machine: &'p Machine,
    program: &'p Program<'p>,
    /// It grows up to `length`, and is one ahead of dispatch.
    followed: Vec<Followed>,
    length: u64,
    /// The next instruction to be dispatched.
    next: Position,
    /// By demand, the kinds of unit that last kept it waiting.
    blockers: Vec<u64>,
}

impl<'p> TimelineTrace<'p> {
    pub fn new(machine: &'p Machine, program: &'p Program<'p>, iterations: u32) -> Self {
        TimelineTrace {
            machine,
            program,
            followed: vec![Followed::default()],
            length: program.steps.len() as u64 * u64::from(iterations),
            next: 0,
            blockers: vec![0; program.demands.len()],
        }
    }

    fn rows(&self) -> impl Iterator<Item = &TimelineRow> {
        self.followed.iter().map(|followed| &followed.row)
    }

    /// A `cycle_limit` of 0 is none.
    pub fn finish<O: Copy>(self, cpu: &Cpu<O>, cycle_limit: u32) -> Timeline {
        let limit = if cycle_limit == 0 { Cycle::MAX } else { cycle_limit.into() };
        let events = self
            .rows()
            .flat_map(|row| [row.dispatched, row.ready, row.issued, row.executed, row.retired]);
        let last_cycle = events.filter(|&cycle| cycle < limit).max().unwrap_or(0);
        let shown = self.rows().take_while(|row| row.retired < limit).count();
        let cause = |reason| match reason {
            Reason::Stall(stall) => Cause::Stall(stall),
            Reason::Dependence(Dependence { producer, operand: Operand::Memory, .. }) => {
                Cause::Memory { row: producer as usize }
            }
            Reason::Dependence(Dependence { producer, register, .. }) => {
                Cause::Register { row: producer as usize, register: cpu.register_name(register) }
            }
            Reason::Kinds(kinds) => Cause::Resources(
                bits(kinds)
                    .map(|kind| cpu.resource_name(self.machine.kinds[kind]).into())
                    .collect(),
            ),
            Reason::Retirement => Cause::Retirement,
        };
        let rows = self.followed.into_iter().map(|Followed { row, spans, .. }| {
            let waits = spans.into_iter().map(|Span { from, until, reason }| Wait {
                from,
                until,
                cause: cause(reason),
            });
            TimelineRow { waits: waits.collect(), ..row }
        });
        Timeline { rows: rows.collect(), shown, last_cycle }
    }

    fn get(&mut self, position: Position) -> Option<&mut Followed> {
        self.followed.get_mut(usize::try_from(position).ok()?)
    }

    fn blockers_of(&self, position: Position) -> Reason {
        let step = (position % self.program.steps.len() as u64) as usize;
        Reason::Kinds(self.blockers[self.program.steps[step].demand])
    }
}

impl Followed {
    fn wait(&mut self, from: Cycle, until: Cycle, reason: Reason) {
        let continues = |span: &&mut Span| match (span.reason, reason) {
            (Reason::Stall(earlier), Reason::Stall(stall)) => {
                earlier == stall && span.until == from
            }
            (Reason::Kinds(earlier), Reason::Kinds(kinds)) => {
                earlier == kinds && span.until == from
            }
            _ => false,
        };
        if let Some(span) = self.spans.iter_mut().find(continues) {
            span.until = until;
        } else if from < until {
            self.spans.push(Span { from, until, reason });
        }
    }
}

impl Trace for TimelineTrace<'_> {
    fn stalled(&mut self, now: Cycle, cycles: Cycle, stall: Stall) {
        let (is_in_order, blockers) = (!self.machine.is_out_of_order, self.blockers_of(self.next));
        let Some(followed) = self.get(self.next) else { return };
        let reason = match (stall, followed.dependence) {
            (Stall::Registers | Stall::MemoryOrder, Some(dependence)) => {
                Reason::Dependence(dependence)
            }
            (Stall::Unbuffered, _) if is_in_order => blockers,
            _ => Reason::Stall(stall),
        };
        followed.wait(now, now + cycles, reason);
    }

    fn dispatched(&mut self, now: Cycle, position: Position) {
        self.next = position + 1;
        if self.next < self.length {
            self.followed.push(Followed::default());
        }
        let steps = self.program.steps.len();
        if let Some(Followed { row, .. }) = self.get(position) {
            (row.iteration, row.instruction) =
                (position as usize / steps, position as usize % steps);
            row.dispatched = now;
        }
    }

    fn depends(&mut self, _: Cycle, dependence: Dependence) {
        if let Some(followed) = self.get(dependence.consumer)
            && followed.dependence.is_none_or(|known| known.ready_at < dependence.ready_at)
        {
            followed.dependence = Some(dependence);
        }
    }

    fn resolved(&mut self, position: Position, ready_at: Cycle) {
        let Some(followed) = self.get(position) else { return };
        followed.row.ready = ready_at;
        if let Some(dependence) = followed.dependence {
            followed.wait(followed.row.dispatched + 1, ready_at, Reason::Dependence(dependence));
        }
    }

    fn blocked(&mut self, _: Cycle, demand: usize, kinds: u64) {
        self.blockers[demand] = kinds;
    }

    fn issued(&mut self, now: Cycle, position: Position, executed_at: Cycle, units: &[Booking]) {
        let blockers = self.blockers_of(position);
        let Some(followed) = self.get(position) else { return };
        (followed.row.issued, followed.row.executed) = (now, executed_at);
        followed.row.units = units.to_vec();
        followed.wait(followed.row.ready.max(followed.row.dispatched + 1), now, blockers);
    }

    fn retired(&mut self, at: Cycle, position: Position) {
        let Some(followed) = self.get(position) else { return };
        followed.row.retired = at;
        followed.wait(followed.row.executed + 1, at, Reason::Retirement);
    }
}
