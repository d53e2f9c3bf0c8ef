//! What an out-of-order CPU waits for in the cycles in which its scheduler fills up.

use std::collections::VecDeque;

use super::Stall;
use super::critical_sequence::{CriticalEdge, Graph, Link};
use crate::Cpu;
use crate::engine::{
    Booking, Cycle, Dependence, Machine, Operand, Position, Pressure, Program, Trace, bits,
};

/// The causes of back pressure. All is 0 or empty if dispatch never stalled.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Bottlenecks {
    /// The cycles in which the scheduler filled up, and an instruction in it waited.
    pub pressure_cycles: u64,
    /// Those of them in which one waited for a resource.
    pub resource_cycles: u64,
    /// Those in which one waited for a register or for memory, and its resources were free.
    pub data_cycles: u64,
    /// Those in which it was a register.
    pub register_cycles: u64,
    /// Those in which it was memory.
    pub memory_cycles: u64,
    /// The resources that were waited for.
    pub resources: Vec<ResourceWait>,
    /// The costliest chain of waits over three iterations.
    pub critical_sequence: Vec<CriticalEdge>,
}

/// A resource that instructions waited for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ResourceWait {
    /// Its name.
    pub name: String,
    /// In how many cycles.
    pub cycles: u64,
}

pub struct BottleneckTrace<'p> {
    machine: &'p Machine,
    program: &'p Program<'p>,
    iterations: u32,
    counts: Bottlenecks,
    /// By kind of unit.
    kind_cycles: [u64; u64::BITS as usize],
    has_stalled: bool,
    /// Waits are collected until the last instruction of the run has issued.
    is_complete: bool,
    graph: Graph,

    oldest: Position,
    in_flight: VecDeque<InFlight>,
    /// By demand, the kinds that keep it waiting in this cycle.
    blockers: Vec<u64>,
    /// By unit, who took it last.
    holders: Vec<Holder>,
}

#[derive(Default)]
struct InFlight {
    step: usize,
    dispatched_at: Cycle,
    /// Once it is known, and until the instruction issues.
    ready_at: Option<Cycle>,
    /// For each operand, the dependence that ends last.
    awaited: Vec<Awaited>,
    /// The kinds of unit that last kept it waiting.
    blockers: u64,
    /// The cycles of rising pressure in which it waited for each.
    for_resources: u64,
    for_registers: u64,
    for_memory: u64,
}

#[derive(Clone, Copy)]
struct Awaited {
    dependence: Dependence,
    /// How far off its end was when that became known.
    cycles: Cycle,
}

#[derive(Clone, Copy, Default)]
struct Holder {
    step: usize,
    cycles: u32,
    executed_at: Cycle,
}

impl InFlight {
    fn awaits(&self, now: Cycle, is_memory: bool) -> bool {
        let mut dependences = self.awaited.iter().map(|awaited| awaited.dependence);
        dependences.any(|on| (on.operand == Operand::Memory) == is_memory && on.ready_at > now)
    }
}

impl<'p> BottleneckTrace<'p> {
    pub fn new(machine: &'p Machine, program: &'p Program<'p>, iterations: u32) -> Self {
        BottleneckTrace {
            machine,
            program,
            iterations,
            counts: Bottlenecks::default(),
            kind_cycles: [0; u64::BITS as usize],
            has_stalled: false,
            is_complete: false,
            graph: Graph::new(program.steps.len()),
            oldest: 0,
            in_flight: VecDeque::new(),
            blockers: vec![0; program.demands.len()],
            holders: vec![Holder::default(); machine.unit_count],
        }
    }

    pub fn finish<O: Copy>(self, cpu: &Cpu<O>) -> Bottlenecks {
        if !self.has_stalled || self.counts.pressure_cycles == 0 {
            return Bottlenecks::default();
        }
        let kinds =
            self.machine.kinds.iter().zip(self.kind_cycles).filter(|&(_, cycles)| cycles > 0);
        let resources = kinds.map(|(&resource, cycles)| ResourceWait {
            name: cpu.resource_name(resource).into(),
            cycles,
        });
        Bottlenecks {
            resources: resources.collect(),
            critical_sequence: self.graph.costliest_path(cpu, self.machine, self.iterations),
            ..self.counts
        }
    }

    fn instruction(&mut self, position: Position) -> &mut InFlight {
        &mut self.in_flight[(position - self.oldest) as usize]
    }

