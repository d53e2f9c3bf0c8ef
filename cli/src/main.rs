//! The `schedgen` command.

mod analyze;
mod bits;
mod by_name;
mod check;
mod completions;
mod diff;
mod dump;
mod exit;
mod explain;
mod extract;
mod generate;
mod new;
mod opcodes;
mod output;
mod records;
mod report;
mod selection;
mod sheet;
mod show;
mod source;
mod tablegen;
mod terminal;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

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
    /// List the CPUs, or what each opcode costs on one of them
    Show(show::Arguments),
    /// Show where each of an opcode's figures comes from
    Explain(explain::Arguments),
    /// Compare two CPUs, or two revisions of a file
    Diff(diff::Arguments),
    /// Estimate the cycles of a loop, and find its bottleneck
    Analyze(analyze::Arguments),
    /// Write a self-contained HTML page about the CPUs
    Report(report::Arguments),
    /// Print the scheduling tables as JSON
    Dump(selection::SomeCpus),
    /// Write one CPU as a stand-alone model with the same tables
    Extract(extract::Arguments),
    /// Write a new model, or the skeleton of a new CPU for an existing target
    New(new::Arguments),
    /// Print every record as JSON, in the format of `llvm-tblgen --dump-json`
    Records(source::Source),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    exit::status(match Cli::parse().command {
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Analyze(arguments) => analyze::run(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Dump(arguments) => dump::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Records(arguments) => records::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
    })
}
