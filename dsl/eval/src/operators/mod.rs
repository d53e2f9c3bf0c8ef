//! The bang operators. This file has those that choose what to evaluate, and sends the rest on.

mod dags;
mod lists;
mod lookups;
mod numbers;
mod strings;

use schedgen_ast::operator::Operator;
use schedgen_base::source::Span;

use super::frame::Env;
use super::ir::Expr;
use super::records::Records;
use super::types::Type;
use super::value::Value;

impl<'a> Records<'a> {
    pub(super) fn operate(
        &self,
        operator: Operator,
        ty: Type,
        operands: &[Expr<'a>],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        use Operator::*;
        self.budget.charge(operands.len() / 2);
        match operator {
            If => self.choose(operands, span, env),
            Cond => self.first_true(operands, ty, span, env),
            Add | And | Mul | Or | Xor => self.reduce(operator, operands, span, env),
            StrConcat => self.paste(operands, span, env),
            Foreach | Filter | Foldl | Sort => self.iterate(operator, operands, span, env),
            Cast | Exists if ty.shape().is_some() => {
                let subject = [self.name_or_record(&operands[0], env)];
                self.look_up(operator, ty, &subject, span, env.subject)
                    .unwrap_or_else(|| self.blocked(&subject, span))
            }
            ListConcat | Con => {
                let values: Vec<_> =
                    operands.iter().map(|operand| self.eval(operand, env)).collect();
                let joined = if operator == Con {
                    self.join_dags(&values, span)
                } else {
                    self.join_lists(&values, span)
                };
                joined.unwrap_or_else(|| self.blocked(&values, span))
            }
            _ => {
                let mut values = [Value::Unset; 3];
                for (value, operand) in values.iter_mut().zip(operands) {
                    *value = self.eval(operand, env);
                }
                let values = &values[..operands.len()];
                self.apply(operator, ty, values, span, env)
                    .unwrap_or_else(|| self.blocked(values, span))
            }
        }
    }

    /// `None` if the operands are not of the kinds that the operator works on.
    fn apply(
        &self,
        operator: Operator,
        ty: Type,
        values: &[Value<'a>],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Option<Value<'a>> {
        use Operator::*;
        match operator {
            Eq | Ne | Lt | Le | Gt | Ge => {
                self.compare(operator, values[0], values[1], span).map(Value::Bit)
            }
            Not | LogTwo | Sub | Div | Shl | Sra | Srl => self.arithmetic(operator, values, span),
            Cast | Isa | Exists | Instances | Initialized => {
                self.look_up(operator, ty, values, span, env.subject)
            }
            Find | Interleave | Match | Repr | Subst | Substr | ToLower | ToUpper => {
                self.on_strings(operator, values, span)
            }
            Dag | GetDagArg | GetDagName | GetDagOp | GetDagOpName | SetDagArg | SetDagName
            | SetDagOp | SetDagOpName => self.on_dags(operator, ty, values, span),
            _ => self.on_lists(operator, values, span),
        }
    }

    fn choose(&self, operands: &[Expr<'a>], span: Span, env: Env<'_, 'a>) -> Value<'a> {
        let condition = self.eval(&operands[0], env);
        match condition.as_bool() {
            Some(holds) => self.eval(&operands[if holds { 1 } else { 2 }], env),
            None => self.undecided(condition, &operands[1..], span, env),
        }
    }

    fn first_true(&self, arms: &[Expr<'a>], ty: Type, span: Span, env: Env<'_, 'a>) -> Value<'a> {
        for (index, arm) in arms.chunks_exact(2).enumerate() {
            let condition = self.eval(&arm[0], env);
            match condition.as_bool() {
                Some(false) => {}
                Some(true) if ty.is_number() => {
                    return self.convert(self.eval(&arm[1], env), ty, span);
                }
                Some(true) => return self.eval(&arm[1], env),
                None => return self.undecided(condition, &arms[2 * index + 1..], span, env),
            }
        }
        self.invalid(span, "no condition of this `!cond` is true", "end it with a `true : ...` arm")
    }

    /// While a condition is still open, the instances of every arm come to exist.
    #[cold]
    fn undecided(
        &self,
        condition: Value<'a>,
        arms: &[Expr<'a>],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        if condition == Value::PENDING {
            for arm in arms {
                self.eval(arm, env);
            }
        }
        self.blocked(&[condition], span)
    }
}
