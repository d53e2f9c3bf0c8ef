//! Binds classes and defs: parents, enclosing `let`s and bodies.

use schedgen_ast::symbol::Symbol;
use schedgen_ast::{self as ast, Ident};
use schedgen_base::diagnostic::Diagnostic;
use schedgen_base::limits;
use schedgen_base::order::Order;
use schedgen_base::source::Span;

use super::arguments::Typing;
use super::expr::Context;
use super::lets::{STEPS_PER_LET, let_problem};
use super::scope::BindingKind;
use super::{Binder, Typed, mismatch};
use crate::classes::{DAMAGED, ShapeId};
use crate::codes::{DUPLICATE_DEFINITION, UNRESOLVED_VALUE};
use crate::ir::{
    Body, Check, Class, DefName, Entry, EntryKind, Expr, FieldFilter, Parent, Site, Statement,
    Traits,
};
use crate::layout::prevailing;
use crate::mentions::Referent;
use crate::types::Type;
use crate::value::{ClassId, Value};

/// How the name of a class starts whose fields are optional.
const OPTIONAL_FIELDS: &str = "SchedgenOptional";

/// The class or def being bound.
pub(super) struct OpenRecord<'a> {
    pub class: Option<ClassId>,
    /// A top-level def may mention itself.
    pub own_name: Option<&'a str>,
    pub shape: ShapeId,
    /// Bindings from here on belong to the body.
    pub scope_start: usize,
    parents: Vec<Parent<'a>>,
    entries: Vec<Entry<'a>>,
    checks: Vec<Check<'a>>,
    traits: Traits,
}

