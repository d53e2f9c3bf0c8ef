//! The longest chains of dependences: within one iteration, and around the loop.

use std::iter;

use serde::Serialize;

use super::dependences::{Dependence, Through};

/// Instructions of which each waits for the one before.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Chain {
    /// The sum over its links.
    pub cycles: u64,
    /// How many iterations the chain spans.
    pub iterations: u64,
    /// In order of execution.
    pub links: Vec<Link>,
}

/// One instruction of a [`Chain`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// An index into the block's instructions.
    pub instruction: usize,
    /// Until the next link can start, or until the last one is done.
    pub cycles: u32,
    /// The register that the next link waits for, or `memory`.
    pub register: Option<String>,
    /// The next link belongs to a later iteration.
    pub carried: bool,
}

impl Chain {
    /// The cycles over the iterations.
    pub fn per_iteration(&self) -> f64 {
        self.cycles as f64 / self.iterations as f64
    }
}

/// The name of what a link passes on.
pub type Namer<'n> = &'n dyn Fn(Through) -> String;

/// An instruction's link runs from the value that it waits for to the one that it passes on.
fn link(entry: Option<&Dependence>, exit: &Dependence, name: Namer) -> Link {
    Link {
        instruction: exit.from,
        cycles: exit.latency.saturating_sub(entry.map_or(0, |entry| entry.advance)),
        register: Some(name(exit.through)),
        carried: exit.iterations > 0,
    }
}

/// The chain that finishes last in one iteration on its own. The block must not be empty.
pub fn critical_path(
    dependences: &[Vec<Dependence>],
    latency: impl Fn(usize) -> u32,
    name: Namer,
) -> Chain {
    let mut starts: Vec<i64> = Vec::with_capacity(dependences.len());
    let mut last_awaited: Vec<Option<&Dependence>> = Vec::with_capacity(dependences.len());
    for awaited in dependences {
        let ready = |dependence: &&Dependence| starts[dependence.from] + dependence.delay();
        let within = awaited.iter().filter(|dependence| dependence.iterations == 0);
        let last = within.max_by_key(ready).filter(|dependence| ready(dependence) >= 0);
        starts.push(last.as_ref().map_or(0, ready));
        last_awaited.push(last);
    }
    let finish = |&index: &usize| starts[index] + i64::from(latency(index));
    let last = (0..starts.len()).max_by_key(finish).unwrap_or_default();
    let advance = last_awaited[last].map_or(0, |entry| entry.advance);
    let cycles = latency(last).saturating_sub(advance);
    let mut links = vec![Link { instruction: last, cycles, register: None, carried: false }];
    let earlier = iter::successors(last_awaited[last], |exit| last_awaited[exit.from]);
    links.extend(earlier.map(|exit| link(last_awaited[exit.from], exit, name)));
    links.reverse();
    Chain { cycles: finish(&last) as u64, iterations: 1, links }
}

/// The cycle of dependences that takes the most cycles per iteration, if any takes time.
pub fn slowest_recurrence(dependences: &[Vec<Dependence>], name: Namer) -> Option<Chain> {
    let mut slowest = slower_than(dependences, 0, 1)?;
    while let Some(slower) = slower_than(dependences, slowest.cycles, slowest.iterations) {
        slowest = slower;
    }
    let Recurrence { around, cycles, iterations } = slowest;
    let entries = around.iter().cycle().skip(around.len() - 1);
    let links = entries.zip(&around).map(|(entry, exit)| link(Some(entry), exit, name));
    Some(Chain { cycles, iterations, links: links.collect() })
}

struct Recurrence<'d> {
    /// In order of execution, from the first instruction of the block that takes part.
    around: Vec<&'d Dependence>,
    cycles: u64,
    iterations: u64,
}

