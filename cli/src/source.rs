//! The arguments that say what to read, and where to look for it.

use std::path::{Path, PathBuf};
use std::{env, io};

use schedgen_authoring::project::config::{Config, macro_name};
use schedgen_authoring::project::{Project, Selection};
use schedgen_base::input::Input;

use crate::exit::Failure;
use crate::terminal;

#[derive(clap::Args, Clone)]
pub struct Source {
    /// The TableGen file, any file that it includes, or `-` for standard input [default: the model
    /// that has the CPU, or the input in schedgen.toml]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub search: Search,
}

#[derive(clap::Args, Clone)]
pub struct Search {
    /// Look for included files in this folder
    #[arg(short = 'I', value_name = "DIR")]
    pub include_dirs: Vec<PathBuf>,
    /// Define a preprocessor macro
    #[arg(short = 'D', value_name = "NAME", value_parser = macro_name)]
    pub defines: Vec<String>,
    /// Take CPUs from the LLVM sources in this folder, which holds include/ and lib/Target/
    /// [default: $SCHEDGEN_LLVM, or else the bundled CPUs]
    #[arg(long, value_name = "DIR")]
    llvm: Option<PathBuf>,
    /// Take settings from this file [default: the nearest schedgen.toml, here or above]
    #[arg(long, value_name = "FILE", conflicts_with = "no_config")]
    config: Option<PathBuf>,
    /// Read no schedgen.toml
    #[arg(long)]
    no_config: bool,
}

impl Source {
    pub fn select(&self, cpus: &[String]) -> Result<Selection, Failure> {
        self.search.select(self.file.as_deref(), cpus)
    }
}

impl Search {
    pub fn project(&self) -> Result<Project, Failure> {
        let config = match &self.config {
            Some(path) => Some(Config::read(path)?),
            None if self.no_config => None,
            None => Some(Config::nearest(Path::new(""))?),
        };
        Ok(Project {
            config,
            include_dirs: self.include_dirs.clone(),
            defines: self.defines.clone(),
            llvm: llvm_tree(self.llvm.as_deref()),
        })
    }

    /// What to compile for these CPUs. It tells the user of the choices that were made.
    pub fn select(&self, file: Option<&Path>, cpus: &[String]) -> Result<Selection, Failure> {
        let project = self.project()?;
        let selection = match file {
            Some(file) => project.select_in(file_or_stdin(file)?, cpus)?,
            None => project.select(None, cpus)?,
        };
        tell(&selection);
        Ok(selection)
    }
}

/// The folder that `--llvm` names, or else the environment.
pub fn llvm_tree(flag: Option<&Path>) -> Option<PathBuf> {
    let from_environment = env::var_os("SCHEDGEN_LLVM").filter(|folder| !folder.is_empty());
    flag.map(Path::to_owned).or(from_environment.map(PathBuf::from))
}

pub fn tell(selection: &Selection) {
    selection.notes.iter().for_each(terminal::note);
}

pub fn file_or_stdin(file: &Path) -> io::Result<Input> {
    if file == Path::new("-") {
        Input::stream("<stdin>", io::stdin())
    } else {
        Ok(Input::file(file))
    }
}

/// Fails if several of the files are `-`.
pub fn refuse_stdin_twice<'f>(
    files: impl IntoIterator<Item = Option<&'f Path>>,
) -> Result<(), Failure> {
    if files.into_iter().filter(|&file| file == Some(Path::new("-"))).count() > 1 {
        return Err(Failure::Usage("only one of the files can be standard input".into()));
    }
    Ok(())
}
