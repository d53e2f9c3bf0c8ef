//! A user's crate: generated code with a program around it, compiled by rustc.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use schedgen_codegen::Build;
use tempfile::TempDir;

use crate::models::with_prelude;

/// A scratch folder with the runtime built in it. Its methods panic on any mistake of the test's.
pub struct Consumer {
    folder: TempDir,
}

impl Default for Consumer {
    fn default() -> Self {
        let consumer = Consumer { folder: tempfile::tempdir().unwrap() };
        let runtime = Path::new(env!("CARGO_MANIFEST_DIR")).join("../runtime/src/lib.rs");
        let flags = ["--edition=2024", "--crate-type=rlib", "--crate-name=schedgen_runtime"];
        consumer.rustc(&runtime, &flags).unwrap_or_else(|errors| panic!("{errors}"));
        consumer
    }
}

impl Consumer {
    /// A file in the folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves a model, after the prelude, as `NAME.td`. The build writes `NAME.rs` beside it.
    pub fn model(&self, name: &str, text: &str) -> Build {
        let file = self.path(&format!("{name}.td"));
        fs::write(&file, with_prelude(text)).unwrap();
        Build::new(file).out_dir(self.folder.path()).clone()
    }

    /// Compiles `main.rs` with warnings denied, on edition 2024 unless `flags` names one. Gives the
    /// program's path, or rustc's errors.
    pub fn compile(&self, source: &str, flags: &[&str]) -> Result<PathBuf, String> {
        fs::write(self.path("main.rs"), source).unwrap();
        let mut all = vec!["-Dwarnings", "--extern", "schedgen_runtime=libschedgen_runtime.rlib"];
        if !flags.iter().any(|flag| flag.starts_with("--edition")) {
            all.push("--edition=2024");
        }
        all.extend(flags);
        self.rustc(Path::new("main.rs"), &all)?;
        Ok(self.path(&format!("main{}", env::consts::EXE_SUFFIX)))
    }

    /// Compiles and runs `main.rs`, and gives its standard output.
    pub fn run(&self, source: &str) -> String {
        let program = self.compile(source, &[]).unwrap_or_else(|errors| panic!("{errors}"));
        let output = Command::new(program).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn rustc(&self, file: &Path, flags: &[&str]) -> Result<(), String> {
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let output = rustc.current_dir(&self.folder).arg(file).args(flags).output().unwrap();
        let errors = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() { Ok(()) } else { Err(errors) }
    }
}
