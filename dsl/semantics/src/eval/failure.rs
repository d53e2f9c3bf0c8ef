//! Expressions that have no value, and the collecting of diagnostics.
//!
//! A failed operation is not reported where it happens: TableGen lets a bad index or a missing record
//! pass as long as the result is thrown away.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashSet;

use super::budget::SCANNED_PER_STEP;
use super::codes::{INVALID_OPERATION, TYPE_MISMATCH, UNKNOWN_NAME, UNRESOLVED_VALUE};
use super::frame::SharedFrame;
use super::records::Records;
use super::value::{Bit, DefId, FailureId, Stuck, Value};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::order::Order;
use crate::source::Span;

/// With more than this lost, any name may be.
const MOST_LOST_PREFIXES: usize = 200;

#[derive(Default)]
pub(super) struct Problems<'a> {
    failures: RefCell<Vec<Failure<'a>>>,
    diagnostics: RefCell<Vec<Reported>>,
    /// The places where evaluation has reported something. A slip in a class is one error, however
    /// many records inherit it.
    places: RefCell<FxHashSet<Span>>,
    errors: Cell<usize>,
    /// The beginnings of names that an error may have kept from being defined.
    lost_prefixes: RefCell<Vec<&'a str>>,
    /// The text that syntax errors skipped.
    lost_text: RefCell<Vec<Span>>,
    /// Statements were dropped whose text is not known.
    has_unknown_loss: Cell<bool>,
}

struct Reported {
    diagnostic: Diagnostic,
    /// The statement that set the work off. It takes the blame for text in another file.
    trigger: Option<Span>,
}

#[derive(Clone, Copy)]
enum Failure<'a> {
    /// Merely has no value, which a field declared with `field` tolerates.
    Unresolved {
        span: Span,
        message: &'a str,
        help: &'static str,
    },
    Invalid {
        code: &'static Code,
        span: Span,
        message: &'a str,
        help: &'static str,
    },
    MissingRecord {
        span: Span,
        name: &'a str,
    },
    /// `NAME` in an instance of this class.
    InstanceName {
        span: Span,
        class: &'a str,
    },
}

/// What keeps a value from being concrete.
#[derive(Clone, Copy)]
pub(super) enum Flaw {
    Stuck(Stuck),
    /// Bits that stand for unset bits of the same record, and nothing worse.
    BitReferences,
    Reported,
}

impl<'a> Records<'a> {
    pub fn report(&self, diagnostic: Diagnostic) {
        self.push(Reported { diagnostic, trigger: None });
    }

    pub fn has_errors(&self) -> bool {
        self.problems.errors.get() > 0
    }

    /// The errors reported so far.
    pub(crate) fn errors(&self) -> Vec<Diagnostic> {
        let reported = self.problems.diagnostics.borrow();
        reported.iter().map(|it| &it.diagnostic).filter(|it| it.is_error()).cloned().collect()
    }

    /// Whether an error dropped statements, so that a missing record may be a mere consequence.
    pub fn lost_statements(&self) -> bool {
        self.lost_text().is_none_or(|text| !text.is_empty())
    }

    /// The statements that errors dropped. `None` if they could have said anything, as when a file
    /// is missing.
    pub fn lost_text(&self) -> Option<Vec<Span>> {
        (!self.problems.has_unknown_loss.get()).then(|| self.problems.lost_text.borrow().clone())
    }

    /// For a stuck value that is just a variable, the variable's name as LLVM prints it.
    pub fn variable_name(&self, stuck: Stuck) -> Option<String> {
        match stuck {
            Stuck::Field(field) => Some(self.field_text(field).into()),
            Stuck::Failed(id) => match self.failure(id) {
                Failure::InstanceName { class, .. } => Some(format!("{class}:NAME")),
                _ => None,
            },
            _ => None,
        }
    }

    fn push(&self, reported: Reported) {
        let Problems { errors, diagnostics, .. } = &self.problems;
        if errors.get() > limits::ERRORS.max {
            return;
        }
        let Diagnostic { message, help, .. } = &reported.diagnostic;
        // Either may quote a value of any size.
        self.budget.charge((message.len() + help.len()) / SCANNED_PER_STEP);
        errors.set(errors.get() + usize::from(reported.diagnostic.is_error()));
        if errors.get() > limits::ERRORS.max {
            self.stop();
            let diagnostic = limits::ERRORS.exceeded(reported.diagnostic.primary.span);
            return diagnostics.borrow_mut().push(Reported { diagnostic, trigger: None });
        }
        diagnostics.borrow_mut().push(reported);
    }

    pub fn take_diagnostics(&self) -> Vec<Diagnostic> {
        let sources = self.sources();
        let blame = |Reported { mut diagnostic, trigger }| {
            let elsewhere =
                |span| sources.file_id(span) != sources.file_id(diagnostic.primary.span);
            if let Some(label) = diagnostic
                .secondary
                .iter_mut()
                .find(|label| Some(label.span) == trigger && elsewhere(label.span))
            {
                std::mem::swap(label, &mut diagnostic.primary);
            }
            diagnostic
        };
        let mut diagnostics: Vec<_> =
            self.problems.diagnostics.take().into_iter().map(blame).collect();
        diagnostics.order_by_key(|diagnostic| diagnostic.primary.span.start);
        diagnostics
    }

