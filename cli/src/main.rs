//! The `schedgen` command.

mod check;
mod dump;
mod exit;
mod generate;
mod records;
mod source;
mod terminal;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Syntax trees are built on one thread and freed on another, which the system allocator does slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Compiles, checks and explains CPU scheduling models written in TableGen.
///
/// The exit status is 0 for success, 1 for errors in the model, and 2 for bad usage or I/O.
#[derive(Parser)]
#[command(name = "schedgen", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print the Rust tables
    Gen(generate::Arguments),
    /// Evaluate everything and report the problems
    Check(check::Arguments),
    /// Print the scheduling tables as JSON
    Dump(dump::Arguments),
    /// Print every record as JSON, in the format of `llvm-tblgen --dump-json`
    Records(records::Arguments),
}

fn main() -> ExitCode {
    exit::status(match Cli::parse().command {
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Dump(arguments) => dump::run(&arguments),
        Command::Records(arguments) => records::run(&arguments),
    })
}
