//! Expands the variants in a list of writes and reads into every combination of their cases.
//!
//! Three rules say what comes out:
//!
//! - Each variant takes one case, and what that selects takes the variant's place. If it holds
//!   further variants, those are expanded in the same way.
//! - Two variants that both offer two predicates never take one each: they are taken to ask the same
//!   question. Predicates are compared as records, with no logic.
//! - The combinations are in LLVM's order, which `Combination::precedes` states. It decides the first
//!   match when conditions overlap.

use std::cmp::Ordering;

use schedgen_base::order::Order;
use schedgen_eval::DefId;
use schedgen_model::{Case, Choice, RwId, RwList, Shape};

use super::aliases::{Aliases, Substitute};
use super::scope::Scope;

const MOST_EXPANSIONS: usize = 10_000;

/// The cases taken, and the writes and reads that they select.
pub(crate) struct Expansion {
    pub choices: Vec<Choice>,
    /// The sequence for each result, then for each source.
    pub operands: Vec<Vec<RwId>>,
}

/// A case for each of the variants that stand side by side in a list.
#[derive(Clone)]
struct Combination {
    /// Those of the enclosing variants come first.
    choices: Vec<Choice>,
    /// For each variant, the position of its case among those that it could take.
    ranks: Vec<usize>,
}

impl Combination {
    /// Those in which the last variant takes its first case come first, then likewise for the variant
    /// before it, and so on. Ties go by the cases of the first variant, then of the second.
    fn precedes(&self, other: &Combination) -> Ordering {
        let departs = |&rank: &usize| rank > 0;
        let departures = self.ranks.iter().rev().map(departs);
        departures.cmp(other.ranks.iter().rev().map(departs)).then(self.ranks.cmp(&other.ranks))
    }
}

pub(crate) struct Expander<'e, 's, 'a> {
    pub scope: &'e Scope<'s, 'a>,
    pub aliases: &'e Aliases<'s, 'a>,
    /// The record that holds the list.
    pub origin: DefId,
}

impl Expander<'_, '_, '_> {
    /// None if the list meets no variant. `None` after an error.
    pub fn expand(&self, list: &RwList) -> Option<Vec<Expansion>> {
        let all = || list.writes.iter().chain(&list.reads);
        let mut finished = Vec::new();
        if all().any(|&rw| self.aliases.varies(rw)) {
            let operands = all().map(|&rw| self.flattened(&[rw])).collect::<Option<_>>()?;
            self.finish(Expansion { choices: Vec::new(), operands }, &mut finished)?;
        }
        Some(finished)
    }

    /// Appends to `finished` all that `partial` can become.
    fn finish(&self, partial: Expansion, finished: &mut Vec<Expansion>) -> Option<()> {
        let is_final = |&rw: &RwId| matches!(self.aliases.substitute(rw), Substitute::Itself);
        if partial.operands.iter().flatten().all(is_final) {
            if !partial.choices.is_empty() {
                finished.push(partial);
            }
            return self.check_count(finished.len());
        }
        for Combination { choices, .. } in self.combinations(&partial)? {
            let operands = self.select(&partial.operands, &choices[partial.choices.len()..])?;
            self.finish(Expansion { choices, operands }, finished)?;
        }
        Some(())
    }

    /// The ways to decide the variants in `partial`, in order.
    fn combinations(&self, partial: &Expansion) -> Option<Vec<Combination>> {
        let mut combinations =
            vec![Combination { choices: partial.choices.clone(), ranks: vec![] }];
        for &rw in partial.operands.iter().flatten() {
            let Substitute::Cases { variant, cases, .. } = self.aliases.substitute(rw) else {
                continue;
            };
            let mut longer = Vec::new();
            for shorter in &combinations {
                for (rank, case) in
                    self.open_cases(cases, &shorter.choices)?.into_iter().enumerate()
                {
                    self.spend(4 + shorter.choices.len())?;
                    let mut combination = shorter.clone();
                    let predicate = cases[case].predicate;
                    combination.choices.push(Choice { variant, case: case as u32, predicate });
                    combination.ranks.push(rank);
                    longer.push(combination);
                }
                self.check_count(longer.len())?;
            }
            combinations = longer;
        }
        combinations.order_by(Combination::precedes);
        Some(combinations)
    }

    /// The positions of the cases that a variant can still take.
    fn open_cases(&self, cases: &[Case], earlier: &[Choice]) -> Option<Vec<usize>> {
        let offers =
            |cases: &[Case], predicate| cases.iter().any(|case| case.predicate == predicate);
        self.spend(cases.len() * (1 + earlier.len()))?;
        let related: Vec<_> =
            earlier.iter().filter(|choice| offers(cases, choice.predicate)).collect();
        let mut open = Vec::new();
        for (position, case) in cases.iter().enumerate() {
            // The first variant that offered this predicate has settled whether it holds.
            let mut is_open = true;
            for choice in &related {
                let offered = self.cases_of(choice.variant);
                self.spend(1 + offered.len() / 4)?;
                if offers(offered, case.predicate) {
                    is_open = choice.predicate == case.predicate;
                    break;
                }
            }
            if is_open {
                open.push(position);
            }
        }
        Some(open)
    }

    /// `operands`, with what `choices` select in the place of the variants.
    fn select(&self, operands: &[Vec<RwId>], choices: &[Choice]) -> Option<Vec<Vec<RwId>>> {
        let mut choices = choices.iter();
        let mut selected = Vec::with_capacity(operands.len());
        for operand in operands {
            self.spend(4 + operand.len())?;
            let mut sequence = Vec::new();
            for &rw in operand {
                match self.aliases.substitute(rw) {
                    Substitute::Itself => sequence.push(rw),
                    Substitute::Flattened(alias) => sequence.extend(self.flattened(&[alias])?),
                    Substitute::Cases { cases, variadic, .. } => {
                        let mut steps = &cases[choices.next()?.case as usize].selected[..];
                        // A variadic case selects one operand for each item, and each of those
                        // begins with the sequence so far.
                        while variadic && steps.len() > 1 {
                            self.spend(4 + sequence.len())?;
                            selected.push([&sequence[..], &self.flattened(&steps[..1])?].concat());
                            steps = &steps[1..];
                        }
                        sequence.extend(self.flattened(steps)?);
                    }
                }
            }
            selected.push(sequence);
        }
        Some(selected)
    }

    fn cases_of(&self, variant: RwId) -> &[Case] {
        match &self.scope.graph.nodes[variant].shape {
            Shape::Variant { cases, .. } => cases,
            _ => &[],
        }
    }

    fn flattened(&self, rws: &[RwId]) -> Option<Vec<RwId>> {
        let mut flat = Vec::new();
        for &rw in rws {
            self.spend(self.aliases.work(rw))?;
            self.aliases.flatten(rw, &mut flat);
        }
        Some(flat)
    }

    fn spend(&self, steps: usize) -> Option<()> {
        self.scope.reader.spend(self.origin, steps)
    }

    fn check_count(&self, expansions: usize) -> Option<()> {
        if expansions <= MOST_EXPANSIONS {
            return Some(());
        }
        let message = format!(
            "the variants of this list combine in more ways than the limit of {MOST_EXPANSIONS}"
        );
        let help = "let them share their predicates, or merge them into one variant";
        self.scope.reader.too_large(self.origin, message, help);
        None
    }
}
