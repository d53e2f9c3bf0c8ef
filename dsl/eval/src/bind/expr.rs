//! Binds values and types.

use schedgen_ast::operator::Operator;
use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, ExprKind, Ident};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits;
use schedgen_base::source::Span;

use super::arguments::Typing;
use super::{Binder, Typed, mismatch};
use crate::classes::DAMAGED;
use crate::codes::TYPE_MISMATCH;
use crate::ir::{Expr, NodeKind, Traits};
use crate::mentions::Referent;
use crate::types::{Base, Type};
use crate::value::{Dag, DagArg, StringForm, Value};

/// What the surroundings of a value say about it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Context {
    Any,
    Wants(Type),
    /// Only tells the type of `[]`: the items of other lists may be of other classes.
    Like(Type),
    /// In a def's name, and right of `#`, an identifier that is not local is plain text.
    Name,
}

impl Context {
    pub fn wanted(self) -> Option<Type> {
        if let Context::Wants(ty) | Context::Like(ty) = self { Some(ty) } else { None }
    }

    /// The context of a list that joins one of type `so_far`.
    pub fn after_list(self, so_far: Type) -> Context {
        if let Context::Wants(_) = self { self } else { Context::Like(so_far) }
    }

    /// The context of the items of a list.
    pub fn of_items(self) -> Context {
        let element = |ty: Type| if ty.is_error() { Some(ty) } else { ty.element() };
        match self {
            Context::Wants(ty) => Context::wanting(element(ty)),
            Context::Like(ty) => element(ty).map_or(Context::Any, Context::Like),
            _ => Context::Any,
        }
    }

    pub fn wanting(ty: Option<Type>) -> Context {
        ty.map_or(Context::Any, Context::Wants)
    }
}

