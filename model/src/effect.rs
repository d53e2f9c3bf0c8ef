//! What a core does that LLVM's models cannot say: the records of `schedgen/hardware.td`.

use crate::ids::*;

#[derive(Clone, Debug)]
pub struct Effect {
    pub def: DefId,
    pub kind: EffectKind,
    /// The class's first arguments. Each is sorted.
    pub sets: Vec<Vec<OpcodeId>>,
    /// The arguments that follow, with a bit as 0 or 1.
    pub figures: Vec<i16>,
}

/// Each is named like its class, and `Debug` prints that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EffectKind {
    SustainedIssue,
    StackEngine,
    FusedPair,
    FalseDependence,
    EarlyLoads,
    StoreForwarding,
    FailedForwarding,
    MemoryRenaming,
    AccessLimits,
}

impl EffectKind {
    pub const ALL: [EffectKind; 9] = [
        EffectKind::SustainedIssue,
        EffectKind::StackEngine,
        EffectKind::FusedPair,
        EffectKind::FalseDependence,
        EffectKind::EarlyLoads,
        EffectKind::StoreForwarding,
        EffectKind::FailedForwarding,
        EffectKind::MemoryRenaming,
        EffectKind::AccessLimits,
    ];

    /// Whether a model can have only one.
    pub fn is_single(self) -> bool {
        use EffectKind::*;
        matches!(self, SustainedIssue | StackEngine | EarlyLoads | FailedForwarding | AccessLimits)
    }
}
