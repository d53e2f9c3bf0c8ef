//! Typed indices into the vectors of a target.

pub use schedgen_base::ids::{DefId, Id, IdVec};

schedgen_base::ids! {
    OpcodeId,
    SchedClassId,
    ModelId,
    /// A `SchedWrite` or a `SchedRead`.
    RwId,
    RwListId,
    PredicateId,
    HookId,
    RegisterId,
    /// Within one model.
    ResourceId,
    /// Within one model.
    RowId,
    /// Within one model.
    ScheduleId,
    /// Within one model: a write that a read advance names.
    ForwardId,
    /// Within one model.
    ItineraryId,
}
