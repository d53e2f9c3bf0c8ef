//! Writes a fit as a CPU that derives from another model.

use std::collections::{BTreeMap, BTreeSet};

use schedgen_authoring::tablegen::{Document, camel_case, effect_record, list, quoted, reference};
use schedgen_authoring::words;
use schedgen_model::EffectKind;

use crate::base::Base;
use crate::fit::{Cost, Demand, Fit, Fitted, UnitId};
use crate::form::{CaseKind, Form, SpecialCase};
use crate::lab::Lab;
use crate::timings::{AGREEMENT, NOISE_PERCENTILE};

/// For the lints that take a difference between forms, or from the base, for a slip of the pen.
const ALLOW_COMMENTS: &str = "\
// schedgen: allow-file(divider-not-held, sibling-left-out, untimed-pseudo, twins-disagree)
// schedgen: allow-file(wider-form-cheaper, reversed-conversion, memory-form-mismatch)
// schedgen: allow-file(load-faster-than-register, load-holds-nothing, swapped-writes)
// schedgen: allow-file(dropped-late-read, dropped-forwarding, missing-read, redundant-instrw)
";

pub struct ModelFile<'m, 'f> {
    fit: &'m Fit<'f>,
    base: &'m Base<'m>,
    /// The CPU's def, and how the name of every other begins.
    prefix: String,
    /// The name of each write, by its latency and demand.
    writes: BTreeMap<(u32, Demand), String>,
    /// The name of each variant, by its arms.
    variants: BTreeMap<String, String>,
    out: Document,
}

impl<'m, 'f> ModelFile<'m, 'f> {
    /// `lab` is the one that the fit was made in.
    pub fn text(fit: &'m Fit<'f>, lab: &Lab, base: &'m Base<'m>, name: Option<&str>) -> String {
        // An included file brings its CPUs along, and one of them may have the host's name.
        let default =
            lab.timings.name.clone() + if base.copy().is_none() { "-measured" } else { "" };
        let name = name.unwrap_or(&default);
        let mut prefix = camel_case(name);
        while base.target.definitions.find(&prefix).is_some() {
            prefix += "Host";
        }
        let (writes, variants, out) = Default::default();
        let mut file = ModelFile { fit, base, prefix, writes, variants, out };
        file.header(lab);
        file.cpu(name);
        file.out.gap();
        file.predicates();
        file.out.gap();
        file.out.statement(format_args!("let SchedModel = {} in {{", file.prefix));
        file.units();
        file.late_reads_and_results();
        file.opcodes();
        file.idioms();
        file.effects();
        file.out.gap();
        file.out.statement("}");
        file.out.finish()
    }

    fn header(&mut self, lab: &Lab) {
        let (out, timings, base) = (&mut self.out, lab.timings, &self.base.target.cpus[0].name);
        let (benchmarks, noise) = timings.noise();
        let (measured, all) = (self.fit.forms.len(), self.base.target.opcodes.len());
        out.comment(format_args!("{}, measured by `schedgen measure`.", timings.cpu));
        out.comment("");
        out.comment(format_args!(
            "Method: {benchmarks} generated loops were timed against a chain of multiplications, \
             while no-ops showed the core to be quiet, at {:.1} a cycle.",
            timings.quiet.map_or(0.0, f64::recip)
        ));
        out.comment(format_args!(
            "Noise: the first two timings of {NOISE_PERCENTILE}% of the loops lie within {:.1}%. \
             Each figure rests on two that agree within {:.0}%, and {} had none.",
            noise * 100.0,
            AGREEMENT * 100.0,
            words::count(lab.unsteady.len(), "loop"),
        ));
        out.comment(format_args!(
            "Inherited from {base}: the {} that no InstRW here names, out of {all}; the latency of \
             an opcode that no chain leads through, such as a store; and the sizes of buffers.",
            words::count(all - measured, "opcode"),
        ));
        out.comment("");
        out.comment(
            "A measured figure is no slip of the pen, even where it differs from its siblings.",
        );
        out.verbatim(ALLOW_COMMENTS);
        out.gap();
        out.statement(format_args!("include {}", quoted(&self.base.include)));
        out.statement("include \"schedgen/extensions.td\"");
        out.statement("include \"schedgen/hardware.td\"");
    }

    fn cpu(&mut self, name: &str) {
        let (prefix, base) = (&self.prefix, self.base);
        self.out.gap();
        let start = format!("def {prefix} : DerivedCpu<{}, {}> {{", quoted(name), base.model);
        self.out.block(start, "}", |out| {
            out.statement(format_args!("let IssueWidth = {};", self.fit.units.issue_width));
            out.statement(format_args!("let LoadLatency = {};", self.fit.load_latency));
            if !base.features.is_empty() {
                out.statement(format_args!("let Features = {};", list(&base.features)));
            }
        });
        self.out.gap();
        self.out.comment(
            "`busy` has the cycles for which each of `units` is held, if that is not one.",
        );
        let start = format!(
            "class {prefix}Cost<int latency, list<ProcResourceKind> units, list<int> busy = [], \
             int uops = 1> : SchedWriteRes<units> {{"
        );
        self.out.block(start, "}", |out| {
            out.statement("let Latency = latency;");
            out.statement("let ReleaseAtCycles = busy;");
            out.statement("let NumMicroOps = uops;");
        });
    }

