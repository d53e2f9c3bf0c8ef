//! Works out what each read and write of a block does to renaming, in terms of cells.

use std::iter::once;

use rustc_hash::FxHashMap;
use schedgen_runtime::{InstructionSet, MCRegisterDesc, Register};

use super::describe::{Described, ResultOperand, SourceOperand};
use super::{Move, PhysicalRegisters, Program, Read, Source, Step, Write};
use crate::engine::cells::Cells;
use crate::engine::machine::{Renaming, UNLIMITED};
use crate::engine::{Demand, Machine};

struct Linker<'l> {
    set: Option<InstructionSet<'l>>,
    machine: &'l Machine,
    has_moves: bool,
    /// Until the end, what will be a cell is the number of a watched register.
    cells: Cells,
    sources: Vec<Source>,
    source_numbers: FxHashMap<Register, u32>,
    writes: Vec<Write>,
}

pub fn link<'m>(
    set: Option<InstructionSet>,
    machine: &Machine,
    block: Vec<Described<'m>>,
    demands: Vec<Demand>,
) -> Program<'m> {
    let mut linker = Linker {
        set,
        machine,
        has_moves: block.iter().any(|described| described.is_move),
        cells: Cells::new(),
        sources: Vec::new(),
        source_numbers: FxHashMap::default(),
        writes: Vec::new(),
    };
    block.iter().for_each(|described| linker.watch(described));
    let steps =
        block.into_iter().enumerate().map(|(index, described)| linker.step(index, described));
    let mut steps: Vec<Step> = steps.collect();

    let Linker { cells, mut sources, mut writes, .. } = linker;
    for source in &mut sources {
        cells.resolve(&mut source.cell);
        cells.resolve_all(&mut source.cells);
    }
    for write in &mut writes {
        cells.resolve_all(&mut write.defines);
        cells.resolve_all(&mut write.overwrites);
        write.merges_into.iter_mut().for_each(|register| cells.resolve(register));
    }
    for copy in steps.iter_mut().flat_map(|step| &mut step.moves) {
        cells.resolve(&mut copy.zero_cell);
        cells.resolve_all(&mut copy.aliases);
    }
    Program { steps, demands, writes, sources, cell_count: cells.count() }
}

impl<'l> Linker<'l> {
    fn watch(&mut self, described: &Described) {
        for source in &described.sources {
            self.source(source.at.register);
            if described.is_move {
                self.source(self.machine.renaming_of(&source.at).renamed);
            }
        }
        for result in &described.results {
            self.cells.watch(self.machine.renaming_of(&result.at).renamed);
        }
    }

    fn source(&mut self, register: Register) -> u32 {
        if let Some(&number) = self.source_numbers.get(&register) {
            return number;
        }
        let cells: Vec<u32> = self.within(register).map(|part| self.cells.watch(part)).collect();
        let number = self.sources.len() as u32;
        self.sources.push(Source { cell: cells[0], cells });
        self.source_numbers.insert(register, number);
        number
    }

    fn step<'m>(&mut self, index: usize, described: Described<'m>) -> Step<'m> {
        let Described { mut step, sources, results, is_move } = described;
        let awaited = sources.iter().filter(|source| source.is_awaited);
        let read = |source: &SourceOperand<'m>| Read {
            source: self.source(source.at.register),
            advances: source.advances,
        };
        step.reads = awaited.map(read).collect();
        step.writes = self.writes.len()..self.writes.len();
        for result in &results {
            self.add_write(index, &mut step, result);
        }
        if !is_move || sources.len() != results.len() || !matches!(results.len(), 1 | 2) {
            return step;
        }

        // The first source of an exchange goes to its last result.
        let file = self.machine.renaming_of(&results[0].at).file;
        let mut is_possible = true;
        for (source, (result, write)) in
            sources.iter().zip(results.iter().zip(step.writes.clone()).rev())
        {
            let [from, to] = [source.at, result.at].map(|at| self.machine.renaming_of(&at));
            is_possible &= from.file == file && to.file == file && !is_partial(result, to);
            is_possible &=
                self.machine.renaming(to.renamed, result.at.class).allows_move_elimination;
            step.moves.push(Move {
                source: self.source(from.renamed),
                zero_cell: self.cells.watch(source.at.register),
                write,
                aliases: self.cells.split(self.within(to.renamed)),
            });
        }
        step.eliminated_by = is_possible.then_some(file);
        step
    }

    fn add_write(&mut self, index: usize, step: &mut Step, result: &ResultOperand) {
        let (register, renaming) = (result.at.register, self.machine.renaming_of(&result.at));
        let (is_partial, clears) = (is_partial(result, renaming), result.clears_super_registers);
        let renamed = self.cells.watch(renaming.renamed);
        // Of an instruction's writes of one register, readers wait for the slowest.
        let mut own_writes = self.writes[step.writes.clone()].iter();
        let earlier = own_writes.rfind(|write| write.defines.contains(&renamed));
        let is_hidden = earlier.is_some_and(|earlier| earlier.latency > result.latency);
        let merges_into = (is_partial && earlier.is_none()).then_some(renamed);

        let (mut defines, mut overwrites) = (Vec::new(), Vec::new());
        if !is_hidden {
            defines = self.cells.split(self.changed(renaming.renamed, clears));
        }
        if self.has_moves {
            let replaced = if clears { renaming.renamed } else { register };
            overwrites = self.cells.split(self.changed(replaced, clears));
        }
        self.writes.push(Write {
            step: index,
            register,
            file: renaming.file,
            latency: result.latency,
            instruction_latency: step.latency,
            id: result.id,
            defines,
            overwrites,
            merges_into,
        });
        step.writes.end += 1;

        for file in files(renaming).filter(|&file| self.machine.files[file].size != UNLIMITED) {
            add_registers(&mut step.needs, file, renaming.cost);
        }
        if !is_partial && !step.is_zero_idiom {
            let whole = self.machine.renaming(renaming.renamed, result.at.class);
            files(whole).for_each(|file| add_registers(&mut step.takes, file, whole.cost));
        }
    }

    fn desc(&self, register: Register) -> Option<MCRegisterDesc<'l>> {
        self.set?.register(register)
    }

    /// A register, and then its parts.
    fn within(&self, register: Register) -> impl Iterator<Item = Register> + use<'l> {
        let parts = self.desc(register).into_iter().flat_map(|desc| desc.sub_registers());
        once(register)
            .chain(parts.filter(|part| !part.is_artificial()).map(MCRegisterDesc::register))
    }

    fn changed(
        &self,
        register: Register,
        clears: bool,
    ) -> impl Iterator<Item = Register> + use<'l> {
        let cleared = self.desc(register).filter(|_| clears);
        let wholes = cleared.into_iter().flat_map(|desc| desc.super_registers());
        self.within(register).chain(wholes.map(MCRegisterDesc::register))
    }
}

/// Whether the result is only a part of the register that is renamed, and leaves the rest.
fn is_partial(result: &ResultOperand, renaming: Renaming) -> bool {
    renaming.renamed != result.at.register && !result.clears_super_registers
}

/// The file that holds every register, and the register's own.
fn files(renaming: Renaming) -> impl Iterator<Item = usize> {
    once(0).chain((renaming.file > 0).then_some(renaming.file))
}

fn add_registers(list: &mut Vec<PhysicalRegisters>, file: usize, count: u32) {
    match list.iter_mut().find(|entry| entry.file == file) {
        Some(entry) => entry.count += count,
        None => list.push(PhysicalRegisters { file, count }),
    }
}
