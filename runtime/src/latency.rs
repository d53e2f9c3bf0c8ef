//! The latency of whole instructions, and the adjustments to it.

use core::ops::RangeInclusive;

use crate::condition::Subject;
use crate::unknown::or_if_not_modelled;
use crate::v1::{self, Adjustment, Class, Row, Tables};
use crate::{InstrFlags, Instruction, LlvmMca, MCInst, MCSchedClassDesc, SchedModel, Unknown};

impl<O: Copy> SchedModel<'_, O> {
    /// An instruction's latency in cycles, with variants resolved and adjustments applied.
    ///
    /// It is the largest write latency, and unknown if any is. Where the per-operand model is
    /// silent, it is the itinerary's largest operand cycle, or else its stage latency. A condition
    /// that cannot be decided matters only if it changes the result.
    ///
    #[doc = example!()]
    /// let model = Cpu::Big.model();
    /// let (a, b) = (Operand::reg(1), Operand::reg(2));
    /// assert_eq!(model.compute_instr_latency(&MCInst::new(Opcode::XOR, &[a, a, b])), Ok(1));
    /// assert_eq!(model.compute_instr_latency(&MCInst::new(Opcode::XOR, &[a, b, b])), Ok(0));
    /// ```
    #[doc(alias = "computeInstrLatency")]
    pub fn compute_instr_latency(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<u32, Unknown> {
        exact(self.subject(instruction).latency())
    }

    /// The cycles until the last stage of an instruction's itinerary is done, with adjustments
    /// applied. On a CPU with itineraries, this is what LLVM's code generator takes as its latency.
    ///
    #[doc = example!()]
    /// let mul = MCInst::new(Opcode::MUL, &[]);
    /// assert_eq!(Cpu::Classic.model().stage_latency(&mul), Ok(3));
    /// assert_eq!(Cpu::Classic.model().compute_instr_latency(&mul), Ok(4));
    /// assert_eq!(Cpu::Small.model().stage_latency(&mul), Err(Unknown::NotModelled));
    /// ```
    #[doc(alias = "getInstrLatency")]
    pub fn stage_latency(&self, instruction: &dyn Instruction<Opcode = O>) -> Result<u32, Unknown> {
        let subject = self.subject(instruction);
        exact(subject.over_classes(|class| {
            if class == Err(Unknown::Unsupported) {
                return Err(Unknown::Unsupported);
            }
            let stages = Bounds::exactly(subject.itinerary()?.stage_latency());
            Ok(subject.adjust(stages, |def| def == v1::NONE))
        }))
    }

    /// Bounds on an instruction's latency, whatever the undecided conditions turn out to be.
    /// Variants that the CPU does not support, or that the model leaves out, do not count.
    ///
    #[doc = example!()]
    /// let model = Cpu::Small.model();
    /// assert_eq!(model.latency_range(&MCInst::new(Opcode::DIV, &[])), Ok(8..=20));
    /// assert_eq!(model.latency_range(&MCInst::new(Opcode::LOAD, &[])), Ok(3..=4));
    /// ```
    pub fn latency_range(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<RangeInclusive<u32>, Unknown> {
        self.subject(instruction).latency().map(|bounds| bounds.least..=bounds.most)
    }

    /// An instruction's latency under llvm-mca's policy: a call, or a latency that the model marks
    /// as unknown, takes a fixed time, and a condition that cannot be decided is passed over. Like
    /// llvm-mca, it refuses an instruction that is unsupported or not modelled.
    ///
    #[doc = example!()]
    /// let model = Cpu::Small.model();
    /// let (call, system) = (MCInst::new(Opcode::CALL, &[]), MCInst::new(Opcode::SYS, &[]));
    /// assert_eq!(model.mca_latency(&call, LlvmMca::DEFAULT), Ok(100));
    /// assert_eq!(model.mca_latency(&system, LlvmMca::DEFAULT.with_call_latency(30)), Ok(30));
    /// ```
    #[doc(alias = "computeMaxLatency")]
    pub fn mca_latency(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
        policy: LlvmMca,
    ) -> Result<u32, Unknown> {
        let subject = Subject { like_mca: true, ..self.subject(instruction) };
        let is_call = subject.desc().flags().contains(InstrFlags::CALL);
        match exact(subject.latency()) {
            Err(Unknown::NegativeLatency) => Ok(policy.call_latency),
            Ok(_) | Err(Unknown::NotModelled) if is_call => Ok(policy.call_latency),
            latency => latency,
        }
    }

    /// The latency of a bundle: the sum of its members' latencies. One that emits no code adds
    /// nothing.
    ///
    #[doc = example!()]
    /// let bundle = [Opcode::MUL, Opcode::LABEL, Opcode::ADD].map(|op| MCInst::new(op, &[]));
    /// assert_eq!(Cpu::Small.model().bundle_latency(&bundle), Ok(3 + 1));
    /// ```
    pub fn bundle_latency(
        &self,
        members: impl IntoIterator<Item = impl Instruction<Opcode = O>>,
    ) -> Result<u32, Unknown> {
        let mut sum: u32 = 0;
        for member in members {
            let subject = self.subject(&member);
            if !subject.is_meta() {
                sum = sum.saturating_add(exact(subject.latency())?);
            }
        }
        Ok(sum)
    }
}

/// What a latency can be.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub least: u32,
    pub most: u32,
    /// Why there is no one latency. It is set whenever the bounds differ, and also if some
    /// possibility has no latency.
    pub doubt: Option<Unknown>,
}

