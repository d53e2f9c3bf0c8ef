//! The operators on strings. Positions and lengths count bytes.

use std::fmt::Write;

use schedgen_ast::operator::Operator;
use schedgen_base::regex::Regex;
use schedgen_base::source::Span;

use crate::frame::Env;
use crate::ir::Expr;
use crate::records::Records;
use crate::value::{StringForm, Value};

impl<'a> Records<'a> {
    #[inline(never)]
    pub(crate) fn paste(&self, parts: &[Expr<'a>], span: Span, env: Env<'_, 'a>) -> Value<'a> {
        let parts = parts.iter().map(|part| self.eval(part, env));
        self.join(parts, "", span, |text, form| self.new_text(text, form, span))
    }

    /// Hands the joined text to `finish`, unless a part has none.
    pub(crate) fn join(
        &self,
        parts: impl Iterator<Item = Value<'a>>,
        separator: &str,
        span: Span,
        finish: impl FnOnce(&str, StringForm) -> Value<'a>,
    ) -> Value<'a> {
        // Names are pasted for every def, so the buffers are reused.
        let mut text = self.spare_strings.borrow_mut().pop().unwrap_or_default();
        let mut form = StringForm::Quoted;
        let mut obstacle = None;
        for (index, part) in parts.enumerate() {
            if index > 0 {
                text.push_str(separator);
            }
            match part {
                Value::Str(piece_form, piece) => {
                    text.push_str(piece);
                    if piece_form == StringForm::Code {
                        form = piece_form;
                    }
                }
                Value::Def(def) => text.push_str(self.name(def)),
                _ => match part.as_int() {
                    Some(int) => write!(text, "{int}").expect("writing to a string succeeds"),
                    None => obstacle = obstacle.or(Some(part)),
                },
            }
            self.charge_for_bits(part);
            if !self.spend(1, span) || text.len() > schedgen_base::limits::STRING_LENGTH.max {
                break;
            }
        }
        let value = match obstacle {
            None => finish(&text, form),
            Some(obstacle) => {
                self.charge_for_text(&text);
                self.blocked(&[obstacle], span)
            }
        };
        text.clear();
        self.spare_strings.borrow_mut().push(text);
        value
    }

    pub(super) fn on_strings(
        &self,
        operator: Operator,
        values: &[Value<'a>],
        span: Span,
    ) -> Option<Value<'a>> {
        let quoted = |text: &str| self.new_text(text, StringForm::Quoted, span);
        if !values.iter().all(|value| self.admit_text(value.as_str().map_or(0, str::len), span)) {
            return Some(Value::Error);
        }
        Some(match (operator, values) {
            (Operator::ToLower, [text]) => quoted(&text.as_str()?.to_ascii_lowercase()),
            (Operator::ToUpper, [text]) => quoted(&text.as_str()?.to_ascii_uppercase()),
            (Operator::Repr, [Value::Def(def)]) => quoted(&self.show_record(*def)),
            (Operator::Repr, [value]) if self.flaw(*value, span).is_none() => {
                quoted(&self.show(*value))
            }
            (Operator::Match, [text, pattern]) => {
                self.search(text.as_str()?, pattern.as_str()?, span)
            }
            (Operator::Interleave, [Value::List(items), separator]) => {
                let finish = |text: &str, form| self.new_text(text, form, span);
                self.join(items.iter().copied(), separator.as_str()?, span, finish)
            }
            (
                Operator::Subst,
                [Value::Def(old), new @ Value::Def(_), subject @ Value::Def(def)],
            ) => *if def == old { new } else { subject },
            (Operator::Subst, [old, new, text]) => {
                self.replace(text.as_str()?, old.as_str()?, new.as_str()?, span)
            }
            (Operator::Substr, [Value::Str(form, text), start, length @ ..]) => {
                let length = length.first().map_or(Some(i64::MAX), |length| length.as_int())?;
                let rest = match self.text_from(text, start.as_int()?, span) {
                    Ok(rest) => rest,
                    Err(failure) => return Some(failure),
                };
                match usize::try_from(length)
                    .ok()
                    .and_then(|length| rest.get(..length.min(rest.len())))
                {
                    Some(piece) => Value::Str(*form, piece),
                    None => self.invalid(
                        span,
                        &format!("cannot take {length} bytes here"),
                        "the length must not be negative or split a character",
                    ),
                }
            }
            (Operator::Find, [text, target, start @ ..]) => {
                let (target, start) =
                    (target.as_str()?, start.first().map_or(Some(0), |start| start.as_int())?);
                match self.text_from(text.as_str()?, start, span) {
                    Ok(rest) => {
                        Value::Int(rest.find(target).map_or(-1, |offset| start + offset as i64))
                    }
                    Err(failure) => failure,
                }
            }
            _ => return None,
        })
    }

    fn text_from(&self, text: &'a str, start: i64, span: Span) -> Result<&'a str, Value<'a>> {
        usize::try_from(start).ok().and_then(|start| text.get(start..)).ok_or_else(|| {
            let message = format!("a string of {} bytes has no character at {start}", text.len());
            self.invalid(span, &message, "positions count bytes from 0")
        })
    }

    fn replace(&self, text: &'a str, old: &str, new: &str, span: Span) -> Value<'a> {
        if old.is_empty() {
            return self.invalid(
                span,
                "`!subst` cannot replace the empty string",
                "test for it with `!empty`",
            );
        }
        // Most searches find nothing, and this is the quickest way to see that.
        if !text.contains(old) {
            return Value::text(text);
        }
        let count = text.matches(old).count();
        if !(self.admit_text(count.saturating_mul(new.len()), span) && self.spend(count, span)) {
            return Value::Error;
        }
        self.new_text(&text.replace(old, new), StringForm::Quoted, span)
    }

    pub(super) fn search(&self, text: &str, pattern: &'a str, span: Span) -> Value<'a> {
        if !self.admit_text(pattern.len(), span) {
            return Value::Error;
        }
        let mut patterns = self.patterns.borrow_mut();
        let compiled = patterns.entry(pattern).or_insert_with(|| {
            let regex = Regex::new(pattern);
            self.budget.charge(Regex::steps_to_compile(pattern, &regex));
            regex
        });
        let verdict = compiled.as_ref().map_err(String::clone).and_then(|regex| {
            let (verdict, steps) = regex.is_match(text);
            self.budget.charge(steps);
            verdict
        });
        verdict.map_or_else(
            |reason| {
                self.invalid(
                    span,
                    &format!("invalid regular expression: {reason}"),
                    "the syntax is POSIX extended",
                )
            },
            Value::Bit,
        )
    }
}