    fn add_waits(&mut self, now: Cycle, waiter: &InFlight) {
        for kind in bits(waiter.blockers) {
            let resource = &self.machine.resources[self.machine.kinds[kind]];
            let holders = &self.holders[resource.first_unit..][..resource.units as usize];
            for holder in holders.iter().filter(|holder| holder.executed_at > now) {
                let cost = cost(holder.cycles.into(), waiter.for_resources);
                self.graph.add(holder.step, waiter.step, Link::Resource(kind), cost);
            }
        }
        // Of several registers, llvm-mca blames the last operand that waited at all.
        let (memory, registers): (Vec<&Awaited>, _) = waiter
            .awaited
            .iter()
            .partition(|awaited| awaited.dependence.operand == Operand::Memory);
        let register = registers.into_iter().max_by_key(|awaited| awaited.dependence.operand);
        let steps = self.program.steps.len() as u64;
        let producer = |awaited: &Awaited| (awaited.dependence.producer % steps) as usize;
        if let Some(awaited) = register {
            let link = Link::Register(awaited.dependence.register);
            let cost = cost(awaited.cycles, waiter.for_registers);
            self.graph.add(producer(awaited), waiter.step, link, cost);
        }
        if let Some(awaited) = memory.first() {
            let cost = cost(awaited.cycles, waiter.for_memory);
            self.graph.add(producer(awaited), waiter.step, Link::Memory, cost);
        }
    }
}

/// A wait costs its length, and twice each cycle in which it raised the pressure.
fn cost(length: Cycle, rising_cycles: u64) -> u64 {
    length + 2 * rising_cycles
}

impl Trace for BottleneckTrace<'_> {
    fn wants_every_cycle(&self) -> bool {
        true
    }

    fn stalled(&mut self, _: Cycle, _: Cycle, _: Stall) {
        self.has_stalled = true;
    }

    fn entering(&mut self, _: Position, step: usize) {
        self.in_flight.push_back(InFlight { step, ..InFlight::default() });
    }

    fn dispatched(&mut self, now: Cycle, position: Position) {
        self.instruction(position).dispatched_at = now;
    }

    fn depends(&mut self, now: Cycle, dependence: Dependence) {
        if dependence.available_at <= now {
            return;
        }
        let new = Awaited { dependence, cycles: dependence.available_at - now };
        let awaited = &mut self.instruction(dependence.consumer).awaited;
        match awaited.iter_mut().find(|known| known.dependence.operand == dependence.operand) {
            Some(known) if known.dependence.available_at < dependence.available_at => *known = new,
            Some(_) => {}
            None => awaited.push(new),
        }
    }

    fn resolved(&mut self, position: Position, ready_at: Cycle) {
        self.instruction(position).ready_at = Some(ready_at);
    }

    fn blocked(&mut self, _: Cycle, demand: usize, kinds: u64) {
        self.blockers[demand] = kinds;
    }

    fn issued(&mut self, now: Cycle, position: Position, executed_at: Cycle, units: &[Booking]) {
        let waiter = std::mem::take(self.instruction(position));
        if !self.is_complete {
            self.add_waits(now, &waiter);
        }
        self.is_complete |=
            position + 1 == self.program.steps.len() as u64 * u64::from(self.iterations);
        for booking in units {
            self.holders[booking.unit] =
                Holder { step: waiter.step, cycles: booking.cycles, executed_at };
        }
    }

    fn retired(&mut self, _: Cycle, _: Position) {
        self.in_flight.pop_front();
        self.oldest += 1;
    }

    fn end_cycle(&mut self, now: Cycle, pressure: Pressure) {
        let (mut kinds, mut on_registers, mut on_memory) = (0, false, false);
        for waiter in self.in_flight.iter_mut().filter(|waiter| waiter.dispatched_at < now) {
            let Some(ready_at) = waiter.ready_at else { continue };
            if ready_at <= now {
                waiter.blockers = self.blockers[self.program.steps[waiter.step].demand];
                waiter.for_resources += u64::from(pressure.is_rising);
                kinds |= waiter.blockers;
            } else if pressure.is_rising && (pressure.has_resources)(waiter.step) {
                let [register, memory] =
                    [false, true].map(|is_memory| waiter.awaits(now, is_memory));
                waiter.for_registers += u64::from(register);
                waiter.for_memory += u64::from(memory);
                (on_registers, on_memory) = (on_registers || register, on_memory || memory);
            }
        }
        if !pressure.is_rising {
            return;
        }
        bits(kinds).for_each(|kind| self.kind_cycles[kind] += 1);
        let counts = &mut self.counts;
        counts.pressure_cycles += u64::from(kinds != 0 || on_registers || on_memory);
        counts.resource_cycles += u64::from(kinds != 0);
        counts.data_cycles += u64::from(on_registers || on_memory);
        counts.register_cycles += u64::from(on_registers);
        counts.memory_cycles += u64::from(on_memory);
    }
}
