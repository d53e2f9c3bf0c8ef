//! CPUs as a model that needs no other file.
//!
//! The output follows the source's writes, reads and predicates, under their names. It leaves out
//! how they came to apply: aliases, overrides and base models are resolved.

use regex::Regex;
use schedgen_base::source::{FileKind, SourceFile};
use schedgen_model::{Cpu, HookKind, ModelId, Target};

use super::isa::{IsaWriter, OpcodeSchedule, needs_isa_classes};
use super::itineraries::Itineraries;
use super::machine::Machine;
use super::naming::Naming;
use super::predicates::Predicates;
use super::schedules::{self, Schedules};
use super::subject::Subject;
use crate::tablegen::{Document, Names, camel_case, licence_notices, list, quoted};
use crate::target::assembly;
use crate::{Error, Work, words};

/// Writes all of the target's CPUs. With one model the opcodes list its writes, and with several
/// each model has `InstRW`s.
pub fn standalone(target: &Target, pattern: Option<&Regex>, work: &Work) -> Result<String, Error> {
    Ok(write(target, pattern, true, work)?.text)
}

/// The only CPU of a target, as a model without a processor for another to derive from.
pub fn base(target: &Target, work: &Work) -> Result<Extract, Error> {
    write(target, None, false, work)
}

pub struct Extract {
    pub text: String,
    /// The name of the last model.
    pub model: String,
    /// The features of the first CPU.
    pub features: Vec<String>,
}

fn write(
    target: &Target,
    pattern: Option<&Regex>,
    with_processors: bool,
    work: &Work,
) -> Result<Extract, Error> {
    let mut includes = vec!["include \"schedgen.td\""];
    if needs_isa_classes(target) {
        includes.push("include \"schedgen/isa.td\"");
    }
    if target.models.iter().any(|model| !model.effects.is_empty()) {
        includes.push("include \"schedgen/hardware.td\"");
    }
    let naming = &Naming::new(target, pattern, Names::after(&includes.join("\n"))?, None, work)?;
    let mut predicates = Predicates::new(naming);
    let mut used: Vec<ModelId> = target.cpus.iter().map(|cpu| cpu.model).collect();
    // A base comes first, so that it keeps the names of the resources that it shares.
    used.sort_by_key(|&id| (target.models[id].bases.len(), id));
    used.dedup();
    let subjects: Vec<_> =
        used.iter().map(|&id| Subject::new(naming, &target.models[id])).collect();
    let schedules: Vec<_> =
        subjects.iter().map(|subject| Schedules::new(subject, &mut predicates)).collect();
    let machines: Vec<_> =
        subjects.iter().map(|subject| Machine::new(subject, &mut predicates)).collect();
    let itineraries = Itineraries::new(naming, &subjects);

    let opcodes = naming.opcodes.iter().map(|&opcode| {
        let class = target.opcodes[opcode].class;
        let itinerary = itineraries.of_class(class);
        let has_gap = schedules.iter().any(|model| model.of_class(class).is_empty());
        OpcodeSchedule {
            writes_and_reads: if let [only] = &schedules[..] { only.of_class(class) } else { &[] },
            has_gap: has_gap && (itinerary.is_none() || schedules.len() > 1),
            itinerary,
        }
    });
    let mut out = Document::default();
    write_header(&mut out, target, pattern);
    includes.iter().for_each(|include| out.statement(include));
    schedules::declare_all(&mut out, &schedules);
    itineraries.declare(&mut out);
    IsaWriter::new(naming).write(&mut out, &opcodes.collect::<Vec<_>>());
    predicates.write(&mut out);
    itineraries.write(&mut out);
    let mut name = String::new();
    for (index, subject) in subjects.iter().enumerate() {
        let machine = &machines[index];
        name = write_cpus(&mut out, subject, used[index], machine, &itineraries, with_processors);
        out.gap();
        out.block(format_args!("let SchedModel = {name} in {{"), "}", |out| {
            machine.write_hardware(out, schedules[index].has_costs());
            schedules[index].write(out);
            if subjects.len() > 1 {
                schedules[index].write_inst_rws(out);
            }
            machine.write_idioms(out);
            machine.write_extensions(out);
        });
    }
    work.spend(0, target, subjects[0].model.def)?;
    Ok(Extract { text: out.finish(), model: name, features: features(naming, 0, &target.cpus[0]) })
}

