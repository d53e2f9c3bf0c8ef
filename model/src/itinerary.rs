//! One model's itineraries.

use crate::Named;
use crate::ids::*;

#[derive(Clone, Debug)]
pub struct Itineraries {
    /// The `ProcessorItineraries`.
    pub def: DefId,
    /// At most 64.
    pub units: Vec<Named>,
    /// At most 255.
    pub bypasses: Vec<Named>,
    /// One per itinerary class that an opcode has and the model describes.
    pub rows: IdVec<ItineraryId, Itinerary>,
    pub classes: IdVec<SchedClassId, Option<ItineraryId>>,
}

#[derive(Clone, Debug)]
pub struct Itinerary {
    /// The `InstrItinData`.
    pub def: DefId,
    /// Negative if it depends on the operands.
    pub micro_ops: i16,
    pub stages: Vec<Stage>,
    /// By operand.
    pub operands: Vec<OperandCycle>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub def: DefId,
    pub cycles: u16,
    /// Bit n stands for unit n. Any one of them will do, and there is at least one.
    pub units: u64,
    /// From this stage's start to the next one's. Negative for `cycles`.
    pub next_cycles: i16,
    pub reserved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OperandCycle {
    pub cycle: u16,
    /// An index into `Itineraries::bypasses`.
    pub bypass: Option<u8>,
}
