//! Finds the scheduling classes that an instruction can have.

use crate::condition::Subject;
use crate::unknown::or_if_not_modelled;
use crate::v1::{self, Arm, Class};
use crate::{InstrItinerary, Instruction, MCInst, MCSchedClassDesc, SchedModel, Unknown};

impl<O: Copy> SchedModel<'_, O> {
    /// The class of an opcode in the per-operand model, if no operand or hook is needed to find it.
    ///
    #[doc = example!()]
    /// let model = Cpu::Big.model();
    /// assert_eq!(model.sched_class(Opcode::MUL).unwrap().micro_ops(), 1);
    /// assert_eq!(model.sched_class(Opcode::XOR), Err(Unknown::Operand(1)));
    /// assert_eq!(model.sched_class(Opcode::SYS), Err(Unknown::Unsupported));
    /// ```
    #[doc(alias = "getSchedClassDesc")]
    pub fn sched_class(&self, opcode: O) -> Result<MCSchedClassDesc<'_>, Unknown> {
        let bare = MCInst::new(opcode, &[]);
        Subject { knows_operands: false, ..self.subject(&bare) }.class()
    }

    /// Whether an opcode's class is chosen among variants, even if they all state the same.
    ///
    #[doc = example!()]
    /// assert!(Cpu::Big.model().has_variants(Opcode::XOR));
    /// assert!(!Cpu::Big.model().has_variants(Opcode::MUL));
    /// ```
    #[doc(alias = "isVariant")]
    pub fn has_variants(&self, opcode: O) -> bool {
        let row = self.tables.row(self.index_of(opcode));
        row.is_some_and(|row| matches!(self.tables.class(row.class), Class::Variant(_)))
    }

    /// The class of an instruction in the per-operand model, with variants resolved.
    ///
    #[doc = example!()]
    /// let zeroing = [Operand::reg(1), Operand::reg(2), Operand::reg(2)];
    /// let class = Cpu::Big.model().resolve_sched_class(&MCInst::new(Opcode::XOR, &zeroing));
    /// assert_eq!(class.unwrap().resources().len(), 0);
    /// ```
    #[doc(alias = "resolveSchedClass", alias = "resolveVariantSchedClass")]
    pub fn resolve_sched_class(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<MCSchedClassDesc<'_>, Unknown> {
        self.subject(instruction).class()
    }

    /// What an instruction's class can be, given the conditions that cannot be decided: one item
    /// per variant that may apply, in the model's order, and always at least one. An item is an
    /// error if that variant is unsupported or not modelled.
    ///
    #[doc = example!()]
    /// let divide = MCInst::new(Opcode::DIV, &[]);
    /// let classes = Cpu::Small.model().possible_classes(&divide);
    /// let latencies: Vec<_> = classes.map(|class| class?.compute_instr_latency()).collect();
    /// assert_eq!(latencies, [Ok(8), Ok(20)]);
    /// ```
    pub fn possible_classes<'m, 'i>(
        &'m self,
        instruction: &'i dyn Instruction<Opcode = O>,
    ) -> impl Iterator<Item = Result<MCSchedClassDesc<'m>, Unknown>> + use<'m, 'i, O> {
        self.subject(instruction).outcomes().map(|outcome| outcome.class)
    }

    /// An instruction's number of micro-ops, from the per-operand model or else its itinerary.
    ///
    #[doc = example!()]
    /// assert_eq!(Cpu::Big.model().micro_ops(&MCInst::new(Opcode::STORE, &[])), Ok(2));
    /// ```
    #[doc(alias = "getNumMicroOps")]
    pub fn micro_ops(&self, instruction: &dyn Instruction<Opcode = O>) -> Result<u32, Unknown> {
        self.subject(instruction).agreed(
            |class| class.micro_ops(),
            |itinerary| itinerary.micro_ops().ok_or(Unknown::NotModelled),
        )
    }

    /// An instruction's cycles per execution in a long run of independent ones, from the
    /// per-operand model or else its itinerary.
    ///
    #[doc = example!()]
    /// let mul = MCInst::new(Opcode::MUL, &[]);
    /// assert_eq!(Cpu::Small.model().reciprocal_throughput(&mul), Ok(1.0));
    /// assert_eq!(Cpu::Classic.model().reciprocal_throughput(&mul), Ok(2.0));
    /// ```
    #[doc(alias = "getReciprocalThroughput", alias = "computeReciprocalThroughput")]
    pub fn reciprocal_throughput(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<f64, Unknown> {
        self.subject(instruction).throughput()
    }
}

/// A class that an instruction may have.
#[derive(Clone, Copy)]
pub(crate) struct Outcome<'m> {
    pub class: Result<MCSchedClassDesc<'m>, Unknown>,
    /// Why it is not certain. The last outcome, which applies if no other does, has none.
    pub doubt: Option<Unknown>,
}

impl<'m, 'i, O: Copy> Subject<'m, 'i, O> {
    pub fn outcomes(self) -> impl Iterator<Item = Outcome<'m>> + use<'m, 'i, O> {
        let (arms, otherwise) = match self.tables.class(self.row.class) {
            Class::Variant(arms) => (v1::slice(self.tables.arms, arms), v1::NONE),
            _ => (&[][..], self.row.class),
        };
        let mut candidates = arms.iter().enumerate();
        let mut doubted = false;
        let mut decided = false;
        core::iter::from_fn(move || {
            if decided {
                return None;
            }
            let possible = candidates.find_map(|(position, arm)| {
                let doubt = match self.applies(arm.condition) {
                    Ok(false) => return None,
                    Ok(true) => None,
                    Err(_) if doubted && self.is_shadowed(arm, &arms[..position]) => return None,
                    Err(why) => Some(why),
                };
                Some((arm.class, doubt))
            });
            let (class, doubt) = possible.unwrap_or((otherwise, None));
            doubted = true;
            decided = doubt.is_none();
            Some(Outcome { class: MCSchedClassDesc::at(self.tables, class), doubt })
        })
    }

    /// Whether an earlier arm applies whenever this one does.
    fn is_shadowed(&self, arm: &Arm, earlier: &[Arm]) -> bool {
        let supposing = Subject { assumed: Some(arm.condition), ..*self };
        earlier.iter().any(|earlier| supposing.applies(earlier.condition) == Ok(true))
    }

    pub fn class(self) -> Result<MCSchedClassDesc<'m>, Unknown> {
        self.agreed(|class| class, |_| Err(Unknown::NotModelled))
    }

    pub fn throughput(self) -> Result<f64, Unknown> {
        self.agreed(MCSchedClassDesc::reciprocal_throughput, |i| Ok(i.reciprocal_throughput()))
    }

    /// The answer, if every possible class gives the same.
    fn agreed<T: PartialEq>(
        self,
        of_class: fn(MCSchedClassDesc<'m>) -> T,
        of_itinerary: fn(InstrItinerary<'m>) -> Result<T, Unknown>,
    ) -> Result<T, Unknown> {
        let answer = |outcome: Outcome<'m>| {
            or_if_not_modelled(outcome.class.map(of_class), || of_itinerary(self.itinerary()?))
        };
        let mut outcomes = self.outcomes();
        let first = outcomes.next().ok_or(Unknown::NotModelled)?;
        let expected = answer(first);
        match first.doubt {
            Some(why) if outcomes.any(|other| answer(other) != expected) => Err(why),
            _ => expected,
        }
    }
}
