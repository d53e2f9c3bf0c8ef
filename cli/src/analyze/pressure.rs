//! How long an iteration holds each resource.

use std::collections::BTreeMap;

use schedgen_dsl::sched::{Id, ResourceId};
use serde::Serialize;

use super::engine::{Engine, Priced};
use crate::bits;
use crate::output::words;
use crate::sheet::charged_cycles;

#[derive(Serialize)]
pub struct Pressure {
    /// A resource, or the functional units that some stages choose from.
    pub name: String,
    pub units: u32,
    /// For a group, with all that its members are asked for.
    pub cycles: u64,
    pub per_unit: f64,
    /// The indices of the instructions that add to it.
    pub instructions: Vec<usize>,
}

/// For each instruction that holds something, its index and the cycles.
type Holders = Vec<(usize, u16)>;

/// The pressure on whatever the block asks for by name, the highest first, and the bound that
/// llvm-mca derives from resources.
pub fn measure(engine: &Engine, block: &[Priced]) -> (Vec<Pressure>, f64) {
    let model = &engine.target.models[engine.cpu.model];
    let mut held: BTreeMap<ResourceId, Holders> = BTreeMap::new();
    let mut charged: BTreeMap<ResourceId, u64> = BTreeMap::new();
    let mut staged: BTreeMap<u64, Holders> = BTreeMap::new();
    for (index, instruction) in block.iter().enumerate() {
        let Ok(class) = engine.model.resolve_sched_class(&engine.query(&instruction.line)) else {
            // Reservations can overlap each other, so they set no bound.
            let stages =
                engine.model.itinerary(instruction.line.opcode).map_or(&[][..], |it| it.stages());
            for stage in stages.iter().filter(|stage| !stage.reserved) {
                staged.entry(stage.units).or_default().push((index, stage.cycles));
            }
            continue;
        };
        for entry in class.resources() {
            let resource = ResourceId::new(entry.resource.index());
            held.entry(resource)
                .or_default()
                .push((index, entry.release_at_cycle - entry.acquire_at_cycle));
            *charged.entry(resource).or_default() += u64::from(charged_cycles(entry));
        }
    }

    let of_resource = |(&id, holders): (&ResourceId, &Holders)| {
        (
            charged[&id] > 0,
            Pressure::new(
                model.resources[id].name.into(),
                model.resources[id].units.into(),
                holders,
            ),
        )
    };
    let mut resources: Vec<_> = held.iter().map(of_resource).collect();
    // A group that nothing names is worth a row only if it is busier than everything in it.
    let highest_named =
        resources.iter().filter(|it| it.0).map(|it| it.1.per_unit).fold(0.0, f64::max);
    resources.retain(|(is_named, pressure)| *is_named || pressure.per_unit > highest_named);

    let all_units = model.itineraries.as_ref().map_or(&[][..], |all| &all.units);
    let stages = staged.keys().map(|&units| {
        let names = bits::members(units).map(|unit| all_units[unit].name);
        let within = staged.iter().filter(|&(&inner, _)| inner & !units == 0);
        let holders: Holders = within.flat_map(|(_, holders)| holders).copied().collect();
        Pressure::new(words::join(names, "|"), units.count_ones(), &holders)
    });
    let mut all: Vec<_> = stages.collect();
    let by_charge =
        charged.iter().map(|(&id, &cycles)| cycles as f64 / f64::from(model.resources[id].units));
    let bound = by_charge.chain(all.iter().map(|it| it.per_unit)).fold(0.0, f64::max);
    all.extend(resources.into_iter().map(|(_, pressure)| pressure));
    all.retain(|pressure| pressure.cycles > 0);
    all.sort_by(|a, b| b.per_unit.total_cmp(&a.per_unit));
    (all, bound)
}

impl Pressure {
    fn new(name: String, units: u32, holders: &Holders) -> Pressure {
        let cycles: u64 = holders.iter().map(|&(_, cycles)| u64::from(cycles)).sum();
        let mut instructions: Vec<_> =
            holders.iter().filter(|it| it.1 > 0).map(|it| it.0).collect();
        instructions.sort_unstable();
        instructions.dedup();
        Pressure { name, units, cycles, per_unit: cycles as f64 / f64::from(units), instructions }
    }
}
