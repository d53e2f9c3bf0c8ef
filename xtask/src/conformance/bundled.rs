//! The CPUs of `schedmodels` against libLLVM, on latency and throughput.
//!
//! An opcode agrees if every sample of its operands does. The manual lists those that may differ.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};

use super::Context;
use super::case::{Case, Verdict};
use crate::consumer::{Consumer, Profile};
use crate::differences::Differences;
use crate::llvm::{DEFAULT_VERSION, Library, Llvm};
use crate::process::Run;
use crate::project::{self, Input};
use crate::tables::Tables;

/// Each model whose figures come from LLVM, and its triple.
const MODELS: [(&str, &str); 4] =
    [("riscv64", "riscv64"), ("aarch64", "aarch64"), ("x86-64", "x86_64"), ("arm", "armv7")];

/// The figures of these CPUs are all from this release. Those of the others are from either.
const NEWER_VERSION: u32 = 22;
const NEWER_CPUS: [&str; 4] = ["neoverse-v2", "sapphirerapids", "sifive-p670", "znver4"];

/// These have the figures of hardware, which LLVM's are no reference for.
const MEASURED_CPUS: [&str; 1] = ["znver5"];

const MANUAL: &str = "docs/models.md";
const LEAST_AGREEMENT: f64 = 0.95;

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    // The figures are those of these releases, whichever the other parts use.
    let older = Library::new(&Llvm::installed(DEFAULT_VERSION)?)?;
    let newer = Library::new(&Llvm::installed(NEWER_VERSION)?)?;
    let manual = project::read(&project::root().join(MANUAL))?;
    let mut cases = Vec::new();
    for (model, triple) in MODELS {
        let input = Input::new(project::root().join(format!("schedmodels/models/{model}.td")));
        let tables = Tables::of_schedgen(&context.schedgen, &input)?;
        let opcodes: String = tables.opcodes.iter().map(|it| format!("{}\n", it.name)).collect();
        let code = context.schedgen.generate(&input, &[])?;
        let main = include_str!("../../probes/samples.rs");
        let consumer = Consumer::with_tables(&format!("bundled-{model}"), &code, main)?;
        let program = consumer.program(Profile::Dev)?;
        for cpu in tables.cpus.into_keys().filter(|cpu| !MEASURED_CPUS.contains(&cpu.as_str())) {
            let is_newer = NEWER_CPUS.contains(&cpu.as_str());
            let libraries = if is_newer { [&newer, &older] } else { [&older, &newer] };
            let ask =
                |library: &&Library| library.ask("samples", triple, &cpu).text_given(&opcodes);
            let expected = libraries.iter().map(ask).collect::<Result<Vec<_>>>()?;
            let (program, exceptions) = (program.clone(), exceptions(&manual, &cpu));
            cases.push(Case::new(cpu.clone(), move || {
                let answers = expected
                    .iter()
                    .map(|samples| answer(samples, Command::new(&program).arg(&cpu)));
                compare(&answers.collect::<Result<Vec<_>>>()?, is_newer, &exceptions)
            }));
        }
    }
    Ok(cases)
}

/// In an exception, a `*` at the end stands for the rest of a name.
fn covers(exception: &str, opcode: &str) -> bool {
    exception.strip_suffix('*').map_or(exception == opcode, |start| opcode.starts_with(start))
}

/// Reads the rows of the manual's table of exceptions: CPUs, opcodes and a reason.
fn exceptions(manual: &str, cpu: &str) -> BTreeSet<String> {
    let section = manual.lines().skip_while(|line| *line != "### Exceptions").skip(1);
    let names = |cell: &str| Vec::from_iter(cell.split('`').skip(1).step_by(2).map(str::to_owned));
    let mut opcodes = BTreeSet::new();
    for row in section.take_while(|line| !line.starts_with('#')) {
        if let ["", cpus, listed, reason, ""] = row.split('|').collect::<Vec<_>>()[..]
            && names(cpus).iter().any(|name| name == cpu)
            && !reason.trim().is_empty()
        {
            opcodes.extend(names(listed));
        }
    }
    opcodes
}

