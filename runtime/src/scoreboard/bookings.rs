//! Which unit is held in which cycles.
//!
//! A list of intervals stays small however long a unit is held, where a grid of cycles would need
//! an allocation. Cycles count from the current one.

use core::ops::Range;

use crate::{InstrStage, ResourceId};

const CAPACITY: usize = 128;

#[derive(Clone)]
pub(super) struct Bookings {
    list: [Booking; CAPACITY],
    len: usize,
    /// The cycles until every booking that found no room has ended.
    overflow: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Booking {
    holder: Holder,
    start: u32,
    end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holder {
    /// One instance of a resource.
    Resource(ResourceId, u16),
    FunctionalUnit {
        unit: u8,
        reserved: bool,
    },
}

impl Bookings {
    pub const EMPTY: Bookings = {
        let unused = Booking { holder: Holder::Resource(ResourceId(0), 0), start: 0, end: 0 };
        Bookings { list: [unused; CAPACITY], len: 0, overflow: 0 }
    };

    pub fn all(&self) -> &[Booking] {
        &self.list[..self.len]
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0 && !self.has_overflowed()
    }

    pub fn has_overflowed(&self) -> bool {
        self.overflow > 0
    }

    pub fn is_free(&self, holder: Holder, cycles: &Range<u32>) -> bool {
        let overlaps = |booking: &Booking| booking.start < cycles.end && cycles.start < booking.end;
        !self.all().iter().any(|booking| booking.holder == holder && overlaps(booking))
    }

    pub fn add(&mut self, holder: Holder, Range { start, end }: Range<u32>) {
        let touches = |other: &&mut Booking| {
            other.holder == holder && other.start <= end && start <= other.end
        };
        if let Some(other) = self.list[..self.len].iter_mut().find(touches) {
            (other.start, other.end) = (other.start.min(start), other.end.max(end));
        } else if let Some(slot) = self.list.get_mut(self.len) {
            *slot = Booking { holder, start, end };
            self.len += 1;
        } else {
            self.overflow = self.overflow.max(end);
        }
    }

    /// Whether some unit of a stage is free in each of its cycles. It need not be the same one.
    pub fn admits(&self, start: u32, stage: &InstrStage) -> bool {
        let (mut cycle, end) = (start, start + u32::from(stage.cycles));
        while cycle < end {
            let (free, until) = self.free_units(cycle, stage);
            if free == 0 {
                return false;
            }
            cycle = until;
        }
        true
    }

    /// Takes the last free unit in each cycle, which is also LLVM's choice.
    pub fn book_stage(&mut self, start: u32, stage: &InstrStage) {
        let (mut cycle, end) = (start, start + u32::from(stage.cycles));
        while cycle < end {
            let (free, until) = self.free_units(cycle, stage);
            if let Some(unit) = free.checked_ilog2() {
                let holder = Holder::FunctionalUnit { unit: unit as u8, reserved: stage.reserved };
                self.add(holder, cycle..until.min(end));
            }
            cycle = until;
        }
    }

    /// The units that a stage can take in a cycle, and the next cycle in which that may change.
    fn free_units(&self, cycle: u32, stage: &InstrStage) -> (u64, u32) {
        let (mut free, mut until) = (stage.units, u32::MAX);
        for booking in self.all().iter().filter(|booking| booking.end > cycle) {
            let Holder::FunctionalUnit { unit, reserved } = booking.holder else { continue };
            if stage.units >> unit & 1 == 0 || reserved && stage.reserved {
                continue;
            }
            if booking.start <= cycle {
                free &= !(1 << unit);
                until = until.min(booking.end);
            } else {
                until = until.min(booking.start);
            }
        }
        (free, until)
    }

    pub fn advance(&mut self) {
        let mut kept = 0;
        for index in 0..self.len {
            let Booking { holder, start, end } = self.list[index];
            if end > 1 {
                self.list[kept] = Booking { holder, start: start.saturating_sub(1), end: end - 1 };
                kept += 1;
            }
        }
        self.len = kept;
        self.overflow = self.overflow.saturating_sub(1);
    }
}
