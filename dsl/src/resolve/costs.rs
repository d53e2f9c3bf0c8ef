//! Finds the record that gives a write or read its cost in one model, and reads it.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Cost, ForwardId, Price, ResourceUse, RwId, Shape, Structure, WriteCost};

use super::aliases::Aliases;
use super::resources::Resources;
use super::scope::Scope;
use super::timing::MOST_MICRO_OPS;
use crate::read::reader::{ANY_I16, ANY_U16};
use crate::read::report::{SHOWN, count, list_names};
use crate::read::vocabulary::Field;

/// In one write, counting the groups and `Super`s that each listed resource implies.
const MOST_USES: usize = 4096;

pub(crate) static MISSING_COST: Code = Code {
    name: "missing-cost",
    category: Category::Error,
    why: "A model does not say what some writes or reads cost. Each write that an instruction lists \
          needs a `WriteRes` or an alias, even if an `InstRW` overrides the instruction. Each read \
          needs a `ReadAdvance`, except in a `Cpu`. A `DefaultLatency` covers them all.",
    bad: example!(with "def WriteMul : SchedWrite;", "def MUL : Op<[WriteMul]>;"; "def : WriteRes<WriteALU, []>;"),
    good: example!(
        with "def WriteMul : SchedWrite;", "def MUL : Op<[WriteMul]>;";
        "def : WriteRes<WriteALU, []>;", "def : WriteRes<WriteMul, []> { let Latency = 3; }"
    ),
};

pub(crate) static INCONSISTENT_CYCLES: Code = Code {
    name: "inconsistent-cycles",
    category: Category::Error,
    why: "The cycles of a write or read do not fit what they describe. `AcquireAtCycles` and \
          `ReleaseAtCycles` need one entry per resource, and a resource must be acquired before it \
          is released. A read advance cannot have more tunables than writes.",
    bad: example!(
        "def ALU : ProcResource<1>;",
        "def : WriteRes<WriteALU, [ALU]> { let ReleaseAtCycles = [1, 2]; }"
    ),
    good: example!(
        "def ALU : ProcResource<1>;",
        "def : WriteRes<WriteALU, [ALU]> { let ReleaseAtCycles = [2]; }"
    ),
};

pub(crate) static UNRESOLVED_VARIANT: Code = Code {
    name: "unresolved-variant",
    category: Category::Error,
    why: "A model reaches a variant that it does not expand, so the instruction has no cost. \
          A variant is expanded in its own model only, and not behind the alias of a sequence or \
          a chain of aliases.",
    bad: example!(
        with "def Other : Cpu<\"other\">;", "let SchedModel = Other in",
        "def Either : SchedWriteVariant<[SchedVar<NoSchedPred, [WriteALU]>]>;";
        "def : WriteRes<WriteALU, []>;", "def : InstRW<[Either], (instrs ADD)>;"
    ),
    good: example!("def : WriteRes<WriteALU, []>;"),
};

pub(crate) struct Costs<'c, 's, 'a> {
    scope: Scope<'s, 'a>,
    pub aliases: &'c Aliases<'s, 'a>,
    resources: &'c Resources,
    pub forward_ids: &'c FxHashMap<RwId, ForwardId>,
    default: Option<DefId>,
    prices: Vec<Option<Price>>,
    records: Vec<(RwId, Cost)>,
    /// Each with the model or base whose list first needs it.
    missing: Vec<(DefId, RwId)>,
}

impl<'c, 's, 'a> Costs<'c, 's, 'a> {
    pub fn new(
        scope: Scope<'s, 'a>,
        aliases: &'c Aliases<'s, 'a>,
        resources: &'c Resources,
        forward_ids: &'c FxHashMap<RwId, ForwardId>,
        default: Option<DefId>,
    ) -> Self {
        let prices = vec![None; scope.graph.nodes.len()];
        let (records, missing) = Default::default();
        Costs { scope, aliases, resources, forward_ids, default, prices, records, missing }
    }

    /// `origin` is the record whose list led here.
    pub fn price(&mut self, rw: RwId, origin: DefId) -> &Price {
        if self.prices[rw.index()].is_none() {
            self.prices[rw.index()] = Some(self.look_up(rw, origin));
        }
        self.prices[rw.index()].as_ref().unwrap_or(&Price::Nothing)
    }

