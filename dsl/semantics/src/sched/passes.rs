//! The passes of the back end, in running order. Each goes on after an error.

use super::classes::{Classes, Overrides};
use super::completeness::{report_unscheduled, unscheduled};
use super::context::Scope;
use super::expectations::check_expectations;
use super::gaps::{check_empty_variants, check_gaps};
use super::idioms::{check_function_names, read_adjustments, read_idioms};
use super::itineraries::read_itineraries;
use super::machinery::{read_parameters, read_queue, read_register_files, read_retire_unit};
use super::members::Members;
use super::opcode_sets::OpcodeSets;
use super::opcodes::{LoadOpcodeList, Opcodes};
use super::operand_checks::OperandChecks;
use super::predicates::Predicates;
use super::processors::Processors;
use super::read_writes::RwGraph;
use super::reader::Reader;
use super::rows::build_rows;
use super::{IdVec, Model, ModelId, Target};
use crate::eval::Records;

pub struct Request<'r> {
    /// Names or aliases. None selects all.
    pub cpus: &'r [String],
    /// Also runs the checks that the tables do not depend on.
    pub is_thorough: bool,
    pub load_opcode_list: LoadOpcodeList<'r>,
}

pub enum NoTarget {
    /// A selected CPU that the input does not have.
    UnknownCpu { name: String, known: Vec<String> },
    /// A limit has been reported.
    Halted,
}

/// Setting up a model takes about as long as this many steps, whatever it holds.
const STEPS_PER_MODEL: usize = 1000;

/// Errors are reported to `records`. After one, the target is well-formed but not to be trusted.
pub fn build<'a>(records: &'a Records<'a>, request: Request) -> Result<Target<'a>, NoTarget> {
    let unless_halted = || if records.is_halted() { Err(NoTarget::Halted) } else { Ok(()) };
    unless_halted()?;
    let reader = &Reader::new(records);
    let mut processors = Processors::read(reader, request.cpus);
    if let Some(name) = processors.unknown.take() {
        return Err(NoTarget::UnknownCpu {
            name,
            known: processors.names.iter().map(|&name| name.into()).collect(),
        });
    }
    let opcodes = Opcodes::read(reader, request.load_opcode_list);
    unless_halted()?;
    let members = Members::read(reader, &processors);
    unless_halted()?;
    let graph = RwGraph::read(reader, &opcodes);
    unless_halted()?;
    let mut sets = OpcodeSets::new(reader, &opcodes);
    let classes = Classes::build(reader, &opcodes, &graph, &processors, &mut sets);

    let mut predicates = Predicates::new(reader, &opcodes);
    let (mut models, mut lacking, mut sound) =
        (IdVec::<ModelId, Model>::default(), Vec::new(), Vec::new());
    let mut exemptions = vec![None; opcodes.list.len()].into();
    for lineage in &processors.lineages {
        let tables = graph.nodes.len() / 4
            + opcodes.list.len() / 4
            + classes.list.len() * (2 + lineage.models.len());
        reader.spend(lineage.def(), STEPS_PER_MODEL + tables).ok_or(NoTarget::Halted)?;
        let has_all_cpus = request.cpus.is_empty();
        let scope = Scope {
            reader,
            opcodes: &opcodes,
            graph: &graph,
            classes: &classes,
            members: &members,
            has_all_cpus,
            lineage,
        };
        let (model, is_clean) = reader.cleanly(|| {
            let overrides = Overrides::bind(&scope);
            lacking.push((unscheduled(&scope, &overrides, &mut exemptions), lineage.def()));
            build_model(&scope, overrides, &mut sets, &mut predicates)
        });
        let id = models.push(model);
        if is_clean && !lineage.models.iter().any(|model| classes.damaged_models.contains(model)) {
            sound.push(id);
        }
    }
    unless_halted()?;
    report_unscheduled(reader, &opcodes, lacking);
    for cpu in &mut processors.cpus {
        cpu.features = predicates.hooks.features_of(reader, cpu.def);
    }

    let mut list = opcodes.list.clone();
    classes.of_opcode.enumerate().for_each(|(id, &class)| list[id].class = class);
    let mut target = Target {
        name: reader.all(reader.class.Target).first().map(|&def| reader.name(def)),
        opcodes: list,
        classes: classes.list,
        cpus: processors.cpus,
        models,
        predicates: predicates.list,
        hooks: predicates.hooks.list,
        registers: predicates.registers,
        read_writes: graph.nodes,
        rw_lists: graph.lists,
        records,
        reader: Reader::new(records),
        predicate_ids: predicates.ids,
        members,
        matcher: Default::default(),
    };

    check_empty_variants(&target);
    let mut operand_checks = OperandChecks::new(&target);
    for model in &target.models {
        operand_checks.check(model);
        check_gaps(&target, model);
    }
    if request.is_thorough {
        check_function_names(reader);
        sound.iter().for_each(|&id| {
            check_expectations(&target, &target.models[id], &target.members, &mut sets)
        });
    }
    target.matcher = sets.patterns.matcher.into();
    unless_halted().map(|()| target)
}

fn build_model<'a>(
    scope: &Scope<'_, 'a>,
    overrides: Overrides,
    sets: &mut OpcodeSets,
    predicates: &mut Predicates<'_, 'a>,
) -> Model<'a> {
    let (reader, lineage) = (scope.reader, scope.lineage);
    let itineraries = read_itineraries(scope);
    let tables = build_rows(scope, overrides, itineraries.as_ref(), predicates);
    Model {
        name: lineage.name,
        def: lineage.def(),
        bases: lineage.models[1..].iter().map(|&base| reader.named(base)).collect(),
        parameters: read_parameters(scope),
        register_files: read_register_files(scope),
        retire_unit: read_retire_unit(scope),
        load_queue: read_queue(scope, &tables.resources, reader.class.LoadQueue),
        store_queue: read_queue(scope, &tables.resources, reader.class.StoreQueue),
        idioms: read_idioms(scope, predicates),
        adjustments: read_adjustments(scope, sets, predicates),
        itineraries,
        resources: tables.resources.list,
        classes: tables.classes,
        rows: tables.rows,
        default_row: tables.default_row,
        forwarded: tables.forwarded,
        structure: tables.structure,
    }
}
