//! The instructions of a block, as the runtime's queries take them.

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::{Cpu, Flag, HookId, Id, OpcodeId, Target};
use schedgen_runtime::{Hook, Hooks, Instruction, LlvmMca, MCSchedModel, Operand, Unknown};

use super::registers::Storage;

pub struct Line {
    pub number: usize,
    pub text: String,
    pub opcode: OpcodeId,
    /// The operands as written, then the implicit ones.
    pub slots: Vec<Slot>,
    pub explicit: usize,
}

pub struct Slot {
    pub operand: Operand,
    pub is_result: bool,
    pub storage: Option<Storage>,
}

impl Slot {
    pub fn of(storage: Storage) -> Slot {
        Slot { operand: Operand::Reg(storage.register), is_result: false, storage: Some(storage) }
    }
}

pub struct Priced {
    pub line: Line,
    pub latency: u32,
    pub micro_ops: u32,
    pub throughput: f64,
    /// What had to be assumed.
    pub notes: Vec<String>,
}

/// A CPU's model in the runtime.
pub struct Engine<'t, 'a> {
    pub target: &'t Target<'a>,
    pub cpu: &'t Cpu<'a>,
    pub model: &'static MCSchedModel<OpcodeId>,
}

/// A line, ready for a query.
#[derive(Clone, Copy)]
pub struct Query<'q> {
    line: &'q Line,
    cpu: &'q Cpu<'q>,
    /// Predicates count only the explicit ones, so the others are left out where possible.
    operands: usize,
    like_llvm_mca: bool,
}

impl Engine<'_, '_> {
    pub fn query<'q>(&'q self, line: &'q Line) -> Query<'q> {
        Query { line, cpu: self.cpu, operands: line.explicit, like_llvm_mca: true }
    }

    pub fn price(&self, mut line: Line) -> Result<Priced, Unknown> {
        let (model, query) = (self.model, self.query(&line));
        let latency = model.mca_latency(&query, LlvmMca::DEFAULT)?;
        let throughput = model.reciprocal_throughput(&query)?;
        let mut notes = Vec::new();
        let micro_ops = model.micro_ops(&query).unwrap_or_else(|_| {
            notes.push("its itinerary leaves the micro-ops open, so it counts as one".into());
            1
        });
        if model.compute_instr_latency(&query) != Ok(latency) {
            notes.push(format!("a call or an unknown latency counts as {latency} cycles"));
        }
        let strict = Query { like_llvm_mca: false, ..query };
        let doubts =
            [model.resolve_sched_class(&strict).err(), model.compute_instr_latency(&strict).err()];
        notes.extend(doubts.into_iter().flatten().find_map(|doubt| self.assumption(doubt)));

        let opcode = &self.target.opcodes[line.opcode];
        if !opcode.declares_operands {
            let is = |flag| opcode.flags.get(flag) == Some(true);
            let has_results =
                !(is(Flag::Store) && !is(Flag::Load) || is(Flag::Branch) || is(Flag::Terminator));
            let writes = model.resolve_sched_class(&query).map_or(1, |class| class.writes().len());
            line.slots
                .iter_mut()
                .take(if has_results { writes } else { 0 })
                .for_each(|it| it.is_result = true);
        }
        Ok(Priced { line, latency, micro_ops, throughput, notes })
    }

    fn assumption(&self, doubt: Unknown) -> Option<String> {
        let subject = match doubt {
            Unknown::Unanswered(hook) => {
                format!("the hook `{}`", self.target.hooks[HookId::new(hook.index())].name)
            }
            Unknown::Operand(index) => format!("the value of op{index}"),
            _ => return None,
        };
        Some(format!("a condition that needs {subject} is taken as false"))
    }
}

impl Query<'_> {
    /// The same, with enough operands to include this one.
    pub fn reaching(self, operand: usize) -> Self {
        if operand < self.operands {
            self
        } else {
            Query { operands: self.line.slots.len(), ..self }
        }
    }
}

impl Instruction for Query<'_> {
    type Opcode = OpcodeId;

    fn opcode(&self) -> OpcodeId {
        self.line.opcode
    }

    fn operand_count(&self) -> usize {
        self.operands
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        self.line.slots[..self.operands].get(index).map(|slot| slot.operand)
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        self.line.slots.get(index).map(|slot| slot.is_result)
    }

    fn hooks(&self) -> Option<&dyn Hooks<OpcodeId>> {
        Some(self)
    }
}

impl Hooks<OpcodeId> for Query<'_> {
    fn feature(&self, hook: Hook) -> Option<bool> {
        Some(self.cpu.features.iter().any(|feature| InMemory::hook(*feature) == hook))
    }

    fn choose_like_llvm_mca(&self) -> bool {
        self.like_llvm_mca
    }
}