    /// Reports what was missing, and gives a structure with the costs that were found.
    pub fn finish(mut self) -> Structure {
        if self.aliases.is_whole {
            self.missing.order();
            self.missing
                .chunk_by(|a, b| a.0 == b.0)
                .for_each(|missing| report_missing(&self.scope, missing));
        }
        self.records.order_by_key(|&(rw, _)| rw);
        let prices = self.records.iter().map(|(rw, _)| self.prices[rw.index()].take());
        let prices = prices.map(|price| price.unwrap_or(Price::Nothing)).collect();
        Structure { prices, costs: self.records, ..Structure::default() }
    }

    fn look_up(&mut self, rw: RwId, origin: DefId) -> Price {
        let (reader, node) = (self.scope.reader, &self.scope.graph.nodes[rw]);
        let Some(cost) = self.record(rw, origin) else { return Price::Nothing };
        self.records.push((rw, cost));
        if reader.bit(cost.def, reader.field.Unsupported) {
            Price::Unsupported
        } else if node.is_read {
            Price::Read(self.advances(cost.def))
        } else {
            Price::Write(Arc::new(self.write_cost(cost.def, origin)))
        }
    }

    fn record(&mut self, rw: RwId, origin: DefId) -> Option<Cost> {
        let (reader, node) = (self.scope.reader, &self.scope.graph.nodes[rw]);
        let is_overridden = self.aliases.is_overridden(rw);
        let own = |def| Some(Cost { def, alias: None });
        if matches!(node.shape, Shape::Costed) && !is_overridden {
            return own(node.def);
        }
        // Only a read can still have an alias here. LLVM drops one that leads to another model.
        let declared = self.aliases.declared(rw);
        if let Some(alias) = self.aliases.alias(rw)
            && (is_overridden || self.aliases.is_own(alias.target) || declared.is_none())
        {
            return Some(Cost { alias: Some(alias.def), ..self.record(alias.target, origin)? });
        }
        if !is_overridden && let Some(cost) = self.alias_of_other_model(rw) {
            return Some(cost);
        }
        match declared {
            Some(def) => return own(def),
            None if matches!(node.shape, Shape::Variant { .. }) => self.report_variant(rw, origin),
            None if node.is_read
                && (self.default.is_some() || self.scope.reads_default_to_zero()) => {}
            None if node.is_read && reader.records.def("ReadDefault") == Some(node.def) => {}
            None if self.default.is_some() => return own(self.default?),
            None => {
                let lineage = self.scope.lineage;
                let level = lineage.level(reader.owner(origin)).unwrap_or(lineage.root());
                self.missing.push((lineage.models[level], rw));
            }
        }
        None
    }

    /// LLVM also applies another model's alias if its target belongs to this model, or to none.
    fn alias_of_other_model(&self, rw: RwId) -> Option<Cost> {
        let (reader, nodes, lineage) =
            (self.scope.reader, &self.scope.graph.nodes, self.scope.lineage);
        reader.spend(nodes[rw].def, nodes[rw].aliases.len())?;
        let is_derived = |model| reader.link(model, reader.field.BaseModel).is_some();
        let alias = nodes[rw].aliases.iter().find(|alias| {
            let target = &nodes[alias.target];
            matches!(target.shape, Shape::Costed)
                && lineage.level(target.model) == Some(lineage.root())
                && !alias.model.is_some_and(is_derived)
        })?;
        Some(Cost { def: nodes[alias.target].def, alias: Some(alias.def) })
    }

    fn write_cost(&self, def: DefId, origin: DefId) -> WriteCost {
        let (reader, field) = (self.scope.reader, &self.scope.reader.field);
        let is_alone = reader.bit(def, field.SingleIssue);
        WriteCost {
            listed: reader.list(def, field.ProcResources).len(),
            latency: reader.number(def, field.Latency, ANY_I16).unwrap_or(0),
            micro_ops: reader.number(def, field.NumMicroOps, 0..=MOST_MICRO_OPS).unwrap_or(0),
            begin_group: is_alone || reader.bit(def, field.BeginGroup),
            end_group: is_alone || reader.bit(def, field.EndGroup),
            retire_ooo: reader.bit(def, field.RetireOOO),
            uses: self.uses(def, origin).unwrap_or_default(),
        }
    }