    fn units(&mut self) {
        let used = costs(self.fit).flat_map(|cost| cost.demand.units.keys().copied());
        self.out.heading("Units. An instruction holds each one whose probe it slows down");
        for unit in BTreeSet::from_iter(used) {
            let remark = match unit {
                UnitId::Probed(at) => format!("Probed with {}", self.fit.units.probe(at).form.name),
                UnitId::Other { .. } => "A limit that no probe explains".into(),
            };
            let (name, count) = (self.unit(unit), self.fit.units.count(unit));
            self.out.verbatim(&format!("def {name} : ProcResource<{count}>; // {remark}\n"));
        }
    }

    fn unit(&self, unit: UnitId) -> String {
        match unit {
            UnitId::Probed(at) => format!("{}{}", self.prefix, self.fit.units.probe(at).unit),
            UnitId::Other { is_vector: true, count } => format!("{}OtherVec{count}", self.prefix),
            UnitId::Other { is_vector: false, count } => format!("{}OtherInt{count}", self.prefix),
        }
    }

    fn late_reads_and_results(&mut self) {
        let advances = costs(self.fit).flat_map(|cost| &cost.latencies.advances);
        self.out.heading("Sources that are needed late, and results after the first");
        for cycles in BTreeSet::from_iter(advances).into_iter().filter(|&&cycles| cycles > 0) {
            let read = self.read(*cycles);
            self.out.statement(format_args!("def {read} : SchedReadAdvance<{cycles}>;"));
        }
        let later = self.fit.forms.iter().flat_map(|fitted| &fitted.cost.latencies.results[1..]);
        for cycles in BTreeSet::from_iter(later) {
            let prefix = &self.prefix;
            self.out.statement(format_args!(
                "def {prefix}Result{cycles} : {prefix}Cost<{cycles}, [], [], 0>;"
            ));
        }
    }

    fn opcodes(&mut self) {
        self.out.heading("Writes, each named after its first opcode");
        let mut opcodes: BTreeMap<Vec<String>, Vec<&Form>> = BTreeMap::new();
        for fitted in &self.fit.forms {
            opcodes.entry(self.writes_and_reads(fitted)).or_default().push(fitted.form);
        }
        self.out.heading("Opcodes");
        for (names, forms) in opcodes {
            let opcodes = opcode_names(&forms).join(", ");
            self.out.statement(format_args!("def : InstRW<{}, (instrs {opcodes})>;", list(names)));
        }
    }

    /// What its `InstRW` lists. Those that are new get their defs.
    fn writes_and_reads(&mut self, fitted: &Fitted) -> Vec<String> {
        let opcode = &fitted.form.name;
        let write = |file: &mut Self, form: &Form, cost: &Cost| file.write(form, cost);
        let mut names =
            vec![self.by_case(fitted, "SchedWriteVariant", &format!("Cases{opcode}"), write)];
        let later = fitted.cost.latencies.results[1..].iter();
        names.extend(later.map(|cycles| format!("{}Result{cycles}", self.prefix)));
        let reads = costs_of(fitted).map(|cost| cost.latencies.advances.len()).max();
        for at in 0..reads.unwrap_or(0) {
            let read = |file: &mut Self, _: &Form, cost: &Cost| {
                file.read(cost.latencies.advances.get(at).copied().unwrap_or(0))
            };
            let stem = format!("Read{at}Of{opcode}");
            names.push(self.by_case(fitted, "SchedReadVariant", &stem, read));
        }
        names
    }

    fn read(&self, advance: u32) -> String {
        if advance == 0 { "ReadDefault".into() } else { format!("{}Late{advance}", self.prefix) }
    }

    /// The write or read that `part` names, or a variant of them if the form's cases differ in it.
    fn by_case(
        &mut self,
        fitted: &Fitted,
        class: &str,
        stem: &str,
        part: impl Fn(&mut Self, &Form, &Cost) -> String,
    ) -> String {
        let usual = part(self, fitted.form, &fitted.cost);
        let mut arms = Vec::new();
        for case in &fitted.cases {
            let own = case.cost.as_ref().map(|cost| part(self, &case.special.form, cost));
            arms.push((self.predicate(case.special), own.unwrap_or_else(|| usual.clone())));
        }
        while arms.pop_if(|(_, last)| *last == usual).is_some() {}
        if arms.is_empty() {
            return usual;
        }
        arms.push(("NoSchedPred".into(), usual));
        let arms = list(arms.iter().map(|(when, what)| format!("SchedVar<{when}, [{what}]>")));
        let name = self.variants.entry(arms).or_insert_with_key(|arms| {
            let name = format!("{}{stem}", self.prefix);
            self.out.statement(format_args!("def {name} : {class}<{arms}>;"));
            name
        });
        name.clone()
    }

