//! The longest chains of dependences: within one iteration, and around the loop.

use serde::Serialize;

use super::dependences::Dependence;

#[derive(Serialize)]
pub struct Chain {
    pub cycles: u64,
    /// How many iterations the chain spans.
    pub iterations: u64,
    pub links: Vec<Link>,
}

#[derive(Serialize)]
pub struct Link {
    /// An index into the block's instructions.
    pub instruction: usize,
    /// Until the next link can start, or until the last one is done.
    pub cycles: u32,
    /// What the next link waits for.
    pub register: Option<String>,
    /// The next link belongs to the next iteration.
    pub carried: bool,
}

impl Chain {
    pub fn per_iteration(&self) -> f64 {
        self.cycles as f64 / self.iterations as f64
    }

    fn new(links: Vec<Link>) -> Chain {
        let cycles = links.iter().map(|link| u64::from(link.cycles)).sum();
        let carried = links.iter().filter(|link| link.carried).count();
        Chain { cycles, iterations: carried.max(1) as u64, links }
    }
}

impl From<&Dependence> for Link {
    fn from(it: &Dependence) -> Link {
        Link {
            instruction: it.from,
            cycles: it.latency,
            register: Some(it.register.clone()),
            carried: it.is_carried,
        }
    }
}

/// The chain that finishes last in one iteration on its own.
pub fn critical_path(dependences: &[Vec<Dependence>], latency: impl Fn(usize) -> u32) -> Chain {
    let mut starts: Vec<(u64, Option<&Dependence>)> = Vec::new();
    for awaited in dependences {
        let ready = awaited
            .iter()
            .filter(|it| !it.is_carried)
            .map(|it| (starts[it.from].0 + u64::from(it.latency), Some(it)));
        starts.push(ready.max_by_key(|&(cycle, _)| cycle).unwrap_or((0, None)));
    }
    let finish = |&index: &usize| starts[index].0 + u64::from(latency(index));
    let Some(last) = (0..starts.len()).max_by_key(finish) else { return Chain::new(Vec::new()) };
    let mut links =
        vec![Link { instruction: last, cycles: latency(last), register: None, carried: false }];
    links.extend(std::iter::successors(starts[last].1, |it| starts[it.from].1).map(Link::from));
    links.reverse();
    Chain::new(links)
}

/// The cycle of dependences that takes the most cycles per iteration, if any takes time.
pub fn slowest_recurrence(dependences: &[Vec<Dependence>]) -> Option<Chain> {
    let first = slower_than(dependences, 0, 1);
    std::iter::successors(first, |chain| slower_than(dependences, chain.cycles, chain.iterations))
        .last()
}

/// Looks for a recurrence that cannot keep a pace of `cycles` for every `iterations`.
///
/// Start times are pushed back until every dependence is met at that pace. If the dependences that
/// last pushed each instruction ever form a cycle, that one would push for ever.
fn slower_than(dependences: &[Vec<Dependence>], cycles: u64, iterations: u64) -> Option<Chain> {
    let mut starts = vec![0i128; dependences.len()];
    let mut pushers: Vec<Option<&Dependence>> = vec![None; dependences.len()];
    loop {
        let mut has_moved = false;
        for (index, awaited) in dependences.iter().enumerate() {
            for dependence in awaited {
                let head_start = if dependence.is_carried { cycles.into() } else { 0 };
                let ready = starts[dependence.from]
                    + i128::from(dependence.latency) * i128::from(iterations)
                    - head_start;
                if ready > starts[index] {
                    (starts[index], pushers[index], has_moved) = (ready, Some(dependence), true);
                }
            }
        }
        has_moved.then_some(())?;
        if let Some(member) = on_a_cycle(&pushers) {
            let around = std::iter::successors(pushers[member], |it| {
                pushers[it.from].filter(|_| it.from != member)
            });
            let mut links: Vec<Link> = around.map(Link::from).collect();
            links.reverse();
            let first = (0..links.len()).min_by_key(|&at| links[at].instruction)?;
            links.rotate_left(first);
            return Some(Chain::new(links));
        }
    }
}

fn on_a_cycle(pushers: &[Option<&Dependence>]) -> Option<usize> {
    let mut reached_from = vec![None; pushers.len()];
    (0..pushers.len()).find_map(|origin| {
        let mut index = origin;
        while reached_from[index].is_none() {
            reached_from[index] = Some(origin);
            index = pushers[index]?.from;
        }
        (reached_from[index] == Some(origin)).then_some(index)
    })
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
                is_carried: from >= to,
                register: String::new(),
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
        for it in &graph[walk[walk.len() - 1]] {
            let (cycles, iterations) = (cycles + it.latency, iterations + u32::from(it.is_carried));
            if it.from == walk[0] {
                slowest = slowest.max(f64::from(cycles) / f64::from(iterations));
            } else if !walk.contains(&it.from) {
                walk.push(it.from);
                slowest = slowest.max(slowest_walk(graph, walk, cycles, iterations));
                walk.pop();
            }
        }
        slowest
    }

    #[test]
    fn a_recurrence_can_span_iterations() {
        let chain =
            slowest_recurrence(&graph(3, &[(1, 0, 4), (2, 1, 4), (0, 2, 1), (0, 0, 4)])).unwrap();
        assert_eq!((chain.cycles, chain.iterations), (9, 2));
        assert_eq!(chain.links.iter().map(|link| link.instruction).collect::<Vec<_>>(), [0, 2, 1]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn no_recurrence_is_slower(edges in prop::collection::vec((0..7usize, 0..7usize, 0..9u32), 0..14)) {
            let graph = graph(7, &edges);
            let expected = (0..7).map(|origin| slowest_walk(&graph, &mut vec![origin], 0, 0)).fold(0.0, f64::max);
            prop_assert_eq!(slowest_recurrence(&graph).map_or(0.0, |chain| chain.per_iteration()), expected);
        }
    }
}
