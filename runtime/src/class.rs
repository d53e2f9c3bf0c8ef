//! What a per-operand model says about an instruction.

use core::fmt;
use core::num::NonZeroU16;

use crate::v1::{self, Class, Run, Tables};
use crate::{ResourceId, Unknown};

/// A scheduling class of a per-operand model, with its variants resolved.
///
/// Its figures are the model's own: latency adjustments apply in the queries on
/// [`MCSchedModel`](crate::MCSchedModel). A def index counts results, and a use index counts the
/// registers that are read, each from 0.
///
#[doc = example!()]
/// let class = Cpu::Small.model().sched_class(Opcode::MAC).unwrap();
/// assert_eq!(class.micro_ops(), 1);
/// assert_eq!(class.writes()[0].latency(), Ok(3));
/// assert_eq!(class.reads()[0].use_index, 2);
/// let used = class.resources().filter_map(|entry| Cpu::Small.names().resource(entry.resource));
/// assert!(used.eq(["SmallMul"]));
/// assert!(!class.begins_group() && !class.ends_group() && !class.retires_out_of_order());
/// ```
#[derive(Clone, Copy)]
pub struct MCSchedClassDesc<'a> {
    tables: &'a Tables<'a>,
    micro_ops: u16,
    flags: u8,
    uses: Run,
    writes: Run,
    reads: Run,
}

/// A resource that a class uses. A use of a unit is also listed as a use of each group that holds
/// the unit, and of its `Super`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MCWriteProcResEntry {
    /// The resource.
    pub resource: ResourceId,
    /// The first cycle in which it is held, counted from issue.
    pub acquire_at_cycle: u16,
    /// The first cycle in which it is free again.
    pub release_at_cycle: u16,
    /// The cycles held that do not merely repeat the use of a member, or of a smaller group.
    pub own_cycles: u16,
}

/// One result of a class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MCWriteLatencyEntry {
    pub(crate) cycles: i16,
    pub(crate) id: Option<WriteId>,
}

/// Says that a class reads a source later than at issue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MCReadAdvanceEntry {
    /// Which source.
    pub use_index: u16,
    /// The write that it applies after, or `None` for any.
    pub write: Option<WriteId>,
    /// The cycles by which the latency falls. Negative for a delay.
    pub cycles: i16,
}

/// Identifies, within one model, a write that a read advance names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "WriteResourceID")]
pub struct WriteId(NonZeroU16);

impl WriteId {
    pub(crate) const fn new(id: u16) -> Option<WriteId> {
        match NonZeroU16::new(id) {
            Some(id) => Some(WriteId(id)),
            None => None,
        }
    }

    /// A small number from 1 up. It changes with the model, so do not store it.
    pub const fn get(self) -> u16 {
        self.0.get()
    }
}

impl MCWriteLatencyEntry {
    /// The cycles until the result is ready.
    pub const fn latency(self) -> Result<u32, Unknown> {
        if self.cycles < 0 { Err(Unknown::NegativeLatency) } else { Ok(self.cycles as u32) }
    }

    /// The write's id, if a read advance of the model names it.
    pub const fn id(self) -> Option<WriteId> {
        self.id
    }
}

impl<'a> MCSchedClassDesc<'a> {
    /// The class at an index, which is no variant.
    pub(crate) fn at(tables: &'a Tables<'a>, index: u16) -> Result<Self, Unknown> {
        match tables.class(index) {
            Class::Timing(micro_ops, flags, uses, writes, reads) => {
                let [writes, reads] = [writes, reads].map(|run| tables.runs[usize::from(run)]);
                Ok(MCSchedClassDesc { tables, micro_ops, flags, uses, writes, reads })
            }
            Class::Unsupported => Err(Unknown::Unsupported),
            _ => Err(Unknown::NotModelled),
        }
    }

    /// The number of micro-ops.
    #[doc(alias = "NumMicroOps")]
    pub const fn micro_ops(self) -> u32 {
        self.micro_ops as u32
    }

    /// Whether it must be the first of its dispatch group.
    #[doc(alias = "mustBeginGroup")]
    pub const fn begins_group(self) -> bool {
        self.flags & v1::BEGIN_GROUP != 0
    }

    /// Whether it must be the last of its dispatch group.
    #[doc(alias = "mustEndGroup")]
    pub const fn ends_group(self) -> bool {
        self.flags & v1::END_GROUP != 0
    }

    /// Whether an in-order CPU may retire it out of order.
    #[doc(alias = "RetireOOO")]
    pub const fn retires_out_of_order(self) -> bool {
        self.flags & v1::RETIRE_OOO != 0
    }

