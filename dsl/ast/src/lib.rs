//! The syntax tree. Names in it are not yet bound to anything.
//!
//! It is apart from the parser so that a cold build compiles the evaluator beside the parser's
//! libraries.
//!
//! This crate is a part of schedgen, and has no stable interface.

#![allow(missing_docs, reason = "no item here is public API")]

pub mod operator;
pub mod symbol;

use operator::Operator;
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::{Sources, Span};
use symbol::{Interner, Symbol};

/// Some consecutive top-level statements.
#[derive(Default)]
pub struct Chunk<'a> {
    pub statements: Vec<Statement>,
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

pub enum Statement {
    Class(Box<Class>),
    Def(Box<Def>),
    Defm(Box<Defm>),
    Multiclass(Box<Multiclass>),
    Let(Box<LetBlock>),
    Foreach(Box<Foreach>),
    If(Box<If>),
    Defset(Box<Defset>),
    Deftype(Box<(Ident, Type)>),
    Defvar(Box<Defvar>),
    Check(Box<Check>),
    /// Text skipped after a syntax error, and the names that it seems to define.
    Broken(Span, Vec<Symbol>),
}

pub struct Class {
    pub name: Ident,
    pub parameters: Vec<Declaration>,
    pub parents: Vec<Reference>,
    pub body: Vec<Item>,
}

pub struct Def {
    /// From `def` to the last parent.
    pub head: Span,
    pub name: Option<Expr>,
    pub parents: Vec<Reference>,
    pub body: Vec<Item>,
}

pub struct Defm {
    pub span: Span,
    pub name: Option<Expr>,
    /// Multiclasses, then classes.
    pub parents: Vec<Reference>,
}

pub struct Multiclass {
    pub name: Ident,
    pub parameters: Vec<Declaration>,
    pub parents: Vec<Reference>,
    pub body: Vec<Statement>,
}

pub struct LetBlock {
    pub lets: Vec<Let>,
    pub body: Body,
}

/// What follows `in`, `then` or `else`.
pub struct Body {
    pub statements: Vec<Statement>,
    pub has_braces: bool,
}

pub struct Foreach {
    /// From `foreach` to the end of the values.
    pub head: Span,
    pub variable: Ident,
    /// One list, or numbers and ranges.
    pub values: Vec<RangePiece>,
    pub body: Body,
}

pub struct If {
    pub condition: Expr,
    pub then: Body,
    pub otherwise: Option<Body>,
}

pub struct Defset {
    pub ty: Type,
    pub name: Ident,
    pub body: Vec<Statement>,
}

pub struct Defvar {
    pub name: Ident,
    pub value: Expr,
}

/// An `assert`, or with no condition a `dump`.
pub struct Check {
    pub condition: Option<Expr>,
    pub message: Expr,
}

/// An entry in the body of a class or a def.
pub enum Item {
    Field(Declaration),
    Let(Let),
    Defvar(Defvar),
    Check(Check),
    /// Text skipped after a syntax error.
    Broken,
}

/// A field or a template parameter.
pub struct Declaration {
    /// Written with `field`, which lets the value stay unresolved.
    pub is_loose: bool,
    pub ty: Type,
    pub name: Ident,
    pub value: Option<Expr>,
}

pub struct Let {
    /// `None` when the value replaces the old one.
    pub side: Option<Side>,
    pub field: Ident,
    /// Empty when the whole field is set.
    pub bits: Vec<RangePiece>,
    pub value: Expr,
}

/// Where `let prepend` and `let append` put the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

/// A class or multiclass with its arguments.
pub struct Reference {
    pub span: Span,
    pub name: Ident,
    pub arguments: Vec<Argument>,
}

pub struct Argument {
    pub name: Option<Ident>,
    pub value: Expr,
}

pub struct Type {
    pub span: Span,
    pub kind: TypeKind,
}

pub enum TypeKind {
    Bit,
    Bits(u64),
    Int,
    String,
    Code,
    Dag,
    List(Box<Type>),
    Named(Symbol),
}

pub struct Expr {
    pub span: Span,
    pub kind: ExprKind,
}

pub enum ExprKind {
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
    Bits(Vec<Expr>),
    List(Vec<Expr>, Option<Box<Type>>),
    Dag(Box<Dag>),
    Instance(Box<Reference>),
    Bang(Box<Bang>),
    Field(Box<Expr>, Ident),
    /// `value{3...0}`
    BitSlice(Box<Expr>, Vec<RangePiece>),
    /// `list[0]`; with a comma, even one index gives a list.
    Index {
        list: Box<Expr>,
        pieces: Vec<RangePiece>,
        has_comma: bool,
    },
    /// `a # b`, or a trailing `a #`.
    Paste(Box<Expr>, Option<Box<Expr>>),
}

pub struct Dag {
    pub operator: DagArg,
    pub args: Vec<DagArg>,
}

pub struct DagArg {
    pub value: Expr,
    pub name: Option<Symbol>,
}

pub struct Bang {
    pub operator: Operator,
    pub ty: Option<Type>,
    /// For `!cond`, conditions and values in turn. For `!switch`, the key, then cases and values in
    /// turn, then the default.
    pub operands: Vec<Expr>,
}

/// `first`, or `first...last`.
pub struct RangePiece {
    pub first: Expr,
    pub last: Option<Expr>,
}

impl RangePiece {
    pub fn span(&self) -> Span {
        self.first.span.to(self.last.as_ref().unwrap_or(&self.first).span)
    }
}
