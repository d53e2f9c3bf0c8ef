//! A conversion that has the write of the opposite direction.

use schedgen_base::diagnostic::{Category, Code, Diagnostic};
use schedgen_model::{Model, OpcodeId, RwId};

use crate::lint::Context;
use crate::lint::analysis::memory::Access;
use crate::lint::analysis::places::Place;
use crate::lint::analysis::siblings::Bank;
use crate::lint::analysis::usage::Usage;
use crate::lint::grouped::Grouped;

macro_rules! with_opcode {
    ($opcode:literal) => {
        example!(
            with "def F16 : RegisterSet;", "def F32 : RegisterSet;", "def Widen : SchedWrite;", "def Narrow : SchedWrite;",
            "def CVT_S_H : Op<[Widen], [F32], [F16]>;", "def CVT_H_S : Op<[Narrow], [F16], [F32]>;",
            "def CVT_B_S : Op<[Narrow], [F16], [F32]>;", $opcode;
            "def : WriteRes<WriteALU, []>;", "def : WriteRes<Widen, []> { let Latency = 2; }",
            "def : WriteRes<Narrow, []> { let Latency = 4; }"
        )
    };
}

pub(super) static CODE: Code = Code {
    name: "reversed-conversion",
    category: Category::Pedantic,
    why: "A conversion has the write of the conversions in the opposite direction, though its own \
          direction has a write too. The direction is read from the classes of its result and its \
          source: between integers and floats, or between a narrow and a wide register.",
    bad: with_opcode!("def CVT_S_B : Op<[Narrow], [F32], [F16]>;"),
    good: with_opcode!("def CVT_S_B : Op<[Widen], [F32], [F16]>;"),
};

/// Two kinds of register. Within one bank, the first is the narrower.
type Axis = [Bank; 2];

#[derive(Clone, Copy, PartialEq)]
struct Direction {
    axis: Axis,
    is_backwards: bool,
}

/// The opcodes whose first write this is.
struct Users<'t> {
    write: RwId,
    /// False once one of them is no conversion, or is one along another axis.
    is_for_conversions: bool,
    conversions: Vec<Conversion<'t>>,
}

#[derive(Clone, Copy)]
struct Conversion<'t> {
    opcode: OpcodeId,
    usage: Usage<'t>,
    direction: Direction,
}

pub(super) fn check(cx: &Context) {
    for (_, model) in cx.models() {
        let writes = conversion_writes(cx, model);
        cx.spend(model.def, writes.len() * writes.len() / 8);
        // A conversion like this one, with a write that only its direction has.
        let peer_of = |conversion: &Conversion| {
            let is_one_way = |users: &&Users| {
                users.conversions.iter().all(|user| user.direction == conversion.direction)
            };
            writes.iter().filter(is_one_way).find_map(|users| {
                let peer = users
                    .conversions
                    .iter()
                    .find(|peer| are_alike(cx, peer.opcode, conversion.opcode))?;
                Some((*peer, users.write))
            })
        };
        for users in &writes {
            let (backwards, forwards): (Vec<Conversion>, Vec<Conversion>) =
                users.conversions.iter().partition(|user| user.direction.is_backwards);
            for (strays, owners) in [(&backwards, &forwards), (&forwards, &backwards)] {
                let Some(owner) = owners.first().filter(|_| strays.len() <= owners.len()) else {
                    continue;
                };
                if strays.len() == owners.len() && peer_of(owner).is_some() {
                    continue;
                }
                for stray in strays {
                    if let Some((peer, meant)) = peer_of(stray) {
                        report(cx, *stray, *owner, peer, [users.write, meant]);
                    }
                }
            }
        }
    }
}

/// They have the same operands, or mnemonics that start alike.
fn are_alike(cx: &Context, one: OpcodeId, other: OpcodeId) -> bool {
    let start =
        |opcode| cx.siblings().family_of(opcode).and_then(|family| family.operation.get(..3));
    cx.spend(cx.target.opcodes[one].def, 1)
        && (cx.form(one).operands_id == cx.form(other).operands_id
            || start(one).is_some() && start(one) == start(other))
}

/// The writes that only conversions along one axis have.
fn conversion_writes<'t>(cx: &Context<'t, '_>, model: &'t Model) -> Vec<Users<'t>> {
    let mut writes = Grouped::new();
    for usage in cx.usages(model).filter(|usage| usage.usual().is_some()) {
        let Some(&write) = cx.target.rw_lists[usage.list].writes.first() else { continue };
        let first = Users { write, is_for_conversions: true, conversions: Vec::new() };
        let users = writes.entry([write.index(), 0, 0], first);
        for &opcode in usage.opcodes {
            if !users.is_for_conversions {
                break;
            }
            let axis = users.conversions.first().map(|first| first.direction.axis);
            match direction(cx, opcode) {
                Some(direction) if axis.is_none_or(|axis| axis == direction.axis) => {
                    users.conversions.push(Conversion { opcode, usage, direction });
                }
                _ => users.is_for_conversions = false,
            }
        }
    }
    writes.values.retain(|users| users.is_for_conversions);
    writes.values
}

/// `None` unless the opcode has one result and one register source, of different kinds.
fn direction(cx: &Context, opcode: OpcodeId) -> Option<Direction> {
    if cx.access(opcode) != Access::None {
        return None;
    }
    let mut registers =
        cx.form(opcode).slots.iter().filter_map(|slot| Some((slot.is_result, slot.register?)));
    let (Some((true, to)), Some((false, from)), None) =
        (registers.next(), registers.next(), registers.next())
    else {
        return None;
    };
    let (from, to) = ((from.bank, from.bits), (to.bank, to.bits));
    (from != to).then_some(Direction {
        axis: [from.0.min(to.0), from.0.max(to.0)],
        is_backwards: to < from,
    })
}

fn report(
    cx: &Context,
    stray: Conversion,
    owner: Conversion,
    peer: Conversion,
    [write, meant]: [RwId; 2],
) {
    if !stray.usage.is_intact(cx) {
        return;
    }
    let name = cx.opcode_name(stray.opcode);
    let Place { def, span } = stray.usage.at_choice(cx, stray.opcode);
    let message =
        format!("`{name}` has {}, the write of the opposite conversion", cx.mention_rw(write));
    let diagnostic = Diagnostic::new(&CODE, span, message)
        .label(format!("`{}` has it too, and converts the other way", cx.opcode_name(owner.opcode)))
        .also(
            peer.usage.at_choice(cx, peer.opcode).span,
            format!("`{}` converts the same way", cx.opcode_name(peer.opcode)),
        )
        .help(format!("did you mean {}?", cx.mention_rw(meant)));
    cx.report(def, diagnostic);
}
