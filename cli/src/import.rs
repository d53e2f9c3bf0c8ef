//! `schedgen import`: a vendor's table of timings as expectations or overrides.

use std::path::{Path, PathBuf};

use clap::builder::NonEmptyStringValueParser;
use schedgen_authoring::import::{Direction, Remark, Request, import};
use schedgen_authoring::project::main_file_on_disk;
use schedgen_authoring::tablegen::include_path;
use schedgen_authoring::{Work, words};
use schedgen_dsl::Options;
use schedgen_model::isa::Detail;

use crate::choice::{Choice, one_of};
use crate::exit::Failure;
use crate::output::Destination;
use crate::selection::{OneCpu, compile_cpus, only_cpu};
use crate::source::file_or_stdin;
use crate::terminal;

const DIRECTIONS: &[Choice<Direction>] = &[
    ("per-cycle", Direction::PerCycle, "Instructions per cycle, as in Arm's guides"),
    ("reciprocal", Direction::Reciprocal, "Cycles per instruction"),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// The table, with a header row; `-` for standard input
    table: PathBuf,
    #[command(flatten)]
    subject: OneCpu,
    /// What the table's throughputs count, if its header does not say
    #[arg(long, value_name = "UNIT", value_parser = one_of(DIRECTIONS))]
    throughput: Option<Direction>,
    /// Write a CPU of this name that overrides --cpu with the figures [default: write expectations]
    #[arg(long, value_name = "NAME", value_parser = NonEmptyStringValueParser::new())]
    derive: Option<String>,
    /// The resource that a pipeline of the table is, if its name does not tell; can be repeated
    #[arg(long = "pipeline", value_name = "NAME=RESOURCE", value_parser = pipeline)]
    pipelines: Vec<(String, String)>,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let Arguments { subject, destination, .. } = arguments;
    let table = file_or_stdin(&arguments.table)?.main.as_plain_text()?;
    let selection = subject.select()?;
    let Some(root) = main_file_on_disk(&selection.input) else {
        let advice = "name one, which `schedgen extract` can write";
        return Err(Failure::Usage(format!(
            "the output has to include the model's file: {advice}"
        )));
    };
    let target = compile_cpus(
        &selection,
        Options { instruction_set: Detail::Assembly, provenance: true, ..Options::default() },
    )?;
    only_cpu(&target)?;
    destination.refuse_inputs(&target.sources)?;
    destination.refuse_inputs(&table)?;

    let (file, output) =
        (&table.files()[0], destination.file().unwrap_or(Path::new("imported.td")));
    let name = file.path().display().to_string();
    let folders = subject.source.search.project()?.folders_for_includes(output);
    let request = Request {
        name: &name,
        text: file.text(),
        include: &include_path(output, root, &folders)?,
        direction: arguments.throughput,
        derive: arguments.derive.as_deref(),
        pipeline_names: &arguments.pipelines,
    };
    let imported = import(&selection.input, &target, &request, &Work::default())?;
    for (level, remarks) in [("warning", &imported.problems), ("note", &imported.notes)] {
        for Remark { line, message } in remarks {
            terminal::remark(&format!("{level}: {name}:{line}: {message}"));
        }
    }
    let rows = words::count(imported.rows, "row");
    if imported.imported_rows == 0 {
        terminal::remark(&format!("error: none of {rows} could be imported"));
        return Err(Failure::Reported);
    }
    terminal::remark(&format!("imported {} of {rows}", imported.imported_rows));
    destination.write(&imported.text)
}

fn pipeline(text: &str) -> Result<(String, String), &'static str> {
    let (name, resource) = text.split_once('=').ok_or("write it as in `V01=V2UnitV01`")?;
    Ok((name.into(), resource.into()))
}
