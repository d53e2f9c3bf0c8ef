//! The opcodes. Those that differ only in their names share a statement.

use std::collections::{BTreeSet, HashMap};

use schedgen_dsl::eval::DefId;
use schedgen_dsl::sched::{Flag, OpcodeId, Operand, OperandKind};

use super::itineraries::Itineraries;
use super::schedules::Schedules;
use super::subject::Subject;
use crate::by_name::ByName;
use crate::tablegen::{Document, body, declare, define, list};

pub(super) struct Instructions<'s, 't, 'a> {
    subject: &'s Subject<'t, 'a>,
    /// What follows the `:` of a def, and the opcodes that it defines.
    groups: Vec<(String, Vec<String>)>,
    register_sets: BTreeSet<String>,
    /// The class of the operands that can hold either a register or an immediate.
    unknown_operand: Option<String>,
}

impl<'s, 't, 'a> Instructions<'s, 't, 'a> {
    pub fn new(
        subject: &'s Subject<'t, 'a>,
        schedules: &Schedules,
        itineraries: &Itineraries,
    ) -> Self {
        let (groups, register_sets, unknown_operand) = Default::default();
        let mut all = Instructions { subject, groups, register_sets, unknown_operand };
        let mut positions = HashMap::new();
        for &id in &subject.opcodes {
            let position = *positions
                .entry(all.shape(id, schedules, itineraries))
                .or_insert_with_key(|shape| {
                    all.groups.push((shape.clone(), Vec::new()));
                    all.groups.len() - 1
                });
            all.groups[position].1.push(subject.name(subject.target.opcodes[id].def));
        }
        for cost in subject.model.register_files.iter().flat_map(|file| &file.costs) {
            all.register_set(cost.class.def);
        }
        all
    }

    fn shape(&mut self, id: OpcodeId, schedules: &Schedules, itineraries: &Itineraries) -> String {
        let opcode = &self.subject.target.opcodes[id];
        let operands = self.subject.target.operands(id);
        let [defs, uses] = [true, false].map(|is_result| {
            let chosen = operands.list.iter().filter(|operand| operand.is_result == is_result);
            chosen.map(|operand| self.operand(operand)).collect::<Vec<_>>()
        });
        let (rw, itinerary) =
            (schedules.of_class(opcode.class), itineraries.of_class(opcode.class));
        // By itself, an `Op` is variadic exactly if it has no operands.
        let sources = match (operands.is_variadic, operands.list.is_empty()) {
            (false, true) => Some("(ins)".to_owned()),
            (true, false) => {
                let fixed = uses.iter().map(|it| self.subject.in_body("RegisterSet", it) + ", ");
                Some(format!("(ins {}variable_ops)", fixed.collect::<String>()))
            }
            _ => None,
        };
        let arguments = match operands.list[..] {
            [] => list(rw),
            _ if sources.is_some() => format!("{}, {}", list(rw), list(defs)),
            _ => format!("{}, {}, {}", list(rw), list(defs), list(uses)),
        };
        let is_unscheduled = rw.is_empty() && itinerary.is_none();
        let flags = Flag::FIELDS.map(|(flag, field)| match opcode.flags.get(flag) {
            Some(is_set) => (field, is_set.then(|| "true".into())),
            None => (field, Some("?".into())),
        });
        let fields = [
            ("InOperandList", sources),
            ("Itinerary", itinerary),
            ("Size", (opcode.size != 0).then(|| opcode.size.to_string())),
            ("isMeta", opcode.is_meta.then(|| "true".into())),
            ("hasNoSchedulingInfo", is_unscheduled.then(|| "true".into())),
        ];
        format!("Op<{arguments}>{}", body(fields.into_iter().chain(flags)))
    }

    fn operand(&mut self, operand: &Operand) -> String {
        let (subject, records) = (self.subject, self.subject.target.records);
        match operand.kind {
            OperandKind::Immediate => "Imm".into(),
            OperandKind::Register if records.is_of_class(operand.class, "RegisterClass") => {
                self.register_set(operand.class)
            }
            OperandKind::Register => "Reg".into(),
            OperandKind::Unknown => {
                self.unknown_operand.get_or_insert_with(|| subject.invent("Other")).clone()
            }
        }
    }

    fn register_set(&mut self, class: DefId) -> String {
        let name = self.subject.register_set(class);
        if name != "Reg" {
            self.register_sets.insert(name.clone());
        }
        name
    }

    pub fn write(&self, out: &mut Document) {
        out.heading("Instructions");
        declare(out, "RegisterSet", &self.register_sets);
        if let Some(name) = &self.unknown_operand {
            out.comment("An operand of which the source does not say whether it is a register.");
            out.statement(format_args!("def {name} : Operand;"));
        }
        for (shape, names) in &self.groups {
            out.gap();
            define(out, names, shape);
        }
    }
}
