//! The share of real basic blocks that `schedgen analyze` takes whole, with every hook answered: on
//! each bundled CPU, and with `--llvm` also on LLVM's model of it.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use serde_json::Value;

use super::Context;
use super::case::{Case, Verdict};
use super::instructions::{self, Subject, listing};
use crate::llvm::{Listed, Llvm};
use crate::project::{self, Input};

const SAMPLE_SIZE: usize = 3000;
const LEAST_SHARE_BUNDLED: f64 = 0.99;
const LEAST_SHARE_OF_LLVM: f64 = 0.999;
const BLOCK_LENGTHS: std::ops::RangeInclusive<usize> = 3..=60;

/// How many of a failing run's errors are shown.
const SHOWN_ERRORS: usize = 10;

struct Architecture {
    subject: &'static Subject,
    /// The bundled ones.
    cpus: &'static [&'static str],
    /// How the mnemonics start that end a block. Those are control flow, traps, system instructions,
    /// padding, and fences that LLVM has no figures for.
    block_ends: &'static [&'static str],
}

const AARCH64: Architecture = Architecture {
    subject: &instructions::AARCH64,
    cpus: &["cortex-a55", "neoverse-n1", "neoverse-v2"],
    block_ends: &[
        "b ", "b.", "bl", "br", "bti", "cb", "hint", "nop", "ret", "svc", "tbnz", "tbz", "udf",
        "adr",
    ],
};

const RISCV: Architecture = Architecture {
    subject: &instructions::RISCV,
    cpus: &["rocket-rv64", "sifive-p670", "sifive-u74"],
    block_ends: &[
        "beq", "bge", "bgt", "ble", "blt", "bne", "ebreak", "ecall", "fence", "j", "nop", "ret",
        "unimp",
    ],
};

const X86: Architecture = Architecture {
    subject: &instructions::X86,
    cpus: &["icelake-server", "sapphirerapids", "skylake", "znver3", "znver4", "znver5"],
    block_ends: &[
        "call", "cpuid", "endbr", "hlt", "int", "j", "lock", "nop", "rep", "ret", "sys", "ud2",
        "xabort", "xbegin", "xend",
    ],
};

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let mut cases = Vec::new();
    for Architecture { subject, cpus, block_ends } in [AARCH64, RISCV, X86] {
        if !context.wants(subject.target) {
            continue;
        }
        let mut samples = vec![("libraries", listing(&context.llvm, subject)?)];
        // Only the host's architecture has a Rust program at hand.
        if subject.machine.triple.starts_with(std::env::consts::ARCH) {
            let listed = subject.machine.listing(&context.llvm, context.schedgen.program())?;
            samples.push(("schedgen itself", listed));
        }
        let mut models = vec![("bundled", None)];
        if let Some(tree) = &context.tree {
            models.push(("LLVM's", Some(tree.target(subject.target)?)));
        }
        for (origin, instructions) in samples {
            let blocks = sample(&instructions, block_ends, SAMPLE_SIZE)?;
            let files = [("blocks.s", as_text(&blocks)), ("blocks.hex", as_hex(&blocks))];
            for (file, content) in files {
                for &cpu in cpus {
                    for (whose, model) in &models {
                        let name = format!("{whose} {cpu}, {file} of {origin}");
                        let (content, model) = (content.clone(), model.clone());
                        let run = move || analyze(context, model.as_ref(), cpu, file, &content);
                        cases.push(Case::new(name, run));
                    }
                }
            }
        }
    }
    Ok(cases)
}

/// Distinct blocks of the x86-64 libraries.
pub(crate) fn x86_blocks(llvm: &Llvm, count: usize) -> Result<Vec<Vec<Listed>>> {
    sample(&listing(llvm, X86.subject)?, X86.block_ends, count)
}

pub(crate) fn as_text(blocks: &[Vec<Listed>]) -> String {
    let mut text = String::new();
    for block in blocks {
        text += "# LLVM-MCA-BEGIN\n";
        text.extend(block.iter().map(|listed| format!("{}\n", listed.text)));
        text += "# LLVM-MCA-END\n";
    }
    text
}

pub(crate) fn as_hex(blocks: &[Vec<Listed>]) -> String {
    blocks.iter().flat_map(|block| block.iter().map(|listed| &*listed.hex).chain(["\n"])).collect()
}

fn sample(instructions: &[Listed], ends: &[&str], count: usize) -> Result<Vec<Vec<Listed>>> {
    let ends_block = |listed: &Listed| ends.iter().any(|end| listed.text.starts_with(end));
    let mut distinct = BTreeMap::new();
    for block in instructions.split(ends_block).filter(|block| BLOCK_LENGTHS.contains(&block.len()))
    {
        distinct.insert(String::from_iter(block.iter().map(|listed| &*listed.hex)), block);
    }
    let mut blocks = Vec::from_iter(distinct.into_values());
    ensure!(blocks.len() >= count, "there are only {} distinct blocks", blocks.len());
    fastrand::Rng::with_seed(1).shuffle(&mut blocks);
    Ok(blocks[..count].iter().map(|block| block.to_vec()).collect())
}

/// Without a model, the bundled one answers.
fn analyze(
    context: &Context,
    model: Option<&Input>,
    cpu: &str,
    name: &str,
    content: &str,
) -> Result<Verdict> {
    let folder = tempfile::tempdir()?;
    project::write(&folder.path().join(name), content)?;
    let mut command = match model {
        Some(model) => context.schedgen.command("analyze", model),
        None => context.schedgen.bundled("analyze"),
    };
    command.args(["--cpu", cpu, "--keep-going", "--format", "json"]).arg(folder.path().join(name));
    if model.is_some() && cpu == "rocket-rv64" {
        // In LLVM it has only the base instructions, and Linux needs more.
        command.args(["--mattr", "+m,+a,+d,+c"]);
    }
    let output = command.output()?;
    let documents = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let (mut read, mut answered) = (0, 0);
    for document in documents {
        read += 1;
        answered +=
            usize::from(!document?["instructions"].to_string().contains("is taken as false"));
    }
    let summary =
        format!("reads {read} of {SAMPLE_SIZE} blocks, and answers every hook in {answered}");
    let least = if model.is_some() { LEAST_SHARE_OF_LLVM } else { LEAST_SHARE_BUNDLED };
    if answered as f64 >= least * SAMPLE_SIZE as f64 {
        return Ok(Verdict::Same(summary));
    }
    let errors = String::from_utf8_lossy(&output.stderr);
    let first: Vec<_> =
        errors.lines().filter(|line| line.starts_with("error")).take(SHOWN_ERRORS).collect();
    Ok(Verdict::Different(format!("{summary}\n{}", first.join("\n"))))
}
