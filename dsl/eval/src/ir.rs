//! The program after binding: names are resolved, types checked and constants folded.

use std::ops::{BitOr, BitOrAssign};

use schedgen_ast::Side;
use schedgen_ast::operator::Operator;
use schedgen_ast::symbol::Symbol;
use schedgen_base::source::Span;

use super::classes::ShapeId;
use super::layout::LayoutCache;
use super::types::Type;
use super::value::{ClassId, Value};

#[derive(Clone, Copy)]
pub(super) enum Expr<'a> {
    Const(Value<'a>),
    Variable(&'a Variable<'a>),
    /// A variable of `!foreach`, `!filter`, `!sort` or `!foldl`, counted from the innermost.
    Local(usize),
    /// A field of the record being evaluated.
    Field(Symbol),
    /// The record being evaluated.
    This,
    /// `NAME` in a class.
    RecordName,
    Node(&'a Node<'a>),
}

/// A name whose value depends on a frame.
pub(super) struct Variable<'a> {
    /// The level of the frame that holds it.
    pub level: u16,
    pub source: Source<'a>,
}

pub(super) enum Source<'a> {
    Parameter {
        index: usize,
        default: Option<Argument<'a>>,
    },
    /// `NAME` in a multiclass.
    DefmName,
    Iterator,
    Defvar(Argument<'a>),
}

pub(super) struct Node<'a> {
    pub span: Span,
    pub kind: NodeKind<'a>,
}

pub(super) enum NodeKind<'a> {
    List(&'a [Expr<'a>]),
    /// The operator, then the arguments, each with its name.
    Dag(&'a [Expr<'a>], &'a [Option<&'a str>]),
    /// Parts with their widths, the least significant first.
    Bits(&'a [(Expr<'a>, u16)]),
    /// The chosen bits, the least significant first.
    BitSlice(Expr<'a>, &'a [u16]),
    /// An item of a list, or with a list of indices several.
    Index(Expr<'a>, Expr<'a>),
    /// The numbers from one to the other, both included, up or down.
    Range(Expr<'a>, Expr<'a>),
    Field(Expr<'a>, Symbol),
    /// The last number says how many arguments are positional.
    Instance(ClassId, &'a [Option<Argument<'a>>], usize),
    Convert(Expr<'a>, Type),
    /// Joins the parts, each cast to a string.
    Paste(&'a [Expr<'a>]),
    /// The type is the one in angle brackets if there is one, or else that of the result.
    Bang(Operator, Type, &'a [Expr<'a>]),
}

/// An expression and the text that it was written as.
#[derive(Clone, Copy)]
pub(super) struct Argument<'a> {
    pub expr: Expr<'a>,
    pub span: Span,
}

/// What an expression depends on or does, through all its parts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Traits(u8);

impl Traits {
    pub const NONE: Traits = Traits(0);
    /// Needs a frame, a record, or a def that does not exist yet.
    pub const OPEN: Traits = Traits(1);
    /// Reads a variable of an enclosing operator.
    pub const LOCAL: Traits = Traits(2);
    /// Reads a multiclass's `NAME`.
    pub const NAMED: Traits = Traits(4);
    /// May create an instance that the back end enumerates, so it cannot wait to be asked for.
    pub const CREATES: Traits = Traits(8);
    /// Asks which records exist.
    pub const TIMED: Traits = Traits(16);

    pub fn has(self, any_of: Traits) -> bool {
        self.0 & any_of.0 != 0
    }

    pub fn without(self, other: Traits) -> Traits {
        Traits(self.0 & !other.0)
    }

    /// What passes from a class to the expressions that instantiate it.
    pub fn effects(self) -> Traits {
        Traits(self.0 & (Traits::CREATES.0 | Traits::TIMED.0))
    }
}

impl BitOr for Traits {
    type Output = Traits;

    fn bitor(self, other: Traits) -> Traits {
        Traits(self.0 | other.0)
    }
}

impl BitOrAssign for Traits {
    fn bitor_assign(&mut self, other: Traits) {
        self.0 |= other.0;
    }
}

pub(super) struct Class<'a> {
    pub id: ClassId,
    pub name: &'a str,
    pub span: Span,
    /// The shape with this class alone.
    pub shape: ShapeId,
    /// This class and all above it, sorted.
    pub ancestors: &'a [ClassId],
    pub parameters: &'a [Parameter],
    pub body: Body<'a>,
    pub is_enumerated: bool,
    pub layout: LayoutCache<'a>,
}

