//! Renaming: who wrote each register last, and how many physical registers are in use.

use super::program::{Move, Read, Step, Write};
use super::{Cycle, Machine, NEVER, Position, Program};

pub struct Registers<'p> {
    machine: &'p Machine,
    program: &'p Program<'p>,
    cells: Vec<Cell>,
    /// By step. Each run of a step writes the same cells, so only its last one can be depended on.
    last_runs: Vec<Run>,
    files: Vec<File>,
}

#[derive(Clone, Copy, Default)]
struct Cell {
    /// An index into the program's writes.
    writer: Option<u32>,
    /// After an eliminated move, the index of the source that is read instead.
    alias: Option<u32>,
    is_zero: bool,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub position: Position,
    pub issued_at: Cycle,
}

#[derive(Clone, Copy, Default)]
struct File {
    used: u32,
    /// How many moves it eliminated in the cycle `moved_at`.
    moves: u32,
    moved_at: Cycle,
}

impl<'p> Registers<'p> {
    pub fn new(machine: &'p Machine, program: &'p Program<'p>) -> Registers<'p> {
        Registers {
            machine,
            program,
            cells: vec![Cell::default(); program.cell_count],
            last_runs: vec![Run { position: 0, issued_at: NEVER }; program.steps.len()],
            files: vec![File::default(); machine.files.len()],
        }
    }

    pub fn have_room(&self, step: &Step) -> bool {
        step.needs.iter().all(|need| {
            let size = self.machine.files[need.file].size;
            // What could never fit gets the whole file.
            self.files[need.file].used.saturating_add(need.count.min(size)) <= size
        })
    }

    /// The writes that a read waits for, each once.
    pub fn producers(&self, read: &Read) -> impl Iterator<Item = (&'p Write, Run)> {
        let own = &self.program.sources[read.source as usize];
        let alias = self.cells[own.cell as usize].alias;
        let cells = &alias.map_or(own, |alias| &self.program.sources[alias as usize]).cells;
        let writer = |&cell: &u32| self.cells[cell as usize].writer;
        cells.iter().enumerate().filter_map(move |(index, cell)| {
            let write = writer(cell)?;
            let is_new = cells[..index].iter().all(|earlier| writer(earlier) != Some(write));
            is_new.then(|| self.with_run(write))
        })
    }

    /// The write whose value a partial write is merged into.
    pub fn merged_with(&self, write: &Write) -> Option<(&'p Write, Run)> {
        Some(self.with_run(self.cells[write.merges_into? as usize].writer?))
    }

    fn with_run(&self, write: u32) -> (&'p Write, Run) {
        let write = &self.program.writes[write as usize];
        (write, self.last_runs[write.step])
    }

    /// Makes a step the last writer of its registers.
    pub fn rename(&mut self, index: usize, position: Position) {
        let step = &self.program.steps[index];
        self.last_runs[index] = Run { position, issued_at: NEVER };
        for write in step.writes.clone() {
            let effects = &self.program.writes[write];
            for &cell in &effects.defines {
                let cell = &mut self.cells[cell as usize];
                (cell.writer, cell.alias) = (Some(write as u32), None);
            }
            self.mark_zero(effects, step.is_zero_idiom);
        }
        for taken in &step.takes {
            self.files[taken.file].used += taken.count;
        }
    }

    pub fn issue(&mut self, step: usize, position: Position, now: Cycle) {
        if self.last_runs[step].position == position {
            self.last_runs[step].issued_at = now;
        }
    }

    pub fn retire(&mut self, step: &Step) {
        for taken in &step.takes {
            self.files[taken.file].used -= taken.count;
        }
    }

    /// How many of a move's sources are known to be zero.
    pub fn zeros(&self, moves: &[Move]) -> usize {
        moves.iter().filter(|copy| self.cells[copy.zero_cell as usize].is_zero).count()
    }

    /// Turns a move, or the two moves of an exchange, into aliases if the register file can.
    pub fn eliminate(&mut self, step: &Step, now: Cycle) -> bool {
        let Some(file) = step.eliminated_by else { return false };
        let (limits, count) = (&self.machine.files[file], step.moves.len() as u32);
        let earlier = if self.files[file].moved_at == now { self.files[file].moves } else { 0 };
        if earlier + count > limits.moves_per_cycle
            || limits.only_zero_moves && self.zeros(&step.moves) < step.moves.len()
        {
            return false;
        }
        (self.files[file].moves, self.files[file].moved_at) = (earlier + count, now);

        let mut is_zero = [step.is_zero_idiom; 2];
        for (copy, is_zero) in step.moves.iter().zip(&mut is_zero) {
            let source = self.program.sources[copy.source as usize].cell;
            let alias = self.cells[source as usize].alias.unwrap_or(copy.source);
            for &cell in &copy.aliases {
                self.cells[cell as usize].alias = Some(alias);
            }
            *is_zero |= self.cells[copy.zero_cell as usize].is_zero;
        }
        for (copy, is_zero) in step.moves.iter().zip(is_zero).rev() {
            self.mark_zero(&self.program.writes[copy.write], is_zero);
        }
        true
    }

    fn mark_zero(&mut self, write: &Write, is_zero: bool) {
        for &cell in &write.overwrites {
            self.cells[cell as usize].is_zero = is_zero;
        }
    }
}

impl Write {
    /// When a read that is dispatched `now` has this write's value, if the write issued at
    /// `issued_at`. A negative advance delays a read even after the write is done.
    pub fn readable_at(
        &self,
        issued_at: Cycle,
        advance: i32,
        is_retired: bool,
        now: Cycle,
    ) -> Cycle {
        let executed_at = issued_at + Cycle::from(self.instruction_latency);
        if is_retired {
            return executed_at.saturating_add_signed(-i64::from(advance));
        }
        // llvm-mca stops a write's clock when its instruction has executed.
        let stopped_for = now.saturating_sub(executed_at);
        (issued_at + Cycle::from(self.latency) + stopped_for)
            .saturating_add_signed(-i64::from(advance))
    }
}
