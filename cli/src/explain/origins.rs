//! The records that concern an opcode as a whole.

use std::collections::BTreeSet;

use schedgen_dsl::sched::{Binding, InstRw, ItinRw, RwListId};

use super::Subject;
use super::operands::Walk;
use super::step::{Step, StepKind};
use crate::opcodes::signature;
use crate::output::words;
use crate::sheet::{Condition, IdiomKind, Kind, Status, describe_stages};

impl Subject<'_, '_> {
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
            self.step(StepKind::Model, format!("derived from {}", base.name), base.def, &[])
        });
        self.step(StepKind::Model, summary, self.model.def, &["IssueWidth"]).with(bases)
    }

    fn instruction(&self) -> Step {
        let opcode = &self.target.opcodes[self.opcode];
        let signature = signature(self.target, self.opcode);
        self.step(
            StepKind::Instruction,
            format!("Instruction {signature}"),
            opcode.def,
            &["SchedRW", "Itinerary"],
        )
    }

    /// The lists of writes and reads that apply, then those that they override.
    fn lists(&self, binding: &Binding) -> Vec<Step> {
        let structure = &self.model.structure;
        let class = &self.target.classes[self.target.opcodes[self.opcode].class];
        let inst_rw = binding.inst_rw.map(|index| &structure.inst_rws[index as usize]);
        let itin_rw = binding.itin_rw.map(|index| &structure.itin_rws[index as usize]);
        let has_writes = |list: RwListId| !self.target.rw_lists[list].writes.is_empty();
        let main = inst_rw.map_or(class.list, |it| it.list);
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
        let matching = structure.inst_rws.iter().filter(|it| it.opcodes.contains(&self.opcode));
        let others = matching.filter(|it| Some(it.def) != inst_rw.map(|applied| applied.def));
        steps.extend(others.map(|it| self.inst_rw(it).overridden()));

        let mapping =
            |it: &&ItinRw| class.itinerary.is_some_and(|own| it.itineraries.contains(&own));
        for candidate in structure.itin_rws.iter().filter(mapping) {
            let summary = format!("ItinRW {}", self.list_names(candidate.list));
            let step = self.step(StepKind::ItinRw, summary, candidate.def, &["OperandReadWrites"]);
            // Its variants count even where the opcode has other writes.
            let counts = itin_rw.is_some_and(|applied| applied.def == candidate.def)
                && (!has_writes(main) || walk.reaches_a_choice(candidate.list));
            steps.push(if counts {
                step.with(walk.list(candidate.list))
            } else {
                step.overridden()
            });
        }
        if !has_writes(main) && !itin_rw.is_some_and(|it| has_writes(it.list)) {
            let default =
                self.path(0).and_then(|path| structure.cost(*path.writes.first()?.first()?));
            steps.extend(default.map(|cost| self.cost(cost.def)));
        }
        steps
    }

    fn inst_rw(&self, inst_rw: &InstRw) -> Step {
        let opcodes = words::count(inst_rw.opcodes.iter().collect::<BTreeSet<_>>().len(), "opcode");
        let summary = format!("InstRW {}, which matches {opcodes}", self.list_names(inst_rw.list));
        self.step(StepKind::InstRw, summary, inst_rw.def, &["OperandReadWrites", "Instrs"])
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
        let cycles =
            described.operands.iter().enumerate().map(|(at, it)| format!("op{at} in cycle {it}"));
        let operands = (!described.operands.is_empty()).then(|| words::join(cycles, ", "));
        let notes = stages.into_iter().chain(operands).map(|note| Step::new(StepKind::Note, note));
        let fields = ["Stages", "OperandCycles", "Bypasses", "NumMicroOps"];
        Some(self.step(StepKind::Itinerary, summary, row.def, &fields).with(notes))
    }

    /// Why an opcode has no figures, and how to give it some.
    fn gap(&self) -> Option<Step> {
        (self.schedule.status == Status::Missing).then_some(())?;
        let model = self.model.name;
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
            cases.flat_map(|case| &case.resources).map(|it| &*it.name).collect();
        let all = &self.model.resources;
        let steps = all.iter().filter(|resource| used.contains(resource.name)).map(|resource| {
            let mut summary =
                format!("Resource {}: {}", resource.name, words::count(resource.units, "unit"));
            if !resource.members.is_empty() {
                summary += &format!(
                    ", from {}",
                    words::some_of(resource.members.iter().map(|&it| all[it].name), 12)
                );
            }
            if let Some(parent) = resource.parent {
                summary += &format!(", part of {}", all[parent].name);
            }
            let resizing = resource.resized_by.map(|def| {
                let summary = format!("resized from {}", self.number(resource.def, "NumUnits"));
                self.step(StepKind::Resource, summary, def, &[])
            });
            self.step(StepKind::Resource, summary, resource.def, &[]).with(resizing)
        });
        steps.collect()
    }

    /// The adjustments and idioms that can apply.
    fn conditionals(&self) -> Vec<Step> {
        let clause = |opcodes: &[_], predicate| {
            opcodes.binary_search(&self.opcode).ok()?;
            Some(Condition::clause(self.conditions.all(self.opcode, &[predicate])?.as_ref()))
        };
        let mut steps = Vec::new();
        for adjustment in &self.model.adjustments {
            let Some(clause) = clause(&adjustment.opcodes, adjustment.predicate) else { continue };
            let operand =
                adjustment.def_operand.map(|it| format!(" of op{it}")).unwrap_or_default();
            let summary = format!("Latency{operand} {:+} {clause}", adjustment.cycles);
            steps.push(self.step(StepKind::Adjustment, summary, adjustment.def, &["DefOperand"]));
        }
        for idiom in &self.model.idioms {
            let Some(clause) = clause(&idiom.opcodes, idiom.predicate) else { continue };
            let summary = format!("Recognised as {} {clause}", IdiomKind::from(idiom.kind));
            steps.push(self.step(StepKind::Idiom, summary, idiom.def, &[]));
        }
        steps
    }
}
