//! What memory costs a loop: waiting for its own stores, and the limits on accesses.

use schedgen_runtime::{InstrFlags, Instruction, Register};

use super::aliases::{self, Alias, Overlap};
use super::dependences::{Dependence, Through};
use super::effects::Effects;
use super::pieces::Pieces;
use super::priced::Priced;
use crate::{Assumption, Cpu};

/// Adds the dependences through memory that the model can price, and notes the others. Gives the
/// cycles that an iteration's failed forwardings take in turn, if it has any.
pub fn add_dependences<O: Copy>(
    cpu: &Cpu<O>,
    block: &mut [Priced<O>],
    pieces: &Pieces,
    dependences: &mut [Vec<Dependence>],
) -> Option<f64> {
    let mut blocked_loads = Vec::new();
    for alias in aliases::find(cpu, block, pieces) {
        // Loads that wait for the same stores wait side by side.
        let is_newer = |&last: &usize| alias.iterations == 0 && alias.store >= last;
        let takes_a_turn = blocked_loads.last().is_none_or(is_newer);
        if alias.overlap == Overlap::Partial && takes_a_turn {
            blocked_loads.push(alias.load);
        }
        match price(cpu, block, &alias) {
            Some(dependence) => dependences[alias.load].push(dependence),
            None => {
                let assumption = Assumption::StoreIsNotAwaited(alias.store);
                block[alias.load].figures.assumptions.push(assumption);
            }
        }
    }
    let failed = Effects(&cpu.model).failed_forwarding().filter(|_| !blocked_loads.is_empty())?;
    Some(blocked_loads.len() as f64 * f64::from(failed.interval))
}

fn price<O: Copy>(cpu: &Cpu<O>, block: &[Priced<O>], alias: &Alias) -> Option<Dependence> {
    let (store, load, effects) = (&block[alias.store], &block[alias.load], Effects(&cpu.model));
    // A plain store has its data when it starts. One that loads has to compute it first.
    let data = if store.addressing.load.is_some() { store.figures.latency } else { 0 };
    let after = |latency: u32, advance: u32| Dependence {
        from: alias.store,
        latency: data + latency,
        advance,
        iterations: alias.iterations,
        through: Through::Memory,
    };
    if alias.overlap == Overlap::SameOperand {
        let has_index = load.addressing.load?.index != Register::NONE;
        let renaming = effects.renaming(store.query.opcode(), load.query.opcode(), has_index);
        if let Some(cycles) = renaming {
            return Some(after(cycles, cpu.model.load_latency().min(load.figures.latency)));
        }
    }
    let cycles = match alias.overlap {
        Overlap::Partial => effects.failed_forwarding()?.cycles,
        Overlap::SameOperand | Overlap::Covered => effects.forwarding(store.query.opcode())?,
    };
    Some(after(cycles.max(0) as u32, cycles.min(0).unsigned_abs().into()))
}

/// The cycles that an iteration's loads and stores need, if the model limits them.
pub fn access_bound<O: Copy>(cpu: &Cpu<O>, block: &[Priced<O>]) -> Option<f64> {
    let limits = Effects(&cpu.model).access_limits()?;
    let (mut loads, mut stores, mut both) = (0.0, 0.0, 0.0);
    for priced in block {
        let flags = cpu.model.instr_desc(priced.query.opcode()).flags();
        loads += f64::from(flags.contains(InstrFlags::LOAD));
        stores += f64::from(flags.contains(InstrFlags::STORE));
        both += f64::from(flags.intersects(InstrFlags::LOAD | InstrFlags::STORE));
    }
    let bounds = [(loads, limits.loads), (stores, limits.stores), (both, limits.both)];
    let cycles = bounds.map(|(count, limit)| count / f64::from(limit));
    cycles.into_iter().reduce(f64::max).filter(|_| both > 0.0)
}
