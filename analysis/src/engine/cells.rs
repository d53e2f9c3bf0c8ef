//! Reduces the registers of a block to a few *cells*.
//!
//! A write of `EAX` touches seven registers, but a block rarely tells them all apart. Registers
//! that nothing looks at are dropped, and those that every write treats alike share one cell.

use rustc_hash::FxHashMap;
use schedgen_runtime::Register;

pub struct Cells {
    watched: FxHashMap<Register, u32>,
    /// By watched register. All start in cell 0.
    cells: Vec<u32>,
    /// By cell, the last one that was split off it. Some cells end up empty.
    offshoots: Vec<u32>,
}

impl Cells {
    pub fn new() -> Cells {
        Cells { watched: FxHashMap::default(), cells: Vec::new(), offshoots: vec![0] }
    }

    /// Numbers a register that something looks at. All are watched before the first split.
    pub fn watch(&mut self, register: Register) -> u32 {
        let number = *self.watched.entry(register).or_insert(self.cells.len() as u32);
        self.cells.resize(self.watched.len(), 0);
        number
    }

    /// Parts registers that change together from all others. Returns the watched ones' numbers.
    pub fn split(&mut self, registers: impl Iterator<Item = Register>) -> Vec<u32> {
        let watched = registers.filter_map(|register| self.watched.get(&register).copied());
        let set: Vec<u32> = watched.collect();
        let first_new = self.offshoots.len() as u32;
        for &register in &set {
            let old = self.cells[register as usize] as usize;
            if self.offshoots[old] < first_new {
                self.offshoots[old] = self.offshoots.len() as u32;
                self.offshoots.push(0);
            }
            self.cells[register as usize] = self.offshoots[old];
        }
        set
    }

    pub fn count(&self) -> usize {
        self.offshoots.len()
    }

    /// After the last split, turns a register's number into its cell.
    pub fn resolve(&self, register: &mut u32) {
        *register = self.cells[*register as usize];
    }

    pub fn resolve_all(&self, registers: &mut Vec<u32>) {
        registers.iter_mut().for_each(|register| self.resolve(register));
        registers.sort_unstable();
        registers.dedup();
    }
}
