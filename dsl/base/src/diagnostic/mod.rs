//! Problems found in a model, as data.

mod fix;
mod render;
mod spelling;

use std::borrow::Cow;

pub use fix::{Applicability, Edit, Fix};
pub use render::{Renderer, render};
pub use spelling::{Affinity, Guess, did_you_mean, guess, guess_within, nearest, suggestion};

use crate::ids::DefId;
use crate::source::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Severity {
    /// The output of a `dump` statement.
    Note,
    Warning,
    Error,
}

/// How a kind of problem is treated unless the user says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// Stops compilation, and cannot be allowed.
    Error,
    /// A lint that warns by default.
    Lint,
    /// A lint that is allowed by default.
    Pedantic,
    /// Not a problem.
    Note,
}

/// A kind of problem. Each is a `static` beside the code that reports it.
#[derive(Debug)]
pub struct Code {
    /// In kebab case. Users store it, so it never changes.
    pub name: &'static str,
    pub category: Category,
    /// What is wrong and why it matters, in Markdown. The first sentence serves as a summary.
    pub why: &'static str,
    /// A whole file that has this problem and no other.
    pub bad: &'static str,
    /// The same file, repaired.
    pub good: &'static str,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label {
    pub span: Span,
    pub message: String,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub code: &'static Code,
    pub severity: Severity,
    pub message: String,
    /// The text that the author should change.
    pub primary: Label,
    pub secondary: Vec<Label>,
    /// What to do about it. Lines after the first are text to paste.
    pub help: String,
    /// The statements that produced the record at fault. A comment on any of them can allow a lint.
    pub origins: Vec<Span>,
    /// The defs that it is about, and any that it offers in the place of a misspelt name.
    pub subjects: Vec<DefId>,
    pub fix: Option<Fix>,
    /// Findings of one lint that agree in this are shown as one.
    pub cause: Option<[usize; 2]>,
}

impl Diagnostic {
    pub fn new(code: &'static Code, span: Span, message: impl Into<String>) -> Self {
        let severity = match code.category {
            Category::Error => Severity::Error,
            Category::Lint | Category::Pedantic => Severity::Warning,
            Category::Note => Severity::Note,
        };
        Diagnostic {
            code,
            severity,
            message: message.into(),
            primary: Label { span, message: String::new() },
            secondary: Vec::new(),
            help: String::new(),
            origins: Vec::new(),
            subjects: Vec::new(),
            fix: None,
            cause: None,
        }
    }

    /// Sets the words on the primary label.
    pub fn label(mut self, message: impl Into<String>) -> Self {
        self.primary.message = message.into();
        self
    }

    /// Points at another party to the problem.
    pub fn also(mut self, span: Span, message: impl Into<String>) -> Self {
        self.secondary.push(Label { span, message: message.into() });
        self
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = help.into();
        self
    }

    pub fn about(mut self, defs: impl IntoIterator<Item = DefId>) -> Self {
        self.subjects.extend(defs);
        self
    }

    pub fn caused_by(mut self, cause: [usize; 2]) -> Self {
        self.cause = Some(cause);
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Makes visible the characters that could steer a terminal or reorder a line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let escape = |character: char| match character {
        _ if is_unprintable(character) => character.escape_default().to_string(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect::<String>().into()
}

fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
