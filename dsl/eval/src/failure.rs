//! Expressions that have no value.
//!
//! A failed operation is not reported where it happens: TableGen lets a bad index or a missing record
//! pass as long as the result is thrown away.

use schedgen_base::diagnostic::{Code, Diagnostic, did_you_mean};
use schedgen_base::source::Span;

use super::codes::{INVALID_OPERATION, TYPE_MISMATCH, UNKNOWN_NAME, UNRESOLVED_VALUE};
use super::frame::SharedFrame;
use super::records::Records;
use super::value::{Bit, DefId, FailureId, Stuck, Value};

#[derive(Clone, Copy)]
pub(super) enum Failure<'a> {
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
        let mut failures = self.failures.borrow_mut();
        failures.push(failure);
        Value::Stuck(Stuck::Failed(FailureId(failures.len() as u32 - 1)))
    }

    fn failure(&self, id: FailureId) -> Failure<'a> {
        self.failures.borrow()[id.0 as usize]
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
                if let Some(later) = self.def(name) {
                    return diagnostic
                        .also(self.span(later), "defined here, too late")
                        .help("move the def above its use")
                        .about([later]);
                }
                let lets = def.map_or(&[][..], |def| self.data(def).site.body.lets);
                // The name may be computed, so there is no text to fix.
                let guess = self.guess_under(lets, name, &|| self.written_names());
                let advice = "define it first, or test for it with `!exists`";
                let meant = guess.map(|guess| guess.name);
                diagnostic
                    .help(did_you_mean(meant, advice))
                    .about(meant.and_then(|name| self.def(name)))
            }
        });
    }
}

const SET_IT: &str = "give it a value first";
