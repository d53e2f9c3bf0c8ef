//! The ways to print findings.

use std::io::{self, Write};

use schedgen_authoring::project::findings::Findings;
use schedgen_authoring::project::formats::{github, is_note, json, sarif, short, word};
use schedgen_base::diagnostic::Severity;

use crate::exit::Failure;
use crate::output::json::{write_indented, write_line};
use crate::output::words::count;
use crate::terminal;

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// With source excerpts, on standard error
    #[default]
    Human,
    /// One line for each: `file:line:column: severity[code]: message`
    Short,
    /// One JSON object on each line
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// A SARIF 2.1.0 log
    Sarif,
}

/// Prints the findings, and on standard error the remarks about the run as a whole.
pub fn print(format: Format, findings: &Findings, remarks: &[String]) -> Result<(), Failure> {
    print_for_people(format, findings, remarks);
    terminal::stream(|out| write_for_programs(format, findings, out))
}

fn write_for_programs(format: Format, findings: &Findings, out: &mut impl Write) -> io::Result<()> {
    let mut each = findings.iter();
    match format {
        Format::Human => Ok(()),
        Format::Short => each.try_for_each(|finding| writeln!(out, "{}", short(finding))),
        Format::Json => each
            .filter(|finding| !is_note(finding))
            .try_for_each(|finding| write_line(out, &json::object(finding))),
        Format::Github => each.try_for_each(|finding| writeln!(out, "{}", github::line(finding))),
        Format::Sarif => write_indented(out, &sarif::log(findings)),
    }
}

fn print_for_people(format: Format, findings: &Findings, remarks: &[String]) {
    match format {
        Format::Human => {
            terminal::draw(findings.iter().map(|found| (found.diagnostic, found.sources)))
        }
        Format::Json => {
            findings.iter().filter(is_note).for_each(|note| terminal::remark(&short(note)))
        }
        Format::Short | Format::Github | Format::Sarif => {}
    }
    remarks.iter().for_each(terminal::note);
    if let Some(tally) = tally(findings).filter(|_| format == Format::Human) {
        terminal::remark(&tally);
    }
}

fn tally(findings: &Findings) -> Option<String> {
    let example = findings.iter().find(|finding| !is_note(finding))?.diagnostic.code.name;
    let counts = [Severity::Error, Severity::Warning].into_iter().filter_map(|severity| {
        let number = findings.iter().filter(|found| found.diagnostic.severity == severity).count();
        (number > 0).then(|| count(number, word(severity)))
    });
    let counts = counts.collect::<Vec<_>>().join(" and ");
    Some(format!("Found {counts}. For more on a code, run `schedgen check --explain {example}`."))
}