    fn uses(&self, def: DefId, origin: DefId) -> Option<Vec<ResourceUse>> {
        let (reader, field) = (self.scope.reader, &self.scope.reader.field);
        let (named, is_clean) =
            reader.cleanly(|| reader.defs(def, field.ProcResources).collect::<Vec<_>>());
        if !is_clean {
            return None;
        }
        let acquires = self.cycles(def, [field.AcquireAtCycles, field.StartAtCycles], named.len());
        let releases = self.cycles(def, [field.ReleaseAtCycles, field.ResourceCycles], named.len());
        let ((acquire_field, acquires), (_, releases)) = (acquires?, releases?);
        let mut uses = Vec::with_capacity(4 * named.len());
        for (index, &named) in named.iter().enumerate() {
            let Some(resource) = self.resources.id(named) else {
                self.report_resource(def, named, origin);
                return None;
            };
            let (acquire, release) =
                (*acquires.get(index).unwrap_or(&0), *releases.get(index).unwrap_or(&1));
            if acquire > release {
                let message = format!(
                    "{} is released before it is acquired",
                    reader.mention(named, "resource")
                );
                let span = reader.at_item(def, acquire_field, &acquire.to_string());
                let diagnostic = Diagnostic::new(&INCONSISTENT_CYCLES, span, message)
                    .label(format!("acquired in cycle {acquire}, but released in cycle {release}"))
                    .help("both count from the issue of the instruction; were they exchanged?");
                reader.report(def, diagnostic);
                return None;
            }
            uses.push(ResourceUse { resource, acquire, release });
        }
        for index in 0..uses.len() {
            if uses.len() > MOST_USES {
                let message =
                    format!("this write charges more resources than the limit of {MOST_USES}");
                reader.too_large(def, message, "list each resource once, with its total cycles");
                return None;
            }
            let cause = uses[index];
            let implied = self.resources.implied[cause.resource].iter();
            uses.extend(implied.map(|&resource| ResourceUse { resource, ..cause }));
        }
        reader.spend(def, uses.len() / 4)?;
        Some(uses)
    }

    /// A list of cycles, under its newer or its older name.
    fn cycles(
        &self,
        def: DefId,
        [newer, older]: [Field; 2],
        resources: usize,
    ) -> Option<(Field, Vec<u16>)> {
        let reader = self.scope.reader;
        let has_older = !reader.list(def, older).is_empty();
        let field = if has_older { older } else { newer };
        let (cycles, is_clean) = reader.cleanly(|| reader.numbers(def, field, ANY_U16));
        let (message, help) = if has_older && !reader.list(def, newer).is_empty() {
            (
                format!("`{}` is the older name of `{}`, which is set too", older.name, newer.name),
                "set only one of them",
            )
        } else if !cycles.is_empty() && cycles.len() != resources {
            let (found, wanted) = (count(cycles.len(), "number"), count(resources, "resource"));
            (
                format!("`{}` has {found} for {wanted}", field.name),
                "give one number per resource, in the same order",
            )
        } else {
            return is_clean.then_some((field, cycles));
        };
        let diagnostic =
            Diagnostic::new(&INCONSISTENT_CYCLES, reader.at_field(def, field), message)
                .label("the cycles")
                .also(reader.at_field(def, reader.field.ProcResources), "the resources");
        reader.report(def, diagnostic.help(help));
        None
    }

    fn advances(&self, def: DefId) -> Arc<[(Option<ForwardId>, i16)]> {
        let (reader, field) = (self.scope.reader, &self.scope.reader.field);
        let cycles = reader.number(def, field.Cycles, ANY_I16).unwrap_or(0);
        let (writes, is_clean) = reader.cleanly(|| reader.list(def, field.ValidWrites));
        let tunables = reader.numbers(def, field.CycleTunables, ANY_I16);
        // LLVM's own class asserts this, and that failure marks the record.
        if tunables.len() > writes.len() && is_clean && !reader.records.is_damaged(def) {
            let message = format!(
                "{} for {}",
                count(tunables.len(), "tunable"),
                count(writes.len(), "write")
            );
            let diagnostic = Diagnostic::new(
                &INCONSISTENT_CYCLES,
                reader.at_field(def, field.CycleTunables),
                message,
            );
            reader.report(
                def,
                diagnostic
                    .label("too many")
                    .help("each tunable adds to the advance after one write"),
            );
        }
        if writes.is_empty() {
            return Arc::new([(None, cycles)]);
        }
        let advance = |(index, write): (usize, DefId)| {
            let total = i64::from(cycles) + i64::from(*tunables.get(index).unwrap_or(&0));
            let total = reader.in_range(def, field.CycleTunables, total, ANY_I16)?;
            match self.scope.graph.id(write) {
                Some(write) => Some((Some(*self.forward_ids.get(&write)?), total)),
                // Only LLVM 18 allows a write that nothing uses, and takes it for any write.
                None => Some((None, total)),
            }
        };
        let mut advances: Vec<_> =
            reader.defs(def, field.ValidWrites).enumerate().filter_map(advance).collect();
        advances.order();
        advances.into()
    }

