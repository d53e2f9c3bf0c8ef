//! The syntax tree. Names in it are not yet bound to anything.
//!
//! It is apart from the parser so that a cold build compiles the evaluator beside the parser's
//! libraries.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

pub mod operator;
pub mod symbol;

use bumpalo::Bump;
use operator::Operator;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::{Sources, Span};
use symbol::{Interner, Symbol};

/// Some consecutive top-level statements.
#[derive(Default)]
pub struct Chunk<'a> {
    pub tree: Tree,
    /// The names that this chunk is the first to use, in the order of their symbols.
    pub new_symbols: Vec<&'a str>,
    /// The string literals, indexed by [`TextId`].
    pub texts: Vec<&'a str>,
    pub diagnostics: Vec<Diagnostic>,
    /// The text of the built-in files that this chunk includes.
    pub built_in: Vec<Span>,
    pub token_count: usize,
    /// A file could not be read, so any name may be missing.
    pub lost_file: bool,
}

pub type Statements<'t> = &'t [Statement<'t>];

self_cell::self_cell!(
    /// Statements, and the arena that holds all their parts. They are built on one thread and freed
    /// on another, which is slow for many small allocations.
    pub struct Tree {
        owner: Bump,
        #[covariant]
        dependent: Statements,
    }
);

impl Default for Tree {
    fn default() -> Tree {
        Tree::new(Bump::new(), |_| &[])
    }
}

/// What is known once all chunks have been read.
pub struct EndOfInput<'a> {
    pub sources: Sources,
    pub interner: Interner<'a>,
    pub unmatched_brace: Option<UnmatchedBrace>,
}

/// A brace too many or too few. Then statements lie in other blocks than their author meant, and
/// whatever else is wrong with them may be a mere consequence.
pub struct UnmatchedBrace {
    pub error: Diagnostic,
    /// The text that is read before this place is not affected.
    pub doubtful_from: Span,
}

/// An index into the texts of the tree's chunk.
#[derive(Clone, Copy, Debug)]
pub struct TextId(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Ident {
    pub symbol: Symbol,
    pub span: Span,
}

pub enum Statement<'t> {
    Class(&'t Class<'t>),
    Def(&'t Def<'t>),
    Defm(&'t Defm<'t>),
    Multiclass(&'t Multiclass<'t>),
    Let(&'t LetBlock<'t>),
    Foreach(&'t Foreach<'t>),
    If(&'t If<'t>),
    Defset(&'t Defset<'t>),
    Deftype(&'t (Ident, Type<'t>)),
    Defvar(&'t Defvar<'t>),
    Check(&'t Check<'t>),
    /// Text skipped after a syntax error, and the names that it seems to define.
    Broken(Span, &'t [Symbol]),
}

pub struct Class<'t> {
    pub name: Ident,
    pub parameters: &'t [Declaration<'t>],
    pub parents: &'t [Reference<'t>],
    pub body: &'t [Item<'t>],
}

pub struct Def<'t> {
    /// From `def` to the last parent.
    pub head: Span,
    pub name: Option<Expr<'t>>,
    pub parents: &'t [Reference<'t>],
    pub body: &'t [Item<'t>],
}

pub struct Defm<'t> {
    pub span: Span,
    pub name: Option<Expr<'t>>,
    /// Multiclasses, then classes.
    pub parents: &'t [Reference<'t>],
}

pub struct Multiclass<'t> {
    pub name: Ident,
    pub parameters: &'t [Declaration<'t>],
    pub parents: &'t [Reference<'t>],
    pub body: &'t [Statement<'t>],
}

pub struct LetBlock<'t> {
    pub lets: &'t [Let<'t>],
    pub body: Body<'t>,
}

/// What follows `in`, `then` or `else`.
pub struct Body<'t> {
    pub statements: &'t [Statement<'t>],
    pub has_braces: bool,
}

pub struct Foreach<'t> {
    /// From `foreach` to the end of the values.
    pub head: Span,
    pub variable: Ident,
    /// One list, or numbers and ranges.
    pub values: &'t [RangePiece<'t>],
    pub body: Body<'t>,
}

