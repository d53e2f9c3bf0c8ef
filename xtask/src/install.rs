//! `cargo xtask install`: installs and uses schedgen outside the checkout, as a newcomer would.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::consumer::{Consumer, Profile, build_script};
use crate::process::{Run, cargo};
use crate::project::{self, Input};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The packages that others depend on. The command, `schedgen`, is the only other published one.
const LIBRARIES: [&str; 5] =
    ["schedgen-codegen", "schedgen-dsl", "schedgen-runtime", "schedgen-semantics", "schedmodels"];

const MODEL: &str = "newcomer";

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let origins = [Origin::packages(scratch.path())?, Origin::git()?];
    for origin in origins {
        let name = origin.name;
        origin.try_out().with_context(|| format!("installing from {name}"))?;
        println!("ok: from {name}, the command, a program and a no_std library");
    }
    Ok(())
}

/// The `.crate` files of a workspace, each built once from its own contents.
struct Archives {
    target_dir: TempDir,
}

impl Archives {
    /// Cargo checks a package against the others through a registry in the target folder, and keeps
    /// what it unpacks from there by path and version. In a folder that was used before, it would
    /// check against the code of that earlier run.
    fn package(cargo: &mut Command) -> Result<Archives> {
        let target_dir = tempfile::tempdir()?;
        cargo.args(["package", "--workspace", "--allow-dirty"]);
        cargo.arg("--target-dir").arg(target_dir.path()).run()?;
        Ok(Archives { target_dir })
    }

    fn file(&self, package: &str) -> PathBuf {
        self.target_dir.path().join(format!("package/{package}-{VERSION}.crate"))
    }
}

/// A place to get schedgen from.
struct Origin {
    name: &'static str,
    /// Lacks only the options that say where and how to build.
    install: Command,
    /// What stands between the braces of a dependency.
    dependency: String,
    /// The manifest's `[patch]` table, if any.
    patches: String,
}

impl Origin {
    /// The `.crate` files, unpacked. Patches put them in the place of the registry's.
    fn packages(folder: &Path) -> Result<Origin> {
        let archives = Archives::package(cargo().current_dir(project::root()))?;
        let unpack = |name: &str| -> Result<PathBuf> {
            Command::new("tar").arg("-xzf").arg(archives.file(name)).current_dir(folder).text()?;
            Ok(folder.join(format!("{name}-{VERSION}")))
        };
        let mut patches = String::from("[patch.crates-io]\n");
        for name in LIBRARIES {
            patches += &format!("{name} = {{ path = {:?} }}\n", unpack(name)?);
        }
        let config = folder.join("patches.toml");
        project::write(&config, &patches)?;
        let mut install = cargo();
        install.arg("install").arg("--config").arg(config).arg("--path").arg(unpack("schedgen")?);
        Ok(Origin {
            name: "packages",
            install,
            dependency: format!("version = {VERSION:?}"),
            patches,
        })
    }

    /// A clone of the checkout's last commit.
    fn git() -> Result<Origin> {
        // Cargo keeps a copy of each URL that it has seen, so the URL stays the same.
        let clone = project::target_dir().join("install/schedgen.git");
        if clone.exists() {
            std::fs::remove_dir_all(&clone)?;
        }
        Command::new("git").args(["clone", "--bare"]).arg(project::root()).arg(&clone).text()?;
        let url = format!("file:///{}", clone.display().to_string().trim_start_matches('/'));
        let mut install = cargo();
        install.args(["install", "--git", &url, "schedgen"]);
        Ok(Origin {
            name: "git",
            install,
            dependency: format!("git = {url:?}"),
            patches: String::new(),
        })
    }

    fn try_out(mut self) -> Result<()> {
        let Origin { name, dependency, patches, .. } = &self;
        let libraries = format!(
            "[dependencies]\nschedgen-runtime = {{ {dependency} }}\n\
             schedmodels = {{ {dependency}, features = [\"riscv64\"] }}\n"
        );
        let program = Consumer::new(
            &format!("from-{name}"),
            &format!(
                "{libraries}\n[build-dependencies]\nschedgen-codegen = {{ {dependency} }}\n\n{patches}"
            ),
        )?;
        // A static library is linked in full, so it fails if anything needs std or an allocator.
        let bare = Consumer::new(
            &format!("no-std-from-{name}"),
            &format!(
                "[lib]\ncrate-type = [\"staticlib\"]\n\n[profile.dev]\npanic = \"abort\"\n\n\
                 {libraries}\n{patches}"
            ),
        )?;

        let prefix = tempfile::tempdir()?;
        // Without debug information, it shares its dependencies with the build scripts.
        self.install
            .args(["--debug", "--config", "profile.dev.debug=false"])
            .arg("--root")
            .arg(prefix.path())
            .current_dir(prefix.path());
        self.install.arg("--target-dir").arg(&program.target_dir).run()?;
        let schedgen = |arguments: &[&str]| {
            let mut command = Command::new(prefix.path().join("bin/schedgen"));
            command.args(arguments).current_dir(program.path()).text()
        };
        let model = format!("{MODEL}.td");
        schedgen(&["new", MODEL])?;
        bare.write("src/tables.rs", &schedgen(&["gen", &model])?)?;

        let input = Input { file: model.into(), include_dirs: Vec::new() };
        program.write("build.rs", &build_script(&input, &[]))?;
        program.write("src/main.rs", include_str!("../probes/installed.rs"))?;
        let printed = Command::new(program.program(Profile::Dev)?).text()?;
        ensure!(
            printed.lines().count() == 2,
            "expected a latency from each model, found: {printed}"
        );

        bare.write("src/lib.rs", include_str!("../probes/no_std.rs"))?;
        bare.build(Profile::Dev).map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packages_are_checked_against_the_current_code_of_an_unchanged_version() -> Result<()> {
        let (workspace, home) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let write = |file: &str, text: &str| project::write(&workspace.path().join(file), text);
        let manifest = |name: &str| {
            format!("[package]\nname = {name:?}\nversion = {VERSION:?}\nedition = \"2024\"\n")
        };
        let dependency =
            format!("dependencies.base = {{ path = '../base', version = {VERSION:?} }}\n");
        write("Cargo.toml", "[workspace]\nmembers = ['base', 'user']\nresolver = '3'\n")?;
        write("base/Cargo.toml", &manifest("base"))?;
        write("user/Cargo.toml", &(dependency + &manifest("user")))?;

        for function in ["before", "after"] {
            write("base/src/lib.rs", &format!("pub fn {function}() {{}}"))?;
            write("user/src/lib.rs", &format!("pub use base::{function};"))?;
            let mut cargo = cargo();
            cargo.args(["--quiet", "--offline"]).env("CARGO_HOME", home.path());
            let archives = Archives::package(cargo.current_dir(workspace.path()))?;
            assert!(archives.file("user").is_file());
        }
        Ok(())
    }
}
