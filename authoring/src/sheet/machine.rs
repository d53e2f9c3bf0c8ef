//! The part of a sheet that concerns no opcode.

use schedgen_model::{self as sched, Model, Queue, ResourceId, Target};
use serde::{Serialize, Serializer};
use serde_json::Value as Json;

use crate::work::text_steps;
use crate::{Error, Work};

#[derive(Serialize)]
pub struct Machine {
    pub model: String,
    /// The models that it derives from, nearest first.
    pub bases: Vec<String>,
    pub kind: Kind,
    /// By the names of their TableGen fields.
    #[serde(serialize_with = "as_object")]
    pub parameters: Vec<(&'static str, Json)>,
    pub resources: Vec<Resource>,
    pub functional_units: Vec<String>,
    pub register_files: Vec<RegisterFile>,
    pub load_queue: Option<String>,
    pub store_queue: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub effects: Vec<Effect>,
}

/// A record of `schedgen/hardware.td`, by the arguments of its class.
#[derive(Serialize)]
pub struct Effect {
    pub class: String,
    pub opcodes: Vec<Vec<String>>,
    pub figures: Vec<i16>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    None,
    PerOperand,
    Itineraries,
    Both,
}

#[derive(Serialize)]
pub struct Resource {
    pub name: String,
    pub units: u16,
    pub buffer_size: i32,
    pub members: Vec<String>,
    #[serde(rename = "super")]
    pub parent: Option<String>,
}

#[derive(Serialize)]
pub struct RegisterFile {
    pub name: String,
    pub registers: u16,
    pub max_moves_eliminated_per_cycle: u16,
    pub zero_move_elimination_only: bool,
    pub costs: Vec<RegisterCost>,
}

#[derive(Serialize)]
pub struct RegisterCost {
    pub class: String,
    pub cost: u16,
    pub move_elimination: bool,
}

impl Machine {
    pub fn new(model: &Model, target: &Target, work: &Work) -> Result<Machine, Error> {
        for resource in &model.resources {
            let others = resource.members.iter().chain(&resource.parent);
            let steps =
                others.map(|&other| text_steps(&model.resources[other].name)).sum::<usize>();
            work.spend(4 + text_steps(&resource.name) + steps, target, resource.def)?;
        }
        let name = |resource: ResourceId| model.resources[resource].name.to_owned();
        let queue = |queue: Option<Queue>| queue.map(|queue| name(queue.resource));
        let resources = model.resources.iter().map(|resource| Resource {
            name: resource.name.clone(),
            units: resource.units,
            buffer_size: resource.buffer_size,
            members: resource.members.iter().copied().map(name).collect(),
            parent: resource.parent.map(name),
        });
        let functional_units = model.itineraries.iter().flat_map(|all| &all.units);
        Ok(Machine {
            model: model.name.clone(),
            bases: model.bases.iter().map(|base| base.name.clone()).collect(),
            kind: Kind::of(model),
            parameters: parameters(model),
            resources: resources.collect(),
            functional_units: functional_units.map(|unit| unit.name.clone()).collect(),
            register_files: model.register_files.iter().map(RegisterFile::from).collect(),
            load_queue: queue(model.load_queue),
            store_queue: queue(model.store_queue),
            effects: Effect::all(model, target),
        })
    }

    pub fn parameter(&self, name: &str) -> &Json {
        let found = self.parameters.iter().find(|(known, _)| *known == name);
        found.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn resource(&self, name: &str) -> Option<&Resource> {
        self.resources.iter().find(|resource| resource.name == name)
    }
}

impl Effect {
    pub fn all(model: &Model, target: &Target) -> Vec<Effect> {
        let names = |set: &Vec<_>| set.iter().map(|&id| target.opcodes[id].name.clone()).collect();
        let describe = |effect: &sched::Effect| Effect {
            class: format!("{:?}", effect.kind),
            opcodes: effect.sets.iter().map(names).collect(),
            figures: effect.figures.clone(),
        };
        model.effects.iter().map(describe).collect()
    }
}

impl From<&sched::RegisterFile> for RegisterFile {
    fn from(file: &sched::RegisterFile) -> RegisterFile {
        let costs = file.costs.iter().map(|entry| RegisterCost {
            class: entry.class.name.clone(),
            cost: entry.cost,
            move_elimination: entry.eliminates_moves,
        });
        RegisterFile {
            name: file.name.clone(),
            registers: file.registers,
            max_moves_eliminated_per_cycle: file.moves_eliminated_per_cycle,
            zero_move_elimination_only: file.eliminates_zero_moves_only,
            costs: costs.collect(),
        }
    }
}

impl Kind {
    pub fn of(model: &Model) -> Kind {
        match (&model.classes, &model.itineraries) {
            (None, None) => Kind::None,
            (Some(_), None) => Kind::PerOperand,
            (None, Some(_)) => Kind::Itineraries,
            (Some(_), Some(_)) => Kind::Both,
        }
    }
}

fn parameters(model: &Model) -> Vec<(&'static str, Json)> {
    let (stated, retire_unit) = (&model.parameters, model.retire_unit);
    vec![
        ("IssueWidth", stated.issue_width.into()),
        ("MicroOpBufferSize", stated.micro_op_buffer_size.into()),
        ("LoopMicroOpBufferSize", stated.loop_micro_op_buffer_size.into()),
        ("LoadLatency", stated.load_latency.into()),
        ("HighLatency", stated.high_latency.into()),
        ("MispredictPenalty", stated.mispredict_penalty.into()),
        ("HighOperandLatency", stated.high_operand_latency.into()),
        ("PostRAScheduler", stated.post_ra_scheduler.into()),
        ("CompleteModel", stated.complete.into()),
        ("EnableIntervals", stated.enable_intervals.into()),
        ("ReorderBufferSize", retire_unit.map(|unit| unit.reorder_buffer_size).into()),
        ("MaxRetirePerCycle", retire_unit.map(|unit| unit.retire_per_cycle).into()),
    ]
}

fn as_object<S: Serializer>(pairs: &[(&str, Json)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(name, value)| (name, value)))
}
