//! Operand latencies and `is_safe_to_move`: generated code against libLLVM's code generator.

use std::process::Command;

use anyhow::{Context as _, Result, ensure};

use super::Context;
use super::case::{Case, Verdict};
use crate::consumer::{Consumer, Profile};
use crate::differences::Differences;
use crate::llvm::Library;
use crate::process::Run;

struct Subject {
    target: &'static str,
    triple: &'static str,
    cpu: &'static str,
}

/// Sparc stands for itineraries: ARM replaces these queries with C++ of its own.
const SUBJECTS: [Subject; 4] = [
    Subject { target: "AArch64", triple: "aarch64", cpu: "cortex-a53" },
    Subject { target: "RISCV", triple: "riscv64", cpu: "sifive-u74" },
    Subject { target: "Sparc", triple: "sparc", cpu: "leon3" },
    Subject { target: "X86", triple: "x86_64", cpu: "znver3" },
];

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let library = Library::with_probe(&context.llvm, "dependences")?;
    let mut cases = Vec::new();
    for Subject { target, triple, cpu } in SUBJECTS {
        if !context.wants(target) {
            continue;
        }
        let expected = library.command().args([triple, cpu]).text()?;
        for has_instruction_set in [false, true] {
            let expected = expected.clone();
            let name = if has_instruction_set { format!("{cpu}-full") } else { cpu.to_owned() };
            cases.push(Case::new(name.clone(), move || {
                let mut generate =
                    context.schedgen.command("gen", &context.tree()?.target(target)?);
                generate
                    .args(["--cpu", cpu])
                    .args(has_instruction_set.then_some("--instruction-set"));
                let main = include_str!("../../probes/dependences.rs");
                let consumer =
                    Consumer::with_tables(&format!("dependences-{name}"), &generate.text()?, main)?;
                let actual =
                    Command::new(consumer.program(Profile::Dev)?).arg(cpu).text_given(&expected)?;
                compare(&expected, &actual, has_instruction_set)
            }));
        }
    }
    Ok(cases)
}

/// A line of either probe.
struct Line<'t> {
    question: Vec<&'t str>,
    answers: Vec<&'t str>,
}

/// The instructions, and the pairs of operands. `probes/dependences.cpp` describes both.
fn parse(text: &str) -> Result<[Vec<Line<'_>>; 2]> {
    let (instructions, pairs) = text.split_once("\n\n").context("no pairs of operands")?;
    Ok([instructions, pairs].map(|part| {
        let halves = part.lines().filter_map(|line| line.split_once(" : "));
        halves
            .map(|(question, answers)| Line {
                question: question.split(' ').collect(),
                answers: answers.split(' ').collect(),
            })
            .collect()
    }))
}

/// Flags are all inferred only with the instruction set. Without it, an answer may wait for one.
fn compare(expected: &str, actual: &str, has_all_flags: bool) -> Result<Verdict> {
    ensure!(expected.lines().count() == actual.lines().count(), "answers are missing");
    let ([instructions, pairs], [our_instructions, our_pairs]) = (parse(expected)?, parse(actual)?);
    let mut found = Differences::default();
    for (theirs, ours) in instructions.iter().zip(&our_instructions) {
        let opcode = theirs.question[0];
        // schedgen also pins what emits no code, and what has a flag that it does not know.
        if theirs.answers[0] == "0" {
            found.check(format_args!("whether {opcode} is safe to move"), "0", ours.answers[0]);
        }
        if theirs.answers[1] != "-" {
            let what = format!("the stage latency of {opcode}");
            found.check(what, theirs.answers[1], ours.answers[1]);
        }
    }

    let (mut on_hooks, mut on_flags, mut bare) = (0, 0, 0);
    for (theirs, ours) in pairs.iter().zip(&our_pairs) {
        let opcode = |word: &str| Some(instructions.get(word.parse::<usize>().ok()?)?.question[0]);
        let [def, result, user, source] = theirs.question[..] else { anyhow::bail!("a bad line") };
        let (def, user) = opcode(def).zip(opcode(user)).context("a bad line number")?;
        let what =
            format!("the latency from operand {result} of {def} to operand {source} of {user}");
        if ours.answers[0] == "?hook" {
            on_hooks += 1;
        } else if ours.answers[0] == "?Flag(LOAD)" && !has_all_flags {
            on_flags += 1;
        } else {
            found.check(&what, theirs.answers[0], ours.answers[0]);
        }
        if !ours.answers[1].starts_with('?') {
            bare += 1;
            found.check(
                format_args!("{what}, without operands"),
                theirs.answers[0],
                ours.answers[1],
            );
        }
    }
    Ok(Verdict::of(
        &found,
        format!(
            "{} opcodes and {} pairs of operands, of which {on_hooks} depend on a hook and {on_flags} on a flag; \
             {bare} are also answered without operands",
            instructions.len(),
            pairs.len()
        ),
    ))
}
