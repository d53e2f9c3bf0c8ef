//! Models to start from.

mod duties;
mod skeleton;

use schedgen_base::input::Input;
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

use self::duties::Needs;
use self::skeleton::{NewNames, Skeleton};
use crate::Error;
use crate::compile::{compile, with_statements};
use crate::features::{Features, parse_features};
use crate::tablegen::{Document, Names, camel_case, quoted, reference};
use crate::target::assembly;
use crate::upstream::{self, Patch, Processor, Survey};

const MODEL: &str = include_str!("model.td");

pub struct NewCpu {
    /// A file that includes the target, and adds the CPU to it.
    pub text: String,
    /// If there is one, `text` includes this file for the model itself.
    pub patch: Option<Patch>,
    pub notes: Vec<String>,
}

/// A short model with its own instructions.
pub fn standalone(cpu: &str) -> Result<String, Error> {
    let is_defined = |name: &str| MODEL.contains(&format!("def {name} "));
    let name = Names::of_prelude()?.claim_unless(&camel_case(cpu), is_defined);
    Ok(MODEL.replace("$MODEL", &name).replace("$NAME", &quoted(cpu)))
}

/// A CPU for the target `root`, which the new file includes as `include`. With `features`, it
/// describes only what those need, and for one of LLVM's targets it comes as a patch.
pub fn for_target(
    cpu: &str,
    root: &Input,
    include: &str,
    features: Option<&[String]>,
) -> Result<NewCpu, Error> {
    // The target is read by itself first, so that its errors are not mixed up with the probe's.
    let survey = Survey::of(root)?;
    survey.require_new_cpu(cpu)?;
    let names = NewNames::new(survey.names.clone(), cpu);
    let instruction_set = if features.is_some() { Detail::Assembly } else { Detail::None };
    let options = Options { cpus: vec![cpu.into()], instruction_set, ..Options::default() };
    let target = compile(&with_statements(root, &probe(cpu, &names))?, &options)?;
    let Some(example) = target.opcodes.iter().find(|opcode| !opcode.is_generic) else {
        return Err(Error::Request("the target has no instructions".into()));
    };

    let mut skeleton = Skeleton::new(&target, &names);
    let (mut listed, mut notes) = (Vec::new(), Vec::new());
    if let Some(written) = features {
        let assembly = assembly(&target);
        let ids = parse_features(assembly, written)?;
        let features = Features::new(assembly, &ids);
        skeleton.keep_to(&Needs::of(&target, &features), &survey);
        listed.extend(
            ids.iter().map(|&id| reference("SubtargetFeature", &assembly.features[id].def_name)),
        );
        notes.extend(features.caveat());
    }
    let llvm_root =
        upstream::root_of(&survey.sources).filter(|root| features.is_some() && !root.is_library());
    let class = if llvm_root.is_some() { &survey.processor_class } else { "ProcessorModel" };
    let processor =
        Processor { class, model: &names.model, features: &listed, tuning: &[] }.definition(cpu);

    let mut out = Document::default();
    let Some(root) = llvm_root else {
        out.comment(format_args!("The CPU {cpu}. So far, everything takes one cycle on one unit."));
        out.statement(format_args!("include {}", quoted(include)));
        out.gap();
        skeleton.write_model(&mut out);
        out.verbatim(&processor);
        skeleton.write_costs(&mut out, &example.name, false);
        return Ok(NewCpu { text: out.finish(), patch: None, notes });
    };
    let mut model = upstream::document();
    skeleton.write_model(&mut model);
    skeleton.write_costs(&mut model, &example.name, true);
    let purpose = format!(
        "This file defines the scheduling model of {cpu}. So far, everything takes one cycle on one unit."
    );
    let file_name = upstream::file_name(root, cpu);
    let root_lines = format!("include {}\n{processor}", quoted(&file_name));
    out.comment(format_args!(
        "The target with the CPU {cpu}, for use until its root file has these last lines."
    ));
    out.statement(format_args!("include {}", quoted(include)));
    out.gap();
    out.verbatim(&root_lines);
    let text = upstream::banner(root, cpu, &purpose) + &model.finish();
    let patch = Patch { file_name, text, root: root.path().into(), root_lines, notes: Vec::new() };
    Ok(NewCpu { text: out.finish(), patch: Some(patch), notes })
}

/// A CPU that says nothing. Compiling it shows which writes and reads fall to its default.
fn probe(cpu: &str, NewNames { model, write, .. }: &NewNames) -> String {
    format!(
        "include \"schedgen/extensions.td\"\n\
         def {model} : SchedMachineModel;\n\
         def : ProcessorModel<{}, {model}, []>;\n\
         let SchedModel = {model} in def {write} : DefaultLatency<1>;\n",
        quoted(cpu)
    )
}
