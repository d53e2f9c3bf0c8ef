//! Lays statements and comments out in lines.

use std::fmt::Display;

use schedgen_base::diagnostic::printable;

const WIDTH: usize = 100;
/// A comment that starts with one of these can allow a lint, or switch the formatter off.
const DIRECTIVES: [&str; 2] = ["schedgen:", "clang-format"];

/// A file that is being written.
pub struct Document {
    text: String,
    depth: usize,
    width: usize,
    /// The fields of a long def share lines, unless one needs several.
    packs_fields: bool,
}

impl Default for Document {
    fn default() -> Self {
        Document { packs_fields: true, ..Document::with_width(WIDTH) }
    }
}

impl Document {
    /// Each field of a long def has its own line.
    pub fn with_width(width: usize) -> Self {
        Document { text: String::new(), depth: 0, width, packs_fields: false }
    }

    /// Lines that another document has laid out.
    pub fn verbatim(&mut self, lines: &str) {
        self.text += lines;
    }

    /// Breaks a long statement between the items of its lists, and puts its body below it.
    pub fn statement(&mut self, statement: impl Display) {
        let statement = statement.to_string();
        let is_long = 2 * self.depth + statement.len() > self.width;
        let body =
            unquoted(&statement, " { ").next().filter(|_| is_long && statement.ends_with(" }"));
        let Some(start) = body else { return self.fill("", "    ", split(&statement, ", ")) };
        self.fill("", "    ", split(&statement[..start + 2], ", "));
        self.depth += 1;
        let fields = split(&statement[start + 3..statement.len() - 2], "; ");
        if self.packs_fields
            && fields.iter().all(|field| 2 * self.depth + field.len() <= self.width)
        {
            self.fill("", "", fields);
        } else {
            fields.into_iter().for_each(|field| self.fill("", "    ", split(field, ", ")));
        }
        self.depth -= 1;
        self.fill("", "", ["}"]);
    }

    pub fn comment(&mut self, comment: impl Display) {
        let mut text = printable(&comment.to_string()).into_owned();
        // Any word can come to start a line.
        for directive in DIRECTIVES {
            text = text.replace(directive, &format!("`{directive}`"));
        }
        self.fill("// ", "// ", text.split(' '));
    }

    /// An empty line, unless there is one or a block has just begun.
    pub fn gap(&mut self) {
        if !self.text.is_empty()
            && !["\n\n", "{\n", "[\n"].iter().any(|end| self.text.ends_with(end))
        {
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

    /// The same for a block that takes up most of a file, which is not indented.
    pub fn flat_block(&mut self, start: impl Display, end: &str, body: impl FnOnce(&mut Document)) {
        self.statement(start);
        self.text.push('\n');
        body(self);
        self.gap();
        self.verbatim(&format!("{end}\n"));
    }

    /// As `schedgen fmt` would leave it. The formatter refuses only what is past a limit on size.
    pub fn finish(self) -> String {
        let text = self.text.trim_end().to_owned() + "\n";
        schedgen_syntax::format::format(&text).unwrap_or(text)
    }

    fn fill<'p>(&mut self, first: &str, later: &str, pieces: impl IntoIterator<Item = &'p str>) {
        let indent = "  ".repeat(self.depth);
        let mut line = format!("{indent}{first}");
        for (index, piece) in pieces.into_iter().enumerate() {
            if index > 0 && line.len() + 1 + piece.len() > self.width {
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

/// Splits text after each `separator`, which is a mark and a space, and drops that space.
fn split<'t>(text: &'t str, separator: &'t str) -> Vec<&'t str> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for place in unquoted(text, separator) {
        pieces.push(&text[start..=place]);
        start = place + separator.len();
    }
    pieces.push(&text[start..]);
    pieces
}

/// Where `wanted` stands outside strings.
fn unquoted(text: &str, wanted: &str) -> impl Iterator<Item = usize> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.char_indices().filter_map(move |(index, character)| {
        match character {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            _ if !is_quoted && text[index..].starts_with(wanted) => return Some(index),
            _ => {}
        }
        None
    })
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
        assert_eq!(document.finish(), format!("def X : Y<{text},\n    {text}>;\n"));
    }

    #[test]
    fn a_comment_stays_a_comment() {
        let mut document = Document::default();
        document.comment("one\ndef Two;\r\u{1b}");
        assert_eq!(document.finish(), "// one\\ndef Two;\\r\\u{1b}\n");
    }
}
