//! One JSON object for each finding.

use std::borrow::Cow;

use serde::Serialize;

use super::word;
use crate::check::findings::Finding;

#[derive(Serialize)]
struct Object<'f> {
    severity: &'static str,
    code: &'static str,
    message: &'f str,
    help: &'f str,
    labels: Vec<Label<'f>>,
}

#[derive(Serialize)]
struct Label<'f> {
    file: Cow<'f, str>,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    primary: bool,
    message: &'f str,
}

pub fn object(Finding { diagnostic, sources, .. }: Finding<'_>) -> impl Serialize {
    let labels = [&diagnostic.primary].into_iter().chain(&diagnostic.secondary).enumerate();
    let labels = labels.map(|(index, label)| {
        let place = sources.positions(label.span);
        Label {
            file: sources.file_of(label.span).path().to_string_lossy(),
            line: place.start.line,
            column: place.start.column,
            end_line: place.end.line,
            end_column: place.end.column,
            primary: index == 0,
            message: &label.message,
        }
    });
    Object {
        severity: word(diagnostic.severity),
        code: diagnostic.code.name,
        message: &diagnostic.message,
        help: &diagnostic.help,
        labels: labels.collect(),
    }
}
