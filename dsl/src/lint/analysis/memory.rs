//! Which opcodes load or store, and which resources of each model serve them.

use rustc_hash::{FxHashMap, FxHashSet};
use schedgen_base::order::Order;
use schedgen_eval::{DefId, Value};
use schedgen_model::{Flag, IdVec, Model, ModelId, Opcode, OpcodeId, ResourceId, Timing};

use super::effort::Efforts;
use super::usage::Usage;
use crate::lint::Context;

/// A load unit serves at least this part of the loads,
const LEAST_SHARE: f64 = 0.15;
/// and that part is at least this many times its part of the other opcodes. Likewise for stores.
const LEAST_PREFERENCE: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::lint) enum Access {
    Load,
    Store,
    /// Nothing says that it touches memory.
    None,
    /// Both, or it is not clear which, or it is no ordinary instruction.
    Other,
}

impl Access {
    pub const KINDS: [Access; 2] = [Access::Load, Access::Store];

    pub fn noun(self) -> &'static str {
        if self == Access::Load { "load" } else { "store" }
    }
}

/// A count for each `Access`, by its discriminant.
type ByAccess = [usize; 4];

/// How many opcodes of each kind of access use each resource of a model.
pub(in crate::lint) struct Census {
    users: IdVec<ResourceId, ByAccess>,
    totals: ByAccess,
    /// For loads and for stores, sorted.
    units: [Vec<ResourceId>; 2],
}

pub(in crate::lint) fn find_accesses(cx: &Context) -> IdVec<OpcodeId, Access> {
    let mut addresses = FxHashMap::default();
    cx.target.opcodes.iter().map(|opcode| access(cx, opcode, &mut addresses)).collect()
}

pub(in crate::lint) fn take_censuses(cx: &Context) -> IdVec<ModelId, Census> {
    let mut sizes = vec![ByAccess::default(); cx.target.classes.len()];
    // Pairs of forms are what lints have doubts about, so they count only if there are no other loads.
    let doubtful: FxHashSet<_> =
        cx.memory_forms().iter().flat_map(|pair| [pair.load, pair.register]).collect();
    let ids = || cx.target.opcodes.ids();
    let has_others = ids().any(|id| cx.access(id) == Access::Load && !doubtful.contains(&id));
    for id in ids().filter(|id| !has_others || !doubtful.contains(id)) {
        sizes[cx.target.opcodes[id].class.index()][cx.access(id) as usize] += 1;
    }
    cx.target.models.iter().map(|model| Census::take(cx, model, &sizes)).collect()
}

impl Census {
    /// The resources that many opcodes with this access use, and few without one.
    pub fn units(&self, access: Access) -> &[ResourceId] {
        self.units.get(access as usize).map_or(&[], Vec::as_slice)
    }

    /// The part of the opcodes with this access that use the resource, if there are any.
    pub fn share(&self, resource: ResourceId, access: Access) -> Option<f64> {
        let (users, total) = (self.users[resource][access as usize], self.totals[access as usize]);
        (total > 0).then(|| users as f64 / total as f64)
    }

    /// Whether some path of `usage` takes a unit for this access.
    pub fn serves(&self, usage: Usage, access: Access) -> bool {
        let is_served = |timing: &Timing| {
            let units = self.units(access);
            timing.resources.iter().any(|taken| units.binary_search(&taken.resource).is_ok())
        };
        usage.timings().any(|(_, timing)| is_served(timing))
    }

    /// Counts an opcode by its own writes if it has some, since overrides are what is in doubt.
    fn take<'t, 'a>(cx: &Context<'t, 'a>, model: &'t Model, sizes: &[ByAccess]) -> Self {
        let mut users: IdVec<ResourceId, _> =
            vec![ByAccess::default(); model.resources.len()].into();
        let (mut totals, mut efforts) = (ByAccess::default(), Efforts::new(cx, model));
        let mut resources = Vec::new();
        for usage in cx.usages(model) {
            let Some((_, timing)) = usage.usual() else { continue };
            resources.clear();
            if usage.inst_rw.is_some() {
                for &write in usage.own_writes(cx) {
                    resources.extend(efforts.of(write).iter().flat_map(|own| &own.resources));
                }
                cx.spend(model.def, resources.len() / 2);
                resources.order();
                resources.dedup();
            }
            if resources.is_empty() {
                resources.extend(timing.resources.iter().map(|taken| taken.resource));
            }
            for (kind, &size) in sizes[usage.class.index()].iter().enumerate() {
                totals[kind] += size;
                resources.iter().for_each(|&resource| users[resource][kind] += size);
            }
        }
        let mut census = Census { users, totals, units: Default::default() };
        census.units = Access::KINDS.map(|access| {
            let is_unit = |&resource: &ResourceId| {
                let share = census.share(resource, access).unwrap_or(0.0);
                let others = census.share(resource, Access::None).unwrap_or(0.0);
                share >= LEAST_SHARE && others * LEAST_PREFERENCE <= share
            };
            model.resources.ids().filter(is_unit).collect()
        });
        census
    }
}

/// `addresses` remembers which operand classes are addresses.
fn access(cx: &Context, opcode: &Opcode, addresses: &mut FxHashMap<DefId, bool>) -> Access {
    let is = |flag| opcode.flags.get(flag) == Some(true);
    if opcode.is_generic || is(Flag::Call) || is(Flag::Return) {
        return Access::Other;
    }
    // LLVM infers an unset flag from the instruction's pattern. An address is the next best sign.
    let mut has_address = || {
        let sources = cx.value(opcode.def, cx.field.InOperandList).and_then(Value::as_dag);
        let mut classes =
            sources.iter().flat_map(|dag| dag.args).filter_map(|source| source.value.as_def());
        classes.any(|class| {
            let is_address = || cx.text(class, cx.field.OperandType) == "OPERAND_MEMORY";
            *addresses.entry(class).or_insert_with(is_address)
        })
    };
    match (opcode.flags.get(Flag::Load), opcode.flags.get(Flag::Store)) {
        (Some(true), Some(true)) => Access::Other,
        (Some(true), _) => Access::Load,
        (_, Some(true)) => Access::Store,
        (Some(false), Some(false)) => Access::None,
        _ if !has_address() => Access::None,
        (None, _) if opcode.num_defs > 0 => Access::Load,
        _ => Access::Other,
    }
}
