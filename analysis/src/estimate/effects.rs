//! What the model's records from `schedgen/hardware.td` say of an instruction.

use schedgen_runtime::SchedModel;
use schedgen_runtime::v1::{self, Effect, EffectKind};

pub struct Effects<'m, O>(pub &'m SchedModel<'m, O>);

#[derive(Clone, Copy)]
pub struct StackEngine {
    pub sync_latency: u32,
    pub addresses_sync: bool,
}

#[derive(Clone, Copy)]
pub struct FailedForwarding {
    pub cycles: i16,
    pub interval: i16,
}

#[derive(Clone, Copy)]
pub struct AccessLimits {
    pub loads: i16,
    pub stores: i16,
    pub both: i16,
}

impl<O: Copy> Effects<'_, O> {
    /// The stack engine, if it handles this opcode.
    pub fn stack_engine(&self, opcode: O) -> Option<StackEngine> {
        let [latency, addresses, _] = self.find(EffectKind::StackEngine, &[opcode])?;
        Some(StackEngine { sync_latency: latency as u32, addresses_sync: addresses != 0 })
    }

    /// The cycles for each micro-op.
    pub fn sustained_issue(&self) -> Option<f64> {
        let [micro_ops, cycles, _] = self.find(EffectKind::SustainedIssue, &[])?;
        Some(f64::from(cycles) / f64::from(micro_ops))
    }

    pub fn fuses(&self, first: O, second: O, have_same_result: bool) -> bool {
        let pair = self.find(EffectKind::FusedPair, &[first, second]);
        pair.is_some_and(|[needs_same_result, ..]| have_same_result || needs_same_result == 0)
    }

    /// The cycles from the old value of the first result to the new one, if it waits for that.
    pub fn false_dependence(&self, opcode: O) -> Option<u32> {
        self.find(EffectKind::FalseDependence, &[opcode]).map(|[cycles, ..]| cycles as u32)
    }

    pub fn has_early_loads(&self) -> bool {
        self.find(EffectKind::EarlyLoads, &[]).is_some()
    }

    pub fn forwarding(&self, store: O) -> Option<i16> {
        self.find(EffectKind::StoreForwarding, &[store]).map(|[cycles, ..]| cycles)
    }

    pub fn failed_forwarding(&self) -> Option<FailedForwarding> {
        let [cycles, interval, _] = self.find(EffectKind::FailedForwarding, &[])?;
        Some(FailedForwarding { cycles, interval })
    }

    /// The cycles that the value takes, if the pair can be renamed.
    pub fn renaming(&self, store: O, load: O, has_index: bool) -> Option<u32> {
        let [cycles, indexed, _] = self.find(EffectKind::MemoryRenaming, &[store, load])?;
        (indexed != 0 || !has_index).then_some(cycles as u32)
    }

    pub fn access_limits(&self) -> Option<AccessLimits> {
        let [loads, stores, both] = self.find(EffectKind::AccessLimits, &[])?;
        Some(AccessLimits { loads, stores, both })
    }

    /// The figures of the first record of a kind that has each opcode in the set at its position.
    fn find(&self, kind: EffectKind, opcodes: &[O]) -> Option<[i16; 3]> {
        let applies = |effect: &&Effect| {
            let mut wanted = effect.sets.iter().zip(opcodes);
            effect.kind == kind && wanted.all(|(&set, &opcode)| v1::is_in_set(self.0, set, opcode))
        };
        v1::effects(self.0).iter().find(applies).map(|effect| effect.figures)
    }
}
