//! Compiles an input with some statements added, to find out what those would do.

use schedgen_base::input::{self, Decoded, Input, MainFile};
use schedgen_codegen::internal::OwnedTables;
use schedgen_dsl::{Options, Outcome};
use schedgen_model::Target;

use crate::Error;
use crate::project::main_path;

/// The main file keeps its name, and so finds the same includes.
pub fn with_statements(input: &Input, statements: &str) -> Result<Input, Error> {
    let name = main_path(input).to_owned();
    let text = match &input.main {
        MainFile::Path(path) => input.read(path),
        MainFile::Text { bytes, .. } => Ok(input::decode(bytes)),
    };
    let text = text.and_then(Decoded::whole).map_err(|error| input::cannot_read(&name, &error))?;
    let main = MainFile::Text { name, bytes: format!("{text}\n{statements}").into() };
    Ok(Input { main, ..input.clone() })
}

pub fn compile(input: &Input, options: &Options) -> Result<Target, Error> {
    let target = without_errors(schedgen_dsl::compile(input, options)?)?;
    Ok(target.expect("only an error leaves no target"))
}

pub fn tables(target: &Target) -> Result<OwnedTables, Error> {
    OwnedTables::new(target).map_err(|diagnostic| Error::Model {
        diagnostics: vec![*diagnostic],
        sources: target.sources.clone(),
    })
}

pub fn without_errors<T>(outcome: Outcome<T>) -> Result<T, Error> {
    if outcome.has_errors() {
        return Err(Error::Model { diagnostics: outcome.diagnostics, sources: outcome.sources });
    }
    Ok(outcome.output)
}
