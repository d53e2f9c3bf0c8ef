//! Variants on concrete instructions: generated code against `llvm-mca -instruction-tables`.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Result, ensure};

use super::Context;
use super::case::{Case, Verdict};
use super::suite::{self, Suite};
use crate::consumer::{Consumer, Profile};
use crate::differences::Differences;
use crate::llvm::{Instruction, Operand};
use crate::process::Run;

/// Each text has a line for each family of instructions. `<a|b>` stands for `a` and for `b`.
const SUITES: [Suite; 3] = [
    Suite {
        target: "X86",
        triple: "x86_64",
        features: "+avx",
        text: include_str!("../../instructions/x86-64.txt"),
        cpus: &["btver2", "bdver2", "haswell", "skylake", "icelake-server", "znver3"],
    },
    Suite {
        target: "AArch64",
        triple: "aarch64",
        features: "+neon",
        text: include_str!("../../instructions/aarch64.txt"),
        cpus: &["cortex-a55", "cortex-a57", "exynos-m5", "neoverse-n1", "neoverse-v2"],
    },
    Suite {
        target: "ARM",
        triple: "armv8a",
        features: "+vfp4",
        text: include_str!("../../instructions/arm.txt"),
        cpus: &["cortex-a57"],
    },
];

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    Ok(suite::cases(context, &SUITES, compare))
}

fn compare(context: &Context, suite: &Suite) -> Result<Verdict> {
    let input = context.tree()?.target(suite.target)?;
    let patterns = suite.text.lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    let lines: Vec<_> = patterns.flat_map(expand).collect();
    let assembly = suite.assembly(context, &Vec::from_iter(lines.iter().map(String::as_str)));
    let instructions = assembly.instructions(&input)?;
    let questions: String = instructions.iter().map(question).collect();

    let name = format!("variants-{}", suite.triple);
    let main = include_str!("../../probes/variants.rs");
    let code = context.schedgen.generate(&input, suite.cpus)?;
    let program = Consumer::with_tables(&name, &code, main)?.program(Profile::Dev)?;
    let mut found = Differences::default();
    let mut timings: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for cpu in suite.cpus {
        let costs = assembly.costs(cpu)?;
        let answers = Command::new(&program).arg(cpu).text_given(&questions)?;
        ensure!([costs.len(), answers.lines().count()] == [lines.len(); 2], "answers are missing");
        for (((line, instruction), cost), answer) in
            lines.iter().zip(&instructions).zip(costs).zip(answers.lines())
        {
            let expected = format!("{} {} {:.6}", cost.latency, cost.micro_ops, cost.throughput);
            let what = &format!("latency, micro-ops and throughput of `{line}` on {cpu}");
            found.check(what, &*expected, answer);
            timings.entry((cpu, &instruction.opcode)).or_default().insert(expected);
        }
    }
    timings.retain(|_, distinct| distinct.len() > 1);
    let varying: BTreeSet<_> = timings.into_keys().map(|(_, opcode)| opcode).collect();
    ensure!(!varying.is_empty(), "the instructions reach only one side of each predicate");
    let (count, cpus, varying) = (lines.len(), suite.cpus.join(", "), varying.len());
    Ok(Verdict::of(
        &found,
        format!("{count} instructions on {cpus}; {varying} opcodes have several timings"),
    ))
}

/// The line that `probes/variants.rs` reads.
fn question(instruction: &Instruction) -> String {
    let operands = instruction.operands.iter().map(|operand| match operand {
        Operand::Register(name) => format!(" %{}", name.as_deref().unwrap_or_default()),
        Operand::Immediate(value) => format!(" {value}"),
        Operand::Other => " ?".to_owned(),
    });
    format!("{}{}\n", instruction.opcode, operands.collect::<String>())
}

fn expand(pattern: &str) -> Vec<String> {
    let parts =
        pattern.split_once('<').and_then(|(head, rest)| Some((head, rest.split_once('>')?)));
    let Some((head, (choices, tail))) = parts else { return vec![pattern.to_owned()] };
    choices.split('|').flat_map(|choice| expand(&format!("{head}{choice}{tail}"))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn choices_multiply() {
        assert_eq!(expand("add<|s> r<0|1>"), ["add r0", "add r1", "adds r0", "adds r1"]);
    }
}
