//! What each instruction of a block costs on the CPU.

use schedgen_runtime::v1::Addressing;
use schedgen_runtime::{
    IndependentUses, InstrFlags, Instruction, LlvmMca, MCSchedClassDesc, Unknown,
};

use super::front_end::StackSync;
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
        let class = cpu.model.resolve_sched_class(&query).ok();
        let is_free = cpu.model.instr_desc(instruction.opcode()).flags().contains(InstrFlags::META);
        Ok(Priced {
            query,
            operands: register_operands(
                cpu,
                instruction,
                class.map_or(1, |class| class.writes().len()),
            ),
            class: class.filter(|_| !is_free),
            is_free,
            holds_resources: !is_free,
            idiom: cpu.model.dependency_breaking(&query.with_own_opcode()).ok().flatten(),
            addressing: instruction
                .hooks()
                .map(|hooks| hooks.addressing(instruction))
                .unwrap_or_default(),
            stack_sync: None,
            figures: if is_free { Figures::default() } else { figures(cpu, instruction, query)? },
        })
    }

    pub fn ignores(&self, source: &Use) -> bool {
        source.is_independent(self.idiom)
    }
}

fn figures<O: Copy>(
    cpu: &Cpu<O>,
    instruction: &dyn Instruction<Opcode = O>,
    query: Query<O>,
) -> Result<Figures, Unknown> {
    let model = &cpu.model;
    let mut latency = model.mca_latency(&query, LlvmMca::DEFAULT)?;
    if instruction.hooks().is_some_and(|hooks| hooks.is_call(instruction)) {
        latency = crate::mca::Options::default().call_latency;
    }
    let throughput = model.opcode_throughput(query.opcode());
    let throughput = throughput.map_or_else(|| model.reciprocal_throughput(&query), Ok)?;
    let mut assumptions = Vec::new();
    let micro_ops = model.micro_ops(&query).unwrap_or_else(|_| {
        assumptions.push(Assumption::OneMicroOp);
        1
    });
    // Most opcodes have a latency that depends on nothing, which leaves nothing to assume.
    if model.opcode_latency(query.opcode()) != Some(latency) {
        if model.compute_instr_latency(&query) != Ok(latency) {
            assumptions.push(Assumption::Latency(latency));
        }
        let strict = query.without_guesses();
        let doubts =
            [model.resolve_sched_class(&strict).err(), model.compute_instr_latency(&strict).err()];
        assumptions.extend(doubts.into_iter().flatten().find_map(|doubt| cpu.assumption(doubt)));
    }
    Ok(Figures { latency, micro_ops, throughput, issue_cycle: None, assumptions })
}
