//! The costliest chain among the waits that a run keeps repeating.

use std::collections::VecDeque;

use schedgen_runtime::Register;

use crate::Cpu;
use crate::engine::Machine;

/// One instruction's wait for another. Both are counted through three copies of the block, so the
/// remainder by its length gives the instruction.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CriticalEdge {
    /// The instruction that is waited for.
    pub from: usize,
    /// The one that waits.
    pub to: usize,
    /// What for.
    pub interference: Interference,
    /// How often it happened, in percent of the iterations.
    pub percent: u64,
    pub(super) link: Link,
}

/// Why one instruction waits for another.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interference {
    /// It needs the register of this name.
    Register(String),
    /// It may not pass it in memory.
    Memory,
    /// It needs the resource of this name.
    Resource(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Link {
    Register(Register),
    Memory,
    /// A kind of unit.
    Resource(usize),
}

#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    link: Link,
    cost: u64,
    count: u64,
}

/// The block is the middle one of three copies, so that a wait across iterations can both start and
/// end a chain, and there are no cycles.
pub struct Graph {
    block: usize,
    outgoing: Vec<Vec<Edge>>,
}

impl Graph {
    pub fn new(block: usize) -> Graph {
        Graph { block, outgoing: vec![Vec::new(); 3 * block] }
    }

    pub fn add(&mut self, from: usize, to: usize, link: Link, cost: u64) {
        let block = self.block;
        if from < to {
            self.add_edge(Edge { from: block + from, to: block + to, link, cost, count: 1 });
        } else {
            self.add_edge(Edge { from, to: block + to, link, cost, count: 1 });
            self.add_edge(Edge { from: block + from, to: 2 * block + to, link, cost, count: 1 });
        }
    }

    fn add_edge(&mut self, edge: Edge) {
        let edges = &mut self.outgoing[edge.from];
        match edges.iter_mut().find(|known| known.to == edge.to && known.link == edge.link) {
            Some(known) => (known.cost, known.count) = (known.cost + edge.cost, known.count + 1),
            None => edges.push(edge),
        }
    }

    pub fn costliest_path<O: Copy>(
        mut self,
        cpu: &Cpu<O>,
        machine: &Machine,
        iterations: u32,
    ) -> Vec<CriticalEdge> {
        // A wait in at most a tenth of the iterations is taken for chance.
        for edges in &mut self.outgoing {
            edges.retain(|edge| edge.count * 10 > u64::from(iterations));
        }
        let mut unvisited = vec![0; self.outgoing.len()];
        self.outgoing.iter().flatten().for_each(|edge| unvisited[edge.to] += 1);
        let mut costs = vec![0; self.outgoing.len()];
        let mut arrivals: Vec<Option<Edge>> = vec![None; self.outgoing.len()];
        let mut open: VecDeque<usize> =
            (0..costs.len()).filter(|&node| unvisited[node] == 0).collect();
        while let Some(node) = open.pop_front() {
            for &edge in &self.outgoing[node] {
                if costs[node] + edge.cost > costs[edge.to] {
                    (costs[edge.to], arrivals[edge.to]) = (costs[node] + edge.cost, Some(edge));
                }
                unvisited[edge.to] -= 1;
                if unvisited[edge.to] == 0 {
                    open.push_back(edge.to);
                }
            }
        }

        // Reversed, so that the first of equally costly ends is the one chosen.
        let end = (0..costs.len()).rev().max_by_key(|&node| costs[node]);
        let edges =
            std::iter::successors(end.and_then(|end| arrivals[end]), |edge| arrivals[edge.from]);
        let named = edges.map(|Edge { from, to, link, count, .. }| CriticalEdge {
            from,
            to,
            interference: match link {
                Link::Register(register) => Interference::Register(cpu.register_spelling(register)),
                Link::Memory => Interference::Memory,
                Link::Resource(kind) => {
                    Interference::Resource(cpu.resource_name(machine.kinds[kind]).into())
                }
            },
            percent: count * 100 / u64::from(iterations),
            link,
        });
        let mut path: Vec<CriticalEdge> = named.collect();
        path.reverse();
        path
    }
}
