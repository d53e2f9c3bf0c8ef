//! A divide that frees its unit at once, or does without it, where its siblings block it.

use rustc_hash::FxHashMap;
use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{IdVec, Model, ModelId, OpcodeId, ResourceId, ResourceUse, Timing};

use crate::lint::Context;
use crate::lint::analysis::figures::latency;
use crate::lint::analysis::memory::Access;
use crate::lint::analysis::places::Place;
use crate::lint::analysis::siblings::{Bank, is_pseudo};
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::{Grouped, by_def};

macro_rules! with_cost {
    ($cost:literal) => {
        example!(
            with "foreach width = [16, 32, 64] in def DIV#width : Op<[], [Reg], [Reg, Reg]>;";
            "def Divider : ProcResource<1>;", "def : WriteRes<WriteALU, []>;",
            "def : OpLatency<8, (instrs DIV16), [Divider]> { let ReleaseAtCycles = [8]; }", $cost,
            "def : OpLatency<22, (instrs DIV64), [Divider]> { let ReleaseAtCycles = [22]; }"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "divider-not-held",
    category: Category::Lint,
    why: "A divide frees its unit after one cycle, or does not take it at all, while the same \
          operation at another width or in another form blocks that unit. It then seems to be \
          pipelined. Usually `ReleaseAtCycles` is missing, or names the wrong resource.",
    bad: with_cost!("def : OpLatency<13, (instrs DIV32), [Divider]>;"),
    good: with_cost!(
        "def : OpLatency<13, (instrs DIV32), [Divider]> { let ReleaseAtCycles = [13]; }"
    ),
};

/// Nothing faster counts as a long operation.
const LEAST_LATENCY: i16 = 4;
/// A unit is blocked if it is held this long, and for a quarter of the latency.
const LEAST_HOLD: u16 = 3;
/// Peers are examined only if one of them has this reciprocal throughput, or a higher one.
const LEAST_OCCUPANCY: f32 = 1.5;
/// A unit is meant for long operations if this part of its users block it.
const DEDICATED_SHARE: f32 = 0.5;

/// Opcodes that would share a divider.
struct Peers {
    opcodes: Vec<OpcodeId>,
    /// The mnemonic says that they divide or take a root. Others need more evidence.
    are_divides: bool,
}

/// The unit that most of the peers block.
struct Divider {
    resource: ResourceId,
    holders: Vec<OpcodeId>,
    /// Of the fastest holder.
    latency: i16,
}

struct Fault {
    place: Place,
    divider: ResourceId,
    holder: OpcodeId,
    takes_divider: bool,
    opcodes: Vec<OpcodeId>,
}

pub(super) fn check(cx: &Context) {
    let mut all_peers = None;
    for (id, model) in cx.models() {
        let blocking = blocking_shares(cx, model);
        if blocking.iter().all(|&share| share == 0.0) {
            continue;
        }
        let mut faults = Grouped::new();
        for peers in all_peers.get_or_insert_with(|| find_peers(cx)).iter() {
            for mut fault in faults_among(cx, id, &blocking, peers) {
                let mut opcodes = std::mem::take(&mut fault.opcodes);
                faults.entry(by_def(fault.place.def), fault).opcodes.append(&mut opcodes);
            }
        }
        for fault in faults.values {
            cx.report(fault.place.def, describe(cx, model, &fault));
        }
    }
}

/// Each family, but that the divides on one bank of registers go together if their mnemonics differ
/// only in a sign or an ending, as `sdiv` and `udiv` or `divs` and `divd` do.
fn find_peers(cx: &Context) -> Vec<Peers> {
    let mut peers = Grouped::new();
    let mut stems: FxHashMap<&str, usize> = FxHashMap::default();
    for (index, family) in cx.siblings().families.iter().enumerate() {
        let stem = divide_stem(&family.operation);
        if stem.is_none() && family.members.len() < 3 {
            continue;
        }
        for &opcode in &family.members {
            if is_pseudo(cx, opcode) || stem.is_none() && cx.access(opcode) != Access::None {
                continue;
            }
            let key = match stem.map(|stem| (stem, bank_of(cx, opcode))) {
                Some((stem, bank)) if bank != Bank::Unknown => {
                    [*stems.entry(stem).or_insert(index), 1, bank as usize]
                }
                _ => [index, 0, 0],
            };
            let first = Peers { opcodes: Vec::new(), are_divides: stem.is_some() };
            peers.entry(key, first).opcodes.push(opcode);
        }
    }
    peers.values
}

/// `div` for `udivw`, and `fsqrt` for `fsqrts`. A reciprocal root is only an estimate, and has none.
fn divide_stem(operation: &str) -> Option<&str> {
    let end = ["div", "sqrt"].iter().find_map(|word| Some(operation.find(word)? + word.len()))?;
    let stem = &operation[..end];
    let is_signed = matches!(stem, "sdiv" | "udiv" | "idiv");
    (!stem.ends_with("rsqrt")).then_some(if is_signed { "div" } else { stem })
}

/// A form with only an address, or with implicit registers, is on the bank of its family.
fn bank_of(cx: &Context, opcode: OpcodeId) -> Bank {
    let first_bank =
        |opcode| cx.form(opcode).slots.iter().find_map(|slot| Some(slot.register?.bank));
    let of_family =
        || cx.siblings().family_of(opcode)?.members.iter().find_map(|&member| first_bank(member));
    first_bank(opcode).or_else(of_family).unwrap_or(Bank::Unknown)
}

fn blocks(model: &Model, taken: &ResourceUse, timing: &Timing) -> bool {
    let cycles = taken.release - taken.acquire;
    cycles >= LEAST_HOLD
        && cycles > model.resources[taken.resource].units
        && latency(timing).is_some_and(|latency| i32::from(cycles) * 4 >= latency.into())
}

/// For each resource, the part of its users that block it.
fn blocking_shares<'t>(cx: &Context<'t, '_>, model: &'t Model) -> IdVec<ResourceId, f32> {
    let (mut users, mut blockers) =
        (vec![0.0; model.resources.len()], vec![0.0; model.resources.len()]);
    for (_, timing) in cx.usages(model).filter_map(Usage::usual) {
        for taken in &timing.resources {
            users[taken.resource.index()] += 1.0;
            blockers[taken.resource.index()] += f32::from(blocks(model, taken, timing));
        }
    }
    users
        .iter()
        .zip(blockers)
        .map(|(&users, blockers): (&f32, f32)| blockers / users.max(1.0))
        .collect()
}

fn faults_among(
    cx: &Context,
    id: ModelId,
    blocking: &IdVec<ResourceId, f32>,
    peers: &Peers,
) -> Vec<Fault> {
    let model = &cx.target.models[id];
    let is_long =
        |&opcode: &OpcodeId| cx.figures(id, opcode).is_some_and(|own| own.latency >= LEAST_LATENCY);
    let blocks_any =
        |opcode| cx.figures(id, opcode).is_some_and(|own| own.occupancy >= LEAST_OCCUPANCY);
    if !peers.opcodes.iter().any(|&opcode| blocks_any(opcode)) {
        return Vec::new();
    }
    let long: Vec<_> = peers.opcodes.iter().copied().filter(is_long).collect();
    let Some(divider) = find_divider(cx, model, blocking, &long) else { return Vec::new() };
    let fault = |&opcode: &OpcodeId| fault_of(cx, model, blocking, &divider, opcode);
    let mut faults: Vec<_> = long.iter().filter_map(fault).collect();

    let holders = divider.holders.len();
    let is_lone_exception = holders > faults.len()
        && holders + faults.len() == peers.opcodes.len()
        && faults.iter().all(|fault| fault.place.def == faults[0].place.def);
    if !peers.are_divides {
        let is_convincing = is_lone_exception && divider.latency >= 2 * LEAST_LATENCY;
        return if is_convincing { faults } else { Vec::new() };
    }
    if 2 * holders < faults.len() {
        return Vec::new();
    }
    // Another mnemonic may well have another unit.
    faults.retain_mut(|fault| {
        let is_sibling = |&&holder: &&OpcodeId| cx.siblings().are_related(holder, fault.opcodes[0]);
        cx.spend(fault.place.def, holders / 8);
        let sibling = divider.holders.iter().find(is_sibling);
        fault.holder = *sibling.unwrap_or(&fault.holder);
        sibling.is_some() || fault.takes_divider || is_lone_exception
    });
    faults
}

/// The first path of an opcode that holds neither the divider nor a unit that could stand for it.
fn fault_of<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
    blocking: &IdVec<ResourceId, f32>,
    divider: &Divider,
    opcode: OpcodeId,
) -> Option<Fault> {
    let is_dedicated = |resource: ResourceId| blocking[resource] >= DEDICATED_SHARE;
    let usage = cx.usage_of(model, opcode)?;
    for (path, timing) in usage.timings() {
        // An early exit is no fault.
        if latency(timing).is_none_or(|cycles| cycles < LEAST_LATENCY.max(divider.latency / 2)) {
            continue;
        }
        let takes_divider = timing.resources.iter().any(|taken| taken.resource == divider.resource);
        let mut held = timing.resources.iter().filter(|taken| taken.release - taken.acquire > 1);
        let is_excused = match takes_divider || !is_dedicated(divider.resource) {
            true => held.next().is_some(),
            false => held.any(|taken| blocking[taken.resource] >= blocking[divider.resource]),
        };
        if let Some(cost) = cx.main_cost(model, path)
            && !is_excused
            && !cx.lacks(model, opcode)
        {
            return Some(Fault {
                place: usage.at_cost(cx, cost),
                divider: divider.resource,
                holder: divider.holders[0],
                takes_divider,
                opcodes: vec![opcode],
            });
        }
    }
    None
}

