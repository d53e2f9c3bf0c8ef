//! Which lints are allowed, warn or fail: by the user's settings, and by comments in the model.

mod causes;
mod comments;

use std::fmt;

pub use causes::group_by_cause;
use comments::{Allowances, INVALID_ALLOW_COMMENT};
use rustc_hash::FxHashSet;
use schedgen_base::diagnostic::{Category, Code, Severity, suggestion};
use schedgen_base::limits;
use schedgen_base::order::Order;

use crate::{Outcome, lint};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Allow,
    Warn,
    Deny,
}

/// The lints that a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selector {
    /// Those that would otherwise warn.
    Warnings,
    All,
    Default,
    Pedantic,
    Lint(&'static str),
}

const GROUPS: [(&str, Selector); 4] = [
    ("all", Selector::All),
    ("default", Selector::Default),
    ("pedantic", Selector::Pedantic),
    ("warnings", Selector::Warnings),
];

/// A name that is no lint and no group.
#[derive(Clone, Debug)]
pub struct NotALint {
    pub message: String,
    pub help: String,
}

/// Settings in the order given. The last one that covers a lint counts.
#[derive(Clone, Debug, Default)]
pub struct Levels {
    settings: Vec<(Selector, Level)>,
}

/// Every kind of problem that schedgen reports.
pub fn codes() -> impl Iterator<Item = &'static Code> {
    let language = schedgen_syntax::codes::CODES.iter().chain(schedgen_eval::CODES).copied();
    let models = crate::codes::CODES.iter().chain(lint::CODES).copied();
    language.chain([&limits::LIMIT_EXCEEDED]).chain(models).chain([&INVALID_ALLOW_COMMENT])
}

pub fn is_lint(code: &Code) -> bool {
    matches!(code.category, Category::Lint | Category::Pedantic)
}

impl Selector {
    pub fn parse(name: &str) -> Result<Selector, NotALint> {
        let lints = codes().filter(|code| is_lint(code));
        let lints = lints.map(|code| (code.name, Selector::Lint(code.name)));
        let known: Vec<_> = GROUPS.into_iter().chain(lints).collect();
        if let Some(&(_, selector)) = known.iter().find(|(known, _)| *known == name) {
            return Ok(selector);
        }
        Err(match codes().find(|code| code.name == name).map(|code| code.category) {
            Some(Category::Note) => NotALint {
                message: format!("`{name}` is a note, not a lint, so it has no level"),
                help: "remove the statement that prints it".into(),
            },
            Some(_) => NotALint {
                message: format!("`{name}` is an error, not a lint, so its level cannot change"),
                help: format!("`schedgen check --explain {name}` shows how to repair it"),
            },
            None => NotALint {
                message: format!("unknown lint `{name}`"),
                help: suggestion(
                    name,
                    known.iter().map(|&(known, _)| known),
                    "`schedgen check --explain all` lists the lints",
                ),
            },
        })
    }

    pub fn covers(self, code: &Code) -> bool {
        match self {
            Selector::Warnings | Selector::All => is_lint(code),
            Selector::Default => code.category == Category::Lint,
            Selector::Pedantic => code.category == Category::Pedantic,
            Selector::Lint(name) => code.name == name,
        }
    }
}

impl Levels {
    pub fn set(&mut self, selector: Selector, level: Level) {
        self.settings.push((selector, level));
    }

    /// The level of a lint.
    pub fn of(&self, code: &Code) -> Level {
        let last = |is_for_warnings: bool| {
            let mut settings = self.settings.iter().rev();
            let found = settings.find(|(selector, _)| {
                (*selector == Selector::Warnings) == is_for_warnings && selector.covers(code)
            });
            found.map(|&(_, level)| level)
        };
        let default = if code.category == Category::Pedantic { Level::Allow } else { Level::Warn };
        match last(false).unwrap_or(default) {
            Level::Warn => last(true).unwrap_or(Level::Warn),
            level => level,
        }
    }

    /// Whether a lint needs to run. The outcome then needs [`Levels::apply`].
    pub fn enables(&self, code: &Code) -> bool {
        self.of(code) != Level::Allow
    }

    /// Drops the findings that a level or a comment allows, keeps one of a kind for each
    /// place, and makes errors of the denied ones.
    pub fn apply<T>(&self, outcome: &mut Outcome<T>) {
        let allowances = Allowances::read(&outcome.sources, &mut outcome.diagnostics);
        outcome.diagnostics.order_by_key(|diagnostic| diagnostic.primary.span.start);
        let mut seen = FxHashSet::default();
        outcome.diagnostics.retain_mut(|finding| {
            if !is_lint(finding.code) {
                return true;
            }
            finding.severity = match self.of(finding.code) {
                Level::Allow => return false,
                Level::Warn => Severity::Warning,
                Level::Deny => Severity::Error,
            };
            // Repeats are merged last, so that allowing one expansion does not hide the others.
            !allowances.cover(finding) && seen.insert((finding.code.name, finding.primary.span))
        });
    }
}

impl fmt::Display for NotALint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}; {}", self.message, self.help)
    }
}

impl std::error::Error for NotALint {}
