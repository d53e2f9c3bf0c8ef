//! The operators that test values or find records by name.

use schedgen_ast::operator::Operator;
use schedgen_base::source::Span;

use crate::budget::SCANNED_PER_STEP;
use crate::frame::{Env, Subject};
use crate::ir::{Expr, Node, NodeKind};
use crate::records::Records;
use crate::types::Type;
use crate::value::{DefId, StringForm, Value};

impl<'a> Records<'a> {
    pub(super) fn look_up(
        &self,
        operator: Operator,
        ty: Type,
        values: &[Value<'a>],
        span: Span,
        subject: Subject,
    ) -> Option<Value<'a>> {
        let truth = |holds: bool| Some(Value::Int(holds.into()));
        match (operator, values.first().copied()) {
            (Operator::Instances, None) => Some(self.instances_of(ty, None, span, subject)),
            (Operator::Instances, Some(pattern)) => {
                Some(self.instances_of(ty, Some(pattern.as_str()?), span, subject))
            }
            (Operator::Cast, Some(value)) => self.cast(value, ty, span, subject),
            (Operator::Exists, Some(def @ Value::Def(_))) => truth(self.has_type(def, ty)),
            (Operator::Exists, Some(name)) => match self.visible(name.as_str()?, span, subject) {
                Some(def) => truth(self.has_type(Value::Def(def), ty)),
                None if subject.horizon().is_none() => Some(self.pending()),
                None => {
                    self.unsettle();
                    truth(false)
                }
            },
            (Operator::Initialized, Some(Value::Unset)) => truth(false),
            (Operator::Initialized, Some(value)) if self.flaw(value, span).is_none() => truth(true),
            (Operator::Isa, Some(Value::Unset | Value::Stuck(_) | Value::Error)) => None,
            (Operator::Isa, Some(value)) => truth(self.has_type(value, ty)),
            _ => None,
        }
    }

    /// Evaluates what names a record. A pasted name that finds one is not kept: there are many.
    pub(super) fn name_or_record(&self, operand: &Expr<'a>, env: Env<'_, 'a>) -> Value<'a> {
        let &Expr::Node(&Node { span, kind: NodeKind::Paste(parts) }) = operand else {
            return self.eval(operand, env);
        };
        let parts = parts.iter().map(|part| self.eval(part, env));
        self.join(parts, "", span, |name, form| match self.visible(name, span, env.subject) {
            Some(def) => Value::Def(def),
            None => self.new_text(name, form, span),
        })
    }

    fn visible(&self, name: &str, span: Span, subject: Subject) -> Option<DefId> {
        self.admit_text(name.len(), span);
        let def = self.def(name).filter(|&def| subject.sees(def))?;
        if Some(def) != subject.def() {
            self.note_lookup(span, def);
        }
        Some(def)
    }

    fn cast(&self, value: Value<'a>, ty: Type, span: Span, subject: Subject) -> Option<Value<'a>> {
        let def = match value {
            Value::Unset => return Some(value),
            Value::Stuck(_) | Value::Error => return None,
            Value::Str(..) if ty == Type::STRING => return Some(value),
            Value::Def(def) if ty == Type::STRING => return Some(Value::text(self.name(def))),
            _ if ty == Type::STRING => {
                return Some(self.new_text(&value.as_int()?.to_string(), StringForm::Quoted, span));
            }
            Value::Str(_, name) if ty.shape().is_some() => {
                match self.visible(name, span, subject) {
                    Some(def) => def,
                    None if subject.horizon().is_none() => return Some(self.pending()),
                    None => return Some(self.missing_record(span, name)),
                }
            }
            Value::Def(def) => def,
            _ => return self.has_type(value, ty).then(|| self.convert(value, ty, span)),
        };
        if self.has_type(Value::Def(def), ty) {
            return Some(Value::Def(def));
        }
        let message =
            format!("{} is not of class `{}`", self.describe(def), self.classes.type_name(ty));
        Some(self.unresolved(span, &message, "test it with `!isa` or `!exists` first"))
    }

    fn instances_of(
        &self,
        ty: Type,
        pattern: Option<&'a str>,
        span: Span,
        subject: Subject,
    ) -> Value<'a> {
        let Some(&[class]) = ty.shape().map(|shape| self.classes.of_shape(shape)) else {
            return Value::List(&[]);
        };
        if subject.horizon().is_none() {
            return self.pending();
        }
        self.unsettle();
        // A malformed pattern is an error even if the class has no defs.
        if let Some(failure @ Value::Stuck(_)) =
            pattern.map(|pattern| self.search("", pattern, span))
        {
            return failure;
        }
        if !self.spend(self.def_count() / SCANNED_PER_STEP + self.classes.size(), span) {
            return Value::Error;
        }
        // Which other instances exist depends on what has been read.
        let is_listed = |def| {
            !self.data(def).is_instance || self.data(def).site.body.parents[0].class.is_enumerated
        };
        let mut defs = Vec::new();
        for def in self
            .defs_of(class)
            .into_iter()
            .filter(|&def| subject.sees(def) && Some(def) != subject.def() && is_listed(def))
        {
            match pattern
                .map_or(Value::Bit(true), |pattern| self.search(self.name(def), pattern, span))
            {
                Value::Bit(true) => defs.push(def),
                Value::Bit(false) => {}
                failure => return failure,
            }
        }
        self.sort_by_name(&mut defs);
        self.new_list(defs.into_iter().map(Value::Def), span)
    }
}
