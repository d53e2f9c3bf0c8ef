//! Finds which text gives a field its type and its value. The answer is cached per class and field.

use std::cell::Cell;

use schedgen_ast::symbol::Symbol;
use schedgen_base::order::Order;

use super::budget::SCANNED_PER_STEP;
use super::ir::{Body, Class, Entry, EntryKind, Expr, Parent};
use super::records::Records;
use super::types::Type;
use super::value::Value;

const USUAL_SLOTS: usize = 14;

/// A field as one class has it.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    /// The first declaration, which fixes the type.
    pub declaration: &'a Entry<'a>,
    pub write: Write<'a>,
    /// The value, if it is the same in every record.
    pub constant: Option<Value<'a>>,
}

/// What one body does to a field.
#[derive(Clone, Copy, Default)]
pub(super) struct Write<'a> {
    /// The last thing that sets the whole field.
    pub whole: Option<Whole<'a>>,
    /// The body, if later entries of it are patches.
    pub patched_by: Option<&'a Body<'a>>,
}

#[derive(Clone, Copy)]
pub(super) enum Whole<'a> {
    Entry(&'a Entry<'a>),
    Parent(&'a Parent<'a>, &'a Slot<'a>),
}

/// What a body itself says of a field, apart from what it inherits.
#[derive(Default)]
struct OwnEntries<'a> {
    declaration: Option<&'a Entry<'a>>,
    whole: Option<&'a Entry<'a>>,
    /// Entries after `whole` are patches.
    has_patches: bool,
}

#[derive(Default)]
pub(super) struct LayoutCache<'a> {
    fields: Cell<Option<&'a [Symbol]>>,
    varying: Cell<Option<&'a [Symbol]>>,
}

impl<'a> Write<'a> {
    pub fn has_patches(&self) -> bool {
        self.patched_by.is_some()
    }

    /// The patches after the last entry that sets the whole field, in order.
    pub fn patches(&self, field: Symbol) -> Vec<&'a Entry<'a>> {
        let mut patches = Vec::new();
        for entry in self.patched_by.iter().flat_map(|body| body.assignments(field)) {
            if entry.is_patch() { patches.push(entry) } else { patches.clear() }
        }
        patches
    }
}

impl<'a> Body<'a> {
    /// The enclosing `let`s of a field, then the body's own entries for it.
    fn assignments(&self, field: Symbol) -> impl Iterator<Item = &'a Entry<'a>> + use<'a> {
        let first = self.entries.partition_point(|entry| entry.field < field);
        let own = self.entries[first..].iter().take_while(move |entry| entry.field == field);
        self.lets.iter().filter(move |entry| entry.field == field).chain(own)
    }
}

impl Entry<'_> {
    /// Whether it changes the earlier value, by setting some bits or by joining more to it.
    pub fn is_patch(&self) -> bool {
        matches!(self.kind, EntryKind::SetBits(_) | EntryKind::Join(_))
    }

    pub fn is_loose(&self) -> bool {
        matches!(self.kind, EntryKind::Declare { is_loose: true, .. })
    }

    pub fn is_optional(&self) -> bool {
        matches!(self.kind, EntryKind::Declare { is_optional: true, .. })
    }
}

/// Of two declarations of a field, the one that fixes its type.
#[inline(always)]
pub(super) fn prevailing<'a>(
    first: Option<&'a Entry<'a>>,
    second: Option<&'a Entry<'a>>,
) -> Option<&'a Entry<'a>> {
    match (first, second) {
        (Some(first), Some(second)) if first.is_optional() => Some(second),
        _ => first.or(second),
    }
}

impl Slot<'_> {
    /// Whether it is an optional field that nothing has set.
    fn is_untouched(&self) -> bool {
        matches!(self.write.whole, Some(Whole::Entry(entry)) if entry.is_optional())
    }
}

impl<'a> Records<'a> {
    #[inline]
    pub(super) fn slot(&self, class: &'a Class<'a>, field: Symbol) -> Option<&'a Slot<'a>> {
        if class.is_empty() {
            return None;
        }
        let index = class.id.0 as usize;
        let known = self.slots.borrow().get(index).and_then(|slots| slots.get(&field)).copied();
        known.unwrap_or_else(|| self.add_slot(class, field))
    }

    #[inline(never)]
    fn add_slot(&self, class: &'a Class<'a>, field: Symbol) -> Option<&'a Slot<'a>> {
        // The table is not in the arena, so only the steps bound its size.
        const STEPS: usize = 4;
        self.budget.charge(STEPS);
        let (slot, index) = (self.find_slot(class, field), class.id.0 as usize);
        let mut slots = self.slots.borrow_mut();
        if slots.len() <= index {
            slots.resize_with(index + 1, Default::default);
        }
        // Most classes that are asked at all are asked for a dozen fields.
        if slots[index].is_empty() {
            slots[index].reserve(USUAL_SLOTS);
        }
        slots[index].insert(field, slot);
        slot
    }

    fn find_slot(&self, class: &'a Class<'a>, field: Symbol) -> Option<&'a Slot<'a>> {
        let (declaration, write) = self.write_in(&class.body, field);
        let declaration = declaration?;
        let constant = match write.whole {
            _ if write.has_patches() => None,
            Some(Whole::Parent(_, slot))
                if slot.constant.is_some() && std::ptr::eq(slot.declaration, declaration) =>
            {
                return Some(slot);
            }
            Some(Whole::Entry(entry)) if self.is_sound(entry, declaration.ty) => {
                self.constant(entry, declaration.ty)
            }
            _ => None,
        };
        Some(self.arena.alloc(Slot { declaration, write, constant }))
    }

