//! Workflow commands, which GitHub Actions shows as annotations.

use schedgen_dsl::diagnostic::{Severity, printable};
use schedgen_dsl::source::FileKind;

use super::{place, prose, word};
use crate::check::findings::Finding;
use crate::check::paths::{in_checkout, with_slashes};

pub fn line(finding: Finding) -> String {
    let diagnostic = finding.diagnostic;
    let command = match diagnostic.severity {
        Severity::Note => "notice",
        severity => word(severity),
    };
    let mut lines = prose(finding);
    let mut labels: Vec<_> = diagnostic.secondary.iter().collect();
    let mut properties = String::new();
    if finding.file().kind() == FileKind::Disk {
        let file = escape(&with_slashes(&in_checkout(finding.file().path())));
        let file = file.replace(':', "%3A").replace(',', "%2C");
        let std::ops::Range { start, end } = finding.sources.positions(diagnostic.primary.span);
        properties = format!("file={file},line={},endLine={},", start.line, end.line);
        // GitHub takes columns only within one line.
        if start.line == end.line {
            properties += &format!("col={},endColumn={},", start.column, end.column);
        }
    } else {
        labels.insert(0, &diagnostic.primary);
    }
    lines
        .extend(labels.iter().map(|label| format!("{}: {}", place(finding, label), label.message)));
    let message = lines.iter().map(|line| escape(line)).collect::<Vec<_>>().join("%0A");
    format!("::{command} {properties}title={}::{message}", diagnostic.code.name)
}

/// A command is a whole line, so once line breaks are gone a `::` in the message is only text.
fn escape(text: &str) -> String {
    printable(text).replace('%', "%25")
}
