//! The itineraries of the kept opcodes.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_model::{self as sched, DefId, Itinerary, Named, SchedClassId, Stage};

use super::naming::Naming;
use super::subject::Subject;
use crate::bits;
use crate::tablegen::{Document, declare, list, reference};

pub(super) struct Itineraries<'t> {
    naming: &'t Naming<'t>,
    /// The `ProcessorItineraries` that describe a kept opcode. Models can share one.
    tables: BTreeMap<DefId, &'t sched::Itineraries>,
    /// The name of each `InstrItinClass` that they describe. `None` is `NoItinerary`.
    classes: BTreeMap<Option<DefId>, String>,
}

impl<'t> Itineraries<'t> {
    pub fn new(naming: &'t Naming<'t>, subjects: &[Subject<'t>]) -> Self {
        let (mut tables, mut classes) = (BTreeMap::new(), BTreeMap::new());
        for table in subjects.iter().filter_map(|subject| subject.model.itineraries.as_ref()) {
            for &class in naming.classes.iter().filter(|&&class| table.classes[class].is_some()) {
                tables.insert(table.def, table);
                let def = naming.target.classes[class].itinerary;
                classes.entry(def).or_insert_with(|| match def {
                    Some(def) if naming.is_in_tree(def) => naming.name(def),
                    Some(def) => naming.like(def, "ItineraryClass"),
                    None if naming.tree.is_some() => "NoItinerary".into(),
                    None => naming.invent("ItineraryClass"),
                });
            }
        }
        Itineraries { naming, tables, classes }
    }

    /// The value of an opcode's `Itinerary`.
    pub fn of_class(&self, class: SchedClassId) -> Option<String> {
        let name = self.classes.get(&self.naming.target.classes[class].itinerary)?;
        Some(self.naming.in_body("InstrItinClass", name))
    }

    /// The name of a model's `ProcessorItineraries`, if it has one.
    pub fn name(&self, subject: &Subject) -> Option<String> {
        let def = self.tables.get(&subject.model.itineraries.as_ref()?.def)?.def;
        Some(if self.naming.is_in_tree(def) {
            self.naming.name(def)
        } else {
            self.naming.identifier(def, "Pipelines")
        })
    }

    pub fn declare(&self, out: &mut Document) {
        if !self.tables.is_empty() {
            out.heading("Itinerary classes");
            declare(out, "InstrItinClass", self.classes.values());
        }
    }

    pub fn write(&self, out: &mut Document) {
        let naming = self.naming;
        let mut declared = BTreeSet::new();
        for table in self.tables.values().filter(|table| !naming.is_in_tree(table.def)) {
            out.heading("Itineraries");
            let mut listed = |class, records: &[Named]| {
                let mut seen = BTreeSet::new();
                let defs: Vec<_> = records
                    .iter()
                    .map(|record| record.def)
                    .filter(|&def| seen.insert(def))
                    .collect();
                let new =
                    defs.iter().filter(|&&def| !naming.is_in_tree(def) && declared.insert(def));
                declare(out, class, new.map(|&def| naming.name(def)));
                list(defs.iter().map(|&def| reference(class, &naming.name(def))))
            };
            let (units, bypasses) =
                (listed("FuncUnit", &table.units), listed("Bypass", &table.bypasses));
            let rows = naming.classes.iter().filter_map(|&class| {
                Some((table.classes[class]?, naming.target.classes[class].itinerary))
            });
            let name = naming.identifier(table.def, "Pipelines");
            out.gap();
            out.block(
                format_args!("def {name} : ProcessorItineraries<{units}, {bypasses}, ["),
                "]>;",
                |out| {
                    for (row, class) in rows.collect::<BTreeSet<_>>() {
                        let arguments = self.arguments(table, &table.rows[row]);
                        out.statement(format_args!(
                            "InstrItinData<{}, {arguments}>,",
                            self.classes[&class]
                        ));
                    }
                },
            );
        }
    }

    /// Those after the class, without the last ones if they have their default values.
    fn arguments(&self, table: &sched::Itineraries, row: &Itinerary) -> String {
        let bypass = |index: u8| {
            reference("Bypass", &self.naming.name(table.bypasses[usize::from(index)].def))
        };
        let bypasses =
            row.operands.iter().map(|operand| operand.bypass.map_or("NoBypass".into(), bypass));
        let has_bypass = row.operands.iter().any(|operand| operand.bypass.is_some());
        let arguments = [
            list(row.stages.iter().map(|stage| self.stage(table, stage))),
            list(row.operands.iter().map(|operand| operand.cycle)),
            list(bypasses.filter(|_| has_bypass)),
            row.micro_ops.to_string(),
        ];
        let is_needed = [true, !row.operands.is_empty(), has_bypass, row.micro_ops != 1];
        arguments[..=is_needed.iter().rposition(|&needed| needed).unwrap_or(0)].join(", ")
    }

    fn stage(&self, table: &sched::Itineraries, stage: &Stage) -> String {
        let units = bits::members(stage.units).map(|unit| self.naming.name(table.units[unit].def));
        let units = list(units.map(|name| reference("FuncUnit", &name)));
        let rest = match (stage.next_cycles, stage.reserved) {
            (-1, false) => String::new(),
            (next, false) => format!(", {next}"),
            (next, true) => format!(", {next}, Reserved"),
        };
        format!("InstrStage<{}, {units}{rest}>", stage.cycles)
    }
}
