//! `schedgen gen`: the Rust tables.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use schedgen_codegen::internal::{OpcodeType, files_read, generate, write_if_changed};
use schedgen_dsl::Options;
use schedgen_dsl::diagnostic::printable;

use crate::exit::Failure;
use crate::source::Source;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// Emit only this CPU; can be repeated [default: all]
    #[arg(long = "cpu", value_name = "NAME")]
    cpus: Vec<String>,
    /// Key the tables by your own enum, such as `crate::Op`
    #[arg(long, value_name = "PATH")]
    opcode_type: Option<OpcodeType>,
    /// Write to this file, unless it is up to date, instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// List the files read, as a rule for Make or Ninja
    #[arg(short, long, value_name = "DEPFILE", requires = "output")]
    depfile: Option<PathBuf>,
    /// Write nothing, and fail if the output file is missing or stale
    #[arg(long, requires = "output")]
    check: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let output = arguments.output.as_deref().filter(|&path| path != Path::new("-"));
    if output.is_none() && (arguments.check || arguments.depfile.is_some()) {
        return Err(Failure::Usage("`--check` and `-d` need a file after `-o`".to_owned()));
    }
    let options = Options { cpus: arguments.cpus.clone(), ..Options::default() };
    let outcome = schedgen_dsl::compile(&arguments.source.input()?, &options, |target| {
        generate(target, arguments.opcode_type.as_ref())
    })?;
    let inputs: Vec<PathBuf> = files_read(&outcome.sources).map(Path::to_owned).collect();
    let rust = terminal::report(outcome)?.flatten().ok_or(Failure::Model)?;

    let Some(output) = output else {
        let mut out = terminal::stdout();
        out.write_all(rust.as_bytes())?;
        return Ok(out.flush()?);
    };
    if arguments.check {
        return check(output, &rust);
    }
    let depfile = arguments.depfile.as_deref();
    refuse_inputs(iter::once(output).chain(depfile), &inputs)?;
    // The output comes last, so that any failure leaves it as it was.
    if let Some(depfile) = depfile {
        write_if_changed(depfile, &dependency_rule(output, &inputs)?)?;
    }
    Ok(write_if_changed(output, rust.as_bytes())?)
}

fn check(output: &Path, rust: &str) -> Result<(), Failure> {
    let fault = match fs::read(output) {
        // By lines, because git may have checked the file out with CRLF.
        Ok(bytes) if String::from_utf8_lossy(&bytes).lines().eq(rust.lines()) => return Ok(()),
        Ok(_) => "is stale",
        Err(error) if error.kind() == io::ErrorKind::NotFound => "is missing",
        Err(error) => {
            return Err(
                io::Error::other(format!("cannot read {}: {error}", output.display())).into()
            );
        }
    };
    let name = output.to_string_lossy();
    let advice = "run this command without `--check` to write it";
    let _ = writeln!(io::stderr(), "error: {} {fault}; {advice}", printable(&name));
    Err(Failure::Model)
}

pub fn refuse_inputs<'a>(
    outputs: impl Iterator<Item = &'a Path>,
    inputs: &[PathBuf],
) -> Result<(), Failure> {
    for output in outputs {
        let Ok(real) = output.canonicalize() else { continue };
        if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == real)) {
            let complaint = format!("{} is an input, and would be overwritten", output.display());
            return Err(Failure::Usage(complaint));
        }
    }
    Ok(())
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
