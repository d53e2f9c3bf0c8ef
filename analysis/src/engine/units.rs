//! Which execution units are free, and which of them an instruction gets.

use super::demand::{Demand, Holding, Use};
use super::{Cycle, Machine, NEVER, Program};

/// A unit that an instruction holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Booking {
    /// An index into [`Simulator::units`](crate::mca::Simulator::units).
    pub unit: usize,
    /// The cycle of issue, unless the instruction's own groups have to take turns.
    pub from: u64,
    /// For how long.
    pub cycles: u32,
}

pub struct Units<'m> {
    machine: &'m Machine,
    /// The kinds that have a free unit.
    free_kinds: u64,
    /// By resource.
    states: Vec<State>,
    /// The groups that the program picks from. No other group's turn matters.
    groups: Vec<usize>,
    held: Vec<Held>,
    /// When the last reservation of a whole group ends.
    reserved_until: Cycle,
    /// Of the last instruction that issued.
    bookings: Vec<Booking>,
    undecided: Vec<Use>,
}

struct State {
    /// Of a single kind.
    free_units: u64,
    turns: Turns,
    reserved_until: Cycle,
}

struct Held {
    resource: usize,
    /// One bit.
    unit: u64,
    until: Cycle,
}

/// Spreads work over the members of a group, or the units of a kind: from the highest bit down,
/// and round again.
struct Turns {
    all: u64,
    /// Those whose turn is still to come in this round.
    waiting: u64,
    /// Those that were used out of turn, and so sit out the next round.
    early: u64,
}

impl Turns {
    fn pick(&mut self, free: u64) -> u64 {
        if free & self.waiting == 0 {
            self.start_round();
        }
        if free & self.waiting == 0 {
            self.waiting = self.all;
        }
        let picked = 1 << (free & self.waiting).ilog2();
        // Those that were busy at their turn lose it.
        self.waiting &= picked | (picked - 1);
        picked
    }

    fn mark_used(&mut self, member: u64) {
        if member > self.waiting {
            self.early |= member;
            return;
        }
        self.waiting &= !member;
        if self.waiting == 0 {
            self.start_round();
        }
    }

    fn start_round(&mut self) {
        self.waiting = self.all & !std::mem::take(&mut self.early);
    }
}

