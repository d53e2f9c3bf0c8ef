//! The CPU itself: its parameters, resources, out-of-order machinery, idioms and adjustments.

use schedgen_dsl::sched::{IdiomKind, RegisterFile, Resource, ResourceId};

use super::itineraries::Itineraries;
use super::predicates::Predicates;
use super::schedules::Schedules;
use super::subject::Subject;
use crate::bits;
use crate::tablegen::{Document, body, camel_case, definition, list, quoted, reference};

const IDIOMS: [(IdiomKind, &str, &str); 3] = [
    (IdiomKind::Zero, "IsZeroIdiomFunction", "DepBreakingClass"),
    (IdiomKind::DependencyBreaking, "IsDepBreakingFunction", "DepBreakingClass"),
    (IdiomKind::OptimizableMove, "IsOptimizableRegisterMove", "InstructionEquivalenceClass"),
];

/// The threshold of a model that has no `HighOperandLatency`.
const USUAL_HIGH_OPERAND_LATENCY: u16 = 3;

pub(super) struct Machine<'s, 't, 'a> {
    subject: &'s Subject<'t, 'a>,
    features: Vec<String>,
    /// Each kind of idiom, and its classes of opcodes.
    idioms: Vec<(&'static str, Vec<String>)>,
    adjustments: Vec<String>,
}

impl<'s, 't, 'a> Machine<'s, 't, 'a> {
    pub fn new(subject: &'s Subject<'t, 'a>, predicates: &mut Predicates) -> Self {
        let kept = |opcodes| Some(subject.kept(opcodes)).filter(|kept| !kept.is_empty());
        let idioms = IDIOMS.map(|(kind, function, class)| {
            let of_kind = subject.model.idioms.iter().filter(|idiom| idiom.kind == kind);
            let classes = of_kind.filter_map(|idiom| {
                let (opcodes, predicate) =
                    (list(kept(&idiom.opcodes)?), predicates.expression(idiom.predicate));
                let sources = bits::members(idiom.operands);
                let sources = if idiom.operands == 0 {
                    String::new()
                } else {
                    format!(", {}", list(sources))
                };
                Some(format!("{class}<{opcodes}, {predicate}{sources}>,"))
            });
            (function, classes.collect::<Vec<_>>())
        });
        let adjustments = subject.model.adjustments.iter().filter_map(|it| {
            let (opcodes, predicate) =
                (kept(&it.opcodes)?.join(", "), predicates.condition(it.predicate));
            let fields = body([("DefOperand", it.def_operand.map(|index| index.to_string()))]);
            Some(format!(
                "def : LatencyAdjustment<{}, (instrs {opcodes}), {predicate}>{fields}",
                it.cycles
            ))
        });
        Machine {
            subject,
            adjustments: adjustments.collect(),
            idioms: idioms.into_iter().filter(|(_, classes)| !classes.is_empty()).collect(),
            features: subject
                .cpu
                .features
                .iter()
                .map(|&hook| subject.in_body("SubtargetFeature", &predicates.feature(hook)))
                .collect(),
        }
    }

    pub fn write(&self, out: &mut Document, schedules: &Schedules, itineraries: &Itineraries) {
        let Subject { cpu, model, .. } = self.subject;
        let name = match self.subject.target.records.def(model.name) {
            Some(def) if model.name != "NoSchedModel" => self.subject.identifier(def, "Model"),
            _ => self.subject.invent(&(camel_case(cpu.name) + "Model")),
        };
        out.heading("The CPU");
        out.block(format_args!("def {name} : Cpu<{}> {{", quoted(cpu.name)), "}", |out| {
            self.write_parameters(out);
            if let Some(name) = itineraries.name() {
                let itineraries = self.subject.in_body("ProcessorItineraries", &name);
                out.statement(format_args!("let Itineraries = {itineraries};"));
            }
            if !self.features.is_empty() {
                out.statement(format_args!("let Features = {};", list(&self.features)));
            }
        });
        for alias in &cpu.aliases {
            out.statement(format_args!(
                "def : ProcessorAlias<{}, {}>;",
                quoted(alias),
                quoted(cpu.name)
            ));
        }

        out.gap();
        out.block(format_args!("let SchedModel = {name} in {{"), "}", |out| {
            if schedules.has_costs() {
                self.write_resources(out);
            }
            out.gap();
            model.register_files.iter().for_each(|file| out.statement(self.register_file(file)));
            if let Some(unit) = model.retire_unit {
                out.statement(format_args!(
                    "def : RetireControlUnit<{}, {}>;",
                    unit.reorder_buffer_size, unit.retire_per_cycle
                ));
            }
            schedules.write(out);
            for (function, classes) in &self.idioms {
                out.gap();
                out.block(format_args!("def : {function}<["), "]>;", |out| {
                    classes.iter().for_each(|class| out.statement(class));
                });
            }
            out.gap();
            self.adjustments.iter().for_each(|adjustment| out.statement(adjustment));
            let threshold = model.parameters.high_operand_latency;
            if threshold != USUAL_HIGH_OPERAND_LATENCY {
                out.statement(format_args!("def : HighOperandLatency<{threshold}>;"));
            }
        });
    }

