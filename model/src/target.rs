//! The whole of a checked target.

use rustc_hash::FxHashMap;
use schedgen_base::source::Sources;

use crate::ids::*;
use crate::isa::InstructionSet;
use crate::{Definitions, Hook, Model, Opcode, Operands, Predicate, Provenance, ReadWrite, RwList};

#[derive(Default)]
pub struct Target {
    /// The name of the `Target` def. Stand-alone models have none.
    pub name: Option<String>,
    /// In LLVM's order: generic opcodes, then pseudos by name, then the rest by name.
    pub opcodes: IdVec<OpcodeId, Opcode>,
    pub classes: IdVec<SchedClassId, SchedClass>,
    /// The selected CPUs, by name.
    pub cpus: Vec<Cpu>,
    /// The models of the selected CPUs, in order of first use.
    pub models: IdVec<ModelId, Model>,
    /// The predicates that those models use. Parts come before the whole.
    pub predicates: IdVec<PredicateId, Predicate>,
    pub hooks: IdVec<HookId, Hook>,
    /// The registers that those predicates name.
    pub registers: IdVec<RegisterId, Named>,
    /// Every write and read that an instruction, an override or an alias reaches.
    pub read_writes: IdVec<RwId, ReadWrite>,
    pub rw_lists: IdVec<RwListId, RwList>,
    /// The tree of each predicate record that an arm, an idiom or an adjustment has as a condition.
    pub predicate_ids: FxHashMap<DefId, PredicateId>,
    /// Read on request.
    pub operands: Option<IdVec<OpcodeId, Operands>>,
    /// Read on request.
    pub instruction_set: Option<InstructionSet>,
    /// The names and places of the records that all of the above refer to.
    pub definitions: Definitions,
    /// Read on request.
    pub provenance: Option<Provenance>,
    /// The text that all spans lie in.
    pub sources: Sources,
    /// What compiling left of the limit on steps, for the work that is done on the target.
    pub steps_left: usize,
}

impl Target {
    /// Panics unless the operands were asked for.
    pub fn operands(&self, opcode: OpcodeId) -> &Operands {
        &self.operands.as_ref().expect("the operands were asked for")[opcode]
    }

    pub fn predicate_of(&self, def: DefId) -> Option<PredicateId> {
        self.predicate_ids.get(&def).copied()
    }
}

/// A record that is no more than a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    pub name: String,
    pub def: DefId,
}

/// Opcodes that every selected model treats alike. Class 0 holds those that nothing schedules,
/// and is the only one that can be empty.
#[derive(Clone, Debug)]
pub struct SchedClass {
    pub opcodes: Vec<OpcodeId>,
    /// The opcodes' `InstrItinClass`, unless it is `NoItinerary`.
    pub itinerary: Option<DefId>,
    /// The opcodes' own `SchedRW`.
    pub list: RwListId,
}

#[derive(Clone, Debug)]
pub struct Cpu {
    pub name: String,
    pub def: DefId,
    /// Other names, from `ProcessorAlias` records.
    pub aliases: Vec<String>,
    pub model: ModelId,
    /// The feature hooks whose feature the CPU lists or implies.
    pub features: Vec<HookId>,
}
