//! How many steps a dump takes.

use schedgen_model::{Check, HookId, Model, OpcodeId, ResourceId, Row, Target};

use crate::bits;
use crate::work::text_steps;

/// For each predicate, about how many steps its text takes, with shared parts counted each time.
pub fn description_steps(target: &Target) -> Vec<usize> {
    let names =
        |opcodes: &[OpcodeId]| opcodes.iter().map(|&id| text_steps(&target.opcodes[id].name)).sum();
    let hook = |hook: HookId| text_steps(&target.hooks[hook].text);
    let mut steps: Vec<usize> = Vec::new();
    for predicate in &target.predicates {
        let own: usize = match &predicate.check {
            Check::Opcode(opcodes) => names(opcodes),
            Check::Switch { cases, .. } => {
                cases.iter().map(|(opcodes, _)| -> usize { names(opcodes) }).sum()
            }
            Check::Hook(id)
            | Check::Register { mapper: Some(id), .. }
            | Check::Immediate { mapper: Some(id), .. } => hook(*id),
            _ => 2,
        };
        steps.push(
            own + predicate.check.parts().iter().map(|part| steps[part.index()]).sum::<usize>(),
        );
    }
    steps
}

/// A row is made once, and printed once for each class that has it.
pub fn model_steps(target: &Target, model: &Model, predicates: &[usize]) -> usize {
    let resource = |id: ResourceId| 4 + text_steps(&model.resources[id].name);
    let rows = model.rows.iter().map(|row| match row {
        Row::NotModelled | Row::Unsupported => 1,
        Row::Timing(timing) => {
            let resources = timing.resources.iter().map(|usage| resource(usage.resource));
            8 + 2 * (timing.writes.len() + timing.reads.len()) + resources.sum::<usize>()
        }
        Row::Variant(arms) => {
            arms.iter().flat_map(|arm| &arm.when).map(|when| 2 + predicates[when.index()]).sum()
        }
    });
    let rows: Vec<usize> = rows.collect();
    let classes = model.classes.iter().flatten().map(|row| rows[row.index()]);
    let members =
        model.resources.iter().flat_map(|group| &group.members).map(|&member| resource(member));
    let idioms = model.idioms.iter().map(|idiom| (&idiom.opcodes, idiom.predicate));
    let adjustments =
        model.adjustments.iter().map(|adjustment| (&adjustment.opcodes, adjustment.predicate));
    let conditionals = idioms.chain(adjustments).map(|(opcodes, predicate)| {
        let names = opcodes.iter().map(|&opcode| text_steps(&target.opcodes[opcode].name));
        predicates[predicate.index()] + names.sum::<usize>()
    });
    let itineraries = model.itineraries.iter().flat_map(|all| {
        let stages = all.classes.iter().flatten().flat_map(|&row| &all.rows[row].stages);
        stages
            .flat_map(|stage| bits::members(stage.units))
            .map(|unit| 2 + text_steps(&all.units[unit].name))
    });
    rows.iter().copied().chain(classes).chain(members).chain(conditionals).chain(itineraries).sum()
}
