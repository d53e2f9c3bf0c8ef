//! The lines of source that made a record what it is.

use std::collections::BTreeSet;

use schedgen_dsl::eval::{DefId, ExpansionKind, Records};
use schedgen_dsl::source::FileKind;
use serde::Serialize;

use crate::output::words;

const LINES_PER_SPAN: usize = 3;
const LONGEST_LINE: usize = 160;

#[derive(PartialEq, Serialize)]
pub struct SourceLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

/// The `def`, each `defm` that led to it, and the text that supplied `fields`. The file with the
/// outermost statement comes first.
pub fn snippet(records: &Records, def: DefId, fields: &[&str]) -> Vec<SourceLine> {
    let sources = records.sources();
    let expansions = records.expansion(def).into_iter().rev();
    let mut spans: Vec<_> =
        expansions.filter(|it| it.kind == ExpansionKind::Defm).map(|it| it.span).collect();
    spans.push(records.span(def));
    let values =
        fields.iter().filter_map(|field| records.field_span(def, records.field_name(field)));
    // LLVM's base classes hold only defaults.
    spans.extend(values.filter(|&span| !records.sources().file_of(span).is_llvm_base()));

    let mut files = Vec::new();
    let mut lines = BTreeSet::new();
    for span in spans.into_iter().filter(|&it| sources.file_of(it).kind() != FileKind::BuiltIn) {
        let file = sources.file_id(span);
        let rank = files.iter().position(|&known| known == file).unwrap_or_else(|| {
            files.push(file);
            files.len() - 1
        });
        let place = sources.positions(span);
        lines.extend((place.start.line..=place.end.line).take(LINES_PER_SPAN).map(|it| (rank, it)));
    }
    let lines = lines.into_iter().map(|(rank, line)| {
        let file = sources.file(files[rank]);
        let text = words::clip(file.text()[file.line_range(line)].trim_end(), LONGEST_LINE);
        SourceLine { file: file.path().display().to_string(), line, text }
    });
    lines.collect()
}
