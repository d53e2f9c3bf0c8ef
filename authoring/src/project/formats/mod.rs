//! Findings in the forms that other programs read.

pub mod github;
pub mod json;
pub mod sarif;

use std::iter;

use schedgen_base::diagnostic::{Diagnostic, Label, Severity, printable};
use schedgen_base::source::{FileKind, Span};

use super::findings::Finding;
use super::paths::{in_checkout, with_slashes};

/// `file:line:column: severity[code]: message`
pub fn short(finding: Finding) -> String {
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

/// The same, with the path that a code host knows.
fn place_in_checkout(finding: Finding, span: Span) -> String {
    let start = finding.sources.positions(span).start;
    let path = with_slashes(&in_checkout(finding.sources.file_of(span).path()));
    format!("{path}:{}:{}", start.line, start.column)
}

fn is_on_disk(finding: Finding, span: Span) -> bool {
    finding.sources.file_of(span).kind() == FileKind::Disk
}

/// Where a code host can show the finding: at the first label that is in a file on disk, or else at
/// the `include` that led from such a file to the primary label.
fn anchor(finding: Finding) -> Option<Span> {
    let Diagnostic { primary, secondary, .. } = finding.diagnostic;
    let labels = iter::once(primary).chain(secondary).map(|label| label.span);
    let include_of = |span: &Span| finding.sources.file_of(*span).included_at();
    let includes = iter::successors(Some(primary.span), include_of);
    let includes = includes.take(finding.sources.files().len());
    labels.chain(includes).find(|&span| is_on_disk(finding, span))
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

pub fn is_note(finding: &Finding) -> bool {
    finding.diagnostic.severity == Severity::Note
}

pub fn word(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Note => "note",
    }
}