    /// Reports a problem met while working on `def`, or else on a statement in `frame`, unless its
    /// place has had a report.
    pub(super) fn report_once(
        &self,
        span: Span,
        def: Option<DefId>,
        frame: SharedFrame<'a>,
        build: impl FnOnce() -> Diagnostic,
    ) {
        if self.is_halted() || !self.problems.places.borrow_mut().insert(span) {
            return;
        }
        let mut diagnostic = build();
        let site = def.map(|def| self.span(def)).filter(|site| !site.contains(span));
        if let Some((def, site)) = def.zip(site) {
            diagnostic = diagnostic.also(site, format!("in {}", self.describe(def)));
        }
        let expansions = self.expansion_of(frame);
        let trigger = expansions.last().map(|outermost| outermost.span).or(site);
        self.push(Reported {
            diagnostic: super::provenance::labelled(diagnostic, expansions),
            trigger,
        });
    }

    pub(super) fn lose_names(&self, prefix: &'a str) {
        self.problems.has_unknown_loss.set(true);
        self.lose_prefix(prefix);
    }

    pub(super) fn lose_text(&self, span: Span, prefixes: impl Iterator<Item = &'a str>) {
        self.problems.lost_text.borrow_mut().push(span);
        prefixes.for_each(|prefix| self.lose_prefix(prefix));
    }

    fn lose_prefix(&self, prefix: &'a str) {
        let mut prefixes = self.problems.lost_prefixes.borrow_mut();
        if prefixes.len() == MOST_LOST_PREFIXES {
            *prefixes = vec![""];
        } else if !prefixes.contains(&prefix) {
            prefixes.push(prefix);
        }
    }

    pub(super) fn may_be_lost(&self, name: &str) -> bool {
        let prefixes = self.problems.lost_prefixes.borrow();
        self.budget.charge(prefixes.len());
        prefixes.iter().any(|prefix| name.starts_with(prefix))
    }

    pub(super) fn unsettle(&self) {
        self.unsettled.set(self.unsettled.get().wrapping_add(1));
    }

