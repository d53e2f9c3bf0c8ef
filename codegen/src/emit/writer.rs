//! Indented Rust text.

use std::fmt::{self, Write};

use proc_macro2::TokenStream;

const WIDTH: usize = 88;

pub(super) struct Writer {
    text: String,
    indent: String,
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
        Writer { text: header.to_owned(), indent: "    ".to_owned() }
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
        let mut line_start = None;
        for item in items {
            let start = *line_start.get_or_insert_with(|| {
                self.text.push_str(&self.indent);
                self.text.len()
            });
            let gap = self.text.len();
            if gap > start {
                self.text.push(' ');
            }
            write(&mut self.text, item);
            self.text.push(',');
            if gap > start && self.text.len() - start > WIDTH {
                self.text.replace_range(gap..=gap, "\n");
                self.text.insert_str(gap + 1, &self.indent);
                line_start = Some(gap + 1 + self.indent.len());
            }
        }
        if line_start.is_some() {
            self.text.push('\n');
        }
        self.close(close);
    }
}
