//! The instructions of a block, as the runtime's queries take them.

use schedgen_dsl::sched::{Check, Cpu, Flag, HookId, Id, OpcodeId, PredicateId, Row, Target, Test};
use schedgen_runtime::{Hook, Hooks, Instruction, LlvmMca, MCSchedModel, Operand, Unknown};

use super::answers::Answers;
use super::registers::Storage;
use crate::sheet::Conditions;

pub struct Line {
    pub number: usize,
    pub text: String,
    pub opcode: OpcodeId,
    /// The operands as written, then the implicit ones.
    pub slots: Vec<Slot>,
    pub explicit: usize,
    pub answers: Answers,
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
    pub conditions: Conditions<'t, 'a>,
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
        notes.extend(
            doubts.into_iter().flatten().find_map(|doubt| self.assumption(line.opcode, doubt)),
        );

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

    fn assumption(&self, opcode: OpcodeId, doubt: Unknown) -> Option<String> {
        let hook = match doubt {
            Unknown::Unanswered(hook) => HookId::new(hook.index()),
            Unknown::Operand(index) => {
                return Some(format!("a condition on the unknown op{index} is taken as false"));
            }
            _ => return None,
        };
        let model = &self.target.models[self.cpu.model];
        let arms = match model
            .classes
            .as_ref()
            .map(|rows| &model.rows[rows[self.target.opcodes[opcode].class]])
        {
            Some(Row::Variant(arms)) => &arms[..],
            _ => &[],
        };
        let adjustments = model.adjustments.iter().filter(|it| it.opcodes.contains(&opcode));
        let conditions =
            arms.iter().flat_map(|arm| &arm.when).chain(adjustments.map(|it| &it.predicate));
        let name =
            conditions.filter(|&&it| self.asks(it, hook)).find_map(|&it| self.conditions.name(it));
        Some(match name {
            Some(name) => {
                format!("`{name}` is taken as false, unless the line ends in `if {name}`")
            }
            None => format!(
                "a condition that needs the hook `{}` is taken as false",
                self.target.hooks[hook].name
            ),
        })
    }

    fn asks(&self, predicate: PredicateId, hook: HookId) -> bool {
        match &self.target.predicates[predicate].check {
            Check::Hook(own) => *own == hook,
            Check::Register { mapper, test, .. } | Check::Immediate { mapper, test, .. } => {
                *mapper == Some(hook) || *test == Test::Constant(hook)
            }
            check => check.parts().into_iter().any(|part| self.asks(part, hook)),
        }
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
    fn predicate(&self, hook: Hook, _: &dyn Instruction<Opcode = OpcodeId>) -> Option<bool> {
        self.line.answers.predicates.get(&HookId::new(hook.index())).copied()
    }

    fn map_operand(&self, hook: Hook, operand: Operand) -> Option<Operand> {
        self.line
            .answers
            .mapped
            .get(&(HookId::new(hook.index()), operand))
            .copied()
            .map(Operand::Imm)
    }

    fn constant(&self, hook: Hook) -> Option<i64> {
        self.line.answers.constants.get(&HookId::new(hook.index())).copied()
    }

    fn feature(&self, hook: Hook) -> Option<bool> {
        Some(self.cpu.features.contains(&HookId::new(hook.index())))
    }

    fn choose_like_llvm_mca(&self) -> bool {
        self.like_llvm_mca
    }
}
