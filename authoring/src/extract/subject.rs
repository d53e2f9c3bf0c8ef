//! One model of those that are extracted.

use schedgen_model::{IdVec, Model, ResourceId, WriteCost};

use super::naming::Naming;
use crate::tablegen::{bit, list, reference};

pub(super) struct Subject<'t> {
    pub naming: &'t Naming<'t>,
    pub model: &'t Model,
    /// A derived model shares records with its base, and each copy needs a name of its own.
    resources: IdVec<ResourceId, String>,
}

impl<'t> Subject<'t> {
    pub fn new(naming: &'t Naming<'t>, model: &'t Model) -> Self {
        let resources = model.resources.iter().map(|resource| naming.claim_like(&resource.name));
        Subject { naming, model, resources: resources.collect() }
    }

    pub fn resource(&self, id: ResourceId) -> String {
        self.naming.charge(&self.resources[id])
    }

    /// The list of resources of a write.
    pub fn resources_of(&self, cost: &WriteCost) -> String {
        let uses = cost.uses[..cost.listed].iter();
        list(uses.map(|usage| reference("ProcResourceKind", &self.resource(usage.resource))))
    }
}

/// The fields of a write that differ from those of its class, which has this `latency`.
pub(super) fn cost_fields(cost: &WriteCost, latency: i16) -> [(&'static str, Option<String>); 7] {
    let uses = &cost.uses[..cost.listed];
    let acquires = Vec::from_iter(uses.iter().map(|usage| usage.acquire));
    let releases = Vec::from_iter(uses.iter().map(|usage| usage.release));
    let is_acquired_late = acquires.iter().any(|&cycle| cycle != 0);
    let is_held_longer = is_acquired_late || releases.iter().any(|&cycle| cycle != 1);
    [
        ("Latency", (cost.latency != latency).then(|| cost.latency.to_string())),
        ("NumMicroOps", (cost.micro_ops != 1).then(|| cost.micro_ops.to_string())),
        ("AcquireAtCycles", is_acquired_late.then(|| list(acquires))),
        ("ReleaseAtCycles", is_held_longer.then(|| list(releases))),
        ("BeginGroup", bit(cost.begin_group)),
        ("EndGroup", bit(cost.end_group)),
        ("RetireOOO", bit(cost.retire_ooo)),
    ]
}

/// The arguments of a read advance that follow the read. A write of `None` stands for any.
pub(super) fn advance_arguments(advances: &[(Option<String>, i16)]) -> String {
    let Some(&(_, cycles)) = advances.first() else { return "0".into() };
    let writes = advances.iter().map(|(write, _)| write.as_ref());
    let Some(writes) = writes.collect::<Option<Vec<_>>>() else { return cycles.to_string() };
    if advances.iter().all(|&(_, other)| other == cycles) {
        return format!("{cycles}, {}", list(writes));
    }
    format!("0, {}, {}", list(writes), list(advances.iter().map(|(_, cycles)| cycles)))
}
