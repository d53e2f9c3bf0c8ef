//! Writes that give a row's opcodes its figures, in a derived model.
//!
//! What the row does not state stays as the base has it: the other results, the reads, the
//! micro-ops, and the resources if it names no pipelines.

use std::collections::BTreeMap;

use schedgen_model::{OpcodeId, OperandKind, Price, ResourceId, RwId};

use super::Remark;
use super::entries::Entry;
use super::matching::Matcher;
use crate::sheet::Use;
use crate::tablegen::{Document, NO_ADVANCE, Names, body, camel_case, list, quoted, reference};
use crate::target::{path, provenance, with_supers};
use crate::upstream::Survey;
use crate::{Error, words};

/// Tables round to two decimals, so a throughput this near to the row's is the same.
const TOLERANCE: f64 = 0.0051;

/// Writes a CPU that derives from the matcher's, and gives the notes on where it departs from the table.
pub(super) fn write_derived_cpu(
    out: &mut Document,
    matcher: &Matcher,
    survey: Survey,
    cpu: &str,
    entries: &[Entry],
) -> Result<Vec<Remark>, Error> {
    survey.require_new_cpu(cpu)?;
    let base_cpu = &matcher.target.cpus[0];
    if matcher.model.classes.is_none() {
        return Err(Error::Request(format!(
            "{} has no per-operand model, so there are no writes to override",
            base_cpu.name
        )));
    }
    let (mut names, prefix) = (survey.names, camel_case(cpu));
    let model = names.claim(&format!("{prefix}Model"));
    let base = reference("SchedMachineModel", &matcher.model.name);
    // Several CPUs can share the base model, so its features are not those of any one.
    let listed = &provenance(matcher.target).features[&base_cpu.def];
    let has_features = !listed.features.is_empty() || !listed.tuning.is_empty();
    let features = |names: &[String]| {
        has_features.then(|| list(names.iter().map(|name| reference("SubtargetFeature", name))))
    };
    let fields = body([
        ("Features", features(&listed.features)),
        ("TuneFeatures", features(&listed.tuning)),
    ]);
    out.statement(format_args!("def {model} : DerivedCpu<{}, {base}>{fields}", quoted(cpu)));
    out.gap();
    let mut overrides = Overrides { matcher, names, prefix, remarks: Vec::new() };
    out.block(format_args!("let SchedModel = {model} in {{"), "}", |out| {
        entries.iter().for_each(|entry| overrides.write(out, entry));
    });
    Ok(overrides.remarks)
}

struct Overrides<'o, 'm> {
    matcher: &'o Matcher<'m>,
    names: Names,
    /// What the names of new records begin with.
    prefix: String,
    remarks: Vec<Remark>,
}

/// What the base says about an opcode, as far as an override keeps it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Kept {
    /// By result. `None` is one that takes the row's latency.
    results: Vec<Option<i16>>,
    /// Where the row states none.
    latency: Option<u32>,
    micro_ops: u32,
    flags: Vec<&'static str>,
    resources: Vec<Use>,
    reads: Vec<String>,
    /// The read that the row's figure in brackets is about.
    accumulator: Option<usize>,
}

impl Overrides<'_, '_> {
    fn write(&mut self, out: &mut Document, entry: &Entry) {
        out.gap();
        out.comment(&entry.instructions);
        let target = self.matcher.target;
        let mut groups: BTreeMap<Kept, Vec<OpcodeId>> = BTreeMap::new();
        for &opcode in &entry.opcodes {
            groups.entry(self.kept(opcode, entry)).or_default().push(opcode);
        }
        let variants = entry
            .opcodes
            .iter()
            .filter(|&&opcode| self.matcher.sheet.schedule(opcode).cases.len() > 1);
        let variants = words::some_of(variants.map(|&opcode| &target.opcodes[opcode].name), 3);
        if !variants.is_empty() {
            self.remark(
                out,
                entry,
                format!(
                    "the base has several cases for {variants}, and now all take these figures"
                ),
            );
        }
        let is_range = entry.latency.is_some_and(|latency| latency.least != latency.most)
            || entry.throughput.is_some_and(|throughput| throughput.least != throughput.most);
        if is_range {
            self.remark(
                out,
                entry,
                "a write has one figure, so it takes the slow end of the range".into(),
            );
        }
        for (kept, opcodes) in groups {
            self.write_group(out, entry, kept, &opcodes);
        }
    }

