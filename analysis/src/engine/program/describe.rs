//! Asks the model about each instruction.

use rustc_hash::FxHashMap;
use schedgen_runtime::{
    InstrFlags, Instruction, MCReadAdvanceEntry, MCSchedClassDesc, Operand, Unknown, WriteId,
};

use super::Step;
use crate::engine::memory::Access;
use crate::engine::{Demand, Machine};
use crate::operands::{Def, RegisterOperand, RegisterOperands, register_operands};
use crate::query::{Query, Rules};
use crate::{Assumption, Cpu, Error};

/// A step whose registers have no cells yet.
pub struct Described<'m> {
    pub step: Step<'m>,
    pub sources: Vec<SourceOperand<'m>>,
    pub results: Vec<ResultOperand>,
    pub is_move: bool,
}

pub struct SourceOperand<'m> {
    pub at: RegisterOperand,
    pub advances: &'m [MCReadAdvanceEntry],
    pub is_awaited: bool,
}

pub struct ResultOperand {
    pub at: RegisterOperand,
    pub latency: u32,
    pub id: Option<WriteId>,
    pub clears_super_registers: bool,
}

pub struct Describer<'m, 'd, 'a, O> {
    cpu: &'m Cpu<'a, O>,
    machine: &'d Machine,
    rules: Rules,
    demands: Vec<Demand>,
    /// For each opcode and timing opcode, the operands that are constant registers in its first use.
    first_uses: FxHashMap<[usize; 2], Vec<usize>>,
}

impl<'m, 'd, 'a, O: Copy> Describer<'m, 'd, 'a, O> {
    pub fn new(cpu: &'m Cpu<'a, O>, machine: &'d Machine, rules: Rules) -> Self {
        Describer { cpu, machine, rules, demands: Vec::new(), first_uses: FxHashMap::default() }
    }

    pub fn into_demands(self) -> Vec<Demand> {
        self.demands
    }

    pub fn describe(
        &mut self,
        index: usize,
        instruction: &dyn Instruction<Opcode = O>,
    ) -> Result<Described<'m>, Error> {
        let model = &self.cpu.model;
        let query = Query::new(instruction, self.rules, model.instruction_set());
        let flags = model.instr_desc(instruction.opcode()).flags();
        let mut assumptions = Vec::new();
        let class = if self.rules == Rules::Model && flags.contains(InstrFlags::META) {
            None
        } else {
            Some(
                self.class(query, &mut assumptions)
                    .map_err(|why| Error::Instruction { index, why })?,
            )
        };
        let demand = self.demand(index, class)?;
        if self.demands[demand].is_unsatisfiable {
            assumptions.push(Assumption::GroupsTakeTurns);
        }

        let hooks = instruction.hooks();
        let is_call = flags.contains(InstrFlags::CALL)
            || hooks.is_some_and(|hooks| hooks.is_call(instruction));
        let known = class.map_or(Ok(0), |_| model.compute_instr_latency(&query));
        let latency = known.ok().filter(|_| !is_call).unwrap_or_else(|| {
            assumptions.push(Assumption::Latency(self.machine.call_latency));
            self.machine.call_latency
        });

        let mut operands =
            register_operands(self.cpu, instruction, class.map_or(0, |class| class.writes().len()));
        let mut undescribed = Vec::new();
        if self.rules == Rules::LlvmMca {
            undescribed =
                self.describe_like_first_use(instruction, &mut operands, &mut assumptions);
        }
        let own = query.with_own_opcode();
        let idiom = model.dependency_breaking(&own).ok().flatten();
        // llvm-mca's in-order CPU knows no idioms.
        let breaks = self.machine.is_out_of_order || self.rules == Rules::Model;
        let sources = operands.uses.iter().filter(|source| !source.at.is_constant).map(|source| {
            let index =
                if self.rules == Rules::LlvmMca { source.source_index } else { source.use_index };
            let is_awaited = !(breaks && source.is_independent(idiom));
            SourceOperand { at: source.at, advances: advances(class, index), is_awaited }
        });
        let result = |def: &Def| {
            let write = def.def_index.and_then(|index| Some((index, class?.writes().get(index)?)));
            let own_latency = write.and_then(|(index, _)| model.write_latency(&query, index).ok());
            let is_described = !undescribed.contains(&def.at.operand);
            ResultOperand {
                at: def.at,
                latency: if is_described { own_latency.unwrap_or(latency) } else { 0 },
                id: write.and_then(|(_, write)| write.id()).filter(|_| is_described),
                clears_super_registers: hooks.is_some_and(|hooks| {
                    hooks.clears_super_registers(instruction, def.at.register)
                }),
            }
        };

