//! Works out each model's tables from its records, with LLVM's meaning. `rows` shows the order.

pub(crate) mod aliases;
pub(crate) mod costs;
pub(crate) mod effects;
pub(crate) mod forwarding;
pub(crate) mod idioms;
pub(crate) mod itineraries;
pub(crate) mod machine_model;
pub(crate) mod resource_nesting;
pub(crate) mod resources;
pub(crate) mod rows;
pub(crate) mod sched_classes;
pub(crate) mod schedules;
pub(crate) mod scope;
pub(crate) mod timing;
pub(crate) mod variants;

use schedgen_model::Model;

use self::effects::read_effects;
use self::idioms::{read_adjustments, read_idioms};
use self::itineraries::read_itineraries;
use self::machine_model::{read_parameters, read_queue, read_register_files, read_retire_unit};
use self::rows::build_rows;
use self::sched_classes::Overrides;
use self::scope::Scope;
use crate::read::opcode_sets::OpcodeSets;
use crate::read::predicates::Predicates;

pub(crate) fn resolve_model<'a>(
    scope: &Scope<'_, 'a>,
    overrides: Overrides,
    sets: &mut OpcodeSets,
    predicates: &mut Predicates<'_, 'a>,
) -> Model {
    let (reader, lineage) = (scope.reader, scope.lineage);
    let itineraries = read_itineraries(scope);
    let tables = build_rows(scope, overrides, itineraries.as_ref(), predicates);
    let defaults = scope.members.nearest(lineage, reader.class.DefaultLatency);
    Model {
        name: lineage.name.into(),
        def: lineage.def(),
        bases: lineage.models[1..].iter().map(|&base| reader.named(base)).collect(),
        parameters: read_parameters(scope),
        register_files: read_register_files(scope),
        retire_unit: read_retire_unit(scope),
        load_queue: read_queue(scope, &tables.resources, reader.class.LoadQueue),
        store_queue: read_queue(scope, &tables.resources, reader.class.StoreQueue),
        idioms: read_idioms(scope, predicates),
        adjustments: read_adjustments(scope, sets, predicates),
        effects: read_effects(scope, sets),
        itineraries,
        resources: tables.resources.list,
        classes: tables.classes,
        rows: tables.rows,
        default_latency: defaults.first().copied(),
        default_row: tables.default_row,
        forwarded: tables.forwarded,
        structure: tables.structure,
    }
}
