//! Checks the operands of bang operators, and works out the types of their results.

use super::expr::Context;
use super::scope::BindingKind;
use super::{Binder, Typed, mismatch};
use crate::ast::operator::{Operator, TypeArgument};
use crate::ast::{self, ExprKind, Ident};
use crate::diagnostic::Diagnostic;
use crate::eval::codes::{TYPE_MISMATCH, WRONG_ARGUMENTS};
use crate::eval::frame::{Env, Subject};
use crate::eval::ir::{Expr, NodeKind, Traits};
use crate::eval::types::Type;
use crate::eval::value::Value;
use crate::source::Span;

/// What an operand may be.
#[derive(Clone, Copy)]
enum Wanted {
    Type(Type),
    OneOf(&'static str, fn(Type) -> bool),
    Anything,
}

const INT: Wanted = Wanted::Type(Type::INT);
const STRING: Wanted = Wanted::Type(Type::STRING);
const DAG: Wanted = Wanted::Type(Type::DAG);
const LIST: Wanted = Wanted::OneOf("a list", |ty| ty.element().is_some());
const KEY: Wanted =
    Wanted::OneOf("a position or a name", |ty| ty.is_number() || ty == Type::STRING);

/// What the operands may be, the last standing for any more, and the result's type if it is fixed.
fn signature(operator: Operator) -> (&'static [Wanted], Option<Type>) {
    use Operator::*;
    use Wanted::{Anything, OneOf};
    match operator {
        Add | And | Div | LogTwo | Mul | Or | Shl | Sra | Srl | Sub | Xor => {
            (&[INT], Some(Type::INT))
        }
        Eq | Ne => (
            &[OneOf("a number, a string or a record", |ty| {
                ty.is_number() || ty == Type::STRING || ty.shape().is_some()
            })],
            Some(Type::BIT),
        ),
        Ge | Gt | Le | Lt => (
            &[OneOf("a number or a string", |ty| ty.is_number() || ty == Type::STRING)],
            Some(Type::BIT),
        ),
        Empty | Size => (
            &[OneOf("a list, a string or a dag", |ty| {
                ty.element().is_some() || ty == Type::STRING || ty == Type::DAG
            })],
            Some(Type::INT),
        ),
        StrConcat | ToLower | ToUpper => (&[STRING], Some(Type::STRING)),
        Substr => (&[STRING, INT], Some(Type::STRING)),
        Find => (&[STRING, STRING, INT], Some(Type::INT)),
        Match => (&[STRING], Some(Type::BIT)),
        Interleave => {
            const PIECES: Wanted = OneOf("a list of strings or numbers", |ty| {
                ty.element().is_some_and(|item| item.is_number() || item == Type::STRING)
            });
            (&[PIECES, STRING], Some(Type::STRING))
        }
        Repr => (&[Anything], Some(Type::STRING)),
        Initialized | Isa | Not => (&[Anything], Some(Type::INT)),
        Exists => (&[STRING], Some(Type::INT)),
        Range => (
            &[OneOf("an `int` or a list", |ty| ty == Type::INT || ty.element().is_some()), INT],
            Some(Type::INT.list()),
        ),
        Con => (&[DAG], Some(Type::DAG)),
        Dag => {
            const NAMES: Wanted = Wanted::Type(Type::STRING.list());
            (
                &[
                    Anything,
                    OneOf("a list", |ty| ty.element().is_some() || ty == Type::UNSET),
                    NAMES,
                ],
                Some(Type::DAG),
            )
        }
        GetDagName => (&[DAG, INT], Some(Type::STRING)),
        GetDagOpName => (&[DAG], Some(Type::STRING)),
        SetDagArg => (&[DAG, KEY, Anything], Some(Type::DAG)),
        SetDagName => (&[DAG, KEY, STRING], Some(Type::DAG)),
        SetDagOp => (&[DAG, Wanted::Type(Type::ANY_RECORD)], Some(Type::DAG)),
        SetDagOpName => (&[DAG, STRING], Some(Type::DAG)),
        GetDagArg | GetDagOp => (&[DAG, KEY], None),
        Head | Tail | ListFlatten => (&[LIST], None),
        ListSplat => (&[Anything, INT], None),
        Instances => (&[STRING], None),
        Cast | Subst | Cond | Filter | Foldl | Foreach | If | ListConcat | ListRemove => {
            (&[Anything], None)
        }
    }
}

impl<'a> Binder<'_, 'a> {
    pub(super) fn bang(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        use Operator::*;
        if let Some(problem) = malformed(bang, span) {
            return self.error(problem);
        }
        let context = if context == Context::Name { Context::Any } else { context };
        match bang.operator {
            If | Cond => self.choice(bang, context, span),
            ListConcat | ListRemove => self.on_like_lists(bang, context, span),
            Foreach | Filter => self.mapping(bang, context, span),
            Foldl => self.fold(&bang.operands, span),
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

    fn checked(&mut self, operand: &ast::Expr, wanted: Wanted) -> Typed<'a> {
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
            if let list @ Value::List(_) = records.eval(&bound.expr, now) {
                return Typed::constant(list, result);
            }
        }
        bound
    }

