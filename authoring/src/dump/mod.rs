//! The tables as JSON. docs/dump.md describes the format.

mod size;

use std::collections::BTreeMap;

use schedgen_model::{
    self as sched, Flag, ForwardId, Itineraries, Model, OpcodeId, Queue, ResourceId, Row, Target,
    Timing,
};
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::sheet::{IdiomKind, RegisterFile};
use crate::{Error, Work, bits};

/// It rises only with a change that breaks readers.
const FORMAT: u32 = 1;

const FLAGS: [(Flag, &str); 9] = [
    (Flag::Barrier, "barrier"),
    (Flag::Branch, "branch"),
    (Flag::Call, "call"),
    (Flag::Load, "load"),
    (Flag::Pseudo, "pseudo"),
    (Flag::Return, "return"),
    (Flag::SideEffects, "side_effects"),
    (Flag::Store, "store"),
    (Flag::Terminator, "terminator"),
];

#[derive(Serialize)]
pub struct Dump<'t> {
    format: u32,
    target: Option<&'t str>,
    opcodes: Vec<Opcode<'t>>,
    cpus: BTreeMap<&'t str, &'t str>,
    cpu_aliases: BTreeMap<&'t str, &'t str>,
    models: BTreeMap<&'t str, Tables>,
}

#[derive(Serialize)]
struct Opcode<'t> {
    name: &'t str,
    class: usize,
    num_defs: u16,
    size: u16,
    flags: Vec<&'static str>,
    unknown_flags: Vec<&'static str>,
}

#[derive(Serialize)]
struct Tables {
    #[serde(flatten)]
    machine: Json,
    classes: Option<Expanded>,
    itineraries: Option<Expanded>,
}

/// A list in which few distinct items stand many times.
struct Expanded {
    distinct: Vec<Json>,
    order: Vec<Option<usize>>,
}

impl Serialize for Expanded {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.order.iter().map(|index| Some(&self.distinct[(*index)?])))
    }
}

impl<'t> Dump<'t> {
    pub fn new(target: &'t Target, work: &Work) -> Result<Self, Error> {
        let predicates = size::description_steps(target);
        for model in &target.models {
            work.spend(size::model_steps(target, model, &predicates), target, model.def)?;
        }
        let aliases = |cpu: &'t sched::Cpu| cpu.aliases.iter().map(|alias| (&**alias, &*cpu.name));
        let tables = |model| Tables {
            machine: machine(target, model),
            classes: classes(target, model),
            itineraries: model.itineraries.as_ref().map(itineraries),
        };
        Ok(Dump {
            format: FORMAT,
            target: target.name.as_deref(),
            opcodes: target.opcodes.iter().map(opcode).collect(),
            cpus: target
                .cpus
                .iter()
                .map(|cpu| (&*cpu.name, &*target.models[cpu.model].name))
                .collect(),
            cpu_aliases: target.cpus.iter().flat_map(aliases).collect(),
            models: target.models.iter().map(|model| (&*model.name, tables(model))).collect(),
        })
    }
}

fn opcode<'t>(opcode: &'t sched::Opcode) -> Opcode<'t> {
    let flags = |state| {
        let chosen = FLAGS.iter().filter(|&&(flag, _)| opcode.flags.get(flag) == state);
        chosen.map(|&(_, name)| name).collect()
    };
    Opcode {
        name: &opcode.name,
        class: opcode.class.index(),
        num_defs: opcode.num_defs,
        size: opcode.size,
        flags: flags(Some(true)),
        unknown_flags: flags(None),
    }
}

