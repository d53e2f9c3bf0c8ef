//! The latency from one instruction's result to another's source.

use crate::condition::Subject;
use crate::latency::{Bounds, Latency, exact};
use crate::unknown::or_if_not_modelled;
use crate::{
    InstrFlags, InstrItinerary, Instruction, MCSchedClassDesc, MCWriteLatencyEntry, SchedModel,
    Unknown, v1,
};

impl<O: Copy> SchedModel<'_, O> {
    /// The cycles until one of the per-operand model's writes is ready, with the model's
    /// adjustments and before any read advance.
    ///
    #[doc = example!()]
    /// let operands = [Operand::reg(1), Operand::reg(2), Operand::Imm(0)];
    /// let (model, load) = (Cpu::Small.model(), MCInst::new(Opcode::LOAD, &operands));
    /// assert_eq!(model.write_latency(&load, 0), Ok(3));
    /// assert_eq!(model.write_latency(&load, 1), Err(Unknown::NotModelled));
    /// ```
    pub fn write_latency(
        &self,
        instruction: &dyn Instruction<Opcode = O>,
        def_index: usize,
    ) -> Result<u32, Unknown> {
        let subject = self.subject(instruction);
        exact(subject.over_classes(|class| {
            let write = class?.writes().get(def_index).ok_or(Unknown::NotModelled)?;
            Ok(subject.adjust_result(Bounds::exactly(write.latency()?), def_index))
        }))
    }

    /// The cycles from the issue of `def` until `user` can issue, if the one's operand
    /// `def_operand` feeds the other's `use_operand`. Both are positions among all operands.
    ///
    /// As in LLVM, an itinerary comes first: operand cycles, with pipeline forwarding. Without one
    /// it is the write latency less the read advance. The adjustments of `def` then apply.
    ///
    /// A result with no write, such as the flags, gets LLVM's default: 1 cycle, or the
    /// [load latency](Self::load_latency) for a load. Where operand cycles give no answer, it is
    /// the larger of that default and the [stage latency](Self::stage_latency).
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
    /// If the model does not know the operand as a result, it uses the latency of `def`.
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
        self.over_classes(|class| {
            let class = match (class, self.itinerary()) {
                (Ok(_) | Err(Unknown::NotModelled), Ok(own)) => {
                    return self.by_itinerary(own, def_operand, user, use_operand);
                }
                (class, _) => class?,
            };
            let def_index = self.def_index(class, def_operand).ok_or(Unknown::NotModelled)?;
            let Some(&write) = class.writes().get(def_index) else {
                return Ok(self.adjust_result(self.default_def_latency(), def_index));
            };
            user.over_classes(|reader| {
                let latency = match reader {
                    Ok(reader) => user.latency_after(write, reader, use_operand)?,
                    Err(Unknown::NotModelled) => Bounds::exactly(write.latency()?),
                    Err(why) => return Err(why),
                };
                Ok(self.adjust_result(latency, def_index))
            })
        })
    }

    fn by_itinerary(
        self,
        own: InstrItinerary<'_>,
        def_operand: usize,
        user: Subject<'_, '_, O>,
        use_operand: usize,
    ) -> Latency {
        let theirs = user.itinerary().ok();
        let listed =
            theirs.and_then(|theirs| own.operand_latency(def_operand, theirs, use_operand));
        if let Some(cycles) = listed {
            return Ok(self.adjust_result(Bounds::exactly(cycles), def_operand));
        }
        let stages = self.adjust_result(Bounds::exactly(own.stage_latency()), def_operand);
        Ok(stages.max(self.default_def_latency()))
    }

    /// The latency of `write` less the advance with which this instruction reads an operand.
    fn latency_after(
        self,
        write: MCWriteLatencyEntry,
        class: MCSchedClassDesc<'_>,
        operand: usize,
    ) -> Latency {
        let cycles = write.latency()?;
        let at = |use_index| {
            Bounds::exactly(cycles.saturating_add_signed(-class.read_advance(use_index, write.id)))
        };
        // All the sources past the last read advance are alike.
        let Some(last) = class.reads().last() else { return Ok(Bounds::exactly(cycles)) };
        let use_index = self.use_index(class, operand, usize::from(last.use_index) + 1);
        let Some(missing) = use_index.missing_operand else { return Ok(at(use_index.least)) };
        let others = use_index.least + 1..=use_index.most;
        Ok(others.fold(at(use_index.least), |so_far, other| {
            so_far.or(at(other), Unknown::Operand(missing))
        }))
    }

    /// LLVM's `defaultDefLatency`, but for the slow opcodes that a target lists in C++.
    fn default_def_latency(self) -> Bounds {
        let desc = self.desc();
        if self.is_meta() || desc.traits & v1::TRANSIENT != 0 {
            return Bounds::exactly(0);
        }
        let (load, other) = (Bounds::exactly(self.tables.load_latency.into()), Bounds::exactly(1));
        let latency = match desc.is(InstrFlags::LOAD) {
            Some(true) => load,
            Some(false) => other,
            None => load.or(other, Unknown::Flag(InstrFlags::LOAD)),
        };
        if desc.traits & v1::UNSTATED != 0 {
            // This pseudo may be transient.
            return latency.or(Bounds::exactly(0), Unknown::NotModelled);
        }
        latency
    }

    /// Applies the adjustments that single out a result, and then those for all results.
    fn adjust_result(self, latency: Bounds, def_index: usize) -> Bounds {
        let own = self.adjust(latency, |def| def != v1::NONE && usize::from(def) == def_index);
        self.adjust(own, |def| def == v1::NONE)
    }
}
