//! Siblings: opcodes that do the same operation at another width, with a mask, in another encoding,
//! with a source in memory, or as a pseudo. Many mistakes show only beside one.
//!
//! Opcodes with one mnemonic make a family. Their operands then say how two members are related.
//! Nothing here knows a target.

mod form;
mod mappings;
mod memory_forms;
mod pseudos;
mod syntax;

use std::cell::OnceCell;

use rustc_hash::FxHashMap;
use schedgen_base::order::Order;
use schedgen_model::{Flag, IdVec, OpcodeId};

pub(in crate::lint) use self::form::{Bank, Form, Forms};
use self::mappings::mapped_pairs;
pub(in crate::lint) use self::memory_forms::{MemoryForm, find_memory_forms};
use self::pseudos::find_pseudos;
use self::syntax::operation_of;
use crate::lint::Context;

pub(in crate::lint) struct Siblings {
    pub families: Vec<Family>,
    /// Each pseudo that stands for one real instruction.
    pub pseudos: Vec<Twins>,
    /// An index into `families`. Target-independent opcodes have none.
    family_of: IdVec<OpcodeId, Option<usize>>,
    /// What LLVM's instruction mappings relate, whatever the mnemonics.
    mapped: Vec<[OpcodeId; 2]>,
}

/// The opcodes of one operation.
pub(in crate::lint) struct Family {
    /// The mnemonic in lower case, without a suffix for the size.
    pub operation: String,
    pub members: Vec<OpcodeId>,
    ladders: OnceCell<Vec<Vec<OpcodeId>>>,
}

/// Two opcodes that should cost the same.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Twins {
    pub plain: OpcodeId,
    pub other: OpcodeId,
    pub relation: Relation,
}

/// What `Twins::other` is to `Twins::plain`.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::lint) enum Relation {
    Encoding,
    Masked,
    Pseudo,
}

impl Siblings {
    pub fn find(cx: &Context) -> Siblings {
        let opcodes = &cx.target.opcodes;
        let mapped = mapped_pairs(cx);
        let pseudos = find_pseudos(cx, &mapped);
        let mut is_placed_by_twin = vec![false; opcodes.len()];
        for twins in &pseudos {
            is_placed_by_twin[twins.other.index()] = true;
        }

        let mut families: Vec<Family> = Vec::new();
        let mut family_of: IdVec<OpcodeId, _> = vec![None; opcodes.len()].into();
        let mut positions: FxHashMap<String, usize> = FxHashMap::default();
        for (id, opcode) in opcodes.enumerate() {
            if opcode.is_generic || opcode.is_meta || is_placed_by_twin[id.index()] {
                continue;
            }
            let position = *positions.entry(operation_of(cx, id)).or_insert_with_key(|operation| {
                let operation = operation.clone();
                families.push(Family { operation, members: Vec::new(), ladders: OnceCell::new() });
                families.len() - 1
            });
            families[position].members.push(id);
            family_of[id] = Some(position);
        }
        for twins in &pseudos {
            family_of[twins.other] = family_of[twins.plain];
        }
        Siblings { families, pseudos, family_of, mapped }
    }

    pub fn family_of(&self, opcode: OpcodeId) -> Option<&Family> {
        Some(&self.families[self.family_of[opcode]?])
    }

    /// Whether the two do the same operation. A pseudo does that of its real instruction.
    pub fn are_related(&self, one: OpcodeId, other: OpcodeId) -> bool {
        self.family_of[one].is_some() && self.family_of[one] == self.family_of[other]
    }
}

impl Family {
    /// The members that differ in nothing but their width, each list from the narrowest up.
    pub fn ladders(&self, cx: &Context) -> &[Vec<OpcodeId>] {
        self.ladders.get_or_init(|| {
            let mut ladders = self.partition(cx, |form| form.key_without_width());
            // A jump's operand is no data, and near and far jumps are written alike.
            ladders.retain(|ladder| !cx.has_any_flag(ladder[0], &[Flag::Call, Flag::Branch]));
            for ladder in &mut ladders {
                ladder.order_by_key(|&opcode| cx.form(opcode).width);
            }
            ladders.retain(|ladder| {
                cx.form(ladder[0]).width < cx.form(ladder[ladder.len() - 1]).width
            });
            ladders
        })
    }

    /// The members that are another encoding of an earlier one, or a masked form.
    pub fn twins(&self, cx: &Context) -> Vec<Twins> {
        let mut twins = Vec::new();
        let declares_operands = |opcode: OpcodeId| cx.target.opcodes[opcode].declares_operands;
        for mut encodings in self.partition(cx, |form| form.key()) {
            encodings.order_by_key(|&opcode| cx.opcode_name(opcode).len());
            let plain = encodings[0];
            let others = encodings[1..].iter().filter(|_| declares_operands(plain));
            twins.extend(others.map(|&other| Twins { plain, other, relation: Relation::Encoding }));
        }
        let (masked, unmasked): (Vec<OpcodeId>, Vec<OpcodeId>) =
            self.real_members(cx).partition(|&opcode| cx.form(opcode).has_mask());
        for other in masked {
            cx.spend(cx.target.opcodes[other].def, unmasked.len());
            let is_plain_form =
                |plain: &OpcodeId| cx.form(other).is_masked_form_of(cx.form(*plain));
            if let Some(plain) =
                nearest_by_name(cx, other, unmasked.iter().copied().filter(is_plain_form))
            {
                twins.push(Twins { plain, other, relation: Relation::Masked });
            }
        }
        twins
    }

    fn real_members(&self, cx: &Context) -> impl Iterator<Item = OpcodeId> {
        self.members.iter().copied().filter(|&opcode| !is_pseudo(cx, opcode))
    }

    /// The sets of two or more real members that have the same key.
    fn partition(&self, cx: &Context, key: fn(&Form) -> String) -> Vec<Vec<OpcodeId>> {
        if self.members.len() < 2 {
            return Vec::new();
        }
        let mut sets: Vec<Vec<OpcodeId>> = Vec::new();
        let mut positions: FxHashMap<String, usize> = FxHashMap::default();
        for opcode in self.real_members(cx) {
            let position = *positions.entry(key(cx.form(opcode))).or_insert(sets.len());
            if position == sets.len() {
                sets.push(Vec::new());
            }
            sets[position].push(opcode);
        }
        sets.retain(|set| set.len() > 1);
        sets
    }
}

pub(in crate::lint) fn is_pseudo(cx: &Context, opcode: OpcodeId) -> bool {
    cx.has_any_flag(opcode, &[Flag::Pseudo])
}

/// Where operands leave several candidates, the name decides: `ADDrm_NF` goes with `ADDrr_NF`.
fn nearest_by_name(
    cx: &Context,
    opcode: OpcodeId,
    candidates: impl Iterator<Item = OpcodeId>,
) -> Option<OpcodeId> {
    let name = cx.target.opcodes[opcode].name.as_bytes();
    candidates.min_by_key(|&candidate| {
        let other = cx.target.opcodes[candidate].name.as_bytes();
        let front = name.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count();
        let backwards = name[front..].iter().rev().zip(other[front..].iter().rev());
        let back = backwards.take_while(|(ours, theirs)| ours == theirs).count();
        name.len() + other.len() - 2 * (front + back)
    })
}
