//! The latency from one instruction's result to another's source.

use crate::condition::Subject;
use crate::latency::{Bounds, Latency, exact};
use crate::unknown::or_if_not_modelled;
use crate::{Instruction, MCSchedClassDesc, MCSchedModel, Operand, Unknown, v1};

impl<O: Copy> MCSchedModel<O> {
    /// The cycles from the issue of `def` until `user` can issue, if the one's operand
    /// `def_operand` feeds the other's `use_operand`. Both are positions among all operands.
    ///
    /// As in LLVM, itineraries come first: operand cycles, with pipeline forwarding. Where they are
    /// silent it is the write latency less the read advance. The adjustments of `def` then apply.
    ///
    #[doc = example!()]
    /// let model = Cpu::Small.model();
    /// let (mul, mac) = (MCInst::new(Opcode::MUL, &[]), MCInst::new(Opcode::MAC, &[]));
    /// assert_eq!(model.compute_operand_latency(&mul, 0, &mac, 1), Ok(3));
    /// // The accumulator is read two cycles late.
    /// assert_eq!(model.compute_operand_latency(&mul, 0, &mac, 3), Ok(1));
    /// ```
    #[doc(alias = "computeOperandLatency", alias = "getOperandLatency")]
    pub fn compute_operand_latency(
        &self,
        def: &dyn Instruction<Opcode = O>,
        def_operand: usize,
        user: &dyn Instruction<Opcode = O>,
        use_operand: usize,
    ) -> Result<u32, Unknown> {
        exact(self.subject(def).operand_latency(def_operand, self.subject(user), use_operand))
    }

    /// Whether an operand latency is above the model's
    /// [threshold](Self::high_operand_latency), so that hoisting `def` is worth a register.
    /// Without an operand latency it uses the latency of `def`.
    ///
    #[doc = example!()]
    /// let model = Cpu::Small.model();
    /// let [add, mul, div] = [Opcode::ADD, Opcode::MUL, Opcode::DIV].map(|op| MCInst::new(op, &[]));
    /// assert_eq!(model.has_high_operand_latency(&mul, 0, &add, 1), Ok(false));
    /// // Both variants are slow, so the hook needs no answer.
    /// assert_eq!(model.has_high_operand_latency(&div, 0, &add, 1), Ok(true));
    /// ```
    #[doc(alias = "hasHighOperandLatency")]
    pub fn has_high_operand_latency(
        &self,
        def: &dyn Instruction<Opcode = O>,
        def_operand: usize,
        user: &dyn Instruction<Opcode = O>,
        use_operand: usize,
    ) -> Result<bool, Unknown> {
        let def = self.subject(def);
        let between = def.operand_latency(def_operand, self.subject(user), use_operand);
        let latency = or_if_not_modelled(between, || def.latency())?;
        let is_high = |cycles| cycles > self.high_operand_latency();
        match latency.doubt {
            Some(why) if is_high(latency.least) != is_high(latency.most) => Err(why),
            _ => Ok(is_high(latency.least)),
        }
    }
}

impl<O: Copy> Subject<'_, '_, O> {
    fn operand_latency(
        self,
        def_operand: usize,
        user: Subject<'_, '_, O>,
        use_operand: usize,
    ) -> Latency {
        let itineraries = self.itinerary().ok().zip(user.itinerary().ok());
        let by_itinerary = itineraries
            .and_then(|(own, theirs)| own.operand_latency(def_operand, theirs, use_operand));
        let adjusted = |cycles, def_index: usize| {
            let own = self.adjust(Bounds::exactly(cycles), |def| usize::from(def) == def_index);
            self.adjust(own, |def| def == v1::NONE)
        };
        self.over_classes(|class| {
            if let Some(cycles) = by_itinerary.filter(|_| class != Err(Unknown::Unsupported)) {
                return Ok(adjusted(cycles, def_operand));
            }
            let class = class?;
            let def_index = self.def_index(class, def_operand).ok_or(Unknown::NotModelled)?;
            let write = class.writes().get(def_index).ok_or(Unknown::NotModelled)?;
            user.over_classes(|reader| {
                let cycles = match reader {
                    Ok(reader) => {
                        let use_index = user.use_index(reader, use_operand);
                        class.operand_latency(def_index, reader, use_index)?
                    }
                    Err(Unknown::NotModelled) => write.latency()?,
                    Err(why) => return Err(why),
                };
                Ok(adjusted(cycles, def_index))
            })
        })
    }

    /// The number of results before an operand, if that is a result itself.
    fn def_index(self, class: MCSchedClassDesc<'_>, operand: usize) -> Option<usize> {
        let is_def = |&index: &usize| self.is_def(class, index);
        is_def(&operand).then(|| (0..operand).filter(is_def).count())
    }

    /// The number of registers that are read before an operand. One left out counts as a register.
    fn use_index(self, class: MCSchedClassDesc<'_>, operand: usize) -> usize {
        let is_register = |index| matches!(self.operand_at(index), Some(Operand::Reg(_)) | None);
        // No read advance lies further out, and the caller's index can be anything.
        let before = 0..operand.min(2 * usize::from(u16::MAX));
        before.filter(|&index| !self.is_def(class, index) && is_register(index)).count()
    }

    fn is_def(self, class: MCSchedClassDesc<'_>, index: usize) -> bool {
        let listed = index < self.instruction.operand_count();
        listed.then(|| self.instruction.is_def(index)).flatten().unwrap_or_else(|| {
            index < self.desc().num_defs().map_or(class.writes().len(), usize::from)
        })
    }
}