        let barrier = hooks.map_or(InstrFlags::NONE, |hooks| hooks.memory_barrier(instruction));
        let step = Step {
            class,
            demand,
            micro_ops: class.map_or(0, MCSchedClassDesc::micro_ops),
            latency,
            stated_latency: known.ok(),
            begins_group: class.is_some_and(MCSchedClassDesc::begins_group),
            ends_group: class.is_some_and(MCSchedClassDesc::ends_group),
            retires_out_of_order: class.is_none_or(MCSchedClassDesc::retires_out_of_order),
            access: Access {
                loads: flags.contains(InstrFlags::LOAD),
                stores: flags.contains(InstrFlags::STORE),
                is_load_barrier: barrier.contains(InstrFlags::LOAD),
                is_store_barrier: barrier.contains(InstrFlags::STORE),
            },
            is_zero_idiom: idiom.is_some() && model.is_zero_idiom(&own) == Ok(true),
            assumptions,
            reads: Vec::new(),
            writes: 0..0,
            needs: Vec::new(),
            takes: Vec::new(),
            moves: Vec::new(),
            eliminated_by: None,
        };
        Ok(Described {
            step,
            sources: sources.collect(),
            results: operands.defs.iter().filter(|def| !def.at.is_constant).map(result).collect(),
            is_move: self.machine.is_out_of_order
                && model.is_optimizable_register_move(&own) == Ok(true),
        })
    }

    fn class(
        &self,
        query: Query<O>,
        assumptions: &mut Vec<Assumption>,
    ) -> Result<MCSchedClassDesc<'m>, Unknown> {
        let (cpu, model) = (self.cpu, &self.cpu.model);
        let doubt = match model.resolve_sched_class(&query.without_guesses()) {
            Ok(class) => return Ok(class),
            Err(doubt) => doubt,
        };
        // To pass over what only the compiler can decide is llvm-mca's rule, and no guess.
        if !query.leaves_to_compiler(doubt) {
            assumptions.extend(cpu.assumption(doubt));
        }
        model.resolve_sched_class(&query)
    }

    fn demand(&mut self, index: usize, class: Option<MCSchedClassDesc>) -> Result<usize, Error> {
        let demand = class.map_or(Ok(Demand::default()), |class| Demand::of(self.machine, class));
        let demand = demand.map_err(|resource| Error::Resource {
            index,
            name: self.cpu.resource_name(resource).into(),
        })?;
        Ok(self.demands.iter().position(|known| *known == demand).unwrap_or_else(|| {
            self.demands.push(demand);
            self.demands.len() - 1
        }))
    }

    /// llvm-mca describes an opcode without variants once, and leaves out the operands that are
    /// constant registers in that instruction. Later ones lose those sources, and those results
    /// become writes of their first operand that take no time. Returns the operands of these results.
    fn describe_like_first_use(
        &mut self,
        instruction: &dyn Instruction<Opcode = O>,
        operands: &mut RegisterOperands,
        assumptions: &mut Vec<Assumption>,
    ) -> Vec<usize> {
        let model = &self.cpu.model;
        let descs = [instruction.opcode(), instruction.timing_opcode()]
            .map(|opcode| model.opcode_desc(opcode));
        let [Some(own), Some(timing)] = descs else { return Vec::new() };
        if own.is_variadic() || model.has_variants(instruction.timing_opcode()) {
            return Vec::new();
        }
        let constants = self.first_uses.entry([own.index(), timing.index()]).or_insert_with(|| {
            operands
                .all()
                .filter(|at| at.is_constant && !at.is_implicit)
                .map(|at| at.operand)
                .collect()
        });
        let is_lost = |at: &RegisterOperand| constants.contains(&at.operand) && !at.is_constant;
        if operands.all().any(|at| is_lost(&at)) {
            assumptions.push(Assumption::DescribedByFirstUse);
        }
        operands.uses.retain(|source| !is_lost(&source.at));
        let mut undescribed = Vec::new();
        for def in operands.defs.iter_mut().filter(|def| constants.contains(&def.at.operand)) {
            undescribed.push(def.at.operand);
            if let Some(Operand::Reg(register)) = instruction.operand(0) {
                def.at.register = register;
                def.at.is_constant =
                    self.cpu.register(register).is_some_and(|desc| desc.is_constant());
            }
        }
        undescribed
    }
}

fn advances(class: Option<MCSchedClassDesc<'_>>, use_index: usize) -> &[MCReadAdvanceEntry] {
    let all = class.map_or(&[][..], MCSchedClassDesc::reads);
    let start = all.partition_point(|entry| usize::from(entry.use_index) < use_index);
    let end = all.partition_point(|entry| usize::from(entry.use_index) <= use_index);
    &all[start..end]
}