    /// `!if` and `!cond`.
    fn choice(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        let is_condition = |index: usize| {
            if bang.operator == Operator::If { index == 0 } else { index.is_multiple_of(2) }
        };
        let mut ty = Type::UNSET;
        let mut operands = Vec::with_capacity(bang.operands.len());
        for (index, operand) in bang.operands.iter().enumerate() {
            // A condition that is no number is an error only if it is ever tested.
            let value =
                self.expr(operand, if is_condition(index) { Context::Any } else { context });
            if !is_condition(index) {
                ty = self.unify(ty, value.ty, operand.span);
            }
            operands.push(value);
        }
        if ty == Type::UNSET {
            return self.wrong_kind(ty, "an arm with a type", span);
        }
        let settled = |condition: &Typed<'a>| condition.value().and_then(Value::as_bool);
        match bang.operator {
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
        self.operation(bang.operator, ty, ty, &operands, span)
    }

    /// The operators whose operands are lists of one type.
    fn on_like_lists(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        let mut ty = match context {
            Context::Wants(ty) if ty.element().is_some() => Some(ty),
            _ => None,
        };
        let mut operands = Vec::with_capacity(bang.operands.len());
        for operand in &bang.operands {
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

    /// `!foreach(item, sequence, body)` and `!filter`.
    fn mapping(&mut self, bang: &ast::Bang, context: Context, span: Span) -> Typed<'a> {
        let [variable, sequence, body] = &bang.operands[..] else { return Typed::ERROR };
        let source = self.expr(sequence, Context::Any);
        let is_filter = bang.operator == Operator::Filter;
        let item = match source.ty.element() {
            Some(item) => item,
            None if source.ty == Type::DAG && !is_filter => Type::DAG,
            None => {
                return self.wrong_kind(
                    source.ty,
                    if is_filter { "a list" } else { "a list or a dag" },
                    sequence.span,
                );
            }
        };
        let result = self.with_locals(
            &[(variable, item)],
            body,
            if is_filter { Context::Any } else { context.of_items() },
        );
        let ty = match result.ty {
            ty if is_filter && !ty.is_number() => {
                return self.wrong_kind(ty, "a condition", body.span);
            }
            _ if is_filter || source.ty == Type::DAG => source.ty,
            Type::UNSET => return self.wrong_kind(Type::UNSET, "a value with a type", body.span),
            ty => ty.list(),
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
            if let Some((_, field)) = self.declared(symbol) {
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

fn malformed(bang: &ast::Bang, span: Span) -> Option<Diagnostic> {
    let (name, arity, count) = (bang.operator.name(), bang.operator.arity(), bang.operands.len());
    let (message, help) = match (bang.operator.type_argument(), &bang.ty) {
        (TypeArgument::Required, None) => {
            (format!("`{name}` needs a type"), format!("write `{name}<Type>(...)`"))
        }
        (TypeArgument::Never, Some(_)) => {
            (format!("`{name}` takes no type"), format!("write `{name}(...)`"))
        }
        _ if arity.contains(&count) => return None,
        _ => {
            let wanted = match (*arity.start(), *arity.end()) {
                (least, usize::MAX) => format!("{least} or more"),
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least} to {most}"),
            };
            (format!("`{name}` cannot take {count} operands"), format!("give it {wanted}"))
        }
    };
    Some(Diagnostic::new(&WRONG_ARGUMENTS, span, message).label("in this operation").help(help))
}
