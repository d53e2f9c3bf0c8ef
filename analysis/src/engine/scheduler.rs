//! The instructions between dispatch and retirement: what each waits for, and which issues next.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use schedgen_runtime::Register;

use super::memory::BatchId;
use super::{Cycle, NEVER, Operand, Position};

pub struct Scheduler {
    /// A ring, by position.
    entries: Vec<Entry>,
    /// The links of all lists of waiters, and of the list of unused links.
    links: Vec<Link>,
    unused: Waiters,
    /// Those that know when their operands arrive.
    sleeping: BinaryHeap<Reverse<(Cycle, Position)>>,
    /// The ready ones, best first. There is a queue for each demand, because if the first cannot
    /// issue, none behind it can.
    ready: Vec<VecDeque<Priority>>,
    /// The demands whose queues are not empty.
    demanded: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub step: usize,
    pub demand: usize,
    /// How many of the things that it depends on have not issued.
    pub unresolved: u32,
    /// When those that have issued allow it to.
    pub ready_at: Cycle,
    pub executed_at: Cycle,
    pub batch: BatchId,
    pub is_eliminated: bool,
    is_queued: bool,
    waiters: Waiters,
    waiter_count: u32,
}

/// An instruction that waits for another to issue.
#[derive(Clone, Copy)]
pub struct Waiter {
    pub position: Position,
    pub operand: Operand,
    pub register: Register,
    /// From that issue until the value is there. For memory, `None` if issuing is enough.
    pub latency: Option<u32>,
    /// How much earlier than that it can issue.
    pub overlap: u32,
}

/// The head of a list.
#[derive(Clone, Copy, Default)]
pub struct Waiters(Option<u32>);

struct Link {
    waiter: Waiter,
    rest: Waiters,
}

/// The oldest goes first, and each waiter makes an instruction count as one older.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    rank: i64,
    position: Position,
}

impl Scheduler {
    /// `window` is a power of two.
    pub fn new(window: usize, demands: usize) -> Scheduler {
        Scheduler {
            entries: vec![Entry::default(); window],
            links: Vec::with_capacity(window),
            unused: Waiters(None),
            sleeping: BinaryHeap::new(),
            ready: vec![VecDeque::new(); demands],
            demanded: Vec::new(),
        }
    }

    pub fn entry(&mut self, position: Position) -> &mut Entry {
        let slot = position as usize & (self.entries.len() - 1);
        &mut self.entries[slot]
    }

    pub fn enter(&mut self, position: Position, step: usize, demand: usize, now: Cycle) {
        *self.entry(position) =
            Entry { step, demand, ready_at: now, executed_at: NEVER, ..Entry::default() };
    }

    /// Adds a waiter to a list.
    pub fn link(&mut self, list: Waiters, waiter: Waiter) -> Waiters {
        self.entry(waiter.position).unresolved += 1;
        let link = Link { waiter, rest: list };
        let Waiters(Some(index)) = self.unused else {
            self.links.push(link);
            return Waiters(Some(self.links.len() as u32 - 1));
        };
        self.unused = std::mem::replace(&mut self.links[index as usize], link).rest;
        Waiters(Some(index))
    }

    /// Takes a waiter off a list.
    pub fn unlink(&mut self, list: &mut Waiters) -> Option<Waiter> {
        let index = list.0?;
        let link = &mut self.links[index as usize];
        *list = std::mem::replace(&mut link.rest, self.unused);
        self.unused = Waiters(Some(index));
        Some(link.waiter)
    }

    /// Makes an instruction wait for a register of `producer`, which has not issued.
    pub fn wait_for(&mut self, producer: Position, waiter: Waiter) {
        let before = *self.entry(producer);
        let waiters = self.link(before.waiters, waiter);
        let entry = self.entry(producer);
        (entry.waiters, entry.waiter_count) = (waiters, before.waiter_count + 1);
        if !before.is_queued {
            return;
        }
        let queue = &mut self.ready[before.demand];
        let Ok(mut index) = queue.binary_search(&before.priority(producer)) else { return };
        queue[index].rank -= 1;
        while index > 0 && queue[index] < queue[index - 1] {
            queue.swap(index, index - 1);
            index -= 1;
        }
    }

    pub fn take_waiters(&mut self, producer: Position) -> Waiters {
        std::mem::take(&mut self.entry(producer).waiters)
    }

    /// Takes an instruction that has nothing unresolved, and that can next issue in the cycle `from`.
    pub fn schedule(&mut self, position: Position, from: Cycle) {
        let ready_at = self.entry(position).ready_at;
        if ready_at <= from {
            self.enqueue(position);
        } else {
            self.sleeping.push(Reverse((ready_at, position)));
        }
    }

    /// Queues those whose operands have arrived.
    pub fn wake(&mut self, now: Cycle) {
        while let Some(&Reverse((ready_at, position))) = self.sleeping.peek()
            && ready_at <= now
        {
            self.sleeping.pop();
            self.enqueue(position);
        }
    }

    pub fn next_wake(&self) -> Cycle {
        self.sleeping.peek().map_or(NEVER, |&Reverse((ready_at, _))| ready_at)
    }

    fn enqueue(&mut self, position: Position) {
        let entry = self.entry(position);
        entry.is_queued = true;
        let (priority, demand) = (entry.priority(position), entry.demand);
        let queue = &mut self.ready[demand];
        match queue.back() {
            Some(&last) if priority < last => {
                queue.insert(queue.partition_point(|&queued| queued < priority), priority);
            }
            Some(_) => queue.push_back(priority),
            None => {
                queue.push_back(priority);
                self.demanded.push(demand);
            }
        }
    }

    /// The demands of the ready instructions.
    pub fn demanded(&self) -> &[usize] {
        &self.demanded
    }

    /// Removes the best ready instruction whose demand can be met.
    pub fn select(&mut self, mut can_issue: impl FnMut(usize) -> bool) -> Option<Position> {
        let mut best: Option<(Priority, usize)> = None;
        for (index, &demand) in self.demanded.iter().enumerate() {
            let first = self.ready[demand][0];
            if best.is_none_or(|(best, _)| first < best) && can_issue(demand) {
                best = Some((first, index));
            }
        }
        let (Priority { position, .. }, index) = best?;
        let queue = &mut self.ready[self.demanded[index]];
        queue.pop_front();
        if queue.is_empty() {
            self.demanded.swap_remove(index);
        }
        Some(position)
    }
}

impl Entry {
    fn priority(&self, position: Position) -> Priority {
        Priority { rank: position.cast_signed() - i64::from(self.waiter_count), position }
    }
}
