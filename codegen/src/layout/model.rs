//! One model's tables.

use rustc_hash::FxHashMap;
use schedgen_base::budget::Budget;
use schedgen_base::limits::TABLE_SIZE;
use schedgen_base::order::Order;
use schedgen_model::{self as sched, EffectKind, IdiomKind, Itineraries, Model, Queue, Target};
use schedgen_runtime::v1::{self, NONE, Tables};
use schedgen_runtime::{
    InstrStage, MCProcResourceDesc, MCRegisterCostEntry, MCRegisterFileDesc, ResourceId,
};

use super::classes::Classes;
use super::conditions::{ConditionBuilder, Conditions};
use super::opcodes::Representative;
use super::pool::{Interner, Runs, append};

/// Owns what the runtime's `Tables` borrows.
pub(crate) struct ModelLayout {
    /// The fields that are not lists.
    parameters: Tables<'static>,
    /// By kind of opcode, until the kinds are grouped. Empty if no instruction is described.
    pub(super) row_indices: Vec<u16>,
    rows: Vec<v1::Row>,
    throughputs: Vec<f64>,
    classes: Classes,
    conditions: Conditions,
    itineraries: Vec<v1::Itinerary>,
    stages: Vec<InstrStage>,
    operand_cycles: Vec<v1::OperandCycle>,
    adjustments: Vec<v1::Adjustment>,
    idiom_opcodes: Vec<(u32, u32)>,
    idioms: Vec<v1::Idiom>,
    effects: Vec<v1::Effect>,
    effect_opcodes: Vec<u32>,
    resources: Vec<MCProcResourceDesc>,
    group_members: Vec<ResourceId>,
    register_files: Vec<MCRegisterFileDesc>,
    register_costs: Vec<MCRegisterCostEntry>,
}

/// The names of a model's resources, functional units, register files and register classes, each
/// in the order of its tables.
pub(crate) fn names(model: &Model) -> [Vec<&str>; 4] {
    let units = model.itineraries.iter().flat_map(|itineraries| &itineraries.units);
    let costs = model.register_files.iter().flat_map(|file| &file.costs);
    [
        model.resources.iter().map(|resource| resource.name.as_str()).collect(),
        units.map(|unit| unit.name.as_str()).collect(),
        model.register_files.iter().map(|file| file.name.as_str()).collect(),
        costs.map(|cost| cost.class.name.as_str()).collect(),
    ]
}

impl ModelLayout {
    /// `None` if a list is past its limit, or the steps are used up.
    pub(super) fn new(
        target: &Target,
        model: &Model,
        kinds: &[Representative],
        budget: &Budget,
    ) -> Option<ModelLayout> {
        let mut conditions = ConditionBuilder::new(target, budget);
        let mut layout = ModelLayout {
            parameters: parameters(model),
            row_indices: Vec::new(),
            rows: Vec::new(),
            throughputs: Vec::new(),
            classes: Classes::new(model, &mut conditions, budget),
            adjustments: adjustments(model, &mut conditions, budget),
            idiom_opcodes: idiom_opcodes(model),
            idioms: idioms(model, &mut conditions),
            conditions: conditions.finish(),
            itineraries: Vec::new(),
            stages: Vec::new(),
            operand_cycles: Vec::new(),
            effects: Vec::new(),
            effect_opcodes: Vec::new(),
            resources: Vec::new(),
            group_members: Vec::new(),
            register_files: Vec::new(),
            register_costs: Vec::new(),
        };
        if let Some(itineraries) = &model.itineraries {
            layout.add_itineraries(itineraries);
        }
        layout.add_hardware(model);
        model.effects.iter().for_each(|effect| layout.add_effect(effect));
        let lengths = [
            layout.classes.longest_list(),
            layout.itineraries.len(),
            layout.stages.len(),
            layout.operand_cycles.len(),
            layout.group_members.len(),
            layout.register_files.len(),
            layout.register_costs.len(),
        ];
        // Past the limit, indices have wrapped, so the tables must not be asked for the rows.
        if lengths.iter().any(|&length| length > TABLE_SIZE.max) {
            return None;
        }
        let name_bytes: usize = names(model).iter().flatten().map(|name| name.len()).sum();
        budget.spend(name_bytes / 8 + 4 * layout.idiom_opcodes.len() + layout.stages.len());
        if !layout.classes.classes.is_empty() || !layout.itineraries.is_empty() {
            layout.add_rows(model, kinds, budget);
        }
        (layout.rows.len() <= TABLE_SIZE.max && budget.spend(0)).then_some(layout)
    }

