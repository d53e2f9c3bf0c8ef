//! A crate outside the checkout that uses schedgen, as a user's would.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde::Deserialize;
use tempfile::TempDir;

use crate::process::{Run, cargo};
use crate::project::{self, Input};

pub(crate) struct Consumer {
    folder: TempDir,
    /// Consumers share one, so that schedgen is compiled once for them all.
    pub(crate) target_dir: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Profile {
    Dev,
    Release,
}

/// Something that Cargo built, or found up to date.
#[derive(Deserialize)]
pub(crate) struct Artifact {
    pub(crate) package_id: String,
    pub(crate) filenames: Vec<PathBuf>,
    pub(crate) executable: Option<PathBuf>,
    pub(crate) fresh: bool,
}

impl Consumer {
    /// `dependencies` are the manifest's dependency tables. Each `name` needs to be unique.
    pub(crate) fn new(name: &str, dependencies: &str) -> Result<Consumer> {
        let target_dir = project::target_dir().join("consumers");
        let consumer = Consumer { folder: tempfile::tempdir()?, target_dir };
        let package = format!("[package]\nname = {name:?}\nedition = \"2024\"\n\n[workspace]\n");
        consumer.write("Cargo.toml", &format!("{package}\n{dependencies}"))?;
        // The versions that the project is tested with.
        consumer.write("Cargo.lock", &project::read(&project::root().join("Cargo.lock"))?)?;
        Ok(consumer)
    }

    /// A library whose `src/lib.rs` is generated code.
    pub(crate) fn of_generated_code(name: &str, code: &str) -> Result<Consumer> {
        let consumer = Consumer::new(name, &format!("[dependencies]\n{}", by_path("runtime")))?;
        consumer.write("src/lib.rs", code)?;
        Ok(consumer)
    }

    /// A program that finds generated code in `$OUT_DIR/tables.rs`, without waiting for a build script.
    pub(crate) fn with_tables(name: &str, code: &str, main: &str) -> Result<Consumer> {
        let consumer = Consumer::new(name, &format!("[dependencies]\n{}", by_path("runtime")))?;
        consumer.write(
            ".cargo/config.toml",
            "env.OUT_DIR = { value = \"src\", relative = true, force = true }",
        )?;
        consumer.write("src/tables.rs", code)?;
        consumer.write("src/main.rs", main)?;
        Ok(consumer)
    }

    /// A program whose build script compiles these CPUs, or else all, into `$OUT_DIR/tables.rs`.
    pub(crate) fn with_build_script(
        name: &str,
        input: &Input,
        cpus: &[&str],
        main: &str,
    ) -> Result<Consumer> {
        let (runtime, codegen) = (by_path("runtime"), by_path("codegen"));
        let consumer = Consumer::new(
            name,
            &format!("[dependencies]\n{runtime}\n[build-dependencies]\n{codegen}"),
        )?;
        consumer.write("build.rs", &build_script(input, cpus))?;
        consumer.write("src/main.rs", main)?;
        Ok(consumer)
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn write(&self, file: impl AsRef<Path>, text: &str) -> Result<()> {
        project::write(&self.path().join(file), text)
    }

    pub(crate) fn cargo(&self, subcommand: &str) -> Command {
        let mut command = cargo();
        command.arg(subcommand).current_dir(self.path()).env("CARGO_TARGET_DIR", &self.target_dir);
        command
    }

    /// Returns the artifacts, the crate's own last.
    pub(crate) fn build(&self, profile: Profile) -> Result<Vec<Artifact>> {
        let mut cargo = self.cargo("build");
        cargo.args(["--quiet", "--message-format=json-render-diagnostics"]);
        let messages = cargo.args((profile == Profile::Release).then_some("--release")).text()?;
        Ok(messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    /// Builds the crate's program.
    pub(crate) fn program(&self, profile: Profile) -> Result<PathBuf> {
        let last =
            self.build(profile)?.into_iter().filter_map(|artifact| artifact.executable).next_back();
        last.context("Cargo built no program")
    }
}

/// The dependency on one of the checkout's `schedgen-*` crates.
pub(crate) fn by_path(folder: &str) -> String {
    format!("schedgen-{folder} = {{ path = {:?} }}\n", project::root().join(folder))
}

pub(crate) fn build_script(input: &Input, cpus: &[&str]) -> String {
    let mut calls = format!("schedgen_codegen::Build::new({:?})", input.file);
    calls.extend(input.include_dirs.iter().map(|folder| format!(".include_dir({folder:?})")));
    if !cpus.is_empty() {
        calls += &format!(".cpus({cpus:?})");
    }
    format!(
        "fn main() -> Result<(), schedgen_codegen::Error> {{\n    \
         {calls}.output_name(\"tables.rs\").compile()\n}}\n"
    )
}