    fn write_parameters(&self, out: &mut Document) {
        let parameters = self.subject.model.parameters;
        let numbers = [
            ("IssueWidth", parameters.issue_width),
            ("MicroOpBufferSize", parameters.micro_op_buffer_size),
            ("LoopMicroOpBufferSize", parameters.loop_micro_op_buffer_size),
            ("LoadLatency", parameters.load_latency),
            ("HighLatency", parameters.high_latency),
            ("MispredictPenalty", parameters.mispredict_penalty),
        ];
        for (field, value) in numbers {
            out.statement(format_args!("let {field} = {value};"));
        }
        let flags = [
            ("PostRAScheduler", parameters.post_ra_scheduler, false),
            ("EnableIntervals", parameters.enable_intervals, false),
            ("CompleteModel", parameters.complete, true),
        ];
        for (field, value, _) in flags.into_iter().filter(|(_, value, usual)| value != usual) {
            out.statement(format_args!("let {field} = {value};"));
        }
    }

    fn write_resources(&self, out: &mut Document) {
        let model = self.subject.model;
        // A resource must come after those that it names.
        let depth = |it: &Resource| {
            std::iter::successors(it.parent, |&up| model.resources[up].parent).count()
        };
        let mut resources = Vec::from_iter(&model.resources);
        resources.sort_by_key(|resource| (!resource.members.is_empty(), depth(resource)));
        for resource in resources {
            let class = match resource.members[..] {
                [] => format!("ProcResource<{}>", resource.units),
                _ => format!(
                    "ProcResGroup<{}>",
                    list(resource.members.iter().map(|&it| self.resource("ProcResource", it)))
                ),
            };
            let parent = resource.parent.map(|it| self.subject.name(model.resources[it].def));
            let fields = body([
                ("Super", parent.map(|name| self.subject.in_body("ProcResource", &name))),
                (
                    "BufferSize",
                    (resource.buffer_size != -1).then(|| resource.buffer_size.to_string()),
                ),
            ]);
            out.statement(format_args!(
                "def {} : {class}{fields}",
                definition(&self.subject.name(resource.def))
            ));
        }
        for (class, queue) in [("LoadQueue", model.load_queue), ("StoreQueue", model.store_queue)] {
            if let Some(queue) = queue {
                out.statement(format_args!(
                    "def : {class}<{}>;",
                    self.resource("ProcResourceKind", queue.resource)
                ));
            }
        }
    }

    fn resource(&self, class: &str, id: ResourceId) -> String {
        reference(class, &self.subject.name(self.subject.model.resources[id].def))
    }

    fn register_file(&self, file: &RegisterFile) -> String {
        format!(
            "def {} : RegisterFile<{}, {}, {}, {}, {}, {}>;",
            self.subject.identifier(file.def, "RegisterFile"),
            file.registers,
            list(file.costs.iter().map(|cost| self.subject.register_set(cost.class.def))),
            list(file.costs.iter().map(|cost| cost.cost)),
            list(file.costs.iter().map(|cost| cost.eliminates_moves)),
            file.moves_eliminated_per_cycle,
            file.eliminates_zero_moves_only,
        )
    }
}