    /// False for a `let` that has been reported not to fit a field of this type.
    pub(super) fn is_sound(&self, entry: &Entry<'a>, ty: Type) -> bool {
        self.classes.converts(entry.ty, ty)
    }

    fn constant(&self, entry: &Entry<'a>, ty: Type) -> Option<Value<'a>> {
        let Expr::Const(value) = entry.value.expr else { return None };
        let value = self.fit_field(value, entry.ty, ty, entry.value.span);
        self.flaw(value, entry.value.span).is_none().then_some(value)
    }

    /// The first declaration of `field` in or above `body`, and what the body leaves in the field.
    #[inline(always)]
    pub(super) fn write_in(
        &self,
        body: &'a Body<'a>,
        field: Symbol,
    ) -> (Option<&'a Entry<'a>>, Write<'a>) {
        let (mut declaration, mut write) = (None, Write::default());
        for parent in body.parents {
            if let Some(slot) = self.slot(parent.class, field)
                && (declaration.is_none() || !slot.is_untouched())
            {
                declaration = prevailing(declaration, Some(slot.declaration));
                write.whole = Some(Whole::Parent(parent, slot));
            }
        }
        self.budget.charge(body.parents.len() / 2);
        if body.mentioned.may_hold(field) {
            let own = self.own_entries(body, field);
            declaration = prevailing(declaration, own.declaration);
            write.whole = own.whole.map(Whole::Entry).or(write.whole);
            write.patched_by = own.has_patches.then_some(body);
        }
        (declaration, write)
    }

    #[inline(never)]
    fn own_entries(&self, body: &'a Body<'a>, field: Symbol) -> OwnEntries<'a> {
        self.budget.charge(body.lets.len() / SCANNED_PER_STEP);
        let mut own = OwnEntries::default();
        for entry in body.assignments(field) {
            self.budget.charge(1);
            own.has_patches = entry.is_patch();
            if let EntryKind::Declare { .. } = entry.kind {
                own.declaration = own.declaration.or(Some(entry));
            }
            if !own.has_patches {
                own.whole = Some(entry);
            }
        }
        own
    }

    /// The fields that a body and the classes above it declare, in order, with repeats.
    pub(super) fn declared_in(&self, body: &Body<'a>) -> Vec<Symbol> {
        let mut own: Vec<_> = body
            .entries
            .iter()
            .filter(|entry| matches!(entry.kind, EntryKind::Declare { .. }))
            .collect();
        own.order_by_key(|entry| entry.name_span);
        let inherited =
            body.parents.iter().flat_map(|parent| self.class_fields(parent.class)).copied();
        let fields: Vec<_> = inherited.chain(own.iter().map(|entry| entry.field)).collect();
        self.budget.charge(body.entries.len() + fields.len());
        fields
    }

    pub(super) fn class_fields(&self, class: &'a Class<'a>) -> &'a [Symbol] {
        class.layout.fields.get().unwrap_or_else(|| {
            let fields =
                &*self.arena.alloc_slice_copy(&without_repeats(self.declared_in(&class.body)));
            class.layout.fields.set(Some(fields));
            fields
        })
    }

    /// The fields of a class that are not constant.
    pub(super) fn varying_fields(&self, class: &'a Class<'a>) -> &'a [Symbol] {
        class.layout.varying.get().unwrap_or_else(|| {
            let mut fields = Vec::new();
            self.add_varying_candidates(&class.body, &mut fields);
            fields.sort_unstable();
            fields.dedup();
            fields.retain(|&field| {
                self.slot(class, field).is_some_and(|slot| slot.constant.is_none())
            });
            let fields = &*self.arena.alloc_slice_copy(&fields);
            class.layout.varying.set(Some(fields));
            fields
        })
    }

    /// Adds every field whose value in `body` may need work or may be wrong.
    pub(super) fn add_varying_candidates(&self, body: &Body<'a>, fields: &mut Vec<Symbol>) {
        for (index, parent) in body.parents.iter().enumerate() {
            let inherited = self.varying_fields(parent.class);
            if !self.spend(inherited.len() / SCANNED_PER_STEP, parent.class.span) {
                return;
            }
            fields.extend_from_slice(inherited);
            if index > 0 {
                // An earlier parent may have given the field another type.
                let is_shared = |field: &&Symbol| {
                    body.parents[..index]
                        .iter()
                        .any(|earlier| self.slot(earlier.class, **field).is_some())
                };
                let own = self.class_fields(parent.class);
                if self.spend(index * own.len() / SCANNED_PER_STEP, parent.class.span) {
                    fields.extend(own.iter().filter(is_shared));
                }
            }
        }
        self.budget.charge((body.lets.len() + body.entries.len()) / SCANNED_PER_STEP);
        fields.extend(body.lets.iter().chain(body.entries).map(|entry| entry.field));
    }
}

pub(super) fn without_repeats(mut fields: Vec<Symbol>) -> Vec<Symbol> {
    let mut seen = rustc_hash::FxHashSet::default();
    fields.retain(|&field| seen.insert(field));
    fields
}
