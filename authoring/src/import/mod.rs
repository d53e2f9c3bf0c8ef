//! Turns a vendor's table of timings into expectations, or into the overrides of a derived CPU.

mod figures;
mod matching;
mod overrides;
mod table;

use std::collections::{BTreeMap, BTreeSet};

use schedgen_base::input::Input;
use schedgen_model::{OpcodeId, ResourceId, Target};

pub use self::figures::Direction;
use self::figures::{Latency, Throughput};
use self::matching::{Matcher, names_in};
use self::overrides::Overrides;
use self::table::{Row, Table};
use crate::assembly::{LineReader, Mnemonics};
use crate::compile::tables;
use crate::features::Features;
use crate::sheet::Sheet;
use crate::tablegen::{Document, body, camel_case, list, quoted, reference};
use crate::upstream::Survey;
use crate::work::text_steps;
use crate::{Error, Work, words};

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

/// A row that has been understood.
struct Entry {
    line: u64,
    instructions: String,
    opcodes: Vec<OpcodeId>,
    latency: Option<Latency>,
    throughput: Option<Throughput>,
    pipelines: Vec<ResourceId>,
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

    let (mut entries, mut problems) = (Vec::new(), Vec::new());
    // A row with no figure at all is the heading of a section.
    let is_heading = |row: &&Row| {
        [&row.latency, &row.throughput, &row.pipelines].iter().all(|cell| cell.is_empty())
    };
    let rows: Vec<_> =
        table.rows.iter().filter(|row| !is_heading(row) || !row.instructions.is_empty()).collect();
    if rows.is_empty() {
        return Err(in_table(Error::Request("it has no rows below its header".into())));
    }
    for row in &rows {
        let names = names_in(&row.instructions);
        work.spend((1 + names.len()) * (64 + target.opcodes.len() / 32), target, cpu.def)?;
        let mut complain = |message| problems.push(Remark { line: row.line, message });
        match read_row(&matcher, row, direction, request.derive.is_some()) {
            Err(message) => complain(message),
            Ok(mut entry) => {
                for name in names {
                    match matcher.opcodes(&name, &row.operands, &entry.pipelines) {
                        Ok(opcodes) => entry.opcodes.extend(opcodes),
                        Err(reason) => complain(format!("`{name}` {reason}")),
                    }
                }
                work.spend(
                    entry.opcodes.iter().map(|&id| 4 + text_steps(&target.opcodes[id].name)).sum(),
                    target,
                    cpu.def,
                )?;
                entries.push(entry);
            }
        }
    }
    remove_overlaps(target, &mut entries, &mut problems);
    problems.sort_by_key(|problem| problem.line);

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
        Some(name) => write_derived_cpu(&mut out, &matcher, Survey::of(input)?, name, &entries)?,
        None => {
            write_expectations(&mut out, &matcher, &entries);
            Vec::new()
        }
    };
    if !problems.is_empty() {
        out.heading("Not imported");
        problems.iter().for_each(|Remark { line, message }| {
            out.comment(format_args!("Line {line}: {message}."))
        });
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

/// With no opcodes yet.
fn read_row(
    matcher: &Matcher,
    row: &Row,
    direction: Direction,
    needs_pipelines: bool,
) -> Result<Entry, String> {
    let instructions = row.instructions.replace('\n', ", ");
    if row.has_extra_cells {
        return Err(format!(
            "the row of `{instructions}` has more cells than the header; put quotes around a list"
        ));
    }
    if instructions.is_empty() {
        return Err("the row names no instruction".into());
    }
    if row.latency.is_empty() && row.throughput.is_empty() {
        return Err(format!("`{instructions}` has neither a latency nor a throughput"));
    }
    let unreadable = |what: &str, cell: &str| {
        const MONTHS: [&str; 12] =
            ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
        let is_date = MONTHS.iter().any(|month| cell.contains(month))
            || cell.matches(['/', '-', '.']).count() == 2;
        let cause = if is_date { "; a spreadsheet may have turned it into a date" } else { "" };
        format!("cannot read the {what} `{cell}` of `{instructions}`{cause}")
    };
    let mut entry = Entry {
        line: row.line,
        instructions: instructions.clone(),
        opcodes: Vec::new(),
        latency: None,
        throughput: None,
        pipelines: Vec::new(),
    };
    if !row.latency.is_empty() {
        entry.latency =
            Some(Latency::parse(&row.latency).ok_or_else(|| unreadable("latency", &row.latency))?);
    }
    if !row.throughput.is_empty() {
        entry.throughput = Some(
            Throughput::parse(&row.throughput, direction)
                .ok_or_else(|| unreadable("throughput", &row.throughput))?,
        );
    }
    match matcher.pipelines(&row.pipelines) {
        Ok(pipelines) => entry.pipelines = pipelines,
        Err(name) if needs_pipelines => {
            return Err(format!(
                "the pipeline `{name}` of `{instructions}` matches no resource; name one with `--pipeline {name}=RESOURCE`"
            ));
        }
        Err(_) => {}
    }
    Ok(entry)
}

/// An opcode that two rows give different figures gets neither's. Of equal rows, the first has it.
fn remove_overlaps(target: &Target, entries: &mut Vec<Entry>, problems: &mut Vec<Remark>) {
    let mut owners: BTreeMap<OpcodeId, usize> = BTreeMap::new();
    let mut disputed: BTreeMap<[usize; 2], BTreeSet<OpcodeId>> = BTreeMap::new();
    for (index, entry) in entries.iter().enumerate() {
        for &opcode in &entry.opcodes {
            let owner = *owners.entry(opcode).or_insert(index);
            let first = &entries[owner];
            if (first.latency, first.throughput, &first.pipelines)
                != (entry.latency, entry.throughput, &entry.pipelines)
            {
                disputed.entry([owner, index]).or_default().insert(opcode);
            }
        }
    }
    for ([first, second], opcodes) in disputed {
        let names = words::some_of(opcodes.iter().map(|&opcode| &target.opcodes[opcode].name), 3);
        let (first, second) = (&entries[first], &entries[second]);
        let message = format!(
            "`{}` is ambiguous: line {} has other figures for {names}, so neither line is taken for those",
            second.instructions, first.line
        );
        problems.push(Remark { line: second.line, message });
        opcodes.iter().for_each(|opcode| _ = owners.remove(opcode));
    }
    entries.iter_mut().for_each(|entry| entry.opcodes.clear());
    owners.into_iter().for_each(|(opcode, owner)| entries[owner].opcodes.push(opcode));
    entries.retain(|entry| !entry.opcodes.is_empty());
}

fn write_expectations(out: &mut Document, matcher: &Matcher, entries: &[Entry]) {
    let model = reference("SchedMachineModel", &matcher.model.name);
    out.block(format_args!("let SchedModel = {model} in {{"), "}", |out| {
        for entry in entries {
            entry.introduce(out);
            let opcodes = instrs(matcher.target, &entry.opcodes);
            if let Some(Latency { least, most, forwarded }) = entry.latency {
                let up_to = if most > least { format!(", upTo = {most}") } else { String::new() };
                let forwarded =
                    forwarded.map(|cycles| format!(", forwarded = {cycles}")).unwrap_or_default();
                out.statement(format_args!(
                    "def : ExpectLatency<{least}, {opcodes}{up_to}{forwarded}>;"
                ));
            }
            if let Some(throughput) = entry.throughput {
                out.statement(format_args!("def : ExpectThroughput<\"{throughput}\", {opcodes}>;"));
            }
        }
    });
}

fn write_derived_cpu(
    out: &mut Document,
    matcher: &Matcher,
    survey: Survey,
    cpu: &str,
    entries: &[Entry],
) -> Result<Vec<Remark>, Error> {
    if survey.cpus.contains(cpu) {
        return Err(Error::Request(format!("the target has a CPU called {cpu:?} already")));
    }
    if matcher.model.classes.is_none() {
        let base = &matcher.target.cpus[0].name;
        return Err(Error::Request(format!(
            "{base} has no per-operand model, so there are no writes to override"
        )));
    }
    let mut overrides =
        Overrides { matcher, names: survey.names, prefix: camel_case(cpu), remarks: Vec::new() };
    let (model, base) = (
        overrides.names.claim(&format!("{}Model", overrides.prefix)),
        reference("SchedMachineModel", &matcher.model.name),
    );
    // Several CPUs can share the base model, so its features are not those of any one.
    let provenance = matcher.target.provenance.as_ref().expect("the provenance was asked for");
    let listed = &provenance.features[&matcher.target.cpus[0].def];
    let features =
        |names: &[String]| Some(list(names.iter().map(|name| reference("SubtargetFeature", name))));
    let has_features = !listed.features.is_empty() || !listed.tuning.is_empty();
    let fields =
        [("Features", features(&listed.features)), ("TuneFeatures", features(&listed.tuning))];
    let fields = body(fields.into_iter().filter(|_| has_features));
    out.statement(format_args!("def {model} : DerivedCpu<{}, {base}>{fields}", quoted(cpu)));
    out.gap();
    out.block(format_args!("let SchedModel = {model} in {{"), "}", |out| {
        for entry in entries {
            entry.introduce(out);
            overrides.write(out, entry);
        }
    });
    Ok(overrides.remarks)
}

impl Entry {
    fn introduce(&self, out: &mut Document) {
        out.gap();
        out.comment(&self.instructions);
    }
}

fn instrs(target: &Target, opcodes: &[OpcodeId]) -> String {
    let names =
        opcodes.iter().map(|&opcode| reference("Instruction", &target.opcodes[opcode].name));
    format!("(instrs {})", words::join(names, ", "))
}
