//! A CPU's model: its parameters, and the queries that need no operands.

use core::fmt;

use crate::v1::{self, Tables};
use crate::{InstrItinerary, MCInstrDesc, Unknown};

/// A model whose tables are a part of the program.
///
/// The generated `Cpu::model` returns a type of the same name that dereferences to this one, and
/// adds `const` versions of the two `opcode_` queries.
pub type MCSchedModel<O> = SchedModel<'static, O>;

/// The scheduling model of a CPU, keyed by the opcode type `O`.
///
/// It borrows its tables, from generated code or from a model that was loaded at run time. Name
/// this type in code that serves both, or several targets.
///
#[doc = example!()]
/// fn branch_cost<O: Copy>(model: &SchedModel<O>) -> u32 {
///     model.mispredict_penalty() * model.issue_width()
/// }
/// assert_eq!(branch_cost(Cpu::Big.model()), 14 * 4);
///
/// let model = Cpu::Big.model();
/// assert!(model.is_out_of_order() && model.has_instr_sched_model() && !model.has_itineraries());
/// assert_eq!((model.micro_op_buffer_size(), model.loop_micro_op_buffer_size()), (64, 0));
/// assert_eq!((model.load_latency(), model.high_latency()), (4, 10));
/// assert_eq!(model.high_operand_latency(), 3);
/// assert!(model.is_complete() && !model.post_ra_scheduler() && !model.enable_intervals());
/// ```
#[doc(alias = "TargetSchedModel")]
#[derive(Clone, Copy)]
pub struct SchedModel<'a, O> {
    pub(crate) tables: Tables<'a>,
    pub(crate) index: fn(O) -> usize,
    /// Leads from what `index` gives to the tables' opcodes, if they are numbered otherwise.
    pub(crate) opcode_map: Option<&'a [u32]>,
}

impl<O: Copy> SchedModel<'_, O> {
    /// An opcode's latency in cycles. It is `None` if it depends on operands or hooks, if the model
    /// marks it as unknown, or if the model has none;
    /// [`compute_instr_latency`](Self::compute_instr_latency) says which. It is also `None` from 65,535
    /// cycles up, which no single write can reach.
    ///
    #[doc = example!()]
    /// const MUL: Option<u32> = Cpu::Small.model().opcode_latency(Opcode::MUL);
    /// assert_eq!(MUL, Some(3));
    /// assert_eq!(Cpu::Small.model().opcode_latency(Opcode::DIV), None);
    /// ```
    #[inline]
    pub fn opcode_latency(&self, opcode: O) -> Option<u32> {
        v1::opcode_latency(self, self.index_of(opcode))
    }

    /// An opcode's reciprocal throughput: the cycles per instruction in a long run of independent
    /// ones. It is `None` if it depends on operands or hooks, or if the model has none.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Small.model().opcode_throughput(Opcode::ADD), Some(0.5));
    /// ```
    #[inline]
    pub fn opcode_throughput(&self, opcode: O) -> Option<f64> {
        v1::opcode_throughput(self, self.index_of(opcode))
    }

    /// An opcode's flags, size and number of results.
    ///
    #[doc = example!()]
    /// let desc = Cpu::Small.model().instr_desc(Opcode::LOAD);
    /// assert_eq!(desc.flags(), InstrFlags::LOAD);
    /// assert_eq!((desc.num_defs(), desc.size()), (Some(1), Some(4)));
    /// ```
    pub fn instr_desc(&self, opcode: O) -> MCInstrDesc {
        self.tables.opcodes.desc(self.index_of(opcode))
    }

    /// An opcode's itinerary.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Classic.model().itinerary(Opcode::MUL).unwrap().stages().len(), 2);
    /// assert_eq!(Cpu::Small.model().itinerary(Opcode::MUL).err(), Some(Unknown::NotModelled));
    /// ```
    pub fn itinerary(&self, opcode: O) -> Result<InstrItinerary<'_>, Unknown> {
        let row = self.tables.row(self.index_of(opcode)).ok_or(Unknown::NotModelled)?;
        InstrItinerary::of(&self.tables, row)
    }
}

impl<O> SchedModel<'_, O> {
    /// An opcode's position in the tables. It lies past them if they lack the opcode.
    #[inline]
    pub(crate) fn index_of(&self, opcode: O) -> usize {
        let index = (self.index)(opcode);
        match self.opcode_map {
            Some(map) => map.get(index).copied().unwrap_or(u32::MAX) as usize,
            None => index,
        }
    }

    /// The most micro-ops that can issue in a cycle. At least 1.
    pub const fn issue_width(&self) -> u32 {
        self.tables.issue_width as u32
    }

    /// How many micro-ops can wait to execute out of order. 0 or 1 for an in-order CPU.
    pub const fn micro_op_buffer_size(&self) -> u32 {
        self.tables.micro_op_buffer_size as u32
    }

    /// How many micro-ops the loop buffer holds. 0 if there is none.
    pub const fn loop_micro_op_buffer_size(&self) -> u32 {
        self.tables.loop_micro_op_buffer_size as u32
    }

    /// The typical latency of a load.
    pub const fn load_latency(&self) -> u32 {
        self.tables.load_latency as u32
    }

    /// The typical latency of a very slow operation, such as a division.
    pub const fn high_latency(&self) -> u32 {
        self.tables.high_latency as u32
    }

    /// The threshold of [`has_high_operand_latency`](Self::has_high_operand_latency).
    pub const fn high_operand_latency(&self) -> u32 {
        self.tables.high_operand_latency as u32
    }

    /// The cycles that a mispredicted branch costs.
    pub const fn mispredict_penalty(&self) -> u32 {
        self.tables.mispredict_penalty as u32
    }

    /// Whether the model asks for scheduling after register allocation.
    pub const fn post_ra_scheduler(&self) -> bool {
        self.tables.post_ra_scheduler
    }

    /// Whether the model asks LLVM's scheduler to book resources as intervals. A
    /// [`Scoreboard`](crate::Scoreboard) always does.
    pub const fn enable_intervals(&self) -> bool {
        self.tables.enable_intervals
    }

    /// Whether the model claims to cover every instruction.
    #[doc(alias = "isComplete")]
    pub const fn is_complete(&self) -> bool {
        self.tables.complete
    }

    /// Whether the CPU executes out of order.
    #[doc(alias = "isOutOfOrder")]
    pub const fn is_out_of_order(&self) -> bool {
        self.tables.micro_op_buffer_size > 1
    }

    /// Whether the CPU has a per-operand model.
    #[doc(alias = "hasInstrSchedModel")]
    pub const fn has_instr_sched_model(&self) -> bool {
        !self.tables.classes.is_empty()
    }

    /// Whether the CPU has itineraries.
    #[doc(alias = "hasInstrItineraries")]
    pub const fn has_itineraries(&self) -> bool {
        !self.tables.itineraries.is_empty()
    }
}

impl<O> fmt::Debug for SchedModel<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MCSchedModel")
            .field("issue_width", &self.issue_width())
            .field("micro_op_buffer_size", &self.micro_op_buffer_size())
            .field("has_instr_sched_model", &self.has_instr_sched_model())
            .field("has_itineraries", &self.has_itineraries())
            .finish_non_exhaustive()
    }
}
