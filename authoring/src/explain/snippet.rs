//! The lines of source that made a record what it is.

use std::collections::BTreeSet;

use schedgen_base::source::{FileKind, SourceFile, Sources, Span};
use schedgen_model::Origin;
use serde::Serialize;

use crate::words;

const LINES_PER_SPAN: usize = 3;
const LONGEST_LINE: usize = 160;

#[derive(PartialEq, Serialize)]
pub struct SourceLine {
    pub file: String,
    pub line: usize,
    pub text: String,
}

/// The `def` at `head`, each `defm` that led to it, and the text that supplied its values. The file
/// with the outermost statement comes first.
pub fn snippet(sources: &Sources, head: Span, origin: &Origin) -> Vec<SourceLine> {
    let mut spans = origin.defms.clone();
    spans.push(head);
    // LLVM's base classes hold only defaults.
    spans.extend(origin.values.iter().filter(|&&span| !sources.file_of(span).is_llvm_base()));

    let mut files = Vec::new();
    let mut lines = BTreeSet::new();
    for span in spans.into_iter().filter(|&span| sources.file_of(span).kind() != FileKind::BuiltIn)
    {
        let file = sources.file_id(span);
        let rank = files.iter().position(|&known| known == file).unwrap_or_else(|| {
            files.push(file);
            files.len() - 1
        });
        let place = sources.positions(span);
        lines.extend(
            (place.start.line..=place.end.line).take(LINES_PER_SPAN).map(|line| (rank, line)),
        );
    }
    lines.into_iter().map(|(rank, line)| SourceLine::new(sources.file(files[rank]), line)).collect()
}

impl SourceLine {
    pub fn new(file: &SourceFile, line: usize) -> SourceLine {
        let text = words::clip(file.text()[file.line_range(line)].trim_end(), LONGEST_LINE);
        SourceLine { file: file.path().display().to_string(), line, text }
    }
}
