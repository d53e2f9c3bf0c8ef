//! The ways to print findings.

mod github;
mod json;
mod sarif;

use std::io::{self, Write};

use schedgen_dsl::diagnostic::{Label, Severity, printable};

use super::findings::{Finding, Findings};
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
        Format::Human => terminal::draw(findings.iter().map(|it| (it.diagnostic, it.sources))),
        Format::Json => findings.iter().filter(is_note).for_each(|it| terminal::remark(&short(it))),
        Format::Short | Format::Github | Format::Sarif => {}
    }
    for remark in remarks {
        terminal::remark(&format!("note: {remark}"));
    }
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

fn short(finding: Finding) -> String {
    let diagnostic = finding.diagnostic;
    let (place, severity) = (place(finding, &diagnostic.primary), word(diagnostic.severity));
    let line = format!("{place}: {severity}[{}]: {}", diagnostic.code.name, diagnostic.message);
    printable(&line).into_owned()
}

/// `file:line:column`
fn place(finding: Finding, label: &Label) -> String {
    let start = finding.sources.positions(label.span).start;
    let path = finding.sources.file_of(label.span).path();
    format!("{}:{}:{}", path.display(), start.line, start.column)
}

/// The message, the words on the primary label and the help, for a format with one text field.
fn prose(finding: Finding) -> Vec<String> {
    let diagnostic = finding.diagnostic;
    let (label, help) = (&diagnostic.primary.message, &diagnostic.help);
    let label = Some(label.clone()).filter(|label| !label.is_empty());
    let help = if help.is_empty() { String::new() } else { format!("help: {help}") };
    let lines = [diagnostic.message.clone()].into_iter().chain(label);
    lines.chain(help.lines().map(String::from)).map(|line| printable(&line).into_owned()).collect()
}

fn is_note(finding: &Finding) -> bool {
    finding.diagnostic.severity == Severity::Note
}

fn word(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    }
}
