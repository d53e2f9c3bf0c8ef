//! Running other programs.

use std::io::{Seek, Write};
use std::process::Command;

use anyhow::{Context, Result, bail};

/// How many lines of a failed program's standard error are worth reading.
const ERROR_LINES: usize = 40;

pub(crate) trait Run {
    /// Returns the standard output. A failure carries the command line and the standard error.
    fn text(&mut self) -> Result<String>;

    /// Like [`Run::text`], with something on the standard input.
    fn text_given(&mut self, input: &str) -> Result<String>;

    /// Leaves the program's output on the terminal, for long jobs.
    fn run(&mut self) -> Result<()>;
}

impl Run for Command {
    fn text(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot start `{}`", line(self)))?;
        if !output.status.success() {
            let errors = String::from_utf8_lossy(&output.stderr);
            // Cargo's progress comes before what went wrong.
            let lines = errors.lines().filter(|line| !line.starts_with("   Compiling "));
            let errors: Vec<_> = lines.take(ERROR_LINES).collect();
            bail!("`{}` failed ({}):\n{}", line(self), output.status, errors.join("\n"));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }

    fn text_given(&mut self, input: &str) -> Result<String> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        self.stdin(file).text()
    }

    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start `{}`", line(self)))?;
        if !status.success() {
            bail!("`{}` failed ({status})", line(self));
        }
        Ok(())
    }
}

fn line(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// The Cargo that started xtask.
pub(crate) fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}
