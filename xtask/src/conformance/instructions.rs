//! The instructions of real libraries, as text and as bytes, against `llvm-mc -show-inst`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context as _, Result, ensure};

use super::Context;
use super::case::{Case, Verdict};
use crate::differences::Differences;
use crate::llvm::{Listed, Llvm, Machine, Reading};
use crate::process::{Run, cargo};
use crate::project;

const SAMPLE_SIZE: usize = 20_000;

/// Of a thousand instructions, how many may be refused with an error. None may be misread.
const MOST_REFUSED_PER_MILLE: usize = 1;

/// The share of the sample that llvm-mc has to read, for the comparison to mean anything.
const LEAST_COMPARED_PERCENT: usize = 99;

const LIBRARIES: [&str; 3] = ["libc.so.6", "libm.so.6", "libstdc++.so.6"];

pub(super) struct Subject {
    pub(super) target: &'static str,
    pub(super) machine: Machine,
    /// Debian's name for the architecture, in the names of its packages.
    package_suffix: &'static str,
}

pub(super) const AARCH64: Subject = Subject {
    target: "AArch64",
    machine: Machine {
        triple: "aarch64-linux-gnu",
        cpu: "neoverse-v2",
        features: "+all",
        separator: ("eret", "e0039fd6"),
    },
    package_suffix: "arm64",
};

pub(super) const RISCV: Subject = Subject {
    target: "RISCV",
    machine: Machine {
        triple: "riscv64-linux-gnu",
        cpu: "sifive-p670",
        features: "",
        separator: ("mret", "73002030"),
    },
    package_suffix: "riscv64",
};

pub(super) const X86: Subject = Subject {
    target: "X86",
    machine: Machine {
        triple: "x86_64-linux-gnu",
        cpu: "skylake-avx512",
        features: "",
        separator: ("wbinvd", "0f09"),
    },
    package_suffix: "amd64",
};

pub(super) fn cases(context: &Context) -> Result<Vec<Case<'_>>> {
    let program = show_inst()?;
    let mut cases = Vec::new();
    for subject in [&AARCH64, &RISCV, &X86] {
        if !context.wants(subject.target) {
            continue;
        }
        let sample = sample(context, subject)?;
        let (texts, codes) = sample.into_iter().map(|listed| (listed.text, listed.hex)).unzip();
        for (reading, lines) in [(Reading::Text, texts), (Reading::Bytes, codes)] {
            let (program, lines): (_, Vec<String>) = (program.clone(), lines);
            cases.push(Case::new(format!("{} as {reading}", subject.target), move || {
                compare(context, subject, &program, reading, &lines)
            }));
        }
    }
    Ok(cases)
}

/// Builds the example that prints what `schedgen-asm` reads.
fn show_inst() -> Result<PathBuf> {
    let arguments = ["build", "--quiet", "--package", "schedgen-asm", "--example", "show_inst"];
    cargo().args(arguments).current_dir(project::root()).text()?;
    Ok(project::target_dir().join("debug/examples/show_inst"))
}

/// The code of the libraries, in order.
pub(super) fn listing(llvm: &Llvm, subject: &Subject) -> Result<Vec<Listed>> {
    let Subject { machine, package_suffix, .. } = subject;
    let folders = [format!("/usr/{}/lib", machine.triple), format!("/usr/lib/{}", machine.triple)];
    let mut instructions = Vec::new();
    for library in LIBRARIES {
        let mut files = folders.iter().map(|folder| Path::new(folder).join(library));
        let file = files.find(|file| file.is_file()).with_context(|| {
            format!(
                "{library} for {} is missing: on Debian or Ubuntu, run `apt-get install \
                 libc6-{package_suffix}-cross libstdc++6-{package_suffix}-cross`",
                machine.triple
            )
        })?;
        instructions.extend(machine.listing(llvm, &file)?);
    }
    Ok(instructions)
}

/// Distinct instructions. The mnemonics take turns, so that the rare ones are all there.
fn sample(context: &Context, subject: &Subject) -> Result<Vec<Listed>> {
    let instructions = listing(&context.llvm, subject)?.into_iter();
    let distinct: BTreeMap<_, _> =
        instructions.map(|listed| (listed.text.clone(), listed)).collect();
    let mut all: Vec<Listed> = distinct.into_values().collect();
    ensure!(all.len() >= SAMPLE_SIZE, "the libraries have {} distinct instructions", all.len());
    fastrand::Rng::with_seed(1).shuffle(&mut all);
    let mut seen: BTreeMap<String, usize> = BTreeMap::new();
    all.sort_by_cached_key(|listed| {
        let mnemonic = listed.text.split(' ').next().unwrap_or_default();
        *seen.entry(mnemonic.into()).and_modify(|turn| *turn += 1).or_default()
    });
    all.truncate(SAMPLE_SIZE);
    Ok(all)
}

fn compare(
    context: &Context,
    subject: &Subject,
    program: &Path,
    reading: Reading,
    lines: &[String],
) -> Result<Verdict> {
    let (tree, machine) = (context.tree()?, &subject.machine);
    let target = tree.target(subject.target)?;
    let expected = machine.read(&context.llvm, &target, reading, lines)?;
    let mut ours = Command::new(program);
    ours.args((reading == Reading::Bytes).then_some("--hex"));
    ours.arg(&target.file).arg(tree.include_dir()).args([machine.cpu, machine.features]);
    let actual = ours.text_given(&(lines.join("\n") + "\n"))?;
    ensure!(actual.lines().count() == lines.len(), "answers are missing");

    let (mut misread, mut refused) = (Differences::default(), Differences::default());
    for ((line, expected), actual) in lines.iter().zip(&expected).zip(actual.lines()) {
        if expected.is_empty() {
            continue;
        }
        let expected: Vec<String> = expected.iter().map(ToString::to_string).collect();
        let tally = if actual.starts_with("error: ") { &mut refused } else { &mut misread };
        tally.check(line, &*expected.join("; "), actual);
    }
    let compared = misread.compared() + refused.compared();
    let mut summary = format!(
        "of {compared} instructions, {} are misread and {} refused; llvm-mc refuses {} more",
        misread.count(),
        refused.count(),
        lines.len() - compared
    );
    for differences in [&misread, &refused].into_iter().filter(|tally| tally.count() > 0) {
        summary += &format!("\n{differences}");
    }
    let is_enough = compared * 100 >= lines.len() * LEAST_COMPARED_PERCENT;
    let passes =
        misread.count() == 0 && refused.count() * 1000 <= compared * MOST_REFUSED_PER_MILLE;
    Ok(if passes && is_enough { Verdict::Same(summary) } else { Verdict::Different(summary) })
}
