//! Checks the operands of bang operators, and works out the types of their results.

use schedgen_ast::operator::Operator;
use schedgen_ast::{self as ast, ExprKind, Ident};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use super::expr::Context;
use super::scope::BindingKind;
use super::signatures::{LIST, Wanted, malformed, signature, typed_operands};
use super::{Binder, Typed, mismatch};
use crate::codes::{TYPE_MISMATCH, WRONG_ARGUMENTS};
use crate::frame::{Env, Subject};
use crate::ir::{Expr, NodeKind, Traits};
use crate::types::Type;
use crate::value::Value;

impl<'a> Binder<'_, 'a> {
    pub(super) fn bang(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        use Operator::*;
        if let Some(problem) = malformed(bang, span) {
            return self.error(problem);
        }
        if let Some(unset) =
            typed_operands(bang).iter().find(|operand| matches!(operand.kind, ExprKind::Unset))
        {
            return self.wrong_kind(Type::UNSET, "a value with a type", unset.span);
        }
        let context = if context == Context::Name { Context::Any } else { context };
        match bang.operator {
            If | Cond => self.choice(bang, context, span),
            ListConcat | ListRemove => self.on_like_lists(bang, context, span),
            Switch => self.switch(bang.operands, context, span),
            Foreach | Filter | Sort => self.mapping(bang, context, span),
            Foldl => self.fold(bang.operands, span),
            _ => self.plain(bang, span),
        }
    }

    /// `parameter` is the type that the operator itself works with.
    pub(super) fn operation(
        &self,
        operator: Operator,
        parameter: Type,
        result: Type,
        operands: &[Typed<'a>],
        span: Span,
    ) -> Typed<'a> {
        if parameter.is_error() || operands.iter().any(|operand| operand.ty.is_error()) {
            return Typed::ERROR;
        }
        let own = if matches!(operator, Operator::Exists | Operator::Instances) {
            Traits::TIMED
        } else {
            Traits::NONE
        };
        let traits = operands.iter().fold(own, |traits, operand| traits | operand.traits);
        let operands =
            self.records.arena.alloc_slice_fill_iter(operands.iter().map(|operand| operand.expr));
        self.node(NodeKind::Bang(operator, parameter, operands), span, result, traits)
    }

    pub(super) fn checked(&mut self, operand: &ast::Expr, wanted: Wanted) -> Typed<'a> {
        match wanted {
            Wanted::Type(Type::INT) if matches!(operand.kind, ExprKind::Unset) => {
                self.wrong_kind(Type::UNSET, "a number", operand.span)
            }
            Wanted::Type(ty) => self.operand(operand, ty),
            Wanted::Anything => self.expr(operand, Context::Any),
            Wanted::OneOf(description, accepts) => match self.expr(operand, Context::Any) {
                value if accepts(value.ty) => value,
                value => self.wrong_kind(value.ty, description, operand.span),
            },
        }
    }

    fn plain(&mut self, bang: &ast::Bang, span: Span) -> Typed<'a> {
        use Operator::*;
        let (operator, records) = (bang.operator, self.records);
        let (wanted, fixed) = signature(operator);
        let given = bang.ty.as_ref().map_or(Type::ANY_RECORD, |ty| self.ty(ty));
        let operands: Vec<_> = bang
            .operands
            .iter()
            .enumerate()
            .map(|(index, operand)| self.checked(operand, wanted[index.min(wanted.len() - 1)]))
            .collect();
        let first = operands.first().map_or(Type::STRING, |operand| operand.ty);
        let element = first.element().unwrap_or(Type::ERROR);
        let result = match operator {
            Eq | Ne | Ge | Gt | Le | Lt if first.shape().and(operands[1].ty.shape()).is_some() => {
                Type::BIT
            }
            Eq | Ne | Ge | Gt | Le | Lt
                if self.unify(first, operands[1].ty, bang.operands[1].span).is_error() =>
            {
                return Typed::ERROR;
            }
            // The declared type may settle it, even for a value that is unset.
            Isa if first != Type::UNSET
                && (records.classes.converts(first, given) || given.shape().is_none()) =>
            {
                return Typed::constant(
                    Value::Int(records.classes.converts(first, given).into()),
                    Type::INT,
                );
            }
            Range if first.element().is_some() && operands.len() > 1 => {
                let message = "`!range` of a list takes no more operands";
                let problem = Diagnostic::new(&WRONG_ARGUMENTS, bang.operands[1].span, message);
                return self.error(
                    problem.label("one too many").help("remove it, or start from a number"),
                );
            }
            Cast | GetDagArg | GetDagOp => given,
            Instances => given.list(),
            Head => element,
            Tail => first,
            ListFlatten if element.element().is_none() => return operands[0],
            ListFlatten => element,
            ListSplat if first == Type::UNSET => {
                return self.wrong_kind(first, "a value with a type", bang.operands[0].span);
            }
            ListSplat => first.list(),
            Subst => operands[2].ty,
            _ => fixed.unwrap_or(Type::ERROR),
        };
        let bound = self.operation(operator, given, result, &operands, span);
        // Outside a record there is no later moment to wait for.
        if operator == Instances
            && self.record.is_none()
            && operands.iter().all(|operand| operand.value().is_some())
        {
            let now = Env { frame: None, subject: Subject::statement(records.def_count() as u32) };
            match records.eval(&bound.expr, now) {
                list @ Value::List(_) => return Typed::constant(list, result),
                Value::Stuck(stuck) if records.is_fatal(stuck) => {
                    records.report_stuck(stuck, span, None, None);
                    return Typed::ERROR;
                }
                _ => {}
            }
        }
        bound
    }

    /// The operators whose operands are lists of one type.
    fn on_like_lists(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        let mut ty = match context {
            Context::Wants(ty) if ty.element().is_some() => Some(ty),
            _ => None,
        };
        let mut operands = Vec::with_capacity(bang.operands.len());
        for operand in bang.operands {
            let value = self.expr(operand, ty.map_or(context, |ty| context.after_list(ty)));
            if value.ty.element().is_none() {
                return self.wrong_kind(value.ty, "a list", operand.span);
            }
            ty = Some(ty.map_or(value.ty, |ty| self.unify(ty, value.ty, operand.span)));
            operands.push(value);
        }
        let ty = ty.unwrap_or(Type::ERROR);
        self.operation(bang.operator, ty, ty, &operands, span)
    }

    /// `!foreach(item, sequence, body)`, `!filter` and `!sort`.
    fn mapping(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        let [variable, sequence, body] = bang.operands else { return Typed::ERROR };
        let source = self.expr(sequence, Context::Any);
        let is_foreach = bang.operator == Operator::Foreach;
        let item = match source.ty.element() {
            Some(item) => item,
            None if source.ty == Type::DAG && is_foreach => Type::DAG,
            None => {
                let wanted = if is_foreach { "a list or a dag" } else { "a list" };
                return self.wrong_kind(source.ty, wanted, sequence.span);
            }
        };
        let context = if is_foreach { context.of_items() } else { Context::Any };
        let result = self.with_locals(&[(variable, item)], body, context);
        let ty = match (bang.operator, result.ty) {
            (Operator::Filter, ty) if !ty.is_number() => {
                return self.wrong_kind(ty, "a condition", body.span);
            }
            (Operator::Sort, ty) if !ty.is_number() && ty != Type::STRING => {
                return self.wrong_kind(ty, "a number or a string", body.span);
            }
            _ if !is_foreach || source.ty == Type::DAG => source.ty,
            (_, Type::UNSET) => {
                return self.wrong_kind(Type::UNSET, "a value with a type", body.span);
            }
            (_, ty) => ty.list(),
        };
        self.operation(bang.operator, ty, ty, &[source, result], span)
    }

    /// `!foldl(start, list, total, item, body)`
    fn fold(&mut self, operands: &[ast::Expr], span: Span) -> Typed<'a> {
        let [start, list, total, item, body] = operands else { return Typed::ERROR };
        let start =
            self.checked(start, Wanted::OneOf("a value with a type", |ty| ty != Type::UNSET));
        let list = self.checked(list, LIST);
        let element = list.ty.element().unwrap_or(Type::ERROR);
        let result = self.with_locals(&[(total, start.ty), (item, element)], body, Context::Any);
        let is_other_number = result.ty.is_number() && result.ty != start.ty;
        match self.records.classes.common_type(result.ty, start.ty) {
            Some(ty) if !is_other_number || ty.is_error() => {
                self.operation(Operator::Foldl, ty, ty, &[start, list, result], span)
            }
            _ => {
                let help = "the body of `!foldl` must have exactly the type of the start value";
                self.error(mismatch(self.records, result.ty, start.ty, body.span).help(help))
            }
        }
    }

    fn with_locals(
        &mut self,
        variables: &[(&ast::Expr, Type)],
        body: &ast::Expr,
        context: Context,
    ) -> Typed<'a> {
        let outer = self.locals;
        self.scopes.open();
        for &(variable, ty) in variables {
            let ExprKind::Name(symbol) = variable.kind else {
                self.error(
                    Diagnostic::new(
                        &TYPE_MISMATCH,
                        variable.span,
                        "expected the name of a new variable",
                    )
                    .label("not a name")
                    .help("write a name such as `item`"),
                );
                break;
            };
            let name = Ident { symbol, span: variable.span };
            if let Some((_, field)) = self.firmly_declared(symbol) {
                self.redefined(name, field);
            }
            self.scopes.bind(
                name,
                BindingKind::Local(self.locals),
                Typed { expr: Expr::Local(0), ty, traits: Traits::LOCAL },
            );
            self.locals += 1;
        }
        let mut result = if self.locals == outer + variables.len() {
            self.expr(body, context)
        } else {
            Typed::ERROR
        };
        self.scopes.close();
        self.locals = outer;
        if outer == 0 {
            result.traits = result.traits.without(Traits::LOCAL);
        }
        result
    }
}
