//! The order that loads and stores must keep.
//!
//! Addresses are never compared. Loads pass each other, and without aliasing they pass stores too.
//! A store passes nothing. Loads that follow each other form a *batch*, which a later access waits
//! for as a whole; a store or a barrier is a batch of its own.

use super::{Cycle, Position};

#[derive(Clone, Copy, Default)]
pub struct Access {
    pub loads: bool,
    pub stores: bool,
    pub is_load_barrier: bool,
    pub is_store_barrier: bool,
}

impl Access {
    pub fn touches_memory(self) -> bool {
        self.loads || self.stores
    }
}

/// Batches are numbered in program order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct BatchId(u64);

#[derive(Clone, Copy, Default)]
pub struct Batch {
    pub unissued: u32,
    /// When the members that have issued are all done.
    pub done_at: Cycle,
    /// The member that is done last.
    pub slowest: Position,
}

/// An earlier batch that an access must wait for.
#[derive(Clone, Copy)]
pub struct Predecessor {
    pub id: BatchId,
    pub batch: Batch,
    /// Otherwise it is enough that all members have issued.
    pub must_be_done: bool,
}

/// The latest batch of some kind.
#[derive(Clone, Copy)]
struct Latest {
    id: BatchId,
    batch: Batch,
}

pub struct MemoryOrder {
    may_alias: bool,
    /// A ring, with room for every batch that has a member still to issue.
    unissued: Vec<Batch>,
    next: u64,
    /// By the constants below. These are copies, because a batch can execute for longer than its
    /// place in the ring lasts.
    latest: [Option<Latest>; 4],
}

const LOAD: usize = 0;
const LOAD_BARRIER: usize = 1;
const STORE: usize = 2;
const STORE_BARRIER: usize = 3;

/// Where an access has been put.
pub struct Placed {
    pub batch: BatchId,
    pub predecessors: [Option<Predecessor>; 3],
}

impl MemoryOrder {
    /// `window` is a power of two, and at least the number of instructions that can await issue.
    pub fn new(window: usize, may_alias: bool) -> MemoryOrder {
        MemoryOrder {
            may_alias,
            unissued: vec![Batch::default(); window],
            next: 0,
            latest: [None; 4],
        }
    }

    pub fn slot(&self, id: BatchId) -> usize {
        id.0 as usize & (self.unissued.len() - 1)
    }

    pub fn place(&mut self, access: Access, now: Cycle) -> Placed {
        let is_pending = |latest: &Latest| latest.batch.unissued > 0 || latest.batch.done_at > now;
        let [load, load_barrier, store, store_barrier] =
            self.latest.map(|latest| latest.filter(is_pending));
        let id = |latest: Option<Latest>| latest.map(|latest| latest.id);
        let last_load = if id(load) >= id(load_barrier) { load } else { load_barrier };
        let after = |latest: Option<Latest>, must_be_done| {
            latest.map(|Latest { id, batch }| Predecessor { id, batch, must_be_done })
        };

        if access.stores {
            let predecessors = [
                after(last_load, self.may_alias),
                after(store_barrier, true),
                after(store.filter(|_| id(store) != id(store_barrier)), self.may_alias),
            ];
            return Placed { batch: self.open(access), predecessors };
        }
        let predecessors = [
            after(store.filter(|_| self.may_alias), true),
            after(if access.is_load_barrier { last_load } else { load_barrier }, true),
            None,
        ];
        let is_plain = !access.is_load_barrier && id(last_load) != id(load_barrier);
        let batch = match last_load {
            Some(loads) if is_plain && Some(loads.id) > id(store) && loads.batch.unissued > 0 => {
                self.update(loads.id, |batch| batch.unissued += 1);
                loads.id
            }
            _ => self.open(access),
        };
        Placed { batch, predecessors }
    }

    /// Notes that a member has issued, and returns its batch.
    pub fn issue(&mut self, id: BatchId, member: Position, done_at: Cycle) -> Batch {
        self.update(id, |batch| {
            batch.unissued -= 1;
            if done_at > batch.done_at {
                (batch.done_at, batch.slowest) = (done_at, member);
            }
        })
    }

    fn open(&mut self, access: Access) -> BatchId {
        let (id, batch) = (BatchId(self.next), Batch { unissued: 1, ..Batch::default() });
        self.next += 1;
        let slot = self.slot(id);
        self.unissued[slot] = batch;
        let kinds = [
            (LOAD, access.loads),
            (LOAD_BARRIER, access.loads && access.is_load_barrier),
            (STORE, access.stores),
            (STORE_BARRIER, access.stores && access.is_store_barrier),
        ];
        for (kind, applies) in kinds {
            if applies {
                self.latest[kind] = Some(Latest { id, batch });
            }
        }
        id
    }

    fn update(&mut self, id: BatchId, change: impl FnOnce(&mut Batch)) -> Batch {
        let slot = self.slot(id);
        let batch = &mut self.unissued[slot];
        change(batch);
        for latest in self.latest.iter_mut().flatten().filter(|latest| latest.id == id) {
            latest.batch = *batch;
        }
        *batch
    }
}