impl<'a> Binder<'_, 'a> {
    pub(super) fn ty(&self, ty: &ast::Type) -> Type {
        match &ty.kind {
            ast::TypeKind::Bit => Type::BIT,
            ast::TypeKind::Int => Type::INT,
            ast::TypeKind::String | ast::TypeKind::Code => Type::STRING,
            ast::TypeKind::Dag => Type::DAG,
            ast::TypeKind::List(element) => self.ty(element).list(),
            ast::TypeKind::Bits(width) => {
                self.bits_type(usize::try_from(*width).unwrap_or(usize::MAX), ty.span)
            }
            ast::TypeKind::Named(symbol) => match self.scopes.meanings(*symbol).alias {
                Some(&(aliased, _)) => aliased,
                None => self
                    .class_named(Ident { symbol: *symbol, span: ty.span })
                    .map_or(Type::ERROR, |class| Type::of(Base::Record(class.shape))),
            },
        }
    }

    pub(super) fn bits_type(&self, width: usize, span: Span) -> Type {
        if width > limits::BITS_WIDTH.max {
            return self.error(limits::BITS_WIDTH.exceeded(span)).ty;
        }
        Type::of(Base::Bits(width as u16))
    }

    pub(super) fn expr(&mut self, expr: &ast::Expr, context: Context) -> Typed<'a> {
        let span = expr.span;
        if !self.records.spend(0, span) {
            return Typed::ERROR;
        }
        match &expr.kind {
            ExprKind::Name(symbol) if context == Context::Name => {
                self.local(*symbol).inspect(|_| self.note_name(*symbol, span)).unwrap_or_else(
                    || Typed::constant(Value::text(self.records.text(*symbol)), Type::STRING),
                )
            }
            ExprKind::Name(symbol) => self.name(*symbol, span),
            ExprKind::Unset => Typed::constant(Value::Unset, Type::UNSET),
            ExprKind::Int(int) => Typed::constant(Value::Int(*int), Type::INT),
            ExprKind::Binary { width, bits } => Typed::constant(
                self.records.bits_of(*bits, (*width).into()),
                Type::of(Base::Bits((*width).into())),
            ),
            ExprKind::Text(first, last) => {
                let text = match &self.texts[first.0 as usize..=last.0 as usize] {
                    [only] => only,
                    several => self.records.alloc_str(&several.concat()),
                };
                Typed::constant(Value::text(text), Type::STRING)
            }
            ExprKind::Code(text) => Typed::constant(
                Value::Str(StringForm::Code, self.texts[text.0 as usize]),
                Type::STRING,
            ),
            ExprKind::List(items, element) => self.list(items, *element, context, span),
            ExprKind::Dag(dag) => self.dag(dag, span),
            ExprKind::Instance(reference) => self.instance(reference),
            ExprKind::Bang(bang) => self.bang(bang, context, span),
            ExprKind::Field(record, field) => self.field_access(record, *field, context, span),
            ExprKind::Paste(left, right) => self.paste(left, *right, context, span),
            ExprKind::Bits(parts) => self.bits(parts, span),
            ExprKind::BitSlice(source, pieces) => self.bit_slice(source, pieces, span),
            ExprKind::Index { list, pieces, has_comma } => {
                self.index(list, pieces, *has_comma, context, span)
            }
        }
    }

    /// Binds a value that must convert to `ty`, and leaves it as it is.
    pub(super) fn operand(&mut self, expr: &ast::Expr, ty: Type) -> Typed<'a> {
        let value = self.expr(expr, Context::Wants(ty));
        if self.records.classes.converts(value.ty, ty) {
            value
        } else {
            self.error(mismatch(self.records, value.ty, ty, expr.span))
        }
    }

    pub(super) fn wrong_kind(&self, found: Type, wanted: &str, span: Span) -> Typed<'a> {
        if found.is_error() {
            return Typed::ERROR;
        }
        let found = self.records.classes.type_name(found);
        self.error(
            Diagnostic::new(&TYPE_MISMATCH, span, format!("expected {wanted}, found `{found}`"))
                .label(format!("this has type `{found}`"))
                .help(format!("give {wanted}")),
        )
    }

    /// The type that fits both what came before and one more value.
    pub(super) fn unify(&self, so_far: Type, next: Type, span: Span) -> Type {
        self.records
            .classes
            .common_type(so_far, next)
            .unwrap_or_else(|| self.error(mismatch(self.records, next, so_far, span)).ty)
    }

    fn list(
        &mut self,
        items: &[ast::Expr],
        element: Option<&ast::Type>,
        context: Context,
        span: Span,
    ) -> Typed<'a> {
        if !self.records.admit_list(items.len(), span) {
            return Typed::ERROR;
        }
        let given = element.map(|element| self.ty(element));
        let of_items = given.map_or(context.of_items(), Context::Wants);
        let (start, mut ty, mut traits) = (self.parts.len(), Type::UNSET, Traits::NONE);
        for item in items {
            // Checked one by one, so that the label lands on the odd one out.
            let value = match of_items {
                Context::Wants(wanted) => self.operand(item, wanted),
                _ => self.expr(item, of_items),
            };
            ty = self.unify(ty, value.ty, item.span);
            traits |= value.traits;
            self.parts.push(value.expr);
        }
        let element = given.or((ty != Type::UNSET).then_some(ty)).or(of_items.wanted());
        let (arena, parts) = (self.records.arena, &self.parts[start..]);
        let list = match (element, context.wanted()) {
            (None, Some(wanted)) => {
                self.error(mismatch(self.records, Type::UNSET.list(), wanted, span))
            }
            (None, None) => self.error(
                Diagnostic::new(&TYPE_MISMATCH, span, "nothing says what this list holds")
                    .label("its type is unknown")
                    .help("add the type of its items, as in `[]<int>`"),
            ),
            (Some(element), _) if traits == Traits::NONE => Typed::constant(
                Value::List(arena.alloc_slice_fill_iter(parts.iter().map(constant))),
                element.list(),
            ),
            (Some(element), _) => self.node(
                NodeKind::List(arena.alloc_slice_copy(parts)),
                span,
                element.list(),
                traits,
            ),
        };
        self.parts.truncate(start);
        list
    }

    fn dag(&mut self, dag: &ast::Dag, span: Span) -> Typed<'a> {
        let (start, mut traits) = (self.parts.len(), Traits::NONE);
        for part in std::iter::once(&dag.operator).chain(dag.args) {
            let value = self.expr(&part.value, Context::Any);
            traits |= value.traits;
            self.parts.push(value.expr);
        }
        let (records, parts) = (self.records, &self.parts[start..]);
        let name = |index: usize| {
            if index == 0 { &dag.operator } else { &dag.args[index - 1] }
                .name
                .map(|name| records.text(name))
        };
        let bound = if matches!(
            dag.operator.value.kind,
            ExprKind::Int(_) | ExprKind::Binary { .. } | ExprKind::Text(..) | ExprKind::Dag(_)
        ) {
            self.error(
                Diagnostic::new(
                    &TYPE_MISMATCH,
                    dag.operator.value.span,
                    "a dag starts with its operator",
                )
                .label("expected a def")
                .help("write `(operator argument, argument)`; parentheses do not group"),
            )
        } else if traits == Traits::NONE {
            let part = |index: usize| DagArg { value: constant(&parts[index]), name: name(index) };
            let args = records.arena.alloc_slice_fill_with(dag.args.len(), |index| part(index + 1));
            Typed::constant(
                Value::Dag(records.arena.alloc(Dag { operator: part(0), args })),
                Type::DAG,
            )
        } else {
            let names = records.arena.alloc_slice_fill_with(parts.len(), name);
            self.node(
                NodeKind::Dag(records.arena.alloc_slice_copy(parts), names),
                span,
                Type::DAG,
                traits,
            )
        };
        self.parts.truncate(start);
        bound
    }

    fn instance(&mut self, reference: &ast::Reference) -> Typed<'a> {
        let Some(class) = self.class_named(reference.name) else { return Typed::ERROR };
        let (arguments, mut traits) = self.arguments(reference, class.parameters, Typing::Strict);
        traits |= class.body.traits.effects();
        if class.is_enumerated {
            traits |= Traits::CREATES;
        }
        // A class that instantiates itself is not finished yet.
        if self.record.as_ref().is_some_and(|record| record.class == Some(class.id)) {
            traits |= Traits::OPEN;
        }
        let positional =
            reference.arguments.iter().take_while(|argument| argument.name.is_none()).count();
        self.node(
            NodeKind::Instance(class.id, arguments, positional),
            reference.span,
            Type::of(Base::Record(class.shape)),
            traits,
        )
    }

    fn field_access(
        &mut self,
        record: &ast::Expr,
        field: Ident,
        context: Context,
        span: Span,
    ) -> Typed<'a> {
        let value =
            self.expr(record, if context == Context::Name { context } else { Context::Any });
        let Some(shape) = value.ty.shape() else {
            return self.wrong_kind(value.ty, "a record", record.span);
        };
        let records = self.records;
        let classes = records.classes.of_shape(shape);
        let def = value.value().and_then(Value::as_def);
        let declared = match def {
            Some(def) => {
                records.declaration(def, field.symbol).map(|entry| (entry.ty, entry.name_span))
            }
            None => {
                let mut found = None;
                for &class in classes.iter() {
                    if self.record.as_ref().is_some_and(|open| open.class == Some(class)) {
                        if let Some(own) = self.declared(field.symbol) {
                            found = Some(own);
                            break;
                        }
                    } else if let Some(slot) =
                        records.slot(records.classes.get(class), field.symbol)
                    {
                        found = Some((slot.declaration.ty, slot.declaration.name_span));
                        if !slot.declaration.is_optional() {
                            break;
                        }
                    }
                }
                found
            }
        };
        match declared {
            Some((ty, declaration)) => {
                records.note(field.span, Referent::Field(declaration));
                self.node(NodeKind::Field(value.expr, field.symbol), span, ty, value.traits)
            }
            None if records.classes.shape_is_a(shape, DAMAGED) => Typed::ERROR,
            None => {
                let (owner, fields): (String, Vec<Symbol>) = match def {
                    Some(def) => (
                        records.describe(def),
                        records.fields(def).iter().map(|field| field.name.0).collect(),
                    ),
                    None => (
                        format!("`{}`", records.classes.type_name(value.ty)),
                        classes
                            .iter()
                            .flat_map(|&class| records.class_fields(records.classes.get(class)))
                            .copied()
                            .collect(),
                    ),
                };
                self.error(records.unknown_field(field, &owner, &fields))
            }
        }
    }

    fn paste(
        &mut self,
        left: &ast::Expr,
        right: Option<&ast::Expr>,
        context: Context,
        span: Span,
    ) -> Typed<'a> {
        let first = self.expr(left, context);
        if first.ty.element().is_some() {
            let Some(right) = right else { return first };
            let second = self.expr(right, context.after_list(first.ty));
            let ty = self.unify(first.ty, second.ty, right.span);
            let operands = self.records.arena.alloc([first.expr, second.expr]);
            return self.node(
                NodeKind::Bang(Operator::ListConcat, ty, operands),
                span,
                ty,
                first.traits | second.traits,
            );
        }
        let mut parts = Vec::with_capacity(4);
        parts.push((first, left.span));
        let mut rest = right;
        while let Some(next) = rest {
            let (part, after) = match &next.kind {
                ExprKind::Paste(part, after) => (*part, *after),
                _ => (next, None),
            };
            parts.push((self.expr(part, Context::Name), part.span));
            rest = after;
        }
        if let Some((odd, span)) = parts
            .iter()
            .find(|(part, _)| matches!(part.ty.scalar(), None | Some(Base::Unset | Base::Error)))
        {
            return self.wrong_kind(odd.ty, "a string, a number or a record", *span);
        }
        self.joined(parts.iter().map(|(part, _)| *part), span)
    }

    pub(super) fn joined(
        &self,
        parts: impl ExactSizeIterator<Item = Typed<'a>>,
        span: Span,
    ) -> Typed<'a> {
        let mut traits = Traits::NONE;
        let parts = self.records.arena.alloc_slice_fill_iter(parts.map(|part| {
            traits |= part.traits;
            part.expr
        }));
        self.node(NodeKind::Paste(parts), span, Type::STRING, traits)
    }
}

/// The value of an expression that has no traits.
fn constant<'a>(expr: &Expr<'a>) -> Value<'a> {
    if let Expr::Const(value) = *expr { value } else { Value::Error }
}
