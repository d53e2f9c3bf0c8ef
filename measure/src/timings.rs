//! The raw timings, and their CSV file.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use schedgen_base::input::{self, Decoded};
use schedmodels::Host;

/// The version of the file, which also covers what the names of benchmarks stand for.
const FORMAT: &str = "1";
const MOST_TRIES: usize = 8;
/// Two timings that differ by less confirm each other.
pub(crate) const AGREEMENT: f64 = 0.02;
/// The noise that is reported is what this percentage of the benchmarks stay within.
pub(crate) const NOISE_PERCENTILE: usize = 95;
/// Stands for the timings of code that the CPU refused.
const FAULT: &str = "fault";
/// And for those of code that never ran on a quiet core.
const CROWDED: &str = "crowded";
const NOT_TIMINGS: &str = "expected the row `(format),1` that `schedgen measure` writes, \
                           with commas between the cells";
/// No benchmark comes near either end, and the fit's arithmetic relies on them.
const LEAST_CYCLES: f64 = 0.01;
const MOST_CYCLES: f64 = 4000.0;

#[derive(Debug, Default, PartialEq)]
pub struct Timings {
    /// As the CPU describes itself.
    pub cpu: String,
    /// The name for its model.
    pub name: String,
    /// The CPU whose opcodes the benchmarks are named after.
    pub base: String,
    /// The `Forms::base` of the run that began these timings. Later runs leave it as it is.
    pub(crate) first_base: Option<String>,
    /// The cycles that a no-op took on a core with no other tenant.
    pub quiet: Option<f64>,
    rows: BTreeMap<String, Row>,
}

#[derive(Debug, PartialEq)]
enum Row {
    Cycles(Vec<f64>),
    Fault,
    Crowded,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Settled(f64),
    /// It needs another timing.
    Open,
    /// No two of its timings agree.
    Unsteady,
    Fault,
}

impl Timings {
    pub fn new(cpu: &str, name: &str) -> Timings {
        Timings { cpu: cpu.into(), name: name.into(), ..Timings::default() }
    }

    pub fn read(file: &Path) -> io::Result<Timings> {
        let text = input::read(file).and_then(Decoded::whole);
        Timings::from_csv(&text.map_err(|error| input::cannot_read(file, &error))?).map_err(
            |(line, message)| io::Error::other(format!("{}:{line}: {message}", file.display())),
        )
    }

    /// The host's: those in `file`, or none if that does not exist.
    pub fn resume(file: Option<&Path>) -> io::Result<Timings> {
        let cpu = crate::host::describe()?;
        let Some(file) = file.filter(|file| file.exists()) else {
            let name = Host::detect().and_then(|host| host.name());
            return Ok(Timings::new(&cpu, name.unwrap_or("host")));
        };
        let timings = Timings::read(file)?;
        if timings.cpu != cpu {
            return Err(io::Error::other(format!(
                "{} has the timings of {}, and this is {cpu}; use --fit, or another file",
                file.display(),
                timings.cpu
            )));
        }
        Ok(timings)
    }

    pub(crate) fn state(&self, benchmark: &str) -> State {
        match self.rows.get(benchmark) {
            None => State::Open,
            Some(Row::Fault) => State::Fault,
            Some(Row::Crowded) => State::Unsteady,
            Some(Row::Cycles(all)) => match agreeing_pair(all) {
                Some([low, high]) => State::Settled((low + high) / 2.0),
                None if all.len() < MOST_TRIES => State::Open,
                None => State::Unsteady,
            },
        }
    }

    pub(crate) fn add(&mut self, benchmark: &str, cycles: f64) {
        let row = self.rows.entry(benchmark.into()).or_insert(Row::Cycles(Vec::new()));
        if let Row::Cycles(all) = row {
            all.push(as_stored(cycles));
        }
    }

    pub(crate) fn add_fault(&mut self, benchmark: &str) {
        self.rows.insert(benchmark.into(), Row::Fault);
    }

    pub(crate) fn give_up(&mut self, benchmark: &str) {
        if self.state(benchmark) == State::Open {
            self.rows.insert(benchmark.into(), Row::Crowded);
        }
    }

    /// Forgets the timings, but not the faults.
    pub(crate) fn start_again(&mut self, quiet: f64) {
        self.quiet = Some(as_stored(quiet));
        self.rows.retain(|_, row| *row == Row::Fault);
    }

    /// The number of benchmarks that were timed twice or more, and the relative difference of the
    /// first two timings that `NOISE_PERCENTILE` of them stay within.
    pub(crate) fn noise(&self) -> (usize, f64) {
        let difference = |row: &Row| match row {
            Row::Cycles(all) => all.first_chunk().map(|[a, b]| a.max(*b) / a.min(*b) - 1.0),
            Row::Fault | Row::Crowded => None,
        };
        let mut all: Vec<f64> = self.rows.values().filter_map(difference).collect();
        all.sort_by(f64::total_cmp);
        (all.len(), all.get(all.len() * NOISE_PERCENTILE / 100).copied().unwrap_or_default())
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        let mut write = |name: &str, mut cells: Vec<String>| {
            cells.resize(MOST_TRIES, String::new());
            cells.insert(0, name.into());
            writer.write_record(cells).expect("it writes to memory");
        };
        write("benchmark", (1..=MOST_TRIES).map(|number| format!("cycles {number}")).collect());
        write("(format)", vec![FORMAT.into()]);
        write("(cpu)", vec![as_text(&self.cpu)]);
        write("(name)", vec![as_text(&self.name)]);
        write("(base)", vec![as_text(&self.base)]);
        write("(first base)", self.first_base.as_deref().map(as_text).into_iter().collect());
        write("(quiet)", self.quiet.iter().map(f64::to_string).collect());
        for (name, row) in &self.rows {
            match row {
                Row::Cycles(all) => write(name, all.iter().map(f64::to_string).collect()),
                Row::Fault => write(name, vec![FAULT.into()]),
                Row::Crowded => write(name, vec![CROWDED.into()]),
            }
        }
        writer.into_inner().expect("it writes to memory")
    }

