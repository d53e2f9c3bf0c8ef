//! From records to the checked target: the passes, in running order. Each goes on after an error.

use std::mem::take;

use schedgen_eval::{Depth, Records};
use schedgen_model::isa::Detail;
use schedgen_model::{IdVec, Model, ModelId, Target};

use crate::check::completeness::{report_unscheduled, unscheduled};
use crate::check::expectations::check_expectations;
use crate::check::predicate_operands::OperandChecks;
use crate::check::unique_names::check_unique_names;
use crate::check::variant_gaps::{check_empty_variants, check_gaps};
use crate::compile::{LintFilter, Options};
use crate::lint;
use crate::read::definitions::read_definitions;
use crate::read::instregex::{Matcher, search_ahead};
use crate::read::isa::read_instruction_set;
use crate::read::members::Members;
use crate::read::opcode_sets::OpcodeSets;
use crate::read::opcodes::{Instructions, LoadOpcodeList, Opcodes};
use crate::read::operand_shapes::read_operand_shapes;
use crate::read::operands::read_operands;
use crate::read::pattern_flags::{infer_flags, infer_flags_for_latencies};
use crate::read::predicates::Predicates;
use crate::read::processors::{Lineage, Processors};
use crate::read::provenance::read_provenance;
use crate::read::read_writes::RwGraph;
use crate::read::reader::Reader;
use crate::resolve::forwarding::Forwarding;
use crate::resolve::resolve_model;
use crate::resolve::sched_classes::{Classes, Overrides};
use crate::resolve::scope::Scope;

pub(crate) enum NoTarget {
    /// A selected CPU that the input does not have.
    UnknownCpu { name: String, known: Vec<String> },
    /// A limit has been reported.
    Halted,
}

/// Setting up a model takes about as long as this many steps, whatever it holds.
const STEPS_PER_MODEL: usize = 1000;

