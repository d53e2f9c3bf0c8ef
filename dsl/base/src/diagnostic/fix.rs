//! Repairs that a program can apply.

use super::{Diagnostic, Guess};
use crate::source::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// What it does, as an editor's menu would say it.
    pub title: String,
    /// They do not overlap, and are applied together or not at all.
    pub edits: Vec<Edit>,
    pub applicability: Applicability,
}

/// Puts `text` in the place of `span`. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applicability {
    /// It is the only repair, so it can be applied unseen.
    Safe,
    /// It is a guess at what the author meant, who has to confirm it.
    Unsafe,
}

impl Fix {
    /// A fix of one edit.
    pub fn new(
        title: impl Into<String>,
        span: Span,
        text: impl Into<String>,
        applicability: Applicability,
    ) -> Fix {
        Fix { title: title.into(), edits: vec![Edit { span, text: text.into() }], applicability }
    }
}

impl Diagnostic {
    pub fn with_fix(mut self, fix: Fix) -> Self {
        self.fix = Some(fix);
        self
    }

    /// Offers the guess in the place of the primary label's text, or else gives `advice`.
    pub fn suggest(self, guess: Option<Guess>, advice: &str) -> Self {
        let span = self.primary.span;
        self.suggest_at(span, guess, advice)
    }

    /// The same, for a name that is written at `span`.
    pub fn suggest_at(mut self, span: Span, guess: Option<Guess>, advice: &str) -> Self {
        let Some(Guess { name, is_only }) = guess else { return self.help(advice) };
        if is_only {
            self.fix = Some(Fix::new(format!("Write `{name}`"), span, name, Applicability::Unsafe));
        }
        self.help(format!("did you mean `{name}`?"))
    }
}
