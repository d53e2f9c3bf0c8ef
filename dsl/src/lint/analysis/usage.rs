//! How a model schedules a class of opcodes, and which text decides that.

use rustc_hash::FxHashSet;
use schedgen_base::source::Span;
use schedgen_eval::DefId;
use schedgen_model::{
    Alias, InstRw, Model, OpcodeId, Path, Row, RwId, RwListId, SchedClassId, Shape, Timing,
};

use crate::lint::Context;
use crate::read::vocabulary::Field;

/// One class in one model.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Usage<'t> {
    pub class: SchedClassId,
    /// Never empty.
    pub opcodes: &'t [OpcodeId],
    pub paths: &'t [Path],
    pub inst_rw: Option<&'t InstRw>,
    /// The `InstRW` or `ItinRW` that supplies the list, unless the opcodes bring their own.
    pub overrider: Option<DefId>,
    pub list: RwListId,
    model: &'t Model,
}

/// The record that holds a list of writes and reads.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Holder {
    pub def: DefId,
    pub field: Field,
}

impl Holder {
    pub fn span(self, cx: &Context) -> Span {
        cx.reader.at_field(self.def, self.field)
    }
}

impl<'t> Usage<'t> {
    /// The paths that have a meaningful cost.
    pub fn timings(self) -> impl DoubleEndedIterator<Item = (&'t Path, &'t Timing)> {
        self.paths.iter().filter_map(|path| match &self.model.rows[path.row] {
            Row::Timing(timing) if !path.wraps_unsupported => Some((path, timing)),
            _ => None,
        })
    }

    /// The path without variants, or else the default one.
    pub fn usual(self) -> Option<(&'t Path, &'t Timing)> {
        self.timings().next_back()
    }

    pub fn is(self, other: Usage) -> bool {
        self.class == other.class && std::ptr::eq(self.model, other.model)
    }

    /// The writes in the opcodes' own list, which an override may have replaced.
    pub fn own_writes<'c>(self, cx: &Context<'c, '_>) -> &'c [RwId] {
        &cx.target.rw_lists[cx.target.classes[self.class].list].writes
    }

    pub fn holder(self, cx: &Context, opcode: OpcodeId) -> Holder {
        match self.overrider {
            Some(def) => Holder { def, field: cx.field.OperandReadWrites },
            None => Holder { def: cx.target.opcodes[opcode].def, field: cx.field.SchedRW },
        }
    }

    /// The list, or else the arguments that supply all of its writes.
    pub fn at_writes(self, cx: &Context, opcode: OpcodeId) -> Span {
        let holder = self.holder(cx, opcode);
        let (span, writes) = (holder.span(cx), cx.target.rw_lists[self.list].writes.iter());
        let mut names = writes.map(|&write| cx.rw_name(write));
        if names.clone().any(|name| cx.reader.find_in(span, name).is_some()) {
            return span;
        }
        names.find_map(|name| cx.reader.at_argument(holder.def, name)).unwrap_or(span)
    }

    /// Whether no error has touched the list or the cost of one of its writes.
    pub fn is_intact(self, cx: &Context) -> bool {
        let is_priced =
            |&step| self.model.structure.cost(step).is_some_and(|cost| cx.is_intact(cost.def));
        !cx.records.has_errors()
            || cx.is_intact(self.holder(cx, self.opcodes[0]).def)
                && self.timings().all(|(path, _)| path.writes.iter().flatten().all(is_priced))
    }
}

impl<'t> Context<'t, '_> {
    /// `None` without a per-operand model, and for an empty class.
    pub fn usage(&self, model: &'t Model, class: SchedClassId) -> Option<Usage<'t>> {
        if !self.spend(model.def, 1) {
            return None;
        }
        let (structure, members) = (&model.structure, &self.target.classes[class]);
        let binding =
            structure.bindings.get(class.index()).filter(|_| !members.opcodes.is_empty())?;
        let inst_rw = binding.inst_rw.map(|index| &structure.inst_rws[index as usize]);
        let itin_rw = binding.itin_rw.map(|index| &structure.itin_rws[index as usize]);
        let has_own_writes = !self.target.rw_lists[members.list].writes.is_empty();
        let (overrider, list) = match (inst_rw, itin_rw) {
            (Some(inst_rw), _) => (Some(inst_rw.def), inst_rw.list),
            (None, Some(itin_rw)) if !has_own_writes => (Some(itin_rw.def), itin_rw.list),
            _ => (None, members.list),
        };
        let paths = &structure.schedules[binding.schedule].paths;
        // Lints go through the paths, and through what each holds.
        for path in paths {
            let entries = match &model.rows[path.row] {
                Row::Timing(timing) => timing.resources.len() / 8 + timing.reads.len() / 2,
                _ => 0,
            };
            self.spend(model.def, 1 + path.choices.len() + entries + path.writes.len() / 8);
        }
        Some(Usage { class, opcodes: &members.opcodes, paths, inst_rw, overrider, list, model })
    }

    pub fn usage_of(&self, model: &'t Model, opcode: OpcodeId) -> Option<Usage<'t>> {
        self.usage(model, self.target.opcodes[opcode].class)
    }

    pub fn usages(&self, model: &'t Model) -> impl Iterator<Item = Usage<'t>> {
        model.structure.bindings.ids().filter_map(move |class| self.usage(model, class))
    }

    /// The nearest alias that the model has for `rw`.
    pub fn alias(&self, model: &'t Model, rw: RwId) -> Option<Alias> {
        let aliases = &self.target.read_writes[rw].aliases;
        self.spend(model.def, 1 + aliases.len() * (1 + model.bases.len()) / 8);
        let mut owners = self.lineage(model).map(Some).chain([None]);
        owners.find_map(|owner| aliases.iter().find(|alias| alias.model == owner).copied())
    }

    /// The writes that can end a result that is given `write`, in order of first appearance.
    pub fn last_steps(&self, model: &'t Model, write: RwId) -> Vec<RwId> {
        let (mut pending, mut seen, mut steps) = (vec![write], FxHashSet::default(), Vec::new());
        while let Some(next) = pending.pop().filter(|_| self.spend(model.def, 4)) {
            if !seen.insert(next) {
                continue;
            }
            match (self.alias(model, next), &self.target.read_writes[next].shape) {
                _ if model.structure.cost(next).is_some() => steps.push(next),
                (Some(alias), _) => pending.push(alias.target),
                (None, Shape::Sequence { writes, .. }) => pending.extend(writes.last()),
                (None, Shape::Variant { cases, .. }) => {
                    pending.extend(cases.iter().rev().filter_map(|case| case.selected.last()));
                }
                (None, Shape::Plain | Shape::Costed) => steps.push(next),
            }
        }
        steps
    }
}
