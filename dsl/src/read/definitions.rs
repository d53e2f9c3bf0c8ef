//! Copies the names and places of a target's records, so that the target outlives them.

use schedgen_eval::Records;
use schedgen_model::{DefId, Definitions, Shape, Target};

pub(crate) fn read_definitions(records: &Records, target: &Target) -> Definitions {
    let spans = records.all_defs().map(|def| records.span(def)).collect();
    let mut definitions = Definitions::new(spans);
    for_each_record(target, &mut |def| add_name(records, &mut definitions, def));
    if target.instruction_set.is_some() {
        let classes = ["SchedPredicateBase", "MCInstPredicate"].map(|name| records.class(name));
        let defs = classes.into_iter().flatten().flat_map(|class| records.defs_of(class));
        for def in defs.filter(|&def| !records.is_anonymous(def)) {
            add_name(records, &mut definitions, def);
            definitions.predicates.push(def);
        }
    }
    definitions
}

pub(crate) fn add_name(records: &Records, definitions: &mut Definitions, def: DefId) {
    definitions.add_name(def, records.is_anonymous(def), |text| records.push_name(def, text));
}

/// Visits every record that the target refers to, some more than once.
pub(crate) fn for_each_record(target: &Target, visit: &mut dyn FnMut(DefId)) {
    let mut visit_all = |defs: &mut dyn Iterator<Item = DefId>| defs.for_each(&mut *visit);
    visit_all(&mut target.opcodes.iter().map(|opcode| opcode.def));
    visit_all(&mut target.classes.iter().filter_map(|class| class.itinerary));
    visit_all(&mut target.cpus.iter().map(|cpu| cpu.def));
    visit_all(&mut target.predicates.iter().map(|predicate| predicate.def));
    visit_all(&mut target.hooks.iter().map(|hook| hook.def));
    visit_all(&mut target.registers.iter().map(|register| register.def));
    for operands in target.operands.iter().flatten() {
        visit_all(&mut operands.list.iter().map(|operand| operand.class));
    }
    for node in &target.read_writes {
        visit_all(&mut node.aliases.iter().map(|alias| alias.def).chain([node.def]));
        if let Shape::Variant { cases, .. } = &node.shape {
            visit_all(&mut cases.iter().flat_map(|case| [case.def, case.predicate]));
        }
    }
    for model in &target.models {
        visit_all(&mut model.bases.iter().map(|base| base.def).chain([model.def]));
        for resource in &model.resources {
            visit_all(&mut resource.resized_by.into_iter().chain([resource.def]));
        }
        if let Some(itineraries) = &model.itineraries {
            let parts = itineraries.units.iter().chain(&itineraries.bypasses);
            visit_all(&mut parts.map(|part| part.def).chain([itineraries.def]));
            visit_all(&mut itineraries.rows.iter().map(|row| row.def));
        }
        for file in &model.register_files {
            visit_all(&mut file.costs.iter().map(|cost| cost.class.def).chain([file.def]));
        }
        visit_all(&mut model.default_latency.into_iter());
        visit_all(&mut model.retire_unit.iter().map(|unit| unit.def));
        visit_all(&mut model.load_queue.iter().chain(&model.store_queue).map(|queue| queue.def));
        visit_all(&mut model.idioms.iter().map(|idiom| idiom.def));
        visit_all(&mut model.adjustments.iter().map(|adjustment| adjustment.def));
        visit_all(&mut model.effects.iter().map(|effect| effect.def));
        visit_all(&mut model.structure.inst_rws.iter().map(|inst_rw| inst_rw.def));
        visit_all(&mut model.structure.itin_rws.iter().map(|itin_rw| itin_rw.def));
        visit_all(&mut model.structure.costs.iter().map(|(_, cost)| cost.def));
    }
}
