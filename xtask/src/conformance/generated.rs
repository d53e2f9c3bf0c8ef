//! Generated code, in a crate outside the checkout, against libLLVM.

use std::process::Command;

use anyhow::{Context as _, Result};

use super::Context;
use super::case::{Case, Verdict};
use crate::consumer::{Consumer, Profile};
use crate::differences::Differences;
use crate::llvm::Library;
use crate::process::Run;

pub(super) fn timings(context: &Context) -> Result<Vec<Case<'_>>> {
    let (target, cpu) = ("AArch64", "neoverse-n1");
    if !context.wants(target) {
        return Ok(Vec::new());
    }
    let input = context.tree()?.target(target)?;
    let main = include_str!("../../probes/timings.rs");
    let program =
        Consumer::with_build_script("timings", &input, &[cpu], main)?.program(Profile::Dev)?;
    Ok(vec![Case::new(cpu, move || {
        let expected = Library::new(&context.llvm)?.ask("timings", "aarch64", cpu).text()?;
        let actual = Command::new(&program).arg(cpu).text()?;
        let mut found = Differences::default();
        found.check("the number of opcodes", expected.lines().count(), actual.lines().count());
        for (expected, actual) in expected.lines().zip(actual.lines()) {
            found.check("opcode, latency and throughput", expected, actual);
        }
        let answered = expected.lines().filter(|line| !line.ends_with('-')).count();
        Ok(Verdict::of(
            &found,
            format!("{} opcodes, {answered} with a fixed timing", expected.lines().count()),
        ))
    })])
}

pub(super) fn itineraries(context: &Context) -> Result<Vec<Case<'_>>> {
    let (target, cpus) = ("ARM", ["cortex-a8", "cortex-a9"]);
    if !context.wants(target) {
        return Ok(Vec::new());
    }
    let input = context.tree()?.target(target)?;
    let main = include_str!("../../probes/itineraries.rs");
    let code = context.schedgen.generate(&input, &cpus)?;
    let program = Consumer::with_tables("itineraries", &code, main)?.program(Profile::Dev)?;
    let library = Library::new(&context.llvm)?;
    let case = |cpu: &'static str| {
        let expected = library.ask("itineraries", "armv7", cpu).text()?;
        let program = program.clone();
        Ok(Case::new(cpu, move || {
            let (operands, _) = expected.split_once("\n\n").context("libLLVM lists no operands")?;
            compare_itineraries(&expected, &Command::new(&program).arg(cpu).text_given(operands)?)
        }))
    };
    cpus.into_iter().map(case).collect()
}

/// `probes/libllvm.cpp` describes the two tables.
fn compare_itineraries(expected: &str, actual: &str) -> Result<Verdict> {
    let (operands, expected_rows) = expected.split_once("\n\n").context("no operand latencies")?;
    let (actual_operands, actual_rows) =
        actual.split_once("\n\n").context("no operand latencies")?;
    let mut found = Differences::default();
    found.check("the number of lines", expected.lines().count(), actual.lines().count());
    for (expected, actual) in operands.lines().zip(actual_operands.lines()) {
        found.check("opcode, operand and stage latency", expected, actual);
    }
    let names: Vec<_> =
        operands.lines().filter_map(|line| Some(line.rsplit_once(' ')?.0)).collect();
    for (def, (expected, actual)) in
        names.iter().zip(expected_rows.lines().zip(actual_rows.lines()))
    {
        let mut cells = names.iter().zip(expected.split(' ').zip(actual.split(' ')));
        match cells.find(|(_, (expected, actual))| expected != actual) {
            Some((to, (expected, actual))) => {
                found.check(format_args!("the latency from {def} to {to}"), expected, actual)
            }
            None => {
                found.check(format_args!("the latencies from {def}"), expected.len(), actual.len())
            }
        };
    }
    let classes = names.iter().filter(|name| name.ends_with(" 0")).count();
    let known = expected_rows.split_whitespace().filter(|&cell| cell != "-").count();
    let pairs = names.len() * names.len();
    Ok(Verdict::of(
        &found,
        format!("{classes} classes, {pairs} pairs of operands, {known} with a latency"),
    ))
}
