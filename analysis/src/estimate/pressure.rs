//! How long an iteration holds each resource.

use std::collections::BTreeMap;

use schedgen_runtime::{Instruction, MCWriteProcResEntry, ResourceId};
use serde::Serialize;

use super::priced::Priced;
use crate::Cpu;

/// The use of one resource in an iteration.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pressure {
    /// A resource, or the functional units that some stages choose from.
    pub name: String,
    /// How many there are.
    pub units: u32,
    /// For a group, with all that its members are asked for.
    pub cycles: u64,
    /// The cycles over the units.
    pub per_unit: f64,
    /// The instructions that add to it.
    pub instructions: Vec<usize>,
}

pub struct Measured {
    /// On whatever the block asks for by name, the highest first.
    pub pressure: Vec<Pressure>,
    /// The bound that llvm-mca derives from resources.
    pub charged: f64,
}

#[derive(Clone, Copy)]
struct Holder {
    instruction: usize,
    cycles: u16,
}

/// An instruction's use of a resource.
struct Held {
    resource: ResourceId,
    holder: Holder,
    /// The cycles that no smaller resource implies.
    charged: u16,
}

/// All uses of one resource.
struct Load<'h> {
    uses: &'h [Held],
    units: u32,
    per_unit: f64,
    charged: u64,
}

pub fn measure<O: Copy>(cpu: &Cpu<O>, block: &[Priced<O>]) -> Measured {
    let classes = block.iter().filter_map(|priced| priced.class);
    let mut held = Vec::with_capacity(classes.map(|class| class.resources().len()).sum());
    let mut by_units: BTreeMap<u64, Vec<Holder>> = BTreeMap::new();
    for (instruction, priced) in
        block.iter().enumerate().filter(|(_, priced)| priced.holds_resources)
    {
        if let Some(class) = priced.class {
            held.extend(class.resources().map(|entry| Held {
                resource: entry.resource,
                holder: Holder {
                    instruction,
                    cycles: entry.release_at_cycle - entry.acquire_at_cycle,
                },
                charged: charged_cycles(entry),
            }));
        } else if let Ok(itinerary) = cpu.model.itinerary(priced.query.opcode()) {
            // Reservations can overlap each other, so they set no bound.
            for stage in itinerary.stages().iter().filter(|stage| !stage.reserved) {
                by_units
                    .entry(stage.units)
                    .or_default()
                    .push(Holder { instruction, cycles: stage.cycles });
            }
        }
    }

    let stages = by_units.keys().map(|&units| {
        let names: Vec<&str> = cpu.names.functional_units(units).collect();
        let within = by_units.iter().filter(|&(&inner, _)| inner & !units == 0);
        Pressure::new(names.join("|"), units.count_ones(), within.flat_map(|(_, holders)| holders))
    });
    let mut pressure: Vec<Pressure> = stages.collect();
    let mut charged = pressure.iter().map(|stage| stage.per_unit).fold(0.0, f64::max);

    held.sort_unstable_by_key(|held| held.resource);
    let mut loads = Vec::with_capacity(held.len());
    loads.extend(held.chunk_by(|a, b| a.resource == b.resource).map(|uses| Load::new(cpu, uses)));
    let named = loads.iter().filter(|load| load.charged > 0);
    let highest_named = named.map(|load| load.per_unit).fold(0.0, f64::max);
    pressure.reserve(loads.len());
    for load in loads {
        charged = charged.max(load.charged as f64 / f64::from(load.units));
        // A group that nothing names is worth a row only if it is busier than everything in it.
        if load.charged > 0 || load.per_unit > highest_named {
            let name = cpu.names.resource(load.uses[0].resource).unwrap_or("?");
            let holders = load.uses.iter().map(|held| &held.holder);
            pressure.push(Pressure::new(name.into(), load.units, holders));
        }
    }
    pressure.retain(|pressure| pressure.cycles > 0);
    pressure.sort_by(|a, b| b.per_unit.total_cmp(&a.per_unit));
    Measured { pressure, charged }
}

/// llvm-mca counts from issue, even if the resource is acquired later.
fn charged_cycles(entry: &MCWriteProcResEntry) -> u16 {
    let is_all_its_own = entry.own_cycles == entry.release_at_cycle - entry.acquire_at_cycle;
    if is_all_its_own { entry.release_at_cycle } else { entry.own_cycles }
}

impl<'h> Load<'h> {
    fn new<O: Copy>(cpu: &Cpu<O>, uses: &'h [Held]) -> Self {
        let units = cpu.model.resource(uses[0].resource).map_or(1, |desc| desc.num_units.into());
        let cycles: u64 = uses.iter().map(|held| u64::from(held.holder.cycles)).sum();
        let charged = uses.iter().map(|held| u64::from(held.charged)).sum();
        Load { uses, units, per_unit: cycles as f64 / f64::from(units), charged }
    }
}

impl Pressure {
    fn new<'h>(name: String, units: u32, holders: impl Iterator<Item = &'h Holder>) -> Pressure {
        let (mut cycles, mut instructions) = (0, Vec::with_capacity(holders.size_hint().0));
        for holder in holders.filter(|holder| holder.cycles > 0) {
            cycles += u64::from(holder.cycles);
            instructions.push(holder.instruction);
        }
        instructions.sort_unstable();
        instructions.dedup();
        Pressure { name, units, cycles, per_unit: cycles as f64 / f64::from(units), instructions }
    }
}
