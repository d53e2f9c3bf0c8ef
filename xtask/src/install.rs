//! `cargo xtask install`: installs and uses schedgen outside the checkout, as a newcomer would.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::consumer::{Consumer, Profile, build_script};
use crate::process::{Run, cargo};
use crate::project::{self, Input};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The command. Every other published package is a library.
const COMMAND: &str = "schedgen";

const MODEL: &str = "newcomer";

/// One multiplication feeds the next, so an iteration takes its latency.
const LOOP: &str = "top:\n  imulq %rax, %rax\n  decq %rcx\n  jne top\n";
const LOOP_CYCLES_ON_SKYLAKE: f64 = 3.0;

pub(crate) fn run() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let origins = [Origin::packages(scratch.path())?, Origin::git()?];
    for origin in origins {
        let name = origin.name;
        origin.try_out().with_context(|| format!("installing from {name}"))?;
        println!(
            "ok: from {name}, the command with its bundled CPUs, a program and a no_std library"
        );
    }
    Ok(())
}

fn libraries() -> Result<Vec<String>> {
    let mut metadata = cargo();
    metadata.args(["metadata", "--no-deps", "--format-version=1"]).current_dir(project::root());
    let metadata: Value = serde_json::from_str(&metadata.text()?)?;
    let packages = metadata["packages"].as_array().context("Cargo listed no packages")?;
    let published = packages.iter().filter(|package| package["publish"].is_null());
    let names = published.filter_map(|package| package["name"].as_str());
    Ok(names.filter(|&name| name != COMMAND).map(String::from).collect())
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
        // Installing builds each package from its own contents, so Cargo need not do that too.
        let target_dir = folder.join("target");
        let mut package = cargo();
        package.args(["package", "--workspace", "--allow-dirty", "--no-verify", "--target-dir"]);
        package.arg(&target_dir).current_dir(project::root()).run()?;
        let unpack = |name: &str| -> Result<PathBuf> {
            let archive = target_dir.join(format!("package/{name}-{VERSION}.crate"));
            Command::new("tar").arg("-xzf").arg(archive).current_dir(folder).text()?;
            let package = folder.join(format!("{name}-{VERSION}"));
            for file in ["LICENSE-APACHE", "LICENSE-MIT", "NOTICE"] {
                ensure!(package.join(file).is_file(), "the package {name} lacks {file}");
            }
            Ok(package)
        };
        let mut patches = String::from("[patch.crates-io]\n");
        for name in libraries()? {
            patches += &format!("{name} = {{ path = {:?} }}\n", unpack(&name)?);
        }
        let config = folder.join("patches.toml");
        project::write(&config, &patches)?;
        let mut install = cargo();
        install.arg("install").arg("--config").arg(config).arg("--path").arg(unpack(COMMAND)?);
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
        install.args(["install", "--git", &url, COMMAND]);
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
            command.args(arguments).current_dir(program.path()).env_remove("SCHEDGEN_LLVM").text()
        };
        program.write("loop.s", LOOP)?;
        let analysis = schedgen(&["analyze", "loop.s", "--cpu", "skylake", "--format", "json"])?;
        let cycles = &serde_json::from_str::<Value>(&analysis)?["cycles_per_iteration"];
        ensure!(*cycles == LOOP_CYCLES_ON_SKYLAKE, "`analyze` gave a wrong answer: {analysis}");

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
