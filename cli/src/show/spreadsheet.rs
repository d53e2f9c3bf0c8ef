//! A listing as CSV.

use schedgen_authoring::listing::{CpuEntry, Listing, OpcodeEntry};
use schedgen_base::diagnostic::printable;
use serde::Serialize;

use crate::exit::Failure;
use crate::terminal;

const CPU_COLUMNS: [&str; 8] = [
    "cpu",
    "model",
    "kind",
    "issue_width",
    "micro_op_buffer_size",
    "modelled",
    "unsupported",
    "missing",
];
const OPCODE_COLUMNS: [&str; 8] =
    ["opcode", "status", "latency", "micro_ops", "throughput", "resources", "when", "syntax"];

pub fn print(listing: &Listing) -> Result<(), Failure> {
    let bytes = match &listing.opcodes {
        Some(opcodes) => {
            let has_syntax = opcodes.iter().any(|opcode| opcode.syntax.is_some());
            let columns = &OPCODE_COLUMNS[..OPCODE_COLUMNS.len() - usize::from(!has_syntax)];
            encode(columns, opcodes.iter().flat_map(|opcode| opcode_rows(opcode, has_syntax)))
        }
        None => encode(&CPU_COLUMNS, listing.cpus.iter().map(cpu_row)),
    };
    terminal::print(bytes?)
}

pub fn encode(
    columns: &[&str],
    mut rows: impl Iterator<Item: Serialize>,
) -> std::io::Result<Vec<u8>> {
    // Quotes keep a cell whole in a spreadsheet that also splits at semicolons.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(columns)?;
    rows.try_for_each(|row| writer.serialize(row))?;
    writer.into_inner().map_err(|error| error.into_error())
}

fn cpu_row(cpu: &CpuEntry) -> impl Serialize + use<> {
    let CpuEntry { name, machine, coverage, .. } = cpu;
    let parameters =
        ["IssueWidth", "MicroOpBufferSize"].map(|name| machine.parameter(name).as_u64());
    let counts = [coverage.modelled, coverage.unsupported, coverage.missing];
    (cell(name), cell(&machine.model), machine.kind, parameters, counts)
}

fn opcode_rows(opcode: &OpcodeEntry, has_syntax: bool) -> impl Iterator<Item: Serialize> {
    opcode.schedule.cases.iter().map(move |case| {
        let resources = opcode.schedule.describe_resources(case);
        let when = case.guard.when.as_ref().map_or("", |when| &when.text);
        let figures = (case.latency, case.micro_ops, case.throughput);
        let syntax = has_syntax.then(|| cell(opcode.syntax.as_deref().unwrap_or_default()));
        (
            cell(opcode.name),
            case.status,
            figures,
            cell(&resources),
            cell(when),
            Vec::from_iter(syntax),
        )
    })
}

/// An apostrophe keeps a spreadsheet from taking text for a formula.
pub fn cell(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text.into_owned() }
}
