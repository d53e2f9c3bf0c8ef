//! Turns a vendor's table of timings into expectations, or into the overrides of a derived CPU.

mod entries;
mod expectations;
mod figures;
mod matching;
mod overrides;
mod table;

use schedgen_base::input::Input;
use schedgen_model::Target;

pub use self::figures::Direction;
use self::matching::Matcher;
use self::table::Table;
use crate::assembly::{LineReader, Mnemonics};
use crate::compile::tables;
use crate::features::Features;
use crate::sheet::Sheet;
use crate::tablegen::{Document, quoted};
use crate::upstream::Survey;

use crate::{Error, Work};

pub struct Request<'r> {
    /// The table's name and its text.
    pub name: &'r str,
    pub text: &'r str,
    /// How the output names the model's file in its `include`.
    pub include: &'r str,
    /// For a header that does not say.
    pub direction: Option<Direction>,
    /// The name of a new CPU that takes the figures. Without one, they become expectations.
    pub derive: Option<&'r str>,
    /// From the table's names of pipelines to the model's resources.
    pub pipeline_names: &'r [(String, String)],
}

pub struct Imported {
    pub text: String,
    pub rows: usize,
    pub imported_rows: usize,
    /// What was left out, and why.
    pub problems: Vec<Remark>,
    /// Where the output departs from the table.
    pub notes: Vec<Remark>,
}

pub struct Remark {
    pub line: u64,
    pub message: String,
}

/// `target` was compiled from `input` with its assembly and provenance, and has one CPU.
pub fn import(
    input: &Input,
    target: &Target,
    request: &Request,
    work: &Work,
) -> Result<Imported, Error> {
    let in_table = |error: Error| Error::Request(format!("{}: {error}", request.name));
    let table = Table::read(request.text).map_err(in_table)?;
    let direction = direction(&table, request.direction).map_err(in_table)?;
    let (cpu, tables) = (&target.cpus[0], tables(target)?);
    let (model, queries) = (&target.models[cpu.model], tables.model(cpu.model));
    for (_, resource) in request.pipeline_names {
        if model.resources.iter().all(|known| known.name != *resource) {
            return Err(Error::Request(format!("{} has no resource `{resource}`", cpu.name)));
        }
    }
    let matcher = Matcher {
        target,
        model,
        sheet: &Sheet::new(target, &tables, cpu.model, Some(&cpu.features), work)?,
        features: Features::of_cpu(target, 0),
        mnemonics: Mnemonics::new(target),
        lines: LineReader::new(target, cpu, &queries).ok(),
        pipeline_names: request.pipeline_names,
    };

    let rows: Vec<_> = table.rows.iter().filter(|row| !row.is_heading()).collect();
    if rows.is_empty() {
        return Err(in_table(Error::Request("it has no rows below its header".into())));
    }
    let needs_pipelines = request.derive.is_some();
    let (entries, problems) = entries::read(&matcher, &rows, direction, needs_pipelines, work)?;

    let mut out = Document::default();
    out.comment(format_args!(
        "The figures of {}, imported by schedgen for {}.",
        request.name,
        request.derive.unwrap_or(&cpu.name)
    ));
    out.statement(format_args!("include {}", quoted(request.include)));
    out.statement("include \"schedgen/extensions.td\"");
    out.gap();
    let notes = match request.derive {
        Some(name) => {
            overrides::write_derived_cpu(&mut out, &matcher, Survey::of(input)?, name, &entries)?
        }
        None => {
            expectations::write(&mut out, &matcher, &entries);
            Vec::new()
        }
    };
    if !problems.is_empty() {
        out.heading("Not imported");
        for Remark { line, message } in &problems {
            out.comment(format_args!("Line {line}: {message}."));
        }
    }
    Ok(Imported {
        text: out.finish(),
        rows: rows.len(),
        imported_rows: entries.len(),
        problems,
        notes,
    })
}

/// The two differ by a factor that nothing would notice, so this never guesses.
fn direction(table: &Table, given: Option<Direction>) -> Result<Direction, Error> {
    let Some(title) = &table.throughput_title else { return Ok(Direction::Reciprocal) };
    match (Direction::of_title(title), given) {
        (Some(stated), Some(given)) if stated != given => {
            Err(Error::Request(format!("the title `{title}` contradicts --throughput")))
        }
        (Some(direction), _) | (_, Some(direction)) => Ok(direction),
        (None, None) => Err(Error::Request(format!(
            "`{title}` can be instructions per cycle or cycles per instruction; say which with `--throughput per-cycle` or `--throughput reciprocal`"
        ))),
    }
}