/// Errors are reported to `records`. After one, the target is well-formed but not to be trusted.
pub(crate) fn run<'a>(
    records: &'a Records<'a>,
    options: &Options,
    lints: LintFilter,
    load_opcode_list: LoadOpcodeList,
) -> Result<Target, NoTarget> {
    let unless_halted = || if records.is_halted() { Err(NoTarget::Halted) } else { Ok(()) };
    unless_halted()?;
    let reader = &Reader::new(records);
    let mut processors = Processors::read(reader, &options.cpus);
    if let Some(name) = processors.unknown.take() {
        return Err(NoTarget::UnknownCpu {
            name,
            known: processors.names.iter().map(|&name| name.into()).collect(),
        });
    }
    let (mut opcodes, members, graph, matcher) =
        read_shared(reader, &processors, load_opcode_list)?;
    let mut sets = OpcodeSets::new(reader, &opcodes, matcher);
    let classes = Classes::build(reader, &opcodes, &graph, &processors, &mut sets);

    let mut predicates = Predicates::new(reader, &opcodes);
    let (mut models, mut lacking, mut sound) =
        (IdVec::<ModelId, Model>::default(), Vec::new(), Vec::new());
    let mut exemptions = vec![None; opcodes.list.len()].into();
    let is_full_check = options.depth == Depth::Everything;
    // A base that no selected CPU uses has tables only so that its expectations can be tested.
    let mut bare_bases = if is_full_check { processors.bare_bases() } else { Vec::new() };
    bare_bases.retain(|&base| !members.of(base, reader.class.Expectation).is_empty());
    let bare_bases: Vec<_> =
        bare_bases.into_iter().map(|base| Lineage::of_model(reader, base)).collect();
    let scope_of = |lineage| Scope {
        reader,
        opcodes: &opcodes,
        graph: &graph,
        classes: &classes,
        members: &members,
        has_all_cpus: options.cpus.is_empty(),
        lineage,
    };
    for lineage in &processors.lineages {
        records.renew_steps();
        let tables = graph.nodes.len() / 4
            + opcodes.list.len() / 4
            + classes.list.len() * (2 + lineage.models.len());
        reader.spend(lineage.def(), STEPS_PER_MODEL + tables).ok_or(NoTarget::Halted)?;
        let scope = scope_of(lineage);
        let (mut model, is_clean) = reader.cleanly(|| {
            let overrides = Overrides::bind(&scope);
            lacking.push((unscheduled(&scope, &overrides, &mut exemptions), lineage.def()));
            resolve_model(&scope, overrides, &mut sets, &mut predicates)
        });
        if is_full_check && model.classes.is_none() {
            // No table needs the read advances of a model without writes, but they can be wrong.
            Forwarding::read(&scope, &[]);
        }
        if options.tables_only {
            model.structure.keep_only_variants();
        }
        let id = models.push(model);
        if is_clean && !lineage.models.iter().any(|model| classes.damaged_models.contains(model)) {
            sound.push(id);
        }
    }
    let mut bases = Vec::new();
    for lineage in bare_bases.iter().filter(|_| sound.len() == models.len()) {
        let scope = scope_of(lineage);
        // What is wrong with it has been reported for the models that derive from it.
        bases.push(reader.silently(|| {
            resolve_model(&scope, Overrides::bind(&scope), &mut sets, &mut predicates)
        }));
    }
    unless_halted()?;
    report_unscheduled(reader, &opcodes, lacking);
    for cpu in &mut processors.cpus {
        cpu.features = predicates.hooks.features_of(reader, cpu.def);
    }

    if is_full_check {
        check_unique_names(reader);
    }
    predicates.name_after_users();

    let mut matcher = sets.into_matcher();
    let Predicates { list: trees, ids: predicate_ids, registers, hooks, .. } = predicates;
    let hooks = hooks.list;
    // Only expectations, which have sets of opcodes too, still need the list.
    let mut list = if is_full_check { opcodes.list.clone() } else { take(&mut opcodes.list) };
    classes.of_opcode.enumerate().for_each(|(id, &class)| list[id].class = class);
    let mut target = Target {
        name: reader.all(reader.class.Target).first().map(|&def| reader.name(def).into()),
        opcodes: list,
        classes: classes.list,
        cpus: processors.cpus,
        models,
        predicates: trees,
        hooks,
        registers,
        read_writes: graph.nodes,
        rw_lists: graph.lists,
        predicate_ids,
        operands: None,
        instruction_set: None,
        definitions: Default::default(),
        provenance: None,
        sources: records.sources().clone(),
        steps_left: 0,
    };

    check_empty_variants(reader, &target);
    let mut operand_checks = OperandChecks::new(reader, &target);
    for model in &target.models {
        operand_checks.check(model);
        check_gaps(reader, &target, model);
    }
    if is_full_check {
        let mut sets = OpcodeSets::new(reader, &opcodes, matcher);
        for model in sound.into_iter().map(|id| &target.models[id]).chain(&bases) {
            check_expectations(reader, &target, model, &members, &mut sets);
        }
        matcher = sets.into_matcher();
    }
    unless_halted()?;
    lint::run(reader, &target, &members, matcher, lints);

    if options.operands {
        let operands = target.opcodes.iter().map(|opcode| read_operands(reader, opcode.def));
        target.operands = Some(operands.collect());
    }
    read_operand_shapes(reader, &mut target, options.instruction_set > Detail::None);
    if options.instruction_set == Detail::None {
        infer_flags_for_latencies(reader, &mut target.opcodes);
    } else {
        infer_flags(reader, &opcodes, &mut target.opcodes);
        let detail = options.instruction_set;
        target.instruction_set = Some(read_instruction_set(reader, &opcodes, &target, detail));
    }
    target.definitions = read_definitions(records, &target);
    if options.provenance {
        read_provenance(reader, &members, &mut target);
    }
    records.renew_steps();
    target.steps_left = records.steps_left();
    unless_halted().map(|()| target)
}

/// What all models share. The patterns of `InstRW`s are matched meanwhile.
fn read_shared<'a>(
    reader: &Reader<'a>,
    processors: &Processors,
    load_opcode_list: LoadOpcodeList,
) -> Result<(Opcodes, Members, RwGraph<'a>, Matcher<'a>), NoTarget> {
    let instructions = Instructions::read(reader);
    let unless_halted = || (!reader.records.is_halted()).then_some(());
    let mut read = || {
        let opcodes = Opcodes::read(reader, &instructions, load_opcode_list);
        unless_halted()?;
        let members = Members::read(reader, processors);
        unless_halted()?;
        let graph = RwGraph::read(reader, &opcodes);
        unless_halted().map(|()| (opcodes, members, graph))
    };
    let mut shared = None;
    let searches = search_ahead(reader, processors, &instructions, &mut || shared = read());
    let (opcodes, members, graph) = shared.ok_or(NoTarget::Halted)?;
    let matcher = Matcher::new(instructions, &opcodes, searches);
    Ok((opcodes, members, graph, matcher))
}
