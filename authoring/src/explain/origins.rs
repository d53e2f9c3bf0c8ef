//! The records that concern an opcode as a whole.

use std::collections::BTreeSet;

use schedgen_model::{Binding, InstRw, ItinRw, ResourceId, RwListId};

use super::operands::Walk;
use super::step::{Step, StepKind};
use super::{Scope, Subject};
use crate::opcodes::signature;
use crate::sheet::{IdiomKind, Kind, Status, describe_stages};
use crate::words;

impl Subject<'_> {
    pub fn origins(&self) -> Vec<Step> {
        let mut steps = vec![self.lineage(), self.instruction()];
        steps.extend(self.binding().map(|binding| self.lists(binding)).unwrap_or_default());
        steps.extend(self.itinerary());
        steps.extend(self.gap());
        steps.extend(self.resources());
        steps.extend(self.conditionals());
        steps
    }

    fn lineage(&self) -> Step {
        let summary =
            format!("Model {}: IssueWidth {}", self.model.name, self.model.parameters.issue_width);
        let bases = self.model.bases.iter().map(|base| {
            self.step(StepKind::Model, format!("derived from {}", base.name), base.def)
        });
        self.step(StepKind::Model, summary, self.model.def).with(bases)
    }

    fn instruction(&self) -> Step {
        let opcode = &self.target.opcodes[self.opcode];
        let signature = signature(self.target, self.opcode);
        self.step(StepKind::Instruction, format!("Instruction {signature}"), opcode.def)
    }

    /// The lists of writes and reads that apply, then those that they override.
    fn lists(&self, binding: &Binding) -> Vec<Step> {
        let structure = &self.model.structure;
        let class = &self.target.classes[self.target.opcodes[self.opcode].class];
        let inst_rw = binding.inst_rw.map(|index| &structure.inst_rws[index as usize]);
        let itin_rw = binding.itin_rw.map(|index| &structure.itin_rws[index as usize]);
        let has_writes = |list: RwListId| !self.target.rw_lists[list].writes.is_empty();
        let main = inst_rw.map_or(class.list, |inst_rw| inst_rw.list);
        let mut walk = Walk::new(self);

        let own = (class.list != RwListId::FIRST).then(|| {
            Step::new(StepKind::SchedRw, format!("SchedRW {}", self.list_names(class.list)))
        });
        let mut steps = Vec::new();
        match inst_rw {
            Some(inst_rw) => {
                steps.push(self.inst_rw(inst_rw).with(walk.list(main)));
                steps.extend(own.map(Step::overridden));
            }
            None => steps.extend(own.map(|step| step.with(walk.list(main)))),
        }
        let matching =
            structure.inst_rws.iter().filter(|other| other.opcodes.contains(&self.opcode));
        let others = matching.filter(|other| Some(other.def) != inst_rw.map(|applied| applied.def));
        steps.extend(others.map(|other| self.inst_rw(other).overridden()));

        let mapping = |itin_rw: &&ItinRw| {
            class.itinerary.is_some_and(|own| itin_rw.itineraries.contains(&own))
        };
        for candidate in structure.itin_rws.iter().filter(mapping) {
            let summary = format!("ItinRW {}", self.list_names(candidate.list));
            let step = self.step(StepKind::ItinRw, summary, candidate.def);
            // Its variants count even where the opcode has other writes.
            let counts = itin_rw.is_some_and(|applied| applied.def == candidate.def)
                && (!has_writes(main) || walk.reaches_a_choice(candidate.list));
            steps.push(if counts {
                step.with(walk.list(candidate.list))
            } else {
                step.overridden()
            });
        }
        if !has_writes(main) && !itin_rw.is_some_and(|itin_rw| has_writes(itin_rw.list)) {
            let default =
                self.path(0).and_then(|path| structure.cost(*path.writes.first()?.first()?));
            steps.extend(default.map(|cost| self.cost(cost.def)));
        }
        steps
    }

    fn inst_rw(&self, inst_rw: &InstRw) -> Step {
        let opcodes = words::count(inst_rw.opcodes.iter().collect::<BTreeSet<_>>().len(), "opcode");
        let summary = format!("InstRW {}, which matches {opcodes}", self.list_names(inst_rw.list));
        self.step(StepKind::InstRw, summary, inst_rw.def)
    }

    fn list_names(&self, list: RwListId) -> String {
        let list = &self.target.rw_lists[list];
        self.rw_names(&[&list.writes[..], &list.reads].concat())
    }

    fn itinerary(&self) -> Option<Step> {
        let (all, described) =
            (self.model.itineraries.as_ref()?, self.schedule.itinerary.as_ref()?);
        let row = &all.rows[all.classes[self.target.opcodes[self.opcode].class]?];
        let summary = format!("Itinerary {} in {}", described.class, self.name(all.def));
        let stages = (!described.stages.is_empty())
            .then(|| format!("stages: {}", describe_stages(&described.stages)));
        let cycles = described
            .operands
            .iter()
            .enumerate()
            .map(|(index, cycle)| format!("op{index} in cycle {cycle}"));
        let operands = (!described.operands.is_empty()).then(|| words::join(cycles, ", "));
        let notes = stages.into_iter().chain(operands).map(|note| Step::new(StepKind::Note, note));
        Some(self.step(StepKind::Itinerary, summary, row.def).with(notes))
    }

    /// Why an opcode has no figures, and how to give it some.
    fn gap(&self) -> Option<Step> {
        if self.schedule.status != Status::Missing {
            return None;
        }
        let model = self.model.name.as_str();
        let class = self.target.classes[self.target.opcodes[self.opcode].class].itinerary;
        let reason = match (Kind::of(self.model), class.map(|def| self.name(def))) {
            (Kind::None, _) => format!("{model} has neither writes nor itineraries"),
            (Kind::Itineraries, None) => "the instruction has no `Itinerary`".into(),
            (Kind::Itineraries | Kind::Both, Some(class)) => {
                format!("{model} has no `InstrItinData` for {class}")
            }
            (_, Some(class)) => {
                format!(
                    "the instruction lists no write, and {model} has no `InstRW` for it and no `ItinRW` for {class}"
                )
            }
            _ if self.path(0).is_some_and(|path| !path.choices.is_empty()) => {
                "no case of its variants gives it a write".into()
            }
            _ => format!("the instruction lists no write, and no `InstRW` of {model} gives it one"),
        };
        Some(Step::new(StepKind::Note, format!("Missing: {reason}")))
    }

    fn resources(&self) -> Vec<Step> {
        let cases = self.schedule.cases.iter();
        let used: BTreeSet<_> =
            cases.flat_map(|case| &case.resources).map(|usage| &*usage.name).collect();
        let all = self.model.resources.enumerate();
        all.filter(|(_, resource)| used.contains(&*resource.name))
            .map(|(id, _)| self.resource(id))
            .collect()
    }

    /// The adjustments and idioms that can apply.
    fn conditionals(&self) -> Vec<Step> {
        let guard = |opcodes: &[_], predicate| {
            if opcodes.binary_search(&self.opcode).is_err() {
                return None;
            }
            let guard = self.conditions.guard(self.opcode, &[predicate]);
            (!guard.never_holds()).then_some(guard)
        };
        let mut steps = Vec::new();
        for adjustment in &self.model.adjustments {
            let Some(guard) = guard(&adjustment.opcodes, adjustment.predicate) else { continue };
            let operand =
                adjustment.def_operand.map(|index| format!(" of op{index}")).unwrap_or_default();
            let summary = format!("Latency{operand} {:+} {guard}", adjustment.cycles);
            steps.push(self.step(StepKind::Adjustment, summary, adjustment.def));
        }
        for idiom in &self.model.idioms {
            let Some(guard) = guard(&idiom.opcodes, idiom.predicate) else { continue };
            let summary = format!("Recognised as {} {guard}", IdiomKind::from(idiom.kind));
            steps.push(self.step(StepKind::Idiom, summary, idiom.def));
        }
        steps
    }
}

impl Scope<'_> {
    pub fn resource(&self, id: ResourceId) -> Step {
        let (all, resource) = (&self.model.resources, &self.model.resources[id]);
        let mut summary =
            format!("Resource {}: {}", resource.name, words::count(resource.units, "unit"));
        if !resource.members.is_empty() {
            let members = resource.members.iter().map(|&member| &all[member].name);
            summary += &format!(", from {}", words::some_of(members, 12));
        }
        if let Some(parent) = resource.parent {
            summary += &format!(", part of {}", all[parent].name);
        }
        let resizing = resource.resized_by.map(|def| {
            let before = self.provenance.units_before_resizing[&resource.def];
            self.step(StepKind::Resource, format!("resized from {before}"), def)
        });
        self.step(StepKind::Resource, summary, resource.def).with(resizing)
    }
}
