//! What each name means at the current place in the text.

use schedgen_ast::Ident;
use schedgen_ast::symbol::{EXPECTED_SYMBOLS, Symbol};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::source::Span;

use super::{Binder, Typed};
use crate::codes::{DUPLICATE_DEFINITION, UNKNOWN_NAME};
use crate::ir::{Class, Expr, Multiclass, Source, Traits, Variable};
use crate::mentions::Referent;
use crate::types::{Base, Type};
use crate::value::{ClassId, DefId, Value};

pub(super) struct Scopes<'a> {
    /// Indexed by symbol, so that looking a name up hashes nothing.
    names: Vec<Meanings<'a>>,
    /// The local names, the innermost last.
    bindings: Vec<Binding<'a>>,
    /// Where each open scope starts among the bindings.
    starts: Vec<usize>,
}

/// TableGen keeps values, classes, multiclasses and types apart.
#[derive(Clone, Copy, Default)]
pub(super) struct Meanings<'a> {
    local: Option<u32>,
    def: Option<DefId>,
    global: Option<&'a (Typed<'a>, Span)>,
    pub class: Option<ClassId>,
    pub multiclass: Option<&'a Multiclass<'a>>,
    pub alias: Option<&'a (Type, Span)>,
    /// Some record has a field of this name.
    pub names_a_field: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Binding<'a> {
    pub name: Ident,
    pub kind: BindingKind,
    pub value: Typed<'a>,
    shadowed: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BindingKind {
    Parameter,
    Iterator,
    Defvar,
    Field,
    /// A variable of an operator, counted from the outermost.
    Local(usize),
}

impl<'a> Scopes<'a> {
    pub fn new() -> Self {
        let names = Vec::with_capacity(EXPECTED_SYMBOLS);
        Scopes { names, bindings: Vec::new(), starts: Vec::new() }
    }

    pub fn add_symbols(&mut self, count: usize) {
        self.names.resize(self.names.len() + count, Meanings::default());
    }

    pub fn meanings(&self, symbol: Symbol) -> &Meanings<'a> {
        &self.names[symbol.index()]
    }

    pub fn meanings_mut(&mut self, symbol: Symbol) -> &mut Meanings<'a> {
        &mut self.names[symbol.index()]
    }

    pub fn is_outermost(&self) -> bool {
        self.starts.is_empty()
    }

    /// The position that the next binding will have.
    pub fn mark(&self) -> usize {
        self.bindings.len()
    }

    pub fn open(&mut self) {
        self.starts.push(self.bindings.len());
    }

    pub fn close(&mut self) {
        let start = self.starts.pop().unwrap_or_default();
        for binding in self.bindings.drain(start..).rev() {
            self.names[binding.name.symbol.index()].local = binding.shadowed;
        }
    }

    pub fn bind(&mut self, name: Ident, kind: BindingKind, value: Typed<'a>) {
        let shadowed = self.names[name.symbol.index()].local.replace(self.bindings.len() as u32);
        self.bindings.push(Binding { name, kind, value, shadowed });
    }

    /// The innermost binding of a name, if it was made at or after `mark`.
    pub fn since(&self, mark: usize, symbol: Symbol) -> Option<&Binding<'a>> {
        let index = self.meanings(symbol).local? as usize;
        (index >= mark).then(|| &self.bindings[index])
    }

    fn iterator(&self, symbol: Symbol) -> Option<&Binding<'a>> {
        let binding = |index: Option<u32>| index.map(|index| &self.bindings[index as usize]);
        let mut bindings = std::iter::successors(binding(self.meanings(symbol).local), |inner| {
            binding(inner.shadowed)
        });
        bindings.find(|binding| binding.kind == BindingKind::Iterator)
    }

    pub fn in_innermost(&self, symbol: Symbol) -> Option<&Binding<'a>> {
        self.since(*self.starts.last()?, symbol)
    }
}

