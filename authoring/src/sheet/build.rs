//! Builds sheets from the checked target.

use std::collections::HashMap;

use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{self as sched, Cpu, HookId, ItineraryId, Model, ModelId, OpcodeId, Target};
use schedgen_runtime::SchedModel;

use super::arms::ArmLists;
use super::{
    Adjustment, Case, Conditions, Idiom, Itinerary, Machine, OperandCycle, Schedule, Sheet, Sheets,
    Stage, Status, figures,
};
use crate::target::default_cost;
use crate::{Error, Work, bits};

impl Sheets {
    pub fn new(target: &Target, tables: &OwnedTables, work: &Work) -> Result<Sheets, Error> {
        let mut sheets = Sheets { distinct: Vec::new(), of_cpu: Vec::new() };
        let mut known = HashMap::new();
        for Cpu { model, features, .. } in &target.cpus {
            let index = *known.entry((model, features)).or_insert(sheets.distinct.len());
            if index == sheets.distinct.len() {
                sheets.distinct.push(Sheet::new(target, tables, *model, Some(features), work)?);
            }
            sheets.of_cpu.push(index);
        }
        Ok(sheets)
    }
}

impl Sheet {
    /// Without `features`, the cases that depend on features are all listed.
    pub fn new(
        target: &Target,
        tables: &OwnedTables,
        model: ModelId,
        features: Option<&[HookId]>,
        work: &Work,
    ) -> Result<Sheet, Error> {
        let mut builder = Schedules::new(target, tables, model, features, work);
        let machine = Machine::new(&target.models[model], target, work)?;
        let mut sheet = Sheet { model, machine, schedules: Vec::new(), schedule_of: Vec::new() };
        let mut known = HashMap::new();
        for opcode in target.opcodes.ids() {
            let outline = builder.outline(opcode)?;
            let index = known.get(&outline).copied().unwrap_or(sheet.schedules.len());
            if index == sheet.schedules.len() {
                sheet.schedules.push(builder.fill_in(opcode, &outline)?);
                known.insert(outline, index);
            }
            sheet.schedule_of.push(index);
        }
        Ok(sheet)
    }
}

/// Gives the schedules of one model, an opcode at a time.
pub struct Schedules<'t> {
    target: &'t Target,
    model: &'t Model,
    queries: SchedModel<'t, OpcodeId>,
    conditions: Conditions<'t>,
    work: &'t Work,
    arms: ArmLists<'t>,
    adjustments: HashMap<OpcodeId, Vec<&'t sched::Adjustment>>,
    idioms: HashMap<OpcodeId, Vec<&'t sched::Idiom>>,
}

/// What decides an opcode's schedule.
#[derive(PartialEq, Eq, Hash)]
struct Outline {
    /// An index into `ArmLists::lists`.
    arms: usize,
    is_variant: bool,
    itinerary: Option<ItineraryId>,
    adjustments: Vec<Adjustment>,
    idioms: Vec<Idiom>,
}

impl<'t> Schedules<'t> {
    pub fn new(
        target: &'t Target,
        tables: &'t OwnedTables,
        id: ModelId,
        features: Option<&'t [HookId]>,
        work: &'t Work,
    ) -> Self {
        let (model, conditions) = (&target.models[id], Conditions::new(target, features, work));
        Schedules {
            target,
            model,
            queries: tables.model(id),
            conditions,
            work,
            arms: ArmLists::new(target, model, conditions, work),
            adjustments: by_opcode(&model.adjustments, |adjustment| &adjustment.opcodes),
            idioms: by_opcode(&model.idioms, |idiom| &idiom.opcodes),
        }
    }

    pub fn of(&mut self, opcode: OpcodeId) -> Result<Schedule, Error> {
        let outline = self.outline(opcode)?;
        self.fill_in(opcode, &outline)
    }

    /// The case of the opcodes that a user's enum has and the model does not.
    pub fn default_case(&self) -> Option<Case> {
        let row = self.model.default_row?;
        let uses = default_cost(self.model).map_or(&[][..], |cost| &cost.uses[..cost.listed]);
        Some(figures::of_row(self.target, self.model, &self.queries, row, uses))
    }