/// Writes the model, which is its first CPU too, and the other CPUs. Returns the model's name.
fn write_cpus(
    out: &mut Document,
    subject: &Subject,
    id: ModelId,
    machine: &Machine,
    itineraries: &Itineraries,
    with_processors: bool,
) -> String {
    let (naming, model) = (subject.naming, subject.model);
    let cpus = naming.target.cpus.iter().enumerate().filter(|(_, cpu)| cpu.model == id);
    let cpus: Vec<_> = cpus.map(|(index, cpu)| (cpu, features(naming, index, cpu))).collect();
    let (first, first_features) = &cpus[0];
    let name = match naming.target.definitions.find(&model.name) {
        Some(def) if model.name != "NoSchedModel" => naming.identifier(def, "Model"),
        _ => naming.invent(&(camel_case(&first.name) + "Model")),
    };
    out.heading(if naming.target.cpus.len() == 1 { "The CPU" } else { &first.name });
    let class = match with_processors {
        true => format!("Cpu<{}>", quoted(&first.name)),
        false => "SchedMachineModel".into(),
    };
    out.block(format_args!("def {name} : {class} {{"), "}", |out| {
        machine.write_parameters(out);
        if let Some(name) = itineraries.name(subject) {
            out.statement(format_args!(
                "let Itineraries = {};",
                naming.in_body("ProcessorItineraries", &name)
            ));
        }
        if with_processors && !first_features.is_empty() {
            out.statement(format_args!("let Features = {};", list(first_features)));
        }
    });
    if !with_processors {
        return name;
    }
    for (cpu, features) in &cpus[1..] {
        out.statement(format_args!(
            "def : ProcessorModel<{}, {name}, {}>;",
            quoted(&cpu.name),
            list(features)
        ));
    }
    for (cpu, _) in &cpus {
        for alias in &cpu.aliases {
            out.statement(format_args!(
                "def : ProcessorAlias<{}, {}>;",
                quoted(alias),
                quoted(&cpu.name)
            ));
        }
    }
    name
}

/// Those that the CPU lists, and those that predicates find it to have.
fn features(naming: &Naming, index: usize, cpu: &Cpu) -> Vec<String> {
    let (target, assembly) = (naming.target, assembly(naming.target));
    let mut names: Vec<&str> =
        assembly.cpu_features[index].iter().map(|&id| &*assembly.features[id].def_name).collect();
    let hooks = cpu.features.iter().map(|&id| &target.hooks[id]);
    for hook in hooks.filter(|hook| hook.kind == HookKind::Feature) {
        let name = target.definitions.name(hook.def);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
        .into_iter()
        .map(|name| naming.in_body("SubtargetFeature", &naming.feature(name, None)))
        .collect()
}

fn write_header(out: &mut Document, target: &Target, pattern: Option<&Regex>) {
    let mut files: Vec<&SourceFile> = Vec::new();
    for cpu in &target.cpus {
        let model = &target.models[cpu.model];
        let bases = model.bases.iter().map(|base| base.def);
        let itineraries = model.itineraries.iter().map(|all| all.def);
        for def in [model.def].into_iter().chain(bases).chain(itineraries).chain([cpu.def]) {
            let file = target.sources.file_of(target.definitions.span(def));
            if file.kind() != FileKind::BuiltIn
                && !files.iter().any(|known| std::ptr::eq(*known, file))
            {
                files.push(file);
            }
        }
    }
    let names = files.iter().filter_map(|file| Some(file.path().file_name()?.to_string_lossy()));
    let names = words::join(names, ", ");
    let is_llvm = target.opcodes.iter().any(|opcode| opcode.is_generic);
    let origin = match target.name.as_ref().filter(|_| is_llvm) {
        Some(name) => format!("LLVM's {name} target ({names})"),
        None => names,
    };
    let cpus = words::some_of(target.cpus.iter().map(|cpu| &cpu.name), 12);
    let noun = if target.cpus.len() == 1 { "CPU" } else { "CPUs" };
    out.comment(format_args!("The {noun} {cpus}, extracted by schedgen from {origin}."));
    if let Some(pattern) = pattern {
        out.comment(format_args!("It has only the opcodes that match `{pattern}`."));
    }
    out.comment("");
    out.comment(
        "Its names, figures and C++ fragments are the work of that source's authors, \
         and the source's licence applies to them.",
    );
    licence_notices(files).into_iter().for_each(|line| out.comment(line));
}
