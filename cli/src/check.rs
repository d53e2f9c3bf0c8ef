//! `schedgen check`: evaluates everything, and reports the problems.

use schedgen_dsl::eval::Depth;
use schedgen_dsl::{Options, compile};

use crate::exit::Failure;
use crate::source::Source;
use crate::terminal;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = Options { depth: Depth::Everything, ..Options::default() };
    terminal::report(compile(&arguments.source.input()?, &options, |_| ())?).map(drop)
}
