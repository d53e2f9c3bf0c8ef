//! `schedgen records`: every record as JSON, in the format of `llvm-tblgen --dump-json`.

use schedgen_authoring::records::AllRecords;
use schedgen_eval::Depth;

use crate::exit::Failure;
use crate::output::json;
use crate::selection::SomeCpus;
use crate::terminal;

pub fn run(subject: &SomeCpus) -> Result<(), Failure> {
    let options = schedgen_dsl::evaluation(Depth::Everything);
    let outcome = schedgen_dsl::evaluate(&subject.select()?.input, &options, |records| {
        if records.has_errors() {
            return Ok(());
        }
        records.lift_step_limit();
        terminal::stream(|out| json::write_line(out, &AllRecords(records)))
    })?;
    terminal::report(outcome)?
}
