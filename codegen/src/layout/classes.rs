//! The classes of a per-operand model.

use schedgen_base::budget::Budget;
use schedgen_base::order::Order;
use schedgen_model::{ForwardId, Model, ResourceId, ResourceUse, Row, Timing};
use schedgen_runtime::v1::{self, PackedClass};
use schedgen_runtime::{MCReadAdvanceEntry, MCWriteLatencyEntry, MCWriteProcResEntry};

use super::conditions::ConditionBuilder;
use super::pool::{Interner, Runs, append};

#[derive(Default)]
pub(super) struct Classes {
    /// One per row of the model, with the same index.
    pub classes: Vec<PackedClass>,
    pub use_lists: Vec<u16>,
    pub runs: Interner<v1::Run>,
    pub uses: Interner<MCWriteProcResEntry>,
    pub writes: Vec<MCWriteLatencyEntry>,
    pub reads: Vec<MCReadAdvanceEntry>,
    pub arms: Vec<v1::Arm>,
}

impl Classes {
    pub fn new(model: &Model, conditions: &mut ConditionBuilder, budget: &Budget) -> Classes {
        let mut all = Classes::default();
        if model.classes.is_none() {
            return all;
        }
        let (mut uses, mut writes, mut reads) = (Runs::default(), Runs::default(), Runs::default());
        for row in &model.rows {
            all.classes.push(match row {
                Row::NotModelled => v1::NOT_MODELLED,
                Row::Unsupported => v1::UNSUPPORTED,
                Row::Timing(timing) => {
                    let uses = uses.get(&mut all.use_lists, &timing.resources, |list| {
                        let entries = resource_entries(model, list, budget);
                        entries.into_iter().map(|entry| all.uses.id(entry) as u16)
                    });
                    let writes = writes.get(&mut all.writes, &timing.writes, |&list| {
                        list.iter().map(|write| v1::write(write.cycles.max(-1), write_id(write.id)))
                    });
                    let reads = reads.get(&mut all.reads, &timing.reads, |&list| {
                        list.iter()
                            .map(|read| v1::read(read.source, write_id(read.write), read.cycles))
                    });
                    let [writes, reads] = [writes, reads].map(|run| all.runs.id(run) as u16);
                    v1::timing(timing.micro_ops, flags(timing), uses, writes, reads)
                }
                Row::Variant(arms) => {
                    let arms = arms.iter();
                    let arms =
                        arms.map(|arm| v1::arm(conditions.all(&arm.when), arm.row.index() as u16));
                    v1::variant(append(&mut all.arms, arms))
                }
            });
        }
        all
    }

    pub fn longest_list(&self) -> usize {
        let Classes { classes, use_lists, runs, writes, reads, arms, .. } = self;
        let lengths = [
            classes.len(),
            use_lists.len(),
            runs.items.len(),
            writes.len(),
            reads.len(),
            arms.len(),
        ];
        lengths.into_iter().fold(0, usize::max)
    }
}

fn flags(timing: &Timing) -> u8 {
    (u8::from(timing.begin_group) * v1::BEGIN_GROUP)
        | (u8::from(timing.end_group) * v1::END_GROUP)
        | (u8::from(timing.retire_ooo) * v1::RETIRE_OOO)
}

fn write_id(id: Option<ForwardId>) -> u16 {
    id.map_or(0, |id| id.index() as u16 + 1)
}

/// The model charges each use to every group that contains it. A scoreboard must not book those
/// cycles again, so this works out which cycles are a group's own.
fn resource_entries(
    model: &Model,
    uses: &[ResourceUse],
    budget: &Budget,
) -> Vec<MCWriteProcResEntry> {
    let members = |resource: ResourceId| &model.resources[resource].members;
    let mut smallest_first: Vec<usize> = (0..uses.len()).collect();
    smallest_first.order_by_key(|&index| members(uses[index].resource).len());

    // What each use passes on to the groups around it. Most are implied, and pass on nothing.
    let mut passed_on: Vec<(ResourceId, u16)> = Vec::new();
    let mut own = vec![0; uses.len()];
    // For each resource, the latest use that has it as a member.
    let mut holders = vec![usize::MAX; model.resources.len()];
    for index in smallest_first {
        let ResourceUse { resource, acquire, release } = uses[index];
        if !budget.spend(8 + members(resource).len()) {
            break;
        }
        members(resource).iter().for_each(|member| holders[member.index()] = index);
        let is_member = |unit: &ResourceId| budget.spend(1) && holders[unit.index()] == index;
        let is_inside = |inner: ResourceId| match &members(inner)[..] {
            [] => is_member(&inner),
            theirs => theirs.iter().all(is_member),
        };
        let inside = passed_on.iter().filter(|&&(inner, _)| is_inside(inner));
        let rest = inside.fold(release, |rest, &(_, cycles)| rest.saturating_sub(cycles));
        own[index] = rest.min(release - acquire);
        if rest > 0 && budget.spend(uses.len()) {
            // What a `Super` is charged for its parts goes no further.
            let is_part =
                |part: &&ResourceUse| model.resources[part.resource].parent == Some(resource);
            let parts = uses.iter().filter(is_part);
            let rest = parts.fold(rest, |rest, part| rest.saturating_sub(part.release));
            passed_on.push((resource, rest));
        }
    }
    let entries = uses.iter().zip(own);
    entries
        .map(|(usage, own)| {
            v1::usage(usage.resource.index() as u16, usage.acquire, usage.release, own)
        })
        .collect()
}
