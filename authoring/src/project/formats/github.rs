//! Workflow commands, which GitHub Actions shows as annotations.

use schedgen_base::diagnostic::{Severity, printable};

use super::{anchor, place_in_checkout, prose, word};
use crate::project::findings::Finding;
use crate::project::paths::{in_checkout, with_slashes};

pub fn line(finding: Finding) -> String {
    let diagnostic = finding.diagnostic;
    let command = match diagnostic.severity {
        Severity::Note => "notice",
        severity => word(severity),
    };
    let mut lines = prose(finding);
    // GitHub shows ten annotations of each kind. Of the rest, the log has only the messages.
    lines[0] = format!("{}: {}", place_in_checkout(finding, diagnostic.primary.span), lines[0]);
    for label in &diagnostic.secondary {
        lines.push(format!("{}: {}", place_in_checkout(finding, label.span), label.message));
    }
    let mut properties = String::new();
    if let Some(span) = anchor(finding) {
        let file = escape(&with_slashes(&in_checkout(finding.sources.file_of(span).path())));
        let file = file.replace(':', "%3A").replace(',', "%2C");
        let std::ops::Range { start, end } = finding.sources.positions(span);
        properties = format!("file={file},line={},endLine={},", start.line, end.line);
        // GitHub takes columns only within one line.
        if start.line == end.line {
            properties += &format!("col={},endColumn={},", start.column, end.column);
        }
    }
    let message = lines.iter().map(|line| escape(line)).collect::<Vec<_>>().join("%0A");
    format!("::{command} {properties}title={}::{message}", diagnostic.code.name)
}

/// A command is a whole line, so once line breaks are gone a `::` in the message is only text.
fn escape(text: &str) -> String {
    printable(text).replace('%', "%25")
}
