//! Tracks what can issue in which cycle.

mod bookings;

use core::fmt;

use self::bookings::{Bookings, Holder};
use crate::{
    InstrItinerary, Instruction, MCSchedClassDesc, MCWriteProcResEntry, ResourceId, SchedModel,
    Unknown,
};

/// Says whether an instruction can issue in the current cycle, issues it, and advances.
///
/// It tracks the issue width, dispatch groups, itinerary stages and in-order resources. On an
/// in-order CPU every resource is in-order; otherwise only those with a buffer size of 0, and the
/// members of such groups, unless it is [counting every resource](Self::counting_every_resource).
/// An instruction that emits no code takes nothing. Waiting for operands is the caller's job.
///
#[doc = example!()]
/// let mut board = Scoreboard::new(Cpu::Small.model());
/// let (add, mul) = (MCInst::new(Opcode::ADD, &[]), MCInst::new(Opcode::MUL, &[]));
/// board.issue(&mul).unwrap();
/// assert_eq!(board.can_issue(&mul), Ok(false)); // There is one multiplier.
/// assert_eq!(board.can_issue(&add), Ok(true));
/// board.advance();
/// assert_eq!((board.cycle(), board.can_issue(&mul)), (1, Ok(true)));
/// ```
#[derive(Clone)]
#[doc(alias = "ScoreboardHazardRecognizer")]
pub struct Scoreboard<'a, O> {
    model: &'a SchedModel<'a, O>,
    counts_every_resource: bool,
    cycle: u64,
    /// Past the issue width, the rest spills into the following cycles.
    slots_taken: u32,
    bookings: Bookings,
}

/// Why an instruction cannot issue in the current cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hazard {
    /// Too few issue slots are left, or the cycle's dispatch group has ended.
    IssueWidth,
    /// It must begin a dispatch group, and one is under way.
    DispatchGroup,
    /// This resource is busy.
    Resource(ResourceId),
    /// All of these functional units are busy. Bit n stands for unit n.
    FunctionalUnits(u64),
    /// The scoreboard has no room for more reservations until earlier ones end. It holds 128.
    Capacity,
}

/// What an instruction needs in order to issue.
struct Demand<'a> {
    micro_ops: u32,
    class: Option<MCSchedClassDesc<'a>>,
    itinerary: Option<InstrItinerary<'a>>,
}

impl<'a, O: Copy> Scoreboard<'a, O> {
    /// An idle CPU in cycle 0.
    pub const fn new(model: &'a SchedModel<'a, O>) -> Self {
        Scoreboard {
            model,
            counts_every_resource: !model.is_out_of_order(),
            cycle: 0,
            slots_taken: 0,
            bookings: Bookings::EMPTY,
        }
    }

    /// Makes an instruction wait for all of its resources, even those that have a buffer. On an
    /// out-of-order CPU, a cycle is then one in which it can execute, and not just be dispatched.
    ///
    #[doc = example!()]
    /// let mul = MCInst::new(Opcode::MUL, &[]);
    /// let mut board = Scoreboard::new(Cpu::Big.model());
    /// assert_eq!([board.issue(&mul), board.issue(&mul)], [Ok(0), Ok(0)]);
    /// let mut board = Scoreboard::new(Cpu::Big.model()).counting_every_resource();
    /// assert_eq!([board.issue(&mul), board.issue(&mul)], [Ok(0), Ok(1)]);
    /// ```
    #[must_use]
    pub const fn counting_every_resource(mut self) -> Self {
        self.counts_every_resource = true;
        self
    }

    /// The current cycle.
    pub const fn cycle(&self) -> u64 {
        self.cycle
    }

    /// Whether an instruction can issue in the current cycle.
    pub fn can_issue(&self, instruction: &dyn Instruction<Opcode = O>) -> Result<bool, Unknown> {
        Ok(self.hazard(instruction)?.is_none())
    }

