//! One CPU as a flat file for the LLVM target that it is built on.
//!
//! The file names the target's instructions, writes and predicates, and copies what belongs to the
//! CPU and its bases. It is then compiled and compared with the CPU, which shows what is lost.

mod overrides;
mod read_writes;

use schedgen_base::input::{Input, MainFile};
use schedgen_dsl::Options;
use schedgen_model::{HookKind, ListedFeatures, Target};

use self::read_writes::ReadWrites;
use super::itineraries::Itineraries;
use super::machine::Machine;
use super::naming::Naming;
use super::predicates::Predicates;
use super::subject::Subject;
use crate::compile::{compile, tables, with_statements};
use crate::diff::{self, Request, Revision};
use crate::tablegen::{list, quoted};
use crate::target::provenance;
use crate::upstream::{self, Patch, Processor, Survey, Tree};
use crate::{Error, Work, words};

/// The name under which the copy is compiled, since the target may have the CPU already.
const COPY: &str = "schedgen-copy";
const MOST_LOSSES_LISTED: usize = 20;

/// `target` was compiled from `input`, and has one CPU.
pub fn for_llvm(input: &Input, target: &Target, work: &Work) -> Result<Patch, Error> {
    let (cpu, model) = (&target.cpus[0], &target.models[target.cpus[0].model]);
    let Some(root) = upstream::root_of(&target.sources).filter(|root| !root.is_library()) else {
        return Err(Error::Request(format!(
            "{} is not built on one of LLVM's targets; leave `--style llvm` out for a stand-alone model",
            cpu.name
        )));
    };
    let root_input = Input {
        main: MainFile::Text { name: root.path().into(), bytes: root.text().as_bytes().into() },
        ..input.clone()
    };
    let (survey, tree) = (Survey::of(&root_input)?, Tree::new(target, root, model, &cpu.name));
    let naming = &Naming::new(target, None, survey.names.clone(), Some(&tree), work)?;
    let name = naming.claim("Model");
    let subject = &Subject::new(naming, model);
    let mut predicates = Predicates::new(naming);
    let mut read_writes = ReadWrites::new(subject, &survey, &mut predicates);
    let overrides = overrides::statements(subject, &mut read_writes);
    let read_writes = read_writes.finish();
    let machine = Machine::new(subject, &mut predicates);
    let itineraries = Itineraries::new(naming, std::slice::from_ref(subject));
    let ListedFeatures { features, tuning, unsupported } = &provenance(target).features[&cpu.def];

    let mut out = upstream::document();
    itineraries.write(&mut out);
    out.gap();
    out.block(format_args!("def {name} : SchedMachineModel {{"), "}", |out| {
        machine.write_parameters(out);
        if let Some(itineraries) = itineraries.name(subject) {
            out.statement(format_args!("let Itineraries = {itineraries};"));
        }
        if !unsupported.is_empty() {
            out.statement(format_args!("let UnsupportedFeatures = {};", list(unsupported)));
        }
    });
    predicates.write(&mut out);
    if model.classes.is_some() {
        out.gap();
        out.flat_block(
            format_args!("let SchedModel = {name} in {{"),
            &format!("}} // SchedModel = {name}"),
            |out| {
                out.heading("Processor resources");
                machine.write_hardware(out, true);
                read_writes.write(out);
                if !overrides.is_empty() {
                    out.heading("Instructions");
                }
                overrides.iter().for_each(|statement| out.statement(statement));
                machine.write_idioms(out);
            },
        );
    }
    work.spend(0, target, model.def)?;

    let lineage = model.bases.last().map(|base| format!(" It is derived from {}.", base.name));
    let purpose = format!(
        "This file defines the scheduling model of {}.{}",
        cpu.name,
        lineage.unwrap_or_default()
    );
    let text = upstream::banner(root, &cpu.name, &purpose) + &out.finish();
    let file_name = upstream::file_name(root, &cpu.name);
    let processor = Processor { class: &survey.processor_class, model: &name, features, tuning };

    let copy = with_statements(&root_input, &(text.clone() + &processor.definition(COPY)))?;
    let mut notes = losses(target, subject, &copy)?;
    for hook in predicates.copied_hooks.iter().map(|&hook| &target.hooks[hook]) {
        if hook.kind != HookKind::Feature
            && target.sources.file_of(target.definitions.span(hook.def)).included_at().is_none()
        {
            notes
                .push(format!("LLVM compiles the text of {} as C++, so see that it is", hook.name));
        }
    }
    if survey.cpus.contains(&cpu.name) {
        notes.push(format!(
            "the target has a CPU called {} already, whose def the new one replaces",
            cpu.name
        ));
    }
    let root_lines = format!("include {}\n{}", quoted(&file_name), processor.definition(&cpu.name));
    Ok(Patch { file_name, text, root: root.path().into(), root_lines, notes })
}

/// Where the copy answers otherwise than the original.
fn losses(target: &Target, subject: &Subject, copy: &Input) -> Result<Vec<String>, Error> {
    let options = Options { cpus: vec![COPY.into()], provenance: false, ..super::options() };
    let (copy, work) = (compile(copy, &options)?, &Work::default());
    let resources = subject.model.resources.enumerate();
    let request = Request {
        cpus: Some([target.cpus[0].name.clone(), COPY.into()]),
        renamed: resources
            .map(|(id, resource)| (resource.name.clone(), subject.resource(id)))
            .collect(),
        ..Request::default()
    };
    let (old_tables, new_tables) = (tables(target)?, tables(&copy)?);
    let (old, new) =
        (Revision::new(target, &old_tables, work)?, Revision::new(&copy, &new_tables, work)?);
    let found = diff::compare(&old, &new, &request, work)?;

    let mut losses = Vec::new();
    if !found.removed_opcodes.is_empty() {
        losses.push(format!("LLVM's target lacks {}", words::some_of(&found.removed_opcodes, 8)));
    }
    for comparison in &found.comparisons {
        let machine = comparison.machine.iter().map(|change| (change, String::new()));
        let opcodes = comparison.groups.iter().flat_map(|group| {
            group
                .changes
                .iter()
                .map(|change| (change, format!(" of {}", words::some_of(&group.opcodes, 4))))
        });
        for (change, owner) in machine.chain(opcodes) {
            let [old, new] = change.values();
            losses.push(format!(
                "LLVM cannot express the {}{owner}: {old} becomes {new}",
                change.subject()
            ));
        }
    }
    if losses.len() > MOST_LOSSES_LISTED {
        let rest = losses.split_off(MOST_LOSSES_LISTED).len();
        losses.push(format!("`schedgen diff` shows {}", words::count(rest, "more difference")));
    }
    Ok(losses)
}