impl<'a> Binder<'_, 'a> {
    /// A variable or a field. Inherited fields hide whatever is bound outside the record's body,
    /// except that no field hides the variable of a loop.
    pub(super) fn local(&self, symbol: Symbol) -> Option<Typed<'a>> {
        let body_start = self.record.as_ref().map_or(0, |record| record.scope_start);
        let value = match self.scopes.since(body_start, symbol) {
            Some(&Binding { kind: BindingKind::Local(index), value, .. }) => {
                return Some(Typed { expr: Expr::Local(self.locals - 1 - index), ..value });
            }
            Some(binding) if binding.kind != BindingKind::Field => return Some(binding.value),
            Some(field) => field.value,
            None => match self.inherited(symbol) {
                Some(declaration) if !declaration.is_optional() || !self.is_defined(symbol) => {
                    Typed::open(Expr::Field(symbol), declaration.ty)
                }
                _ => return self.scopes.since(0, symbol).map(|binding| binding.value),
            },
        };
        Some(self.scopes.iterator(symbol).map_or(value, |iterator| iterator.value))
    }

    /// Whether a variable or a def has this name.
    fn is_defined(&self, symbol: Symbol) -> bool {
        let meanings = self.scopes.meanings(symbol);
        meanings.local.is_some()
            || meanings.global.is_some()
            || self.records.def(self.records.text(symbol)).is_some()
    }

    fn global(&mut self, symbol: Symbol) -> Option<Typed<'a>> {
        let meanings = self.scopes.meanings_mut(symbol);
        if meanings.def.is_none() {
            meanings.def = self.records.def(self.records.text(symbol));
        }
        match meanings.def {
            Some(def) => Some(Typed::constant(
                Value::Def(def),
                Type::of(Base::Record(self.records.shape(def))),
            )),
            None => meanings.global.map(|&(value, _)| value),
        }
    }

    pub(super) fn name(&mut self, symbol: Symbol, span: Span) -> Typed<'a> {
        if let Some(value) = self.local(symbol).or_else(|| self.global(symbol)) {
            self.note_name(symbol, span);
            return value;
        }
        let text = self.records.text(symbol);
        if let Some(record) = &self.record
            && record.own_name == Some(text)
        {
            return Typed::open(Expr::This, Type::of(Base::Record(record.shape)));
        }
        if self.records.may_be_lost(text) || self.is_record_damaged() {
            return Typed::ERROR;
        }
        let unknown = Diagnostic::new(&UNKNOWN_NAME, span, format!("unknown name `{text}`"))
            .label("not defined here");
        if self.scopes.meanings(symbol).class.is_some() {
            return self.error(unknown.help(format!(
                "`{text}` is a class: name one of its defs, or write `{text}<...>` for a new one"
            )));
        }
        let records = self.records;
        let candidates = || {
            let mut names = records.written_names();
            names.extend(self.symbols_where(|name| name.local.is_some() || name.global.is_some()));
            names.extend(self.record_fields().into_iter().map(|field| records.text(field)));
            names
        };
        let guess = records.guess_under(self.lets, text, &candidates);
        let meant = guess.and_then(|guess| records.def(guess.name));
        self.error(unknown.suggest(guess, "define it above this use").about(meant))
    }

    /// For a name that has been found. It looks where [`Self::local`] and [`Self::global`] do.
    pub(super) fn note_name(&self, symbol: Symbol, span: Span) {
        if !self.records.options.notes_mentions || symbol == Symbol::NAME {
            return;
        }
        let body_start = self.record.as_ref().map_or(0, |record| record.scope_start);
        let variable = |binding: &Binding| Referent::Variable(binding.name.span);
        let meanings = self.scopes.meanings(symbol);
        let referent = match (self.scopes.since(body_start, symbol), self.declared(symbol)) {
            (Some(binding), _) if binding.kind != BindingKind::Field => Some(variable(binding)),
            (_, Some((_, field))) => {
                Some(self.scopes.iterator(symbol).map_or(Referent::Field(field), variable))
            }
            _ => (self.scopes.since(0, symbol).map(variable))
                .or(meanings.def.map(Referent::Def))
                .or(meanings.global.map(|&(_, span)| Referent::Variable(span))),
        };
        referent.into_iter().for_each(|referent| self.records.note(span, referent));
    }

    pub(super) fn class_named(&self, name: Ident) -> Option<&'a Class<'a>> {
        let meanings = self.scopes.meanings(name.symbol);
        if meanings.class.is_none() {
            let mix_up =
                meanings.multiclass.map(|_| "it is a multiclass, which only `defm` can use");
            self.unknown(name, "class", mix_up, |meanings| {
                meanings.class.is_some() || meanings.alias.is_some()
            });
        }
        let class = meanings.class?;
        self.records.note(name.span, Referent::Class(class));
        Some(self.records.classes.get(class))
    }

    pub(super) fn multiclass_named(&self, name: Ident) -> Option<&'a Multiclass<'a>> {
        let meanings = self.scopes.meanings(name.symbol);
        if meanings.multiclass.is_none() {
            let mix_up = meanings.class.map(|_| "it is a class: use `def`");
            self.unknown(name, "multiclass", mix_up, |meanings| meanings.multiclass.is_some());
        }
        meanings
            .multiclass
            .inspect(|found| self.records.note(name.span, Referent::Multiclass(found.span)))
    }

    fn unknown(
        &self,
        name: Ident,
        what: &str,
        mix_up: Option<&str>,
        is_candidate: fn(&Meanings) -> bool,
    ) {
        let text = self.records.text(name.symbol);
        if self.records.may_be_lost(text) {
            return;
        }
        let unknown = Diagnostic::new(&UNKNOWN_NAME, name.span, format!("unknown {what} `{text}`"))
            .label("not defined here");
        self.error(match mix_up {
            Some(help) => unknown.help(help),
            None => unknown.suggest(
                self.records.guess(text, &|| self.symbols_where(is_candidate)),
                "define it above this use, or include the file that does",
            ),
        });
    }

    fn symbols_where(&self, test: fn(&Meanings) -> bool) -> Vec<&'a str> {
        let symbols = self.records.symbols.borrow();
        self.scopes
            .names
            .iter()
            .zip(symbols.iter())
            .filter(|(meanings, _)| test(meanings))
            .map(|(_, text)| *text)
            .collect()
    }

    pub(super) fn redefined(&self, name: Ident, first: Span) {
        self.error(
            Diagnostic::new(
                &DUPLICATE_DEFINITION,
                name.span,
                format!("`{}` is defined twice", self.records.text(name.symbol)),
            )
            .label("defined again here")
            .also(first, "first defined here")
            .help("rename or remove one of them"),
        );
    }

    pub(super) fn define_global(&mut self, name: Ident, value: Typed<'a>) {
        let def =
            self.records.def(self.records.text(name.symbol)).map(|def| self.records.span(def));
        match def.or(self.scopes.meanings(name.symbol).global.map(|&(_, span)| span)) {
            Some(first) => self.redefined(name, first),
            None => {
                self.scopes.meanings_mut(name.symbol).global =
                    Some(self.records.arena.alloc((value, name.span)))
            }
        }
    }

    pub(super) fn define_variable(&mut self, name: Ident, value: Typed<'a>, span: Span) {
        if self.scopes.is_outermost() {
            return self.define_global(name, value);
        }
        let earlier = self
            .scopes
            .in_innermost(name.symbol)
            .filter(|binding| matches!(binding.kind, BindingKind::Defvar | BindingKind::Field));
        if let Some(first) = earlier.map(|binding| binding.name.span).or(self
            .inherited(name.symbol)
            .filter(|field| !field.is_optional())
            .map(|field| field.name_span))
        {
            return self.redefined(name, first);
        }
        // Through a variable of its own, the work is done once for each frame.
        let value = match value.expr {
            Expr::Node(_) if self.frames > 0 => {
                self.variable(Source::Defvar(value.at(span)), value.ty, value.traits)
            }
            _ => value,
        };
        self.scopes.bind(name, BindingKind::Defvar, value);
    }

    /// A variable of the innermost frame.
    pub(super) fn variable(&self, source: Source<'a>, ty: Type, traits: Traits) -> Typed<'a> {
        let variable = self.records.arena.alloc(Variable { level: self.frames - 1, source });
        Typed { expr: Expr::Variable(variable), ty, traits: traits | Traits::OPEN }
    }
}
