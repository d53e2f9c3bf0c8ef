//! The itineraries of the kept opcodes.

use std::collections::BTreeMap;

use schedgen_dsl::sched::{self, Itinerary, ItineraryId, Named, SchedClassId, Stage};

use super::subject::Subject;
use crate::bits;
use crate::tablegen::{Document, declare, list, reference};

pub(super) struct Itineraries<'s, 't, 'a> {
    subject: &'s Subject<'t, 'a>,
    /// The itinerary class of each row that is used.
    classes: BTreeMap<ItineraryId, String>,
}

impl<'s, 't, 'a> Itineraries<'s, 't, 'a> {
    pub fn new(subject: &'s Subject<'t, 'a>) -> Self {
        let mut classes = BTreeMap::new();
        for &class in &subject.classes {
            let Some(row) = row(subject, class) else { continue };
            classes.entry(row).or_insert_with(|| match subject.target.classes[class].itinerary {
                Some(def) => subject.like(def, "ItineraryClass"),
                None => subject.invent("ItineraryClass"),
            });
        }
        Itineraries { subject, classes }
    }

    /// The value of an opcode's `Itinerary`.
    pub fn of_class(&self, class: SchedClassId) -> Option<String> {
        Some(self.subject.in_body("InstrItinClass", &self.classes[&row(self.subject, class)?]))
    }

    /// The name of the `ProcessorItineraries`, if there is one.
    pub fn name(&self) -> Option<String> {
        Some(self.subject.identifier(self.all()?.def, "Pipelines"))
    }

    fn all(&self) -> Option<&'t sched::Itineraries<'a>> {
        self.subject.model.itineraries.as_ref().filter(|_| !self.classes.is_empty())
    }

    pub fn declare(&self, out: &mut Document) {
        if self.all().is_some() {
            out.heading("Itinerary classes");
            declare(out, "InstrItinClass", self.classes.values());
        }
    }

    pub fn write(&self, out: &mut Document) {
        let (Some(all), Some(name)) = (self.all(), self.name()) else { return };
        out.heading("Itineraries");
        let mut listed = |class, records: &[Named]| {
            let mut names = Vec::new();
            for name in records.iter().map(|it| self.subject.name(it.def)) {
                if !names.contains(&name) {
                    names.push(name);
                }
            }
            declare(out, class, &names);
            list(names.iter().map(|name| reference(class, name)))
        };
        let (units, bypasses) = (listed("FuncUnit", &all.units), listed("Bypass", &all.bypasses));
        out.gap();
        out.block(
            format_args!("def {name} : ProcessorItineraries<{units}, {bypasses}, ["),
            "]>;",
            |out| {
                for (&row, class) in &self.classes {
                    out.statement(format_args!(
                        "InstrItinData<{class}, {}>,",
                        self.arguments(all, &all.rows[row])
                    ));
                }
            },
        );
    }

    /// Those after the class, without the last ones if they have their default values.
    fn arguments(&self, all: &sched::Itineraries, row: &Itinerary) -> String {
        let bypass = |index: u8| {
            reference("Bypass", &self.subject.name(all.bypasses[usize::from(index)].def))
        };
        let bypasses = row.operands.iter().map(|it| it.bypass.map_or("NoBypass".into(), bypass));
        let has_bypass = row.operands.iter().any(|operand| operand.bypass.is_some());
        let arguments = [
            list(row.stages.iter().map(|stage| self.stage(all, stage))),
            list(row.operands.iter().map(|operand| operand.cycle)),
            list(bypasses.filter(|_| has_bypass)),
            row.micro_ops.to_string(),
        ];
        let is_needed = [true, !row.operands.is_empty(), has_bypass, row.micro_ops != 1];
        arguments[..=is_needed.iter().rposition(|&it| it).unwrap_or(0)].join(", ")
    }

    fn stage(&self, all: &sched::Itineraries, stage: &Stage) -> String {
        let units = bits::members(stage.units).map(|unit| self.subject.name(all.units[unit].def));
        let units = list(units.map(|name| reference("FuncUnit", &name)));
        let rest = match (stage.next_cycles, stage.reserved) {
            (-1, false) => String::new(),
            (next, false) => format!(", {next}"),
            (next, true) => format!(", {next}, Reserved"),
        };
        format!("InstrStage<{}, {units}{rest}>", stage.cycles)
    }
}

fn row(subject: &Subject, class: SchedClassId) -> Option<ItineraryId> {
    subject.model.itineraries.as_ref()?.classes[class]
}
