//! Places as the protocol names them: by URI, line and UTF-16 unit.

use std::path::{Path, PathBuf};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use ropey::Rope;
use schedgen_base::source::{SourceFile, Span};
use serde::{Deserialize, Serialize};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Position {
    pub line: usize,
    pub character: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextEdit {
    pub range: Range,
    pub new_text: String,
}

#[derive(Serialize)]
pub struct Location {
    pub uri: String,
    pub range: Range,
}

impl Position {
    fn of(file: &SourceFile, offset: usize) -> Position {
        let line = file.position(offset).line;
        let before = &file.text()[file.line_range(line).start..offset];
        Position { line: line - 1, character: before.encode_utf16().count() }
    }

    /// Counted in characters. A place past the end of a line, or of the text, means that end.
    pub fn index_in(self, text: &Rope) -> usize {
        let Some(line) = text.get_line(self.line) else { return text.len_chars() };
        let backwards = line.chars_at(line.len_chars()).reversed();
        let line_break = backwards.take_while(|letter| matches!(letter, '\n' | '\r')).count();
        let units = self.character.min(line.len_utf16_cu() - line_break);
        text.line_to_char(self.line) + line.utf16_cu_to_char(units)
    }

    /// The empty span at this place.
    pub fn span_in(self, file: &SourceFile) -> Span {
        let text = Rope::from_str(file.text());
        let offset = text.char_to_byte(self.index_in(&text));
        file.span(offset..offset)
    }
}

impl Range {
    pub fn of(file: &SourceFile, span: Span) -> Range {
        let bytes = file.range(span);
        Range { start: Position::of(file, bytes.start), end: Position::of(file, bytes.end) }
    }

    pub fn touches(self, other: Range) -> bool {
        self.start <= other.end && other.start <= self.end
    }
}

/// A text that is no file yet, as with `untitled:`, gets a name in the current folder.
pub fn path_of(uri: &str) -> PathBuf {
    let Some(rest) = uri.strip_prefix("file://") else {
        return utf8_percent_encode(uri, NON_ALPHANUMERIC).to_string().into();
    };
    let path =
        percent_decode_str(rest.strip_prefix("localhost").unwrap_or(rest)).decode_utf8_lossy();
    // As in `/C:/models`.
    path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(&path).into()
}

pub fn uri_of(path: &Path) -> String {
    let mut path = path.to_string_lossy().into_owned();
    if cfg!(windows) {
        path = format!("/{}", path.trim_start_matches(r"\\?\").replace('\\', "/"));
    }
    format!("file://{}", utf8_percent_encode(&path, ESCAPED))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_counts_utf_16_units_and_stops_at_the_end_of_its_line() {
        let text = Rope::from_str("a𝄞b\r\nc\u{2028}d\re\n");
        let index = |line, character| Position { line, character }.index_in(&text);
        assert_eq!([1, 2, 3, 4, 99].map(|character| index(0, character)), [1, 1, 2, 3, 3]);
        assert_eq!([1, 2, 3, usize::MAX].map(|line| index(line, 99)), [8, 10, 11, 11]);
    }
}
