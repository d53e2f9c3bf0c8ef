//! Follows writes and reads through aliases, sequences and variants, down to their costs.

use std::collections::{HashMap, HashSet};

use schedgen_dsl::eval::DefId;
use schedgen_dsl::sched::{Alias, Case, RwId, RwListId, Shape};

use super::Subject;
use super::step::{Step, StepKind};

pub struct Walk<'w, 't, 'a> {
    subject: &'w Subject<'t, 'a>,
    /// The variants and cases on the way to some case of the schedule.
    taken: HashSet<(RwId, u32)>,
    /// Each write and read is explained once, however many ways lead to it.
    seen: HashSet<RwId>,
    stated_costs: HashMap<DefId, Vec<DefId>>,
}

impl<'w, 't, 'a> Walk<'w, 't, 'a> {
    pub fn new(subject: &'w Subject<'t, 'a>) -> Self {
        let paths = subject.schedule.cases.iter().filter_map(|case| subject.path(case.arm));
        Walk {
            subject,
            taken: paths.flat_map(|path| &path.choices).map(|it| (it.variant, it.case)).collect(),
            seen: HashSet::new(),
            stated_costs: subject.stated_costs(),
        }
    }

    pub fn list(&mut self, list: RwListId) -> Vec<Step> {
        let list = &self.subject.target.rw_lists[list];
        let writes = list.writes.iter().enumerate().map(|(at, &rw)| (format!("result {at}: "), rw));
        let reads = list.reads.iter().enumerate().map(|(at, &rw)| (format!("read {at}: "), rw));
        writes.chain(reads).map(|(role, rw)| self.follow(&role, rw)).collect()
    }

    /// Whether a list leads to a variant that the schedule goes through.
    pub fn reaches_a_choice(&self, list: RwListId) -> bool {
        let (target, mut seen) = (self.subject.target, HashSet::new());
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

    fn follow(&mut self, role: &str, rw: RwId) -> Step {
        let subject = self.subject;
        let node = &subject.target.read_writes[rw];
        let kind = if node.is_read { StepKind::Read } else { StepKind::Write };
        let title = format!("{role}{}", subject.name(node.def));
        let (cost, aliases) = (subject.model.structure.cost(rw), self.aliases(rw));
        let is_bare = cost.is_none() && aliases.is_empty() && matches!(node.shape, Shape::Plain);
        if !self.seen.insert(rw) && !is_bare {
            return Step::new(kind, format!("{title}, as above"));
        }
        let alias = match cost {
            Some(cost) => node.aliases.iter().find(|alias| Some(alias.def) == cost.alias),
            None => aliases.first(),
        };
        let step = match (alias, cost, &node.shape) {
            (Some(alias), ..) => {
                let target = match cost {
                    Some(cost) => subject.cost(cost.def),
                    None => self.follow("", alias.target),
                };
                Step::new(kind, title).with([subject.alias(alias).with([target])])
            }
            (_, Some(cost), _) if cost.def == node.def => {
                let own = subject.cost(cost.def);
                Step { kind, summary: format!("{role}{}", own.summary), ..own }
            }
            (_, Some(cost), _) => Step::new(kind, title).with([subject.cost(cost.def)]),
            (.., Shape::Sequence { writes, repeat }) => {
                let times =
                    if *repeat == 1 { String::new() } else { format!(", {repeat} times over") };
                let step = subject.step(kind, format!("{title}, a sequence{times}"), node.def, &[]);
                step.with(writes.iter().map(|&write| self.follow("", write)))
            }
            (.., Shape::Variant { cases, .. }) => {
                let step = subject.step(kind, format!("{title}, a variant"), node.def, &[]);
                step.with(cases.iter().zip(0..).map(|(case, number)| self.case(rw, number, case)))
            }
            _ if node.is_read => Step::new(kind, format!("{title}, no advance")),
            _ => {
                Step::new(kind, format!("{title}, which does not count after an unsupported write"))
            }
        };
        let applied = alias.map(|alias| alias.def).or(cost.map(|cost| cost.def));
        let is_replaced = applied.is_some_and(|applied| applied != node.def);
        let hidden_shape = match node.shape {
            Shape::Costed if is_replaced => Some(subject.cost(node.def)),
            Shape::Sequence { .. } | Shape::Variant { .. } if is_replaced => Some(subject.step(
                kind,
                format!("the definition of {}", subject.name(node.def)),
                node.def,
                &[],
            )),
            _ => None,
        };
        let hidden_aliases =
            aliases.iter().filter(|it| Some(it.def) != applied).map(|it| subject.alias(it));
        let stated = self.stated_costs.get(&node.def).into_iter().flatten();
        let hidden_costs =
            stated.filter(|&&def| Some(def) != applied).map(|&def| subject.cost(def));
        step.with(hidden_aliases.chain(hidden_costs).chain(hidden_shape).map(Step::overridden))
    }

    fn case(&mut self, variant: RwId, number: u32, case: &Case) -> Step {
        let subject = self.subject;
        let records = subject.target.records;
        let name = (!records.is_anonymous(case.predicate)).then(|| records.name(case.predicate));
        let predicate = subject.target.predicate_of(case.predicate);
        let condition =
            predicate.map(|predicate| subject.conditions.all(subject.opcode, &[predicate]));
        let is_taken = self.taken.contains(&(variant, number));
        let summary = match (condition, name) {
            (Some(Some(Some(when))), Some(name)) => format!("if {name}: {}", when.text),
            (Some(Some(Some(when))), None) => format!("if {}", when.text),
            (_, Some("NoSchedPred")) => "otherwise".into(),
            (Some(None), _) => {
                format!("if {}, which never holds here", subject.name(case.predicate))
            }
            (Some(Some(None)), _) => {
                format!("if {}, which always holds here", subject.name(case.predicate))
            }
            (None, _) => format!("if {}", subject.name(case.predicate)),
        };
        if !is_taken {
            return Step::new(
                StepKind::Case,
                format!("{summary}: {} is not taken", subject.rw_names(&case.selected)),
            );
        }
        let mut step = subject.step(StepKind::Case, summary, case.def, &[]);
        step.steps = case.selected.iter().map(|&rw| self.follow("", rw)).collect();
        step
    }

    /// Those of this model and its bases, the nearest first.
    fn aliases(&self, rw: RwId) -> Vec<Alias> {
        let mut aliases = self.subject.target.read_writes[rw].aliases.clone();
        aliases.retain(|alias| self.subject.level(alias.model).is_some());
        aliases.sort_by_key(|alias| self.subject.level(alias.model));
        aliases
    }
}
