//! Indented Rust text.

use std::fmt::{self, Write};

use proc_macro2::TokenStream;
use schedgen_base::limits::OUTPUT_SIZE;

const WIDTH: usize = 88;
/// Room that is never used is never mapped, and growing would copy.
const EXPECTED_BYTES: usize = 8 << 20;

pub(super) struct Writer {
    text: String,
    indent: String,
    /// Where the items of the current line of a list start.
    line_start: Option<usize>,
}

/// `write!` to a `String`, which cannot fail.
macro_rules! put {
    ($text:expr, $($format:tt)*) => { $crate::emit::writer::push($text, format_args!($($format)*)) };
}
pub(super) use put;

pub(super) fn push(text: &mut String, arguments: fmt::Arguments) {
    let _ = text.write_fmt(arguments);
}

impl Writer {
    /// Starts inside the block that `header` opens.
    pub fn new(header: &str) -> Writer {
        let mut text = String::with_capacity(EXPECTED_BYTES);
        text.push_str(header);
        Writer { text, indent: "    ".to_owned(), line_start: None }
    }

    /// Whether the text is past its limit. It is then cut short, and of no use.
    pub fn is_full(&self) -> bool {
        self.text.len() > OUTPUT_SIZE.max
    }

    pub fn finish(self) -> String {
        self.text
    }

    /// Formats items, with a blank line before each.
    pub fn items(&mut self, tokens: TokenStream) {
        let file: syn::File = syn::parse2(tokens).expect("the templates are valid Rust");
        let formatted = prettyplease::unparse(&file);
        let mut previous = "}";
        for line in formatted.lines() {
            let is_top_level_end = !previous.starts_with(' ') && previous.ends_with(';');
            let starts_method = previous == "    }" && line != "}";
            if previous == "}" || is_top_level_end || starts_method {
                self.blank();
            }
            self.line(line);
            previous = line;
        }
    }

    pub fn blank(&mut self) {
        if !self.text.ends_with("{\n") {
            self.text.push('\n');
        }
    }

    pub fn line(&mut self, line: &str) {
        if self.is_full() {
            return;
        }
        self.text.push_str(&self.indent);
        self.text.push_str(line);
        self.text.push('\n');
    }

    pub fn open(&mut self, line: &str) {
        self.line(line);
        self.indent.push_str("    ");
    }

    pub fn close(&mut self, line: &str) {
        self.indent.truncate(self.indent.len() - 4);
        self.line(line);
    }

    /// Writes items with commas between two lines, as many to a line as fit.
    pub fn list<T>(
        &mut self,
        (open, close): (&str, &str),
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut String, T),
    ) {
        self.open(open);
        self.line_start = None;
        for item in items {
            if self.is_full() {
                break;
            }
            let gap = self.text.len();
            self.text.push(' ');
            write(&mut self.text, item);
            self.end_item(gap);
        }
        self.end_list(close);
    }

    /// Turns the space at `gap`, before the latest item, into a line break if one is needed.
    fn end_item(&mut self, gap: usize) {
        self.text.push(',');
        if self.line_start.is_some_and(|start| self.text.len() - start <= WIDTH) {
            return;
        }
        let separator = if self.line_start.is_some() { "\n" } else { "" };
        self.text.replace_range(gap..=gap, separator);
        self.text.insert_str(gap + separator.len(), &self.indent);
        self.line_start = Some(gap + separator.len() + self.indent.len());
    }

    fn end_list(&mut self, close: &str) {
        if self.line_start.is_some() {
            self.text.push('\n');
        }
        self.close(close);
    }
}
