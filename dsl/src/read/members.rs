//! Which records belong to which model.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;

use super::processors::{Lineage, Processors};
use super::reader::Reader;
use super::report::{SHOWN, count};
use super::vocabulary::Class;

pub(crate) static OUTSIDE_MODEL: Code = Code {
    name: "outside-model",
    category: Category::Error,
    why: "A record that describes one CPU has no `SchedModel`, so it belongs to none. Usually it \
          stands after the closing brace of a `let SchedModel = ... in { ... }` block.",
    bad: example!(with "def : WriteRes<WriteALU, []>;";),
    good: example!("def : WriteRes<WriteALU, []>;"),
};

pub(crate) static MODEL_WITHOUT_PROCESSOR: Code = Code {
    name: "model-without-processor",
    category: Category::Error,
    why: "Records belong to a model that no processor uses and no model derives from. None of \
          them reaches the tables, and llvm-tblgen crashes on them.",
    bad: "include \"schedgen.td\"\n\ndef WriteALU : SchedWrite;\ndef ADD : Op<[WriteALU]>;\n\n\
          def Core : SchedMachineModel;\nlet SchedModel = Core in\ndef : WriteRes<WriteALU, []>;\n",
    good: "include \"schedgen.td\"\n\ndef WriteALU : SchedWrite;\ndef ADD : Op<[WriteALU]>;\n\n\
           def Core : SchedMachineModel;\nlet SchedModel = Core in\ndef : WriteRes<WriteALU, []>;\n\n\
           def : ProcessorModel<\"core\", Core, []>;\n",
};

pub(crate) struct Members {
    /// By model and class, in order of creation.
    owned: FxHashMap<(DefId, &'static str), Vec<DefId>>,
    /// Records that need a model and have none.
    pub strays: Vec<DefId>,
}

impl Members {
    pub(crate) fn read(reader: &Reader, processors: &Processors) -> Self {
        let c = &reader.class;
        let may_be_shared = [c.ProcResourceUnits, c.ProcResGroup, c.SchedReadAdvance, c.SchedAlias];
        let need_a_model = [
            c.WriteRes,
            c.SchedWriteRes,
            c.DefaultLatency,
            c.ReadAdvance,
            c.InstRW,
            c.ItinRW,
            c.RegisterFile,
            c.RetireControlUnit,
            c.LoadQueue,
            c.StoreQueue,
            c.STIPredicate,
            c.LatencyAdjustment,
            c.HighOperandLatency,
            c.SchedgenEffect,
            c.UnitCount,
            c.ReplaceResource,
            c.Expectation,
        ];
        let mut members = Members { owned: FxHashMap::default(), strays: Vec::new() };
        let mut first_members = Vec::new();
        for (index, class) in may_be_shared.iter().chain(&need_a_model).enumerate() {
            let defs = reader.all(*class);
            let owners: Vec<_> = defs.iter().map(|&def| reader.owner(def)).collect();
            let mut rest = &defs[..];
            for run in owners.chunk_by(|a, b| a == b) {
                let (defs, after) = rest.split_at(run.len());
                rest = after;
                match run[0] {
                    Some(model) => {
                        members
                            .owned
                            .entry((model, class.name))
                            .or_default()
                            .extend_from_slice(defs);
                        first_members.push((model, defs[0]));
                    }
                    None if index >= may_be_shared.len() => members.strays.extend_from_slice(defs),
                    None => {}
                }
            }
        }
        members.strays.order();
        members.strays.dedup();
        report_strays(reader, &members.strays, processors);
        if let Some(in_use) = &processors.models_in_use {
            report_unused_models(reader, first_members, in_use);
        }
        members
    }

    pub fn of(&self, model: DefId, class: Class) -> &[DefId] {
        self.owned.get(&(model, class.name)).map_or(&[], Vec::as_slice)
    }

    /// The model's own records, then those of each base.
    pub(crate) fn inherited(&self, lineage: &Lineage, class: Class) -> impl Iterator<Item = DefId> {
        lineage.models.iter().flat_map(move |&model| self.of(model, class)).copied()
    }

    /// The records of the nearest level that has any.
    pub(crate) fn nearest(&self, lineage: &Lineage, class: Class) -> &[DefId] {
        let mut levels = lineage.models.iter().map(|&model| self.of(model, class));
        levels.find(|defs| !defs.is_empty()).unwrap_or(&[])
    }

    /// The record of a class that a model can have only one of.
    pub(crate) fn single(&self, reader: &Reader, lineage: &Lineage, class: Class) -> Option<DefId> {
        let defs = self.nearest(lineage, class);
        if let [first, second, ..] = *defs {
            let message = format!("`{}` has more than one `{}`", lineage.name, class.name);
            reader.defined_twice(first, second, message);
        }
        defs.first().copied()
    }
}

/// One error per file, since one missing `let` is the likely cause.
fn report_strays(reader: &Reader, strays: &[DefId], processors: &Processors) {
    let is_unset =
        |def| reader.runs_cleanly(|| reader.owner(def)) && !reader.records.is_damaged(def);
    let mut places: Vec<_> =
        strays.iter().filter(|&&def| is_unset(def)).map(|&def| (reader.at(def), def)).collect();
    places.order();
    places.dedup_by_key(|&mut (span, _)| span);
    let file = |span| reader.records.sources().file_id(span);
    let model = match &*processors.lineages {
        [only] => only.name,
        _ => "MODEL",
    };
    for places in places.chunk_by(|a, b| file(a.0) == file(b.0)) {
        let (span, def) = places[0];
        if reader.may_be_lost("SchedModel") {
            continue;
        }
        let (message, subject) = match places.len() {
            1 => ("this record belongs to no model".into(), "it"),
            many => (format!("{} belong to no model", count(many, "record")), "them"),
        };
        let mut diagnostic = Diagnostic::new(&OUTSIDE_MODEL, span, message)
            .label("`SchedModel` is not set")
            .help(format!("move {subject} inside `let SchedModel = {model} in {{ ... }}`"));
        for &(other, _) in places.iter().skip(1).take(SHOWN) {
            diagnostic = diagnostic.also(other, "nor is it here");
        }
        reader.report(def, diagnostic);
    }
}

fn report_unused_models(
    reader: &Reader,
    mut members: Vec<(DefId, DefId)>,
    in_use: &FxHashSet<DefId>,
) {
    members.retain(|(model, _)| !in_use.contains(model));
    members.order();
    members.dedup_by_key(|&mut (model, _)| model);
    for (model, member) in members {
        let name = reader.name(model);
        if reader.may_be_lost(name) || reader.records.is_damaged(model) {
            continue;
        }
        let message = format!("no processor uses the model `{name}`");
        let cpu = name.trim_end_matches("Model").to_lowercase();
        let diagnostic = Diagnostic::new(&MODEL_WITHOUT_PROCESSOR, reader.at(model), message)
            .label("this model has no processor")
            .also(reader.at(member), "so this and its other records have no effect")
            .help(format!(
                "name the model in a processor:\ndef : ProcessorModel<\"{cpu}\", {name}, []>;"
            ));
        reader.report(model, diagnostic);
    }
}
