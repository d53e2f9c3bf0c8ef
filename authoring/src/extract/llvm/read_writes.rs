//! The writes and reads of a flat model.
//!
//! One that the target defines for all CPUs keeps its name, and gets a cost or an alias. One that
//! belongs to a model is copied, with what derived models have changed about it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use schedgen_model::{Price, ReadWrite, RwId, RwListId, Shape};

use crate::extract::predicates::Predicates;
use crate::extract::subject::{Subject, advance_arguments, cost_fields};
use crate::tablegen::{Document, NO_ADVANCE, bit, body, list, reference};
use crate::upstream::{Shorthand, Survey, write_unsupported};
use crate::words;

pub(super) struct ReadWrites<'r, 't> {
    subject: &'t Subject<'t>,
    survey: &'t Survey,
    predicates: &'r mut Predicates<'t>,
    names: HashMap<RwId, String>,
    /// The writes that end a result of some opcode. Only these can be forwarded.
    produced: HashSet<RwId>,
    statements: Statements,
}

#[derive(Default)]
pub(super) struct Statements {
    /// Of the model's own writes and reads. Parts come before the whole.
    definitions: Vec<String>,
    /// The costs and aliases of the target's.
    bindings: BTreeMap<(bool, RwId), String>,
    /// By name, the target's writes that are unsupported and its reads without an advance.
    unsupported: BTreeSet<String>,
    plain_reads: BTreeSet<String>,
    shorthands: Vec<String>,
}

impl<'r, 't> ReadWrites<'r, 't> {
    pub fn new(
        subject: &'t Subject<'t>,
        survey: &'t Survey,
        predicates: &'r mut Predicates<'t>,
    ) -> Self {
        let paths = subject.model.structure.schedules.iter().flat_map(|schedule| &schedule.paths);
        let produced =
            paths.flat_map(|path| &path.writes).filter_map(|steps| steps.last().copied()).collect();
        ReadWrites {
            subject,
            survey,
            predicates,
            names: HashMap::new(),
            produced,
            statements: Statements::default(),
        }
    }

    pub fn list(&mut self, id: RwListId) -> String {
        let all = &self.subject.naming.target.rw_lists[id];
        self.names_of(&[&all.writes[..], &all.reads].concat())
    }

    fn names_of(&mut self, all: &[RwId]) -> String {
        list(all.iter().map(|&rw| self.name(rw)).collect::<Vec<_>>())
    }

    /// Also sees to it that the write or read has all that it needs.
    pub fn name(&mut self, rw: RwId) -> String {
        let naming = self.subject.naming;
        if let Some(known) = self.names.get(&rw) {
            return naming.charge(known);
        }
        let node = &naming.target.read_writes[rw];
        let is_shared = node.model.is_none()
            && !matches!(node.shape, Shape::Costed)
            && naming.is_in_tree(node.def);
        let name = match (is_shared, self.alias(rw, node)) {
            (true, alias) => {
                let name = reference("SchedReadWrite", &naming.name(node.def));
                self.names.insert(rw, name.clone());
                self.bind(rw, node, &name, alias);
                name
            }
            (false, Some(alias)) => self.name(alias),
            (false, None) => self.copy(rw, node),
        };
        self.names.insert(rw, name.clone());
        name
    }

    /// What the nearest model in the lineage makes it stand for, unless it has a cost of its own.
    fn alias(&self, rw: RwId, node: &ReadWrite) -> Option<RwId> {
        let model = self.subject.model;
        if let Some(cost) = model.structure.cost(rw) {
            return node
                .aliases
                .iter()
                .find(|alias| Some(alias.def) == cost.alias)
                .map(|alias| alias.target);
        }
        let mut lineage =
            [Some(model.def)].into_iter().chain(model.bases.iter().map(|base| Some(base.def)));
        lineage
            .find_map(|owner| Some(node.aliases.iter().find(|alias| alias.model == owner)?.target))
    }

