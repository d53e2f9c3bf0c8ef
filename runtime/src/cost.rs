//! The cost model.

use core::iter::Sum;
use core::ops::Add;

use crate::condition::Subject;
use crate::latency::exact;
use crate::{InstrFlags, Instruction, SchedModel, Unknown};

/// What a [`Cost`] measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "TargetCostKind")]
#[non_exhaustive]
pub enum CostKind {
    /// Cycles per instruction in a long run of independent ones.
    ReciprocalThroughput,
    /// Cycles until the results are ready.
    Latency,
    /// Size, as a multiple of the target's most common instruction size. A real instruction whose
    /// size the model does not state is basic.
    CodeSize,
    /// The sum of size and latency.
    SizeAndLatency,
}

/// The cost of an instruction. Costs of one kind can be compared and added.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
#[doc(alias = "InstructionCost")]
pub struct Cost(f64);

impl Cost {
    /// No cost.
    #[doc(alias = "TCC_Free")]
    pub const FREE: Cost = Cost(0.0);
    /// One cycle, or one instruction of the usual size.
    #[doc(alias = "TCC_Basic")]
    pub const BASIC: Cost = Cost(1.0);

    /// The cost as a multiple of [`BASIC`](Self::BASIC).
    pub const fn value(self) -> f64 {
        self.0
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Cost>>(costs: I) -> Cost {
        costs.fold(Cost::FREE, Cost::add)
    }
}

impl<O: Copy> SchedModel<'_, O> {
    /// What an instruction costs. To price it with other operands, pass
    /// [`Instruction::with_operands`].
    ///
    /// An instruction that emits no code is free. On a CPU with no model, a known load has the
    /// [load latency](Self::load_latency), and all other timings are basic.
    ///
    #[doc = example!()]
    /// let cost = |cpu: Cpu, op, kind| cpu.model().instruction_cost(&MCInst::new(op, &[]), kind);
    /// assert_eq!(cost(Cpu::Small, Opcode::MUL, CostKind::Latency).map(Cost::value), Ok(3.0));
    /// assert_eq!(cost(Cpu::Small, Opcode::MUL, CostKind::CodeSize), Ok(Cost::BASIC));
    /// assert_eq!(cost(Cpu::Small, Opcode::LABEL, CostKind::SizeAndLatency), Ok(Cost::FREE));
    /// assert_eq!(cost(Cpu::Big, Opcode::SYS, CostKind::Latency), Err(Unknown::Unsupported));
    /// assert_eq!(cost(Cpu::Generic, Opcode::MUL, CostKind::Latency), Ok(Cost::BASIC));
    /// ```
    #[doc(alias = "getInstructionCost")]
    pub fn instruction_cost(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
        kind: CostKind,
    ) -> Result<Cost, Unknown> {
        self.cost_of(self.subject(instruction), kind)
    }

    fn cost_of(&self, subject: Subject<'_, '_, O>, kind: CostKind) -> Result<Cost, Unknown> {
        let desc = subject.desc();
        let has = |flag| desc.flags().contains(flag);
        let has_model = self.has_instr_sched_model() || self.has_itineraries();
        Ok(match kind {
            _ if subject.is_meta() => Cost::FREE,
            CostKind::ReciprocalThroughput if has_model => Cost(subject.throughput()?),
            CostKind::Latency if has_model => Cost(exact(subject.latency())?.into()),
            CostKind::Latency if has(InstrFlags::LOAD) => Cost(self.load_latency().into()),
            CostKind::ReciprocalThroughput | CostKind::Latency => Cost::BASIC,
            CostKind::CodeSize => match desc.size() {
                Some(size) => Cost(f64::from(size) / f64::from(self.tables.opcodes.basic_size)),
                None if has(InstrFlags::PSEUDO) => return Err(Unknown::NotModelled),
                None => Cost::BASIC,
            },
            CostKind::SizeAndLatency => {
                self.cost_of(subject, CostKind::Latency)?
                    + self.cost_of(subject, CostKind::CodeSize)?
            }
        })
    }
}
