//! The project's own tasks, run as `cargo xtask`. They drive the built `schedgen` as users do.

mod conformance;
mod differences;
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
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Conformance(args) => conformance::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