    fn bind(&mut self, rw: RwId, node: &ReadWrite, name: &str, alias: Option<RwId>) {
        let structure = &self.subject.model.structure;
        let has_cost = structure.cost(rw).is_some();
        let statement = match (alias, &node.shape, structure.price(rw)) {
            // An alias that only supplies a cost leaves the write what read advances know it as.
            (Some(alias), ..) if !has_cost => {
                format!("def : SchedAlias<{name}, {}>;", self.name(alias))
            }
            (_, Shape::Sequence { .. } | Shape::Variant { .. }, _) if has_cost => {
                let copy = self.copy(rw, node);
                format!("def : SchedAlias<{name}, {copy}>;")
            }
            // The target's own definition stays, but its parts need their costs.
            (_, Shape::Sequence { writes, .. }, _) => {
                self.names_of(writes);
                return;
            }
            (_, Shape::Variant { cases, .. }, _) => {
                for case in cases {
                    self.names_of(&case.selected);
                }
                return;
            }
            (.., Price::Write(cost)) => {
                format!(
                    "def : WriteRes<{name}, {}>{}",
                    self.subject.resources_of(cost),
                    body(cost_fields(cost, 1))
                )
            }
            (.., Price::Unsupported) if node.is_read => {
                format!("def : ReadAdvance<{name}, 0> {{ let Unsupported = true; }}")
            }
            _ if name == NO_ADVANCE || name == "NoWrite" => return,
            _ if !node.is_read => {
                self.statements.unsupported.insert(name.into());
                return;
            }
            _ => match self.advance(rw) {
                none if none == "0" => {
                    self.statements.plain_reads.insert(name.into());
                    return;
                }
                advance => format!("def : ReadAdvance<{name}, {advance}>;"),
            },
        };
        self.statements.bindings.insert((node.is_read, rw), statement);
    }

    fn copy(&mut self, rw: RwId, node: &ReadWrite) -> String {
        let (naming, structure) = (self.subject.naming, &self.subject.model.structure);
        let has_cost = structure.cost(rw).is_some();
        let mut description = String::from(if node.is_read { "Read" } else { "Write" });
        let parent = match (&node.shape, structure.price(rw)) {
            (Shape::Sequence { writes, repeat: 1 }, _) if !has_cost => {
                format!("WriteSequence<{}>;", self.names_of(writes))
            }
            (Shape::Sequence { writes, repeat }, _) if !has_cost => {
                format!("WriteSequence<{}, {repeat}>;", self.names_of(writes))
            }
            (Shape::Variant { cases, variadic }, _) if !has_cost => {
                let cases = cases.iter().map(|case| {
                    format!(
                        "SchedVar<{}, {}>",
                        self.predicates.of_case(case.predicate),
                        self.names_of(&case.selected)
                    )
                });
                let fields = body([("Variadic", bit(*variadic))]);
                format!("Sched{description}Variant<[\n  {}]>{fields}", words::join(cases, ",\n  "))
            }
            (_, Price::Write(cost)) => {
                description = format!("Write_{}c", cost.latency.max(0));
                format!(
                    "SchedWriteRes<{}>{}",
                    self.subject.resources_of(cost),
                    body(cost_fields(cost, 1))
                )
            }
            (_, Price::Unsupported) if node.is_read => {
                "SchedReadAdvance<0> { let Unsupported = true; }".into()
            }
            _ if node.is_read => format!("SchedReadAdvance<{}>;", self.advance(rw)),
            _ => "SchedWriteRes<[]> { let Unsupported = true; }".into(),
        };
        let name = naming.like(node.def, &description);
        self.statements.definitions.push(format!("def {name} : {parent}"));
        name
    }

    fn advance(&mut self, read: RwId) -> String {
        let model = self.subject.model;
        let Price::Read(advances) = model.structure.price(read) else { return "0".into() };
        let mut named = Vec::new();
        for &(write, cycles) in advances.iter() {
            let write = write.map(|id| model.forwarded[id]);
            if write.is_none_or(|write| self.produced.contains(&write)) {
                named.push((write.map(|write| self.name(write)), cycles));
            }
        }
        advance_arguments(&named)
    }

    /// Puts the target's multiclasses in the place of what they would say.
    pub fn finish(mut self) -> Statements {
        let Statements { bindings, unsupported, plain_reads, shorthands, .. } =
            &mut self.statements;
        let bound: BTreeSet<_> = bindings.keys().map(|(_, rw)| &self.names[rw]).collect();
        let fits = |shorthand: &Shorthand| {
            shorthand.writes.iter().chain(&shorthand.reads).all(|name| !bound.contains(name))
                && shorthand.writes.iter().any(|write| unsupported.contains(write))
        };
        for shorthand in self.survey.shorthands_that(fits) {
            unsupported.retain(|write| !shorthand.writes.contains(write));
            plain_reads.retain(|read| !shorthand.reads.contains(read));
            shorthands.push(shorthand.name.clone());
        }
        self.statements
    }
}

impl Statements {
    pub fn write(&self, out: &mut Document) {
        if !self.definitions.is_empty() {
            out.heading("Writes and reads of this CPU");
            for line in self.definitions.iter().flat_map(|text| text.lines()) {
                out.statement(line);
            }
        }
        out.heading("Writes and reads of the target");
        self.bindings.values().for_each(|statement| out.statement(statement));
        for read in &self.plain_reads {
            out.statement(format_args!("def : ReadAdvance<{read}, 0>;"));
        }
        write_unsupported(out, &self.shorthands, &self.unsupported);
    }
}
