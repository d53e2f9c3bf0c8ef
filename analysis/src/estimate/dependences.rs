//! Which instruction waits for which, through registers.

use schedgen_runtime::{Hooks, Instruction, Operand, Register};

use super::effects::Effects;
use super::front_end::overlap;
use super::pieces::Pieces;
use super::priced::Priced;
use crate::Cpu;
use crate::operands::Use;

/// The user can start `latency - advance` cycles after the producer.
#[derive(Clone)]
pub struct Dependence {
    /// The index of the producer.
    pub from: usize,
    pub latency: u32,
    /// For how many cycles the user can run without the value, if that is not in `latency`.
    pub advance: u32,
    /// How many iterations earlier the producer ran.
    pub iterations: u32,
    pub through: Through,
}

#[derive(Clone, Copy)]
pub enum Through {
    Register(Register),
    Memory,
}

impl Dependence {
    pub fn delay(&self) -> i64 {
        i64::from(self.latency) - i64::from(self.advance)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Writer {
    instruction: usize,
    /// `None` for the micro-op that brings the stack pointer up to date before the instruction.
    operand: Option<usize>,
}

struct Writers<'p> {
    pieces: &'p Pieces,
    /// By piece.
    latest: Vec<Option<Writer>>,
}

impl Writers<'_> {
    fn note<O>(&mut self, instruction: usize, priced: &Priced<O>) {
        let mut write = |register, operand| {
            for &piece in self.pieces.of(register) {
                self.latest[piece] = Some(Writer { instruction, operand });
            }
        };
        if let Some(sync) = priced.stack_sync {
            write(sync.pointer, None);
        }
        for def in &priced.operands.defs {
            write(def.at.register, Some(def.at.operand));
        }
    }

    /// Puts the writers of a register's pieces in `found`, each once.
    fn find(&self, register: Register, found: &mut Vec<Writer>) {
        found.clear();
        found.extend(self.pieces.of(register).iter().filter_map(|&piece| self.latest[piece]));
        found.sort_unstable();
        found.dedup();
    }
}

/// For each instruction, what it waits for.
pub fn find<O: Copy>(cpu: &Cpu<O>, block: &[Priced<O>], pieces: &Pieces) -> Vec<Vec<Dependence>> {
    let mut writers = Writers { pieces, latest: vec![None; pieces.count()] };
    // The previous iteration.
    block.iter().enumerate().for_each(|(index, priced)| writers.note(index, priced));

    let (mut all, mut producers) = (Vec::with_capacity(block.len()), Vec::new());
    for (index, user) in block.iter().enumerate() {
        let mut awaited = Vec::new();
        let mut wait = |writer: &Writer, register, (latency, advance)| {
            awaited.push(Dependence {
                from: writer.instruction,
                latency,
                advance,
                iterations: u32::from(writer.instruction >= index),
                through: Through::Register(register),
            });
        };
        for source in user.operands.uses.iter().filter(|source| !user.ignores(source)) {
            let register = source.at.register;
            let sync = user.stack_sync.filter(|sync| overlap(cpu, sync.pointer, register));
            writers.find(register, &mut producers);
            for writer in &producers {
                let (latency, advance) = writer.operand.map_or((0, 0), |result| {
                    operand_latency(cpu, &block[writer.instruction], result, user, source)
                });
                wait(writer, register, (latency + sync.map_or(0, |sync| sync.latency), advance));
            }
        }
        if let Some(cycles) = Effects(&cpu.model).false_dependence(user.query.opcode())
            && let Some(def) = user.operands.defs.first().filter(|_| user.idiom.is_none())
        {
            let advance = user.figures.latency.saturating_sub(cycles);
            writers.find(def.at.register, &mut producers);
            for writer in &producers {
                let latency =
                    writer.operand.map_or(0, |_| block[writer.instruction].figures.latency);
                wait(writer, def.at.register, (latency, advance));
            }
        }
        all.push(awaited);
        writers.note(index, user);
    }
    all
}

/// The latency and the advance of a [`Dependence`].
fn operand_latency<O: Copy>(
    cpu: &Cpu<O>,
    producer: &Priced<O>,
    result: usize,
    user: &Priced<O>,
    source: &Use,
) -> (u32, u32) {
    let earlier_results =
        producer.operands.defs.iter().filter(|def| def.at.operand < result).count();
    let write = producer.class.and_then(|class| class.writes().get(earlier_results).copied());
    // As in llvm-mca, a result without a write of its own takes as long as the whole instruction.
    let whole = producer.figures.latency;
    if Effects(&cpu.model).has_early_loads()
        && let Some(class) = user.class
        && let advance @ 1.. = class.read_advance(source.use_index, write.and_then(|own| own.id()))
    {
        return (write.and_then(|own| own.latency().ok()).unwrap_or(whole), advance as u32);
    }
    if producer.is_free || producer.class.is_some() && write.is_none() {
        return (whole, 0);
    }
    let (def, user) = (Reaching::new(producer, result), Reaching::new(user, source.at.operand));
    (cpu.model.compute_operand_latency(&def, result, &user, source.at.operand).unwrap_or(whole), 0)
}

/// An instruction with enough operands to include one. Predicates count only the explicit ones, so
/// the implicit ones are left out where possible.
struct Reaching<'r, O> {
    priced: &'r Priced<'r, O>,
    count: usize,
}

impl<'r, O: Copy> Reaching<'r, O> {
    fn new(priced: &'r Priced<O>, operand: usize) -> Self {
        Reaching { priced, count: priced.query.operand_count().max(operand + 1) }
    }
}

impl<O: Copy> Instruction for Reaching<'_, O> {
    type Opcode = O;

    fn opcode(&self) -> O {
        self.priced.query.opcode()
    }

    fn operand_count(&self) -> usize {
        self.count
    }

    fn operand(&self, index: usize) -> Option<Operand> {
        if index < self.priced.query.operand_count() {
            return self.priced.query.operand(index);
        }
        let implicit =
            self.priced.operands.all().find(|at| at.operand == index && index < self.count);
        implicit.map(|at| Operand::Reg(at.register))
    }

    fn is_def(&self, index: usize) -> Option<bool> {
        Some(self.priced.operands.defs.iter().any(|def| def.at.operand == index))
    }

    fn hooks(&self) -> Option<&dyn Hooks<O>> {
        self.priced.query.hooks()
    }
}
