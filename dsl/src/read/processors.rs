//! The CPUs, and the model that each one uses.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Cpu, IdVec, ModelId};

use super::reader::Reader;
use super::vocabulary::Field;

const LONGEST_LINEAGE: usize = 64;

pub(crate) static INVALID_PROCESSOR: Code = Code {
    name: "invalid-processor",
    category: Category::Error,
    why: "A processor has both a model and itineraries of its own, or an alias names no processor. \
          In the first case the model would be dropped: its `Itineraries` field is the place for them.",
    bad: example!(with "def : ProcessorAlias<\"generic\", \"coer\">;"; "def : WriteRes<WriteALU, []>;"),
    good: example!(with "def : ProcessorAlias<\"generic\", \"core\">;"; "def : WriteRes<WriteALU, []>;"),
};

/// A model, before any of its content is read.
pub(crate) struct Lineage<'a> {
    pub name: &'a str,
    /// The model, then the models that it derives from. A position in this list is a level.
    pub models: Vec<DefId>,
    pub itineraries: Option<DefId>,
}

impl<'a> Lineage<'a> {
    pub fn of_model(reader: &Reader<'a>, model: DefId) -> Self {
        let itineraries = itineraries_in(reader, model, reader.field.Itineraries);
        Lineage { name: reader.name(model), models: with_bases(reader, model), itineraries }
    }

    pub fn def(&self) -> DefId {
        self.models[0]
    }

    /// The level of the model that derives from no other.
    pub fn root(&self) -> usize {
        self.models.len() - 1
    }

    /// The level at which a record of `owner` counts, if it does. One without a model counts for all.
    pub fn level(&self, owner: Option<DefId>) -> Option<usize> {
        match owner {
            Some(owner) => self.models.iter().position(|&model| model == owner),
            None => Some(self.root()),
        }
    }
}

pub(crate) struct Processors<'a> {
    /// The selected ones.
    pub cpus: Vec<Cpu>,
    pub lineages: IdVec<ModelId, Lineage<'a>>,
    /// The models of all CPUs, selected or not, with their bases. `None` if an error hides some.
    pub models_in_use: Option<FxHashSet<DefId>>,
    /// The names of all CPUs.
    pub names: Vec<&'a str>,
    /// The first selected name that is neither a CPU nor an alias.
    pub unknown: Option<String>,
}

impl<'a> Processors<'a> {
    pub fn read(reader: &Reader<'a>, selection: &[String]) -> Self {
        let defs = reader.all(reader.class.Processor).into_iter();
        let mut all: Vec<_> = defs.map(|def| (reader.text(def, reader.field.Name), def)).collect();
        all.order();
        let mut aliases = read_aliases(reader, &all);
        let mut unmatched: Vec<&String> = selection.iter().collect();
        let (mut cpus, mut lineages) = (Vec::new(), IdVec::default());
        let (mut ids, mut in_use) = (FxHashMap::default(), FxHashSet::default());
        let ((), is_clean) = reader.cleanly(|| {
            for &(name, def) in &all {
                let Some((key, lineage)) = lineage(reader, def) else { continue };
                in_use.extend(lineage.models.iter().copied());
                let aliases = aliases.remove(name).unwrap_or_default();
                let is_it = |wanted: &String| wanted == name || aliases.contains(&wanted.as_str());
                if selection.is_empty() || selection.iter().any(is_it) {
                    unmatched.retain(|wanted| !is_it(wanted));
                    let model = *ids.entry(key).or_insert_with(|| lineages.push(lineage));
                    let aliases = aliases.into_iter().map(String::from).collect();
                    cpus.push(Cpu { name: name.into(), def, aliases, model, features: Vec::new() });
                }
            }
        });
        let is_whole = is_clean && !all.iter().any(|&(_, def)| reader.records.is_damaged(def));
        Processors {
            cpus,
            lineages,
            models_in_use: is_whole.then_some(in_use),
            names: all.iter().map(|&(name, _)| name).collect(),
            unknown: unmatched.first().map(|&name| name.clone()),
        }
    }
}

