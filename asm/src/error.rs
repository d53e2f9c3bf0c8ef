//! Why text or bytes are no instruction.

use std::fmt;
use std::ops::Range;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The tables lack assembly, or a CPU, feature or syntax is unknown.
    Settings,
    /// The text is malformed.
    Syntax,
    /// The model has no instruction of this mnemonic.
    UnknownMnemonic,
    /// No form of the instruction takes these operands.
    InvalidOperands,
    /// The instruction needs a feature that the CPU lacks.
    MissingFeature,
    /// The bytes are no instruction.
    InvalidEncoding,
    /// The model does not say enough to read the instruction.
    Model,
    /// A file is at fault as a whole: its markers do not pair up, it lacks the function, or it is
    /// past a limit.
    File,
}

/// A failure, with its place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// What kind of thing went wrong.
    pub kind: ErrorKind,
    /// One line that says what.
    pub message: String,
    /// What may have been meant, such as the nearest forms of the instruction. It can be empty.
    pub help: String,
    /// The line of the text, counted from 1. It is 0 for bytes and for settings.
    pub line: usize,
    /// The bytes of the input that are at fault.
    pub span: Range<usize>,
}

impl Error {
    /// An error that concerns a whole statement, until [`at`](Self::at) narrows it.
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error { kind, message: message.into(), help: String::new(), line: 0, span: 0..0 }
    }

    /// `span` counts from the start of the statement.
    pub(crate) fn at(self, span: Range<usize>) -> Error {
        Error { span, ..self }
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Error {
        Error { help: help.into(), ..self }
    }

    /// Offers the names that are nearest to a misspelt one.
    pub(crate) fn with_nearest<'n>(
        self,
        name: &str,
        known: impl Iterator<Item = &'n str>,
    ) -> Error {
        const MOST_OFFERED: usize = 3;
        let farthest = (name.len() / 3).clamp(1, 3);
        // An edit adds or removes one letter at most, which rules out most names at little cost.
        let own = letters(name);
        let has_like_letters = |known: &&str| {
            let other = letters(known);
            (own & !other).count_ones().max((other & !own).count_ones()) as usize <= farthest
        };
        let mut near: Vec<(usize, &str)> = known
            .filter(|known| !known.is_empty() && known.len().abs_diff(name.len()) <= farthest)
            .filter(has_like_letters)
            .map(|known| (strsim::osa_distance(name, known), known))
            .filter(|&(distance, _)| distance <= farthest)
            .collect();
        near.sort_unstable();
        near.dedup();
        let Some(&(best, _)) = near.first() else { return self };
        let nearest = near.iter().take_while(|&&(distance, _)| distance == best).take(MOST_OFFERED);
        let names: Vec<String> = nearest.map(|(_, name)| quoted(name)).collect();
        self.with_help(format!("did you mean {}?", names.join(" or ")))
    }

    /// Moves an error from a statement to the input that holds the statement at `statement`.
    pub(crate) fn in_statement(self, line: usize, statement: Range<usize>) -> Error {
        let span = match self.span.is_empty() {
            true => statement,
            false => statement.start + self.span.start..statement.start + self.span.end,
        };
        Error { line, span, ..self }
    }
}

/// A bit for each letter of a name. Some letters share one.
fn letters(name: &str) -> u64 {
    name.chars().fold(0, |set, letter| set | 1 << (u32::from(letter) % u64::BITS))
}

/// The user's text, for a message: short, and without control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    let mut quoted = String::from("`");
    for character in text.chars().take(LONGEST) {
        match character {
            '\t' => quoted.push(' '),
            '\\' | '"' | '\'' => quoted.push(character),
            _ => quoted.extend(character.escape_debug()),
        }
    }
    if text.chars().nth(LONGEST).is_some() {
        quoted.push_str("...");
    }
    quoted + "`"
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(f, "line {}: ", self.line)?;
        } else if !self.span.is_empty() {
            write!(f, "byte {}: ", self.span.start)?;
        }
        f.write_str(&self.message)?;
        if !self.help.is_empty() {
            write!(f, "; {}", self.help)?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