    fn write_group(&mut self, out: &mut Document, entry: &Entry, kept: Kept, opcodes: &[OpcodeId]) {
        let stem = camel_case(&self.matcher.target.opcodes[opcodes[0]].name);
        let latency =
            entry.latency.map(|latency| u32::from(latency.most)).or(kept.latency).unwrap_or(1);
        let uses = self.uses(out, entry, kept.resources);
        let cycles = |cycle: fn(&Use) -> u16, usual| {
            uses.iter().any(|usage| cycle(usage) != usual).then(|| list(uses.iter().map(cycle)))
        };
        let fields = [
            ("Latency", Some(latency.to_string())),
            ("NumMicroOps", (kept.micro_ops != 1).then(|| kept.micro_ops.to_string())),
            ("AcquireAtCycles", cycles(|usage| usage.acquire, 0)),
            ("ReleaseAtCycles", cycles(|usage| usage.release, 1)),
        ];
        let fields = body(
            fields.into_iter().chain(kept.flags.iter().map(|&flag| (flag, Some("true".into())))),
        );
        let resources = list(uses.iter().map(|usage| reference("ProcResourceKind", &usage.name)));
        let main = self.claim("Write", &stem);
        out.statement(format_args!("def {main} : SchedWriteRes<{resources}>{fields}"));

        let first = kept.results.iter().position(Option::is_none);
        let mut names = Vec::new();
        for (index, cycles) in kept.results.iter().enumerate() {
            if Some(index) == first {
                names.push(main.clone());
                continue;
            }
            let cycles = cycles.map_or(latency, |cycles| latency.min(cycles.unsigned_abs().into()));
            let name = self.claim("Write", &format!("{stem}Result{index}"));
            out.statement(format_args!(
                "def {name} : SchedWriteRes<[]> {{ let Latency = {cycles}; let NumMicroOps = 0; }}"
            ));
            names.push(name);
        }
        let mut reads = kept.reads;
        if let Some(forwarded) = entry.latency.and_then(|latency| latency.forwarded) {
            match kept.accumulator {
                Some(index) => {
                    let (name, advance) =
                        (self.claim("Read", &stem), latency - u32::from(forwarded));
                    out.comment(format_args!("Read {index} is taken to be the accumulator."));
                    out.statement(format_args!(
                        "def {name} : SchedReadAdvance<{advance}, [{main}]>;"
                    ));
                    reads.resize(reads.len().max(index + 1), NO_ADVANCE.into());
                    reads[index] = name;
                }
                None => self.remark(
                    out,
                    entry,
                    "it reads no register, so the figure in brackets is left out".into(),
                ),
            }
        }
        names.extend(reads);
        out.statement(format_args!(
            "def : InstRW<{}, {}>;",
            list(names),
            self.matcher.instrs(opcodes)
        ));
    }

    /// The resources, with the scarcest held long enough to give the row's throughput.
    fn uses(&mut self, out: &mut Document, entry: &Entry, kept: Vec<Use>) -> Vec<Use> {
        let (model, machine) = (self.matcher.model, &self.matcher.sheet.machine);
        let mut uses = kept;
        for &id in &entry.pipelines {
            let name = &model.resources[id].name;
            match uses.iter_mut().find(|usage| usage.name == *name) {
                Some(usage) => usage.release = usage.release.saturating_add(1),
                None => uses.push(Use { name: name.clone(), acquire: 0, release: 1 }),
            }
        }
        let Some(wanted) = entry.throughput.map(|throughput| throughput.most.value()) else {
            return uses;
        };
        let units = |usage: &Use| {
            f64::from(machine.resource(&usage.name).map_or(1, |resource| resource.units))
        };
        let load = |usage: &Use| f64::from(usage.release - usage.acquire) / units(usage);
        let busiest = (0..uses.len())
            .rev()
            .max_by(|&one, &other| load(&uses[one]).total_cmp(&load(&uses[other])));
        for (index, usage) in uses.iter_mut().enumerate() {
            if Some(index) == busiest || load(usage) > wanted {
                usage.release =
                    usage.acquire.saturating_add(((wanted * units(usage)).round() as u16).max(1));
            }
        }
        match self.throughput(&uses) {
            None => self.remark(
                out,
                entry,
                "it holds no resource, so its throughput cannot be set; name its pipelines".into(),
            ),
            Some(given) if (given - wanted).abs() > TOLERANCE => {
                let (given, wanted) = (words::decimal(given), words::decimal(wanted));
                self.remark(
                    out,
                    entry,
                    format!(
                        "on {} it takes {given} cycles each, and not {wanted}",
                        words::join(&uses, ", ")
                    ),
                );
            }
            Some(_) => {}
        }
        uses
    }

