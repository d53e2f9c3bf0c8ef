//! What the subcommands print with: lines and tables for people, and JSON for scripts.

mod table;
pub mod words;

use std::fmt::Display;
use std::io::Write;

use anstream::AutoStream;
use anstyle::Style;
use schedgen_dsl::diagnostic::printable;
use serde::Serialize;

pub use self::table::{Align, Table};
use crate::exit::Failure;
use crate::terminal;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    /// For people
    #[default]
    Text,
    /// For scripts
    Json,
}

/// Text for a terminal. Whatever goes in is made printable, so a model cannot steer the terminal.
#[derive(Default)]
pub struct Text(String);

impl Text {
    pub fn line(&mut self, line: impl Display) {
        self.styled(&[(PLAIN, &line.to_string())]);
    }

    /// One line in several styles.
    pub fn styled(&mut self, parts: &[(Style, &str)]) {
        for (style, part) in parts.iter().filter(|(_, part)| !part.is_empty()) {
            self.0 += &format!("{style}{}{style:#}", printable(part));
        }
        self.0.push('\n');
    }

    /// An empty line, unless this is the start or there is one already.
    pub fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.0.push('\n');
        }
    }

    pub fn heading(&mut self, heading: impl Display) {
        self.gap();
        self.styled(&[(STRONG, &heading.to_string())]);
    }

    /// Prints it, in its styles if standard output is a terminal.
    pub fn print(&self) -> Result<(), Failure> {
        let mut styled = AutoStream::new(Vec::new(), AutoStream::choice(&std::io::stdout()));
        styled.write_all(self.0.as_bytes())?;
        let mut out = terminal::stdout();
        out.write_all(&styled.into_inner())?;
        Ok(out.flush()?)
    }
}

/// Prints the fields of `body` after a `format` field that holds the version.
pub fn print_json(version: u32, body: &impl Serialize) -> Result<(), Failure> {
    #[derive(Serialize)]
    struct Document<'b, T> {
        format: u32,
        #[serde(flatten)]
        body: &'b T,
    }
    let json = serde_json::to_string_pretty(&Document { format: version, body })?;
    let mut out = terminal::stdout();
    writeln!(out, "{}", escape_in_json(&json, |it| !it.is_ascii() || it == '\x7f'))?;
    Ok(out.flush()?)
}

/// Spells some characters as `\uXXXX`. They must be ones that JSON has only inside strings.
pub fn escape_in_json(json: &str, needs_escape: fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if needs_escape(character) {
            let units = character.encode_utf16(&mut [0; 2]).to_vec();
            escaped.extend(units.iter().map(|unit| format!("\\u{unit:04x}")));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
