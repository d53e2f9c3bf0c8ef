//! The project's own tasks, run as `cargo xtask`. They drive the built `schedgen` as users do.

mod bench;
mod conformance;
mod consumer;
mod differences;
mod install;
mod llvm;
mod process;
mod project;
mod records;
mod tables;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "The project's own tasks")]
enum Task {
    /// Compare schedgen's answers with LLVM's
    Conformance(conformance::Args),
    /// Time schedgen and LLVM side by side
    Bench(bench::Args),
    /// Package schedgen, then install and use it outside the checkout
    Install,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Conformance(args) => conformance::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Install => install::run(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