    pub(super) fn pending(&self) -> Value<'a> {
        self.unsettle();
        Value::PENDING
    }

    fn fail(&self, failure: Failure<'a>) -> Value<'a> {
        // The list is not in the arena, so only the steps bound its size.
        const STEPS: usize = 10;
        self.budget.charge(STEPS);
        self.unsettle();
        let mut failures = self.problems.failures.borrow_mut();
        failures.push(failure);
        Value::Stuck(Stuck::Failed(FailureId(failures.len() as u32 - 1)))
    }

    fn failure(&self, id: FailureId) -> Failure<'a> {
        self.problems.failures.borrow()[id.0 as usize]
    }

    pub(super) fn unresolved(&self, span: Span, message: &str, help: &'static str) -> Value<'a> {
        self.fail(Failure::Unresolved { span, message: self.failure_text(message, span), help })
    }

    pub(super) fn invalid(&self, span: Span, message: &str, help: &'static str) -> Value<'a> {
        self.fail(Failure::Invalid {
            code: &INVALID_OPERATION,
            span,
            message: self.failure_text(message, span),
            help,
        })
    }

    pub(super) fn ill_typed(&self, span: Span, message: &str, help: &'static str) -> Value<'a> {
        self.fail(Failure::Invalid {
            code: &TYPE_MISMATCH,
            span,
            message: self.failure_text(message, span),
            help,
        })
    }

    fn failure_text(&self, message: &str, span: Span) -> &'a str {
        if self.admit_text(message.len(), span) { self.alloc_str(message) } else { "" }
    }

    pub(super) fn missing_record(&self, span: Span, name: &'a str) -> Value<'a> {
        if self.may_be_lost(name) {
            Value::Error
        } else {
            self.fail(Failure::MissingRecord { span, name })
        }
    }

    pub(super) fn instance_name(&self, span: Span, class: &'a str) -> Value<'a> {
        self.fail(Failure::InstanceName { span, class })
    }

    /// The result of an operation that cannot work on these operands.
    #[cold]
    pub(super) fn blocked(&self, operands: &[Value<'a>], span: Span) -> Value<'a> {
        let stuck = |value: &Value| match *value {
            Value::Stuck(stuck) => Some(stuck),
            Value::Bits(bits) => bits
                .iter()
                .find_map(|bit| if let Bit::Stuck(stuck) = bit { Some(*stuck) } else { None }),
            _ => None,
        };
        self.budget.charge(operands.len());
        if operands.contains(&Value::Error) {
            return Value::Error;
        }
        if operands.iter().any(|value| stuck(value) == Some(Stuck::Pending)) {
            return self.pending();
        }
        match operands.iter().find_map(stuck) {
            Some(Stuck::Field(field) | Stuck::FieldBit(field, _)) => self.unresolved(
                span,
                &format!("this needs `{}`, which is unset", self.field_text(field)),
                SET_IT,
            ),
            Some(failed) => {
                self.unsettle();
                Value::Stuck(failed)
            }
            None if operands.iter().any(|value| matches!(value, Value::Unset | Value::Bits(_))) => {
                self.unresolved(span, "this works on a value that is unset (`?`)", SET_IT)
            }
            None => {
                let shown: Vec<_> =
                    operands.iter().map(|&value| self.show_briefly(value)).collect();
                self.unresolved(
                    span,
                    &format!("this cannot work on {}", shown.join(" and ")),
                    "check the operands' types",
                )
            }
        }
    }

    /// Also counts the work of going through the whole value.
    #[inline]
    pub(super) fn flaw(&self, value: Value<'a>, span: Span) -> Option<Flaw> {
        match value {
            Value::Stuck(stuck) => Some(Flaw::Stuck(stuck)),
            Value::Error => Some(Flaw::Reported),
            Value::Bits(_) | Value::List([_, ..]) | Value::Dag(_) => self.flaw_within(value, span),
            Value::Str(_, text) => {
                self.charge_for_text(text);
                None
            }
            _ => None,
        }
    }

    /// The first flaw of a part, where any other is worse than references to bits.
    fn flaw_within(&self, value: Value<'a>, span: Span) -> Option<Flaw> {
        self.charge_for_bits(value);
        if !self.descend(span) {
            return Some(Flaw::Reported);
        }
        let mut worst = None;
        let mut is_worst = |flaw: Option<Flaw>| {
            worst = flaw.or(worst);
            !matches!(worst, None | Some(Flaw::BitReferences))
        };
        let mut is_worst_part = |part| {
            is_worst(if self.spend(1, span) { self.flaw(part, span) } else { Some(Flaw::Reported) })
        };
        match value {
            Value::List(items) => items.iter().any(|&item| is_worst_part(item)),
            Value::Dag(dag) => dag.parts().any(is_worst_part),
            Value::Bits(bits) => bits.iter().any(|bit| match *bit {
                Bit::Stuck(Stuck::Field(_) | Stuck::FieldBit(..)) => {
                    is_worst(Some(Flaw::BitReferences))
                }
                Bit::Stuck(stuck) => is_worst(Some(Flaw::Stuck(stuck))),
                _ => false,
            }),
            _ => false,
        };
        self.ascend();
        worst
    }

    /// Whether this is an error even in a field declared with `field`.
    pub(super) fn is_fatal(&self, stuck: Stuck) -> bool {
        matches!(stuck, Stuck::Failed(id) if matches!(self.failure(id), Failure::Invalid { .. } | Failure::MissingRecord { .. }))
    }

    /// Reports why the value written at `span` is stuck.
    pub(super) fn report_stuck(
        &self,
        stuck: Stuck,
        span: Span,
        def: Option<DefId>,
        frame: SharedFrame<'a>,
    ) {
        let failure = match stuck {
            Stuck::Failed(id) => self.failure(id),
            Stuck::Pending => {
                Failure::Unresolved { span, message: "this value is not known yet", help: SET_IT }
            }
            Stuck::Field(field) | Stuck::FieldBit(field, _) => {
                let message = self.alloc_str(&format!(
                    "this copies `{}`, which is unset",
                    self.field_text(field)
                ));
                Failure::Unresolved { span, message, help: SET_IT }
            }
        };
        let (Failure::Unresolved { span, .. }
        | Failure::Invalid { span, .. }
        | Failure::MissingRecord { span, .. }
        | Failure::InstanceName { span, .. }) = failure;
        self.report_once(span, def, frame, || match failure {
            Failure::Unresolved { message, help, .. } => {
                Diagnostic::new(&UNRESOLVED_VALUE, span, message).label("has no value").help(help)
            }
            Failure::Invalid { code, message, help, .. } => {
                Diagnostic::new(code, span, message).label("this fails").help(help)
            }
            Failure::InstanceName { class, .. } => Diagnostic::new(
                &UNRESOLVED_VALUE,
                span,
                format!("`{class}` uses `NAME`, but an instance has no name"),
            )
            .label("an instance")
            .help("write a `def` for it, and name that here"),
            Failure::MissingRecord { name, .. } => {
                let diagnostic =
                    Diagnostic::new(&UNKNOWN_NAME, span, format!("no def is named `{name}`"))
                        .label("looked up here");
                match (self.def(name), self.nearest(name, &|| self.written_names())) {
                    (Some(later), _) => diagnostic
                        .also(self.span(later), "defined here, too late")
                        .help("move the def above its use"),
                    (None, Some(near)) => diagnostic.help(format!("did you mean `{near}`?")),
                    (None, None) => {
                        diagnostic.help("define it first, or test for it with `!exists`")
                    }
                }
            }
        });
    }
}

const SET_IT: &str = "give it a value first";