    fn outline(&mut self, opcode: OpcodeId) -> Result<Outline, Error> {
        let (model, class) = (self.model, self.target.opcodes[opcode].class);
        let mut adjustments = Vec::new();
        for adjustment in self.adjustments.get(&opcode).into_iter().flatten() {
            let guard = self.conditions.guard(opcode, &[adjustment.predicate]);
            if !guard.never_holds() {
                let (cycles, operand) = (adjustment.cycles, adjustment.def_operand);
                adjustments.push(Adjustment { guard, cycles, operand });
            }
        }
        let mut idioms = Vec::new();
        for idiom in self.idioms.get(&opcode).into_iter().flatten() {
            let guard = self.conditions.guard(opcode, &[idiom.predicate]);
            if !guard.never_holds() {
                let sources = bits::members(idiom.operands).collect();
                idioms.push(Idiom { guard, kind: idiom.kind.into(), sources });
            }
        }
        let row = model.classes.as_ref().map(|rows| &model.rows[rows[class]]);
        Ok(Outline {
            arms: self.arms.of(opcode)?,
            is_variant: matches!(row, Some(sched::Row::Variant(_))),
            itinerary: model.itineraries.as_ref().and_then(|all| all.classes[class]),
            adjustments,
            idioms,
        })
    }

    fn fill_in(&self, opcode: OpcodeId, outline: &Outline) -> Result<Schedule, Error> {
        let Schedules { target, model, work, .. } = *self;
        let def = target.opcodes[opcode].def;
        let without_writes = || match self.queries.itinerary(opcode) {
            Ok(itinerary) => figures::of_itinerary(itinerary),
            Err(_) => Case::missing(),
        };
        let mut cases = Vec::new();
        for arm in self.arms.lists[outline.arms].iter() {
            let mut case = figures::of_row(target, model, &self.queries, arm.row, &arm.uses);
            if case.status == Status::Missing {
                case = without_writes();
            }
            let case = Case { guard: arm.guard.clone(), arm: arm.number, ..case };
            work.spend(case.steps(), target, def)?;
            cases.push(case);
        }
        if cases.is_empty() {
            cases.push(without_writes());
        }
        let itinerary = self.itinerary(opcode, outline.itinerary);
        work.spend(itinerary.as_ref().map_or(0, Itinerary::steps), target, def)?;
        Ok(Schedule {
            status: cases.iter().map(|case| case.status).min().unwrap_or(Status::Missing),
            cases,
            is_variant: outline.is_variant,
            itinerary,
            adjustments: outline.adjustments.clone(),
            idioms: outline.idioms.clone(),
        })
    }

    fn itinerary(&self, opcode: OpcodeId, id: Option<ItineraryId>) -> Option<Itinerary> {
        let all = self.model.itineraries.as_ref()?;
        let row = &all.rows[id?];
        let mut stages = Vec::new();
        let mut start = 0;
        for stage in &row.stages {
            let units = bits::members(stage.units).map(|unit| all.units[unit].name.clone());
            let next = start + u32::try_from(stage.next_cycles).unwrap_or(stage.cycles.into());
            let (cycles, reserved) = (stage.cycles, stage.reserved);
            stages.push(Stage { start, next, cycles, units: units.collect(), reserved });
            start = next;
        }
        let operands = row.operands.iter().map(|operand| OperandCycle {
            cycle: operand.cycle,
            bypass: operand.bypass.map(|index| all.bypasses[usize::from(index)].name.clone()),
        });
        let class = self.target.classes[self.target.opcodes[opcode].class].itinerary;
        Some(Itinerary {
            class: class.map_or("NoItinerary", |def| self.target.definitions.name(def)).into(),
            micro_ops: row.micro_ops.try_into().ok(),
            stages,
            operands: operands.collect(),
        })
    }
}

fn by_opcode<T>(items: &[T], opcodes: fn(&T) -> &[OpcodeId]) -> HashMap<OpcodeId, Vec<&T>> {
    let mut lists: HashMap<_, Vec<_>> = HashMap::new();
    for item in items {
        for &opcode in opcodes(item) {
            lists.entry(opcode).or_default().push(item);
        }
    }
    lists
}
