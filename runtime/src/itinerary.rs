//! What an itinerary says about an instruction.

use core::fmt;

use crate::Unknown;
use crate::class::heaviest_load;
use crate::v1::{self, Itinerary, OperandCycle, Row, Tables};

/// An instruction's way through the pipeline, and the cycles in which it touches its operands.
///
/// Operands are numbered by their position in the instruction. The figures are the model's own:
/// latency adjustments apply in the queries on [`MCSchedModel`](crate::MCSchedModel).
///
#[doc = example!()]
/// let mul = Cpu::Classic.model().itinerary(Opcode::MUL).unwrap();
/// assert_eq!(mul.micro_ops(), Some(1));
/// assert_eq!(mul.stages()[1].cycles, 2);
/// assert_eq!((mul.operand_cycle(0), mul.operand_cycle(9)), (Some(4), None));
/// ```
#[derive(Clone, Copy)]
#[doc(alias = "InstrItineraryData")]
pub struct InstrItinerary<'a> {
    tables: &'a Tables<'a>,
    itinerary: &'a Itinerary,
}

/// One step of an itinerary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct InstrStage {
    /// How long it holds a unit.
    pub cycles: u16,
    /// Bit n stands for functional unit n. Any one of them will do.
    pub units: u64,
    /// The cycles from its start to the start of the next stage.
    pub next_cycles: u16,
    /// Whether it only reserves the unit. Such stages can overlap each other, but not a stage that
    /// requires the unit.
    pub reserved: bool,
}

impl<'a> InstrItinerary<'a> {
    pub(crate) fn of(tables: &'a Tables<'a>, row: &Row) -> Result<Self, Unknown> {
        let itinerary = tables.itineraries.get(usize::from(row.itinerary));
        Ok(InstrItinerary { tables, itinerary: itinerary.ok_or(Unknown::NotModelled)? })
    }

    /// The stages, in order.
    pub fn stages(self) -> &'a [InstrStage] {
        v1::slice(self.tables.stages, self.itinerary.stages)
    }

    /// The number of micro-ops, or `None` if it depends on the operands.
    #[doc(alias = "getNumMicroOps")]
    pub fn micro_ops(self) -> Option<u32> {
        self.itinerary.micro_ops.try_into().ok()
    }

    /// The cycle in which an operand is read or written, if the itinerary lists it.
    #[doc(alias = "getOperandCycle")]
    pub fn operand_cycle(self, operand: usize) -> Option<u32> {
        self.operands().get(operand).map(|operand| operand.cycle.into())
    }

    /// The largest operand cycle, or the stage latency if the itinerary lists no operand.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Classic.model().itinerary(Opcode::MUL).unwrap().compute_instr_latency(), 4);
    /// ```
    pub fn compute_instr_latency(self) -> u32 {
        self.latencies().max().unwrap_or(0)
    }

    /// The cycles until the last stage is done.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Classic.model().itinerary(Opcode::MUL).unwrap().stage_latency(), 3);
    /// ```
    #[doc(alias = "getStageLatency")]
    pub fn stage_latency(self) -> u32 {
        self.timed_stages().map(|(start, stage)| start + u32::from(stage.cycles)).max().unwrap_or(0)
    }

    /// The cycles per instruction that its busiest stage allows, or 1 if no stage takes time.
    ///
    #[doc = example!()]
    /// let mul = Cpu::Classic.model().itinerary(Opcode::MUL).unwrap();
    /// assert_eq!(mul.reciprocal_throughput(), 2.0);
    /// ```
    #[doc(alias = "getReciprocalThroughput")]
    pub fn reciprocal_throughput(self) -> f64 {
        heaviest_load(self.stages().iter().map(|stage| (stage.cycles, stage.units.count_ones())))
            .unwrap_or(1.0)
    }

    /// Whether a bypass leads from a result of this itinerary to a source of `user`.
    ///
    #[doc = example!()]
    /// let load = Cpu::Classic.model().itinerary(Opcode::LOAD).unwrap();
    /// let add = Cpu::Classic.model().itinerary(Opcode::ADD).unwrap();
    /// assert!(load.has_pipeline_forwarding(0, add, 1));
    /// assert!(!load.has_pipeline_forwarding(0, add, 2));
    /// ```
    #[doc(alias = "hasPipelineForwarding")]
    pub fn has_pipeline_forwarding(
        self,
        def_operand: usize,
        user: InstrItinerary<'_>,
        use_operand: usize,
    ) -> bool {
        let pair = self.operands().get(def_operand).zip(user.operands().get(use_operand));
        pair.is_some_and(|(def, source)| def.bypass != v1::NONE && def.bypass == source.bypass)
    }

    /// The latency from a result of this itinerary to a source of `user`. A bypass saves a cycle.
    ///
    /// As in LLVM, it is `None` if either operand has no cycle, or if the source is read more than
    /// a cycle after the result is written.
    ///
    #[doc = example!()]
    /// let load = Cpu::Classic.model().itinerary(Opcode::LOAD).unwrap();
    /// let add = Cpu::Classic.model().itinerary(Opcode::ADD).unwrap();
    /// assert_eq!(load.operand_latency(0, add, 1), Some(2));
    /// assert_eq!(load.operand_latency(0, add, 2), Some(3));
    /// ```
    #[doc(alias = "getOperandLatency")]
    pub fn operand_latency(
        self,
        def_operand: usize,
        user: InstrItinerary<'_>,
        use_operand: usize,
    ) -> Option<u32> {
        let ready = self.operand_cycle(def_operand)? + 1;
        let wait = ready.checked_sub(user.operand_cycle(use_operand)?)?;
        let saved = self.has_pipeline_forwarding(def_operand, user, use_operand);
        Some(wait.saturating_sub(saved.into()))
    }

    /// What the instruction's latency is the largest of, by operand.
    pub(crate) fn latencies(self) -> impl Iterator<Item = u32> {
        let by_stages = self.operands().is_empty().then(|| self.stage_latency());
        self.operands().iter().map(|operand| operand.cycle.into()).chain(by_stages)
    }

    /// Each stage with the cycle in which it starts.
    pub(crate) fn timed_stages(self) -> impl Iterator<Item = (u32, &'a InstrStage)> {
        self.stages().iter().scan(0, |next, stage| {
            let start = *next;
            *next += u32::from(stage.next_cycles);
            Some((start, stage))
        })
    }

    fn operands(self) -> &'a [OperandCycle] {
        v1::slice(self.tables.operand_cycles, self.itinerary.operands)
    }
}

impl fmt::Debug for InstrItinerary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("InstrItinerary")
            .field("micro_ops", &self.micro_ops())
            .field("stages", &self.stages())
            .field("operands", &self.operands())
            .finish()
    }
}
