//! `schedgen new`: a model to start from.

mod skeleton;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use schedgen_dsl::diagnostic::printable;

use crate::exit::Failure;
use crate::source::Preprocessing;
use crate::tablegen::{Names, camel_case, quoted};
use crate::terminal;

const MODEL: &str = include_str!("model.td");

#[derive(clap::Args)]
pub struct Arguments {
    /// The CPU's name, which can follow a folder. The file is NAME.td
    name: String,
    /// Add the CPU to the target in this file, with a line for each write that it must define
    #[arg(long, value_name = "FILE")]
    target: Option<PathBuf>,
    #[command(flatten)]
    preprocessing: Preprocessing,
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
    let text = match &arguments.target {
        Some(target) => skeleton::text(cpu, &path, target, &arguments.preprocessing)?,
        None => model(cpu)?,
    };
    create(&path, &text).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            Failure::Usage(format!("{} exists already", path.display()))
        }
        _ => Failure::Usage(format!("cannot write {}: {error}", path.display())),
    })?;
    terminal::print(format!("wrote {}\n", path.display()))
}

fn model(cpu: &str) -> io::Result<String> {
    let is_defined = |name: &str| MODEL.contains(&format!("def {name} "));
    let name = Names::of_prelude()?.claim_unless(&camel_case(cpu), is_defined);
    Ok(MODEL.replace("$MODEL", &name).replace("$NAME", &quoted(cpu)))
}

/// Fails if anything has that name, and leaves no half of a file behind.
fn create(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    written.inspect_err(|_| drop(fs::remove_file(path)))
}