fn machine(target: &Target, model: &Model) -> Json {
    let name = |resource: ResourceId| model.resources[resource].name.as_str();
    let queue = |queue: Option<Queue>| queue.map(|queue| name(queue.resource));
    let opcodes =
        |ids: &[OpcodeId]| Json::from_iter(ids.iter().map(|&id| target.opcodes[id].name.as_str()));
    let resources = model.resources.iter().map(|resource| {
        let fields = json!({
            "units": resource.units,
            "buffer_size": resource.buffer_size,
            "super": resource.parent.map(name),
            "members": Json::from_iter(resource.members.iter().map(|&member| name(member))),
        });
        (resource.name.as_str(), fields)
    });
    let idioms = model.idioms.iter().map(|idiom| {
        json!({
            "kind": IdiomKind::from(idiom.kind),
            "opcodes": opcodes(&idiom.opcodes),
            "when": target.describe(idiom.predicate),
            "sources": Json::from_iter(bits::members(idiom.operands)),
        })
    });
    let adjustments = model.adjustments.iter().map(|adjustment| {
        json!({
            "opcodes": opcodes(&adjustment.opcodes),
            "when": target.describe(adjustment.predicate),
            "cycles": adjustment.cycles,
            "def_operand": adjustment.def_operand,
        })
    });
    let parameters = model.parameters;
    let mut machine = json!({
        "issue_width": parameters.issue_width,
        "micro_op_buffer_size": parameters.micro_op_buffer_size,
        "loop_micro_op_buffer_size": parameters.loop_micro_op_buffer_size,
        "load_latency": parameters.load_latency,
        "high_latency": parameters.high_latency,
        "mispredict_penalty": parameters.mispredict_penalty,
        "high_operand_latency": parameters.high_operand_latency,
        "post_ra_scheduler": parameters.post_ra_scheduler,
        "complete": parameters.complete,
        "enable_intervals": parameters.enable_intervals,
        "reorder_buffer_size": model.retire_unit.map_or(0, |unit| unit.reorder_buffer_size),
        "max_retire_per_cycle": model.retire_unit.map_or(0, |unit| unit.retire_per_cycle),
        "load_queue": queue(model.load_queue),
        "store_queue": queue(model.store_queue),
        "resources": Json::from_iter(resources),
        "register_files": Vec::from_iter(model.register_files.iter().map(RegisterFile::from)),
        "idioms": Json::from_iter(idioms),
        "adjustments": Json::from_iter(adjustments),
    });
    if !model.effects.is_empty() {
        machine["effects"] = json!(crate::sheet::Effect::all(model, target));
    }
    machine
}

/// The opcodes' classes, then the classes that only variants lead to.
fn classes(target: &Target, model: &Model) -> Option<Expanded> {
    let mut order: Vec<_> = model.classes.as_ref()?.iter().map(|row| Some(row.index())).collect();
    let mut positions = vec![None; model.rows.len()];
    let mut arm = |arm: &sched::Arm| {
        let class = *positions[arm.row.index()].get_or_insert_with(|| {
            order.push(Some(arm.row.index()));
            order.len() - 1
        });
        json!({"when": (!arm.when.is_empty()).then(|| target.describe_all(&arm.when)), "class": class})
    };
    let distinct = model.rows.iter().map(|row| match row {
        Row::NotModelled | Row::Unsupported => Json::Null,
        Row::Timing(row) => timing(model, row),
        Row::Variant(arms) => json!({"variants": Json::from_iter(arms.iter().map(&mut arm))}),
    });
    Some(Expanded { distinct: distinct.collect(), order })
}

fn timing(model: &Model, timing: &Timing) -> Json {
    let id = |id: Option<ForwardId>| id.map(|id| id.index() + 1);
    let resources = timing.resources.iter().map(|usage| {
        json!({"name": model.resources[usage.resource].name, "acquire": usage.acquire, "release": usage.release})
    });
    let writes =
        timing.writes.iter().map(|write| json!({"cycles": write.cycles, "id": id(write.id)}));
    let reads = timing
        .reads
        .iter()
        .map(|read| json!({"use": read.source, "id": id(read.write), "cycles": read.cycles}));
    json!({
        "micro_ops": timing.micro_ops,
        "begin_group": timing.begin_group,
        "end_group": timing.end_group,
        "retire_ooo": timing.retire_ooo,
        "resources": Json::from_iter(resources),
        "writes": Json::from_iter(writes),
        "reads": Json::from_iter(reads),
    })
}

fn itineraries(all: &Itineraries) -> Expanded {
    let stage = |stage: &sched::Stage| {
        json!({
            "cycles": stage.cycles,
            "units": Json::from_iter(bits::members(stage.units).map(|unit| all.units[unit].name.as_str())),
            "next_cycles": stage.next_cycles,
            "reserved": stage.reserved,
        })
    };
    let distinct = all.rows.iter().map(|row| {
        let bypass = |operand: &sched::OperandCycle| {
            Some(all.bypasses[usize::from(operand.bypass?)].name.as_str())
        };
        json!({
            "micro_ops": row.micro_ops,
            "stages": Json::from_iter(row.stages.iter().map(stage)),
            "operand_cycles": Json::from_iter(row.operands.iter().map(|operand| operand.cycle)),
            "bypasses": Json::from_iter(row.operands.iter().map(bypass)),
        })
    });
    let order = all.classes.iter().map(|row| row.map(|row| row.index()));
    Expanded { distinct: distinct.collect(), order: order.collect() }
}
