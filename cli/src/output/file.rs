//! `-o`: output that can go to a file.

use std::path::{Path, PathBuf};

use schedgen_authoring::code::object_file;
use schedgen_base::input;
use schedgen_base::source::{FileKind, SourceFile, Sources};
use schedgen_codegen::internal::write_if_changed;

use crate::exit::Failure;
use crate::terminal;

#[derive(clap::Args)]
pub struct Destination {
    /// Write to this file, unless it is up to date, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Destination {
    /// `None` for standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }

    pub fn refuse_inputs(&self, sources: &Sources) -> Result<(), Failure> {
        self.file().map_or(Ok(()), |file| refuse_input(file, sources))
    }

    pub fn write(&self, text: &str) -> Result<(), Failure> {
        match self.file() {
            Some(file) => terminal::allow_closed_pipe(write_if_changed(file, text.as_bytes())),
            None => terminal::print(text),
        }
    }
}

/// Fails if `output` is one of the inputs, by any path or through standard input.
pub fn refuse_input(output: &Path, sources: &Sources) -> Result<(), Failure> {
    let Ok(real) = output.canonicalize() else { return Ok(()) };
    let is_output = |file: &SourceFile| match file.kind() {
        FileKind::Disk => file.path().canonicalize().is_ok_and(|input| input == real),
        // A pipe does not say where its text came from.
        FileKind::Memory => input::read(&real).is_ok_and(|old| old.text == *file.text()),
        FileKind::BuiltIn => false,
    };
    // The object file that `--symbol` reads is not among the sources, and no output replaces one.
    if object_file::is_at(&real) {
        return Err(Failure::Usage(format!(
            "{} is machine code, and would be overwritten",
            output.display()
        )));
    }
    if sources.files().iter().any(is_output) {
        let complaint = format!("{} is an input, and would be overwritten", output.display());
        return Err(Failure::Usage(complaint));
    }
    Ok(())
}