    /// What keeps an instruction from issuing in the current cycle, if anything.
    ///
    #[doc = example!()]
    /// let mut board = Scoreboard::new(Cpu::Small.model());
    /// board.issue(&MCInst::new(Opcode::ADD, &[])).unwrap();
    /// let call = MCInst::new(Opcode::CALL, &[]);
    /// assert_eq!(board.hazard(&call), Ok(Some(Hazard::DispatchGroup)));
    /// ```
    #[doc(alias = "getHazardType", alias = "checkHazard")]
    pub fn hazard(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<Option<Hazard>, Unknown> {
        Ok(self.demand(instruction)?.and_then(|demand| self.book(&demand).err()))
    }

    /// Issues an instruction, first advancing to the earliest cycle in which it can. Returns that
    /// cycle. After an error nothing has changed.
    ///
    #[doc = example!()]
    /// let mut board = Scoreboard::new(Cpu::Classic.model());
    /// let mul = MCInst::new(Opcode::MUL, &[]);
    /// assert_eq!([board.issue(&mul), board.issue(&mul)], [Ok(0), Ok(2)]);
    /// ```
    #[doc(alias = "EmitInstruction")]
    pub fn issue(&mut self, instruction: &dyn Instruction<Opcode = O>) -> Result<u64, Unknown> {
        let Some(demand) = self.demand(instruction)? else { return Ok(self.cycle) };
        // This ends, because an idle CPU accepts any instruction.
        self.bookings = loop {
            match self.book(&demand) {
                Ok(bookings) => break bookings,
                Err(_) => self.advance(),
            }
        };
        self.slots_taken += demand.micro_ops;
        if demand.class.is_some_and(MCSchedClassDesc::ends_group) {
            self.slots_taken = self.slots_taken.max(1).next_multiple_of(self.model.issue_width());
        }
        Ok(self.cycle)
    }

    /// Moves on to the next cycle.
    #[doc(alias = "AdvanceCycle")]
    pub fn advance(&mut self) {
        self.cycle += 1;
        self.slots_taken = self.slots_taken.saturating_sub(self.model.issue_width());
        self.bookings.advance();
    }

    /// `None` for an instruction that emits no code.
    fn demand(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<Option<Demand<'a>>, Unknown> {
        let subject = self.model.subject(instruction);
        if subject.is_meta() {
            return Ok(None);
        }
        let itinerary = subject.itinerary().ok();
        let class = match subject.class() {
            Err(Unknown::NotModelled) if itinerary.is_some() => None,
            class => Some(class?),
        };
        // An itinerary with a variable number of micro-ops has at least one.
        let by_itinerary = || itinerary.and_then(InstrItinerary::micro_ops).unwrap_or(1);
        let micro_ops = class.map_or_else(by_itinerary, MCSchedClassDesc::micro_ops);
        Ok(Some(Demand { micro_ops, class, itinerary }))
    }

    /// The bookings as they would be after issuing in this cycle.
    fn book(&self, demand: &Demand<'_>) -> Result<Bookings, Hazard> {
        if self.slots_taken > 0 {
            if self.slots_taken + demand.micro_ops > self.model.issue_width() {
                return Err(Hazard::IssueWidth);
            }
            if demand.class.is_some_and(MCSchedClassDesc::begins_group) {
                return Err(Hazard::DispatchGroup);
            }
        }
        let mut bookings = self.bookings.clone();
        for (start, stage) in demand.itinerary.iter().flat_map(|itinerary| itinerary.timed_stages())
        {
            // As in LLVM, the stages of one instruction never keep it from issuing.
            if !self.bookings.admits(start, stage) {
                return Err(Hazard::FunctionalUnits(stage.units));
            }
            bookings.book_stage(start, stage);
        }
        // Groups come last, because they have a choice.
        let uses = demand.class.iter().flat_map(|class| class.resources());
        let groups = uses.clone().filter(|entry| self.is_group(entry.resource));
        for entry in uses.filter(|entry| !self.is_group(entry.resource)).chain(groups) {
            if !self.book_resource(&mut bookings, entry) && !self.bookings.is_empty() {
                return Err(Hazard::Resource(entry.resource));
            }
        }
        if bookings.has_overflowed() && !self.bookings.is_empty() {
            return Err(Hazard::Capacity);
        }
        Ok(bookings)
    }

    /// Takes the first unit that is free for the whole use. False if there is none.
    fn book_resource(&self, bookings: &mut Bookings, entry: &MCWriteProcResEntry) -> bool {
        if entry.own_cycles == 0 || !self.is_in_order(entry.resource) {
            return true;
        }
        let start = u32::from(entry.acquire_at_cycle);
        let cycles = start..start + u32::from(entry.own_cycles);
        let kinds = match self.model.group_members(entry.resource) {
            [] => core::slice::from_ref(&entry.resource),
            members => members,
        };
        let mut units = kinds.iter().flat_map(|&kind| {
            let count = self.model.resource(kind).map_or(0, |desc| desc.num_units);
            (0..count).map(move |instance| Holder::Resource(kind, instance))
        });
        let Some(free) = units.find(|&unit| bookings.is_free(unit, &cycles)) else { return false };
        bookings.add(free, cycles);
        true
    }

    fn is_group(&self, resource: ResourceId) -> bool {
        !self.model.group_members(resource).is_empty()
    }

    fn is_in_order(&self, resource: ResourceId) -> bool {
        let covers = |id| id == resource || self.model.group_members(id).contains(&resource);
        self.counts_every_resource
            || self.model.resources().any(|(id, desc)| desc.buffer_size == Some(0) && covers(id))
    }
}

impl<O> fmt::Debug for Scoreboard<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scoreboard")
            .field("cycle", &self.cycle)
            .field("slots_taken", &self.slots_taken)
            .field("bookings", &self.bookings.all())
            .finish()
    }
}