    /// A use also counts against each group that holds all of the resource, and against its `Super`.
    fn throughput(&self, uses: &[Use]) -> Option<f64> {
        let resources = &self.matcher.model.resources;
        let lies_in = |inner: ResourceId, outer: ResourceId| {
            let (members, own) = (&resources[outer].members, &resources[inner].members);
            with_supers(self.matcher.model, inner).any(|whole| whole == outer)
                || members.contains(&inner)
                || !own.is_empty() && own.iter().all(|member| members.contains(member))
        };
        let id = |usage: &Use| {
            resources
                .enumerate()
                .find(|(_, resource)| resource.name == usage.name)
                .map(|(id, _)| id)
        };
        let used: Vec<_> = uses
            .iter()
            .filter_map(|usage| Some((id(usage)?, usage.release - usage.acquire)))
            .collect();
        let loads = resources.enumerate().map(|(outer, resource)| {
            let within = used.iter().filter(|&&(inner, _)| lies_in(inner, outer));
            within.map(|&(_, cycles)| f64::from(cycles)).sum::<f64>() / f64::from(resource.units)
        });
        loads.filter(|&load| load > 0.0).reduce(f64::max)
    }

    fn kept(&self, opcode: OpcodeId, entry: &Entry) -> Kept {
        let (model, case) = (self.matcher.model, self.matcher.usual_case(opcode));
        let timing = case.timing(model);
        let cycles: Vec<i16> = timing
            .map_or(vec![0], |timing| timing.writes.iter().map(|write| write.cycles).collect());
        let slowest = cycles.iter().copied().max();
        let reads =
            path(self.matcher.target, model, opcode, case.arm).map_or(&[][..], |path| &path.reads);
        let mut reads: Vec<_> = reads.iter().map(|&read| self.read_name(read)).collect();
        while reads.pop_if(|read| read == NO_ADVANCE).is_some() {}
        let is_forwarded = entry.latency.is_some_and(|latency| latency.forwarded.is_some());
        let advanced =
            case.read_advances.iter().find(|advance| advance.after.is_some() && advance.cycles > 0);
        let accumulator = advanced
            .map(|advance| usize::from(advance.read))
            .or_else(|| self.tied_or_last_source(opcode));
        Kept {
            results: cycles
                .iter()
                .map(|&cycles| (Some(cycles) != slowest).then_some(cycles))
                .collect(),
            latency: case.latency.filter(|_| entry.latency.is_none()),
            micro_ops: case.micro_ops.unwrap_or(1),
            flags: case.flags.clone(),
            resources: if entry.pipelines.is_empty() { case.resources.clone() } else { Vec::new() },
            reads,
            accumulator: accumulator.filter(|_| is_forwarded),
        }
    }

    /// An anonymous read cannot be named, so a copy of its advance after any write stands for it.
    fn read_name(&self, read: RwId) -> String {
        let target = self.matcher.target;
        let def = target.read_writes[read].def;
        if !target.definitions.is_anonymous(def) {
            return reference("SchedRead", target.definitions.name(def));
        }
        match self.matcher.model.structure.price(read) {
            Price::Read(advances) if matches!(advances[..], [(None, _)]) => {
                format!("SchedReadAdvance<{}>", advances[0].1)
            }
            _ => NO_ADVANCE.into(),
        }
    }

    /// As an index among the register sources.
    fn tied_or_last_source(&self, opcode: OpcodeId) -> Option<usize> {
        let set = self.matcher.target.instruction_set.as_ref()?;
        let signature = set.signature(opcode);
        let sources = signature.operands.iter().filter(|operand| {
            operand.declared >= signature.declared_results
                && set.operand_types[operand.operand_type].kind == OperandKind::Register
        });
        let sources: Vec<_> = sources.collect();
        sources
            .iter()
            .position(|operand| operand.tied_to.is_some())
            .or(sources.len().checked_sub(1))
    }

    fn claim(&mut self, kind: &str, stem: &str) -> String {
        self.names.claim(&format!("{}{kind}{stem}", self.prefix))
    }

    fn remark(&mut self, out: &mut Document, entry: &Entry, message: String) {
        let mut of_this_row =
            self.remarks.iter().rev().take_while(|known| known.line == entry.line);
        if !of_this_row.any(|known| known.message == message) {
            out.comment(format_args!("Note: {message}."));
            self.remarks.push(Remark { line: entry.line, message });
        }
    }
}
