//! Which loads read what the loop's own stores wrote.
//!
//! The loop is run for a few iterations on symbols instead of numbers. Two addresses count as the
//! same only if they were computed alike, so two pointers that happen to be equal are missed.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxBuildHasher;
use schedgen_runtime::v1::Access;
use schedgen_runtime::{Instruction, Operand, Register};

use super::pieces::Pieces;
use super::priced::Priced;
use crate::Cpu;

/// The loads of the last one are reported, so a value can be carried over one less.
const ITERATIONS: u32 = 3;
/// Older stores have long left any core's queue.
const MOST_STORES_SEARCHED: usize = 128;

/// A load that reads bytes of an earlier store. Both are positions in the block.
pub struct Alias {
    pub store: usize,
    pub load: usize,
    /// How many iterations earlier the store ran.
    pub iterations: u32,
    pub overlap: Overlap,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// The same bytes, named by registers that no instruction has written in between.
    SameOperand,
    /// The store has all the bytes.
    Covered,
    Partial,
}

/// An unknown number, plus a known one.
#[derive(Clone, Copy, PartialEq, Hash)]
struct Value {
    symbol: u64,
    offset: i64,
    /// Changes whenever the register is written, also with the same value.
    version: u64,
}

#[derive(Clone, Copy)]
struct Place {
    symbol: u64,
    start: i64,
    bytes: i64,
    /// Of the address's registers.
    version: u64,
}

struct Stored {
    place: Place,
    symbol: u64,
    instruction: usize,
    iteration: u32,
}

struct Run<'r, O> {
    cpu: &'r Cpu<'r, O>,
    pieces: &'r Pieces,
    /// By piece, what was last written to it, as the value of the whole register.
    values: Vec<Option<Value>>,
    stores: Vec<Stored>,
    aliases: Vec<Alias>,
}

pub fn find<O: Copy>(cpu: &Cpu<O>, block: &[Priced<O>], pieces: &Pieces) -> Vec<Alias> {
    let loads = block.iter().any(|priced| priced.addressing.load.is_some());
    if !loads || block.iter().all(|priced| priced.addressing.store.is_none()) {
        return Vec::new();
    }
    let values = vec![None; pieces.count()];
    let mut run = Run { cpu, pieces, values, stores: Vec::new(), aliases: Vec::new() };
    for iteration in 0..ITERATIONS {
        run.aliases.clear();
        block.iter().enumerate().for_each(|(index, priced)| run.step(priced, index, iteration));
    }
    run.aliases
}

impl<O: Copy> Run<'_, O> {
    fn step(&mut self, priced: &Priced<O>, index: usize, iteration: u32) {
        // What an instruction computes depends only on which it is and on what it reads.
        let mut symbol = hash(index);
        for source in priced.operands.uses.iter().filter(|source| !priced.ignores(source)) {
            let value = self.value(source.at.register);
            symbol = hash((symbol, value.symbol, value.offset));
        }
        if let Some(access) = priced.addressing.load {
            let place = self.place(access, index);
            let loaded = self.load(place, index, iteration);
            // Two plain loads of one address give the same pointer.
            let address_registers = [access.base, access.index];
            let mut sources = priced.operands.uses.iter();
            symbol = if sources.all(|source| address_registers.contains(&source.at.register)) {
                hash((loaded, self.opcode_index(priced), last_immediate(priced)))
            } else {
                hash((symbol, loaded))
            };
        }
        if let Some(access) = priced.addressing.store {
            let place = self.place(access, index);
            self.stores.push(Stored { place, symbol, instruction: index, iteration });
        }

        let sum = priced.addressing.sum.map(|sum| (sum, self.value(sum.source)));
        let version = hash((index, iteration));
        for def in &priced.operands.defs {
            let value = Value { symbol: hash((symbol, def.at.operand)), offset: 0, version };
            self.write(def.at.register, value);
        }
        if let Some((sum, source)) = sum {
            // A stack engine moves the pointer without writing the register.
            let version = self.value(sum.result).version;
            let value = Value { offset: source.offset.wrapping_add(sum.offset), version, ..source };
            self.write(sum.result, value);
        }
    }

    /// Notes the stores that it reads, and gives the symbol of its value.
    fn load(&mut self, place: Place, load: usize, iteration: u32) -> u64 {
        let mut symbol = hash((place.symbol, place.start));
        let mut is_first = true;
        for stored in self.stores.iter().rev().take(MOST_STORES_SEARCHED) {
            let distance = place.start.wrapping_sub(stored.place.start);
            let overlaps = -place.bytes < distance && distance < stored.place.bytes;
            if stored.place.symbol != place.symbol || !overlaps {
                continue;
            }
            let covers = distance >= 0 && distance + place.bytes <= stored.place.bytes;
            let is_alike =
                place.bytes == stored.place.bytes && place.version == stored.place.version;
            let overlap = match (covers && is_first, is_alike) {
                (true, true) => Overlap::SameOperand,
                (true, false) => Overlap::Covered,
                (false, _) => Overlap::Partial,
            };
            let iterations = iteration - stored.iteration;
            self.aliases.push(Alias { store: stored.instruction, load, iterations, overlap });
            (symbol, is_first) = (hash((symbol, stored.symbol)), false);
            if covers {
                break;
            }
        }
        symbol
    }

    fn place(&self, access: Access, instruction: usize) -> Place {
        let (base, index) = (self.value(access.base), self.value(access.index));
        // A symbol cannot be compared with another instruction's.
        let unknown = access.offset.is_none().then_some(instruction);
        let known = base.offset.wrapping_add(index.offset.wrapping_mul(access.scale));
        Place {
            symbol: hash((base.symbol, index.symbol, access.scale, unknown)),
            start: known.wrapping_add(access.offset.unwrap_or(0)),
            bytes: access.bytes.into(),
            version: hash((base.version, index.version)),
        }
    }

    fn write(&mut self, register: Register, value: Value) {
        for &piece in self.pieces.of(register) {
            self.values[piece] = Some(value);
        }
    }

    fn value(&self, register: Register) -> Value {
        let unknown = |symbol| Value { symbol, offset: 0, version: symbol };
        if register == Register::NONE {
            return unknown(hash("no register"));
        }
        let pieces = self.pieces.of(register);
        let written = pieces.iter().filter_map(|&piece| self.values[piece]);
        // Pieces that were written apart make a new number.
        let join = |one, other| if one == other { one } else { unknown(hash((one, other))) };
        written.reduce(join).unwrap_or_else(|| unknown(hash(("before the loop", pieces.first()))))
    }

    fn opcode_index(&self, priced: &Priced<O>) -> Option<usize> {
        self.cpu.model.opcode_desc(priced.query.opcode()).map(|desc| desc.index())
    }
}

fn last_immediate<O: Copy>(priced: &Priced<O>) -> Option<Operand> {
    let last = priced.query.operand(priced.query.operand_count().checked_sub(1)?);
    last.filter(|operand| matches!(operand, Operand::Imm(_)))
}

/// The hasher would take 0 to 0, whatever its type, so it gets something to start from.
fn hash(value: impl Hash) -> u64 {
    FxBuildHasher.hash_one((u64::MAX / 3, value))
}
