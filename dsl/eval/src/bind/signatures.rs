//! What each bang operator takes and gives.

use schedgen_ast as ast;
use schedgen_ast::operator::{Operator, TypeArgument};
use schedgen_base::diagnostic::{Applicability, Diagnostic, Fix};
use schedgen_base::source::Span;

use crate::codes::WRONG_ARGUMENTS;
use crate::types::Type;

/// What an operand may be.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Type(Type),
    OneOf(&'static str, fn(Type) -> bool),
    Anything,
}

const INT: Wanted = Wanted::Type(Type::INT);
const STRING: Wanted = Wanted::Type(Type::STRING);
const DAG: Wanted = Wanted::Type(Type::DAG);
pub(super) const LIST: Wanted = Wanted::OneOf("a list", |ty| ty.element().is_some());
pub(super) const EQUATABLE: Wanted = Wanted::OneOf("a number, a string or a record", |ty| {
    ty.is_number() || ty == Type::STRING || ty.shape().is_some()
});
const ORDERED: Wanted =
    Wanted::OneOf("a number or a string", |ty| ty.is_number() || ty == Type::STRING);
const KEY: Wanted =
    Wanted::OneOf("a position or a name", |ty| ty.is_number() || ty == Type::STRING);

/// What the operands may be, the last standing for any more, and the result's type if it is fixed.
pub(super) fn signature(operator: Operator) -> (&'static [Wanted], Option<Type>) {
    use Operator::*;
    use Wanted::{Anything, OneOf};
    match operator {
        Add | And | Div | LogTwo | Mul | Or | Shl | Sra | Srl | Sub | Xor => {
            (&[INT], Some(Type::INT))
        }
        Eq | Ne => (&[EQUATABLE], Some(Type::BIT)),
        Ge | Gt | Le | Lt => (&[ORDERED], Some(Type::BIT)),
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
        Cast | Subst | Cond | Filter | Foldl | Foreach | If | ListConcat | ListRemove | Sort
        | Switch => (&[Anything], None),
    }
}

/// The operands that cannot be a bare `?`, even where the result is never used.
pub(super) fn typed_operands<'t>(bang: &ast::Bang<'t>) -> &'t [ast::Expr<'t>] {
    use Operator::*;
    match bang.operator {
        Con | Exists | GetDagArg | GetDagName | Instances | Interleave | Match | SetDagOp
        | StrConcat => bang.operands,
        Subst => &bang.operands[2..],
        _ => &[],
    }
}

pub(super) fn malformed(bang: &ast::Bang, span: Span) -> Option<Diagnostic> {
    let (name, arity, count) = (bang.operator.name(), bang.operator.arity(), bang.operands.len());
    let (message, help) = match (bang.operator.type_argument(), &bang.ty) {
        (TypeArgument::Required, None) => {
            (format!("`{name}` needs a type"), format!("write `{name}<Type>(...)`"))
        }
        (TypeArgument::Never, Some(_)) => {
            (format!("`{name}` takes no type"), format!("write `{name}(...)`"))
        }
        (_, Some(ast::Type { kind: ast::TypeKind::Code, span })) => {
            let problem = Diagnostic::new(
                &WRONG_ARGUMENTS,
                *span,
                format!("`{name}` cannot take the type `code`"),
            );
            let fix = Fix::new("Write `string`", *span, "string", Applicability::Safe);
            return Some(
                problem.label("only a field can have it").help("write `string`").with_fix(fix),
            );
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