    fn report_resource(&self, write: DefId, resource: DefId, origin: DefId) {
        let (scope, reader) = (&self.scope, self.scope.reader);
        if scope.lineage.level(reader.owner(write)).is_some() {
            let field = reader.field.ProcResources;
            self.resources.report_foreign(scope, write, field, resource, resource);
        } else {
            self.resources.report_foreign(scope, origin, scope.list_field(origin), write, resource);
        }
    }

    fn report_variant(&self, rw: RwId, origin: DefId) {
        let (reader, node) = (self.scope.reader, &self.scope.graph.nodes[rw]);
        let (name, model) = (reader.mention(node.def, "variant"), self.scope.lineage.name);
        let (reason, help) = match node.model.filter(|_| !self.aliases.is_own(rw)) {
            Some(owner) => (
                format!("it belongs to `{}`", reader.name(owner)),
                format!("give `{model}` a variant of its own"),
            ),
            None => (
                "an alias of a sequence or of an alias hides it".into(),
                "name the variant directly".into(),
            ),
        };
        let span = reader.at_reference(origin, self.scope.list_field(origin), node.def);
        let diagnostic =
            Diagnostic::new(&UNRESOLVED_VARIANT, span, format!("`{model}` cannot expand {name}"))
                .label("this leads to the variant")
                .also(reader.at(node.def), reason);
        reader.report(origin, diagnostic.help(help));
    }
}

fn report_missing(scope: &Scope, missing: &[(DefId, RwId)]) {
    let def = missing[0].0;
    let (reader, field, nodes) = (scope.reader, &scope.reader.field, &scope.graph.nodes);
    // A record outside any model is probably the one that was meant, and is reported already.
    let subjects =
        |&stray: &DefId| [field.WriteType, field.ReadType].map(|field| reader.link(stray, field));
    let excused: FxHashSet<_> = scope.members.strays.iter().flat_map(subjects).flatten().collect();
    let mut missing: Vec<_> = missing.iter().map(|&(_, rw)| &nodes[rw]).collect();
    missing.retain(|node| {
        reader.is_first(MISSING_COST.name, def, node.def)
            && !excused.contains(&node.def)
            && !scope.graph.has_failed_alias(node.def)
            && !reader.records.is_damaged(node.def)
            && !reader.may_be_lost(reader.name(node.def))
    });
    missing.order_by_key(|node| (node.is_read, node.def));
    if missing.is_empty() {
        return;
    }
    let (model, names) =
        (reader.name(def), list_names(missing.iter().map(|node| reader.name(node.def))));
    let reads = missing.iter().filter(|node| node.is_read).count();
    let counts =
        [(missing.len() - reads, "write"), (reads, "read")].into_iter().filter(|&(n, _)| n > 0);
    let counts: Vec<_> = counts.map(|(number, noun)| count(number, noun)).collect();
    let mut help = format!(
        "add to the model, with resources and latency or with `let Unsupported = true;`:\nlet SchedModel = {model} in {{"
    );
    for node in &missing {
        let (class, cost) = if node.is_read { ("ReadAdvance", "0") } else { ("WriteRes", "[]") };
        help += &format!("\n  def : {class}<{}, {cost}>;", reader.name(node.def));
    }
    let mut diagnostic = Diagnostic::new(
        &MISSING_COST,
        reader.at(def),
        format!("`{model}` gives no cost for {names}"),
    )
    .label(format!("this model lacks {}", counts.join(" and ")))
    .help(help + "\n}");
    for node in missing.iter().filter(|_| missing.len() <= SHOWN) {
        diagnostic = diagnostic.also(reader.at(node.def), "this has no cost");
    }
    reader.report_anew(def, diagnostic);
}
