//! A build script for the file named on the command line, so that tests can read what it prints.

fn main() -> Result<(), schedgen_codegen::Error> {
    schedgen_codegen::Build::new(std::env::args_os().nth(1).unwrap_or_default()).compile()
}
