//! Binds the operators that choose a value: `!if`, `!cond` and `!switch`.

use schedgen_ast as ast;
use schedgen_ast::operator::Operator;
use schedgen_base::source::Span;

use super::expr::Context;
use super::signatures::EQUATABLE;
use super::{Binder, Typed};
use crate::types::Type;
use crate::value::Value;

impl<'a> Binder<'_, 'a> {
    /// `!if` and `!cond`.
    pub(super) fn choice(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        let is_condition = |index: usize| {
            if bang.operator == Operator::If { index == 0 } else { index.is_multiple_of(2) }
        };
        let mut ty = Type::UNSET;
        let mut operands = Vec::with_capacity(bang.operands.len());
        for (index, operand) in bang.operands.iter().enumerate() {
            // A condition that is no number is an error only if it is ever tested.
            operands.push(match is_condition(index) {
                true => self.expr(operand, Context::Any),
                false => self.arm(operand, context, &mut ty),
            });
        }
        self.chosen(bang.operator, &operands, ty, span)
    }

    /// `!switch` is a `!cond` that compares its key with each case.
    pub(super) fn switch(
        &mut self,
        operands: &[ast::Expr],
        context: Context,
        span: Span,
    ) -> Typed<'a> {
        let [key, cases @ .., default] = operands else { return Typed::ERROR };
        let key = self.checked(key, EQUATABLE);
        let mut ty = Type::UNSET;
        let mut arms = Vec::with_capacity(operands.len());
        for pair in cases.chunks_exact(2) {
            let (case, place) = (self.checked(&pair[0], EQUATABLE), pair[0].span);
            arms.push(match self.unify(key.ty, case.ty, place) {
                Type::ERROR => Typed::ERROR,
                common => self.operation(Operator::Eq, common, Type::BIT, &[key, case], place),
            });
            arms.push(self.arm(&pair[1], context, &mut ty));
        }
        arms.push(Typed::constant(Value::Int(1), Type::INT));
        arms.push(self.arm(default, context, &mut ty));
        self.chosen(Operator::Cond, &arms, ty, span)
    }

    /// Also widens `common` to a type that fits this arm.
    fn arm(&mut self, arm: &ast::Expr, context: Context, common: &mut Type) -> Typed<'a> {
        let value = self.expr(arm, context);
        *common = self.unify(*common, value.ty, arm.span);
        value
    }

    /// Drops the other arms if the conditions are known.
    fn chosen(
        &self,
        operator: Operator,
        operands: &[Typed<'a>],
        ty: Type,
        span: Span,
    ) -> Typed<'a> {
        if ty == Type::UNSET {
            return self.wrong_kind(ty, "an arm with a type", span);
        }
        let settled = |condition: &Typed<'a>| condition.value().and_then(Value::as_bool);
        match operator {
            Operator::If if !ty.is_error() => {
                if let Some(holds) = settled(&operands[0]) {
                    return operands[if holds { 1 } else { 2 }];
                }
            }
            _ => {
                let live = operands.chunks_exact(2).find(|arm| settled(&arm[0]) != Some(false));
                if let Some(arm) = live.filter(|arm| settled(&arm[0]).is_some()) {
                    return self.operation(Operator::Cond, ty, ty, arm, span);
                }
            }
        }
        self.operation(operator, ty, ty, operands, span)
    }
}
