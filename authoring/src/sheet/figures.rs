//! The figures of a case, from the runtime's queries. Latencies are before adjustments.

use schedgen_codegen::internal::OwnedTables;
use schedgen_model::{ForwardId, Id, Model, OpcodeId, ResourceUse, RowId, Target};
use schedgen_runtime::{InstrItinerary, MCWriteProcResEntry, SchedModel, Unknown, WriteId};

use super::{Case, ReadAdvance, ResultLatency, Status, Use};

/// The case for a row that is no variant, and whose writes list `uses`.
pub fn of_row(
    target: &Target,
    model: &Model,
    queries: &SchedModel<OpcodeId>,
    row: RowId,
    uses: &[ResourceUse],
) -> Case {
    let class = match OwnedTables::class(queries, row) {
        Ok(class) => class,
        Err(Unknown::Unsupported) => {
            return Case { status: Status::Unsupported, ..Case::missing() };
        }
        Err(_) => return Case::missing(),
    };
    let write_name = |id: WriteId| {
        let write = model.forwarded[ForwardId::new(usize::from(id.get()) - 1)];
        target.definitions.name(target.read_writes[write].def).to_owned()
    };
    let results = class.writes().iter().map(|write| ResultLatency {
        latency: write.latency().ok(),
        write: write.id().map(write_name),
    });
    let advances = class.reads().iter().filter(|advance| advance.cycles != 0);
    let advances = advances.map(|advance| ReadAdvance {
        read: advance.use_index,
        cycles: advance.cycles,
        after: advance.write.map(write_name),
    });
    let resources = uses.iter().map(|&ResourceUse { resource, acquire, release }| Use {
        name: model.resources[resource].name.clone(),
        acquire,
        release,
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
        resources: resources.collect(),
        results: results.collect(),
        read_advances: advances.collect(),
        flags: flags.into_iter().filter_map(|(is_set, name)| is_set.then_some(name)).collect(),
        row: Some(row),
        ..Case::missing()
    }
}

pub fn of_itinerary(itinerary: InstrItinerary) -> Case {
    Case {
        status: Status::Modelled,
        latency: Some(itinerary.compute_instr_latency()),
        micro_ops: itinerary.micro_ops(),
        throughput: Some(itinerary.reciprocal_throughput()),
        ..Case::missing()
    }
}

/// The cycles that llvm-mca charges for an entry: those that no smaller resource implies, counted
/// from issue even if the resource is acquired later.
pub fn charged_cycles(entry: &MCWriteProcResEntry) -> u16 {
    let is_all_its_own = entry.own_cycles == entry.release_at_cycle - entry.acquire_at_cycle;
    if is_all_its_own { entry.release_at_cycle } else { entry.own_cycles }
}
