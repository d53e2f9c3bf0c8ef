//! Reads a vendor's table as a spreadsheet saves it.

use super::figures::Direction;
use crate::{Error, words};

const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// Only a title and remarks come before the header.
const MOST_ROWS_ABOVE_HEADER: usize = 50;
const MOST_BYTES: usize = 8 << 20;
/// X86 has about as many opcodes.
const MOST_ROWS: usize = 25_000;
const MOST_BYTES_IN_CELL: usize = 4096;

pub(super) struct Table {
    /// The title of the throughput column, if there is one.
    pub throughput_title: Option<String>,
    pub rows: Vec<Row>,
}

/// A cell is empty if the table lacks its column.
pub(super) struct Row {
    pub line: u64,
    pub instructions: String,
    pub operands: String,
    pub latency: String,
    pub throughput: String,
    pub pipelines: String,
    /// It has more cells than the header, as when a list is not quoted.
    pub has_extra_cells: bool,
}

impl Row {
    /// The heading of a section has text only in columns that are not read.
    pub fn is_heading(&self) -> bool {
        [&self.instructions, &self.latency, &self.throughput, &self.pipelines]
            .iter()
            .all(|cell| cell.is_empty())
    }
}

struct Columns {
    instructions: usize,
    operands: Option<usize>,
    latency: Option<usize>,
    throughput: Option<usize>,
    pipelines: Option<usize>,
}

/// A row of cells, and the line in which it starts.
struct Record {
    line: u64,
    cells: Vec<String>,
}

impl Table {
    /// The delimiter is the one that gives a header.
    pub fn read(text: &str) -> Result<Table, Error> {
        if text.starts_with("PK\u{3}\u{4}") || text.contains('\0') {
            return Err(Error::Request("it is not text in UTF-8; save the sheet as CSV".into()));
        }
        if text.len() > MOST_BYTES {
            return Err(Error::Request(format!(
                "it is past the limit on a table: {MOST_BYTES} bytes; remove the columns that are not read"
            )));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        for delimiter in DELIMITERS {
            let mut all = records(&text, delimiter);
            let mut above = all.by_ref().take(MOST_ROWS_ABOVE_HEADER);
            let header = above.find_map(|record| Some((Columns::of(&record.cells)?, record)));
            if let Some((columns, header)) = header {
                refuse_repeated_columns(&header)?;
                return columns.read(&header, all);
            }
        }
        Err(Error::Request(
            "it has no header with a column for `Mnemonic` or `Instruction`, and one for `Latency` or `Throughput`".into(),
        ))
    }
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    reader.into_records().map_while(Result::ok).filter_map(|record| {
        // The position is that of the empty lines before a record.
        let position = record.position()?;
        let skipped = text.as_bytes()[position.byte() as usize..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        let cell = |cell: &str| {
            words::join(cell.lines().map(|line| words::join(line.split_whitespace(), " ")), "\n")
        };
        let cells: Vec<String> = record.iter().map(|text| cell(text).trim().to_owned()).collect();
        cells
            .iter()
            .any(|cell| !cell.is_empty())
            .then_some(Record { line: position.line() + skipped as u64, cells })
    })
}

fn is_latency(title: &str) -> bool {
    title.contains("latenc") || title == "lat"
}

fn is_throughput(title: &str) -> bool {
    ["throughput", "thru", "tput"].iter().any(|word| title.contains(word))
        || !is_latency(title) && Direction::of_title(title).is_some()
}

fn refuse_repeated_columns(header: &Record) -> Result<(), Error> {
    for is_of_kind in [is_latency, is_throughput] {
        let titles: Vec<_> =
            header.cells.iter().filter(|title| is_of_kind(&title.to_lowercase())).collect();
        if let [first, second, ..] = titles[..] {
            let line = header.line;
            return Err(Error::Request(format!(
                "line {line} has both `{first}` and `{second}`; keep only one of those columns"
            )));
        }
    }
    Ok(())
}

impl Columns {
    /// `None` unless the cells are a header.
    fn of(cells: &[String]) -> Option<Columns> {
        let titles: Vec<_> = cells.iter().map(|cell| cell.to_lowercase()).collect();
        let find = |is_it: &dyn Fn(&str) -> bool| titles.iter().position(|title| is_it(title));
        let (latency, throughput) = (find(&is_latency), find(&is_throughput));
        let is_other =
            |title: &str| is_latency(title) || is_throughput(title) || title.contains("group");
        let titled = |word: &str| find(&|title| title.contains(word) && !is_other(title));
        // In a title such as "Instruction latency, and throughput", no cell is only about instructions.
        let instructions = ["mnemonic", "opcode", "instr"].into_iter().find_map(titled)?;
        let is_sentence = |column: usize| titles[column].split_whitespace().count() > 6;
        if latency.or(throughput).is_none_or(is_sentence) || is_sentence(instructions) {
            return None;
        }
        let pipelines = ["pipe", "port", "unit", "resource"].into_iter().find_map(titled);
        Some(Columns { instructions, operands: titled("operand"), latency, throughput, pipelines })
    }

    fn read(&self, header: &Record, records: impl Iterator<Item = Record>) -> Result<Table, Error> {
        let mut rows = Vec::new();
        // A table that spans pages repeats its header.
        for record in records.filter(|record| record.cells != header.cells) {
            if rows.len() == MOST_ROWS {
                return Err(Error::Request(format!(
                    "line {} is past the limit on a table: {MOST_ROWS} rows; split the table",
                    record.line
                )));
            }
            rows.push(Row {
                line: record.line,
                instructions: record.cell(Some(self.instructions))?,
                operands: record.cell(self.operands)?,
                latency: record.cell(self.latency)?,
                throughput: record.cell(self.throughput)?,
                pipelines: record.cell(self.pipelines)?,
                has_extra_cells: record.has_cells_past(header.cells.len()),
            });
        }
        let throughput_title =
            self.throughput.map(|column| header.cell(Some(column))).transpose()?;
        Ok(Table { throughput_title, rows })
    }
}

impl Record {
    /// Empty if there is no such column, or the cell only says that it has no figure.
    fn cell(&self, column: Option<usize>) -> Result<String, Error> {
        match column.and_then(|column| self.cells.get(column)).map_or("", String::as_str) {
            "-" | "–" | "—" | "n/a" | "N/A" => Ok(String::new()),
            text if text.len() <= MOST_BYTES_IN_CELL => Ok(text.to_owned()),
            _ => Err(Error::Request(format!(
                "line {} is past the limit on a cell: {MOST_BYTES_IN_CELL} bytes; look for a quote that is not closed",
                self.line
            ))),
        }
    }

    fn has_cells_past(&self, count: usize) -> bool {
        self.cells.iter().skip(count).any(|cell| !cell.is_empty())
    }
}
