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
        let headers = llvm.include_dir()?;
        let folder = tempfile::tempdir()?;
        let flags = llvm.tool("llvm-config")?.args(["--cxxflags", "--ldflags", "--libs"]).text()?;
        Command::new(std::env::var_os("CXX").unwrap_or_else(|| "c++".into()))
            .arg(project::root().join("xtask/probes/libllvm.cpp"))
            .args(flags.split_whitespace())
            .args(["-O2", "-o"])
            .arg(folder.path().join("libllvm"))
            .text()
            .with_context(|| format!("this needs g++ and the headers in {}", headers.display()))?;
        Ok(Library { folder })
    }

    /// `probes/libllvm.cpp` lists the questions and the form of their answers.
    pub(crate) fn ask(&self, question: &str, triple: &str, cpu: &str) -> Command {
        let mut command = Command::new(self.folder.path().join("libllvm"));
        command.args([question, triple, cpu]);
        command
    }
}
