//! The text to change when an opcode has the wrong cost.

use schedgen_base::source::Span;
use schedgen_eval::DefId;
use schedgen_model::{InstRw, Model, OpcodeId, Path};

use super::alternatives::{at_pattern, patterns_of};
use super::usage::Usage;
use crate::lint::Context;

/// Some text, and the record that it is part of.
#[derive(Clone, Copy)]
pub(in crate::lint) struct Place {
    pub def: DefId,
    pub span: Span,
}

impl Usage<'_> {
    /// The pattern, the name or the list that gives `opcode` its writes.
    pub fn at_choice(self, cx: &Context, opcode: OpcodeId) -> Place {
        let def = self.holder(cx, opcode).def;
        let span = match self.inst_rw.map(|inst_rw| cx.pattern_for(inst_rw, opcode)) {
            Some(Some(pattern)) => at_pattern(cx, def, pattern),
            Some(None) => cx.reader.at_item(def, cx.field.Instrs, cx.opcode_name(opcode)),
            None => self.at_writes(cx, opcode),
        };
        Place { def, span }
    }

    /// Where its `cost` is written. Equal instances such as `W<4>` are one record, whose own place
    /// is the first of them, so the list that names it stands for it.
    pub fn at_cost(self, cx: &Context, cost: DefId) -> Place {
        let own = Place { def: cost, span: cx.reader.at(cost) };
        let Some(inst_rw) = self.inst_rw.filter(|_| cx.records.is_instance(cost)) else {
            return own;
        };
        let writes = &cx.target.rw_lists[inst_rw.list].writes;
        let is_listed = writes.iter().any(|&write| cx.target.read_writes[write].def == cost);
        if is_listed { Place { def: inst_rw.def, span: cx.at_override(inst_rw) } } else { own }
    }
}

impl<'t, 'a> Context<'t, 'a> {
    pub fn at_opcode(&self, opcode: OpcodeId) -> Span {
        self.reader.at(self.target.opcodes[opcode].def)
    }

    /// The first pattern of an `InstRW` that matches `opcode`.
    pub fn pattern_for(&self, inst_rw: &InstRw, opcode: OpcodeId) -> Option<&'a str> {
        let matches_it = |pattern: &&'a str| {
            self.matches(inst_rw.def, pattern).is_some_and(|all| all.binary_search(&opcode).is_ok())
        };
        patterns_of(self, inst_rw.def).into_iter().find(matches_it)
    }

    /// The list of an `InstRW`, or its statement where a class or a multiclass writes the list.
    pub fn at_override(&self, inst_rw: &InstRw) -> Span {
        let statement = self.reader.at(inst_rw.def);
        let list = self.reader.at_field(inst_rw.def, self.field.OperandReadWrites);
        if statement.contains(list) { list } else { statement }
    }

    /// The record that prices the slowest step of a path.
    pub fn main_cost(&self, model: &Model, path: &Path) -> Option<DefId> {
        let structure = &model.structure;
        let steps = path.writes.iter().flatten().rev();
        let &slowest =
            steps.max_by_key(|&&step| structure.figures(step).map(|cost| cost.latency))?;
        Some(structure.cost(slowest)?.def)
    }

    /// Where the model decides an opcode's timing: in its override, or else in its write's cost.
    pub fn at_timing(&self, model: &'t Model, opcode: OpcodeId) -> Option<Place> {
        let usage = self.usage_of(model, opcode)?;
        if usage.overrider.is_some() {
            return Some(usage.at_choice(self, opcode));
        }
        let def = self.main_cost(model, usage.usual()?.0)?;
        Some(Place { def, span: self.reader.at(def) })
    }
}
