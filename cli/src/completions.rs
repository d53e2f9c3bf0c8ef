//! `schedgen completions`: a completion script for a shell.

use clap_complete::Shell;

use crate::exit::Failure;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    /// The shell
    shell: Shell,
}

pub fn run(arguments: &Arguments, mut command: clap::Command) -> Result<(), Failure> {
    // clap_complete panics when a write fails, so it never sees the real output.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "schedgen", &mut script);
    terminal::print(script)
}
