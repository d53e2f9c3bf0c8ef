//! The part of a sheet that concerns no opcode.

use schedgen_dsl::sched::{self, Model, Queue, ResourceId};
use serde::{Serialize, Serializer};
use serde_json::Value as Json;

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
    pub fn new(model: &Model) -> Machine {
        let name = |resource: ResourceId| model.resources[resource].name.to_owned();
        let queue = |queue: Option<Queue>| queue.map(|queue| name(queue.resource));
        let resources = model.resources.iter().map(|resource| Resource {
            name: resource.name.into(),
            units: resource.units,
            buffer_size: resource.buffer_size,
            members: resource.members.iter().copied().map(name).collect(),
            parent: resource.parent.map(name),
        });
        let functional_units = model.itineraries.iter().flat_map(|all| &all.units);
        Machine {
            model: model.name.into(),
            bases: model.bases.iter().map(|base| base.name.into()).collect(),
            kind: Kind::of(model),
            parameters: parameters(model),
            resources: resources.collect(),
            functional_units: functional_units.map(|unit| unit.name.into()).collect(),
            register_files: model.register_files.iter().map(RegisterFile::from).collect(),
            load_queue: queue(model.load_queue),
            store_queue: queue(model.store_queue),
        }
    }

    pub fn parameter(&self, name: &str) -> &Json {
        let found = self.parameters.iter().find(|(known, _)| *known == name);
        found.map_or(&Json::Null, |(_, value)| value)
    }

    pub fn resource(&self, name: &str) -> Option<&Resource> {
        self.resources.iter().find(|resource| resource.name == name)
    }
}

impl From<&sched::RegisterFile<'_>> for RegisterFile {
    fn from(file: &sched::RegisterFile) -> RegisterFile {
        let costs = file.costs.iter().map(|it| RegisterCost {
            class: it.class.name.into(),
            cost: it.cost,
            move_elimination: it.eliminates_moves,
        });
        RegisterFile {
            name: file.name.into(),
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