impl Processors<'_> {
    /// The bases of the selected models that are not among those themselves.
    pub fn bare_bases(&self) -> Vec<DefId> {
        let selected: FxHashSet<_> = self.lineages.iter().map(Lineage::def).collect();
        let mut bases: Vec<_> =
            self.lineages.iter().flat_map(|lineage| &lineage.models).copied().collect();
        bases.retain(|base| !selected.contains(base));
        bases.order();
        bases.dedup();
        bases
    }
}

/// The aliases of each CPU. Also checks that no name is taken twice.
fn read_aliases<'a>(
    reader: &Reader<'a>,
    cpus: &[(&'a str, DefId)],
) -> FxHashMap<&'a str, Vec<&'a str>> {
    let mut taken = FxHashMap::default();
    let mut claim = |name: &'a str, def| {
        let first = *taken.entry(name).or_insert(def);
        if first != def && !reader.records.is_damaged(def) {
            reader.defined_twice(first, def, format!("two processors are called \"{name}\""));
        }
    };
    cpus.iter().for_each(|&(name, def)| claim(name, def));
    let mut aliases: FxHashMap<_, Vec<_>> = FxHashMap::default();
    for def in reader.all(reader.class.ProcessorAlias) {
        let (name, cpu) =
            (reader.text(def, reader.field.Name), reader.text(def, reader.field.Alias));
        claim(name, def);
        aliases.entry(cpu).or_default().push(name);
        if cpus.binary_search_by_key(&cpu, |&(name, _)| name).is_err() && !reader.may_be_lost(cpu) {
            let help =
                match reader.records.nearest(cpu, &|| cpus.iter().map(|&(name, _)| name).collect())
                {
                    Some(meant) => format!("did you mean \"{meant}\"?"),
                    None => "an alias's second argument is the name of a processor".into(),
                };
            let (span, message) = (
                reader.at_field(def, reader.field.Alias),
                format!("no processor is called \"{cpu}\""),
            );
            let diagnostic = Diagnostic::new(&INVALID_PROCESSOR, span, message);
            reader.report(def, diagnostic.label("unknown processor").help(help));
        }
    }
    aliases
}

/// A processor's model, and the record that tells it from other models.
fn lineage<'a>(reader: &Reader<'a>, processor: DefId) -> Option<(DefId, Lineage<'a>)> {
    let field = &reader.field;
    let model = reader.def(processor, field.SchedModel)?;
    match itineraries_in(reader, processor, field.ProcItin) {
        Some(rows) if reader.owner(processor).is_none() => {
            let name = reader.records.alloc_str(&format!("{}Model", reader.name(rows)));
            return Some((rows, Lineage { name, models: vec![model], itineraries: Some(rows) }));
        }
        Some(rows) => {
            let span = reader.at_field(processor, field.ProcItin);
            let message = "this processor has both a model and itineraries of its own";
            let help = format!(
                "use `ProcessorModel`, and put `let Itineraries = {};` in the model",
                reader.name(rows)
            );
            let diagnostic = Diagnostic::new(&INVALID_PROCESSOR, span, message);
            reader.report(processor, diagnostic.label("these would replace the model").help(help));
        }
        None => {}
    }
    Some((model, Lineage::of_model(reader, model)))
}

/// The `ProcessorItineraries` in a field, unless it is empty.
fn itineraries_in(reader: &Reader, def: DefId, field: Field) -> Option<DefId> {
    reader.def(def, field).filter(|&rows| !reader.list(rows, reader.field.IID).is_empty())
}

pub(crate) fn with_bases(reader: &Reader, model: DefId) -> Vec<DefId> {
    let mut models = vec![model];
    let mut last = model;
    while let Some(base) = reader.link(last, reader.field.BaseModel) {
        if let Some(start) = models.iter().position(|&model| model == base) {
            let span = reader.at_field(last, reader.field.BaseModel);
            reader.cycle(last, span, &models[start..], "derive from another model");
            break;
        }
        if models.len() == LONGEST_LINEAGE {
            let message =
                format!("this model has more bases than the limit of {}", LONGEST_LINEAGE - 1);
            reader.too_large(model, message, "derive it from an earlier base");
            break;
        }
        models.push(base);
        last = base;
    }
    models
}
