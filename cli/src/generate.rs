//! `schedgen gen`: the Rust tables.

use std::path::{Path, PathBuf};
use std::{io, iter};

use schedgen_codegen::internal::{OpcodeType, files_read, generate, write_if_changed};
use schedgen_dsl::Options;
use schedgen_dsl::input::MainFile;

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
    let Arguments { subject, opcode_type, destination, depfile, check } = arguments;
    if destination.file().is_none() && (*check || depfile.is_some()) {
        return Err(Failure::Usage("`--check` and `-d` need a file after `-o`".into()));
    }
    let options = Options { cpus: subject.cpus.clone(), ..Options::default() };
    let outcome = schedgen_dsl::compile(&subject.source.input()?, &options, |target| {
        generate(target, opcode_type.as_ref())
    })?;
    let inputs: Vec<PathBuf> = files_read(&outcome.sources).map(Path::to_owned).collect();
    let rust = terminal::report(outcome)?.flatten().ok_or(Failure::Reported)?;

    if let Some(output) = destination.file() {
        if *check {
            return require_current(output, &rust);
        }
        for file in iter::once(output).chain(depfile.as_deref()) {
            refuse_input(file, inputs.iter().map(PathBuf::as_path))?;
        }
        // The output comes last, so that any failure leaves it as it was.
        if let Some(depfile) = depfile {
            write_if_changed(depfile, &dependency_rule(output, &inputs)?)?;
        }
    }
    destination.write(&rust)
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

fn dependency_rule(output: &Path, inputs: &[PathBuf]) -> Result<Vec<u8>, Failure> {
    let mut rule = escaped(output)?;
    rule.push(b':');
    for input in inputs {
        rule.push(b' ');
        rule.extend(escaped(input)?);
    }
    rule.push(b'\n');
    Ok(rule)
}

/// A path as both Make and Ninja read it.
fn escaped(path: &Path) -> Result<Vec<u8>, Failure> {
    let mut text = Vec::new();
    for &byte in path.as_os_str().as_encoded_bytes() {
        match byte {
            b'\n' | b'\r' | b'\t' => {
                return Err(Failure::Usage(format!("a depfile cannot hold the path {path:?}")));
            }
            b'$' => text.push(b'$'),
            // The colon of a drive letter is understood as it is.
            b':' if cfg!(windows) => {}
            b' ' | b'#' | b':' => {
                // Backslashes are literal, except before an escaped character.
                let backslashes = text.iter().rev().take_while(|&&byte| byte == b'\\').count();
                text.extend(iter::repeat_n(b'\\', backslashes + 1));
            }
            _ => {}
        }
        text.push(byte);
    }
    Ok(text)
}
