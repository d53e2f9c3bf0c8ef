//! The edits that the server offers: fixes, "allow this", and formatting.

use std::path::Path;

use schedgen_base::diagnostic::Applicability;
use schedgen_base::source::{SourceFile, Span};
use schedgen_dsl::levels::is_lint;
use schedgen_syntax::view::SyntaxView;
use serde_json::{Value as Json, json};

use crate::checks::{Report, to_json};
use crate::protocol::{Range, TextEdit};
use crate::workspace::Workspace;

pub fn code_actions(workspace: &Workspace, report: &Report, path: &Path, range: Range) -> Json {
    let mut actions = Vec::new();
    for finding in report.findings().filter(|finding| finding.home == path) {
        let (diagnostic, file) = (finding.diagnostic, finding.file());
        if !Range::of(file, diagnostic.primary.span).touches(range) {
            continue;
        }
        let mut offer = |title: &str, edits: Vec<(Span, &str)>, is_preferred: bool| {
            actions.push(json!({
                "title": title,
                "kind": "quickfix",
                "isPreferred": is_preferred,
                "diagnostics": [to_json(workspace, diagnostic, finding.sources)],
                "edit": { "changes": workspace.changes(finding.sources, edits) },
            }));
        };
        if let Some(fix) = &diagnostic.fix {
            let edits = fix.edits.iter().map(|edit| (edit.span, &*edit.text)).collect();
            offer(&fix.title, edits, fix.applicability == Applicability::Safe);
        }
        if is_lint(diagnostic.code)
            && let Some((place, comment)) =
                allowance(file, diagnostic.primary.span, diagnostic.code.name)
        {
            offer(
                &format!("Allow `{}` here", diagnostic.code.name),
                vec![(place, &comment)],
                false,
            );
        }
    }
    actions.into()
}

/// The comment that allows `lint` for the statement at `span`, and where it goes.
fn allowance(file: &SourceFile, span: Span, lint: &str) -> Option<(Span, String)> {
    let view = SyntaxView::new(file);
    let statement = view.statement_at(span.start)?;
    let start = file.range(statement).start;
    let margin = &file.text()[file.line_range(file.position(start).line).start..start];
    if !margin.trim().is_empty() {
        // Above the line, it would speak of an earlier statement.
        let keyword = view.tokens_in(statement).next()?;
        return Some((keyword.span.after(), format!(" /* schedgen: allow({lint}) */")));
    }
    let line_break = if file.text().contains("\r\n") { "\r\n" } else { "\n" };
    Some((file.span(start..start), format!("// schedgen: allow({lint}){line_break}{margin}")))
}

/// An edit for each line in `range` that changes. There are none after a syntax error.
pub fn format(file: &SourceFile, range: Option<Range>) -> Json {
    let Ok(formatted) = schedgen_syntax::format::format(file.text()) else { return json!([]) };
    let (mut edits, mut start) = (Vec::new(), 0);
    let mut new_lines = formatted.split_inclusive('\n');
    for old in file.text().split_inclusive('\n') {
        let (new, span) =
            (new_lines.next().unwrap_or_default(), file.span(start..start + old.len()));
        start += old.len();
        if old == new {
            continue;
        }
        let line = Range::of(file, span);
        if range.is_none_or(|range| {
            range.start < line.end && (line.start < range.end || line.start == range.start)
        }) {
            edits.push(TextEdit { range: line, new_text: new.into() });
        }
    }
    json!(edits)
}