pub(crate) type Latency = Result<Bounds, Unknown>;

impl Bounds {
    pub fn exactly(cycles: u32) -> Bounds {
        Bounds { least: cycles, most: cycles, doubt: None }
    }

    /// Covers both, where `why` keeps the choice between them open.
    pub fn or(self, other: Bounds, why: Unknown) -> Bounds {
        let (least, most) = (self.least.min(other.least), self.most.max(other.most));
        let differ = (self.least, self.most) != (other.least, other.most);
        Bounds { least, most, doubt: differ.then_some(why).or(self.doubt).or(other.doubt) }
    }

    pub fn max(self, other: Bounds) -> Bounds {
        let (least, most) = (self.least.max(other.least), self.most.max(other.most));
        Bounds { least, most, doubt: self.doubt.or(other.doubt).filter(|_| least != most) }
    }

    /// A reduction applies only to a latency that it leaves above 0.
    fn plus(self, cycles: i16) -> Bounds {
        let amount = u32::from(cycles.unsigned_abs());
        let (least, most) = if cycles >= 0 {
            (self.least.saturating_add(amount), self.most.saturating_add(amount))
        } else if self.least > amount {
            (self.least - amount, self.most - amount)
        } else if self.most <= amount {
            (self.least, self.most)
        } else {
            (self.least.min(1), amount.max(self.most - amount))
        };
        Bounds { least, most, ..self }
    }
}

pub(crate) fn exact(latency: Latency) -> Result<u32, Unknown> {
    latency.and_then(|bounds| bounds.doubt.map_or(Ok(bounds.least), Err))
}

/// Covers both latencies, where `why` keeps the choice between them open.
fn either(first: Latency, second: Latency, why: Unknown) -> Latency {
    const ABSENT: [Unknown; 2] = [Unknown::Unsupported, Unknown::NotModelled];
    match (first, second) {
        (Ok(first), Ok(second)) => Ok(first.or(second, why)),
        (Ok(bounds), Err(gap)) | (Err(gap), Ok(bounds)) if ABSENT.contains(&gap) => {
            Ok(Bounds { doubt: Some(why), ..bounds })
        }
        (Err(first), Err(second)) if first == second => Err(first),
        _ => Err(why),
    }
}

impl<'m, O: Copy> Subject<'m, '_, O> {
    pub fn latency(self) -> Latency {
        self.over_classes(|class| {
            let slowest = or_if_not_modelled(
                class.and_then(|class| self.slowest(class.writes().iter().map(|w| w.latency()))),
                || self.slowest(self.itinerary()?.latencies().map(Ok)),
            )?;
            Ok(self.adjust(slowest, |def| def == v1::NONE))
        })
    }

    /// The largest of the results' latencies, each with the adjustments that single it out.
    fn slowest(self, results: impl Iterator<Item = Result<u32, Unknown>>) -> Latency {
        results.enumerate().try_fold(Bounds::exactly(0), |slowest, (index, cycles)| {
            let own = self.adjust(Bounds::exactly(cycles?), |def| usize::from(def) == index);
            Ok(slowest.max(own))
        })
    }

    /// Covers the latencies of all possible classes.
    pub fn over_classes(
        self,
        latency_of: impl Fn(Result<MCSchedClassDesc<'m>, Unknown>) -> Latency,
    ) -> Latency {
        let mut outcomes = self.outcomes();
        let first = outcomes.next().ok_or(Unknown::NotModelled)?;
        let latency = latency_of(first.class);
        let Some(why) = first.doubt else { return latency };
        outcomes.fold(latency, |so_far, next| either(so_far, latency_of(next.class), why))
    }

    /// Applies, in order, the adjustments whose result `selects` accepts.
    pub fn adjust(self, latency: Bounds, selects: impl Fn(u16) -> bool) -> Bounds {
        let selected = self.adjustments().iter().filter(|adjustment| selects(adjustment.def));
        selected.fold(latency, |latency, adjustment| match self.applies(adjustment.condition) {
            Ok(true) => latency.plus(adjustment.cycles),
            Ok(false) => latency,
            Err(why) => latency.or(latency.plus(adjustment.cycles), why),
        })
    }

    fn adjustments(self) -> &'m [Adjustment] {
        v1::of_opcode(self.tables.adjustments, self.opcode, |adjustment| adjustment.opcode)
    }
}

/// The answers of the two `opcode_` queries. A variant has none.
pub(crate) fn summarize(
    tables: &Tables<'_>,
    opcode: usize,
    row: Row,
) -> (Option<u32>, Option<f64>) {
    if let Class::Variant(_) = tables.class(row.class) {
        return (None, None);
    }
    let subject = Subject {
        tables,
        opcode,
        row,
        instruction: &MCInst::new((), &[]),
        knows_operands: false,
        like_mca: false,
        assumed: None,
    };
    (exact(subject.latency()).ok(), subject.throughput().ok())
}