fn find_divider<'t>(
    cx: &Context<'t, '_>,
    model: &'t Model,
    blocking: &IdVec<ResourceId, f32>,
    opcodes: &[OpcodeId],
) -> Option<Divider> {
    let mut candidates = Grouped::new();
    for &opcode in opcodes {
        let Some((_, timing)) = cx.usage_of(model, opcode).and_then(Usage::usual) else { continue };
        for taken in timing.resources.iter().filter(|taken| blocks(model, taken, timing)) {
            let first =
                Divider { resource: taken.resource, holders: Vec::new(), latency: i16::MAX };
            let divider = candidates.entry([taken.resource.index(), 0, 0], first);
            divider.holders.push(opcode);
            divider.latency = divider.latency.min(latency(timing).unwrap_or(0));
        }
    }
    // A group is blocked whenever one of its units is, and says less.
    let merit = |divider: &Divider| {
        let is_group = !model.resources[divider.resource].members.is_empty();
        divider.holders.len() as f32 * blocking[divider.resource] * if is_group { 0.5 } else { 1.0 }
    };
    candidates.values.into_iter().max_by(|one, other| merit(one).total_cmp(&merit(other)))
}

fn describe<'t>(cx: &Context<'t, '_>, model: &'t Model, fault: &Fault) -> Diagnostic {
    let unit = cx.reader.mention(model.resources[fault.divider].def, "unit");
    let (opcodes, holder) = (cx.mention_opcodes(&fault.opcodes), cx.opcode_name(fault.holder));
    let (label, help) = match fault.takes_divider {
        true => (
            "this frees it after one cycle",
            "state in `ReleaseAtCycles` how long the unit is busy",
        ),
        false => ("this does not take it", "add the unit to the write, with its `ReleaseAtCycles`"),
    };
    let message = format!("in `{}`, {unit} is not held by {opcodes}", model.name);
    let diagnostic = Diagnostic::new(&CODE, fault.place.span, message).label(label).help(help);
    let blocker = cx
        .usage_of(model, fault.holder)
        .and_then(|usage| Some(usage.at_cost(cx, cx.main_cost(model, usage.usual()?.0)?)));
    match blocker {
        Some(place) => diagnostic.also(place.span, format!("`{holder}` blocks it")),
        None => diagnostic,
    }
}
