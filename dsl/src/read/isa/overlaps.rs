//! Works out which registers lie within which, and which overlap.

use schedgen_base::order::Order;
use schedgen_model::isa::Register;
use schedgen_model::{IdVec, RegisterId};

use crate::read::reader::Reader;

type Registers = IdVec<RegisterId, Register>;

/// Fills in the sub-registers, super-registers and units, and gives the number of units.
pub(super) fn find_overlaps(reader: &Reader, registers: &mut Registers) -> usize {
    let mut search = Search::new(registers);
    for id in registers.ids() {
        let Some(within) = search.sub_registers(reader, registers, id) else { return 0 };
        for &inner in &within {
            registers[inner].super_registers.push(id);
        }
        registers[id].sub_registers = within;
    }
    number_units(reader, registers).unwrap_or(0)
}

struct Search {
    /// For each register, those that consist of it and of other parts after it.
    tuples_led: IdVec<RegisterId, Vec<RegisterId>>,
    /// The register in which each was last found.
    found_in: IdVec<RegisterId, Option<RegisterId>>,
}

impl Search {
    fn new(registers: &Registers) -> Search {
        let mut tuples_led: IdVec<_, _> = vec![Vec::new(); registers.len()].into();
        for (id, register) in registers.enumerate() {
            if let [first, _, ..] = register.parts[..]
                && register.is_covered_by_parts
            {
                tuples_led[first].push(id);
            }
        }
        Search { tuples_led, found_in: vec![None; registers.len()].into() }
    }

    /// A register holds its parts and theirs. One that is no more than its parts also holds each
    /// tuple of what it holds: `Q0_Q1_Q2` holds `Q1_Q2` and `D0_D1`.
    fn sub_registers(
        &mut self,
        reader: &Reader,
        registers: &Registers,
        whole: RegisterId,
    ) -> Option<Vec<RegisterId>> {
        let def = registers[whole].def;
        let mut found = vec![whole];
        self.found_in[whole] = Some(whole);
        let mut next = 0;
        while let Some(&outer) = found.get(next) {
            reader.spend(def, 4 + registers[outer].parts.len())?;
            for &part in &registers[outer].parts {
                if self.found_in[part].replace(whole) != Some(whole) {
                    found.push(part);
                }
            }
            next += 1;
        }
        next = 1;
        while let Some(&first) = found.get(next).filter(|_| registers[whole].is_covered_by_parts) {
            for &tuple in &self.tuples_led[first] {
                let parts = &registers[tuple].parts;
                reader.spend(def, 1 + parts.len() / 8)?;
                let is_held =
                    |&part: &RegisterId| part != whole && self.found_in[part] == Some(whole);
                if parts.iter().all(is_held) && self.found_in[tuple].replace(whole) != Some(whole) {
                    found.push(tuple);
                }
            }
            next += 1;
        }
        found.remove(0);
        Some(found)
    }
}

/// A register without parts is a unit, and so is the overlap of two aliases. A register has the
/// units of all that it holds.
fn number_units(reader: &Reader, registers: &mut Registers) -> Option<usize> {
    let mut own: IdVec<RegisterId, Vec<u32>> = vec![Vec::new(); registers.len()].into();
    let mut count = 0;
    for (id, register) in registers.enumerate() {
        if register.sub_registers.is_empty() {
            own[id].push(count);
            count += 1;
        }
        for &alias in &register.aliases {
            own[id].push(count);
            own[alias].push(count);
            count += 1;
        }
    }
    for id in registers.ids() {
        let register = &mut registers[id];
        for &held in register.sub_registers.iter().chain([&id]) {
            reader.spend(register.def, own[held].len())?;
            register.units.extend(&own[held]);
        }
        register.units.order();
        register.units.dedup();
    }
    Some(count as usize)
}
