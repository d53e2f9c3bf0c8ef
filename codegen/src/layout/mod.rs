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

pub(crate) use model::{ModelLayout, Names};
pub(crate) use opcodes::OpcodeLayout;
use schedgen_dsl::eval::DefId;
use schedgen_dsl::limits::TABLE_SIZE;
use schedgen_dsl::sched::Target;

use self::opcodes::Representative;
use self::pool::Interner;

pub(crate) struct Layout {
    pub opcodes: OpcodeLayout,
    /// In the order of the target's models.
    pub models: Vec<ModelLayout>,
}

impl Layout {
    /// `None` if a table is past its limit, which is then reported to the target's records.
    pub fn new(target: &Target) -> Option<Layout> {
        let report = |culprit| {
            target.records.report(TABLE_SIZE.exceeded(target.records.span(culprit)));
        };
        Layout::within_limits(target).map_err(report).ok()
    }

    /// The error is the record that has too much to say.
    fn within_limits(target: &Target) -> Result<Layout, DefId> {
        let mut opcodes = OpcodeLayout::describe(target)?;
        let (kinds, representatives) = opcodes::kinds(target);
        let mut models = Vec::new();
        let mut rows_by_kind = Vec::new();
        for model in &target.models {
            let mut layout = ModelLayout::new(target, model).ok_or(model.def)?;
            rows_by_kind.push(layout.add_rows(model, &representatives).ok_or(model.def)?);
            models.push(layout);
        }

        // Kinds that every selected model treats alike become one group.
        let mut groups = Interner::default();
        let mut group_of_kind = Vec::with_capacity(representatives.len());
        for (kind, &Representative { opcode, .. }) in representatives.iter().enumerate() {
            let group = groups.id(rows_by_kind.iter().map(|rows| rows[kind]).collect::<Vec<_>>());
            if let Some(opcode) = opcode.filter(|_| group >= TABLE_SIZE.max) {
                return Err(target.opcodes[opcode].def);
            }
            group_of_kind.push(group as u16);
        }
        opcodes.groups = kinds.iter().map(|&kind| group_of_kind[kind]).collect();
        for (position, model) in models.iter_mut().enumerate() {
            if model.describes_instructions() {
                model.row_indices = groups.items.iter().map(|rows| rows[position]).collect();
            }
        }
        Ok(Layout { opcodes, models })
    }
}
