//! Lines for people.

use std::fmt::Display;
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::Style;
use schedgen_base::diagnostic::printable;

use crate::exit::Failure;
use crate::terminal;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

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
        let mut styled = AutoStream::new(Vec::new(), AutoStream::choice(&io::stdout()));
        styled.write_all(self.0.as_bytes())?;
        terminal::print(styled.into_inner())
    }
}