/// Looks for a recurrence that cannot keep a pace of `cycles` for every `iterations`.
///
/// Start times are pushed back until every dependence is met at that pace. If the dependences that
/// last pushed each instruction ever form a cycle, that one would push for ever.
fn slower_than(
    dependences: &[Vec<Dependence>],
    cycles: u64,
    iterations: u64,
) -> Option<Recurrence<'_>> {
    let mut starts = vec![Start::default(); dependences.len()];
    loop {
        let mut has_moved = false;
        for (index, awaited) in dependences.iter().enumerate() {
            for dependence in awaited {
                let head_start = i128::from(dependence.iterations) * i128::from(cycles);
                let ready = starts[dependence.from].time
                    + i128::from(dependence.delay()) * i128::from(iterations)
                    - head_start;
                if ready > starts[index].time {
                    (starts[index].time, starts[index].pusher) = (ready, Some(dependence));
                    has_moved = true;
                }
            }
        }
        if !has_moved {
            return None;
        }
        if let Some(member) = on_a_cycle(&mut starts) {
            return Some(Recurrence::through(member, &starts));
        }
    }
}

/// When an instruction can start.
#[derive(Clone, Copy, Default)]
struct Start<'d> {
    time: i128,
    /// What last pushed it back.
    pusher: Option<&'d Dependence>,
    /// The instruction from which the search for a cycle got here.
    reached_from: Option<usize>,
}

fn on_a_cycle(starts: &mut [Start]) -> Option<usize> {
    starts.iter_mut().for_each(|start| start.reached_from = None);
    (0..starts.len()).find_map(|origin| {
        let mut index = origin;
        while starts[index].reached_from.is_none() {
            starts[index].reached_from = Some(origin);
            index = starts[index].pusher?.from;
        }
        (starts[index].reached_from == Some(origin)).then_some(index)
    })
}

impl<'d> Recurrence<'d> {
    /// The cycle of pushers that `member` is on.
    fn through(member: usize, starts: &[Start<'d>]) -> Self {
        let backwards = iter::successors(starts[member].pusher, |pusher| {
            starts[pusher.from].pusher.filter(|_| pusher.from != member)
        });
        let mut around: Vec<&Dependence> = backwards.collect();
        around.reverse();
        let first = (0..around.len()).min_by_key(|&at| around[at].from).unwrap_or(0);
        around.rotate_left(first);
        Recurrence {
            cycles: around.iter().map(|dependence| dependence.delay()).sum::<i64>() as u64,
            iterations: around.iter().map(|dependence| u64::from(dependence.iterations)).sum(),
            around,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn graph(size: usize, edges: &[(usize, usize, u32)]) -> Vec<Vec<Dependence>> {
        let mut graph = vec![Vec::new(); size];
        for &(from, to, latency) in edges {
            graph[to].push(Dependence {
                from,
                latency,
                advance: 0,
                iterations: u32::from(from >= to),
                through: Through::Memory,
            });
        }
        graph
    }

    /// The slowest pace among all walks that lead back to `origin` without repeating a node.
    fn slowest_walk(
        graph: &[Vec<Dependence>],
        walk: &mut Vec<usize>,
        cycles: u32,
        iterations: u32,
    ) -> f64 {
        let mut slowest: f64 = 0.0;
        for dependence in &graph[walk[walk.len() - 1]] {
            let (cycles, iterations) =
                (cycles + dependence.latency, iterations + dependence.iterations);
            if dependence.from == walk[0] {
                slowest = slowest.max(f64::from(cycles) / f64::from(iterations));
            } else if !walk.contains(&dependence.from) {
                walk.push(dependence.from);
                slowest = slowest.max(slowest_walk(graph, walk, cycles, iterations));
                walk.pop();
            }
        }
        slowest
    }

    #[test]
    fn a_recurrence_can_span_iterations() {
        let chain =
            slowest_recurrence(&graph(3, &[(1, 0, 4), (2, 1, 4), (0, 2, 1), (0, 0, 4)]), &|_| {
                String::new()
            })
            .unwrap();
        assert_eq!((chain.cycles, chain.iterations), (9, 2));
        assert_eq!(chain.links.iter().map(|link| link.instruction).collect::<Vec<_>>(), [0, 2, 1]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_recurrence_is_slower(edges in prop::collection::vec((0..7usize, 0..7usize, 0..9u32), 0..14)) {
            let graph = graph(7, &edges);
            let expected = (0..7).map(|origin| slowest_walk(&graph, &mut vec![origin], 0, 0)).fold(0.0, f64::max);
            prop_assert_eq!(slowest_recurrence(&graph, &|_| String::new()).map_or(0.0, |chain| chain.per_iteration()), expected);
        }
    }
}
