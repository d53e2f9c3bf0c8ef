//! What each instruction of a block costs on the CPU.

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::{
    IndependentUses, InstrFlags, Instruction, LlvmMca, MCSchedClassDesc, Unknown,
};

use super::front_end::StackSync;
use crate::mca::Options;
use crate::operands::{RegisterOperands, Use, register_operands};
use crate::query::{Query, Rules};
use crate::{Assumption, Cpu};

/// The figures of one instruction.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Figures {
    /// Of its slowest result.
    pub latency: u32,
    /// Its micro-ops in this block: one less if it fuses with the next instruction, and one more if
    /// it has to bring the stack pointer up to date.
    pub micro_ops: u32,
    /// Cycles per instruction in a long run of independent ones.
    pub throughput: f64,
    /// On an in-order CPU, the cycle of its iteration in which it issues.
    pub issue_cycle: Option<u64>,
    /// What had to be assumed about it.
    pub assumptions: Vec<Assumption>,
}

pub struct Priced<'q, O> {
    pub query: Query<'q, O>,
    pub operands: RegisterOperands,
    /// `None` if it has only an itinerary, or is free.
    pub class: Option<MCSchedClassDesc<'q>>,
    /// It emits no code.
    pub is_free: bool,
    pub holds_resources: bool,
    /// The sources that it need not wait for.
    pub idiom: Option<IndependentUses>,
    pub addressing: Addressing,
    pub stack_sync: Option<StackSync>,
    pub figures: Figures,
}

impl<'q, O: Copy> Priced<'q, O> {
    pub fn new(
        cpu: &'q Cpu<O>,
        instruction: &'q dyn Instruction<Opcode = O>,
    ) -> Result<Self, Unknown> {
        let query = Query::new(instruction, Rules::Model, None);
        let certain_class = cpu.model.resolve_sched_class(&query.without_guesses());
        let class = certain_class.or_else(|_| cpu.model.resolve_sched_class(&query)).ok();
        let is_free = cpu.model.instr_desc(instruction.opcode()).flags().contains(InstrFlags::META);
        let figures = match is_free {
            true => Figures::default(),
            false => figures(cpu, instruction, class, certain_class.err())?,
        };
        let writes = class.map_or(1, |class| class.writes().len());
        let addressing = instruction.hooks().map(|hooks| hooks.addressing(instruction));
        Ok(Priced {
            query,
            operands: register_operands(cpu, instruction, writes),
            class: class.filter(|_| !is_free),
            is_free,
            holds_resources: !is_free,
            idiom: cpu.model.dependency_breaking(&query.with_own_opcode()).ok().flatten(),
            addressing: addressing.unwrap_or_default(),
            stack_sync: None,
            figures,
        })
    }

    pub fn ignores(&self, source: &Use) -> bool {
        source.is_independent(self.idiom)
    }
}

/// Each query resolves the variants anew, so none is asked whose answer is at hand. `class_doubt` is
/// why the class had to be guessed.
fn figures<O: Copy>(
    cpu: &Cpu<O>,
    instruction: &dyn Instruction<Opcode = O>,
    class: Option<MCSchedClassDesc>,
    class_doubt: Option<Unknown>,
) -> Result<Figures, Unknown> {
    let (model, query) = (&cpu.model, Query::new(instruction, Rules::Model, None));
    let opcode = query.opcode();
    let certain_latency = match model.opcode_latency(opcode) {
        Some(cycles) => Ok(cycles),
        None => model.compute_instr_latency(&query.without_guesses()),
    };
    let stated_latency = certain_latency.or_else(|_| model.compute_instr_latency(&query));
    let mut latency = match stated_latency {
        Ok(cycles) if !model.instr_desc(opcode).flags().contains(InstrFlags::CALL) => cycles,
        _ => model.mca_latency(&query, LlvmMca::DEFAULT)?,
    };
    if instruction.hooks().is_some_and(|hooks| hooks.is_call(instruction)) {
        latency = Options::default().call_latency;
    }
    let throughput = match (model.opcode_throughput(opcode), class) {
        (Some(cycles), _) => cycles,
        (None, Some(class)) => class.reciprocal_throughput(),
        (None, None) => model.reciprocal_throughput(&query)?,
    };
    let micro_ops = class.map(MCSchedClassDesc::micro_ops).or_else(|| model.micro_ops(&query).ok());

    let mut assumptions = Vec::new();
    if micro_ops.is_none() {
        assumptions.push(Assumption::OneMicroOp);
    }
    if stated_latency != Ok(latency) {
        assumptions.push(Assumption::Latency(latency));
    }
    let mut doubts = class_doubt.into_iter().chain(certain_latency.err());
    assumptions.extend(doubts.find_map(|doubt| cpu.assumption(doubt)));
    let micro_ops = micro_ops.unwrap_or(1);
    Ok(Figures { latency, micro_ops, throughput, issue_cycle: None, assumptions })
}