    pub fn tables<'a>(&'a self, opcodes: v1::Opcodes<'a>) -> Tables<'a> {
        Tables {
            opcodes,
            row_indices: &self.row_indices,
            rows: &self.rows,
            classes: &self.classes.classes,
            throughputs: &self.throughputs,
            use_lists: &self.classes.use_lists,
            runs: &self.classes.runs.items,
            uses: &self.classes.uses.items,
            writes: &self.classes.writes,
            reads: &self.classes.reads,
            arms: &self.classes.arms,
            conditions: &self.conditions.nodes,
            condition_lists: &self.conditions.lists,
            itineraries: &self.itineraries,
            stages: &self.stages,
            operand_cycles: &self.operand_cycles,
            adjustments: &self.adjustments,
            idiom_opcodes: &self.idiom_opcodes,
            idioms: &self.idioms,
            effects: &self.effects,
            effect_opcodes: &self.effect_opcodes,
            resources: &self.resources,
            group_members: &self.group_members,
            register_files: &self.register_files,
            register_costs: &self.register_costs,
            ..self.parameters
        }
    }

    fn add_rows(&mut self, model: &Model, kinds: &[Representative], budget: &Budget) {
        let tables = self.tables(v1::Opcodes::EMPTY);
        let (mut rows, mut throughputs) = (Interner::default(), Interner::default());
        let mut known = FxHashMap::default();
        let indices = kinds.iter().take_while(|_| budget.spend(8)).map(|kind| {
            let (class, itinerary) = class_and_itinerary(model, kind);
            let opcode = kind.opcode.map_or(usize::MAX, |opcode| opcode.index());
            // Only an adjustment makes the answers depend on more than the class and itinerary.
            let is_adjusted =
                tables.adjustments.binary_search_by_key(&opcode, |a| a.opcode as usize).is_ok();
            *known.entry((class, itinerary, is_adjusted.then_some(opcode))).or_insert_with(|| {
                budget.spend(16 + model.resources.len() / 2);
                let (latency, throughput) = tables.summarize(opcode, class, itinerary);
                let latency = latency.and_then(|cycles| cycles.try_into().ok()).unwrap_or(NONE);
                let throughput =
                    throughput.map_or(NONE, |cycles| throughputs.id(cycles.to_bits()) as u16);
                rows.id(v1::row(latency, throughput, class, itinerary)) as u16
            })
        });
        self.row_indices = indices.collect();
        self.rows = rows.items;
        self.throughputs = throughputs.items.into_iter().map(f64::from_bits).collect();
    }

    fn add_itineraries(&mut self, itineraries: &Itineraries) {
        let (mut stage_runs, mut operand_runs) = (Runs::default(), Runs::default());
        for row in &itineraries.rows {
            let stages = row.stages.iter().map(|stage| {
                let next_cycles = stage.next_cycles.try_into().unwrap_or(stage.cycles);
                v1::stage(stage.cycles, stage.units, next_cycles, stage.reserved)
            });
            let stages = stage_runs.get(&mut self.stages, stages.collect(), Vec::clone);
            let operands = operand_runs.get(&mut self.operand_cycles, &row.operands, |_| {
                let operands = row.operands.iter();
                operands.map(|operand| {
                    v1::operand_cycle(operand.cycle, operand.bypass.map_or(NONE, u16::from))
                })
            });
            self.itineraries.push(v1::itinerary(row.micro_ops, stages, operands));
        }
    }

    fn add_effect(&mut self, effect: &sched::Effect) {
        let kind = match effect.kind {
            EffectKind::SustainedIssue => v1::EffectKind::SustainedIssue,
            EffectKind::StackEngine => v1::EffectKind::StackEngine,
            EffectKind::FusedPair => v1::EffectKind::FusedPair,
            EffectKind::FalseDependence => v1::EffectKind::FalseDependence,
            EffectKind::EarlyLoads => v1::EffectKind::EarlyLoads,
            EffectKind::StoreForwarding => v1::EffectKind::StoreForwarding,
            EffectKind::FailedForwarding => v1::EffectKind::FailedForwarding,
            EffectKind::MemoryRenaming => v1::EffectKind::MemoryRenaming,
            EffectKind::AccessLimits => v1::EffectKind::AccessLimits,
        };
        let mut sets = [(0, 0); 2];
        for (run, opcodes) in sets.iter_mut().zip(&effect.sets) {
            *run = (self.effect_opcodes.len() as u32, opcodes.len() as u32);
            self.effect_opcodes.extend(opcodes.iter().map(|opcode| opcode.index() as u32));
        }
        let figures = std::array::from_fn(|index| effect.figures.get(index).copied().unwrap_or(0));
        self.effects.push(v1::effect(kind, sets, figures));
    }

