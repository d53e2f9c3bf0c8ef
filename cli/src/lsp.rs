//! `schedgen lsp`: the language server, on standard input and output.

use std::io::{self, BufReader};
use std::path::PathBuf;

use schedgen_lsp::{Ending, serve};

use crate::exit::Failure;
use crate::source::llvm_tree;

#[derive(clap::Args)]
pub struct Arguments {
    /// The LLVM tree for files that lie outside any [default: $SCHEDGEN_LLVM]
    #[arg(long, value_name = "DIR")]
    llvm: Option<PathBuf>,
    /// Some editors pass this. There is no other way to connect.
    #[arg(long, hide = true)]
    stdio: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let llvm = llvm_tree(arguments.llvm.as_deref());
    match serve(BufReader::new(io::stdin()), &mut io::stdout().lock(), llvm)? {
        Ending::AfterShutdown => Ok(()),
        Ending::Abrupt => Err(Failure::Reported),
    }
}
