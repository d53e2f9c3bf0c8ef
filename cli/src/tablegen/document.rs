//! Lays statements and comments out in lines.

use std::fmt::Display;

use schedgen_dsl::diagnostic::printable;

const WIDTH: usize = 100;

/// A file that is being written.
#[derive(Default)]
pub struct Document {
    text: String,
    depth: usize,
}

impl Document {
    /// Breaks a long statement between the items of its lists, or before its fields.
    pub fn statement(&mut self, statement: impl Display) {
        self.fill("", "    ", pieces(&statement.to_string()));
    }

    pub fn comment(&mut self, comment: impl Display) {
        self.fill("// ", "// ", printable(&comment.to_string()).split(' '));
    }

    /// An empty line, unless there is one or a block has just begun.
    pub fn gap(&mut self) {
        if !["\n\n", "{\n", "[\n"].iter().any(|end| self.text.ends_with(end)) {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, heading: impl Display) {
        self.gap();
        self.comment(format_args!("---- {heading} ----"));
        self.gap();
    }

    /// Indents what `body` writes between two lines.
    pub fn block(&mut self, start: impl Display, end: &str, body: impl FnOnce(&mut Document)) {
        self.statement(start);
        self.depth += 1;
        body(self);
        self.depth -= 1;
        self.text.truncate(self.text.trim_end().len() + 1);
        self.statement(end);
    }

    pub fn finish(self) -> String {
        self.text.trim_end().to_owned() + "\n"
    }

    fn fill<'p>(&mut self, first: &str, later: &str, pieces: impl IntoIterator<Item = &'p str>) {
        let indent = "  ".repeat(self.depth);
        let mut line = format!("{indent}{first}");
        for (index, piece) in pieces.into_iter().enumerate() {
            if index > 0 && line.len() + 1 + piece.len() > WIDTH {
                self.text += line.trim_end();
                self.text.push('\n');
                line = format!("{indent}{later}");
            } else if index > 0 {
                line.push(' ');
            }
            line += piece;
        }
        self.text += line.trim_end();
        self.text.push('\n');
    }
}

/// Splits a statement at the spaces where a line may end. None is inside a string.
fn pieces(statement: &str) -> Vec<&str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    let (mut is_quoted, mut is_escaped, mut is_in_body) = (false, false, false);
    for (index, character) in statement.char_indices() {
        let (before, after) = statement.split_at(index);
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '{' => is_in_body = true,
            ' ' => {
                // A short body stays on one line.
                let ends_field = before.ends_with(';') && after != " }";
                let is_long_body = is_in_body && statement.len() - start > WIDTH - 10;
                let ends_item = before.ends_with(',') || ends_field;
                let starts_part = after.starts_with(" {") || after.starts_with(" : ");
                if ends_item && (is_long_body || !is_in_body) || starts_part && before != "def" {
                    pieces.push(&statement[start..index]);
                    start = index + 1;
                }
            }
            _ => {}
        }
    }
    pieces.push(&statement[start..]);
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tablegen::quoted;

    #[test]
    fn a_line_never_ends_inside_a_string() {
        let text = quoted(&"a, \"b\\\", { c; ".repeat(20));
        let mut document = Document::default();
        document.statement(format_args!("def X : Y<{text}, {text}>;"));
        assert_eq!(document.finish(), format!("def X\n    : Y<{text},\n    {text}>;\n"));
    }

    #[test]
    fn a_comment_stays_a_comment() {
        let mut document = Document::default();
        document.comment("one\ndef Two;\r\u{1b}");
        assert_eq!(document.finish(), "// one\\ndef Two;\\r\\u{1b}\n");
    }
}
