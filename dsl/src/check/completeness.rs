//! Checks that a `CompleteModel` schedules every instruction.

use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::{DefId, Value};
use schedgen_model::{IdVec, OpcodeId, SchedClassId};

use crate::read::opcodes::{Opcodes, sorted};
use crate::read::reader::Reader;
use crate::read::report::{SHOWN, count, list_names};
use crate::resolve::sched_classes::Overrides;
use crate::resolve::scope::Scope;

pub(crate) static INCOMPLETE_MODEL: Code = Code {
    name: "incomplete-model",
    category: Category::Error,
    why: "A model has `CompleteModel` set, as it is by default, and says nothing about some \
          instructions. Each needs writes of its own, an `InstRW`, or an itinerary class in a model \
          with itineraries. Exempt are those with `hasNoSchedulingInfo`, and those that require one \
          of the model's `UnsupportedFeatures`.",
    bad: example!(with "def ROL : Instruction;"; "def : WriteRes<WriteALU, []>;"),
    good: example!(with "def ROL : Instruction, Sched<[WriteALU]>;"; "def : WriteRes<WriteALU, []>;"),
};

/// What can exempt an opcode: `hasNoSchedulingInfo`, and its `Predicates`. Every model asks.
pub(crate) type Exemptions<'a> = IdVec<OpcodeId, Option<(bool, &'a [Value<'a>])>>;

/// The opcodes that a complete model lacks.
pub(crate) fn unscheduled<'a>(
    scope: &Scope<'_, 'a>,
    overrides: &Overrides,
    exemptions: &mut Exemptions<'a>,
) -> Vec<OpcodeId> {
    let (reader, field, model) = (scope.reader, &scope.reader.field, scope.lineage.def());
    let (unsupported, is_clean) =
        reader.cleanly(|| reader.defs(model, field.UnsupportedFeatures).collect::<FxHashSet<_>>());
    let is_damaged =
        |model| scope.classes.damaged_models.contains(model) || reader.records.is_damaged(*model);
    let has_stray_override =
        scope.members.strays.iter().any(|&def| reader.is(def, reader.class.InstRW));
    if !reader.bit(model, field.CompleteModel) || scope.has(reader.class.DefaultLatency) {
        return Vec::new();
    }
    if !is_clean
        || !scope.graph.is_whole
        || has_stray_override
        || scope.lineage.models.iter().any(is_damaged)
    {
        return Vec::new();
    }
    let mut lacking = Vec::new();
    for (id, class) in scope.classes.list.enumerate() {
        let is_covered = !scope.graph.lists[class.list].writes.is_empty()
            || overrides.inst_rw_of[id.index()].is_some()
            || class.itinerary.is_some() && scope.lineage.itineraries.is_some();
        let mut is_exempt = |opcode: OpcodeId| {
            let def = scope.opcodes.list[opcode].def;
            let (needs_none, required) = *exemptions[opcode].get_or_insert_with(|| {
                let ((needs_none, required), is_clean) = reader.cleanly(|| {
                    (reader.bit(def, field.hasNoSchedulingInfo), reader.list(def, field.Predicates))
                });
                (needs_none || !is_clean, required)
            });
            // An empty list is a statement too, as long as no other model does better.
            id == SchedClassId::FIRST && scope.graph.own_lists[opcode].is_some()
                || needs_none
                || reader.spend(def, required.len()).is_none()
                || required
                    .iter()
                    .any(|feature| feature.as_def().is_none_or(|def| unsupported.contains(&def)))
                || reader.records.is_damaged(def)
                || reader.may_be_lost(reader.name(def))
        };
        if !is_covered && reader.spend(model, class.opcodes.len()).is_some() {
            lacking.extend(class.opcodes.iter().filter(|&&opcode| !is_exempt(opcode)));
        }
    }
    sorted(lacking)
}

/// Models that lack the same opcodes share one error, since the cause is then in the opcodes.
pub(crate) fn report_unscheduled(
    reader: &Reader,
    opcodes: &Opcodes,
    mut gaps: Vec<(Vec<OpcodeId>, DefId)>,
) {
    gaps.retain(|(lacking, _)| !lacking.is_empty());
    gaps.order();
    for gaps in gaps.chunk_by(|(these, _), (those, _)| these == those) {
        let (ref lacking, model) = gaps[0];
        let models = list_names(gaps.iter().map(|&(_, model)| reader.name(model)));
        let names: Vec<_> =
            lacking.iter().map(|&opcode| opcodes.list[opcode].name.as_str()).collect();
        let lines: Vec<_> = names.chunks(6).map(|line| line.join(", ")).collect();
        let help = format!(
            "give the instructions a `Sched<[...]>`, set `CompleteModel = false`, or add to the model:\n\
             def : InstRW<[/* writes */], (instrs {})>;",
            lines.join(",\n    ")
        );
        let first = &opcodes.list[lacking[0]];
        let blames_opcode = gaps.len() > 1 && !first.is_generic;
        let mut labels = vec![(
            model,
            format!("this complete model lacks {}", count(names.len(), "instruction")),
        )];
        let shown = lacking.iter().take(if names.len() <= SHOWN { SHOWN } else { 1 });
        labels
            .extend(shown.map(|&opcode| (opcodes.list[opcode].def, "this has no schedule".into())));
        let (blamed, label) = labels.remove(blames_opcode.into());
        let message = format!("{} cannot be scheduled in {models}", opcodes.mention(lacking));
        let mut diagnostic =
            Diagnostic::new(&INCOMPLETE_MODEL, reader.at(blamed), message).label(label);
        for (def, label) in labels {
            diagnostic = diagnostic.also(reader.at(def), label);
        }
        reader.report_anew(blamed, diagnostic.help(help));
    }
}
