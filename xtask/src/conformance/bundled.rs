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

const MANUAL: &str = "docs/models.md";
const LEAST_AGREEMENT: f64 = 0.95;

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    // The figures are those of one release, whichever the other parts use.
    let library = Library::new(&Llvm::installed(DEFAULT_VERSION)?)?;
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
        for cpu in tables.cpus.into_keys() {
            let expected = library.ask("samples", triple, &cpu).text_given(&opcodes)?;
            let (program, exceptions) = (program.clone(), exceptions(&manual, &cpu));
            cases.push(Case::new(cpu.clone(), move || {
                compare(&expected, Command::new(&program).arg(&cpu), &exceptions)
            }));
        }
    }
    Ok(cases)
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

fn compare(samples: &str, program: &mut Command, exceptions: &BTreeSet<String>) -> Result<Verdict> {
    let samples: Option<Vec<_>> = samples.lines().map(|line| line.split_once(" = ")).collect();
    let samples = samples.context("cannot read libLLVM's answer")?;
    let questions: String = samples.iter().map(|(sample, _)| format!("{sample}\n")).collect();
    let answers = program.text_given(&questions)?;
    ensure!(answers.lines().count() == samples.len(), "answers are missing");

    let mut by_opcode: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (&(sample, expected), actual) in samples.iter().zip(answers.lines()) {
        let opcode = sample.split(' ').next().unwrap_or(sample);
        by_opcode.entry(opcode).or_default().push((sample, expected, actual));
    }
    let (mut found, mut differing, mut varying) = (Differences::default(), BTreeSet::new(), 0);
    for (&opcode, samples) in &by_opcode {
        varying += usize::from(samples.iter().any(|sample| sample.1 != samples[0].1));
        if let Some(&(sample, expected, actual)) = samples.iter().find(|it| it.1 != it.2) {
            differing.insert(opcode);
            if !exceptions.contains(opcode) {
                found.check(format_args!("latency of `{sample}`"), expected, actual);
            }
        }
    }
    for opcode in exceptions {
        let what = &format!("{opcode} differs, as {MANUAL} says");
        found.check(what, true, differing.contains(opcode.as_str()));
    }
    let (all, same) = (by_opcode.len(), by_opcode.len() - differing.len());
    ensure!(
        same as f64 >= LEAST_AGREEMENT * all as f64,
        "only {same} of {all} opcodes agree\n{found}"
    );
    Ok(Verdict::of(
        &found,
        format!("{same} of {all} opcodes agree; {varying} depend on their operands"),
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
}