/// One instruction, and both sides' figures for it.
struct Sample<'s> {
    instruction: &'s str,
    expected: &'s str,
    actual: String,
}

/// By opcode.
type Samples<'s> = BTreeMap<&'s str, Vec<Sample<'s>>>;

/// Puts the instructions that libLLVM has answered for to `program`.
fn answer<'s>(answered: &'s str, program: &mut Command) -> Result<Samples<'s>> {
    let lines: Option<Vec<_>> = answered.lines().map(|line| line.split_once(" = ")).collect();
    let lines = lines.context("cannot read libLLVM's answer")?;
    let questions: String =
        lines.iter().map(|(instruction, _)| format!("{instruction}\n")).collect();
    let answers = program.text_given(&questions)?;
    ensure!(answers.lines().count() == lines.len(), "answers are missing");

    let mut samples = Samples::new();
    for ((instruction, expected), actual) in lines.into_iter().zip(answers.lines()) {
        let opcode = instruction.split(' ').next().unwrap_or(instruction);
        samples.entry(opcode).or_default().push(Sample {
            instruction,
            expected,
            actual: actual.into(),
        });
    }
    Ok(samples)
}

/// With `is_strict`, the second release counts only for opcodes that the first has renamed.
fn compare(
    releases: &[Samples],
    is_strict: bool,
    exceptions: &BTreeSet<String>,
) -> Result<Verdict> {
    let differs = |sample: &&Sample| sample.expected != sample.actual;
    let by_opcode = &releases[0];
    let (mut found, mut differing, mut varying) = (Differences::default(), BTreeSet::new(), 0);
    let mut unpriced = 0;
    for (&opcode, samples) in by_opcode {
        varying += usize::from(samples.iter().any(|sample| sample.expected != samples[0].expected));
        let is_unknown = samples[0].expected == "no such opcode";
        let references = if is_strict && !is_unknown { &releases[..1] } else { releases };
        if references.iter().any(|release| !release[opcode].iter().any(|sample| differs(&sample))) {
            continue;
        }
        differing.insert(opcode);
        unpriced += usize::from(samples.iter().all(|sample| sample.expected == "none"));
        let is_excepted = exceptions.iter().any(|exception| covers(exception, opcode));
        if let Some(sample) = samples.iter().find(differs).filter(|_| !is_excepted) {
            found.check(
                format_args!("latency of `{}`", sample.instruction),
                sample.expected,
                sample.actual.as_str(),
            );
        }
    }
    for exception in exceptions {
        let what = &format!("{exception} differs, as {MANUAL} says");
        found.check(what, true, differing.iter().any(|opcode| covers(exception, opcode)));
    }
    let (all, same) = (by_opcode.len() - unpriced, by_opcode.len() - differing.len());
    ensure!(
        same as f64 >= LEAST_AGREEMENT * all as f64,
        "only {same} of {all} opcodes agree\n{found}"
    );
    Ok(Verdict::of(
        &found,
        format!(
            "{same} of {all} opcodes agree; {varying} depend on their operands; LLVM has no figures for {unpriced} more"
        ),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_exception_needs_its_cpu_and_a_reason() {
        let manual = "| `a` | `EARLY` | Why |\n### Exceptions\n| `a`, `b` | `X`, `Y` | Why |\n\
                      | `b` | `Z` | Why |\n| `a` | `BARE` | |\n## Next\n| `a` | `LATE` | Why |";
        assert_eq!(Vec::from_iter(exceptions(manual, "a")), ["X", "Y"]);
    }

    #[test]
    fn only_a_star_covers_longer_names() {
        assert!(covers("CAS*", "CASALB") && covers("CAS", "CAS"));
        assert!(!covers("CAS", "CASALB") && !covers("CAS*", "SWPB"));
    }
}
