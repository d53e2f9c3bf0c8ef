//! The text of every file read, and places in it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use crate::order::Order;

/// A range of bytes. All files share one offset space, so a span also identifies its file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    /// The empty span just after this one.
    pub fn after(self) -> Span {
        Span { start: self.end, end: self.end }
    }

    pub fn contains(self, inner: Span) -> bool {
        self.start <= inner.start && inner.end <= self.end
    }
}

/// Leaves the spans sorted, and apart from each other.
pub fn merge_overlaps(spans: &mut Vec<Span>) {
    spans.order();
    spans.dedup_by(|next, last| {
        let overlaps = next.start < last.end;
        if overlaps {
            last.end = last.end.max(next.end);
        }
        overlaps
    });
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);

impl FileId {
    /// Its place among [`Sources::files`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where a file's text came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Disk,
    /// Standard input, or text that the caller supplied.
    Memory,
    /// Part of schedgen, like the prelude.
    BuiltIn,
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    path: PathBuf,
    kind: FileKind,
    text: Arc<str>,
    start: u32,
    included_at: Option<Span>,
    line_starts: OnceLock<Vec<u32>>,
}

/// A place as editors count it: lines and characters, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl SourceFile {
    /// The path as it was opened.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn kind(&self) -> FileKind {
        self.kind
    }

    /// Whether it is among LLVM's declarations of the classes that every target uses.
    pub fn is_llvm_base(&self) -> bool {
        self.path.parent().is_some_and(|folder| folder.ends_with("llvm/Target"))
    }

    /// Whether it is part of the prelude or of LLVM's base classes, which no author changes.
    pub fn is_library(&self) -> bool {
        self.kind == FileKind::BuiltIn || self.is_llvm_base()
    }

    /// The file's name in the first `include` that led to it.
    pub fn included_at(&self) -> Option<Span> {
        self.included_at
    }

    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// The span of a range of this file's bytes.
    pub fn span(&self, range: Range<usize>) -> Span {
        Span { start: self.start + range.start as u32, end: self.start + range.end as u32 }
    }

    /// The bytes of this file that `span` covers. A construct that an `include` splits over two
    /// files is cut down to its first character.
    pub fn range(&self, span: Span) -> Range<usize> {
        let start = (span.start.saturating_sub(self.start) as usize).min(self.text.len());
        let end = span.end.saturating_sub(self.start) as usize;
        if self.text.get(start..end).is_some() {
            return start..end;
        }
        start..start + self.text[start..].chars().next().map_or(0, char::len_utf8)
    }

    pub fn position(&self, offset: usize) -> Position {
        let line = self.line_starts().partition_point(|&start| start as usize <= offset);
        let before = &self.text[self.line_starts()[line - 1] as usize..offset];
        Position { line, column: before.chars().count() + 1 }
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let starts = self.line_starts();
        let start = starts[line - 1] as usize;
        let end = starts.get(line).map_or(self.text.len(), |&next| next as usize);
        start..start + self.text[start..end].trim_end_matches(['\n', '\r']).len()
    }

    fn line_starts(&self) -> &[u32] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line = |&index: &usize| {
                bytes[index] == b'\n'
                    || bytes[index] == b'\r' && bytes.get(index + 1) != Some(&b'\n')
            };
            let breaks = (0..bytes.len()).filter(ends_line);
            std::iter::once(0).chain(breaks.map(|index| index as u32 + 1)).collect()
        })
    }
}

/// Every file read, in the order of first reading. The first is the main file.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    pub fn add(&mut self, path: PathBuf, kind: FileKind, text: Arc<str>) -> FileId {
        // The gap gives each file's end a place of its own.
        let start = self.files.last().map_or(0, |last| last.start + last.text.len() as u32 + 1);
        let line_starts = OnceLock::new();
        self.files.push(SourceFile { path, kind, text, start, included_at: None, line_starts });
        FileId(self.files.len() as u32 - 1)
    }

    pub fn note_include(&mut self, id: FileId, name: Span) {
        self.files[id.0 as usize].included_at.get_or_insert(name);
    }

    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    pub fn file(&self, id: FileId) -> &SourceFile {
        &self.files[id.0 as usize]
    }

    pub fn file_id(&self, span: Span) -> FileId {
        FileId(self.files.partition_point(|file| file.start <= span.start) as u32 - 1)
    }

    pub fn file_of(&self, span: Span) -> &SourceFile {
        self.file(self.file_id(span))
    }

    pub fn text(&self, span: Span) -> &str {
        let file = self.file_of(span);
        &file.text[file.range(span)]
    }

    /// Whether `first` starts before `second`, with each file in the place of its first `include`.
    pub fn is_read_before(&self, first: Span, second: Span) -> bool {
        let path = |span: Span| {
            // The main file can be included too.
            let includer = |inner: &Span| {
                self.file_of(*inner)
                    .included_at
                    .filter(|outer| self.file_id(*outer) < self.file_id(*inner))
            };
            let mut starts: Vec<_> =
                std::iter::successors(Some(span), includer).map(|span| span.start).collect();
            starts.reverse();
            starts
        };
        path(first) < path(second)
    }

    /// Where `span` starts, and the place just after it.
    pub fn positions(&self, span: Span) -> Range<Position> {
        let file = self.file_of(span);
        let range = file.range(span);
        file.position(range.start)..file.position(range.end)
    }

    /// The first occurrence of `needle` inside `span`.
    pub fn find(&self, span: Span, needle: &str) -> Option<Span> {
        let start = span.start + self.text(span).find(needle)? as u32;
        Some(Span { start, end: start + needle.len() as u32 })
    }
}
