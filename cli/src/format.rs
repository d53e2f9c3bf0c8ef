//! `schedgen fmt`: mends the white space of TableGen files.

use std::io;
use std::path::{Path, PathBuf};

use schedgen_base::diagnostic::printable;
use schedgen_base::input::{self, MainFile};
use schedgen_base::provider::{Disk, FileProvider, read_bounded};
use schedgen_codegen::internal::write_if_changed;
use schedgen_syntax::format::format;

use crate::exit::Failure;
use crate::source::refuse_stdin_twice;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// The TableGen files to rewrite, or `-` to read standard input and print the result
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Change nothing, but list the files that are not formatted, and fail if there are any
    #[arg(long)]
    check: bool,
}

/// A file that fails does not keep the others from being formatted.
pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    refuse_stdin_twice(arguments.files.iter().map(|file| Some(file.as_path())))?;
    let mut result = Ok(());
    for path in &arguments.files {
        result = match (result, format_file(path, arguments.check)) {
            (Err(Failure::Io(earlier)), Err(later @ Failure::Io(_))) => {
                terminal::remark(&format!("error: {earlier}"));
                Err(later)
            }
            (earlier @ Err(Failure::Io(_)), _) | (earlier, Ok(())) => earlier,
            (_, later) => later,
        };
    }
    result
}

fn format_file(path: &Path, only_checks: bool) -> Result<(), Failure> {
    let is_piped = path == Path::new("-");
    let name = if is_piped { Path::new("<stdin>") } else { path };
    let bytes = if is_piped { read_bounded(io::stdin()) } else { Disk.read(path) };
    let bytes = bytes.map_err(|error| input::cannot_read(name, &error))?;
    let sources = MainFile::Text { name: name.into(), bytes: bytes.clone() }.as_plain_text()?;
    // Writing any other encoding back would change more than white space.
    let Ok(old) = String::from_utf8(bytes) else {
        let complaint = format!("cannot format {}: it is not saved as UTF-8", name.display());
        return Err(io::Error::new(io::ErrorKind::InvalidData, complaint).into());
    };
    let text = sources.files()[0].text();
    let formatted = format(text).map_err(|errors| {
        terminal::draw(errors.iter().map(|error| (error, &sources)));
        Failure::Reported
    })?;
    let byte_order_mark = &old[..old.len() - text.len()];
    let new = format!("{byte_order_mark}{formatted}");
    match (only_checks, is_piped) {
        (true, _) if new == old => Ok(()),
        (true, _) => {
            terminal::print(format!("{}\n", printable(&name.to_string_lossy())))?;
            Err(Failure::Reported)
        }
        (false, true) => terminal::print(new),
        (false, false) => Ok(write_if_changed(path, new.as_bytes())?),
    }
}
