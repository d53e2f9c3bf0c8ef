//! A block, compiled for the simulation.

mod describe;
mod link;

use std::ops::Range;

use schedgen_runtime::{Instruction, MCReadAdvanceEntry, MCSchedClassDesc, Register, WriteId};

use super::memory::Access;
use super::{Demand, Machine};
use crate::query::Rules;
use crate::{Assumption, Cpu, Error};

pub struct Program<'m> {
    /// One for each instruction.
    pub steps: Vec<Step<'m>>,
    /// The distinct ones.
    pub demands: Vec<Demand>,
    pub writes: Vec<Write>,
    pub sources: Vec<Source>,
    pub cell_count: usize,
}

pub struct Step<'m> {
    /// `None` for an instruction that emits no code.
    pub class: Option<MCSchedClassDesc<'m>>,
    pub demand: usize,
    pub micro_ops: u32,
    /// From issue until it has executed.
    pub latency: u32,
    /// The model's own figure, which differs for a call. `None` if it is marked as unknown.
    pub stated_latency: Option<u32>,
    pub begins_group: bool,
    pub ends_group: bool,
    pub retires_out_of_order: bool,
    pub access: Access,
    pub is_zero_idiom: bool,
    pub assumptions: Vec<Assumption>,

    /// Those that it waits for.
    pub reads: Vec<Read<'m>>,
    /// In the program's writes.
    pub writes: Range<usize>,
    /// The physical registers that must be free, in the files that have a limit.
    pub needs: Vec<PhysicalRegisters>,
    /// Those that it holds until it retires. A zero idiom or a partial write takes none.
    pub takes: Vec<PhysicalRegisters>,
    /// One if the model lists it as a move that can be eliminated, or two for an exchange.
    pub moves: Vec<Move>,
    /// The register file that is able to.
    pub eliminated_by: Option<usize>,
}

pub struct Read<'m> {
    /// In the program's sources.
    pub source: u32,
    advances: &'m [MCReadAdvanceEntry],
}

/// A register that is read.
pub struct Source {
    pub cell: u32,
    /// Its own, and those of its parts.
    pub cells: Vec<u32>,
}

pub struct Write {
    pub step: usize,
    pub register: Register,
    pub file: usize,
    pub latency: u32,
    pub instruction_latency: u32,
    id: Option<WriteId>,
    /// The cells whose readers then depend on it.
    pub defines: Vec<u32>,
    /// The cells whose value it replaces. Only a program with moves has any.
    pub overwrites: Vec<u32>,
    /// For a partial write, the cell of the register that is renamed.
    pub merges_into: Option<u32>,
}

pub struct Move {
    /// In the program's sources: the renamed register that holds what is copied.
    pub source: u32,
    /// The cell of the copied register itself.
    pub zero_cell: u32,
    /// In the program's writes.
    pub write: usize,
    /// The cells that come to stand for the source.
    pub aliases: Vec<u32>,
}

pub struct PhysicalRegisters {
    pub file: usize,
    pub count: u32,
}

impl Read<'_> {
    pub fn advance(&self, write: &Write) -> i32 {
        let applies =
            |entry: &&MCReadAdvanceEntry| entry.write.is_none() || entry.write == write.id;
        self.advances.iter().find(applies).map_or(0, |entry| entry.cycles.into())
    }
}

impl<'m> Program<'m> {
    pub fn compile<O: Copy>(
        cpu: &'m Cpu<O>,
        machine: &Machine,
        rules: Rules,
        block: &[&dyn Instruction<Opcode = O>],
    ) -> Result<Program<'m>, Error> {
        if block.is_empty() {
            return Err(Error::Empty);
        }
        let mut describer = describe::Describer::new(cpu, machine, rules);
        let described = block
            .iter()
            .enumerate()
            .map(|(index, &instruction)| describer.describe(index, instruction));
        let mut described = described.collect::<Result<Vec<_>, _>>()?;
        described[0].step.assumptions.extend(cpu.missing_instruction_set());
        Ok(link::link(cpu.model.instruction_set(), machine, described, describer.into_demands()))
    }
}
