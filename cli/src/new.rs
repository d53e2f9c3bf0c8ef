//! `schedgen new`: a model to start from.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use schedgen_authoring::new;
use schedgen_authoring::project::main_path;
use schedgen_authoring::tablegen::include_path;
use schedgen_base::diagnostic::printable;

use crate::exit::Failure;
use crate::source::Search;
use crate::{extract, terminal};

#[derive(clap::Args)]
pub struct Arguments {
    /// The CPU's name, which can follow a folder. The file is NAME.td
    name: String,
    /// Add the CPU to the target in this file, with a line for each write that it must define
    #[arg(long, value_name = "FILE")]
    target: Option<PathBuf>,
    /// The CPU's features, as for -mattr. It then describes only what those need, and for an LLVM
    /// target its model is a second file in LLVM's style
    #[arg(
        long,
        value_name = "FEATURE",
        requires = "target",
        value_delimiter = ',',
        allow_hyphen_values = true
    )]
    features: Option<Vec<String>>,
    #[command(flatten)]
    search: Search,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let stem = arguments.name.strip_suffix(".td").unwrap_or(&arguments.name);
    let cpu = stem.rsplit(std::path::is_separator).next().unwrap_or(stem);
    // A file of that name would take the place of the prelude, for its neighbours too.
    let is_prelude = cpu.eq_ignore_ascii_case("schedgen");
    if cpu.trim_matches(['.', ' ']).is_empty() || printable(stem) != stem || is_prelude {
        return Err(Failure::Usage(format!("{:?} cannot be the name of a CPU", arguments.name)));
    }
    let path = PathBuf::from(format!("{stem}.td"));
    let Some(target) = &arguments.target else { return write(&path, &new::standalone(cpu)?) };

    let selection = arguments.search.select(Some(target), &[])?;
    let folders = arguments.search.project()?.folders_for_includes(&path);
    let include = include_path(&path, main_path(&selection.input), &folders)?;
    let created = new::for_target(cpu, &selection.input, &include, arguments.features.as_deref())?;
    created.notes.iter().for_each(terminal::note);
    let Some(patch) = &created.patch else { return write(&path, &created.text) };
    let model = path.with_file_name(&patch.file_name);
    if model.exists() {
        return Err(Failure::Usage(format!("{} exists already", model.display())));
    }
    write(&path, &created.text)?;
    write(&model, &patch.text)?;
    terminal::print(extract::instructions(patch))
}

fn write(path: &Path, text: &str) -> Result<(), Failure> {
    create(path, text).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            Failure::Usage(format!("{} exists already", path.display()))
        }
        _ => Failure::Usage(format!("cannot write {}: {error}", path.display())),
    })?;
    terminal::print(format!("wrote {}\n", path.display()))
}

/// Fails if anything has that name, and leaves no half of a file behind.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
