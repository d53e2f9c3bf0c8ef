//! Follows writes and reads through aliases, sequences and variants, down to their costs.

use std::collections::HashSet;

use schedgen_model::{Alias, Case, DefId, OpcodeId, RwId, RwListId, Shape};

use super::step::{Step, StepKind};
use super::{Scope, Subject};
use crate::sheet::{Conditions, Guard};

pub struct Walk<'t> {
    scope: Scope<'t>,
    conditions: Conditions<'t>,
    /// `None` if the walk is about a write itself, so that every case is followed.
    opcode: Option<OpcodeId>,
    /// The variants and cases on the way to some case of the opcode's schedule.
    taken: HashSet<(RwId, u32)>,
    /// Each write and read is explained once, however many ways lead to it.
    seen: HashSet<RwId>,
}

impl<'t> Walk<'t> {
    pub fn new(subject: &Subject<'t>) -> Self {
        let paths = subject.schedule.cases.iter().filter_map(|case| subject.path(case.arm));
        let choices = paths.flat_map(|path| &path.choices);
        Walk {
            opcode: Some(subject.opcode),
            taken: choices.map(|choice| (choice.variant, choice.case)).collect(),
            ..Walk::for_any_opcode(subject.scope, subject.conditions)
        }
    }

    pub fn for_any_opcode(scope: Scope<'t>, conditions: Conditions<'t>) -> Self {
        Walk { scope, conditions, opcode: None, taken: HashSet::new(), seen: HashSet::new() }
    }

    pub fn list(&mut self, list: RwListId) -> Vec<Step> {
        let list = &self.scope.target.rw_lists[list];
        let writes = list.writes.iter().enumerate().map(|(at, &rw)| (format!("result {at}: "), rw));
        let reads = list.reads.iter().enumerate().map(|(at, &rw)| (format!("read {at}: "), rw));
        writes.chain(reads).map(|(role, rw)| self.follow(&role, rw)).collect()
    }

    /// Whether a list leads to a variant that the schedule goes through.
    pub fn reaches_a_choice(&self, list: RwListId) -> bool {
        let (target, mut seen) = (self.scope.target, HashSet::new());
        let list = &target.rw_lists[list];
        let mut open = [&list.writes[..], &list.reads].concat();
        while let Some(rw) = open.pop() {
            if self.taken.iter().any(|&(variant, _)| variant == rw) {
                return true;
            }
            if seen.insert(rw) {
                open.extend(self.aliases(rw).first().map(|alias| alias.target));
                if let Shape::Sequence { writes, .. } = &target.read_writes[rw].shape {
                    open.extend(writes);
                }
            }
        }
        false
    }

    pub fn follow(&mut self, role: &str, rw: RwId) -> Step {
        let scope = self.scope;
        let node = &scope.target.read_writes[rw];
        let kind = if node.is_read { StepKind::Read } else { StepKind::Write };
        let title = format!("{role}{}", scope.name(node.def));
        let (cost, aliases) = (scope.model.structure.cost(rw), self.aliases(rw));
        let is_bare = cost.is_none() && aliases.is_empty() && matches!(node.shape, Shape::Plain);
        if !self.seen.insert(rw) && !is_bare {
            return Step::new(kind, format!("{title}, as above"));
        }
        let alias = self.applied_alias(rw);
        let alias = alias.as_ref();
        let step = match (alias, cost, &node.shape) {
            (Some(alias), ..) => {
                let target = match cost {
                    Some(cost) => scope.cost(cost.def),
                    None => self.follow("", alias.target),
                };
                Step::new(kind, title).with([scope.alias(alias).with([target])])
            }
            (_, Some(cost), _) if cost.def == node.def => {
                let own = scope.cost(cost.def);
                Step { kind, summary: format!("{role}{}", own.summary), ..own }
            }
            (_, Some(cost), _) => Step::new(kind, title).with([scope.cost(cost.def)]),
            (.., Shape::Sequence { writes, repeat }) => {
                let times =
                    if *repeat == 1 { String::new() } else { format!(", {repeat} times over") };
                let step = scope.step(kind, format!("{title}, a sequence{times}"), node.def);
                step.with(writes.iter().map(|&write| self.follow("", write)))
            }
            (.., Shape::Variant { cases, .. }) => {
                let step = scope.step(kind, format!("{title}, a variant"), node.def);
                step.with(cases.iter().zip(0..).map(|(case, number)| self.case(rw, number, case)))
            }
            _ if node.is_read => Step::new(kind, format!("{title}, no advance")),
            _ if self.opcode.is_none() => {
                Step::new(kind, format!("{title}, which this CPU gives no cost"))
            }
            _ => {
                Step::new(kind, format!("{title}, which does not count after an unsupported write"))
            }
        };
        let applied = alias.map(|alias| alias.def).or(cost.map(|cost| cost.def));
        step.with(self.overridden(rw, kind, applied))
    }

