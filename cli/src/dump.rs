//! `schedgen dump`: the tables as JSON.

use schedgen_authoring::Work;
use schedgen_authoring::dump::Dump;
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

use crate::exit::Failure;
use crate::output::json;
use crate::selection::SomeCpus;
use crate::terminal;

pub fn run(arguments: &SomeCpus) -> Result<(), Failure> {
    let target =
        arguments.compile(Options { instruction_set: Detail::Operands, ..Options::default() })?;
    let dump = Dump::new(&target, &Work::default())?;
    terminal::stream(|out| json::write_line(out, &dump))
}
