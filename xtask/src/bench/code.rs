//! `analyze` and `mca` against llvm-mca, on real blocks and on one loop.

use std::path::Path;
use std::process::Command;

use anyhow::{Context as _, Result};

use super::measure::{Usage, median, numbers, side_by_side};
use super::row::{Figure, Row, Target};
use super::{Context, ONE_CPU};
use crate::conformance::coverage::{as_hex, as_text, x86_blocks};
use crate::consumer::{Consumer, Profile, by_path};
use crate::process::Run;
use crate::project;

const BLOCKS: usize = 10_000;
const X86_CPU: &str = "znver4";

/// A process of some milliseconds needs this many times the runs for a steady median.
const MORE_RUNS: usize = 10;

const X86_LOOP: &str = ".Lloop:\nvmovups (%rdi,%rax), %ymm1\nvfmadd231ps (%rsi,%rax), %ymm1, %ymm0\n\
                        addq $32, %rax\ncmpq %rdx, %rax\njne .Lloop\n";
const AARCH64_LOOP: &str = ".Lloop:\nldr q1, [x0], #16\nldr q2, [x1], #16\n\
                            fmla v0.4s, v1.4s, v2.4s\nsubs x2, x2, #4\nb.ne .Lloop\n";

pub(super) fn rows(context: &Context) -> Result<Vec<Row>> {
    let folder = tempfile::tempdir()?;
    let mut rows = many_blocks(context, &folder.path().join("blocks.s"))?;
    rows.push(one_bundled_loop(context, &folder.path().join("x86.s"))?);
    rows.push(one_loop_of_llvm(context, &folder.path().join("aarch64.s"))?);
    Ok(rows)
}

fn with_flags(mut mca: Command, file: &Path) -> Command {
    mca.args([
        "-mtriple=x86_64",
        &format!("-mcpu={X86_CPU}"),
        "-skip-unsupported-instructions=any",
    ]);
    mca.arg(file).arg("-o").arg(file.with_extension("out"));
    mca
}

fn many_blocks(context: &Context, file: &Path) -> Result<Vec<Row>> {
    let blocks = x86_blocks(&context.llvm, BLOCKS)?;
    project::write(file, &as_text(&blocks))?;
    let (mut rows, mut llvm_seconds) = (Vec::new(), 0.0);
    for (format, flag) in [("JSON", "-json"), ("text", "-json=false")] {
        let mut llvm_mca = with_flags(context.llvm.tool("llvm-mca")?, file);
        let mut mca = with_flags(context.schedgen()?.bundled("mca"), file);
        let (llvm_mca, mca) = (llvm_mca.arg(flag), mca.arg(flag));
        let [theirs, ours] =
            side_by_side(context.runs(), [&|| Usage::of(llvm_mca), &|| Usage::of(mca)])?;
        let what = format!("`mca`, {BLOCKS} real blocks on {X86_CPU}, as {format}");
        let (time, memory) = (Figure::time(theirs), Figure::memory(theirs));
        rows.push(Row::ratio(
            &what,
            Figure::time(ours),
            time.of("llvm-mca"),
            Target::TimesFaster(10.0),
        ));
        let (what, memory) = (format!("Peak memory of {what}"), memory.of("llvm-mca"));
        rows.push(Row::ratio(what, Figure::memory(ours), memory, Target::AtMostTimes(0.1)));
        // The last is the faster.
        llvm_seconds = theirs.wall;
    }

    let per_block = |time: f64| Figure::new(time, format!("{time:.1} µs"));
    rows.push(Row::ratio(
        "`analyze` as a library, per real block, from bytes",
        per_block(library_microseconds(context, &as_hex(&blocks))?),
        per_block(llvm_seconds * 1e6 / BLOCKS as f64).of("llvm-mca"),
        Target::TimesFaster(100.0),
    ));
    Ok(rows)
}

fn library_microseconds(context: &Context, hex: &str) -> Result<f64> {
    let models = project::root().join("schedmodels");
    let dependencies = ["analysis", "asm"].map(by_path).concat()
        + &format!(
            "schedmodels = {{ path = {models:?}, features = [\"assembly\", \"x86-64\"] }}\n"
        );
    let consumer = Consumer::new("bench-blocks", &format!("[dependencies]\n{dependencies}"))?;
    consumer.write("src/main.rs", include_str!("../../probes/blocks.rs"))?;
    let mut probe = Command::new(consumer.program(Profile::Release)?);
    probe.arg(X86_CPU);
    let mut samples = Vec::new();
    for _ in 0..context.runs() {
        let [_decoding, whole] = numbers(&probe.text_given(hex)?).context("expected two times")?;
        samples.push(whole);
    }
    Ok(median(samples.into_iter()))
}

fn one_bundled_loop(context: &Context, file: &Path) -> Result<Row> {
    project::write(file, X86_LOOP)?;
    let llvm_mca = with_flags(context.llvm.tool("llvm-mca")?, file);
    let mut analyze = context.schedgen()?.bundled("analyze");
    analyze.args(["--cpu", X86_CPU]).arg(file);
    let runs = context.runs() * MORE_RUNS;
    let [theirs, ours] = side_by_side(runs, [&|| Usage::of(&llvm_mca), &|| Usage::of(&analyze)])?;
    Ok(Row::ratio(
        format!("`analyze` of one loop on {X86_CPU}, whole process"),
        Figure::milliseconds(ours),
        Figure::milliseconds(theirs).of("llvm-mca"),
        Target::AtMostTimes(1.0),
    ))
}

fn one_loop_of_llvm(context: &Context, file: &Path) -> Result<Row> {
    project::write(file, AARCH64_LOOP)?;
    let input = context.tree()?.target("AArch64")?;
    let mut mca = Command::new(context.schedgen()?.program());
    mca.args(["mca", &format!("-mcpu={ONE_CPU}"), "--model"]).arg(&input.file).arg(file);
    for folder in &input.include_dirs {
        mca.arg("-I").arg(folder);
    }
    let [generated, ours] =
        side_by_side(context.runs(), [&|| context.generate(&input), &|| Usage::of(&mca)])?;
    Ok(Row::ratio(
        "`mca` of one loop on LLVM's AArch64",
        Figure::time(ours),
        Figure::time(generated).of("`gen`"),
        Target::AtMostTimes(2.0),
    ))
}