    /// The aliases, costs and own definition of a write or a read that give way to `applied`.
    fn overridden(&self, rw: RwId, kind: StepKind, applied: Option<DefId>) -> Vec<Step> {
        let (scope, provenance) = (self.scope, self.scope.provenance);
        let node = &scope.target.read_writes[rw];
        let aliases = self.aliases(rw).into_iter().filter(|alias| Some(alias.def) != applied);
        let mut steps: Vec<_> = aliases.map(|alias| scope.alias(&alias)).collect();

        let is_in_lineage = |def: &&DefId| scope.level(provenance.origins[def].model).is_some();
        let costs = provenance.costs_of.get(&node.def).into_iter().flatten().filter(is_in_lineage);
        steps.extend(costs.filter(|&&def| Some(def) != applied).map(|&def| scope.cost(def)));

        if applied.is_some_and(|applied| applied != node.def) {
            match node.shape {
                Shape::Plain => {}
                Shape::Costed => steps.push(scope.cost(node.def)),
                Shape::Sequence { .. } | Shape::Variant { .. } => {
                    let summary = format!("the definition of {}", scope.name(node.def));
                    steps.push(scope.step(kind, summary, node.def));
                }
            }
        }
        steps.into_iter().map(Step::overridden).collect()
    }

    fn case(&mut self, variant: RwId, number: u32, case: &Case) -> Step {
        let scope = self.scope;
        let definitions = &scope.target.definitions;
        let name =
            (!definitions.is_anonymous(case.predicate)).then(|| definitions.name(case.predicate));
        let predicate = scope.target.predicate_of(case.predicate);
        let guard = predicate.map(|id| self.conditions.guard_for(self.opcode, &[id]));
        let is_taken = self.opcode.is_none() || self.taken.contains(&(variant, number));
        let label = scope.name(case.predicate);
        let summary = match (guard, name) {
            (Some(Guard { when: Some(when), .. }), Some(name)) => {
                format!("if {name}: {}", when.text)
            }
            (Some(Guard { when: Some(when), .. }), None) => format!("if {}", when.text),
            (_, Some("NoSchedPred")) => "otherwise".into(),
            (Some(guard), _) if guard.never_holds() => {
                format!("if {label}, which never holds here")
            }
            (Some(_), _) => format!("if {label}, which always holds here"),
            (None, _) => format!("if {label}"),
        };
        if !is_taken {
            return Step::new(
                StepKind::Case,
                format!("{summary}: {} is not taken", scope.rw_names(&case.selected)),
            );
        }
        let mut step = scope.step(StepKind::Case, summary, case.def);
        step.steps = case.selected.iter().map(|&rw| self.follow("", rw)).collect();
        step
    }

    /// The alias that supplies its cost, or else that of the nearest model.
    pub fn applied_alias(&self, rw: RwId) -> Option<Alias> {
        let all = &self.scope.target.read_writes[rw].aliases;
        match self.scope.model.structure.cost(rw) {
            Some(cost) => all.iter().find(|alias| Some(alias.def) == cost.alias).copied(),
            None => self.aliases(rw).first().copied(),
        }
    }

    /// Those of this model and its bases, the nearest first.
    fn aliases(&self, rw: RwId) -> Vec<Alias> {
        let mut aliases = self.scope.target.read_writes[rw].aliases.clone();
        aliases.retain(|alias| self.scope.level(alias.model).is_some());
        aliases.sort_by_key(|alias| self.scope.level(alias.model));
        aliases
    }
}
