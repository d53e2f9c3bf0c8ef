//! Lays out a checked target as the runtime's tables.
//!
//! An opcode leads to a group, which all models share, and each model leads from the group to a
//! row. Rows and the lists behind them are stored once per model however often they occur, and no
//! model refers to another's, so that a linker can drop those that are not used.

mod classes;
mod conditions;
mod isa;
mod model;
mod opcodes;
mod pool;

pub(crate) use model::{ModelLayout, names};
pub(crate) use opcodes::OpcodeLayout;
use schedgen_base::budget::Budget;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits::{Limit, STEPS, TABLE_SIZE};
use schedgen_model::{DefId, Target};

use self::opcodes::Representative;
use self::pool::Interner;

pub(crate) struct Layout {
    pub opcodes: OpcodeLayout,
    /// In the order of the target's models.
    pub models: Vec<ModelLayout>,
}

/// A limit, and the record that is past it.
pub(crate) type Excess = (Limit, DefId);

impl Layout {
    /// Fails if a limit is reached.
    pub fn new(target: &Target) -> Result<Layout, Box<Diagnostic>> {
        Layout::within_limits(target).map_err(|excess| exceeded(target, excess))
    }

    fn within_limits(target: &Target) -> Result<Layout, Excess> {
        if let Some(hook) = target.hooks.get(TABLE_SIZE.max) {
            return Err((TABLE_SIZE, hook.def));
        }
        let mut opcodes = OpcodeLayout::describe(target)?;
        let (kinds, representatives) = opcodes::kinds(target);
        let mut models = Vec::new();
        let budget = Budget::new(target.steps_left);
        for model in &target.models {
            let layout = ModelLayout::new(target, model, &representatives, &budget);
            let limit = if budget.is_exhausted() { STEPS } else { TABLE_SIZE };
            models.push(layout.ok_or((limit, model.def))?);
        }

        // Kinds that every selected model treats alike become one group.
        let mut indexed: Vec<_> = models.iter_mut().map(|model| &mut model.row_indices).collect();
        indexed.retain(|rows| !rows.is_empty());
        let mut groups = Interner::default();
        let mut group_of_kind = Vec::with_capacity(representatives.len());
        for (kind, &Representative { opcode, .. }) in representatives.iter().enumerate() {
            let group = groups.id(indexed.iter().map(|rows| rows[kind]).collect::<Vec<_>>());
            if let Some(opcode) = opcode.filter(|_| group >= TABLE_SIZE.max) {
                return Err((TABLE_SIZE, target.opcodes[opcode].def));
            }
            group_of_kind.push(group as u16);
        }
        opcodes.groups = kinds.iter().map(|&kind| group_of_kind[kind]).collect();
        for (position, indices) in indexed.into_iter().enumerate() {
            *indices = groups.items.iter().map(|rows| rows[position]).collect();
        }
        Ok(Layout { opcodes, models })
    }
}

pub(crate) fn exceeded(target: &Target, (limit, culprit): Excess) -> Box<Diagnostic> {
    Box::new(limit.exceeded(target.definitions.span(culprit)))
}
