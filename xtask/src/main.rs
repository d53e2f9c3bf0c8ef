//! The project's own tasks, run as `cargo xtask`. They drive the built `schedgen` as users do.

mod bench;
mod conformance;
mod consumer;
mod depfiles;
mod differences;
mod install;
mod llvm;
mod process;
mod project;
mod records;
mod shipped_tables;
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
    /// Run `schedgen gen -d` under Make and Ninja
    Depfiles(project::SchedgenArgs),
    /// Package schedgen, then install and use it outside the checkout
    Install,
    /// Write the tables that schedmodels ships, after a change of its models or of generated code
    Tables(project::SchedgenArgs),
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Conformance(args) => conformance::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Depfiles(args) => depfiles::run(&args),
        Task::Install => install::run(),
        Task::Tables(args) => shipped_tables::run(&args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
