//! Lays out a checked target as the runtime's tables.
//!
//! An opcode leads to a group, which all models share, and each model leads from the group to a
//! row. Rows and the lists behind them are stored once per model however often they occur, and no
//! model refers to another's, so that a linker can drop those that are not used.

mod classes;
mod conditions;
mod model;
mod opcodes;
mod pool;

pub(crate) use model::{ModelLayout, names};
pub(crate) use opcodes::OpcodeLayout;
use schedgen_dsl::eval::{DefId, Records};
use schedgen_dsl::limits::{Limit, TABLE_SIZE};
use schedgen_dsl::sched::Target;
use schedgen_dsl::source::Span;

use self::opcodes::Representative;
use self::pool::Interner;

pub(crate) struct Layout {
    pub opcodes: OpcodeLayout,
    /// In the order of the target's models.
    pub models: Vec<ModelLayout>,
}

/// A limit, and the record that is past it.
pub(crate) type Excess = (Limit, DefId);

/// Counts the work on one model against the limit on steps.
struct Budget<'a> {
    records: &'a Records<'a>,
    span: Span,
}

impl Budget<'_> {
    /// Whether the work may go ahead.
    fn spend(&self, steps: usize) -> bool {
        self.records.spend(steps, self.span)
    }
}

impl Layout {
    /// `None` if a limit is reached, which is then reported to the target's records.
    pub fn new(target: &Target) -> Option<Layout> {
        Layout::within_limits(target).map_err(|excess| report(target, excess)).ok()
    }

    fn within_limits(target: &Target) -> Result<Layout, Excess> {
        if let Some(hook) = target.hooks.get(TABLE_SIZE.max) {
            return Err((TABLE_SIZE, hook.def));
        }
        let mut opcodes = OpcodeLayout::describe(target)?;
        let (kinds, representatives) = opcodes::kinds(target);
        let mut models = Vec::new();
        for model in &target.models {
            let budget = Budget { records: target.records, span: target.records.span(model.def) };
            let layout = ModelLayout::new(target, model, &representatives, &budget);
            models.push(layout.ok_or((TABLE_SIZE, model.def))?);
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

/// Running out of steps has been reported already, and may be the cause.
pub(crate) fn report(target: &Target, (limit, culprit): Excess) {
    if !target.records.is_halted() {
        target.records.report(limit.exceeded(target.records.span(culprit)));
    }
}