    /// An error has the number of its line.
    pub fn from_csv(text: &str) -> Result<Timings, (u64, String)> {
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).flexible(true).trim(csv::Trim::All);
        let (mut timings, mut has_format) = (Timings::default(), false);
        for record in reader.from_reader(text.as_bytes()).records() {
            let record = record.expect("text in memory, with rows of any length, has no errors");
            let line = record.position().map_or(1, csv::Position::line);
            let cells: Vec<&str> = record.iter().filter(|cell| !cell.is_empty()).collect();
            match cells[..] {
                [] | ["benchmark", ..] => {}
                ["(format)", FORMAT] => has_format = true,
                ["(format)", other] => {
                    return Err((line, format!("format {other} needs a newer schedgen")));
                }
                _ if !has_format => return Err((line, NOT_TIMINGS.into())),
                [name, ref cells @ ..] => {
                    timings.read_row(name, cells).map_err(|message| (line, message))?;
                }
            }
        }
        if has_format { Ok(timings) } else { Err((1, NOT_TIMINGS.into())) }
    }

    fn read_row(&mut self, name: &str, cells: &[&str]) -> Result<(), String> {
        match (name, cells) {
            ("(cpu)", [cpu]) => self.cpu = from_text(cpu),
            ("(name)", [name]) => self.name = from_text(name),
            ("(base)", [base]) => self.base = from_text(base),
            ("(first base)", _) => self.first_base = cells.first().copied().map(from_text),
            ("(quiet)", _) => self.quiet = cells.first().copied().map(cycles).transpose()?,
            (_, [FAULT]) => self.add_fault(name),
            (_, [CROWDED]) => self.give_up(name),
            _ if cells.len() > MOST_TRIES => {
                return Err(format!("a benchmark has at most {MOST_TRIES} timings"));
            }
            _ => {
                let all = cells.iter().copied().map(cycles).collect::<Result<_, _>>()?;
                self.rows.insert(name.into(), Row::Cycles(all));
            }
        }
        Ok(())
    }
}

fn cycles(cell: &str) -> Result<f64, String> {
    let number = cell.parse().ok().filter(|number| (LEAST_CYCLES..=MOST_CYCLES).contains(number));
    number.ok_or_else(|| {
        let cell = schedgen_authoring::words::clip(cell, 40);
        format!("expected cycles from {LEAST_CYCLES} to {MOST_CYCLES}, as in 0.25; found `{cell}`")
    })
}

/// So that a fit from the file equals the one that was made beside the hardware.
fn as_stored(cycles: f64) -> f64 {
    (cycles.clamp(LEAST_CYCLES, MOST_CYCLES) * 1e4).round() / 1e4
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_text(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text.into() }
}

fn from_text(cell: &str) -> String {
    cell.trim_start_matches('\'').into()
}

/// The lowest, because a disturbance only ever slows code down.
fn agreeing_pair(timings: &[f64]) -> Option<[f64; 2]> {
    let mut sorted = timings.to_vec();
    sorted.sort_by(f64::total_cmp);
    let mut pairs = sorted.windows(2).map(|pair| [pair[0], pair[1]]);
    pairs.find(|[low, high]| high - low <= AGREEMENT * low)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> Timings {
        let mut timings = Timings::new("=Chip, \"big\"", "chip");
        timings.base = "old".into();
        timings.first_base = Some("older #0000001e".into());
        timings.start_again(0.125);
        [1.5, 1.0, 1.01].into_iter().for_each(|cycles| timings.add("A: throughput", cycles));
        timings.add_fault("B: throughput");
        timings
    }

    #[test]
    fn a_figure_needs_two_timings_that_agree() {
        let mut timings = sample();
        assert_eq!(timings.state("A: throughput"), State::Settled(1.005));
        for cycles in 1..=MOST_TRIES {
            assert_eq!(timings.state("C"), State::Open);
            timings.add("C", cycles as f64);
        }
        assert_eq!(timings.state("C"), State::Unsteady);
    }

    #[test]
    fn the_file_survives_an_editor() {
        let text = String::from_utf8(sample().to_csv()).unwrap();
        assert!(text.contains("'=Chip"));
        for saved in [text.replace('\n', "\r\n"), text.replace(",\n", "\n\n"), text] {
            assert_eq!(Timings::from_csv(&saved), Ok(sample()));
        }
    }

    #[test]
    fn a_damaged_file_is_refused_at_its_line() {
        let text = String::from_utf8(sample().to_csv()).unwrap();
        let line = |text: &str| Timings::from_csv(text).unwrap_err().0;
        assert_eq!(line(&text.replace("1.5", "\"1,5\"")), 8);
        assert_eq!(line(&text.replace("1.5", "NaN")), 8);
        assert_eq!(line(&text.replace("(format),1", "(format),2")), 2);
        assert_eq!(line(&text.replace(',', ";")), 1);
        assert_eq!(line(""), 1);
    }
}