pub struct If<'t> {
    pub condition: Expr<'t>,
    pub then: Body<'t>,
    pub otherwise: Option<Body<'t>>,
}

pub struct Defset<'t> {
    pub ty: Type<'t>,
    pub name: Ident,
    pub body: &'t [Statement<'t>],
}

pub struct Defvar<'t> {
    pub name: Ident,
    pub value: Expr<'t>,
}

/// An `assert`, or with no condition a `dump`.
pub struct Check<'t> {
    pub condition: Option<Expr<'t>>,
    pub message: Expr<'t>,
}

/// An entry in the body of a class or a def.
pub enum Item<'t> {
    Field(Declaration<'t>),
    Let(Let<'t>),
    Defvar(Defvar<'t>),
    Check(Check<'t>),
    /// Text skipped after a syntax error.
    Broken,
}

/// A field or a template parameter.
pub struct Declaration<'t> {
    /// Written with `field`, which lets the value stay unresolved.
    pub is_loose: bool,
    pub ty: Type<'t>,
    pub name: Ident,
    pub value: Option<Expr<'t>>,
}

pub struct Let<'t> {
    /// `None` when the value replaces the old one.
    pub side: Option<Side>,
    pub field: Ident,
    /// Empty when the whole field is set.
    pub bits: &'t [RangePiece<'t>],
    pub value: Expr<'t>,
}

/// Where `let prepend` and `let append` put the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

/// A class or multiclass with its arguments.
pub struct Reference<'t> {
    pub span: Span,
    pub name: Ident,
    pub arguments: &'t [Argument<'t>],
}

pub struct Argument<'t> {
    pub name: Option<Ident>,
    pub value: Expr<'t>,
}

pub struct Type<'t> {
    pub span: Span,
    pub kind: TypeKind<'t>,
}

pub enum TypeKind<'t> {
    Bit,
    Bits(u64),
    Int,
    String,
    Code,
    Dag,
    List(&'t Type<'t>),
    Named(Symbol),
}

pub struct Expr<'t> {
    pub span: Span,
    pub kind: ExprKind<'t>,
}

pub enum ExprKind<'t> {
    Unset,
    Int(i64),
    Binary {
        width: u8,
        bits: u64,
    },
    /// Adjacent string literals, from the first to the last.
    Text(TextId, TextId),
    Code(TextId),
    Name(Symbol),
    /// `{a, b}`
    Bits(&'t [Expr<'t>]),
    List(&'t [Expr<'t>], Option<&'t Type<'t>>),
    Dag(&'t Dag<'t>),
    Instance(&'t Reference<'t>),
    Bang(&'t Bang<'t>),
    Field(&'t Expr<'t>, Ident),
    /// `value{3...0}`
    BitSlice(&'t Expr<'t>, &'t [RangePiece<'t>]),
    /// `list[0]`; with a comma, even one index gives a list.
    Index {
        list: &'t Expr<'t>,
        pieces: &'t [RangePiece<'t>],
        has_comma: bool,
    },
    /// `a # b`, or a trailing `a #`.
    Paste(&'t Expr<'t>, Option<&'t Expr<'t>>),
}

pub struct Dag<'t> {
    pub operator: DagArg<'t>,
    pub args: &'t [DagArg<'t>],
}

pub struct DagArg<'t> {
    pub value: Expr<'t>,
    pub name: Option<Symbol>,
}

pub struct Bang<'t> {
    pub operator: Operator,
    pub ty: Option<Type<'t>>,
    /// For `!cond`, conditions and values in turn. For `!switch`, the key, then cases and values in
    /// turn, then the default.
    pub operands: &'t [Expr<'t>],
}

/// `first`, or `first...last`.
pub struct RangePiece<'t> {
    pub first: Expr<'t>,
    pub last: Option<Expr<'t>>,
}

impl RangePiece<'_> {
    pub fn span(&self) -> Span {
        self.first.span.to(self.last.as_ref().unwrap_or(&self.first).span)
    }
}
