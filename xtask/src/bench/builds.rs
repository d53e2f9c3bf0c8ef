//! What schedgen costs in a user's build.

use std::process::Command;

use anyhow::{Context as _, Result};

use super::commands::faster;
use super::measure::{Usage, side_by_side};
use super::row::{Figure, Row, Target};
use super::{Context, ONE_CPU};
use crate::consumer::{Consumer, Profile};
use crate::process::Run;
use crate::project::{self, Input};

/// The crates that schedgen is required to build on.
const REQUIRED_CRATES: [&str; 6] =
    ["logos", "chumsky", "ariadne", "quote", "proc-macro2", "prettyplease"];

const SMALLEST_EXAMPLE: &str = "examples/tiny";

const RUSTC_MEGABYTES: f64 = 500.0;

pub(super) fn build_script(context: &Context) -> Result<Vec<Row>> {
    let input = context.tree()?.target("AArch64")?;
    let name = "bench-build-script";
    let consumer = Consumer::with_build_script(name, &input, &[ONE_CPU], "fn main() {}")?;
    let artifacts = consumer.build(Profile::Dev)?;
    let own = artifacts.iter().find(|it| it.package_id.contains(name) && it.executable.is_none());
    let script = own.and_then(|it| it.filenames.first()).context("Cargo built no build script")?;
    let run = || {
        let output = tempfile::tempdir()?;
        let mut command = Command::new(script);
        command.current_dir(consumer.path()).env("CARGO_MANIFEST_DIR", consumer.path());
        Usage::of(command.env("OUT_DIR", output.path()))
    };
    let [ours, theirs] = side_by_side(context.runs(), [&run, &|| context.tblgen(&input)])?;
    Ok(vec![faster("Build script at opt-level 0, AArch64, one CPU", ours, theirs, 1.0)])
}

pub(super) fn cold_build(context: &Context) -> Result<Vec<Row>> {
    // A copy, so that the workspace's profiles do not apply.
    let example = project::root().join(SMALLEST_EXAMPLE);
    let ours = Consumer::with_build_script("bench-example", &Input::new(""), &[], "")?;
    for file in project::files(&example)?.iter().filter(|it| !it.ends_with("Cargo.toml")) {
        ours.write(file.strip_prefix(&example)?, &project::read(file)?)?;
    }

    let workspace = project::read(&project::root().join("Cargo.toml"))?;
    let mut dependencies = String::from("[build-dependencies]\n");
    for name in REQUIRED_CRATES {
        let line = workspace.lines().find(|line| line.starts_with(&format!("{name} = ")));
        dependencies.extend([line.with_context(|| format!("the workspace lacks {name}"))?, "\n"]);
    }
    let alone = Consumer::new("bench-required-crates", &dependencies)?;
    alone.write("build.rs", "fn main() {}")?;
    alone.write("src/main.rs", "fn main() {}")?;

    for consumer in [&ours, &alone] {
        consumer.cargo("fetch").text()?;
    }
    let [ours, alone] = side_by_side(context.runs(), [&|| cold(&ours), &|| cold(&alone)])?;
    Ok(vec![Row::ratio(
        "Cold `cargo build` of the smallest example",
        Figure::time(ours),
        Figure::time(alone).of("the six required crates"),
        Target::AtMostTimes(2.0),
    )])
}

fn cold(consumer: &Consumer) -> Result<Usage> {
    let empty = tempfile::tempdir()?;
    Usage::of(consumer.cargo("build").arg("--offline").arg("--target-dir").arg(empty.path()))
}

pub(super) fn rustc(context: &Context) -> Result<Vec<Row>> {
    let input = context.tree()?.target("AArch64")?;
    let name = "bench-rustc";
    let consumer = Consumer::of_generated_code(name, &context.schedgen()?.generate(&input, &[])?)?;
    consumer.build(Profile::Dev)?;
    let rebuild = || {
        // This also removes the incremental cache.
        consumer.cargo("clean").args(["--package", name]).text()?;
        Usage::of(consumer.cargo("build").arg("--offline"))
    };
    let [ours, theirs] = side_by_side(context.runs(), [&rebuild, &|| context.tblgen(&input)])?;
    let what = "rustc on all of AArch64, debug profile";
    Ok(vec![
        Row::ratio(
            what,
            Figure::time(ours),
            Figure::time(theirs).of("llvm-tblgen"),
            Target::AtMostTimes(0.25),
        ),
        Row::fact(
            format!("Peak memory of {what}"),
            format!("{:.0} MB", ours.megabytes),
            &format!("under {RUSTC_MEGABYTES} MB"),
            ours.megabytes < RUSTC_MEGABYTES,
        ),
    ])
}
