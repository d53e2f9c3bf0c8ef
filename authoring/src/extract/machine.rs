//! A model's parameters, resources, out-of-order machinery, idioms and adjustments.

use schedgen_model::{IdiomKind, RegisterFile, ResourceId};

use super::predicates::Predicates;
use super::subject::Subject;
use crate::bits;
use crate::tablegen::{Document, body, definition, effect_record, instrs, list, reference};
use crate::target::with_supers;

const IDIOMS: [(IdiomKind, &str, &str); 3] = [
    (IdiomKind::Zero, "IsZeroIdiomFunction", "DepBreakingClass"),
    (IdiomKind::DependencyBreaking, "IsDepBreakingFunction", "DepBreakingClass"),
    (IdiomKind::OptimizableMove, "IsOptimizableRegisterMove", "InstructionEquivalenceClass"),
];

/// The threshold of a model that has no `HighOperandLatency`.
const USUAL_HIGH_OPERAND_LATENCY: u16 = 3;

pub(super) struct Machine<'t> {
    subject: &'t Subject<'t>,
    /// Each kind of idiom, and its classes of opcodes.
    idioms: Vec<(&'static str, Vec<String>)>,
    adjustments: Vec<String>,
}

impl<'t> Machine<'t> {
    pub fn new(subject: &'t Subject<'t>, predicates: &mut Predicates) -> Self {
        let Subject { naming, model, .. } = subject;
        let kept = |opcodes| Some(naming.kept(opcodes)).filter(|kept| !kept.is_empty());
        let mut idioms = Vec::new();
        for (kind, function, class) in IDIOMS {
            let mut classes = Vec::new();
            for idiom in model.idioms.iter().filter(|idiom| idiom.kind == kind) {
                let Some(opcodes) = kept(&idiom.opcodes) else { continue };
                let mut arguments = vec![list(opcodes), predicates.expression(idiom.predicate)];
                if idiom.operands != 0 {
                    arguments.push(list(bits::members(idiom.operands)));
                }
                classes.push(format!("{class}<{}>,", arguments.join(", ")));
            }
            if !classes.is_empty() {
                idioms.push((function, classes));
            }
        }
        let mut adjustments = Vec::new();
        // LLVM has none, so their predicates are not needed there.
        for adjustment in model.adjustments.iter().filter(|_| naming.tree.is_none()) {
            let Some(opcodes) = kept(&adjustment.opcodes) else { continue };
            let (cycles, predicate) =
                (adjustment.cycles, predicates.condition(adjustment.predicate));
            let fields =
                body([("DefOperand", adjustment.def_operand.map(|index| index.to_string()))]);
            let opcodes = instrs(opcodes);
            adjustments
                .push(format!("def : LatencyAdjustment<{cycles}, {opcodes}, {predicate}>{fields}"));
        }
        Machine { subject, idioms, adjustments }
    }

    /// A model without costs has no resources.
    pub fn write_hardware(&self, out: &mut Document, has_costs: bool) {
        let model = self.subject.model;
        if has_costs {
            self.write_resources(out);
        }
        out.gap();
        model.register_files.iter().for_each(|file| out.statement(self.register_file(file)));
        if let Some(unit) = model.retire_unit {
            let (size, width) = (unit.reorder_buffer_size, unit.retire_per_cycle);
            out.statement(format_args!("def : RetireControlUnit<{size}, {width}>;"));
        }
    }

    pub fn write_idioms(&self, out: &mut Document) {
        for (function, classes) in &self.idioms {
            out.gap();
            out.block(format_args!("def : {function}<["), "]>;", |out| {
                classes.iter().for_each(|class| out.statement(class));
            });
        }
    }

    /// The records that LLVM lacks.
    pub fn write_extensions(&self, out: &mut Document) {
        out.gap();
        self.adjustments.iter().for_each(|adjustment| out.statement(adjustment));
        let threshold = self.subject.model.parameters.high_operand_latency;
        if threshold != USUAL_HIGH_OPERAND_LATENCY {
            out.statement(format_args!("def : HighOperandLatency<{threshold}>;"));
        }
        for effect in &self.subject.model.effects {
            let sets = Vec::from_iter(effect.sets.iter().map(|set| self.subject.naming.kept(set)));
            if !sets.iter().any(Vec::is_empty) {
                out.statement(effect_record(effect.kind, &sets, &effect.figures));
            }
        }
    }

    pub fn write_parameters(&self, out: &mut Document) {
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
        let mut resources = Vec::from_iter(model.resources.enumerate());
        resources.sort_by_key(|&(id, resource)| {
            (!resource.members.is_empty(), with_supers(model, id).count())
        });
        for (id, resource) in resources {
            let members =
                resource.members.iter().map(|&member| self.resource("ProcResource", member));
            let class = match resource.members[..] {
                [] => format!("ProcResource<{}>", resource.units),
                _ => format!("ProcResGroup<{}>", list(members)),
            };
            let parent = resource.parent.map(|parent| self.subject.resource(parent));
            let fields = body([
                ("Super", parent.map(|name| self.subject.naming.in_body("ProcResource", &name))),
                (
                    "BufferSize",
                    (resource.buffer_size != -1).then(|| resource.buffer_size.to_string()),
                ),
            ]);
            out.statement(format_args!(
                "def {} : {class}{fields}",
                definition(&self.subject.resource(id))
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
        reference(class, &self.subject.resource(id))
    }

    fn register_file(&self, file: &RegisterFile) -> String {
        format!(
            "def {} : RegisterFile<{}, {}, {}, {}, {}, {}>;",
            self.subject.naming.like(file.def, "RegisterFile"),
            file.registers,
            list(file.costs.iter().map(|cost| reference(
                "RegisterClass",
                &self.subject.naming.register_class(cost.class.def, &cost.class.name)
            ))),
            list(file.costs.iter().map(|cost| cost.cost)),
            list(file.costs.iter().map(|cost| cost.eliminates_moves)),
            file.moves_eliminated_per_cycle,
            file.eliminates_zero_moves_only,
        )
    }
}
