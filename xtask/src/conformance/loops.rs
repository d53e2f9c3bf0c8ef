//! `schedgen analyze` against llvm-mca's block reciprocal throughput.

use std::path::Path;

use anyhow::{Context as _, Result, ensure};

use super::Context;
use super::case::{Case, Verdict};
use crate::differences::Differences;
use crate::llvm::{Assembly, Instruction, Operand};
use crate::process::Run;
use crate::project;

struct Suite {
    target: &'static str,
    triple: &'static str,
    features: &'static str,
    /// Each loop is a paragraph: a comment that names it, then an instruction to a line. A comment
    /// `// if PREDICATE` after an instruction gives `analyze` what llvm-mca works out in C++.
    loops: &'static str,
    cpus: &'static [&'static str],
}

const SUITES: [Suite; 3] = [
    Suite {
        target: "X86",
        triple: "x86_64",
        features: "+avx",
        loops: include_str!("../../loops/x86-64.s"),
        cpus: &["btver2", "skylake", "znver3"],
    },
    Suite {
        target: "AArch64",
        triple: "aarch64",
        features: "+neon",
        loops: include_str!("../../loops/aarch64.s"),
        cpus: &["cortex-a55", "cyclone", "neoverse-n1"],
    },
    Suite {
        target: "RISCV",
        triple: "riscv64",
        // llvm-mca would compress instructions that llvm-mc leaves as they are.
        features: "+m,+a,+d,-c,-zca",
        loops: include_str!("../../loops/riscv64.s"),
        cpus: &["rocket-rv64", "sifive-p450", "sifive-u74"],
    },
];

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let chosen = &context.args.targets;
    let suites =
        SUITES.iter().filter(|it| chosen.is_empty() || chosen.iter().any(|n| n == it.target));
    Ok(suites.map(|suite| Case::new(suite.target, || compare(context, suite))).collect())
}

fn compare(context: &Context, suite: &Suite) -> Result<Verdict> {
    let input = context.tree()?.target(suite.target)?;
    let scratch = tempfile::tempdir()?;
    let file = scratch.path().join("loop.s");
    let assembly = Assembly::new(&context.llvm, suite.triple, suite.features, &file);
    let lines: Vec<_> = suite.loops.lines().collect();
    let loops: Vec<_> =
        lines.split(|line| line.is_empty()).filter_map(<[_]>::split_first).collect();

    // Naming the registers takes a run of llvm-tblgen, so all loops are assembled at once.
    let all: Vec<_> = loops.iter().flat_map(|&(_, body)| body).copied().collect();
    project::write(&file, &(all.join("\n") + "\n"))?;
    let instructions = assembly.instructions(&input)?;
    ensure!(instructions.len() == all.len(), "a line is not one instruction");

    let (mut instructions, mut found) = (instructions.iter(), Differences::default());
    for &(title, body) in &loops {
        project::write(&file, &(body.join("\n") + "\n"))?;
        let block: String =
            body.iter().zip(&mut instructions).map(|(line, it)| block_line(line, it)).collect();
        for cpu in suite.cpus {
            let mut analyze = context.schedgen.command("analyze", &input);
            let json = analyze.args(["--cpu", cpu, "--format", "json", "-"]).text_given(&block)?;
            let analysis: serde_json::Value = serde_json::from_str(&json)?;
            let own = analysis["block_reciprocal_throughput"].as_f64().context("no throughput")?;
            let [expected, own] =
                [block_throughput(context, suite, &file, cpu)?, own].map(|it| format!("{it:.6}"));
            found.check(
                format_args!("{} on {cpu}", title.trim_start_matches("// ")),
                &*expected,
                &*own,
            );
        }
    }
    Ok(Verdict::of(&found, format!("{} loops on {}", loops.len(), suite.cpus.join(", "))))
}

fn block_throughput(context: &Context, suite: &Suite, file: &Path, cpu: &str) -> Result<f64> {
    let mut mca = context.llvm.tool("llvm-mca")?;
    mca.args(["--json", "-iterations=1", "-mtriple", suite.triple, "-mattr", suite.features]);
    let report: serde_json::Value =
        serde_json::from_str(&mca.args(["-mcpu", cpu]).arg(file).text()?)?;
    let throughput = &report["CodeRegions"][0]["SummaryView"]["BlockRThroughput"];
    throughput.as_f64().context("llvm-mca printed no throughput")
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