impl<'m> Units<'m> {
    pub fn new(machine: &'m Machine, program: &Program) -> Units<'m> {
        let states = machine.resources.iter().map(|resource| {
            let units = u64::MAX >> (u64::BITS - resource.units.clamp(1, u64::BITS));
            let all = if resource.is_group { resource.kinds } else { units };
            let turns = Turns { all, waiting: all, early: 0 };
            State { free_units: units, turns, reserved_until: 0 }
        });
        let uses = program.demands.iter().flat_map(|demand| &demand.uses);
        let picks = uses.filter(|usage| matches!(usage.holding, Holding::Member { .. }));
        let mut groups: Vec<usize> = picks.map(|usage| usage.resource).collect();
        groups.sort_unstable();
        groups.dedup();
        Units {
            machine,
            free_kinds: u64::MAX,
            states: states.collect(),
            groups,
            held: Vec::new(),
            reserved_until: 0,
            bookings: Vec::new(),
            undecided: Vec::new(),
        }
    }

    /// Frees the units whose time is over.
    pub fn release(&mut self, now: Cycle) {
        let mut index = 0;
        while let Some(held) = self.held.get(index) {
            if held.until > now {
                index += 1;
                continue;
            }
            self.states[held.resource].free_units |= held.unit;
            self.free_kinds |= self.machine.resources[held.resource].kinds;
            self.held.swap_remove(index);
        }
    }

    /// The next cycle in which a unit or a group becomes free.
    pub fn next_release(&self, now: Cycle) -> Cycle {
        let unit = self.held.iter().map(|held| held.until).min().unwrap_or(NEVER);
        if self.reserved_until <= now {
            return unit;
        }
        let groups = self.states.iter().map(|state| state.reserved_until);
        groups.filter(|&until| until > now).fold(unit, Cycle::min)
    }

    /// The kinds of unit that keep an instruction from issuing, or 0 if it can.
    pub fn blockers(&self, demand: &Demand, now: Cycle) -> u64 {
        let mut blockers = demand.kinds & !self.free_kinds;
        for usage in &demand.uses {
            if let Holding::Member { free_kinds } = usage.holding {
                let free = usage.kinds & self.free_kinds;
                if free == 0 || free_kinds > 1 && free.count_ones() < free_kinds {
                    blockers |= usage.kinds;
                }
            }
        }
        if self.reserved_until > now {
            for &group in &demand.groups {
                if self.states[group].reserved_until > now {
                    blockers |= self.machine.resources[group].kinds;
                }
            }
        }
        if blockers != 0 || !demand.has_overlap || demand.is_unsatisfiable {
            return blockers;
        }
        let units_of = |kind: usize| self.states[self.machine.kinds[kind]].free_units.count_ones();
        groups_find_units(&demand.uses, self.free_kinds, units_of).err().unwrap_or(0)
    }

    /// Gives units to an instruction that has no blockers.
    pub fn book(&mut self, demand: &Demand, now: Cycle) -> &[Booking] {
        self.bookings.clear();
        for usage in &demand.uses {
            match usage.holding {
                Holding::Reservation => {
                    let until = now + Cycle::from(usage.cycles);
                    self.states[usage.resource].reserved_until = until;
                    self.reserved_until = self.reserved_until.max(until);
                }
                Holding::Member { .. } if demand.has_overlap && self.choices(usage) > 1 => {
                    self.undecided.push(*usage);
                }
                _ => self.take(usage, now),
            }
        }
        if !self.undecided.is_empty() {
            self.book_overlapping(now);
        }
        &self.bookings
    }

    /// The group with the fewest choices picks first, and then each that is left with only one.
    fn book_overlapping(&mut self, now: Cycle) {
        let mut undecided = std::mem::take(&mut self.undecided);
        while !undecided.is_empty() {
            undecided.sort_unstable_by_key(|usage| (self.choices(usage), usage.resource));
            let mut is_first = true;
            undecided.retain(|usage| {
                let picks_now = std::mem::take(&mut is_first) || self.choices(usage) == 1;
                if picks_now {
                    self.take(usage, now);
                }
                !picks_now
            });
        }
        self.undecided = undecided;
    }

    fn choices(&self, usage: &Use) -> u32 {
        (usage.kinds & self.free_kinds).count_ones()
    }

    fn take(&mut self, usage: &Use, now: Cycle) {
        let free = usage.kinds & self.free_kinds;
        if free == 0 {
            return self.take_when_free(usage);
        }
        let kind = match usage.holding {
            Holding::Unit => usage.kinds,
            _ => self.states[usage.resource].turns.pick(free),
        };
        let resource = self.machine.kinds[kind.trailing_zeros() as usize];
        let state = &mut self.states[resource];
        let mut unit = 1;
        if state.turns.all != 1 {
            unit = state.turns.pick(state.free_units);
            state.turns.mark_used(unit);
        }
        state.free_units &= !unit;
        if state.free_units == 0 {
            self.free_kinds &= !kind;
            for &group in &self.groups {
                let turns = &mut self.states[group].turns;
                if turns.all & kind != 0 {
                    turns.mark_used(kind);
                }
            }
        }
        self.held.push(Held { resource, unit, until: now + Cycle::from(usage.cycles) });
        self.record(resource, unit, now, usage.cycles);
    }

    /// The instruction's other groups took all members of this one, which crashes llvm-mca. It
    /// follows on the member that is free first.
    #[cold]
    fn take_when_free(&mut self, usage: &Use) {
        let is_member =
            |held: &&mut Held| self.machine.resources[held.resource].kinds & usage.kinds != 0;
        let Some(held) = self.held.iter_mut().filter(is_member).min_by_key(|held| held.until)
        else {
            return;
        };
        let (resource, unit, from) = (held.resource, held.unit, held.until);
        held.until += Cycle::from(usage.cycles);
        self.record(resource, unit, from, usage.cycles);
    }

    fn record(&mut self, resource: usize, unit: u64, from: Cycle, cycles: u32) {
        let unit = self.machine.resources[resource].first_unit + unit.trailing_zeros() as usize;
        self.bookings.push(Booking { unit, from, cycles });
    }
}

/// Tries out whether each group of a demand finds a unit, if each takes the highest that is left.
/// The error is the kinds that those without one compete for.
pub fn groups_find_units(
    uses: &[Use],
    free_kinds: u64,
    free_units: impl Fn(usize) -> u32,
) -> Result<(), u64> {
    let mut taken = [0u8; u64::BITS as usize];
    let (mut left, mut contested) = (free_kinds, 0);
    for usage in uses.iter().filter(|usage| usage.holding != Holding::Reservation) {
        let Some(kind) = (usage.kinds & left).checked_ilog2() else {
            contested |= usage.kinds & free_kinds;
            continue;
        };
        taken[kind as usize] += 1;
        if u32::from(taken[kind as usize]) == free_units(kind as usize) {
            left &= !(1 << kind);
        }
    }
    if contested == 0 { Ok(()) } else { Err(contested) }
}