    fn add_hardware(&mut self, model: &Model) {
        for resource in &model.resources {
            let members = resource.members.iter().copied().map(resource_id);
            let members = append(&mut self.group_members, members);
            let parent = resource.parent.map_or(NONE, |parent| parent.index() as u16);
            self.resources.push(v1::resource(
                resource.units,
                resource.buffer_size,
                parent,
                members,
            ));
        }
        for (index, file) in model.register_files.iter().enumerate() {
            let costs = file.costs.iter().zip(self.register_costs.len()..).map(|(cost, name)| {
                v1::register_cost(name as u16, cost.cost, cost.eliminates_moves)
            });
            self.register_files.push(v1::register_file(
                index as u16,
                file.registers,
                file.moves_eliminated_per_cycle,
                file.eliminates_zero_moves_only,
                append(&mut self.register_costs, costs),
            ));
        }
    }
}

fn parameters(model: &Model) -> Tables<'static> {
    let stated = model.parameters;
    let queue = |queue: Option<Queue>| queue.map(|queue| resource_id(queue.resource));
    Tables {
        issue_width: stated.issue_width,
        micro_op_buffer_size: stated.micro_op_buffer_size,
        loop_micro_op_buffer_size: stated.loop_micro_op_buffer_size,
        load_latency: stated.load_latency,
        high_latency: stated.high_latency,
        mispredict_penalty: stated.mispredict_penalty,
        high_operand_latency: stated.high_operand_latency,
        post_ra_scheduler: stated.post_ra_scheduler,
        complete: stated.complete,
        enable_intervals: stated.enable_intervals,
        retire_unit: (model.retire_unit)
            .map(|unit| v1::retire_unit(unit.reorder_buffer_size, unit.retire_per_cycle)),
        load_queue: queue(model.load_queue),
        store_queue: queue(model.store_queue),
        ..Tables::EMPTY
    }
}

fn class_and_itinerary(model: &Model, kind: &Representative) -> (u16, u16) {
    let row = match kind.class {
        Some(class) => model.classes.as_ref().map(|rows| rows[class]),
        None => model.default_row,
    };
    // An itinerary that says nothing would answer 0 to everything.
    let itinerary = model.itineraries.as_ref().zip(kind.class).and_then(|(all, class)| {
        all.classes[class]
            .filter(|&id| !all.rows[id].stages.is_empty() || !all.rows[id].operands.is_empty())
    });
    (row.map_or(NONE, |id| id.index() as u16), itinerary.map_or(NONE, |id| id.index() as u16))
}

fn adjustments(
    model: &Model,
    conditions: &mut ConditionBuilder,
    budget: &Budget,
) -> Vec<v1::Adjustment> {
    let mut all = Vec::new();
    for adjustment in &model.adjustments {
        let condition = conditions.predicate(adjustment.predicate);
        // The row of each opcode needs the condition's value.
        let steps = (32 + conditions.size(condition)).saturating_mul(1 + adjustment.opcodes.len());
        if !budget.spend(steps) {
            break;
        }
        let def = adjustment.def_operand.unwrap_or(NONE);
        let opcodes = adjustment.opcodes.iter().map(|opcode| opcode.index() as u32);
        all.extend(opcodes.map(|opcode| v1::adjustment(opcode, condition, adjustment.cycles, def)));
    }
    // The sort is stable, which keeps the order in which they apply.
    all.order_by_key(|adjustment| adjustment.opcode);
    all
}

fn idioms(model: &Model, conditions: &mut ConditionBuilder) -> Vec<v1::Idiom> {
    let idioms = model.idioms.iter().map(|idiom| {
        let kind = match idiom.kind {
            IdiomKind::Zero => v1::IdiomKind::Zero,
            IdiomKind::DependencyBreaking => v1::IdiomKind::DependencyBreaking,
            IdiomKind::OptimizableMove => v1::IdiomKind::OptimizableMove,
        };
        v1::idiom(kind, conditions.predicate(idiom.predicate), idiom.operands)
    });
    idioms.collect()
}

fn idiom_opcodes(model: &Model) -> Vec<(u32, u32)> {
    let mut all = Vec::new();
    for (idiom, index) in model.idioms.iter().zip(0..) {
        all.extend(idiom.opcodes.iter().map(|opcode| (opcode.index() as u32, index)));
    }
    all.order();
    all
}

fn resource_id(id: sched::ResourceId) -> ResourceId {
    v1::resource_id(id.index() as u16)
}
