//! One JSON object for each finding.

use std::borrow::Cow;

use serde::Serialize;

use super::word;
use crate::project::findings::Finding;
use crate::project::fixes::safe_fix;

#[derive(Serialize)]
struct Object<'f> {
    severity: &'static str,
    code: &'static str,
    message: &'f str,
    help: &'f str,
    labels: Vec<Label<'f>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<Fix<'f>>,
}

#[derive(Serialize)]
struct Fix<'f> {
    title: &'f str,
    edits: Vec<Edit<'f>>,
}

#[derive(Serialize)]
struct Edit<'f> {
    #[serde(flatten)]
    place: Place<'f>,
    text: &'f str,
}

#[derive(Serialize)]
struct Place<'f> {
    file: Cow<'f, str>,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
}

#[derive(Serialize)]
struct Label<'f> {
    #[serde(flatten)]
    place: Place<'f>,
    primary: bool,
    message: &'f str,
}

pub fn object(finding: Finding<'_>) -> impl Serialize {
    let Finding { diagnostic, sources, .. } = finding;
    let place = |span| {
        let positions = sources.positions(span);
        Place {
            file: sources.file_of(span).path().to_string_lossy(),
            line: positions.start.line,
            column: positions.start.column,
            end_line: positions.end.line,
            end_column: positions.end.column,
        }
    };
    let labels = [&diagnostic.primary].into_iter().chain(&diagnostic.secondary).enumerate();
    let labels = labels.map(|(index, label)| Label {
        place: place(label.span),
        primary: index == 0,
        message: &label.message,
    });
    let fix = safe_fix(finding).map(|fix| Fix {
        title: &fix.title,
        edits: fix
            .edits
            .iter()
            .map(|edit| Edit { place: place(edit.span), text: &edit.text })
            .collect(),
    });
    Object {
        severity: word(diagnostic.severity),
        code: diagnostic.code.name,
        message: &diagnostic.message,
        help: &diagnostic.help,
        labels: labels.collect(),
        fix,
    }
}
