//! What a new CPU of a target has to describe.

use std::collections::{BTreeSet, HashSet};

use schedgen_model::{DefId, Flag, OpcodeId, RwId, Shape, Target};

use crate::features::Features;
use crate::tablegen::NO_ADVANCE;

/// Each in source order.
#[derive(Default)]
pub(super) struct Duties {
    pub writes: BTreeSet<DefId>,
    pub reads: BTreeSet<DefId>,
    pub itineraries: BTreeSet<DefId>,
    /// The opcodes that have no writes of their own.
    pub unscheduled: usize,
}

impl Duties {
    /// The target's only CPU says nothing but a default, so this finds what falls to that.
    pub fn of(target: &Target) -> Duties {
        let model = &target.models[target.cpus[0].model];
        let (default, no_advance) = (model.default_latency, target.definitions.find(NO_ADVANCE));
        let plain = |rw: RwId| {
            let node = &target.read_writes[rw];
            matches!(node.shape, Shape::Plain).then_some(node.def)
        };
        let defaulted = model.structure.costs.iter().filter(|(_, cost)| Some(cost.def) == default);
        let paths = model.structure.schedules.iter().flat_map(|schedule| &schedule.paths);
        let reads =
            paths.flat_map(|path| &path.reads).filter(|&&rw| model.structure.cost(rw).is_none());
        let bare =
            target.classes.iter().filter(|class| target.rw_lists[class.list].writes.is_empty());
        Duties {
            writes: defaulted.filter_map(|&(rw, _)| plain(rw)).collect(),
            reads: reads
                .filter_map(|&rw| plain(rw))
                .filter(|&read| Some(read) != no_advance)
                .collect(),
            itineraries: target.classes.iter().filter_map(|class| class.itinerary).collect(),
            unscheduled: bare.map(|class| class.opcodes.len()).sum(),
        }
    }
}

/// The writes of the opcodes that the features allow, and of those that they exclude.
pub(super) struct Needs<'t> {
    pub allowed: HashSet<&'t str>,
    pub excluded: HashSet<&'t str>,
}

impl<'t> Needs<'t> {
    pub fn of(target: &'t Target, features: &Features) -> Needs<'t> {
        let structure = &target.models[target.cpus[0].model].structure;
        let writes = |opcodes: Vec<OpcodeId>| {
            let bindings =
                opcodes.into_iter().map(|opcode| &structure.bindings[target.opcodes[opcode].class]);
            let schedules: BTreeSet<_> = bindings.map(|binding| binding.schedule).collect();
            let paths =
                schedules.into_iter().flat_map(|schedule| &structure.schedules[schedule].paths);
            let writes = paths.flat_map(|path| path.writes.iter().flatten());
            writes.map(|&write| target.definitions.name(target.read_writes[write].def)).collect()
        };
        // A pseudo that only an extension's code leads to need not say so.
        let has_a_say = |&opcode: &OpcodeId| {
            features.decides(opcode) || target.opcodes[opcode].flags.get(Flag::Pseudo) != Some(true)
        };
        let (mut allowed, excluded): (Vec<_>, Vec<_>) =
            target.opcodes.ids().partition(|&opcode| features.allows(opcode));
        allowed.retain(has_a_say);
        Needs { allowed: writes(allowed), excluded: writes(excluded) }
    }
}
