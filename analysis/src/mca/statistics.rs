//! Counts what the dispatch, scheduler, retire and register-file statistics show.

use std::collections::VecDeque;

use schedgen_runtime::ResourceId;

use super::level::{Histogram, Level};
use crate::Cpu;
use crate::engine::{Booking, Cycle, Machine, Position, Program, Step, Trace};

pub struct Statistics<'p> {
    machine: &'p Machine,
    program: &'p Program<'p>,
    /// The resources whose buffers are the load queue and the store queue.
    queues: [Option<usize>; 2],
    now: Cycle,
    oldest: Position,
    in_flight: VecDeque<InFlight<'p>>,

    dispatched: Level,
    issued: Level,
    retired: Level,
    reorder_buffer: Level,
    buffers: Vec<Level>,
    files: Vec<FileTrace>,
}

#[derive(Clone, Copy)]
struct InFlight<'p> {
    step: &'p Step<'p>,
    is_eliminated: bool,
}

#[derive(Clone, Default)]
struct FileTrace {
    figures: FileFigures,
    used: Level,
    eliminated: Level,
}

pub struct Figures {
    /// Micro-ops in a cycle.
    pub dispatched: Histogram,
    pub issued: Histogram,
    /// Instructions in a cycle.
    pub retired: Histogram,
    pub reorder_buffer: Histogram,
    pub reorder_buffer_size: u32,
    /// By resource.
    pub buffers: Vec<Histogram>,
    /// The first is of all registers.
    pub files: Vec<FileFigures>,
}

#[derive(Clone, Default)]
pub struct FileFigures {
    pub mappings: u64,
    pub most_mappings: u64,
    pub moves: u64,
    pub eliminated_moves: u64,
    pub zero_moves: u64,
    pub most_eliminated_in_a_cycle: u64,
}

impl<'p> Statistics<'p> {
    pub fn new<O>(cpu: &Cpu<O>, machine: &'p Machine, program: &'p Program<'p>) -> Self {
        Statistics {
            machine,
            program,
            queues: [cpu.model.load_queue(), cpu.model.store_queue()]
                .map(|id| id.map(ResourceId::index)),
            now: 0,
            oldest: 0,
            in_flight: VecDeque::new(),
            dispatched: Level::default(),
            issued: Level::default(),
            retired: Level::default(),
            reorder_buffer: Level::default(),
            buffers: vec![Level::default(); machine.resources.len()],
            files: vec![FileTrace::default(); machine.files.len()],
        }
    }

    pub fn finish(self, end: Cycle) -> Figures {
        let files = self.files.into_iter().map(|file| FileFigures {
            most_mappings: file.used.finish(end).highest(),
            most_eliminated_in_a_cycle: file.eliminated.finish(end).highest(),
            ..file.figures
        });
        Figures {
            dispatched: self.dispatched.finish(end),
            issued: self.issued.finish(end),
            retired: self.retired.finish(end),
            reorder_buffer: self.reorder_buffer.finish(end),
            reorder_buffer_size: self.machine.reorder_buffer,
            buffers: self.buffers.into_iter().map(|level| level.finish(end)).collect(),
            files: files.collect(),
        }
    }

    fn instruction(&mut self, position: Position) -> &mut InFlight<'p> {
        &mut self.in_flight[(position - self.oldest) as usize]
    }

    fn change_buffers(&mut self, instruction: InFlight, by: i64) {
        if self.machine.is_out_of_order && !instruction.is_eliminated {
            let buffers = &self.program.demands[instruction.step.demand].buffers;
            for &resource in
                buffers.iter().filter(|&&resource| !self.queues.contains(&Some(resource)))
            {
                self.buffers[resource].change(self.now, self.now, by);
            }
        }
    }

    /// The view counts an entry of a queue until execution, although it is held until retirement.
    fn change_queues(&mut self, step: &Step, at: Cycle, by: i64) {
        for (queue, is_used) in self.queues.into_iter().zip([step.access.loads, step.access.stores])
        {
            if let Some(resource) = queue.filter(|_| is_used) {
                self.buffers[resource].change(self.now, at, by);
            }
        }
    }
}

impl Trace for Statistics<'_> {
    fn entering(&mut self, _: Position, step: usize) {
        self.in_flight
            .push_back(InFlight { step: &self.program.steps[step], is_eliminated: false });
    }

    fn took_dispatch_slots(&mut self, now: Cycle, slots: u32) {
        self.dispatched.count(now, now, slots.into());
        self.reorder_buffer.change(now, now, slots.into());
    }

    fn moved(&mut self, now: Cycle, position: Position, is_eliminated: bool, zeros: usize) {
        let instruction = self.instruction(position);
        instruction.is_eliminated = is_eliminated;
        let step = instruction.step;
        let (file, moves) =
            (&mut self.files[self.program.writes[step.writes.start].file], step.moves.len());
        file.figures.moves += moves as u64;
        if is_eliminated {
            file.figures.eliminated_moves += moves as u64;
            file.figures.zero_moves += zeros as u64;
            file.eliminated.count(now, now, moves as i64);
        }
    }

    fn dispatched(&mut self, now: Cycle, position: Position) {
        self.now = now;
        let instruction = *self.instruction(position);
        self.change_buffers(instruction, 1);
        self.change_queues(instruction.step, now, 1);
        for taken in instruction.step.takes.iter().filter(|_| !instruction.is_eliminated) {
            let file = &mut self.files[taken.file];
            file.figures.mappings += u64::from(taken.count);
            file.used.change(now, now, taken.count.into());
        }
    }

    fn issued(&mut self, now: Cycle, position: Position, executed_at: Cycle, _: &[Booking]) {
        self.now = now;
        let instruction = *self.instruction(position);
        self.issued.count(now, now, instruction.step.micro_ops.into());
        self.change_buffers(instruction, -1);
        self.change_queues(instruction.step, executed_at, -1);
    }

    fn retired(&mut self, at: Cycle, _: Position) {
        let Some(InFlight { step, is_eliminated }) = self.in_flight.pop_front() else { return };
        self.oldest += 1;
        self.retired.count(self.now, at, 1);
        self.reorder_buffer.change(self.now, at, -i64::from(step.micro_ops));
        for taken in step.takes.iter().filter(|_| !is_eliminated) {
            self.files[taken.file].used.change(self.now, at, -i64::from(taken.count));
        }
    }
}
