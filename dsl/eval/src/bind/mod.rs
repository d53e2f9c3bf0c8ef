//! Turns syntax into the bound program: resolves names, checks types and folds constants.
//!
//! A statement is bound once, however often a loop or a multiclass runs it. Top-level statements run
//! as soon as they are bound, since the next one may name their defs.

mod arguments;
mod bang;
mod choices;
mod expr;
mod lets;
mod record;
mod scope;
mod signatures;
mod slices;
mod statement;

pub(super) use lets::{STEPS_PER_LET, let_problem};
use record::OpenRecord;
use schedgen_ast::Chunk;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits;
use schedgen_base::source::Span;
use scope::Scopes;

use super::codes::TYPE_MISMATCH;
use super::expand::OpenSet;
use super::frame::Env;
use super::ir::{Argument, Entry, Expr, Node, NodeKind, Statement, Traits};
use super::records::Records;
use super::types::{Base, Type};
use super::value::Value;

pub(super) struct Binder<'r, 'a> {
    records: &'r Records<'a>,
    /// The string literals of the chunk being bound.
    texts: Vec<&'a str>,
    /// The text of the built-in files.
    built_in: Vec<Span>,
    scopes: Scopes<'a>,
    /// How many frames will enclose the text being bound.
    frames: u16,
    /// How many variables of `!foreach`, `!filter` and `!foldl` are in scope.
    locals: usize,
    record: Option<OpenRecord<'a>>,
    /// The enclosing `let`s, the outermost first.
    lets: &'a [Entry<'a>],
    let_traits: Traits,
    /// The statements of the innermost loop, `if` or multiclass. With none, statements run at once.
    block: Option<Vec<Statement<'a>>>,
    /// `NAME`, inside a multiclass.
    defm_name: Option<Typed<'a>>,
    sets: Vec<OpenSet<'a>>,
    /// A stack for the parts of lists and dags.
    parts: Vec<Expr<'a>>,
}

/// A bound expression with what is known about it.
#[derive(Clone, Copy)]
struct Typed<'a> {
    expr: Expr<'a>,
    ty: Type,
    traits: Traits,
}

impl<'a> Typed<'a> {
    const ERROR: Self = Typed::constant(Value::Error, Type::ERROR);

    const fn constant(value: Value<'a>, ty: Type) -> Self {
        Typed { expr: Expr::Const(value), ty, traits: Traits::NONE }
    }

    fn open(expr: Expr<'a>, ty: Type) -> Self {
        Typed { expr, ty, traits: Traits::OPEN }
    }

    fn value(&self) -> Option<Value<'a>> {
        if let Expr::Const(value) = self.expr { Some(value) } else { None }
    }

    fn at(&self, span: Span) -> Argument<'a> {
        Argument { expr: self.expr, span }
    }
}

impl<'r, 'a> Binder<'r, 'a> {
    pub fn new(records: &'r Records<'a>) -> Self {
        Binder {
            records,
            texts: Vec::new(),
            built_in: Vec::new(),
            scopes: Scopes::new(),
            frames: 0,
            locals: 0,
            record: None,
            lets: &[],
            let_traits: Traits::NONE,
            block: None,
            defm_name: None,
            sets: Vec::new(),
            parts: Vec::new(),
        }
    }

    pub fn run_chunk(&mut self, chunk: Chunk<'a>) {
        let records = self.records;
        self.scopes.add_symbols(chunk.new_symbols.len());
        records.symbols.borrow_mut().extend(chunk.new_symbols);
        records.budget.grant(chunk.token_count * limits::STEPS_PER_TOKEN);
        chunk.diagnostics.into_iter().for_each(|diagnostic| records.report(diagnostic));
        if chunk.lost_file {
            records.lose_names("");
        }
        self.built_in.extend(chunk.built_in);
        self.texts = chunk.texts;
        self.statements(chunk.tree.borrow_dependent());
    }

    fn error(&self, diagnostic: Diagnostic) -> Typed<'a> {
        self.records.report(diagnostic);
        Typed::ERROR
    }

    /// An operation on bound parts. If they are all known, it is carried out now.
    fn node(&self, kind: NodeKind<'a>, span: Span, ty: Type, traits: Traits) -> Typed<'a> {
        let records = self.records;
        let node = Node { span, kind };
        if !traits.has(Traits::OPEN | Traits::LOCAL) {
            let unsettled = records.unsettled.get();
            match records.node(&node, Env::EARLY) {
                Value::Stuck(stuck) if records.is_fatal(stuck) => {
                    records.report_stuck(stuck, span, None, None);
                    return Typed::ERROR;
                }
                value if records.unsettled.get() == unsettled => {
                    return self.known(value, ty, span);
                }
                _ => {
                    return Typed {
                        expr: Expr::Node(records.arena.alloc(node)),
                        ty,
                        traits: traits | Traits::OPEN,
                    };
                }
            }
        }
        Typed { expr: Expr::Node(records.arena.alloc(node)), ty, traits }
    }

    /// A constant. Its own type may say more than that of the expression that gave it.
    fn known(&self, value: Value<'a>, ty: Type, span: Span) -> Typed<'a> {
        let ty = match value {
            Value::Def(def) => Type::of(Base::Record(self.records.shape(def))),
            Value::Int(_) => Type::INT,
            Value::Bit(_) => Type::BIT,
            Value::Word { width, .. } => Type::of(Base::Bits(width.into())),
            Value::Unset => Type::UNSET,
            Value::Error => Type::ERROR,
            Value::List(items)
                if ty.element().and_then(Type::shape).is_some()
                    && self.records.spend(items.len(), span) =>
            {
                let shapes = items
                    .iter()
                    .filter_map(|item| item.as_def())
                    .map(|def| self.records.shape(def));
                let common =
                    shapes.reduce(
                        |a, b| if a == b { a } else { self.records.classes.common_shape(a, b) },
                    );
                common.map_or(ty, |shape| Type::of(Base::Record(shape)).list())
            }
            _ => ty,
        };
        Typed::constant(value, ty)
    }

    /// Converts a value for a place of type `to`. `place` says what that place is.
    fn coerce(
        &self,
        value: Typed<'a>,
        to: Type,
        span: Span,
        place: &dyn Fn(Diagnostic) -> Diagnostic,
    ) -> Typed<'a> {
        if !self.records.classes.converts(value.ty, to) {
            return self.error(place(mismatch(self.records, value.ty, to, span)));
        }
        if value.ty == to || !to.holds_numbers() || !value.ty.holds_numbers() {
            return value;
        }
        self.node(NodeKind::Convert(value.expr, to), span, to, value.traits)
    }
}

fn mismatch(records: &Records, found: Type, wanted: Type, span: Span) -> Diagnostic {
    let classes = &records.classes;
    let (found_name, wanted_name) = (classes.type_name(found), classes.type_name(wanted));
    let help = match (wanted.element(), found.element()) {
        (Some(element), _) if classes.converts(found, element) => {
            "put the value in brackets: `[...]`".into()
        }
        (_, Some(element)) if classes.converts(element, wanted) => {
            "give one value, without the brackets".into()
        }
        _ if found == Type::STRING && wanted.is_number() => {
            "write the number without quotes".into()
        }
        _ if found == Type::STRING && wanted.shape().is_some() => {
            format!("name the def without quotes, or use `!cast<{wanted_name}>(...)`")
        }
        _ => format!("give a value of type `{wanted_name}`"),
    };
    Diagnostic::new(&TYPE_MISMATCH, span, format!("expected `{wanted_name}`, found `{found_name}`"))
        .label(format!("this has type `{found_name}`"))
        .help(help)
}
