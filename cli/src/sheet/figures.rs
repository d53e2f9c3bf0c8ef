//! The figures of a case, from the runtime's queries on tables in memory.

use schedgen_codegen::internal::InMemory;
use schedgen_dsl::sched::{ForwardId, Id, Model, ModelId, OpcodeId, ResourceId, RowId, Target};
use schedgen_runtime::{MCSchedClassDesc, MCWriteProcResEntry, Unknown, WriteId};

use super::{Case, ReadAdvance, ResultLatency, Status, Use};

/// The case of an opcode that has this row, which is no variant. Latencies are before adjustments.
pub fn case(
    target: &Target,
    tables: &InMemory,
    model: ModelId,
    opcode: OpcodeId,
    row: RowId,
) -> Case {
    match (tables.class(model, row), tables.model(model).itinerary(opcode)) {
        (Ok(class), _) => of_class(target, &target.models[model], class),
        (Err(Unknown::Unsupported), _) => Case { status: Status::Unsupported, ..Case::default() },
        (_, Ok(itinerary)) => Case {
            status: Status::Modelled,
            latency: Some(itinerary.compute_instr_latency()),
            micro_ops: itinerary.micro_ops(),
            throughput: Some(itinerary.reciprocal_throughput()),
            ..Case::default()
        },
        _ => Case::default(),
    }
}

/// The cycles that llvm-mca charges for an entry: those that no smaller resource implies, counted
/// from issue even if the resource is acquired later.
pub fn charged_cycles(entry: &MCWriteProcResEntry) -> u16 {
    let is_all_its_own = entry.own_cycles == entry.release_at_cycle - entry.acquire_at_cycle;
    if is_all_its_own { entry.release_at_cycle } else { entry.own_cycles }
}

fn of_class(target: &Target, model: &Model, class: MCSchedClassDesc) -> Case {
    let write = |id: WriteId| {
        let write = model.forwarded[ForwardId::new(usize::from(id.get()) - 1)];
        target.records.name(target.read_writes[write].def).to_owned()
    };
    let results = class
        .writes()
        .iter()
        .map(|it| ResultLatency { latency: it.latency().ok(), write: it.id().map(write) });
    let advances = class.reads().iter().filter(|advance| advance.cycles != 0);
    let advances = advances.map(|it| ReadAdvance {
        read: it.use_index,
        cycles: it.cycles,
        after: it.write.map(write),
    });
    let flags = [
        (class.begins_group(), "BeginGroup"),
        (class.ends_group(), "EndGroup"),
        (class.retires_out_of_order(), "RetireOOO"),
    ];
    Case {
        status: Status::Modelled,
        latency: class.compute_instr_latency().ok(),
        micro_ops: Some(class.micro_ops()),
        throughput: Some(class.reciprocal_throughput()),
        resources: direct_uses(model, &class.resources().copied().collect::<Vec<_>>()),
        results: results.collect(),
        read_advances: advances.collect(),
        flags: flags.into_iter().filter_map(|(is_set, name)| is_set.then_some(name)).collect(),
        ..Case::default()
    }
}

/// In the tables, a use also counts against every group around it and against its `Super`.
fn direct_uses(model: &Model, entries: &[MCWriteProcResEntry]) -> Vec<Use> {
    let resource =
        |entry: &MCWriteProcResEntry| &model.resources[ResourceId::new(entry.resource.index())];
    let direct = entries.iter().filter_map(|entry| {
        let is_part = |part: &&_| {
            resource(part).parent.is_some_and(|it| it.index() == entry.resource.index())
        };
        let parts = entries.iter().filter(is_part);
        let release = parts
            .fold(charged_cycles(entry), |rest, part| rest.saturating_sub(part.release_at_cycle));
        let acquire = if release == entry.release_at_cycle { entry.acquire_at_cycle } else { 0 };
        (release > acquire).then(|| Use { name: resource(entry).name.into(), acquire, release })
    });
    direct.collect()
}
