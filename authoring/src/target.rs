//! Lookups in a checked target that several answers need.

use std::iter;

use schedgen_model::isa::Assembly;
use schedgen_model::{Model, OpcodeId, Path, Provenance, ResourceId, Target, WriteCost};

/// The target must have been compiled with `Detail::Assembly`.
pub fn assembly(target: &Target) -> &Assembly {
    let assembly = target.instruction_set.as_ref().and_then(|set| set.assembly.as_ref());
    assembly.expect("assembly was asked for")
}

/// The target must have been compiled with `Options::provenance`.
pub fn provenance(target: &Target) -> &Provenance {
    target.provenance.as_ref().expect("the provenance was asked for")
}

/// The way through the variants that leads an opcode to one arm of its row.
pub fn path<'m>(
    target: &Target,
    model: &'m Model,
    opcode: OpcodeId,
    arm: usize,
) -> Option<&'m Path> {
    let binding = model.structure.bindings.get(target.opcodes[opcode].class.index())?;
    model.structure.schedules[binding.schedule].paths.get(arm)
}

/// What the model's `DefaultLatency` states.
pub fn default_cost(model: &Model) -> Option<&WriteCost> {
    let mut costs = model.structure.costs.iter();
    let &(write, _) = costs.find(|(_, cost)| Some(cost.def) == model.default_latency)?;
    model.structure.figures(write)
}

/// A resource, then its `Super`, and so on.
pub fn with_supers(model: &Model, resource: ResourceId) -> impl Iterator<Item = ResourceId> {
    iter::successors(Some(resource), |&part| model.resources[part].parent)
}
