//! The latency and resources of single writes, including those that an override has replaced.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use schedgen_base::order::Order;
use schedgen_model::{Model, ResourceId, RwId, Shape};

use crate::lint::Context;

const DEEPEST_NESTING: usize = 64;

/// What one result costs.
#[derive(Default)]
pub(in crate::lint) struct Effort {
    pub latency: i64,
    /// Sorted, with the groups and `Super`s that a use implies.
    pub resources: Vec<ResourceId>,
}

impl Effort {
    pub fn uses_any(&self, resources: &[ResourceId]) -> bool {
        resources.iter().any(|resource| self.resources.binary_search(resource).is_ok())
    }
}

pub(in crate::lint) struct Efforts<'c, 't, 'a> {
    cx: &'c Context<'t, 'a>,
    model: &'t Model,
    known: FxHashMap<RwId, Option<Rc<Effort>>>,
    depth: usize,
}

impl<'c, 't, 'a> Efforts<'c, 't, 'a> {
    pub fn new(cx: &'c Context<'t, 'a>, model: &'t Model) -> Self {
        Efforts { cx, model, known: FxHashMap::default(), depth: 0 }
    }

    /// A variant counts as its last case. `None` if the write is unsupported or in error.
    pub fn of(&mut self, write: RwId) -> Option<Rc<Effort>> {
        if !self.cx.spend(self.model.def, 2) {
            return None;
        }
        if let Some(known) = self.known.get(&write) {
            return known.clone();
        }
        // The entry ends a cycle, which is an error of its own.
        self.known.insert(write, None);
        self.depth += 1;
        let effort = if self.depth > DEEPEST_NESTING { None } else { self.work_out(write) };
        self.depth -= 1;
        self.known.insert(write, effort.clone());
        effort
    }

    /// The writes, one after the other.
    pub fn of_all(&mut self, writes: &[RwId]) -> Option<Rc<Effort>> {
        match writes {
            [only] => self.of(*only),
            _ => self.sum(writes, 1),
        }
    }

    fn work_out(&mut self, write: RwId) -> Option<Rc<Effort>> {
        let structure = &self.model.structure;
        if let Some(cost) = structure.cost(write) {
            let figures = structure.figures(write).filter(|_| self.cx.is_intact(cost.def))?;
            let resources = distinct(figures.uses.iter().map(|usage| usage.resource).collect());
            return Some(Rc::new(Effort { latency: figures.latency.into(), resources }));
        }
        match (self.cx.alias(self.model, write), &self.cx.target.read_writes[write].shape) {
            (Some(alias), _) => self.of(alias.target),
            (None, Shape::Sequence { writes, repeat }) => self.sum(writes, (*repeat).into()),
            (None, Shape::Variant { cases, variadic: false }) => {
                self.of_all(&cases.last()?.selected)
            }
            _ => None,
        }
    }

    fn sum(&mut self, writes: &[RwId], repeat: i64) -> Option<Rc<Effort>> {
        let mut total = Effort::default();
        for &write in writes {
            let part = self.of(write)?;
            total.latency = total.latency.saturating_add(part.latency.saturating_mul(repeat));
            total.resources.extend(&part.resources);
            self.cx.spend(self.model.def, total.resources.len());
            total.resources = distinct(total.resources);
        }
        Some(Rc::new(total))
    }
}

fn distinct(mut resources: Vec<ResourceId>) -> Vec<ResourceId> {
    resources.order();
    resources.dedup();
    resources
}
