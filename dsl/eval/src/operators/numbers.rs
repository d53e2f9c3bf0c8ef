//! Arithmetic and comparison. Integers have 64 bits and wrap around.

use schedgen_ast::operator::Operator;
use schedgen_base::source::Span;

use crate::frame::Env;
use crate::ir::Expr;
use crate::records::Records;
use crate::value::Value;

impl<'a> Records<'a> {
    /// The operators that take any number of integers.
    pub(super) fn reduce(
        &self,
        operator: Operator,
        operands: &[Expr<'a>],
        span: Span,
        env: Env<'_, 'a>,
    ) -> Value<'a> {
        let mut result = None;
        for operand in operands {
            let value = self.eval(operand, env);
            let Some(int) = value.as_int() else { return self.blocked(&[value], span) };
            let total = result.map_or(int, |left: i64| match operator {
                Operator::Add => left.wrapping_add(int),
                Operator::Mul => left.wrapping_mul(int),
                Operator::And => left & int,
                Operator::Or => left | int,
                _ => left ^ int,
            });
            result = Some(total);
            if matches!((operator, total), (Operator::And, 0) | (Operator::Or, -1)) {
                break;
            }
        }
        result.map_or(Value::Error, Value::Int)
    }

    pub(super) fn arithmetic(
        &self,
        operator: Operator,
        values: &[Value<'a>],
        span: Span,
    ) -> Option<Value<'a>> {
        let (left, right) = (values[0].as_int()?, values[values.len() - 1].as_int()?);
        Some(Value::Int(match operator {
            Operator::Not => (left == 0).into(),
            Operator::Sub => left.wrapping_sub(right),
            Operator::Shl => left.wrapping_shl(right as u32),
            Operator::Sra => left.wrapping_shr(right as u32),
            Operator::Srl => (left as u64).wrapping_shr(right as u32) as i64,
            Operator::LogTwo => match left.checked_ilog2() {
                Some(log) => log.into(),
                None => {
                    return Some(self.invalid(
                        span,
                        &format!("{left} has no logarithm"),
                        "`!logtwo` needs a positive number",
                    ));
                }
            },
            _ => match left.checked_div(right) {
                Some(quotient) => quotient,
                None => {
                    return Some(self.invalid(
                        span,
                        &format!("cannot divide {left} by {right}"),
                        "test the divisor with `!if`",
                    ));
                }
            },
        }))
    }

    pub(super) fn compare(
        &self,
        operator: Operator,
        left: Value<'a>,
        right: Value<'a>,
        span: Span,
    ) -> Option<bool> {
        let order = match (left, right) {
            (Value::Str(_, left), Value::Str(_, right)) => {
                self.admit_text(left.len().min(right.len()), span).then(|| left.cmp(right))?
            }
            (Value::Def(left), Value::Def(right)) => left.cmp(&right),
            _ => {
                [left, right].into_iter().for_each(|value| self.charge_for_bits(value));
                if !self.spend(0, span) {
                    return None;
                }
                left.as_int()?.cmp(&right.as_int()?)
            }
        };
        Some(match operator {
            Operator::Eq => order.is_eq(),
            Operator::Ne => order.is_ne(),
            Operator::Lt => order.is_lt(),
            Operator::Le => order.is_le(),
            Operator::Gt => order.is_gt(),
            _ => order.is_ge(),
        })
    }
}
