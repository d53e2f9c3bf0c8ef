//! `schedgen analyze` against llvm-mca's block reciprocal throughput.

use anyhow::{Context as _, Result};

use super::Context;
use super::case::{Case, Verdict};
use super::suite::{self, Suite};
use crate::differences::Differences;
use crate::llvm::{Instruction, Operand};
use crate::process::Run;

/// Each loop is a paragraph: a comment that names it, then an instruction to a line. A comment
/// `// if PREDICATE` after an instruction gives `analyze` what llvm-mca works out in C++.
const SUITES: [Suite; 3] = [
    Suite {
        target: "X86",
        triple: "x86_64",
        features: "+avx",
        text: include_str!("../../loops/x86-64.s"),
        cpus: &["btver2", "skylake", "znver3"],
    },
    Suite {
        target: "AArch64",
        triple: "aarch64",
        features: "+neon",
        text: include_str!("../../loops/aarch64.s"),
        cpus: &["cortex-a55", "cyclone", "neoverse-n1"],
    },
    Suite {
        target: "RISCV",
        triple: "riscv64",
        // llvm-mca would compress instructions that llvm-mc leaves as they are.
        features: "+m,+a,+d,-c,-zca",
        text: include_str!("../../loops/riscv64.s"),
        cpus: &["rocket-rv64", "sifive-p450", "sifive-u74"],
    },
];

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    Ok(suite::cases(context, &SUITES, compare))
}

fn compare(context: &Context, suite: &Suite) -> Result<Verdict> {
    let input = context.tree()?.target(suite.target)?;
    let lines: Vec<_> = suite.text.lines().collect();
    let loops: Vec<_> =
        lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first).collect();

    // Naming the registers takes a run of llvm-tblgen, so all loops are assembled at once.
    let all: Vec<_> = loops.iter().flat_map(|&(_, body)| body).copied().collect();
    let instructions = suite.assembly(context, &all).instructions(&input)?;

    let (mut instructions, mut found) = (instructions.iter(), Differences::default());
    for &(title, body) in &loops {
        let assembly = suite.assembly(context, body);
        let block: String =
            body.iter().zip(&mut instructions).map(|(line, it)| block_line(line, it)).collect();
        for cpu in suite.cpus {
            let mut analyze = context.schedgen.command("analyze", &input);
            let json = analyze.args(["--cpu", cpu, "--format", "json", "-"]).text_given(&block)?;
            let analysis: serde_json::Value = serde_json::from_str(&json)?;
            let own = analysis["block_reciprocal_throughput"].as_f64().context("no throughput")?;
            let [expected, own] =
                [assembly.block_throughput(cpu)?, own].map(|it| format!("{it:.6}"));
            found.check(
                format_args!("{} on {cpu}", title.trim_start_matches("// ")),
                &*expected,
                &*own,
            );
        }
    }
    Ok(Verdict::of(&found, format!("{} loops on {}", loops.len(), suite.cpus.join(", "))))
}

fn block_line(assembly: &str, instruction: &Instruction) -> String {
    let operands = instruction.operands.iter().map(|operand| match operand {
        Operand::Register(name) => format!(" {}", name.as_deref().unwrap_or("_")),
        Operand::Immediate(value) => format!(" {value}"),
        Operand::Other => " ?".to_owned(),
    });
    let claim = assembly.split_once("//").map_or("", |(_, comment)| comment);
    format!("{}{}{claim}\n", instruction.opcode, operands.collect::<String>())
}
