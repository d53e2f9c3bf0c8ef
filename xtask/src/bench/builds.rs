//! What schedgen costs in a user's build.

use std::path::Path;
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

/// The commit of release 0.1, whose `schedmodels` compiled its models in a build script.
const FIRST_RELEASE: &str = "c77e71b";
/// The feature of `schedmodels` with the largest tables.
const LARGEST_MODEL: &str = "x86-64";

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

pub(super) fn cold_build_of_models(context: &Context) -> Result<Vec<Row>> {
    let release = tempfile::tempdir()?;
    let archive = release.path().join("release.tar");
    let mut git = Command::new("git");
    git.args(["archive", FIRST_RELEASE, "--output"]).arg(&archive).current_dir(project::root());
    git.text().context("this part needs the checkout's history")?;
    Command::new("tar").arg("-xf").arg(&archive).current_dir(&release).text()?;

    let user_of = |checkout: &Path| -> Result<Consumer> {
        let path = checkout.join("schedmodels");
        let dependency =
            format!("schedmodels = {{ path = {path:?}, features = [{LARGEST_MODEL:?}] }}");
        let consumer = Consumer::new("bench-models", &format!("[dependencies]\n{dependency}\n"))?;
        consumer.write("Cargo.lock", &project::read(&checkout.join("Cargo.lock"))?)?;
        consumer.write("src/main.rs", "use schedmodels as _;\nfn main() {}\n")?;
        consumer.cargo("fetch").text().map(|_| consumer)
    };
    let (now, then) = (user_of(project::root())?, user_of(release.path())?);
    let [now, then] = side_by_side(context.runs(), [&|| cold(&now), &|| cold(&then)])?;
    Ok(vec![Row::ratio(
        format!("Cold `cargo build` of a crate that uses `schedmodels` for {LARGEST_MODEL}"),
        Figure::time(now),
        Figure::time(then).of("release 0.1"),
        Target::AtMostTimes(1.0 / 3.0),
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
