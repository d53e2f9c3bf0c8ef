//! `schedgen report`: one self-contained page. Its markup, style and script are in `cli/page/`.

use schedgen_authoring::Work;
use schedgen_authoring::report::Report;
use schedgen_authoring::sheet::Sheets;
use schedgen_authoring::syntax::Syntax;
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

use crate::exit::Failure;
use crate::output::Destination;
use crate::output::html::{Page, modules};
use crate::selection::{SomeCpus, require_cpu, tables};

const PAGE: Page = Page {
    body: include_str!("../page/report/body.html"),
    modules: modules![
        "report/main.js",
        "report/comparison.js",
        "report/diagram.js",
        "report/figures.js",
        "report/heat-map.js",
        "report/itineraries.js",
        "report/machine.js",
        "report/opcodes.js",
        "report/search.js",
        "report/syntax.js",
    ],
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    subject: SomeCpus,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let options = Options { instruction_set: Detail::Assembly, ..Options::default() };
    let target = &arguments.subject.compile(options)?;
    require_cpu(target)?;
    arguments.destination.refuse_inputs(&target.sources)?;
    let stem = target.sources.files()[0].path().file_stem().filter(|&stem| stem != "<stdin>");
    let stem = stem.unwrap_or("Models".as_ref()).to_string_lossy();
    let sheets = Sheets::new(target, &tables(target)?, &Work::default())?;
    let syntax = Syntax::new(target.instruction_set.as_ref().expect("it was asked for"));
    let report = Report::new(target, target.name.as_deref().unwrap_or(&stem), &sheets, &syntax);
    arguments.destination.write(&PAGE.with_data(&report)?)
}
