//! `-o`: output that can go to a file.

use std::path::{Path, PathBuf};

use schedgen_codegen::internal::{files_read, write_if_changed};
use schedgen_dsl::source::Sources;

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
        self.file().map_or(Ok(()), |file| refuse_input(file, files_read(sources)))
    }

    pub fn write(&self, text: &str) -> Result<(), Failure> {
        match self.file() {
            Some(file) => terminal::allow_closed_pipe(write_if_changed(file, text.as_bytes())),
            None => terminal::print(text),
        }
    }
}

/// Fails if `output` is one of the inputs, by any path.
pub fn refuse_input<'p>(
    output: &Path,
    mut inputs: impl Iterator<Item = &'p Path>,
) -> Result<(), Failure> {
    let Ok(real) = output.canonicalize() else { return Ok(()) };
    if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == real)) {
        let complaint = format!("{} is an input, and would be overwritten", output.display());
        return Err(Failure::Usage(complaint));
    }
    Ok(())
}