impl<'a> Binder<'_, 'a> {
    pub(super) fn class(&mut self, class: &ast::Class) {
        let records = self.records;
        let Some(id) = self.class_id(class.name) else { return };
        records.note(class.name.span, Referent::Class(id));
        self.scopes.open();
        self.frames += 1;
        self.scopes.bind(
            Ident { symbol: Symbol::NAME, ..class.name },
            BindingKind::Parameter,
            Typed::open(Expr::RecordName, Type::STRING),
        );
        let (parameters, defaults) = self.parameters(class.parameters);
        self.open_record(Some(id), None);
        self.inherit(class.parents);

        // The body may already use the class, as a type or to instantiate it.
        let mut ancestors = records.classes.ancestors(self.open().shape);
        ancestors.insert(ancestors.partition_point(|&ancestor| ancestor < id), id);
        if ancestors.len() > limits::INHERITANCE.max {
            records.halt(limits::INHERITANCE, class.name.span);
        }
        let (name, ancestors) =
            (records.text(class.name.symbol), &*records.arena.alloc_slice_copy(&ancestors));
        let is_enumerated = records.options.enumerated.contains(&name)
            || self.open().parents.iter().any(|parent| parent.class.is_enumerated);
        let shape = records.classes.get(id).shape;
        let define = |body, ancestors| {
            let span = class.name.span;
            records.classes.define(Class {
                id,
                name,
                span,
                shape,
                ancestors,
                parameters,
                body,
                is_enumerated,
                layout: Default::default(),
            });
        };
        define(Body::EMPTY, ancestors);

        self.open().traits |= defaults;
        let (body, body_shape) = self.finish_record(class.body, class.name.span);
        let is_newly_damaged =
            records.classes.shape_is_a(body_shape, DAMAGED) && ancestors[0] != DAMAGED;
        define(
            body,
            if is_newly_damaged {
                records.arena.alloc_slice_copy(&[&[DAMAGED], ancestors].concat())
            } else {
                ancestors
            },
        );
        self.frames -= 1;
        self.scopes.close();
    }

    /// A new id, or that of a forward declaration.
    fn class_id(&mut self, name: Ident) -> Option<ClassId> {
        let classes = &self.records.classes;
        let mut meanings = *self.scopes.meanings(name.symbol);
        if let Some(earlier) = meanings.class {
            if self.yields(name) {
                return None;
            }
            if self.yields(Ident { span: classes.get(earlier).span, ..name }) {
                meanings.class = None;
            }
        }
        let earlier = meanings.class.map(|id| classes.get(id));
        let is_defined = |class: &&Class| !(class.parameters.is_empty() && class.is_empty());
        if let Some(first) = earlier
            .filter(is_defined)
            .map(|class| class.span)
            .or(meanings.alias.map(|&(_, span)| span))
        {
            self.redefined(name, first);
            return None;
        }
        let id = meanings
            .class
            .unwrap_or_else(|| classes.declare(self.records.text(name.symbol), name.span));
        self.scopes.meanings_mut(name.symbol).class = Some(id);
        Some(id)
    }

    fn yields(&self, class: Ident) -> bool {
        self.records.options.yielding.contains(&self.records.text(class.symbol))
            && self.built_in.iter().any(|file| file.contains(class.span))
    }

    pub(super) fn def(&mut self, def: &ast::Def) {
        let records = self.records;
        let name = self.record_name(def.name.as_ref());
        let own_name = name.and_then(|(name, _)| name.value()?.as_str());
        let name = match name {
            Some((name, span)) => DefName::Written(name.at(span)),
            None => DefName::Anonymous(records.take_number()),
        };
        let level = self.frames;
        self.frames += 1;
        self.open_record(None, own_name);
        self.inherit(def.parents);
        let (body, shape) = self.finish_record(def.body, def.head);
        self.frames -= 1;
        self.emit(Statement::Def(
            records.arena.alloc(Site { span: def.head, body, shape, level }),
            records.arena.alloc(name),
        ));
    }

    /// The name of a `def` or `defm`. In a multiclass it starts with `NAME` unless it mentions that.
    pub(super) fn record_name(&mut self, name: Option<&ast::Expr>) -> Option<(Typed<'a>, Span)> {
        let span = name?.span;
        let name = match self.expr(name?, Context::Name) {
            name if name.ty == Type::UNSET && self.defm_name.is_none() => return None,
            name if name.ty == Type::STRING => name,
            name => self.wrong_kind(name.ty, "a string for the name", span),
        };
        Some((self.with_defm_name(name, span), span))
    }

    pub(super) fn with_defm_name(&self, name: Typed<'a>, span: Span) -> Typed<'a> {
        match self.defm_name {
            Some(prefix) if name.value() == Some(Value::text("")) => prefix,
            Some(prefix) if !name.traits.has(Traits::NAMED) => {
                self.joined([prefix, name].into_iter(), span)
            }
            _ => name,
        }
    }

    /// `None` after an error.
    pub(super) fn parent(&mut self, reference: &ast::Reference) -> Option<(Parent<'a>, Traits)> {
        let class = self.class_named(reference.name)?;
        let (arguments, traits) = self.arguments(reference, class.parameters, Typing::Strict);
        let parent = Parent { class, arguments };
        if class.body.traits.has(Traits::CREATES) {
            self.records.create_known_instances(&parent);
        }
        Some((parent, (traits | class.body.traits).effects()))
    }

    pub(super) fn damaged_parent(&self) -> Parent<'a> {
        Parent { class: self.records.classes.get(DAMAGED), arguments: &[] }
    }

    /// The first declaration of a field among the open record's parents.
    pub(super) fn inherited(&self, field: Symbol) -> Option<&'a Entry<'a>> {
        let record = self.record.as_ref().filter(|_| self.scopes.meanings(field).names_a_field)?;
        let slots =
            record.parents.iter().filter_map(|parent| self.records.slot(parent.class, field));
        slots.fold(None, |first, slot| prevailing(first, Some(slot.declaration)))
    }

    /// The type of a field of the open record, and where it is declared.
    pub(super) fn declared(&self, field: Symbol) -> Option<(Type, Span)> {
        let own = self
            .scopes
            .since(self.record.as_ref()?.scope_start, field)
            .filter(|binding| binding.kind == BindingKind::Field);
        own.map(|binding| (binding.value.ty, binding.name.span))
            .or_else(|| self.inherited(field).map(|entry| (entry.ty, entry.name_span)))
    }

    /// Like `declared`, for a name that is being defined: an optional field is not in its way.
    pub(super) fn firmly_declared(&self, field: Symbol) -> Option<(Type, Span)> {
        let optional = self.inherited(field).filter(|entry| entry.is_optional());
        self.declared(field)
            .filter(|&(_, span)| optional.is_none_or(|entry| entry.name_span != span))
    }

    pub(super) fn record_fields(&self) -> Vec<Symbol> {
        let Some(record) = &self.record else { return Vec::new() };
        let inherited = record
            .parents
            .iter()
            .flat_map(|parent| self.records.class_fields(parent.class))
            .copied();
        inherited.chain(record.entries.iter().map(|entry| entry.field)).collect()
    }

    pub(super) fn is_record_damaged(&self) -> bool {
        self.record
            .as_ref()
            .is_some_and(|record| self.records.classes.shape_is_a(record.shape, DAMAGED))
    }

    pub(super) fn is_reserved(&self, name: Ident) -> bool {
        if name.symbol == Symbol::NAME {
            let problem =
                Diagnostic::new(&DUPLICATE_DEFINITION, name.span, "`NAME` is already defined");
            self.error(
                problem.label("it stands for the record's name").help("choose another name"),
            );
        }
        name.symbol == Symbol::NAME
    }

    fn open(&mut self) -> &mut OpenRecord<'a> {
        self.record.as_mut().expect("a record is being bound")
    }

    fn open_record(&mut self, class: Option<ClassId>, own_name: Option<&'a str>) {
        self.scopes.open();
        self.record = Some(OpenRecord {
            class,
            own_name,
            shape: ShapeId::EMPTY,
            scope_start: self.scopes.mark(),
            parents: Vec::new(),
            entries: Vec::new(),
            checks: Vec::new(),
            traits: self.let_traits,
        });
    }

    fn inherit(&mut self, references: &[ast::Reference]) {
        let classes = &self.records.classes;
        for reference in references {
            let Some((parent, traits)) = self.parent(reference) else {
                self.add_parent(self.damaged_parent());
                continue;
            };
            let OpenRecord { shape, class, ref parents, .. } = *self.open();
            if parents.len() >= limits::INHERITANCE.max {
                self.records.halt(limits::INHERITANCE, reference.span);
                return;
            }
            if classes.shape_is_a(shape, parent.class.id)
                || class.is_some_and(|id| parent.class.ancestors.contains(&id))
            {
                let message = format!("this record already is a `{}`", parent.class.name);
                self.error(
                    Diagnostic::new(&DUPLICATE_DEFINITION, reference.span, message)
                        .label("inherited again")
                        .help("remove this parent"),
                );
                continue;
            }
            self.open().traits |= traits;
            self.add_parent(parent);
        }
    }

    fn add_parent(&mut self, parent: Parent<'a>) {
        let classes = &self.records.classes;
        let record = self.open();
        record.shape = classes.extend(record.shape, parent.class.id);
        record.parents.push(parent);
    }

    fn finish_record(&mut self, items: &[ast::Item], head: Span) -> (Body<'a>, ShapeId) {
        let records = self.records;
        for entry in self.lets.iter().take_while(|_| records.spend(STEPS_PER_LET, head)) {
            self.admits(entry, Some(head));
        }
        for item in items {
            self.item(item);
        }
        self.scopes.close();
        let OpenRecord { shape, parents, mut entries, checks, traits, .. } =
            self.record.take().expect("a record is being bound");
        entries.order_by_key(|entry| entry.field);
        let body = Body {
            has_checks: !checks.is_empty()
                || parents.iter().any(|parent| parent.class.body.has_checks),
            parents: records.arena.alloc_slice_copy(&parents),
            lets: self.lets,
            entries: records.arena.alloc_slice_copy(&entries),
            mentioned: FieldFilter::new(self.lets, &entries),
            checks: records.arena.alloc_slice_copy(&checks),
            traits: traits.effects(),
        };
        (body, shape)
    }

    /// Whether a `let` fits the open record. `head` is given for a `let` that stands around it.
    fn admits(&self, entry: &Entry<'a>, head: Option<Span>) -> bool {
        let fields = || self.record_fields();
        let Some(problem) = let_problem(self.records, entry, self.declared(entry.field), &fields)
        else {
            return true;
        };
        if !self.is_record_damaged() {
            self.records.report_once(entry.name_span, None, None, || match head {
                Some(head) => problem().also(head, "the `let` reaches this record"),
                None => problem(),
            });
        }
        false
    }

    fn item(&mut self, item: &ast::Item) {
        match item {
            ast::Item::Field(declaration) => self.declaration(declaration),
            ast::Item::Let(assignment) => self.body_let(assignment),
            ast::Item::Defvar(defvar) => self.defvar(defvar),
            ast::Item::Check(check) => {
                let (check, traits) = self.check(check);
                self.open().checks.push(check);
                self.open().traits |= traits;
            }
            ast::Item::Broken if self.is_record_damaged() => {}
            ast::Item::Broken => self.add_parent(self.damaged_parent()),
        }
    }

    fn body_let(&mut self, assignment: &ast::Let) {
        let ty = self.declared(assignment.field.symbol).map_or(Type::ERROR, |(ty, _)| ty);
        let (mut entry, traits) = self.assignment(assignment, Some(ty));
        if self.is_circular(&entry) || !self.admits(&entry, None) {
            entry = Entry {
                kind: EntryKind::Set,
                ty: Type::ERROR,
                value: Typed::ERROR.at(entry.value.span),
                ..entry
            };
        }
        self.open().entries.push(entry);
        self.open().traits |= traits;
    }

    fn is_circular(&self, entry: &Entry<'a>) -> bool {
        let is_itself = matches!(entry.value.expr, Expr::Field(field) if field == entry.field);
        if !is_itself || matches!(entry.kind, EntryKind::SetBits(_)) {
            return false;
        }
        let problem =
            Diagnostic::new(&UNRESOLVED_VALUE, entry.value.span, "a field cannot be set to itself");
        self.error(
            problem
                .label("this is the field")
                .help("if a parameter has the same name, rename the parameter"),
        );
        true
    }

    fn declaration(&mut self, declaration: &ast::Declaration) {
        let (name, written) = (declaration.name, self.ty(&declaration.ty));
        if self.is_reserved(name) {
            return;
        }
        if let Some(variable) = self
            .scopes
            .in_innermost(name.symbol)
            .filter(|binding| binding.kind == BindingKind::Defvar)
        {
            return self.redefined(name, variable.name.span);
        }
        let earlier = self.firmly_declared(name.symbol);
        // A bare `bits` declaration is a row of unset bits, which must fit the first type.
        if let Some((first, span)) = earlier
            && written.bits_width().is_some()
            && !self.records.classes.converts(written, first)
        {
            self.error(
                mismatch(self.records, written, first, declaration.ty.span)
                    .also(span, "first declared here"),
            );
        }
        let ty = earlier.map_or(written, |(first, _)| first);
        self.scopes.meanings_mut(name.symbol).names_a_field = true;
        self.scopes.bind(name, BindingKind::Field, Typed::open(Expr::Field(name.symbol), ty));
        let (value, span) = match &declaration.value {
            Some(expr) => {
                let value = self.expr(expr, Context::Wants(written));
                let place = |diagnostic: Diagnostic| match earlier {
                    Some((_, span)) => diagnostic.also(span, "first declared here"),
                    None => diagnostic,
                };
                (self.coerce(value, ty, expr.span, &place), expr.span)
            }
            None => (Typed::constant(Value::Unset, ty), name.span),
        };
        let class = self.open().class.map(|id| self.records.classes.get(id));
        let is_optional = class.is_some_and(|class| class.name.starts_with(OPTIONAL_FIELDS));
        let kind = EntryKind::Declare { is_loose: declaration.is_loose, is_optional };
        let mut entry =
            Entry { field: name.symbol, name_span: name.span, ty, value: value.at(span), kind };
        if self.is_circular(&entry) {
            entry.value = Typed::ERROR.at(span);
        }
        self.open().entries.push(entry);
        self.open().traits |= value.traits;
    }
}
