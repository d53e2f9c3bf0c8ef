//! `schedgen gen`: the Rust tables.

use std::io;
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use schedgen_authoring::depfile;
use schedgen_base::input::MainFile;
use schedgen_base::source::Sources;
use schedgen_codegen::internal::{OpcodeType, files_read, generate, write_file};
use schedgen_dsl::Options;
use schedgen_model::Target;
use schedgen_model::isa::Detail;

use crate::exit::Failure;
use crate::output::{Destination, refuse_input};
use crate::selection::SomeCpus;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: SomeCpus,
    /// Key the tables by your own enum, such as `crate::Op`
    #[arg(long, value_name = "PATH")]
    opcode_type: Option<OpcodeType>,
    /// Add operands, implicit registers, and the registers with their overlaps
    #[arg(long)]
    instruction_set: bool,
    /// Add the instruction set, and what is needed to read assembly and machine code
    #[arg(long)]
    assembly: bool,
    #[command(flatten)]
    destination: Destination,
    /// List the files read, as a rule for Make or Ninja
    #[arg(short, long, value_name = "DEPFILE", requires = "output")]
    depfile: Option<PathBuf>,
    /// Write nothing, and fail if the output file is missing or stale
    #[arg(long, requires = "output")]
    check: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { subject, opcode_type, destination, depfile, check, .. } = arguments;
    if destination.file().is_none() && (*check || depfile.is_some()) {
        return Err(Failure::Usage("`--check` and `-d` need a file after `-o`".into()));
    }
    let instruction_set = match (arguments.assembly, arguments.instruction_set) {
        (true, _) => Detail::Encodings,
        (false, true) => Detail::Operands,
        (false, false) => Detail::None,
    };
    let selection = subject.select()?;
    let options =
        Options { cpus: selection.cpus, instruction_set, tables_only: true, ..Options::default() };
    let outcome = schedgen_dsl::compile(&selection.input, &options)?;
    if let Some(target) = outcome.output.as_ref().filter(|_| !outcome.has_errors()) {
        refuse_empty(target)?;
    }
    // The process is about to end, which frees the target sooner than dropping its parts would.
    let outcome =
        outcome.and_then(|target| generate(&ManuallyDrop::new(target), opcode_type.as_ref()));
    let sources = outcome.sources.clone();
    let rust = terminal::report(outcome)?.ok_or(Failure::Reported)?;

    match (destination.file(), depfile) {
        (Some(output), _) if *check => require_current(output, &rust),
        (Some(output), Some(depfile)) => write_with_depfile(output, depfile, &rust, &sources),
        _ => {
            destination.refuse_inputs(&sources)?;
            destination.write(&rust)
        }
    }
}

/// An input with nothing in it is the wrong file or a truncated one, and must not replace good tables.
fn refuse_empty(target: &Target) -> Result<(), Failure> {
    if target.cpus.is_empty() && target.opcodes.is_empty() {
        return Err(Failure::Usage("the input defines no CPU and no opcode".into()));
    }
    Ok(())
}

fn write_with_depfile(
    output: &Path,
    depfile: &Path,
    rust: &str,
    sources: &Sources,
) -> Result<(), Failure> {
    refuse_input(output, sources)?;
    refuse_input(depfile, sources)?;
    if std::path::absolute(output)? == std::path::absolute(depfile)? {
        return Err(Failure::Usage("`-o` and `-d` need different files".into()));
    }
    depfile::write(depfile, output, &files_read(sources).collect::<Vec<_>>())?;
    if !depfile::is_readable(output) {
        terminal::remark(&format!(
            "warning: Make or Ninja may misread the path {output:?} in the depfile; \
             give `-o` a path with plainer characters"
        ));
    }
    // It comes last, so that any failure leaves it as it was. It is written even if unchanged,
    // because Make and Ninja run the command again for as long as an input is newer.
    terminal::allow_closed_pipe(write_file(output, rust.as_bytes()))
}

fn require_current(output: &Path, rust: &str) -> Result<(), Failure> {
    let fault = match MainFile::Path(output.to_owned()).as_plain_text() {
        // By lines, because git may have checked the file out with CRLF.
        Ok(old) if old.files()[0].text().lines().eq(rust.lines()) => return Ok(()),
        Ok(_) => "is stale",
        Err(error) if error.kind() == io::ErrorKind::NotFound => "is missing",
        Err(error) => return Err(error.into()),
    };
    let advice = "run this command without `--check` to write it";
    terminal::remark(&format!("error: {} {fault}; {advice}", output.display()));
    Err(Failure::Reported)
}