    /// The resources that it uses, each once.
    pub fn resources(self) -> impl ExactSizeIterator<Item = &'a MCWriteProcResEntry> + Clone {
        let indices = v1::slice(self.tables.use_lists, self.uses).iter();
        indices.map(move |&index| &self.tables.uses[usize::from(index)])
    }

    /// Its results, by def index.
    pub fn writes(self) -> &'a [MCWriteLatencyEntry] {
        v1::slice(self.tables.writes, self.writes)
    }

    /// Its read advances, in order of use index.
    #[doc(alias = "getReadAdvanceEntries")]
    pub fn reads(self) -> &'a [MCReadAdvanceEntry] {
        v1::slice(self.tables.reads, self.reads)
    }

    /// The largest write latency. It is unknown if any is.
    ///
    #[doc = example!()]
    /// let latency = |opcode| Cpu::Small.model().sched_class(opcode).unwrap().compute_instr_latency();
    /// assert_eq!(latency(Opcode::MUL), Ok(3));
    /// assert_eq!(latency(Opcode::SYS), Err(Unknown::NegativeLatency));
    /// ```
    #[doc(alias = "computeInstrLatency")]
    pub fn compute_instr_latency(self) -> Result<u32, Unknown> {
        self.writes().iter().try_fold(0, |largest, write| Ok(write.latency()?.max(largest)))
    }

    /// The cycles per instruction that its busiest resource allows. If it holds none, the issue
    /// width decides.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Small.model().sched_class(Opcode::ADD).unwrap().reciprocal_throughput(), 0.5);
    /// ```
    #[doc(alias = "getReciprocalThroughput")]
    pub fn reciprocal_throughput(self) -> f64 {
        let loads = self.resources().map(|entry| {
            let units = self.tables.resources[entry.resource.index()].num_units;
            (entry.release_at_cycle.saturating_sub(entry.acquire_at_cycle), u32::from(units))
        });
        heaviest_load(loads)
            .unwrap_or(f64::from(self.micro_ops()) / f64::from(self.tables.issue_width))
    }

    /// The cycles by which a source may arrive late, if `write` produces it.
    ///
    #[doc = example!()]
    /// let mac = Cpu::Small.model().sched_class(Opcode::MAC).unwrap();
    /// assert_eq!(mac.read_advance(2, mac.writes()[0].id()), 2);
    /// assert_eq!(mac.read_advance(2, None), 0);
    /// ```
    #[doc(alias = "getReadAdvanceCycles")]
    pub fn read_advance(self, use_index: usize, write: Option<WriteId>) -> i32 {
        let mut of_source = self.reads().iter().filter(|r| usize::from(r.use_index) == use_index);
        let applying = of_source.find(|read| read.write.is_none() || read.write == write);
        applying.map_or(0, |read| read.cycles.into())
    }

    /// The latency from one of this class's results to a source of `user`: the write latency less
    /// the read advance, and at least 0.
    ///
    #[doc = example!()]
    /// let mac = Cpu::Small.model().sched_class(Opcode::MAC).unwrap();
    /// assert_eq!(mac.operand_latency(0, mac, 0), Ok(3));
    /// assert_eq!(mac.operand_latency(0, mac, 2), Ok(1));
    /// ```
    pub fn operand_latency(
        self,
        def_index: usize,
        user: MCSchedClassDesc<'_>,
        use_index: usize,
    ) -> Result<u32, Unknown> {
        let write = self.writes().get(def_index).ok_or(Unknown::NotModelled)?;
        Ok(write.latency()?.saturating_add_signed(-user.read_advance(use_index, write.id)))
    }

    /// The longest delay that a negative read advance adds after exactly this write. `None` selects
    /// the advances that name no write.
    ///
    #[doc = example!()]
    /// let load = Cpu::Big.model().sched_class(Opcode::LOAD).unwrap();
    /// let mul = Cpu::Big.model().sched_class(Opcode::MUL).unwrap();
    /// assert_eq!(load.forwarding_delay(mul.writes()[0].id()), 1);
    /// ```
    #[doc(alias = "getForwardingDelayCycles")]
    pub fn forwarding_delay(self, write: Option<WriteId>) -> u32 {
        let delays = self.reads().iter().filter(|read| read.write == write && read.cycles < 0);
        delays.map(|read| read.cycles.unsigned_abs().into()).max().unwrap_or(0)
    }

    /// The advance with which this class reads its own slowest result: what a chain of such
    /// instructions saves on each link. Negative for a delay.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Small.model().sched_class(Opcode::MAC).unwrap().bypass_delay(), 2);
    /// ```
    #[doc(alias = "getBypassDelayCycles")]
    pub fn bypass_delay(self) -> i32 {
        // Reversed, so that the first of equally slow results is the one chosen.
        let timed = self.writes().iter().rev().filter(|write| write.cycles > 0);
        let slowest = timed.max_by_key(|write| write.cycles).and_then(|write| write.id);
        self.reads().iter().find(|read| read.write == slowest).map_or(0, |read| read.cycles.into())
    }
}

/// Classes are equal if they state the same.
impl PartialEq for MCSchedClassDesc<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.micro_ops, self.flags) == (other.micro_ops, other.flags)
            && self.resources().eq(other.resources())
            && self.writes() == other.writes()
            && self.reads() == other.reads()
    }
}

impl Eq for MCSchedClassDesc<'_> {}

impl fmt::Debug for MCSchedClassDesc<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MCSchedClassDesc")
            .field("micro_ops", &self.micro_ops())
            .field("begins_group", &self.begins_group())
            .field("ends_group", &self.ends_group())
            .field("retires_out_of_order", &self.retires_out_of_order())
            .field("resources", &Resources(*self))
            .field("writes", &self.writes())
            .field("reads", &self.reads())
            .finish()
    }
}

struct Resources<'a>(MCSchedClassDesc<'a>);

impl fmt::Debug for Resources<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.0.resources()).finish()
    }
}

/// The most cycles per unit among pairs of cycles and units, unless no cycle is spent at all.
pub(crate) fn heaviest_load(loads: impl Iterator<Item = (u16, u32)>) -> Option<f64> {
    let busy = loads.filter(|&(cycles, _)| cycles > 0);
    busy.map(|(cycles, units)| f64::from(cycles) / f64::from(units)).reduce(f64::max)
}
