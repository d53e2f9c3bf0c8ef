//! libLLVM, asked through a small C++ program.

use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::Llvm;
use crate::process::Run;
use crate::project;

pub(crate) struct Library {
    folder: TempDir,
}

impl Library {
    pub(crate) fn new(llvm: &Llvm) -> Result<Library> {
        Library::with_probe(llvm, "libllvm")
    }

    /// Compiles one of the C++ programs in `probes/`.
    pub(crate) fn with_probe(llvm: &Llvm, name: &str) -> Result<Library> {
        let headers = llvm.include_dir()?;
        let folder = tempfile::tempdir()?;
        let flags = llvm.tool("llvm-config")?.args(["--cxxflags", "--ldflags", "--libs"]).text()?;
        Command::new(std::env::var_os("CXX").unwrap_or_else(|| "c++".into()))
            .arg(project::root().join(format!("xtask/probes/{name}.cpp")))
            .args(flags.split_whitespace())
            .args(["-O2", "-o"])
            .arg(folder.path().join("probe"))
            .text()
            .with_context(|| format!("this needs g++ and the headers in {}", headers.display()))?;
        Ok(Library { folder })
    }

    pub(crate) fn command(&self) -> Command {
        Command::new(self.folder.path().join("probe"))
    }

    /// `probes/libllvm.cpp` lists the questions and the form of their answers.
    pub(crate) fn ask(&self, question: &str, triple: &str, cpu: &str) -> Command {
        let mut command = self.command();
        command.args([question, triple, cpu]);
        command
    }
}
