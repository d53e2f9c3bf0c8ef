//! The arguments that say what to read, as llvm-tblgen takes them.

use std::io;
use std::path::{Path, PathBuf};

use schedgen_dsl::input::Input;
use schedgen_dsl::syntax::is_macro_name;

use crate::exit::Failure;

#[derive(clap::Args)]
pub struct Source {
    /// The TableGen file, or `-` for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub preprocessing: Preprocessing,
}

#[derive(clap::Args)]
pub struct Preprocessing {
    /// Look for included files in this folder
    #[arg(short = 'I', value_name = "DIR")]
    pub include_dirs: Vec<PathBuf>,
    /// Define a preprocessor macro
    #[arg(short = 'D', value_name = "NAME", value_parser = macro_name)]
    pub defines: Vec<String>,
}

impl Source {
    pub fn input(&self) -> io::Result<Input> {
        self.preprocessing.input(&self.file)
    }
}

impl Preprocessing {
    pub fn input(&self, file: &Path) -> io::Result<Input> {
        let input = if file == Path::new("-") {
            Input::stream("<stdin>", io::stdin())?
        } else {
            Input::file(file)
        };
        Ok(Input {
            include_dirs: self.include_dirs.clone(),
            defines: self.defines.clone(),
            ..input
        })
    }
}

/// Fails if both files are `-`.
pub fn refuse_stdin_twice(files: [&Path; 2]) -> Result<(), Failure> {
    if files == [Path::new("-"); 2] {
        return Err(Failure::Usage("only one of the files can be standard input".into()));
    }
    Ok(())
}

pub fn macro_name(text: &str) -> Result<String, &'static str> {
    if is_macro_name(text) {
        Ok(text.to_owned())
    } else {
        Err("a macro is a name of letters, digits and `_`, and has no value")
    }
}
