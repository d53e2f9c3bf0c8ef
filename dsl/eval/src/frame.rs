//! The environments that expressions are evaluated in.
//!
//! The frames of loops and multiclasses live in the arena, since their defs refer to them. The frames
//! of a record's classes live on the stack while one field is computed, so a def costs the same
//! however deep its classes are.

use std::cell::Cell;

use schedgen_base::ids::Id;

use super::budget::Budget;
use super::ir::{Argument, Foreach, MulticlassCall, Source, Variable};
use super::value::{DefId, Value};

pub(super) struct Frame<'f, 'a> {
    /// How many frames enclose this one in the text. Classes and multiclasses are at level 0.
    pub level: u16,
    pub role: Role<'a>,
    /// The enclosing frame, or for a class or multiclass the frame that its arguments belong to.
    pub outer: Option<&'f Frame<'f, 'a>>,
    pub memo: Cell<Option<&'a Memo<'a>>>,
}

/// A frame that outlives its statement.
pub(super) type SharedFrame<'a> = Option<&'a Frame<'a, 'a>>;

#[derive(Clone, Copy)]
pub(super) enum Role<'a> {
    Class(&'a [Option<Argument<'a>>]),
    Record,
    Multiclass(&'a MulticlassCall<'a>),
    Loop(&'a Foreach<'a>, &'a Value<'a>),
}

/// The variables evaluated so far. Few ever are, so a list beats a slot for each.
pub(super) struct Memo<'a> {
    pub variable: &'a Variable<'a>,
    pub value: Value<'a>,
    pub next: Option<&'a Memo<'a>>,
}

/// What a variable stands for.
pub(super) enum Meaning<'f, 'a> {
    Value(&'a Value<'a>),
    Expr(&'a Argument<'a>, Option<&'f Frame<'f, 'a>>),
}

impl<'f, 'a> Frame<'f, 'a> {
    pub fn new(level: u16, role: Role<'a>, outer: Option<&'f Frame<'f, 'a>>) -> Self {
        Frame { level, role, outer, memo: Cell::new(None) }
    }

    pub fn is_shared(&self) -> bool {
        matches!(self.role, Role::Multiclass(_) | Role::Loop(..))
    }

    pub fn holder_of(&'f self, variable: &Variable) -> Option<&'f Self> {
        let mut frame = self;
        while frame.level > variable.level {
            frame = frame.outer?;
        }
        Some(frame)
    }

    pub fn meaning(&'f self, variable: &'a Variable<'a>) -> Meaning<'f, 'a> {
        match (&variable.source, self.role) {
            (
                Source::Parameter { index, default },
                Role::Class(arguments) | Role::Multiclass(&MulticlassCall { arguments, .. }),
            ) => {
                match (arguments.get(*index), default) {
                    (Some(Some(argument)), _) => Meaning::Expr(argument, self.outer),
                    (_, Some(default)) => Meaning::Expr(default, Some(self)),
                    // The missing argument has been reported.
                    _ => Meaning::Value(&Value::Error),
                }
            }
            (Source::Defvar(definition), _) => Meaning::Expr(definition, Some(self)),
            (Source::DefmName, Role::Multiclass(call)) => Meaning::Expr(&call.name, self.outer),
            (Source::Iterator, Role::Loop(_, item)) => Meaning::Value(item),
            _ => Meaning::Value(&Value::PENDING),
        }
    }

    pub fn remembered(&self, variable: &Variable<'a>, budget: &Budget) -> Option<Value<'a>> {
        let mut next = self.memo.get();
        while let Some(memo) = next {
            if std::ptr::eq(memo.variable, variable) {
                return Some(memo.value);
            }
            budget.charge(1);
            next = memo.next;
        }
        None
    }
}

/// The record whose field is being computed, and the moment that it is computed for.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    def: u32,
    horizon: u32,
}

impl Subject {
    const ABSENT: u32 = u32::MAX;
    /// For evaluating ahead of time: whatever is not known yet is pending.
    pub const EARLY: Subject = Subject { def: Self::ABSENT, horizon: Self::ABSENT };

    pub fn record(def: DefId, horizon: u32) -> Subject {
        Subject { def: def.index() as u32, horizon }
    }

    pub fn statement(horizon: u32) -> Subject {
        Subject { def: Self::ABSENT, horizon }
    }

    pub fn def(self) -> Option<DefId> {
        (self.def != Self::ABSENT).then_some(DefId::new(self.def as usize))
    }

    /// How many records existed at that moment. Lookups by name ignore later ones.
    pub fn horizon(self) -> Option<u32> {
        (self.horizon != Self::ABSENT).then_some(self.horizon)
    }

    pub fn sees(self, def: DefId) -> bool {
        def.index() < self.horizon as usize
    }
}

#[derive(Clone, Copy)]
pub(super) struct Env<'f, 'a> {
    pub frame: Option<&'f Frame<'f, 'a>>,
    pub subject: Subject,
}

impl<'a> Env<'_, 'a> {
    pub const EARLY: Self = Env { frame: None, subject: Subject::EARLY };

    pub fn with<'g>(self, frame: &'g Frame<'g, 'a>) -> Env<'g, 'a> {
        Env { frame: Some(frame), subject: self.subject }
    }
}
