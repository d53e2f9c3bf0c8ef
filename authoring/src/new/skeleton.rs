//! The model of a new CPU for an existing target, in which everything takes one cycle.

use std::collections::BTreeSet;

use schedgen_model::{DefId, Target};

use super::duties::{Duties, Needs};
use crate::tablegen::{Document, Names, camel_case, reference};
use crate::upstream::{Shorthand, Survey, write_unsupported};

/// Names that no record of the target has.
pub(super) struct NewNames {
    pub model: String,
    unit: String,
    itineraries: String,
    pub write: String,
}

impl NewNames {
    pub fn new(mut taken: Names, cpu: &str) -> NewNames {
        let [model, unit, itineraries, write] = ["Model", "Unit", "Itineraries", "Write"]
            .map(|suffix| taken.claim(&(camel_case(cpu) + suffix)));
        NewNames { model, unit, itineraries, write }
    }
}

pub(super) struct Skeleton<'t> {
    target: &'t Target,
    names: &'t NewNames,
    duties: Duties,
    /// The target's multiclasses for the extensions that the CPU lacks, and the other writes of those.
    shorthands: Vec<String>,
    unsupported: BTreeSet<String>,
}

impl<'t> Skeleton<'t> {
    pub fn new(target: &'t Target, names: &'t NewNames) -> Self {
        Skeleton {
            target,
            names,
            duties: Duties::of(target),
            shorthands: Vec::new(),
            unsupported: BTreeSet::new(),
        }
    }

    /// Leaves out the writes that no opcode of the CPU has.
    pub fn keep_to(&mut self, needs: &Needs, survey: &Survey) {
        let name = |def: &DefId| self.target.definitions.name(*def);
        let is_needless = |shorthand: &Shorthand| {
            shorthand.writes.iter().all(|write| !needs.allowed.contains(&**write))
        };
        for shorthand in survey.shorthands_that(is_needless) {
            self.duties.writes.retain(|write| !shorthand.writes.contains(name(write)));
            self.duties.reads.retain(|read| !shorthand.reads.contains(name(read)));
            self.shorthands.push(shorthand.name.clone());
        }
        self.duties.writes.retain(|write| {
            let is_needed =
                needs.allowed.contains(name(write)) || !needs.excluded.contains(name(write));
            if !is_needed {
                self.unsupported.insert(reference("SchedWrite", name(write)));
            }
            is_needed
        });
    }

    fn uses_itineraries(&self) -> bool {
        self.duties.writes.is_empty() && !self.duties.itineraries.is_empty()
    }

    pub fn write_model(&self, out: &mut Document) {
        let NewNames { model, itineraries, .. } = self.names;
        if self.uses_itineraries() {
            self.write_itineraries(out);
        }
        out.block(format_args!("def {model} : SchedMachineModel {{"), "}", |out| {
            out.statement("let IssueWidth = 1;");
            out.comment("0 is in order. Otherwise, this is the size of the reorder buffer.");
            out.statement("let MicroOpBufferSize = 0;");
            out.statement("let LoadLatency = 1;");
            if self.uses_itineraries() {
                out.statement(format_args!("let Itineraries = {itineraries};"));
            }
            if self.duties.unscheduled > 0 {
                out.comment(
                    "Set this once every opcode has a schedule. `schedgen show` lists the gaps.",
                );
                out.statement("let CompleteModel = false;");
            }
        });
    }

    /// `example` is an opcode. LLVM's files do not indent this block.
    pub fn write_costs(&self, out: &mut Document, example: &str, is_upstream: bool) {
        if self.uses_itineraries() {
            return;
        }
        let model = &self.names.model;
        let start = format!("let SchedModel = {model} in {{");
        let contents = |out: &mut Document| self.write_contents(out, example);
        out.gap();
        if is_upstream {
            out.flat_block(start, &format!("}} // SchedModel = {model}"), contents);
        } else {
            out.block(start, "}", contents);
        }
    }

    fn write_contents(&self, out: &mut Document, example: &str) {
        let NewNames { unit, write, .. } = self.names;
        out.comment("Add a resource for each kind of execution unit.");
        out.statement(format_args!("def {unit} : ProcResource<1> {{ let BufferSize = 0; }}"));
        out.gap();
        if self.duties.writes.is_empty() {
            out.comment("The target's opcodes name no writes, so an InstRW gives them theirs.");
            out.statement(format_args!(
                "def {write} : SchedWriteRes<[{unit}]> {{ let Latency = 1; }}"
            ));
            out.statement(format_args!(
                "def : InstRW<[{write}], (instrs {})>;",
                reference("Instruction", example)
            ));
        } else {
            out.comment("Give each write its units and latency, or `let Unsupported = true;`.");
        }
        self.by_file(out, "Writes", &self.duties.writes, |name| {
            format!(
                "def : WriteRes<{}, [{unit}]> {{ let Latency = 1; }}",
                reference("SchedWrite", name)
            )
        });
        self.by_file(out, "Reads", &self.duties.reads, |name| {
            format!("def : ReadAdvance<{}, 0>;", reference("SchedRead", name))
        });
        write_unsupported(out, &self.shorthands, &self.unsupported);
    }

    fn write_itineraries(&self, out: &mut Document) {
        let NewNames { unit, itineraries, .. } = self.names;
        out.comment("Add a unit for each stage of the pipeline.");
        out.statement(format_args!("def {unit} : FuncUnit;"));
        out.gap();
        out.comment("Give each class its stages, and the cycle of each result and source.");
        out.block(
            format_args!("def {itineraries} : ProcessorItineraries<[{unit}], [], ["),
            "]>;",
            |out| {
                for &class in &self.duties.itineraries {
                    let class = reference("InstrItinClass", self.target.definitions.name(class));
                    out.statement(format_args!(
                        "InstrItinData<{class}, [InstrStage<1, [{unit}]>], []>,"
                    ));
                }
            },
        );
        out.gap();
    }

    /// A line per record, under the name of the file that defines it.
    fn by_file(
        &self,
        out: &mut Document,
        kind: &str,
        defs: &BTreeSet<DefId>,
        line: impl Fn(&str) -> String,
    ) {
        let Target { sources, definitions, .. } = self.target;
        let file = |def| sources.file_of(definitions.span(def)).path().file_name();
        let defs = Vec::from_iter(defs.iter().copied());
        for defs in defs.chunk_by(|&one, &other| file(one) == file(other)) {
            out.heading(format_args!("{kind} of {}", file(defs[0]).unwrap_or_default().display()));
            defs.iter().for_each(|&def| out.statement(line(definitions.name(def))));
        }
    }
}