    fn predicates(&mut self) {
        let cases = self.fit.forms.iter().flat_map(|fitted| {
            let needed = fitted.cases.iter().rposition(|case| case.cost.is_some());
            &fitted.cases[..needed.map_or(0, |last| last + 1)]
        });
        let all = cases.map(|case| (self.predicate(case.special), case.special.predicate));
        for (name, predicate) in BTreeMap::from_iter(all) {
            self.out.statement(format_args!("def {name} : MCSchedPredicate<{predicate}>;"));
        }
    }

    fn predicate(&self, case: &SpecialCase) -> String {
        format!("{}If{}", self.prefix, camel_case(case.name))
    }

    fn write(&mut self, form: &Form, cost: &Cost) -> String {
        let (latency, demand) = (cost.latencies.results[0], &cost.demand);
        if let Some(known) = self.writes.get(&(latency, demand.clone())) {
            return known.clone();
        }
        let mut arguments =
            format!("{latency}, {}", list(demand.units.keys().map(|&unit| self.unit(unit))));
        if demand.units.values().any(|&cycles| cycles != 1) {
            arguments += &format!(", {}", list(demand.units.values()));
        }
        if demand.micro_ops != 1 {
            arguments += &format!(", uops = {}", demand.micro_ops);
        }
        let opcode = form.name.split(' ').next().unwrap_or_default();
        let case = form.name.strip_prefix(opcode).filter(|case| !case.is_empty()).map(camel_case);
        let (prefix, case) = (&self.prefix, case.unwrap_or_default());
        let name = format!("{prefix}Write{opcode}{case}");
        // However long, so that a search or a diff shows the whole figure.
        self.out.verbatim(&format!("def {name} : {prefix}Cost<{arguments}>;\n"));
        self.writes.insert((latency, demand.clone()), name.clone());
        name
    }

    /// It also takes back those of the base that the host lacks.
    fn idioms(&mut self) {
        let mut idioms: BTreeMap<(&str, &str), Vec<&Form>> = BTreeMap::new();
        let mut moves = Vec::new();
        for fitted in &self.fit.forms {
            for case in &fitted.cases {
                let function = match case.special.kind {
                    CaseKind::GivesZero => "IsZeroIdiomFunction",
                    CaseKind::GivesConstant => "IsDepBreakingFunction",
                    CaseKind::MoveToItself if fitted.cost.latencies.results == [0] => {
                        moves.push(fitted.form);
                        continue;
                    }
                    CaseKind::MoveToItself | CaseKind::Address => continue,
                };
                let predicate = match (case.breaks_dependence, case.special.form.modelled.is_idiom)
                {
                    (true, _) => case.special.predicate,
                    (false, true) => "FalsePred",
                    (false, false) => continue,
                };
                idioms.entry((function, predicate)).or_default().push(fitted.form);
            }
        }
        if !idioms.is_empty() || !moves.is_empty() {
            self.out.heading("Idioms and eliminated moves");
        }
        for ((function, predicate), forms) in idioms {
            let opcodes = list(opcode_names(&forms));
            self.out.statement(format_args!(
                "def : {function}<[DepBreakingClass<{opcodes}, {predicate}>]>;"
            ));
        }
        if !moves.is_empty() {
            self.out.statement(format_args!(
                "def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<{}, TruePred>]>;",
                list(opcode_names(&moves))
            ));
        }
    }

    fn effects(&mut self) {
        self.out.heading("What only `schedgen analyze` reads");
        let mut last: Option<EffectKind> = None;
        for effect in &self.fit.effects {
            if last.replace(effect.kind) != Some(effect.kind) {
                self.out.gap();
            }
            let sets = Vec::from_iter(effect.sets.iter().map(|set| opcode_names(set)));
            self.out.statement(effect_record(effect.kind, &sets, &effect.figures));
        }
    }
}

fn costs<'m>(fit: &'m Fit) -> impl Iterator<Item = &'m Cost> {
    fit.forms.iter().flat_map(costs_of)
}

fn costs_of<'m>(fitted: &'m Fitted) -> impl Iterator<Item = &'m Cost> {
    fitted.cases.iter().filter_map(|case| case.cost.as_ref()).chain([&fitted.cost])
}

fn opcode_names(forms: &[&Form]) -> Vec<String> {
    let names = BTreeSet::from_iter(forms.iter().map(|form| &form.name));
    names.into_iter().map(|name| reference("Instruction", name)).collect()
}
