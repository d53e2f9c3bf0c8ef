//! What each line of a block costs on the CPU.

use schedgen_dsl::sched::{Check, Cpu, Flag, HookId, Id, OpcodeId, PredicateId, Row, Target, Test};
use schedgen_runtime::{LlvmMca, MCSchedModel, Unknown};

use super::instruction::{Line, Query};
use crate::sheet::Conditions;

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

impl Engine<'_, '_> {
    pub fn query<'q>(&'q self, line: &'q Line) -> Query<'q> {
        Query::new(line, self.cpu)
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
        let strict = query.without_guesses();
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
