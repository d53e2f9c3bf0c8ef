//! The `schedgen` command.

mod analyze;
mod check;
mod choice;
mod code;
mod completions;
mod diff;
mod dump;
mod exit;
mod explain;
mod extract;
mod format;
mod generate;
mod import;
mod lsp;
mod mca;
mod measure;
mod new;
mod output;
mod records;
mod report;
mod selection;
mod show;
mod source;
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
    /// Mend the spacing and indentation of TableGen files
    Fmt(format::Arguments),
    /// List the CPUs, or what each opcode costs on one of them
    Show(show::Arguments),
    /// Show where an opcode's figures come from, or who uses a write or a resource
    Explain(explain::Arguments),
    /// Compare two CPUs, or two revisions of a file
    Diff(diff::Arguments),
    /// Estimate the cycles of a loop, and find its bottleneck
    Analyze(analyze::Arguments),
    /// Simulate code cycle by cycle, with llvm-mca's flags and results
    Mca(Box<mca::Arguments>),
    /// Time this machine's CPU, and write its model or check one against it
    Measure(measure::Arguments),
    /// Write a self-contained HTML page about the CPUs
    Report(report::Arguments),
    /// Print the scheduling tables as JSON
    Dump(selection::SomeCpus),
    /// Write CPUs as a stand-alone model, or one as a file for LLVM's tree
    Extract(extract::Arguments),
    /// Turn a vendor's table of timings into expectations or overrides
    Import(import::Arguments),
    /// Write a new model, or the skeleton of a new CPU for an existing target
    New(new::Arguments),
    /// Print every record as JSON, in the format of `llvm-tblgen --dump-json`
    Records(selection::SomeCpus),
    /// Run the language server, on standard input and output
    Lsp(lsp::Arguments),
    /// Print a completion script for a shell
    Completions(completions::Arguments),
}

fn main() -> ExitCode {
    exit::status(match Cli::parse_from(mca::with_two_dashes(std::env::args_os())).command {
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Check(arguments) => check::run(&arguments),
        Command::Fmt(arguments) => format::run(&arguments),
        Command::Show(arguments) => show::run(&arguments),
        Command::Explain(arguments) => explain::run(&arguments),
        Command::Diff(arguments) => diff::run(&arguments),
        Command::Analyze(arguments) => analyze::run(&arguments),
        Command::Mca(arguments) => mca::run(&arguments),
        Command::Measure(arguments) => measure::run(&arguments),
        Command::Report(arguments) => report::run(&arguments),
        Command::Dump(arguments) => dump::run(&arguments),
        Command::Extract(arguments) => extract::run(&arguments),
        Command::Import(arguments) => import::run(&arguments),
        Command::New(arguments) => new::run(&arguments),
        Command::Records(arguments) => records::run(&arguments),
        Command::Lsp(arguments) => lsp::run(&arguments),
        Command::Completions(arguments) => completions::run(&arguments, Cli::command()),
    })
}
