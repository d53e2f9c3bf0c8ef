//! The checkout: its folders, its `.td` files and the `schedgen` command built from it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, cargo};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

pub(crate) fn target_dir() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A path as messages show it: from the root of the checkout, if it is inside.
pub(crate) fn relative(path: &Path) -> String {
    path.strip_prefix(root()).unwrap_or(path).display().to_string()
}

pub(crate) fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Writes a file, and the folders that lead to it.
pub(crate) fn write(path: &Path, text: &str) -> Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The files below a folder, sorted, without Cargo's build output.
pub(crate) fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|entry| !entry.path().join("CACHEDIR.TAG").exists())
    {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The `.td` files below a folder that none of the others includes.
pub(crate) fn main_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = files(folder)?;
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "td"));
    let mut included = Vec::new();
    for source in &sources {
        for line in read(source)?.lines() {
            let name = line
                .trim_start()
                .strip_prefix("include \"")
                .and_then(|rest| rest.split('"').next());
            let Some(name) = name else { continue };
            let nearest =
                source.ancestors().map(|base| base.join(name)).find(|path| path.is_file());
            included.extend(nearest.and_then(|path| path.canonicalize().ok()));
        }
    }
    sources.retain(|path| path.canonicalize().is_ok_and(|path| !included.contains(&path)));
    Ok(sources)
}

/// A TableGen program, as both `schedgen` and `llvm-tblgen` take it.
#[derive(Clone)]
pub(crate) struct Input {
    pub(crate) file: PathBuf,
    pub(crate) include_dirs: Vec<PathBuf>,
}

impl Input {
    /// A file whose includes are beside it.
    pub(crate) fn new(file: impl Into<PathBuf>) -> Input {
        let file = file.into();
        Input { include_dirs: file.parent().map(Path::to_owned).into_iter().collect(), file }
    }

    pub(crate) fn including(mut self, folder: impl Into<PathBuf>) -> Input {
        self.include_dirs.push(folder.into());
        self
    }

    /// The command line `PROGRAM ACTION FILE -I DIR...`.
    pub(crate) fn command(&self, program: &Path, action: &str) -> Command {
        let mut command = Command::new(program);
        command.arg(action).arg(&self.file);
        for folder in &self.include_dirs {
            command.arg("-I").arg(folder);
        }
        command
    }
}

#[derive(clap::Args)]
pub(crate) struct SchedgenArgs {
    /// An existing schedgen to use, instead of a release build of this checkout
    #[arg(long, value_name = "PATH", env = "SCHEDGEN")]
    schedgen: Option<PathBuf>,
}

/// The `schedgen` command under test.
pub(crate) struct Schedgen {
    program: PathBuf,
}

impl Schedgen {
    pub(crate) fn new(args: &SchedgenArgs) -> Result<Schedgen> {
        if let Some(program) = &args.schedgen {
            ensure!(program.is_file(), "there is no schedgen at {}", program.display());
            return Ok(Schedgen { program: std::path::absolute(program)? });
        }
        cargo().args(["build", "--release", "--package", "schedgen"]).current_dir(root()).run()?;
        let name = format!("schedgen{}", std::env::consts::EXE_SUFFIX);
        Ok(Schedgen { program: target_dir().join("release").join(name) })
    }

    pub(crate) fn program(&self) -> &Path {
        &self.program
    }

    pub(crate) fn command(&self, subcommand: &str, input: &Input) -> Command {
        input.command(&self.program, subcommand)
    }

    /// A command that finds its CPU among the bundled ones.
    pub(crate) fn bundled(&self, subcommand: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.arg(subcommand).env_remove("SCHEDGEN_LLVM");
        command
    }

    /// The Rust for these CPUs, or else for all.
    pub(crate) fn generate(&self, input: &Input, cpus: &[&str]) -> Result<String> {
        self.command("gen", input).args(cpus.iter().flat_map(|cpu| ["--cpu", cpu])).text()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn included_files_are_not_main_files() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let path = |name: &str| folder.path().join(name);
        write(&path("cpu.td"), "include \"schedgen.td\"\ninclude \"parts/ops.td\"\n")?;
        write(&path("parts/ops.td"), "include \"parts/writes.td\"\n")?;
        write(&path("parts/writes.td"), "")?;
        write(&path("writes.td"), "")?;
        assert_eq!(main_files(folder.path())?, [path("cpu.td"), path("writes.td")]);
        Ok(())
    }
}