impl Class<'_> {
    /// A forward declaration is empty, and must not share what is known of the later definition.
    pub fn is_empty(&self) -> bool {
        self.body.parents.is_empty() && self.body.entries.is_empty()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Parameter {
    pub name: Symbol,
    pub span: Span,
    pub ty: Type,
    pub has_default: bool,
}

/// What a class, a def or a `defm` says about a record. Later parts override earlier ones.
#[derive(Clone, Copy)]
pub(super) struct Body<'a> {
    pub parents: &'a [Parent<'a>],
    /// The enclosing `let`s, the outermost first.
    pub lets: &'a [Entry<'a>],
    /// Sorted by field, and within a field in the order written.
    pub entries: &'a [Entry<'a>],
    /// The fields of `lets` and `entries`.
    pub mentioned: FieldFilter,
    pub checks: &'a [Check<'a>],
    pub traits: Traits,
    /// It or a class above it has an `assert` or a `dump`.
    pub has_checks: bool,
}

impl Body<'_> {
    pub const EMPTY: Self = Body {
        parents: &[],
        lets: &[],
        entries: &[],
        mentioned: FieldFilter(0),
        checks: &[],
        traits: Traits::NONE,
        has_checks: false,
    };
}

/// Tells at a glance that a field is not among some entries, as most are not.
#[derive(Clone, Copy)]
pub(super) struct FieldFilter(u64);

impl FieldFilter {
    pub fn new(lets: &[Entry], entries: &[Entry]) -> FieldFilter {
        FieldFilter(lets.iter().chain(entries).fold(0, |bits, entry| bits | Self::bit(entry.field)))
    }

    pub fn may_hold(self, field: Symbol) -> bool {
        self.0 & Self::bit(field) != 0
    }

    fn bit(field: Symbol) -> u64 {
        1 << (field.0 % u64::BITS)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Parent<'a> {
    pub class: &'a Class<'a>,
    /// By parameter. One that is `None` or past the end takes its default.
    pub arguments: &'a [Option<Argument<'a>>],
}

/// A declaration of a field, or an assignment to it.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub field: Symbol,
    pub name_span: Span,
    /// The static type of the value. In a declaration that is the declared type.
    pub ty: Type,
    pub value: Argument<'a>,
    pub kind: EntryKind<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum EntryKind<'a> {
    Declare {
        is_loose: bool,
        /// A built-in file gained the field after its release, so it gives way to a field, variable
        /// or def of the same name in the input.
        is_optional: bool,
    },
    Set,
    /// The bits to set, the least significant of the value first.
    SetBits(&'a [u16]),
    /// `let append` or `let prepend`.
    Join(Side),
}

/// An `assert`, or with no condition a `dump`.
#[derive(Clone, Copy)]
pub(super) struct Check<'a> {
    pub condition: Option<Argument<'a>>,
    pub message: Argument<'a>,
}

/// A `def` statement, or the making of one class instance.
pub(super) struct Site<'a> {
    pub span: Span,
    pub body: Body<'a>,
    pub shape: ShapeId,
    /// The level of the frame for its own `defvar`s.
    pub level: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Statement<'a> {
    Def(&'a Site<'a>, &'a DefName<'a>),
    Defm(&'a Defm<'a>),
    Foreach(&'a Foreach<'a>),
    If(&'a If<'a>),
    Check(&'a Check<'a>),
}

pub(super) enum DefName<'a> {
    Written(Argument<'a>),
    /// The number that it took when it was read. Only its first expansion keeps that.
    Anonymous(u32),
}

pub(super) struct Defm<'a> {
    pub calls: &'a [MulticlassCall<'a>],
    /// Trailing classes and enclosing `let`s.
    pub body: Body<'a>,
    /// Of the arguments and of the body.
    pub traits: Traits,
}

#[derive(Clone, Copy)]
pub(super) struct MulticlassCall<'a> {
    /// The whole `defm`.
    pub span: Span,
    pub name: Argument<'a>,
    pub multiclass: &'a Multiclass<'a>,
    pub arguments: &'a [Option<Argument<'a>>],
}

pub(super) struct Multiclass<'a> {
    pub name: &'a str,
    pub span: Span,
    pub parameters: &'a [Parameter],
    pub statements: &'a [Statement<'a>],
    /// Of the parameters' defaults.
    pub traits: Traits,
}

pub(super) struct Foreach<'a> {
    pub span: Span,
    pub variable: &'a str,
    pub level: u16,
    pub values: Argument<'a>,
    pub statements: &'a [Statement<'a>],
}

pub(super) struct If<'a> {
    pub condition: Argument<'a>,
    pub then: &'a [Statement<'a>],
    pub otherwise: &'a [Statement<'a>],
}
