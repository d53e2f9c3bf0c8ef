//! What a scheduling class asks of the units and their buffers.

use schedgen_runtime::MCSchedClassDesc;

use super::Machine;
use super::units::groups_find_units;

#[derive(Default, PartialEq)]
pub struct Demand {
    /// Single kinds first, then groups from the smallest up.
    pub uses: Vec<Use>,
    /// The kinds of unit that it names.
    pub kinds: u64,
    /// Every group that it touches, also through a member. None of them may be reserved.
    pub groups: Vec<usize>,
    /// Two of its groups share a unit, so one's choice can starve the other.
    pub has_overlap: bool,
    /// Those groups would never all find a unit, even on an idle CPU. They then take turns.
    pub is_unsatisfiable: bool,
    /// The resources in whose buffers it waits.
    pub buffers: Vec<usize>,
    /// The resources without a buffer, which it claims from dispatch until it is done with them.
    pub claims: Vec<Claim>,
    /// It has no buffer to wait in, so it issues in the cycle of its dispatch if it can.
    pub issues_at_dispatch: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Use {
    pub resource: usize,
    /// The resource's kinds of unit.
    pub kinds: u64,
    pub cycles: u32,
    pub holding: Holding,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Holding {
    /// One unit of a single kind.
    Unit,
    /// One unit of a group. The smaller uses within the group take theirs too, so it needs this
    /// many kinds to be free.
    Member { free_kinds: u32 },
    /// The smaller uses take all members, so the cycles that are left block the group as a whole.
    Reservation,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Claim {
    pub resource: usize,
    pub cycles: u32,
}

impl Demand {
    /// The error is a resource that the simulation cannot represent.
    pub fn of(machine: &Machine, class: MCSchedClassDesc) -> Result<Demand, usize> {
        // llvm-mca ignores `AcquireAtCycles`: everything is held from issue.
        let entries = class.resources().filter(|entry| entry.release_at_cycle > 0);
        let listed: Vec<Claim> = entries
            .map(|entry| Claim {
                resource: entry.resource.index(),
                cycles: entry.release_at_cycle.into(),
            })
            .collect();
        let resource = |entry: &Claim| &machine.resources[entry.resource];
        if let Some(entry) = listed.iter().find(|entry| resource(entry).is_beyond_limits) {
            return Err(entry.resource);
        }

        let uses = own_uses(machine, &listed);
        let (mut kinds, mut in_groups, mut has_overlap) = (0, 0, false);
        for usage in &uses {
            if usage.holding == Holding::Unit {
                kinds |= usage.kinds;
            } else {
                has_overlap |= in_groups & usage.kinds != 0;
                in_groups |= usage.kinds;
            }
        }
        let units_of = |kind: usize| machine.resources[machine.kinds[kind]].units;
        let claims: Vec<Claim> =
            listed.iter().filter(|entry| resource(entry).buffer == Some(0)).copied().collect();
        let is_in_order = listed.iter().all(|entry| matches!(resource(entry).buffer, Some(0 | 1)));
        let groups = listed.iter().filter(|entry| resource(entry).is_group);
        Ok(Demand {
            kinds,
            groups: groups.map(|entry| entry.resource).collect(),
            has_overlap,
            is_unsatisfiable: has_overlap && groups_find_units(&uses, u64::MAX, units_of).is_err(),
            buffers: buffers(machine, &listed),
            issues_at_dispatch: is_in_order && !claims.is_empty(),
            claims,
            uses,
        })
    }
}

/// The tables repeat the use of a unit in each group that holds it. This takes those cycles out.
fn own_uses(machine: &Machine, listed: &[Claim]) -> Vec<Use> {
    let unreduced = listed.iter().map(|&Claim { resource, cycles }| {
        let is_group = machine.resources[resource].is_group;
        let holding = if is_group { Holding::Member { free_kinds: 1 } } else { Holding::Unit };
        Use { resource, kinds: machine.resources[resource].kinds, cycles, holding }
    });
    let mut uses: Vec<Use> = unreduced.collect();
    uses.sort_unstable_by_key(|usage| {
        (usage.holding != Holding::Unit, usage.kinds.count_ones(), usage.resource)
    });
    for index in 0..uses.len() {
        let inner = uses[index];
        if inner.cycles == 0 {
            continue;
        }
        // What a resource holds only as the `Super` of another is not repeated in its groups.
        let is_part =
            |entry: &&Claim| machine.resources[entry.resource].whole == Some(inner.resource);
        let for_parts: u32 = listed.iter().filter(is_part).map(|entry| entry.cycles).sum();
        let outer = uses[index + 1..].iter_mut().filter(|outer| inner.kinds & !outer.kinds == 0);
        for outer in outer {
            outer.cycles = outer.cycles.saturating_add(for_parts).saturating_sub(inner.cycles);
            if let Holding::Member { free_kinds } = &mut outer.holding {
                *free_kinds += 1;
            }
        }
    }
    uses.retain(|usage| usage.cycles > 0);
    for usage in &mut uses {
        if let Holding::Member { free_kinds } = usage.holding
            && free_kinds > usage.kinds.count_ones()
        {
            usage.holding = Holding::Reservation;
        }
    }
    uses
}

/// The buffers of the listed resources, and of the groups that hold the `Super` of one.
fn buffers(machine: &Machine, listed: &[Claim]) -> Vec<usize> {
    let wholes = listed.iter().filter_map(|entry| machine.resources[entry.resource].whole);
    let in_wholes = wholes.fold(0, |kinds, whole| kinds | machine.resources[whole].kinds);
    let is_used = |&index: &usize| {
        let resource = &machine.resources[index];
        resource.is_group && resource.kinds & in_wholes != 0
            || listed.iter().any(|entry| entry.resource == index)
    };
    machine.buffered.iter().copied().filter(is_used).collect()
}
