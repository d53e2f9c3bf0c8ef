//! The smallest pieces of the registers of a block. Two registers overlap if they share one.

use std::num::NonZero;

use rustc_hash::FxHashMap;
use schedgen_runtime::{MCRegisterDesc, Register};

use super::priced::Priced;
use crate::Cpu;

/// Most blocks have no more registers, nor more pieces than twice this.
const USUAL_REGISTERS: usize = 24;

/// Pieces are numbered from 0 as they are met, so that what is known of each fits in a short list.
pub struct Pieces {
    /// By the index of one of the model's registers, its list. Lists are counted from 1.
    defined: Vec<Option<NonZero<u32>>>,
    /// The same for other registers.
    made_up: FxHashMap<Register, NonZero<u32>>,
    /// The lists, one after the other.
    lists: Vec<usize>,
    /// Where each list ends, after a 0.
    ends: Vec<usize>,
    /// By the model's register unit, its piece.
    of_units: Vec<Option<u32>>,
    count: usize,
}

impl Pieces {
    pub fn new<O: Copy>(cpu: &Cpu<O>, block: &[Priced<O>]) -> Pieces {
        let set = cpu.model.instruction_set();
        let mut pieces = Pieces {
            defined: vec![None; set.map_or(0, |set| set.registers().len())],
            made_up: FxHashMap::default(),
            ends: Vec::with_capacity(USUAL_REGISTERS),
            lists: Vec::with_capacity(2 * USUAL_REGISTERS),
            of_units: vec![None; set.map_or(0, |set| set.unit_count())],
            count: 0,
        };
        pieces.ends.push(0);
        let mut add = |register| {
            if register != Register::NONE && pieces.list_of(register).is_none() {
                pieces.add(register, set.and_then(|set| set.register(register)));
            }
        };
        for Priced { operands, addressing, .. } in block {
            operands.defs.iter().for_each(|def| add(def.at.register));
            operands.uses.iter().for_each(|source| add(source.at.register));
            for access in addressing.load.iter().chain(&addressing.store) {
                add(access.base);
                add(access.index);
            }
            if let Some(sum) = addressing.sum {
                add(sum.source);
                add(sum.result);
            }
        }
        pieces
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// A constant register has none, and neither has an empty operand.
    #[inline]
    pub fn of(&self, register: Register) -> &[usize] {
        let Some(list) = self.list_of(register) else { return &[] };
        let list = list.get() as usize;
        &self.lists[self.ends[list - 1]..self.ends[list]]
    }

    #[inline]
    fn list_of(&self, register: Register) -> Option<NonZero<u32>> {
        match register.index().and_then(|index| self.defined.get(index)) {
            Some(&list) => list,
            None => self.made_up.get(&register).copied(),
        }
    }

    fn add(&mut self, register: Register, desc: Option<MCRegisterDesc>) {
        match desc {
            Some(desc) if desc.is_constant() => {}
            Some(desc) => self.add_units(desc),
            // A register that the model does not define overlaps no other.
            None => {
                self.lists.push(self.count);
                self.count += 1;
            }
        }
        let list = NonZero::new(self.ends.len() as u32);
        self.ends.push(self.lists.len());
        match desc {
            Some(desc) => self.defined[desc.index()] = list,
            None => self.made_up.extend(list.map(|list| (register, list))),
        }
    }

    fn add_units(&mut self, register: MCRegisterDesc) {
        let start = self.lists.len();
        for unit in register.units() {
            let piece = self.of_units[unit].get_or_insert(self.count as u32);
            self.count = self.count.max(*piece as usize + 1);
            self.lists.push(*piece as usize);
        }
        // An artificial part, such as the upper half of `EAX`, is never written alone.
        for part in register.sub_registers() {
            if part.is_artificial() || part.is_constant() {
                part.units().for_each(|unit| self.leave_out(unit, start));
            }
        }
    }

    /// Takes a unit out of the last list, which begins at `start`.
    fn leave_out(&mut self, unit: usize, start: usize) {
        let is_it = |&piece: &usize| self.of_units[unit] == Some(piece as u32);
        if let Some(position) = self.lists[start..].iter().position(is_it) {
            self.lists.remove(start + position);
        }
    }
}
