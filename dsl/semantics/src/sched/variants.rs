//! Expands the variants in a list of writes and reads into every combination of cases.
//!
//! The combinations come out in LLVM's order, which decides the first match when conditions
//! overlap.

use super::context::Scope;
use super::meanings::{Meanings, Substitute};
use super::{Case, Choice, RwId, RwList, Shape};
use crate::eval::DefId;

const MOST_ROUTES: usize = 10_000;

/// One combination of cases, and the writes and reads that it selects.
#[derive(Clone, Default)]
pub(super) struct Route {
    pub choices: Vec<Choice>,
    /// The sequence for each result, then for each source.
    pub operands: Vec<Vec<RwId>>,
}

pub(super) struct Expander<'e, 's, 'a> {
    pub scope: &'e Scope<'s, 'a>,
    pub meanings: &'e Meanings<'s, 'a>,
    /// The record that holds the list.
    pub origin: DefId,
}

impl Expander<'_, '_, '_> {
    /// No routes if the list meets no variant, and `None` after an error.
    pub fn routes(&self, list: &RwList) -> Option<Vec<Route>> {
        let all = || list.writes.iter().chain(&list.reads);
        if !all().any(|&rw| self.meanings.varies(rw)) {
            return Some(Vec::new());
        }
        let operands = all().map(|&rw| self.flattened(&[rw])).collect::<Option<_>>()?;
        let mut routes = vec![Route { choices: Vec::new(), operands }];
        // Each round resolves one level of nesting.
        while routes.iter().any(|route| self.is_unresolved(route)) {
            let mut next = Vec::with_capacity(routes.len());
            for route in routes {
                match self.is_unresolved(&route) {
                    true => self.resolve_level(route, &mut next)?,
                    false => next.push(route),
                }
            }
            routes = next;
        }
        routes.retain(|route| !route.choices.is_empty());
        Some(routes)
    }

    fn is_unresolved(&self, route: &Route) -> bool {
        let mut parts = route.operands.iter().flatten();
        parts.any(|&rw| !matches!(self.meanings.substitute(rw), Substitute::Itself))
    }

    fn flattened(&self, rws: &[RwId]) -> Option<Vec<RwId>> {
        let mut flat = Vec::new();
        for &rw in rws {
            self.spend(self.meanings.work(rw))?;
            self.meanings.flatten(rw, &mut flat);
        }
        Some(flat)
    }

    fn spend(&self, steps: usize) -> Option<()> {
        self.scope.reader.spend(self.origin, steps)
    }

    /// Appends to `out` the routes that `route` becomes.
    fn resolve_level(&self, route: Route, out: &mut Vec<Route>) -> Option<()> {
        let first = out.len();
        out.push(Route { choices: route.choices, operands: Vec::new() });
        for operand in &route.operands {
            self.spend(4 * (out.len() - first))?;
            out[first..].iter_mut().for_each(|route| route.operands.push(Vec::new()));
            for &rw in operand {
                let replacement = match self.meanings.substitute(rw) {
                    Substitute::Itself => vec![rw],
                    Substitute::Flattened(sequence) => self.flattened(&[sequence])?,
                    Substitute::Cases { variant, cases, variadic } => {
                        for index in first..out.len() {
                            self.branch(out, index, variant, cases, variadic)?;
                        }
                        continue;
                    }
                };
                self.spend(replacement.len() * (out.len() - first))?;
                out[first..].iter_mut().for_each(|route| route.extend(&replacement));
            }
        }
        Some(())
    }

    /// Continues route `index` with the first case that is possible on it, and appends a copy for
    /// each other one.
    fn branch(
        &self,
        out: &mut Vec<Route>,
        index: usize,
        variant: RwId,
        cases: &[Case],
        variadic: bool,
    ) -> Option<()> {
        let stem = std::mem::take(&mut out[index]);
        let size =
            2 * stem.choices.len() + stem.operands.iter().map(|rws| 4 + rws.len()).sum::<usize>();
        self.spend(cases.len() * stem.choices.len())?;
        let is_offered =
            |choice: &&Choice| cases.iter().any(|case| case.predicate == choice.predicate);
        let related: Vec<_> = stem.choices.iter().filter(is_offered).collect();
        let mut is_first = true;
        for (case, number) in cases.iter().zip(0..) {
            if self.is_excluded(&related, case.predicate)? {
                continue;
            }
            self.spend(size)?;
            let mut route = stem.clone();
            route.choices.push(Choice { variant, case: number, predicate: case.predicate });
            if variadic && !case.selected.is_empty() {
                let start = route.operands.pop().unwrap_or_default();
                for selected in case.selected.chunks(1) {
                    self.spend(4 + start.len())?;
                    route.operands.push(start.clone());
                    route.extend(&self.flattened(selected)?);
                }
            } else {
                route.extend(&self.flattened(&case.selected)?);
            }
            match std::mem::take(&mut is_first) {
                true => out[index] = route,
                false => out.push(route),
            }
            if out.len() > MOST_ROUTES {
                let message = format!(
                    "the variants of this list combine in more ways than the limit of {MOST_ROUTES}"
                );
                let help = "let them share their predicates, or merge them into one variant";
                self.scope.reader.too_large(self.origin, message, help);
                return None;
            }
        }
        Some(())
    }

    /// Whether an earlier variant that also offers `predicate` took another case, which this
    /// variant offers too. `related` holds the choices of such cases. No logic is applied.
    fn is_excluded(&self, related: &[&Choice], predicate: DefId) -> Option<bool> {
        for choice in related {
            if choice.predicate == predicate {
                break;
            }
            if let Shape::Variant { cases, .. } = &self.scope.graph.nodes[choice.variant].shape {
                self.spend(1 + cases.len() / 4)?;
                if cases.iter().any(|case| case.predicate == predicate) {
                    return Some(true);
                }
            }
        }
        Some(false)
    }
}

impl Route {
    fn extend(&mut self, rws: &[RwId]) {
        if let Some(operand) = self.operands.last_mut() {
            operand.extend_from_slice(rws);
        }
    }
}
