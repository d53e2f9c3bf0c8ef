//! Builds sheets from the checked target.

use std::collections::HashMap;

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::{
    self, Cpu, Itineraries, ItineraryId, Model, OpcodeId, Row, RowId, Target,
};

use super::figures;
use super::{
    Adjustment, Case, Condition, Conditions, Idiom, IdiomKind, Itinerary, Machine, OperandCycle,
    Schedule, Sheet, Stage, Status,
};
use crate::bits;

/// The distinct sheets of the target's CPUs, and for each CPU the index of its own.
pub fn of_each_cpu(target: &Target, tables: &InMemory) -> (Vec<Sheet>, Vec<usize>) {
    let (mut sheets, mut indices) = (Vec::new(), HashMap::new());
    let sheet_of = target.cpus.iter().map(|cpu| {
        *indices.entry((cpu.model, &cpu.features)).or_insert_with(|| {
            sheets.push(Sheet::new(target, tables, cpu));
            sheets.len() - 1
        })
    });
    let sheet_of = sheet_of.collect();
    (sheets, sheet_of)
}

impl Sheet {
    fn new<'a>(target: &Target<'a>, tables: &InMemory, cpu: &Cpu<'a>) -> Sheet {
        let builder = Schedules::new(target, tables, cpu);
        let (mut schedules, mut indices) = (Vec::new(), HashMap::new());
        let schedule_of = target.opcodes.ids().map(|opcode| {
            *indices.entry(builder.outline(opcode)).or_insert_with_key(|outline| {
                schedules.push(builder.fill_in(opcode, outline.clone()));
                schedules.len() - 1
            })
        });
        let schedule_of = schedule_of.collect();
        Sheet { machine: Machine::new(builder.model), schedules, schedule_of }
    }
}

/// Gives the schedules of one CPU, an opcode at a time.
pub struct Schedules<'t, 'a> {
    target: &'t Target<'a>,
    cpu: &'t Cpu<'a>,
    model: &'t Model<'a>,
    tables: &'t InMemory,
    conditions: Conditions<'t, 'a>,
}

/// What decides an opcode's schedule.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Outline {
    /// The arms that the opcode can take, with their numbers.
    arms: Vec<(usize, Option<Condition>, RowId)>,
    itinerary: Option<ItineraryId>,
    adjustments: Vec<Adjustment>,
    idioms: Vec<Idiom>,
}

impl<'t, 'a> Schedules<'t, 'a> {
    pub fn new(target: &'t Target<'a>, tables: &'t InMemory, cpu: &'t Cpu<'a>) -> Self {
        let model = &target.models[cpu.model];
        Schedules { target, cpu, model, tables, conditions: Conditions::new(target, cpu) }
    }

    pub fn of(&self, opcode: OpcodeId) -> Schedule {
        self.fill_in(opcode, self.outline(opcode))
    }

    fn outline(&self, opcode: OpcodeId) -> Outline {
        let (model, class) = (self.model, self.target.opcodes[opcode].class);
        let conditions = &self.conditions;
        let row = model.classes.as_ref().map_or(RowId::FIRST, |rows| rows[class]);
        let mut arms = Vec::new();
        match &model.rows[row] {
            Row::Variant(all) => {
                for (number, arm) in all.iter().enumerate() {
                    let Some(when) = conditions.all(opcode, &arm.when) else { continue };
                    let is_last = when.is_none();
                    arms.push((number, when, arm.row));
                    if is_last {
                        break;
                    }
                }
            }
            _ => arms.push((0, None, row)),
        }
        let lists = |opcodes: &[OpcodeId]| opcodes.binary_search(&opcode).is_ok();
        let adjustments =
            model.adjustments.iter().filter(|it| lists(&it.opcodes)).filter_map(|it| {
                let when = conditions.all(opcode, &[it.predicate])?;
                Some(Adjustment { when, cycles: it.cycles, operand: it.def_operand })
            });
        let adjustments = adjustments.collect();
        let idioms = model.idioms.iter().filter(|it| lists(&it.opcodes)).filter_map(|it| {
            let sources = bits::members(it.operands).collect();
            Some(Idiom {
                when: conditions.all(opcode, &[it.predicate])?,
                kind: it.kind.into(),
                sources,
            })
        });
        let itinerary = model.itineraries.as_ref().and_then(|all| all.classes[class]);
        Outline { arms, itinerary, adjustments, idioms: idioms.collect() }
    }

    fn fill_in(&self, opcode: OpcodeId, outline: Outline) -> Schedule {
        let Outline { arms, itinerary, adjustments, idioms } = outline;
        let case = |(arm, when, row): (usize, Option<Condition>, RowId)| Case {
            when,
            arm,
            ..figures::case(self.target, self.tables, self.cpu.model, opcode, row)
        };
        let mut cases: Vec<_> = arms.into_iter().map(case).collect();
        if cases.is_empty() {
            cases.push(Case::default());
        }
        let itinerary = self.model.itineraries.as_ref().zip(itinerary);
        Schedule {
            status: cases.iter().map(|case| case.status).min().unwrap_or(Status::Missing),
            cases,
            itinerary: itinerary.map(|(all, id)| self.itinerary(opcode, all, &all.rows[id])),
            adjustments,
            idioms,
        }
    }

    fn itinerary(&self, opcode: OpcodeId, all: &Itineraries, row: &sched::Itinerary) -> Itinerary {
        let mut next = 0u32;
        let stages = row.stages.iter().map(|stage| {
            let start = next;
            next += u32::try_from(stage.next_cycles).unwrap_or(stage.cycles.into());
            let units = bits::members(stage.units).map(|it| all.units[it].name.into()).collect();
            Stage { start, cycles: stage.cycles, units, reserved: stage.reserved }
        });
        let operands = row.operands.iter().map(|operand| OperandCycle {
            cycle: operand.cycle,
            bypass: operand.bypass.map(|index| all.bypasses[usize::from(index)].name.into()),
        });
        let class = self.target.classes[self.target.opcodes[opcode].class].itinerary;
        Itinerary {
            class: class.map_or("NoItinerary", |def| self.target.records.name(def)).into(),
            stages: stages.collect(),
            operands: operands.collect(),
        }
    }
}

impl From<sched::IdiomKind> for IdiomKind {
    fn from(kind: sched::IdiomKind) -> IdiomKind {
        match kind {
            sched::IdiomKind::Zero => IdiomKind::Zero,
            sched::IdiomKind::DependencyBreaking => IdiomKind::DependencyBreaking,
            sched::IdiomKind::OptimizableMove => IdiomKind::OptimizableMove,
        }
    }
}
